//! The slanted band on which the big screen announces something.

use crate::figure::Figure;
use crate::stage::portraits;
use crate::widgets::Cut;
use crate::widgets::large_text::{LINE_HEIGHT, draw_text, ease_out, font_size_within, text_width};
use crate::widgets::theme::{GAP, INK, bold};
use egui::{Align2, Color32, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

pub const BANNER_HEIGHT: f32 = 88.0;
const BANNER_FONT_SIZE: f32 = 68.0;
const BANNER_SLIDE_SECONDS: f32 = 0.35;

/// Draw text on a slanted band that began to slide in from the screen's left edge `seconds` ago.
/// If there is a figure, its portrait comes before the text.
pub fn draw_banner(
    ui: &Ui,
    rect: Rect,
    text: &str,
    fill: Color32,
    figure: Option<Figure>,
    seconds: f32,
) {
    let slant = 0.3 * rect.height();
    let portrait_width = if figure.is_some() {
        rect.height() + GAP
    } else {
        0.0
    };
    let font_size = font_size_within(BANNER_FONT_SIZE.min(rect.height() / LINE_HEIGHT));
    let needed_width = portrait_width + text_width(ui, text, bold(font_size)) + slant + 24.0;
    let band = rect.with_max_x(rect.right().min(rect.left() + needed_width));
    let mut band = band.translate(vec2(
        (ease_out(seconds, 0.0, BANNER_SLIDE_SECONDS) - 1.0) * band.right(),
        0.0,
    ));
    let corners = vec![
        pos2(-1e3, band.top()),
        band.right_top(),
        band.right_bottom() - vec2(slant, 0.0),
        pos2(-1e3, band.bottom()),
    ];
    ui.painter()
        .add(Shape::convex_polygon(corners, fill, Stroke::NONE));
    if let Some(figure) = figure {
        let square = Rect::from_min_size(
            band.cut_left(portrait_width).min,
            Vec2::splat(rect.height()),
        );
        portraits::portrait(ui.painter(), square, figure);
    }
    let text_rect = band.with_max_x(band.right() - slant - 12.0);
    draw_text(
        ui,
        text_rect,
        text,
        bold(BANNER_FONT_SIZE),
        INK,
        Align2::LEFT_CENTER,
    );
}
