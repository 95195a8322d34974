//! A performance's children: for each act its props and its jugglers, and for each juggler the bones.

use super::Performance;
use super::Poses;
use super::clock::Clock;
use crate::figure::{Bone, Joint, Skeleton};
use bevy::prelude::*;

/// The entities that play a performance's show.
#[derive(Component)]
pub struct StageEntities {
    pub acts: Vec<ActEntities>,
}

pub struct ActEntities {
    pub jugglers: Vec<Entity>,
    pub props: Vec<Entity>,
}

/// Its transform is where it stands.
#[derive(Component)]
pub struct Juggler {
    bones: [Entity; Bone::ALL.len()],
    /// For what is no transform: the fingers and the face.
    posed: Skeleton,
}

impl Juggler {
    /// On the stage.
    pub fn skeleton(&self, transforms: &Query<&GlobalTransform>) -> Result<Skeleton> {
        let mut skeleton = self.posed;
        for (bone, entity) in Bone::ALL.into_iter().zip(self.bones) {
            skeleton[bone] = joint(transforms.get(entity)?);
        }
        Ok(skeleton)
    }
}

pub fn joint(transform: &GlobalTransform) -> Joint {
    Joint { at: transform.translation(), turn: transform.rotation() }
}

fn transform(Joint { at, turn }: Joint) -> Transform {
    Transform::from_translation(at).with_rotation(turn)
}

pub fn spawn_actors(mut commands: Commands, performances: Query<(Entity, &Performance), Changed<Performance>>) {
    for (entity, Performance { show, .. }) in &performances {
        commands.entity(entity).despawn_children();
        let mut acts = Vec::new();
        for motion in show.acts.iter().map(|act| &act.motion) {
            let mut child = |parent: Entity, name: String| {
                commands.spawn((Name::new(name), Transform::default(), ChildOf(parent))).id()
            };
            let act = child(entity, "Act".to_owned());
            let props = (0..motion.prop_count()).map(|number| child(act, format!("Prop {number}"))).collect();
            let jugglers = Vec::from_iter((0..motion.jugglers()).map(|number| {
                let juggler = child(act, format!("Juggler {number}"));
                (juggler, Bone::ALL.map(|bone| child(juggler, format!("{bone:?}"))))
            }));
            for &(juggler, bones) in &jugglers {
                commands.entity(juggler).insert(Juggler { bones, posed: Skeleton::default() });
            }
            acts.push(ActEntities { jugglers: jugglers.into_iter().map(|(juggler, _)| juggler).collect(), props });
        }
        commands.entity(entity).insert(StageEntities { acts });
    }
}

type HasChanged = Or<(Changed<Clock>, Changed<Performance>)>;

/// This is the only place where a pose is worked out. Screens read it from [`Poses`].
pub fn pose_actors(
    mut performances: Query<(&Performance, &Clock, &StageEntities, &mut Poses), HasChanged>,
    mut jugglers: Query<&mut Juggler>,
    mut transforms: Query<&mut Transform>,
) -> Result {
    for (Performance { show, .. }, clock, entities, mut poses) in &mut performances {
        poses.0 = show.acts.iter().map(|act| act.motion.instant(clock.routine, clock.shown(show))).collect();
        for ((act, actors), instant) in show.acts.iter().zip(&entities.acts).zip(&poses.0) {
            for (prop, &entity) in instant.props.iter().zip(&actors.props) {
                *transforms.get_mut(entity)? = transform(Joint { at: prop.at.as_vec3(), turn: prop.turn.as_quat() });
            }
            for (pose, &entity) in instant.poses.iter().zip(&actors.jugglers) {
                *transforms.get_mut(entity)? =
                    transform(Joint { at: pose.stand.at.as_vec3(), turn: pose.stand.turn().as_quat() });
                let mut juggler = jugglers.get_mut(entity)?;
                juggler.posed = Skeleton::new(pose, act.motion.prop_kind());
                for (bone, entity) in Bone::ALL.into_iter().zip(juggler.bones) {
                    *transforms.get_mut(entity)? = transform(juggler.posed[bone]);
                }
            }
        }
    }
    Ok(())
}
