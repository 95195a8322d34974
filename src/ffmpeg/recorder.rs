//! Writes frames to an MP4, on a thread of its own. The file is playable at every moment, so a crash loses little.

use crate::review::{Frame, VideoError};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

const FPS: f64 = 30.0;

/// Dropping it finishes the file.
pub struct Recorder(SyncSender<Arc<Frame>>);

impl Recorder {
    /// `done` is called when the file is whole, or cannot be.
    pub fn start(path: PathBuf, done: impl FnOnce(Result<(), VideoError>) + Send + 'static) -> Self {
        let (sender, frames) = sync_channel(16);
        let failed = |error: io::Error| VideoError::NotRecorded(error.to_string());
        std::thread::spawn(move || done(write(path, frames).map_err(failed)));
        Self(sender)
    }

    /// Never waits: if the disk is too slow, the frame before is shown for longer.
    pub fn offer(&self, frame: Arc<Frame>) {
        let _ = self.0.try_send(frame);
    }

    pub fn add(&self, frame: Frame) {
        let _ = self.0.send(frame.into());
    }
}

fn write(path: PathBuf, frames: Receiver<Arc<Frame>>) -> io::Result<()> {
    let Ok(first) = frames.recv() else { return Ok(()) };
    let (size, start) = (format!("{}x{}", first.width, first.height), first.seconds);
    // `h264` is whichever encoder this ffmpeg has. The options that make it quick are those that all of them accept.
    let arguments = format!(
        "-v error -y -f rawvideo -pix_fmt rgba -s {size} -r {FPS} -i pipe:0 -c:v h264 -b:v 3M -refs 1 -subq 1 -trellis 0 \
         -g 15 -bf 0 -pix_fmt yuv420p -movflags frag_keyframe+empty_moov -f mp4"
    );
    let mut command = super::command();
    command.args(arguments.split(' ')).arg(super::local(&path)?).stdin(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn()?;
    let (mut input, log) = process.stdin.take().zip(process.stderr.take()).ok_or(io::ErrorKind::BrokenPipe)?;
    let (mut written, mut shown) = (0.0, first);
    let fed = frames.into_iter().try_for_each(|frame| {
        let due = ((frame.seconds - start) * FPS).round().min(written + 10.0 * FPS);
        while written < due {
            input.write_all(&shown.pixels)?;
            written += 1.0;
        }
        shown = frame;
        io::Result::Ok(())
    });
    let fed = fed.and_then(|()| input.write_all(&shown.pixels));
    drop(input);
    let mut said = String::new();
    let _ = log.take(300).read_to_string(&mut said);
    if process.wait()?.success() { fed } else { Err(io::Error::other(said.lines().next().unwrap_or("ffmpeg"))) }
}
