//! The one kind of shape that all figures are painted with. `shaders/figure.wgsl` does for a window what
//! [`Shape::colour_at`] does here.

use super::Colour;
use glam::{Vec2, Vec3};

/// Towards the key light, in the picture: from above and the left.
const KEY: Vec3 = Vec3::new(-0.42, -0.52, 0.74);

/// An ellipse that is drawn out along one of its axes, and grows or shrinks on the way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contour {
    pub origin: Vec2,
    /// Of length 1.
    pub along: Vec2,
    /// Across and along, at the origin.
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
        Self { origin, along: Vec2::Y, radii, length: 0.0, taper: 1.0, blur: 0.0 }
    }

    /// From one disc to another.
    pub fn rod((from, radius): (Vec2, f32), (to, end_radius): (Vec2, f32)) -> Self {
        let length = from.distance(to);
        if length <= (radius - end_radius).abs() + 1e-3 * radius {
            return if radius > end_radius { Self::disc(from, radius) } else { Self::disc(to, end_radius) };
        }
        Self { along: (to - from) / length, length, taper: end_radius / radius, ..Self::disc(from, radius) }
    }

    pub fn blurred(self, blur: f32) -> Self {
        Self { blur, ..self }
    }

    /// As a hole, this lets a rod melt into the one that it starts from.
    pub fn joint(self) -> Self {
        let radius = self.radii.x;
        Self::disc(self.origin - self.along * 4.2 * radius, 4.0 * radius).blurred(1.2 * radius)
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { origin: self.origin + by, ..self }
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

    fn own_direction(&self, direction: Vec2) -> Vec2 {
        Vec2::new(direction.perp_dot(self.along), direction.dot(self.along))
    }

    /// A point in the space in which the ellipse at the origin is the unit circle.
    pub fn own(&self, point: Vec2) -> Vec2 {
        self.own_direction(point - self.origin) / self.radii
    }

    /// In its own space: its length, how much it grows, and the size of a pixel.
    pub fn measures(&self) -> [f32; 4] {
        [(self.length / self.radii.y).max(1e-3), self.taper - 1.0, 1.0 / self.radii.x, 1.0 / self.radii.y]
    }

    /// Of a four-sided figure that holds all of it, in turn.
    pub fn corners(&self) -> [Vec2; 4] {
        let margin = 0.75 + self.blur / 2.0;
        let (back, front) = (-self.radii.y - margin, self.length + self.radii.y * self.taper + margin);
        let reach = self.radii.x * self.taper.max(1.0) + margin;
        [(-reach, back), (reach, back), (reach, front), (-reach, front)]
            .map(|(across, along)| self.origin + self.along * along + self.along.perp() * across)
    }

    /// How much of the pixel at a point it covers, and where that is between its middle line and its edge.
    fn at(&self, point: Vec2) -> (f32, Vec2) {
        let (own, [length, growth, across, along]) = (self.own(point), self.measures());
        let done = ((own.y + growth / length * own.x.abs()) / length).clamp(0.0, 1.0);
        let (offset, radius) = (own - Vec2::Y * done * length + 1e-5, 1.0 + growth * done);
        let outside = (offset.length() - radius) * offset.length() / (offset * Vec2::new(across, along)).length();
        (smoothstep(0.5 - outside / (1.4 + self.blur)), offset / radius)
    }
}

fn smoothstep(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub form: Contour,
    /// Only what lies within this is painted, or, if it is a hole, what lies outside.
    pub mask: Option<Contour>,
    pub is_hole: bool,
    pub colour: Colour,
    /// From 0, for flat colour, to 1.
    pub roundness: f32,
    pub gloss: f32,
}

impl Shape {
    pub fn round(form: Contour, colour: Colour) -> Self {
        Self { form, mask: None, is_hole: false, colour, roundness: 1.0, gloss: 0.0 }
    }

    pub fn flat(form: Contour, colour: Colour) -> Self {
        Self { roundness: 0.0, ..Self::round(form, colour) }
    }

    pub fn within(self, mask: Contour) -> Self {
        Self { mask: Some(mask), is_hole: false, ..self }
    }

    pub fn without(self, hole: Contour) -> Self {
        Self { mask: Some(hole), is_hole: true, ..self }
    }

    pub fn glossy(self, gloss: f32) -> Self {
        Self { gloss, ..self }
    }

    pub fn scaled(self, by: f32) -> Self {
        Self { form: self.form.scaled(by), mask: self.mask.map(|mask| mask.scaled(by)), ..self }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { form: self.form.moved(by), mask: self.mask.map(|mask| mask.moved(by)), ..self }
    }

    /// As [`Contour::corners`], and as tight as the mask allows.
    pub fn corners(&self) -> [Vec2; 4] {
        let area = |[a, b, c, _]: [Vec2; 4]| a.distance_squared(b) * b.distance_squared(c);
        let Some(mask) = self.mask.filter(|_| !self.is_hole) else { return self.form.corners() };
        let (own, masked) = (self.form.corners(), mask.corners());
        let low = own.into_iter().fold(Vec2::MAX, Vec2::min).max(masked.into_iter().fold(Vec2::MAX, Vec2::min));
        let high =
            own.into_iter().fold(Vec2::MIN, Vec2::max).min(masked.into_iter().fold(Vec2::MIN, Vec2::max)).max(low);
        let both = [low, low.with_x(high.x), high, low.with_y(high.y)];
        [masked, both].into_iter().fold(own, |least, other| if area(other) < area(least) { other } else { least })
    }

    /// The key light, across and along the form.
    pub fn key(&self) -> Vec2 {
        self.form.own_direction(KEY.truncate())
    }

    /// A warm key light, cool shadows, and a rim of light from behind.
    pub fn colour_at(&self, pixel: Vec2) -> Colour {
        let (cover, normal) = self.form.at(pixel);
        let masked = self.mask.map_or(1.0, |mask| (mask.at(pixel).0 - f32::from(self.is_hole)).abs());
        let (key, base) = (self.key(), self.colour.light);
        let facing = (1.0 - normal.length_squared()).max(0.0).sqrt();
        let lit = normal.dot(key) + facing * KEY.z;
        let light = Vec3::new(0.42, 0.36, 0.48).lerp(Vec3::new(1.1, 1.06, 1.0), smoothstep(0.9 * lit + 0.12));
        let rim = (1.25 * normal.dot(key.perp()) - 0.75 * normal.dot(key)).max(0.0) * (1.0 - facing).powi(2);
        let shaded = base * light + (base * 0.5 + Vec3::new(0.04, 0.07, 0.15)) * rim + self.gloss * lit.powi(32);
        Colour { light: base.lerp(shaded, self.roundness), opacity: self.colour.opacity * cover * masked }
    }
}
