//! How the body follows hands that may be anywhere: it leans, crouches, turns, makes way, and lifts
//! a leg.
//!
//! The posture is a smooth function of where the two hands are, so it needs no planning and cannot
//! jump.

use super::{ease, side};
use crate::siteswap::Hand;
use glam::{DQuat, DVec3};

/// The distance from the shoulder to the palm of a straight arm. To reach a little further, only
/// the shoulder comes along.
const EASY_REACH: f64 = 0.64;
const CHEST: DVec3 = DVec3::new(0.0, 1.33, 0.0);
/// The left shoulder when standing straight.
pub const SHOULDER: DVec3 = DVec3::new(0.185, 1.405, 0.0);
/// The trunk is moved towards the hands in at most this many steps.
const FOLLOW_STEPS: usize = 6;
/// In each step the chest covers this share of the distance by which the hands are out of reach.
const FOLLOW_RATE: f64 = 0.7;
/// The hips sink no further than this.
const DEEPEST_CROUCH: f64 = 0.62;

/// Where the trunk and the feet are, in the juggler's local space.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Posture {
    /// The small shifts of weight. They move the whole trunk.
    pub sway: DVec3,
    /// How far the hips have moved in addition to the sway.
    shift: DVec3,
    /// The rotation of the trunk about the hips.
    pub turn: DQuat,
    /// How far each foot is from its place on the floor.
    pub feet: [DVec3; 2],
}

impl Posture {
    pub const HIPS: DVec3 = DVec3::new(0.0, 0.95, 0.0);

    pub fn upright(sway: DVec3) -> Self {
        Self {
            sway,
            ..Self::default()
        }
    }

    pub fn hips(&self) -> DVec3 {
        Self::HIPS + self.sway + self.shift
    }

    /// Where a point of the upright trunk has gone.
    pub fn place(&self, upright: DVec3) -> DVec3 {
        self.hips() + self.turn * (upright - Self::HIPS)
    }

    /// Where a point would be if the trunk were upright.
    pub fn as_if_upright(&self, point: DVec3) -> DVec3 {
        Self::HIPS + self.turn.inverse() * (point - self.hips())
    }

    /// The posture in which a juggler can reach both `hands`.
    pub fn following(sway: DVec3, hands: [DVec3; 2]) -> Self {
        // A hand behind the back takes its shoulder along.
        let twist = |hand: Hand| {
            let at = hands[hand.index()];
            0.55 * side(hand) * behind(at) * ease((0.35 - at.x * side(hand)) / 0.4)
        };
        let twist = twist(Hand::Right) + twist(Hand::Left);
        let mut chest = DVec3::ZERO;
        let mut aside = DVec3::ZERO;
        let mut posture = Self::bent(sway, chest, aside, twist);
        for _ in 0..FOLLOW_STEPS {
            // A hand that is out of reach pulls the chest, and one that is too close pushes the
            // trunk.
            let (mut pull, mut push) = (DVec3::ZERO, DVec3::ZERO);
            for hand in Hand::BOTH {
                let at = hands[hand.index()];
                let shoulder = SHOULDER * DVec3::new(side(hand), 1.0, 1.0);
                let (towards, distance) = (at - posture.place(shoulder)).normalize_and_length();
                pull += towards * soft_excess(distance - EASY_REACH);
                push += posture.making_way(at);
            }
            if pull == DVec3::ZERO && push == DVec3::ZERO {
                break;
            }
            chest += FOLLOW_RATE * pull;
            aside += push;
            posture = Self::bent(sway, chest, aside, twist);
        }
        posture.lift_a_leg(hands);
        posture
    }

    /// The posture with the chest moved by `chest`, the whole trunk moved by `aside`, and the
    /// shoulders turned by `twist`.
    fn bent(sway: DVec3, chest: DVec3, aside: DVec3, twist: f64) -> Self {
        // To get down, one bows before the knees give way.
        let level = chest.with_y(0.0) + DVec3::Z * 0.35 * (-chest.y).clamp(0.0, 0.3);
        let spine = CHEST.y - Self::HIPS.y;
        let lean = 0.3 * (level.length() / 0.33).tanh();
        let up = level.normalize_or_zero() * lean + DVec3::Y * (spine * spine - lean * lean).sqrt();
        let shift = (level + DVec3::Y * (chest.y + spine) - up + aside).max(DVec3::new(
            -9.0,
            -DEEPEST_CROUCH,
            -9.0,
        ));
        let turn = DQuat::from_rotation_arc(DVec3::Y, up / spine) * DQuat::from_rotation_y(twist);
        Self {
            sway,
            shift,
            turn,
            feet: [DVec3::ZERO; 2],
        }
    }

    /// The step that takes the trunk and the head away from a hand that would be in them.
    fn making_way(&self, hand: DVec3) -> DVec3 {
        const ROOM: DVec3 = DVec3::new(0.22, f64::INFINITY, 0.17);
        let at = self.as_if_upright(hand);
        let away = -(at / ROOM);
        // This is 0 on the spine, and 1 where the hand has just enough room.
        let distance = (at / ROOM).length();
        let at_body_height = ease((at.y - 0.7) / 0.12) * ease((1.95 - at.y) / 0.12);
        (self.turn * away / distance.max(0.25)).with_y(0.0)
            * 0.17
            * (1.0 - distance).max(0.0)
            * at_body_height
    }

    /// Lifts a leg over a hand that is low and close, as for a throw under the leg. The other leg
    /// stays down.
    fn lift_a_leg(&mut self, hands: [DVec3; 2]) {
        let wanted_lift = |leg: Hand| {
            let over = |at: DVec3| {
                let beside = (at.x - 0.1 * side(leg)).abs();
                ease((0.84 - at.y) / 0.2)
                    * ease((0.33 - beside) / 0.26)
                    * ease((0.34 - at.z) / 0.14)
                    * ease((at.z + 0.2) / 0.2)
            };
            over(hands[0]).max(over(hands[1]))
        };
        let [right, left] = Hand::BOTH.map(wanted_lift);
        let to_the_right = ease(0.5 + 4.0 * (right - left + 0.05));
        for (foot, lift) in self
            .feet
            .iter_mut()
            .zip([right * to_the_right, left * (1.0 - to_the_right)])
        {
            *foot = DVec3::new(0.0, (0.62 + self.shift.y).max(0.3), 0.5) * lift
                + self.shift.with_y(self.shift.y.max(0.0)) * 0.7;
        }
    }

    /// Adds the feet's movement in a walk. `stride` is the distance covered and `turning` the angle
    /// turned in one step, and `steps` counts the steps.
    pub fn walking(mut self, stride: DVec3, turning: f64, steps: f64) -> Self {
        for hand in Hand::BOTH {
            let (forward, rising) =
                (std::f64::consts::PI * (steps + hand.index() as f64)).sin_cos();
            let height = (0.2 * stride.length() + 0.08 * turning.abs()).min(0.12);
            self.feet[hand.index()] += (0.4 * stride).clamp_length_max(0.3) * forward
                + DVec3::Y * height * rising.max(0.0);
        }
        self
    }
}

/// How far a hand is behind the upright trunk. It goes from 0 to 1 as the hand passes the side.
pub fn behind(hand: DVec3) -> f64 {
    ease((0.06 - hand.z) / 0.2)
}

/// Like `metres.max(0.0)`, but with the corner at zero rounded off.
fn soft_excess(metres: f64) -> f64 {
    const CORNER: f64 = 0.06;
    if metres < CORNER {
        metres.max(0.0).powi(2) / (2.0 * CORNER)
    } else {
        metres - CORNER / 2.0
    }
}
