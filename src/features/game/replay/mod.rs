//! A game that is gone through step by step. Its screen gets what the table saw at each.

pub mod screen;

use super::TableSystems;
use super::current_game::CurrentGame;
use super::opening::SavedGames;
use super::requests::{GameRequest, ReplayRequest};
use crate::rummy::game::{PublicView, Session};
use crate::shell::canvas::Canvas;
use crate::shell::navigation::Navigator;
use crate::shell::notices::Notice;
use crate::shell::notices::Notices;
use crate::shell::preferences::Preferences;
use crate::shell::screen::{Screen, ScreenState, add_screen};
use crate::store::game_file::{self, GameSource};
use crate::text::tr;
use bevy::prelude::*;
use screen::ReplayScreen;
use screen::ReplayView;

#[derive(Resource)]
pub struct OpenReplay {
    session: Session,
    pub moment: ReplayView,
}

#[derive(Message)]
pub struct ReplayOpened;

impl OpenReplay {
    pub fn open(commands: &mut Commands, session: Session, is_from_a_file: bool) {
        let can_be_kept = is_from_a_file.then(|| session.game().table().winners().is_none());
        let moment = ReplayView { view: view_after(&session, 0), news: 0, steps: session.entries().len(), can_be_kept };
        commands.insert_resource(Self { session, moment });
        commands.write_message(ReplayOpened);
    }
}

/// A replay is about one game, so it leaves out the score of the match.
fn view_after(session: &Session, steps: usize) -> PublicView {
    let mut view = session.after(steps).public_view();
    view.set_series(&None);
    view
}

pub fn plugin(app: &mut App) {
    app.add_message::<ReplayOpened>().init_resource::<ScreenState<ReplayScreen>>();
    add_screen(app, Screen::Replay, draw);
    app.add_systems(Update, (serve.before(TableSystems::Collect), show.in_set(TableSystems::Present)));
}

fn draw(mut canvas: Canvas, mut screen: ResMut<ScreenState<ReplayScreen>>, replay: If<Res<OpenReplay>>) {
    canvas.screen(|ui, cx| screen.draw(ui, cx, &replay.moment));
}

fn show(
    mut opened: MessageReader<ReplayOpened>,
    mut screen: ResMut<ScreenState<ReplayScreen>>,
    mut navigator: Navigator,
) {
    if opened.read().count() > 0 {
        **screen = ReplayScreen::default();
        navigator.go(Screen::Replay);
    }
}

fn serve(
    mut commands: Commands,
    mut requests: MessageReader<ReplayRequest>,
    (mut replaying, current): (Option<ResMut<OpenReplay>>, Option<Res<CurrentGame>>),
    (games, preferences): (SavedGames, Res<Preferences>),
    mut notices: ResMut<Notices>,
) {
    let lang = preferences.lang();
    for request in requests.read() {
        match (request, replaying.as_deref_mut()) {
            (ReplayRequest::Open(None), _) => {
                current.iter().for_each(|current| OpenReplay::open(&mut commands, current.session.clone(), false))
            }
            (ReplayRequest::Open(Some(id)), _) => match games.load(id) {
                Ok(loaded) => OpenReplay::open(&mut commands, loaded.session, false),
                Err(why) => notices.post(Notice::Trouble(lang.unusable_game(id, &why))),
            },
            (&ReplayRequest::Step(step), Some(OpenReplay { session, moment })) => {
                moment.news = step.checked_sub(1).map_or(0, |before| session.after(before).log().len());
                moment.view = view_after(session, step);
            }
            (ReplayRequest::Keep, Some(OpenReplay { session, moment })) if moment.can_be_kept == Some(true) => {
                commands.write_message(GameRequest::Adopt(session.clone().into()));
            }
            (ReplayRequest::Keep, Some(OpenReplay { session, moment })) => {
                match game_file::import(&**games.store, session) {
                    Ok(_) => {
                        moment.can_be_kept = None;
                        notices.post(Notice::Done(tr!(lang, "game-kept")));
                    }
                    Err(error) => notices.post(Notice::Trouble(tr!(lang, "file-not-kept", cause = error.to_string()))),
                }
            }
            (_, None) => {}
        }
    }
}
