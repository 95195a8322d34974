//! Choosing patterns to recognise by eye, so that they stay just hard enough.

mod drill;

pub use drill::Drill;

use crate::merge::Versions;
use crate::siteswap::Numbers;
use rand::prelude::*;
use serde::{Deserialize, Serialize};

/// In the order in which they are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TrainerHint {
    Balls,
    Period,
    SlowMotion,
    Colours,
    OneNumber,
}

impl TrainerHint {
    pub const ALL: [TrainerHint; 5] = [
        TrainerHint::Balls,
        TrainerHint::Period,
        TrainerHint::SlowMotion,
        TrainerHint::Colours,
        TrainerHint::OneNumber,
    ];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Missed {
    pub pattern: Numbers,
    /// It comes back once this many patterns have been asked.
    pub due: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TrainerProgress {
    /// The difficulty that the next patterns have.
    pub rating: f64,
    pub asked: u32,
    pub right: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub missed: Vec<Missed>,
}

impl Default for TrainerProgress {
    fn default() -> Self {
        Self { rating: Self::EASIEST, asked: 0, right: 0, streak: 0, best_streak: 0, missed: Vec::new() }
    }
}

impl TrainerProgress {
    const EASIEST: f64 = 1.8;
    const HARDEST: f64 = 8.0;
    /// What a right answer adds to the rating, what each hint takes off that, and what a miss costs.
    const GAIN: f64 = 0.25;
    const HINT_PRICE: f64 = 0.06;
    const LOSS: f64 = 0.4;
    /// How many other patterns come before a missed one is back.
    const GAP: u32 = 2;

    /// With the answers that were given in both running copies.
    pub fn merged(versions: Versions<Self>) -> Self {
        let Versions { base, ours, theirs } = versions;
        Self {
            rating: (theirs.rating + ours.rating - base.rating).clamp(Self::EASIEST, Self::HARDEST),
            asked: versions.sum(|own| own.asked),
            right: versions.sum(|own| own.right),
            streak: versions.pick(|own| &own.streak),
            best_streak: ours.best_streak.max(theirs.best_streak),
            missed: versions.list(|own| &own.missed, |missed| missed.pattern.to_string()),
        }
    }

    /// From 1 up, for people.
    pub fn grade(&self) -> u32 {
        1 + ((self.rating.clamp(Self::EASIEST, Self::HARDEST) - Self::EASIEST) / 0.5) as u32
    }

    pub fn next(&self, previous: &Numbers, random: &mut impl Rng) -> Numbers {
        let is_other = |pattern: &Numbers| {
            !pattern.names_same_pattern(previous) && pattern.is_siteswap() && pattern.has_two_different()
        };
        if let Some(missed) = self.missed.iter().find(|missed| missed.due <= self.asked && is_other(&missed.pattern)) {
            return missed.pattern.clone();
        }
        let wanted = self.rating + random.random_range(-0.3..0.5);
        let highest = (4.5 + self.rating.clamp(0.0, 9.0) * 0.7).min(9.0) as u16;
        let candidate = || {
            let row: Numbers = (0..random.random_range(2..=8)).map(|_| random.random_range(0..=highest)).collect();
            Some(row.in_working_order()?.canonical()).filter(|pattern| pattern.balls() >= 2 && is_other(pattern))
        };
        let distance = |pattern: &Numbers| (pattern.difficulty() - wanted).abs();
        std::iter::repeat_with(candidate)
            .flatten()
            .take(40)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .unwrap_or_default()
    }

    /// Only the first answer to a pattern counts. Each hint takes away from the gain, but a right answer never loses.
    pub fn record(&mut self, pattern: &Numbers, right: bool, hints: usize) {
        self.asked = self.asked.saturating_add(1);
        self.right = self.right.saturating_add(right.into());
        self.streak = if right { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        let change = if right { (Self::GAIN - Self::HINT_PRICE * hints as f64).max(0.0) } else { -Self::LOSS };
        self.rating = (self.rating + change).clamp(Self::EASIEST, Self::HARDEST);
        self.missed.retain(|missed| !missed.pattern.names_same_pattern(pattern));
        if !right {
            self.missed.push(Missed { pattern: pattern.clone(), due: self.asked.saturating_add(Self::GAP) });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays a pupil who knows every pattern up to some difficulty. Gives the patterns asked.
    fn train(progress: &mut TrainerProgress, knows_up_to: f64, rounds: usize) -> Vec<Numbers> {
        let (mut random, mut asked) = (StdRng::seed_from_u64(9), vec![Numbers::default()]);
        for _ in 0..rounds {
            let pattern = progress.next(&asked[asked.len() - 1], &mut random);
            let seen_before = asked.contains(&pattern);
            progress.record(&pattern, seen_before || pattern.difficulty() <= knows_up_to, 0);
            asked.push(pattern);
        }
        asked.split_off(1)
    }

    #[test]
    fn difficulty_settles_where_the_pupil_is() {
        for skill in [3.5, 6.0] {
            let mut progress = TrainerProgress::default();
            let asked = train(&mut progress, skill, 80);
            assert!((progress.rating - skill).abs() < 1.2, "{} for {skill}", progress.rating);
            assert!(asked.iter().all(Numbers::is_siteswap) && asked.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }

    #[test]
    fn a_right_answer_never_lowers_the_rating_however_many_hints_it_took() {
        for hints in 0..=TrainerHint::ALL.len() {
            let mut progress = TrainerProgress { rating: 4.0, ..TrainerProgress::default() };
            progress.record(&crate::siteswap::tests::numbers("531"), true, hints);
            assert!(progress.rating >= 4.0, "{hints} hints");
        }
    }

    #[test]
    fn a_missed_pattern_comes_back_until_it_is_named() {
        let (mut progress, missed) = (TrainerProgress::default(), crate::siteswap::tests::numbers("97531"));
        progress.record(&missed, false, 0);
        assert_eq!(train(&mut progress, 9.0, 3)[2], missed);
        assert!(progress.missed.is_empty() && progress.streak == 3);
    }
}
