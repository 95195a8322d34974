//! Judge: any lay is entered and judged, by itself or as a contest of a game's turn.

pub mod screen;

use crate::features::game::views::GameViews;
use crate::rummy::game::Contest;
use crate::scene::Subject;
use crate::shell::canvas::Canvas;
use crate::shell::navigation::{Navigation, Navigator, OpenScreens, ScreenHistory};
use crate::shell::resume;
use crate::shell::resume::ResumeStep;
use crate::shell::screen::{Screen, ScreenState, add_screen};
use bevy::prelude::*;
use screen::JudgeScreen;

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<JudgeScreen>>();
    add_screen(app, Screen::Judge, draw);
    app.add_systems(PreUpdate, (open.in_set(OpenScreens), follow_the_history.after(OpenScreens)));
    let note = |screen: Res<ScreenState<JudgeScreen>>| screen.contested;
    resume::keep(app, "contested_turn", ResumeStep::Screens, note, resume_contest);
}

fn draw(mut canvas: Canvas, mut screen: ResMut<ScreenState<JudgeScreen>>) {
    canvas.screen(|ui, cx| screen.draw(ui, cx));
}

fn open(
    mut requests: MessageReader<Navigation>,
    mut screen: ResMut<ScreenState<JudgeScreen>>,
    mut navigator: Navigator,
) {
    for request in requests.read() {
        let (Navigation::Open(scene) | Navigation::Contest(scene, ..)) = request else { continue };
        let Subject::Lay(form) = &scene.subject else { continue };
        screen.open(form.clone(), scene);
        if let Navigation::Contest(_, game, turn) = request {
            screen.contest(game.clone(), *turn);
        }
        navigator.go(Screen::Judge);
    }
}

/// A contest lasts while Back leads to Judge.
fn follow_the_history(history: Res<ScreenHistory>, mut screen: ResMut<ScreenState<JudgeScreen>>) {
    screen.is_on_show =
        matches!(history.current(), Screen::Judge | Screen::Review | Screen::Camera | Screen::BigScreen);
    if !history.0.contains(&Screen::Judge) {
        screen.leave_the_game();
    }
}

fn resume_contest(world: &mut World, turn: Option<usize>) {
    let Some(view) = world.get_resource::<GameViews>().map(|game| &game.views.public) else { return };
    let Some(turn) = turn.and_then(|number| view.turn(number)) else { return };
    let contest = turn.events.iter().find_map(|event| Contest::of(event, view));
    let number = turn.number();
    world.resource_mut::<ScreenState<JudgeScreen>>().contest(contest.map(Box::new), Some(number));
}
