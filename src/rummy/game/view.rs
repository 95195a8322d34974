//! What may be known of a game. Screens and computer players get these, never the game itself.

use super::{Event, Game, LayRecord, Seat, Table};
use crate::rummy::Cards;
use crate::siteswap::{Numbers, Variation};

#[derive(Clone, Debug, PartialEq)]
pub struct PublicView {
    pub table: Table,
    /// Everything that has happened, undone steps included.
    pub log: Vec<Event>,
    /// Each lay that was shown and not undone.
    pub shown: Vec<Event>,
    /// For each of those, who recognised it.
    pub recognisers: Vec<Option<Seat>>,
    /// Counts the entries, so that an action made on an older view can be refused.
    pub version: usize,
    /// The events that an undo would take back.
    pub last_step: Vec<Event>,
    pub can_redo: bool,
}

impl PublicView {
    /// Each lay that stayed on the table, with the event that showed it.
    pub fn laid(&self) -> impl Iterator<Item = (&Event, &LayRecord)> {
        self.shown
            .iter()
            .filter(|event| matches!(event, Event::Laid(_)))
            .filter_map(|event| Some((event, event.lay()?)))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeatView {
    pub seat: Seat,
    /// None with real cards.
    pub hand: Option<Cards>,
    /// The player's own lay, while it is face down.
    pub face_down: Option<LayRecord>,
}

/// All that a screen is given.
#[derive(Clone, Debug, PartialEq)]
pub struct Views {
    pub public: PublicView,
    /// Each is for behind its own curtain.
    pub seats: Vec<SeatView>,
    /// What the figure is performing for a player.
    pub on_stage: Option<(Numbers, Variation)>,
}

impl super::Session {
    pub fn views(&self) -> Views {
        let game = self.game();
        Views {
            public: self.public_view(),
            seats: (0..game.hands.len()).map(|seat| game.seat_view(Seat(seat))).collect(),
            on_stage: game.performance().filter(|_| game.table.figure_performs()),
        }
    }
}

impl Game {
    pub(super) fn known_hand(&self, seat: Seat) -> Option<Cards> {
        let hand = self.hands.get(seat.0).filter(|_| !self.table.real_cards)?;
        Some(hand.iter().flatten().copied().collect::<Cards>().sorted())
    }

    pub fn seat_view(&self, seat: Seat) -> SeatView {
        SeatView { seat, hand: self.known_hand(seat), face_down: self.face_down.clone().filter(|lay| lay.seat == seat) }
    }

    /// What is in the air: for the figure to juggle, and for computer players to look at. It must
    /// never be shown as numbers.
    pub fn performance(&self) -> Option<(Numbers, Variation)> {
        self.face_down.as_ref().map(|record| (record.thrown.clone(), record.modification.shown))
    }
}
