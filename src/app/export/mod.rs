//! Writing a scene as a PNG or a looping GIF.

mod button;
mod gif_writer;
mod studio;

pub use button::{RunningExport, plugin};

use crate::cli::Failure;
use crate::store::{Colouring, ExportJob, Format, Look, Scene, Size};
use crate::text::{Lang, tr};
use crate::ui::Picture;
use atomic_write_file::AtomicWriteFile;
use gif_writer::GifWriter;
use serde::{Deserialize, Serialize};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use studio::Studio;

/// A loop in which every ball returns may last this long; a longer one is coloured by orbit.
const LONGEST_LOOP_SECONDS: f64 = 20.0;
const MAX_FRAMES: usize = 10_000;

#[derive(Serialize, Deserialize)]
enum Progress {
    Frame { done: usize, of: usize },
    ColouredByOrbit,
    Failed(String),
}

pub fn with_progress_bar(job: &ExportJob) -> Result<(), Failure> {
    let style = indicatif::ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}");
    let bar =
        indicatif::ProgressBar::new(1).with_style(style.unwrap_or_else(|_| indicatif::ProgressStyle::default_bar()));
    let result = export(job, &mut |progress| {
        match progress {
            Progress::Frame { done, of } => bar.update(|state| {
                state.set_len(of as u64);
                state.set_pos(done as u64);
            }),
            Progress::ColouredByOrbit => {
                bar.suspend(|| writeln!(io::stderr(), "{}", tr!(job.lang, "export-by-orbit")))?
            }
            Progress::Failed(_) => {}
        }
        Ok(())
    });
    bar.finish_and_clear();
    result
}

/// The other end of the export button: the job on standard input, a line of progress for each
/// frame on standard output. When the app stops listening, the export stops too.
pub fn as_worker() -> Result<(), Failure> {
    let job: ExportJob = serde_json::from_reader(io::stdin().lock()).map_err(|error| error.to_string())?;
    let mut tell = |progress: Progress| writeln!(io::stdout(), "{}", serde_json::to_string(&progress)?);
    export(&job, &mut tell).inspect_err(|Failure(message)| drop(tell(Progress::Failed(message.clone()))))
}

/// The picture, its look, and the moment of each frame.
fn plan(job: &ExportJob) -> Result<(Picture, Look, Vec<f64>), Failure> {
    let (lang, mut look) = (job.lang, job.scene.look);
    let picture = Picture::new(&job.scene).ok_or_else(|| tr!(lang, "syntax-empty"))?;
    if job.format == Format::Png {
        let beat = job.scene.beat.unwrap_or(picture.telling_beat());
        return Ok((picture, look, vec![beat]));
    }
    let seconds = |colours| {
        let beats = picture.one_loop(colours);
        (beats.end - beats.start) * picture.beat_seconds() * job.scene.look.slowdown.times()
    };
    if seconds(look.colours) > LONGEST_LOOP_SECONDS.max(seconds(Colouring::Orbit)) {
        look.colours = Colouring::Orbit;
    }
    // A whole number of frames fills the loop, so the last leads into the first.
    let (once, frames) =
        (picture.one_loop(look.colours), (seconds(look.colours) / GifWriter::FRAME_SECONDS).round().max(1.0));
    if frames > MAX_FRAMES as f64 {
        return Err(tr!(lang, "error-gif-length", frames = frames, most = MAX_FRAMES).into());
    }
    let start = job.scene.beat.unwrap_or(once.start);
    let beats = (0..frames as usize).map(|frame| start + (once.end - once.start) * frame as f64 / frames);
    Ok((picture, look, beats.collect()))
}

fn export(job: &ExportJob, tell: &mut dyn FnMut(Progress) -> io::Result<()>) -> Result<(), Failure> {
    let unwritten = |error: io::Error| {
        Failure(tr!(job.lang, "error-write", file = job.path.display().to_string(), cause = error.to_string()))
    };
    let (picture, look, beats) = plan(job)?;
    if look.colours != job.scene.look.colours {
        tell(Progress::ColouredByOrbit).map_err(unwritten)?;
    }
    check_target(&job.path).map_err(unwritten)?;
    let mut studio = Studio::open(picture, look, job.size, job.lang)?;
    let bytes = match job.format {
        Format::Png => png_bytes(job, &studio.shoot(beats[0])?).map_err(unwritten)?,
        Format::Gif => return write_gif(job, &mut studio, &beats, tell, &unwritten),
    };
    crate::store::write_whole(&job.path, &bytes).map_err(unwritten)
}

/// What a GIF costs without being encoded, for the benchmark.
pub fn frames_alone(scene: Scene, size: Size, lang: Lang) -> Result<(), Failure> {
    let (picture, look, beats) = plan(&ExportJob { scene, lang, size, format: Format::Gif, path: Default::default() })?;
    let mut studio = Studio::open(picture, look, size, lang)?;
    beats.into_iter().try_for_each(|beat| studio.shoot(beat).map(drop))
}

/// Finds a wrong path before the slow part, and leaves nothing behind.
fn check_target(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    AtomicWriteFile::open(path)?.discard()
}

fn png_bytes(job: &ExportJob, rgba: &[u8]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, job.size.width.into(), job.size.height.into());
    encoder.set_color(png::ColorType::Rgb);
    let rgb: Vec<u8> = rgba.chunks_exact(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    encoder.write_header()?.write_image_data(&rgb)?;
    Ok(bytes)
}

fn write_gif(
    job: &ExportJob,
    studio: &mut Studio,
    beats: &[f64],
    tell: &mut dyn FnMut(Progress) -> io::Result<()>,
    unwritten: &dyn Fn(io::Error) -> Failure,
) -> Result<(), Failure> {
    let mut colours = gif_writer::Census::default();
    for &beat in beats.iter().step_by(beats.len().div_ceil(4)) {
        colours.count(&studio.shoot(beat)?);
    }
    let file = BufWriter::new(AtomicWriteFile::open(&job.path).map_err(unwritten)?);
    let mut writer = GifWriter::new(file, job.size, colours).map_err(unwritten)?;
    for (index, &beat) in beats.iter().enumerate() {
        writer.add(&studio.shoot(beat)?).map_err(unwritten)?;
        tell(Progress::Frame { done: index + 1, of: beats.len() }).map_err(unwritten)?;
    }
    writer.finish().and_then(|file| file.into_inner()?.commit()).map_err(unwritten)
}
