//! The big screen, which shows the audience a game, a lesson or the show. This file has the systems
//! that draw it, in the main window or in a second one.

mod banner;
mod board;
mod board_keys;
mod broadcast;
mod dispute;
mod figure_keys;
mod game;
mod game_keys;
mod how_to_play;
mod key_line;
mod keyboard;
mod lay;
mod layout;
mod lesson_slide;
mod melds;
mod moment;
mod quiz;
mod ranking;
mod replay;
pub mod screen;
mod seats;
mod show;
#[cfg(test)]
mod tests;
mod turn;
mod typed_guess;
mod typed_lay;
mod typed_trick;
pub mod view;
mod win;

use super::PhoneAccess;
use super::quiz::OpenQuiz;
use super::show_patterns::ShowPatterns;
use super::switches::EventSwitches;
use crate::evening::Evening;
use crate::features::contest::OpenContest;
use crate::features::game::status::GameStatus;
use crate::features::game::views::GameViews;
use crate::features::lessons::{LessonRequest, SharedLessons};
use crate::features::tournament::WallClock;
use crate::features::video::instant_replay::InstantReplay;
use crate::features::video::player::ClipPlayer;
use crate::features::video::screens::CameraTexture;
use crate::shell::canvas::Canvas;
use crate::shell::navigation::{Navigation, Navigator};
use crate::shell::screen::{CurrentScreen, Screen, ScreenState, add_screen};
use crate::shell::stored::Stored;
use crate::store::Notebook;
use crate::tournament::Tournament;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use screen::BigScreen;
use view::{BigScreenView, GameView};

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<BigScreen>>();
    add_screen(app, Screen::BigScreen, draw_main_window);
    app.add_systems(
        OnEnter(CurrentScreen(Screen::BigScreen)),
        switch_main_window_on,
    );
    app.add_systems(
        OnExit(CurrentScreen(Screen::BigScreen)),
        (switch_main_window_off, unpin_lessons),
    );
    app.add_systems(Update, show_pinned_lessons);
}

fn draw_main_window(canvas: Canvas, sources: BigScreenSources) {
    sources.draw(canvas, Navigation::Back);
}

/// Note that the main window has become the big screen, in place of any second window.
fn switch_main_window_on(mut switches: ResMut<EventSwitches>) {
    switches.second_window = false;
    switches.main_window = true;
    // This stays set afterwards, because the window may well remain on the audience's monitor.
    switches.laptop_is_public = true;
}

fn switch_main_window_off(mut switches: ResMut<EventSwitches>) {
    switches.main_window = false;
}

fn unpin_lessons(mut lessons: ResMut<SharedLessons>) {
    lessons.pinned.clear();
}

/// When a lesson is pinned and there is no second window, open the big screen in the main window.
fn show_pinned_lessons(
    mut requests: MessageReader<LessonRequest>,
    switches: Res<EventSwitches>,
    mut navigator: Navigator,
) {
    for request in requests.read() {
        if matches!(request, LessonRequest::Pin(texts) if !texts.is_empty())
            && !switches.second_window
        {
            navigator.go(Screen::BigScreen);
        }
    }
}

/// The big screen's state, and the resources from which its [`BigScreenView`] is made.
#[derive(SystemParam)]
pub struct BigScreenSources<'w> {
    big_screen: ResMut<'w, ScreenState<BigScreen>>,
    game: Option<Res<'w, GameViews>>,
    status: Res<'w, GameStatus>,
    notebook: Res<'w, Stored<Notebook>>,
    access: Option<Res<'w, PhoneAccess>>,
    lessons: Res<'w, SharedLessons>,
    evening: Res<'w, Stored<Evening>>,
    patterns: Res<'w, ShowPatterns>,
    switches: Res<'w, EventSwitches>,
    quiz: Res<'w, OpenQuiz>,
    time: Res<'w, Time<Real>>,
    contest: Option<Res<'w, OpenContest>>,
    clip_player: Res<'w, ClipPlayer>,
    tournament: Res<'w, Stored<Tournament>>,
    wall_clock: Res<'w, WallClock>,
    camera: Res<'w, CameraTexture>,
    instant_replay: Res<'w, InstantReplay>,
}

impl BigScreenSources<'_> {
    /// Draw the big screen and handle its keys. `leave` is sent when the user leaves it.
    pub fn draw<Which: Component>(mut self, mut canvas: Canvas<Which>, leave: impl Message) {
        let notes = self
            .game
            .as_ref()
            .map(|game| self.notebook.of(&game.id))
            .unwrap_or_default();
        let game = match &self.game {
            Some(game) if !self.switches.show_only => Some(GameView {
                name: game.id.stem(),
                view: &game.views.public,
                refusal: game.views.refusal.as_ref(),
                trick: game.views.figure_trick,
                contest: self
                    .contest
                    .as_deref()
                    .filter(|contest| !contest.is_in_a_replay()),
                replay: self.clip_player.view().filter(|clip| clip.turn.is_some()),
            }),
            _ => None,
        };
        let screen_view = BigScreenView {
            game,
            status: &self.status,
            invitation: self.access.as_ref().map(|access| &access.invitation),
            lessons: &self.lessons,
            evening: &self.evening,
            patterns: &self.patterns.entries,
            quiz: self.quiz.0.as_ref(),
            tournament: &self.tournament,
            wall_time: self.wall_clock.now(),
            is_a_break: self.switches.show_only,
            camera: self.camera.0,
            instant_replay: self.instant_replay.view(),
            now: self.time.elapsed_secs_f64(),
        };
        canvas.screen(|ui, cx| {
            self.big_screen.draw(ui, cx, &screen_view);
            let wants_to_leave = self.big_screen.handle_keys(ui, cx, &screen_view, &notes);
            if wants_to_leave {
                cx.send(leave);
            }
        });
    }
}
