//! The windows that the benchmarks measure.

mod report;

use super::canvas::Wish;
use super::event::Controls;
use super::kept::Kept;
use super::table::{Published, TableSystems};
use super::{engine, export};
use crate::cli::{Failure, Opening, Probe, full_table};
use crate::evening::{Evening, Role};
use crate::rummy::game::{Kind, Setup};
use crate::store::{self, Presentation, Scene, Size, Subject, game_file};
use crate::text::Lang;
use crate::ui::screens::Screen;
use crate::ui::{Intent, Switches};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PresentMode, WindowMode};
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiContext, EguiPrimaryContextPass};
use std::time::Duration;

pub fn run(probe: Probe, lang: Lang) -> Result<(), Failure> {
    // Probes admit guests and save games unasked.
    if std::env::var_os(store::FOLDER_VARIABLE).is_none() {
        return Err(format!("a probe needs a data folder of its own in {}", store::FOLDER_VARIABLE).into());
    }
    let watching = |text| super::window(Opening { scene: Some(scene(text)), ..default() }, lang);
    let mut app = match probe {
        Probe::GifFrames => return export::frames_alone(scene("915"), Size { width: 400, height: 450 }, lang),
        Probe::Empty | Probe::EmptyInLine => empty(lang)?,
        Probe::Watch531 | Probe::Paused | Probe::Minimised => watching("531")?,
        Probe::WatchB97531 => watching("b97531")?,
        Probe::ElevenClubs => watching("b;prop=club")?,
        Probe::Table | Probe::BigScreen | Probe::Event | Probe::Endurance => at_a_full_table(lang)?,
    };
    if matches!(probe, Probe::Paused | Probe::Minimised | Probe::Event) {
        app.insert_resource(Controls(Switches {
            phones: true,
            listen_on: Some(([127, 0, 0, 1], 0).into()),
            ..default()
        }));
    }
    let in_frame = |number: u32| move |frames: Res<bevy::diagnostic::FrameCount>| frames.0 == number;
    match probe {
        Probe::EmptyInLine => engine::run_systems_in_line(&mut app),
        Probe::Paused => _ = app.add_systems(Update, press_space.run_if(in_frame(20))),
        Probe::Minimised => {
            app.add_systems(
                Update,
                (|mut window: Single<&mut Window>| window.set_minimized(true)).run_if(in_frame(20)),
            );
        }
        Probe::BigScreen | Probe::Event => {
            let go = |mut wishes: MessageWriter<Wish>| _ = wishes.write(Wish(Intent::Go(Screen::Hall)));
            app.add_systems(Update, (go.run_if(in_frame(2)), keep_the_phones_playing.before(TableSystems::Collect)));
        }
        Probe::Endurance => {
            app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(250)));
            app.add_systems(Update, keep_the_computers_playing.before(TableSystems::Collect));
        }
        _ => {}
    }
    // All are compared at one size, and as fast as they go.
    app.add_systems(PostUpdate, |mut windows: Query<&mut Window>| {
        let wanted = (WindowMode::Windowed, PresentMode::AutoNoVsync);
        for mut window in windows.iter_mut().filter(|window| (window.mode, window.present_mode) != wanted) {
            (window.mode, window.present_mode) = wanted;
        }
    });
    app.add_plugins(report::plugin);
    engine::run(app, lang)
}

fn scene(text: &str) -> Scene {
    let style = crate::siteswap::read(text).map(|reading| Presentation::of(&reading).style);
    Scene::of(Subject::Pattern(text.to_owned()), style.unwrap_or_default())
}

fn empty(lang: Lang) -> Result<App, Failure> {
    let mut app = engine::with_window(lang, false)?;
    app.insert_resource(super::preferences::Preferences::new(Some(lang)))
        .add_systems(Update, super::effort::follow_quality);
    app.add_systems(EguiPrimaryContextPass, |mut context: Single<&mut EguiContext>| {
        egui::Window::new("egui").show(context.get_mut(), |ui| ui.label("empty"));
    });
    Ok(app)
}

fn at_a_full_table(lang: Lang) -> Result<App, Failure> {
    let path = store::games_folder().join("full-table.jsonl");
    store::write_whole(&path, game_file::to_text(&full_table()).as_bytes()).map_err(|error| error.to_string())?;
    let mut app = super::window(default(), lang)?;
    app.world_mut().write_message(Wish(Intent::ResumeGame(path)));
    Ok(app)
}

fn press_space(context: Single<Entity, With<EguiContext>>, mut input: MessageWriter<EguiInputEvent>) {
    input.write_batch([true, false].map(|pressed| EguiInputEvent {
        context: *context,
        event: egui::Event::Key {
            key: egui::Key::Space,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: default(),
        },
    }));
}

/// Passing would soon use up the stock, so it is undone now and then, and the table stays full.
fn keep_the_phones_playing(
    mut evening: ResMut<Kept<Evening>>,
    game: If<Res<Published>>,
    mut wishes: MessageWriter<Wish>,
) {
    let guests = &mut evening.0.value.guests;
    for (name, number) in
        Vec::from_iter(guests.with_role(Role::Waiting).map(|guest| (guest.name.clone(), guest.number)))
    {
        guests.hand_over(&name, number);
    }
    let view = &game.views.public;
    if view.table.stock < 2 {
        wishes.write_batch(
            (view.version..).take(3).map(|version| Wish(Intent::Play(crate::rummy::game::Entry::Undo, version))),
        );
    }
}

/// Each game is followed by two minutes of the show. The big screen is by turns in the main window
/// and in a second one.
fn keep_the_computers_playing(
    game: If<Res<Published>>,
    time: Res<Time>,
    mut controls: ResMut<Controls>,
    mut wishes: MessageWriter<Wish>,
    mut over_for: Local<f32>,
    mut games: Local<usize>,
) {
    let table = &game.views.public.table;
    *over_for += if table.winners().is_some() { time.delta_secs() } else { 0.0 };
    if *games == 0 || *over_for > 120.0 {
        (*over_for, *games) = (0.0, *games + 1);
        let mut setup = Setup::rematch(table, &mut rand::rng());
        setup.players.iter_mut().for_each(|player| player.kind = Kind::Computer);
        controls.second_window = *games % 2 == 1;
        let screen = if controls.second_window { Screen::Table } else { Screen::Hall };
        wishes.write_batch([Intent::StartGame(setup), Intent::Go(screen)].map(Wish));
    }
}
