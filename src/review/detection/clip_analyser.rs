//! Observes a clip. It takes the frames one by one, and keeps only a few seconds of them.

use super::background::Background;
use super::ball_colours::BallColours;
use super::blobs::BlobFinder;
use super::difference::BackgroundDifference;
use super::levels::LevelCorrection;
use super::steadying::{CameraShift, Steadier};
use super::tracker::{MAX_FRAME_RATE, Tracker};
use super::{ClipPicture, Observations, large_props};
use crate::review::Frame;
use crate::siteswap::PropKind;

/// A frame that comes sooner than this many seconds after the last one is skipped.
const SHORTEST_STEP: f64 = 1.0 / MAX_FRAME_RATE;
/// After this many seconds a frame is used even if it looks the same as the last one.
const LONGEST_REPEAT: f64 = 0.1;

/// The levels of a dim clip are checked this often, and renewed if less than this share of their
/// gain is needed.
const LEVELS_EVERY_FRAMES: usize = 4;
const MAX_GAIN_SHARE: f64 = 0.75;

/// Runs each frame through steadying, background subtraction, blob finding and tracking, and then
/// searches it for the colours of what has flown.
#[derive(Default)]
pub struct ClipAnalyser {
    prop: PropKind,
    levels: Option<LevelCorrection>,
    steadier: Steadier,
    background: Background,
    difference: BackgroundDifference,
    finder: BlobFinder,
    tracker: Tracker,
    colours: BallColours,
    /// The frames that came before the first background was ready.
    waiting: Vec<(Frame, CameraShift)>,
    latest: Option<Frame>,
    picture: ClipPicture,
    /// The time of the first frame, and the number of frames that have been used.
    start: f64,
    frames: usize,
}

impl ClipAnalyser {
    pub fn new(prop: PropKind) -> Self {
        Self {
            prop,
            ..Self::default()
        }
    }

    /// Takes the next frame. It is ignored if it is out of order, or not of the size of the first.
    pub fn add_frame(&mut self, mut frame: Frame) {
        if !frame.is_whole() {
            return;
        }
        // A clip may fade in from black, and a camera takes a moment to find its exposure. So the gain
        // is lowered whenever the picture has become clearly brighter.
        let is_due = self.frames.is_multiple_of(LEVELS_EVERY_FRAMES);
        let levels = match self.levels {
            Some(levels) if levels.gain == 1.0 || !is_due => levels,
            Some(levels) => Some(LevelCorrection::of(&frame))
                .filter(|new| new.gain < MAX_GAIN_SHARE * levels.gain)
                .unwrap_or(levels),
            None => LevelCorrection::of(&frame),
        };
        self.levels = Some(levels);
        levels.apply(&mut frame);
        if !self.is_usable(&frame) {
            return;
        }
        self.picture.gain = levels.gain;
        let shift = self.steadier.follow(&frame);
        self.note_picture(&frame, shift);
        self.background.update(&frame, shift);
        if self.background.is_ready() {
            for (earlier, earlier_shift) in std::mem::take(&mut self.waiting) {
                self.track(&earlier, earlier_shift);
            }
            self.track(&frame, shift);
        } else {
            self.waiting.push((frame.clone(), shift));
        }
        self.latest = Some(frame);
    }

    fn note_picture(&mut self, frame: &Frame, shift: CameraShift) {
        /// The brightness is estimated from the green of one in this many pixels.
        const SAMPLE_STRIDE: usize = 997;
        if self.frames == 0 {
            self.start = frame.seconds;
        }
        self.frames += 1;
        let picture = &mut self.picture;
        picture.frame_positions.record(frame.seconds, shift);
        picture.frame_positions.size = 2.0 * frame.middle();
        let greens = frame.pixels[1..].iter().step_by(4 * SAMPLE_STRIDE);
        let brightness = crate::review::mean(greens.map(|&green| f64::from(green))) / picture.gain;
        picture.brightness += (brightness - picture.brightness) / self.frames as f64;
    }

    fn is_usable(&self, frame: &Frame) -> bool {
        if !frame.seconds.is_finite() {
            return false;
        }
        let Some(latest) = &self.latest else {
            return true;
        };
        let step = frame.seconds - latest.seconds;
        let has_same_size = frame.middle() == latest.middle();
        step >= SHORTEST_STEP
            && has_same_size
            && (step > LONGEST_REPEAT || !is_repeat(frame, latest))
    }

    fn track(&mut self, frame: &Frame, shift: CameraShift) {
        let Some(background) = self.background.aligned_with(shift) else {
            return;
        };
        self.difference.measure(frame, &background);
        let mut blobs = if self.prop == PropKind::Balls {
            self.finder.find(
                frame,
                &background,
                &self.difference,
                self.tracker.familiar(),
            )
        } else {
            large_props::find(frame, &background, &self.difference, self.prop)
        };
        for blob in &mut blobs {
            blob.at -= shift.shift_at(blob.at - frame.middle());
        }
        // The pixels of a prop lie within this many radii of its blob.
        let reach = match self.prop {
            PropKind::Balls => 0.75,
            PropKind::Clubs | PropKind::Rings => 4.0,
        };
        for flight in self.tracker.add_frame(frame.seconds, &blobs) {
            self.colours.learn(&flight, reach);
        }
        self.colours
            .add_frame(frame, shift, &self.difference, blobs);
    }

    /// Returns what has been seen so far. Balls in the hands are known only up to about two seconds
    /// before the latest frame.
    pub fn observations(&self) -> Observations {
        let seconds = self.latest.as_ref().map_or(0.0, |latest| latest.seconds);
        let arcs = self.tracker.arcs();
        let picture = ClipPicture {
            has_movement: !arcs.is_empty(),
            ..self.picture.clone()
        };
        Observations {
            prop: self.prop,
            arcs,
            sightings: self.colours.sightings.clone(),
            spots: self.colours.spots.clone(),
            seconds,
            frame_seconds: (seconds - self.start) / self.frames.saturating_sub(1).max(1) as f64,
            picture: Some(picture),
        }
    }

    /// Returns all that was seen, once the last frame has been added.
    pub fn finish(mut self) -> Observations {
        self.colours.finish();
        self.observations()
    }
}

/// Tells whether a frame only repeats the one before. Programs that change a clip's frame rate show
/// some frames twice, and a ball would seem to stop.
fn is_repeat(frame: &Frame, before: &Frame) -> bool {
    /// Only the green of every third pixel is compared.
    const PIXEL_STEP: usize = 3;
    const MAX_NOISE: u8 = 12;
    const MAX_CHANGED_PIXELS: usize = 2;
    let greens = frame
        .pixels
        .iter()
        .zip(&before.pixels)
        .skip(1)
        .step_by(4 * PIXEL_STEP);
    let mut changed = greens.filter(|&(now, then)| now.abs_diff(*then) > MAX_NOISE);
    changed.nth(MAX_CHANGED_PIXELS).is_none()
}
