//! The screens that show games: the start screen, the saved games, the table and the replay.

pub mod areas;
pub mod board;
pub mod builder;
pub mod correction;
pub mod dialogs;
pub mod flights;
pub mod kept_draft;
pub mod log;
pub mod panel;
pub mod private_page;
pub mod screen;
pub mod table_stage;

use super::TableSystems;
use super::computers::ComputerPace;
use super::flights::CardFlight;
use super::referee::{GameUpdate, GameViews};
use super::replay::screen::ReplayScreen;
use super::replay::{OpenReplay, ReplayOpened};
use super::saved_games::screen::SavedGamesScreen;
use super::saved_games::{ListedGames, list_games};
use crate::evening::Evening;
use crate::features::event::EventSwitches;
use crate::features::home::screen::HomeScreen;
use crate::features::lessons::OnOffer;
use crate::shell::canvas::Canvas;
use crate::shell::navigation::add_screen;
use crate::shell::navigation::{CurrentScreen, Navigator, ScreenState};
use crate::shell::screen::Screen;
use crate::shell::stored::{ReloadStorage, Stored};
use crate::store::Notebook;
use bevy::prelude::*;
use screen::TableScreen;

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<HomeScreen>>().init_resource::<ScreenState<SavedGamesScreen>>();
    app.init_resource::<ScreenState<TableScreen>>().init_resource::<ScreenState<ReplayScreen>>();
    for screen in [Screen::Home, Screen::Saves] {
        app.add_systems(OnEnter(CurrentScreen(screen)), list_games);
        app.add_systems(
            Update,
            list_games
                .after(TableSystems::Present)
                .run_if(on_message::<ReloadStorage>.and_then(in_state(CurrentScreen(screen)))),
        );
    }
    add_screen(
        app,
        Screen::Home,
        |mut canvas: Canvas, mut home: ResMut<ScreenState<HomeScreen>>, listed: Res<ListedGames>| {
            canvas.screen(|ui, cx| home.draw(ui, cx, listed.shelf.entries.first()));
        },
    );
    add_screen(app, Screen::Saves, draw_saves);
    add_screen(
        app,
        Screen::Replay,
        |mut canvas: Canvas, mut replay: ResMut<ScreenState<ReplayScreen>>, replaying: If<Res<OpenReplay>>| {
            canvas.screen(|ui, cx| replay.draw(ui, cx, &replaying.moment));
        },
    );
    add_screen(app, Screen::Table, draw_table);
    app.add_systems(OnExit(CurrentScreen(Screen::Table)), |mut table: ResMut<ScreenState<TableScreen>>| {
        table.close_curtain()
    });
    app.add_systems(Update, hold_computers.before(TableSystems::Collect));
    app.add_systems(Update, (follow_the_game, show_replays).in_set(TableSystems::Present));
}

fn draw_saves(
    mut canvas: Canvas,
    mut saves: ResMut<ScreenState<SavedGamesScreen>>,
    listed: Res<ListedGames>,
    evening: Res<Stored<Evening>>,
) {
    canvas.screen(|ui, cx| saves.draw(ui, cx, &listed.shelf, &evening));
}

fn draw_table(
    mut canvas: Canvas,
    mut table: ResMut<ScreenState<TableScreen>>,
    game: If<Res<GameViews>>,
    notebook: Res<Stored<Notebook>>,
    flights: Query<&CardFlight>,
) {
    let flights: Vec<_> = flights.iter().map(|flight| flight.0).collect();
    canvas.screen(|ui, cx| table.draw(ui, cx, &game.views, &notebook.of(&game.id), &flights));
}

/// They play on wherever people can follow them.
fn hold_computers(
    mut pace: ResMut<ComputerPace>,
    table: Res<ScreenState<TableScreen>>,
    showing: Res<State<CurrentScreen>>,
    (controls, offer): (Res<EventSwitches>, Res<OnOffer>),
) {
    pace.held = match showing.0 {
        Screen::Table => table.is_busy(),
        _ if controls.show_only || !offer.pinned.is_empty() => true,
        Screen::BigScreen => false,
        Screen::Lobby => !controls.second_window,
        _ => true,
    };
}

fn follow_the_game(
    mut happened: MessageReader<GameUpdate>,
    mut table: ResMut<ScreenState<TableScreen>>,
    mut navigator: Navigator,
) {
    for news in happened.read() {
        match news {
            GameUpdate::Opened => {
                **table = TableScreen::default();
                // The lobby opens the phones' game by itself, and its code is still wanted.
                if !matches!(navigator.current(), Screen::Lobby | Screen::BigScreen) {
                    navigator.go(Screen::Table);
                }
            }
            GameUpdate::Step(_) | GameUpdate::Moved(_) => {}
        }
    }
}

fn show_replays(
    mut opened: MessageReader<ReplayOpened>,
    mut replay: ResMut<ScreenState<ReplayScreen>>,
    mut navigator: Navigator,
) {
    if opened.read().count() > 0 {
        **replay = ReplayScreen::default();
        navigator.go(Screen::Replay);
    }
}
