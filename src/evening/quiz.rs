//! The show's question to the hall. It does not know its answer while guesses are taken.

use super::{GuestNumber, Guests, Poll};
use crate::siteswap::Numbers;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quiz {
    /// Tells it from the one before, for which a slow phone may still be guessing.
    pub number: u32,
    /// That are left.
    pub seconds: u32,
    pub poll: Poll,
    pub answer: Option<Numbers>,
}

impl Quiz {
    /// False if it is too late.
    pub fn guess(&mut self, number: u32, guest: GuestNumber, guess: Numbers) -> bool {
        let is_open = number == self.number && self.answer.is_none();
        if is_open {
            self.poll.note(guest, guess);
        }
        is_open
    }

    pub fn close(&mut self, answer: Numbers, guests: &mut Guests) {
        if self.answer.is_none() {
            self.poll.who_named(&answer).for_each(|guest| guests.score(guest, 1));
            (self.seconds, self.answer) = (0, Some(answer));
        }
    }
}
