//! All that is kept of a clip once its frames have gone by.

use super::frame_positions::FramePositions;
use super::tracker::TrackedArc;
use crate::siteswap::PropKind;
use glam::Vec2;
use serde::{Deserialize, Serialize};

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

/// What is known of a clip's picture as a whole.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Picture {
    pub frame_positions: FramePositions,
    /// The mean brightness of the frames, from 0 to 255.
    pub brightness: f64,
    /// The factor by which the frames were brightened. The blobs' contrast includes it.
    pub gain: f64,
    /// Whether anything has moved far enough to be tracked.
    pub has_movement: bool,
}

/// What was seen in a clip or in a file of ball tracks. It may show several jugglers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Observations {
    /// The props that were looked for.
    pub prop: PropKind,
    pub arcs: Vec<TrackedArc>,
    /// The patches that have the colour of a ball, in the order of time.
    pub sightings: Vec<Sighting>,
    /// The moving spots that have the size of a ball, in the order of time. A ball that is faint
    /// or blurred has lost its colour, but may be among these.
    pub spots: Vec<Sighting>,
    /// The time of the last frame.
    pub seconds: f64,
    /// The mean time from one frame to the next that differs from it.
    pub frame_seconds: f64,
    /// A file of tracks has no picture.
    pub picture: Option<Picture>,
}
