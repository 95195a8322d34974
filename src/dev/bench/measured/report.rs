//! A line about each frame, for the benchmark that started this window.

use crate::dev::bench::probe::FrameReport;
use crate::features::event::PhoneAccess;
use crate::features::game::views::GameUpdate;
use crate::features::video::camera::LiveCamera;
use crate::features::video::camera_count::CameraCount;
use crate::performance::{PoseSystems, UpdatePerformances};
use crate::stage::render::{PaintStage, PaintSystems};

use crate::shell::engine::ShaderCompilation;
use crate::shell::screen::DrawScreen;
use crate::shell::sound::PlaySound;

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::EguiPrimaryContextPass;
use std::io::Write;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Runs through `Update`, the drawing of the screen, and the stage's systems.
#[derive(Resource)]
struct Stopwatch {
    started: Instant,
    /// A screen's commands run the performances' systems within the drawing, which must not count twice.
    depth: usize,
    total: Duration,
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Around {
    BeforeUpdate,
    AfterUpdate,
}

pub fn plugin(app: &mut App) {
    let start = |mut watch: ResMut<Stopwatch>| {
        if watch.depth == 0 {
            watch.started = Instant::now();
        }
        watch.depth += 1;
    };
    let stop = |mut watch: ResMut<Stopwatch>| {
        watch.depth -= 1;
        if watch.depth == 0 {
            watch.total = watch.total + watch.started.elapsed();
        }
    };
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(Update, Around::BeforeUpdate);
    order.insert_after(Update, Around::AfterUpdate);
    app.add_systems(Around::BeforeUpdate, start).add_systems(Around::AfterUpdate, stop);
    app.add_systems(EguiPrimaryContextPass, (start.before(DrawScreen), stop.after(DrawScreen)).chain());
    app.add_systems(UpdatePerformances, (start.before(PoseSystems), stop.after(PoseSystems)).chain());
    app.add_systems(PaintStage, (start.before(PaintSystems), stop.after(PaintSystems)).chain());

    app.insert_resource(Stopwatch { started: Instant::now(), depth: 0, total: Duration::ZERO });
    app.add_message::<GameUpdate>().add_message::<PlaySound>().add_systems(Last, report);
    let turn = Arc::new(Mutex::new(()));
    let taken = turn.clone();
    std::thread::spawn(move || {
        let mut held = None;
        for _ in std::io::stdin().lines().map_while(Result::ok) {
            held = if held.is_none() { taken.lock().ok() } else { None };
        }
    });
    // A window that goes on comes to the front, as a covered one costs the screen less.
    app.add_systems(First, move |mut window: Single<&mut Window, With<PrimaryWindow>>| {
        if turn.try_lock().is_err() {
            drop(turn.lock());
            window.focused = true;
        }
    });
}

fn report(
    (mut watch, is_compiling): (ResMut<Stopwatch>, Res<ShaderCompilation>),
    (entities, assets): (Query<()>, Res<Assets<Image>>),
    (mut happened, mut games): (MessageReader<GameUpdate>, Local<usize>),
    (access, filming, mut sounded): (Option<Res<PhoneAccess>>, Option<Res<LiveCamera>>, MessageReader<PlaySound>),
    (count, time): (Option<Res<CameraCount>>, Res<Time<Real>>),
    mut exit: MessageWriter<AppExit>,
) {
    *games += happened.read().filter(|&news| *news == GameUpdate::Opened).count();
    let invitation = access.map(|access| access.invitation.clone());
    let report = FrameReport {
        is_compiling: is_compiling.is_under_way(),
        own_milliseconds: std::mem::take(&mut watch.total).as_secs_f64() * 1000.0,
        entities: entities.count(),
        assets: assets.len(),
        games: *games,
        sounds: sounded.read().count(),
        has_camera: filming.is_some_and(|filming| filming.glimpse.sighting.is_some()),
        invitation,
        count_lag: count
            .and_then(|count| count.counted_until)
            .map(|until| time.elapsed_secs_f64() - until.as_secs_f64()),
    };
    if writeln!(std::io::stdout(), "{}", serde_json::to_string(&report).unwrap_or_default()).is_err() {
        exit.write(AppExit::Success);
    }
}
