//! What can go wrong with a clip, a camera or a file of ball tracks.

#[derive(Clone, Debug, PartialEq)]
pub enum VideoError {
    /// ffmpeg was not found.
    NoDecoder,
    /// The file does not exist.
    Missing,
    /// The file cannot be read. The string is the system's message.
    NoFile(String),
    /// The file cannot be decoded. The string is the decoder's message.
    NotAVideo(String),
    TooLong,
    TooManyBytes,
    TooManyPixels,
    /// The decoder has stopped answering.
    Hung,
    Tracks(TrackError),
    NoCamera,
    /// The user or the browser has not allowed the use of the camera.
    #[allow(dead_code, reason = "only a browser tells this from other causes")]
    CameraRefused,
    /// The camera has stopped giving frames. The string is the cause, which may be empty.
    CameraGone(String),
    /// A recording has failed. The string is the cause, which may be empty.
    NotRecorded(String),
}

impl VideoError {
    pub fn of_file(error: std::io::Error) -> Self {
        if error.kind() == std::io::ErrorKind::NotFound {
            Self::Missing
        } else {
            Self::NoFile(error.to_string())
        }
    }
}

/// Why a file of ball tracks cannot be read. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum TrackError {
    Empty,
    TooBig,
    /// The line with this number is malformed.
    Line(usize),
    /// With this line, a frame has more than `most` balls.
    Crowded {
        line: usize,
        most: usize,
    },
}
