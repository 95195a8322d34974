//! Turns a pose into a skeleton: a position and a rotation for each bone.

use crate::motion::{Expression, Pose};
use crate::siteswap::{Hand, PropKind};
use glam::{Mat3, Quat, Vec3};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bone {
    /// The root is on the floor, between the feet.
    Root,
    Hips,
    Chest,
    Head,
    Shoulder(Hand),
    Elbow(Hand),
    /// A hand's +y points out of the palm, and its fingers point along +z.
    Hand(Hand),
    /// A foot's origin is on the sole, below the ankle. The `Hand` tells the side.
    Foot(Hand),
}

impl Bone {
    pub const ALL: [Self; 12] = {
        let [right, left] = Hand::BOTH;
        [
            Self::Root,
            Self::Hips,
            Self::Chest,
            Self::Head,
            Self::Shoulder(right),
            Self::Shoulder(left),
            Self::Elbow(right),
            Self::Elbow(left),
            Self::Hand(right),
            Self::Hand(left),
            Self::Foot(right),
            Self::Foot(left),
        ]
    };

    fn index(self) -> usize {
        Self::ALL.iter().take_while(|&&bone| bone != self).count()
    }
}

/// A position and a rotation, which together set up a local space.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Joint {
    pub at: Vec3,
    pub rotation: Quat,
}

impl Joint {
    /// Transforms a point out of the joint's local space.
    pub fn place(self, local: impl Into<Vec3>) -> Vec3 {
        self.at + self.rotation * local.into()
    }

    /// Returns the joint that has this position and rotation in the local space of this one.
    pub(super) fn child(self, local: impl Into<Vec3>, turn: Quat) -> Self {
        Self {
            at: self.place(local),
            rotation: self.rotation * turn,
        }
    }
}

/// All that is needed to draw a juggler at one moment. Index it with a [`Bone`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Skeleton {
    joints: [Joint; Bone::ALL.len()],
    /// How far each hand is closed, from 0 to 1.
    pub grasps: [f32; 2],
    /// Whether the hands close to fists, as for clubs and rings, and not round a ball.
    pub makes_fists: bool,
    /// Where the eyes look, in the head's local space.
    pub glance: Vec3,
    pub expression: Expression,
}

impl std::ops::Index<Bone> for Skeleton {
    type Output = Joint;

    fn index(&self, bone: Bone) -> &Joint {
        &self.joints[bone.index()]
    }
}

impl std::ops::IndexMut<Bone> for Skeleton {
    fn index_mut(&mut self, bone: Bone) -> &mut Joint {
        &mut self.joints[bone.index()]
    }
}

impl Skeleton {
    /// Builds the skeleton of a pose, in the juggler's local space.
    pub fn new(pose: &Pose, props: PropKind) -> Self {
        /// The head turns by these shares of the angles to what it looks at. The eyes do the rest.
        const HEAD_YAW_SHARE: f32 = 0.55;
        const HEAD_PITCH_SHARE: f32 = 0.36;
        let posture = pose.posture;
        let sway = posture.sway.as_vec3();
        let trunk = posture.turn.as_quat();
        let look = (posture.as_if_upright(pose.gaze) - Pose::EYES).as_vec3();
        let pitch = look.y.atan2(look.z.max(0.0) + 0.35);
        let yaw = look.x.atan2(look.z.max(0.0) + 0.6);
        let head_turn = trunk
            * Quat::from_rotation_y(HEAD_YAW_SHARE * yaw)
            * Quat::from_rotation_x(-HEAD_PITCH_SHARE * pitch)
            * Quat::from_rotation_z(1.2 * sway.x);
        let [right, left] = pose.arms.map(|arm| arm.shoulder.as_vec3());
        let across = (trunk.inverse() * (left - right)).normalize_or_zero();
        let chest_turn =
            trunk * Quat::from_rotation_arc(Vec3::X, (Vec3::X + across).normalize_or(Vec3::X));
        let mut skeleton = Self {
            grasps: pose.grasps.map(|grasp| grasp as f32),
            makes_fists: props != PropKind::Balls,
            glance: Vec3::new(yaw.sin(), pitch.sin(), 1.0),
            expression: pose.expression,
            ..Self::default()
        };
        // The hips go further sideways, as they carry the weight.
        let hips = posture.hips().as_vec3() + sway * Vec3::new(0.5, -0.1, 0.0);
        let placed = |upright: Vec3| posture.place(upright.as_dvec3()).as_vec3();
        skeleton[Bone::Hips] = Joint {
            at: hips,
            rotation: Quat::IDENTITY.slerp(trunk, 0.4) * Quat::from_rotation_z(1.5 * sway.x),
        };
        skeleton[Bone::Chest] = Joint {
            at: placed(Vec3::Y * 1.33),
            rotation: chest_turn,
        };
        skeleton[Bone::Head] = Joint {
            at: placed(Pose::HEAD.as_vec3() - Vec3::Y * 0.08) + head_turn * Vec3::Y * 0.08,
            rotation: head_turn,
        };
        for hand in Hand::BOTH {
            let arm = pose.arms[hand.index()];
            let wrist = pose.wrists[hand.index()].as_quat();
            let [shoulder, elbow, palm] =
                [arm.shoulder, arm.elbow, arm.hand].map(|point| point.as_vec3());
            let bone = |at: Vec3, to: Vec3| Joint {
                at,
                rotation: Quat::from_rotation_arc(Vec3::NEG_Y, (to - at).normalize_or(Vec3::NEG_Y)),
            };
            let foot = Vec3::X * 0.125 * crate::motion::side(hand) as f32
                + posture.feet[hand.index()].as_vec3();
            skeleton[Bone::Foot(hand)] = Joint {
                at: foot,
                rotation: Quat::from_rotation_x(0.6 * foot.y.min(0.7)),
            };
            skeleton[Bone::Shoulder(hand)] = bone(shoulder, elbow);
            skeleton[Bone::Elbow(hand)] = bone(elbow, palm);
            skeleton[Bone::Hand(hand)] = if skeleton.makes_fists {
                fist(hand, palm, wrist * Vec3::Y, palm - elbow)
            } else {
                Joint {
                    at: palm,
                    rotation: wrist,
                }
            };
        }
        skeleton
    }
}

/// Returns the joint of a hand that grips a bar, with the thumb towards the bar's far end.
fn fist(hand: Hand, grip: Vec3, bar: Vec3, forearm: Vec3) -> Joint {
    let across = bar * crate::motion::side(hand) as f32;
    let ahead = (forearm.normalize_or_zero() - 0.7 * Vec3::Y)
        .reject_from_normalized(across)
        .normalize_or(Vec3::NEG_Y);
    let up = ahead.cross(across);
    Joint {
        at: grip - 0.02 * up - 0.018 * ahead,
        rotation: Quat::from_mat3(&Mat3::from_cols(across, up, ahead)).normalize(),
    }
}
