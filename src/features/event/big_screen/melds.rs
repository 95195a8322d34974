//! What lies on the table. Every meld is there at once, as the big screen cannot scroll.

use super::lettering::{caption, width, write};
use crate::figure::Figure;
use crate::rummy::game::Table;
use crate::text::tr;
use crate::widgets::Cut;
use crate::widgets::cards::TALL;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BIG_SCREEN_LEAST, CARD, GAP, INK, bold};
use crate::widgets::{cards, theme};
use egui::{Align2, Rect, Ui, Vec2, vec2};

/// One meld, and where it goes.
struct Pill {
    /// Only a meld that is wider than the whole room has more than one line.
    lines: Vec<String>,
    rect: Rect,
}

fn pill_size(ui: &Ui, lines: &[String], size: f32) -> Vec2 {
    let widest = lines.iter().map(|line| width(ui, line, bold(size))).fold(0.0, f32::max);
    vec2(widest + 0.6 * size, (1.21 * lines.len() as f32 + 0.2) * size)
}

fn flow(ui: &Ui, melds: &[String], room: f32, size: f32) -> Vec<Pill> {
    let (mut next, mut lowest, gap) = (Vec2::ZERO, 0.0_f32, 0.25 * size);
    let place = |meld: &String| {
        let rows = (width(ui, meld, bold(size)) / (room - 1.6 * size)).ceil().max(1.0) as usize;
        let lines = Vec::from_iter(
            meld.as_bytes()
                .chunks(meld.len().div_ceil(rows).max(1))
                .map(|line| String::from_utf8_lossy(line).into_owned()),
        );
        let extent = pill_size(ui, &lines, size);
        if next.x > 0.0 && next.x + extent.x > room {
            next = vec2(0.0, lowest + gap);
        }
        let rect = Rect::from_min_size(next.to_pos2(), extent);
        (next.x, lowest) = (rect.right() + gap, lowest.max(rect.bottom()));
        Pill { lines, rect }
    };
    melds.iter().map(place).collect()
}

fn paint(ui: &Ui, rect: Rect, lines: &[String], size: f32, figure: Figure) {
    let radius = 0.2 * size;
    ui.painter().rect_filled(rect, radius, theme::colour_of(figure));
    let face = rect.with_max_y(rect.bottom() - 0.17 * size);
    ui.painter().rect_filled(face, radius, CARD);
    ui.painter().text(face.center(), Align2::CENTER_CENTER, lines.join("\n"), bold(size), INK);
}

/// One meld, from the left of `rect`.
pub fn single(ui: &Ui, rect: Rect, numbers: &str, figure: Figure) {
    let lines = [numbers.to_owned()];
    let size = if pill_size(ui, &lines, 36.0).x < rect.width() { 36.0 } else { BIG_SCREEN_LEAST };
    paint(ui, Align2::LEFT_CENTER.align_size_within_rect(pill_size(ui, &lines, size), rect), &lines, size, figure);
}

/// At the bottom of `rect`, as large as they fit, each over the colour of whoever laid it.
pub fn draw(ui: &Ui, cx: &Cx, mut rect: Rect, table: &Table) {
    let (numbers, cast) =
        (Vec::from_iter(table.melds.iter().map(|meld| meld.lay.laid().to_string())), cx.settings.cast.table(table));
    let height = |pills: &[Pill]| pills.iter().map(|pill| pill.rect.bottom()).fold(0.0, f32::max);
    let mut layouts = [36.0, 30.0, 26.0, 22.0, BIG_SCREEN_LEAST]
        .into_iter()
        .map(|size| (size, flow(ui, &numbers, rect.width(), size)));
    let fitting = layouts.find(|(size, pills)| height(pills) + 30.0 <= rect.height() || *size == BIG_SCREEN_LEAST);
    let Some((size, pills)) = fitting.filter(|(_, pills)| !pills.is_empty()) else { return };
    let corner = rect.left_bottom() - vec2(0.0, height(&pills));
    rect = Rect::from_min_size(corner - vec2(0.0, 30.0), vec2(rect.width(), 26.0));
    caption(ui, cx, rect, &tr!(cx.lang, "hall-on-the-table"), Align2::LEFT_CENTER);
    for (pill, meld) in pills.iter().zip(&table.melds) {
        paint(ui, pill.rect.translate(corner.to_vec2()), &pill.lines, size, cast[meld.seat.0]);
    }
}

/// The stock with its count, and the top discard if it is known.
pub fn piles(ui: &Ui, cx: &Cx, mut rect: Rect, table: &Table) {
    let mut stock = rect.cut_left(0.44 * rect.width());
    caption(ui, cx, stock.cut_top(28.0), &tr!(cx.lang, "stock"), Align2::LEFT_TOP);
    cards::paint_back(ui.painter(), stock.cut_left(stock.height() / TALL));
    stock.cut_left(GAP);
    write(ui, stock, &table.stock.to_string(), bold(50.0), cx.palette().text, Align2::LEFT_CENTER);
    if let Some(card) = table.top_discard {
        caption(ui, cx, rect.cut_top(28.0), &tr!(cx.lang, "discards"), Align2::LEFT_TOP);
        let face = rect.cut_left(rect.height() / TALL);
        ui.painter().rect_filled(face, 0.13 * face.width(), CARD);
        ui.painter().text(face.center(), Align2::CENTER_CENTER, card.digit(), bold(50.0), INK);
    }
}
