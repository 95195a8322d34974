//! Clips, and what can go wrong with them.

use super::tracks::TrackError;
use super::{DetectedThrows, Frame};
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    pub name: String,
    /// A file, or in a browser the address of what it holds.
    pub place: PathBuf,
}

/// A clip that was recorded here, or sent from a phone. It goes after the evening.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub clip: Clip,
    pub bytes: u64,
}

impl Recording {
    /// The longest that is recorded in one go.
    pub const MAX_MINUTES: u32 = 5;
    /// The most that a phone may send.
    pub const MAX_MEBIBYTES: u64 = 300;

    /// The name says which performance of which game it shows, so nothing else has to be stored.
    pub fn stem(of: Option<(&str, usize)>, random: u32) -> String {
        match of {
            Some((game, performance)) => format!("{game}+{performance}+{random:08x}"),
            None => format!("clip-{random:08x}"),
        }
    }

    pub fn is_of_a_game(&self) -> bool {
        self.clip.name.contains('+')
    }

    pub fn performance_in(&self, game: &str) -> Option<usize> {
        self.clip.name.strip_prefix(game)?.strip_prefix('+')?.split_once('+')?.0.parse().ok()
    }
}

/// The latest from a camera.
#[derive(Clone, Debug, Default)]
pub struct CameraSnapshot {
    pub name: String,
    /// How many there are to choose from.
    pub cameras: usize,
    pub frame: Option<Arc<Frame>>,
    /// Since it was last told to watch.
    pub sighting: Option<Arc<DetectedThrows>>,
    /// Then it is off.
    pub trouble: Option<VideoError>,
}

/// By a file's first bytes: MP4 and QuickTime, Matroska and WebM, or AVI.
pub fn is_video(start: &[u8]) -> bool {
    let has = |at: usize, mark: &[u8]| start.get(at..).is_some_and(|rest| rest.starts_with(mark));
    has(4, b"ftyp") || has(0, b"\0\0\0\x08wide") || has(0, b"\x1a\x45\xdf\xa3") || (has(0, b"RIFF") && has(8, b"AVI "))
}

#[derive(Clone, Debug, PartialEq)]
pub enum VideoError {
    NoDecoder,
    Missing,
    /// With the system's words.
    NoFile(String),
    /// With the decoder's words.
    NotAVideo(String),
    TooLong,
    TooManyBytes,
    TooManyPixels,
    Hung,
    Tracks(TrackError),
    NoCamera,
    /// The user or the browser has not allowed it.
    #[allow(dead_code, reason = "only a browser tells this from other causes")]
    CameraRefused,
    /// With the cause, which may be empty.
    CameraGone(String),
    NotRecorded(String),
}

impl VideoError {
    pub fn of_file(error: std::io::Error) -> Self {
        if error.kind() == std::io::ErrorKind::NotFound { Self::Missing } else { Self::NoFile(error.to_string()) }
    }
}
