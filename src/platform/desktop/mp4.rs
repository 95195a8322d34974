//! Encoding videos with `ffmpeg`: H.264 in yuv420p with AAC sound, which every phone and chat
//! program plays.
//!
//! One loop is encoded, and then copied as often as a short clip needs, under one unbroken
//! soundtrack.

use crate::features::export::encoder::{VIDEO_FPS, VideoEncoder, VideoEncoderFactory, VideoJob};
use crate::scene::Size;
use crate::siteswap::typed::printable;
use crate::sound;
use crate::text::tr;
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::process::{Child, Command, Stdio};
use std::task::Poll;
use tempfile::TempDir;

pub const ENCODER_FACTORY: VideoEncoderFactory = VideoEncoderFactory(start_encoder);

struct FfmpegEncoder {
    process: Child,
    folder: TempDir,
    job: VideoJob,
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

fn start_encoder(job: VideoJob) -> Result<Box<dyn VideoEncoder>, String> {
    let failed = |error: io::Error| {
        tr!(
            job.lang,
            "error-write",
            file = job.file_name.clone(),
            cause = error.to_string()
        )
    };
    let Size { width, height } = job.size;
    let folder = TempDir::new().map_err(failed)?;
    let bit_rate = job.bit_rate();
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
    Ok(Box::new(FfmpegEncoder {
        process,
        folder,
        job,
    }))
}

impl FfmpegEncoder {
    /// Copies the encoded frames into the finished file, with their sound and title.
    fn write_file(&mut self) -> io::Result<Vec<u8>> {
        self.wait()?;
        let (inputs, sound) = match &self.job.soundtrack {
            Some(soundtrack) => {
                let inputs = format!(
                    "-stream_loop {} -i loop.mp4 -f f32le -ar {} -ac 1 -i pipe:0 -c:a aac",
                    soundtrack.loops() - 1,
                    sound::RATE
                );
                (
                    inputs,
                    soundtrack.samples_of_one_loop().repeat(soundtrack.loops()),
                )
            }
            None => ("-nostdin -i loop.mp4".to_owned(), Vec::new()),
        };
        let arguments = format!("{inputs} -c:v copy -movflags +faststart -metadata");
        self.process = ffmpeg_command(&self.folder, &arguments)?
            .arg(format!("title={}", self.job.title))
            .arg("video.mp4")
            .spawn()?;
        self.add(&Vec::from_iter(
            sound.into_iter().flat_map(f32::to_le_bytes),
        ))?;
        self.wait()?;
        std::fs::read(self.folder.path().join("video.mp4"))
    }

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

    fn finish(&mut self) -> Poll<io::Result<Vec<u8>>> {
        Poll::Ready(self.write_file())
    }
}

/// Stops ffmpeg when an export is cancelled.
impl Drop for FfmpegEncoder {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
