//! The plugin of the trainer, in which the figure juggles a hidden pattern and the user names it.

pub mod screen;

use crate::evening::Timestamp;
use crate::shell::canvas::Canvas;
use crate::shell::navigation::{Navigator, ScreenHistory};
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::resume::{self, ResumeStep};
use crate::shell::screen::{Screen, ScreenState, add_screen};
use crate::shell::stored::{self, Store, Stored};
use crate::siteswap::Numbers;
use crate::store::game_file;
use crate::store::lists::OwnLists;
use crate::text::tr;
use crate::trainer::{Drill, TrainerProgress};
use bevy::prelude::*;
use screen::{TrainerScreen, TrainerState};

/// A drill needs at least this many patterns.
const MIN_DRILL_PATTERNS: usize = 2;
const SECONDS_PER_HOUR: u64 = 3600;

/// The user's first answer to a pattern, which counts towards their progress.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct TrainerAnswer {
    pub pattern: Numbers,
    pub is_right: bool,
    pub hints: usize,
}

/// Opens the trainer with a drill, in which it asks only certain patterns.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum DrillRequest {
    /// The patterns with these texts.
    These(Vec<String>),
    Favourites,
    /// The patterns that were juggled in this evening's games.
    Tonight,
}

pub fn plugin(app: &mut App) {
    stored::keep::<TrainerProgress>(app);
    app.add_message::<TrainerAnswer>()
        .add_message::<DrillRequest>();
    app.init_resource::<ScreenState<TrainerScreen>>();
    add_screen(app, Screen::Trainer, draw_trainer);
    app.add_systems(Update, (record_answers, begin_drills));
    resume::keep(
        app,
        "trainer",
        ResumeStep::Screens,
        note_state,
        restore_state,
    );
}

fn draw_trainer(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<TrainerScreen>>,
    progress: Res<Stored<TrainerProgress>>,
) {
    canvas.screen(|ui, cx| screen.draw(ui, cx, &progress));
}

fn note_state(
    screen: Res<ScreenState<TrainerScreen>>,
    history: Res<ScreenHistory>,
) -> Option<TrainerState> {
    history.0.contains(&Screen::Trainer).then(|| screen.state())
}

fn restore_state(world: &mut World, state: Option<TrainerState>) {
    if let Some(state) = state {
        world
            .resource_mut::<ScreenState<TrainerScreen>>()
            .resume(state);
    }
}

fn record_answers(
    mut answers: MessageReader<TrainerAnswer>,
    mut progress: ResMut<Stored<TrainerProgress>>,
) {
    for answer in answers.read() {
        progress.record(&answer.pattern, answer.is_right, answer.hints);
    }
}

fn begin_drills(
    mut requests: MessageReader<DrillRequest>,
    favourites: Res<Stored<OwnLists>>,
    store: Res<Store>,
    preferences: Res<Preferences>,
    mut trainer: ResMut<ScreenState<TrainerScreen>>,
    mut notices: ResMut<Notices>,
    mut navigator: Navigator,
) {
    for request in requests.read() {
        let texts: Vec<String> = match request {
            DrillRequest::These(texts) => texts.clone(),
            DrillRequest::Favourites => favourites
                .favourites()
                .into_iter()
                .map(|entry| entry.text)
                .collect(),
            DrillRequest::Tonight => juggled_tonight(&store),
        };
        let (drill, left_out) = Drill::of(&texts);
        let lang = preferences.lang();
        let count = drill.patterns.len();
        if count < MIN_DRILL_PATTERNS {
            notices.post(Notice::Error(tr!(lang, "drill-too-few", count = count)));
            continue;
        }
        if left_out > 0 {
            notices.post(Notice::Done(tr!(
                lang,
                "drill-left-out",
                count = left_out,
                most = Drill::MOST
            )));
        }
        trainer.set_drill(Some(drill));
        navigator.go(Screen::Trainer);
    }
}

fn juggled_tonight(store: &Store) -> Vec<String> {
    let max_seconds = SECONDS_PER_HOUR * Timestamp::NIGHT;
    let recent = game_file::list(&**store)
        .into_iter()
        .take_while(|(age, _)| age.as_secs() < max_seconds);
    let games = recent.filter_map(|(_, id)| id.load(&**store).ok());
    games
        .flat_map(|game| crate::lesson::of_game(&game.session.public_view()))
        .collect()
}
