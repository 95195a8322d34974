//! Coaches practice in front of the camera: counts the catches of each run, and names the one fault
//! that is most worth mending.

use super::judging::alignment::MatchedThrow;
use super::judging::pattern_fit::PatternFit;
use super::judging::rhythm;
use super::judging::runs::JugglingRun;
use super::{ArmPaths, DetectedThrow, DetectedThrows, Doubt, mean, median, quantile};
use crate::siteswap::{Hand, Numbers, Throw};

/// A tip is based on this many of the latest throws, so that it changes when the pupil does.
const RECENT_THROWS: usize = 30;
/// No tip is given on fewer throws than this.
const MIN_THROWS_FOR_TIP: usize = 8;
/// The rhythm is not judged on fewer throws than this.
const MIN_THROWS_FOR_RHYTHM: usize = 10;
/// The height of a value is not judged on fewer throws than this.
const MIN_THROWS_PER_VALUE: usize = 4;
/// The hands are compared only if each has made this many throws of a value.
const MIN_THROWS_PER_HAND: f64 = 3.0;
/// After this many throws that are part of no run, the pupil is told that it is not the pattern.
const MIN_UNLIKE_THROWS: usize = 12;
/// A run that has no rhythm to go by ends after this many seconds without a throw.
const PAUSE_SECONDS: f64 = 3.0;

/// Throws may be early or late by this many beats on average.
const RHYTHM_TOLERANCE_BEATS: f64 = 0.3;
/// The hands' mean heights may differ by the greatest of these: a share of the height, a length,
/// and a number of standard errors.
const UNEVEN_TOLERANCE_SHARE: f64 = 0.15;
const UNEVEN_TOLERANCE_METRES: f64 = 0.08;
const UNEVEN_TOLERANCE_ERRORS: f64 = 3.0;
/// The heights of one value may scatter by the greater of a share of the height and a length.
const SCATTER_TOLERANCE_SHARE: f64 = 0.2;
const SCATTER_TOLERANCE_METRES: f64 = 0.09;

/// What the pupil has been asked to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Exercise {
    /// Only throws that fit this pattern count.
    Pattern(Numbers),
    /// This throw is repeated with one ball, with any pause in between.
    Throw(Throw),
    /// Every catch counts, as the camera cannot tell whether it was the right one.
    Free,
}

/// The one thing that the coach tells the pupil. Heights are in metres above the hands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tip {
    /// The hand `lower` throws this value `by` metres lower than the other hand.
    Uneven { value: u16, lower: Hand, by: f64 },
    /// The higher value, which comes first, is hardly thrown higher than the lower one.
    TooAlike { values: [u16; 2], heights: [f64; 2] },
    /// The throws of this value vary too much. Most of them lie between the two heights.
    Scattered { value: u16, heights: [f64; 2] },
    /// The rhythm is uneven.
    Limping,
    /// Enough throws were measured, and they show none of the faults above.
    Steady,
    /// There is juggling, but it is not the pattern.
    Unlike,
}

/// How an exercise has gone so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Practice {
    /// The catches of the latest run.
    pub catches: usize,
    /// The catches of the best run.
    pub best: usize,
    /// The rounds of the best run, if it was seen to be the pattern.
    pub rounds: Option<usize>,
    pub tip: Option<Tip>,
    /// The pupil's tempo, once there are enough throws to judge the rhythm.
    pub beat_seconds: Option<f64>,
}

/// The measured height of one throw.
struct Sample {
    value: u16,
    hand: Option<Hand>,
    height: f64,
}

impl Practice {
    pub fn of(detected: &DetectedThrows, exercise: &Exercise) -> Self {
        match exercise {
            Exercise::Pattern(pattern) => Self::of_pattern(detected, pattern),
            Exercise::Throw(throw) => Self::without_pattern(detected, Some(*throw)),
            Exercise::Free => Self::without_pattern(detected, None),
        }
    }

    fn of_pattern(detected: &DetectedThrows, pattern: &Numbers) -> Self {
        let throws = &detected.throws;
        let unlike_tip = |first: usize| {
            let unexplained = throws[first..]
                .iter()
                .filter(|throw| throw.is_sure())
                .count();
            (unexplained >= MIN_UNLIKE_THROWS).then_some(Tip::Unlike)
        };
        let Some(fit) = PatternFit::of(pattern, detected, ArmPaths::OwnSides) else {
            return Self {
                tip: unlike_tip(0),
                ..Self::default()
            };
        };
        let alignment = &fit.alignment;
        // A beginner's first runs are too short to be proved. They count if every throw is right.
        let has_the_rhythm = |run: &JugglingRun| match fit.check_rhythm(run, detected) {
            Err(Doubt::TooShort) => {
                run.matches.iter().all(|matched| matched.is_good)
                    && run.throw_indices().len() == run.matches.len()
            }
            checked => checked.is_ok(),
        };
        let fits =
            |run: &&JugglingRun| has_the_rhythm(run) && !fit.order(run, detected).is_contradicted();
        let runs = Vec::from_iter(fit.runs.runs.iter().filter(fits));
        // Only a ball that was seen to come down or to be handed across is a catch.
        let catches = |run: &&JugglingRun| {
            let has_landed =
                |matched: &&MatchedThrow| throws[matched.index].catch() < detected.seconds;
            run.matches.iter().filter(has_landed).count() + fit.ones(run, detected).seen()
        };

        let pairs = Vec::from_iter(runs.iter().flat_map(|run| run.matches.windows(2)));
        let recent = &pairs[pairs.len().saturating_sub(RECENT_THROWS)..];
        let samples = Vec::from_iter(recent.iter().map(|pair| {
            let expected = alignment.template.at(pair[1].beat);
            Sample {
                value: expected.value,
                hand: Some(expected.hand()),
                height: throws[pair[1].index].height,
            }
        }));
        let (rhythm_fault, beat_seconds) = if recent.len() >= MIN_THROWS_FOR_RHYTHM {
            let timing_error = |pair: &&[MatchedThrow]| {
                rhythm::beats_late(&alignment.template, &pair[0], &pair[1], throws).abs()
            };
            let fault = mean(recent.iter().map(timing_error)) / RHYTHM_TOLERANCE_BEATS;
            (
                Some(fault),
                median(recent.iter().map(|pair| pair[1].beat_seconds)),
            )
        } else {
            (None, None)
        };
        let after_last_run = runs.last().map_or(0, |run| run.throw_indices().end);
        Self {
            catches: runs.last().map_or(0, catches),
            best: runs.iter().map(catches).max().unwrap_or(0),
            rounds: runs.iter().map(|run| run.beats.len() / pattern.len()).max(),
            tip: unlike_tip(after_last_run).or_else(|| choose_tip(&samples, rhythm_fault)),
            beat_seconds,
        }
    }

    /// Counts every catch. If one throw is being practised, its heights give the tip.
    fn without_pattern(detected: &DetectedThrows, practised: Option<Throw>) -> Self {
        const MIN_WEIGHT: f64 = 0.6;
        /// A throw was dropped if a ball fell past the hands within this time of its catch.
        const DROP_SECONDS: f64 = 0.15;
        let is_dropped = |throw: &DetectedThrow| {
            detected
                .falls
                .iter()
                .any(|fall| (fall - throw.catch()).abs() < DROP_SECONDS)
        };
        let is_caught = |throw: &&DetectedThrow| {
            throw.weight > MIN_WEIGHT && throw.catch() < detected.seconds && !is_dropped(throw)
        };
        let caught = Vec::from_iter(detected.throws.iter().filter(is_caught));
        let is_same_run = |one: &&DetectedThrow, next: &&DetectedThrow| {
            next.release - one.catch() < PAUSE_SECONDS
                && !detected
                    .falls
                    .iter()
                    .any(|fall| (one.release..next.release).contains(fall))
        };
        let run_lengths = Vec::from_iter(caught.chunk_by(is_same_run).map(<[_]>::len));
        let mut samples = Vec::new();
        if let Some(practised) = practised {
            for throw in caught.iter().rev().take(RECENT_THROWS / 2) {
                // A camera cannot tell which hand has made a throw that goes straight up.
                let hand = practised
                    .crosses()
                    .then(|| Hand::Right.swapped_if(throw.travel < 0.0));
                samples.push(Sample {
                    value: practised.value,
                    hand,
                    height: throw.height,
                });
            }
        }
        Self {
            catches: run_lengths.last().copied().unwrap_or(0),
            best: run_lengths.iter().copied().max().unwrap_or(0),
            tip: choose_tip(&samples, None),
            ..Self::default()
        }
    }
}

/// The mean and the standard deviation of some throws' heights.
struct HeightStatistics {
    mean: f64,
    deviation: f64,
    count: f64,
}

impl HeightStatistics {
    fn of<'a>(samples: impl Iterator<Item = &'a Sample> + Clone) -> Self {
        let heights = samples.map(|sample| sample.height);
        let mean_height = mean(heights.clone());
        let deviation = mean(heights.clone().map(|height| (height - mean_height).powi(2))).sqrt();
        Self {
            mean: mean_height,
            deviation,
            count: heights.count() as f64,
        }
    }

    fn variance_of_mean(&self) -> f64 {
        self.deviation.powi(2) / self.count
    }
}

/// Names the greatest fault. Each fault, like `rhythm_fault`, is measured in multiples of what is
/// still fine.
fn choose_tip(samples: &[Sample], rhythm_fault: Option<f64>) -> Option<Tip> {
    if samples.len() < MIN_THROWS_FOR_TIP {
        return None;
    }
    let samples_of = |value: u16| samples.iter().filter(move |sample| sample.value == value);
    let mut values = Vec::from_iter(samples.iter().map(|sample| sample.value));
    values.retain(|&value| samples_of(value).count() >= MIN_THROWS_PER_VALUE);
    values.sort_unstable();
    values.dedup();

    let mut faults = Vec::new();
    if let Some(size) = rhythm_fault {
        faults.push((size, Tip::Limping));
    }
    for &value in &values {
        let both = HeightStatistics::of(samples_of(value));
        let [right, left] = Hand::BOTH.map(|hand| {
            HeightStatistics::of(samples_of(value).filter(move |sample| sample.hand == Some(hand)))
        });
        let can_compare_hands = right.count.min(left.count) >= MIN_THROWS_PER_HAND;
        if can_compare_hands {
            let by = (right.mean - left.mean).abs();
            let standard_error = (right.variance_of_mean() + left.variance_of_mean()).sqrt();
            let tolerance = (UNEVEN_TOLERANCE_SHARE * both.mean)
                .max(UNEVEN_TOLERANCE_METRES)
                .max(UNEVEN_TOLERANCE_ERRORS * standard_error);
            let lower = Hand::Right.swapped_if(left.mean < right.mean);
            faults.push((by / tolerance, Tip::Uneven { value, lower, by }));
        }
        // A difference between the hands does not count as scatter too.
        let scatter = if can_compare_hands {
            right.deviation.hypot(left.deviation) / 2.0_f64.sqrt()
        } else {
            both.deviation
        };
        let tolerance = (SCATTER_TOLERANCE_SHARE * both.mean).max(SCATTER_TOLERANCE_METRES);
        let heights = [0.1, 0.9].map(|share| {
            quantile(samples_of(value).map(|sample| sample.height), share).unwrap_or(both.mean)
        });
        faults.push((scatter / tolerance, Tip::Scattered { value, heights }));
    }
    for pair in values.windows(2) {
        let values = [pair[1], pair[0]];
        let heights = values.map(|value| HeightStatistics::of(samples_of(value)).mean);
        // Time in the air goes with the value, less the beat or so in the hand, and height goes
        // with the square of that time. Half of the wanted difference in time is still fine.
        let wanted = (f64::from(values[0]) - 1.0) / (f64::from(values[1]) - 1.0) - 1.0;
        let found = (heights[0] / heights[1]).sqrt() - 1.0;
        faults.push((
            2.0 * (1.0 - found / wanted),
            Tip::TooAlike { values, heights },
        ));
    }
    let (size, worst) = faults.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(if size >= 1.0 { worst } else { Tip::Steady })
}
