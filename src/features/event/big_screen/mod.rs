//! The big screen, in whichever window.

pub mod dispute;
pub mod game;
mod game_keys;
pub mod key_line;
pub mod keyboard;
pub mod lay;
pub mod layout;
pub mod lesson_slide;
pub mod lettering;
pub mod melds;
pub mod moment;
pub mod play;
pub mod quiz;
pub mod ranking;
pub mod replay;
pub mod screen;
pub mod seats;
pub mod show;
#[cfg(test)]
pub mod tests;
mod typed_guess;
pub mod typed_lay;
mod typed_trick;
pub mod view;
pub mod win;

use super::PhoneAccess;
use super::quiz::OpenQuiz;
use super::show_patterns::ShowPatterns;
use super::switches::EventSwitches;
use crate::evening::Evening;
use crate::features::game::status::GameStatus;
use crate::features::game::views::GameViews;
use crate::features::lessons::{LessonRequest, SharedLessons};
use crate::features::video::player::ClipPlayer;
use crate::shell::canvas::Canvas;
use crate::shell::navigation::{Navigation, Navigator};
use crate::shell::screen::{CurrentScreen, ScreenState, add_screen};
use crate::shell::stored::Stored;
use crate::store::Notebook;

use crate::features::judge::screen::JudgeScreen;
use crate::shell::screen::Screen;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use screen::BigScreen;
use view::{BigScreenView, GameView};

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<BigScreen>>();
    add_screen(app, Screen::BigScreen, |canvas: Canvas, big_screen: BigScreenSources| {
        big_screen.draw(canvas, Navigation::Back)
    });
    // This window will be back on the same screen, for all we know.
    app.add_systems(OnEnter(CurrentScreen(Screen::BigScreen)), |mut controls: ResMut<EventSwitches>| {
        (controls.second_window, controls.main_window, controls.laptop_is_public) = (false, true, true);
    });
    app.add_systems(OnExit(CurrentScreen(Screen::BigScreen)), |mut controls: ResMut<EventSwitches>| {
        controls.main_window = false
    });
    app.add_systems(OnExit(CurrentScreen(Screen::BigScreen)), |mut lessons: ResMut<SharedLessons>| {
        lessons.pinned.clear()
    });
    app.add_systems(Update, show_pinned_lessons);
}

/// Without a second window, this one becomes the big screen.
fn show_pinned_lessons(
    mut requests: MessageReader<LessonRequest>,
    switches: Res<EventSwitches>,
    mut navigator: Navigator,
) {
    for request in requests.read() {
        if matches!(request, LessonRequest::Pin(texts) if !texts.is_empty()) && !switches.second_window {
            navigator.go(Screen::BigScreen);
        }
    }
}

#[derive(SystemParam)]
pub struct BigScreenSources<'w> {
    hall: ResMut<'w, ScreenState<BigScreen>>,
    game: Option<Res<'w, GameViews>>,
    status: Res<'w, GameStatus>,
    notebook: Res<'w, Stored<Notebook>>,
    access: Option<Res<'w, PhoneAccess>>,
    lessons: Res<'w, SharedLessons>,
    evening: Res<'w, Stored<Evening>>,
    repertoire: Res<'w, ShowPatterns>,
    controls: Res<'w, EventSwitches>,
    quiz: Res<'w, OpenQuiz>,
    time: Res<'w, Time<Real>>,
    judge: Res<'w, ScreenState<JudgeScreen>>,
    player: Res<'w, ClipPlayer>,
}

impl BigScreenSources<'_> {
    /// `leave` is sent when the user leaves the big screen.
    pub fn draw<Which: Component>(mut self, mut canvas: Canvas<Which>, leave: impl Message) {
        let notes = self.game.as_ref().map(|game| self.notebook.of(&game.id)).unwrap_or_default();
        let game = self.game.as_ref().filter(|_| !self.controls.show_only).map(|game| GameView {
            name: game.id.stem(),
            view: &game.views.public,
            refusal: game.views.refusal.as_ref(),
            trick: game.views.trick_on_stage,
            dispute: self.judge.dispute(),
            replay: self.player.viewing().filter(|viewing| viewing.turn.is_some()),
        });
        let shown = BigScreenView {
            game,
            status: &self.status,
            invitation: self.access.as_ref().map(|access| &access.invitation),
            lessons: &self.lessons,
            evening: &self.evening,
            repertoire: &self.repertoire.entries,
            quiz: self.quiz.0.as_ref(),
            now: self.time.elapsed_secs_f64(),
        };
        canvas.screen(|ui, cx| {
            self.hall.draw(ui, cx, &shown);
            if self.hall.take_keys(ui, cx, &shown, &notes) {
                cx.send(leave);
            }
        });
    }
}
