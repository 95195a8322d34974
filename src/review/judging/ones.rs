//! Compares the 1s of a pattern with the balls that were seen to be handed across. That tells twins
//! such as 711 and 720 apart, and 612 from the box.

use super::runs::{Run, time_of_beat};
use super::template::{ArmPaths, Template, as_seen};
use crate::review::median;
use crate::review::throws::{DetectedThrows, Pass};
use crate::siteswap::Numbers;

/// A 1 crosses the middle about this many beats after it is due, give or take `MAX_BEATS_OFF`.
const USUAL_DELAY_BEATS: f64 = 0.1;
const MAX_BEATS_OFF: f64 = 1.3;

/// The 1s of one run.
#[derive(Clone, Debug, Default)]
pub struct Ones {
    /// The beat of each 1 that was due, with its pass if that was seen.
    pub due: Vec<(usize, Option<Pass>)>,
    /// The number of passes during the run that are no 1s of the pattern.
    pub unexplained: usize,
    /// The number of rounds in which they were looked for.
    rounds: f64,
}

impl Ones {
    pub fn of(template: &Template, run: &Run, period: usize, detected: &DetectedThrows) -> Self {
        // Hands that cross carry their balls across too.
        if template.arms == ArmPaths::Crossing {
            return Self::default();
        }
        let (throws, matches) = (&detected.throws, &run.matches);
        let (first, last) = (matches[0], matches[matches.len() - 1]);
        let beat_seconds =
            median(matches.iter().map(|matched| matched.beat_seconds)).unwrap_or(0.0);
        let all = &detected.balls.passes;
        let before = |seconds: f64| all.partition_point(|pass| pass.seconds < seconds);
        let mut is_explained = vec![false; all.len()];
        let mut due = Vec::new();
        let beats = first.beat.saturating_sub(2)..run.beats.end + 2;
        for beat in beats.filter(|&beat| template.at(beat).value == 1) {
            let seconds =
                time_of_beat(beat, template, matches, throws) + USUAL_DELAY_BEATS * beat_seconds;
            let slack = MAX_BEATS_OFF * beat_seconds;
            let found = (before(seconds - slack)..before(seconds + slack)).find(|&index| {
                !is_explained[index] && all[index].direction != template.at(beat).side
            });
            if let Some(index) = found {
                is_explained[index] = true;
            }
            if run.beats.contains(&beat) {
                due.push((beat, found.map(|index| all[index])));
            }
        }
        let during = before(throws[first.index].release)..before(throws[last.index].release);
        Self {
            due,
            unexplained: during.filter(|&index| !is_explained[index]).count(),
            rounds: run.beats.len() as f64 / period as f64,
        }
    }

    pub fn seen(&self) -> usize {
        self.due.iter().filter(|(_, pass)| pass.is_some()).count()
    }

    /// Tells whether at least half of the pattern's 1s were seen. That is so if it has none.
    pub fn are_mostly_seen(&self) -> bool {
        2 * self.seen() >= self.due.len()
    }

    /// Tells whether hardly any was seen of the 1s that lie between a ball's high throws. Other 1s say
    /// little, as their ball never flies and so may have an unknown colour.
    pub fn are_missing(&self, template: &Template) -> bool {
        const MAX_SEEN_ONE_IN: usize = 5;
        let of_flying_balls = || {
            self.due
                .iter()
                .filter(|&&(beat, _)| template.next_seen_throw(beat) != beat)
        };
        MAX_SEEN_ONE_IN * of_flying_balls().filter(|(_, pass)| pass.is_some()).count()
            < of_flying_balls().count()
    }

    /// Tells whether the pattern is like 612, with a high throw straight up from each hand in turn, and
    /// its 1s were not seen to come after those. In the box they leave at the same moment.
    pub fn may_be_the_box(&self, pattern: &Numbers, run: &Run, detected: &DetectedThrows) -> bool {
        /// A 1 of the box crosses the middle within this share of the time between two high throws, or
        /// within this many seconds of the first.
        const LATEST_BOX_SHARE: f64 = 0.29;
        const LATEST_BOX_SECONDS: f64 = 0.18;
        /// It may also seem to cross this share of that time before the next.
        const NEXT_THROW_SHARE: f64 = 0.2;
        let release = |index: usize| detected.throws[run.matches[index].index].release;
        let lateness = |&(beat, pass): &(usize, Option<Pass>)| {
            let next = run.matches.partition_point(|matched| matched.beat < beat);
            let before = release(next.checked_sub(1).filter(|_| next < run.matches.len())?);
            let latest = (LATEST_BOX_SHARE * (release(next) - before))
                .max(LATEST_BOX_SECONDS * detected.slowness);
            let earliest_of_next = release(next) - NEXT_THROW_SHARE * (release(next) - before);
            Some((pass?.seconds - before - latest).min(earliest_of_next - pass?.seconds))
        };
        let has_two_columns = matches!(as_seen(pattern)[..], [high, 0, 0] if high % 2 == 0);
        let is_asynchronous = self.are_mostly_seen()
            && median(self.due.iter().filter_map(lateness)).is_some_and(|late| late > 0.0);
        has_two_columns && !is_asynchronous
    }

    /// Tells whether balls were handed across round after round, where the pattern has no 1.
    pub fn has_too_many(&self) -> bool {
        const MIN_PASSES: usize = 3;
        const MIN_PASSES_PER_ROUND: f64 = 0.45;
        self.unexplained >= MIN_PASSES
            && self.unexplained as f64 > MIN_PASSES_PER_ROUND * self.rounds
    }
}
