//! The set-up screen's systems, including the simulation that forecasts a game's length.

mod house_rules;
pub mod player;
pub mod screen;

use super::status::GameStatus;
use crate::evening::{Evening, EveningChange, Guest};
use crate::rummy::forecast::Forecast;
use crate::rummy::game::{Player, Setup};
use crate::shell::canvas::Canvas;
use crate::shell::resume::{self, ResumeStep};
use crate::shell::screen::{CurrentScreen, Screen, ScreenState, add_screen};
use crate::shell::stored::Stored;
use crate::store::Settings;
use bevy::prelude::*;
use screen::{SetupScreen, SetupState};
use std::time::Duration;
use web_time::Instant;

/// How long the forecast may simulate games in each frame.
const FORECAST_TIME_PER_FRAME: Duration = Duration::from_millis(12);

/// The forecast that was last requested, whether it is finished or not.
#[derive(Resource, Default)]
struct CurrentForecast(Option<Forecast>);

/// A request to forecast how long a game with this set-up will be.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct ForecastRequest(pub Setup);

pub fn plugin(app: &mut App) {
    app.add_message::<ForecastRequest>();
    app.init_resource::<ScreenState<SetupScreen>>()
        .init_resource::<CurrentForecast>();
    add_screen(app, Screen::Setup, draw_screen);
    // This system must see the guests before the event feature clears them for the new evening.
    app.add_systems(PreUpdate, unseat_guests);
    app.add_systems(
        Update,
        advance_forecast.run_if(in_state(CurrentScreen(Screen::Setup))),
    );
    resume::keep(
        app,
        "setup",
        ResumeStep::Screens,
        note_setup_state,
        restore_setup_state,
    );
}

fn draw_screen(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<SetupScreen>>,
    status: Res<GameStatus>,
    forecast: Res<CurrentForecast>,
) {
    canvas.screen(|ui, cx| screen.draw(ui, cx, &status.event, forecast.0.as_ref()));
}

fn note_setup_state(screen: Res<ScreenState<SetupScreen>>) -> SetupState {
    screen.state.clone()
}

fn restore_setup_state(world: &mut World, state: SetupState) {
    world.resource_mut::<ScreenState<SetupScreen>>().state = state;
}

/// When a new evening begins, remove the last evening's guests from the table that is proposed for
/// the next game.
fn unseat_guests(
    mut changes: MessageReader<EveningChange>,
    evening: Res<Stored<Evening>>,
    mut settings: ResMut<Stored<Settings>>,
    mut screen: ResMut<ScreenState<SetupScreen>>,
) {
    if changes
        .read()
        .filter(|&change| *change == EveningChange::BeginAnew)
        .count()
        == 0
    {
        return;
    }
    screen.0 = SetupScreen::default();
    let guests = Vec::from_iter(
        evening
            .guests
            .iter()
            .filter_map(Guest::person)
            .map(|person| person.id),
    );
    if let Some(plan) = &mut settings.last_table {
        plan.players
            .retain(|player| !guests.contains(&player.identity()));
        fill_up_players(&mut plan.players);
    }
}

/// Add blank players until there are enough for a game.
fn fill_up_players(players: &mut Vec<Player>) {
    let fewest = *Setup::PLAYERS.start();
    if players.len() < fewest {
        players.resize(fewest, Player::default());
    }
}

fn advance_forecast(
    mut requests: MessageReader<ForecastRequest>,
    mut current: ResMut<CurrentForecast>,
) {
    if let Some(ForecastRequest(setup)) = requests.read().last() {
        current.0 = Some(Forecast::new(setup.clone()));
    }
    let Some(forecast) = &mut current.0 else {
        return;
    };
    let deadline = Instant::now() + FORECAST_TIME_PER_FRAME;
    while forecast.advance() && Instant::now() < deadline {}
}
