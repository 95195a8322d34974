//! The quiz in the show between games, in which the audience guesses a pattern.

use super::{GuestNumber, Guests, Poll};
use crate::siteswap::Numbers;

/// One question of the quiz. It does not hold its answer while guesses are still taken.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quiz {
    /// Tells this question from the one before, for which a slow phone may still be guessing.
    pub number: u32,
    /// The seconds that are left for guessing.
    pub seconds: u32,
    pub poll: Poll,
    pub answer: Option<Numbers>,
}

impl Quiz {
    /// Record a guest's guess at the question with this number. Returns false if it is too late.
    pub fn guess(&mut self, number: u32, guest: GuestNumber, guess: Numbers) -> bool {
        let is_open = number == self.number && self.answer.is_none();
        if is_open {
            self.poll.record(guest, guess);
        }
        is_open
    }

    /// End the guessing, and give a point to everyone who was right.
    pub fn close(&mut self, answer: Numbers, guests: &mut Guests) {
        if self.answer.is_none() {
            for guest in self.poll.who_named(&answer) {
                guests.add_points(guest, 1);
            }
            self.seconds = 0;
            self.answer = Some(answer);
        }
    }
}
