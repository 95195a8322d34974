//! Bringing a game to the table, and reading the saved games together with the steps that could not be stored yet.

use super::current_game::{CurrentGame, UnsavedGames};
use super::requests::{GameRequest, SavedGamesRequest};
use super::views::GameViews;
use crate::rummy::game::{Session, Setup};
use crate::shell;
use crate::shell::navigation::ScreenHistory;
use crate::shell::notices::Notice;
use crate::shell::notices::Notices;
use crate::shell::preferences::Preferences;
use crate::shell::resume;
use crate::shell::resume::ResumeStep;
use crate::shell::screen::Screen;
use crate::shell::stored::Store;
use crate::store::game_file::{self, GameFile, GameId, GameSource, matches};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use std::io;
use std::time::Duration;

/// Every saved game as it stands, even while the storage is full.
#[derive(SystemParam)]
pub struct SavedGames<'w> {
    pub store: Res<'w, Store>,
    current: Option<Res<'w, CurrentGame>>,
    left: Res<'w, UnsavedGames>,
}

impl SavedGames<'_> {
    /// The games of which the storage lacks steps, the latest first.
    pub fn unsaved(&self) -> impl Iterator<Item = (&GameId, &Session)> {
        let open = self.current.as_deref().into_iter().chain(self.left.0.iter().rev());
        open.filter(|game| game.is_behind()).map(|game| (game.id(), &game.session))
    }
}

impl GameSource for SavedGames<'_> {
    fn list(&self) -> Vec<(Duration, GameId)> {
        let mut games = Vec::from_iter(self.unsaved().map(|(id, _)| (Duration::ZERO, id.clone())));
        let mut stored = game_file::list(&**self.store);
        stored.retain(|(_, id)| games.iter().all(|(_, unsaved)| unsaved != id));
        games.append(&mut stored);
        games
    }

    fn bytes(&self, id: &GameId) -> io::Result<Vec<u8>> {
        match self.unsaved().find(|(unsaved, _)| *unsaved == id) {
            Some((_, session)) => Ok(game_file::to_text(session).into()),
            None => id.bytes(&**self.store),
        }
    }
}

pub fn plugin(app: &mut App) {
    resume::keep(app, "unsaved", ResumeStep::Games, note_unsaved, restore_unsaved);
    resume::keep(app, "game", ResumeStep::Games, note_open_game, reopen_game);
}

/// The file name and the whole text of each game that the storage refuses, the latest first.
fn note_unsaved(games: SavedGames) -> Vec<(String, String)> {
    games.unsaved().map(|(id, session)| (id.name(), game_file::to_text(session))).collect()
}

fn restore_unsaved(world: &mut World, games: Vec<(String, String)>) {
    for (name, text) in games.iter().rev() {
        if let Ok(loaded) = game_file::from_text(text) {
            shell::send(world, GameRequest::Restore(GameId::named(name), loaded.session.into()));
        }
    }
}

fn note_open_game(game: Option<Res<GameViews>>, history: Res<ScreenHistory>) -> Option<String> {
    let is_playing = history.0.iter().any(|screen| matches!(screen, Screen::Table | Screen::Lobby | Screen::BigScreen));
    if is_playing { Some(game?.id.name()) } else { None }
}

/// A game that has no file yet is the latest of the unsaved ones, and so is open already.
fn reopen_game(world: &mut World, name: Option<String>) {
    if let Some(id) = name.as_deref().map(GameId::named)
        && id.exists(&**world.resource::<Store>())
    {
        shell::send(world, GameRequest::Resume(id));
    }
}

/// Each request is served in full before the next, so that asking twice for one game opens it once.
pub(super) fn open_games(mut commands: Commands, mut requests: MessageReader<GameRequest>, games: SavedGames) {
    for request in requests.read() {
        let request = match (request, &games.current) {
            (GameRequest::Next, Some(current)) => next_game(current, &games),
            _ => request.clone(),
        };
        commands.queue(move |world: &mut World| {
            if let Err(message) = open(world, request) {
                world.resource_mut::<Notices>().post(Notice::Trouble(message));
            }
        });
    }
}

/// A match goes on with its unfinished game if it has one. Otherwise a new game is dealt to the latest players.
fn next_game(current: &CurrentGame, games: &SavedGames) -> GameRequest {
    let of_the_match = matches::games_of_match(games, current.id(), &current.session);
    let table = match matches::current_game(&of_the_match) {
        Some(game) if game.table.winners().is_none() => return GameRequest::Resume(game.id.clone()),
        Some(game) => &game.table,
        None => current.session.game().table(),
    };
    GameRequest::Start(Setup::rematch(table, &mut rand::rng()))
}

fn open(world: &mut World, request: GameRequest) -> Result<(), String> {
    let store = world.resource::<Store>().clone();
    let next = match request {
        GameRequest::Start(setup) => {
            CurrentGame::new(Session::new(setup).map_err(|error| error.to_string())?, GameFile::default(), store)
        }
        GameRequest::Resume(id) => resume(world, &id)?,
        GameRequest::Adopt(session) => match game_file::import(&*store, &session) {
            Ok(id) => resume(world, &id)?,
            Err(_) => CurrentGame::new(*session, GameFile::default(), store),
        },
        GameRequest::Restore(id, session) => {
            let file = GameFile::behind(&*store, &id, &session);
            CurrentGame::new(*session, file, store)
        }
        GameRequest::Next => return Ok(()),
    };
    let left = world.remove_resource::<CurrentGame>().filter(CurrentGame::is_behind);
    world.resource_mut::<UnsavedGames>().0.extend(left);
    world.insert_resource(next);
    Ok(())
}

/// A game that the app still holds is taken from there: we have its file's lock, and perhaps steps that the file lacks.
fn resume(world: &mut World, id: &GameId) -> Result<CurrentGame, String> {
    if world.get_resource::<CurrentGame>().is_some_and(|current| current.id() == id)
        && let Some(current) = world.remove_resource::<CurrentGame>()
    {
        return Ok(current.opened_again());
    }
    let left = &mut world.resource_mut::<UnsavedGames>().0;
    if let Some(place) = left.iter().position(|game| game.id() == id) {
        return Ok(left.remove(place).opened_again());
    }
    let (store, lang) = (world.resource::<Store>().clone(), world.resource::<Preferences>().lang());
    let (file, loaded) = GameFile::resume(&*store, id).map_err(|why| lang.unusable_game(id, &why))?;
    let mut resumed = CurrentGame::new(loaded.session, file, store);
    if resumed.id() != id {
        resumed.copy_of = Some(id.clone());
    }
    Ok(resumed)
}

/// Lets go of a game that is to be deleted, so that its file is free and is not written again.
pub(super) fn close_deleted(
    mut commands: Commands,
    mut requests: MessageReader<SavedGamesRequest>,
    mut current: Option<ResMut<CurrentGame>>,
    mut left: ResMut<UnsavedGames>,
) {
    for request in requests.read() {
        let SavedGamesRequest::Delete { id, .. } = request else { continue };
        for game in left.0.iter_mut().filter(|game| game.id() == id) {
            game.is_deleted = true;
        }
        left.0.retain(CurrentGame::is_behind);
        if let Some(current) = current.as_mut().filter(|current| current.id() == id) {
            current.is_deleted = true;
            commands.remove_resource::<CurrentGame>();
            commands.remove_resource::<GameViews>();
        }
    }
}
