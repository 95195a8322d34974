//! Sightings: single views of what may be a ball.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Something in one frame that may be a ball, whether it flies or lies in a hand.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sighting {
    pub seconds: f32,
    /// The centre in steadied pixels, with y down.
    pub at: Vec2,
    /// The number of pixels that it covers.
    pub area: f32,
    pub colour: [u8; 3],
}

/// Returns the part of a list of sightings that lies between two times.
pub fn during(sightings: &[Sighting], from: f64, until: f64) -> Range<usize> {
    /// Sightings have less exact times than arcs.
    const ROUNDING: f64 = 1e-3;
    let before = |time: f64| sightings.partition_point(|seen| f64::from(seen.seconds) < time);
    before(from - ROUNDING)..before(until.max(from) + ROUNDING)
}
