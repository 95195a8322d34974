//! The audience's guesses. They are compared with nothing until the cards lie face up, so they
//! can tell nobody the answer. Points follow the game as it stands, through undo and corrections.

use super::{GuestNumber, Guests, Poll};
use crate::rummy::game::{Event, PublicView, Turn};
use crate::siteswap::Numbers;
use serde::{Deserialize, Serialize};

/// Beyond it the oldest are forgotten, and the points for them stay as they are.
const MOST_GUESSES: usize = 12_000;
/// The same for performances, each of which is noted even if nobody guesses.
const MOST_PERFORMANCES: usize = 2_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bets(Vec<Guessed>);

/// The guesses at one performance.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Guessed {
    game: String,
    performance: usize,
    guesses: Poll,
    /// What points have been given for.
    answer: Option<Numbers>,
    /// The phones that have had the juggler's seat during it, and so may have seen the lay.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    insiders: Vec<GuestNumber>,
}

impl Guessed {
    fn who_was_right(&self) -> impl Iterator<Item = GuestNumber> {
        self.answer.iter().flat_map(|answer| self.guesses.who_named(answer))
    }
}

impl Bets {
    /// Whether this guest may guess at the performance that is under way.
    pub fn are_open_to(&self, guest: GuestNumber, game: &str, view: &PublicView) -> bool {
        let place = view.performance.and_then(|performance| self.place_of(game, performance));
        let is_hidden = view.table.guessing().is_some() && !view.was_revealed;
        is_hidden && place.is_none_or(|place| !self.0[place].insiders.contains(&guest))
    }

    /// False if it is too early or too late, or if the guest may know the lay.
    pub fn place(&mut self, guest: GuestNumber, guess: Numbers, game: &str, view: &PublicView) -> bool {
        let Some(performance) = view.performance.filter(|_| self.are_open_to(guest, game, view)) else { return false };
        self.noted(game, performance).guesses.note(guest, guess);
        while self.0.iter().map(|guessed| guessed.guesses.count()).sum::<usize>() > MOST_GUESSES {
            self.0.remove(0);
        }
        true
    }

    fn noted(&mut self, game: &str, performance: usize) -> &mut Guessed {
        let place = self.place_of(game, performance).unwrap_or_else(|| {
            self.0.drain(..self.0.len().saturating_sub(MOST_PERFORMANCES - 1));
            self.0.push(Guessed { game: game.to_owned(), performance, ..Guessed::default() });
            self.0.len() - 1
        });
        &mut self.0[place]
    }

    fn place_of(&self, game: &str, performance: usize) -> Option<usize> {
        self.0.iter().rposition(|guessed| guessed.performance == performance && guessed.game == game)
    }

    pub fn poll(&self, game: &str, performance: usize) -> Option<&Poll> {
        Some(&self.0[self.place_of(game, performance)?].guesses)
    }

    /// A guest's guess at the performance under way, or at the last if it was laid, and then whether it was right.
    pub fn of(&self, guest: GuestNumber, game: &str, view: &PublicView) -> Option<(&Numbers, Option<bool>)> {
        let last = || view.turns.iter().rfind(|turn| turn.performance.is_some()).filter(|turn| answer(turn).is_some());
        let guessed = &self.0[self.place_of(game, view.performance.or_else(|| last()?.performance)?)?];
        let guess = guessed.guesses.of(guest)?;
        Some((guess, guessed.answer.as_ref().map(|answer| guess.names_same_pattern(answer))))
    }

    pub(super) fn follow(&mut self, game: &str, view: &PublicView, guests: &mut Guests) {
        let juggler = guests.iter().find(|guest| guest.seat(&view.table) == Some(view.table.turn));
        if let (Some(performance), Some(juggler)) = (view.performance, juggler) {
            let insiders = &mut self.noted(game, performance).insiders;
            if !insiders.contains(&juggler.number) {
                insiders.push(juggler.number);
            }
        }
        for guessed in self.0.iter_mut().filter(|guessed| guessed.game == game) {
            let turn = view.turns.iter().find(|turn| turn.performance == Some(guessed.performance));
            if guessed.answer.as_ref() != turn.and_then(answer) {
                guessed.who_was_right().for_each(|guest| guests.score(guest, -1));
                guessed.answer = turn.and_then(answer).cloned();
                guessed.who_was_right().for_each(|guest| guests.score(guest, 1));
            }
        }
    }

    pub(super) fn have_scored_in(&self, game: &str) -> bool {
        self.0.iter().any(|guessed| guessed.game == game && guessed.who_was_right().next().is_some())
    }

    /// Takes back the points for a game.
    pub(super) fn forget(&mut self, game: &str, guests: &mut Guests) {
        for guessed in self.0.extract_if(.., |guessed| guessed.game == game) {
            guessed.who_was_right().for_each(|guest| guests.score(guest, -1));
        }
    }

    pub(super) fn move_game(&mut self, from: &str, to: &str) {
        self.0.iter_mut().filter(|guessed| guessed.game == from).for_each(|guessed| to.clone_into(&mut guessed.game));
    }
}

fn answer(turn: &Turn) -> Option<&Numbers> {
    turn.events.iter().find_map(|event| if let Event::Laid(record) = event { Some(&record.thrown) } else { None })
}
