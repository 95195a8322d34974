//! The public part of a game.

use super::{
    Guessing, HouseRules, LayRecord, Match, Phase, Player, PlayerId, PlayerKind, Seat, Setup,
};
use crate::rummy::Card;

/// A player with fewer cards than this may draw at any time (R18).
const MAY_DRAW_BELOW: usize = 3;

/// The player in a seat, how many cards they hold, and whether they are still at the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Seated {
    pub player: Player,
    pub cards: usize,
    pub present: bool,
}

/// The state of a game as everyone may know it. Hands and piles are only counted.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// Whether the game is played with real cards, rather than with cards that the program deals.
    pub real_cards: bool,
    pub rules: HouseRules,
    pub seats: Vec<Seated>,
    /// Whose turn it is.
    pub turn: Seat,
    /// How many turns have begun.
    pub turns: usize,
    /// Who had the first turn, and so begins each round.
    pub starter: Seat,
    /// Whether time has been called, so that the game ends with this round.
    pub is_last_round: bool,
    pub phase: Phase,
    pub stock: usize,
    pub discards: usize,
    pub top_discard: Option<Card>,
    /// Each meld as it was last laid.
    pub melds: Vec<LayRecord>,
    /// Every lay that has stayed on the table.
    pub played: Vec<LayRecord>,
    /// The match that the game belongs to, if any.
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
                .map(|player| Seated {
                    player: player.clone(),
                    cards: 0,
                    present: true,
                })
                .collect(),
            turn: setup.starter,
            turns: 1,
            starter: setup.starter,
            is_last_round: false,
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
        (0..self.seats.len())
            .filter(|&seat| self.seats[seat].present)
            .map(Seat)
    }

    pub fn humans(&self) -> impl Iterator<Item = Seat> + Clone + '_ {
        self.present().filter(|&seat| self.player(seat).is_human())
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.seats[seat.0].player
    }

    /// Who sits in each seat.
    pub fn identities(&self) -> impl Iterator<Item = PlayerId> {
        self.seats.iter().map(|seated| seated.player.identity())
    }

    /// The latest seat that this person has had, whether or not they are still in it.
    pub fn seat_of(&self, id: &PlayerId) -> Option<Seat> {
        let seats = (0..self.seats.len())
            .map(Seat)
            .filter(|&seat| self.player(seat).identity() == *id);
        seats.max_by_key(|seat| self.seats[seat.0].present)
    }

    pub fn has_name(&self, name: &str) -> bool {
        self.seats.iter().any(|seated| seated.player.name == name)
    }

    pub fn cards_of(&self, seat: Seat) -> usize {
        self.seats[seat.0].cards
    }

    pub fn winners(&self) -> Option<&[Seat]> {
        if let Phase::Over { winners } = &self.phase {
            Some(winners)
        } else {
            None
        }
    }

    /// Whether the seat is highlighted: it is this player's turn, or the game is over and they have
    /// won.
    pub fn is_highlighted(&self, seat: Seat) -> bool {
        self.winners()
            .map_or(seat == self.turn, |winners| winners.contains(&seat))
    }

    pub fn may_call_time(&self) -> bool {
        !self.is_last_round && self.winners().is_none()
    }

    /// Who must act now.
    pub fn actor(&self) -> Seat {
        if let Phase::Swapping { seat, .. } = self.phase {
            seat
        } else {
            self.turn
        }
    }

    pub fn guessing(&self) -> Option<&Guessing> {
        if let Phase::Performing(guessing) = &self.phase {
            Some(guessing)
        } else {
            None
        }
    }

    /// What the table is waiting for: the turn's number, who must act, the kind of phase, and
    /// whether a swap's card has been taken. Two tables with equal values wait for the same thing
    /// from the same player.
    pub fn waiting_for(&self) -> (usize, Seat, std::mem::Discriminant<Phase>, bool) {
        let has_taken = matches!(
            self.phase,
            Phase::Swapping {
                has_taken: true,
                ..
            }
        );
        (
            self.turns,
            self.actor(),
            std::mem::discriminant(&self.phase),
            has_taken,
        )
    }

    pub fn figure_performs(&self) -> bool {
        matches!(self.phase, Phase::Performing { .. })
            && self.player(self.turn).kind != PlayerKind::Human
    }

    /// Whether the phase lets this player draw an extra card (R18), whatever the size of their
    /// hand.
    pub fn is_free_to_draw(&self, seat: Seat) -> bool {
        match self.phase {
            Phase::Performing { .. } | Phase::Showing { .. } => seat != self.turn,
            Phase::Swapping {
                seat: swapper,
                has_taken: true,
                ..
            } => seat != swapper,
            Phase::Over { .. } => false,
            _ => true,
        }
    }

    pub fn may_draw_one(&self, seat: Seat) -> bool {
        self.cards_of(seat) < MAY_DRAW_BELOW && self.stock > 0 && self.is_free_to_draw(seat)
    }
}
