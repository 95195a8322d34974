//! The windows that the benchmarks measure. This code runs in the probe's own process.

mod evening;
mod moments;
mod pictures;
mod report;

pub use pictures::write_moments;

use super::probe::{Probe, full_table};
use crate::disk::{FOLDER_VARIABLE, Folder};
use crate::evening::{Evening, GuestRole, Person};
use crate::features::event::switches::EventSwitches;
use crate::features::export::camera::Export;
use crate::features::game::GameSystems;
use crate::features::game::requests::{GameRequest, TableRequest};
use crate::features::game::views::GameViews;
use crate::features::video::CameraRequest;
use crate::features::video::camera::LiveCamera;
use crate::platform::desktop::{self, render, start};
use crate::platform::launch::{Failure, WindowOptions};
use crate::rummy::game::{Action, Entry, PlayerId, Setup};
use crate::scene::{ExportJob, Format, Scene, Size};
use crate::shell::canvas::ThisDevice;
use crate::shell::navigation::Navigation;
use crate::shell::preferences::Preferences;
use crate::shell::screen::Screen;
use crate::shell::stored::Stored;
use crate::shell::{self, frame_pacing};
use crate::store::game_file::GameId;
use crate::store::{Storage, game_file};
use crate::text::Lang;
use crate::tournament::{Entrant, Tournament, TournamentChange};
use bevy::prelude::*;
use bevy::window::{PresentMode, WindowMode};
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, PrimaryEguiContext};

/// In this frame a probe is paused or minimised.
const IDLE_FRAME: u32 = 20;
/// In this frame a probe goes to the big screen.
const BIG_SCREEN_FRAME: u32 = 2;
/// Passes are undone when the stock has fewer cards than this.
const MIN_STOCK: usize = 2;
const UNDOS_AT_A_TIME: usize = 3;

pub fn run(probe: Probe, lang: Lang) -> Result<(), Failure> {
    // Probes admit guests and save games unasked, so they must not use the user's data folder.
    if std::env::var_os(FOLDER_VARIABLE).is_none() {
        return Err(format!(
            "a probe needs a data folder of its own in {}",
            FOLDER_VARIABLE
        )
        .into());
    }
    let watching = |text| {
        desktop::build_app(
            WindowOptions {
                scene: Some(Scene::of_pattern(text)),
                ..default()
            },
            lang,
        )
    };
    let mut app = match probe {
        Probe::GifFrames => {
            let job = ExportJob {
                scene: Scene::of_pattern("915"),
                lang,
                size: Size {
                    width: 400,
                    height: 450,
                },
                format: Format::Gif,
            };
            render::run(Export::without_encoding(job)?, lang, |_| {})?;
            return Ok(());
        }
        Probe::Empty | Probe::EmptyInLine => empty(lang)?,
        Probe::Watch531 | Probe::Paused | Probe::Minimised => watching("531")?,
        Probe::WatchB97531 => watching("b97531")?,
        Probe::ElevenClubs => watching("b;prop=club")?,
        Probe::Table
        | Probe::Performance
        | Probe::Filming
        | Probe::BigScreen
        | Probe::Broadcast
        | Probe::Event
        | Probe::Endurance => at_a_full_table(lang)?,
    };
    if matches!(
        probe,
        Probe::Paused | Probe::Minimised | Probe::Event | Probe::Endurance
    ) {
        app.insert_resource(EventSwitches {
            phones: true,
            listen_on: Some(([127, 0, 0, 1], 0).into()),
            ..default()
        });
    }
    let in_frame =
        |number: u32| move |frames: Res<bevy::diagnostic::FrameCount>| frames.0 == number;
    match probe {
        Probe::EmptyInLine => start::run_single_threaded(&mut app),
        Probe::Paused => {
            app.add_systems(Update, pause_figure.run_if(in_frame(IDLE_FRAME)));
        }
        Probe::Minimised => {
            app.add_systems(Update, minimise_window.run_if(in_frame(IDLE_FRAME)));
        }
        Probe::BigScreen | Probe::Event => {
            app.add_systems(
                Update,
                (
                    open_big_screen.run_if(in_frame(BIG_SCREEN_FRAME)),
                    keep_the_phones_playing.before(GameSystems::Collect),
                ),
            );
            if probe == Probe::Event {
                app.add_systems(PostStartup, begin_tournament);
            }
        }
        Probe::Performance | Probe::Filming | Probe::Broadcast => {
            if probe == Probe::Broadcast {
                app.add_systems(Update, open_big_screen.run_if(in_frame(BIG_SCREEN_FRAME)));
            }
            shell::send(
                app.world_mut(),
                CameraRequest::FilmTheGame(probe != Probe::Performance),
            );
            // The performance waits until the camera is running, as it would be at a real table.
            let is_ready = move |camera: Res<LiveCamera>| {
                probe == Probe::Performance || camera.snapshot.frame.is_some()
            };
            app.add_systems(Update, start_performance.run_if(is_ready));
        }
        Probe::Endurance => evening::plugin(&mut app),
        _ => {}
    }
    app.add_systems(PostUpdate, force_windowed_without_vsync);
    app.add_plugins(report::plugin);
    start::run(app, lang)
}

fn pause_figure(world: &mut World) {
    press(world, egui::Key::Space);
}

fn minimise_window(mut window: Single<&mut Window>) {
    window.set_minimized(true);
}

fn open_big_screen(world: &mut World) {
    shell::send(world, Navigation::Go(Screen::BigScreen));
}

/// All probes are compared at one size, and run as fast as they can.
fn force_windowed_without_vsync(mut windows: Query<&mut Window>) {
    for mut window in &mut windows {
        if window.mode != WindowMode::Windowed || window.present_mode != PresentMode::AutoNoVsync {
            window.mode = WindowMode::Windowed;
            window.present_mode = PresentMode::AutoNoVsync;
        }
    }
}

fn draw_empty_window(mut context: Single<&mut EguiContext>) {
    egui::Window::new("egui").show(context.get_mut(), |ui| ui.label("empty"));
}

fn empty(lang: Lang) -> Result<App, Failure> {
    let mut app = start::with_window(lang, false)?;
    app.insert_resource(Preferences::new(Some(lang)))
        .init_resource::<ThisDevice>()
        .add_systems(Update, frame_pacing::apply_quality_setting);
    app.add_systems(EguiPrimaryContextPass, draw_empty_window);
    Ok(app)
}

fn at_a_full_table(lang: Lang) -> Result<App, Failure> {
    let id = GameId::named("full-table.jsonl");
    Folder::of_user()
        .write(&id.name(), &game_file::to_text(&full_table()))
        .map_err(|error| error.to_string())?;
    let mut app = desktop::build_app(default(), lang)?;
    shell::send(app.world_mut(), GameRequest::Resume(id));
    Ok(app)
}

/// Starts a performance in a game with real cards, so that the camera must also find the pattern.
fn start_performance(game: If<Res<GameViews>>, mut commands: Commands) {
    let view = &game.views.public;
    if !view.table.real_cards {
        commands.write_message(GameRequest::Start(Setup {
            deck: None,
            ..Setup::rematch(&view.table, &mut rand::rng())
        }));
    } else if view.version == 0 {
        commands.write_message(TableRequest::Play(Entry::Do(Action::Perform), 0));
    }
}

fn press(world: &mut World, key: egui::Key) {
    let Ok(context) = world
        .query_filtered::<Entity, With<PrimaryEguiContext>>()
        .single(world)
    else {
        return;
    };
    let event = |pressed| egui::Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: default(),
    };
    world.write_message_batch([true, false].map(|pressed| EguiInputEvent {
        context,
        event: event(pressed),
    }));
}

/// Returns the changes that draw a new tournament of "Player 1" and so on.
fn tournament_changes(players: usize) -> [TournamentChange; 3] {
    let entrant = |number| {
        let name = format!("Player {number}");
        Entrant::new(PlayerId(name.clone()), name, default())
    };
    [
        TournamentChange::Discard,
        TournamentChange::Enter((1..=players).map(entrant).collect()),
        TournamentChange::Draw(1),
    ]
}

/// Starts the largest tournament, with the full table left on the big screen.
fn begin_tournament(mut changes: MessageWriter<TournamentChange>) {
    changes.write_batch(tournament_changes(*Tournament::PLAYERS.end()));
    changes.write_batch([
        TournamentChange::PutOnScreen(None),
        TournamentChange::StartRound,
    ]);
}

/// Admits every guest who is waiting. Passing would soon use up the stock, so passes are undone now
/// and then, and the table stays full.
fn keep_the_phones_playing(
    mut evening: ResMut<Stored<Evening>>,
    game: If<Res<GameViews>>,
    mut requests: MessageWriter<TableRequest>,
) {
    let guests = &mut evening.guests;
    let waiting = Vec::from_iter(
        guests
            .with_role(GuestRole::Waiting)
            .map(|guest| (guest.name.clone(), guest.number)),
    );
    for (name, number) in waiting {
        guests.hand_over(
            &Person {
                id: PlayerId(name.clone()),
                name,
            },
            number,
        );
    }
    let view = &game.views.public;
    if view.table.stock < MIN_STOCK {
        requests.write_batch(
            (view.version..)
                .take(UNDOS_AT_A_TIME)
                .map(|version| TableRequest::Play(Entry::Undo, version)),
        );
    }
}
