//! Paints shapes into pixels without a GPU, for the phones' page.

use super::shape::bounding_box;
use super::{Colour, Shape};
use glam::{UVec2, Vec4};

/// A picture in memory, which begins transparent.
pub struct Raster {
    pub size: UVec2,
    /// The pixels are in linear RGB with premultiplied alpha.
    pixels: Vec<Vec4>,
}

impl Raster {
    pub fn new(size: UVec2) -> Self {
        Self {
            size,
            pixels: vec![Vec4::ZERO; size.element_product() as usize],
        }
    }

    /// Paints the shapes in order, clipped to the rectangle between the two corners of `bounds`.
    pub fn paint(&mut self, shapes: &[Shape], bounds: [UVec2; 2]) {
        for shape in shapes {
            let (low, high) = bounding_box(shape.corners());
            let low = low.as_uvec2().max(bounds[0]);
            let high = high.ceil().as_uvec2().min(bounds[1]).min(self.size);
            for y in low.y..high.y {
                for x in low.x..high.x {
                    let Colour { light, opacity } =
                        shape.colour_at(UVec2::new(x, y).as_vec2() + 0.5);
                    let pixel = &mut self.pixels[(y * self.size.x + x) as usize];
                    *pixel = pixel.lerp(light.extend(1.0), opacity);
                }
            }
        }
    }

    /// Returns the pixels row by row, in sRGB with straight alpha.
    pub fn rgba(&self) -> impl Iterator<Item = [u8; 4]> {
        self.pixels.iter().map(|pixel| {
            let [red, green, blue] = Colour {
                light: pixel.truncate() / pixel.w.max(1e-6),
                opacity: 1.0,
            }
            .to_srgb();
            [red, green, blue, (255.0 * pixel.w).round() as u8]
        })
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgba);
        encoder
            .write_header()?
            .write_image_data(&Vec::from_iter(self.rgba().flatten()))?;
        Ok(bytes)
    }
}
