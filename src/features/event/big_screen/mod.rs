//! The big screen, in whichever window.

pub mod dispute;
pub mod game;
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
pub mod typed_lay;
pub mod typed_trick;
pub mod win;

use super::EventSwitches;
use super::quiz::OpenQuiz;
use super::show_patterns::ShowPatterns;
use crate::evening::Evening;
use crate::features::game::referee::GameViews;
use crate::features::video::player::ClipPlayer;
use crate::shell::canvas::Canvas;
use crate::shell::intents::Intent;
use crate::shell::navigation::{CurrentScreen, ScreenState, add_screen};
use crate::shell::stored::Stored;

use crate::features::judge::screen::JudgeScreen;
use crate::shell::intents::Navigation;
use crate::shell::screen::Screen;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use screen::{BigScreen, BigScreenView, GameView};

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<BigScreen>>();
    add_screen(app, Screen::BigScreen, |canvas: Canvas, big_screen: BigScreenSources| {
        big_screen.draw(canvas, Navigation::Back.into())
    });
    // This window will be back on the same screen, for all we know.
    app.add_systems(OnEnter(CurrentScreen(Screen::BigScreen)), |mut controls: ResMut<EventSwitches>| {
        (controls.second_window, controls.main_window, controls.laptop_is_public) = (false, true, true);
    });
    app.add_systems(OnExit(CurrentScreen(Screen::BigScreen)), |mut controls: ResMut<EventSwitches>| {
        controls.main_window = false
    });
}

#[derive(SystemParam)]
pub struct BigScreenSources<'w> {
    hall: ResMut<'w, ScreenState<BigScreen>>,
    game: Option<Res<'w, GameViews>>,
    evening: Res<'w, Stored<Evening>>,
    repertoire: Res<'w, ShowPatterns>,
    controls: Res<'w, EventSwitches>,
    quiz: Res<'w, OpenQuiz>,
    time: Res<'w, Time<Real>>,
    judge: Res<'w, ScreenState<JudgeScreen>>,
    player: Res<'w, ClipPlayer>,
}

impl BigScreenSources<'_> {
    pub fn draw<Which: Component>(mut self, mut canvas: Canvas<Which>, leave: Intent) {
        let game = self.game.as_ref().filter(|_| !self.controls.show_only).map(|game| GameView {
            name: game.id.stem(),
            view: &game.views.public,
            on_stage: game.views.on_stage.as_ref(),
            trick: game.views.trick_on_stage,
            dispute: self.judge.dispute(),
            replay: self.player.viewing().filter(|viewing| viewing.turn.is_some()),
        });
        let shown = BigScreenView {
            game,
            evening: &self.evening,
            repertoire: &self.repertoire.entries,
            quiz: self.quiz.0.as_ref(),
            now: self.time.elapsed_secs_f64(),
        };
        canvas.screen(|ui, cx| {
            self.hall.draw(ui, cx, &shown);
            self.hall.controls(ui, cx, &shown, leave);
        });
    }
}
