//! Fits a parabola to the points of an arc.

use crate::review::detection::tracker::ArcPoint;
use glam::{DMat3, DVec2, DVec3, dvec2, dvec3};

/// The path of a ball in free fall, in pixels and seconds, with y down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parabola {
    pub apex_seconds: f64,
    pub apex: DVec2,
    /// The speed towards the right of the picture.
    pub sideways: f64,
    pub gravity: f64,
}

/// The gravity that is expected before the points are seen.
#[derive(Clone, Copy)]
pub struct GravityPrior {
    pub gravity: f64,
    /// The error of a point divided by the error of `gravity`. With 0, only the points count.
    pub strength: f64,
}

impl Parabola {
    /// Fits a parabola by least squares. Returns `None` if the points do not accelerate downwards.
    pub fn through(points: &[ArcPoint], prior: Option<GravityPrior>) -> Option<Self> {
        let middle = points.iter().map(|point| point.seconds).sum::<f64>() / points.len() as f64;
        // These are the normal equations: their matrix, and their right sides for y and for x.
        let mut normal = DMat3::ZERO;
        let mut down = DVec3::ZERO;
        let mut across = DVec2::ZERO;
        for point in points {
            let time = point.seconds - middle;
            let terms = dvec3(1.0, time, time * time / 2.0);
            normal += DMat3::from_cols(terms, terms * terms.y, terms * terms.z);
            down += terms * point.at.y;
            across += terms.truncate() * point.at.x;
        }
        let x = across.x / normal.x_axis.x;
        let sideways = across.y / normal.y_axis.y;
        if let Some(GravityPrior { gravity, strength }) = prior {
            normal.z_axis.z += strength * strength;
            down.z += strength * strength * gravity;
        }
        let [y, speed, gravity] = (normal.inverse() * down).to_array();
        let to_apex = -speed / gravity;
        let apex = dvec2(x + sideways * to_apex, y + speed * to_apex / 2.0);
        (gravity > 0.0 && apex.is_finite()).then_some(Self {
            apex_seconds: middle + to_apex,
            apex,
            sideways,
            gravity,
        })
    }

    pub fn at(&self, seconds: f64) -> DVec2 {
        let time = seconds - self.apex_seconds;
        self.apex + dvec2(self.sideways * time, self.gravity * time * time / 2.0)
    }

    pub fn velocity(&self, seconds: f64) -> DVec2 {
        dvec2(self.sideways, self.gravity * (seconds - self.apex_seconds))
    }

    /// Returns how long the ball takes from the apex down to `y`.
    pub fn fall_seconds(&self, y: f64) -> f64 {
        (2.0 * (y - self.apex.y).max(0.0) / self.gravity).sqrt()
    }
}
