//! Text as large as there is room for, and never too small for the hall.

use crate::figure::Figure;
use crate::stage::portraits;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BIG_SCREEN_LEAST, GAP, INK, bold};
use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

/// A line's height over its type size.
const LINE: f32 = 1.21;
/// Each size that is used takes its own room among the letters on the graphics card, so there are few.
const SIZES: [f32; 14] =
    [BIG_SCREEN_LEAST, 22.0, 26.0, 30.0, 36.0, 42.0, 50.0, 58.0, 68.0, 80.0, 96.0, 112.0, 136.0, 164.0];

/// The largest size that is not above `most`.
pub fn size_within(most: f32) -> f32 {
    SIZES.into_iter().rfind(|&size| size <= most).unwrap_or(BIG_SCREEN_LEAST)
}

/// Of one line. It is measured in the least size, and none of its letters is made in any other.
pub fn width(ui: &Ui, text: &str, font: FontId) -> f32 {
    let scale = font.size / BIG_SCREEN_LEAST;
    scale * ui.painter().layout_no_wrap(text.to_owned(), FontId { size: BIG_SCREEN_LEAST, ..font }, INK).size().x
}

/// A line may end after a space or a hyphen, and anywhere in Chinese and Japanese.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|letter| matches!(letter, ' ' | '-' | '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ff9f}'))
}

/// None if a word is wider than `room`. The widths are those of each piece, without and with its space.
fn wrapped(pieces: &[(&str, [f32; 2])], room: f32) -> Option<Vec<String>> {
    let (mut lines, mut used) = (vec![String::new()], 0.0);
    for &(piece, [bare, spaced]) in pieces {
        if used + bare > room {
            (bare <= room).then(|| lines.push(String::new()))?;
            used = 0.0;
        }
        lines.last_mut()?.push_str(piece);
        used += spaced;
    }
    Some(lines)
}

/// Wraps between words, then shrinks, and only then breaks a word or ends in "…". Returns the room that was taken.
pub fn write(ui: &Ui, rect: Rect, text: &str, font: FontId, colour: Color32, align: Align2) -> Rect {
    let text = &crate::siteswap::typed::for_drawing(text);
    let per_point = |text: &str| width(ui, text, FontId { size: 1.0, ..font.clone() });
    let rows = |size: f32| ((rect.height() / (size * LINE)) as usize).max(usize::from(size == BIG_SCREEN_LEAST));
    let largest = size_within(font.size.min(rect.height() / LINE));
    let fitting = if per_point(text) * largest <= rect.width() {
        Some((largest, text.to_owned()))
    } else {
        let space = per_point("i i") - per_point("ii");
        let measured = |piece| {
            (
                piece,
                [0.0, if str::ends_with(piece, ' ') { space } else { 0.0 }]
                    .map(|gap| gap + per_point(str::trim_end(piece))),
            )
        };
        let pieces = Vec::from_iter(pieces(text).map(measured));
        SIZES.into_iter().rev().filter(|&size| size <= largest).find_map(|size| {
            let lines = wrapped(&pieces, rect.width() / size).filter(|lines| lines.len() <= rows(size))?;
            Some((size, Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n")))
        })
    };
    let (size, text, room) =
        fitting.map_or((BIG_SCREEN_LEAST, text.to_owned(), rect.width()), |(size, text)| (size, text, f32::INFINITY));
    let mut job = LayoutJob::simple(text, FontId { size, ..font }, colour, room);
    (job.halign, job.wrap.max_rows) = (align.x(), rows(size));
    let galley = ui.painter().layout_job(job);
    let taken = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(taken.min - galley.rect.min.to_vec2(), galley, colour);
    taken
}

/// What stands over a list.
pub fn caption(ui: &Ui, cx: &Cx, rect: Rect, text: &str, align: Align2) -> Rect {
    write(ui, rect, &text.to_uppercase(), bold(BIG_SCREEN_LEAST), cx.palette().muted, align)
}

/// A slanted band that shoots in from the screen's left edge, with someone's portrait on it.
pub fn banner(ui: &Ui, rect: Rect, text: &str, (fill, figure): (Color32, Option<Figure>), seconds: f32) {
    let (slant, portrait) = (0.3 * rect.height(), figure.map_or(0.0, |_| rect.height() + GAP));
    let needed = portrait + width(ui, text, bold(size_within(68.0_f32.min(rect.height() / LINE)))) + slant + 24.0;
    let band = rect.with_max_x(rect.right().min(rect.left() + needed));
    let mut band = band.translate(vec2((arrival(seconds, 0.0, 0.35) - 1.0) * band.right(), 0.0));
    let corners = vec![
        pos2(-1e3, band.top()),
        band.right_top(),
        band.right_bottom() - vec2(slant, 0.0),
        pos2(-1e3, band.bottom()),
    ];
    ui.painter().add(Shape::convex_polygon(corners, fill, Stroke::NONE));
    if let Some(figure) = figure {
        portraits::portrait(
            ui.painter(),
            Rect::from_min_size(band.cut_left(portrait).min, Vec2::splat(rect.height())),
            figure,
        );
    }
    write(ui, band.with_max_x(band.right() - slant - 12.0), text, bold(68.0), INK, Align2::LEFT_CENTER);
}

/// Goes from 0 to 1 within `length` seconds after `start`, and slows as it arrives.
pub fn arrival(seconds: f32, start: f32, length: f32) -> f32 {
    egui::emath::easing::cubic_out(((seconds - start) / length).clamp(0.0, 1.0))
}

/// The height of a [`banner`].
pub const BANNER: f32 = 88.0;
