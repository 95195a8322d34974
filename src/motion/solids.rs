//! The simplified shapes of props and jugglers that are used to find collisions.

use super::{Arm, PROP_RADIUS, Pose, Posture, Prop, RING_RADIUS, Stand};
use crate::siteswap::PropKind;
use glam::DVec3;

/// A collision shape.
#[derive(Clone, Copy, Debug)]
pub enum Solid {
    /// A capsule: all that lies within `radius` of a line segment.
    Rod {
        ends: [DVec3; 2],
        radius: f64,
    },
    Ring {
        centre: DVec3,
        normal: DVec3,
    },
}

const RING_WIDTH: f64 = 0.017;
const RING_THICKNESS: f64 = 0.006;

impl Solid {
    fn rod(from: DVec3, to: DVec3, radius: f64) -> Self {
        Self::Rod {
            ends: [from, to],
            radius,
        }
    }

    /// The solids of a prop. A club has two, its body and its handle.
    pub fn of_prop(prop: &Prop, kind: PropKind) -> impl Iterator<Item = Self> + use<> {
        let along = |metres: f64| prop.at + prop.turn * DVec3::Y * metres;
        let solids = match kind {
            PropKind::Balls => [Some(Self::rod(prop.at, prop.at, PROP_RADIUS)), None],
            PropKind::Clubs => [
                Some(Self::rod(along(0.0), along(0.205), 0.036)),
                Some(Self::rod(along(-0.235), along(0.04), 0.016)),
            ],
            PropKind::Rings => [
                Some(Self::Ring {
                    centre: prop.at,
                    normal: prop.turn * DVec3::X,
                }),
                None,
            ],
        };
        solids.into_iter().flatten()
    }

    /// The solids of the upper arm, the forearm and the hand.
    pub fn of_arm(arm: &Arm) -> [Self; 3] {
        let wrist = arm.elbow.lerp(arm.hand, 0.72);
        let palm = arm.hand - DVec3::Y * 0.008;
        [
            Self::rod(arm.shoulder, arm.elbow, 0.046),
            Self::rod(arm.elbow, wrist, Arm::THICKNESS / 2.0),
            Self::rod(palm, palm, 0.04),
        ]
    }

    /// The solids of the two halves of the trunk, and of the head with whatever is on it.
    pub fn of_body(posture: Posture) -> [Self; 3] {
        let hips = posture.hips() - Posture::HIPS;
        let half = |x: f64| {
            Self::rod(
                DVec3::new(x, 0.7, 0.0) + hips,
                posture.place(DVec3::new(x, 1.36, 0.0)),
                0.11,
            )
        };
        let head = [Pose::HEAD, Pose::HEAD + DVec3::new(0.0, 0.1, -0.02)]
            .map(|point| posture.place(point));
        [
            half(-0.06),
            half(0.06),
            Self::rod(head[0], head[1], Pose::HEAD_RADIUS + 0.005),
        ]
    }

    /// Moves a part of a juggler from their local space to the stage.
    pub fn placed(self, stand: Stand) -> Self {
        if stand == Stand::default() {
            self
        } else {
            self.moved(self.ends().map(|end| stand.to_stage(end) - end))
        }
    }

    /// Moves each end of a capsule by its own offset. A ring moves by the first.
    pub fn moved(self, by: [DVec3; 2]) -> Self {
        match self {
            Self::Rod { ends, radius } => Self::rod(ends[0] + by[0], ends[1] + by[1], radius),
            Self::Ring { centre, normal } => Self::Ring {
                centre: centre + by[0],
                normal,
            },
        }
    }

    /// The offsets that take each end to where it is in `later`.
    pub fn travel_to(self, later: Self) -> [DVec3; 2] {
        let (now, later) = (self.ends(), later.ends());
        [later[0] - now[0], later[1] - now[1]]
    }

    fn ends(self) -> [DVec3; 2] {
        match self {
            Self::Rod { ends, .. } => ends,
            Self::Ring { centre, .. } => [centre; 2],
        }
    }

    /// The lowest and the highest corner of the solid's bounding box.
    pub fn bounds(self) -> [DVec3; 2] {
        let ([from, to], reach) = match self {
            Self::Rod { ends, radius } => (ends, DVec3::splat(radius)),
            Self::Ring { centre, normal } => (
                [centre; 2],
                (1.0 - normal * normal).map(|square| square.max(0.0).sqrt()) * RING_RADIUS
                    + RING_WIDTH,
            ),
        };
        [from.min(to) - reach, from.max(to) + reach]
    }

    /// The distance between two solids, which is negative where they overlap.
    pub fn gap(self, other: Self) -> f64 {
        match (self, other) {
            (
                Self::Rod { ends, radius },
                Self::Rod {
                    ends: others,
                    radius: other_radius,
                },
            ) => between_segments(ends, others) - radius - other_radius,
            // Rings fly in parallel planes, and none fits through another.
            (Self::Ring { centre, normal }, Self::Ring { centre: other, .. }) => {
                let apart = (other - centre).reject_from_normalized(normal).length();
                let across = (other - centre).dot(normal);
                let rims = (apart - 2.0 * (RING_RADIUS + RING_WIDTH))
                    .max(across.abs() - 2.0 * RING_THICKNESS);
                // Two rings that cover each other would be seen as one.
                rims.min(centre.distance(other) - 2.0 * PROP_RADIUS)
            }
            (Self::Ring { centre, normal }, Self::Rod { ends, radius })
            | (Self::Rod { ends, radius }, Self::Ring { centre, normal }) => {
                let steps = (ends[0].distance(ends[1]) / radius).ceil().max(1.0);
                let from_the_rim = |step: usize| {
                    let point = ends[0].lerp(ends[1], step as f64 / steps) - centre;
                    let outside = ((point.reject_from_normalized(normal).length() - RING_RADIUS)
                        .abs()
                        - RING_WIDTH)
                        .max(0.0);
                    outside * outside + point.dot(normal).powi(2)
                };
                (0..=steps as usize)
                    .map(from_the_rim)
                    .fold(f64::INFINITY, f64::min)
                    .sqrt()
                    - RING_THICKNESS
                    - radius
            }
        }
    }
}

impl Arm {
    /// The least distance between the bones of the two forearms, hands included.
    pub fn gap([right, left]: &[Self; 2]) -> f64 {
        between_segments([right.elbow, right.hand], [left.elbow, left.hand])
    }
}

/// The least distance between two line segments.
fn between_segments([a, a_end]: [DVec3; 2], [b, b_end]: [DVec3; 2]) -> f64 {
    let (first, second) = (a_end - a, b_end - b);
    let apart = a - b;
    let (first_squared, second_squared) = (first.length_squared(), second.length_squared());
    let both = first.dot(second);
    let share = |part: f64, whole: f64| {
        if whole > 1e-12 {
            (part / whole).clamp(0.0, 1.0)
        } else {
            0.0
        }
    };
    // The closest points lie the share `s` along the first segment and `t` along the second.
    let s = share(
        both * second.dot(apart) - second_squared * first.dot(apart),
        first_squared * second_squared - both * both,
    );
    let t = share(both * s + second.dot(apart), second_squared);
    let s = share(both * t - first.dot(apart), first_squared);
    (apart + first * s - second * t).length()
}
