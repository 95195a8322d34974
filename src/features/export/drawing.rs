//! What an export draws.

use crate::scene::Size;
use crate::widgets::context::Cx;
use egui::Ui;

/// Something that can be drawn at any of its moments, such as a scene or a reviewed clip.
pub trait Drawable: Send + Sync {
    /// Returns the largest scale at which the layout fits into a picture of this size.
    fn pixels_per_point(&self, size: Size) -> f32;
    /// Goes to a moment. Returns false if that cannot be drawn yet, and must be asked for again.
    fn seek(&mut self, moment: f64) -> bool;
    fn draw(&mut self, ui: &mut Ui, cx: &mut Cx);
}
