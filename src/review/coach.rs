//! Practice in front of the camera: the catches of each run, and the one thing that is most worth mending.

use super::alignment::MatchedThrow;
use super::pattern_fit::PatternFit;
use super::runs::Run;
use super::{DetectedThrow, DetectedThrows, Doubt, fit, mean, quantile};
use crate::siteswap::{Hand, Numbers, Throw};

/// A tip is about so many of the latest throws, so that it changes when the pupil does.
const RECENT: usize = 30;
/// Seconds without a throw that end a run which has no rhythm to go by.
const PAUSE: f64 = 3.0;

/// What the pupil has been asked to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Exercise {
    /// Only what fits it counts.
    Pattern(Numbers),
    /// With one ball, and any pause.
    Throw(Throw),
    /// Every catch counts, as the camera cannot tell whether it was the right one.
    Free,
}

/// Heights are in metres above the hands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tip {
    Uneven {
        value: u16,
        lower: Hand,
        by: f64,
    },
    /// The higher number is hardly thrown higher.
    TooAlike {
        values: [u16; 2],
        heights: [f64; 2],
    },
    Scattered {
        value: u16,
        heights: [f64; 2],
    },
    Limping,
    /// Enough was measured, and none of the above found.
    Steady,
    /// There is juggling, but it is not the pattern.
    Unlike,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Practice {
    /// Of the latest run, and of the best.
    pub catches: usize,
    pub best: usize,
    /// Of the best run, if it was seen to be the pattern.
    pub rounds: Option<usize>,
    pub tip: Option<Tip>,
    pub beat_seconds: Option<f64>,
}

struct Sample {
    value: u16,
    hand: Option<Hand>,
    height: f64,
}

impl Practice {
    pub fn of(sighting: &DetectedThrows, exercise: &Exercise) -> Self {
        match exercise {
            Exercise::Pattern(pattern) => Self::of_pattern(sighting, pattern),
            Exercise::Throw(throw) => Self::loosely(sighting, Some(*throw)),
            Exercise::Free => Self::loosely(sighting, None),
        }
    }

    fn of_pattern(sighting: &DetectedThrows, pattern: &Numbers) -> Self {
        let (tosses, reading) = (&sighting.tosses, PatternFit::of(pattern, sighting));
        let unlike = |after: usize| {
            (tosses[after..].iter().filter(|toss| toss.weight > 0.7).count() >= 12).then_some(Tip::Unlike)
        };
        let Some(PatternFit { alignment, runs, .. }) = &reading else {
            return Self { tip: unlike(0), ..Self::default() };
        };
        // A beginner's first runs are too short to be proved, and count if each of their throws is right.
        let fits = |run: &&Run| match fit::check(alignment, run, pattern.unit().len(), tosses) {
            Err(Doubt::TooShort) => {
                run.matches.iter().all(|own| own.is_good) && run.tosses().len() == run.matches.len()
            }
            checked => checked.is_ok(),
        };
        let runs = Vec::from_iter(runs.runs.iter().filter(fits));
        let catches = |run: &&Run| {
            run.beats.clone().filter(|&beat| ![0, 2].contains(&alignment.template.slot(beat).value)).count()
        };
        let steps = Vec::from_iter(runs.iter().flat_map(|run| run.matches.windows(2)));
        let steps = &steps[steps.len().saturating_sub(RECENT)..];
        let samples = Vec::from_iter(steps.iter().map(|pair| {
            let slot = alignment.template.slot(pair[1].beat);
            Sample { value: slot.value, hand: Some(slot.hand()), height: tosses[pair[1].toss].height }
        }));
        let lateness = |pair: &&[MatchedThrow]| {
            let seconds = tosses[pair[1].toss].release - tosses[pair[0].toss].release;
            (seconds / pair[1].beat_seconds - (pair[1].beat - pair[0].beat) as f64).abs()
        };
        let limp = (steps.len() >= 10).then(|| mean(steps.iter().map(lateness)) / 0.3);
        Self {
            catches: runs.last().map_or(0, catches),
            best: runs.iter().map(catches).max().unwrap_or(0),
            rounds: runs.iter().map(|run| run.beats.len() / pattern.len()).max(),
            tip: unlike(runs.last().map_or(0, |run| run.tosses().end)).or_else(|| tip(&samples, limp)),
            beat_seconds: quantile(steps.iter().map(|pair| (pair[1].beat_seconds, 1.0)), 0.5)
                .filter(|_| limp.is_some()),
        }
    }

    fn loosely(sighting: &DetectedThrows, throw: Option<Throw>) -> Self {
        let is_dropped = |toss: &DetectedThrow| sighting.falls.iter().any(|fall| (fall - toss.catch()).abs() < 0.15);
        let is_caught =
            |toss: &&DetectedThrow| toss.weight > 0.6 && toss.catch() < sighting.seconds && !is_dropped(toss);
        let caught = Vec::from_iter(sighting.tosses.iter().filter(is_caught));
        let goes_on = |one: &&DetectedThrow, next: &&DetectedThrow| {
            next.release - one.catch() < PAUSE
                && !sighting.falls.iter().any(|fall| (one.release..next.release).contains(fall))
        };
        let runs = Vec::from_iter(caught.chunk_by(goes_on).map(<[_]>::len));
        let samples = throw.into_iter().flat_map(|throw| {
            // Of a throw that goes straight up, a camera cannot tell whose it is.
            let hand = move |toss: &DetectedThrow| throw.crosses().then(|| Hand::Right.swapped_if(toss.travel < 0.0));
            caught.iter().rev().take(RECENT / 2).map(move |toss| Sample {
                value: throw.value,
                hand: hand(toss),
                height: toss.height,
            })
        });
        Self {
            catches: runs.last().copied().unwrap_or(0),
            best: runs.iter().copied().max().unwrap_or(0),
            tip: tip(&Vec::from_iter(samples), None),
            ..Self::default()
        }
    }
}

/// Some throws' mean height, how far they stray from it, and their number.
fn spread<'a>(samples: impl Iterator<Item = &'a Sample> + Clone) -> (f64, f64, f64) {
    let heights = samples.map(|sample| sample.height);
    let middle = mean(heights.clone());
    (middle, mean(heights.clone().map(|height| (height - middle).powi(2))).sqrt(), heights.count() as f64)
}

/// Each fault is measured in multiples of what is still fine, and the greatest is named.
fn tip(samples: &[Sample], limp: Option<f64>) -> Option<Tip> {
    let of = |value: u16| samples.iter().filter(move |sample| sample.value == value);
    let mut values = Vec::from_iter(samples.iter().map(|sample| sample.value).filter(|&value| of(value).count() >= 4));
    values.sort_unstable();
    values.dedup();
    let mut faults = Vec::from_iter(limp.map(|limp| (limp, Tip::Limping)));
    for &value in &values {
        let (height, stray, _) = spread(of(value));
        let [right, left] = Hand::BOTH.map(|hand| spread(of(value).filter(move |sample| sample.hand == Some(hand))));
        let has_both = right.2.min(left.2) >= 3.0;
        if has_both {
            let (by, chance) = ((right.0 - left.0).abs(), (right.1.powi(2) / right.2 + left.1.powi(2) / left.2).sqrt());
            let lower = Hand::Right.swapped_if(left.0 < right.0);
            faults.push((by / (0.15 * height).max(0.08).max(3.0 * chance), Tip::Uneven { value, lower, by }));
        }
        let stray = if has_both { right.1.hypot(left.1) / 2.0_f64.sqrt() } else { stray };
        let heights =
            [0.1, 0.9].map(|share| quantile(of(value).map(|sample| (sample.height, 1.0)), share).unwrap_or(height));
        faults.push((stray / (0.2 * height).max(0.09), Tip::Scattered { value, heights }));
    }
    for pair in values.windows(2) {
        let (values, heights) = ([pair[1], pair[0]], [pair[1], pair[0]].map(|value| spread(of(value)).0));
        // Time in the air goes with the number, less the beat or so in the hand; height goes with its square.
        let wanted = (f64::from(values[0]) - 1.0) / (f64::from(values[1]) - 1.0) - 1.0;
        let found = (heights[0] / heights[1]).sqrt() - 1.0;
        faults.push((2.0 * (1.0 - found / wanted), Tip::TooAlike { values, heights }));
    }
    let (size, worst) = faults.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).filter(|_| samples.len() >= 8)?;
    Some(if size >= 1.0 { worst } else { Tip::Steady })
}
