//! Writes frames to an MP4, on a thread of its own. The file is playable at every moment, so a
//! crash loses little.

use crate::review::{Frame, VideoError};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

const FPS: f64 = 30.0;
/// This many frames may wait to be written.
const QUEUED_FRAMES: usize = 16;
/// A frame is repeated for at most this long, to fill the gap until the next one.
const LONGEST_GAP_SECONDS: f64 = 10.0;
/// The most bytes of ffmpeg's log that are read for an error message.
const LONGEST_LOG: u64 = 300;

/// Sends frames to the thread that writes them. Dropping it finishes the file.
pub struct Recorder(SyncSender<Arc<Frame>>);

impl Recorder {
    /// Start recording. `done` is called when the file is complete, or when writing has failed.
    pub fn start(
        path: PathBuf,
        done: impl FnOnce(Result<(), VideoError>) + Send + 'static,
    ) -> Self {
        let (sender, frames) = sync_channel(QUEUED_FRAMES);
        let failed = |error: io::Error| VideoError::NotRecorded(error.to_string());
        std::thread::spawn(move || done(write(path, frames).map_err(failed)));
        Self(sender)
    }

    /// Add a frame without waiting. If the disk is too slow, the frame is dropped and the one
    /// before is shown for longer.
    pub fn offer(&self, frame: Arc<Frame>) {
        let _ = self.0.try_send(frame);
    }

    /// Add a frame, and wait if the queue is full.
    #[cfg(feature = "dev")]
    pub fn add(&self, frame: Frame) {
        let _ = self.0.send(frame.into());
    }
}

fn write(path: PathBuf, frames: Receiver<Arc<Frame>>) -> io::Result<()> {
    let Ok(first) = frames.recv() else {
        return Ok(());
    };
    let size = format!("{}x{}", first.width, first.height);
    // `h264` is whichever encoder this ffmpeg has. The options that make it quick are those that
    // all of them accept.
    let arguments = format!(
        "-v error -y -f rawvideo -pix_fmt rgba -s {size} -r {FPS} -i pipe:0 -c:v h264 -b:v 3M -refs 1 -subq 1 -trellis 0 \
         -g 15 -bf 0 -pix_fmt yuv420p -movflags frag_keyframe+empty_moov -f mp4"
    );
    let mut command = super::command();
    command
        .args(arguments.split(' '))
        .arg(super::file_argument(&path)?)
        .stdin(Stdio::piped())
        .stderr(Stdio::piped());
    let mut process = command.spawn()?;
    let (input, log) = process
        .stdin
        .take()
        .zip(process.stderr.take())
        .ok_or(io::ErrorKind::BrokenPipe)?;
    let fed = feed(input, first, frames);
    let mut errors = String::new();
    let _ = log.take(LONGEST_LOG).read_to_string(&mut errors);
    if process.wait()?.success() {
        fed
    } else {
        Err(io::Error::other(errors.lines().next().unwrap_or("ffmpeg")))
    }
}

/// Write the frames to ffmpeg's input at a constant rate, repeating each one until the next is due.
/// Returning closes the input, which makes ffmpeg finish the file.
fn feed(mut input: impl Write, first: Arc<Frame>, frames: Receiver<Arc<Frame>>) -> io::Result<()> {
    let start = first.seconds;
    let mut shown = first;
    let mut written = 0.0;
    for frame in frames {
        let due = ((frame.seconds - start) * FPS)
            .round()
            .min(written + LONGEST_GAP_SECONDS * FPS);
        while written < due {
            input.write_all(&shown.pixels)?;
            written += 1.0;
        }
        shown = frame;
    }
    input.write_all(&shown.pixels)
}
