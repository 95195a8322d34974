//! Estimates the background of a clip: what the picture would show without anything that flies.

use super::steadying::CameraShift;
use crate::review::Frame;
use std::borrow::Cow;
use std::collections::VecDeque;

/// Each pixel of the background is the median of this many key frames. Together they span a longer
/// time than a ball lingers anywhere.
const KEY_FRAMES: usize = 7;
/// Key frames are at least this far apart.
const KEY_FRAME_SECONDS: f64 = 0.19;

/// A running median of the latest key frames.
#[derive(Default)]
pub struct Background {
    key_frames: VecDeque<(Frame, CameraShift)>,
    /// The median is aligned with the newest key frame, and stored with that frame's shift.
    median: Option<(Frame, CameraShift)>,
}

impl Background {
    pub fn is_ready(&self) -> bool {
        self.median.is_some()
    }

    pub fn update(&mut self, frame: &Frame, shift: CameraShift) {
        if self
            .key_frames
            .back()
            .is_some_and(|(key, _)| frame.seconds - key.seconds < KEY_FRAME_SECONDS)
        {
            return;
        }
        self.key_frames.push_back((frame.clone(), shift));
        if self.key_frames.len() == KEY_FRAMES {
            let layers = self
                .key_frames
                .iter()
                .map(|(key, key_shift)| shift.since(*key_shift).apply(key));
            self.median = Some((
                Frame {
                    pixels: bytewise_median(&Vec::from_iter(layers)),
                    ..*frame
                },
                shift,
            ));
            self.key_frames.pop_front();
        }
    }

    /// Returns the background's pixels, aligned with a frame that has this camera shift.
    pub fn aligned_with(&self, shift: CameraShift) -> Option<Cow<'_, [u8]>> {
        self.median
            .as_ref()
            .map(|(median, median_shift)| shift.since(*median_shift).apply(median))
    }
}

/// Finds the median of each byte over the layers, by bubble-sorting their upper half. Whole chunks
/// are compared at once, which the compiler turns into vector code.
fn bytewise_median(layers: &[Cow<[u8]>]) -> Vec<u8> {
    const CHUNK: usize = 1024;
    let length = layers[0].len();
    let mut median = Vec::with_capacity(length);
    let mut chunks = [[0; CHUNK]; KEY_FRAMES];
    for start in (0..length).step_by(CHUNK) {
        let size = CHUNK.min(length - start);
        for (chunk, layer) in chunks.iter_mut().zip(layers) {
            chunk[..size].copy_from_slice(&layer[start..][..size]);
        }
        for unsorted in (KEY_FRAMES / 2..KEY_FRAMES).rev() {
            for upper in 1..=unsorted {
                let (below, above) = chunks.split_at_mut(upper);
                for (low, high) in below[upper - 1].iter_mut().zip(&mut above[0]) {
                    (*low, *high) = ((*low).min(*high), (*low).max(*high));
                }
            }
        }
        median.extend_from_slice(&chunks[KEY_FRAMES / 2][..size]);
    }
    median
}
