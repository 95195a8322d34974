//! What follows the last throw: a prop that falls and bounces, and what the juggler makes of it or of a win.

use super::routine::{Carrying, PropFlight, RoutineFlights};
use super::{Ending, Expression, GRAVITY, Holder, PROP_RADIUS, Pose, Prop, ease, side};
use crate::siteswap::PropKind;
use glam::{DQuat, DVec3};
use std::f64::consts::{FRAC_PI_2, PI};

/// Of a winner, in seconds.
const HOP: f64 = 0.62;

impl RoutineFlights<'_> {
    fn ends_with(&self, ending: Ending) -> bool {
        self.routine.ending.is_some_and(|(_, own)| own == ending)
    }

    pub(super) fn missed(&self) -> Option<PropFlight> {
        self.lasts.last().copied().filter(|_| self.ends_with(Ending::Drop))
    }

    fn seconds_since(&self, beat: f64, time: f64) -> f64 {
        (time - beat) * self.motion.beat_seconds
    }

    /// The height of a prop that lies on the floor, and the share of its speed that it keeps in a bounce.
    fn on_the_floor(&self) -> (f64, f64) {
        match self.motion.prop_kind() {
            PropKind::Balls => (PROP_RADIUS, 0.5),
            PropKind::Clubs => (0.04, 0.28),
            PropKind::Rings => (0.012, 0.22),
        }
    }

    /// Where a missed prop should have been caught, its velocity there, and the seconds from there to the floor.
    fn slip(&self, missed: PropFlight) -> (DVec3, DVec3, f64) {
        let flight = &self.motion.flights[missed.leg];
        let (from, velocity) = (flight.at(flight.seconds), flight.landing_velocity());
        let height = (from.y - self.on_the_floor().0).max(0.01);
        (from, velocity, (velocity.y + (velocity.y.powi(2) + 2.0 * GRAVITY * height).sqrt()) / GRAVITY)
    }

    pub(super) fn landing(&self, missed: PropFlight) -> f64 {
        missed.catch + self.slip(missed).2 / self.motion.beat_seconds
    }

    pub(super) fn falling(&self, missed: PropFlight, time: f64, orbit: usize) -> Prop {
        let ((from, velocity, fall), (rest, spring)) = (self.slip(missed), self.on_the_floor());
        let (landing, seconds) = (self.landing(missed), self.seconds_since(missed.catch, time).min(fall));
        let caught_as = self.motion.in_flight(missed.leg, missed.catch - missed.release, orbit);
        let at = from + velocity * seconds - DVec3::Y * (GRAVITY * seconds * seconds / 2.0);
        let mut prop = Prop { at, throw: None, ..caught_as };
        // Clubs and rings come down flat.
        let flat = if self.motion.prop_kind() == PropKind::Rings {
            DQuat::from_rotation_z(FRAC_PI_2)
        } else {
            DQuat::from_rotation_y(1.0) * DQuat::from_rotation_x(FRAC_PI_2)
        };
        prop.turn = caught_as.turn.slerp(flat, ease((time - missed.catch) / (landing - missed.catch)));
        let since = self.seconds_since(landing, time);
        if since > 0.0 {
            let (mut within, mut speed) = (since, spring * (GRAVITY * fall - velocity.y));
            while speed > 0.1 && within > 2.0 * speed / GRAVITY {
                (within, speed) = (within - 2.0 * speed / GRAVITY, speed * spring);
            }
            prop.at.y = rest + (speed * within - GRAVITY * within * within / 2.0).max(0.0);
            // It rolls on towards the audience, and slows down.
            let roll = (velocity.with_y(0.0).clamp_length_max(0.4) + DVec3::Z * 0.3) * spring;
            prop.at += roll * (1.0 - (-since).exp());
        }
        prop
    }

    /// From 0 to 1 as a winner's arms go up, and the seconds since they began to.
    fn cheer(&self, time: f64) -> (f64, f64) {
        if !self.ends_with(Ending::Celebrate) {
            return (0.0, 0.0);
        }
        let seconds = self.seconds_since(self.settled(), time).max(0.0);
        (ease(seconds / 0.45), seconds)
    }

    /// From 0 to 1 and back, a moment after a drop.
    fn shrug(&self, time: f64) -> f64 {
        let seconds = self.missed().map_or(0.0, |missed| self.seconds_since(self.landing(missed), time));
        ease((seconds - 0.9) / 0.35) - ease((seconds - 2.6) / 0.6)
    }

    /// What an ending adds to the sway.
    pub(super) fn bounce(&self, time: f64) -> DVec3 {
        let (cheer, seconds) = self.cheer(time);
        let hop =
            DVec3::new(0.035 * (PI * seconds / HOP).sin(), -0.06 * (PI * seconds / HOP).cos().powi(2) + 0.015, 0.0);
        hop * cheer - DVec3::Y * 0.025 * self.shrug(time)
    }

    pub(super) fn gesture(&self, holder: Holder, time: f64, mut carrying: Carrying) -> Carrying {
        let outwards = DVec3::new(side(holder.hand), 1.0, 1.0);
        if let Some(missed) = self.missed() {
            // The hand is pulled back just too far, and then comes up empty.
            let flinch = 1.0 - ease((time - missed.catch - 0.5).abs() / 0.6 - 1.1);
            let flinch = if self.catcher(&missed) == holder { flinch } else { 0.0 };
            carrying.at +=
                (DVec3::new(-0.05, 0.0, -0.13) * flinch + DVec3::new(0.15, 0.22, -0.1) * self.shrug(time)) * outwards;
        }
        let (cheer, seconds) = self.cheer(time);
        if cheer > 0.0 {
            let pump = 0.05 * (PI * seconds / HOP).sin() * side(holder.hand);
            let turn = if self.motion.prop_kind() == PropKind::Balls {
                carrying.turn
            } else {
                DQuat::from_rotation_z(-0.3 * side(holder.hand))
            };
            let up =
                DVec3::new(0.43, 1.94 + pump, 0.1) * outwards + self.bounce(time) - self.motion.carriage.to_palm(turn);
            carrying = Carrying { at: carrying.at.lerp(up, cheer), turn: carrying.turn.slerp(turn, cheer) };
        }
        carrying
    }

    /// With the face that goes with the ending.
    pub(super) fn react(&self, time: f64, props: &[Prop], mut pose: Pose) -> Pose {
        let cheer = self.cheer(time).0;
        pose.expression.joy = cheer;
        pose.grasps = pose.grasps.map(|grasp| grasp.max(cheer));
        if let Some(missed) = self.missed() {
            let dismay = ease(self.seconds_since(missed.catch, time) / 0.15);
            let recovered = ease(self.seconds_since(self.landing(missed), time) - 3.0);
            let looks_up = self.shrug(time).max(ease(self.seconds_since(self.landing(missed), time) - 1.3));
            pose.gaze = pose.gaze.lerp(pose.stand.to_own(props[missed.prop].at), dismay * (1.0 - looks_up));
            pose.expression = Expression { dismay: dismay * (1.0 - recovered), ..pose.expression };
            pose.arms.iter_mut().for_each(|arm| arm.shoulder.y += 0.03 * self.shrug(time));
        }
        pose
    }
}
