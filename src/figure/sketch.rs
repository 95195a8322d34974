//! Collects the shapes of one picture, each at its depth.

use super::{Colour, Contour, Joint, PinholeCamera, Shape};
use glam::{Vec2, Vec3};

/// The depth of what is painted before all else.
pub(super) const BEHIND_EVERYTHING: f32 = f32::MAX;
/// A shape that is no more opaque than this would not show, and is left out.
const MIN_OPACITY: f32 = 0.004;

/// Returns the colour of a cast shadow. It is cool, like the light on the shaded side of a shape.
pub(super) fn shadow(opacity: f32) -> Colour {
    Colour::hex(0x120c22).faded(opacity)
}

/// A contour, and how far it is from the eye.
#[derive(Clone, Copy)]
pub(super) struct ContourAtDepth {
    pub contour: Contour,
    pub depth: f32,
}

impl ContourAtDepth {
    pub fn nearer(self, metres: f32) -> Self {
        Self {
            depth: self.depth - metres,
            ..self
        }
    }
}

/// The shapes of one picture while it is being drawn. [`Sketch::finish`] sorts them for painting.
pub struct Sketch {
    pub(super) camera: PinholeCamera,
    /// Whether arms and props cast shadows on the body, which costs too much in software.
    casts_shadows: bool,
    /// Each shape is stored with its depth.
    shapes: Vec<(f32, Shape)>,
    /// The parts that shadows fall on, each with a point of its surface.
    pub(super) shadow_receivers: Vec<(ContourAtDepth, Vec3)>,
    /// The parts that cast shadows, each with its centre.
    pub(super) shadow_casters: Vec<(Contour, Vec3)>,
}

impl Sketch {
    pub fn new(camera: PinholeCamera, casts_shadows: bool) -> Self {
        Self {
            camera,
            casts_shadows,
            shapes: Vec::new(),
            shadow_receivers: Vec::new(),
            shadow_casters: Vec::new(),
        }
    }

    /// Returns the shapes that can be seen, from the back to the front.
    pub fn finish(mut self) -> Vec<Shape> {
        if self.casts_shadows {
            self.cast_shadows();
        }
        self.shapes.retain(|(depth, shape)| {
            depth.is_finite()
                && shape.colour.opacity > MIN_OPACITY
                && shape.contour.radii.min_element() > 0.0
        });
        self.shapes.sort_by(|a, b| b.0.total_cmp(&a.0));
        self.shapes.into_iter().map(|(_, shape)| shape).collect()
    }

    /// Adds a shape. Of two shapes at the same depth, the later one is painted on top.
    pub fn add(&mut self, depth: f32, shape: Shape) {
        self.shapes.push((depth, shape));
    }

    /// Adds a part as a round shape of one colour.
    pub(super) fn fill(&mut self, part: ContourAtDepth, colour: Colour) -> ContourAtDepth {
        self.add(part.depth, Shape::round(part.contour, colour));
        part
    }

    /// Colours the piece of a part that lies within `patch`.
    pub(super) fn fill_patch(&mut self, part: ContourAtDepth, patch: Contour, colour: Colour) {
        self.add(part.depth, Shape::round(part.contour, colour).within(patch));
    }

    /// Darkens the piece of a part that lies within `patch`.
    pub(super) fn shade_patch(&mut self, part: ContourAtDepth, patch: Contour, opacity: f32) {
        self.add(
            part.depth,
            Shape::flat(part.contour, shadow(opacity)).within(patch),
        );
    }

    /// Returns the picture's units to a metre at a point, or 0 behind the eye.
    pub(super) fn scale(&self, point: Vec3) -> f32 {
        self.camera.project(point).map_or(0.0, |(_, scale)| scale)
    }

    /// Returns how squarely a surface faces the eye, from 1 down to −1 if it faces away.
    pub(super) fn facing(&self, at: Vec3, normal: Vec3) -> f32 {
        (self.camera.eye - at)
            .normalize_or_zero()
            .dot(normal.normalize_or_zero())
    }

    /// Projects a tapered capsule between two spheres.
    pub(super) fn capsule(
        &self,
        (from, radius): (Vec3, f32),
        (to, end_radius): (Vec3, f32),
    ) -> ContourAtDepth {
        let Some((start, start_scale)) = self.camera.project(from) else {
            return UNSEEN;
        };
        let Some((end, end_scale)) = self.camera.project(to) else {
            return UNSEEN;
        };
        ContourAtDepth {
            contour: Contour::capsule((start, radius * start_scale), (end, end_radius * end_scale)),
            depth: self.camera.depth(from.midpoint(to)),
        }
    }

    pub(super) fn ball(&self, at: Vec3, radius: f32) -> ContourAtDepth {
        self.capsule((at, radius), (at, radius))
    }

    /// Projects an ellipsoid. Its centre is in the joint's space, and its radii lie along the
    /// joint's axes.
    pub(super) fn ellipsoid(
        &self,
        joint: Joint,
        centre: impl Into<Vec3>,
        radii: impl Into<Vec3>,
    ) -> ContourAtDepth {
        let at = joint.place(centre);
        let radii = radii.into();
        let Some((origin, scale)) = self.camera.project(at) else {
            return UNSEEN;
        };
        let axes = Vec3::AXES.map(|axis| {
            self.camera
                .project_direction(joint.rotation * (axis * radii))
                * scale
        });
        // The outline is an ellipse. Its squared radii are the eigenvalues of the matrix with the
        // entries xx, yy and xy, and its axes are the eigenvectors.
        let Vec3 {
            x: xx,
            y: yy,
            z: xy,
        } = axes
            .iter()
            .map(|axis| Vec3::new(axis.x * axis.x, axis.y * axis.y, axis.x * axis.y))
            .sum();
        let mean = (xx + yy) / 2.0;
        let spread = ((xx - yy) / 2.0).hypot(xy);
        let radii = Vec2::new(mean - spread, mean + spread)
            .max(Vec2::splat(0.01))
            .map(f32::sqrt);
        let along = Vec2::from_angle((2.0 * xy).atan2(xx - yy) / 2.0);
        ContourAtDepth {
            contour: Contour {
                along,
                ..Contour::ellipse(origin, radii)
            },
            depth: self.camera.depth(at),
        }
    }

    /// Projects an upright capsule whose cross-section is an ellipse. `radii` are those of its
    /// first end, along the joint's axes.
    pub(super) fn column(
        &self,
        joint: Joint,
        [from, to]: [Vec3; 2],
        radii: impl Into<Vec3>,
        taper: f32,
    ) -> ContourAtDepth {
        let radii = radii.into();
        let mut part = self.capsule((from, 1.0), (to, 1.0));
        let reach = |direction: Vec2| {
            Vec3::AXES.map(|axis| {
                self.camera
                    .project_direction(joint.rotation * (axis * radii))
                    .dot(direction)
            })
        };
        let radii = [part.contour.along.perp(), part.contour.along]
            .map(|direction| Vec3::from(reach(direction)).length());
        let Some((start, scale)) = self.camera.project(from) else {
            return UNSEEN;
        };
        let Some((end, _)) = self.camera.project(to) else {
            return UNSEEN;
        };
        let along = (end - start).normalize_or(Vec2::Y);
        let length = start.distance(end);
        part.contour = Contour {
            origin: start,
            along,
            length,
            radii: Vec2::from(radii) * scale,
            taper,
            blur: 0.0,
        };
        part
    }

    /// Adds the shadow of each caster to each receiver behind it. The light comes from above and
    /// the left of the viewer, and a shadow is softer the further it falls.
    fn cast_shadows(&mut self) {
        /// A shadow moves this far across the picture for each metre that it falls.
        const SLANT: Vec2 = Vec2::new(0.2, 0.32);
        const OPACITY: f32 = 0.34;
        /// A shadow fades in over this many metres between the caster and the surface.
        const FADE_IN_GAP: f32 = 0.05;
        for (receiver, surface) in std::mem::take(&mut self.shadow_receivers) {
            for (contour, at) in self.shadow_casters.clone() {
                let gap = self.camera.depth(surface) - self.camera.depth(at);
                let scale = self.scale(surface);
                let patch = contour
                    .moved(SLANT * gap * scale)
                    .blurred((0.03 + 0.22 * gap) * scale);
                let is_within_a_metre = patch.origin.distance(receiver.contour.origin) < scale;
                if gap > 0.0 && is_within_a_metre {
                    self.shade_patch(receiver, patch, OPACITY * (gap / FADE_IN_GAP).min(1.0));
                }
            }
        }
    }
}

/// This stands for a part behind the eye. Its depth is NaN, so [`Sketch::finish`] leaves it out.
const UNSEEN: ContourAtDepth = ContourAtDepth {
    contour: Contour {
        origin: Vec2::ZERO,
        along: Vec2::Y,
        radii: Vec2::ZERO,
        length: 0.0,
        taper: 1.0,
        blur: 0.0,
    },
    depth: f32::NAN,
};
