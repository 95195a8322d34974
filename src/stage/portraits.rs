//! Portraits of the figures, and the widgets for choosing a figure.

use super::layer::Layer;
use crate::figure::Figure;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{RADIUS, THUMB};
use crate::widgets::{self, frame, theme, window};
use egui::{Painter, Rect, Response, Sense, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType};

/// Draws a figure's head and shoulders in the square `rect`.
pub fn portrait(painter: &Painter, rect: Rect, figure: Figure) {
    painter
        .with_clip_rect(rect)
        .add(Layer::Portrait(figure, rect).within(rect));
}

/// Draws a portrait on a square of the figure's colour.
pub fn badge(painter: &Painter, rect: Rect, figure: Figure) {
    painter.rect_filled(
        rect,
        (rect.width() * 0.16).min(RADIUS.into()),
        theme::colour_of(figure),
    );
    portrait(painter, rect, figure);
}

fn button(ui: &mut Ui, side: f32, figure: Figure, name: &str, is_chosen: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    response
        .widget_info(|| WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), is_chosen, name));
    badge(ui.painter(), rect, figure);
    if is_chosen {
        ui.painter().rect_stroke(
            rect,
            RADIUS,
            (3.0, ui.visuals().text_color()),
            StrokeKind::Outside,
        );
    }
    widgets::outline(ui, &response, rect);
    response
}

/// Draws a button for each figure that is not `taken`. Returns the figure that was tapped.
pub fn figure_grid(ui: &mut Ui, cx: &Cx, chosen: Figure, taken: &[Figure]) -> Option<Figure> {
    let gap = ui.spacing().item_spacing.x;
    let side = |per_row: f32| ((ui.available_width() - 4.0 + gap) / per_row - gap).floor();
    let side = if side(6.0) >= THUMB {
        side(6.0)
    } else {
        side(4.0)
    };
    let free = Figure::all().filter(|figure| *figure == chosen || !taken.contains(figure));
    let mut tapped = None;
    ui.horizontal_wrapped(|ui| {
        for figure in free {
            let name = tr!(cx.lang, "figure-number", number = figure.number());
            if button(ui, side, figure, &name, figure == chosen).clicked() {
                tapped = Some(figure);
            }
        }
    });
    tapped
}

/// Draws a player's portrait as a button, which opens a dialog with the free figures. Returns the
/// figure that was picked there.
pub fn figure_picker(
    ui: &mut Ui,
    cx: &Cx,
    whose: &str,
    chosen: Figure,
    taken: &[Figure],
) -> Option<Figure> {
    let title = tr!(cx.lang, "figure-of", name = whose);
    let mut picked = None;
    let opens = button(ui, window::control_height(ui), chosen, &title, false)
        .on_hover_text(&title)
        .clicked();
    frame::pop_up(
        ui,
        &format!("figure {}", chosen.number()),
        560.0,
        opens,
        |ui| {
            frame::dialog_title(ui, &title);
            picked = figure_grid(ui, cx, chosen, taken);
            picked.is_some()
        },
    );
    picked
}
