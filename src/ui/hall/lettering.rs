//! Text and numbers as large as there is room for, and never too small for the hall.

use crate::rummy::Card;
use crate::siteswap::Sequence;
use crate::ui::Cx;
use crate::ui::cards::{self, Grid};
use crate::ui::theme::{ACCENT, CARD, HALL_LEAST, HALL_NUMBERS, INK, bold};
use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Rect, Stroke, StrokeKind, Ui, vec2};

/// A line's height over its type size.
const LINE: f32 = 1.21;

/// Wraps, then shrinks, and only then ends in "…". Returns the room that was taken.
pub fn write(ui: &Ui, rect: Rect, text: &str, font: FontId, colour: Color32, align: Align2) -> Rect {
    let lay_out = |size: f32| {
        let mut job = LayoutJob::simple(text.to_owned(), FontId { size, ..font.clone() }, colour, rect.width());
        (job.halign, job.wrap.max_rows) = (align.x(), ((rect.height() / (size * LINE)) as usize).max(1));
        ui.painter().layout_job(job)
    };
    let largest = font.size.min((rect.height() / LINE).floor());
    let sizes = std::iter::successors(Some(largest), |size| Some((size * 0.9).round()));
    let whole = sizes.take_while(|&size| size > HALL_LEAST).map(lay_out).find(|galley| !galley.elided);
    let galley = whole.unwrap_or_else(|| lay_out(HALL_LEAST));
    let taken = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(taken.min - galley.rect.min.to_vec2(), galley, colour);
    taken
}

/// How a row of numbers is drawn as the cards that were laid.
#[derive(Clone, Copy)]
pub struct Turning<'a> {
    pub cards: &'a [Card],
    /// Since the first card began to turn over.
    pub seconds: f32,
}

impl Turning<'_> {
    /// From −1, face down, to 1.
    fn face(self, place: usize) -> f32 {
        const WAIT: f32 = 0.3;
        const TURN: f32 = 0.35;
        let start = WAIT + place as f32 * (1.0 / self.cards.len() as f32).min(0.15);
        -(((self.seconds - start) / TURN).clamp(0.0, 1.0) * std::f32::consts::PI).cos()
    }
}

/// A pattern's numbers, with the one on beat `lit` marked.
pub fn numbers(ui: &Ui, cx: &Cx, rect: Rect, sequence: &Sequence, lit: Option<usize>, turning: Option<Turning>) {
    let (pieces, palette, painter) = (sequence.pieces(), cx.palette(), ui.painter());
    let letters = pieces.iter().map(|(_, text)| text.chars().count()).max().unwrap_or(1);
    let tile = vec2(0.2 + 0.57 * letters as f32, 1.06);
    let grid = Grid::largest(pieces.len(), rect.size(), HALL_NUMBERS, |size| (tile + vec2(0.045, 0.05)) * size);
    let size = grid.width.max(HALL_LEAST);
    for (place, (beat, text)) in pieces.iter().enumerate() {
        let whole = Rect::from_min_size(grid.cell(rect.min, place).min, tile * grid.width);
        let face = turning.map_or(1.0, |turning| turning.face(place));
        let shown = Rect::from_center_size(whole.center(), whole.size() * vec2(face.abs(), 1.0));
        let (fill, colour) = match turning {
            _ if face < 0.0 => {
                cards::paint_back(painter, shown);
                continue;
            }
            _ if lit == Some(*beat) => (ACCENT, INK),
            Some(_) => (CARD, INK),
            None => (palette.raised, palette.text),
        };
        let edge = if turning.is_some() { Stroke::new(1.0, INK.gamma_multiply(0.45)) } else { Stroke::NONE };
        painter.rect(shown, 0.1 * size, fill, edge, StrokeKind::Inside);
        if face < 0.8 {
            continue;
        }
        painter.text(whole.center(), Align2::CENTER_CENTER, text, bold(size), colour);
        // An ace and a ten show what they count, and their face in the corner.
        let card = turning.and_then(|turning| turning.cards.get(place)).filter(|card| card.face() != text);
        if let Some(card) = card.filter(|_| size >= HALL_NUMBERS) {
            painter.text(whole.min + vec2(4.0, -1.0), Align2::LEFT_TOP, card.face(), bold(HALL_LEAST), colour);
        }
    }
}
