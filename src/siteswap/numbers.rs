//! A plain row of throw values: what cards say and what players guess.

use super::Throw;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::Deref;

/// The throw values of a vanilla sequence, which need not be a valid siteswap.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Numbers(Vec<u16>);

impl Numbers {
    pub fn sum(&self) -> usize {
        self.iter().map(|&value| usize::from(value)).sum()
    }

    /// The number of balls, given that the numbers are a siteswap.
    pub fn balls(&self) -> usize {
        self.sum() / self.len().max(1)
    }

    pub fn highest(&self) -> u16 {
        self.iter().copied().max().unwrap_or(0)
    }

    pub fn has_two_different(&self) -> bool {
        self.iter().any(|value| Some(value) != self.first())
    }

    /// Whether the numbers can be juggled. This is the quick test for searches, while
    /// [`Self::pattern`] also gives the reason.
    pub fn is_siteswap(&self) -> bool {
        let mut taken = vec![false; self.len()];
        for (beat, &value) in self.iter().enumerate() {
            let landing = (beat + usize::from(value)) % self.len();
            if taken[landing] {
                return false;
            }
            taken[landing] = true;
        }
        true
    }

    pub fn rotated(&self, by: usize) -> Self {
        self.iter()
            .copied()
            .cycle()
            .skip(by)
            .take(self.len())
            .collect()
    }

    /// The shortest row that repeats to this one: 51 for 5151.
    pub fn unit(&self) -> Self {
        let repeats = |&length: &usize| {
            self.len().is_multiple_of(length) && self[length..] == self[..self.len() - length]
        };
        let length = (1..self.len()).find(repeats).unwrap_or(self.len());
        Self(self[..length].to_vec())
    }

    /// The one spelling that all rotations and repetitions share: the unit's highest rotation.
    pub fn canonical(&self) -> Self {
        let unit = self.unit();
        (0..unit.len())
            .map(|by| unit.rotated(by))
            .max()
            .unwrap_or(unit)
    }

    /// How hard the pattern is to read by eye: long, high and varied patterns are harder. 531 comes
    /// to 2.7, and 97531 to 5.5.
    pub fn difficulty(&self) -> f64 {
        const PER_THROW: f64 = 0.45;
        const PER_DIFFERENT_VALUE: f64 = 0.35;
        const PER_EXTRA_HEIGHT: f64 = 0.3;
        /// Throws up to this value add nothing for their height.
        const EASY_HEIGHT: f64 = 4.0;

        let unit = self.unit();
        let different = unit.iter().collect::<std::collections::BTreeSet<_>>().len();
        let extra_height = (f64::from(unit.highest()) - EASY_HEIGHT).max(0.0);
        PER_THROW * unit.len() as f64
            + PER_DIFFERENT_VALUE * different as f64
            + PER_EXTRA_HEIGHT * extra_height
    }

    /// Whether the two rows are equal up to rotation and repetition.
    pub fn names_same_pattern(&self, other: &Self) -> bool {
        self.canonical() == other.canonical()
    }
}

impl Deref for Numbers {
    type Target = [u16];

    fn deref(&self) -> &[u16] {
        &self.0
    }
}

impl FromIterator<u16> for Numbers {
    fn from_iter<I: IntoIterator<Item = u16>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter()
            .try_for_each(|&value| Throw::plain(value).fmt(f))
    }
}

impl From<Numbers> for String {
    fn from(numbers: Numbers) -> Self {
        numbers.to_string()
    }
}
