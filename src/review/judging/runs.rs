//! Finds how long a pattern really ran and where it broke, from the throws that its balls missed.

use super::alignment::{Alignment, MatchedThrow};
use super::template::Template;
use crate::review::throws::{DetectedThrow, DetectedThrows};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// A run has at least this many matched throws.
const MIN_RUN_THROWS: usize = 3;
/// The end of a stretch with fewer matched throws than this is never a break.
const MIN_THROWS_BEFORE_BREAK: usize = 5;
/// A ball that falls up to this many seconds after a run's last catch was dropped from that run.
const LATE_FALL_SECONDS: f64 = 0.7;
/// A ball is lost if chance would hide so many of its throws in a row less often than this.
const LOST_BALL_CHANCE: f64 = 0.004;
/// A break that follows another within this many seconds is part of it.
const SAME_BREAK_SECONDS: f64 = 2.5;

/// A stretch of juggling in which every ball was there.
#[derive(Clone, Debug)]
pub struct JugglingRun {
    /// There is always at least one match.
    pub matches: Vec<MatchedThrow>,
    pub beats: Range<usize>,
}

/// The runs of one pattern in a clip, and the breaks between them.
#[derive(Clone, Debug, Default)]
pub struct Runs {
    pub runs: Vec<JugglingRun>,
    /// The times at which the pattern broke, in rising order.
    pub breaks: Vec<f64>,
}

impl JugglingRun {
    /// Makes a run of some matches. The beats that follow them with nothing to see count too.
    fn new(matches: &[MatchedThrow], template: &Template) -> Self {
        let after = matches[matches.len() - 1].beat + 1;
        let unseen = (after..)
            .take_while(|&beat| !template.at(beat).is_seen())
            .count();
        Self {
            matches: matches.to_vec(),
            beats: matches[0].beat..after + unseen,
        }
    }

    /// Returns the indices of the detected throws from the run's first match to its last.
    pub fn throw_indices(&self) -> Range<usize> {
        self.matches[0].index..self.matches[self.matches.len() - 1].index + 1
    }
}

impl Runs {
    pub fn of(alignment: &Alignment, detected: &DetectedThrows) -> Self {
        let throws = &detected.throws;
        let template = &alignment.template;
        let mut runs = Vec::new();
        let mut breaks = Vec::new();
        for matches in alignment
            .runs
            .iter()
            .filter(|matches| matches.len() >= MIN_RUN_THROWS)
        {
            let (first, last) = (matches[0], matches[matches.len() - 1]);
            // A gap is a range of beats in which a ball was missing.
            let mut gaps = lost_ball_gaps(template, matches);
            let gaps_after_start = gaps
                .iter()
                .filter(|gap| gap.start > first.beat + template.beats.len());
            breaks.extend(
                gaps_after_start.map(|gap| time_of_beat(gap.start, template, matches, throws)),
            );

            let during = throws[first.index].release
                ..throws[last.index].catch() + LATE_FALL_SECONDS * detected.slowness;
            let losses = detected.balls.losses.iter();
            let losses = losses.filter(|&&(_, remaining)| remaining < template.flying_balls());
            let falls = detected
                .falls
                .iter()
                .chain(losses.map(|(seconds, _)| seconds));
            for &fall in falls.filter(|fall| during.contains(fall)) {
                breaks.push(fall);
                gaps.extend(beats_in_the_air(fall, matches, throws));
            }

            let is_in_gap =
                |matched: &MatchedThrow| gaps.iter().any(|gap| gap.contains(&matched.beat));
            let has_gap_between = |a: &MatchedThrow, b: &MatchedThrow| {
                gaps.iter()
                    .any(|gap| gap.start <= b.beat && gap.end > a.beat)
            };
            for part in matches.chunk_by(|a, b| !has_gap_between(a, b)) {
                if part.len() >= MIN_RUN_THROWS && !is_in_gap(&part[0]) {
                    runs.push(JugglingRun::new(part, template));
                }
            }

            // Stopping is no break, unless the juggling goes on or begins again.
            if matches.len() >= MIN_THROWS_BEFORE_BREAK && is_juggling(&throws[last.index + 1..]) {
                breaks.push(throws[last.index].catch());
            }
        }
        breaks.sort_by(f64::total_cmp);
        breaks.dedup_by(|later, earlier| *later - *earlier < SAME_BREAK_SECONDS);
        Self { runs, breaks }
    }

    /// Returns the run with the most beats, or the first of several such runs.
    pub fn longest(&self) -> Option<&JugglingRun> {
        self.runs.iter().rev().max_by_key(|run| run.beats.len())
    }
}

/// Estimates the time of a beat from the last match up to it.
pub fn time_of_beat(
    beat: usize,
    template: &Template,
    matches: &[MatchedThrow],
    throws: &[DetectedThrow],
) -> f64 {
    let before = matches[matches
        .partition_point(|matched| matched.beat <= beat)
        .saturating_sub(1)];
    throws[before.index].release + template.time_between(before.beat, beat) * before.beat_seconds
}

/// Returns the beats whose balls were in the air at about this time.
fn beats_in_the_air(
    seconds: f64,
    matches: &[MatchedThrow],
    throws: &[DetectedThrow],
) -> Option<Range<usize>> {
    const SECONDS_BEFORE: f64 = 0.1;
    const SECONDS_AFTER: f64 = 0.3;
    let not_yet_caught = matches
        .iter()
        .filter(|matched| throws[matched.index].catch() > seconds - SECONDS_BEFORE);
    let mut in_the_air = not_yet_caught
        .take_while(|matched| throws[matched.index].release < seconds + SECONDS_AFTER);
    let first = in_the_air.next()?;
    let last = in_the_air.last().unwrap_or(first);
    Some(first.beat..last.beat + 1)
}

/// Tells whether there are enough very sure throws to call them juggling.
fn is_juggling(throws: &[DetectedThrow]) -> bool {
    const MIN_WEIGHT: f64 = 0.8;
    const MIN_THROWS: usize = 6;
    throws
        .iter()
        .filter(|throw| throw.weight > MIN_WEIGHT)
        .nth(MIN_THROWS - 1)
        .is_some()
}

/// How often the throws of one value were due, and how often they were missed.
#[derive(Clone, Copy, Default)]
struct MissCount {
    due: f64,
    missed: f64,
}

impl MissCount {
    /// Estimates the chance of a miss. One miss is left out, and a prior steadies small counts.
    fn chance(self) -> f64 {
        const PRIOR_MISSED: f64 = 0.5;
        const PRIOR_DUE: f64 = 3.0;
        ((self.missed - 1.0).max(0.0) + PRIOR_MISSED) / (self.due + PRIOR_DUE)
    }
}

/// Returns a range of beats for each time that a ball was lost: from the first throw that the ball
/// did not make to the first that it made again.
fn lost_ball_gaps(template: &Template, matches: &[MatchedThrow]) -> Vec<Range<usize>> {
    /// A poor match may be the ball or something else, and so says little.
    const POOR_MATCH_CHANCE: f64 = 0.6;
    /// No miss is taken to be less likely than these. With them, two misses in a row are enough
    /// only if the ball is never seen again.
    const MIN_CHANCE_IF_BACK: f64 = 0.1;
    const MIN_CHANCE_IF_GONE: f64 = 0.05;
    let beats = matches[0].beat..matches[matches.len() - 1].beat + 1;
    let match_on = |beat: usize| {
        matches
            .binary_search_by_key(&beat, |matched| matched.beat)
            .ok()
            .map(|index| matches[index])
    };
    let was_seen = |beat: usize| match_on(beat).is_some_and(|matched| matched.is_good);

    // Count how easily each value is missed in this clip. Misses in a row are what is to be judged,
    // so only a throw that follows a good match of the same ball is counted.
    let mut counts = BTreeMap::<u16, MissCount>::new();
    for matched in matches.iter().filter(|matched| matched.is_good) {
        let next = template.next_seen_throw(matched.beat);
        if beats.contains(&next) {
            let count = counts.entry(template.at(next).value).or_default();
            count.due += 1.0;
            if !was_seen(next) {
                count.missed += 1.0;
            }
        }
    }
    let miss_chance = |beat: usize| {
        if match_on(beat).is_some() {
            POOR_MATCH_CHANCE
        } else {
            counts
                .get(&template.at(beat).value)
                .copied()
                .unwrap_or_default()
                .chance()
        }
    };

    let mut gaps = Vec::new();
    let mut followed = BTreeSet::new();
    for first in beats
        .clone()
        .filter(|&beat| template.at(beat).is_seen() && match_on(beat).is_none())
    {
        // Follow the ball until it is seen again.
        let mut missed = Vec::new();
        let mut next = first;
        while beats.contains(&next) && !was_seen(next) && !followed.contains(&next) {
            followed.insert(next);
            missed.push(next);
            next = template.next_seen_throw(next);
        }
        if missed.is_empty() {
            continue;
        }
        let min_chance = if beats.contains(&next) {
            MIN_CHANCE_IF_BACK
        } else {
            MIN_CHANCE_IF_GONE
        };
        let chance: f64 = missed
            .iter()
            .map(|&beat| miss_chance(beat).max(min_chance))
            .product();
        if chance < LOST_BALL_CHANCE {
            gaps.push(first..next);
        }
    }
    gaps
}
