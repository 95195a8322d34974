//! Passing the actions of screen readers on to egui. bevy_egui tells them what is on the screen,
//! but does not listen to them.

use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiContext, EguiPreUpdateSet, PrimaryEguiContext};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        forward_actions.before(EguiPreUpdateSet::ProcessInput),
    );
}

fn forward_actions(
    mut requests: MessageReader<ActionRequest>,
    camera: Single<Entity, (With<EguiContext>, With<PrimaryEguiContext>)>,
    mut input: MessageWriter<EguiInputEvent>,
) {
    for ActionRequest(request) in requests.read() {
        input.write(EguiInputEvent {
            context: *camera,
            event: egui::Event::AccessKitActionRequest(request.clone()),
        });
    }
}
