//! Plays a clip on the screen. A decoder runs a little ahead of the moment that is shown, and is
//! restarted after a jump.

use super::Decoder;
use crate::review::Frame;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

/// Frames are kept for this many seconds, for stepping back.
const KEPT_SECONDS: f64 = 1.0;
/// A jump forwards by up to this many seconds is decoded through. A longer one restarts ffmpeg.
const LONGEST_SKIP: f64 = 2.0 * KEPT_SECONDS;
/// After a jump, decoding starts this many seconds before the moment that is wanted.
const LEAD_IN: f64 = KEPT_SECONDS / 2.0;
/// Times are compared with this tolerance in seconds, or rounding could make a frame miss its time.
const TOLERANCE: f64 = 0.002;

/// Gives a clip's frame at any moment, without ever waiting for ffmpeg.
pub struct FfmpegPlayer {
    path: PathBuf,
    /// There is no decoder before the first request, or once the clip has ended or failed.
    decoder: Option<Decoder>,
    /// All frames from this time on are in the buffer, or will be.
    buffered_from: Option<f64>,
    buffer: VecDeque<Arc<Frame>>,
}

impl FfmpegPlayer {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            decoder: None,
            buffered_from: None,
            buffer: VecDeque::new(),
        }
    }

    /// The frame to show at this time, or `None` while it is still being decoded.
    pub fn frame(&mut self, seconds: f64) -> Option<Arc<Frame>> {
        if self.needs_restart(seconds) {
            let from = (seconds - LEAD_IN).max(0.0);
            self.decoder = Decoder::of_file(&self.path, from).ok();
            self.buffered_from = Some(from);
            self.buffer.clear();
            return None;
        }
        while self
            .buffer
            .back()
            .is_none_or(|frame| frame.seconds <= seconds + TOLERANCE)
        {
            let Some(decoder) = &mut self.decoder else {
                break;
            };
            let Ok(Some(frame)) = decoder.poll()? else {
                self.decoder = None;
                break;
            };
            self.buffer.push_back(frame.into());
            while self
                .buffer
                .get(1)
                .is_some_and(|second| second.seconds < seconds - KEPT_SECONDS)
            {
                self.buffer.pop_front();
                self.buffered_from = self.buffer.front().map(|frame| frame.seconds);
            }
        }
        self.buffer.get(self.index_at(seconds)).cloned()
    }

    /// Whether a new decoder has to be started in order to reach this time.
    fn needs_restart(&self, seconds: f64) -> bool {
        let Some(buffered_from) = self.buffered_from else {
            return true;
        };
        let is_behind = seconds < buffered_from - TOLERANCE;
        if self.decoder.is_none() {
            return is_behind;
        }
        // A jump waits until the one before has brought a frame, so that dragging through the clip
        // starts few processes.
        let Some(latest) = self.buffer.back() else {
            return false;
        };
        is_behind || seconds > latest.seconds + LONGEST_SKIP
    }

    /// The index of the buffer's last frame up to this time, or 0 if there is none.
    fn index_at(&self, seconds: f64) -> usize {
        self.buffer
            .partition_point(|frame| frame.seconds <= seconds + TOLERANCE)
            .saturating_sub(1)
    }

    /// The time of the next frame, or of the one before.
    pub fn adjacent_frame_time(&self, seconds: f64, forwards: bool) -> Option<f64> {
        let index = self
            .index_at(seconds)
            .checked_add_signed(if forwards { 1 } else { -1 })?;
        Some(self.buffer.get(index)?.seconds)
    }
}
