//! Text labels, and the display of errors in typed text.

use super::theme::{self, BODY, GAP, INK, Palette, SMALL, bold};
use super::window::control_height;
use crate::siteswap::typed;
use crate::text::InputError;
use egui::text::LayoutJob;
use egui::{Button, Color32, FontId, Response, RichText, TextFormat, Ui, Vec2};

/// Draws a label that wraps.
pub fn say(ui: &mut Ui, text: impl Into<String>, font: FontId, colour: Color32) -> Response {
    ui.add(
        egui::Label::new(
            RichText::new(typed::for_drawing(&text.into()))
                .font(font)
                .color(colour),
        )
        .wrap(),
    )
}

/// Draws small, muted text.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    say(
        ui,
        text,
        theme::regular(SMALL),
        ui.visuals().weak_text_color(),
    )
}

/// Draws the name of the widget below, set close to it.
pub fn caption(ui: &mut Ui, text: impl Into<String>) -> Response {
    let response = note(ui, text);
    ui.add_space(-GAP / 2.0);
    response
}

/// Returns the largest font up to `font` in which `text` is at most `width` wide.
pub fn fitted(ui: &Ui, text: &str, font: FontId, width: f32) -> FontId {
    let full_width = ui
        .painter()
        .layout_no_wrap(text.to_owned(), font.clone(), Color32::WHITE)
        .size()
        .x;
    let scale = (width / full_width.max(1.0)).min(1.0);
    FontId {
        size: (font.size * scale).floor().max(1.0),
        ..font
    }
}

/// Lays out one line that ends in … if it is wider than `width`.
pub fn one_line(
    ui: &Ui,
    text: &str,
    font: FontId,
    colour: Color32,
    width: f32,
) -> std::sync::Arc<egui::Galley> {
    let mut job = LayoutJob::simple_singleline(typed::for_drawing(text), font, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width);
    ui.painter().layout_job(job)
}

/// Shows what is wrong with a typed text. Returns the suggested correction that was tapped.
pub fn input_error(ui: &mut Ui, palette: &Palette, error: &InputError) -> Option<String> {
    if let Some([before, at, after]) = &error.excerpt {
        let mut job = LayoutJob::default();
        let plain = TextFormat::simple(bold(theme::LARGE), palette.muted);
        let marked = TextFormat {
            color: INK,
            background: theme::BALL_AT_FAULT,
            ..plain.clone()
        };
        job.append(before, 0.0, plain.clone());
        job.append(if at.trim().is_empty() { "_" } else { at }, 2.0, marked);
        job.append(after, 2.0, plain);
        ui.label(job);
    }
    say(ui, &error.message, theme::regular(BODY), palette.bad);
    suggestions(ui, error.mends.iter().cloned())
}

/// Draws a wrapping row of buttons, one for each text. Returns the text that was tapped.
pub fn suggestions(ui: &mut Ui, texts: impl IntoIterator<Item = String>) -> Option<String> {
    let mut texts = texts.into_iter().peekable();
    // Without texts there is no row, not even an empty one.
    texts.peek()?;
    let mut tapped = None;
    ui.horizontal_wrapped(|ui| {
        for text in texts {
            let button = Button::new(RichText::new(&text).font(bold(BODY)))
                .truncate()
                .min_size(Vec2::splat(control_height(ui)));
            if ui.add(button).clicked() {
                tapped = Some(text);
            }
        }
    });
    tapped
}
