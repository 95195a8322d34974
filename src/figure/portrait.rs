//! A figure at rest, and its head and shoulders.

use super::{Figure, PinholeCamera, Shape, Skeleton, Sketch};
use crate::motion::Pose;
use crate::siteswap::{Hand, PropKind};
use glam::{Vec2, Vec3};
use std::sync::LazyLock;

impl Skeleton {
    pub fn at_rest() -> Self {
        Self::new(&Pose::at_rest(), PropKind::Balls)
    }
}

impl Figure {
    /// For the square from 0 to 1, over whose lower edge they reach.
    pub fn portrait(self) -> &'static [Shape] {
        static ALL: LazyLock<Vec<Vec<Shape>>> = LazyLock::new(|| Figure::all().map(sketch).collect());
        &ALL[self.number() - 1]
    }
}

fn sketch(figure: Figure) -> Vec<Shape> {
    // Drawn large, as what is too thin to see is left out.
    const SIDE: f32 = 500.0;
    let camera = PinholeCamera::facing(Vec3::Y * 1.665, Vec2::splat(SIDE / 2.0), SIDE / 0.56);
    let (mut sketch, skeleton) = (Sketch::new(camera, false), Skeleton::at_rest());
    sketch.body(figure, &skeleton);
    Hand::BOTH.into_iter().for_each(|hand| sketch.upper_arm(figure, &skeleton, hand));
    let shapes = sketch.finish().into_iter().filter(|shape| shape.corners().iter().any(|corner| corner.y < SIDE));
    shapes.map(|shape| shape.scaled(1.0 / SIDE)).collect()
}
