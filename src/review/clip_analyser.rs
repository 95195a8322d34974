//! Detects the throws in a clip. It takes the frames one by one, and keeps only about a second of
//! them.

use super::background::Background;
use super::blobs::BlobFinder;
use super::frame_positions::FramePositions;
use super::steadying::{CameraShift, Steadier};
use super::tracker::{MAX_FRAME_RATE, Tracker};
use super::{DetectedThrows, Frame};

/// A frame that comes sooner than this many seconds after the last one is skipped.
const SHORTEST_STEP: f64 = 1.0 / MAX_FRAME_RATE;
/// After this many seconds a frame is used even if it looks the same as the last one.
const LONGEST_REPEAT: f64 = 0.1;

/// Runs each frame through steadying, background subtraction, blob finding and tracking.
#[derive(Default)]
pub struct ClipAnalyser {
    steadier: Steadier,
    background: Background,
    finder: BlobFinder,
    tracker: Tracker,
    /// The frames that came before the first background was ready.
    waiting: Vec<(Frame, CameraShift)>,
    latest: Option<Frame>,
    frame_positions: FramePositions,
}

impl ClipAnalyser {
    /// Takes the next frame. It is ignored if it is out of order, or not of the size of the first.
    pub fn add_frame(&mut self, frame: Frame) {
        if !self.is_usable(&frame) {
            return;
        }
        let shift = self.steadier.follow(&frame);
        self.frame_positions.record(frame.seconds, shift);
        self.frame_positions.size = 2.0 * frame.middle();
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

    fn is_usable(&self, frame: &Frame) -> bool {
        if !frame.is_whole() || !frame.seconds.is_finite() {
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
        let mut blobs = self
            .finder
            .find(frame, &background, self.tracker.familiar());
        for blob in &mut blobs {
            blob.at -= shift.shift_at(blob.at - frame.middle());
        }
        self.tracker.add_frame(frame.seconds, &blobs);
    }

    /// Returns the throws that have been detected so far.
    pub fn detected_throws(&self) -> DetectedThrows {
        let seconds = self.latest.as_ref().map_or(0.0, |latest| latest.seconds);
        DetectedThrows::of(
            self.tracker.arcs(),
            seconds,
            Some(self.frame_positions.clone()),
        )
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
