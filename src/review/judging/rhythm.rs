//! The witness of heights and rhythm. It checks that a pattern fits a run well in itself, and not
//! merely better than other patterns.

use super::Doubt;
use super::alignment::{Alignment, MatchedThrow, place_cost};
use super::runs::JugglingRun;
use super::template::{ArmPaths, LOWEST_SEEN, Template};
use crate::review::throws::{DetectedThrow, DetectedThrows};
use crate::review::{mean, quantile};

/// A run with fewer throws or rounds than these is not judged.
const MIN_THROWS: usize = 6;
const MIN_ROUNDS: usize = 2;
/// The throws of a run must add more than this to its score on average.
const MIN_MEAN_SCORE: f64 = 2.0;
/// The run is not vanilla if one in this many of its throws is made together with another.
const SYNCHRONOUS_ONE_IN: usize = 3;
/// At most one in this many throws may be misplaced: so many metres from the middle that it must be
/// somebody else's, or at such a cost that it must be the other hand's.
const MISPLACED_ONE_IN: usize = 4;
const MAX_SIDE_METRES: f64 = 0.44;
const WRONG_HAND_COST: f64 = 2.2;
/// One in this many of the throws above a 3 may be missed.
const MISSED_ONE_IN: usize = 4;
/// The pattern may leave one throw unexplained for this many that it matches.
const MATCHES_PER_UNEXPLAINED: usize = 5;

/// Returns the reason for doubt if the run does not fit the aligned pattern well.
pub fn check(
    alignment: &Alignment,
    run: &JugglingRun,
    period: usize,
    detected: &DetectedThrows,
) -> Result<(), Doubt> {
    let (matches, throws) = (&run.matches, &detected.throws);
    if matches.len() < MIN_THROWS || run.beats.len() < MIN_ROUNDS * period {
        return Err(Doubt::TooShort);
    }
    let synchronous = matches
        .iter()
        .filter(|matched| has_synchronous_partner(matched, throws))
        .count();
    if SYNCHRONOUS_ONE_IN * synchronous >= matches.len() {
        return Err(Doubt::NotVanilla);
    }
    let scores_well = mean(matches[1..].iter().map(|matched| matched.score)) > MIN_MEAN_SCORE;
    let is_too_wide = |matched: &&MatchedThrow| throws[matched.index].side.abs() > MAX_SIDE_METRES;
    let is_misplaced = |matched: &&MatchedThrow| {
        let template = &alignment.template;
        is_too_wide(matched)
            || place_cost(&throws[matched.index], template.at(matched.beat), template)
                > WRONG_HAND_COST
    };
    if !scores_well
        || MISPLACED_ONE_IN * matches.iter().filter(is_misplaced).count() > matches.len()
    {
        return Err(Doubt::NoFit);
    }
    // Each number is checked by itself, since one wrong number in twelve hardly shows in the score.
    for position in (0..period).filter(|&position| alignment.template.at(position).is_seen()) {
        check_position(alignment, run, position, period, throws)?;
    }
    let template = &alignment.template;
    let is_high = |&beat: &usize| template.at(beat).value > LOWEST_SEEN;
    let due = run.beats.clone().filter(is_high).count();
    let seen = matches
        .iter()
        .filter(|matched| is_high(&matched.beat))
        .count();
    if MISSED_ONE_IN * (due - seen) > due {
        return Err(Doubt::MissedThrows);
    }
    if MATCHES_PER_UNEXPLAINED * count_unexplained(alignment, run, throws) > matches.len() {
        return Err(Doubt::NoFit);
    }
    Ok(())
}

/// Returns by how many beats `next` was thrown too late, going by the throw before it.
pub fn beats_late(
    template: &Template,
    before: &MatchedThrow,
    next: &MatchedThrow,
    throws: &[DetectedThrow],
) -> f64 {
    let seconds = throws[next.index].release - throws[before.index].release;
    seconds / next.beat_seconds - template.time_between(before.beat, next.beat)
}

/// Tells whether another high throw was made at about the same moment, by either hand.
fn has_synchronous_partner(matched: &MatchedThrow, throws: &[DetectedThrow]) -> bool {
    const MAX_BEATS_APART: f64 = 0.35;
    /// A partner is looked for among this many throws before and after.
    const REACH: usize = 2;
    let throw = &throws[matched.index];
    let is_partner = |other: &DetectedThrow| {
        other.is_likely()
            && !other.is_low()
            && (other.release - throw.release).abs() < MAX_BEATS_APART * matched.beat_seconds
    };
    let nearby = throws
        .iter()
        .enumerate()
        .skip(matched.index.saturating_sub(REACH));
    nearby
        .take(2 * REACH + 1)
        .any(|(index, other)| index != matched.index && is_partner(other))
}

/// Checks the throws at one position of the pattern. At least half of them must have been seen, and
/// their height, place and timing must be right on average.
fn check_position(
    alignment: &Alignment,
    run: &JugglingRun,
    position: usize,
    period: usize,
    throws: &[DetectedThrow],
) -> Result<(), Doubt> {
    /// The time in the air may be off by this many beats, and by more for a higher value.
    const MAX_AIR_ERROR: f64 = 0.5;
    const MAX_AIR_ERROR_PER_VALUE: f64 = 0.04;
    const MAX_PLACE_COST: f64 = 1.8;
    const MAX_BEATS_LATE: f64 = 0.55;
    let template = &alignment.template;
    let value = template.at(position).value;
    let matches = || {
        run.matches
            .iter()
            .filter(move |matched| matched.beat % period == position)
    };
    let due = run
        .beats
        .clone()
        .filter(|beat| beat % period == position)
        .count();
    if 2 * matches().count() < due {
        return Err(Doubt::MissedThrows);
    }

    let air_beats =
        mean(matches().map(|matched| throws[matched.index].air_seconds / matched.beat_seconds));
    let air_error = (air_beats - template.at(position).air).abs();
    let is_right_height = air_error < MAX_AIR_ERROR + MAX_AIR_ERROR_PER_VALUE * f64::from(value);

    let place_costs = matches()
        .map(|matched| place_cost(&throws[matched.index], template.at(matched.beat), template));
    let is_in_place = mean(place_costs) < MAX_PLACE_COST;

    let pairs = run
        .matches
        .windows(2)
        .filter(|pair| pair[1].beat % period == position);
    let is_on_time = mean(pairs.map(|pair| beats_late(template, &pair[0], &pair[1], throws))).abs()
        < MAX_BEATS_LATE;

    if is_right_height && is_in_place && is_on_time {
        Ok(())
    } else {
        Err(Doubt::NoFit)
    }
}

/// Counts the throws during a run that match no beat, although they are sure and nearly as high as
/// the run's low throws.
fn count_unexplained(alignment: &Alignment, run: &JugglingRun, throws: &[DetectedThrow]) -> usize {
    const LOW_QUANTILE: f64 = 0.2;
    const MIN_LOW_METRES: f64 = 0.3;
    const MIN_SHARE_OF_LOW: f64 = 0.7;
    let low = quantile(
        run.matches
            .iter()
            .map(|matched| throws[matched.index].height),
        LOW_QUANTILE,
    )
    .unwrap_or(0.0);
    // A crossing arm swings a held ball over the other arm, which looks like a low throw.
    let is_carried = |index: &usize| {
        alignment.template.arms == ArmPaths::Crossing
            && alignment.low_throws.binary_search(index).is_ok()
    };
    let is_unexplained = |&index: &usize| {
        throws[index].is_sure()
            && !is_carried(&index)
            && throws[index].height > MIN_SHARE_OF_LOW * low.max(MIN_LOW_METRES)
            && run
                .matches
                .binary_search_by_key(&index, |matched| matched.index)
                .is_err()
    };
    run.throw_indices().filter(is_unexplained).count()
}
