//! The screens that show games: the start screen, the saved games, the table and the replay.

use super::screens::add_screen;
use crate::app::canvas::Canvas;
use crate::app::event::Controls;
use crate::app::lessons::OnOffer;
use crate::app::screens::{Navigator, Page, Showing};
use crate::app::shelf::{Listed, list_games};
use crate::app::stored::{LookAgain, Stored};
use crate::app::table::{CardFlight, ComputerPace, Happened, Published, ReplayOpened, Replaying, TableSystems};
use crate::evening::Evening;
use crate::store::Notebook;
use crate::ui::screens::{Home, Replay, Saves, Screen};
use crate::ui::table::TableScreen;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Page<Home>>().init_resource::<Page<Saves>>();
    app.init_resource::<Page<TableScreen>>().init_resource::<Page<Replay>>();
    for screen in [Screen::Home, Screen::Saves] {
        app.add_systems(OnEnter(Showing(screen)), list_games);
        app.add_systems(
            Update,
            list_games.after(TableSystems::Present).run_if(on_message::<LookAgain>.and_then(in_state(Showing(screen)))),
        );
    }
    add_screen(app, Screen::Home, |mut canvas: Canvas, mut home: ResMut<Page<Home>>, listed: Res<Listed>| {
        canvas.screen(|ui, cx| home.draw(ui, cx, listed.shelf.entries.first()));
    });
    add_screen(app, Screen::Saves, draw_saves);
    add_screen(
        app,
        Screen::Replay,
        |mut canvas: Canvas, mut replay: ResMut<Page<Replay>>, replaying: If<Res<Replaying>>| {
            canvas.screen(|ui, cx| replay.draw(ui, cx, &replaying.moment));
        },
    );
    add_screen(app, Screen::Table, draw_table);
    app.add_systems(OnExit(Showing(Screen::Table)), |mut table: ResMut<Page<TableScreen>>| table.close_curtain());
    app.add_systems(Update, hold_computers.before(TableSystems::Collect));
    app.add_systems(Update, (follow_the_game, show_replays).in_set(TableSystems::Present));
}

fn draw_saves(mut canvas: Canvas, mut saves: ResMut<Page<Saves>>, listed: Res<Listed>, evening: Res<Stored<Evening>>) {
    canvas.screen(|ui, cx| saves.draw(ui, cx, &listed.shelf, &evening));
}

fn draw_table(
    mut canvas: Canvas,
    mut table: ResMut<Page<TableScreen>>,
    game: If<Res<Published>>,
    notebook: Res<Stored<Notebook>>,
    flights: Query<&CardFlight>,
) {
    let flights: Vec<_> = flights.iter().map(|flight| flight.0).collect();
    canvas.screen(|ui, cx| table.draw(ui, cx, &game.views, &notebook.of(&game.id), &flights));
}

/// They play on wherever people can follow them.
fn hold_computers(
    mut pace: ResMut<ComputerPace>,
    table: Res<Page<TableScreen>>,
    showing: Res<State<Showing>>,
    (controls, offer): (Res<Controls>, Res<OnOffer>),
) {
    pace.held = match showing.0 {
        Screen::Table => table.is_busy(),
        _ if controls.show_only || !offer.pinned.is_empty() => true,
        Screen::Hall => false,
        Screen::Lobby => !controls.second_window,
        _ => true,
    };
}

fn follow_the_game(
    mut happened: MessageReader<Happened>,
    mut table: ResMut<Page<TableScreen>>,
    mut navigator: Navigator,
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
            Happened::Step(_) | Happened::Moved(_) => {}
        }
    }
}

fn show_replays(mut opened: MessageReader<ReplayOpened>, mut replay: ResMut<Page<Replay>>, mut navigator: Navigator) {
    if opened.read().count() > 0 {
        **replay = Replay::default();
        navigator.go(Screen::Replay);
    }
}
