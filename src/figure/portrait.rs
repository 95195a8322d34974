//! Portraits: the head and shoulders of a figure at rest.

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
    /// Returns the shapes of the figure's portrait. They are laid out in the square from 0 to 1,
    /// and reach over its lower edge.
    pub fn portrait(self) -> &'static [Shape] {
        static ALL: LazyLock<Vec<Vec<Shape>>> =
            LazyLock::new(|| Figure::all().map(draw_portrait).collect());
        &ALL[self.number() - 1]
    }
}

fn draw_portrait(figure: Figure) -> Vec<Shape> {
    // The portrait is drawn large and then scaled down, as what is too thin to see is left out.
    const SIDE: f32 = 500.0;
    let camera = PinholeCamera::facing(Vec3::Y * 1.665, Vec2::splat(SIDE / 2.0), SIDE / 0.56);
    let skeleton = Skeleton::at_rest();
    let mut sketch = Sketch::new(camera, false);
    sketch.body(figure, &skeleton);
    for hand in Hand::BOTH {
        sketch.upper_arm(figure, &skeleton, hand);
    }
    let is_in_square = |shape: &Shape| shape.corners().iter().any(|corner| corner.y < SIDE);
    let shapes = sketch.finish().into_iter().filter(is_in_square);
    shapes.map(|shape| shape.scaled(1.0 / SIDE)).collect()
}
