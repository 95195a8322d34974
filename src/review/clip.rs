//! The sources of video: clips, recordings and the camera.

use super::{Frame, Jugglers, VideoError};
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    pub name: String,
    /// The path of the file. In a browser it is the address under which the video is held.
    pub path: PathBuf,
}

/// A clip that was recorded here, or sent from a phone. It is deleted after the evening.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub clip: Clip,
    pub bytes: u64,
}

impl Recording {
    /// The length of the longest recording that is made in one go.
    pub const MAX_MINUTES: u32 = 5;
    /// The size of the largest clip that a phone may send.
    pub const MAX_MEBIBYTES: u64 = 300;

    /// Returns the file stem for a new recording. It says which performance of which game is
    /// shown, so nothing else has to be stored.
    pub fn stem(game_and_performance: Option<(&str, usize)>, random: u32) -> String {
        match game_and_performance {
            Some((game, performance)) => format!("{game}+{performance}+{random:08x}"),
            None => format!("clip-{random:08x}"),
        }
    }

    pub fn is_of_a_game(&self) -> bool {
        self.clip.name.contains('+')
    }

    /// Returns the number of the performance that is shown, if the recording is of this game.
    pub fn performance_in(&self, game: &str) -> Option<usize> {
        let after_game = self.clip.name.strip_prefix(game)?.strip_prefix('+')?;
        let (performance, _) = after_game.split_once('+')?;
        performance.parse().ok()
    }
}

/// A camera's latest frame and state.
#[derive(Clone, Debug, Default)]
pub struct CameraSnapshot {
    pub name: String,
    /// The number of cameras to choose from.
    pub cameras: usize,
    pub frame: Option<Arc<Frame>>,
    /// When that frame was due, going by the camera's own times and by the frame that came soonest.
    pub filmed_at: Option<web_time::Instant>,
    /// Who has juggled what since the camera was last told to watch.
    pub jugglers: Option<Arc<Jugglers>>,
    /// If there is an error, the camera is off.
    pub error: Option<VideoError>,
}

/// Tells by a file's first bytes whether it is MP4, QuickTime, Matroska, WebM or AVI.
pub fn is_video(start: &[u8]) -> bool {
    let has = |at: usize, mark: &[u8]| start.get(at..).is_some_and(|rest| rest.starts_with(mark));
    has(4, b"ftyp")
        || has(0, b"\0\0\0\x08wide")
        || has(0, b"\x1a\x45\xdf\xa3")
        || (has(0, b"RIFF") && has(8, b"AVI "))
}
