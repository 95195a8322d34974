//! Maps each moment of a clip to a beat of the pattern, so that the figure keeps in step.

use super::DetectedThrows;
use super::judging::alignment::MatchedThrow;
use super::judging::pattern_fit::PatternFit;
use super::judging::runs::JugglingRun;
use crate::motion::Ending;
use std::ops::Range;

/// A run has ended with a drop if there is a break within this many seconds of its last catch.
const DROP_SECONDS: f64 = 1.5;
/// The figure changes over to a run this many seconds before that run's first anchor.
const LEAD_IN_SECONDS: f64 = 0.6;
/// Nobody juggles with beats as short as this many seconds.
const SHORTEST_BEAT: f64 = 0.08;

/// The map from a clip's time to the beats of a pattern.
#[derive(Clone, Debug, PartialEq)]
pub struct Pacing {
    /// There is one segment for each run, and always at least one.
    segments: Vec<Segment>,
    /// Whether the left hand has the even beats.
    pub is_mirrored: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Segment {
    /// There are at least two anchors, and both their seconds and their beats rise.
    anchors: Vec<Anchor>,
    /// The beats that were really juggled, and how the run ended. This is `None` if a person has
    /// lined the pattern up by hand.
    run: Option<(Range<usize>, Ending)>,
}

/// A time in the clip whose beat is known.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Anchor {
    seconds: f64,
    beat: f64,
}

/// Where the pattern is at one moment of the clip.
pub struct PacedMoment {
    pub beat: f64,
    /// The beat at which the run ends, and how it ends.
    pub ending: Option<(f64, Ending)>,
    /// How many beats of this run have been juggled so far.
    pub beats_done: Option<usize>,
}

impl Segment {
    fn of(run: &JugglingRun, fit: &PatternFit, detected: &DetectedThrows) -> Self {
        // Whole repeats of the template are taken off, so that each run begins near beat 0.
        let offset = run.beats.start - run.beats.start % fit.alignment.template.beats.len();
        let anchor = |matched: &MatchedThrow| Anchor {
            seconds: detected.throws[matched.index].release,
            beat: (matched.beat - offset) as f64,
        };
        // Neighbouring throws are averaged, as a figure that copied each one's error would stutter.
        let anchors = run.matches.windows(2).map(|pair| {
            let (a, b) = (anchor(&pair[0]), anchor(&pair[1]));
            Anchor {
                seconds: (a.seconds + b.seconds) / 2.0,
                beat: (a.beat + b.beat) / 2.0,
            }
        });
        let last_catch = detected.throws[run.throw_indices().end - 1].catch();
        let is_broken = fit
            .runs
            .breaks
            .iter()
            .any(|at| (at - last_catch).abs() < DROP_SECONDS);
        let ending = if is_broken {
            Ending::Drop
        } else {
            Ending::Collect
        };
        Self {
            anchors: anchors.collect(),
            run: Some((run.beats.start - offset..run.beats.end - offset, ending)),
        }
    }
}

impl Pacing {
    pub(super) fn of(fit: &PatternFit, detected: &DetectedThrows) -> Option<Self> {
        let segments = Vec::from_iter(
            fit.runs
                .runs
                .iter()
                .map(|run| Segment::of(run, fit, detected)),
        );
        if segments.is_empty() {
            return None;
        }
        Some(Self {
            segments,
            is_mirrored: fit.alignment.template.at(0).side > 0.0,
        })
    }

    /// Makes a pacing from the times of two throws of `beat` that are one round apart. Returns
    /// `None` if nobody could juggle that fast.
    pub fn by_hand(
        mut seconds: [f64; 2],
        beat: usize,
        period: usize,
        is_mirrored: bool,
    ) -> Option<Self> {
        seconds.sort_by(f64::total_cmp);
        let anchors = vec![
            Anchor {
                seconds: seconds[0],
                beat: beat as f64,
            },
            Anchor {
                seconds: seconds[1],
                beat: (beat + period) as f64,
            },
        ];
        let is_possible = (seconds[1] - seconds[0]) / period as f64 > SHORTEST_BEAT;
        is_possible.then(|| Self {
            segments: vec![Segment { anchors, run: None }],
            is_mirrored,
        })
    }

    pub fn at(&self, seconds: f64) -> PacedMoment {
        let begun = self
            .segments
            .partition_point(|segment| segment.anchors[0].seconds - LEAD_IN_SECONDS < seconds);
        let Segment { anchors, run } = &self.segments[begun.saturating_sub(1)];
        let next = anchors.partition_point(|anchor| anchor.seconds < seconds);
        // Before the first anchor and after the last, the beats go on at the segment's mean tempo.
        let (from, to) = if next == 0 || next == anchors.len() {
            (anchors[0], anchors[anchors.len() - 1])
        } else {
            (anchors[next - 1], anchors[next])
        };
        let beat = from.beat
            + (seconds - from.seconds) * (to.beat - from.beat)
                / (to.seconds - from.seconds).max(1e-3);
        let nearest_beat = (beat + 0.5) as usize;
        PacedMoment {
            beat,
            ending: run
                .as_ref()
                .map(|(beats, ending)| (beats.end as f64, *ending)),
            beats_done: run
                .as_ref()
                .map(|(beats, _)| nearest_beat.clamp(beats.start, beats.end) - beats.start),
        }
    }
}
