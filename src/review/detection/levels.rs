//! Brightens a dim clip, so that its colours can be told apart as well as those of a bright one.

use crate::review::{Frame, quantile};

/// The black and the white of a picture are where this share of it is darker and brighter.
const OUTER_SHARE: f64 = 0.01;
/// The picture is stretched to this range, out of 255. That leaves room for brighter balls.
const WANTED_RANGE: f64 = 170.0;
/// A picture that needs less gain than the first of these is left as it is.
const GAINS: std::ops::RangeInclusive<f64> = 1.4..=4.0;

/// The correction for all frames of a clip.
#[derive(Clone, Copy)]
pub struct LevelCorrection {
    black: u8,
    pub gain: f64,
}

impl LevelCorrection {
    pub fn of(frame: &Frame) -> Self {
        /// The levels are estimated from one in this many pixels.
        const SAMPLE_STRIDE: usize = 97;
        let pixels = frame
            .pixels
            .as_chunks::<4>()
            .0
            .iter()
            .step_by(SAMPLE_STRIDE);
        let channels = pixels
            .flat_map(|pixel| &pixel[..3])
            .map(|&channel| f64::from(channel));
        let [black, white] = [OUTER_SHARE, 1.0 - OUTER_SHARE]
            .map(|share| quantile(channels.clone(), share).unwrap_or(0.0));
        // Half of the black is kept, for balls that are darker than all else.
        let black = black / 2.0;
        let gain = WANTED_RANGE / (white - black).max(1.0);
        if gain < *GAINS.start() {
            return Self {
                black: 0,
                gain: 1.0,
            };
        }
        Self {
            black: black as u8,
            gain: gain.min(*GAINS.end()),
        }
    }

    pub fn apply(self, frame: &mut Frame) {
        /// The gain is applied in whole steps of one in this many.
        const STEPS: u16 = 32;
        if self.gain == 1.0 {
            return;
        }
        let gain = (self.gain * f64::from(STEPS)) as u16;
        for byte in &mut frame.pixels {
            *byte = (u16::from(byte.saturating_sub(self.black)) * gain / STEPS).min(255) as u8;
        }
    }
}
