//! The trainer: the figure juggles a hidden pattern, and the user names it.

pub mod screen;

use crate::evening::Timestamp;
use crate::shell::canvas::Canvas;
use crate::shell::navigation::{Navigator, ScreenHistory};
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::resume::ResumeStep;
use crate::shell::screen::{Screen, ScreenState, add_screen};
use crate::shell::stored::{Store, Stored};
use crate::shell::{resume, stored};
use crate::siteswap::Numbers;
use crate::store::game_file;
use crate::store::lists::Favourites;
use crate::text::tr;
use crate::trainer::{Drill, TrainerProgress};
use bevy::prelude::*;
use screen::{TrainerScreen, TrainerState};

/// The first answer to a pattern.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct TrainerAnswer {
    pub pattern: Numbers,
    pub is_right: bool,
    pub hints: usize,
}

/// Which patterns the trainer is to ask.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum DrillRequest {
    These(Vec<String>),
    Favourites,
    Tonight,
}

pub fn plugin(app: &mut App) {
    stored::keep::<TrainerProgress>(app);
    app.add_message::<TrainerAnswer>().add_message::<DrillRequest>();
    app.init_resource::<ScreenState<TrainerScreen>>();
    add_screen(app, Screen::Trainer, draw);
    app.add_systems(Update, (record_answers, begin_drills));
    resume::keep(app, "trainer", ResumeStep::Screens, note_state, restore_state);
}

fn draw(mut canvas: Canvas, mut screen: ResMut<ScreenState<TrainerScreen>>, progress: Res<Stored<TrainerProgress>>) {
    canvas.screen(|ui, cx| screen.draw(ui, cx, &progress));
}

fn note_state(screen: Res<ScreenState<TrainerScreen>>, history: Res<ScreenHistory>) -> Option<TrainerState> {
    history.0.contains(&Screen::Trainer).then(|| screen.state())
}

fn restore_state(world: &mut World, state: Option<TrainerState>) {
    if let Some(state) = state {
        world.resource_mut::<ScreenState<TrainerScreen>>().resume(state);
    }
}

fn record_answers(mut answers: MessageReader<TrainerAnswer>, mut progress: ResMut<Stored<TrainerProgress>>) {
    answers.read().for_each(|answer| progress.record(&answer.pattern, answer.is_right, answer.hints));
}

fn begin_drills(
    mut requests: MessageReader<DrillRequest>,
    (favourites, store, preferences): (Res<Stored<Favourites>>, Res<Store>, Res<Preferences>),
    (mut trainer, mut notices): (ResMut<ScreenState<TrainerScreen>>, ResMut<Notices>),
    mut navigator: Navigator,
) {
    for request in requests.read() {
        let (drill, left_out) = Drill::of(&match request {
            DrillRequest::These(texts) => texts.clone(),
            DrillRequest::Favourites => favourites.entries().into_iter().map(|entry| entry.text).collect(),
            DrillRequest::Tonight => juggled_tonight(&store),
        });
        let (lang, count) = (preferences.lang(), drill.patterns.len());
        if count < 2 {
            notices.post(Notice::Trouble(tr!(lang, "drill-too-few", count = count)));
            continue;
        }
        if left_out > 0 {
            notices.post(Notice::Done(tr!(lang, "drill-left-out", count = left_out, most = Drill::MOST)));
        }
        trainer.drill(Some(drill));
        navigator.go(Screen::Trainer);
    }
}

fn juggled_tonight(store: &Store) -> Vec<String> {
    let games = game_file::list(&**store).into_iter().take_while(|(age, _)| age.as_secs() < 3600 * Timestamp::NIGHT);
    let games = games.filter_map(|(_, id)| id.load(&**store).ok());
    games.flat_map(|game| crate::lesson::of_game(&game.session.public_view())).collect()
}
