//! How much a phone may ask. Nobody at an event comes near these.

use super::desk::Caller;
use crate::evening::Guests;
use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

pub const BODY_BYTES: usize = 4 << 10;
pub const HEAD_BYTES: usize = 16 << 10;
/// For sending a request.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// The page then connects again, and a stalled phone's place is free.
pub const CONNECTION_LIFE: Duration = Duration::from_secs(600);
/// Three for each guest. Fewer if the system allows few open files.
pub const CONNECTIONS: usize = 1200;
/// A guest's oldest makes room for another.
pub const CONNECTIONS_PER_GUEST: usize = 8;
/// Of the requests that wait for the app, so many places are only for players.
pub const CALLS_FOR_PLAYERS: usize = 64;
/// For each player and performance.
pub const GUESSES: usize = 10;

/// Whose allowance, and of what. A token has allowances of its own, so it cannot use up those of the guest's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Allowance {
    /// Wrong join codes.
    Misses(IpAddr),
    Joins(IpAddr),
    Requests(Caller),
    /// Hints and previews.
    Searches(Caller),
    Guesses(Caller),
    Clips(Caller),
}

impl Allowance {
    /// How many at once, and the seconds until there is one more.
    fn terms(self) -> (u32, f64) {
        match self {
            // A router or a guest network puts a whole hall behind one address.
            Self::Misses(_) => (100, 1.0),
            Self::Joins(_) => (Guests::MOST as u32, 0.5),
            Self::Requests(_) => (60, 0.05),
            Self::Searches(_) => (20, 0.25),
            Self::Guesses(_) => (2, 2.0),
            Self::Clips(_) => (5, 30.0),
        }
    }
}

#[derive(Default)]
pub struct Limits {
    /// When each allowance will be whole again.
    whole_at: HashMap<Allowance, Instant>,
}

impl Limits {
    pub fn has_left(&self, allowance: Allowance, now: Instant) -> bool {
        let (at_once, seconds) = allowance.terms();
        let owed = self.whole_at.get(&allowance).map_or(Duration::ZERO, |whole| whole.saturating_duration_since(now));
        owed <= Duration::from_secs_f64(seconds) * (at_once - 1)
    }

    /// False if there is nothing left.
    pub fn spend(&mut self, allowance: Allowance, now: Instant) -> bool {
        if !self.has_left(allowance, now) {
            return false;
        }
        self.whole_at.retain(|_, whole| *whole > now);
        *self.whole_at.entry(allowance).or_insert(now) += Duration::from_secs_f64(allowance.terms().1);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::evening::{GuestNumber, Transport};

    #[test]
    fn an_allowance_runs_out_and_comes_back_for_its_owner_alone() {
        let (mut limits, start) = (Limits::default(), Instant::now());
        let mut guesses = |guest, second| {
            let now = start + Duration::from_secs(second);
            let caller = Caller { number: GuestNumber(guest), transport: Transport::Encrypted };
            (0..9).filter(|_| limits.spend(Allowance::Guesses(caller), now)).count()
        };
        assert_eq!([guesses(1, 0), guesses(1, 1), guesses(2, 1), guesses(1, 2), guesses(1, 600)], [2, 0, 2, 1, 2]);
    }
}
