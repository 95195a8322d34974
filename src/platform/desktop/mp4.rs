//! Videos, made by `ffmpeg`: H.264 in yuv420p with AAC sound, which every phone and chat program plays.
//!
//! One loop is encoded, and then copied as often as a short clip needs, under one unbroken soundtrack.

use crate::features::export::encoder::{Soundtrack, VIDEO_FPS, VideoEncoder, VideoEncoderFactory};
use crate::scene::{ExportJob, Size};
use crate::sound;
use crate::text::tr;
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

pub const MAKER: VideoEncoderFactory = VideoEncoderFactory(start);
/// Not every player loops, and chat programs take a shorter clip for a sticker.
const LEAST_SECONDS: f64 = 6.0;

struct Ffmpeg {
    process: Child,
    folder: TempDir,
    soundtrack: Soundtrack,
    title: String,
}

/// It works in `folder`, so no path of the user's is ever among its arguments.
fn ffmpeg(folder: &TempDir, arguments: &str) -> io::Result<Command> {
    let mut command = crate::ffmpeg::command();
    command.current_dir(folder).args(["-v", "error"]).args(arguments.split(' '));
    command.stdin(Stdio::piped()).stderr(File::create(folder.path().join("log"))?);
    Ok(command)
}

fn start(job: &ExportJob, soundtrack: Soundtrack) -> Result<Box<dyn VideoEncoder>, String> {
    let failed = |error: io::Error| tr!(job.lang, "error-write", file = job.file_name(), cause = error.to_string());
    let (Size { width, height }, folder) = (job.size, TempDir::new().map_err(failed)?);
    let bits = (4 * u32::from(width) * u32::from(height)).max(400_000);
    let arguments = format!(
        "-f rawvideo -pix_fmt rgba -s {width}x{height} -r {VIDEO_FPS} -i pipe:0 -vf scale=out_color_matrix=bt709 \
         -c:v h264 -b:v {bits} -bf 0 -pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 -color_trc bt709 loop.mp4"
    );
    let process = ffmpeg(&folder, &arguments).map_err(failed)?.spawn();
    let process = process.map_err(|error| {
        if error.kind() == ErrorKind::NotFound { tr!(job.lang, "error-no-ffmpeg") } else { failed(error) }
    })?;
    let title = job.scene.name(job.lang).unwrap_or_else(|| job.file_name().replace(".mp4", "").replacen('-', " ", 1));
    Ok(Box::new(Ffmpeg { process, folder, soundtrack, title }))
}

impl Ffmpeg {
    /// If it has failed, its own last words say why.
    fn wait(&mut self) -> io::Result<()> {
        let status = self.process.wait()?;
        let log = std::fs::read(self.folder.path().join("log"))?;
        let said =
            String::from_utf8_lossy(&log).lines().last().map_or(status.to_string(), crate::siteswap::typed::printable);
        if status.success() { Ok(()) } else { Err(io::Error::other(format!("ffmpeg: {said}"))) }
    }
}

impl VideoEncoder for Ffmpeg {
    fn add(&mut self, bytes: &[u8]) -> io::Result<()> {
        let written = self.process.stdin.as_mut().ok_or(ErrorKind::BrokenPipe)?.write_all(bytes);
        written.or_else(|error| self.wait().and(Err(error)))
    }

    fn finish(mut self: Box<Self>) -> io::Result<Vec<u8>> {
        self.wait()?;
        let Soundtrack { catches, seconds } = &self.soundtrack;
        let loops = (LEAST_SECONDS / seconds).ceil() as usize;
        let samples = Vec::from_iter(sound::looped(catches, *seconds).into_iter().flat_map(f32::to_le_bytes));
        let arguments = format!(
            "-stream_loop {} -i loop.mp4 -f f32le -ar {} -ac 1 -i pipe:0 -c:v copy -c:a aac -movflags +faststart -metadata",
            loops - 1,
            sound::RATE
        );
        self.process =
            ffmpeg(&self.folder, &arguments)?.arg(format!("title={}", self.title)).arg("video.mp4").spawn()?;
        (0..loops).try_for_each(|_| self.add(&samples))?;
        self.wait()?;
        std::fs::read(self.folder.path().join("video.mp4"))
    }
}

/// When an export is cancelled.
impl Drop for Ffmpeg {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
