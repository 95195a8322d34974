//! Detects throws in the frames of a live camera.

use super::{ClipAnalyser, DetectedThrows, Frame};
use std::sync::Arc;

/// The throws are worked out only this often, which keeps the window responsive.
const UPDATE_SECONDS: f64 = 0.4;

/// A [`ClipAnalyser`] for a camera. Its time begins with its first frame.
#[derive(Default)]
pub struct LiveAnalyser {
    analyser: ClipAnalyser,
    /// The camera's own timestamp of the first frame.
    start: Option<f64>,
    frame_size: Option<(usize, usize)>,
    last_update: f64,
    /// The throws that had been detected at the last update.
    pub detected_throws: Option<Arc<DetectedThrows>>,
}

impl LiveAnalyser {
    /// Takes the camera's next frame.
    pub fn add_frame(&mut self, frame: &Frame) {
        let start = *self.start.get_or_insert(frame.seconds);
        let seconds = frame.seconds - start;
        // When a phone is turned, the frames change their size, and the earlier ones no longer fit.
        let size = (frame.width, frame.height);
        if self.frame_size.is_some_and(|before| before != size) {
            self.analyser = ClipAnalyser::default();
        }
        self.frame_size = Some(size);
        self.analyser.add_frame(Frame {
            seconds,
            ..frame.clone()
        });
        if seconds - self.last_update >= UPDATE_SECONDS {
            self.detected_throws = Some(self.analyser.detected_throws().into());
            self.last_update = seconds;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn watching_goes_on_when_the_phone_is_turned() {
        let mut analyser = LiveAnalyser::default();
        for number in 0..40u8 {
            let (width, height) = if number < 20 { (64, 48) } else { (48, 64) };
            analyser.add_frame(&Frame {
                seconds: f64::from(number) / 5.0,
                width,
                height,
                pixels: vec![number; 4 * width * height],
            });
        }
        assert!(analyser.detected_throws.unwrap().seconds > 7.0);
    }
}
