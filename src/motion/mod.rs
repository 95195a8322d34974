//! Where the props and the figure are, as a pure function of pattern, style and time.
//!
//! Lengths are metres and times are beats. y is up and the figure faces +z, so its right hand is
//! at −x. At time 0 the pattern is running, and the first number is on its beat.

mod body;
mod carriage;
mod clearance;
mod grips;
mod hand_path;
mod hands;
mod mills_mess;
mod planner;
mod spots;
mod style;
mod timeline;

#[cfg(test)]
mod checks;
#[cfg(test)]
mod tests;

pub use body::{Arm, Pose};
pub use carriage::RING_RADIUS;
pub use hands::Hands;
pub use style::{Dwell, Style, Tempo};

use crate::siteswap::{Hand, Ladder, PropKind, Throw};
use glam::{DQuat, DVec3};
use hand_path::HandPath;
use timeline::{Timeline, Track};

pub const GRAVITY: f64 = 9.81;
/// The physical size of a prop, which alone decides collisions.
pub const PROP_RADIUS: f64 = 0.035;
/// The height at which props are thrown and caught.
pub const THROW_HEIGHT: f64 = spots::HAND_HEIGHT + grips::LIFT;

/// The sign of x on a hand's own side.
pub fn side(hand: Hand) -> f64 {
    match hand {
        Hand::Right => -1.0,
        Hand::Left => 1.0,
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Prop {
    pub at: DVec3,
    /// Takes +y to the direction from a club's handle to its head; a ring lies in the yz plane.
    pub turn: DQuat,
    pub held_by: Option<Hand>,
    /// The throw that it is flying on, or being held as.
    pub throw: Option<Throw>,
    pub orbit: usize,
}

/// A flight under gravity.
#[derive(Clone, Copy, Debug)]
struct Parabola {
    from: DVec3,
    velocity: DVec3,
    seconds: f64,
}

impl Parabola {
    fn between(from: DVec3, to: DVec3, seconds: f64) -> Self {
        Self { from, velocity: (to - from) / seconds + DVec3::Y * (GRAVITY * seconds / 2.0), seconds }
    }

    fn at(&self, seconds: f64) -> DVec3 {
        self.from + self.velocity * seconds - DVec3::Y * (GRAVITY * seconds * seconds / 2.0)
    }

    fn landing_velocity(&self) -> DVec3 {
        self.velocity - DVec3::Y * (GRAVITY * self.seconds)
    }

    fn apex(&self) -> DVec3 {
        self.at((self.velocity.y / GRAVITY).clamp(0.0, self.seconds))
    }
}

/// A planned pattern. Planning takes milliseconds; asking for any moment takes microseconds.
#[derive(Clone, Debug)]
pub struct Motion {
    timeline: Timeline,
    beat_seconds: f64,
    /// One for each leg of the timeline.
    flights: Vec<Parabola>,
    /// For each leg: how much faster than the hand the prop leaves, as it does in a multiplex.
    flicks: Vec<DVec3>,
    /// Where in the hand each stay of the timeline is.
    grips: Vec<DVec3>,
    /// Where each palm would be under a ball.
    paths: [HandPath; 2],
    carriage: carriage::Carriage,
    props_touch: bool,
}

/// What a prop is doing at one moment.
#[derive(Clone, Copy)]
enum Phase {
    /// Beats since the release.
    Flying { leg: usize, since: f64 },
    /// Beats since the catch.
    Staying { stay: usize, since: f64 },
}

impl Motion {
    pub fn ladder(&self) -> &Ladder {
        &self.timeline.ladder
    }

    pub fn beat_seconds(&self) -> f64 {
        self.beat_seconds
    }

    pub fn prop_count(&self) -> usize {
        self.timeline.tracks.len()
    }

    /// True if the pattern is so dense that no way was found to keep all props apart.
    pub fn props_touch(&self) -> bool {
        self.props_touch
    }

    /// Whether a hand ever holds more than one prop.
    pub fn shares_hands(&self) -> bool {
        self.grips.iter().any(|grip| grip.x != 0.0)
    }

    /// The highest point that a prop's centre reaches above the floor.
    pub fn top(&self) -> f64 {
        self.flights.iter().map(|flight| flight.apex().y).fold(THROW_HEIGHT, f64::max)
    }

    /// Each value that is thrown upwards, lowest first, with the height that it reaches.
    pub fn heights(&self) -> Vec<(u16, f64)> {
        let legs = self.timeline.legs.iter().zip(&self.flights);
        let mut heights: Vec<_> = legs.map(|(leg, flight)| (leg.throw.value, flight.apex().y)).collect();
        heights.retain(|&(value, _)| value > 1);
        heights.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
        heights.dedup_by_key(|(value, _)| *value);
        heights
    }

    /// When a hand catches what it is to throw on `beat` of the first cycle.
    pub fn catch_time(&self, beat: usize, hand: Hand) -> Option<f64> {
        self.timeline.catch_time(beat, hand)
    }

    /// When a rung's prop leaves the hand and when it is caught, from the rung's beat. None if
    /// it is held.
    pub fn flight_times(&self, rung: usize) -> Option<[f64; 2]> {
        let leg = &self.timeline.legs[self.timeline.leg_of_rung[rung]?];
        let release = leg.start - self.ladder().rungs[rung].beat as f64;
        Some([release, release + leg.air])
    }

    pub fn hand(&self, hand: Hand, time: f64) -> DVec3 {
        self.paths[hand.index()].at(time) + self.carriage.to_palm(hand, time)
    }

    pub fn prop_kind(&self) -> PropKind {
        self.carriage.kind
    }

    pub fn props(&self, time: f64) -> impl Iterator<Item = Prop> + '_ {
        (0..self.prop_count()).map(move |prop| self.prop(prop, time))
    }

    pub fn prop(&self, prop: usize, time: f64) -> Prop {
        let orbit = self.timeline.tracks[prop].orbit;
        match self.phase(prop, time) {
            Phase::Flying { leg, since } => Prop {
                at: self.flights[leg].at(since * self.beat_seconds),
                turn: {
                    let leg = &self.timeline.legs[leg];
                    self.carriage.in_flight(leg.throw, self.timeline.events[leg.release].hand, since / leg.air)
                },
                held_by: None,
                throw: Some(self.timeline.legs[leg].throw),
                orbit,
            },
            Phase::Staying { stay: index, since } => {
                let stay = &self.timeline.stays[index];
                let flick = stay.next_leg.map_or(DVec3::ZERO, |leg| {
                    grips::flick(
                        self.flicks[leg],
                        (stay.beats - since) * self.beat_seconds,
                        stay.beats * self.beat_seconds,
                    )
                });
                Prop {
                    at: self.paths[stay.hand.index()].at(time) + self.grips[index] + flick,
                    turn: self.carriage.in_hand(stay.hand, time),
                    held_by: Some(stay.hand),
                    throw: stay.held_as(since),
                    orbit,
                }
            }
        }
    }

    fn phase(&self, prop: usize, time: f64) -> Phase {
        let Track { starts, beats, stay, .. } = &self.timeline.tracks[prop];
        let Some(&(first, _)) = starts.first() else {
            return Phase::Staying { stay: *stay, since: 0.0 };
        };
        let time = first + (time - first).rem_euclid(*beats);
        let (start, leg) = starts[starts.partition_point(|&(start, _)| start <= time).max(1) - 1];
        let (since, air) = (time - start, self.timeline.legs[leg].air);
        if since < air { Phase::Flying { leg, since } } else { Phase::Staying { stay: leg, since: since - air } }
    }
}
