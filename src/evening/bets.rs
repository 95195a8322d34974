//! The audience's guesses during games. A guess is not checked until the cards lie face up, so it
//! cannot give the answer away. Points follow the game as it stands, through undo and corrections.

use super::{GuestNumber, Guests, Poll};
use crate::rummy::game::{Event, PublicView, Turn};
use crate::siteswap::Numbers;
use serde::{Deserialize, Serialize};

/// Beyond this many guesses the oldest are forgotten, and the points for them stay as they are.
const MOST_GUESSES: usize = 12_000;
/// Beyond this many performances the oldest are forgotten too. A performance can have an entry
/// even if nobody guesses.
const MOST_PERFORMANCES: usize = 2_000;

/// The spectators' guesses at the performances of all games, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bets(Vec<PerformanceGuesses>);

/// The guesses at one performance.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct PerformanceGuesses {
    game: String,
    performance: usize,
    guesses: Poll,
    /// The answer for which points have been given, if any.
    answer: Option<Numbers>,
    /// The guests who have had the juggler's seat during the performance, and so may have seen the
    /// lay.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    insiders: Vec<GuestNumber>,
}

impl PerformanceGuesses {
    fn who_was_right(&self) -> impl Iterator<Item = GuestNumber> {
        self.answer
            .iter()
            .flat_map(|answer| self.guesses.who_named(answer))
    }

    /// Give points to everyone who was right, or take them back if `points` is negative.
    fn award(&self, guests: &mut Guests, points: i32) {
        for guest in self.who_was_right() {
            guests.add_points(guest, points);
        }
    }
}

impl Bets {
    /// Whether this guest may guess at the performance that is under way.
    pub fn are_open_to(&self, guest: GuestNumber, game: &str, view: &PublicView) -> bool {
        let index = view
            .performance
            .and_then(|performance| self.index_of(game, performance));
        let is_hidden = view.table.guessing().is_some() && !view.was_revealed;
        is_hidden && index.is_none_or(|index| !self.0[index].insiders.contains(&guest))
    }

    /// Record a guess at the performance that is under way. Returns false if it is too early or too
    /// late, or if the guest may know the lay.
    pub fn place(
        &mut self,
        guest: GuestNumber,
        guess: Numbers,
        game: &str,
        view: &PublicView,
    ) -> bool {
        let Some(performance) = view.performance else {
            return false;
        };
        if !self.are_open_to(guest, game, view) {
            return false;
        }
        self.get_or_insert(game, performance)
            .guesses
            .record(guest, guess);
        while self
            .0
            .iter()
            .map(|entry| entry.guesses.count())
            .sum::<usize>()
            > MOST_GUESSES
        {
            self.0.remove(0);
        }
        true
    }

    fn get_or_insert(&mut self, game: &str, performance: usize) -> &mut PerformanceGuesses {
        let index = self.index_of(game, performance).unwrap_or_else(|| {
            self.0
                .drain(..self.0.len().saturating_sub(MOST_PERFORMANCES - 1));
            self.0.push(PerformanceGuesses {
                game: game.to_owned(),
                performance,
                ..PerformanceGuesses::default()
            });
            self.0.len() - 1
        });
        &mut self.0[index]
    }

    fn index_of(&self, game: &str, performance: usize) -> Option<usize> {
        self.0
            .iter()
            .rposition(|entry| entry.performance == performance && entry.game == game)
    }

    pub fn poll(&self, game: &str, performance: usize) -> Option<&Poll> {
        Some(&self.0[self.index_of(game, performance)?].guesses)
    }

    /// A guest's guess at the performance under way, or else at the last one if that ended in a
    /// lay. With it comes whether the guess was right, once that is known.
    pub fn of(
        &self,
        guest: GuestNumber,
        game: &str,
        view: &PublicView,
    ) -> Option<(&Numbers, Option<bool>)> {
        let performance = view.performance.or_else(|| {
            let last = view.turns.iter().rfind(|turn| turn.performance.is_some());
            last.filter(|turn| answer(turn).is_some())?.performance
        })?;
        let entry = &self.0[self.index_of(game, performance)?];
        let guess = entry.guesses.of(guest)?;
        Some((
            guess,
            entry
                .answer
                .as_ref()
                .map(|answer| guess.names_same_pattern(answer)),
        ))
    }

    /// Note whose phone is the juggler's, and bring the points in line with the game as it stands.
    pub(super) fn follow(&mut self, game: &str, view: &PublicView, guests: &mut Guests) {
        let juggler = guests
            .iter()
            .find(|guest| guest.seat(&view.table) == Some(view.table.turn));
        if let (Some(performance), Some(juggler)) = (view.performance, juggler) {
            let insiders = &mut self.get_or_insert(game, performance).insiders;
            if !insiders.contains(&juggler.number) {
                insiders.push(juggler.number);
            }
        }
        for entry in self.0.iter_mut().filter(|entry| entry.game == game) {
            let turn = view
                .turns
                .iter()
                .find(|turn| turn.performance == Some(entry.performance));
            if entry.answer.as_ref() != turn.and_then(answer) {
                entry.award(guests, -1);
                entry.answer = turn.and_then(answer).cloned();
                entry.award(guests, 1);
            }
        }
    }

    pub(super) fn have_scored_in(&self, game: &str) -> bool {
        self.0
            .iter()
            .any(|entry| entry.game == game && entry.who_was_right().next().is_some())
    }

    /// Takes back the points for a game.
    pub(super) fn forget(&mut self, game: &str, guests: &mut Guests) {
        for entry in self.0.extract_if(.., |entry| entry.game == game) {
            entry.award(guests, -1);
        }
    }

    pub(super) fn move_game(&mut self, from: &str, to: &str) {
        for entry in self.0.iter_mut().filter(|entry| entry.game == from) {
            to.clone_into(&mut entry.game);
        }
    }
}

/// The pattern that was thrown in this turn, if the turn ended in a lay.
fn answer(turn: &Turn) -> Option<&Numbers> {
    turn.events.iter().find_map(|event| {
        if let Event::Laid(record) = event {
            Some(&record.thrown)
        } else {
            None
        }
    })
}
