//! Computer players and the figure's performances, at a pace that people can follow.

use super::TableSystems;
use super::live::LivePerformance;
use super::referee;
use super::requests::Play;
use super::requests::TableRequest;
use super::views::{GameUpdate, GameViews, HiddenPerformance};
use crate::motion::Incident;
use crate::performance::JugglingEvent;
use crate::performance::clock::Clock;
use crate::rummy::computer::{self, PlannedAction};
use crate::rummy::game::{Action, Count, Entry, Phase};
use crate::shell::next_frame::NextFrame;
use crate::shell::stored::Stored;
use crate::siteswap::Numbers;
use crate::store::Notebook;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rand::rngs::StdRng;
use std::time::Duration;

#[derive(Resource)]
pub struct ComputerPace {
    /// Set while the table is not on screen, or people are busy on it.
    pub held: bool,
    pub random: StdRng,
    wait: Wait,
    /// Something will happen when enough time has passed.
    is_due: bool,
}

/// The wait for one step, or for the end of one performance.
#[derive(Default)]
struct Wait {
    performance: Option<usize>,
    /// The turn of the declared trick that it is for.
    trick: Option<usize>,
    /// From 0 to 1.
    progress: f64,
    /// That the figure has juggled while people could watch.
    rounds: usize,
    is_hurried: bool,
    /// The table has said so after an undo, when a computer would otherwise at once do the same again.
    may_go_on: bool,
    /// What is still to come in the performance; None until it is drawn up.
    cues: Option<Vec<PlannedAction>>,
}

/// The time between frames while computer players think behind a still picture.
const TICK: Duration = Duration::from_millis(200);

impl ComputerPace {
    pub fn progress(&self) -> f64 {
        self.wait.progress
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(ComputerPace { held: false, random: rand::make_rng(), wait: Wait::default(), is_due: false });
    let systems = (
        (keep_time, act, keep_the_app_awake).chain().in_set(TableSystems::Collect),
        begin_waiting.in_set(TableSystems::Publish).after(referee::publish),
    );
    app.add_systems(Update, systems.distributive_run_if(resource_exists::<GameViews>));
}

/// Whatever happens within a performance leaves its clock alone. The figure goes on from the round that was noted.
fn begin_waiting(
    mut pace: ResMut<ComputerPace>,
    mut happened: MessageReader<GameUpdate>,
    game: Res<GameViews>,
    notebook: Res<Stored<Notebook>>,
) {
    let view = &game.views.public;
    for news in happened.read() {
        let trick = view.table.naming().filter(|naming| naming.is_declared).map(|_| view.table.turns);
        let is_the_same = (view.performance, trick) == (pace.wait.performance, pace.wait.trick);
        let goes_on = view.performance.or(trick).is_some() && is_the_same && !view.can_redo;
        if *news == GameUpdate::Opened || !goes_on {
            let rounds = view
                .performance
                .filter(|_| view.table.figure_performs())
                .map_or(0, |performance| notebook.of(&game.id).count(performance).number());
            let progress = (rounds as f64 / view.table.rules.rounds as f64).min(1.0);
            pace.wait = Wait { performance: view.performance, trick, progress, rounds, ..Wait::default() };
        }
    }
}

fn keep_time(
    mut pace: ResMut<ComputerPace>,
    mut requests: MessageReader<TableRequest>,
    (game, in_the_air): (Res<GameViews>, Res<HiddenPerformance>),
    mut figure: Rounds,
    mut notebook: ResMut<Stored<Notebook>>,
    time: Res<Time>,
) {
    let (view, ComputerPace { held, wait, .. }) = (&game.views.public, &mut *pace);
    let (table, is_asked) =
        (&view.table, requests.read().filter(|&request| *request == TableRequest::Hurry).count() > 0);
    // Only the guessers themselves give up their guessing.
    let is_guessed_at = table.still_guessing().next().is_some();
    let are_out = table.figure_does_a_trick() && table.humans().any(|seat| seat != table.turn);
    let have_given_up =
        (are_out || table.guessing().is_some_and(|guessing| !guessing.given_up.is_empty())) && !view.can_redo;
    wait.may_go_on |= is_asked || !view.can_redo;
    wait.is_hurried |= (is_asked || have_given_up) && !is_guessed_at;
    let completed = figure.completed();
    if *held || !wait.may_go_on {
        return;
    }
    let is_watched = table.humans().any(|seat| seat != table.turn);
    let seconds = match (&table.phase, &in_the_air.thrown) {
        (Phase::Performing(_), Some(_)) if is_watched && !table.figure_performs() => 60.0,
        (Phase::Performing(_), Some(_)) => 12.0,
        (Phase::Trick(_), _) if is_watched => 30.0,
        (Phase::Trick(_), _) => 10.0,
        // A lay that was just turned over stays on stage for a while.
        _ if view.last_step.iter().any(|event| event.lay().is_some() || event.trick().is_some()) => 8.0,
        (Phase::Choosing, _) => 3.0,
        _ => 1.5,
    };
    let rounds = |progress: f64| (progress * table.rules.rounds as f64) as usize;
    let before = rounds(wait.progress);
    wait.rounds += completed;
    // If a human is there to guess, the figure really juggles all its rounds.
    let juggled = in_the_air.thrown.as_ref().filter(|_| is_watched && table.figure_performs());
    let most = juggled.map_or(1.0, |thrown| (wait.rounds as f64 + figure.share(thrown)) / table.rules.rounds as f64);
    wait.progress = (wait.progress + time.delta_secs_f64() / seconds).min(most.clamp(wait.progress, 1.0));
    if let Some(performance) = wait.performance.filter(|_| table.figure_performs() && rounds(wait.progress) > before) {
        notebook.change(&game.id, |notes| notes.set_count(performance, Count::Rounds(rounds(wait.progress))));
    }
}

fn act(
    mut pace: ResMut<ComputerPace>,
    game: Res<GameViews>,
    in_the_air: Res<HiddenPerformance>,
    mut plays: MessageWriter<Play>,
) {
    let (view, ComputerPace { random, wait, is_due, .. }) = (&game.views.public, &mut *pace);
    let (table, reached) = (&view.table, if wait.is_hurried { 1.0 } else { wait.progress });
    *is_due = table.winners().is_none() && wait.may_go_on;
    let is_watching = (table.guessing().is_some() && in_the_air.thrown.is_some()) || in_the_air.trick.is_some();
    let action = match is_watching {
        _ if !*is_due => None,
        true => {
            let cues = wait.cues.get_or_insert_with(|| {
                let watchers = table.present().filter(|&seat| !table.player(seat).is_human());
                let mut cues = match (&in_the_air.thrown, in_the_air.trick) {
                    (Some(thrown), _) => computer::cues(table, thrown, watchers, random),
                    (_, trick) => {
                        trick.map(|trick| computer::trick_cues(table, trick, watchers, random)).unwrap_or_default()
                    }
                };
                // What would have come before an undo or a restart has had its chance.
                cues.retain(|cue| cue.progress >= wait.progress || cue.action == Action::RoundsDone);
                cues
            });
            *is_due = !cues.is_empty();
            cues.first().is_some_and(|cue| reached >= cue.progress).then(|| cues.remove(0).action)
        }
        _ if table.player(table.actor()).is_human() => {
            *is_due = false;
            None
        }
        _ => (reached >= 1.0).then(|| computer::choose(table, &game.views.seats[table.actor().0], random)).flatten(),
    };
    plays.write_batch(action.map(|action| Play::new(Entry::Do(action), view.version)));
}

fn keep_the_app_awake(pace: Res<ComputerPace>, mut next_frame: ResMut<NextFrame>) {
    if pace.is_due && !pace.held {
        next_frame.wake_within(TICK);
    }
}

/// The figure's rounds, as it juggles them.
#[derive(SystemParam)]
struct Rounds<'w, 's> {
    live: Query<'w, 's, &'static Clock, With<LivePerformance>>,
    juggled: MessageReader<'w, 's, JugglingEvent>,
}

impl Rounds<'_, '_> {
    fn completed(&mut self) -> usize {
        self.juggled
            .read()
            .filter(|told| told.incident == Incident::Round && self.live.contains(told.performance))
            .count()
    }

    /// How much of the next one is done.
    fn share(&self, thrown: &Numbers) -> f64 {
        self.live.single().map_or(0.0, |clock| (clock.beat.max(0.0) / thrown.len() as f64).fract())
    }
}
