//! Opening and closing games, and reading the saved games together with the steps that could not be
//! stored yet.

use super::current_game::{CurrentGame, UnsavedGames};
use super::requests::{GameRequest, SavedGamesRequest};
use super::views::GameViews;
use crate::rummy::game::{Session, Setup};
use crate::shell;
use crate::shell::navigation::ScreenHistory;
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::resume::{self, ResumeStep};
use crate::shell::screen::Screen;
use crate::shell::stored::Store;
use crate::store::game_file::{self, GameFile, GameId, GameSource, matches};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use std::io;
use std::time::Duration;

/// Read access to the latest state of every saved game. A game with steps that a full storage has
/// refused is read from memory.
#[derive(SystemParam)]
pub struct SavedGames<'w> {
    pub store: Res<'w, Store>,
    current: Option<Res<'w, CurrentGame>>,
    closed: Res<'w, UnsavedGames>,
}

impl SavedGames<'_> {
    /// The games with steps that are not in the storage yet, the latest game first.
    pub fn unsaved(&self) -> impl Iterator<Item = (&GameId, &Session)> {
        let in_memory = self
            .current
            .as_deref()
            .into_iter()
            .chain(self.closed.0.iter().rev());
        in_memory
            .filter(|game| game.has_unsaved_steps())
            .map(|game| (game.id(), &game.session))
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
    resume::keep(
        app,
        "unsaved",
        ResumeStep::Games,
        note_unsaved_games,
        restore_unsaved_games,
    );
    resume::keep(app, "game", ResumeStep::Games, note_open_game, reopen_game);
}

/// Return the file name and the whole text of each game that the storage refuses, the latest first.
fn note_unsaved_games(games: SavedGames) -> Vec<(String, String)> {
    games
        .unsaved()
        .map(|(id, session)| (id.name(), game_file::to_text(session)))
        .collect()
}

fn restore_unsaved_games(world: &mut World, games: Vec<(String, String)>) {
    for (name, text) in games.iter().rev() {
        if let Ok(loaded) = game_file::from_text(text) {
            shell::send(
                world,
                GameRequest::Restore(GameId::named(name), loaded.session.into()),
            );
        }
    }
}

/// Return the file name of the open game, if a screen in the history shows that game.
fn note_open_game(game: Option<Res<GameViews>>, history: Res<ScreenHistory>) -> Option<String> {
    let is_playing = history.0.iter().any(|screen| {
        matches!(
            screen,
            Screen::Table | Screen::Lobby | Screen::Tournament | Screen::BigScreen
        )
    });
    if is_playing {
        Some(game?.id.name())
    } else {
        None
    }
}

/// Open the game that was open before the reload. A game without a file needs no request: it is the
/// latest of the unsaved games, so restoring those has opened it.
fn reopen_game(world: &mut World, name: Option<String>) {
    if let Some(id) = name.as_deref().map(GameId::named)
        && id.exists(&**world.resource::<Store>())
    {
        shell::send(world, GameRequest::Resume(id));
    }
}

/// Open the requested games. Each request is served in full before the next, so that a game that is
/// requested twice is opened once.
pub(super) fn open_games(
    mut commands: Commands,
    mut requests: MessageReader<GameRequest>,
    games: SavedGames,
) {
    for request in requests.read() {
        let request = match (request, &games.current) {
            (GameRequest::Next, Some(current)) => request_for_next_game(current, &games),
            _ => request.clone(),
        };
        commands.queue(move |world: &mut World| {
            if let Err(message) = open_game(world, request) {
                world.resource_mut::<Notices>().post(Notice::Error(message));
            }
        });
    }
}

/// Work out which game comes next. A match continues with its unfinished game if it has one.
/// Otherwise a new game is dealt to the players of the latest game.
fn request_for_next_game(current: &CurrentGame, games: &SavedGames) -> GameRequest {
    let match_games = matches::games_of_match(games, current.id(), &current.session);
    let table = match matches::current_game(&match_games) {
        Some(game) if game.table.winners().is_none() => {
            return GameRequest::Resume(game.id.clone());
        }
        Some(game) => &game.table,
        None => current.session.game().table(),
    };
    GameRequest::Start(Setup::rematch(table, &mut rand::rng()))
}

/// Replace the current game with the requested one. The error is a message for the user.
fn open_game(world: &mut World, request: GameRequest) -> Result<(), String> {
    let store = world.resource::<Store>().clone();
    let next = match request {
        GameRequest::Start(setup) => {
            let session = Session::new(setup).map_err(|error| error.to_string())?;
            CurrentGame::new(session, GameFile::default(), store)
        }
        GameRequest::Resume(id) => resume_game(world, &id)?,
        GameRequest::Import(session) => match game_file::import(&*store, &session) {
            Ok(id) => resume_game(world, &id)?,
            Err(_) => CurrentGame::new(*session, GameFile::default(), store),
        },
        GameRequest::Restore(id, session) => {
            let file = GameFile::for_unsaved_game(&*store, &id, &session);
            CurrentGame::new(*session, file, store)
        }
        // This request only gets here when no game is open, and then there is no next one.
        GameRequest::Next => return Ok(()),
    };
    if let Some(previous) = world.remove_resource::<CurrentGame>()
        && previous.has_unsaved_steps()
    {
        world.resource_mut::<UnsavedGames>().0.push(previous);
    }
    world.insert_resource(next);
    Ok(())
}

/// Load a saved game. A game that is still in memory is taken from there, because it holds the lock
/// of its file, and perhaps steps that the file lacks.
fn resume_game(world: &mut World, id: &GameId) -> Result<CurrentGame, String> {
    if world
        .get_resource::<CurrentGame>()
        .is_some_and(|current| current.id() == id)
        && let Some(current) = world.remove_resource::<CurrentGame>()
    {
        return Ok(current.reopened());
    }
    let unsaved = &mut world.resource_mut::<UnsavedGames>().0;
    if let Some(index) = unsaved.iter().position(|game| game.id() == id) {
        return Ok(unsaved.remove(index).reopened());
    }
    let store = world.resource::<Store>().clone();
    let lang = world.resource::<Preferences>().lang();
    let (file, loaded) =
        GameFile::resume(&*store, id).map_err(|error| lang.unusable_game(id, &error))?;
    let mut resumed = CurrentGame::new(loaded.session, file, store);
    if resumed.id() != id {
        resumed.copy_of = Some(id.clone());
    }
    Ok(resumed)
}

/// Close each game that is about to be deleted, so that its file is unlocked and is not written
/// again.
pub(super) fn close_deleted_games(
    mut commands: Commands,
    mut requests: MessageReader<SavedGamesRequest>,
    mut current: Option<ResMut<CurrentGame>>,
    mut unsaved: ResMut<UnsavedGames>,
) {
    for request in requests.read() {
        let SavedGamesRequest::Delete { id, .. } = request else {
            continue;
        };
        for game in unsaved.0.iter_mut().filter(|game| game.id() == id) {
            game.is_deleted = true;
        }
        unsaved.0.retain(CurrentGame::has_unsaved_steps);
        if let Some(current) = &mut current
            && current.id() == id
        {
            current.is_deleted = true;
            commands.remove_resource::<CurrentGame>();
            commands.remove_resource::<GameViews>();
        }
    }
}
