//! The big screen, in whichever window.

use crate::app::canvas::Canvas;
use crate::app::event::Controls;
use crate::app::event::quiz::HallQuiz;
use crate::app::event::repertoire::Repertoire;
use crate::app::screens::{Page, Showing, add_screen};
use crate::app::stored::Stored;
use crate::app::table::Published;
use crate::app::video::viewing::ClipPlayer;
use crate::evening::Evening;
use crate::ui::Intent;
use crate::ui::hall::{Hall, Spectacle, Televised};
use crate::ui::intents::Navigation;
use crate::ui::screens::{Judge, Screen};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Page<Hall>>();
    add_screen(app, Screen::Hall, |canvas: Canvas, big_screen: BigScreen| {
        big_screen.draw(canvas, Navigation::Back.into())
    });
    // This window will be back on the same screen, for all we know.
    app.add_systems(OnEnter(Showing(Screen::Hall)), |mut controls: ResMut<Controls>| {
        (controls.second_window, controls.main_window, controls.laptop_is_public) = (false, true, true);
    });
    app.add_systems(OnExit(Showing(Screen::Hall)), |mut controls: ResMut<Controls>| controls.main_window = false);
}

#[derive(SystemParam)]
pub struct BigScreen<'w> {
    hall: ResMut<'w, Page<Hall>>,
    game: Option<Res<'w, Published>>,
    evening: Res<'w, Stored<Evening>>,
    repertoire: Res<'w, Repertoire>,
    controls: Res<'w, Controls>,
    quiz: Res<'w, HallQuiz>,
    time: Res<'w, Time<Real>>,
    judge: Res<'w, Page<Judge>>,
    player: Res<'w, ClipPlayer>,
}

impl BigScreen<'_> {
    pub fn draw<Which: Component>(mut self, mut canvas: Canvas<Which>, leave: Intent) {
        let game = self.game.as_ref().filter(|_| !self.controls.show_only).map(|game| Televised {
            name: game.id.stem(),
            view: &game.views.public,
            on_stage: game.views.on_stage.as_ref(),
            trick: game.views.trick_on_stage,
            dispute: self.judge.dispute(),
            replay: self.player.viewing().filter(|viewing| viewing.turn.is_some()),
        });
        let spectacle = Spectacle {
            game,
            evening: &self.evening,
            repertoire: &self.repertoire.entries,
            quiz: self.quiz.0.as_ref(),
            now: self.time.elapsed_secs_f64(),
        };
        canvas.screen(|ui, cx| {
            self.hall.draw(ui, cx, &spectacle);
            self.hall.controls(ui, cx, &spectacle, leave);
        });
    }
}
