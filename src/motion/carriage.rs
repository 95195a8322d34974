//! How props are held and how they turn.
//!
//! The planned path is that of a prop's centre. The hand holds a club or a ring away from there,
//! at an angle that the wrist changes between catch and throw.

use super::assembly::Handwork;
use super::hand_path::{HandPath, Key};
use super::timeline::{Catching, HandEvent, Handling, Timeline};
use super::walk::shorter_way;
use super::{Holder, Trajectory, grips, side};
use crate::siteswap::PropKind;
use glam::{DQuat, DVec3};
use std::f64::consts::{FRAC_PI_2, PI, TAU};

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

/// By custom a 1 is flat, a 3 a single, a 4 or 5 a double, and so on. Passers give a 5 three turns.
fn turns(timeline: &Timeline, leg: usize) -> f64 {
    let value = timeline.legs[leg].shape.value;
    let counts_as_a_passer = timeline.is_pass(leg) || (timeline.walks.len() > 1 && value > 2);
    f64::from(if counts_as_a_passer { value.saturating_sub(2) } else { value / 2 })
}

/// The palm is above a ball that it throws downwards, snatches, or stops on its way up.
fn is_overhand(timeline: &Timeline, event: &HandEvent, flights: &[Trajectory]) -> bool {
    event.legs.iter().all(|&leg| match event.handling {
        Handling::Release => flights[leg].velocity.y < -0.9,
        Handling::Catch => timeline.legs[leg].catching == Catching::Grab || flights[leg].landing_velocity().y > 2.2,
    })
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
    pub fn new(kind: PropKind, timeline: &Timeline, flights: &[Trajectory], handwork: Handwork) -> Self {
        // Crossed arms leave the wrists less room.
        let cramped = handwork == Handwork::Cramped;
        let pitches = match kind {
            PropKind::Balls => return Self::of_balls(timeline, flights),
            PropKind::Clubs if cramped => [0.35, 0.6],
            PropKind::Clubs => [0.2, 0.95],
            PropKind::Rings if cramped => [0.8, 0.95],
            PropKind::Rings => [0.7, 1.1],
        };
        let angles = |event: &HandEvent| {
            let is_pass = timeline.is_pass(event.legs[0]);
            let catcher = if is_pass { event.holder } else { timeline.ends(event.legs[0])[1] };
            let yaw = if (cramped || is_pass) && kind == PropKind::Clubs { 0.0 } else { Self::yaw(kind, catcher) };
            let pitch = match event.handling {
                Handling::Release => pitches[0],
                // A pass arrives upright.
                Handling::Catch if is_pass => 1.4,
                Handling::Catch => pitches[1],
            };
            DVec3::new(pitch, yaw, 0.0)
        };
        let rest_pitch = pitches[0].midpoint(pitches[1]);
        let wrist = |holder: Holder| {
            let events = timeline.events.iter().filter(|event| event.holder == holder);
            let rest = DVec3::new(rest_pitch, Self::yaw(kind, holder), 0.0);
            HandPath::new(events.map(|event| Key::still(event.time, angles(event))).collect(), timeline.cycle, rest)
        };
        let on_stage = |event: usize| angles(&timeline.events[event]) + DVec3::Y * timeline.stand_at(event).angle;
        let spins = timeline.legs.iter().enumerate().map(|(index, leg)| {
            let (from, mut to) = (on_stage(leg.release), on_stage(leg.catch));
            // To a catcher who faces it, the same club leans the other way.
            if shorter_way(to.y - from.y).abs() > FRAC_PI_2 {
                to = DVec3::new(PI - to.x, to.y + PI, 0.0);
            }
            [from, DVec3::new(to.x + TAU * turns(timeline, index), from.y + shorter_way(to.y - from.y), 0.0)]
        });
        Self { kind, wrists: timeline.holders().map(wrist).collect(), spins: spins.collect(), rest_pitch }
    }

    /// Round a ball the wrist only rolls, by the x of its path.
    fn of_balls(timeline: &Timeline, flights: &[Trajectory]) -> Self {
        let roll = |event: &HandEvent| if is_overhand(timeline, event, flights) { 0.9 * PI } else { 0.0 };
        let wrist = |holder: Holder| {
            let events = timeline.events.iter().filter(|event| event.holder == holder);
            let keys = events.map(|event| Key::still(event.time, DVec3::X * roll(event)));
            HandPath::new(keys.collect(), timeline.cycle, DVec3::ZERO)
        };
        let ever_rolls = timeline.events.iter().any(|event| roll(event) > 0.0);
        let wrists = timeline.holders().filter(|_| ever_rolls).map(wrist).collect();
        Self { kind: PropKind::Balls, wrists, spins: Vec::new(), rest_pitch: 0.0 }
    }

    /// A club points outwards from the hand that will catch it. Rings are edge-on, but for just enough to be seen.
    fn yaw(kind: PropKind, catcher: Holder) -> f64 {
        if kind == PropKind::Clubs { 0.3 * side(catcher.hand) } else { 0.26 }
    }

    /// Takes +y to the direction from the hand to the prop's centre.
    pub fn in_hand(&self, holder: Holder, time: f64) -> DQuat {
        self.wrists.get(holder.index()).map_or(DQuat::IDENTITY, |wrist| match self.kind {
            PropKind::Balls => DQuat::from_rotation_z(side(holder.hand) * wrist.at(time).x),
            _ => turn(wrist.at(time)),
        })
    }

    /// On the stage. A ball does not turn with the hand, as it does not turn in the air.
    pub fn of_prop(&self, stand: super::Stand, in_hand: DQuat) -> DQuat {
        if self.kind == PropKind::Balls { DQuat::IDENTITY } else { stand.turn() * in_hand }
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
            PropKind::Balls => grips::LIFT,
            PropKind::Clubs => CLUB_GRIP,
            PropKind::Rings => RING_RADIUS,
        };
        DVec3::Y * grips::LIFT - turn * DVec3::Y * reach
    }
}
