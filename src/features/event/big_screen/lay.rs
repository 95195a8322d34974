//! A lay as large cards that turn over, with what is taken off them and what is thrown.

use super::lettering::arrival;
use super::lettering::{size_within, write};
use crate::features::game::reveal::Reveal;
use crate::rummy::Card;
use crate::rummy::game::LayRecord;
use crate::siteswap::{Numbers, Throw};
use crate::widgets::Cut;
use crate::widgets::cards::{Grid, TALL};
use crate::widgets::context::Cx;
use crate::widgets::theme::{ACCENT, BIG_SCREEN_LEAST, CARD, GAP, INK, bold};
use crate::widgets::{cards, theme};
use egui::{Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

const WIDEST: f32 = 124.0;
/// From one card to the next, in their widths.
const STEP: f32 = 1.07;

pub struct ShownLay<'a> {
    pub cards: &'a [Card],
    pub laid: Numbers,
    pub thrown: &'a Numbers,
    /// The places of the cards that are.
    pub at_fault: Vec<usize>,
}

/// Up to eight cards carry digits that are 120 pixels high at 1080p.
fn type_size(width: f32) -> f32 {
    size_within(if width >= 82.0 { 112.0_f32.max(1.1 * width) } else { 1.15 * width })
}

fn card(ui: &Ui, rect: Rect, fill: Color32) {
    ui.painter().rect_filled(
        rect.translate(vec2(0.0, 0.04 * rect.height())),
        0.09 * rect.height(),
        Color32::from_black_alpha(70),
    );
    ui.painter().rect(rect, 0.09 * rect.height(), fill, Stroke::new(1.0, INK.gamma_multiply(0.45)), StrokeKind::Inside);
}

impl<'a> ShownLay<'a> {
    pub fn of(record: &'a LayRecord) -> Self {
        Self { cards: &record.lay.cards, laid: record.lay.laid(), thrown: &record.thrown, at_fault: Vec::new() }
    }

    /// `lit` is the card that is being thrown.
    pub fn paint(&self, ui: &Ui, cx: &Cx, rect: Rect, reveal: Reveal, seconds: f32, lit: Option<usize>) {
        let subtracts = self.laid != *self.thrown;
        let below = |width: f32| {
            if subtracts { size_within(0.3 * width) + 10.0 + 0.92 * type_size(width).min(112.0) } else { 0.0 }
        };
        let grid = Grid::largest(self.laid.len(), rect.size(), WIDEST, |width| {
            vec2(STEP * width, (TALL + 0.07) * width + below(width))
        });
        let (width, size, palette) = (grid.width, type_size(grid.width), cx.palette());
        let corner = rect.min + vec2(0.0, 0.4 * (rect.height() - grid.size(self.laid.len()).y).max(0.0));
        for (place, (&laid, &own)) in self.laid.iter().zip(self.cards).enumerate() {
            let (whole, face) = (
                Rect::from_min_size(grid.cell(corner, place).min, vec2(1.0, TALL) * width),
                reveal.face(place, seconds),
            );
            // It comes a little nearer while it turns.
            let turning =
                Rect::from_center_size(whole.center(), whole.size() * vec2(face.abs(), 1.12 - 0.12 * face.abs()));
            if face < 0.0 {
                cards::paint_back(ui.painter(), turning);
                continue;
            }
            let is_lit = lit == Some(place);
            card(
                ui,
                turning,
                if self.at_fault.contains(&place) {
                    theme::CARD_AT_FAULT
                } else if is_lit && !subtracts {
                    ACCENT
                } else {
                    CARD
                },
            );
            if face < 0.75 {
                continue;
            }
            // An ace and a ten show what they count, and their face in the corner.
            let number = Throw::plain(laid).to_string();
            let ink = if self.at_fault.contains(&place) { theme::CARD_RED } else { INK };
            ui.painter().text(whole.center(), Align2::CENTER_CENTER, &number, bold(size), ink);
            if own.face() != number && width > 100.0 {
                ui.painter().text(
                    whole.min + vec2(8.0, 4.0),
                    Align2::LEFT_TOP,
                    own.face(),
                    bold(BIG_SCREEN_LEAST),
                    theme::CARD_RED,
                );
            }
            let Some(&thrown) = self.thrown.get(place).filter(|_| subtracts) else { continue };
            let (small, taking, throwing) = (
                size_within(0.3 * width),
                arrival(seconds, reveal.verdict(), 0.3),
                arrival(seconds, reveal.thrown() - 0.3, 0.3),
            );
            let under = whole.center_bottom() + vec2(0.0, 0.05 * width);
            if thrown < laid && taking > 0.0 {
                let at = under + vec2(0.0, 20.0 * (taking - 1.0));
                ui.painter().text(
                    at,
                    Align2::CENTER_TOP,
                    format!("−{}", laid - thrown),
                    bold(small),
                    palette.muted.gamma_multiply(taking),
                );
            }
            if throwing > 0.0 {
                let (size, colour) = (size.min(112.0), if is_lit { palette.text } else { palette.highlight });
                let at = under + vec2(0.0, small + 10.0 + size * (0.46 + 0.3 * (throwing - 1.0)));
                ui.painter().text(
                    at,
                    Align2::CENTER_CENTER,
                    Throw::plain(thrown),
                    bold(size),
                    colour.gamma_multiply(throwing),
                );
            }
        }
    }
}

/// While real cards are typed: one back for each, under `text`.
pub fn face_down(ui: &Ui, cx: &Cx, mut rect: Rect, count: usize, text: &str) {
    write(ui, rect.cut_bottom(66.0), text, bold(30.0), cx.palette().muted, Align2::LEFT_BOTTOM);
    let grid = Grid::largest(count.max(1), rect.size(), WIDEST, |width| vec2(STEP, TALL + 0.07) * width);
    let corner = rect.min + vec2(0.0, 0.4 * (rect.height() - grid.size(count.max(1)).y).max(0.0));
    for place in 0..count.max(1) {
        let whole = Rect::from_min_size(grid.cell(corner, place).min, vec2(1.0, TALL) * grid.width);
        if count > 0 {
            cards::paint_back(ui.painter(), whole);
        } else {
            ui.painter().rect_stroke(whole, 14.0, (4.0, cx.palette().muted), StrokeKind::Inside);
            ui.painter().text(whole.center(), Align2::CENTER_CENTER, "?", bold(112.0), cx.palette().muted);
        }
    }
}

/// Why typed cards cannot be laid yet, and below it the ways on.
pub fn hitch(ui: &Ui, cx: &Cx, mut rect: Rect, reason: &str, ways: &[String]) {
    let label = ui.interact(rect, ui.id().with("hitch"), Sense::hover());
    label.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, reason));
    /// More ways than this stand in two columns.
    const MOST_IN_ONE_COLUMN: usize = 5;
    let columns = if ways.len() > MOST_IN_ONE_COLUMN { 2 } else { 1 };
    let rows = ways.len().div_ceil(columns).max(1);
    let line = (0.6 * rect.height() / rows as f32).min(52.0);
    let room = rect.with_max_y(rect.bottom() - line * rows as f32 - GAP);
    rect.min.y = write(ui, room, reason, bold(42.0), cx.palette().highlight, Align2::LEFT_TOP).bottom() + GAP;
    for (ways, mut column) in ways.chunks(rows).zip(crate::stage::columns(rect, columns)) {
        for way in ways {
            write(
                ui,
                column.cut_top(line),
                way,
                bold(if columns > 1 { 30.0 } else { 36.0 }),
                cx.palette().text,
                Align2::LEFT_CENTER,
            );
        }
    }
}

/// A pattern that is nobody's cards, with the number on beat `lit` marked. Returns the room that was taken.
pub fn numbers(ui: &Ui, rect: Rect, pieces: &[(usize, String)], lit: Option<usize>) -> Rect {
    if pieces.is_empty() {
        return rect.with_max_y(rect.top());
    }
    let letters = pieces.iter().map(|(_, text)| text.chars().count()).max().unwrap_or(1);
    let tile = vec2(0.3 + 0.7 * letters as f32, TALL);
    let grid = Grid::largest(pieces.len(), rect.size(), 100.0, |width| (tile + vec2(STEP - 1.0, 0.07)) * width);
    for (place, (beat, text)) in pieces.iter().enumerate() {
        let whole = Rect::from_min_size(grid.cell(rect.min, place).min, tile * grid.width);
        card(ui, whole, if lit == Some(*beat) { ACCENT } else { CARD });
        ui.painter().text(whole.center(), Align2::CENTER_CENTER, text, bold(type_size(grid.width)), INK);
    }
    Rect::from_min_size(rect.min, grid.size(pieces.len()))
}
