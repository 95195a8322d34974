//! A juggler's pose: arms that reach the hands, wrists and fingers, a weight that shifts, eyes that follow the throws.

use super::walk::shorter_way;
use super::{Holder, Motion, Phase, Posture, ease, posture, side};
use crate::siteswap::{Hand, PropKind};
use glam::{DMat3, DQuat, DVec3};
use std::f64::consts::{FRAC_PI_2, PI};

#[derive(Clone, Copy, Debug)]
pub struct Arm {
    pub shoulder: DVec3,
    pub elbow: DVec3,
    pub hand: DVec3,
}

impl Arm {
    pub const UPPER: f64 = 0.30;
    /// From the elbow to the middle of the palm.
    pub const LOWER: f64 = 0.36;

    /// Of a forearm, near enough.
    pub const THICKNESS: f64 = 0.07;

    /// Where hands are written, `on_top` is from 1, for the upper of two crossed arms, to −1.
    fn reaching(which: Hand, posture: &Posture, hand: DVec3, on_top: Option<f64>) -> Self {
        let (outwards, upright) = (side(which), posture.as_if_upright(hand) + posture.sway);
        // A shoulder rises and falls a little with its hand.
        let lift = 0.045 * ((upright.y - super::spots::HAND_HEIGHT) / 0.3).tanh();
        // To reach across, shoulder and elbow come forward, clear of the chest, or they go back.
        let (inwards, behind) = (ease((0.1 - upright.x * outwards) / 0.25), posture::behind(upright));
        let (across, round_the_back) = (inwards * (1.0 - behind), behind * ease((0.3 - upright.x * outwards) / 0.2));
        let far_across = on_top.map_or(0.0, |_| across * ease(-upright.x * outwards / 0.22));
        let give = DVec3::new(0.0, lift, 0.045 * across + 0.04 * far_across - 0.06 * round_the_back);
        let shoulder = posture.place(Pose::SHOULDER * DVec3::new(outwards, 1.0, 1.0) + give);
        // Near full stretch the shoulder comes along, so that the elbow never snaps straight.
        const EASY: f64 = 0.58;
        const SPARE: f64 = Arm::UPPER + Arm::LOWER - EASY - 0.015;
        let (along, wanted) = (hand - shoulder).normalize_and_length();
        let length = if wanted > EASY { EASY + SPARE * ((wanted - EASY) / SPARE).tanh() } else { wanted.max(0.1) };
        let shoulder = hand - along * length;
        let to_elbow = (length * length + Self::UPPER.powi(2) - Self::LOWER.powi(2)) / (2.0 * length);
        let bend = DVec3::new(
            (0.36 + 0.39 * across + 0.5 * round_the_back + 1.6 * ease((upright.y - 1.35) / 0.3)) * outwards,
            -0.8 + (0.3 + 0.45 * on_top.unwrap_or(0.0)) * across + 0.6 * round_the_back,
            -0.6 + 1.1 * across + 0.6 * far_across - 0.4 * round_the_back,
        );
        let bend = (posture.turn * bend).reject_from_normalized(along).normalize_or(DVec3::NEG_Y);
        let elbow = shoulder + along * to_elbow + bend * (Self::UPPER.powi(2) - to_elbow * to_elbow).max(0.0).sqrt();
        Self { shoulder, elbow, hand }
    }

    /// The least distance between the bones of the two forearms, hands included.
    pub fn gap([right, left]: &[Self; 2]) -> f64 {
        super::solids::between_segments([right.elbow, right.hand], [left.elbow, left.hand])
    }

    /// For a ball, +y stands on the palm and the fingers point along +z. For a club or a ring, which is `carried` at
    /// this turn, +y runs along what the fist is closed round.
    pub(super) fn wrist(&self, kind: PropKind, carried: DQuat, velocity: DVec3) -> DQuat {
        match kind {
            PropKind::Clubs => carried,
            PropKind::Rings => carried * DQuat::from_rotation_x(-FRAC_PI_2),
            PropKind::Balls => {
                // The palm stays nearly level. It leans into the scoop, and flicks up with the throw.
                let ahead = ((self.hand - self.elbow) * DVec3::new(1.0, 0.3, 1.0) + DVec3::Z * 0.08).normalize();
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

/// Each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Expression {
    pub joy: f64,
    pub dismay: f64,
    pub blink: f64,
}

/// In the juggler's own space. Pairs are right, then left.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    /// Where that space is on the stage.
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
    pub const SHOULDER: DVec3 = DVec3::new(0.185, 1.405, 0.0);
    pub const HEAD: DVec3 = DVec3::new(0.0, 1.665, 0.01);
    pub const HEAD_RADIUS: f64 = 0.132;
    pub const EYES: DVec3 = DVec3::new(0.0, 1.67, 0.1);
    /// Where the audience is, for the eyes.
    pub(super) const AUDIENCE: DVec3 = DVec3::new(0.0, 1.7, 1.0);

    pub fn at_rest() -> Self {
        let arms = Hand::BOTH.map(|hand| {
            Arm::reaching(hand, &Posture::default(), super::spots::REST * DVec3::new(side(hand), 1.0, 1.0), None)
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
    /// In the endless motion.
    pub(super) fn bearing(&self, juggler: usize, time: f64) -> (Posture, [Arm; 2]) {
        self.reaching(self.sway(juggler, time), Hand::BOTH.map(|hand| self.hand(Holder { juggler, hand }, time)))
    }

    pub(super) fn reaching(&self, sway: DVec3, palms: [DVec3; 2]) -> (Posture, [Arm; 2]) {
        let (posture, right_on_top) = match self.is_written {
            true => (Posture::following(sway, palms), Some(((palms[0].y - palms[1].y) / 0.08).tanh())),
            false => (Posture::upright(sway), None),
        };
        (
            posture,
            Hand::BOTH.map(|hand| {
                Arm::reaching(hand, &posture, palms[hand.index()], right_on_top.map(|right| -side(hand) * right))
            }),
        )
    }

    /// With about a step on each beat, if the juggler walks or turns.
    pub(super) fn stepping(&self, posture: Posture, juggler: usize, time: f64) -> Posture {
        if self.timeline.walks[juggler].is_still() {
            return posture;
        }
        let step = self.timeline.cycle / (2.0 * (self.timeline.cycle / 2.0).round().max(1.0));
        let [before, now, after] = [-0.5, 0.0, 0.5].map(|steps| self.stand(juggler, time + steps * step));
        let stride = (now.to_own(after.at) - now.to_own(before.at)).with_y(0.0);
        posture.walking(stride, shorter_way(after.angle - before.angle), time / step)
    }

    /// The body dips before each throw, more for a higher one, and its weight goes to the throwing side.
    pub(super) fn sway(&self, juggler: usize, time: f64) -> DVec3 {
        let beats = self.timeline.cycle.min(2.0);
        let mut sway = DVec3::ZERO;
        for (leg, flight) in self.timeline.legs.iter().zip(&self.flights) {
            let done = (time - leg.start + 0.7 * beats).rem_euclid(self.timeline.cycle) / beats;
            let holder = self.timeline.events[leg.release].holder;
            if done < 1.0 && holder.juggler == juggler {
                let effort = (flight.velocity.y / 9.0).clamp(0.0, 1.0) * (PI * done).sin().powi(2);
                sway += DVec3::new(0.02 * side(holder.hand), -0.035, 0.0) * effort;
            }
        }
        sway.clamp_length_max(0.05)
    }

    /// Jugglers watch the upper part of the throws that they are to catch. The higher one is, the more it draws the eye.
    pub(super) fn gaze(&self, juggler: usize, time: f64, is_thrown: impl Fn(usize) -> bool) -> DVec3 {
        let stand = self.stand(juggler, time);
        let (mut sum, mut weights) = (DVec3::new(0.0, 1.6, 0.3) * 0.02, 0.02);
        for prop in (0..self.prop_count()).filter(|&prop| is_thrown(prop)) {
            if let Phase::Flying { leg, since } = self.phase(prop, time) {
                let flight = &self.flights[leg];
                // A bounce is watched where it hits the floor.
                let sight = if flight.fall.rebound.is_some() { flight.at(flight.seconds / 2.0) } else { flight.apex() };
                let is_own = self.timeline.ends(leg)[1].juggler == juggler;
                let weight = f64::from(is_own)
                    * (sight.y - flight.from.y).powi(2)
                    * (PI * since / self.timeline.legs[leg].air).sin().powi(4);
                sum += stand.to_own(sight.lerp(flight.at(since * self.beat_seconds), 0.6)) * weight;
                weights += weight;
            }
        }
        sum / weights
    }
}
