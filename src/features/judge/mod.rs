//! The plugin of the Judge screen, where any lay is entered and judged, either by itself or to
//! contest a turn of the game.

pub mod screen;

use crate::features::game::views::GameViews;
use crate::rummy::game::Contest;
use crate::scene::Subject;
use crate::shell::canvas::Canvas;
use crate::shell::navigation::{Navigation, Navigator, OpenScreens, ScreenHistory};
use crate::shell::resume::{self, ResumeStep};
use crate::shell::screen::{Screen, ScreenState, add_screen};
use bevy::prelude::*;
use screen::JudgeScreen;

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<JudgeScreen>>();
    add_screen(app, Screen::Judge, draw_judge);
    app.add_systems(
        PreUpdate,
        (
            open_judge.in_set(OpenScreens),
            update_contest.after(OpenScreens),
        ),
    );
    resume::keep(
        app,
        "contested_turn",
        ResumeStep::Screens,
        note_contest,
        restore_contest,
    );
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
        let (Navigation::Open(scene) | Navigation::Contest(scene, ..)) = request else {
            continue;
        };
        let Subject::Lay(form) = &scene.subject else {
            continue;
        };
        screen.open(form.clone(), scene);
        if let Navigation::Contest(_, game, turn) = request {
            screen.begin_contest(game.clone(), *turn);
        }
        navigator.go(Screen::Judge);
    }
}

/// Notes whether the current screen belongs to the contest, and ends the contest once Back no
/// longer leads to Judge.
fn update_contest(history: Res<ScreenHistory>, mut screen: ResMut<ScreenState<JudgeScreen>>) {
    screen.is_contest_visible = matches!(
        history.current(),
        Screen::Judge | Screen::Review | Screen::Camera | Screen::BigScreen
    );
    if !history.0.contains(&Screen::Judge) {
        screen.end_contest();
    }
}

fn note_contest(screen: Res<ScreenState<JudgeScreen>>) -> Option<usize> {
    screen.contested_turn
}

fn restore_contest(world: &mut World, turn: Option<usize>) {
    let Some(view) = world
        .get_resource::<GameViews>()
        .map(|game| &game.views.public)
    else {
        return;
    };
    let Some(turn) = turn.and_then(|number| view.turn(number)) else {
        return;
    };
    let contest = turn
        .events
        .iter()
        .find_map(|event| Contest::of(event, view));
    let number = turn.number();
    world
        .resource_mut::<ScreenState<JudgeScreen>>()
        .begin_contest(contest.map(Box::new), Some(number));
}
