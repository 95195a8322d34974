//! The script of the endurance run: an evening that repeats for ever, on a fast clock.

use super::{press, tournament_changes};
use crate::features::event::switches::EventSwitches;
use crate::features::game::GameSystems;
use crate::features::game::requests::{GameRequest, TableRequest};
use crate::features::game::views::GameViews;
use crate::features::video::CameraRequest;
use crate::rummy::game::{Action, Entry, PlayerKind, Proposal, Setup};
use crate::shell;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::shell::stored::Stored;
use crate::tournament::{TableResult, Tournament, TournamentChange};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// Computer players play a game, and then the show runs. The big screen is in a second window
    /// or in the main one.
    Game { has_two_windows: bool },
    /// The camera records and counts a person.
    Performance,
    /// A lesson is taken with the metronome and the camera.
    Lesson,
    /// A tournament goes from its draw to its champion.
    Tournament,
}

const PARTS: [Part; 5] = [
    Part::Game {
        has_two_windows: true,
    },
    Part::Game {
        has_two_windows: false,
    },
    Part::Performance,
    Part::Lesson,
    Part::Tournament,
];
/// The show, a performance and a lesson each last this many seconds on the fast clock.
const PART_SECONDS: f32 = 120.0;
/// The fast clock advances by this much with each frame.
const FRAME_TIME: Duration = Duration::from_millis(250);

const FRAMES_PER_RESULT: u32 = 15;

/// Which part is running, and for how long it has been.
#[derive(Default)]
struct Progress {
    part: usize,
    frames: u32,
    seconds: f32,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME_TIME));
    app.add_systems(
        Update,
        advance_evening
            .before(GameSystems::Collect)
            .run_if(resource_exists::<GameViews>),
    );
}

/// Returns what the host does next: start a round, or enter a result.
fn next_in_tournament(tournament: &Tournament) -> Option<TournamentChange> {
    let (id, table) = tournament
        .tables()
        .find(|(_, table)| table.result().is_none())?;
    if id.round >= tournament.begun_rounds() {
        return Some(TournamentChange::StartRound);
    }
    let counts = Vec::from_iter((0..table.players.len()).map(Some));
    Some(TournamentChange::Result(
        id,
        TableResult::of_counts(&table.players, &counts).ok(),
    ))
}

fn advance_evening(world: &mut World, mut progress: Local<Progress>) {
    let part = PARTS[progress.part];
    let table = &world.resource::<GameViews>().views.public.table;
    let is_playing = matches!(part, Part::Game { .. }) && table.winners().is_none();
    let next_game = |kind: PlayerKind| {
        let mut setup = Setup::rematch(table, &mut rand::rng());
        for player in &mut setup.players {
            player.kind = kind;
        }
        let deck = if kind == PlayerKind::Computer {
            Some(Setup::shuffled_deck(&mut rand::rng()))
        } else {
            None
        };
        Setup { deck, ..setup }
    };
    match (part, progress.frames) {
        (Part::Game { has_two_windows }, 0) => {
            let setup = next_game(PlayerKind::Computer);
            world.resource_mut::<EventSwitches>().second_window = has_two_windows;
            shell::send(world, GameRequest::Start(setup));
            shell::send(
                world,
                Navigation::Go(if has_two_windows {
                    Screen::Table
                } else {
                    Screen::BigScreen
                }),
            );
        }
        (Part::Performance, 0) => {
            let setup = next_game(PlayerKind::Human);
            shell::send(world, GameRequest::Start(setup));
            shell::send(world, CameraRequest::FilmTheGame(true));
        }
        (Part::Performance, 400) => {
            shell::send(world, TableRequest::Play(Entry::Do(Action::RoundsDone), 1))
        }
        (Part::Performance, 405) => {
            let lay = Proposal {
                cards: "531".parse().unwrap_or_default(),
                ..default()
            };
            shell::send(world, TableRequest::Play(Entry::Do(Action::Show(lay)), 2))
        }
        (Part::Tournament, 0) => {
            world.write_message_batch(tournament_changes(*Tournament::PLAYERS.end()));
            shell::send(world, Navigation::Go(Screen::BigScreen));
        }
        (Part::Tournament, frame) if frame % FRAMES_PER_RESULT == 0 => {
            if let Some(change) = next_in_tournament(world.resource::<Stored<Tournament>>()) {
                shell::send(world, change);
            }
        }
        (Part::Performance, 5) => {
            shell::send(world, TableRequest::Play(Entry::Do(Action::Perform), 0))
        }
        (Part::Lesson, 0) => {
            shell::send(world, CameraRequest::FilmTheGame(false));
            shell::send(world, Navigation::Learn(vec!["531".to_owned()]));
        }
        (Part::Lesson, 5..=20) => press(world, egui::Key::ArrowDown),
        (Part::Lesson, 21) => {
            press(world, egui::Key::M);
            press(world, egui::Key::C);
        }
        _ => {}
    }
    progress.frames += 1;
    if !is_playing {
        progress.seconds += world.resource::<Time>().delta_secs();
    }
    if progress.seconds > PART_SECONDS {
        *progress = Progress {
            part: (progress.part + 1) % PARTS.len(),
            ..default()
        };
    }
}
