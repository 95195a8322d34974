//! A juggler's pose: the arms, wrists and fingers, the shifting of weight, and the eyes that follow
//! the throws.

use super::walk::wrap_angle;
use super::{Holder, Motion, Posture, PropPhase, ease, posture, side};
use crate::siteswap::{Hand, PropKind};
use glam::{DMat3, DQuat, DVec3};
use std::f64::consts::{FRAC_PI_2, PI};

/// The joints of one arm, in the juggler's local space.
#[derive(Clone, Copy, Debug)]
pub struct Arm {
    pub shoulder: DVec3,
    pub elbow: DVec3,
    pub hand: DVec3,
}

impl Arm {
    pub const UPPER: f64 = 0.30;
    /// The length from the elbow to the middle of the palm.
    pub const LOWER: f64 = 0.36;

    /// The approximate thickness of a forearm.
    pub const THICKNESS: f64 = 0.07;

    /// Places the shoulder and the elbow so that the arm reaches `hand` (inverse kinematics).
    ///
    /// `on_top` runs from 1, for the upper of two crossed arms, to −1 for the lower. It counts by the
    /// share `written`, which is 1 where the pattern gives the hand positions.
    fn reaching(which: Hand, posture: &Posture, hand: DVec3, on_top: f64, written: f64) -> Self {
        let outwards = side(which);
        let upright = posture.as_if_upright(hand) + posture.sway;
        // A shoulder rises and falls a little with its hand.
        let lift = 0.045 * ((upright.y - super::spots::HAND_HEIGHT) / 0.3).tanh();
        // To reach across, the shoulder and the elbow come forward, clear of the chest. To reach
        // round the back, they go back.
        let inwards = ease((0.1 - upright.x * outwards) / 0.25);
        let behind = posture::behind(upright);
        let across = inwards * (1.0 - behind);
        let round_the_back = behind * ease((0.3 - upright.x * outwards) / 0.2);
        let far_across = written * across * ease(-upright.x * outwards / 0.22);
        let shoulder_shift = DVec3::new(
            0.0,
            lift,
            0.045 * across + 0.04 * far_across - 0.06 * round_the_back,
        );
        let shoulder =
            posture.place(Pose::SHOULDER * DVec3::new(outwards, 1.0, 1.0) + shoulder_shift);
        // Near full stretch the shoulder comes along, so that the elbow never snaps straight.
        const EASY_LENGTH: f64 = 0.58;
        const SPARE_LENGTH: f64 = Arm::UPPER + Arm::LOWER - EASY_LENGTH - 0.015;
        const MIN_LENGTH: f64 = 0.1;
        let (along, wanted) = (hand - shoulder).normalize_and_length();
        let length = if wanted > EASY_LENGTH {
            EASY_LENGTH + SPARE_LENGTH * ((wanted - EASY_LENGTH) / SPARE_LENGTH).tanh()
        } else {
            wanted.max(MIN_LENGTH)
        };
        let shoulder = hand - along * length;
        let to_elbow =
            (length * length + Self::UPPER.powi(2) - Self::LOWER.powi(2)) / (2.0 * length);
        // The elbow points in this direction, away from the line between the shoulder and the hand.
        let bend = DVec3::new(
            (0.36 + 0.39 * across + 0.5 * round_the_back + 1.6 * ease((upright.y - 1.35) / 0.3))
                * outwards,
            -0.8 + (0.3 + 0.45 * written * on_top) * across + 0.6 * round_the_back,
            -0.6 + 1.1 * across + 0.6 * far_across - 0.4 * round_the_back,
        );
        let bend = (posture.turn * bend)
            .reject_from_normalized(along)
            .normalize_or(DVec3::NEG_Y);
        let elbow = shoulder
            + along * to_elbow
            + bend * (Self::UPPER.powi(2) - to_elbow * to_elbow).max(0.0).sqrt();
        Self {
            shoulder,
            elbow,
            hand,
        }
    }

    /// The rotation of the hand. For a ball, +y stands on the palm and the fingers point along +z.
    /// For a club or a ring, which is held at the rotation `carried`, +y runs along what the fist
    /// is closed round.
    pub(super) fn wrist(&self, kind: PropKind, carried: DQuat, velocity: DVec3) -> DQuat {
        match kind {
            PropKind::Clubs => carried,
            PropKind::Rings => carried * DQuat::from_rotation_x(-FRAC_PI_2),
            PropKind::Balls => {
                // The palm stays nearly level. It leans into the scoop, and flicks up with the
                // throw.
                let ahead = ((self.hand - self.elbow) * DVec3::new(1.0, 0.3, 1.0)
                    + DVec3::Z * 0.08)
                    .normalize();
                let lean = DVec3::new(0.4 * (velocity.x / 1.6).tanh(), 1.0, 0.0);
                let up = lean.reject_from_normalized(ahead).normalize_or(DVec3::Y);
                let flick = 0.38 * (velocity.y / 2.2).tanh() - 0.12;
                DQuat::from_mat3(&DMat3::from_cols(up.cross(ahead), up, ahead))
                    * DQuat::from_rotation_x(-flick)
                    * carried
            }
        }
    }
}

/// A juggler's facial expression. Each part runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Expression {
    pub joy: f64,
    pub dismay: f64,
    pub blink: f64,
}

/// A juggler's whole body at one moment, in their local space. Pairs are right, then left.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    /// Where the juggler's local space is on the stage.
    pub stand: super::Stand,
    pub arms: [Arm; 2],
    pub wrists: [DQuat; 2],
    /// How far the fingers are closed, from 0 to 1.
    pub grasps: [f64; 2],
    pub posture: Posture,
    /// The point that the juggler looks at.
    pub gaze: DVec3,
    pub expression: Expression,
}

impl Pose {
    /// The left shoulder when standing straight.
    pub const SHOULDER: DVec3 = posture::SHOULDER;
    pub const HEAD: DVec3 = DVec3::new(0.0, 1.665, 0.01);
    pub const HEAD_RADIUS: f64 = 0.132;
    pub const EYES: DVec3 = DVec3::new(0.0, 1.67, 0.1);
    /// The point that a juggler looks at to face the audience.
    pub(super) const AUDIENCE: DVec3 = DVec3::new(0.0, 1.7, 1.0);

    pub fn at_rest() -> Self {
        let arms = Hand::BOTH.map(|hand| {
            Arm::reaching(
                hand,
                &Posture::default(),
                super::spots::REST * DVec3::new(side(hand), 1.0, 1.0),
                0.0,
                0.0,
            )
        });
        let wrists = arms.map(|arm| arm.wrist(PropKind::Balls, DQuat::IDENTITY, DVec3::ZERO));
        Self {
            arms,
            wrists,
            grasps: [0.0; 2],
            stand: super::Stand::default(),
            posture: Posture::default(),
            gaze: Self::AUDIENCE,
            expression: Expression::default(),
        }
    }
}

impl Motion {
    /// A juggler's posture and arms in the endless motion, which has no start and no ending.
    pub(super) fn posture_and_arms(&self, juggler: usize, time: f64) -> (Posture, [Arm; 2]) {
        self.reaching(
            time,
            self.sway(juggler, time),
            Hand::BOTH.map(|hand| self.hand(Holder { juggler, hand }, time)),
        )
    }

    /// The posture and the arms that bring the hands to `palms`.
    pub(super) fn reaching(
        &self,
        time: f64,
        sway: DVec3,
        palms: [DVec3; 2],
    ) -> (Posture, [Arm; 2]) {
        let (posture, written) = if self.is_written {
            (
                Posture::following(sway, palms),
                1.0 - self.share_of_mills_mess(time),
            )
        } else {
            (Posture::upright(sway), 0.0)
        };
        let right_on_top = ((palms[0].y - palms[1].y) / 0.08).tanh();
        let arms = Hand::BOTH.map(|hand| {
            let on_top = -side(hand) * right_on_top;
            Arm::reaching(hand, &posture, palms[hand.index()], on_top, written)
        });
        (posture, arms)
    }

    /// How far the elbows are held as in Mills Mess, from 0 to 1. Its throws are planned for those
    /// elbows, so it keeps them within a routine, or when it has edits.
    fn share_of_mills_mess(&self, time: f64) -> f64 {
        /// The elbows have changed this many beats after the last such event, and begin a beat before.
        const FADED_BEATS: f64 = 2.0;
        let crossed = self
            .timeline
            .events
            .iter()
            .filter(|event| event.has_crossed_arms);
        let nearest = crossed
            .map(|event| self.timeline.beats_apart(event.time, time))
            .fold(f64::INFINITY, f64::min);
        ease(FADED_BEATS - nearest)
    }

    /// Adds about one step on each beat to `posture`, if the juggler walks or turns.
    pub(super) fn stepping(&self, posture: Posture, juggler: usize, time: f64) -> Posture {
        if self.timeline.walks[juggler].is_still() {
            return posture;
        }
        // A cycle has an even number of steps, so that it ends on the foot that it began with.
        let step = self.timeline.cycle / (2.0 * (self.timeline.cycle / 2.0).round().max(1.0));
        let [before, now, after] =
            [-0.5, 0.0, 0.5].map(|steps| self.stand(juggler, time + steps * step));
        let stride = (now.to_local(after.at) - now.to_local(before.at)).with_y(0.0);
        posture.walking(stride, wrap_angle(after.angle - before.angle), time / step)
    }

    /// The shift of a juggler's weight. The body dips before each throw, more for a higher one, and
    /// its weight goes to the throwing side.
    pub(super) fn sway(&self, juggler: usize, time: f64) -> DVec3 {
        const DIP_BEATS: f64 = 2.0;
        /// This share of a dip comes before the release.
        const DIP_LEAD: f64 = 0.7;
        /// A throw with this upward speed, in metres per second, gets the deepest dip.
        const FULL_EFFORT_SPEED: f64 = 9.0;
        const MAX_SWAY: f64 = 0.05;
        let beats = self.timeline.cycle.min(DIP_BEATS);
        let mut sway = DVec3::ZERO;
        for (leg, flight) in self.timeline.legs.iter().zip(&self.flights) {
            let done =
                (time - leg.start + DIP_LEAD * beats).rem_euclid(self.timeline.cycle) / beats;
            let holder = self.timeline.events[leg.release].holder;
            if done < 1.0 && holder.juggler == juggler {
                let effort = (flight.velocity.y / FULL_EFFORT_SPEED).clamp(0.0, 1.0)
                    * (PI * done).sin().powi(2);
                sway += DVec3::new(0.02 * side(holder.hand), -0.035, 0.0) * effort;
            }
        }
        sway.clamp_length_max(MAX_SWAY)
    }

    /// The point that a juggler looks at. Jugglers watch the upper part of the throws that they are
    /// to catch. The higher a throw is, the more it draws the eye.
    pub(super) fn gaze(
        &self,
        juggler: usize,
        time: f64,
        is_thrown: impl Fn(usize) -> bool,
    ) -> DVec3 {
        /// The eyes rest on this point while no throw draws them.
        const IDLE_TARGET: DVec3 = DVec3::new(0.0, 1.6, 0.3);
        const IDLE_WEIGHT: f64 = 0.02;
        /// How far the eyes go from the top of a throw towards the prop itself.
        const TRACKING: f64 = 0.6;
        let stand = self.stand(juggler, time);
        let mut sum = IDLE_TARGET * IDLE_WEIGHT;
        let mut weights = IDLE_WEIGHT;
        for prop in (0..self.prop_count()).filter(|&prop| is_thrown(prop)) {
            if let PropPhase::Flying { leg, since } = self.phase(prop, time) {
                let flight = &self.flights[leg];
                // A bounce is watched where it hits the floor.
                let sight = if flight.fall.rebound.is_some() {
                    flight.at(flight.seconds / 2.0)
                } else {
                    flight.apex()
                };
                let [_, catcher] = self.timeline.ends(leg);
                let interest = if catcher.juggler == juggler { 1.0 } else { 0.0 };
                let weight = interest
                    * (sight.y - flight.from.y).powi(2)
                    * (PI * since / self.timeline.legs[leg].air).sin().powi(4);
                sum += stand.to_local(sight.lerp(flight.at(since * self.beat_seconds), TRACKING))
                    * weight;
                weights += weight;
            }
        }
        sum / weights
    }
}
