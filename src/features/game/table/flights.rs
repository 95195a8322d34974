//! Cards on their way from one place to another.

use super::board::Board;
use crate::rummy::Card;
use crate::rummy::game::{Event, Pile, Seat, Table};
use crate::widgets::cards;
use crate::widgets::cards::{Mark, TALL};
use egui::{Rect, Ui, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TablePlace {
    Stock,
    Discards,
    Hand(Seat),
    Meld(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlyingCard {
    pub from: TablePlace,
    pub to: TablePlace,
    /// None if it flies face down.
    pub card: Option<Card>,
    /// From 0 to 1; below 0 it is still waiting.
    pub progress: f32,
}

impl FlyingCard {
    /// The cards that an event moves. `table` is as it is afterwards.
    pub fn of(event: &Event, table: &Table) -> Vec<FlyingCard> {
        let (from, to, cards) = match *event {
            Event::Drew(seat, count) => (TablePlace::Stock, TablePlace::Hand(seat), vec![None; count]),
            Event::Joined(seat, _) => (TablePlace::Stock, TablePlace::Hand(seat), vec![None; 6]),
            Event::Took { seat, from, card } => (
                if from == Pile::Stock { TablePlace::Stock } else { TablePlace::Discards },
                TablePlace::Hand(seat),
                vec![card],
            ),
            Event::Discarded(seat, ref cards) => (TablePlace::Hand(seat), TablePlace::Discards, cards.clone()),
            Event::TurnedOver => (TablePlace::Discards, TablePlace::Stock, vec![None; 3]),
            Event::Laid(ref record) => {
                let meld = TablePlace::Meld(record.meld.unwrap_or(table.melds.len().saturating_sub(1)));
                (TablePlace::Hand(record.seat), meld, record.added().iter().copied().map(Some).collect())
            }
            _ => return Vec::new(),
        };
        cards.into_iter().map(|card| FlyingCard { from, to, card, progress: 0.0 }).collect()
    }
}

pub fn paint(ui: &Ui, board: &Board, flights: &[FlyingCard]) {
    for flight in flights.iter().filter(|flight| flight.progress > 0.0) {
        let Some((from, to)) = board.centre(flight.from).zip(board.centre(flight.to)) else { continue };
        let done = egui::emath::easing::cubic_in_out(flight.progress);
        let rect =
            Rect::from_center_size(from.lerp(to, done), vec2(1.0, TALL) * (36.0 + 64.0 * done * (1.0 - done)).round());
        match flight.card {
            Some(card) => cards::paint_card(ui.painter(), rect, card, Mark::Plain, None),
            None => cards::paint_back(ui.painter(), rect),
        }
    }
}
