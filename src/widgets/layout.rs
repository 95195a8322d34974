//! Layout helpers that cut the screen into rectangles and fill those with rows and columns.

use super::theme::{Palette, RADIUS, THUMB};
use super::window::{control_height, is_compact};
use egui::{Align, Color32, Id, Layout, Rect, Ui, UiBuilder, Vec2, vec2};

/// Cuts strips off a rectangle. Each method returns the strip and leaves the rest in `self`.
pub trait Cut {
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_left(&mut self, width: f32) -> Rect {
        let (strip, rest) = self.split_left_right_at_x((self.left() + width).min(self.right()));
        *self = rest;
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let (rest, strip) = self.split_left_right_at_x((self.right() - width).max(self.left()));
        *self = rest;
        strip
    }

    fn cut_top(&mut self, height: f32) -> Rect {
        let (strip, rest) = self.split_top_bottom_at_y((self.top() + height).min(self.bottom()));
        *self = rest;
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let (rest, strip) = self.split_top_bottom_at_y((self.bottom() - height).max(self.top()));
        *self = rest;
        strip
    }
}

/// Returns a child `Ui` that lays out a column of widgets within `rect`.
pub fn column(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(
        UiBuilder::new()
            .max_rect(rect)
            .layout(Layout::top_down(Align::Min)),
    )
}

/// Like [`column()`], but centres each widget horizontally.
pub fn centred(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(
        UiBuilder::new()
            .max_rect(rect)
            .layout(Layout::top_down(Align::Center)),
    )
}

pub fn row(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(
        UiBuilder::new()
            .max_rect(rect)
            .layout(Layout::left_to_right(Align::Center)),
    )
}

pub fn row_from_right(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(
        UiBuilder::new()
            .max_rect(rect)
            .layout(Layout::right_to_left(Align::Center)),
    )
}

/// Draws a column that scrolls when its content is too long.
pub fn scrolling<R>(ui: &mut Ui, rect: Rect, name: &str, content: impl FnOnce(&mut Ui) -> R) -> R {
    egui::ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .show(&mut column(ui, rect), content)
        .inner
}

/// Draws a column as high as its content at the top of `rect`, and returns the column's bottom.
/// Content that is higher than `rect` scrolls.
pub fn at_the_top(ui: &mut Ui, rect: Rect, name: &str, content: impl FnOnce(&mut Ui)) -> f32 {
    let area = egui::ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink([false, true])
        .min_scrolled_height(0.0);
    let height = area.show(&mut column(ui, rect), content).content_size.y;
    rect.top() + height.min(rect.height())
}

/// Draws a column as high as its content at the bottom of `rect`, and returns the column's top.
/// It is placed by the height that it had last, and is drawn again if that has changed.
pub fn at_the_bottom(ui: &mut Ui, rect: Rect, name: &str, content: impl FnOnce(&mut Ui)) -> f32 {
    let expected = known_height(ui, name).unwrap_or(rect.height());
    let rect = rect.with_min_y(rect.bottom() - expected.min(rect.height()));
    let area = egui::ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    let height = area
        .show(&mut column(ui, rect), content)
        .content_size
        .y
        .ceil();
    ui.data_mut(|data| data.insert_temp(Id::new(("height", name)), height));
    // One point of difference is allowed, as rounding to pixels may differ from place to place.
    if (height - expected).abs() > 1.0 {
        ui.ctx().request_discard("a column changed its height");
        ui.ctx().request_repaint();
    }
    rect.top()
}

/// Returns the height of the column that [`at_the_bottom`] has last drawn under this name.
pub fn known_height(ui: &Ui, name: &str) -> Option<f32> {
    ui.data(|data| data.get_temp(Id::new(("height", name))))
}

/// Draws a row that wraps, or on a phone scrolls sideways.
pub fn strip(ui: &mut Ui, name: &str, content: impl FnOnce(&mut Ui)) {
    if is_compact(ui) {
        let mut output = egui::ScrollArea::horizontal()
            .id_salt(name)
            .show(ui, |ui| ui.horizontal(content));
        let is_cut_off =
            output.state.offset.x + output.inner_rect.width() < output.content_size.x - 1.0;
        if is_cut_off {
            // The edge fades out, as a pattern that is cut off sharply would read as a shorter one.
            let edge = output.inner_rect.cut_right(THUMB).expand2(vec2(2.0, 0.0));
            let mut fade = egui::Mesh::default();
            fade.add_colored_rect(edge, ui.visuals().panel_fill);
            for vertex in &mut fade.vertices {
                if vertex.pos.x < edge.center().x {
                    vertex.color = Color32::TRANSPARENT;
                }
            }
            ui.painter().add(fade);
        }
    } else {
        ui.horizontal_wrapped(content);
    }
}

/// Draws a row of `count` equal cells across the full width. `content` gets the size of one cell.
pub fn cells(ui: &mut Ui, count: usize, content: impl FnOnce(&mut Ui, Vec2)) {
    const SPACE: f32 = 4.0;
    let size = vec2(
        ((ui.available_width() + SPACE) / count as f32 - SPACE)
            .floor()
            .max(1.0),
        control_height(ui),
    );
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = SPACE;
        content(ui, size);
    });
}

/// Returns the frame of a rounded box on the background.
pub fn panel(palette: &Palette) -> egui::Frame {
    egui::Frame::new()
        .fill(palette.surface)
        .corner_radius(RADIUS)
        .inner_margin(12)
}
