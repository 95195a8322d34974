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

    /// A camera's picture for the big screen has at most this many pixels.
    pub const LARGE_AREA: usize = 1280 * 720;

    /// Returns the frame at half its width and height, if it is far larger than the analysis needs.
    pub fn halved(&self) -> Option<Self> {
        if self.width * self.height <= 2 * Self::AREA || !self.is_whole() {
            return None;
        }
        // A video encoder needs even sides.
        let (width, height) = (self.width / 4 * 2, self.height / 4 * 2);
        let mut pixels = vec![0; 4 * width * height];
        let stride = 4 * self.width;
        for (row, two_rows) in pixels
            .chunks_exact_mut(4 * width)
            .zip(self.pixels.chunks_exact(2 * stride))
        {
            let [upper, lower] =
                [&two_rows[..stride], &two_rows[stride..]].map(|row| row.as_chunks::<8>().0);
            for ((pixel, above), below) in
                row.as_chunks_mut::<4>().0.iter_mut().zip(upper).zip(lower)
            {
                *pixel = std::array::from_fn(|channel| {
                    let values = [
                        above[channel],
                        above[channel + 4],
                        below[channel],
                        below[channel + 4],
                    ];
                    ((values.into_iter().map(u16::from).sum::<u16>() + 2) / 4) as u8
                });
            }
        }
        Some(Self {
            seconds: self.seconds,
            width,
            height,
            pixels,
        })
    }

    /// Tells whether the frame is large enough to analyse, and has all of its pixels.
    pub fn is_whole(&self) -> bool {
        const MIN_SIDE: usize = 16;
        self.width.min(self.height) >= MIN_SIDE && self.pixels.len() == 4 * self.width * self.height
    }

    pub fn middle(&self) -> glam::DVec2 {
        glam::dvec2(self.width as f64, self.height as f64) / 2.0
    }
}
