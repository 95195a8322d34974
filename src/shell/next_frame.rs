//! When the app needs its next frame, even if nobody does anything.

use bevy::prelude::*;
use std::time::Duration;

/// Asked anew in every frame, and read by `effort` at its end.
#[derive(Resource, Default)]
pub struct NextFrame {
    pub within: Option<Duration>,
    /// Something has happened, which screens may need some frames to show.
    pub has_news: bool,
}

impl NextFrame {
    pub fn wake_within(&mut self, wait: Duration) {
        self.within = Some(self.within.map_or(wait, |other| other.min(wait)));
    }
}

/// Whatever changes [`NextFrame`] must run before this set.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FramePacing;
