//! The screens that show games: the start screen, the saved games, the table and the replay.

use super::screens::add_screen;
use crate::app::canvas::Canvas;
use crate::app::event::Controls;
use crate::app::files::FileToSave;
use crate::app::lessons::OnOffer;
use crate::app::notices::Notices;
use crate::app::preferences::Preferences;
use crate::app::screens::{Navigator, Page, Showing};
use crate::app::stored::{LookAgain, Store, Stored};
use crate::app::table::{CardFlight, ComputerPace, Happened, Published, ReplayOpened, Replaying, TableSystems};
use crate::store::{Notebook, game_file};
use crate::ui::Notice;
use crate::ui::intents::ShelfRequest;
use crate::ui::screens::{Home, Replay, SavedGame, Saves, Screen, Shelf};
use crate::ui::table::TableScreen;
use bevy::prelude::*;

/// How many saved games are listed at first, and added on request.
const PAGE: usize = 20;

#[derive(Resource, Default)]
struct Listed(Shelf);

pub fn plugin(app: &mut App) {
    app.init_resource::<Listed>().init_resource::<Page<Home>>().init_resource::<Page<Saves>>();
    app.init_resource::<Page<TableScreen>>().init_resource::<Page<Replay>>();
    for screen in [Screen::Home, Screen::Saves] {
        app.add_systems(OnEnter(Showing(screen)), list_games);
        app.add_systems(
            Update,
            list_games.after(tend_the_shelf).run_if(on_message::<LookAgain>.and_then(in_state(Showing(screen)))),
        );
    }
    add_screen(app, Screen::Home, |mut canvas: Canvas, mut home: ResMut<Page<Home>>, listed: Res<Listed>| {
        canvas.screen(|ui, cx| home.draw(ui, cx, &listed.0.games));
    });
    add_screen(app, Screen::Saves, |mut canvas: Canvas, mut saves: ResMut<Page<Saves>>, listed: Res<Listed>| {
        canvas.screen(|ui, cx| saves.draw(ui, cx, &listed.0));
    });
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
    app.add_systems(Update, (follow_the_game, show_replays, tend_the_shelf).in_set(TableSystems::Present));
}

fn read_shelf(store: &Store, count: usize) -> Shelf {
    let files = game_file::list(&**store);
    let games = files.iter().take(count).map(|(age, id)| SavedGame::new(id.clone(), *age, id.load(&**store)));
    Shelf { games: games.collect(), has_more: files.len() > count, place: store.place_of(game_file::FOLDER) }
}

fn list_games(mut listed: ResMut<Listed>, store: Res<Store>, showing: Res<State<Showing>>) {
    listed.0 = read_shelf(&store, if showing.0 == Screen::Home { 1 } else { listed.0.games.len().max(PAGE) });
}

fn tend_the_shelf(
    mut requests: MessageReader<ShelfRequest>,
    mut listed: ResMut<Listed>,
    (store, preferences): (Res<Store>, Res<Preferences>),
    mut files: MessageWriter<FileToSave>,
    mut notices: ResMut<Notices>,
) {
    for request in requests.read() {
        let mut count = listed.0.games.len();
        let done = match request {
            ShelfRequest::ListOlder => {
                count += PAGE;
                Ok(())
            }
            ShelfRequest::Delete(id) => id.delete(&**store),
            ShelfRequest::SaveAsFile(id) => id
                .bytes(&**store)
                .map(|bytes| _ = files.write(FileToSave::data(id.file_name(), bytes)))
                .map_err(Into::into),
        };
        done.unwrap_or_else(|why| notices.post(Notice::Trouble(preferences.lang().unusable(&why))));
        listed.0 = read_shelf(&store, count);
    }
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
