//! The stage: jugglers and props as entities with transforms, and painting them where a screen has left room.

pub mod painting;
pub mod pipeline;
pub mod shapes;
pub mod vertices;

use crate::performance;
use crate::performance::actors;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;

/// Both run between egui's pass and its output, so that a ball and its number are of one frame.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub enum StagePass {
    Pose,
    Paint,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct StageSystems;

pub fn plugin(app: &mut App) {
    app.add_plugins(pipeline::plugin);
    app.add_systems(
        StagePass::Pose,
        (performance::follow_bookings, actors::cast, actors::pose).chain().in_set(StageSystems),
    );
    app.add_systems(StagePass::Paint, painting::paint.in_set(StageSystems));
    let run = |pass: StagePass| move |world: &mut World| world.run_schedule(pass.clone());
    let passes = (
        run(StagePass::Pose).before(TransformSystems::Propagate),
        run(StagePass::Paint).after(TransformSystems::Propagate),
    );
    app.add_systems(PostUpdate, passes.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput));
}
