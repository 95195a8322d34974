//! Asking only chosen patterns. That has a score of its own, and leaves the grade alone.

use super::TrainerProgress;
use crate::siteswap::{self, Numbers, Throw};
use rand::prelude::*;
use std::collections::{HashSet, VecDeque};

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Drill {
    pub patterns: Vec<Numbers>,
    /// Those that are still to be asked before all come again.
    queue: VecDeque<Numbers>,
    pub asked: u32,
    pub right: u32,
}

impl Drill {
    pub const MOST: usize = 1000;
    /// Above it, numbers are written with the letters that are the trainer's keys.
    const HIGHEST: u16 = 15;

    /// None for what cannot be named by its numbers alone.
    pub fn pattern(text: &str) -> Option<Numbers> {
        let read = || siteswap::read(text).ok().filter(|read| read.sequence.throws().all(Throw::is_plain));
        let numbers = crate::patterns::read(text).ok()?.score.solo().and_then(|_| read()?.sequence.numbers())?;
        (numbers.is_siteswap() && (1..=Self::HIGHEST).contains(&numbers.highest())).then_some(numbers)
    }

    /// With how many of the texts were left out.
    pub fn of(texts: &[String]) -> (Self, usize) {
        let mut patterns = Vec::from_iter(texts.iter().take(Self::MOST).filter_map(|text| Self::pattern(text)));
        let left_out = texts.len() - patterns.len();
        let mut seen = HashSet::new();
        patterns.retain(|pattern| seen.insert(pattern.canonical().to_string()));
        (Self { patterns, ..Self::default() }, left_out)
    }

    pub fn next(&mut self, previous: &Numbers, random: &mut impl Rng) -> Numbers {
        if self.queue.iter().all(|pattern| pattern == previous) {
            let mut all = self.patterns.clone();
            all.shuffle(random);
            self.queue = all.into();
        }
        let other = self.queue.iter().position(|pattern| pattern != previous).unwrap_or_default();
        self.queue.remove(other).unwrap_or_default()
    }

    pub fn record(&mut self, pattern: &Numbers, is_right: bool) {
        (self.asked, self.right) = (self.asked + 1, self.right + u32::from(is_right));
        if !is_right {
            self.queue.insert(self.queue.len().min(TrainerProgress::GAP as usize), pattern.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_chosen_pattern_is_asked_once_and_a_missed_one_again() {
        let texts = ["441", "144", "531", "423", "51", "97531", "543", "(4,4)", "<3p|3p>", "z1"].map(String::from);
        let ((mut drill, left_out), random) = (Drill::of(&texts), &mut StdRng::seed_from_u64(1));
        assert_eq!((drill.patterns.len(), left_out), (5, 4));
        let mut asked = vec![Numbers::default()];
        for round in 0..60 {
            asked.push(drill.next(&asked[round], random));
            drill.record(&asked[round + 1], round > 0);
        }
        assert!(drill.patterns.iter().all(|pattern| asked[..7].contains(pattern)) && asked[4] == asked[1]);
        assert!(asked.windows(2).all(|pair| pair[0] != pair[1]) && (drill.right, drill.asked) == (59, 60));
    }
}
