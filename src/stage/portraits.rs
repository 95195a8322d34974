//! Portraits of the figures, and choosing one.

use super::layer::Layer;
use crate::figure::Figure;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::theme::{RADIUS, THUMB};
use crate::widgets::{frame, theme, window};
use egui::{Painter, Rect, Response, Sense, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType};

/// In the square `rect`.
pub fn portrait(painter: &Painter, rect: Rect, figure: Figure) {
    painter.with_clip_rect(rect).add(Layer::Portrait(figure, rect).within(rect));
}

/// The same on the figure's colour.
pub fn badge(painter: &Painter, rect: Rect, figure: Figure) {
    painter.rect_filled(rect, (rect.width() * 0.16).min(RADIUS.into()), theme::colour_of(figure));
    portrait(painter, rect, figure);
}

fn button(ui: &mut Ui, side: f32, figure: Figure, name: &str, is_chosen: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), is_chosen, name));
    badge(ui.painter(), rect, figure);
    if is_chosen {
        ui.painter().rect_stroke(rect, RADIUS, (3.0, ui.visuals().text_color()), StrokeKind::Outside);
    }
    widgets::outline(ui, &response, rect);
    response
}

/// All of them, but for those that are `taken`. Returns the one that was tapped.
pub fn choice(ui: &mut Ui, cx: &Cx, chosen: Figure, taken: &[Figure]) -> Option<Figure> {
    let gap = ui.spacing().item_spacing.x;
    let side = |per_row: f32| ((ui.available_width() - 4.0 + gap) / per_row - gap).floor();
    let side = if side(6.0) >= THUMB { side(6.0) } else { side(4.0) };
    let free = Figure::all().filter(|figure| *figure == chosen || !taken.contains(figure));
    let row = |ui: &mut Ui| {
        let name = |figure: Figure| tr!(cx.lang, "figure-number", number = figure.number());
        free.filter(|&figure| button(ui, side, figure, &name(figure), figure == chosen).clicked()).last()
    };
    ui.horizontal_wrapped(row).inner
}

/// A player's portrait, which opens the choice.
pub fn chooser(ui: &mut Ui, cx: &Cx, whose: &str, chosen: Figure, taken: &[Figure]) -> Option<Figure> {
    let (title, mut picked) = (tr!(cx.lang, "figure-of", name = whose), None);
    let opens = button(ui, window::touch(ui), chosen, &title, false).on_hover_text(&title).clicked();
    frame::pop_up(ui, &format!("figure {}", chosen.number()), 560.0, opens, |ui| {
        frame::dialog_title(ui, &title);
        picked = choice(ui, cx, chosen, taken);
        picked.is_some()
    });
    picked
}
