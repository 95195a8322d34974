//! The arms of Mills Mess.
//!
//! The hands swing round each other at a steady distance: crossed with one on top, apart, crossed
//! with the other on top, and back. Meanwhile the pair drifts from side to side. Throws and catches
//! only ripple this path, so the arms keep clear of each other in any pattern.

use super::side;
use crate::siteswap::Hand;
use glam::DVec3;
use std::f64::consts::PI;

/// The arms repeat after this many beats.
pub const BEATS: usize = 6;

/// The path of one hand in Mills Mess, before throws and catches are added.
#[derive(Clone, Copy, Debug)]
pub struct MillsMess {
    pub hand: Hand,
    /// Whether this is the hand that throws on beat 0 from on top, on beat 2 from underneath, and
    /// on beat 4 uncrossed.
    pub leads: bool,
    /// The middle of the swing.
    pub centre: DVec3,
    /// How far apart the hands work, as a multiple of the usual; see [`super::Width`].
    pub width: f64,
}

impl MillsMess {
    pub fn at(&self, time: f64) -> DVec3 {
        let phase =
            |peak: f64| 2.0 * PI * (time - peak) / BEATS as f64 + if self.leads { 0.0 } else { PI };
        // At an angle of 0 the hand is on its own side; at a right angle it is straight above the
        // other hand.
        let (up, out) = (2.36 * phase(-0.5).cos()).sin_cos();
        let drift = -0.15 * self.width * phase(0.65).cos();
        // The lower hand reaches further forward, so that its throws pass the upper arm.
        self.centre
            + DVec3::new(
                side(self.hand) * (0.17 * out + drift),
                0.155 * up,
                0.03 - 0.035 * up,
            )
    }

    /// The hand's velocity, in metres per beat.
    pub fn velocity(&self, time: f64) -> DVec3 {
        const STEP: f64 = 1e-5;
        (self.at(time + STEP) - self.at(time - STEP)) / (2.0 * STEP)
    }
}
