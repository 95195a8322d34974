//! An evening that never ends, on a fast clock: all that the endurance run goes through.

use super::press;
use crate::features::event::switches::EventSwitches;
use crate::features::game::requests::{GameRequest, TableRequest};
use crate::features::video::CameraRequest;
use crate::shell;
use crate::shell::navigation::Navigation;

use crate::features::game::TableSystems;
use crate::features::game::views::GameViews;
use crate::rummy::game::{Action, Entry, PlayerKind, Setup};
use crate::shell::screen::Screen;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// Computer players' game, and then the show. The big screen is in a second window, or in the main one.
    Game(bool),
    /// The camera records and counts a person.
    Performance,
    /// With the metronome and the camera.
    Lesson,
}

const PARTS: [Part; 4] = [Part::Game(true), Part::Game(false), Part::Performance, Part::Lesson];
/// Of the show, of a performance and of a lesson, on the fast clock.
const SECONDS: f32 = 120.0;

#[derive(Default)]
struct Place {
    part: usize,
    frames: u32,
    seconds: f32,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(250)));
    app.add_systems(Update, go_on.before(TableSystems::Collect).run_if(resource_exists::<GameViews>));
}

fn go_on(world: &mut World, mut place: Local<Place>) {
    let (part, table) = (PARTS[place.part], &world.resource::<GameViews>().views.public.table);
    let is_playing = matches!(part, Part::Game(_)) && table.winners().is_none();
    let next_game = |kind| {
        let mut setup = Setup::rematch(table, &mut rand::rng());
        setup.players.iter_mut().for_each(|player| player.kind = kind);
        Setup { deck: (kind == PlayerKind::Computer).then(|| Setup::shuffled_deck(&mut rand::rng())), ..setup }
    };
    match (part, place.frames) {
        (Part::Game(has_two_windows), 0) => {
            let setup = next_game(PlayerKind::Computer);
            world.resource_mut::<EventSwitches>().second_window = has_two_windows;
            shell::send(world, GameRequest::Start(setup));
            shell::send(world, Navigation::Go(if has_two_windows { Screen::Table } else { Screen::BigScreen }));
        }
        (Part::Performance, 0) => {
            let setup = next_game(PlayerKind::Human);
            shell::send(world, GameRequest::Start(setup));
            shell::send(world, CameraRequest::FilmTheGame(true));
        }
        (Part::Performance, 5) => shell::send(world, TableRequest::Play(Entry::Do(Action::Perform), 0)),
        (Part::Lesson, 0) => {
            shell::send(world, CameraRequest::FilmTheGame(false));
            shell::send(world, Navigation::Learn(vec!["531".to_owned()]));
        }
        (Part::Lesson, 5..=20) => press(world, egui::Key::ArrowDown),
        (Part::Lesson, 21) => [egui::Key::M, egui::Key::C].into_iter().for_each(|key| press(world, key)),
        _ => {}
    }
    place.frames += 1;
    place.seconds += if is_playing { 0.0 } else { world.resource::<Time>().delta_secs() };
    if place.seconds > SECONDS {
        *place = Place { part: (place.part + 1) % PARTS.len(), ..default() };
    }
}
