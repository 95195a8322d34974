//! How clubs and rings are held and how they turn.
//!
//! The planned path is that of a prop's centre. The hand holds a club or a ring away from there,
//! at an angle that the wrist changes between catch and throw.

use super::hand_path::{HandPath, Key};
use super::timeline::{Deed, Timeline};
use super::{grips, side};
use crate::siteswap::{Hand, PropKind, Throw};
use glam::{DQuat, DVec3};
use std::f64::consts::{FRAC_PI_2, TAU};

/// From a club's point of balance to the middle of its handle.
pub const CLUB_GRIP: f64 = 0.10;
pub const RING_RADIUS: f64 = 0.15;

pub fn offset(kind: PropKind) -> DVec3 {
    match kind {
        PropKind::Balls => DVec3::ZERO,
        PropKind::Clubs => DVec3::new(0.0, 0.03, 0.10),
        PropKind::Rings => DVec3::new(0.0, 0.09, 0.08),
    }
}

/// By custom a 1 is flat, a 3 a single, a 4 or 5 a double, and so on.
pub fn turns(throw: Throw) -> f64 {
    f64::from(throw.value / 2)
}

#[derive(Clone, Debug)]
pub struct Carriage {
    pub kind: PropKind,
    /// Each hand's angle above the horizontal, in x.
    wrists: [HandPath; 2],
    /// The angles at the release and at the catch.
    pitches: [f64; 2],
}

impl Carriage {
    /// `cramped` arms cross, and leave the wrists less room.
    pub fn new(kind: PropKind, timeline: &Timeline, cramped: bool) -> Self {
        let pitches = match kind {
            PropKind::Clubs if cramped => [0.55, 0.75],
            PropKind::Clubs => [0.15, 1.1],
            _ if cramped => [0.8, 0.95],
            _ => [0.7, 1.1],
        };
        let wrists = Hand::BOTH.map(|hand| {
            let events = timeline.events.iter().filter(|event| event.hand == hand && kind != PropKind::Balls);
            let keys =
                events.map(|event| Key::still(event.time, DVec3::X * pitches[usize::from(event.deed == Deed::Catch)]));
            HandPath::new(keys.collect(), timeline.cycle(), DVec3::X * pitches[0].midpoint(pitches[1]))
        });
        Self { kind, wrists, pitches }
    }

    /// Clubs point outwards. Rings are edge-on, but for just enough to be seen.
    fn turn(&self, outwards: f64, pitch: f64) -> DQuat {
        let yaw = if self.kind == PropKind::Clubs { 0.5 * outwards } else { 0.22 };
        DQuat::from_rotation_y(yaw) * DQuat::from_rotation_x(FRAC_PI_2 - pitch)
    }

    /// Takes +y to the direction from the hand to the prop's centre.
    pub fn in_hand(&self, hand: Hand, time: f64) -> DQuat {
        if self.kind == PropKind::Balls {
            DQuat::IDENTITY
        } else {
            self.turn(side(hand), self.wrists[hand.index()].at(time).x)
        }
    }

    /// The far end goes up and over towards the juggler, at a steady rate.
    pub fn in_flight(&self, throw: Throw, from: Hand, done: f64) -> DQuat {
        if self.kind == PropKind::Balls {
            return DQuat::IDENTITY;
        }
        let [start, end] = self.pitches;
        let outwards = side(from) * if throw.crosses() { 1.0 - 2.0 * done } else { 1.0 };
        self.turn(outwards, start + (end + TAU * turns(throw) - start) * done)
    }

    /// From the planned path to the palm.
    pub fn to_palm(&self, hand: Hand, time: f64) -> DVec3 {
        let reach = match self.kind {
            PropKind::Balls => return DVec3::ZERO,
            PropKind::Clubs => CLUB_GRIP,
            PropKind::Rings => RING_RADIUS,
        };
        DVec3::Y * (grips::LIFT - 0.015) - self.in_hand(hand, time) * DVec3::Y * reach
    }
}
