//! The trainer's progress, and its choice of patterns to recognise by eye, which stay just hard
//! enough.

mod drill;

pub use drill::Drill;

use crate::merge::Versions;
use crate::siteswap::Numbers;
use rand::prelude::*;
use serde::{Deserialize, Serialize};
use std::ops::{Range, RangeInclusive};

/// The trainer's hints, in the order in which they are given.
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

/// A pattern that was not recognised, and will be asked again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Missed {
    pub pattern: Numbers,
    /// The pattern comes back once this many patterns have been asked.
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
        Self {
            rating: Self::EASIEST,
            asked: 0,
            right: 0,
            streak: 0,
            best_streak: 0,
            missed: Vec::new(),
        }
    }
}

impl TrainerProgress {
    const EASIEST: f64 = 1.8;
    const HARDEST: f64 = 8.0;
    /// A right answer adds this to the rating.
    const GAIN: f64 = 0.25;
    /// Each hint takes this off the gain.
    const HINT_PRICE: f64 = 0.06;
    /// A miss takes this off the rating.
    const LOSS: f64 = 0.4;
    const RATING_PER_GRADE: f64 = 0.5;
    /// How many other patterns are asked before a missed one comes back.
    const RETRY_GAP: u32 = 2;

    /// A random amount from this range is added to the rating to give the difficulty to aim for.
    const DIFFICULTY_JITTER: Range<f64> = -0.3..0.5;
    /// The next pattern is the best fit among this many random ones.
    const CANDIDATES: usize = 40;
    const PERIODS: RangeInclusive<i32> = 2..=8;
    const MIN_BALLS: usize = 2;
    /// The highest throw of a random pattern starts here, and grows with the rating up to
    /// `MAX_THROW`.
    const BASE_THROW: f64 = 4.5;
    const THROW_PER_RATING: f64 = 0.7;
    const MAX_THROW: f64 = 9.0;

    /// Combines the answers that were given in two running copies.
    pub fn merged(versions: Versions<Self>) -> Self {
        let Versions { base, ours, theirs } = versions;
        Self {
            rating: (theirs.rating + ours.rating - base.rating).clamp(Self::EASIEST, Self::HARDEST),
            asked: versions.sum(|progress| progress.asked),
            right: versions.sum(|progress| progress.right),
            streak: versions.pick(|progress| &progress.streak),
            best_streak: ours.best_streak.max(theirs.best_streak),
            missed: versions.list(
                |progress| &progress.missed,
                |missed| missed.pattern.to_string(),
            ),
        }
    }

    /// Returns the rating as it is shown to the user: a whole number from 1 up.
    pub fn grade(&self) -> u32 {
        let above_easiest = self.rating.clamp(Self::EASIEST, Self::HARDEST) - Self::EASIEST;
        1 + (above_easiest / Self::RATING_PER_GRADE) as u32
    }

    /// Chooses the next pattern: a missed one that is due, or else a random one near the rating.
    pub fn next(&self, previous: &Numbers, random: &mut impl Rng) -> Numbers {
        let can_be_asked = |pattern: &Numbers| {
            !pattern.names_same_pattern(previous)
                && pattern.is_siteswap()
                && pattern.has_two_different()
        };
        if let Some(missed) = self
            .missed
            .iter()
            .find(|missed| missed.due <= self.asked && can_be_asked(&missed.pattern))
        {
            return missed.pattern.clone();
        }
        let wanted = self.rating + random.random_range(Self::DIFFICULTY_JITTER);
        let highest = (Self::BASE_THROW + self.rating.clamp(0.0, 9.0) * Self::THROW_PER_RATING)
            .min(Self::MAX_THROW) as u16;
        let candidate = || {
            let period = random.random_range(Self::PERIODS);
            let throws: Numbers = (0..period)
                .map(|_| random.random_range(0..=highest))
                .collect();
            let pattern = throws.in_valid_order()?.canonical();
            (pattern.balls() >= Self::MIN_BALLS && can_be_asked(&pattern)).then_some(pattern)
        };
        let distance = |pattern: &Numbers| (pattern.difficulty() - wanted).abs();
        std::iter::repeat_with(candidate)
            .flatten()
            .take(Self::CANDIDATES)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .unwrap_or_default()
    }

    /// Records an answer. Only the first answer to a pattern counts. Each hint takes away from the
    /// gain, but a right answer never loses.
    pub fn record(&mut self, pattern: &Numbers, right: bool, hints: usize) {
        self.asked = self.asked.saturating_add(1);
        if right {
            self.right = self.right.saturating_add(1);
            self.streak = self.streak.saturating_add(1);
        } else {
            self.streak = 0;
        }
        self.best_streak = self.best_streak.max(self.streak);
        let change = if right {
            (Self::GAIN - Self::HINT_PRICE * hints as f64).max(0.0)
        } else {
            -Self::LOSS
        };
        self.rating = (self.rating + change).clamp(Self::EASIEST, Self::HARDEST);
        self.missed
            .retain(|missed| !missed.pattern.names_same_pattern(pattern));
        if !right {
            self.missed.push(Missed {
                pattern: pattern.clone(),
                due: self.asked.saturating_add(Self::RETRY_GAP),
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Simulates a pupil who knows every pattern up to some difficulty. Returns the patterns asked.
    fn train(progress: &mut TrainerProgress, knows_up_to: f64, rounds: usize) -> Vec<Numbers> {
        let (mut random, mut asked) = (StdRng::seed_from_u64(9), vec![Numbers::default()]);
        for _ in 0..rounds {
            let pattern = progress.next(&asked[asked.len() - 1], &mut random);
            let seen_before = asked.contains(&pattern);
            progress.record(
                &pattern,
                seen_before || pattern.difficulty() <= knows_up_to,
                0,
            );
            asked.push(pattern);
        }
        asked.split_off(1)
    }

    #[test]
    fn difficulty_settles_where_the_pupil_is() {
        for skill in [3.5, 6.0] {
            let mut progress = TrainerProgress::default();
            let asked = train(&mut progress, skill, 80);
            assert!(
                (progress.rating - skill).abs() < 1.2,
                "{} for {skill}",
                progress.rating
            );
            assert!(
                asked.iter().all(Numbers::is_siteswap)
                    && asked.windows(2).all(|pair| pair[0] != pair[1])
            );
        }
    }

    #[test]
    fn a_right_answer_never_lowers_the_rating_however_many_hints_it_took() {
        for hints in 0..=TrainerHint::ALL.len() {
            let mut progress = TrainerProgress {
                rating: 4.0,
                ..TrainerProgress::default()
            };
            progress.record(&crate::siteswap::tests::numbers("531"), true, hints);
            assert!(progress.rating >= 4.0, "{hints} hints");
        }
    }

    #[test]
    fn a_missed_pattern_comes_back_until_it_is_named() {
        let (mut progress, missed) = (
            TrainerProgress::default(),
            crate::siteswap::tests::numbers("97531"),
        );
        progress.record(&missed, false, 0);
        assert_eq!(train(&mut progress, 9.0, 3)[2], missed);
        assert!(progress.missed.is_empty() && progress.streak == 3);
    }
}
