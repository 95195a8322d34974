//! One throw, measured in seconds and metres.

use super::flights::{FittedArc, Scale};
use super::parabola::Parabola;
use crate::siteswap::PropKind;
use glam::{DVec2, DVec3};

/// The flight of a ball from the height of the hands back to that height.
#[derive(Clone, Copy, Debug)]
pub struct DetectedThrow {
    /// The path is in the clip's pixels.
    pub path: Parabola,
    /// The time at which the ball passes the height of the hands on its way up.
    pub release: f64,
    /// The seconds until the ball is back at that height.
    pub air_seconds: f64,
    /// The height of the apex above the hands, in metres.
    pub height: f64,
    /// The metres from the middle of the juggling to the middle of this flight. They are positive
    /// towards the right of the picture.
    pub side: f64,
    /// The metres that the ball moves towards the right of the picture.
    pub travel: f64,
    /// How sure it is, from 0 to 1, that this was a thrown ball and not a moving hand.
    pub weight: f64,
    /// The first and the last time at which the ball was seen on this path.
    pub(super) seen: [f64; 2],
    pub(super) colour: DVec3,
    /// The number of the ball. A ball that is lost from sight for long comes back with another.
    pub ball: Option<usize>,
    /// Where following the ball leads.
    pub next: Option<NextThrow>,
    /// The metres from the middle to where the ball was last seen held, if it was.
    pub held_side: Option<f64>,
}

impl DetectedThrow {
    /// Measures a flight as a throw from hands at `place`. Its ball is not followed yet.
    pub(super) fn new(flight: &FittedArc, place: DVec2, scale: Scale) -> Self {
        let FittedArc { arc, path, .. } = flight;
        let half_air = half_air_seconds(flight, place.y, scale.slowness());
        let air = 2.0 * half_air;
        let height = scale.gravity * half_air * half_air / 2.0 / scale.metre;
        Self {
            path: *path,
            release: path.apex_seconds - half_air,
            air_seconds: air,
            height,
            side: (path.apex.x - place.x) / scale.metre,
            travel: path.sideways * air / scale.metre,
            weight: throw_weight(flight, height, air),
            seen: [arc.start(), arc.end()],
            colour: arc.appearance.colour,
            ball: None,
            next: None,
            held_side: None,
        }
    }

    /// If the other is the same flight, this takes it in and returns true. Two balls that are seen side
    /// by side are two flights, but a club or a ring may show as two pieces.
    pub(super) fn join(&mut self, other: &Self, prop: PropKind) -> bool {
        /// The times at which two pieces of a ball's flight were seen overlap by this share at most.
        const MAX_OVERLAP_SHARE: f64 = 0.25;
        const LARGE_PROP_METRES: f64 = 0.3;
        let overlap = self.seen[1].min(other.seen[1]) - self.seen[0].max(other.seen[0]);
        let is_one_flight = match prop {
            PropKind::Balls => {
                self.is_same_flight(other) && overlap < MAX_OVERLAP_SHARE * self.air_seconds
            }
            PropKind::Clubs | PropKind::Rings => self.turns_within(other, LARGE_PROP_METRES),
        };
        if !is_one_flight {
            return false;
        }
        let seen = [
            self.seen[0].min(other.seen[0]),
            self.seen[1].max(other.seen[1]),
        ];
        let evidence = |throw: &Self| throw.weight * (throw.seen[1] - throw.seen[0]);
        let better = if evidence(self) > evidence(other) {
            *self
        } else {
            *other
        };
        *self = Self { seen, ..better };
        true
    }

    /// Tells whether two measurements are of one flight.
    pub fn is_same_flight(&self, other: &Self) -> bool {
        const MAX_METRES: f64 = 0.15;
        self.turns_within(other, MAX_METRES)
    }

    /// Tells whether the two apexes are at about one time, and less than so many metres apart.
    fn turns_within(&self, other: &Self, metres: f64) -> bool {
        const MAX_APEX_SECONDS: f64 = 0.1;
        (self.path.apex_seconds - other.path.apex_seconds).abs() < MAX_APEX_SECONDS
            && (self.side - other.side).hypot(self.height - other.height) < metres
    }

    /// Tells whether this is so low that it may be a 1 or a 2.
    pub fn is_low(&self) -> bool {
        const MAX_LOW_METRES: f64 = 0.22;
        self.height < MAX_LOW_METRES
    }

    /// Returns the time at which the ball is back at the height of the hands.
    pub fn catch(&self) -> f64 {
        self.release + self.air_seconds
    }

    /// Tells whether this is more likely a throw than not.
    pub fn is_likely(&self) -> bool {
        const LIKELY_WEIGHT: f64 = 0.5;
        self.weight > LIKELY_WEIGHT
    }

    /// Tells whether this counts as a throw even if no pattern explains it.
    pub fn is_sure(&self) -> bool {
        const SURE_WEIGHT: f64 = 0.7;
        self.weight > SURE_WEIGHT
    }
}

/// The next throw of the same ball.
#[derive(Clone, Copy, Debug)]
pub struct NextThrow {
    /// How many places later it is in the list of throws.
    pub steps: usize,

    /// Whether the ball was in sight all the way. If not, it only follows from where and when the
    /// ball was caught.
    pub is_followed: bool,
    /// The longest time for which it was out of sight, in seconds as they passed in life.
    pub longest_hiding: f64,
    /// For how many such seconds it was held near the middle, where both hands can reach it.
    pub seconds_in_middle: f64,
}

/// Returns the time from the apex to the catch. Low throws are made from higher or lower than the
/// rest, so a short time for which the ball was really seen counts, wherever the hands seem to be.
fn half_air_seconds(flight: &FittedArc, hands_y: f64, slowness: f64) -> f64 {
    const LOW_THROW_SECONDS: f64 = 0.12;
    flight.path.fall_seconds(hands_y).max(
        flight
            .seconds_round_apex()
            .min(LOW_THROW_SECONDS * slowness),
    )
}

/// Works out [`DetectedThrow::weight`] for a flight of this height and this time in the air.
fn throw_weight(flight: &FittedArc, height: f64, air: f64) -> f64 {
    /// The weight begins to grow at this height, and is full `HEIGHT_RAMP` metres higher.
    const MIN_HEIGHT: f64 = 0.02;
    const HEIGHT_RAMP: f64 = 0.2;
    /// For full weight, this share of the flight or this many metres of it must have been seen.
    const ENOUGH_SHARE_SEEN: f64 = 0.4;
    const ENOUGH_METRES_SEEN: f64 = 0.5;
    /// A hand that sinks with its catch draws half an arc, so a low flight whose apex was not seen
    /// counts less.
    const HALF_ARC_HEIGHT: f64 = 0.6;
    const HALF_ARC_FACTOR: f64 = 0.3;
    let arc = &flight.arc;
    let for_height = ((height.min(flight.seen_metres) - MIN_HEIGHT) / HEIGHT_RAMP).clamp(0.0, 1.0);
    let share_seen = (arc.end() - arc.start()) / air;
    let for_coverage = (share_seen / ENOUGH_SHARE_SEEN)
        .max(flight.seen_metres / ENOUGH_METRES_SEEN)
        .min(1.0);
    let may_be_a_hand = flight.seconds_round_apex() < 0.0 && height < HALF_ARC_HEIGHT;
    let for_shape = if may_be_a_hand { HALF_ARC_FACTOR } else { 1.0 };
    flight.likeness * for_height * arc.certainty() * for_coverage * for_shape
}
