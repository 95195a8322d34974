//! The systems that list the saved games, and that delete, export and import them.

pub mod list;
pub mod screen;

use super::GameSystems;
use super::opening::SavedGames;
use super::replay::OpenReplay;
use super::requests::SavedGamesRequest;
use crate::evening::{Evening, EveningChange};
use crate::shell::canvas::Canvas;
use crate::shell::files::{FileToSave, IncomingFile, IncomingFiles, TakeFiles};
use crate::shell::navigation::ScreenHistory;
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::screen::{CurrentScreen, Screen, ScreenState, add_screen};
use crate::shell::stored::{ReloadStorage, Store, Stored};
use crate::store::OpenedFile;
use crate::store::game_file::{self, GameFileError, GameId, GameSource, matches};
use crate::text::tr;
use bevy::prelude::*;
use list::{GameList, GameListEntry, SavedGame};
use screen::SavedGamesScreen;
use std::io::ErrorKind;

/// How many games or matches are listed at first, and added on request.
const PAGE_SIZE: usize = 20;

/// The saved games as they were last read from the storage.
#[derive(Resource, Default)]
pub struct ListedGames {
    pub list: GameList,
    /// How many pages of older games the user has asked for.
    extra_pages: usize,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ListedGames>()
        .init_resource::<ScreenState<SavedGamesScreen>>();
    list_games_on(app, Screen::Saves);
    add_screen(app, Screen::Saves, draw_screen);
    app.add_systems(
        Update,
        (
            handle_requests.in_set(GameSystems::Present),
            open_game_files.in_set(TakeFiles),
        ),
    );
}

/// Keep [`ListedGames`] up to date while this screen is shown.
pub fn list_games_on(app: &mut App, screen: Screen) {
    app.add_systems(OnEnter(CurrentScreen(screen)), list_games);
    let is_stale = on_message::<ReloadStorage>.and_then(in_state(CurrentScreen(screen)));
    app.add_systems(
        Update,
        list_games.after(GameSystems::Present).run_if(is_stale),
    );
}

fn draw_screen(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<SavedGamesScreen>>,
    listed: Res<ListedGames>,
    evening: Res<Stored<Evening>>,
) {
    canvas.screen(|ui, cx| screen.draw(ui, cx, &listed.list, &evening));
}

/// Read the saved games for the current screen. The start screen needs only the latest game.
pub fn list_games(mut listed: ResMut<ListedGames>, games: SavedGames, history: Res<ScreenHistory>) {
    let count = if history.current() == Screen::Home {
        1
    } else {
        PAGE_SIZE * (1 + listed.extra_pages)
    };
    listed.list = read_game_list(&games, count);
}

/// Read the latest `count` entries. All games of a match make one entry.
fn read_game_list(games: &SavedGames, count: usize) -> GameList {
    let files = games.list();
    let saved_game = |id: &GameId, loaded| {
        let age = files
            .iter()
            .find(|(_, file_id)| file_id == id)
            .map(|&(age, _)| age)
            .unwrap_or_default();
        SavedGame::new(id.clone(), age, loaded)
    };
    let mut game_list = GameList {
        folder: games.store.place_of(game_file::FOLDER),
        ..default()
    };
    for (_, id) in &files {
        if game_list.contains(id) {
            continue;
        }
        if game_list.entries.len() == count {
            game_list.has_more = true;
            break;
        }
        let loaded = games.load(id);
        let mut match_games = match &loaded {
            Ok(loaded) => matches::games_of_match(games, id, &loaded.session),
            Err(_) => Vec::new(),
        };
        // If the match is listed already, this file is an older copy of one of its games. Such a
        // copy is listed as a single game.
        if match_games.iter().any(|game| game_list.contains(&game.id)) {
            match_games.clear();
        }
        let entry = if let Some(current) = matches::current_game(&match_games)
            && let Some(score) = current.table.match_score()
        {
            let games = match_games
                .iter()
                .map(|game| saved_game(&game.id, games.load(&game.id)))
                .collect();
            GameListEntry::Match {
                score,
                games,
                current: current.id.clone(),
            }
        } else {
            GameListEntry::Game(saved_game(id, loaded))
        };
        game_list.entries.push(entry);
    }
    game_list
}

fn handle_requests(
    mut commands: Commands,
    mut requests: MessageReader<SavedGamesRequest>,
    mut listed: ResMut<ListedGames>,
    games: SavedGames,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    for request in requests.read() {
        let mut report_error = |id: &GameId, error: GameFileError| {
            notices.post(Notice::Error(preferences.lang().unusable_game(id, &error)));
        };
        match request {
            SavedGamesRequest::ListOlder => listed.extra_pages += 1,
            SavedGamesRequest::Delete { id, keeps_results } => {
                // If the storage was full, the game may never have been given a file.
                let has_no_file = games
                    .bytes(id)
                    .is_err_and(|error| error.kind() == ErrorKind::NotFound);
                let deleted = if has_no_file {
                    Ok(())
                } else {
                    id.delete(&**games.store)
                };
                if let Err(error) = deleted {
                    report_error(id, error);
                } else if !*keeps_results {
                    commands.write_message(EveningChange::ForgetGame(id.stem().to_owned()));
                }
            }
            SavedGamesRequest::SaveAsFile(id) => match games.bytes(id) {
                Ok(bytes) => {
                    commands.write_message(FileToSave::data(id.file_name(), bytes));
                }
                Err(error) => report_error(id, error.into()),
            },
            // The backup feature handles this request.
            SavedGamesRequest::SaveBackup => {}
        }
        commands.write_message(ReloadStorage);
    }
}

/// Take the game files that the user has opened. An intact game that was opened on the list of
/// saved games is added to that list. Any other game is replayed first.
fn open_game_files(
    mut commands: Commands,
    mut files: ResMut<IncomingFiles>,
    store: Res<Store>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let lang = preferences.lang();
    for IncomingFile {
        name,
        content,
        screen,
        ..
    } in files.take(|file| matches!(file.content, Ok(OpenedFile::Game(_))))
    {
        let Ok(OpenedFile::Game(loaded)) = content else {
            continue;
        };
        if let Some(line) = loaded.damaged_at {
            let damage = lang.damaged_game(line, loaded.session.entries().len());
            notices.post(Notice::Error(format!("{name}: {damage}")));
        }
        if screen != Screen::Saves || loaded.damaged_at.is_some() {
            OpenReplay::open(&mut commands, loaded.session, true);
            continue;
        }
        match game_file::import(&**store, &loaded.session) {
            Ok(_) => notices.post(Notice::Done(tr!(lang, "game-kept"))),
            Err(error) => notices.post_file_error(
                &name,
                &tr!(lang, "file-not-kept", cause = error.to_string()),
            ),
        }
        commands.write_message(ReloadStorage);
    }
}
