//! What may be known of a game. Screens and computer players get these, never the game itself.

use super::{Event, Game, LayRecord, Match, Refusal, Seat, Table, Turn};
use crate::rummy::Cards;
use crate::siteswap::{Numbers, Trick, Variation};

#[derive(Clone, Debug, PartialEq)]
pub struct PublicView {
    pub table: Table,
    /// Everything that has happened, undone steps included, each with its turn.
    pub log: Vec<(usize, Event)>,
    /// The game as it stands, with every correction.
    pub turns: Vec<Turn>,
    /// The one that is under way. It keeps its number through undo, redo and a restart.
    pub performance: Option<usize>,
    /// Its cards have been seen, in a step that was undone.
    pub was_revealed: bool,
    /// Counts the entries, so that an action made on an older view can be refused.
    pub version: usize,
    /// The events that an undo would take back.
    pub last_step: Vec<Event>,
    pub can_redo: bool,
}

impl PublicView {
    pub fn turn(&self, number: usize) -> Option<&Turn> {
        self.turns.iter().find(|turn| turn.number() == number)
    }

    /// Tells the view how the rest of its match stands, which a game does not know by itself.
    pub fn set_series(&mut self, series: &Option<Match>) {
        self.table.series.clone_from(series);
        for turn in &mut self.turns {
            turn.table.series.clone_from(series);
        }
    }

    /// The event of the lay that belongs on the stage: the latest, but one that went back only until the next play.
    pub fn latest_lay(&self) -> Option<&Event> {
        let plays = self.turns.iter().flat_map(|turn| &turn.events);
        let mut plays = plays.filter(|event| event.tells_the_play() || matches!(event, Event::Performs(_))).rev();
        plays
            .clone()
            .next()
            .filter(|last| last.lay().is_some())
            .or_else(|| plays.find(|event| matches!(event, Event::Laid(_))))
    }

    /// With who showed it, from its end until the next play.
    pub fn latest_trick(&self) -> Option<(Seat, Trick)> {
        let events = self.turns.iter().flat_map(|turn| &turn.events).rev();
        let mut since = events
            .take_while(|event| event.lay().is_none() && !matches!(event, Event::Performs(_) | Event::ShowsTrick(_)));
        since.find_map(Event::trick)
    }

    /// The draft of a correction is spent when this count moves.
    pub fn changes_to_the_past(&self) -> usize {
        self.log.iter().filter(|(_, event)| matches!(event, Event::Corrected { .. } | Event::Undone(_))).count()
    }

    /// A draft is for the player's next lay, so this count tells when it is spent.
    pub fn lays_of(&self, seat: Seat) -> usize {
        self.turns.iter().filter_map(Turn::lay).filter(|record| record.seat == seat).count()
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
    pub trick_on_stage: Option<Trick>,
    /// Why the laptop's last entry was refused.
    pub refusal: Option<Refusal>,
}

impl super::Session {
    pub fn views(&self) -> Views {
        let game = self.game();
        Views {
            public: self.public_view(),
            seats: (0..game.hands.len()).map(|seat| game.seat_view(Seat(seat))).collect(),
            on_stage: game.performance().filter(|_| game.table.figure_performs()),
            trick_on_stage: game.trick.filter(|_| game.table.figure_does_a_trick()),
            refusal: None,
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

    /// For computer players to look at.
    pub fn trick(&self) -> Option<Trick> {
        self.trick
    }

    /// How many throws a round of the hidden lay has.
    pub fn period(&self) -> Option<usize> {
        let typed = || Some(self.typed.as_ref()?.assess(&self.table, None).ok()?.record.thrown.len());
        self.face_down.as_ref().map(|record| record.thrown.len()).or_else(typed)
    }

    /// What is in the air: for the figure to juggle, and for computer players to look at. It must
    /// never be shown as numbers.
    pub fn performance(&self) -> Option<(Numbers, Variation)> {
        self.face_down.as_ref().map(|record| (record.thrown.clone(), record.modification.shown))
    }
}
