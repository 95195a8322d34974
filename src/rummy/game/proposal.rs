//! A lay as a player proposes it, and as the table records it.

use super::Seat;
use crate::rummy::{Cards, Lay, Move};
use crate::siteswap::{Numbers, Variation};
use serde::{Deserialize, Serialize};

/// What makes a repeated pattern different (R10).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Modification {
    /// The part of the modification that the figure can show.
    pub shown: Variation,
    /// Anything that the figure cannot do, in the player's words.
    pub other: String,
}

impl Modification {
    pub const LONGEST_TEXT: usize = 40;

    /// Normalise the modification so that it can be compared with others of this pattern. Throwing
    /// the 2s changes nothing in a pattern that has none.
    pub fn for_pattern(&self, thrown: &Numbers) -> Self {
        let shown = Variation {
            thrown_twos: self.shown.thrown_twos && thrown.contains(&2),
            ..self.shown
        };
        let words = self
            .other
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .to_lowercase();
        Self {
            shown,
            other: words.chars().take(Self::LONGEST_TEXT).collect(),
        }
    }

    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }
}

/// A lay or an extension, as a player puts it forward.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Proposal {
    /// The cards in their order. For an extension, they are the whole new meld.
    pub cards: Cards,
    /// The index of the meld that is extended, or None for a new lay.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meld: Option<usize>,
    /// The thrown numbers. If they are not given, the usual handicap is taken.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thrown: Option<Numbers>,
    #[serde(default, skip_serializing_if = "Modification::is_none")]
    pub modification: Modification,
    /// Who named the pattern first, if one player called it out and another had typed it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first: Option<Seat>,
    /// This is true for a step that was saved before version 4. A guess that was judged against a
    /// lay typed beforehand then keeps its verdict at the reveal, because the saved steps that
    /// follow depend on it.
    #[serde(skip)]
    pub keeps_earlier_verdicts: bool,
}

impl From<Move> for Proposal {
    fn from(found: Move) -> Self {
        Self {
            cards: found.cards,
            meld: found.meld,
            thrown: Some(found.thrown),
            ..Self::default()
        }
    }
}

/// A lay with all that is needed to show it and to judge it again.
#[derive(Clone, Debug, PartialEq)]
pub struct LayRecord {
    pub seat: Seat,
    pub turn: usize,
    pub lay: Lay,
    pub meld: Option<usize>,
    /// The thrown numbers, one for each card and in the cards' order.
    pub thrown: Numbers,
    pub modification: Modification,
    /// Whether the table overruled the referee to let the lay stand.
    pub overruled: bool,
    pub recogniser: Option<Seat>,
}

impl LayRecord {
    /// The cards that come from the hand.
    pub fn added(&self) -> Cards {
        self.lay
            .cards
            .without(self.lay.extends.as_deref().unwrap_or_default())
            .unwrap_or_default()
    }

    pub fn proposal(&self) -> Proposal {
        Proposal {
            cards: self.lay.cards.clone(),
            meld: self.meld,
            thrown: Some(self.thrown.clone()),
            modification: self.modification.clone(),
            ..Proposal::default()
        }
    }
}
