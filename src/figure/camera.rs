//! From the stage to a flat picture, in which y runs downwards.

use glam::{Quat, Vec2, Vec3};

const NEAR: f32 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PinholeCamera {
    pub eye: Vec3,
    /// It looks along its own −z.
    pub turn: Quat,
    /// The picture's units for a metre, one metre from the eye.
    pub focal: f32,
    /// Where in the picture the line of sight is.
    pub centre: Vec2,
}

impl PinholeCamera {
    /// Straight from the front, with `subject` at `centre` and so many units to the metre.
    pub fn facing(subject: Vec3, centre: Vec2, scale: f32) -> Self {
        const DISTANCE: f32 = 8.0;
        Self { eye: subject + Vec3::Z * DISTANCE, turn: Quat::IDENTITY, focal: scale * DISTANCE, centre }
    }

    pub fn depth(&self, point: Vec3) -> f32 {
        (self.eye - point).dot(self.turn * Vec3::Z)
    }

    /// A direction as it lies in the picture.
    pub fn flat(&self, direction: Vec3) -> Vec2 {
        (self.turn.inverse() * direction).truncate() * Vec2::new(1.0, -1.0)
    }

    /// Where a point is, and the units for a metre there. None behind the eye.
    pub fn project(&self, point: Vec3) -> Option<(Vec2, f32)> {
        let depth = self.depth(point);
        (depth > NEAR).then(|| (self.centre + self.flat(point - self.eye) * self.focal / depth, self.focal / depth))
    }
}
