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
use bevy::time::common_conditions::on_real_timer;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy::winit::{UpdateMode, WINIT_WINDOWS, WinitSettings};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};
use std::time::Duration;

/// After anything happens, frames go on for this long: layouts settle, and shaders compile.
const LINGER: Duration = Duration::from_secs(2);
/// Between frames at rest. Input and phones wake the app at once.
const REST: Duration = Duration::from_secs(3);
/// Between frames while computer players think behind a still picture.
const TICK: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    // Asking waits for the display server, so a window that is drawing is asked only now and then.
    let is_skipping = |cameras: Query<&Camera>| cameras.iter().any(|camera| !camera.is_active);
    let skip = skip_minimised.run_if(on_real_timer(Duration::from_secs(1)).or_else(is_skipping));
    app.add_systems(Update, (follow_quality, skip)).add_systems(Last, has_news.pipe(rest));
    app.add_systems(
        PreUpdate,
        drop_idle_input.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

pub fn follow_quality(
    mut cameras: Query<&mut Msaa>,
    preferences: Res<Preferences>,
    adapter: Res<RenderAdapterInfo>,
    mut in_software: Local<Option<bool>>,
) {
    let is_fine = match preferences.settings.quality {
        // In software, multisampling more than halves the frame rate.
        Quality::Automatic => !*in_software.get_or_insert_with(|| format!("{:?}", adapter.device_type) == "Cpu"),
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

/// bevy_egui reports the modifier keys in every frame, and egui asks for a frame after any report.
fn drop_idle_input(mut contexts: Query<(&mut EguiContext, &mut EguiInput)>) {
    for (mut context, mut input) in &mut contexts {
        if input.events == [egui::Event::ModifiersChanged(context.get_mut().input(|known| known.modifiers))] {
            input.events.clear();
        }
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
