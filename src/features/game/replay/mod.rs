//! The replay, which goes through a game step by step. For each step, its screen gets the public
//! view that the table had then.

pub mod screen;

use super::GameSystems;
use super::current_game::CurrentGame;
use super::opening::SavedGames;
use super::requests::{GameRequest, ReplayRequest};
use crate::rummy::game::{PublicView, Session};
use crate::shell::canvas::Canvas;
use crate::shell::navigation::Navigator;
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::screen::{Screen, ScreenState, add_screen};
use crate::store::game_file::{self, GameSource};
use crate::text::tr;
use bevy::prelude::*;
use screen::{KeepOffer, ReplayScreen, ReplayView};

/// The game that is being replayed.
#[derive(Resource)]
pub struct OpenReplay {
    session: Session,
    /// The step that the screen shows.
    pub shown: ReplayView,
}

#[derive(Message)]
struct ReplayOpened;

impl OpenReplay {
    /// Start to replay a game, and go to the replay screen.
    pub fn open(commands: &mut Commands, session: Session, is_from_a_file: bool) {
        let keep_offer = if !is_from_a_file {
            None
        } else if session.game().table().winners().is_none() {
            Some(KeepOffer::KeepAndContinue)
        } else {
            Some(KeepOffer::Keep)
        };
        let shown = ReplayView {
            view: view_after(&session, 0),
            first_new_event: 0,
            last_step: session.entries().len(),
            keep_offer,
        };
        commands.insert_resource(Self { session, shown });
        commands.write_message(ReplayOpened);
    }

    fn go_to_step(&mut self, step: usize) {
        self.shown.first_new_event = if step == 0 {
            0
        } else {
            self.session.after(step - 1).log().len()
        };
        self.shown.view = view_after(&self.session, step);
    }
}

/// The public view after this many steps. A replay is about one game, so the view leaves out the
/// score of the match.
fn view_after(session: &Session, steps: usize) -> PublicView {
    let mut view = session.after(steps).public_view();
    view.set_match(&None);
    view
}

pub fn plugin(app: &mut App) {
    app.add_message::<ReplayOpened>()
        .init_resource::<ScreenState<ReplayScreen>>();
    add_screen(app, Screen::Replay, draw_screen);
    app.add_systems(
        Update,
        (
            handle_requests.before(GameSystems::Collect),
            show_opened_replay.in_set(GameSystems::Present),
        ),
    );
}

fn draw_screen(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<ReplayScreen>>,
    replay: If<Res<OpenReplay>>,
) {
    canvas.screen(|ui, cx| screen.draw(ui, cx, &replay.shown));
}

fn show_opened_replay(
    mut opened: MessageReader<ReplayOpened>,
    mut screen: ResMut<ScreenState<ReplayScreen>>,
    mut navigator: Navigator,
) {
    if opened.read().count() > 0 {
        **screen = ReplayScreen::default();
        navigator.go(Screen::Replay);
    }
}

fn handle_requests(
    mut commands: Commands,
    mut requests: MessageReader<ReplayRequest>,
    mut open_replay: Option<ResMut<OpenReplay>>,
    current: Option<Res<CurrentGame>>,
    games: SavedGames,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let lang = preferences.lang();
    for request in requests.read() {
        match (request, open_replay.as_deref_mut()) {
            (ReplayRequest::Open(None), _) => {
                if let Some(current) = &current {
                    OpenReplay::open(&mut commands, current.session.clone(), false);
                }
            }
            (ReplayRequest::Open(Some(id)), _) => match games.load(id) {
                Ok(loaded) => OpenReplay::open(&mut commands, loaded.session, false),
                Err(error) => notices.post(Notice::Error(lang.unusable_game(id, &error))),
            },
            (&ReplayRequest::Step(step), Some(replay)) => replay.go_to_step(step),
            (ReplayRequest::Keep, Some(replay))
                if replay.shown.keep_offer == Some(KeepOffer::KeepAndContinue) =>
            {
                commands.write_message(GameRequest::Import(replay.session.clone().into()));
            }
            (ReplayRequest::Keep, Some(replay)) => {
                match game_file::import(&**games.store, &replay.session) {
                    Ok(_) => {
                        replay.shown.keep_offer = None;
                        notices.post(Notice::Done(tr!(lang, "game-kept")));
                    }
                    Err(error) => notices.post(Notice::Error(tr!(
                        lang,
                        "file-not-kept",
                        cause = error.to_string()
                    ))),
                }
            }
            (_, None) => {}
        }
    }
}
