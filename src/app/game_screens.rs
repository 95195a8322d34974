//! The screens that show games: the start screen, the saved games, the table and the replay.

use super::canvas::{Canvas, Wish};
use super::event::Controls;
use super::preferences::{Notices, Preferences};
use super::screens::{Navigator, Page, Showing, add_screen};
use super::table::{CardFlight, GamesFolder, Happened, Pace, Published, TableSystems};
use crate::store::{self, game_file};
use crate::ui::screens::{self, Home, Replay, SavedGame, Screen};
use crate::ui::table::TableScreen;
use crate::ui::{Intent, Notice};
use bevy::prelude::*;

/// The latest saved games. Each is replayed to be listed, so older ones come on request.
#[derive(Resource, Default)]
struct Shelf {
    games: Vec<SavedGame>,
    has_more: bool,
}

impl Shelf {
    const PAGE: usize = 20;

    fn read(folder: &GamesFolder, count: usize) -> Self {
        let files = game_file::list(&folder.0);
        Self {
            games: files.iter().take(count).map(|(changed, path)| SavedGame::read(path, *changed)).collect(),
            has_more: files.len() > count,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(GamesFolder(store::games_folder()));
    app.init_resource::<Shelf>().init_resource::<Page<Home>>().init_resource::<Page<TableScreen>>();
    for (screen, count) in [(Screen::Home, 1), (Screen::Saves, Shelf::PAGE)] {
        app.add_systems(OnEnter(Showing(screen)), move |mut shelf: ResMut<Shelf>, folder: Res<GamesFolder>| {
            *shelf = Shelf::read(&folder, count)
        });
    }
    add_screen(app, Screen::Home, |mut canvas: Canvas, mut home: ResMut<Page<Home>>, shelf: Res<Shelf>| {
        canvas.screen(|ui, cx| home.draw(ui, cx, &shelf.games));
    });
    add_screen(app, Screen::Saves, draw_saves);
    add_screen(app, Screen::Table, draw_table);
    app.add_systems(OnExit(Showing(Screen::Table)), |mut table: ResMut<Page<TableScreen>>| table.close_curtain());
    app.add_systems(
        Update,
        (hold_computers.before(TableSystems::Collect), follow_the_game.in_set(TableSystems::Present), open_replays),
    );
}

fn draw_saves(mut canvas: Canvas, mut shelf: ResMut<Shelf>, folder: Res<GamesFolder>) {
    let mut more = false;
    canvas.screen(|ui, cx| more = screens::saves(ui, cx, &shelf.games, shelf.has_more, &folder.0));
    if more {
        *shelf = Shelf::read(&folder, shelf.games.len() + Shelf::PAGE);
    }
}

fn draw_table(
    mut canvas: Canvas,
    mut table: ResMut<Page<TableScreen>>,
    game: Res<Published>,
    flights: Query<&CardFlight>,
) {
    let flights: Vec<_> = flights.iter().map(|flight| flight.0).collect();
    canvas.screen(|ui, cx| table.draw(ui, cx, &game.views, &flights));
}

/// They play on wherever people can follow them.
fn hold_computers(
    mut pace: ResMut<Pace>,
    table: Res<Page<TableScreen>>,
    showing: Res<State<Showing>>,
    controls: Res<Controls>,
) {
    pace.held = match showing.0 {
        Screen::Table => table.is_busy(),
        _ if controls.show_only => true,
        Screen::Hall => false,
        Screen::Lobby => !controls.second_window,
        _ => true,
    };
}

fn follow_the_game(
    mut happened: MessageReader<Happened>,
    mut table: ResMut<Page<TableScreen>>,
    mut navigator: Navigator,
    preferences: Res<Preferences>,
) {
    for news in happened.read() {
        match news {
            Happened::Opened => {
                **table = TableScreen::default();
                // The lobby opens the phones' game by itself, and its code is still wanted.
                if !matches!(navigator.current(), Screen::Lobby | Screen::Hall) {
                    navigator.go(Screen::Table);
                }
            }
            Happened::Refused(refusal) => table.refusal = Some(preferences.lang().refusal(refusal)),
            Happened::Step(_) => {}
        }
    }
}

fn open_replays(
    mut wishes: MessageReader<Wish>,
    mut replay: ResMut<Page<Replay>>,
    mut navigator: Navigator,
    game: Option<Res<Published>>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    for Wish(intent) in wishes.read() {
        let path = match (intent, &game) {
            (Intent::ReplayGame(Some(path)), _) => path,
            (Intent::ReplayGame(None), Some(game)) => &game.path,
            _ => continue,
        };
        match game_file::load(path) {
            Ok(loaded) => {
                replay.open(loaded.session);
                navigator.go(Screen::Replay);
            }
            Err(why) => notices.post(Notice::Trouble(preferences.lang().unusable(&why))),
        }
    }
}
