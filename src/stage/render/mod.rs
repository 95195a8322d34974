//! Drawing the stage with our own shaders, wherever a screen has left a `Layer` for it.

mod painting;
mod pipeline;
mod shapes;
mod vertices;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;

/// It runs between egui's pass and its output, so that a ball and its number are of one frame.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PaintStage;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PaintSystems;

pub fn plugin(app: &mut App) {
    app.add_plugins(pipeline::plugin);
    app.add_systems(PaintStage, painting::paint.in_set(PaintSystems));
    let paint = |world: &mut World| world.run_schedule(PaintStage);
    app.add_systems(PostUpdate, paint.after(TransformSystems::Propagate).before(EguiPostUpdateSet::ProcessOutput));
}
