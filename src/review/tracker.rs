//! Chains blobs into arcs: stretches on which something falls.
//!
//! Every pair of blobs begins a guess, which a Kalman filter carries on for as long as blobs turn up where it expects
//! them. Of the guesses that share blobs, the likeliest stays.

use super::blobs::{Appearance, Blob};
use crate::motion::{GRAVITY, PROP_RADIUS};
use glam::{DMat3, DVec2, DVec3, dvec3};

/// So long may a ball be hidden.
const LONGEST_GAP: f64 = 0.21;
/// Bounds the work in a picture full of leaves or confetti.
const MOST_GUESSES: usize = 900;

#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub seconds: f64,
    pub at: DVec2,
}

#[derive(Clone, Debug)]
pub struct Arc {
    pub points: Vec<Point>,
    pub looks: Appearance,
    /// The logarithm of how much likelier this is a flight than chance.
    pub score: f64,
}

impl Arc {
    pub fn start(&self) -> f64 {
        self.points[0].seconds
    }

    pub fn end(&self) -> f64 {
        self.points[self.points.len() - 1].seconds
    }

    /// The least time between two of its points.
    pub fn step(&self) -> f64 {
        self.points.windows(2).map(|pair| pair[1].seconds - pair[0].seconds).fold(0.07, f64::min)
    }

    /// From 0 to 1. With few frames a second, less evidence has to do.
    pub fn certainty(&self) -> f64 {
        (self.score / 12.0 * (self.step() * 30.0).max(1.0).powf(1.3)).min(1.0)
    }

    /// It has gone up and come down again, by more than its own size.
    fn has_flown(&self) -> bool {
        let top = self.points.iter().map(|point| point.at.y).fold(f64::MAX, f64::min);
        let [first, last] = [0, self.points.len() - 1].map(|end| (self.points[end].at.y - top) / self.looks.radius);
        first.min(last) > 1.0 && first.max(last) > 5.0 && self.certainty() > 0.8 && self.looks.shade < 0.8
    }

    /// Whether much of the shorter one is part of the other.
    fn overlaps(&self, other: &Self) -> bool {
        if self.start() > other.end() || other.start() > self.end() {
            return false;
        }
        let is_shared = |point: &&Point| {
            let same_time = other.points.binary_search_by(|own| own.seconds.total_cmp(&point.seconds));
            same_time.is_ok_and(|index| other.points[index].at == point.at)
        };
        5 * self.points.iter().filter(is_shared).count() > 2 * self.points.len().min(other.points.len())
    }
}

/// Place, speed and acceleration along one axis, with their covariance.
#[derive(Clone, Copy)]
struct Axis {
    state: DVec3,
    spread: DMat3,
}

impl Axis {
    fn new(state: DVec3, deviation: DVec3) -> Self {
        Self { state, spread: DMat3::from_diagonal(deviation * deviation) }
    }

    /// `drift` lets the acceleration change, as it does in perspective.
    fn advance(&mut self, seconds: f64, drift: f64) {
        let step = DMat3::from_cols(DVec3::X, dvec3(seconds, 1.0, 0.0), dvec3(seconds * seconds / 2.0, seconds, 1.0));
        self.state = step * self.state;
        self.spread = step * self.spread * step.transpose();
        self.spread.z_axis.z += drift * drift * seconds;
    }

    /// Of the next blob's place. A fast ball is a streak, and a frame's time is never exact.
    fn variance(&self, radius: f64, frame_seconds: f64) -> f64 {
        self.spread.x_axis.x + (0.2 * radius + 0.3).powi(2) + (0.17 * self.state.y * frame_seconds.min(0.07)).powi(2)
    }

    fn correct(&mut self, seen: f64, variance: f64) {
        let column = self.spread.x_axis;
        self.state += column * (seen - self.state.x) / variance;
        self.spread -= DMat3::from_cols(column * column.x, column * column.y, column * column.z) / variance;
    }
}

#[derive(Clone)]
struct Guess {
    axes: [Axis; 2],
    arc: Arc,
    /// The score with all points and gaps so far; the arc keeps the best, which it had with `best_length` points.
    score: f64,
    best_length: usize,
    /// What gravity would be in pixels, by the size of the first blob.
    gravity: f64,
}

impl Guess {
    fn at(blob: &Blob, seconds: f64) -> Self {
        let metre = blob.looks.radius / PROP_RADIUS;
        let (gravity, blur) = (GRAVITY * metre, 0.25 * blob.looks.radius);
        let axes = [
            Axis::new(dvec3(blob.at.x, 0.0, 0.0), dvec3(blur, 0.9 * metre, 0.06 * gravity)),
            Axis::new(dvec3(blob.at.y, 0.0, 0.9 * gravity), dvec3(blur, 2.6 * metre, 0.45 * gravity)),
        ];
        let arc = Arc { points: vec![Point { seconds, at: blob.at }], looks: blob.looks, score: 0.0 };
        Self { axes, arc, score: 0.0, best_length: 1, gravity }
    }

    /// What a blob would add to the score, if it can be the next at all.
    fn gain(&self, blob: &Blob, variance: DVec2, step: f64) -> Option<f64> {
        let miss = blob.at - DVec2::new(self.axes[0].state.x, self.axes[1].state.x);
        let misfit = (miss * miss / variance).element_sum();
        if misfit > 11.0 {
            return None;
        }
        let unlike = self.arc.looks.distance(&blob.looks).powi(2);
        let sharpness =
            ((150.0 * step).clamp(5.0, 11.0) * self.arc.looks.radius.powi(2) / variance.element_product().sqrt()).ln();
        (unlike < 12.0).then_some(sharpness - blob.crowding - misfit / 2.0 - unlike.min(6.0) / 2.5)
    }

    fn take(&mut self, blob: &Blob, seconds: f64, variance: DVec2, gain: f64) {
        (0..2).for_each(|axis| self.axes[axis].correct(blob.at[axis], variance[axis]));
        self.arc.points.push(Point { seconds, at: blob.at });
        self.arc.looks = self.arc.looks.blended(blob.looks, 1.0 / self.arc.points.len() as f64);
        self.score += gain;
        if self.score > self.arc.score {
            (self.arc.score, self.best_length) = (self.score, self.arc.points.len());
        }
    }

    fn may_be_falling(&self) -> bool {
        let down = &self.axes[1];
        down.state.z + 2.0 * down.spread.z_axis.z.sqrt() > 0.12 * self.gravity
    }

    fn best_arc(mut self) -> Option<Arc> {
        self.arc.points.truncate(self.best_length);
        let has_moved =
            |point: &Point| (point.at.y - self.arc.points[0].at.y).abs() > 1.2 * self.arc.looks.radius + 1.0;
        let is_one = self.arc.points.iter().any(has_moved)
            && self.best_length >= 4
            && self.arc.score > 3.0
            && self.axes[1].state.z > 0.08 * self.gravity;
        is_one.then_some(self.arc)
    }
}

#[derive(Default)]
pub struct Tracker {
    guesses: Vec<Guess>,
    seconds: f64,
    /// In the order in which they ended.
    arcs: Vec<Arc>,
    familiar: Vec<Appearance>,
    /// Of the frame before.
    blobs: Vec<Blob>,
}

impl Tracker {
    pub fn see(&mut self, seconds: f64, blobs: &[Blob]) {
        let step = seconds - std::mem::replace(&mut self.seconds, seconds);
        let (mut going_on, mut ended) = (Vec::new(), Vec::new());
        let before = std::mem::replace(&mut self.blobs, blobs.to_vec());
        let was_there = |blob: &Blob| {
            let is_it =
                |old: &Blob| old.at.distance(blob.at) < blob.looks.radius && old.looks.distance(&blob.looks) < 1.5;
            before.iter().any(is_it)
        };
        let resting = Vec::from_iter(blobs.iter().map(was_there));
        for mut guess in std::mem::take(&mut self.guesses) {
            guess.axes[0].advance(step, 0.05 * guess.gravity);
            guess.axes[1].advance(step, 0.1 * guess.gravity);
            let variance = DVec2::from_array(guess.axes.map(|axis| axis.variance(guess.arc.looks.radius, step)));
            let last = guess.arc.points[guess.arc.points.len() - 1].at;
            let options = blobs.iter().zip(&resting).filter_map(|(blob, &is_resting)| {
                // What was there already has not just flown there.
                let is_other = is_resting && blob.at.distance(last) > 1.5 * blob.looks.radius;
                Some((blob, guess.gain(blob, variance, step)? - if is_other { 2.5 } else { 0.0 }))
            });
            if guess.arc.points.len() == 1 {
                for (blob, gain) in options.filter(|_| step < LONGEST_GAP) {
                    let mut pair = guess.clone();
                    pair.take(blob, seconds, variance, gain);
                    going_on.push(pair);
                }
                continue;
            }
            match options.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, gain)| gain > -2.0 && step < LONGEST_GAP) {
                Some((blob, gain)) => guess.take(blob, seconds, variance, gain),
                None => guess.score -= 1.2,
            }
            let is_over = seconds - guess.arc.end() > LONGEST_GAP
                || guess.score < (guess.arc.score - 9.0).max(-2.5)
                || seconds - guess.arc.start() > 3.0
                || !guess.may_be_falling();
            if is_over { ended.extend(guess.best_arc()) } else { going_on.push(guess) }
        }
        going_on.sort_unstable_by(|a, b| b.score.total_cmp(&a.score));
        // Guesses that have come together would go on alike. Young ones stay: an older one may have begun in the hand.
        for guess in going_on {
            let is_twin = |better: &Guess| {
                let latest = |arc: &Arc| arc.points.last_chunk::<9>().map(|points| points.map(|point| point.at));
                better.arc.end() == guess.arc.end()
                    && better.arc.points.last().map(|point| point.at) == guess.arc.points.last().map(|point| point.at)
                    && latest(&better.arc) == latest(&guess.arc)
            };
            if self.guesses.len() < MOST_GUESSES && (guess.arc.points.len() < 9 || !self.guesses.iter().any(is_twin)) {
                self.guesses.push(guess);
            }
        }
        if !ended.is_empty() {
            ended.into_iter().for_each(|arc| keep(&mut self.arcs, arc));
            let flown = self.arcs.iter().rev().take(300).filter(|arc| arc.has_flown());
            self.familiar = flown.take(12).map(|arc| arc.looks).collect();
        }
        self.guesses.extend(blobs.iter().map(|blob| Guess::at(blob, seconds)));
    }

    /// The looks of the latest things that have clearly flown.
    pub fn familiar(&self) -> &[Appearance] {
        &self.familiar
    }

    /// With those that are still in the air.
    pub fn arcs(&self) -> Vec<Arc> {
        let mut arcs = self.arcs.clone();
        self.guesses.iter().cloned().filter_map(Guess::best_arc).for_each(|arc| keep(&mut arcs, arc));
        arcs
    }
}

fn keep(arcs: &mut Vec<Arc>, arc: Arc) {
    let recent = arcs.iter().rposition(|old| old.end() < arc.start() - 3.5).map_or(0, |index| index + 1);
    if arcs[recent..].iter().all(|old| old.score < arc.score || !old.overlaps(&arc)) {
        arcs.extract_if(recent.., |old| old.overlaps(&arc)).for_each(drop);
        arcs.push(arc);
    }
}
