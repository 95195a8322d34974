//! The throws of a clip, in seconds and metres, before any pattern is thought of.

use super::clip_analyser::FramePositions;
use super::flights::{FittedArc, Scale, flights};
use super::parabola::Parabola;
use super::quantile;
use super::tracker::Arc;

/// A ball that is seen to fall this far below the hands has been dropped, in metres.
const BELOW_REACH: f64 = 0.6;

#[derive(Clone, Copy, Debug)]
pub struct DetectedThrow {
    /// In the clip's pixels.
    pub path: Parabola,
    /// When it passes the height of the hands on its way up.
    pub release: f64,
    /// Seconds until it is back there.
    pub air: f64,
    /// Metres above the hands.
    pub height: f64,
    /// Metres from the middle of the juggling to the middle of this flight, to the right of the picture.
    pub side: f64,
    /// Metres that it moves to the right of the picture.
    pub travel: f64,
    /// From 0 to 1: how sure it is that a ball was thrown, and not a hand moved.
    pub weight: f64,
}

impl DetectedThrow {
    pub fn catch(&self) -> f64 {
        self.release + self.air
    }
}

#[derive(Clone, Debug, Default)]
pub struct DetectedThrows {
    /// In the order of their release.
    pub tosses: Vec<DetectedThrow>,
    /// When a falling ball passed the hands.
    pub falls: Vec<f64>,
    pub seconds: f64,
    /// More than 1 in slow motion.
    pub slowness: f64,
    /// The picture is good enough to show a throw that hardly leaves the hand.
    pub is_keen: bool,
    /// None for tracks, which have no picture.
    pub framing: Option<FramePositions>,
}

/// The clear flights round a moment. Jugglers wander, so hands and middle are found anew for each throw.
fn around<'a>(clear: &'a [&'a FittedArc], seconds: f64, count: usize) -> &'a [&'a FittedArc] {
    let middle = clear.partition_point(|flight| flight.path.apex_seconds < seconds);
    let first = middle.saturating_sub(count / 2).min(clear.len().saturating_sub(count));
    &clear[first..clear.len().min(first + count)]
}

/// Where flights begin and end.
fn hand_height(flights: &[&FittedArc]) -> Option<f64> {
    let ends = flights.iter().flat_map(|FittedArc { arc, path, .. }| {
        let ends = [(arc.start(), arc.start() < path.apex_seconds), (arc.end(), arc.end() > path.apex_seconds)];
        ends.into_iter().filter(|&(_, is_low)| is_low).map(|(seconds, _)| (path.at(seconds).y, 1.0))
    });
    quantile(ends, 0.5)
}

fn middle(flights: &[&FittedArc]) -> Option<f64> {
    let places = || flights.iter().map(|flight| (flight.path.apex.x, 1.0));
    Some((quantile(places(), 0.15)? + quantile(places(), 0.87)?) / 2.0)
}

impl DetectedThrows {
    pub(super) fn of(arcs: Vec<Arc>, seconds: f64, framing: Option<FramePositions>) -> Self {
        let mut sighting = Self { seconds, framing, ..Self::default() };
        let Some((flights, scale)) = flights(arcs, sighting.framing.is_some()) else { return sighting };
        let (Scale { gravity, metre }, slowness) = (scale, scale.slowness());
        sighting.slowness = slowness;
        let clear = Vec::from_iter(flights.iter().filter(|flight| flight.is_clear && flight.likeness > 0.5));
        let usual = |measure: fn(&Arc) -> f64| quantile(clear.iter().map(|own| (measure(&own.arc), 1.0)), 0.5);
        let rate = usual(|arc| arc.points.len() as f64 / (arc.end() - arc.start() + arc.step()));
        sighting.is_keen = rate > Some(21.0 / slowness) && usual(|arc| arc.looks.contrast) > Some(45.0);
        for flight @ FittedArc { arc, path, likeness, .. } in &flights {
            let near = |count| around(&clear, path.apex_seconds, count);
            let (Some(hands), Some(middle)) = (hand_height(near(24)), middle(near(14))) else { continue };
            let side = (path.apex.x - middle) / metre;
            if side.abs() > 0.9 {
                continue;
            }
            let below = |seconds: f64| (path.at(seconds).y - hands) / metre;
            let is_fast = path.velocity(arc.end()).y * slowness / metre > 3.4;
            if below(arc.end()) > BELOW_REACH && is_fast && flight.is_clear && *likeness > 0.5 {
                sighting.falls.push(path.apex_seconds + path.fall_seconds(hands));
            }
            // Low throws are made from higher or lower than the rest.
            let seen = (path.apex_seconds - arc.start()).min(arc.end() - path.apex_seconds);
            let half = path.fall_seconds(hands).max(seen.min(0.12 * slowness));
            let height = gravity * half * half / 2.0 / metre;
            let covered = (arc.end() - arc.start()) / (2.0 * half);
            let weight = likeness
                * ((height.min(flight.seen) - 0.02) / 0.2).clamp(0.0, 1.0)
                * arc.certainty()
                * (covered / 0.4).max(flight.seen / 0.5).min(1.0)
                // A hand that sinks with its catch draws half an arc.
                * if seen < 0.0 && height < 0.6 { 0.3 } else { 1.0 };
            if weight > 0.1 && below(path.apex_seconds) < 0.25 {
                let (release, air) = (path.apex_seconds - half, 2.0 * half);
                let travel = path.sideways * air / metre;
                sighting.tosses.push(DetectedThrow { path: *path, release, air, height, side, travel, weight });
            }
        }
        sighting.tosses.sort_by(|a, b| a.release.total_cmp(&b.release));
        sighting.falls.sort_by(f64::total_cmp);
        sighting
    }
}
