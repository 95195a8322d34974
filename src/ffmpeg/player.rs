//! Frames for looking at: a decoder runs a little ahead of the moment that is shown, and starts again after a jump.

use super::Decoder;
use crate::review::Frame;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

/// So many seconds are kept for stepping back, and decoded through rather than jumped over.
const NEAR: f64 = 1.0;
/// Rounding must not make a frame miss its own time.
const SLACK: f64 = 0.002;

pub struct FfmpegPlayer {
    path: PathBuf,
    /// None at the end.
    decoder: Option<Decoder>,
    /// All frames from here on have been or will be in the ring.
    from: Option<f64>,
    ring: VecDeque<Arc<Frame>>,
}

impl FfmpegPlayer {
    pub fn new(path: PathBuf) -> Self {
        Self { path, decoder: None, from: None, ring: VecDeque::new() }
    }

    /// None while it is on its way.
    pub fn frame(&mut self, seconds: f64) -> Option<Arc<Frame>> {
        let latest = self.ring.back().map(|frame| frame.seconds);
        // A jump is left until the last has brought a frame, so that dragging starts few processes.
        let is_far = |from: f64| {
            seconds < from - SLACK
                || (self.decoder.is_some() && latest.is_some_and(|latest| seconds > latest + 2.0 * NEAR))
        };
        if self.from.is_none_or(|from| is_far(from) && (latest.is_some() || self.decoder.is_none())) {
            let from = (seconds - NEAR / 2.0).max(0.0);
            (self.decoder, self.from, self.ring) =
                (Decoder::of_file(&self.path, from).ok(), Some(from), VecDeque::new());
            return None;
        }
        while self.ring.back().is_none_or(|frame| frame.seconds <= seconds + SLACK) {
            match self.decoder.as_mut().map_or(Some(Ok(None)), Decoder::poll)? {
                Ok(Some(frame)) => self.ring.push_back(frame.into()),
                _ => {
                    self.decoder = None;
                    break;
                }
            }
            while self.ring.get(1).is_some_and(|second| second.seconds < seconds - NEAR) {
                self.ring.pop_front();
                self.from = self.ring.front().map(|frame| frame.seconds);
            }
        }
        self.ring.get(self.place(seconds)).cloned()
    }

    fn place(&self, seconds: f64) -> usize {
        self.ring.partition_point(|frame| frame.seconds <= seconds + SLACK).max(1) - 1
    }

    /// The time of the next frame, or of the one before.
    pub fn beside(&self, seconds: f64, forwards: bool) -> Option<f64> {
        let place = self.place(seconds).checked_add_signed(if forwards { 1 } else { -1 })?;
        Some(self.ring.get(place)?.seconds)
    }
}
