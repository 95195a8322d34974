//! A drill, in which the trainer asks only chosen patterns. It has a score of its own, and leaves
//! the grade alone.

use super::TrainerProgress;
use crate::siteswap::{self, Numbers, Throw};
use rand::prelude::*;
use std::collections::{HashSet, VecDeque};

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Drill {
    pub patterns: Vec<Numbers>,
    /// The patterns that are still to be asked before all are shuffled again.
    queue: VecDeque<Numbers>,
    pub asked: u32,
    pub right: u32,
}

impl Drill {
    /// A drill is made from at most this many texts.
    pub const MOST: usize = 1000;
    /// The highest throw in a drill. Higher ones are written with letters that are the trainer's
    /// keys.
    const HIGHEST: u16 = 15;

    /// Reads a pattern for a drill. Returns `None` if it cannot be named by its numbers alone.
    pub fn pattern(text: &str) -> Option<Numbers> {
        // Passing and hand-built patterns are left out.
        crate::patterns::read(text).ok()?.pattern.solo()?;
        let sequence = siteswap::read(text).ok()?.sequence;
        if !sequence.throws().all(Throw::is_plain) {
            return None;
        }
        let numbers = sequence.numbers()?;
        (numbers.is_siteswap() && (1..=Self::HIGHEST).contains(&numbers.highest()))
            .then_some(numbers)
    }

    /// Makes a drill from these texts, and also returns how many of them were left out.
    pub fn of(texts: &[String]) -> (Self, usize) {
        let mut patterns = Vec::from_iter(
            texts
                .iter()
                .take(Self::MOST)
                .filter_map(|text| Self::pattern(text)),
        );
        let left_out = texts.len() - patterns.len();
        let mut seen = HashSet::new();
        patterns.retain(|pattern| seen.insert(pattern.canonical().to_string()));
        (
            Self {
                patterns,
                ..Self::default()
            },
            left_out,
        )
    }

    /// Takes the next pattern to ask, which differs from `previous` if possible.
    pub fn next(&mut self, previous: &Numbers, random: &mut impl Rng) -> Numbers {
        if self.queue.iter().all(|pattern| pattern == previous) {
            let mut all = self.patterns.clone();
            all.shuffle(random);
            self.queue = all.into();
        }
        let other = self
            .queue
            .iter()
            .position(|pattern| pattern != previous)
            .unwrap_or_default();
        self.queue.remove(other).unwrap_or_default()
    }

    pub fn record(&mut self, pattern: &Numbers, is_right: bool) {
        self.asked += 1;
        if is_right {
            self.right += 1;
        } else {
            let place = self.queue.len().min(TrainerProgress::RETRY_GAP as usize);
            self.queue.insert(place, pattern.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_chosen_pattern_is_asked_once_and_a_missed_one_again() {
        let texts = [
            "441", "144", "531", "423", "51", "97531", "543", "(4,4)", "<3p|3p>", "z1",
        ]
        .map(String::from);
        let (mut drill, left_out) = Drill::of(&texts);
        let random = &mut StdRng::seed_from_u64(1);
        assert_eq!((drill.patterns.len(), left_out), (5, 4));
        let mut asked = vec![Numbers::default()];
        for round in 0..60 {
            asked.push(drill.next(&asked[round], random));
            drill.record(&asked[round + 1], round > 0);
        }
        assert!(
            drill
                .patterns
                .iter()
                .all(|pattern| asked[..7].contains(pattern))
                && asked[4] == asked[1]
        );
        assert!(
            asked.windows(2).all(|pair| pair[0] != pair[1])
                && (drill.right, drill.asked) == (59, 60)
        );
    }
}
