//! The set-up screen, and the games that are simulated for it.

pub mod house_rules;
pub mod player;
pub mod screen;

use super::status::GameStatus;
use crate::evening::{Evening, EveningChange, Guest};
use crate::rummy::forecast::Forecast;
use crate::rummy::game::{Player, Setup};
use crate::shell::canvas::Canvas;
use crate::shell::resume;
use crate::shell::resume::ResumeStep;
use crate::shell::screen::Screen;
use crate::shell::screen::add_screen;
use crate::shell::screen::{CurrentScreen, ScreenState};
use crate::shell::stored::Stored;
use crate::store::Settings;
use bevy::prelude::*;
use screen::SetupScreen;
use std::time::Duration;
use web_time::Instant;

/// The simulation's share of a frame.
const SLICE: Duration = Duration::from_millis(12);

#[derive(Resource, Default)]
struct Simulating(Option<Forecast>);

/// Asks how long a game of this set-up will be.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct ForecastRequest(pub Setup);

pub fn plugin(app: &mut App) {
    app.add_message::<ForecastRequest>();
    app.init_resource::<ScreenState<SetupScreen>>().init_resource::<Simulating>();
    add_screen(app, Screen::Setup, draw);
    // This must see the guests before the new evening sends them home.
    app.add_systems(PreUpdate, clear_the_table);
    app.add_systems(Update, simulate.run_if(in_state(CurrentScreen(Screen::Setup))));
    let note = |screen: Res<ScreenState<SetupScreen>>| screen.state.clone();
    resume::keep(app, "setup", ResumeStep::Screens, note, |world, state| {
        world.resource_mut::<ScreenState<SetupScreen>>().state = state;
    });
}

fn draw(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<SetupScreen>>,
    status: Res<GameStatus>,
    simulating: Res<Simulating>,
) {
    canvas.screen(|ui, cx| screen.draw(ui, cx, &status.event, simulating.0.as_ref()));
}

/// A new evening sends the guests home, so they no longer sit at the next table.
fn clear_the_table(
    mut changes: MessageReader<EveningChange>,
    evening: Res<Stored<Evening>>,
    mut settings: ResMut<Stored<Settings>>,
    mut page: ResMut<ScreenState<SetupScreen>>,
) {
    if changes.read().filter(|&change| *change == EveningChange::BeginAnew).count() == 0 {
        return;
    }
    page.0 = SetupScreen::default();
    let guests = Vec::from_iter(evening.guests.iter().filter_map(Guest::person).map(|person| person.id));
    if let Some(plan) = &mut settings.last_table {
        plan.players.retain(|player| !guests.contains(&player.identity()));
        plan.players.resize(plan.players.len().max(*Setup::PLAYERS.start()), Player::default());
    }
}

fn simulate(mut requests: MessageReader<ForecastRequest>, mut simulating: ResMut<Simulating>) {
    if let Some(ForecastRequest(setup)) = requests.read().last() {
        simulating.0 = Some(Forecast::new(setup.clone()));
    }
    let end = Instant::now() + SLICE;
    while simulating.0.as_mut().is_some_and(Forecast::advance) && Instant::now() < end {}
}
