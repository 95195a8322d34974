//! All that is kept of a clip once its frames have gone by.

use super::Sighting;
use super::frame_positions::FramePositions;
use super::tracker::TrackedArc;
use crate::siteswap::PropKind;
use serde::{Deserialize, Serialize};

/// What is known of a clip's picture as a whole.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ClipPicture {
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
    pub picture: Option<ClipPicture>,
}

impl Observations {
    /// Returns the times at which an arc crosses the top of the picture. That shows even if too
    /// little of any flight is seen to measure it.
    pub fn exits(&self) -> Vec<f64> {
        /// The arc must end within this many radii of the top, and cover at least `MIN_RADII`.
        const EDGE_RADII: f64 = 4.0;
        const MIN_RADII: f64 = 6.0;
        let Some(picture) = &self.picture else {
            return Vec::new();
        };
        let exit = |arc: &TrackedArc| {
            let ends = [arc.points[0], arc.points[arc.points.len() - 1]];
            let [upper, lower] = if ends[0].at.y < ends[1].at.y {
                ends
            } else {
                [ends[1], ends[0]]
            };
            let positions = &picture.frame_positions;
            let below_top = positions.place(upper.at, upper.seconds).y * positions.size.y;
            let radius = arc.appearance.radius;
            (below_top < EDGE_RADII * radius && lower.at.y - upper.at.y > MIN_RADII * radius)
                .then_some(upper.seconds)
        };
        self.arcs.iter().filter_map(exit).collect()
    }
}
