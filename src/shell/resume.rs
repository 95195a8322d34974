//! Where the user is, and what they have entered that is stored nowhere else. The program comes back to it after a
//! reload in the browser, and after a lost graphics device on the desktop.

use super::canvas::ScreenOutput;
use crate::features::event::EventSwitches;
use crate::shell::messages::ask;

use super::intents::{GameRequest, Navigation};
use super::navigation::{CurrentScreen, ScreenHistory, ScreenState};
use super::preferences::Preferences;
use super::screen::Screen;
use super::stored::Store;
use crate::features::game::opening::SavedGames;
use crate::features::game::referee::{CurrentGame, GameViews};
use crate::features::game::setup::screen::{SetupScreen, SetupState};
use crate::features::game::table::correction::CorrectionState;
use crate::features::game::table::screen::TableScreen;
use crate::features::judge::screen::JudgeScreen;
use crate::features::lessons::learn_screen::LearnScreen;
use crate::features::lessons::lesson_screen::{LessonPlace, LessonScreen};
use crate::features::library::screen::{LibraryScreen, LibraryState};
use crate::features::trainer::screen::{TrainerScreen, TrainerState};
use crate::features::video::player::ClipPlayer;
use crate::rummy::game::{Contest, Correction};
use crate::scene::Scene;
use crate::store::game_file::{self, GameId};
use bevy::diagnostic::FrameCount;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::PrimaryEguiContext;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::net::SocketAddr;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ResumePoint {
    /// The screens that Back leads through, the current one last.
    trail: Vec<Screen>,
    /// The file of the game that is being played.
    game: Option<String>,
    /// The files and the whole texts of games, while the storage refuses them.
    unsaved: Vec<(String, String)>,
    /// What Watch and Judge show, each as the end of its link.
    scenes: BTreeMap<Screen, String>,
    /// The texts of the lessons that Learn lists.
    listed_lessons: Vec<String>,
    contested_turn: Option<usize>,
    correction: Option<CorrectionState>,
    setup: SetupState,
    lesson: Option<LessonPlace>,
    trainer: Option<TrainerState>,
    finder: Option<LibraryState>,
    /// Where phones are being served.
    phones: Option<SocketAddr>,
}

/// It is brought up to date at the end of every frame.
#[derive(Resource, Default)]
pub struct CurrentResumePoint {
    pub point: ResumePoint,
    /// Making a link reads the pattern again, so the last is kept.
    linked: Option<(Scene, String)>,
}

impl CurrentResumePoint {
    /// The end of the link to the pattern or lay that is shown now.
    #[allow(dead_code, reason = "only the browser needs it")]
    pub fn link(&self) -> Option<&str> {
        Some(&self.linked.as_ref()?.1)
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct UpdateResumePoint;

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentResumePoint>().add_systems(Last, note_point.in_set(UpdateResumePoint));
}

#[derive(SystemParam)]
struct Pages<'w> {
    judge: Res<'w, ScreenState<JudgeScreen>>,
    table: Res<'w, ScreenState<TableScreen>>,
    setup: Res<'w, ScreenState<SetupScreen>>,
    lesson: Res<'w, ScreenState<LessonScreen>>,
    trainer: Res<'w, ScreenState<TrainerScreen>>,
    finder: Res<'w, ScreenState<LibraryScreen>>,
}

fn note_point(
    mut current: ResMut<CurrentResumePoint>,
    shown: Single<&ScreenOutput, With<PrimaryEguiContext>>,
    (trail, showing, controls): (Res<ScreenHistory>, Res<State<CurrentScreen>>, Res<EventSwitches>),
    (game, games): (Option<Res<GameViews>>, SavedGames),
    pages: Pages,
) {
    let CurrentResumePoint { point, linked } = &mut *current;
    let scene = shown.scene.clone().map(|scene| Scene { beat: None, ..scene });
    if linked.as_ref().map(|(known, _)| known) != scene.as_ref() {
        *linked = scene.map(|scene| (scene.clone(), scene.fragment()));
    }
    let passed = |screen| trail.0.contains(&screen);
    let (mut scenes, mut listed_lessons) =
        (std::mem::take(&mut point.scenes), std::mem::take(&mut point.listed_lessons));
    scenes.retain(|&screen, _| passed(screen) && screen != showing.0);
    scenes.extend(linked.as_ref().map(|(_, link)| (showing.0, link.clone())));
    if showing.0 == Screen::Learn {
        listed_lessons.clone_from(&shown.lessons);
    }
    let is_playing = [Screen::Table, Screen::Lobby, Screen::BigScreen].into_iter().any(passed);
    *point = ResumePoint {
        trail: trail.0.clone(),
        game: game.filter(|_| is_playing).map(|game| game.id.name()),
        unsaved: games.unsaved().map(|(id, session)| (id.name(), game_file::to_text(session))).collect(),
        scenes,
        listed_lessons,
        contested_turn: pages.judge.contested,
        correction: pages.table.correction(),
        setup: pages.setup.state.clone(),
        lesson: passed(Screen::Lesson).then(|| pages.lesson.place()),
        trainer: passed(Screen::Trainer).then(|| pages.trainer.state()),
        finder: passed(Screen::Library).then(|| pages.finder.state()),
        phones: controls.listen_on.filter(|_| controls.phones),
    };
}

/// Goes back to a point within the first frames. The games are opened first, since opening one leads to the table.
pub fn go_back_to(app: &mut App, point: ResumePoint) {
    let world = app.world_mut();
    for (name, text) in point.unsaved.iter().rev() {
        if let Ok(loaded) = game_file::from_text(text) {
            ask(world, GameRequest::Restore(GameId::named(name), loaded.session.into()));
        }
    }
    if let Some(name) = &point.game
        && (point.unsaved.iter().any(|(own, _)| own == name)
            || GameId::named(name).exists(&**world.resource::<Store>()))
    {
        ask(world, GameRequest::Resume(GameId::named(name)));
    }
    if point.phones.is_some() {
        let mut controls = world.resource_mut::<EventSwitches>();
        (controls.phones, controls.listen_on) = (true, point.phones);
    }
    app.add_systems(First, move |world: &mut World| match world.resource::<FrameCount>().0 {
        1 => open_scenes(world, &point),
        2 => fill_screens(world, point.clone()),
        _ => {}
    });
}

fn open_scenes(world: &mut World, point: &ResumePoint) {
    let lang = world.resource::<Preferences>().lang();
    for scene in point.scenes.values().filter_map(|link| Scene::of_fragment(link, lang).ok()) {
        ask(world, Navigation::Open(scene.into()));
    }
}

fn fill_screens(world: &mut World, point: ResumePoint) {
    let view = world.get_resource::<GameViews>().map(|game| game.views.public.clone());
    let mut trail = point.trail;
    // A replay is not kept, and a game may have been deleted in another tab.
    trail.retain(|&screen| screen != Screen::Replay && (screen != Screen::Table || view.is_some()));
    world.resource_mut::<NextState<CurrentScreen>>().set(CurrentScreen(trail.last().copied().unwrap_or_default()));
    world.resource_mut::<ScreenHistory>().0 = trail;

    world.resource_mut::<ScreenState<SetupScreen>>().state = point.setup;
    if !point.listed_lessons.is_empty() {
        world.resource_mut::<ScreenState<LearnScreen>>().open(&point.listed_lessons);
    }
    if let Some(place) = point.lesson {
        world.resource_mut::<ScreenState<LessonScreen>>().resume(place);
    }
    if let Some(state) = point.trainer {
        world.resource_mut::<ScreenState<TrainerScreen>>().resume(state);
    }
    if let Some(state) = point.finder {
        world.resource_mut::<ScreenState<LibraryScreen>>().resume(state);
    }
    let Some(view) = view else { return };
    if let Some(turn) = point.contested_turn.and_then(|number| view.turn(number)) {
        let contest = turn.events.iter().find_map(|event| Contest::of(event, &view));
        world.resource_mut::<ScreenState<JudgeScreen>>().contest(contest.map(Box::new), Some(turn.number()));
        world.resource_mut::<ClipPlayer>().resume_contest(turn.number());
    }
    if let Some(state) = point.correction {
        // After earlier corrections that are not saved yet, the turn is at the table that they would leave.
        let turn = match state.pending.is_empty() {
            true => view.turn(state.turn).cloned(),
            false => {
                let earlier = Correction { turns: state.pending.clone(), again_from: None };
                world.resource::<CurrentGame>().misfit_of(earlier).map(|misfit| misfit.turn)
            }
        };
        if let Some(turn) = turn.filter(|turn| turn.number() == state.turn) {
            world.resource_mut::<ScreenState<TableScreen>>().resume_correction(&view, &turn, state);
        }
    }
}
