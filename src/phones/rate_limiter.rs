//! The limits on how often a phone may ask. Ordinary use at an event comes nowhere near them.

use super::caller::Caller;
use crate::evening::Guests;
use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

/// A kind of request that is limited, and the sender whom it is counted against. A guest's token
/// and key have separate allowances, so an overheard token cannot use up those of the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Allowance {
    WrongCodes(IpAddr),
    Joins(IpAddr),
    Requests(Caller),
    /// These are hints, previews, corrections and changes of figure.
    ExpensiveRequests(Caller),
    Guesses(Caller),
    Clips(Caller),
}

struct Rate {
    /// The number of requests that may come at once.
    burst: u32,
    /// The time after which one more request is allowed.
    refill_interval: Duration,
}

impl Allowance {
    fn rate(self) -> Rate {
        let (burst, refill_seconds) = match self {
            // A router or a guest network puts the whole audience behind one address.
            Self::WrongCodes(_) => (100, 1.0),
            Self::Joins(_) => (Guests::MOST as u32, 0.5),
            Self::Requests(_) => (60, 0.05),
            Self::ExpensiveRequests(_) => (20, 0.25),
            Self::Guesses(_) => (2, 2.0),
            Self::Clips(_) => (5, 30.0),
        };
        Rate {
            burst,
            refill_interval: Duration::from_secs_f64(refill_seconds),
        }
    }
}

/// A token bucket for each [`Allowance`].
#[derive(Default)]
pub struct RateLimiter {
    /// The time at which each allowance that is in use will be full again.
    full_at: HashMap<Allowance, Instant>,
}

impl RateLimiter {
    pub fn has_left(&self, allowance: Allowance, now: Instant) -> bool {
        let Rate {
            burst,
            refill_interval,
        } = allowance.rate();
        let until_full = self
            .full_at
            .get(&allowance)
            .map_or(Duration::ZERO, |full_at| {
                full_at.saturating_duration_since(now)
            });
        until_full <= refill_interval * (burst - 1)
    }

    /// Count one request against the allowance. Returns false if there is nothing left of it.
    pub fn spend(&mut self, allowance: Allowance, now: Instant) -> bool {
        if !self.has_left(allowance, now) {
            return false;
        }
        self.full_at.retain(|_, full_at| *full_at > now);
        *self.full_at.entry(allowance).or_insert(now) += allowance.rate().refill_interval;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::evening::{GuestNumber, Transport};

    #[test]
    fn an_allowance_runs_out_and_comes_back_for_its_owner_alone() {
        let mut limiter = RateLimiter::default();
        let start = Instant::now();
        let mut guesses = |guest, second| {
            let now = start + Duration::from_secs(second);
            let caller = Caller {
                number: GuestNumber(guest),
                transport: Transport::Encrypted,
            };
            (0..9)
                .filter(|_| limiter.spend(Allowance::Guesses(caller), now))
                .count()
        };
        assert_eq!(
            [
                guesses(1, 0),
                guesses(1, 1),
                guesses(2, 1),
                guesses(1, 2),
                guesses(1, 600)
            ],
            [2, 0, 2, 1, 2]
        );
    }
}
