//! Projects points of the 3D scene into a flat picture, in which y runs downwards.

use glam::{Quat, Vec2, Vec3};

/// A point must be more than this many metres in front of the eye to be drawn.
const NEAR_PLANE: f32 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PinholeCamera {
    pub eye: Vec3,
    /// The camera's rotation. The camera looks along its local −z.
    pub rotation: Quat,
    /// The focal length: the picture's units to a metre, at one metre from the eye.
    pub focal: f32,
    /// The point at which the line of sight meets the picture.
    pub centre: Vec2,
}

impl PinholeCamera {
    /// Makes a camera that looks at `subject` straight from the front. The subject appears at
    /// `centre`, with `scale` units to the metre.
    pub fn facing(subject: Vec3, centre: Vec2, scale: f32) -> Self {
        const DISTANCE: f32 = 8.0;
        Self {
            eye: subject + Vec3::Z * DISTANCE,
            rotation: Quat::IDENTITY,
            focal: scale * DISTANCE,
            centre,
        }
    }

    /// Returns how far a point is in front of the eye, along the line of sight.
    pub fn depth(&self, point: Vec3) -> f32 {
        (self.eye - point).dot(self.rotation * Vec3::Z)
    }

    /// Projects a direction into the picture's plane, without perspective.
    pub fn project_direction(&self, direction: Vec3) -> Vec2 {
        (self.rotation.inverse() * direction).truncate() * Vec2::new(1.0, -1.0)
    }

    /// Returns where a point appears, and the picture's units to a metre at that point. Returns
    /// `None` for a point behind the near plane.
    pub fn project(&self, point: Vec3) -> Option<(Vec2, f32)> {
        let depth = self.depth(point);
        (depth > NEAR_PLANE).then(|| {
            (
                self.centre + self.project_direction(point - self.eye) * self.focal / depth,
                self.focal / depth,
            )
        })
    }
}
