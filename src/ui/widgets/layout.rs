//! Cutting up the screen, and filling the pieces.

use crate::ui::theme::{Palette, RADIUS, TOUCH};
use egui::{Align, Layout, Rect, Ui, UiBuilder, Vec2, vec2};

/// Cutting strips off a rectangle.
pub trait Cut {
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_left(&mut self, width: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_left_right_at_x((self.left() + width).min(self.right()));
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_left_right_at_x((self.right() - width).max(self.left()));
        strip
    }

    fn cut_top(&mut self, height: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_top_bottom_at_y((self.top() + height).min(self.bottom()));
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_top_bottom_at_y((self.bottom() - height).max(self.top()));
        strip
    }
}

/// A column of widgets within `rect`.
pub fn column(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)))
}

pub fn centred(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Center)))
}

pub fn row(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)))
}

pub fn row_from_right(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)))
}

/// A column that scrolls when its content is too long.
pub fn scrolling<R>(ui: &mut Ui, rect: Rect, name: &str, content: impl FnOnce(&mut Ui) -> R) -> R {
    egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).show(&mut column(ui, rect), content).inner
}

/// `count` equal cells across the full width.
pub fn cells(ui: &mut Ui, count: usize, content: impl FnOnce(&mut Ui, Vec2)) {
    const SPACE: f32 = 4.0;
    let size = vec2(((ui.available_width() + SPACE) / count as f32 - SPACE).floor().max(1.0), TOUCH);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = SPACE;
        content(ui, size);
    });
}

/// A rounded box on the background.
pub fn panel(palette: &Palette) -> egui::Frame {
    egui::Frame::new().fill(palette.surface).corner_radius(RADIUS).inner_margin(12)
}
