//! Colours in linear RGB, and their conversion from and to sRGB.

use glam::Vec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    /// Red, green and blue in linear light, not multiplied by the opacity.
    pub light: Vec3,
    pub opacity: f32,
}

impl Colour {
    /// Reads an sRGB colour that is written as `0xRRGGBB`.
    pub fn hex(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self::srgb([red, green, blue])
    }

    pub fn srgb(channels: [u8; 3]) -> Self {
        let linear = |byte: u8| match f32::from(byte) / 255.0 {
            share @ ..0.04045 => share / 12.92,
            share => ((share + 0.055) / 1.055).powf(2.4),
        };
        Self {
            light: channels.map(linear).into(),
            opacity: 1.0,
        }
    }

    pub fn to_srgb(self) -> [u8; 3] {
        let encoded = |light: f32| {
            if light < 0.003_130_8 {
                12.92 * light
            } else {
                1.055 * light.powf(1.0 / 2.4) - 0.055
            }
        };
        self.light
            .to_array()
            .map(|light| (255.0 * encoded(light)).round() as u8)
    }

    /// Multiplies the brightness by `factor`.
    pub fn times(self, factor: f32) -> Self {
        Self {
            light: self.light * factor,
            ..self
        }
    }

    /// Mixes in a share of the other colour, and keeps this one's opacity.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self {
            light: self.light.lerp(other.light, share),
            ..self
        }
    }

    /// Multiplies the opacity by a factor, which is clamped to the range from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        Self {
            opacity: self.opacity * opacity.clamp(0.0, 1.0),
            ..self
        }
    }
}
