//! One picture of a clip.

/// Four bytes for each pixel: red, green, blue, and one that is ignored.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// From the clip's start, as its own timestamps say.
    pub seconds: f64,
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Frame {
    /// Decoders shrink pictures to about this many pixels: a ball ten metres away still covers a few.
    pub const AREA: usize = 640 * 360;

    pub fn is_whole(&self) -> bool {
        self.width.min(self.height) >= 16 && self.pixels.len() == 4 * self.width * self.height
    }

    pub fn middle(&self) -> glam::DVec2 {
        glam::dvec2(self.width as f64, self.height as f64) / 2.0
    }
}
