//! Making wide rounded boxes cheap to draw in software.
//!
//! egui fills one with a fan of slivers that each run its whole width, and a software renderer
//! pays for every block of pixels that a sliver touches. Two round ends and a plain middle look
//! the same.

use egui::epaint::RectShape;
use egui::layers::ShapeIdx;
use egui::{Color32, Rect, Shape, Ui};

/// Call it when the screen has been drawn.
pub fn split_wide_boxes(ui: &Ui) {
    ui.ctx().graphics_mut(|graphics| {
        let shapes = graphics.entry(ui.layer_id());
        for index in 0..shapes.next_idx().0 {
            shapes.mutate_shape(ShapeIdx(index), |clipped| split(&mut clipped.shape));
        }
    });
}

fn split(shape: &mut Shape) {
    let Shape::Rect(whole) = shape else { return };
    let (rect, radius) = (whole.rect, f32::from(whole.corner_radius.nw));
    // The pieces overlap, which would show through a translucent fill.
    if !whole.fill.is_opaque() || radius == 0.0 || rect.width() < 6.0 * radius {
        return;
    }
    let end = |rect: Rect| Shape::rect_filled(rect, whole.corner_radius, whole.fill);
    *shape = Shape::Vec(vec![
        end(rect.with_max_x(rect.left() + 2.0 * radius + 2.0)),
        end(rect.with_min_x(rect.right() - 2.0 * radius - 2.0)),
        Shape::rect_filled(rect.shrink2(egui::vec2(radius, 0.0)), 0, whole.fill),
        if whole.stroke.is_empty() {
            Shape::Noop
        } else {
            RectShape { fill: Color32::TRANSPARENT, ..whole.clone() }.into()
        },
    ]);
}
