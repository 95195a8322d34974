//! Turns tracked arcs into the flights of balls. It fits one gravity to all of them, joins the
//! pieces of a flight, and leaves out shadows and hands.

use super::parabola::{GravityPrior, Parabola};
use crate::motion::{GRAVITY, PROP_RADIUS};
use crate::review::detection::tracker::{ArcPoint, TrackedArc};
use crate::review::weighted_quantile;

/// An arc's own gravity must lie within these multiples of its juggler's.
const GRAVITY_RATIOS: std::ops::Range<f64> = 0.62..1.45;

/// What ties the clip's pixels and seconds to the world.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// The acceleration of a falling ball, in pixels per second squared.
    pub gravity: f64,
    /// The length of a metre, in pixels.
    pub metre: f64,
}

impl Scale {
    /// Returns how many times slower than life the clip runs. It is more than 1 in slow motion.
    pub fn slowness(self) -> f64 {
        (GRAVITY * self.metre / self.gravity).sqrt()
    }

    /// Tells whether something with this acceleration in pixels is falling freely.
    pub fn is_free_fall(self, gravity: f64) -> bool {
        GRAVITY_RATIOS.contains(&(gravity / self.gravity))
    }

    /// Tells whether an arc, or a good part of it, can be a flight at this scale.
    pub fn fits(self, arc: &TrackedArc) -> bool {
        !self.is_foreign(arc)
            && trim_to_free_fall(arc.clone(), self)
                .is_some_and(|flight| flight.shows_its_fall(self))
    }

    /// Tells whether an arc is a clean fall at another rate, and so is somebody else's.
    fn is_foreign(self, arc: &TrackedArc) -> bool {
        /// The arc must bulge from a straight line by this many radii, and fit its own parabola so well.
        const MIN_BEND: f64 = 4.0;
        const MAX_MEAN_MISFIT: f64 = 0.6;
        Parabola::through(&arc.points, None).is_some_and(|path| {
            bend(&path, arc) > MIN_BEND
                && mean_misfit(&path, arc) < MAX_MEAN_MISFIT
                && !self.is_free_fall(path.gravity)
        })
    }
}

/// An arc that fits the clip's gravity.
#[derive(Clone, Debug)]
pub struct FittedArc {
    pub arc: TrackedArc,
    pub path: Parabola,
    /// How far it was seen to rise and to fall, taken together.
    pub seen_metres: f64,
    /// Whether it was seen for too long to be a hand, which moves like a ball only for a moment.
    pub is_clear: bool,
    /// How much it looks like the things that fly clearly, from 0 to 1.
    pub likeness: f64,
    /// Whether most of what was tracked fits. If not, it may be a chance piece of something else.
    pub is_mostly_kept: bool,
}

impl FittedArc {
    pub fn new(arc: TrackedArc, path: Parabola, scale: Scale) -> Self {
        const MIN_CLEAR_METRES: f64 = 0.3;
        let signed_square =
            |seconds: f64| (seconds - path.apex_seconds) * (seconds - path.apex_seconds).abs();
        let seen_metres = scale.gravity / 2.0
            * (signed_square(arc.end()) - signed_square(arc.start()))
            / scale.metre;
        Self {
            seen_metres,
            is_clear: seen_metres > MIN_CLEAR_METRES && arc.is_certain(),
            arc,
            path,
            likeness: 1.0,
            is_mostly_kept: true,
        }
    }

    /// Tells whether the points fall at the juggler's rate by themselves.
    pub fn shows_its_fall(&self, scale: Scale) -> bool {
        Parabola::through(&self.arc.points, None).is_some_and(|own| scale.is_free_fall(own.gravity))
    }

    pub fn is_clearly_a_ball(&self) -> bool {
        const MIN_LIKENESS: f64 = 0.5;
        self.is_clear && self.likeness > MIN_LIKENESS
    }

    /// Returns for how long it was seen on both sides of its apex. The result is negative if the
    /// apex itself was not seen.
    pub fn seconds_round_apex(&self) -> f64 {
        (self.path.apex_seconds - self.arc.start()).min(self.arc.end() - self.path.apex_seconds)
    }
}

/// Returns the flights in the order of their apexes, and the clip's scale. If the arcs come from a
/// file of tracks and not from a video, all of them are balls and their sizes say nothing.
pub fn find_flights(arcs: &[&TrackedArc], is_video: bool) -> Option<(Vec<FittedArc>, Scale)> {
    /// A ball's true radius is taken to be this share of the measured one.
    const RADIUS_CORRECTION: f64 = 0.9;
    /// The clip is in slow motion if the balls' size gives a metre this many times as long as their
    /// fall does.
    const SLOW_MOTION_RATIO: f64 = 2.2;
    /// The balls of one juggler have such multiples of their mean radius.
    const SIZE_RATIOS: std::ops::Range<f64> = 0.36..2.8;
    let (gravity, radius) = commonest_gravity(arcs)?;
    let metre_by_gravity = gravity / GRAVITY;
    let metre_by_size = RADIUS_CORRECTION * radius / PROP_RADIUS;
    let is_slow_motion = is_video && metre_by_size > SLOW_MOTION_RATIO * metre_by_gravity;
    let scale = Scale {
        gravity,
        metre: if is_slow_motion {
            metre_by_size
        } else {
            metre_by_gravity
        },
    };

    let has_the_size =
        |arc: &TrackedArc| !is_video || SIZE_RATIOS.contains(&(arc.appearance.radius / radius));
    let mut pieces = Vec::from_iter(
        arcs.iter()
            .filter(|arc| !scale.is_foreign(arc) && has_the_size(arc))
            .filter_map(|&arc| trim_to_free_fall(arc.clone(), scale)),
    );
    pieces.sort_by(|a, b| a.path.apex_seconds.total_cmp(&b.path.apex_seconds));
    let mut flights = join_pieces(pieces, scale);
    if is_video {
        flights = without_shadows(flights);
        rate_likeness(&mut flights);
    }
    Some((flights, scale))
}

/// Lets the arcs vote on gravity, in a histogram of its logarithm. Returns the winner, and the mean
/// radius of the things that fall like that.
fn commonest_gravity(arcs: &[&TrackedArc]) -> Option<(f64, f64)> {
    const BINS: usize = 700;
    const BIN_WIDTH: f64 = 0.02;
    /// A vote is spread over this many bins on either side.
    const SPREAD: usize = 8;
    /// The score is capped so that each flight votes once, however many frames show it.
    const MAX_SCORE: f64 = 30.0;
    const MAX_BEND_WEIGHT: f64 = 6.0;
    /// What falls at less than this share of the rate for its size is seldom a ball in slow motion,
    /// and more often a hand or an edge. Its vote counts less.
    const SLOW_SHARE: f64 = 0.25;
    const SLOW_WEIGHT: f64 = 0.1;
    let mut bins = [(0.0, 0.0); BINS];
    for arc in arcs {
        let Some(path) = Parabola::through(&arc.points, None) else {
            continue;
        };
        let radius = arc.appearance.radius;

        let is_slow = path.gravity < SLOW_SHARE * GRAVITY * radius / PROP_RADIUS;
        let weight = if is_slow { SLOW_WEIGHT } else { 1.0 }
            * arc.score.min(MAX_SCORE)
            * (bend(&path, arc) - 1.0).clamp(0.0, MAX_BEND_WEIGHT)
            * arc.appearance.contrast
            * radius;
        let middle = path.gravity.ln() / BIN_WIDTH;
        let first = (middle - SPREAD as f64) as usize;
        for (bin, (votes, radius_sum)) in
            bins.iter_mut().enumerate().skip(first).take(2 * SPREAD + 1)
        {
            let vote = weight * (1.0 - ((bin as f64 - middle) / SPREAD as f64).powi(2)).max(0.0);
            *votes += vote;
            *radius_sum += vote * radius;
        }
    }
    let (bin, (votes, radius_sum)) = bins
        .into_iter()
        .enumerate()
        .max_by(|(_, a), (_, b)| a.0.total_cmp(&b.0))?;
    (votes > 0.0).then(|| ((bin as f64 * BIN_WIDTH).exp(), radius_sum / votes))
}

/// Returns how far an arc bulges from a straight line, in radii.
fn bend(path: &Parabola, arc: &TrackedArc) -> f64 {
    path.gravity * (arc.end() - arc.start()).powi(2) / 8.0 / arc.appearance.radius
}

/// Returns by how many pixels the measured position of a resting ball of this size is usually off.
fn position_error(radius: f64) -> f64 {
    0.25 * radius + 0.3
}

/// Fits a parabola whose gravity is held close to the clip's.
fn fit_with_gravity(points: &[ArcPoint], radius: f64, gravity: f64) -> Option<Parabola> {
    const RELATIVE_GRAVITY_ERROR: f64 = 0.03;
    let strength = position_error(radius) / (RELATIVE_GRAVITY_ERROR * gravity);
    Parabola::through(points, Some(GravityPrior { gravity, strength }))
}

/// Measures how far a point is from a path, in units of what is usual for that size and speed.
fn misfit(path: &Parabola, point: &ArcPoint, radius: f64, frame_seconds: f64) -> f64 {
    /// A moving ball is also off by this share of the way that it goes in one frame.
    const MOTION_ERROR: f64 = 0.16;
    let usual =
        position_error(radius) + MOTION_ERROR * frame_seconds * path.velocity(point.seconds).abs();
    ((point.at - path.at(point.seconds)) / usual).length()
}

/// Returns the root mean square of the misfits of an arc's points.
fn mean_misfit(path: &Parabola, arc: &TrackedArc) -> f64 {
    let frame_seconds = arc.frame_seconds();
    let squares = arc
        .points
        .iter()
        .map(|point| misfit(path, point, arc.appearance.radius, frame_seconds).powi(2));
    (squares.sum::<f64>() / arc.points.len() as f64).sqrt()
}

/// Cuts off the ends of an arc on which the ball was in a hand, until the rest fits the clip's
/// gravity. Returns `None` if too little would be left.
fn trim_to_free_fall(mut arc: TrackedArc, scale: Scale) -> Option<FittedArc> {
    const MAX_RADIUS_METRES: f64 = 0.05;
    const MIN_POINTS: usize = 4;

    /// A high throw that is faster than this many metres a second rushes through the picture too
    /// soon to show its curve.
    const RUSHING_SPEED: f64 = 2.2;
    const MAX_END_MISFIT: f64 = 1.8;
    const MAX_MEAN_MISFIT: f64 = 1.5;
    let radius = arc.appearance.radius.min(MAX_RADIUS_METRES * scale.metre);
    arc.appearance.radius = radius;
    let full_length = arc.points.len();
    while arc.points.len() >= MIN_POINTS.max(full_length / 3) {
        let path = fit_with_gravity(&arc.points, radius, scale.gravity)?;
        let free_path = Parabola::through(&arc.points, None);
        let has_right_gravity = free_path.is_some_and(|free| scale.is_free_fall(free.gravity));
        let speed =
            path.velocity((arc.start() + arc.end()) / 2.0).y.abs() * scale.slowness() / scale.metre;
        let is_rushing = speed > RUSHING_SPEED && arc.points.len() == full_length;
        let last = arc.points.len() - 1;
        let [first_misfit, last_misfit] =
            [0, last].map(|end| misfit(&path, &arc.points[end], radius, arc.frame_seconds()));
        if (has_right_gravity || is_rushing)
            && first_misfit.max(last_misfit) < MAX_END_MISFIT
            && mean_misfit(&path, &arc) < MAX_MEAN_MISFIT
        {
            arc.score *= arc.points.len() as f64 / full_length as f64;
            let is_mostly_kept = 3 * arc.points.len() > 2 * full_length;
            return Some(FittedArc {
                is_mostly_kept,
                ..FittedArc::new(arc, path, scale)
            });
        }
        arc.points
            .remove(if first_misfit > last_misfit { 0 } else { last });
    }
    None
}

/// Joins the pieces in which a flight is seen when the ball passes the face or leaves the picture.
fn join_pieces(pieces: Vec<FittedArc>, scale: Scale) -> Vec<FittedArc> {
    /// The apexes of two pieces of one flight are less than this many seconds apart.
    const MAX_APEX_GAP: f64 = 0.2;
    let mut flights = Vec::<FittedArc>::new();
    for piece in pieces {
        let is_near = |flight: &&mut FittedArc| {
            piece.path.apex_seconds - flight.path.apex_seconds < MAX_APEX_GAP
        };
        let nearby = flights.iter_mut().rev().take_while(is_near);
        let joins = nearby.filter_map(|flight| Some((try_join(flight, &piece, scale)?, flight)));
        let best = joins.min_by(|(a, _), (b, _)| {
            mean_misfit(&a.path, &a.arc).total_cmp(&mean_misfit(&b.path, &b.arc))
        });
        match best {
            Some((joined, flight)) => *flight = joined,
            None => flights.push(piece),
        }
    }
    flights.sort_by(|a, b| a.path.apex_seconds.total_cmp(&b.path.apex_seconds));
    flights
}

/// Makes one flight of two pieces, if they look alike and lie on one parabola.
fn try_join(a: &FittedArc, b: &FittedArc, scale: Scale) -> Option<FittedArc> {
    /// Halfway between the pieces their paths may be this many metres apart, and further for each
    /// second in which the ball was hidden.
    const MAX_METRES_APART: f64 = 0.09;
    const METRES_PER_HIDDEN_SECOND: f64 = 0.7;
    const MAX_APPEARANCE_DISTANCE: f64 = 4.0;
    const MAX_LOG_GRAVITY_RATIO: f64 = 0.25;
    const MAX_MEAN_MISFIT: f64 = 1.6;
    let (early, late) = if a.arc.start() < b.arc.start() {
        (a, b)
    } else {
        (b, a)
    };
    let halfway = (early.arc.end() + late.arc.start()) / 2.0;
    let metres_apart = early.path.at(halfway).distance(late.path.at(halfway)) / scale.metre;
    let hidden_seconds = (late.arc.start() - early.arc.end()).max(0.0);

    let mut points = early.arc.points.clone();
    points.extend(
        late.arc
            .points
            .iter()
            .filter(|point| point.seconds > early.arc.end()),
    );
    let appearance = a
        .arc
        .appearance
        .lerp(b.arc.appearance, b.arc.score / (a.arc.score + b.arc.score));
    let score = if hidden_seconds > 0.0 {
        a.arc.score + b.arc.score
    } else {
        a.arc.score.max(b.arc.score)
    };
    let arc = TrackedArc {
        points,
        appearance,
        score,
    };
    let path = fit_with_gravity(&arc.points, appearance.radius, scale.gravity)?;
    let is_one_flight = metres_apart < MAX_METRES_APART + METRES_PER_HIDDEN_SECOND * hidden_seconds
        && a.arc.appearance.distance(&b.arc.appearance) < MAX_APPEARANCE_DISTANCE
        && (path.gravity / scale.gravity).ln().abs() < MAX_LOG_GRAVITY_RATIO
        && mean_misfit(&path, &arc) < MAX_MEAN_MISFIT;
    let is_mostly_kept = a.is_mostly_kept || b.is_mostly_kept;
    is_one_flight.then(|| FittedArc {
        is_mostly_kept,
        ..FittedArc::new(arc, path, scale)
    })
}

/// Leaves out the flights that are very faint, or are the shadow or reflection of another flight.
fn without_shadows(flights: Vec<FittedArc>) -> Vec<FittedArc> {
    const STRONG_QUANTILE: f64 = 0.75;
    /// A flight needs this share of a strong flight's contrast, and more if it looks like shade.
    const MIN_CONTRAST_SHARE: f64 = 0.15;
    const EXTRA_SHARE_FOR_SHADE: f64 = 0.35;
    /// A shadow's ball is looked for among this many flights before and after it.
    const REACH: usize = 4;
    let clear = flights.iter().filter(|flight| flight.is_clear);
    let contrasts = clear.map(|flight| (flight.arc.appearance.contrast, flight.arc.score));
    let strong_contrast = weighted_quantile(contrasts, STRONG_QUANTILE).unwrap_or(0.0);
    let is_shadow = |index: usize| {
        let flight = &flights[index];
        let appearance = &flight.arc.appearance;
        let is_faint = appearance.contrast
            < (MIN_CONTRAST_SHARE + EXTRA_SHARE_FOR_SHADE * appearance.shade) * strong_contrast;
        let mut nearby = flights[index.saturating_sub(REACH)..]
            .iter()
            .take(2 * REACH + 1);
        is_faint || nearby.any(|ball| is_shadow_of(flight, ball))
    };
    (0..flights.len())
        .filter(|&index| !is_shadow(index))
        .map(|index| flights[index].clone())
        .collect()
}

/// A shadow or a reflection turns at the same moment as its ball, and is fainter.
fn is_shadow_of(shadow: &FittedArc, ball: &FittedArc) -> bool {
    const MAX_APEX_GAP: f64 = 0.06;
    /// The ball needs this many times the contrast, or less if the other looks more like shade.
    const MIN_CONTRAST_RATIO: f64 = 2.4;
    const RATIO_DISCOUNT_FOR_SHADE: f64 = 1.6;
    const MIN_SCORE_RATIO: f64 = 0.5;
    let extra_shade = (shadow.arc.appearance.shade - ball.arc.appearance.shade).max(0.0);
    let contrast_ratio = MIN_CONTRAST_RATIO - RATIO_DISCOUNT_FOR_SHADE * extra_shade;
    (ball.path.apex_seconds - shadow.path.apex_seconds).abs() < MAX_APEX_GAP
        && ball.arc.appearance.contrast > contrast_ratio * shadow.arc.appearance.contrast
        && ball.arc.score > MIN_SCORE_RATIO * shadow.arc.score
}

/// Sets [`FittedArc::likeness`]. The balls may all differ, so each flight is compared only with the
/// tenth of the nearby clear flights that is most like it.
fn rate_likeness(flights: &mut [FittedArc]) {
    /// This many clear flights before and after are nearby.
    const REACH: usize = 20;
    /// The likeness is 0 at this distance of appearances, and 1 at a distance that is `RAMP` less.
    const UNLIKE_DISTANCE: f64 = 2.1;
    const RAMP: f64 = 0.9;
    let clear = flights
        .iter()
        .enumerate()
        .filter(|(_, flight)| flight.is_clear);
    let clear = Vec::from_iter(clear.map(|(index, flight)| (index, flight.arc.appearance)));
    for (index, flight) in flights.iter_mut().enumerate() {
        let first = clear
            .partition_point(|&(other, _)| other < index)
            .saturating_sub(REACH);
        let others = clear[first..]
            .iter()
            .take(2 * REACH)
            .filter(|&&(other, _)| other != index);
        let mut distances = Vec::from_iter(
            others.map(|(_, appearance)| appearance.distance(&flight.arc.appearance)),
        );
        distances.sort_by(f64::total_cmp);
        let distance = distances.get(distances.len() / 10).copied().unwrap_or(0.0);
        flight.likeness = ((UNLIKE_DISTANCE - distance) / RAMP).clamp(0.0, 1.0);
    }
}
