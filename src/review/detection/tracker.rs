//! Chains the blobs of successive frames into arcs: stretches on which something is in free fall.
//!
//! Every pair of blobs begins a hypothesis, which a Kalman filter carries on for as long as blobs
//! turn up where it expects them. Of the hypotheses that share blobs, the likeliest is kept.

use super::blobs::{Appearance, Blob};
use crate::motion::{GRAVITY, PROP_RADIUS};
use glam::{DMat3, DVec2, DVec3, dvec3};
use serde::{Deserialize, Serialize};

/// More frames a second than this only add work.
pub const MAX_FRAME_RATE: f64 = 45.0;
/// A ball may be hidden for this many seconds.
const LONGEST_GAP: f64 = 0.21;
/// A hypothesis ends after this many seconds.
const LONGEST_FLIGHT: f64 = 3.0;
/// When errors are estimated, a frame is taken to last at most this many seconds.
const LONGEST_FRAME: f64 = 0.07;
/// This limit bounds the work in a picture full of leaves or confetti.
const MAX_HYPOTHESES: usize = 600;

/// Where a tracked thing was in one frame, in steadied pixels.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ArcPoint {
    pub seconds: f64,
    pub at: DVec2,
}

/// The path of something that seemed to be in free fall.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TrackedArc {
    pub points: Vec<ArcPoint>,
    /// The mean appearance of its blobs.
    pub appearance: Appearance,
    /// The logarithm of how much likelier this is a flight than chance.
    pub score: f64,
}

impl TrackedArc {
    pub fn start(&self) -> f64 {
        self.points[0].seconds
    }

    pub fn end(&self) -> f64 {
        self.points[self.points.len() - 1].seconds
    }

    fn last_position(&self) -> DVec2 {
        self.points[self.points.len() - 1].at
    }

    /// Estimates the length of a frame, as the least time between two of the points.
    pub fn frame_seconds(&self) -> f64 {
        self.points
            .windows(2)
            .map(|pair| pair[1].seconds - pair[0].seconds)
            .fold(LONGEST_FRAME, f64::min)
    }

    /// Rates the score from 0 to 1. With few frames a second, less evidence has to do.
    pub fn certainty(&self) -> f64 {
        /// This score gives full certainty at `FULL_FRAME_RATE` frames a second or more.
        const CERTAIN_SCORE: f64 = 12.0;
        const FULL_FRAME_RATE: f64 = 30.0;
        let allowance = (self.frame_seconds() * FULL_FRAME_RATE).max(1.0).powf(1.3);
        (self.score / CERTAIN_SCORE * allowance).min(1.0)
    }

    pub fn is_certain(&self) -> bool {
        const MIN_CERTAINTY: f64 = 0.8;
        self.certainty() > MIN_CERTAINTY
    }

    /// Tells whether this is no shadow, and has clearly gone up and come down again.
    fn has_flown(&self) -> bool {
        /// Both ends must lie this many radii below the top, and one of them `MIN_LONG_SIDE`.
        const MIN_SHORT_SIDE: f64 = 1.0;
        const MIN_LONG_SIDE: f64 = 5.0;
        const MAX_SHADE: f64 = 0.8;
        let top = self
            .points
            .iter()
            .map(|point| point.at.y)
            .fold(f64::MAX, f64::min);
        let [rise, fall] = [0, self.points.len() - 1]
            .map(|end| (self.points[end].at.y - top) / self.appearance.radius);
        rise.min(fall) > MIN_SHORT_SIDE
            && rise.max(fall) > MIN_LONG_SIDE
            && self.is_certain()
            && self.appearance.shade < MAX_SHADE
    }

    /// Tells whether this has gone across fast and far, as a 1 does.
    fn has_crossed(&self) -> bool {
        const MIN_RADII: f64 = 7.0;
        const MIN_RADII_PER_SECOND: f64 = 35.0;
        const MAX_SHADE: f64 = 0.5;
        let radii = (self.last_position().x - self.points[0].at.x).abs() / self.appearance.radius;
        radii > MIN_RADII.max(MIN_RADII_PER_SECOND * (self.end() - self.start()))
            && self.appearance.shade < MAX_SHADE
    }

    /// Tells whether more than two fifths of the shorter arc's points are part of the other arc.
    fn overlaps(&self, other: &Self) -> bool {
        if self.start() > other.end() || other.start() > self.end() {
            return false;
        }
        let is_shared = |point: &&ArcPoint| {
            let same_time = other
                .points
                .binary_search_by(|other_point| other_point.seconds.total_cmp(&point.seconds));
            same_time.is_ok_and(|index| other.points[index].at == point.at)
        };
        5 * self.points.iter().filter(is_shared).count()
            > 2 * self.points.len().min(other.points.len())
    }
}

/// A Kalman filter for the motion along one axis of the picture.
#[derive(Clone, Copy)]
struct KalmanFilter {
    /// The components are position, speed and acceleration.
    state: DVec3,
    covariance: DMat3,
}

impl KalmanFilter {
    fn new(state: DVec3, deviation: DVec3) -> Self {
        Self {
            state,
            covariance: DMat3::from_diagonal(deviation * deviation),
        }
    }

    fn position(&self) -> f64 {
        self.state.x
    }

    fn speed(&self) -> f64 {
        self.state.y
    }

    fn acceleration(&self) -> f64 {
        self.state.z
    }

    /// Moves on in time. `drift` lets the acceleration change, as it does in perspective.
    fn predict(&mut self, seconds: f64, drift: f64) {
        let step = DMat3::from_cols(
            DVec3::X,
            dvec3(seconds, 1.0, 0.0),
            dvec3(seconds * seconds / 2.0, seconds, 1.0),
        );
        self.state = step * self.state;
        self.covariance = step * self.covariance * step.transpose();
        self.covariance.z_axis.z += drift * drift * seconds;
    }

    /// Returns the variance of the next blob's position. It grows with the speed, because a fast
    /// ball is a streak, and a frame's time is never exact.
    fn variance(&self, radius: f64, frame_seconds: f64) -> f64 {
        let error_by_size = 0.2 * radius + 0.3;
        let error_by_speed = 0.17 * self.speed() * frame_seconds.min(LONGEST_FRAME);
        self.covariance.x_axis.x + error_by_size.powi(2) + error_by_speed.powi(2)
    }

    fn correct(&mut self, measured: f64, variance: f64) {
        let column = self.covariance.x_axis;
        self.state += column * (measured - self.state.x) / variance;
        self.covariance -=
            DMat3::from_cols(column * column.x, column * column.y, column * column.z) / variance;
    }
}

/// A chain of blobs that may be one flying ball.
#[derive(Clone)]
struct Hypothesis {
    across: KalmanFilter,
    down: KalmanFilter,
    /// The arc holds the best score so far, which it had with `best_length` points.
    arc: TrackedArc,
    best_length: usize,
    /// The present score, with all points and gaps.
    score: f64,
    /// What gravity would be in pixels, going by the size of the first blob.
    gravity: f64,
}

impl Hypothesis {
    fn new(blob: &Blob, seconds: f64) -> Self {
        /// These are the standard deviations of a ball's speed, in metres a second.
        const SPEED_ACROSS: f64 = 0.9;
        const SPEED_DOWN: f64 = 2.6;
        let metre = blob.appearance.radius / PROP_RADIUS;
        let gravity = GRAVITY * metre;
        let position_error = 0.25 * blob.appearance.radius;
        Self {
            across: KalmanFilter::new(
                dvec3(blob.at.x, 0.0, 0.0),
                dvec3(position_error, SPEED_ACROSS * metre, 0.06 * gravity),
            ),
            down: KalmanFilter::new(
                dvec3(blob.at.y, 0.0, 0.9 * gravity),
                dvec3(position_error, SPEED_DOWN * metre, 0.45 * gravity),
            ),
            arc: TrackedArc {
                points: vec![ArcPoint {
                    seconds,
                    at: blob.at,
                }],
                appearance: blob.appearance,
                score: 0.0,
            },
            best_length: 1,
            score: 0.0,
            gravity,
        }
    }

    /// Moves on to the next frame, and returns the variance of the ball's position in it.
    fn predict(&mut self, frame_seconds: f64) -> DVec2 {
        /// The accelerations drift by these shares of gravity in a second.
        const DRIFT_ACROSS: f64 = 0.05;
        const DRIFT_DOWN: f64 = 0.1;
        self.across
            .predict(frame_seconds, DRIFT_ACROSS * self.gravity);
        self.down.predict(frame_seconds, DRIFT_DOWN * self.gravity);
        let radius = self.arc.appearance.radius;
        DVec2::new(
            self.across.variance(radius, frame_seconds),
            self.down.variance(radius, frame_seconds),
        )
    }

    /// Returns what a blob would add to the score, if it can be the next point at all.
    fn gain(&self, blob: &Blob, variance: DVec2, frame_seconds: f64) -> Option<f64> {
        /// These limits apply to the squared distances in position and in appearance.
        const MAX_MISFIT: f64 = 11.0;
        const MAX_UNLIKENESS: f64 = 12.0;
        let miss = blob.at - DVec2::new(self.across.position(), self.down.position());
        let misfit = (miss * miss / variance).element_sum();
        if misfit > MAX_MISFIT {
            return None;
        }
        let unlikeness = self.arc.appearance.distance(&blob.appearance).powi(2);
        let appearance_cost = unlikeness.min(6.0) / 2.5;
        // The smaller the area in which the blob was expected, the less likely it is by chance.
        let reference_area =
            (150.0 * frame_seconds).clamp(5.0, 11.0) * self.arc.appearance.radius.powi(2);
        let evidence = (reference_area / variance.element_product().sqrt()).ln();
        (unlikeness < MAX_UNLIKENESS)
            .then_some(evidence - blob.crowding - misfit / 2.0 - appearance_cost)
    }

    fn add_blob(&mut self, blob: &Blob, seconds: f64, variance: DVec2, gain: f64) {
        self.across.correct(blob.at.x, variance.x);
        self.down.correct(blob.at.y, variance.y);
        self.arc.points.push(ArcPoint {
            seconds,
            at: blob.at,
        });
        self.arc.appearance = self
            .arc
            .appearance
            .lerp(blob.appearance, 1.0 / self.arc.points.len() as f64);
        self.score += gain;
        if self.score > self.arc.score {
            self.arc.score = self.score;
            self.best_length = self.arc.points.len();
        }
    }

    /// Says which hypotheses to keep when there are too many. A young one on a strong blob must not
    /// lose its place to old ones that creep along an edge.
    fn promise(&self) -> f64 {
        const ENOUGH_SCORE: f64 = 6.0;
        const PER_LOG_STRENGTH: f64 = 4.0;
        let Appearance {
            contrast, radius, ..
        } = self.arc.appearance;
        self.score.min(ENOUGH_SCORE) + PER_LOG_STRENGTH * (contrast * radius).ln()
    }

    fn is_over(&self, seconds: f64) -> bool {
        /// The score may fall this far below its best, but never below `MIN_SCORE`.
        const MAX_SCORE_LOSS: f64 = 9.0;
        const MIN_SCORE: f64 = -2.5;
        seconds - self.arc.end() > LONGEST_GAP
            || self.score < (self.arc.score - MAX_SCORE_LOSS).max(MIN_SCORE)
            || seconds - self.arc.start() > LONGEST_FLIGHT
            || !self.may_be_falling()
    }

    /// Tells whether the acceleration, give or take two standard deviations, can still be a fall.
    fn may_be_falling(&self) -> bool {
        const MIN_GRAVITY_SHARE: f64 = 0.12;
        self.down.acceleration() + 2.0 * self.down.covariance.z_axis.z.sqrt()
            > MIN_GRAVITY_SHARE * self.gravity
    }

    /// Tells whether this has followed the same blobs as one of the `others` for so long that both
    /// would go on alike. A young hypothesis never has: an older one may have begun in the hand.
    fn has_merged_with_any(&self, others: &[Self]) -> bool {
        const SHARED_POINTS: usize = 9;
        let latest = |arc: &TrackedArc| {
            arc.points
                .last_chunk::<SHARED_POINTS>()
                .map(|points| points.map(|point| point.at))
        };
        let is_same = |other: &Self| {
            other.arc.end() == self.arc.end()
                && other.arc.last_position() == self.arc.last_position()
                && latest(&other.arc) == latest(&self.arc)
        };
        self.arc.points.len() >= SHARED_POINTS && others.iter().any(is_same)
    }

    /// Returns the arc as it was at its best score, if that is good enough to be a flight.
    fn into_best_arc(mut self) -> Option<TrackedArc> {
        const MIN_POINTS: usize = 4;
        const MIN_SCORE: f64 = 3.0;
        const MIN_GRAVITY_SHARE: f64 = 0.08;
        self.arc.points.truncate(self.best_length);
        let min_movement = 1.2 * self.arc.appearance.radius + 1.0;
        let has_moved =
            |point: &ArcPoint| (point.at.y - self.arc.points[0].at.y).abs() > min_movement;
        // In slow motion the filter follows a ball into the hand, and then shows no fall any more.
        let is_falling =
            self.down.acceleration() > MIN_GRAVITY_SHARE * self.gravity || self.arc.has_flown();
        let is_flight = self.arc.points.iter().any(has_moved)
            && self.best_length >= MIN_POINTS
            && self.arc.score > MIN_SCORE
            && is_falling;
        is_flight.then_some(self.arc)
    }
}

/// Takes the blobs of one frame after another, and collects the arcs that they form.
#[derive(Default)]
pub struct Tracker {
    hypotheses: Vec<Hypothesis>,
    /// The finished arcs, in the order in which they ended.
    arcs: Vec<TrackedArc>,
    familiar: Vec<Appearance>,
    /// The time and the blobs of the frame before.
    last_seconds: f64,
    last_blobs: Vec<Blob>,
}

impl Tracker {
    /// Returns the arcs that have ended with this frame, and were clearly those of balls.
    pub fn add_frame(&mut self, seconds: f64, blobs: &[Blob]) -> Vec<TrackedArc> {
        let (mut continued, ended) = self.advance_hypotheses(seconds, blobs);
        continued.sort_unstable_by(|a, b| b.score.total_cmp(&a.score));
        for hypothesis in continued {
            if !hypothesis.has_merged_with_any(&self.hypotheses) {
                self.hypotheses.push(hypothesis);
            }
        }
        if self.hypotheses.len() > MAX_HYPOTHESES {
            self.hypotheses
                .sort_unstable_by(|a, b| b.promise().total_cmp(&a.promise()));
            self.hypotheses.truncate(MAX_HYPOTHESES);
        }
        let mut flown = Vec::new();
        for arc in ended {
            let is_ball = |arc: &TrackedArc| arc.has_flown() || arc.has_crossed();
            let is_new = is_ball(&arc)
                && !self
                    .recent_arcs()
                    .any(|old| old.overlaps(&arc) && is_ball(old));
            if is_new {
                flown.push(arc.clone());
            }
            insert_if_best(&mut self.arcs, arc);
        }
        if !flown.is_empty() {
            self.update_familiar();
        }
        self.hypotheses
            .extend(blobs.iter().map(|blob| Hypothesis::new(blob, seconds)));
        self.last_seconds = seconds;
        self.last_blobs = blobs.to_vec();
        flown
    }

    /// Returns the latest finished arcs, the newest first.
    fn recent_arcs(&self) -> impl Iterator<Item = &TrackedArc> {
        const RECENT_ARCS: usize = 300;
        self.arcs.iter().rev().take(RECENT_ARCS)
    }

    /// Takes all hypotheses out and carries them into a new frame. Returns those that go on, and
    /// the arcs of those that have ended.
    fn advance_hypotheses(
        &mut self,
        seconds: f64,
        blobs: &[Blob],
    ) -> (Vec<Hypothesis>, Vec<TrackedArc>) {
        /// A blob that was already there has not just flown there. Taking it costs this much if it
        /// is more than `JUMP_RADII` from the last point.
        const RESTING_BLOB_COST: f64 = 2.5;
        const JUMP_RADII: f64 = 1.5;
        /// If no blob gains more than this, the ball counts as hidden, which costs `HIDDEN_COST`.
        const MIN_GAIN: f64 = -2.0;
        const HIDDEN_COST: f64 = 1.2;
        let frame_seconds = seconds - self.last_seconds;
        // After too long a time between frames, no blob can continue a hypothesis.
        let blobs = if frame_seconds < LONGEST_GAP {
            blobs
        } else {
            &[]
        };
        let resting = Vec::from_iter(blobs.iter().map(|blob| self.was_already_there(blob)));
        let mut continued = Vec::new();
        let mut ended = Vec::new();
        for mut hypothesis in std::mem::take(&mut self.hypotheses) {
            let variance = hypothesis.predict(frame_seconds);
            let last = hypothesis.arc.last_position();
            let options = blobs
                .iter()
                .zip(&resting)
                .filter_map(|(blob, &is_resting)| {
                    let gain = hypothesis.gain(blob, variance, frame_seconds)?;
                    let is_another_thing =
                        is_resting && blob.at.distance(last) > JUMP_RADII * blob.appearance.radius;
                    Some((
                        blob,
                        if is_another_thing {
                            gain - RESTING_BLOB_COST
                        } else {
                            gain
                        },
                    ))
                });
            // A single point branches into one hypothesis for each blob that could come next.
            if hypothesis.arc.points.len() == 1 {
                for (blob, gain) in options {
                    let mut pair = hypothesis.clone();
                    pair.add_blob(blob, seconds, variance, gain);
                    continued.push(pair);
                }
                continue;
            }
            match options.max_by(|a, b| a.1.total_cmp(&b.1)) {
                Some((blob, gain)) if gain > MIN_GAIN => {
                    hypothesis.add_blob(blob, seconds, variance, gain)
                }
                _ => hypothesis.score -= HIDDEN_COST,
            }
            if !hypothesis.is_over(seconds) {
                continued.push(hypothesis);
            } else if let Some(arc) = hypothesis.into_best_arc() {
                ended.push(arc);
            }
        }
        (continued, ended)
    }

    /// Tells whether the frame before had a similar blob in the same place.
    fn was_already_there(&self, blob: &Blob) -> bool {
        const MAX_APPEARANCE_DISTANCE: f64 = 1.5;
        self.last_blobs.iter().any(|old| {
            old.at.distance(blob.at) < blob.appearance.radius
                && old.appearance.distance(&blob.appearance) < MAX_APPEARANCE_DISTANCE
        })
    }

    fn update_familiar(&mut self) {
        const MAX_FAMILIAR: usize = 12;
        let flown = self.recent_arcs().filter(|arc| arc.has_flown());
        self.familiar = flown.take(MAX_FAMILIAR).map(|arc| arc.appearance).collect();
    }

    /// Returns the appearances of the latest things that have clearly flown.
    pub fn familiar(&self) -> &[Appearance] {
        &self.familiar
    }

    /// Returns all arcs so far, including those of balls that are still in the air.
    pub fn arcs(&self) -> Vec<TrackedArc> {
        let mut arcs = self.arcs.clone();
        for arc in self
            .hypotheses
            .iter()
            .cloned()
            .filter_map(Hypothesis::into_best_arc)
        {
            insert_if_best(&mut arcs, arc);
        }
        arcs
    }
}

/// Adds an arc in place of those that it overlaps, unless one of them scores at least as well.
fn insert_if_best(arcs: &mut Vec<TrackedArc>, arc: TrackedArc) {
    /// The search goes back to an arc that ended this many seconds before the new one began.
    const SEARCHED_SECONDS: f64 = 3.5;
    let first_recent = arcs
        .iter()
        .rposition(|old| old.end() < arc.start() - SEARCHED_SECONDS)
        .map_or(0, |index| index + 1);
    let is_best = arcs[first_recent..]
        .iter()
        .all(|old| old.score < arc.score || !old.overlaps(&arc));
    if is_best {
        let recent = arcs.split_off(first_recent);
        arcs.extend(recent.into_iter().filter(|old| !old.overlaps(&arc)));
        arcs.push(arc);
    }
}
