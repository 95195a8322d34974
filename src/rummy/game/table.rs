//! The public part of a game.

use super::{Draft, Guessing, HouseRules, LayRecord, Match, Player, PlayerId, PlayerKind, Setup};
use crate::rummy::Card;
use crate::siteswap::Numbers;
use serde::{Deserialize, Serialize};

/// A place at the table, counted from 0. It stays when its player leaves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub usize);

#[derive(Clone, Debug, PartialEq)]
pub struct Seated {
    pub player: Player,
    pub cards: usize,
    pub present: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    /// The player whose turn it is lays, extends, does a trick or passes.
    Choosing,
    Performing(Guessing),
    Trick(super::Naming),
    /// Real cards are about to be turned over. `typed` is what the player entered beforehand.
    Showing {
        recogniser: Option<Seat>,
        /// The recogniser's typed guess named the lay that was typed beforehand. The cards may yet differ from it.
        by_typed_guess: bool,
        typed: Option<Draft>,
        /// Every typed guess, in order. All are judged against the cards that are shown.
        guesses: Vec<(Seat, Numbers)>,
    },
    Swapping {
        seat: Seat,
        has_taken: bool,
        after_extension: bool,
    },
    TrickSwap,
    DrawOffered,
    Over {
        winners: Vec<Seat>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub real_cards: bool,
    pub rules: HouseRules,
    pub seats: Vec<Seated>,
    pub turn: Seat,
    /// How many turns have begun.
    pub turns: usize,
    pub phase: Phase,
    pub stock: usize,
    pub discards: usize,
    pub top_discard: Option<Card>,
    /// Each meld as it was last laid.
    pub melds: Vec<LayRecord>,
    /// Every lay that has stayed on the table.
    pub played: Vec<LayRecord>,
    pub series: Option<Match>,
}

impl Table {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            real_cards: setup.deck.is_none(),
            rules: setup.rules,
            seats: setup
                .players
                .iter()
                .map(|player| Seated { player: player.clone(), cards: 0, present: true })
                .collect(),
            turn: setup.starter,
            turns: 1,
            phase: Phase::Choosing,
            stock: 0,
            discards: 0,
            top_discard: None,
            melds: Vec::new(),
            played: Vec::new(),
            series: setup.series.clone(),
        }
    }

    pub fn present(&self) -> impl Iterator<Item = Seat> + Clone + '_ {
        (0..self.seats.len()).filter(|&seat| self.seats[seat].present).map(Seat)
    }

    pub fn humans(&self) -> impl Iterator<Item = Seat> + Clone + '_ {
        self.present().filter(|&seat| self.player(seat).is_human())
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.seats[seat.0].player
    }

    /// The latest seat that this person has had, whether or not they are still in it.
    pub fn seat_of(&self, id: &PlayerId) -> Option<Seat> {
        let seats = (0..self.seats.len()).map(Seat).filter(|&seat| self.player(seat).identity() == *id);
        seats.max_by_key(|seat| self.seats[seat.0].present)
    }

    pub fn has_name(&self, name: &str) -> bool {
        self.seats.iter().any(|seated| seated.player.name == name)
    }

    pub fn cards_of(&self, seat: Seat) -> usize {
        self.seats[seat.0].cards
    }

    pub fn winners(&self) -> Option<&[Seat]> {
        if let Phase::Over { winners } = &self.phase { Some(winners) } else { None }
    }

    /// The seat whose turn it is, or after the game a winner's.
    pub fn is_lit(&self, seat: Seat) -> bool {
        self.winners().map_or(seat == self.turn, |winners| winners.contains(&seat))
    }

    /// Who must act now.
    pub fn actor(&self) -> Seat {
        if let Phase::Swapping { seat, .. } = self.phase { seat } else { self.turn }
    }

    pub fn guessing(&self) -> Option<&Guessing> {
        if let Phase::Performing(guessing) = &self.phase { Some(guessing) } else { None }
    }

    /// Two tables with the same moment wait for the same thing from the same player.
    pub fn moment(&self) -> (usize, Seat, std::mem::Discriminant<Phase>, bool) {
        let has_taken = matches!(self.phase, Phase::Swapping { has_taken: true, .. });
        (self.turns, self.actor(), std::mem::discriminant(&self.phase), has_taken)
    }

    pub fn figure_performs(&self) -> bool {
        matches!(self.phase, Phase::Performing { .. }) && self.player(self.turn).kind != PlayerKind::Human
    }

    /// R18, apart from the hand's size.
    pub fn is_free_to_draw(&self, seat: Seat) -> bool {
        match self.phase {
            Phase::Performing { .. } | Phase::Showing { .. } => seat != self.turn,
            Phase::Swapping { seat: swapper, has_taken: true, .. } => seat != swapper,
            Phase::Over { .. } => false,
            _ => true,
        }
    }

    pub fn may_draw_one(&self, seat: Seat) -> bool {
        self.cards_of(seat) < 3 && self.stock > 0 && self.is_free_to_draw(seat)
    }
}
