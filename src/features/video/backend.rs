//! What the platform lends the video referee. No call waits for a decoder or a camera.

use crate::review::{CameraSnapshot, Clip, DetectedThrows, Frame, Recording, VideoError};
use bevy::prelude::*;
use std::sync::Arc;

#[derive(Resource, Deref)]
pub struct VideoAccess(pub Box<dyn VideoBackend>);

pub trait VideoBackend: Send + Sync {
    fn read(&self, clip: &Clip) -> Box<dyn ClipReader>;
    fn film(&self, clip: &Clip) -> Box<dyn ClipFrames>;
    /// Counts round and round through those that there are.
    fn camera(&self, number: usize) -> Box<dyn CameraFeed>;
    /// The newest first, after those that are over a limit have been deleted.
    fn takes(&self) -> Vec<Recording>;
    fn delete_takes(&self);
    /// Copies it to the user's own files, and says where, if it knows.
    fn keep(&self, clip: &Clip, stem: &str) -> std::io::Result<Option<String>>;
}

/// Goes through a clip once. Dropping it calls that off.
pub trait ClipReader: Send + Sync {
    fn progress(&mut self) -> ReadingProgress;
}

#[derive(Clone)]
pub enum ReadingProgress {
    Under { seconds: f64, length: Option<f64> },
    Done(Result<Arc<DetectedThrows>, VideoError>),
}

/// A clip to look at.
pub trait ClipFrames: Send + Sync {
    /// The frame of that moment, or None while it is on its way. `pace` is how fast the moments pass: 0 in a pause.
    fn frame(&mut self, seconds: f64, pace: f64) -> Option<Arc<Frame>>;
    /// When the frame after or before that of this moment is, if that is known.
    fn beside(&mut self, _seconds: f64, _forwards: bool) -> Option<f64> {
        None
    }
}

/// Dropping it switches it off.
pub trait CameraFeed: Send + Sync {
    /// Looks for throws from now on, and forgets earlier ones. With a stem it records a take of that name.
    fn watch(&mut self, stem: Option<&str>);
    fn rest(&mut self);
    fn glimpse(&mut self) -> CameraSnapshot;
}
