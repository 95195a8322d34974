//! Sorts a juggler's sightings into those of flying balls and those of balls in the hands.

use super::{DetectedThrow, DetectedThrows};
use crate::review::detection::{Sighting, during};
use crate::review::{MAX_BALLS, mean, median};
use crate::siteswap::PropKind;
use glam::DVec2;
use std::ops::Range;

/// A sighting is a ball if it has such a share of a flying ball's area.
const AREA_SHARES: Range<f64> = 0.1..4.0;
/// With more sightings than this in the hands of the mean frame, the balls' colour is on other
/// things too, such as a shirt. Then none of them is used.
const MAX_HELD_IN_A_FRAME: f64 = 3.6;

/// A sighting that is on no flight.
pub struct HeldSighting {
    pub sighting: Sighting,
    /// Its area, as a share of a flying ball's.
    pub area_share: f64,
    /// If it is on its way across, this is its velocity in pixels. Otherwise it is 0.
    pub velocity: DVec2,
    /// Whether it was found by its movement alone, so that its colour says nothing.
    pub is_blurred: bool,
    /// The index of the doubtful throw whose apex it shows, if there is one.
    pub throw: Option<usize>,
}

pub struct SortedSightings {
    /// For each throw that counts as a flight, the first and the last time at which it was seen.
    pub flights: Vec<Option<[f64; 2]>>,
    pub held: Vec<HeldSighting>,
}

impl SortedSightings {
    pub fn of(detected: &DetectedThrows) -> Self {
        let sightings = &detected.sightings;
        let time = |index: usize| f64::from(sightings[index].seconds);
        let mut is_flying = vec![false; sightings.len()];
        let mut flying_areas = Vec::new();
        let mut flights = vec![None; detected.throws.len()];
        for (throw, flight) in detected.throws.iter().zip(&mut flights) {
            if throw.is_likely() {
                let [mut first, mut last] = throw.seen;
                for index in sightings_on_path(throw, detected) {
                    is_flying[index] = true;
                    (first, last) = (first.min(time(index)), last.max(time(index)));
                    flying_areas.push(f64::from(sightings[index].area));
                }
                *flight = Some([first, last]);
            }
        }

        let ball_area = median(flying_areas.into_iter()).unwrap_or(f64::MAX);
        let area_share = |index: usize| f64::from(sightings[index].area) / ball_area;
        let is_held =
            |&index: &usize| !is_flying[index] && AREA_SHARES.contains(&area_share(index));
        let mut held = Vec::from_iter((0..sightings.len()).filter(is_held));
        if is_cluttered(&held, detected) {
            held.clear();
        }

        let mut throw_of_held = vec![None; held.len()];
        for (index, throw) in detected.throws.iter().enumerate() {
            let apex = throw.path.apex_seconds;
            if throw.is_likely() || !(throw.seen[0]..throw.seen[1]).contains(&apex) {
                continue;
            }
            let on_path = sightings_on_path(throw, detected).into_iter();
            let nearest = on_path
                .filter_map(|sighting| held.binary_search(&sighting).ok())
                .min_by(|&a, &b| {
                    (time(held[a]) - apex)
                        .abs()
                        .total_cmp(&(time(held[b]) - apex).abs())
                });
            match nearest {
                Some(nearest) => throw_of_held[nearest] = Some(index),
                None => flights[index] = Some(throw.seen),
            }
        }
        let blurred = if held.is_empty() {
            Vec::new()
        } else {
            passing_spots(0.0, detected.seconds, detected)
        };
        let mut free = Vec::from_iter(
            held.iter()
                .map(|&index| sightings[index])
                .chain(blurred.iter().copied()),
        );
        free.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let by_colour = held
            .into_iter()
            .zip(throw_of_held)
            .map(|(index, throw)| HeldSighting {
                sighting: sightings[index],
                area_share: area_share(index),
                velocity: velocity_across(&sightings[index], &free, detected).unwrap_or_default(),
                is_blurred: false,
                throw,
            });
        let by_movement = blurred
            .iter()
            .filter(|spot| !has_sighting(spot, detected))
            .filter_map(|spot| {
                let velocity = velocity_across(spot, &free, detected)?;
                Some(HeldSighting {
                    sighting: *spot,
                    area_share: 1.0,
                    velocity,
                    is_blurred: true,
                    throw: None,
                })
            });
        let mut held = Vec::from_iter(by_colour.chain(by_movement));
        held.sort_by(|a, b| a.sighting.seconds.total_cmp(&b.sighting.seconds));
        Self { flights, held }
    }
}

/// Tells whether a ball's colour was seen where a spot is.
fn has_sighting(spot: &Sighting, detected: &DetectedThrows) -> bool {
    const SAME_BALL_METRES: f64 = 0.08;
    let indices = during(
        &detected.sightings,
        spot.seconds.into(),
        spot.seconds.into(),
    );
    let is_near = |other: &Sighting| {
        f64::from(other.at.distance(spot.at)) < SAME_BALL_METRES * detected.metre
    };
    detected.sightings[indices].iter().any(is_near)
}

/// Returns the spots between two times that may be a blurred ball on its way from hand to hand.
pub fn passing_spots(from: f64, until: f64, detected: &DetectedThrows) -> Vec<Sighting> {
    /// Such a ball is within this many metres sideways and upwards of the middle.
    const REACH_METRES: DVec2 = DVec2::new(0.18, 0.18);
    /// A hand is within this many metres of the same place in the frame before or after.
    const SLOW_METRES: f64 = 0.05;
    const ON_FLIGHT_METRES: f64 = 0.08;
    let (spots, throws, metre) = (&detected.spots, &detected.throws, detected.metre);
    let may_be_passing = |spot: &&Sighting| {
        let (seconds, at) = (f64::from(spot.seconds), spot.at.as_dvec2());
        let is_between_hands =
            |place: DVec2| ((at - place) / metre).abs().cmplt(REACH_METRES).all();
        let step = 1.5 * detected.frame_seconds;
        let is_same_thing = |other: &Sighting| {
            other.seconds != spot.seconds && other.at.as_dvec2().distance(at) < SLOW_METRES * metre
        };
        let is_on = |throw: &DetectedThrow| {
            throw.is_likely() && throw.path.at(seconds).distance(at) < ON_FLIGHT_METRES * metre
        };
        let thrown = &throws[..throws.partition_point(|throw| throw.release < seconds + step)];
        detected.places.at(seconds).is_some_and(is_between_hands)
            && !spots[during(spots, seconds - step, seconds + step)]
                .iter()
                .any(is_same_thing)
            && !thrown.iter().rev().take(2 * MAX_BALLS).any(is_on)
    };
    spots[during(spots, from, until)]
        .iter()
        .filter(may_be_passing)
        .copied()
        .collect()
}

/// Corrects the weights of the throws by whether a ball's colour was seen all along them, if it is
/// on most throws. A hand does not have it, and a wrongly fitted arc has it only on a part.
/// Returns whether it is.
pub fn weigh_by_colour(detected: &mut DetectedThrows) -> bool {
    /// A throw is seen all along if it is in this share of the frames, and only in part below
    /// `PARTLY_SEEN`.
    const FULLY_SEEN: f64 = 0.75;
    const PARTLY_SEEN: f64 = 0.5;
    /// These weights are for a high throw, for one that may be a 1 or a 2, and for a wrong arc.
    const HIGH_WEIGHT: f64 = 0.95;
    const LOW_WEIGHT: f64 = 0.5;
    const WRONG_WEIGHT: f64 = 0.25;
    const MIN_HIGH_METRES: f64 = 0.15;
    /// An arc is a copy if this share of its sightings is on arcs that are seen more fully.
    const COPIED_SHARE: f64 = 0.6;
    let on_paths = Vec::from_iter(
        detected
            .throws
            .iter()
            .map(|throw| sightings_on_path(throw, detected)),
    );
    let share_seen = |(throw, on_path): (&DetectedThrow, &Vec<usize>)| {
        let time = |&index: &usize| detected.sightings[index].seconds;
        let frames = on_path.chunk_by(|a, b| time(a) == time(b)).count();
        frames as f64 * detected.frame_seconds / throw.air_seconds
    };
    let shares = Vec::from_iter(detected.throws.iter().zip(&on_paths).map(share_seen));
    let of_sure = detected
        .throws
        .iter()
        .zip(&shares)
        .filter(|(throw, _)| throw.is_sure());
    if median(of_sure.map(|(_, &share)| share)).is_none_or(|share| share < FULLY_SEEN) {
        return false;
    }
    let mut fullest_first = Vec::from_iter(0..on_paths.len());
    fullest_first.sort_by_key(|&index| std::cmp::Reverse(on_paths[index].len()));
    let mut is_taken = vec![false; detected.sightings.len()];
    for index in fullest_first {
        let (throw, share, on_path) =
            (&mut detected.throws[index], shares[index], &on_paths[index]);
        let taken = on_path
            .iter()
            .filter(|&&sighting| is_taken[sighting])
            .count();
        if taken as f64 > COPIED_SHARE * on_path.len() as f64 {
            throw.weight = throw.weight.min(WRONG_WEIGHT);
            continue;
        }
        let is_apex_seen = (throw.seen[0]..throw.seen[1]).contains(&throw.path.apex_seconds);
        let is_cut_off =
            throw.path.apex.y < 0.0 || throw.release < 0.0 || throw.catch() > detected.seconds;
        if is_apex_seen && share > FULLY_SEEN {
            let least = if throw.height > MIN_HIGH_METRES {
                HIGH_WEIGHT
            } else {
                LOW_WEIGHT
            };
            throw.weight = throw.weight.max(least);
        } else if !is_apex_seen && !is_cut_off && share < PARTLY_SEEN {
            throw.weight = throw.weight.min(WRONG_WEIGHT);
        }
        if throw.is_likely() {
            for &sighting in on_path {
                is_taken[sighting] = true;
            }
        }
    }
    true
}

/// Returns a sighting's velocity if it lies halfway between one in the frame before and one in the
/// frame after, on a line that goes across faster than a hand moves.
fn velocity_across(
    middle: &Sighting,
    free: &[Sighting],
    detected: &DetectedThrows,
) -> Option<DVec2> {
    const MIN_SPEED: f64 = 1.8;
    /// It may be off the middle by this share of the whole line.
    const MAX_OFF_SHARE: f32 = 0.18;
    let (seconds, step) = (f64::from(middle.seconds), detected.frame_seconds);
    let [earlier, later] = [-step, step].map(|offset| {
        &free[during(
            free,
            seconds + offset - step / 2.0,
            seconds + offset + step / 2.0,
        )]
    });
    let mut pairs = earlier
        .iter()
        .flat_map(|from| later.iter().map(move |to| (from, to)));
    pairs.find_map(|(from, to)| {
        let way = to.at - from.at;
        let velocity = way.as_dvec2() / f64::from(to.seconds - from.seconds);
        let is_across = velocity.x.abs()
            > velocity
                .y
                .abs()
                .max(MIN_SPEED * detected.metre / detected.slowness);
        let is_halfway = middle.at.distance(from.at.midpoint(to.at)) < MAX_OFF_SHARE * way.length();
        (is_across && is_halfway).then_some(velocity)
    })
}

/// Tells whether more things seem to be held during the flights than two hands could hold.
fn is_cluttered(held: &[usize], detected: &DetectedThrows) -> bool {
    let count_during = |throw: &DetectedThrow| {
        let indices = during(&detected.sightings, throw.release, throw.catch());
        let count = held.partition_point(|&index| index < indices.end)
            - held.partition_point(|&index| index < indices.start);
        count as f64 * detected.frame_seconds / throw.air_seconds
    };
    let sure = detected.throws.iter().filter(|throw| throw.is_sure());
    mean(sure.map(count_during)) > MAX_HELD_IN_A_FRAME
}

/// Returns the indices of the sightings that show a throw's ball in flight. A ball with stripes or
/// a shadow may have several in one frame, but then all but one of them are small.
fn sightings_on_path(throw: &DetectedThrow, detected: &DetectedThrows) -> Vec<usize> {
    /// A sighting may also be off by this share of the way that the ball goes in one frame.
    const MOTION_ERROR: f64 = 0.25;
    /// A sighting with less than this share of the nearest one's area is a piece of the same ball.
    const PIECE_SHARE: f32 = 0.6;
    let max_metres = match detected.prop {
        PropKind::Balls => 0.05,
        PropKind::Clubs | PropKind::Rings => 0.14,
    };
    let sightings = &detected.sightings;
    let misfit = |index: usize| {
        let Sighting { seconds, at, .. } = sightings[index];
        let speed = throw.path.velocity(seconds.into()).abs();
        let tolerance = max_metres * detected.metre + MOTION_ERROR * detected.frame_seconds * speed;
        ((at.as_dvec2() - throw.path.at(seconds.into())) / tolerance).length()
    };
    let [from, until] = [
        throw.seen[0].min(throw.release),
        throw.seen[1].max(throw.catch()),
    ];
    let near = Vec::from_iter(during(sightings, from, until).filter(|&index| misfit(index) < 1.0));
    let mut on_path = Vec::new();
    for frame in near.chunk_by(|&a, &b| sightings[a].seconds == sightings[b].seconds) {
        let nearest = frame
            .iter()
            .min_by(|&&a, &&b| misfit(a).total_cmp(&misfit(b)));
        let nearest = *nearest.unwrap_or(&frame[0]);
        on_path.extend(frame.iter().filter(|&&index| {
            index == nearest || sightings[index].area < PIECE_SHARE * sightings[nearest].area
        }));
    }
    on_path
}
