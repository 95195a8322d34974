//! Takes a clip frame by frame, and keeps only a second or so of them.

use super::background::Background;
use super::blobs::BlobFinder;
use super::steadying::{CameraShift, Steadier};
use super::tracker::Tracker;
use super::{DetectedThrows, Frame};
use glam::DVec2;

/// Frames that come sooner than this after the last add only work.
const SHORTEST_STEP: f64 = 1.0 / 45.0;

#[derive(Default)]
pub struct ClipAnalyser {
    steadier: Steadier,
    background: Background,
    finder: BlobFinder,
    tracker: Tracker,
    /// For the first background.
    waiting: Vec<(Frame, CameraShift)>,
    latest: Option<Frame>,
    framing: FramePositions,
}

/// Where the steadied places of a sighting lie in the clip's frames.
#[derive(Clone, Debug, Default)]
pub struct FramePositions {
    pub size: DVec2,
    /// When the camera moved, and where to.
    moves: Vec<(f64, CameraShift)>,
}

impl FramePositions {
    fn pose(&self, seconds: f64) -> CameraShift {
        let before = &self.moves[..self.moves.partition_point(|&(since, _)| since <= seconds)];
        before.last().map(|&(_, pose)| pose).unwrap_or_default()
    }

    /// From 0 to 1 across and down the frame that is shown at `seconds`.
    pub fn place(&self, steadied: DVec2, seconds: f64) -> DVec2 {
        (steadied + self.pose(seconds).shift_at(steadied - self.size / 2.0)) / self.size
    }
}

impl ClipAnalyser {
    /// A frame is ignored if it is out of order, or not of the size of the first.
    pub fn see(&mut self, frame: Frame) {
        let is_news = |latest: &Frame| {
            frame.seconds - latest.seconds >= SHORTEST_STEP
                && frame.middle() == latest.middle()
                && (frame.seconds - latest.seconds > 0.1 || !is_repeat(&frame, latest))
        };
        if !frame.is_whole() || !frame.seconds.is_finite() || !self.latest.as_ref().is_none_or(is_news) {
            return;
        }
        let pose = self.steadier.follow(&frame);
        if pose != self.framing.pose(frame.seconds) {
            self.framing.moves.push((frame.seconds, pose));
        }
        self.framing.size = 2.0 * frame.middle();
        self.background.learn(&frame, pose);
        if self.background.is_settled() {
            std::mem::take(&mut self.waiting).into_iter().for_each(|(frame, pose)| self.track(&frame, pose));
            self.track(&frame, pose);
        } else {
            self.waiting.push((frame.clone(), pose));
        }
        self.latest = Some(frame);
    }

    fn track(&mut self, frame: &Frame, pose: CameraShift) {
        let Some(background) = self.background.behind(pose) else { return };
        let mut blobs = self.finder.find(frame, &background, self.tracker.familiar());
        blobs.iter_mut().for_each(|blob| blob.at -= pose.shift_at(blob.at - frame.middle()));
        self.tracker.see(frame.seconds, &blobs);
    }

    /// What has been seen so far.
    pub fn sighting(&self) -> DetectedThrows {
        let seconds = self.latest.as_ref().map_or(0.0, |latest| latest.seconds);
        DetectedThrows::of(self.tracker.arcs(), seconds, Some(self.framing.clone()))
    }
}

/// Programs that change a clip's frame rate show some frames twice, and a ball would seem to stop.
fn is_repeat(frame: &Frame, before: &Frame) -> bool {
    let greens = frame.pixels.iter().zip(&before.pixels).skip(1).step_by(4 * 3);
    greens.filter(|&(now, then)| now.abs_diff(*then) > 12).nth(2).is_none()
}
