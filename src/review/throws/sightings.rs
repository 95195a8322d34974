//! Sorts a juggler's sightings into those of flying balls and those of balls in the hands.

use super::{DetectedThrow, DetectedThrows};
use crate::review::detection::Sighting;
use crate::review::median;
use crate::siteswap::PropKind;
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
        let held = held
            .into_iter()
            .zip(throw_of_held)
            .map(|(index, throw)| HeldSighting {
                sighting: sightings[index],
                area_share: area_share(index),
                throw,
            });
        Self {
            flights,
            held: held.collect(),
        }
    }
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
        let is_cut_off = throw.path.apex.y < 0.0;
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

/// Tells whether more things seem to be held during the flights than two hands could hold.
fn is_cluttered(held: &[usize], detected: &DetectedThrows) -> bool {
    let count_during = |throw: &DetectedThrow| {
        let indices = during(&detected.sightings, throw.release, throw.catch());
        let count = held.partition_point(|&index| index < indices.end)
            - held.partition_point(|&index| index < indices.start);
        count as f64 * detected.frame_seconds / throw.air_seconds
    };
    let sure = detected.throws.iter().filter(|throw| throw.is_sure());
    crate::review::mean(sure.map(count_during)) > MAX_HELD_IN_A_FRAME
}

/// Returns the part of a list of sightings that lies between two times.
pub fn during(sightings: &[Sighting], from: f64, until: f64) -> Range<usize> {
    /// Sightings have less exact times than arcs.
    const ROUNDING: f64 = 1e-3;
    let before = |time: f64| sightings.partition_point(|seen| f64::from(seen.seconds) < time);
    before(from - ROUNDING)..before(until.max(from) + ROUNDING)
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
