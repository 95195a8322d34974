//! Drawing only what has changed. In software every pixel costs, and most of a screen stands still.

use crate::stage::layer::Layer;
use bevy::prelude::Component;
use egui::emath::GuiRounding;
use egui::epaint::ClippedShape;
use egui::{Color32, Rect, Shape};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// In points. Patches nearer than this become one, as each costs its own draw calls.
const NEAR: f32 = 24.0;
/// Nothing tells us of a frame that the driver has dropped, so this often all is drawn.
const WHOLE_SECONDS: f64 = 1.5;

/// A camera that has it draws over its last picture.
#[derive(Component, Default)]
pub struct Retouch {
    /// Each shape of that picture, with what it covers.
    drawn: Vec<(Rect, ClippedShape)>,
    canvas: Option<Canvas>,
    last_whole: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Canvas {
    pub screen: Rect,
    pub pixels_per_point: f32,
    pub background: Color32,
}

impl Retouch {
    /// The parts of the screen in which `shapes` differ from the last ones. They do not overlap. None for all of it.
    pub fn patches(&mut self, shapes: &[(Rect, ClippedShape)], canvas: Canvas, now: f64) -> Option<Vec<Rect>> {
        let before = std::mem::replace(&mut self.drawn, shapes.to_vec());
        if self.canvas.replace(canvas) != Some(canvas) || now > self.last_whole + WHOLE_SECONDS {
            self.last_whole = now;
            return None;
        }
        let key = |rect: &Rect| [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f32::to_bits);
        let mut gone: FxHashMap<_, Vec<_>> = FxHashMap::default();
        before.iter().for_each(|old| gone.entry(key(&old.0)).or_default().push(old));
        let mut patches = Vec::new();
        for (covered, shape) in shapes {
            let alike = gone.get_mut(&key(covered)).and_then(|olds| {
                Some(olds.remove(olds.iter().position(|old| looks_alike(&old.1.shape, &shape.shape))?))
            });
            if alike.is_none() {
                add(&mut patches, *covered, canvas);
            }
        }
        gone.into_values().flatten().for_each(|(covered, _)| add(&mut patches, *covered, canvas));
        Some(patches)
    }

    /// The last picture cannot be relied on.
    pub fn forget(&mut self) {
        self.canvas = None;
    }
}

fn add(patches: &mut Vec<Rect>, covered: Rect, canvas: Canvas) {
    if !covered.is_positive() || patches.iter().any(|patch| patch.contains_rect(covered.expand(1.0))) {
        return;
    }
    let mut patch = covered.expand(2.0).intersect(canvas.screen).round_to_pixels(canvas.pixels_per_point);
    while let Some(near) = patches.iter().position(|other| other.expand(NEAR).intersects(patch)) {
        patch |= patches.swap_remove(near);
    }
    patches.push(patch);
}

fn looks_alike(old: &Shape, new: &Shape) -> bool {
    match (old, new) {
        // egui keeps a text's layout for as long as it is shown.
        (Shape::Text(old), Shape::Text(new)) => {
            let tints = |text: &egui::epaint::TextShape| {
                (text.pos, text.fallback_color, text.override_text_color, text.opacity_factor)
            };
            Arc::ptr_eq(&old.galley, &new.galley) && tints(old) == tints(new)
        }
        (Shape::Callback(old), Shape::Callback(new)) => {
            match (old.callback.downcast_ref(), new.callback.downcast_ref()) {
                (Some(Layer::Backdrop(old)), Some(Layer::Backdrop(new))) => old == new,
                (Some(Layer::Portrait(old, _)), Some(Layer::Portrait(new, _))) => old == new,
                _ => false,
            }
        }
        // A clip's picture changes under the same name.
        (Shape::Mesh(mesh), _) if matches!(mesh.texture_id, egui::TextureId::User(_)) => false,
        _ => old == new,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use egui::{pos2, vec2};

    #[test]
    fn what_comes_goes_or_changes_is_patched_and_nothing_else() {
        let screen = Rect::from_min_size(pos2(0.0, 0.0), vec2(1000.0, 100.0));
        let canvas = Canvas { screen, pixels_per_point: 1.5, background: Color32::BLACK };
        let square = |(left, colour)| {
            let rect = Rect::from_min_size(pos2(left, 10.0), vec2(20.0, 20.0));
            (rect, ClippedShape { clip_rect: screen, shape: Shape::rect_filled(rect, 0.0, colour) })
        };
        let (red, blue, mut retouch) = (Color32::RED, Color32::BLUE, Retouch::default());
        assert_eq!(
            retouch.patches(&[(10.0, red), (200.0, red), (400.0, red), (600.0, red)].map(square), canvas, 0.0),
            None
        );
        let later = [(800.0, red), (10.0, red), (200.0, blue), (410.0, red)].map(square);
        let mut spans = Vec::from_iter(
            retouch
                .patches(&later, canvas, 0.1)
                .unwrap()
                .iter()
                .map(|patch| [patch.left(), patch.right()].map(|x| x.round() as u32)),
        );
        spans.sort();
        assert_eq!(spans, [[198, 222], [398, 432], [598, 622], [798, 822]]);
        assert_eq!(retouch.patches(&later, canvas, 0.2), Some(Vec::new()));
        assert_eq!(retouch.patches(&later, Canvas { background: red, ..canvas }, 0.3), None);
    }
}
