//! The one kind of shape that all figures are painted with. `shaders/figure.wgsl` does on the GPU
//! what [`Shape::colour_at`] does here.

use super::Colour;
use glam::{Vec2, Vec3};

/// The direction towards the key light, in the picture's space. It shines from above and the left.
const KEY_LIGHT: Vec3 = Vec3::new(-0.42, -0.52, 0.74);
/// The colours of the light on the lit side, on the shaded side, and on the rim.
const LIT_TINT: Vec3 = Vec3::new(1.1, 1.06, 1.0);
const SHADE_TINT: Vec3 = Vec3::new(0.42, 0.36, 0.48);
const RIM_TINT: Vec3 = Vec3::new(0.04, 0.07, 0.15);
/// The exponent of the specular highlight.
const SHININESS: i32 = 32;
/// An edge without blur is anti-aliased over this many pixels.
pub const EDGE_WIDTH: f32 = 1.4;

/// An outline in the picture: an ellipse that is swept along one of its axes, and grows or shrinks
/// on the way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contour {
    pub origin: Vec2,
    /// The direction of the sweep, as a unit vector.
    pub along: Vec2,
    /// The radii of the ellipse at the origin, across and along the sweep.
    pub radii: Vec2,
    pub length: f32,
    /// The size at the far end, as a multiple of that at the origin.
    pub taper: f32,
    /// How wide the edge is, beyond the one pixel that smooths it.
    pub blur: f32,
}

impl Contour {
    pub fn disc(origin: Vec2, radius: f32) -> Self {
        Self::ellipse(origin, Vec2::splat(radius))
    }

    pub fn ellipse(origin: Vec2, radii: Vec2) -> Self {
        Self {
            origin,
            along: Vec2::Y,
            radii,
            length: 0.0,
            taper: 1.0,
            blur: 0.0,
        }
    }

    /// Makes a tapered capsule from one disc to another. If one disc holds the other, the result is
    /// just the larger disc.
    pub fn capsule((from, radius): (Vec2, f32), (to, end_radius): (Vec2, f32)) -> Self {
        let length = from.distance(to);
        if length <= (radius - end_radius).abs() + 1e-3 * radius {
            return if radius > end_radius {
                Self::disc(from, radius)
            } else {
                Self::disc(to, end_radius)
            };
        }
        Self {
            along: (to - from) / length,
            length,
            taper: end_radius / radius,
            ..Self::disc(from, radius)
        }
    }

    pub fn blurred(self, blur: f32) -> Self {
        Self { blur, ..self }
    }

    /// Returns a soft mask over the start of a capsule. Cut out as a hole, it blends the capsule
    /// into the one that it starts from.
    pub fn joint_mask(self) -> Self {
        let radius = self.radii.x;
        Self::disc(self.origin - self.along * 4.2 * radius, 4.0 * radius).blurred(1.2 * radius)
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self {
            origin: self.origin + by,
            ..self
        }
    }

    pub fn scaled(self, by: f32) -> Self {
        Self {
            origin: self.origin * by,
            radii: self.radii * by,
            length: self.length * by,
            blur: self.blur * by,
            ..self
        }
    }

    fn local_direction(&self, direction: Vec2) -> Vec2 {
        Vec2::new(direction.perp_dot(self.along), direction.dot(self.along))
    }

    /// Converts a point to local space, in which the ellipse at the origin is the unit circle.
    pub fn local_point(&self, point: Vec2) -> Vec2 {
        self.local_direction(point - self.origin) / self.radii
    }

    /// Returns what the shader needs to know, in local space: the length, the growth of the radius,
    /// and the size of a pixel across and along.
    pub fn shader_parameters(&self) -> [f32; 4] {
        [
            (self.length / self.radii.y).max(1e-3),
            self.taper - 1.0,
            1.0 / self.radii.x,
            1.0 / self.radii.y,
        ]
    }

    /// Returns the corners of a rectangle that holds the whole contour, in order round it.
    pub fn corners(&self) -> [Vec2; 4] {
        let margin = 0.75 + self.blur / 2.0;
        let (back, front) = (
            -self.radii.y - margin,
            self.length + self.radii.y * self.taper + margin,
        );
        let reach = self.radii.x * self.taper.max(1.0) + margin;
        [
            (-reach, back),
            (reach, back),
            (reach, front),
            (-reach, front),
        ]
        .map(|(across, along)| self.origin + self.along * along + self.along.perp() * across)
    }

    /// Returns how much of the pixel at a point is covered, and the pixel's offset from the middle
    /// line. The offset has length 1 at the edge, so it serves as the x and y of a normal.
    fn coverage_and_normal(&self, point: Vec2) -> (f32, Vec2) {
        let local = self.local_point(point);
        let [length, growth, across, along] = self.shader_parameters();
        let progress = ((local.y + growth / length * local.x.abs()) / length).clamp(0.0, 1.0);
        let offset = local - Vec2::Y * progress * length + 1e-5;
        let radius = 1.0 + growth * progress;
        let pixels_outside = (offset.length() - radius) * offset.length()
            / (offset * Vec2::new(across, along)).length();
        (
            smoothstep(0.5 - pixels_outside / (EDGE_WIDTH + self.blur)),
            offset / radius,
        )
    }
}

/// Returns the lowest and the highest corner of the axis-aligned box round some corners.
pub(super) fn bounding_box(corners: [Vec2; 4]) -> (Vec2, Vec2) {
    (
        corners.into_iter().fold(Vec2::MAX, Vec2::min),
        corners.into_iter().fold(Vec2::MIN, Vec2::max),
    )
}

fn smoothstep(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// A contour that is filled with a colour and shaded, and may be masked by a second contour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub contour: Contour,
    /// Only what lies within the mask is painted, or with `is_hole` only what lies outside it.
    pub mask: Option<Contour>,
    pub is_hole: bool,
    pub colour: Colour,
    /// How strongly the shape is shaded, from 0 for flat colour to 1.
    pub roundness: f32,
    /// The strength of the specular highlight.
    pub gloss: f32,
}

impl Shape {
    pub fn round(form: Contour, colour: Colour) -> Self {
        Self {
            contour: form,
            mask: None,
            is_hole: false,
            colour,
            roundness: 1.0,
            gloss: 0.0,
        }
    }

    pub fn flat(form: Contour, colour: Colour) -> Self {
        Self {
            roundness: 0.0,
            ..Self::round(form, colour)
        }
    }

    pub fn within(self, mask: Contour) -> Self {
        Self {
            mask: Some(mask),
            is_hole: false,
            ..self
        }
    }

    pub fn without(self, hole: Contour) -> Self {
        Self {
            mask: Some(hole),
            is_hole: true,
            ..self
        }
    }

    pub fn glossy(self, gloss: f32) -> Self {
        Self { gloss, ..self }
    }

    pub fn scaled(self, by: f32) -> Self {
        Self {
            contour: self.contour.scaled(by),
            mask: self.mask.map(|mask| mask.scaled(by)),
            ..self
        }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self {
            contour: self.contour.moved(by),
            mask: self.mask.map(|mask| mask.moved(by)),
            ..self
        }
    }

    /// Returns the corners of a rectangle that holds all that is painted. It is as small as the
    /// mask allows.
    pub fn corners(&self) -> [Vec2; 4] {
        let whole = self.contour.corners();
        let masked = match self.mask {
            Some(mask) if !self.is_hole => mask.corners(),
            _ => return whole,
        };
        let (whole_low, whole_high) = bounding_box(whole);
        let (masked_low, masked_high) = bounding_box(masked);
        let low = whole_low.max(masked_low);
        let high = whole_high.min(masked_high).max(low);
        let overlap = [low, low.with_x(high.x), high, low.with_y(high.y)];
        let squared_area = |[a, b, c, _]: [Vec2; 4]| a.distance_squared(b) * b.distance_squared(c);
        let smaller = |least, other| {
            if squared_area(other) < squared_area(least) {
                other
            } else {
                least
            }
        };
        smaller(smaller(whole, masked), overlap)
    }

    /// Returns the direction towards the key light, across and along the contour.
    pub fn key_light(&self) -> Vec2 {
        self.contour.local_direction(KEY_LIGHT.truncate())
    }

    /// Shades one pixel with a warm key light, cool shadows, and a rim of light from behind.
    pub fn colour_at(&self, pixel: Vec2) -> Colour {
        let (coverage, normal) = self.contour.coverage_and_normal(pixel);
        let unmasked = self.mask.map_or(1.0, |mask| {
            let (inside, _) = mask.coverage_and_normal(pixel);
            if self.is_hole {
                (1.0 - inside).abs()
            } else {
                inside
            }
        });
        let key = self.key_light();
        let base = self.colour.light;
        let normal_z = (1.0 - normal.length_squared()).max(0.0).sqrt();
        let lit = normal.dot(key) + normal_z * KEY_LIGHT.z;
        let light = SHADE_TINT.lerp(LIT_TINT, smoothstep(0.9 * lit + 0.12));
        let rim = (1.25 * normal.dot(key.perp()) - 0.75 * normal.dot(key)).max(0.0)
            * (1.0 - normal_z).powi(2);
        let shaded =
            base * light + (base * 0.5 + RIM_TINT) * rim + self.gloss * lit.powi(SHININESS);
        Colour {
            light: base.lerp(shaded, self.roundness),
            opacity: self.colour.opacity * coverage * unmasked,
        }
    }
}
