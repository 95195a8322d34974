//! The audience's guesses. They are compared with nothing until the cards lie face up, so they
//! can tell nobody the answer.

use super::{GuestNumber, Guests};
use crate::rummy::game::{Event, Phase, Table};
use crate::siteswap::Numbers;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bets {
    /// Each guest's latest guess at the current performance.
    guesses: BTreeMap<GuestNumber, Numbers>,
    answer: Option<Numbers>,
    /// The turn that the guesses are about.
    turn: usize,
    /// Up to this turn the answers are known, even if they are undone.
    revealed_turn: usize,
}

impl Bets {
    pub fn are_open(&self, table: &Table) -> bool {
        matches!(table.phase, Phase::Performing { .. }) && table.turns > self.revealed_turn
    }

    /// False if it is too early or too late.
    pub fn place(&mut self, guest: GuestNumber, guess: Numbers, table: &Table) -> bool {
        let open = self.are_open(table);
        if open {
            self.turn = table.turns;
            self.guesses.insert(guest, guess);
        }
        open
    }

    /// A guest's guess, and after the reveal whether it was right.
    pub fn of(&self, guest: GuestNumber) -> Option<(&Numbers, Option<bool>)> {
        let guess = self.guesses.get(&guest)?;
        Some((guess, self.answer.as_ref().map(|answer| guess.names_same_pattern(answer))))
    }

    /// Follows a step of the game, after which the table is as given.
    pub fn follow(&mut self, events: &[Event], table: &Table, guests: &mut Guests) {
        for event in events {
            match event {
                Event::Performs(_) => {
                    *self = Self { turn: table.turns, revealed_turn: self.revealed_turn, ..Self::default() }
                }
                Event::NotRecognised(_) | Event::Dropped(_) | Event::WentBack(..) => self.guesses.clear(),
                Event::Laid(record) if self.answer.is_none() => {
                    (self.answer, self.revealed_turn) = (Some(record.thrown.clone()), self.turn);
                    for (&number, _) in self.guesses.iter().filter(|bet| bet.1.names_same_pattern(&record.thrown)) {
                        guests
                            .get_mut(number)
                            .into_iter()
                            .for_each(|guest| guest.points = guest.points.saturating_add(1));
                    }
                }
                _ => {}
            }
        }
    }
}
