//! How much a phone may ask. Nobody at an event comes near these.

use crate::evening::GuestNumber;
use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

pub const BODY_BYTES: usize = 4 << 10;
pub const HEAD_BYTES: usize = 16 << 10;
/// For sending a request, and for a connection to lie idle.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// The page then connects again, and a stalled phone's place is free.
pub const CONNECTION_LIFE: Duration = Duration::from_secs(600);
pub const CONNECTIONS: usize = 800;
pub const CONNECTIONS_PER_ADDRESS: usize = 24;
pub const STREAMS_PER_GUEST: usize = 8;
/// For each player and performance.
pub const GUESSES: usize = 10;

/// Whose allowance, and of what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Allowance {
    /// Wrong join codes.
    Misses(IpAddr),
    Joins(IpAddr),
    Requests(GuestNumber),
    /// Hints and previews.
    Searches(GuestNumber),
    Guesses(GuestNumber),
}

impl Allowance {
    /// How many at once, and the seconds until there is one more.
    fn terms(self) -> (u32, f64) {
        match self {
            Self::Misses(_) => (10, 5.0),
            // This computer itself may stand in for a whole room.
            Self::Joins(address) if address.is_loopback() => (1000, 0.1),
            Self::Joins(_) => (10, 30.0),
            Self::Requests(_) => (60, 0.05),
            Self::Searches(_) => (20, 0.25),
            Self::Guesses(_) => (2, 2.0),
        }
    }
}

#[derive(Default)]
pub struct Limits {
    /// When each allowance will be whole again.
    whole_at: HashMap<Allowance, Instant>,
    connections: HashMap<IpAddr, usize>,
    streams: HashMap<GuestNumber, usize>,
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

    pub fn connect(&mut self, address: IpAddr) -> bool {
        let most = if address.is_loopback() { CONNECTIONS } else { CONNECTIONS_PER_ADDRESS };
        self.connections.values().sum::<usize>() < CONNECTIONS && count_in(&mut self.connections, address, most)
    }

    pub fn disconnect(&mut self, address: IpAddr) {
        count_out(&mut self.connections, address);
    }

    pub fn open_stream(&mut self, guest: GuestNumber) -> bool {
        count_in(&mut self.streams, guest, STREAMS_PER_GUEST)
    }

    pub fn close_stream(&mut self, guest: GuestNumber) {
        count_out(&mut self.streams, guest);
    }

    pub fn online(&self) -> Vec<GuestNumber> {
        self.streams.keys().copied().collect()
    }
}

fn count_in<K: Eq + std::hash::Hash>(counts: &mut HashMap<K, usize>, key: K, most: usize) -> bool {
    let count = counts.entry(key).or_default();
    let has_room = *count < most;
    *count += usize::from(has_room);
    has_room
}

fn count_out<K: Eq + std::hash::Hash>(counts: &mut HashMap<K, usize>, key: K) {
    if let Some(count @ 2..) = counts.remove(&key) {
        counts.insert(key, count - 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_runs_out_and_comes_back_for_its_owner_alone() {
        let (mut limits, start) = (Limits::default(), Instant::now());
        let mut guesses = |guest, second| {
            let now = start + Duration::from_secs(second);
            (0..9).filter(|_| limits.spend(Allowance::Guesses(GuestNumber(guest)), now)).count()
        };
        assert_eq!([guesses(1, 0), guesses(1, 1), guesses(2, 1), guesses(1, 2), guesses(1, 600)], [2, 0, 2, 1, 2]);
    }

    #[test]
    fn connections_are_limited_for_each_address_and_in_all() {
        let (mut limits, address) = (Limits::default(), |last: u8| IpAddr::from([192, 0, 2, last]));
        assert_eq!((0..99).filter(|_| limits.connect(address(0))).count(), CONNECTIONS_PER_ADDRESS);
        limits.disconnect(address(0));
        assert!(limits.connect(address(0)));
        let others = (1..=250).flat_map(|last| [address(last); 4]).filter(|&other| limits.connect(other));
        assert_eq!(others.count(), CONNECTIONS - CONNECTIONS_PER_ADDRESS);
    }
}
