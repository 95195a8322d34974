//! What may be known of a game. Screens and computer players get these, never the game itself.

use super::{Event, Game, LayRecord, Match, Refusal, Seat, Table, Turn};
use crate::rummy::Cards;
use crate::siteswap::{Numbers, Trick, Variation};

/// What everyone may know of a game and its history.
#[derive(Clone, Debug, PartialEq)]
pub struct PublicView {
    pub table: Table,
    /// Everything that has happened, undone steps included, each with its turn.
    pub log: Vec<(usize, Event)>,
    /// The game as it stands, with every correction.
    pub turns: Vec<Turn>,
    /// The performance that is under way. It keeps its number through undo, redo and a restart.
    pub performance: Option<usize>,
    /// Whether the cards of that performance have been seen, in a step that was undone.
    pub was_revealed: bool,
    /// The number of entries so far. With it, an action made on an older view can be refused.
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
    pub fn set_match(&mut self, series: &Option<Match>) {
        self.table.series.clone_from(series);
        for turn in &mut self.turns {
            turn.table.series.clone_from(series);
        }
    }

    /// The event of the lay to display, which is the latest one. A lay that went back is displayed
    /// only until the next play.
    pub fn latest_lay(&self) -> Option<&Event> {
        let plays = self.turns.iter().flat_map(|turn| &turn.events);
        let mut plays = plays
            .filter(|event| event.describes_play() || matches!(event, Event::Performs(_)))
            .rev();
        let last = plays.next()?;
        if last.lay().is_some() {
            Some(last)
        } else {
            plays.find(|event| matches!(event, Event::Laid(_)))
        }
    }

    /// The latest trick and who showed it. It is given from the trick's end until the next play.
    pub fn latest_trick(&self) -> Option<(Seat, Trick)> {
        let events = self.turns.iter().flat_map(|turn| &turn.events).rev();
        let mut since = events.take_while(|event| {
            event.lay().is_none() && !matches!(event, Event::Performs(_) | Event::ShowsTrick(_))
        });
        since.find_map(Event::trick)
    }

    /// How many corrections and undos there have been. The draft of a correction is out of date
    /// when this count changes.
    pub fn changes_to_the_past(&self) -> usize {
        self.log
            .iter()
            .filter(|(_, event)| matches!(event, Event::Corrected { .. } | Event::Undone(_)))
            .count()
    }

    /// How many lays this player has shown. A draft is for the player's next lay, so it is out of
    /// date when this count changes.
    pub fn lays_of(&self, seat: Seat) -> usize {
        self.turns
            .iter()
            .filter_map(Turn::lay)
            .filter(|record| record.seat == seat)
            .count()
    }
}

/// What only the player in one seat may know.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatView {
    pub seat: Seat,
    /// The hand is None with real cards.
    pub hand: Option<Cards>,
    /// The player's own lay, while it is face down.
    pub face_down: Option<LayRecord>,
}

/// All that a screen is given.
#[derive(Clone, Debug, PartialEq)]
pub struct Views {
    pub public: PublicView,
    /// The private view of each seat. It must be shown only to that seat's player.
    pub seats: Vec<SeatView>,
    /// What the figure is performing for a player.
    pub figure_pattern: Option<(Numbers, Variation)>,
    pub figure_trick: Option<Trick>,
    /// Why the laptop's last entry was refused.
    pub refusal: Option<Refusal>,
}

impl Game {
    pub(super) fn known_hand(&self, seat: Seat) -> Option<Cards> {
        if self.table.real_cards {
            return None;
        }
        let hand = self.hands.get(seat.0)?;
        Some(hand.iter().flatten().copied().collect::<Cards>().sorted())
    }

    pub fn seat_view(&self, seat: Seat) -> SeatView {
        SeatView {
            seat,
            hand: self.known_hand(seat),
            face_down: self.face_down.clone().filter(|lay| lay.seat == seat),
        }
    }

    /// The trick that has been declared, for computer players to look at.
    pub fn trick(&self) -> Option<Trick> {
        self.trick
    }

    /// How many throws a round of the hidden lay has.
    pub fn period(&self) -> Option<usize> {
        if let Some(record) = &self.face_down {
            return Some(record.thrown.len());
        }
        let assessed = self.typed.as_ref()?.assess(&self.table, None).ok()?;
        Some(assessed.record.thrown.len())
    }

    /// The pattern that is being performed, for the figure to juggle, and for computer players to
    /// look at. It must never be shown as numbers.
    pub fn performance(&self) -> Option<(Numbers, Variation)> {
        self.face_down
            .as_ref()
            .map(|record| (record.thrown.clone(), record.modification.shown))
    }
}
