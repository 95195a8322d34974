//! How the hall guessed.

use super::GuestNumber;
use crate::siteswap::Numbers;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Each guest stands under their latest guess.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Poll(BTreeMap<Numbers, Vec<GuestNumber>>);

impl Poll {
    pub(super) fn note(&mut self, guest: GuestNumber, guess: Numbers) {
        self.0.retain(|_, guests| {
            guests.retain(|&own| own != guest);
            !guests.is_empty()
        });
        self.0.entry(guess).or_default().push(guest);
    }

    pub fn count(&self) -> usize {
        self.0.values().map(Vec::len).sum()
    }

    pub fn of(&self, guest: GuestNumber) -> Option<&Numbers> {
        self.0.iter().find(|(_, guests)| guests.contains(&guest)).map(|(guess, _)| guess)
    }

    pub fn who_named<'a>(&'a self, answer: &'a Numbers) -> impl Iterator<Item = GuestNumber> + 'a {
        self.0
            .iter()
            .filter(|(guess, _)| guess.names_same_pattern(answer))
            .flat_map(|(_, guests)| guests.iter().copied())
    }

    /// Rounded, but never to all or to nobody unless that is so.
    pub fn percent(&self, count: usize) -> usize {
        let all = self.count().max(1);
        ((200 * count + all) / (2 * all)).clamp(count.min(1), 100 - usize::from(count < all))
    }

    /// The answer, and the commonest others, `most` in all. Each has how many named it, in whichever rotation.
    pub fn leading(&self, answer: &Numbers, most: usize) -> Vec<(Numbers, usize)> {
        let mut others = BTreeMap::new();
        for (guess, guests) in self.0.iter().filter(|(guess, _)| !guess.names_same_pattern(answer)) {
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
