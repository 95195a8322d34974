//! Finds the pattern that fits a clip best, and checks that it clearly beats its rivals.

use super::alignment::Alignment;
use super::candidates::{neighbours, rarity, shortlist};
use super::runs::Runs;
use super::template::{LOWEST_SEEN, ThrowingStyle, as_seen, has_faint_threes};
use super::{DetectedThrow, DetectedThrows, Doubt, fit};
use crate::siteswap::Numbers;

/// In a clip that is shorter than this, it is no wonder that no throw was seen.
const SHORTEST_CLIP_SECONDS: f64 = 3.0;
/// If no pattern is found in fewer likely throws than this, the reason is that they are too few.
const MIN_THROWS: usize = 8;
/// Rivals are compared on at most this many throws, as more would only take longer.
const MAX_COMPARED_THROWS: usize = 120;
/// A pattern must lead every other by this share of its score, and at least by `MIN_LEAD`.
const LEAD_SHARE: f64 = 0.035;
const MIN_LEAD: f64 = 4.0;
/// A pattern with the wrong number of balls is a rival only if it is ahead by this share of the
/// score, and at least by `MIN_WRONG_BALLS_LEAD`.
const WRONG_BALLS_LEAD_SHARE: f64 = 0.15;
const MIN_WRONG_BALLS_LEAD: f64 = 6.0;

/// A pattern that has been aligned with the throws of a clip, and the runs that this gives.
#[derive(Clone, Debug)]
pub struct PatternFit {
    pub pattern: Numbers,
    pub alignment: Alignment,
    pub runs: Runs,
}

impl PatternFit {
    /// Fits a pattern to the throws. Beat 0 of the template is the pattern's first number.
    pub fn of(pattern: &Numbers, detected: &DetectedThrows) -> Option<Self> {
        if pattern.highest() < LOWEST_SEEN {
            return None;
        }
        let alignment = Alignment::of(
            pattern,
            &detected.throws,
            detected.slowness,
            &ThrowingStyle::ALL,
        )?;
        Some(Self {
            pattern: pattern.clone(),
            runs: Runs::of(&alignment, detected),
            alignment,
        })
    }

    /// Counts the rounds of the longest run. A round is the pattern as it is written.
    pub fn rounds(&self) -> usize {
        self.runs
            .longest()
            .map_or(0, |run| run.beats.len() / self.pattern.len())
    }

    /// Returns the throws of the longest run, if the pattern fits them well.
    pub fn well_fitted_throws<'a>(
        &self,
        detected: &'a DetectedThrows,
    ) -> Result<&'a [DetectedThrow], Doubt> {
        let run = self.runs.longest().ok_or(Doubt::MissedThrows)?;
        fit::check(
            &self.alignment,
            run,
            self.pattern.unit().len(),
            &detected.throws,
        )?;
        Ok(&detected.throws[run.throw_indices()])
    }
}

/// Patterns with their scores on some throws, the best first.
struct Ranking(Vec<(Numbers, f64)>);

impl Ranking {
    fn of(mut patterns: Vec<Numbers>, throws: &[DetectedThrow], slowness: f64) -> Self {
        patterns.sort();
        patterns.dedup();
        let with_score = |pattern: Numbers| {
            let alignment = Alignment::of(&pattern, throws, slowness, &ThrowingStyle::ALL);
            let score = alignment.map_or(0.0, |alignment| alignment.score) - rarity(&pattern);
            (pattern, score)
        };
        let mut ranking = Vec::from_iter(patterns.into_iter().map(with_score));
        ranking.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self(ranking)
    }

    fn best(&self) -> Option<&Numbers> {
        self.0.first().map(|(pattern, _)| pattern)
    }

    /// Returns the pattern that keeps this one from being the clear winner. If `balls` is given, a
    /// pattern with another number of balls must be far better to do that.
    fn rival_of(&self, pattern: &Numbers, balls: Option<usize>) -> Option<&Numbers> {
        let seen = as_seen(pattern);
        let has_the_balls = |other: &Numbers| balls.is_none_or(|balls| other.balls() == balls);
        let best_twin = self
            .0
            .iter()
            .find(|(other, _)| as_seen(other) == seen && has_the_balls(other));
        let score = best_twin.map_or(0.0, |&(_, score)| score);
        let is_rival = |(other, other_score): &&(Numbers, f64)| {
            let needed_lead = if has_the_balls(other) {
                (LEAD_SHARE * score).max(MIN_LEAD)
            } else {
                -(WRONG_BALLS_LEAD_SHARE * score).max(MIN_WRONG_BALLS_LEAD)
            };
            as_seen(other) != seen && score - other_score < needed_lead
        };
        self.0.iter().find(is_rival).map(|(other, _)| other)
    }
}

/// Tells whether `fuller` is `pattern` with easily missed 3s on some of the beats on which
/// `pattern` shows nothing.
pub fn has_more_threes(fuller: &Numbers, pattern: &Numbers) -> bool {
    let (fuller, pattern) = (as_seen(fuller), as_seen(pattern));
    let beats = crate::siteswap::lcm(fuller.len(), pattern.len());
    let fits = |rotation: usize| {
        let pairs = fuller
            .iter()
            .cycle()
            .skip(rotation)
            .zip(pattern.iter().cycle());
        pairs.take(beats).all(|(&in_fuller, &in_pattern)| {
            in_fuller == in_pattern || (in_fuller == LOWEST_SEEN && in_pattern == 0)
        })
    };
    fuller != pattern && has_faint_threes(&pattern) && (0..fuller.len()).any(fits)
}

/// Checks that a pattern fits its longest run well, and clearly better than every rival does.
pub fn prove(
    fit: &PatternFit,
    detected: &DetectedThrows,
    balls: Option<usize>,
) -> Result<(), Doubt> {
    let throws = fit.well_fitted_throws(detected)?;
    let similar = neighbours(&fit.pattern);
    if !detected.shows_low_throws
        && similar
            .iter()
            .any(|other| has_more_threes(other, &fit.pattern))
    {
        return Err(Doubt::MissedThrows);
    }
    let throws = &throws[..throws.len().min(MAX_COMPARED_THROWS)];
    let mut patterns = shortlist(throws, detected.slowness, balls);
    patterns.extend(similar);
    patterns.push(fit.pattern.canonical());
    match Ranking::of(patterns, throws, detected.slowness).rival_of(&fit.pattern, balls) {
        Some(rival) => Err(Doubt::Alike([fit.pattern.clone(), rival.clone()])),
        None => Ok(()),
    }
}

/// Finds the pattern that most of the clip shows. `extra` is tried as well as the short patterns.
pub fn read_pattern(
    detected: &DetectedThrows,
    balls: Option<usize>,
    extra: Vec<Numbers>,
) -> Result<PatternFit, Doubt> {
    let mut patterns = [shortlist(&detected.throws, detected.slowness, balls), extra].concat();
    if let Some(balls) = balls {
        patterns.retain(|pattern| pattern.balls() == balls);
    }
    let ranking = Ranking::of(patterns, &detected.throws, detected.slowness);
    let Some(fit) = ranking
        .best()
        .and_then(|best| PatternFit::of(best, detected))
    else {
        return Err(why_nothing_fits(detected));
    };
    prove(&fit, detected, balls)?;
    Ok(fit)
}

fn why_nothing_fits(detected: &DetectedThrows) -> Doubt {
    let likely_throws = detected
        .throws
        .iter()
        .filter(|throw| throw.is_likely())
        .count();
    if likely_throws == 0 && detected.seconds >= SHORTEST_CLIP_SECONDS {
        Doubt::NoThrows
    } else if likely_throws < MIN_THROWS {
        Doubt::TooShort
    } else {
        Doubt::NoFit
    }
}
