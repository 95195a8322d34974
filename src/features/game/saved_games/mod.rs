//! The list of saved games, and what can be done with them there.

pub mod list;
pub mod screen;

use super::TableSystems;
use super::opening::SavedGames;
use super::replay::OpenReplay;
use super::requests::SavedGamesRequest;
use crate::evening::Evening;
use crate::evening::EveningChange;
use crate::shell::canvas::Canvas;
use crate::shell::files::FileToSave;
use crate::shell::files::{OpenedFile, OpenedFiles, TakeFiles};
use crate::shell::navigation::ScreenHistory;
use crate::shell::notices::Notice;
use crate::shell::notices::Notices;
use crate::shell::preferences::Preferences;
use crate::shell::screen::Screen;
use crate::shell::screen::{CurrentScreen, ScreenState, add_screen};
use crate::shell::stored::ReloadStorage;
use crate::shell::stored::{Store, Stored};
use crate::store::Opened;
use crate::store::game_file::{self, GameId, GameSource, Unusable, matches};
use crate::text::tr;
use bevy::prelude::*;
use list::{GameList, GameListEntry, SavedGame};
use screen::SavedGamesScreen;
use std::io::ErrorKind;

/// How many games or matches are listed at first, and added on request.
const PAGE: usize = 20;

#[derive(Resource, Default)]
pub struct ListedGames {
    pub shelf: GameList,
    /// How often older games have been asked for.
    further_pages: usize,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ListedGames>().init_resource::<ScreenState<SavedGamesScreen>>();
    list_on(app, Screen::Saves);
    add_screen(app, Screen::Saves, draw);
    app.add_systems(Update, (serve.in_set(TableSystems::Present), open_files.in_set(TakeFiles)));
}

/// Keeps [`ListedGames`] up to date while this screen is shown.
pub fn list_on(app: &mut App, screen: Screen) {
    app.add_systems(OnEnter(CurrentScreen(screen)), list_games);
    let is_stale = on_message::<ReloadStorage>.and_then(in_state(CurrentScreen(screen)));
    app.add_systems(Update, list_games.after(TableSystems::Present).run_if(is_stale));
}

fn draw(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<SavedGamesScreen>>,
    listed: Res<ListedGames>,
    evening: Res<Stored<Evening>>,
) {
    canvas.screen(|ui, cx| screen.draw(ui, cx, &listed.shelf, &evening));
}

/// The start screen needs only the latest game.
pub fn list_games(mut listed: ResMut<ListedGames>, games: SavedGames, trail: Res<ScreenHistory>) {
    let count = if trail.current() == Screen::Home { 1 } else { PAGE * (1 + listed.further_pages) };
    listed.shelf = read_shelf(&games, count);
}

fn read_shelf(games: &SavedGames, count: usize) -> GameList {
    let files = games.list();
    let saved_game = |id: &GameId, loaded| {
        let age = files.iter().find(|(_, own)| own == id).map(|&(age, _)| age).unwrap_or_default();
        SavedGame::new(id.clone(), age, loaded)
    };
    let mut shelf = GameList { place: games.store.place_of(game_file::FOLDER), ..default() };
    for (_, id) in &files {
        if shelf.lists(id) {
            continue;
        }
        if shelf.entries.len() == count {
            shelf.has_more = true;
            break;
        }
        let loaded = games.load(id);
        let mut of_the_match = match &loaded {
            Ok(loaded) => matches::games_of_match(games, id, &loaded.session),
            Err(_) => Vec::new(),
        };
        // An older copy of a match's game stands by itself.
        if of_the_match.iter().any(|game| shelf.lists(&game.id)) {
            of_the_match.clear();
        }
        let current = matches::current_game(&of_the_match);
        shelf.entries.push(match current.and_then(|game| Some((game.id.clone(), game.table.match_score()?))) {
            Some((current, score)) => {
                let games = of_the_match.iter().map(|game| saved_game(&game.id, games.load(&game.id))).collect();
                GameListEntry::Match { score, games, current }
            }
            None => GameListEntry::Game(saved_game(id, loaded)),
        });
    }
    shelf
}

fn serve(
    mut commands: Commands,
    mut requests: MessageReader<SavedGamesRequest>,
    mut listed: ResMut<ListedGames>,
    (games, preferences): (SavedGames, Res<Preferences>),
    mut notices: ResMut<Notices>,
) {
    for request in requests.read() {
        let mut complain = |id: &GameId, why: Unusable| {
            notices.post(Notice::Trouble(preferences.lang().unusable_game(id, &why)));
        };
        match request {
            SavedGamesRequest::ListOlder => listed.further_pages += 1,
            SavedGamesRequest::Delete { id, keeps_results } => {
                // A game may never have reached a full storage.
                let is_stored = !games.bytes(id).is_err_and(|error| error.kind() == ErrorKind::NotFound);
                match if is_stored { id.delete(&**games.store) } else { Ok(()) } {
                    Ok(()) if *keeps_results => {}
                    Ok(()) => _ = commands.write_message(EveningChange::ForgetGame(id.stem().to_owned())),
                    Err(why) => complain(id, why),
                }
            }
            SavedGamesRequest::SaveAsFile(id) => match games.bytes(id) {
                Ok(bytes) => _ = commands.write_message(FileToSave::data(id.file_name(), bytes)),
                Err(error) => complain(id, error.into()),
            },
            SavedGamesRequest::SaveBackup => {}
        }
        commands.write_message(ReloadStorage);
    }
}

/// On this screen a sound game is added to the list. Any other is replayed first.
fn open_files(
    mut commands: Commands,
    mut files: ResMut<OpenedFiles>,
    store: Res<Store>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let lang = preferences.lang();
    for OpenedFile { name, content, screen } in files.take(|file| matches!(file.content, Ok(Opened::Game(_)))) {
        let Ok(Opened::Game(loaded)) = content else { continue };
        if let Some(line) = loaded.damaged_at {
            let damage = lang.damage(line, loaded.session.entries().len());
            notices.post(Notice::Trouble(format!("{name}: {damage}")));
        }
        if screen != Screen::Saves || loaded.damaged_at.is_some() {
            OpenReplay::open(&mut commands, loaded.session, true);
            continue;
        }
        match game_file::import(&**store, &loaded.session) {
            Ok(_) => notices.post(Notice::Done(tr!(lang, "game-kept"))),
            Err(error) => notices.refuse_a_file(&name, &tr!(lang, "file-not-kept", cause = error.to_string())),
        }
        commands.write_message(ReloadStorage);
    }
}
