//! Draws the stage with its own shaders, wherever a screen has put a `Layer` among egui's shapes.

mod painting;
mod pipeline;
mod shapes;
mod vertices;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;

/// The schedule that makes the stage's vertices. It runs between egui's pass and its output, so
/// that a ball and its number belong to the same frame.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PaintStage;

/// All systems of [`PaintStage`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PaintSystems;

pub fn plugin(app: &mut App) {
    app.add_plugins(pipeline::plugin);
    app.add_systems(PaintStage, painting::paint_layers.in_set(PaintSystems));
    let paint = |world: &mut World| world.run_schedule(PaintStage);
    app.add_systems(
        PostUpdate,
        paint
            .after(TransformSystems::Propagate)
            .before(EguiPostUpdateSet::ProcessOutput),
    );
}
