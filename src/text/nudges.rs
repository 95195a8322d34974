//! The nudges that a beginner gets before a hint tells a move.

use super::{Lang, tr};
use crate::rummy::{Move, Position, Skill};

impl Lang {
    /// The nudges towards the first of the `suggested` moves, the gentlest first. There are none
    /// for a player who is no beginner.
    pub fn nudges(self, suggested: &[Move], position: &Position) -> Vec<String> {
        let Some(best) = suggested
            .first()
            .filter(|_| Skill::of(position.level) == Skill::Beginner)
        else {
            return Vec::new();
        };
        let meld = best.meld.map(|meld| &position.melds[meld]);
        let added = best
            .cards
            .without(meld.map_or(&[], |meld| meld))
            .unwrap_or_default()
            .sorted();
        let cards = self.list(added.iter().map(|card| card.digit().to_string()));
        match meld {
            None => vec![
                tr!(self, "nudge-lay", count = best.shed),
                tr!(self, "nudge-order", cards = cards),
            ],
            Some(meld) => vec![
                tr!(
                    self,
                    "nudge-extend",
                    meld = meld.to_string(),
                    added = self.cards(best.shed),
                    count = best.cards.len()
                ),
                tr!(self, "nudge-place", cards = cards, meld = meld.to_string()),
            ],
        }
    }
}
