//! Which moments a file is made of.

use super::encoder::{Soundtrack, VIDEO_FPS};
use super::gif_writer;
use super::picture::ExportPicture;
use crate::scene::{ExportJob, Format};
use crate::store::{Colouring, Look};
use crate::text::tr;

/// A loop in which every ball returns may last this long; a longer one is coloured by orbit.
const LONGEST_LOOP_SECONDS: f64 = 20.0;
const MAX_FRAMES: usize = 10_000;

pub struct ExportPlan {
    pub picture: ExportPicture,
    pub look: Look,
    /// The moment of each frame.
    pub beats: Vec<f64>,
    pub soundtrack: Soundtrack,
}

pub fn plan(job: &ExportJob) -> Result<ExportPlan, String> {
    let (lang, mut look) = (job.lang, job.scene.look);
    let picture = ExportPicture::new(&job.scene, lang).ok_or_else(|| tr!(lang, "syntax-empty"))?;
    let frame_seconds = match job.format {
        Format::Png => {
            let beats = vec![job.scene.beat.unwrap_or(picture.telling_beat())];
            return Ok(ExportPlan { picture, look, beats, soundtrack: Soundtrack::default() });
        }
        Format::Gif => gif_writer::FRAME_SECONDS,
        Format::Mp4 if job.size.width % 2 == 1 || job.size.height % 2 == 1 => return Err(tr!(lang, "error-odd-size")),
        Format::Mp4 => 1.0 / f64::from(VIDEO_FPS),
    };
    let seconds = |colours| {
        let beats = picture.one_loop(colours);
        (beats.end - beats.start) * picture.beat_seconds() * job.scene.look.slowdown.times()
    };
    if seconds(look.colours) > LONGEST_LOOP_SECONDS.max(seconds(Colouring::Orbit)) {
        look.colours = Colouring::Orbit;
    }
    // A whole number of frames fills the loop, so the last leads into the first.
    let (once, frames) = (picture.one_loop(look.colours), (seconds(look.colours) / frame_seconds).round().max(1.0));
    if frames > MAX_FRAMES as f64 {
        return Err(tr!(lang, "error-gif-length", frames = frames, most = MAX_FRAMES));
    }
    let (start, length, seconds) =
        (job.scene.beat.unwrap_or(once.start), once.end - once.start, frames * frame_seconds);
    let beats = (0..frames as usize).map(|frame| start + length * frame as f64 / frames).collect();
    let catches =
        picture.catches(once).into_iter().map(|beat| (beat - start).rem_euclid(length) / length * seconds).collect();
    Ok(ExportPlan { picture, look, beats, soundtrack: Soundtrack { catches, seconds } })
}
