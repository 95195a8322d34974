//! Counts rounds and throws while someone is still juggling.

use super::judging::pattern_fit::PatternFit;
use super::judging::runs::JugglingRun;
use super::{ArmPaths, DetectedThrows, Referee};
use crate::siteswap::Numbers;
use std::sync::Arc;

/// A break up to this many seconds after a run's first catch does not end that run.
const BREAK_GRACE_SECONDS: f64 = 1.0;

/// Counts the beats of the run that is under way, or of one that has already reached `enough`.
fn live_beats(fit: &PatternFit, detected: &DetectedThrows, enough: usize) -> usize {
    let longest = fit.runs.longest().map_or(0, |run| run.beats.len());
    if longest >= enough {
        return longest;
    }
    let is_unbroken = |run: &&JugglingRun| {
        let first_catch = detected.throws[run.throw_indices().start].catch();
        fit.runs
            .breaks
            .last()
            .is_none_or(|&at| at < first_catch + BREAK_GRACE_SECONDS)
    };
    fit.runs
        .runs
        .last()
        .filter(is_unbroken)
        .map_or(0, |run| run.beats.len())
}

/// Counts the rounds of a known pattern. Only what fits it counts, so a cascade before it does not.
pub fn live_rounds(
    detected: &DetectedThrows,
    pattern: &Numbers,
    arms: ArmPaths,
    goal: usize,
) -> usize {
    let fit = PatternFit::of(pattern, detected, arms).filter(|fit| fit.is_under_way(detected));
    fit.map_or(0, |fit| {
        live_beats(&fit, detected, goal * pattern.len()) / pattern.len()
    })
}

/// Counts the throws of a pattern that is not known in advance. 0s, 1s and 2s count as throws too.
pub fn live_throws(detected: &Arc<DetectedThrows>, arms: ArmPaths) -> Option<usize> {
    let finding = Referee::new(detected.clone(), arms).read(None);
    let fit = finding.read.as_ref()?;
    Some(live_beats(fit, &finding.detected, usize::MAX))
}
