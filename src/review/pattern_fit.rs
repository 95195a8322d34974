//! Finds the pattern that fits best, and holds it against its rivals.

use super::alignment::Alignment;
use super::candidates::{neighbours, rarity, shortlist};
use super::runs::Runs;
use super::template::{Habit, LOWEST_SEEN, as_seen};
use super::{DetectedThrow, DetectedThrows, Doubt, fit};
use crate::siteswap::Numbers;

/// In a shorter clip, it is no wonder that no throw was seen.
const SHORTEST_SECONDS: f64 = 3.0;

/// A pattern laid over a clip.
#[derive(Clone, Debug)]
pub struct PatternFit {
    pub pattern: Numbers,
    pub alignment: Alignment,
    pub runs: Runs,
}

impl PatternFit {
    /// Beat 0 of its template is the pattern's first number.
    pub fn of(pattern: &Numbers, sighting: &DetectedThrows) -> Option<Self> {
        let flies = pattern.highest() >= LOWEST_SEEN;
        let alignment = flies.then(|| Alignment::of(pattern, &sighting.tosses, sighting.slowness, &Habit::ALL))??;
        Some(Self { pattern: pattern.clone(), runs: Runs::of(&alignment, sighting), alignment })
    }

    /// Of the longest run, with the pattern as it is written.
    pub fn rounds(&self) -> usize {
        self.runs.longest().map_or(0, |run| run.beats.len() / self.pattern.len())
    }

    /// The throws of its longest run, if it fits them well.
    pub fn fitting<'a>(&self, sighting: &'a DetectedThrows) -> Result<&'a [DetectedThrow], Doubt> {
        let run = self.runs.longest().ok_or(Doubt::MissedThrows)?;
        fit::check(&self.alignment, run, self.pattern.unit().len(), &sighting.tosses)?;
        Ok(&sighting.tosses[run.tosses()])
    }
}

/// Patterns with their scores on some throws, the best first.
struct Ranking(Vec<(Numbers, f64)>);

impl Ranking {
    fn of(mut patterns: Vec<Numbers>, tosses: &[DetectedThrow], slowness: f64) -> Self {
        patterns.sort();
        patterns.dedup();
        let scored = |pattern: Numbers| {
            let score = Alignment::of(&pattern, tosses, slowness, &Habit::ALL).map_or(0.0, |found| found.score);
            let score = score - rarity(&pattern);
            (pattern, score)
        };
        let mut ranking = Vec::from_iter(patterns.into_iter().map(scored));
        ranking.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self(ranking)
    }

    /// The best of those that are wanted.
    fn best(&self, wanted: impl Fn(&Numbers) -> bool) -> Option<(&Numbers, f64)> {
        self.0.iter().find(|(pattern, _)| wanted(pattern)).map(|(pattern, score)| (pattern, *score))
    }

    /// The pattern that keeps this one from being the clear winner. With `balls`, those of other numbers must be far better.
    fn rival_of(&self, pattern: &Numbers, balls: Option<usize>) -> Option<&Numbers> {
        let look = as_seen(pattern);
        let is_counted = |other: &Numbers| balls.is_none_or(|balls| other.balls() == balls);
        let own = self.best(|other| as_seen(other) == look && is_counted(other)).map_or(0.0, |(_, score)| score);
        let is_rival = |(other, score): &&(Numbers, f64)| {
            let lead = if is_counted(other) { (0.035 * own).max(4.0) } else { -(0.15 * own).max(6.0) };
            as_seen(other) != look && own - score < lead
        };
        self.0.iter().find(is_rival).map(|(other, _)| other)
    }
}

/// Whether `fuller` is `pattern` with 3s on some of the beats on which nothing is seen.
pub fn has_more_threes(fuller: &Numbers, pattern: &Numbers) -> bool {
    let (fuller, pattern) = (as_seen(fuller), as_seen(pattern));
    let beats = crate::siteswap::lcm(fuller.len(), pattern.len());
    let fits = |turn: usize| {
        let pairs = fuller.iter().cycle().skip(turn).zip(pattern.iter().cycle());
        pairs.take(beats).all(|(&more, &own)| more == own || (more, own) == (LOWEST_SEEN, 0))
    };
    fuller != pattern && pattern.highest() > 4 && (0..fuller.len()).any(fits)
}

/// Holds a reading against all rivals, on the throws of its longest run.
pub fn prove(reading: &PatternFit, sighting: &DetectedThrows, balls: Option<usize>) -> Result<(), Doubt> {
    let tosses = reading.fitting(sighting)?;
    let near = neighbours(&reading.pattern);
    if !sighting.is_keen && near.iter().any(|other| has_more_threes(other, &reading.pattern)) {
        return Err(Doubt::MissedThrows);
    }
    // More throws would only take longer.
    let tosses = &tosses[..tosses.len().min(120)];
    let mut rivals = shortlist(tosses, sighting.slowness, balls);
    rivals.extend(near);
    rivals.push(reading.pattern.canonical());
    match Ranking::of(rivals, tosses, sighting.slowness).rival_of(&reading.pattern, balls) {
        Some(rival) => Err(Doubt::Alike([reading.pattern.clone(), rival.clone()])),
        None => Ok(()),
    }
}

/// The pattern that most of the clip shows. `known` are tried beside the short ones.
pub fn read(sighting: &DetectedThrows, balls: Option<usize>, known: Vec<Numbers>) -> Result<PatternFit, Doubt> {
    let mut patterns = [shortlist(&sighting.tosses, sighting.slowness, balls), known].concat();
    patterns.retain(|pattern| balls.is_none_or(|balls| pattern.balls() == balls));
    let ranking = Ranking::of(patterns, &sighting.tosses, sighting.slowness);
    let sure = sighting.tosses.iter().filter(|toss| toss.weight > 0.5).count();
    let nothing = if sure == 0 && sighting.seconds >= SHORTEST_SECONDS {
        Doubt::NoThrows
    } else if sure < 8 {
        Doubt::TooShort
    } else {
        Doubt::NoFit
    };
    let reading = ranking.best(|_| true).and_then(|(best, _)| PatternFit::of(best, sighting)).ok_or(nothing)?;
    prove(&reading, sighting, balls).map(|()| reading)
}
