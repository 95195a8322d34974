//! Cutting up the screen, and filling the pieces.

use super::theme::THUMB;
use super::theme::{Palette, RADIUS};
use super::window::{is_compact, touch};
use egui::Color32;
use egui::{Align, Id, Layout, Rect, Ui, UiBuilder, Vec2, vec2};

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
    egui::ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .show(&mut column(ui, rect), content)
        .inner
}

/// A column as high as its content, from the top of `rect`. Returns its bottom. Beyond `rect` it scrolls.
pub fn at_the_top(ui: &mut Ui, rect: Rect, name: &str, content: impl FnOnce(&mut Ui)) -> f32 {
    let area = egui::ScrollArea::vertical().id_salt(name).auto_shrink([false, true]).min_scrolled_height(0.0);
    rect.top() + area.show(&mut column(ui, rect), content).content_size.y.min(rect.height())
}

/// The same from the bottom upwards. Returns its top.
pub fn at_the_bottom(ui: &mut Ui, rect: Rect, name: &str, content: impl FnOnce(&mut Ui)) -> f32 {
    let known = known_height(ui, name).unwrap_or(rect.height());
    let rect = rect.with_min_y(rect.bottom() - known.min(rect.height()));
    let area = egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0);
    let height = area.show(&mut column(ui, rect), content).content_size.y.ceil();
    ui.data_mut(|data| data.insert_temp(Id::new(("height", name)), height));
    // Rounding to pixels may differ from place to place.
    if (height - known).abs() > 1.0 {
        ui.ctx().request_discard("a column changed its height");
        ui.ctx().request_repaint();
    }
    rect.top()
}

/// Of the column that [`at_the_bottom`] has last drawn under this name.
pub fn known_height(ui: &Ui, name: &str) -> Option<f32> {
    ui.data(|data| data.get_temp(Id::new(("height", name))))
}

/// A row that wraps, or on a phone scrolls sideways.
pub fn strip(ui: &mut Ui, name: &str, content: impl FnOnce(&mut Ui)) {
    if is_compact(ui) {
        let mut shown = egui::ScrollArea::horizontal().id_salt(name).show(ui, |ui| ui.horizontal(content));
        // A pattern that is cut off sharply would be read as a shorter one.
        if shown.state.offset.x + shown.inner_rect.width() < shown.content_size.x - 1.0 {
            let (edge, mut fade) = (shown.inner_rect.cut_right(THUMB).expand2(vec2(2.0, 0.0)), egui::Mesh::default());
            fade.add_colored_rect(edge, ui.visuals().panel_fill);
            fade.vertices
                .iter_mut()
                .filter(|vertex| vertex.pos.x < edge.center().x)
                .for_each(|vertex| vertex.color = Color32::TRANSPARENT);
            ui.painter().add(fade);
        }
    } else {
        ui.horizontal_wrapped(content);
    }
}

/// `count` equal cells across the full width.
pub fn cells(ui: &mut Ui, count: usize, content: impl FnOnce(&mut Ui, Vec2)) {
    const SPACE: f32 = 4.0;
    let size = vec2(((ui.available_width() + SPACE) / count as f32 - SPACE).floor().max(1.0), touch(ui));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = SPACE;
        content(ui, size);
    });
}

/// A rounded box on the background.
pub fn panel(palette: &Palette) -> egui::Frame {
    egui::Frame::new().fill(palette.surface).corner_radius(RADIUS).inner_margin(12)
}
