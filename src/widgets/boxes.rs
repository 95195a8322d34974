//! Making rounded boxes and discs cheap to draw in software, where every triangle counts.
//!
//! egui makes hundreds of slivers of one. Here it becomes four rectangles, whose corners
//! `shaders/interface.wgsl` rounds off.

use egui::emath::GuiRounding;
use egui::epaint::{CircleShape, RectShape, Vertex};
use egui::layers::ShapeIdx;
use egui::{Color32, Mesh, Rect, Shape, StrokeKind, Ui, pos2, vec2};

/// Call it when the screen has been drawn.
pub fn simplify_boxes(ui: &Ui) {
    let pixels_per_point = ui.pixels_per_point();
    ui.ctx().graphics_mut(|graphics| {
        let shapes = graphics.entry(ui.layer_id());
        for index in 0..shapes.next_idx().0 {
            shapes.mutate_shape(ShapeIdx(index), |clipped| simplify(&mut clipped.shape, pixels_per_point));
        }
    });
}

fn simplify(shape: &mut Shape, pixels_per_point: f32) {
    let mut mesh = Mesh::default();
    match shape {
        Shape::Vec(shapes) => return shapes.iter_mut().for_each(|shape| simplify(shape, pixels_per_point)),
        &mut Shape::Circle(CircleShape { center, radius, fill, stroke }) if stroke.is_empty() && radius >= 1.0 => {
            rounded(&mut mesh, Rect::from_center_size(center, egui::Vec2::splat(2.0 * radius)), radius, fill);
        }
        &mut Shape::Rect(RectShape { rect, corner_radius, fill, stroke, stroke_kind, blur_width, .. })
            if corner_radius.is_same()
                && corner_radius.nw > 0
                && blur_width == 0.0
                && rect.is_positive()
                && (stroke.is_empty() || (fill.is_opaque() && stroke_kind == StrokeKind::Inside)) =>
        {
            let (mut rect, mut radius) = (rect.round_to_pixels(pixels_per_point), f32::from(corner_radius.nw));
            let edge = fill.blend(stroke.color);
            if !stroke.is_empty() && edge != fill {
                let width = stroke.width.round_to_pixels(pixels_per_point).max(1.0 / pixels_per_point);
                rim(&mut mesh, rect, radius, width, edge);
                (rect, radius) = (rect.shrink(width), (radius - width).max(1.0));
            }
            rounded(&mut mesh, rect, radius, fill);
        }
        _ => return,
    }
    *shape = mesh.into();
}

fn rounded(mesh: &mut Mesh, rect: Rect, radius: f32, colour: Color32) {
    rows_of_box(mesh, rect, radius, &[-1.0, 0.0, 1.0], colour);
}

/// A box without its middle, which the fill will cover.
fn rim(mesh: &mut Mesh, rect: Rect, radius: f32, width: f32, colour: Color32) {
    let straight = (1.0 - radius.max(width).ceil() / (rect.height() / 2.0)).max(0.0);
    rows_of_box(mesh, rect, radius, &[-1.0, -straight], colour);
    rows_of_box(mesh, rect, radius, &[straight, 1.0], colour);
    let sides = Rect::from_center_size(rect.center(), rect.size() * vec2(1.0, straight));
    mesh.add_colored_rect(sides.with_max_x(rect.left() + width), colour);
    mesh.add_colored_rect(sides.with_min_x(rect.right() - width), colour);
}

/// `rows` run from −1 at the top to 1 at the bottom. In place of a texture, each vertex says how many
/// radii it lies beyond the corners' centres, less two: that is below zero, unlike any place in a texture.
fn rows_of_box(mesh: &mut Mesh, rect: Rect, radius: f32, rows: &[f32], color: Color32) {
    let (half, first) = (rect.size() / 2.0, mesh.vertices.len() as u32);
    if half.min_elem() <= 0.0 || color == Color32::TRANSPARENT {
        return;
    }
    let radius = radius.min(half.min_elem());
    let beyond = |side: f32, half: f32| (side.abs() - 1.0) * half / radius - 1.0;
    for (x, y) in rows.iter().flat_map(|&y| [(-1.0, y), (0.0, y), (1.0, y)]) {
        mesh.vertices.push(Vertex {
            pos: rect.center() + half * vec2(x, y),
            uv: pos2(beyond(x, half.x), beyond(y, half.y)),
            color,
        });
    }
    let corners = (0..rows.len() as u32 - 1).flat_map(|row| [3 * row, 3 * row + 1]);
    mesh.indices.extend(corners.flat_map(|corner| [0, 1, 3, 1, 4, 3].map(|step| first + corner + step)));
}
