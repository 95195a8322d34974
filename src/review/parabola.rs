//! The curve through an arc's points.

use super::tracker::Point;
use glam::{DMat3, DVec2, DVec3, dvec2, dvec3};

/// In pixels and seconds, with y down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parabola {
    pub apex_seconds: f64,
    pub apex: DVec2,
    pub sideways: f64,
    pub gravity: f64,
}

/// What is believed of gravity before the points are seen.
#[derive(Clone, Copy)]
pub struct Belief {
    pub gravity: f64,
    /// The error of a point divided by that of the belief; 0 leaves it all to the points.
    pub firmness: f64,
}

impl Parabola {
    /// By least squares. None if the points do not fall.
    pub fn through(points: &[Point], belief: Option<Belief>) -> Option<Self> {
        let middle = points.iter().map(|point| point.seconds).sum::<f64>() / points.len() as f64;
        let (mut normal, mut down, mut across) = (DMat3::ZERO, DVec3::ZERO, DVec2::ZERO);
        for point in points {
            let time = point.seconds - middle;
            let terms = dvec3(1.0, time, time * time / 2.0);
            normal += DMat3::from_cols(terms, terms * terms.y, terms * terms.z);
            down += terms * point.at.y;
            across += terms.truncate() * point.at.x;
        }
        let (x, sideways) = (across.x / normal.x_axis.x, across.y / normal.y_axis.y);
        if let Some(Belief { gravity, firmness }) = belief {
            normal.z_axis.z += firmness * firmness;
            down.z += firmness * firmness * gravity;
        }
        let [y, speed, gravity] = (normal.inverse() * down).to_array();
        let rise = -speed / gravity;
        let apex = dvec2(x + sideways * rise, y + speed * rise / 2.0);
        (gravity > 0.0 && apex.is_finite()).then_some(Self { apex_seconds: middle + rise, apex, sideways, gravity })
    }

    pub fn at(&self, seconds: f64) -> DVec2 {
        let time = seconds - self.apex_seconds;
        self.apex + dvec2(self.sideways * time, self.gravity * time * time / 2.0)
    }

    pub fn velocity(&self, seconds: f64) -> DVec2 {
        dvec2(self.sideways, self.gravity * (seconds - self.apex_seconds))
    }

    /// From the apex down to `y`.
    pub fn fall_seconds(&self, y: f64) -> f64 {
        (2.0 * (y - self.apex.y).max(0.0) / self.gravity).sqrt()
    }
}
