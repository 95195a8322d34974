//! Which beat of a pattern belongs to each moment of a clip, so that the figure keeps in step.

use super::DetectedThrows;
use super::pattern_fit::PatternFit;
use crate::motion::Ending;

#[derive(Clone, Debug, PartialEq)]
pub struct Pacing {
    /// Never empty.
    stretches: Vec<Stretch>,
    /// The left hand has the even beats.
    pub is_mirrored: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Stretch {
    /// Seconds and beats; at least two, and both rising.
    anchors: Vec<[f64; 2]>,
    /// The beats that were really juggled, and how that ended. None if a person has lined it up.
    run: Option<(std::ops::Range<usize>, Ending)>,
}

pub struct PacedMoment {
    pub beat: f64,
    /// The beat at which the run ends, and how.
    pub ending: Option<(f64, Ending)>,
    /// Of this run, so far.
    pub beats_done: Option<usize>,
}

impl Pacing {
    pub(super) fn of(reading: &PatternFit, sighting: &DetectedThrows) -> Option<Self> {
        let template = &reading.alignment.template;
        let stretch = |run: &super::runs::Run| {
            let earlier = run.beats.start - run.beats.start % template.slots.len();
            let anchor =
                |own: &super::alignment::MatchedThrow| [sighting.tosses[own.toss].release, (own.beat - earlier) as f64];
            let raw = Vec::from_iter(run.matches.iter().map(anchor));
            // A figure that copied each throw's error would stutter.
            let smooth = raw.windows(2).map(|pair| [0, 1].map(|part| (pair[0][part] + pair[1][part]) / 2.0));
            let end = sighting.tosses[run.tosses().end - 1].catch();
            let is_broken = reading.runs.breaks.iter().any(|at| (at - end).abs() < 1.5);
            let ending = if is_broken { Ending::Drop } else { Ending::Collect };
            Stretch {
                anchors: smooth.collect(),
                run: Some((run.beats.start - earlier..run.beats.end - earlier, ending)),
            }
        };
        let stretches = Vec::from_iter(reading.runs.runs.iter().map(stretch));
        (!stretches.is_empty()).then_some(Self { stretches, is_mirrored: template.slot(0).side > 0.0 })
    }

    /// From two throws of `beat` that are one round apart.
    pub fn by_hand(mut seconds: [f64; 2], beat: usize, period: usize, is_mirrored: bool) -> Option<Self> {
        seconds.sort_by(f64::total_cmp);
        let anchors = vec![[seconds[0], beat as f64], [seconds[1], (beat + period) as f64]];
        let is_human = (seconds[1] - seconds[0]) / period as f64 > 0.08;
        is_human.then(|| Self { stretches: vec![Stretch { anchors, run: None }], is_mirrored })
    }

    pub fn at(&self, seconds: f64) -> PacedMoment {
        let begun = self.stretches.partition_point(|stretch| stretch.anchors[0][0] - 0.6 < seconds);
        let Stretch { anchors, run } = &self.stretches[begun.max(1) - 1];
        let next = anchors.partition_point(|anchor| anchor[0] < seconds);
        let (from, to) = match next {
            next if next == 0 || next == anchors.len() => (anchors[0], anchors[anchors.len() - 1]),
            next => (anchors[next - 1], anchors[next]),
        };
        let beat = from[1] + (seconds - from[0]) * (to[1] - from[1]) / (to[0] - from[0]).max(1e-3);
        PacedMoment {
            beat,
            ending: run.as_ref().map(|(beats, ending)| (beats.end as f64, *ending)),
            beats_done: run
                .as_ref()
                .map(|(beats, _)| ((beat + 0.5) as usize).clamp(beats.start, beats.end) - beats.start),
        }
    }
}
