//! Measures how much each pixel of a frame differs from the background.

use crate::review::Frame;

/// The difference between a frame and its background. Its buffers are reused for each frame.
#[derive(Default)]
pub struct BackgroundDifference {
    /// The difference of each pixel, summed over red, green and blue.
    pub pixels: Vec<u16>,
    /// How much a pixel usually differs when nothing moves.
    pub noise: f32,
}

impl BackgroundDifference {
    pub fn measure(&mut self, frame: &Frame, background: &[u8]) {
        /// The noise is estimated from every pixel with an index that is a multiple of this.
        const SAMPLE_STRIDE: usize = 397;
        const NOISE_PER_MEDIAN: f32 = 1.2;
        /// The bytes are compared in blocks of this many, which the compiler turns into vector
        /// instructions.
        const BLOCK: usize = 1024;
        self.pixels.clear();
        let mut bytes = [0; BLOCK];
        for (seen, behind) in frame.pixels.chunks(BLOCK).zip(background.chunks(BLOCK)) {
            for ((byte, seen), behind) in bytes.iter_mut().zip(seen).zip(behind) {
                *byte = seen.abs_diff(*behind);
            }
            let pixels = bytes[..seen.len()].as_chunks::<4>().0;
            self.pixels.extend(pixels.iter().map(|&pixel| {
                let pixel = u32::from_le_bytes(pixel);
                ((pixel & 0xff) + (pixel >> 8 & 0xff) + (pixel >> 16 & 0xff)) as u16
            }));
        }
        let mut sample = Vec::from_iter(self.pixels.iter().step_by(SAMPLE_STRIDE).copied());
        let middle = sample.len() / 2;
        self.noise = NOISE_PER_MEDIAN * f32::from(*sample.select_nth_unstable(middle).1);
    }

    /// Returns the least difference of a pixel in which something has moved.
    pub fn moving_threshold(&self) -> u16 {
        const WITHOUT_NOISE: f32 = 30.0;
        const PER_NOISE: f32 = 2.0;
        (WITHOUT_NOISE + PER_NOISE * self.noise) as u16
    }
}
