//! The least that Bevy and egui can do in a browser: a disc and a window. The benchmark starts it
//! through the same page as the real program.

use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};

fn main() {
    let window = Window {
        canvas: Some("#stage".to_owned()),
        fit_canvas_to_parent: true,
        ..default()
    };
    App::new()
        .add_plugins((
            DefaultPlugins.set(WindowPlugin {
                primary_window: Some(window),
                ..default()
            }),
            EguiPlugin::default(),
        ))
        .add_systems(Startup, set_the_scene)
        .add_systems(EguiPrimaryContextPass, draw)
        .run();
}

fn set_the_scene(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
}

fn draw(mut contexts: EguiContexts) -> Result {
    // The benchmark looks for the colour of our first ball.
    let painter = contexts
        .ctx_mut()?
        .layer_painter(egui::LayerId::background());
    painter.circle_filled(
        painter.clip_rect().center(),
        60.0,
        egui::Color32::from_rgb(0xff, 0xa9, 0x1f),
    );
    egui::Window::new("egui").show(contexts.ctx_mut()?, |ui| ui.label("bare"));
    Ok(())
}
