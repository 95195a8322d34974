//! The phases of a turn, and what everyone knows during each.

use super::{Draft, Seat};
use crate::siteswap::{Numbers, Trick};

/// What the game is waiting for.
#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    /// The player whose turn it is lays, extends, does a trick or passes.
    Choosing,
    Performing(Guessing),
    Trick(Naming),
    /// Real cards are about to be turned over. `typed` is what the player entered beforehand.
    Showing {
        recogniser: Option<Seat>,
        /// The recogniser's typed guess named the lay that was typed beforehand. The cards may yet
        /// differ from it.
        by_typed_guess: bool,
        typed: Option<Draft>,
        /// Every typed guess, in order. All are judged against the cards that are shown.
        guesses: Vec<(Seat, Numbers)>,
    },
    /// The recogniser may take a card, and must then discard one (R13).
    Swapping {
        seat: Seat,
        has_taken: bool,
        after_extension: bool,
    },
    /// The player whose trick was named may swap cards (R7).
    TrickSwap,
    /// The player has extended a meld, and may draw but need not (R17).
    DrawOffered,
    Over {
        winners: Vec<Seat>,
    },
}

/// What everyone knows of a performance.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guessing {
    /// Whether the program has been told the lay, and so can judge a guess.
    pub lay_known: bool,
    /// The typed guesses. If the lay is known, they were wrong. Otherwise they wait to be judged.
    pub guesses: Vec<(Seat, Numbers)>,
    pub clues: Vec<Clue>,
    pub given_up: Vec<Seat>,
}

/// A hint that a computer player gives about its pattern (R12).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clue {
    Balls(usize),
    Period(usize),
    Highest(u16),
    /// The throw that follows the highest one.
    AfterHighest(u16),
}

impl Clue {
    pub const COUNT: usize = 4;

    /// The clues about a pattern, in the order in which they are given.
    pub(super) fn all(thrown: &Numbers) -> [Self; Self::COUNT] {
        let pattern = thrown.canonical();
        let second = pattern.get(1).copied().unwrap_or_default();
        [
            Self::Balls(pattern.balls()),
            Self::Period(pattern.len()),
            Self::Highest(pattern.highest()),
            Self::AfterHighest(second),
        ]
    }
}

/// What everyone knows of a trick that is being shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Naming {
    /// Whether the program has been told which trick it is, and so can judge a name.
    pub is_declared: bool,
    pub wrong: Vec<(Seat, Trick)>,
    pub given_up: Vec<Seat>,
}

impl Naming {
    /// Each player may give this many names. With no limit, anyone could go down the list of
    /// tricks.
    pub const TRIES: usize = 2;

    pub fn tries_left(&self, seat: Seat) -> usize {
        let used = self
            .wrong
            .iter()
            .filter(|(guesser, _)| *guesser == seat)
            .count();
        if self.is_declared && !self.given_up.contains(&seat) {
            Self::TRIES.saturating_sub(used)
        } else {
            0
        }
    }
}
