//! The audience's guesses at one pattern, and how they add up.

use super::GuestNumber;
use crate::siteswap::Numbers;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The guests who have made each guess. A guest is listed only under their latest guess.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Poll(BTreeMap<Numbers, Vec<GuestNumber>>);

impl Poll {
    pub(super) fn record(&mut self, guest: GuestNumber, guess: Numbers) {
        self.0.retain(|_, guests| {
            guests.retain(|&other| other != guest);
            !guests.is_empty()
        });
        self.0.entry(guess).or_default().push(guest);
    }

    /// The number of guests who have guessed.
    pub fn count(&self) -> usize {
        self.0.values().map(Vec::len).sum()
    }

    /// This guest's guess.
    pub fn of(&self, guest: GuestNumber) -> Option<&Numbers> {
        self.0
            .iter()
            .find(|(_, guests)| guests.contains(&guest))
            .map(|(guess, _)| guess)
    }

    /// The guests who have guessed this pattern, in any rotation.
    pub fn who_named<'a>(&'a self, answer: &'a Numbers) -> impl Iterator<Item = GuestNumber> + 'a {
        self.0
            .iter()
            .filter(|(guess, _)| guess.names_same_pattern(answer))
            .flat_map(|(_, guests)| guests.iter().copied())
    }

    /// `count` as a rounded percentage of all guesses. It is 0 or 100 only if that is exact.
    pub fn percent(&self, count: usize) -> usize {
        let all = self.count().max(1);
        let rounded = (200 * count + all) / (2 * all);
        let lowest = if count > 0 { 1 } else { 0 };
        let highest = if count < all { 99 } else { 100 };
        rounded.clamp(lowest, highest)
    }

    /// The answer and the commonest wrong guesses, up to `most` rows in all. Each comes with the
    /// number of guests who named it, in any rotation.
    pub fn leading(&self, answer: &Numbers, most: usize) -> Vec<(Numbers, usize)> {
        let mut others = BTreeMap::new();
        for (guess, guests) in self
            .0
            .iter()
            .filter(|(guess, _)| !guess.names_same_pattern(answer))
        {
            *others.entry(guess.canonical()).or_insert(0) += guests.len();
        }
        let mut rows = Vec::from_iter(others);
        rows.sort_by_key(|&(_, count)| Reverse(count));
        rows.truncate(most.saturating_sub(1));
        rows.insert(0, (answer.clone(), self.who_named(answer).count()));
        rows.sort_by_key(|&(_, count)| Reverse(count));
        rows
    }
}
