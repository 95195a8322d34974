//! From arcs to the flights of balls: one gravity for all, pieces joined, shadows and hands left out.

use super::parabola::{Belief, Parabola};
use super::quantile;
use super::tracker::{Arc, Point};
use crate::motion::{GRAVITY, PROP_RADIUS};

/// What ties the clip's pixels and seconds to the world.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// In pixels for each second squared.
    pub gravity: f64,
    /// In pixels.
    pub metre: f64,
}

impl Scale {
    /// More than 1 in slow motion.
    pub fn slowness(self) -> f64 {
        (GRAVITY * self.metre / self.gravity).sqrt()
    }
}

/// An arc that fits the clip's gravity.
#[derive(Clone, Debug)]
pub struct FittedArc {
    pub arc: Arc,
    pub path: Parabola,
    /// Metres that it was seen to rise and to fall.
    pub seen: f64,
    /// Hands move like a ball for a moment, but not for as long as this one was seen.
    pub is_clear: bool,
    /// From 0 to 1: how much it looks like the things that fly clearly.
    pub likeness: f64,
}

impl FittedArc {
    fn new(arc: Arc, path: Parabola, scale: Scale) -> Self {
        let part = |seconds: f64| (seconds - path.apex_seconds) * (seconds - path.apex_seconds).abs();
        let seen = scale.gravity / 2.0 * (part(arc.end()) - part(arc.start())) / scale.metre;
        Self { seen, is_clear: seen > 0.3 && arc.certainty() > 0.8, arc, path, likeness: 1.0 }
    }
}

/// The flights, by the time of their apex. Of tracks, all are balls and the sizes say nothing.
pub fn flights(arcs: Vec<Arc>, is_video: bool) -> Option<(Vec<FittedArc>, Scale)> {
    let (gravity, radius) = commonest_gravity(&arcs)?;
    let (by_gravity, by_size) = (gravity / GRAVITY, 0.9 * radius / PROP_RADIUS);
    let scale = Scale { gravity, metre: if is_video && by_size > 2.2 * by_gravity { by_size } else { by_gravity } };
    let mut flights = Vec::from_iter(arcs.into_iter().filter_map(|arc| settle(arc, scale)));
    flights.sort_by(|a, b| a.path.apex_seconds.total_cmp(&b.path.apex_seconds));
    let mut flights = joined(flights, scale);
    if is_video {
        flights = without_shadows(flights);
        compare_looks(&mut flights);
    }
    Some((flights, scale))
}

/// With the radius of what falls like that.
fn commonest_gravity(arcs: &[Arc]) -> Option<(f64, f64)> {
    const BIN: f64 = 0.02;
    let mut votes = [(0.0, 0.0); 700];
    for (arc, path) in arcs.iter().filter_map(|arc| Some((arc, Parabola::through(&arc.points, None)?))) {
        let bend = path.gravity * (arc.end() - arc.start()).powi(2) / 8.0 / arc.looks.radius;
        // Each flight votes once, however many frames show it.
        let weight = arc.score.min(30.0) * (bend - 1.0).clamp(0.0, 6.0) * arc.looks.contrast * arc.looks.radius;
        let middle = path.gravity.ln() / BIN;
        for (bin, (vote, radii)) in votes.iter_mut().enumerate().skip((middle - 8.0) as usize).take(17) {
            let share = weight * (1.0 - ((bin as f64 - middle) / 8.0).powi(2)).max(0.0);
            (*vote, *radii) = (*vote + share, *radii + share * arc.looks.radius);
        }
    }
    let (bin, (vote, radii)) = votes.into_iter().enumerate().max_by(|a, b| a.1.0.total_cmp(&b.1.0))?;
    (vote > 0.0).then(|| ((bin as f64 * BIN).exp(), radii / vote))
}

fn fit(points: &[Point], radius: f64, gravity: f64) -> Option<Parabola> {
    Parabola::through(points, Some(Belief { gravity, firmness: (0.25 * radius + 0.3) / (0.03 * gravity) }))
}

/// In units of what is usual for a ball of that size and speed.
fn misfit(path: &Parabola, point: &Point, radius: f64, step: f64) -> f64 {
    let usual = 0.25 * radius + 0.3 + 0.16 * step * path.velocity(point.seconds).abs();
    ((point.at - path.at(point.seconds)) / usual).length()
}

fn mean_misfit(path: &Parabola, arc: &Arc) -> f64 {
    let step = arc.step();
    let squares = arc.points.iter().map(|point| misfit(path, point, arc.looks.radius, step).powi(2));
    (squares.sum::<f64>() / arc.points.len() as f64).sqrt()
}

/// Cuts off the ends on which the ball was in a hand.
fn settle(mut arc: Arc, scale: Scale) -> Option<FittedArc> {
    arc.looks.radius = arc.looks.radius.min(0.05 * scale.metre);
    let (radius, length, gravity) = (arc.looks.radius, arc.points.len(), scale.gravity);
    while arc.points.len() >= 4.max(length / 3) {
        let (path, free) = (fit(&arc.points, radius, gravity)?, Parabola::through(&arc.points, None));
        let last = arc.points.len() - 1;
        let [first_misfit, last_misfit] = [0, last].map(|end| misfit(&path, &arc.points[end], radius, arc.step()));
        // A high throw rushes through the picture too soon to show its curve.
        let speed = path.velocity((arc.start() + arc.end()) / 2.0).y.abs() * scale.slowness() / scale.metre;
        let is_falling = free.is_some_and(|free| (0.62..1.45).contains(&(free.gravity / gravity)))
            || (speed > 2.2 && arc.points.len() == length);
        if is_falling && first_misfit.max(last_misfit) < 1.8 && mean_misfit(&path, &arc) < 1.5 {
            arc.score *= arc.points.len() as f64 / length as f64;
            return Some(FittedArc::new(arc, path, scale));
        }
        arc.points.remove(if first_misfit > last_misfit { 0 } else { last });
    }
    None
}

/// A ball that passes the face or leaves the picture is seen in pieces.
fn joined(flights: Vec<FittedArc>, scale: Scale) -> Vec<FittedArc> {
    let Scale { gravity, metre } = scale;
    let together = |a: &FittedArc, b: &FittedArc| {
        let (early, late) = if a.arc.start() < b.arc.start() { (a, b) } else { (b, a) };
        let mut points = early.arc.points.clone();
        points.extend(late.arc.points.iter().filter(|point| point.seconds > early.arc.end()));
        let middle = (early.arc.end() + late.arc.start()) / 2.0;
        let apart = early.path.at(middle).distance(late.path.at(middle)) / metre;
        let gap = (late.arc.start() - early.arc.end()).max(0.0);
        let looks = a.arc.looks.blended(b.arc.looks, b.arc.score / (a.arc.score + b.arc.score));
        let score = if gap > 0.0 { a.arc.score + b.arc.score } else { a.arc.score.max(b.arc.score) };
        let arc = Arc { points, looks, score };
        let path = fit(&arc.points, looks.radius, gravity)?;
        let is_one = apart < 0.09 + 0.7 * gap
            && a.arc.looks.distance(&b.arc.looks) < 4.0
            && (path.gravity / gravity).ln().abs() < 0.25
            && mean_misfit(&path, &arc) < 1.6;
        is_one.then(|| FittedArc::new(arc, path, scale))
    };
    let mut whole = Vec::<FittedArc>::new();
    for flight in flights {
        let is_near = |old: &&mut FittedArc| flight.path.apex_seconds - old.path.apex_seconds < 0.2;
        let joins = whole.iter_mut().rev().take_while(is_near).filter_map(|old| Some((together(old, &flight)?, old)));
        match joins.min_by(|(a, _), (b, _)| mean_misfit(&a.path, &a.arc).total_cmp(&mean_misfit(&b.path, &b.arc))) {
            Some((both, old)) => *old = both,
            None => whole.push(flight),
        }
    }
    whole.sort_by(|a, b| a.path.apex_seconds.total_cmp(&b.path.apex_seconds));
    whole
}

/// A shadow or a reflection turns at the same moment as its ball, and is fainter.
fn without_shadows(flights: Vec<FittedArc>) -> Vec<FittedArc> {
    let clear = flights.iter().filter(|flight| flight.is_clear);
    let strong = quantile(clear.map(|flight| (flight.arc.looks.contrast, flight.arc.score)), 0.75).unwrap_or(0.0);
    let is_shadow = |index: usize| {
        let FittedArc { arc, path, .. } = &flights[index];
        let casts_it = |ball: &FittedArc| {
            let darker = arc.looks.shade - ball.arc.looks.shade;
            (ball.path.apex_seconds - path.apex_seconds).abs() < 0.06
                && ball.arc.looks.contrast > (2.4 - 1.6 * darker.max(0.0)) * arc.looks.contrast
                && ball.arc.score > 0.5 * arc.score
        };
        let is_faint = arc.looks.contrast < (0.15 + 0.35 * arc.looks.shade) * strong;
        is_faint || flights[index.saturating_sub(4)..].iter().take(9).any(casts_it)
    };
    (0..flights.len()).filter(|&index| !is_shadow(index)).map(|index| flights[index].clone()).collect()
}

/// Balls may all differ, so each flight is held against the clear ones near it that are most like it.
fn compare_looks(flights: &mut [FittedArc]) {
    let clear = flights.iter().enumerate().filter(|(_, flight)| flight.is_clear);
    let clear = Vec::from_iter(clear.map(|(index, flight)| (index, flight.arc.looks)));
    for (index, flight) in flights.iter_mut().enumerate() {
        let first = clear.partition_point(|&(own, _)| own < index).saturating_sub(20);
        let others = clear[first..].iter().take(40).filter(|&&(own, _)| own != index);
        let mut distances = Vec::from_iter(others.map(|(_, looks)| looks.distance(&flight.arc.looks)));
        distances.sort_by(f64::total_cmp);
        let usual = distances.get(distances.len() / 10).copied().unwrap_or(0.0);
        flight.likeness = ((2.1 - usual) / 0.9).clamp(0.0, 1.0);
    }
}
