//! A watcher for a camera: its time begins with its first frame, and it sums up only now and then, which spares the window.

use super::{Frame, Sighting, Watcher};
use std::sync::Arc;

const SIGHTING_SECONDS: f64 = 0.4;

#[derive(Default)]
pub struct Lookout {
    watcher: Watcher,
    start: Option<f64>,
    summed_up: f64,
    pub sighting: Option<Arc<Sighting>>,
}

impl Lookout {
    pub fn see(&mut self, frame: &Frame) {
        let seconds = frame.seconds - *self.start.get_or_insert(frame.seconds);
        self.watcher.see(Frame { seconds, ..frame.clone() });
        if seconds - self.summed_up >= SIGHTING_SECONDS {
            (self.sighting, self.summed_up) = (Some(self.watcher.sighting().into()), seconds);
        }
    }
}
