//! Runs the external program `ffmpeg` to decode clips, read the camera and write videos.

mod camera;
mod decoder;
mod devices;
mod player;
mod recorder;

pub use camera::FfmpegCamera;
pub use decoder::{Decoder, analyse_clip};
#[cfg(feature = "dev")]
pub use devices::FAKE_CAMERA_VARIABLE;
pub use devices::cameras;
pub use player::FfmpegPlayer;
pub use recorder::Recorder;

use crate::review::VideoError;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{Command, Stdio};

/// A command that runs ffmpeg without a banner or a console window, and with nothing piped.
pub fn command() -> Command {
    let mut command = Command::new("ffmpeg");
    command
        .args(["-hide_banner", "-nostats"])
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    // A program that was opened in the Finder does not have Homebrew's folders in its PATH.
    if cfg!(target_os = "macos")
        && let Some(mut path) = std::env::var_os("PATH")
    {
        path.push(":/opt/homebrew/bin:/usr/local/bin");
        command.env("PATH", path);
    }
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command
}

/// Write a path so that ffmpeg cannot mistake it for an option or for another protocol.
fn file_argument(path: &Path) -> io::Result<OsString> {
    Ok(OsString::from_iter([
        "file:".into(),
        std::path::absolute(path)?.into_os_string(),
    ]))
}

/// The error to report when ffmpeg could not be started.
fn spawn_error(error: io::Error) -> VideoError {
    if error.kind() == ErrorKind::NotFound {
        VideoError::NoDecoder
    } else {
        VideoError::NotAVideo(error.to_string())
    }
}
