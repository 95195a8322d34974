//! Compares the 1s of a pattern with the balls that were seen to be handed across. That tells twins
//! such as 711 and 720 apart, and 612 from the box.

use super::runs::{JugglingRun, time_of_beat};
use super::template::{ArmPaths, Template, as_seen};
use crate::review::median;
use crate::review::throws::{DetectedThrows, Pass, faint};
use crate::siteswap::Numbers;

/// A 1 crosses the middle about this many beats after it is due, give or take `MAX_BEATS_OFF`.
const USUAL_DELAY_BEATS: f64 = 0.1;
const MAX_BEATS_OFF: f64 = 1.3;
/// A low arc that travels this far goes from hand to hand.
const MIN_LOB_METRES: f64 = 0.3;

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
    pub fn of(
        template: &Template,
        run: &JugglingRun,
        period: usize,
        detected: &DetectedThrows,
    ) -> Self {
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
                let pass = found.map(|index| all[index]);
                due.push((
                    beat,
                    pass.or_else(|| faint_pass(beat, template, run, detected)),
                ));
            }
        }
        // A very low 3 is handed across much like a 1.
        let is_a_throw = |pass: &Pass| {
            let earlier = &matches
                [..matches.partition_point(|matched| throws[matched.index].release < pass.seconds)];
            let mut latest = earlier
                .iter()
                .rev()
                .take(2)
                .map(|matched| &throws[matched.index]);
            latest.any(|throw| throw.ball == pass.ball && throw.catch() > pass.seconds)
        };
        let during = before(throws[first.index].release)..before(throws[last.index].release);
        let unexplained = during
            .filter(|&index| !is_explained[index] && !is_a_throw(&all[index]))
            .count();
        // A ball may also be lobbed across, as in the box.
        let is_lobbed = |&index: &usize| {
            let throw = &throws[index];
            throw.is_sure()
                && throw.is_low()
                && throw.travel.abs() > MIN_LOB_METRES
                && matches
                    .binary_search_by_key(&index, |matched| matched.index)
                    .is_err()
        };
        let lobs = run
            .throw_indices()
            .filter(is_lobbed)
            .count()
            .saturating_sub(due.len());
        Self {
            due,
            unexplained: unexplained.max(lobs),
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
    pub fn may_be_the_box(
        &self,
        pattern: &Numbers,
        run: &JugglingRun,
        detected: &DetectedThrows,
    ) -> bool {
        /// A 1 leaves its hand this many metres before the middle.
        const METRES_TO_MIDDLE: f64 = 0.2;
        /// A 1 of the box leaves within this share of the time between two high throws. If that time is
        /// longer than a box usually takes, the second share will do.
        const BOX_SHARE: f64 = 0.17;
        const SLOW_BOX_SHARE: f64 = 0.06;
        const SLOW_SECONDS: f64 = 0.62;
        let release = |index: usize| detected.throws[run.matches[index].index].release;
        let lateness = |&(beat, pass): &(usize, Option<Pass>)| {
            let next = run.matches.partition_point(|matched| matched.beat < beat);
            let before = release(next.checked_sub(1).filter(|_| next < run.matches.len())?);
            let interval = release(next) - before;
            let share = (pass?.seconds - METRES_TO_MIDDLE / pass?.speed - before) / interval;
            let is_slow = interval > SLOW_SECONDS * detected.slowness;
            let earliest = if is_slow { SLOW_BOX_SHARE } else { BOX_SHARE };
            Some((share - earliest).min(1.0 - 2.0 * BOX_SHARE - share))
        };
        let has_two_columns = matches!(as_seen(pattern)[..], [high, 0, 0] if high % 2 == 0);
        let is_asynchronous = self.are_mostly_seen()
            && median(self.due.iter().filter_map(lateness)).is_some_and(|late| late > 0.0);
        has_two_columns && !is_asynchronous
    }

    /// Tells whether balls were handed across round after round, where the pattern has no 1.
    pub fn has_too_many(&self) -> bool {
        const MIN_PASSES: usize = 3;
        const MIN_PASSES_PER_ROUND: f64 = 0.3;
        self.unexplained >= MIN_PASSES
            && self.unexplained as f64 > MIN_PASSES_PER_ROUND * self.rounds
    }
}

/// Looks among the faint spots for the 1 of a ball that never flies high. That is safe only if no
/// high throw crosses, since the hands then stay away from the middle.
fn faint_pass(
    beat: usize,
    template: &Template,
    run: &JugglingRun,
    detected: &DetectedThrows,
) -> Option<Pass> {
    let has_crossing_throws = template
        .beats
        .iter()
        .any(|other| other.is_seen() && other.crosses());
    if has_crossing_throws || template.next_seen_throw(beat) != beat {
        return None;
    }
    let next = run.matches.partition_point(|matched| matched.beat < beat);
    let [from, until] = [next.checked_sub(1)?, next]
        .map(|index| Some(detected.throws[run.matches.get(index)?.index].release));
    faint::find_pass(from?, until?, -template.at(beat).side, detected)
}
