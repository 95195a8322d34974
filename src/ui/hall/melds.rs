//! Every meld at once, as the big screen cannot scroll.

use crate::rummy::Card;
use crate::rummy::game::LayRecord;
use crate::ui::theme::{CARD, HALL_LEAST, INK, bold};
use egui::{Align2, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};

/// Just wide enough for a ten.
pub const LEAST_CARD: f32 = 26.0;
const LARGEST_CARD: f32 = 44.0;
const TALL: f32 = 1.2;

pub struct Melds<'a> {
    melds: &'a [LayRecord],
    card: f32,
    /// One for each card.
    corners: Vec<Vec2>,
}

impl<'a> Melds<'a> {
    /// The largest cards that fit. Melds are broken across rows only if nothing else helps.
    pub fn fit(melds: &'a [LayRecord], room: Vec2) -> Self {
        let cards = (LEAST_CARD as u32..=LARGEST_CARD as u32).rev().step_by(3);
        let mut whole = cards.map(|card| Self::flow(melds, room.x, card as f32, true));
        whole.find(|layout| layout.height() <= room.y).unwrap_or_else(|| Self::flow(melds, room.x, LEAST_CARD, false))
    }

    fn flow(melds: &'a [LayRecord], width: f32, card: f32, keep_whole: bool) -> Self {
        let (step, mut next, mut corners) = (vec2(card + 1.0, TALL * card + 5.0), Vec2::ZERO, Vec::new());
        for meld in melds {
            for place in 0..meld.lay.cards.len() {
                let needed = if keep_whole && place == 0 { meld.lay.cards.len() as f32 * step.x } else { card };
                if next.x > 0.0 && next.x + needed > width {
                    next = vec2(0.0, next.y + step.y);
                }
                corners.push(next);
                next.x += step.x;
            }
            next.x += 0.5 * card;
        }
        Self { melds, card, corners }
    }

    pub fn height(&self) -> f32 {
        self.corners.last().map_or(0.0, |last| last.y + TALL * self.card)
    }

    pub fn paint(&self, painter: &Painter, rect: Rect) {
        for (&card, &corner) in self.melds.iter().flat_map(|meld| meld.lay.cards.iter()).zip(&self.corners) {
            small_card(painter, rect.min + corner, self.card, card);
        }
    }
}

pub fn small_card(painter: &Painter, corner: egui::Pos2, width: f32, card: Card) {
    let rect = Rect::from_min_size(corner, vec2(1.0, TALL) * width);
    painter.rect(rect, 0.12 * width, CARD, Stroke::new(1.0, INK.gamma_multiply(0.45)), StrokeKind::Inside);
    let size = (width * if card == Card::TEN { 0.7 } else { 0.95 }).round().max(HALL_LEAST);
    painter.text(rect.center(), Align2::CENTER_CENTER, card.face(), bold(size), INK);
}
