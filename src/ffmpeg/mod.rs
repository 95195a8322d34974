//! The program `ffmpeg`, which decodes clips, works the camera and writes videos.

mod camera;
mod decoder;
mod devices;
mod player;
mod recorder;

pub use camera::FfmpegCamera;
pub use decoder::{Decoder, watch};
pub use devices::{STAND_IN_VARIABLE, cameras};
pub use player::FfmpegPlayer;
pub use recorder::Recorder;

use crate::review::VideoError;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{Command, Stdio};

pub fn command() -> Command {
    let mut command = Command::new("ffmpeg");
    command.args(["-hide_banner", "-nostats"]).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // A program that was opened in the Finder does not get Homebrew's folders.
    if let Some(mut path) = std::env::var_os("PATH").filter(|_| cfg!(target_os = "macos")) {
        path.push(":/opt/homebrew/bin:/usr/local/bin");
        command.env("PATH", path);
    }
    // CREATE_NO_WINDOW
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
    command
}

/// A name that ffmpeg takes neither for an option nor for a protocol.
fn local(path: &Path) -> io::Result<OsString> {
    Ok(OsString::from_iter(["file:".into(), std::path::absolute(path)?.into_os_string()]))
}

fn not_started(error: io::Error) -> VideoError {
    if error.kind() == ErrorKind::NotFound { VideoError::NoDecoder } else { VideoError::NotAVideo(error.to_string()) }
}
