//! Painting shapes without a graphics card, for the phones' page.

use super::{Colour, Shape};
use glam::{UVec2, Vec2, Vec4};

pub struct Raster {
    pub size: UVec2,
    /// Linear light, multiplied by its opacity.
    pixels: Vec<Vec4>,
}

impl Raster {
    pub fn new(size: UVec2) -> Self {
        Self { size, pixels: vec![Vec4::ZERO; size.element_product() as usize] }
    }

    /// Nothing is painted outside the two `bounds`.
    pub fn paint(&mut self, shapes: &[Shape], bounds: [UVec2; 2]) {
        for shape in shapes {
            let low = shape.corners().into_iter().fold(Vec2::MAX, Vec2::min).as_uvec2().max(bounds[0]);
            let high =
                shape.corners().into_iter().fold(Vec2::MIN, Vec2::max).ceil().as_uvec2().min(bounds[1]).min(self.size);
            for (x, y) in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| (x, y))) {
                let Colour { light, opacity } = shape.colour_at(UVec2::new(x, y).as_vec2() + 0.5);
                let pixel = &mut self.pixels[(y * self.size.x + x) as usize];
                *pixel = pixel.lerp(light.extend(1.0), opacity);
            }
        }
    }

    pub fn rgba(&self) -> impl Iterator<Item = [u8; 4]> {
        self.pixels.iter().map(|pixel| {
            let [red, green, blue] = Colour { light: pixel.truncate() / pixel.w.max(1e-6), opacity: 1.0 }.to_srgb();
            [red, green, blue, (255.0 * pixel.w).round() as u8]
        })
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(&Vec::from_iter(self.rgba().flatten()))?;
        Ok(bytes)
    }
}
