//! How hard the app works: how finely it draws, and whether it draws at all.

use super::canvas::{Wish, window_of};
use super::export::RunningExport;
use super::preferences::Preferences;
use super::stage::Shots;
use super::table::{CardFlight, Happened, Pace};
use crate::store::Quality;
use bevy::camera::RenderTarget;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy::winit::{UpdateMode, WINIT_WINDOWS, WinitSettings};
use std::time::Duration;

/// After anything happens, frames go on for this long: layouts settle, and shaders compile.
const LINGER: Duration = Duration::from_secs(2);
/// Between frames at rest. Input and phones wake the app at once.
const REST: Duration = Duration::from_secs(3);
/// Between frames while computer players think behind a still picture.
const TICK: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_quality, skip_minimised)).add_systems(Last, has_news.pipe(rest));
}

pub fn follow_quality(mut cameras: Query<&mut Msaa>, preferences: Res<Preferences>, adapter: Res<RenderAdapterInfo>) {
    let is_fine = match preferences.settings.quality {
        // In software, multisampling more than halves the frame rate.
        Quality::Automatic => format!("{:?}", adapter.device_type) != "Cpu",
        quality => quality == Quality::Fine,
    };
    for mut msaa in &mut cameras {
        msaa.set_if_neq(if is_fine { Msaa::Sample4 } else { Msaa::Off });
    }
}

fn skip_minimised(
    mut cameras: Query<(&mut Camera, &RenderTarget)>,
    primary: Single<Entity, With<PrimaryWindow>>,
    _main_thread: NonSendMarker,
) {
    for (mut camera, target) in &mut cameras {
        let window = window_of(target, Some(*primary));
        let is_minimised = WINIT_WINDOWS.with_borrow(|windows| windows.get_window(window?)?.is_minimized());
        camera.reborrow().map_unchanged(|camera| &mut camera.is_active).set_if_neq(is_minimised != Some(true));
    }
}

fn has_news(
    mut input: MessageReader<WindowEvent>,
    mut wishes: MessageReader<Wish>,
    mut steps: MessageReader<Happened>,
) -> bool {
    // The mouse reports its motion wherever it is.
    let input = input.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_)));
    input.count() + wishes.read().count() + steps.read().count() > 0
}

fn rest(
    In(has_news): In<bool>,
    cameras: Query<(&Camera, &Shots)>,
    (flights, pace, export): (Query<&CardFlight>, Res<Pace>, Option<Res<RunningExport>>),
    time: Res<Time<Real>>,
    mut last_news: Local<Duration>,
    mut settings: ResMut<WinitSettings>,
) {
    if has_news || !flights.is_empty() {
        *last_news = time.elapsed();
    }
    let lingers = time.elapsed() < *last_news + LINGER;
    let mode = if cameras.iter().any(|(camera, shots)| camera.is_active && (shots.is_moving || lingers)) {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(if pace.is_ticking() || export.is_some() { TICK } else { REST })
    };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}
