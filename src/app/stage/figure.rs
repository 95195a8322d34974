//! Moving the parts of the figure to the motion's pose.

use super::{Performer, Shots, visible_if};
use crate::motion::{Pose, side};
use crate::siteswap::Hand;
use bevy::math::vec3;
use bevy::prelude::*;

pub const LEG_BONE: f32 = 0.405;
pub const FOREARM: f32 = 0.295;
/// In the hand's own space.
pub const WRIST: Vec3 = vec3(0.0, -0.014, -0.066);
const NECK: Vec3 = vec3(0.0, 1.525, 0.0);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Head,
    Torso,
    UpperArm(Hand),
    Forearm(Hand),
    Hand(Hand),
    Thigh(Hand),
    Shin(Hand),
    Shoe(Hand),
}

pub fn pose(
    cameras: Query<&Shots>,
    wardrobe: Res<super::wardrobe::Wardrobe>,
    performers: Query<(&Performer, &Children)>,
    mut parts: Query<(&Part, &mut Transform, &mut Visibility, &mut Mesh3d)>,
) {
    for (performer, children) in &performers {
        let Some((shots, shot)) = performer.shot(&cameras) else { continue };
        let pose = shot.motion.pose(shot.beat);
        let mut own = parts.iter_many_mut(children);
        while let Some((&part, mut transform, mut visibility, mut mesh)) = own.fetch_next() {
            *transform = place(part, &pose);
            if let Some((_, fitting)) = shots.outfit(shot, &wardrobe).parts.iter().find(|(own, _)| *own == part) {
                mesh.set_if_neq(Mesh3d(fitting.clone()));
            }
            visibility.set_if_neq(visible_if(!shot.arms_only || matches!(part, Part::Forearm(_) | Part::Hand(_))));
        }
    }
}

fn place(part: Part, pose: &Pose) -> Transform {
    let (sway, arm) = (pose.sway.as_vec3(), |hand: Hand| pose.arms[hand.index()]);
    match part {
        Part::Torso => Transform::from_translation(sway),
        Part::Head => {
            // The eyes do half of the looking, which keeps the face towards the audience.
            let look = (pose.gaze - Pose::EYES).as_vec3();
            let (pitch, yaw) = (0.42 * (look.y / 1.2).tanh(), 0.3 * (look.x / 0.35).tanh());
            Transform::from_translation(NECK + sway)
                .with_rotation(Quat::from_rotation_y(yaw) * Quat::from_rotation_x(-pitch))
        }
        Part::UpperArm(hand) => bone(arm(hand).shoulder.as_vec3(), arm(hand).elbow.as_vec3()),
        Part::Forearm(hand) => {
            let (elbow, wrist) = (arm(hand).elbow.as_vec3(), place(Part::Hand(hand), pose).transform_point(WRIST));
            bone(elbow, wrist).with_scale(vec3(1.0, elbow.distance(wrist) / FOREARM, 1.0))
        }
        Part::Hand(hand) => {
            // The wrist bends to keep the palm nearly level.
            let forearm = (arm(hand).hand - arm(hand).elbow).as_vec3();
            Transform::from_translation(arm(hand).hand.as_vec3()).looking_to(-forearm * vec3(1.0, 0.35, 1.0), Vec3::Y)
        }
        Part::Thigh(hand) => bone(leg(hand, sway)[0], leg(hand, sway)[1]),
        Part::Shin(hand) => bone(leg(hand, sway)[1], leg(hand, sway)[2]),
        Part::Shoe(hand) => Transform::from_translation(leg(hand, sway)[2].with_y(0.0))
            .with_rotation(Quat::from_rotation_y(0.32 * side(hand) as f32)),
    }
}

fn bone(from: Vec3, to: Vec3) -> Transform {
    // Limbs mostly hang down, where a turn from +y has no stable axis.
    let hanging = Quat::from_rotation_arc(Vec3::NEG_Y, (to - from).normalize_or(Vec3::NEG_Y));
    Transform::from_translation(from).with_rotation(hanging * Quat::from_rotation_x(std::f32::consts::PI))
}

/// Hip, knee and ankle. The feet stay planted, so the knees take up the sway.
fn leg(which: Hand, sway: Vec3) -> [Vec3; 3] {
    let side = side(which) as f32;
    let (hip, ankle) = (vec3(0.08 * side, 0.88, 0.0) + sway, vec3(0.15 * side, 0.08, -0.01));
    let bend = (LEG_BONE.powi(2) - hip.distance_squared(ankle) / 4.0).max(0.0).sqrt();
    [hip, hip.midpoint(ankle) + vec3(0.2 * side, 0.0, 0.98) * bend, ankle]
}
