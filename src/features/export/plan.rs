//! Plans an export: the beat of each frame, the colouring of the balls, and the sounds.

use super::encoder::{Soundtrack, VIDEO_FPS};
use super::gif_writer;
use super::picture::ScenePicture;
use crate::scene::{ExportJob, Format};
use crate::store::{Colouring, Look};
use crate::text::tr;

/// A loop in which every ball returns may last this long; a longer one is coloured by orbit.
const MAX_LOOP_SECONDS: f64 = 20.0;
const MAX_FRAMES: usize = 10_000;

pub struct ExportPlan {
    pub picture: ScenePicture,
    pub look: Look,
    /// The beat that each frame shows.
    pub beats: Vec<f64>,
    pub soundtrack: Soundtrack,
}

/// Plans the frames of a job. An error is a message for the user.
pub fn plan(job: &ExportJob) -> Result<ExportPlan, String> {
    let lang = job.lang;
    let mut look = job.scene.look;
    let picture = ScenePicture::new(&job.scene, lang).ok_or_else(|| tr!(lang, "syntax-empty"))?;
    let frame_seconds = match job.format {
        Format::Png => {
            let beats = vec![job.scene.beat.unwrap_or(picture.representative_beat())];
            return Ok(ExportPlan {
                picture,
                look,
                beats,
                soundtrack: Soundtrack::default(),
            });
        }
        Format::Gif => gif_writer::FRAME_SECONDS,
        Format::Mp4 if job.size.width % 2 == 1 || job.size.height % 2 == 1 => {
            return Err(tr!(lang, "error-odd-size"));
        }
        Format::Mp4 => 1.0 / f64::from(VIDEO_FPS),
    };
    let loop_seconds = |colours| {
        let beats = picture.one_loop(colours);
        (beats.end - beats.start) * picture.beat_seconds() * job.scene.look.slowdown.times()
    };
    if loop_seconds(look.colours) > MAX_LOOP_SECONDS.max(loop_seconds(Colouring::Orbit)) {
        look.colours = Colouring::Orbit;
    }
    // A whole number of frames fills the loop, so the last leads into the first.
    let frames = (loop_seconds(look.colours) / frame_seconds)
        .round()
        .max(1.0);
    if frames > MAX_FRAMES as f64 {
        return Err(tr!(
            lang,
            "error-gif-length",
            frames = frames,
            most = MAX_FRAMES
        ));
    }

    let one_loop = picture.one_loop(look.colours);
    let first_beat = job.scene.beat.unwrap_or(one_loop.start);
    let loop_beats = one_loop.end - one_loop.start;
    let beats = (0..frames as usize)
        .map(|frame| first_beat + loop_beats * frame as f64 / frames)
        .collect();
    let seconds = frames * frame_seconds;
    let time_in_file =
        |beat: f64| (beat - first_beat).rem_euclid(loop_beats) / loop_beats * seconds;
    let catches = picture
        .catches(one_loop)
        .into_iter()
        .map(time_in_file)
        .collect();
    Ok(ExportPlan {
        picture,
        look,
        beats,
        soundtrack: Soundtrack { catches, seconds },
    })
}
