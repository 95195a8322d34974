//! Lets systems ask for another frame, so that the app wakes up even if there is no input.

use bevy::prelude::*;
use std::time::Duration;

/// The requests for another frame. `frame_pacing` reads and resets them at the end of every frame,
/// so a system must repeat its request in each frame.
#[derive(Resource, Default)]
pub struct NextFrame {
    /// The longest that the app may sleep before its next frame.
    pub within: Option<Duration>,
    /// Something has happened, which screens may need some frames to show.
    pub has_activity: bool,
}

impl NextFrame {
    pub fn wake_within(&mut self, wait: Duration) {
        self.within = Some(self.within.map_or(wait, |other| other.min(wait)));
    }
}

/// Whatever changes [`NextFrame`] must run before this set.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FramePacing;
