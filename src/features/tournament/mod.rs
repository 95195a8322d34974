//! A tournament in the app: the systems that change it, and the host's screen.

pub mod dialogs;
mod entering;
mod games;
pub mod name_field;
mod result_form;
pub mod screen;
#[cfg(test)]
pub mod tests;

use crate::evening::{Evening, GuestRole};
use crate::features::game::GameSystems;
use crate::shell::canvas::Canvas;
use crate::shell::files::TakeFiles;
use crate::shell::next_frame::NextFrame;
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::screen::{Screen, ScreenState, add_screen};
use crate::shell::sound;
use crate::shell::stored::{self, Stored};
use crate::sound::Sound;
use crate::tournament::roster::RosterLine;
use crate::tournament::{Tournament, TournamentChange, WallTime};
use bevy::prelude::*;
use games::ScreenTable;
use screen::TournamentScreen;
use std::time::Duration;

impl Message for TournamentChange {}

/// What the host asks for that concerns more than the tournament itself.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum TournamentRequest {
    /// Puts these people on the roster.
    Enter(Vec<RosterLine>),
    /// Admits the phones that ask to play, and puts every admitted player on the roster.
    EnterPhones,
    /// Opens the game of the table that is on the big screen.
    OpenGame,
}

/// The systems that bring the tournament in line with its game, and save it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct UpdateTournament;

/// The time by which a round's clock goes. Tests stop it.
#[derive(Resource)]
pub struct WallClock(pub Option<WallTime>);

impl WallClock {
    pub fn now(&self) -> WallTime {
        self.0.unwrap_or_else(WallTime::now)
    }
}

pub fn plugin(app: &mut App) {
    stored::keep::<Tournament>(app);
    app.add_message::<TournamentChange>()
        .add_message::<TournamentRequest>();
    app.insert_resource(WallClock(None))
        .init_resource::<ScreenTable>()
        .init_resource::<ScreenState<TournamentScreen>>();
    add_screen(app, Screen::Tournament, draw_screen);
    app.add_systems(PostStartup, games::recount_saved_games);
    app.add_systems(Update, entering::open_rosters.in_set(TakeFiles));
    app.add_systems(
        Update,
        (
            entering::enter_players,
            apply_changes,
            games::open_game,
            games::call_time,
        )
            .chain()
            .after(GameSystems::Collect)
            .before(GameSystems::Referee),
    );
    app.configure_sets(Update, UpdateTournament.after(GameSystems::Present));
    app.add_systems(
        Update,
        (
            games::follow_game,
            games::follow_seating,
            entering::share_names,
            entering::assign_figures,
            watch_clock,
            stored::sync::<Tournament>,
        )
            .chain()
            .in_set(UpdateTournament),
    );
}

fn draw_screen(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<TournamentScreen>>,
    tournament: Res<Stored<Tournament>>,
    evening: Res<Stored<Evening>>,
    clock: Res<WallClock>,
) {
    let is_on_roster = |id| tournament.number_of(&id).is_some();
    let phones = evening.guests.iter().filter(|guest| match guest.role {
        GuestRole::Waiting => true,
        GuestRole::Player => !is_on_roster(guest.player().identity()),
        GuestRole::Spectator => false,
    });
    let new_phones = phones.count();
    canvas.screen(|ui, cx| screen.draw(ui, cx, &tournament, new_phones, clock.now()));
}

fn apply_changes(
    mut changes: MessageReader<TournamentChange>,
    mut tournament: ResMut<Stored<Tournament>>,
    mut requests: MessageWriter<TournamentRequest>,
    clock: Res<WallClock>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    for change in changes.read() {
        let on_screen = tournament.table_on_screen();
        if !matches!(change, TournamentChange::Report(..)) {
            notices.clear_errors();
        }
        if let Err(refusal) = tournament.apply(change.clone(), clock.now()) {
            notices.post(Notice::Error(
                preferences.lang().tournament_refusal(&refusal),
            ));
        }
        if tournament.table_on_screen() != on_screen
            && !matches!(change, TournamentChange::Result(..))
        {
            requests.write(TournamentRequest::OpenGame);
        }
    }
}

/// Keeps the app awake while a round's clock runs, and gives a signal when it has run out.
fn watch_clock(
    mut commands: Commands,
    tournament: Res<Stored<Tournament>>,
    clock: Res<WallClock>,
    mut next_frame: ResMut<NextFrame>,
    mut was_running: Local<bool>,
) {
    const TICK: Duration = Duration::from_millis(500);
    let playing = tournament
        .current_round()
        .filter(|(_, round)| !round.is_finished());
    let round_clock = playing.and_then(|(_, round)| round.clock);
    let seconds = round_clock.map(|round_clock| round_clock.seconds_left(clock.now()));
    if *was_running && seconds == Some(0) {
        sound::play_after(&mut commands, Sound::Right, 0.0);
    }
    *was_running = seconds.is_some_and(|seconds| seconds > 0);
    if *was_running && round_clock.is_some_and(|round_clock| !round_clock.is_paused()) {
        next_frame.wake_within(TICK);
    }
}
