//! The props of each performer.

use super::wardrobe::Wardrobe;
use super::{Performer, Shots, solid_bundle, tint, visible_if};
use crate::motion::PROP_RADIUS;
use crate::siteswap::PropKind;
use bevy::camera::visibility::RenderLayers;
use bevy::mesh::MeshTag;
use bevy::prelude::*;

/// A performer's prop with this number. Spare ones are hidden.
#[derive(Component)]
pub struct PropSlot(usize);

/// A new entity is drawn from its second frame on, so the usual numbers are ready in advance.
const READY: usize = 14;

pub fn provide(
    mut commands: Commands,
    cameras: Query<&Shots>,
    wardrobe: Res<Wardrobe>,
    performers: Query<(Entity, &Performer, &Children, &RenderLayers)>,
    slots: Query<&PropSlot>,
) {
    for (entity, performer, children, layers) in &performers {
        let wanted = performer.shot(&cameras).map_or(0, |(_, shot)| shot.props.len()).max(READY);
        for number in slots.iter_many(children).count()..wanted {
            commands.spawn((
                Name::new("Prop"),
                PropSlot(number),
                ChildOf(entity),
                solid_bundle(&wardrobe.outfit(0.0).ball, &performer.solid, layers),
            ));
        }
    }
}

pub fn place(
    cameras: Query<&Shots>,
    wardrobe: Res<Wardrobe>,
    performers: Query<&Performer>,
    mut slots: Query<(&PropSlot, &ChildOf, &mut Transform, &mut MeshTag, &mut Visibility, &mut Mesh3d)>,
) {
    for (slot, parent, mut transform, mut tag, mut visibility, mut mesh) in &mut slots {
        let shot = performers.get(parent.parent()).ok().and_then(|performer| performer.shot(&cameras));
        let shown = shot.and_then(|(shots, shot)| Some((shots, shot, shot.props.get(slot.0)?)));
        visibility.set_if_neq(visible_if(shown.is_some()));
        let Some((shots, shot, drawn)) = shown else { continue };
        let (outfit, kind, larger) =
            (shots.outfit(shot, &wardrobe), shot.motion.prop_kind(), drawn.radius / PROP_RADIUS as f32);
        let (shape, turn, scale) = match kind {
            // A ball that is drawn larger keeps its true depth, so balls never cut into each other.
            PropKind::Balls => (&outfit.ball, shot.lens.turn, Vec3::new(larger, larger, 1.0) * PROP_RADIUS as f32),
            // These only grow thicker, or they would leave the hand.
            PropKind::Clubs => {
                (&outfit.club, drawn.prop.turn.as_quat(), Vec3::new(larger.min(1.8), 1.0, larger.min(1.8)))
            }
            PropKind::Rings => (&outfit.ring, drawn.prop.turn.as_quat(), Vec3::new(larger.min(3.0), 1.0, 1.0)),
        };
        *transform = Transform { translation: drawn.prop.at.as_vec3(), rotation: turn, scale };
        mesh.set_if_neq(Mesh3d(shape.clone()));
        tag.set_if_neq(tint(drawn.colour, kind == PropKind::Balls));
    }
}
