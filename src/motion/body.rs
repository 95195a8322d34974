//! The figure's pose: arms that reach the hands, knees that give, eyes that follow the throws.

use super::{Motion, Phase, side};
use crate::siteswap::Hand;
use glam::DVec3;
use std::f64::consts::PI;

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

    fn reaching(shoulder: DVec3, hand: DVec3, outwards: f64) -> Self {
        // To reach across, shoulder and elbow come forward, clear of the chest.
        let across = ((0.1 - hand.x * outwards) / 0.25).clamp(0.0, 1.0);
        let across = across * across * (3.0 - 2.0 * across);
        let shoulder = shoulder + DVec3::Z * 0.045 * across;
        // Near full stretch the shoulder comes along, so that the elbow never snaps straight.
        const EASY: f64 = 0.58;
        const SPARE: f64 = Arm::UPPER + Arm::LOWER - EASY - 0.015;
        let (along, wanted) = (hand - shoulder).normalize_and_length();
        let length = if wanted > EASY { EASY + SPARE * ((wanted - EASY) / SPARE).tanh() } else { wanted.max(0.1) };
        let shoulder = hand - along * length;
        let to_elbow = (length * length + Self::UPPER.powi(2) - Self::LOWER.powi(2)) / (2.0 * length);
        let bend = DVec3::new((0.45 + 0.3 * across) * outwards, -0.8 + 0.3 * across, -0.6 + 1.1 * across)
            .reject_from_normalized(along)
            .normalize_or(DVec3::NEG_Y);
        let elbow = shoulder + along * to_elbow + bend * (Self::UPPER.powi(2) - to_elbow * to_elbow).max(0.0).sqrt();
        Self { shoulder, elbow, hand }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Pose {
    /// Right, then left.
    pub arms: [Arm; 2],
    /// How far the upper body is from standing straight.
    pub sway: DVec3,
    /// The point that the figure looks at.
    pub gaze: DVec3,
}

impl Pose {
    /// The left shoulder when standing straight.
    pub const SHOULDER: DVec3 = DVec3::new(0.195, 1.405, 0.0);
    pub const EYES: DVec3 = DVec3::new(0.0, 1.66, 0.09);

    /// The least distance between the bones of the two forearms, hands included.
    pub fn gap_between_arms(&self) -> f64 {
        const STEPS: u32 = 10;
        let [right, left] = self.arms;
        let points = (0..=STEPS).map(|step| right.elbow.lerp(right.hand, f64::from(step) / f64::from(STEPS)));
        points
            .map(|point| super::clearance::closest(left.elbow - point, left.hand - point))
            .fold(f64::INFINITY, f64::min)
    }
}

impl Motion {
    pub fn pose(&self, time: f64) -> Pose {
        let sway = self.sway(time);
        let arms = Hand::BOTH.map(|hand| {
            let shoulder = Pose::SHOULDER.with_x(Pose::SHOULDER.x * side(hand)) + sway;
            Arm::reaching(shoulder, self.hand(hand, time), side(hand))
        });
        Pose { arms, sway, gaze: self.gaze(time) }
    }

    /// The body dips before each throw, more for a higher one, and leans to the throwing side.
    fn sway(&self, time: f64) -> DVec3 {
        let beats = self.timeline.cycle().min(2.0);
        let mut sway = DVec3::ZERO;
        for (leg, flight) in self.timeline.legs.iter().zip(&self.flights) {
            let done = (time - leg.start + 0.7 * beats).rem_euclid(self.timeline.cycle()) / beats;
            if done < 1.0 {
                let effort = (flight.velocity.y / 9.0).clamp(0.0, 1.0) * (PI * done).sin().powi(2);
                sway += DVec3::new(0.008 * side(self.timeline.events[leg.release].hand), -0.035, 0.0) * effort;
            }
        }
        sway.clamp_length_max(0.05)
    }

    /// Jugglers watch the tops of their throws. Each top draws the eye while its prop is near it.
    fn gaze(&self, time: f64) -> DVec3 {
        let (mut sum, mut weights) = (DVec3::new(0.0, 1.55, 0.3) * 0.05, 0.05);
        for prop in 0..self.prop_count() {
            if let Phase::Flying { leg, since } = self.phase(prop, time) {
                let flight = &self.flights[leg];
                let weight = (flight.apex().y - flight.from.y).powi(2)
                    * (PI * since / self.timeline.legs[leg].air).sin().powi(4);
                sum += flight.apex() * weight;
                weights += weight;
            }
        }
        sum / weights
    }
}
