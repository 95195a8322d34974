//! A frame: one decoded picture of a clip or a camera.

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// The time since the clip's start, according to the clip's own timestamps.
    pub seconds: f64,
    pub width: usize,
    pub height: usize,
    /// Each pixel has four bytes: red, green, blue, and one that is ignored.
    pub pixels: Vec<u8>,
}

impl Frame {
    /// Decoders shrink pictures to about this many pixels. A ball that is ten metres away then
    /// still covers a few.
    pub const AREA: usize = 640 * 360;

    /// Tells whether the frame is large enough to analyse, and has all of its pixels.
    pub fn is_whole(&self) -> bool {
        const MIN_SIDE: usize = 16;
        self.width.min(self.height) >= MIN_SIDE && self.pixels.len() == 4 * self.width * self.height
    }

    pub fn middle(&self) -> glam::DVec2 {
        glam::dvec2(self.width as f64, self.height as f64) / 2.0
    }
}
