//! The count while someone is still juggling.

use super::pattern_fit::PatternFit;
use super::{DetectedThrows, Finding};
use crate::siteswap::Numbers;

/// The beats of the run that is under way, or of one that has already reached `enough`.
fn beats(reading: &PatternFit, sighting: &DetectedThrows, enough: usize) -> usize {
    let (runs, longest) = (&reading.runs, reading.runs.longest().map_or(0, |run| run.beats.len()));
    let is_unbroken = |run: &&super::runs::Run| {
        runs.breaks.last().is_none_or(|&at| at < sighting.tosses[run.tosses().start].catch() + 1.0)
    };
    if longest >= enough { longest } else { runs.runs.last().filter(is_unbroken).map_or(0, |run| run.beats.len()) }
}

/// Only what fits the pattern counts, so a cascade before it does not.
pub fn live_rounds(sighting: &DetectedThrows, pattern: &Numbers, goal: usize) -> usize {
    let reading = PatternFit::of(pattern, sighting).filter(|reading| reading.fitting(sighting).is_ok());
    reading.map_or(0, |reading| beats(&reading, sighting, goal * pattern.len()) / pattern.len())
}

/// For a pattern that nobody has told us. 1s, 2s and 0s are throws too.
pub fn live_throws(sighting: &DetectedThrows) -> Option<usize> {
    Finding::without_claim(sighting, None).read.map(|reading| beats(&reading, sighting, usize::MAX))
}
