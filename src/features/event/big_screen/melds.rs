//! The melds and piles on the table. All melds are drawn at once, as the big screen cannot scroll.

use crate::figure::Figure;
use crate::rummy::game::Table;
use crate::text::tr;
use crate::widgets::Cut;
use crate::widgets::cards::{self, CARD_ASPECT};
use crate::widgets::context::Cx;
use crate::widgets::large_text::{LINE_HEIGHT, draw_caption, draw_text, text_width};
use crate::widgets::theme::{self, BIG_SCREEN_MIN_FONT, CARD, GAP, INK, bold};
use egui::{Align2, Rect, Ui, Vec2, vec2};

/// The font sizes that are tried for the melds, from the largest to the smallest.
const FONT_SIZES: [f32; 11] = [
    112.0,
    96.0,
    80.0,
    68.0,
    58.0,
    42.0,
    36.0,
    30.0,
    26.0,
    22.0,
    BIG_SCREEN_MIN_FONT,
];
const CAPTION_HEIGHT: f32 = 30.0;
/// Melds that lie beside the figure or the picture are no larger than this.
const SIDE_FONT_SIZE: f32 = 36.0;

/// Where the melds are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum MeldPlace {
    /// At the bottom of a column, with a caption.
    Side,
    /// Like `Side`, but without the caption, which could not be read on a camera's picture.
    OverPicture,
    /// In the middle of the screen, as large as they fit.
    Middle,
}

/// The rounded label that shows one meld.
struct Pill {
    /// The meld's numbers. Only a meld that is wider than the whole area has more than one line.
    lines: Vec<String>,
    /// Where the label goes, relative to the top left corner of all melds.
    rect: Rect,
}

fn pill_size(ui: &Ui, lines: &[String], size: f32) -> Vec2 {
    let widest = lines
        .iter()
        .map(|line| text_width(ui, line, bold(size)))
        .fold(0.0, f32::max);
    vec2(
        widest + 0.6 * size,
        (LINE_HEIGHT * lines.len() as f32 + 0.2) * size,
    )
}

/// Place the melds from left to right, and begin a new row when one would exceed `max_width`.
fn lay_out(ui: &Ui, melds: &[String], max_width: f32, size: f32) -> Vec<Pill> {
    let gap = 0.25 * size;
    let mut cursor = Vec2::ZERO;
    let mut bottom = 0.0_f32;
    let mut pills = Vec::with_capacity(melds.len());
    for meld in melds {
        let line_count = (text_width(ui, meld, bold(size)) / (max_width - 1.6 * size))
            .ceil()
            .max(1.0) as usize;
        let chunks = meld
            .as_bytes()
            .chunks(meld.len().div_ceil(line_count).max(1));
        let lines = Vec::from_iter(chunks.map(|line| String::from_utf8_lossy(line).into_owned()));
        let extent = pill_size(ui, &lines, size);
        if cursor.x > 0.0 && cursor.x + extent.x > max_width {
            cursor = vec2(0.0, bottom + gap);
        }
        let rect = Rect::from_min_size(cursor.to_pos2(), extent);
        cursor.x = rect.right() + gap;
        bottom = bottom.max(rect.bottom());
        pills.push(Pill { lines, rect });
    }
    pills
}

fn total_height(pills: &[Pill]) -> f32 {
    pills
        .iter()
        .map(|pill| pill.rect.bottom())
        .fold(0.0, f32::max)
}

fn draw_pill(ui: &Ui, rect: Rect, lines: &[String], size: f32, figure: Figure) {
    let radius = 0.2 * size;
    ui.painter()
        .rect_filled(rect, radius, theme::colour_of(figure));
    let face = rect.with_max_y(rect.bottom() - 0.17 * size);
    ui.painter().rect_filled(face, radius, CARD);
    ui.painter().text(
        face.center(),
        Align2::CENTER_CENTER,
        lines.join("\n"),
        bold(size),
        INK,
    );
}

/// Draw one meld at the left of `rect`.
pub fn draw_one(ui: &Ui, rect: Rect, numbers: &str, figure: Figure) {
    let lines = [numbers.to_owned()];
    let size = if pill_size(ui, &lines, 36.0).x < rect.width() {
        36.0
    } else {
        BIG_SCREEN_MIN_FONT
    };
    let pill = Align2::LEFT_CENTER.align_size_within_rect(pill_size(ui, &lines, size), rect);
    draw_pill(ui, pill, &lines, size, figure);
}

/// Draw all melds in `rect`, as large as they fit. Each is underlined in the colour
/// of the player who laid it.
pub fn draw(ui: &Ui, cx: &Cx, rect: Rect, table: &Table, place: MeldPlace) {
    let numbers = Vec::from_iter(table.melds.iter().map(|meld| meld.lay.laid().to_string()));
    let figures = cx.settings.cast.table(table);
    let is_unbroken = |size: f32| {
        numbers
            .iter()
            .all(|meld| text_width(ui, meld, bold(size)) < rect.width() - 1.6 * size)
    };
    let mut layouts = FONT_SIZES
        .into_iter()
        .filter(|&size| size <= SIDE_FONT_SIZE || (place == MeldPlace::Middle && is_unbroken(size)))
        .map(|size| (size, lay_out(ui, &numbers, rect.width(), size)));
    let largest_fitting = layouts.find(|(size, pills)| {
        total_height(pills) + CAPTION_HEIGHT <= rect.height() || *size == BIG_SCREEN_MIN_FONT
    });
    let Some((size, pills)) = largest_fitting else {
        return;
    };
    if pills.is_empty() {
        return;
    }
    let mut origin = rect.left_bottom() - vec2(0.0, total_height(&pills));
    if place == MeldPlace::Middle {
        let width = pills
            .iter()
            .map(|pill| pill.rect.right())
            .fold(0.0, f32::max);
        origin = rect.center() - vec2(width, total_height(&pills) - CAPTION_HEIGHT) / 2.0;
    }
    let caption_rect = Rect::from_min_size(
        origin - vec2(0.0, CAPTION_HEIGHT),
        vec2(rect.right() - origin.x, 26.0),
    );
    if place != MeldPlace::OverPicture {
        draw_caption(
            ui,
            cx,
            caption_rect,
            &tr!(cx.lang, "big-screen-on-the-table"),
            Align2::LEFT_CENTER,
        );
    }
    for (pill, meld) in pills.iter().zip(&table.melds) {
        draw_pill(
            ui,
            pill.rect.translate(origin.to_vec2()),
            &pill.lines,
            size,
            figures[meld.seat.0],
        );
    }
}

/// Draw the stock with its count, and the top discard if it is known.
pub fn draw_piles(ui: &Ui, cx: &Cx, mut rect: Rect, table: &Table) {
    let mut stock = rect.cut_left(0.44 * rect.width());
    draw_caption(
        ui,
        cx,
        stock.cut_top(28.0),
        &tr!(cx.lang, "stock"),
        Align2::LEFT_TOP,
    );
    cards::paint_back(ui.painter(), stock.cut_left(stock.height() / CARD_ASPECT));
    stock.cut_left(GAP);
    draw_text(
        ui,
        stock,
        &table.stock.to_string(),
        bold(50.0),
        cx.palette().text,
        Align2::LEFT_CENTER,
    );
    if let Some(card) = table.top_discard {
        draw_caption(
            ui,
            cx,
            rect.cut_top(28.0),
            &tr!(cx.lang, "discards"),
            Align2::LEFT_TOP,
        );
        let face = rect.cut_left(rect.height() / CARD_ASPECT);
        ui.painter().rect_filled(face, 0.13 * face.width(), CARD);
        ui.painter().text(
            face.center(),
            Align2::CENTER_CENTER,
            card.digit(),
            bold(50.0),
            INK,
        );
    }
}
