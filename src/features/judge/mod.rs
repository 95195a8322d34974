//! The plugin of the Judge screen, where a dispute outside a game is entered and answered.

pub mod screen;

use crate::scene::Subject;
use crate::shell::canvas::Canvas;
use crate::shell::navigation::{Navigation, Navigator, OpenScreens};
use crate::shell::screen::{Screen, ScreenState, add_screen};
use bevy::prelude::*;
use screen::JudgeScreen;

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<JudgeScreen>>();
    add_screen(app, Screen::Judge, draw_judge);
    app.add_systems(PreUpdate, open_judge.in_set(OpenScreens));
}

fn draw_judge(mut canvas: Canvas, mut screen: ResMut<ScreenState<JudgeScreen>>) {
    canvas.screen(|ui, cx| screen.draw(ui, cx));
}

fn open_judge(
    mut requests: MessageReader<Navigation>,
    mut screen: ResMut<ScreenState<JudgeScreen>>,
    mut navigator: Navigator,
) {
    for request in requests.read() {
        if let Navigation::Open(scene) = request
            && let Subject::Lay(form) = &scene.subject
        {
            screen.open(form.clone(), scene);
            navigator.go(Screen::Judge);
        }
    }
}
