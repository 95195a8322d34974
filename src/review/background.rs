//! What the picture would show without anything that flies.

use super::Frame;
use super::steadying::CameraShift;
use std::collections::VecDeque;

/// Key frames, of which each pixel takes the median. Together they span more than a ball lingers anywhere.
const KEYS: usize = 7;
const KEY_SECONDS: f64 = 0.19;

#[derive(Default)]
pub struct Background {
    keys: VecDeque<(Frame, CameraShift)>,
    /// In the pose of the newest key.
    median: Option<(Frame, CameraShift)>,
}

impl Background {
    pub fn is_settled(&self) -> bool {
        self.median.is_some()
    }

    pub fn learn(&mut self, frame: &Frame, pose: CameraShift) {
        if self.keys.back().is_some_and(|(key, _)| frame.seconds - key.seconds < KEY_SECONDS) {
            return;
        }
        self.keys.push_back((frame.clone(), pose));
        if self.keys.len() == KEYS {
            let layers = self.keys.iter().map(|(key, own)| pose.since(*own).apply(key));
            self.median = Some((Frame { pixels: median(layers.collect()), ..*frame }, pose));
            self.keys.pop_front();
        }
    }

    /// As it lies behind a frame in this pose.
    pub fn behind(&self, pose: CameraShift) -> Option<Vec<u8>> {
        self.median.as_ref().map(|(median, own)| pose.since(*own).apply(median))
    }
}

/// Byte by byte. Whole rows are compared at once, which the compiler turns into vector code.
fn median(mut layers: Vec<Vec<u8>>) -> Vec<u8> {
    const ROW: usize = 4096;
    let (count, length) = (layers.len(), layers[0].len());
    for start in (0..length).step_by(ROW) {
        let row = start..length.min(start + ROW);
        for unsorted in (count / 2..count).rev() {
            for upper in 1..=unsorted {
                let (below, above) = layers.split_at_mut(upper);
                for (low, high) in below[upper - 1][row.clone()].iter_mut().zip(&mut above[0][row.clone()]) {
                    (*low, *high) = ((*low).min(*high), (*low).max(*high));
                }
            }
        }
    }
    layers.swap_remove(count / 2)
}
