//! Maps steadied positions, from which the camera's shake has been removed, back into the frames.

use super::steadying::CameraShift;
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// The size of a clip's frames and the movement of its camera. Together they tell where a steadied
/// position appears in a frame.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FramePositions {
    /// The size of a frame, in pixels.
    pub size: DVec2,
    /// Each time at which the camera's shift changed, with the new shift.
    shifts: Vec<(f64, CameraShift)>,
}

impl FramePositions {
    /// Notes the camera's shift in the latest frame.
    pub(super) fn record(&mut self, seconds: f64, shift: CameraShift) {
        if shift != self.camera_shift(seconds) {
            self.shifts.push((seconds, shift));
        }
    }

    fn camera_shift(&self, seconds: f64) -> CameraShift {
        let before = &self.shifts[..self.shifts.partition_point(|&(since, _)| since <= seconds)];
        before.last().map(|&(_, shift)| shift).unwrap_or_default()
    }

    /// Returns where a steadied position is in the frame at `seconds`, from 0 to 1 across and down.
    pub fn place(&self, steadied: DVec2, seconds: f64) -> DVec2 {
        (steadied
            + self
                .camera_shift(seconds)
                .shift_at(steadied - self.size / 2.0))
            / self.size
    }
}
