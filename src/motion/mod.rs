//! Where the props and the jugglers are, as a pure function of time.
//!
//! Lengths are in metres. Times are in a juggler's own beats, of which each hand has every second
//! one, whatever the notation counts in. y is up, and a juggler faces +z of their local space, so
//! the right hand is at −x. At time 0 the pattern is running, and the first number is on its beat.
//!
//! These words are used throughout the module:
//!
//! - A *holder* is one hand of one juggler.
//! - A *leg* is one flight of a prop. A *stay* is the prop's time in a hand between two flights.
//! - An *event* is a release or a catch by one hand. Its *spot* is where the hand is at that time.
//! - A *grip* is where in the hand a prop sits during a stay.
//! - Hand positions are *written* if the pattern gives them, and *planned* if this module does.

mod assembly;
mod body;
mod clearance;
mod contacts;
mod course;
mod detours;
mod edited_events;
mod edits;
mod endings;
mod flights;
mod grips;
mod hand_path;
mod hands;
mod joining;
mod mills_mess;
mod orientation;
mod planner;
mod posture;
mod retiming;
mod schedule;
pub mod script;
mod solids;
mod spots;
mod style;
mod summary;
mod timeline;
mod trajectory;
mod untangling;
mod walk;

#[cfg(test)]
mod checks;
#[cfg(test)]
mod tests;

pub use body::{Arm, Expression, Pose};
pub use course::{Course, Ending, MotionEvent, MotionFrame};
pub use edits::{Edits, EventEdit, ThrowKind};
pub use flights::{FlightEnd, PlannedFlight};
pub use hands::Hands;
pub use joining::RoutinePart;
pub use orientation::RING_RADIUS;
pub use posture::Posture;
pub use spots::CM_PER_METRE;
pub use style::{Dwell, Physics, Style, Tempo, Width};
pub use summary::Strand;
pub use timeline::{Catching, EventKey, Handling};
pub use trajectory::{FlightPhysics, Rebound, Trajectory};
pub use walk::{BodyPositions, Stand};

pub use crate::siteswap::Holder;

use crate::siteswap::{Hand, PropKind, Throw};
use glam::{DQuat, DVec3};
use hand_path::HandPath;
use orientation::PropOrientation;
use std::sync::Arc;
use timeline::Timeline;

pub const GRAVITY: f64 = 9.81;
/// The physical size of a ball, which alone decides its collisions.
pub const PROP_RADIUS: f64 = 0.035;
/// The height at which props are thrown and caught.
pub const THROW_HEIGHT: f64 = spots::HAND_HEIGHT + grips::LIFT;
/// The time that fingers take to close or to open.
const GRASP_BEATS: f64 = 0.2;

/// The sign of x on a hand's own side.
pub fn side(hand: Hand) -> f64 {
    match hand {
        Hand::Right => -1.0,
        Hand::Left => 1.0,
    }
}

/// The smoothstep function: it rises from 0 to 1 with a soft start and end, and is level beyond.
fn ease(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The state of one ball, club or ring at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Prop {
    /// The prop's centre on the stage.
    pub at: DVec3,
    /// The prop's rotation. It takes +y to the direction from a club's handle to its head; a ring
    /// lies in the yz plane.
    pub turn: DQuat,
    pub held_by: Option<Holder>,
    /// How far the fingers are closed round the prop, from 0 to 1.
    pub grasp: f64,
    /// The throw that the prop is flying on, or being held as.
    pub throw: Option<Throw>,
    pub orbit: usize,
}

/// A timeline together with the positions of all its hands and props. Evaluating any moment takes
/// microseconds.
#[derive(Clone, Debug)]
pub struct Motion {
    timeline: Arc<Timeline>,
    beat_seconds: f64,
    /// The trajectory of each leg of the timeline.
    flights: Vec<Trajectory>,
    /// For each leg, how much faster than the hand the prop leaves, as it does in a multiplex.
    flicks: Vec<DVec3>,
    /// For each stay of the timeline, where in the hand the prop sits.
    grips: Vec<DVec3>,
    /// For each holder, the path that the palm would take if the props were balls.
    paths: Vec<HandPath>,
    orientation: Arc<PropOrientation>,
    /// Whether the pattern gives the hand positions, so that the body has to follow them.
    is_written: bool,
    props_touch: bool,
    width: Width,
}

/// What a prop is doing at one moment.
#[derive(Clone, Copy)]
enum PropPhase {
    /// The prop is in the air, `since` beats after its release.
    Flying { leg: usize, since: f64 },
    /// The prop is in a hand, `since` beats after its catch.
    Staying { stay: usize, since: f64 },
}

impl Motion {
    pub fn beat_seconds(&self) -> f64 {
        self.beat_seconds
    }

    pub fn width(&self) -> Width {
        self.width
    }

    pub fn prop_count(&self) -> usize {
        self.timeline.tracks.len()
    }

    pub fn prop_kind(&self) -> PropKind {
        self.orientation.kind
    }

    pub fn jugglers(&self) -> usize {
        self.timeline.walks.len()
    }

    pub fn stand(&self, juggler: usize, time: f64) -> Stand {
        self.timeline.walks[juggler].at(time)
    }

    /// True if the pattern is so dense that no way was found to keep all props clear of each other
    /// and of the jugglers.
    pub fn props_touch(&self) -> bool {
        self.props_touch
    }

    /// Whether a hand ever holds more than one prop.
    pub fn shares_hands(&self) -> bool {
        self.grips.iter().any(|grip| grip.x != 0.0)
    }

    /// The position of a palm, in its juggler's local space.
    pub fn hand(&self, holder: Holder, time: f64) -> DVec3 {
        self.paths[holder.index()].at(time)
            + self
                .orientation
                .to_palm(self.orientation.in_hand(holder, time))
    }

    /// Whether a hand that juggles balls has its palm down.
    pub fn faces_down(&self, holder: Holder, time: f64) -> bool {
        self.prop_kind() == PropKind::Balls
            && (self.orientation.in_hand(holder, time) * DVec3::Y).y < 0.0
    }

    pub fn props(&self, time: f64) -> impl Iterator<Item = Prop> + '_ {
        (0..self.prop_count()).map(move |prop| self.prop(prop, time))
    }

    pub fn prop(&self, prop: usize, time: f64) -> Prop {
        let orbit = self.timeline.tracks[prop].orbit;
        match self.phase(prop, time) {
            PropPhase::Flying { leg, since } => self.in_flight(leg, since, orbit),
            PropPhase::Staying { stay: index, since } => {
                let stay = &self.timeline.stays[index];
                let holder = stay.holder;
                let stand = self.timeline.stand(holder, time);
                let beats_left = stay.beats - since;
                Prop {
                    at: stand.to_stage(
                        self.paths[holder.index()].at(time)
                            + self.offset_in_hand(index, beats_left),
                    ),
                    turn: self
                        .orientation
                        .of_prop(stand, self.orientation.in_hand(holder, time)),
                    held_by: Some(holder),
                    grasp: if beats_left.is_finite() {
                        ease(since.min(beats_left) / GRASP_BEATS)
                    } else {
                        1.0
                    },
                    throw: stay.held_as(since, self.timeline.tick),
                    orbit,
                }
            }
        }
    }

    fn in_flight(&self, index: usize, since: f64, orbit: usize) -> Prop {
        Prop {
            at: self.flights[index].at(since * self.beat_seconds),
            turn: self
                .orientation
                .in_flight(index, since / self.timeline.legs[index].air),
            held_by: None,
            grasp: 0.0,
            throw: self.timeline.legs[index].throw,
            orbit,
        }
    }

    /// The offset from the hand's path to the prop, `beats_left` before the end of stay `index`.
    fn offset_in_hand(&self, index: usize, beats_left: f64) -> DVec3 {
        let stay = &self.timeline.stays[index];
        let flick = |leg: usize| {
            grips::flick(
                self.flicks[leg],
                beats_left * self.beat_seconds,
                stay.beats * self.beat_seconds,
            )
        };
        self.grips[index] + stay.next_leg.map_or(DVec3::ZERO, flick)
    }

    fn phase(&self, prop: usize, time: f64) -> PropPhase {
        let track = &self.timeline.tracks[prop];
        let Some((leg, start)) = track.leg_at(time) else {
            return PropPhase::Staying {
                stay: track.stay,
                since: 0.0,
            };
        };
        let since = time - start;
        let air = self.timeline.legs[leg].air;
        if since < air {
            PropPhase::Flying { leg, since }
        } else {
            PropPhase::Staying {
                stay: leg,
                since: since - air,
            }
        }
    }
}
