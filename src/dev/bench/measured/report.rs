//! Prints a line about each frame for the benchmark that started this window, and lets that
//! benchmark pause the window.

use crate::dev::bench::probe::FrameReport;
use crate::features::event::PhoneAccess;
use crate::features::game::views::GameUpdate;
use crate::features::video::camera::LiveCamera;
use crate::features::video::camera_count::CameraCount;
use crate::performance::{PoseSystems, UpdatePerformances};
use crate::shell::engine::ShaderCompilation;
use crate::shell::screen::DrawScreen;
use crate::shell::sound::PlaySound;
use crate::stage::render::{PaintStage, PaintSystems};
use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::EguiPrimaryContextPass;
use std::io::Write;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Adds up the time spent in `Update`, in drawing the screen, and in the stage's systems.
#[derive(Resource)]
struct Stopwatch {
    started: Instant,
    /// How many timed sections are open. A screen's commands run the performances' systems within
    /// the drawing, and that time must not count twice.
    depth: usize,
    total: Duration,
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum StopwatchSchedule {
    BeforeUpdate,
    AfterUpdate,
}

fn start_stopwatch(mut watch: ResMut<Stopwatch>) {
    if watch.depth == 0 {
        watch.started = Instant::now();
    }
    watch.depth += 1;
}

fn stop_stopwatch(mut watch: ResMut<Stopwatch>) {
    watch.depth -= 1;
    if watch.depth == 0 {
        let elapsed = watch.started.elapsed();
        watch.total += elapsed;
    }
}

pub fn plugin(app: &mut App) {
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(Update, StopwatchSchedule::BeforeUpdate);
    order.insert_after(Update, StopwatchSchedule::AfterUpdate);
    app.add_systems(StopwatchSchedule::BeforeUpdate, start_stopwatch)
        .add_systems(StopwatchSchedule::AfterUpdate, stop_stopwatch);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            start_stopwatch.before(DrawScreen),
            stop_stopwatch.after(DrawScreen),
        )
            .chain(),
    );
    app.add_systems(
        UpdatePerformances,
        (
            start_stopwatch.before(PoseSystems),
            stop_stopwatch.after(PoseSystems),
        )
            .chain(),
    );
    app.add_systems(
        PaintStage,
        (
            start_stopwatch.before(PaintSystems),
            stop_stopwatch.after(PaintSystems),
        )
            .chain(),
    );

    app.insert_resource(Stopwatch {
        started: Instant::now(),
        depth: 0,
        total: Duration::ZERO,
    });
    app.add_message::<GameUpdate>()
        .add_message::<PlaySound>()
        .add_systems(Last, report_frame);
    pause_on_request(app);
}

/// Lets each line on standard input pause the window or let it go on. A thread holds a lock for as
/// long as the window is paused, and each frame begins by waiting for that lock.
fn pause_on_request(app: &mut App) {
    let pause_lock = Arc::new(Mutex::new(()));
    let reader_lock = pause_lock.clone();
    std::thread::spawn(move || {
        let mut held = None;
        for _ in std::io::stdin().lines().map_while(Result::ok) {
            held = if held.is_none() {
                reader_lock.lock().ok()
            } else {
                None
            };
        }
    });
    app.add_systems(
        First,
        move |mut window: Single<&mut Window, With<PrimaryWindow>>| {
            if pause_lock.try_lock().is_err() {
                // Taking the lock waits for the end of the pause.
                drop(pause_lock.lock());
                // The window comes to the front, because a covered window is cheaper to display.
                window.focused = true;
            }
        },
    );
}

fn report_frame(
    (mut watch, shaders): (ResMut<Stopwatch>, Res<ShaderCompilation>),
    (entities, assets): (Query<()>, Res<Assets<Image>>),
    (mut updates, mut games): (MessageReader<GameUpdate>, Local<usize>),
    (access, camera, mut sounds): (
        Option<Res<PhoneAccess>>,
        Option<Res<LiveCamera>>,
        MessageReader<PlaySound>,
    ),
    (count, time): (Option<Res<CameraCount>>, Res<Time<Real>>),
    mut exit: MessageWriter<AppExit>,
) {
    *games += updates
        .read()
        .filter(|&update| *update == GameUpdate::Opened)
        .count();
    let invitation = access.map(|access| access.invitation.clone());
    let report = FrameReport {
        is_compiling: shaders.is_under_way(),
        own_milliseconds: std::mem::take(&mut watch.total).as_secs_f64() * 1000.0,
        entities: entities.count(),
        assets: assets.len(),
        games: *games,
        sounds: sounds.read().count(),
        picture: camera.as_ref().and_then(|camera| {
            Some((
                camera.snapshot.frame.as_ref()?.height,
                camera.snapshot.filmed_at?.elapsed().as_secs_f64(),
            ))
        }),
        has_camera: camera.is_some_and(|camera| camera.snapshot.jugglers.is_some()),
        invitation,
        count_lag: count
            .and_then(|count| count.counted_until)
            .map(|until| time.elapsed_secs_f64() - until.as_secs_f64()),
    };
    if writeln!(
        std::io::stdout(),
        "{}",
        serde_json::to_string(&report).unwrap_or_default()
    )
    .is_err()
    {
        exit.write(AppExit::Success);
    }
}
