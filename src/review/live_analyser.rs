//! A watcher for a camera: its time begins with its first frame, and it sums up only now and then, which spares the window.

use super::{ClipAnalyser, DetectedThrows, Frame};
use std::sync::Arc;

const SIGHTING_SECONDS: f64 = 0.4;

#[derive(Default)]
pub struct LiveAnalyser {
    watcher: ClipAnalyser,
    start: Option<f64>,
    size: Option<(usize, usize)>,
    summed_up: f64,
    pub sighting: Option<Arc<DetectedThrows>>,
}

impl LiveAnalyser {
    pub fn see(&mut self, frame: &Frame) {
        let seconds = frame.seconds - *self.start.get_or_insert(frame.seconds);
        // When a phone is turned, the frames change their size, and the earlier ones no longer fit them.
        let size = (frame.width, frame.height);
        if self.size.replace(size).is_some_and(|before| before != size) {
            self.watcher = ClipAnalyser::default();
        }
        self.watcher.see(Frame { seconds, ..frame.clone() });
        if seconds - self.summed_up >= SIGHTING_SECONDS {
            (self.sighting, self.summed_up) = (Some(self.watcher.sighting().into()), seconds);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn watching_goes_on_when_the_phone_is_turned() {
        let mut lookout = LiveAnalyser::default();
        for number in 0..40u8 {
            let (width, height) = if number < 20 { (64, 48) } else { (48, 64) };
            lookout.see(&Frame {
                seconds: f64::from(number) / 5.0,
                width,
                height,
                pixels: vec![number; 4 * width * height],
            });
        }
        assert!(lookout.sighting.unwrap().seconds > 7.0);
    }
}
