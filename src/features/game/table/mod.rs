//! The table, which is the screen on which a game is played. This file has its Bevy systems.

pub mod areas;
pub mod board;
mod builder;
mod correction;
mod dialogs;
pub mod flights;
mod log;
mod panel;
mod private_page;
pub mod screen;
pub mod table_stage;

use super::GameSystems;
use super::computers::ComputerPace;
use super::current_game::CurrentGame;
use super::live::LivePerformance;
use super::status::GameStatus;
use super::views::{GameUpdate, GameViews};
use crate::performance::clock::Clock;
use crate::rummy::first_game::Explanation;
use crate::rummy::game::Correction;
use crate::shell::canvas::Canvas;
use crate::shell::navigation::{Navigation, Navigator, OpenScreens, ScreenHistory};
use crate::shell::resume::{self, ResumeStep};
use crate::shell::screen::{CurrentScreen, Screen, ScreenState, add_screen};
use crate::shell::stored::Stored;
use crate::store::Notebook;
use bevy::prelude::*;
use correction::CorrectionState;
use flights::FlyingCard;
use screen::TableScreen;

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<TableScreen>>()
        .add_plugins(flights::plugin);
    add_screen(app, Screen::Table, draw_table);
    app.add_systems(OnExit(CurrentScreen(Screen::Table)), close_private_page);
    app.add_systems(PreUpdate, open_corrections.in_set(OpenScreens));
    app.add_systems(Update, hold_computers.before(GameSystems::Collect));
    app.add_systems(Update, show_opened_game.in_set(GameSystems::Present));
    let current_correction = |screen: Res<ScreenState<TableScreen>>| screen.correction();
    resume::keep(
        app,
        "correction",
        ResumeStep::Screens,
        current_correction,
        resume_table,
    );
}

fn draw_table(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<TableScreen>>,
    game: If<Res<GameViews>>,
    status: Res<GameStatus>,
    notebook: Res<Stored<Notebook>>,
    flights: Query<&FlyingCard>,
) {
    let flights = Vec::from_iter(flights.iter().copied());
    canvas.screen(|ui, cx| {
        screen.draw(
            ui,
            cx,
            &game.views,
            &status,
            &notebook.of(&game.id),
            &flights,
        )
    });
}

fn close_private_page(mut screen: ResMut<ScreenState<TableScreen>>) {
    screen.close_private_page();
}

fn open_corrections(
    mut requests: MessageReader<Navigation>,
    mut screen: ResMut<ScreenState<TableScreen>>,
    mut navigator: Navigator,
) {
    for request in requests.read() {
        if let Navigation::Correct(turn, lay) = request {
            screen.to_correct = Some((*turn, lay.clone()));
            navigator.go(Screen::Table);
        }
    }
}

/// Holds the computer players back while people cannot follow their moves.
fn hold_computers(
    mut pace: ResMut<ComputerPace>,
    screen: Res<ScreenState<TableScreen>>,
    history: Res<ScreenHistory>,
    status: Res<GameStatus>,
    live: Query<&Clock, With<LivePerformance>>,
) {
    pace.is_guided = status.is_guided;
    // A newcomer has all the time that they need for a guess.
    let is_newcomer_guessing = matches!(status.explanation, Some(Explanation::Guess(_)));
    pace.is_paused =
        if status.is_contested || is_newcomer_guessing || live.iter().any(|clock| clock.paused) {
            true
        } else if history.current() == Screen::Table {
            screen.is_busy()
        } else {
            !status.event.is_followed_elsewhere
        };
}

/// Resets the table's screen for a game that has just been opened, and goes there.
fn show_opened_game(
    mut updates: MessageReader<GameUpdate>,
    mut screen: ResMut<ScreenState<TableScreen>>,
    mut navigator: Navigator,
) {
    for update in updates.read() {
        if *update == GameUpdate::Opened {
            **screen = TableScreen::default();
            // The lobby opens the phones' game by itself, and guests still need the join code.
            if !matches!(navigator.current(), Screen::Lobby | Screen::BigScreen) {
                navigator.go(Screen::Table);
            }
        }
    }
}

/// Removes the screens that cannot be restored after a reload from the history. A replay does not
/// outlast a reload, and the game may have been deleted in another tab.
fn forget_lost_screens(mut navigator: Navigator, game: Option<Res<GameViews>>) {
    navigator.forget(&[Screen::Replay]);
    if game.is_none() {
        navigator.forget(&[Screen::Table]);
    }
}

/// Restores the table after a reload, including a correction that was being entered.
fn resume_table(world: &mut World, correction: Option<CorrectionState>) {
    // The system only fails if a resource is missing, and the shell has added them all.
    let _ = world.run_system_cached(forget_lost_screens);
    let Some(state) = correction else { return };
    let Some(view) = world
        .get_resource::<GameViews>()
        .map(|game| game.views.public.clone())
    else {
        return;
    };
    // If corrections of earlier turns are still pending, the turn must be shown with the table as
    // they would leave it.
    let turn = if state.pending.is_empty() {
        view.turn(state.turn).cloned()
    } else {
        let earlier = Correction {
            turns: state.pending.clone(),
            again_from: None,
        };
        world
            .resource::<CurrentGame>()
            .misfit_of(earlier)
            .map(|misfit| misfit.turn)
    };
    if let Some(turn) = turn.filter(|turn| turn.number() == state.turn) {
        world
            .resource_mut::<ScreenState<TableScreen>>()
            .resume_correction(&view, &turn, state);
    }
}
