//! Encoding videos with `ffmpeg`: H.264 in yuv420p with AAC sound, which every phone and chat
//! program plays.
//!
//! One loop is encoded, and then copied as often as a short clip needs, under one unbroken
//! soundtrack.

use crate::features::export::encoder::{Soundtrack, VIDEO_FPS, VideoEncoder, VideoEncoderFactory};
use crate::scene::{ExportJob, Size};
use crate::siteswap::typed::printable;
use crate::sound;
use crate::text::tr;
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

pub const ENCODER_FACTORY: VideoEncoderFactory = VideoEncoderFactory(start_encoder);
/// The loop is repeated to at least this length. Not every player loops, and chat programs take a
/// shorter clip for a sticker.
const MIN_SECONDS: f64 = 6.0;
/// The bit rate is this many bits per second for each pixel of the picture.
const BIT_RATE_PER_PIXEL: u32 = 4;
const MIN_BIT_RATE: u32 = 400_000;

struct FfmpegEncoder {
    process: Child,
    folder: TempDir,
    soundtrack: Soundtrack,
    title: String,
}

/// Makes an ffmpeg command that works in `folder`, so that no path of the user's is ever among its
/// arguments.
fn ffmpeg_command(folder: &TempDir, arguments: &str) -> io::Result<Command> {
    let mut command = crate::ffmpeg::command();
    command
        .current_dir(folder)
        .args(["-v", "error"])
        .args(arguments.split(' '));
    command
        .stdin(Stdio::piped())
        .stderr(File::create(folder.path().join("log"))?);
    Ok(command)
}

fn start_encoder(job: &ExportJob, soundtrack: Soundtrack) -> Result<Box<dyn VideoEncoder>, String> {
    let failed = |error: io::Error| {
        tr!(
            job.lang,
            "error-write",
            file = job.file_name(),
            cause = error.to_string()
        )
    };
    let Size { width, height } = job.size;
    let folder = TempDir::new().map_err(failed)?;
    let bit_rate = (BIT_RATE_PER_PIXEL * u32::from(width) * u32::from(height)).max(MIN_BIT_RATE);
    let arguments = format!(
        "-f rawvideo -pix_fmt rgba -s {width}x{height} -r {VIDEO_FPS} -i pipe:0 -vf scale=out_color_matrix=bt709 \
         -c:v h264 -b:v {bit_rate} -bf 0 -pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 \
         -color_trc bt709 loop.mp4"
    );
    let process = ffmpeg_command(&folder, &arguments).map_err(failed)?.spawn();
    let process = process.map_err(|error| {
        if error.kind() == ErrorKind::NotFound {
            tr!(job.lang, "error-no-ffmpeg")
        } else {
            failed(error)
        }
    })?;
    let title = job
        .scene
        .name(job.lang)
        .unwrap_or_else(|| job.file_name().replace(".mp4", "").replacen('-', " ", 1));
    Ok(Box::new(FfmpegEncoder {
        process,
        folder,
        soundtrack,
        title,
    }))
}

impl FfmpegEncoder {
    /// Waits for ffmpeg to end. If it has failed, the last line of its log becomes the error.
    fn wait(&mut self) -> io::Result<()> {
        let status = self.process.wait()?;
        let log = std::fs::read(self.folder.path().join("log"))?;
        if status.success() {
            return Ok(());
        }
        let cause = String::from_utf8_lossy(&log)
            .lines()
            .last()
            .map_or(status.to_string(), printable);
        Err(io::Error::other(format!("ffmpeg: {cause}")))
    }
}

impl VideoEncoder for FfmpegEncoder {
    fn add(&mut self, bytes: &[u8]) -> io::Result<()> {
        let written = self
            .process
            .stdin
            .as_mut()
            .ok_or(ErrorKind::BrokenPipe)?
            .write_all(bytes);
        if written.is_err() {
            // If ffmpeg has failed, its own error is the one to report.
            self.wait()?;
        }
        written
    }

    fn finish(mut self: Box<Self>) -> io::Result<Vec<u8>> {
        self.wait()?;
        let Soundtrack { catches, seconds } = &self.soundtrack;
        let loops = (MIN_SECONDS / seconds).ceil() as usize;
        let samples = Vec::from_iter(
            sound::looped(catches, *seconds)
                .into_iter()
                .flat_map(f32::to_le_bytes),
        );
        let arguments = format!(
            "-stream_loop {} -i loop.mp4 -f f32le -ar {} -ac 1 -i pipe:0 -c:v copy -c:a aac -movflags +faststart -metadata",
            loops - 1,
            sound::RATE
        );
        self.process = ffmpeg_command(&self.folder, &arguments)?
            .arg(format!("title={}", self.title))
            .arg("video.mp4")
            .spawn()?;
        for _ in 0..loops {
            self.add(&samples)?;
        }
        self.wait()?;
        std::fs::read(self.folder.path().join("video.mp4"))
    }
}

/// Stops ffmpeg when an export is cancelled.
impl Drop for FfmpegEncoder {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
