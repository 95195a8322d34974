//! Collects the shapes of one picture, each at its depth.

use super::{Colour, Contour, Joint, PinholeCamera, Shape};
use glam::{Vec2, Vec3};

/// Cool, as the light in the shadows is.
pub(super) fn shadow(opacity: f32) -> Colour {
    Colour::hex(0x120c22).faint(opacity)
}

/// A form, and how far it is from the eye.
#[derive(Clone, Copy)]
pub(super) struct ContourAtDepth {
    pub form: Contour,
    pub depth: f32,
}

impl ContourAtDepth {
    pub fn nearer(self, metres: f32) -> Self {
        Self { depth: self.depth - metres, ..self }
    }
}

pub struct Sketch {
    pub(super) camera: PinholeCamera,
    /// With the details and the shadows that cost too much in software.
    pub(super) is_fine: bool,
    shapes: Vec<(f32, Shape)>,
    /// What shadows fall on, each with a point of its surface.
    pub(super) screens: Vec<(ContourAtDepth, Vec3)>,
    /// What throws them, each with its middle.
    pub(super) casters: Vec<(Contour, Vec3)>,
}

impl Sketch {
    pub fn new(camera: PinholeCamera, is_fine: bool) -> Self {
        Self { camera, is_fine, shapes: Vec::new(), screens: Vec::new(), casters: Vec::new() }
    }

    /// From the back to the front.
    pub fn finish(mut self) -> Vec<Shape> {
        if self.is_fine {
            self.cast_shadows();
        }
        self.shapes.retain(|(depth, shape)| {
            depth.is_finite() && shape.colour.opacity > 0.004 && shape.form.radii.min_element() > 0.0
        });
        self.shapes.sort_by(|a, b| b.0.total_cmp(&a.0));
        self.shapes.into_iter().map(|(_, shape)| shape).collect()
    }

    /// Of shapes at one depth, the later lies on top.
    pub fn add(&mut self, depth: f32, shape: Shape) {
        self.shapes.push((depth, shape));
    }

    pub(super) fn fill(&mut self, part: ContourAtDepth, colour: Colour) -> ContourAtDepth {
        self.add(part.depth, Shape::round(part.form, colour));
        part
    }

    /// Colours the piece of a part that lies within `patch`.
    pub(super) fn dye(&mut self, part: ContourAtDepth, patch: Contour, colour: Colour) {
        self.add(part.depth, Shape::round(part.form, colour).within(patch));
    }

    pub(super) fn shade(&mut self, part: ContourAtDepth, patch: Contour, opacity: f32) {
        self.add(part.depth, Shape::flat(part.form, shadow(opacity)).within(patch));
    }

    /// The picture's units for a metre at a point.
    pub(super) fn scale(&self, point: Vec3) -> f32 {
        self.camera.project(point).map_or(0.0, |(_, scale)| scale)
    }

    /// From 1 if a surface faces the eye to −1 if it faces away.
    pub(super) fn facing(&self, at: Vec3, normal: Vec3) -> f32 {
        (self.camera.eye - at).normalize_or_zero().dot(normal.normalize_or_zero())
    }

    pub(super) fn rod(&self, (from, radius): (Vec3, f32), (to, end_radius): (Vec3, f32)) -> ContourAtDepth {
        let Some(((start, near), (end, far))) = self.camera.project(from).zip(self.camera.project(to)) else {
            return UNSEEN;
        };
        ContourAtDepth {
            form: Contour::rod((start, radius * near), (end, end_radius * far)),
            depth: self.camera.depth(from.midpoint(to)),
        }
    }

    pub(super) fn ball(&self, at: Vec3, radius: f32) -> ContourAtDepth {
        self.rod((at, radius), (at, radius))
    }

    /// An ellipsoid at a place of a joint's space, with its radii along the joint's axes.
    pub(super) fn blob(&self, joint: Joint, own: impl Into<Vec3>, radii: impl Into<Vec3>) -> ContourAtDepth {
        let (at, radii) = (joint.place(own), radii.into());
        let Some((origin, scale)) = self.camera.project(at) else { return UNSEEN };
        let axes = Vec3::AXES.map(|axis| self.camera.flat(joint.turn * (axis * radii)) * scale);
        let Vec3 { x: xx, y: yy, z: xy } =
            axes.iter().map(|axis| Vec3::new(axis.x * axis.x, axis.y * axis.y, axis.x * axis.y)).sum();
        let (mean, spread) = ((xx + yy) / 2.0, ((xx - yy) / 2.0).hypot(xy));
        let radii = Vec2::new(mean - spread, mean + spread).max(Vec2::splat(0.01)).map(f32::sqrt);
        let along = Vec2::from_angle((2.0 * xy).atan2(xx - yy) / 2.0);
        ContourAtDepth { form: Contour { along, ..Contour::ellipse(origin, radii) }, depth: self.camera.depth(at) }
    }

    /// An upright rod whose section is an ellipse. `radii` are those of its first end, along the joint's axes.
    pub(super) fn column(
        &self,
        joint: Joint,
        [from, to]: [Vec3; 2],
        radii: impl Into<Vec3>,
        taper: f32,
    ) -> ContourAtDepth {
        let (radii, mut part) = (radii.into(), self.rod((from, 1.0), (to, 1.0)));
        let reach =
            |direction: Vec2| Vec3::AXES.map(|axis| self.camera.flat(joint.turn * (axis * radii)).dot(direction));
        let radii = [part.form.along.perp(), part.form.along].map(|direction| Vec3::from(reach(direction)).length());
        let Some(((start, scale), (end, _))) = self.camera.project(from).zip(self.camera.project(to)) else {
            return UNSEEN;
        };
        let (along, length) = ((end - start).normalize_or(Vec2::Y), start.distance(end));
        part.form = Contour { origin: start, along, length, radii: Vec2::from(radii) * scale, taper, blur: 0.0 };
        part
    }

    /// The light comes from above and the left of the viewer. A shadow is softer, the further it falls.
    fn cast_shadows(&mut self) {
        for (screen, surface) in std::mem::take(&mut self.screens) {
            for (form, at) in self.casters.clone() {
                let (gap, scale) = (self.camera.depth(surface) - self.camera.depth(at), self.scale(surface));
                let fallen = form.moved(Vec2::new(0.2, 0.32) * gap * scale).blurred((0.03 + 0.22 * gap) * scale);
                if gap > 0.0 && fallen.origin.distance(screen.form.origin) < scale {
                    self.shade(screen, fallen, 0.34 * (gap / 0.05).min(1.0));
                }
            }
        }
    }
}

const UNSEEN: ContourAtDepth = ContourAtDepth {
    form: Contour { origin: Vec2::ZERO, along: Vec2::Y, radii: Vec2::ZERO, length: 0.0, taper: 1.0, blur: 0.0 },
    depth: f32::NAN,
};
