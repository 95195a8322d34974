//! Observes the frames of a live camera.

use super::{ClipAnalyser, Observations};
use crate::review::Frame;
use crate::siteswap::PropKind;

/// The observations are handed on only this often, which keeps the window responsive.
const UPDATE_SECONDS: f64 = 0.4;

/// A [`ClipAnalyser`] for a camera. Its time begins with its first frame.
pub struct LiveAnalyser {
    prop: PropKind,
    analyser: ClipAnalyser,
    /// The camera's own timestamp of the first frame.
    start: Option<f64>,
    frame_size: Option<(usize, usize)>,
    last_update: f64,
}

impl LiveAnalyser {
    pub fn new(prop: PropKind) -> Self {
        Self {
            prop,
            analyser: ClipAnalyser::new(prop),
            start: None,
            frame_size: None,
            last_update: 0.0,
        }
    }

    /// Takes the camera's next frame. Now and then it returns all that has been seen so far.
    pub fn add_frame(&mut self, frame: Frame) -> Option<Observations> {
        let start = *self.start.get_or_insert(frame.seconds);
        let seconds = frame.seconds - start;
        // When a phone is turned, the frames change their size, and the earlier ones no longer fit.
        let size = (frame.width, frame.height);
        if self.frame_size.is_some_and(|before| before != size) {
            self.analyser = ClipAnalyser::new(self.prop);
        }
        self.frame_size = Some(size);
        self.analyser.add_frame(Frame { seconds, ..frame });
        if seconds - self.last_update < UPDATE_SECONDS {
            return None;
        }
        self.last_update = seconds;
        Some(self.analyser.observations())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn watching_goes_on_when_the_phone_is_turned() {
        let mut analyser = LiveAnalyser::new(PropKind::Balls);
        let mut latest = None;
        for number in 0..40u8 {
            let (width, height) = if number < 20 { (64, 48) } else { (48, 64) };
            let frame = Frame {
                seconds: f64::from(number) / 5.0,
                width,
                height,
                pixels: vec![number; 4 * width * height],
            };
            latest = analyser.add_frame(frame).or(latest);
        }
        assert!(latest.unwrap().seconds > 7.0);
    }
}
