//! Text that is as large as its rectangle allows, and never too small for the audience to read.

use crate::siteswap::typed;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BIG_SCREEN_MIN_FONT, INK, bold};
use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Rect, Ui};

/// The height of a line, as a multiple of its font size.
pub const LINE_HEIGHT: f32 = 1.21;
/// The font sizes that the big screen uses. There are few, because each takes its own room in the
/// glyph texture.
const FONT_SIZES: [f32; 14] = [
    BIG_SCREEN_MIN_FONT,
    22.0,
    26.0,
    30.0,
    36.0,
    42.0,
    50.0,
    58.0,
    68.0,
    80.0,
    96.0,
    112.0,
    136.0,
    164.0,
];

/// The largest of the font sizes that is not above `limit`, or else the smallest.
pub fn font_size_within(limit: f32) -> f32 {
    FONT_SIZES
        .into_iter()
        .rfind(|&size| size <= limit)
        .unwrap_or(BIG_SCREEN_MIN_FONT)
}

/// The width of one line of text. It is measured in the smallest size and then scaled, so that
/// measuring rasterises no glyph in any other size.
pub fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    let scale = font.size / BIG_SCREEN_MIN_FONT;
    scale
        * ui.painter()
            .layout_no_wrap(
                text.to_owned(),
                FontId {
                    size: BIG_SCREEN_MIN_FONT,
                    ..font
                },
                INK,
            )
            .size()
            .x
}

/// A part of a text after which a line may end. Its widths are measured at a font size of 1.
struct MeasuredWord<'a> {
    text: &'a str,
    width: f32,
    width_with_space: f32,
}

/// Split a text where a line may end: after a space or a hyphen, and anywhere in Chinese and
/// Japanese.
fn split_into_words(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(
        |letter| matches!(letter, ' ' | '-' | '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ff9f}'),
    )
}

/// Join words into lines of at most `max_width`. Returns `None` if a word is wider than that.
fn wrap(words: &[MeasuredWord], max_width: f32) -> Option<Vec<String>> {
    let mut lines = vec![String::new()];
    let mut line_width = 0.0;
    for word in words {
        if line_width + word.width > max_width {
            if word.width > max_width {
                return None;
            }
            lines.push(String::new());
            line_width = 0.0;
        }
        lines.last_mut()?.push_str(word.text);
        line_width += word.width_with_space;
    }
    Some(lines)
}

/// How many lines of this font size fit into `rect`. In the smallest size, one line always does.
fn max_lines(rect: Rect, size: f32) -> usize {
    let lines = (rect.height() / (size * LINE_HEIGHT)) as usize;
    if size == BIG_SCREEN_MIN_FONT {
        lines.max(1)
    } else {
        lines
    }
}

/// Find the largest font size, up to that of `font`, at which the text fits into `rect` without
/// breaking a word. Returns that size, and the text with its line breaks.
fn fit_text(ui: &Ui, rect: Rect, text: &str, font: &FontId) -> Option<(f32, String)> {
    let unit_width = |text: &str| {
        text_width(
            ui,
            text,
            FontId {
                size: 1.0,
                ..font.clone()
            },
        )
    };
    let largest = font_size_within(font.size.min(rect.height() / LINE_HEIGHT));
    if unit_width(text) * largest <= rect.width() {
        return Some((largest, text.to_owned()));
    }
    let space_width = unit_width("i i") - unit_width("ii");
    let words = Vec::from_iter(split_into_words(text).map(|word| {
        let width = unit_width(word.trim_end());
        let width_with_space = if word.ends_with(' ') {
            space_width + width
        } else {
            width
        };
        MeasuredWord {
            text: word,
            width,
            width_with_space,
        }
    }));
    for size in FONT_SIZES.into_iter().rev().filter(|&size| size <= largest) {
        if let Some(lines) = wrap(&words, rect.width() / size)
            && lines.len() <= max_lines(rect, size)
        {
            return Some((
                size,
                Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n"),
            ));
        }
    }
    None
}

/// Draw text into `rect`. To fit, it wraps between words, then shrinks, and only then breaks a word
/// or ends in an ellipsis. Returns the rectangle that the text covers.
pub fn draw_text(
    ui: &Ui,
    rect: Rect,
    text: &str,
    font: FontId,
    colour: Color32,
    align: Align2,
) -> Rect {
    let text: &str = &typed::for_drawing(text);
    let (size, text, wrap_width) = match fit_text(ui, rect, text, &font) {
        Some((size, wrapped)) => (size, wrapped, f32::INFINITY),
        None => (BIG_SCREEN_MIN_FONT, text.to_owned(), rect.width()),
    };
    let mut job = LayoutJob::simple(text, FontId { size, ..font }, colour, wrap_width);
    job.halign = align.x();
    job.wrap.max_rows = max_lines(rect, size);
    let galley = ui.painter().layout_job(job);
    let covered = align.align_size_within_rect(galley.size(), rect);
    ui.painter()
        .galley(covered.min - galley.rect.min.to_vec2(), galley, colour);
    covered
}

/// Like [`draw_text`], but a screen reader gets the text too.
pub fn draw_label(
    ui: &Ui,
    rect: Rect,
    text: &str,
    font: FontId,
    colour: Color32,
    align: Align2,
) -> Rect {
    let covered = draw_text(ui, rect, text, font, colour, align);
    announce(ui, covered, text);
    covered
}

/// Tells a screen reader what has been painted into `rect`.
pub fn announce(ui: &Ui, rect: Rect, text: &str) {
    let response = ui.interact(rect, ui.id().with(("painted", text)), egui::Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, text));
}

/// Draw a label in small, muted capitals, such as the heading of a list.
pub fn draw_caption(ui: &Ui, cx: &Cx, rect: Rect, text: &str, align: Align2) -> Rect {
    draw_text(
        ui,
        rect,
        &text.to_uppercase(),
        bold(BIG_SCREEN_MIN_FONT),
        cx.palette().muted,
        align,
    )
}

/// The progress of an animation at the time `seconds`. It goes from 0 at `start` to 1 after
/// `duration`, and slows down towards the end.
pub fn ease_out(seconds: f32, start: f32, duration: f32) -> f32 {
    egui::emath::easing::cubic_out(((seconds - start) / duration).clamp(0.0, 1.0))
}
