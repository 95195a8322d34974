//! The traits through which a platform gives the video referee its decoder, cameras and
//! recordings. No call waits for a decoder or a camera.

use crate::review::{CameraSnapshot, Clip, Frame, Jugglers, Recording, VideoError};
use crate::siteswap::PropKind;
use bevy::prelude::*;
use std::sync::Arc;

/// The platform's [`VideoBackend`].
#[derive(Resource, Deref)]
pub struct VideoAccess(pub Box<dyn VideoBackend>);

pub trait VideoBackend: Send + Sync {
    /// Starts to look for throws of these props in a clip.
    fn read(&self, clip: &Clip, prop: PropKind) -> Box<dyn ClipReader>;
    /// Opens a clip for playback.
    fn frames(&self, clip: &Clip) -> Box<dyn ClipFrames>;
    /// Opens a clip whose frames are asked for one after another, however long each takes.
    fn frames_in_order(&self, clip: &Clip) -> Box<dyn ClipFrames> {
        self.frames(clip)
    }
    /// Switches a camera on. `number` wraps around at the number of cameras.
    fn camera(&self, number: usize) -> Box<dyn CameraFeed>;
    /// Deletes the recordings that are over a limit, and returns the others, the newest first.
    fn recordings(&self) -> Vec<Recording>;
    fn delete_recordings(&self);
    /// Copies a clip to the user's own files, and returns the copy's path if that is known.
    fn keep(&self, clip: &Clip, stem: &str) -> std::io::Result<Option<String>>;
}

/// Goes through a clip once to detect its throws. Dropping the reader cancels the work.
pub trait ClipReader: Send + Sync {
    fn progress(&mut self) -> ReadingProgress;
}

#[derive(Clone)]
pub enum ReadingProgress {
    /// The reader is `seconds` into the clip, whose length may be unknown.
    Running {
        seconds: f64,
        length: Option<f64>,
    },
    Done(Result<Arc<Jugglers>, VideoError>),
}

/// The decoded frames of a clip that is being played.
pub trait ClipFrames: Send + Sync {
    /// Returns the frame at `seconds`, or `None` while it is being decoded. `speed` is the speed
    /// of playback, which is 0 in a pause.
    fn frame(&mut self, seconds: f64, speed: f64) -> Option<Arc<Frame>>;
    /// Returns the time of the frame after or before the one at `seconds`, if that is known.
    fn adjacent_frame_time(&mut self, _seconds: f64, _forwards: bool) -> Option<f64> {
        None
    }
}

/// A camera that is on. Dropping the feed switches the camera off.
pub trait CameraFeed: Send + Sync {
    /// Looks for these props from now on, and forgets earlier ones. If a file stem is given, it also
    /// makes a recording of that name.
    fn watch(&mut self, prop: PropKind, stem: Option<&str>);
    /// Stops looking for throws, and finishes the recording if there is one.
    fn rest(&mut self);
    /// If the picture is wanted `large`, it has up to [`Frame::LARGE_AREA`] pixels.
    fn snapshot(&mut self, large: bool) -> CameraSnapshot;
}
