//! Looks for throws that the tracker has missed. By now the juggler's gravity is known, and so is
//! roughly where to look, so a few faint or blurred spots are enough.

use super::flights::{FittedArc, Scale};
use super::parabola::{GravityPrior, Parabola};
use super::sightings::{SortedSightings, passing_spots};
use super::{DetectedThrow, DetectedThrows, Pass};
use crate::motion::{GRAVITY, PROP_RADIUS};
use crate::review::MAX_BALLS;
use crate::review::detection::blobs::Appearance;
use crate::review::detection::tracker::{ArcPoint, TrackedArc};
use crate::review::detection::{Sighting, during};
use crate::review::mean;
use glam::{DVec2, U8Vec3};

/// A throw that is found in this way is as likely as not.
const WEIGHT: f64 = 0.55;
/// The ball must be seen in this many frames, and in this share of those in the flight's middle.
const MIN_POINTS: usize = 4;
const MIN_SHARE_OF_FRAMES: f64 = 0.55;
/// A spot is on a path if it is within this many metres.
const ON_PATH_METRES: f64 = 0.04;
/// The search is given up among more spots than this, as some would fit by chance.
const MAX_SPOTS: usize = 120;

/// The flight that a pattern expects.
#[derive(Clone, Copy, Debug)]
pub struct ExpectedThrow {
    pub release: f64,
    pub air_seconds: f64,
}

/// Looks for a flight wherever a ball's colour was seen to turn above the hands, on no known flight.
pub fn find_by_colour(detected: &DetectedThrows) -> Vec<DetectedThrow> {
    const MIN_HEIGHT_METRES: f64 = 0.1;
    /// A sighting is an apex if none is higher within this many seconds and metres.
    const APEX_SECONDS: f64 = 0.12;
    const APEX_METRES: f64 = 0.2;
    let held = SortedSightings::of(detected).held;
    let free = Vec::from_iter(held.iter().map(|held| held.sighting));
    let mut found = Vec::<DetectedThrow>::new();
    for apex in &free {
        let ArcPoint { seconds, at } = point_of(apex);
        let height = (detected.places.at(seconds).unwrap_or(at).y - at.y) / detected.metre;
        let reach = APEX_SECONDS * detected.slowness;
        let is_higher = |other: &Sighting| {
            other.at.y < apex.at.y
                && f64::from(other.at.distance(apex.at)) < APEX_METRES * detected.metre
        };
        if height < MIN_HEIGHT_METRES
            || free[during(&free, seconds - reach, seconds + reach)]
                .iter()
                .any(is_higher)
        {
            continue;
        }
        let fall_seconds = (2.0 * height / GRAVITY).sqrt() * detected.slowness;
        let expected = ExpectedThrow {
            release: seconds - fall_seconds,
            air_seconds: 2.0 * fall_seconds,
        };
        if let Some(throw) = find_among(&[&free], expected, detected)
            && !found
                .iter()
                .rev()
                .take(MAX_BALLS)
                .any(|other| other.is_same_flight(&throw))
        {
            found.push(throw);
        }
    }
    found
}

/// Returns a throw that is close to what a pattern expects, and is none of the known throws.
pub fn find(expected: ExpectedThrow, detected: &DetectedThrows) -> Option<DetectedThrow> {
    /// A shadow or a reflection turns within this many seconds of its ball.
    const SHADOW_SECONDS: f64 = 0.07;
    /// A blurred ball's colour is at most this far from that of a known throw.
    const MAX_COLOUR_DISTANCE: f64 = 55.0;
    let is_no_shadow = |throw: &DetectedThrow| {
        let mut known = detected.throws.iter().filter(|known| known.is_likely());
        known
            .all(|known| (known.path.apex_seconds - throw.path.apex_seconds).abs() > SHADOW_SECONDS)
    }; // The edge of a swaying body is a line of spots, on which any fall would find its points.
    let is_like_a_ball = |spot: &&Sighting| {
        let colour = U8Vec3::from_array(spot.colour).as_dvec3();
        let mut sure = detected.throws.iter().filter(|known| known.is_sure());
        sure.any(|known| known.colour.distance(colour) < MAX_COLOUR_DISTANCE)
    };
    let indices = during(
        &detected.spots,
        expected.release,
        expected.release + expected.air_seconds,
    );
    let spots = Vec::from_iter(
        detected.spots[indices]
            .iter()
            .filter(is_like_a_ball)
            .copied(),
    );
    find_among(&[&detected.sightings], expected, detected).or_else(|| {
        find_among(&[&detected.sightings, &spots], expected, detected).filter(is_no_shadow)
    })
}

fn find_among(
    lists: &[&[Sighting]],
    expected: ExpectedThrow,
    detected: &DetectedThrows,
) -> Option<DetectedThrow> {
    /// The apex may be off by this share of the time in the air, plus `APEX_SLACK` seconds.
    const APEX_ERROR_SHARE: f64 = 0.15;
    const APEX_SLACK: f64 = 0.1;
    /// The time in the air may be off by this factor.
    const AIR_FACTOR: f64 = 1.6;
    const MAX_SIDE_METRES: f64 = 0.45;
    /// The fastest throw across moves at this many metres a second.
    const MAX_SIDEWAYS_SPEED: f64 = 1.8;
    let scale = Scale {
        gravity: GRAVITY * detected.metre / detected.slowness.powi(2),
        metre: detected.metre,
    };
    let ExpectedThrow {
        release,
        air_seconds,
    } = expected;
    let place = detected.places.at(release)?;
    let spots = unexplained_spots(lists, release, release + air_seconds, detected);
    if spots.len() > MAX_SPOTS {
        return None;
    }

    let prior = GravityPrior {
        gravity: scale.gravity,
        strength: 1.0,
    };
    let apex_error = APEX_ERROR_SHARE * air_seconds + APEX_SLACK * detected.slowness;
    let is_as_expected = |path: &Parabola| {
        let air_ratio = 2.0 * path.fall_seconds(place.y) / air_seconds;
        (path.apex_seconds - release - air_seconds / 2.0).abs() < apex_error
            && (1.0 / AIR_FACTOR..AIR_FACTOR).contains(&air_ratio)
            && (path.apex.x - place.x).abs() < MAX_SIDE_METRES * scale.metre
            && path.sideways.abs() * detected.slowness < MAX_SIDEWAYS_SPEED * scale.metre
    };
    let mut best = Vec::new();
    for (index, first) in spots.iter().enumerate() {
        for second in &spots[index + 1..] {
            if f64::from(second.seconds - first.seconds) < air_seconds / 4.0 {
                continue;
            }
            let path = Parabola::through(&[point_of(first), point_of(second)], Some(prior));
            if let Some(path) = path.filter(is_as_expected) {
                let on_path = spots_on(&path, &spots, scale);
                if on_path.len() > best.len() {
                    best = on_path;
                }
            }
        }
    }

    let frames = 0.8 * air_seconds / detected.frame_seconds;
    if best.len() < MIN_POINTS || (best.len() as f64) < MIN_SHARE_OF_FRAMES * frames {
        return None;
    }
    let points = Vec::from_iter(best.iter().map(point_of));
    // The spots must show the fall by themselves, or a hand that moves along would do.
    let own_gravity = Parabola::through(&points, None)?.gravity;
    let path = Parabola::through(&points, Some(prior)).filter(is_as_expected)?;
    let appearance = Appearance {
        radius: PROP_RADIUS * scale.metre,
        colour: U8Vec3::from_array(best[best.len() / 2].colour).as_dvec3(),
        ..Appearance::default()
    };
    let flight = FittedArc::new(
        TrackedArc {
            points,
            appearance,
            score: 0.0,
        },
        path,
        scale,
    );
    let is_flight = flight.seconds_round_apex() > 0.0 && scale.is_free_fall(own_gravity);
    is_flight.then(|| DetectedThrow {
        weight: WEIGHT,
        ..DetectedThrow::new(&flight, place, scale)
    })
}

/// Looks for a ball that crosses the middle once between two times, while the hands stay outside.
/// Such a ball may never fly high, and then its colour is unknown.
pub fn find_pass(from: f64, until: f64, direction: f64, detected: &DetectedThrows) -> Option<Pass> {
    /// It is drawn over this many metres on either side of the middle.
    const HALF_WAY_METRES: f64 = 0.18;
    const LONGEST_CROSSING_SECONDS: f64 = 0.2;
    /// A ball that is seen only once is taken to cross at this many metres a second.
    const USUAL_SPEED: f64 = 2.5;
    /// A slower ball may be a low 3.
    const MIN_SPEED: f64 = 1.5;
    let place = detected.places.at(from)?;
    let points = Vec::from_iter(passing_spots(from, until, detected).iter().map(point_of));
    let (first, last) = (points.first()?, points.last()?);
    let seconds = last.seconds - first.seconds;
    let speed = if seconds > 0.0 {
        direction * (last.at.x - first.at.x) / detected.metre / seconds
    } else {
        USUAL_SPEED / detected.slowness
    };
    if detected.is_crowded
        || speed * detected.slowness < MIN_SPEED
        || seconds > LONGEST_CROSSING_SECONDS * detected.slowness
    {
        return None;
    }
    let at_middle = |point: &ArcPoint| {
        point.seconds + direction * (place.x - point.at.x) / detected.metre / speed
    };
    let half_way = DVec2::X * direction * HALF_WAY_METRES * detected.metre;
    let middle = DVec2::new(place.x, first.at.y);
    Some(Pass {
        seconds: mean(points.iter().map(at_middle)),
        direction,
        speed,
        ball: None,
        ends: [middle - half_way, middle + half_way],
    })
}

fn point_of(spot: &Sighting) -> ArcPoint {
    ArcPoint {
        seconds: spot.seconds.into(),
        at: spot.at.as_dvec2(),
    }
}

/// Returns the sightings and spots between two times that are on no known flight, in order.
fn unexplained_spots(
    lists: &[&[Sighting]],
    from: f64,
    until: f64,
    detected: &DetectedThrows,
) -> Vec<Sighting> {
    /// What is this many metres below the hands is not looked at.
    const BELOW_HANDS_METRES: f64 = 0.05;

    let is_flying =
        |throw: &&DetectedThrow| throw.is_likely() && throw.release < until && throw.catch() > from;
    let flying = Vec::from_iter(detected.throws.iter().filter(is_flying));
    let lowest =
        detected.places.at(from).unwrap_or_default().y + BELOW_HANDS_METRES * detected.metre;
    let is_unexplained = |spot: &&Sighting| {
        let ArcPoint { seconds, at } = point_of(spot);
        let is_on = |throw: &&DetectedThrow| {
            throw.path.at(seconds).distance(at) < 2.0 * ON_PATH_METRES * detected.metre
        };
        at.y < lowest && !flying.iter().any(is_on)
    };
    let mut spots = Vec::new();
    for list in lists {
        spots.extend(
            list[during(list, from, until)]
                .iter()
                .filter(is_unexplained),
        );
    }
    spots.sort_by(|a: &Sighting, b| a.seconds.total_cmp(&b.seconds));
    spots
}

/// Returns the spots that are on a path, at most one of each frame.
fn spots_on(path: &Parabola, spots: &[Sighting], scale: Scale) -> Vec<Sighting> {
    let is_on_path = |spot: &&Sighting| {
        let ArcPoint { seconds, at } = point_of(spot);
        path.at(seconds).distance(at) < ON_PATH_METRES * scale.metre
    };
    let mut on_path = Vec::from_iter(spots.iter().filter(is_on_path).copied());
    on_path.dedup_by_key(|spot| spot.seconds);
    on_path
}
