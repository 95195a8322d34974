//! Finds where a juggler's hands are, from the flights. Jugglers wander, so that is done anew for
//! each moment.

use super::flights::FittedArc;

use crate::review::detection::{Observations, Sighting, during};
use crate::review::{median, quantile};
use glam::{DVec2, dvec2};

/// The height of the hands is estimated from this many flights round each moment.
const FLIGHTS_FOR_HAND_HEIGHT: usize = 24;
/// The middle of the juggling is estimated from this many flights round each moment.
const FLIGHTS_FOR_MIDDLE: usize = 14;

/// The hands dip no further than this many metres below where they throw and catch.
const MAX_SCOOP_METRES: f64 = 0.3;

/// The place between the hands, in pixels, at the time of each clear flight's apex.
#[derive(Clone, Debug, Default)]
pub struct Places(Vec<(f64, DVec2)>);

impl Places {
    /// Takes the clear flights, in the order of their apexes.
    pub fn of(clear: &[&FittedArc], observations: &Observations, metre: f64) -> Self {
        let place = |index: usize| {
            let nearby = |count: usize| {
                let first = index
                    .saturating_sub(count / 2)
                    .min(clear.len().saturating_sub(count));
                &clear[first..clear.len().min(first + count)]
            };
            let x = middle_of_juggling(nearby(FLIGHTS_FOR_MIDDLE))?;
            let flights = nearby(FLIGHTS_FOR_HAND_HEIGHT);
            let by_flights = hand_height(flights)?;
            let by_colour = lowest_carry(
                flights,
                dvec2(x, by_flights),
                &observations.sightings,
                metre,
            );
            let y = by_colour.map_or(by_flights, |lowest| {
                by_flights.max(lowest - MAX_SCOOP_METRES * metre)
            });
            Some((clear[index].path.apex_seconds, dvec2(x, y)))
        };
        Self((0..clear.len()).filter_map(place).collect())
    }

    /// Returns the point at the height of the hands below the middle of the flights. There is none
    /// if nothing has clearly flown.
    pub fn at(&self, seconds: f64) -> Option<DVec2> {
        let next = self.0.partition_point(|&(time, _)| time < seconds);
        let (_, place) = self.0.get(next).or(self.0.last())?;
        Some(*place)
    }
}

/// Estimates the y of the hands, as the median of where the flights begin to rise and stop falling.
fn hand_height(flights: &[&FittedArc]) -> Option<f64> {
    let mut ends = Vec::new();
    for FittedArc { arc, path, .. } in flights {
        if arc.start() < path.apex_seconds {
            ends.push(path.at(arc.start()).y);
        }
        if arc.end() > path.apex_seconds {
            ends.push(path.at(arc.end()).y);
        }
    }
    median(ends.into_iter())
}

/// Estimates the y down to which the props are carried. Flights that are lost from sight early, as
/// those of clubs are among the arms, end far above that.
fn lowest_carry(
    flights: &[&FittedArc],
    place: DVec2,
    sightings: &[Sighting],
    metre: f64,
) -> Option<f64> {
    /// Only what is within this many metres sideways and downwards of the flights' ends is used.
    const REACH_METRES: DVec2 = dvec2(0.5, 0.9);
    const LOW_QUANTILE: f64 = 0.9;
    let [first, last] = [flights.first()?, flights.last()?].map(|flight| flight.path.apex_seconds);
    let positions = sightings[during(sightings, first, last)]
        .iter()
        .map(|sighting| sighting.at.as_dvec2());
    let is_near = |at: &DVec2| {
        let metres = (at - place) / metre;
        metres.x.abs() < REACH_METRES.x && metres.y < REACH_METRES.y
    };
    quantile(positions.filter(is_near).map(|at| at.y), LOW_QUANTILE)
}

/// Estimates the x that is halfway between the leftmost and the rightmost apex, outliers aside.
fn middle_of_juggling(flights: &[&FittedArc]) -> Option<f64> {
    const LEFT_QUANTILE: f64 = 0.15;
    const RIGHT_QUANTILE: f64 = 0.87;
    let apexes = || flights.iter().map(|flight| flight.path.apex.x);
    Some((quantile(apexes(), LEFT_QUANTILE)? + quantile(apexes(), RIGHT_QUANTILE)?) / 2.0)
}
