//! The audience's guesses. They are compared with nothing until the cards lie face up, so they
//! can tell nobody the answer. Points follow the game as it stands, through undo and corrections.

use super::{GuestNumber, Guests, Poll};
use crate::rummy::game::{Event, PublicView, Turn};
use crate::siteswap::Numbers;
use serde::{Deserialize, Serialize};

/// Beyond it the oldest are forgotten, and the points for them stay as they are.
const MOST_GUESSES: usize = 12_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bets(Vec<Guessed>);

/// The guesses at one performance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Guessed {
    game: String,
    performance: usize,
    guesses: Poll,
    /// What points have been given for.
    answer: Option<Numbers>,
}

impl Guessed {
    fn who_was_right(&self) -> impl Iterator<Item = GuestNumber> {
        self.answer.iter().flat_map(|answer| self.guesses.who_named(answer))
    }
}

impl Bets {
    pub fn are_open(view: &PublicView) -> bool {
        view.table.guessing().is_some() && !view.was_revealed
    }

    /// False if it is too early or too late.
    pub fn place(&mut self, guest: GuestNumber, guess: Numbers, game: &str, view: &PublicView) -> bool {
        let Some(performance) = view.performance.filter(|_| Self::are_open(view)) else { return false };
        let place = self.place_of(game, performance).unwrap_or_else(|| {
            self.0.push(Guessed { game: game.to_owned(), performance, guesses: Poll::default(), answer: None });
            self.0.len() - 1
        });
        self.0[place].guesses.note(guest, guess);
        while self.0.iter().map(|guessed| guessed.guesses.count()).sum::<usize>() > MOST_GUESSES {
            self.0.remove(0);
        }
        true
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
        for guessed in self.0.iter_mut().filter(|guessed| guessed.game == game) {
            let turn = view.turns.iter().find(|turn| turn.performance == Some(guessed.performance));
            if guessed.answer.as_ref() != turn.and_then(answer) {
                guessed.who_was_right().for_each(|guest| guests.score(guest, -1));
                guessed.answer = turn.and_then(answer).cloned();
                guessed.who_was_right().for_each(|guest| guests.score(guest, 1));
            }
        }
    }

    pub(super) fn move_game(&mut self, from: &str, to: &str) {
        self.0.iter_mut().filter(|guessed| guessed.game == from).for_each(|guessed| to.clone_into(&mut guessed.game));
    }
}

fn answer(turn: &Turn) -> Option<&Numbers> {
    turn.events.iter().find_map(|event| if let Event::Laid(record) = event { Some(&record.thrown) } else { None })
}
