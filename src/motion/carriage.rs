//! How clubs and rings are held and how they turn.
//!
//! The planned path is that of a prop's centre. The hand holds a club or a ring away from there,
//! at an angle that the wrist changes between catch and throw.

use super::hand_path::{HandPath, Key};
use super::timeline::{Event, Handling, Holder, Timeline};
use super::{grips, side};
use crate::siteswap::{PropKind, Throw};
use glam::{DQuat, DVec3, EulerRot};
use std::f64::consts::{FRAC_PI_2, TAU};

/// From a club's point of balance to where it is held.
pub const CLUB_GRIP: f64 = 0.15;
pub const RING_RADIUS: f64 = 0.15;

/// A turning club must miss the chest and the face.
pub fn offset(kind: PropKind) -> DVec3 {
    match kind {
        PropKind::Balls => DVec3::ZERO,
        PropKind::Clubs => DVec3::new(0.0, 0.03, 0.16),
        PropKind::Rings => DVec3::new(0.0, 0.08, 0.1),
    }
}

/// By custom a 1 is flat, a 3 a single, a 4 or 5 a double, and so on.
pub fn turns(throw: Throw) -> f64 {
    f64::from(throw.value / 2)
}

/// x is the angle above the horizontal, and y the angle away from straight ahead.
type Angles = DVec3;

fn turn(angles: Angles) -> DQuat {
    DQuat::from_rotation_y(angles.y) * DQuat::from_rotation_x(FRAC_PI_2 - angles.x)
}

#[derive(Debug)]
pub struct Carriage {
    pub kind: PropKind,
    /// For each holder.
    wrists: Vec<HandPath>,
    /// For each leg: at the release and, with all its turns, at the catch.
    spins: Vec<[Angles; 2]>,
    rest_pitch: f64,
}

impl Carriage {
    /// `cramped` arms cross, and leave the wrists less room.
    pub fn new(kind: PropKind, timeline: &Timeline, cramped: bool) -> Self {
        let pitches = match kind {
            PropKind::Balls => return Self { kind, wrists: Vec::new(), spins: Vec::new(), rest_pitch: 0.0 },
            PropKind::Clubs if cramped => [0.35, 0.6],
            PropKind::Clubs => [0.2, 0.95],
            PropKind::Rings if cramped => [0.8, 0.95],
            PropKind::Rings => [0.7, 1.1],
        };
        let angles = |event: &Event| {
            let catcher = timeline.events[timeline.legs[event.legs[0]].catch].holder;
            let yaw = if cramped && kind == PropKind::Clubs { 0.0 } else { Self::yaw(kind, catcher) };
            DVec3::new(pitches[usize::from(event.handling == Handling::Catch)], yaw, 0.0)
        };
        let rest_pitch = pitches[0].midpoint(pitches[1]);
        let wrist = |holder: Holder| {
            let events = timeline.events.iter().filter(|event| event.holder == holder);
            let rest = DVec3::new(rest_pitch, Self::yaw(kind, holder), 0.0);
            HandPath::new(events.map(|event| Key::still(event.time, angles(event))).collect(), timeline.cycle, rest)
        };
        let on_stage = |event: usize| {
            let event = &timeline.events[event];
            angles(event) + DVec3::Y * timeline.stand(event.holder).turn.to_euler(EulerRot::YXZ).0
        };
        let spins = timeline
            .legs
            .iter()
            .map(|leg| [on_stage(leg.release), on_stage(leg.catch) + DVec3::X * TAU * turns(leg.throw)]);
        Self { kind, wrists: timeline.holders().map(wrist).collect(), spins: spins.collect(), rest_pitch }
    }

    /// A club points outwards from the hand that will catch it. Rings are edge-on, but for just enough to be seen.
    fn yaw(kind: PropKind, catcher: Holder) -> f64 {
        if kind == PropKind::Clubs { 0.3 * side(catcher.hand) } else { 0.26 }
    }

    /// Takes +y to the direction from the hand to the prop's centre.
    pub fn in_hand(&self, holder: Holder, time: f64) -> DQuat {
        self.wrists.get(holder.index()).map_or(DQuat::IDENTITY, |wrist| turn(wrist.at(time)))
    }

    pub fn at_rest(&self, holder: Holder) -> DQuat {
        let angles = DVec3::new(self.rest_pitch, Self::yaw(self.kind, holder), 0.0);
        if self.kind == PropKind::Balls { DQuat::IDENTITY } else { turn(angles) }
    }

    /// The far end goes up and over towards the juggler, at a steady rate.
    pub fn in_flight(&self, leg: usize, done: f64) -> DQuat {
        self.spins.get(leg).map_or(DQuat::IDENTITY, |[from, to]| turn(from.lerp(*to, done)))
    }

    /// From the planned path to the palm, while the hand holds its prop at this turn.
    pub fn to_palm(&self, turn: DQuat) -> DVec3 {
        let reach = match self.kind {
            PropKind::Balls => return DVec3::ZERO,
            PropKind::Clubs => CLUB_GRIP,
            PropKind::Rings => RING_RADIUS,
        };
        DVec3::Y * grips::LIFT - turn * DVec3::Y * reach
    }
}
