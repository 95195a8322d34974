//! Decides how hard the app works: at which quality it draws, and when it sleeps between frames.

use super::canvas::{ScreenOutput, ThisDevice};
use super::engine::{RenderQuality, ShaderCompilation};
use super::next_frame::{FramePacing, NextFrame};
use super::preferences::Preferences;
use crate::store::Quality;
use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};
use std::time::Duration;

/// Frames go on for this long after anything happens, so that layouts settle and shaders compile.
const STAY_AWAKE: Duration = Duration::from_secs(2);
/// The time between frames when nothing is due. Input, phones and the web page wake the app at
/// once.
const IDLE_SLEEP: Duration = Duration::from_secs(24 * 3600);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, apply_quality_setting);
    app.add_systems(
        Last,
        (detect_activity, choose_update_mode)
            .chain()
            .in_set(FramePacing),
    );
    app.add_systems(
        PreUpdate,
        drop_idle_input
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

/// Applies the quality setting to every camera that draws into a window.
pub fn apply_quality_setting(
    mut cameras: Query<(&mut RenderQuality, &RenderTarget)>,
    preferences: Res<Preferences>,
    device: Res<ThisDevice>,
) {
    let wanted = match preferences.settings.quality {
        // Soft shadows cover many pixels, which drains a phone.
        Quality::Automatic if device.by_touch => RenderQuality::Fast,
        Quality::Automatic | Quality::Fine => RenderQuality::Fine,
        Quality::Fast => RenderQuality::Fast,
    };
    for (mut quality, target) in &mut cameras {
        if matches!(target, RenderTarget::Window(_)) {
            quality.set_if_neq(wanted);
        }
    }
}

/// Drops input that only repeats the state of the modifier keys. bevy_egui reports them in every
/// frame, and egui asks for another frame after any report.
fn drop_idle_input(mut contexts: Query<(&mut EguiContext, &mut EguiInput)>) {
    for (mut context, mut input) in &mut contexts {
        let known_modifiers = context.get_mut().input(|state| state.modifiers);
        if input.events == [egui::Event::ModifiersChanged(known_modifiers)] {
            input.events.clear();
        }
    }
}

/// Keeps the app awake while there is input, or while shaders are compiling.
fn detect_activity(
    mut events: MessageReader<WindowEvent>,
    compilation: Res<ShaderCompilation>,
    mut next_frame: ResMut<NextFrame>,
) {
    // Raw mouse motion does not count, because it is reported even outside the window.
    let event_count = events
        .read()
        .filter(|event| !matches!(event, WindowEvent::MouseMotion(_)))
        .count();
    if event_count > 0 || compilation.is_under_way() {
        next_frame.has_activity = true;
    }
}

/// Tells the event loop to run the next frame at once, or to sleep until something is due.
fn choose_update_mode(
    mut next_frame: ResMut<NextFrame>,
    cameras: Query<(&Camera, &ScreenOutput)>,
    time: Res<Time<Real>>,
    mut last_activity: Local<Duration>,
    mut settings: ResMut<WinitSettings>,
) {
    let NextFrame {
        within,
        has_activity: has_news,
    } = std::mem::take(&mut *next_frame);
    if has_news {
        *last_activity = time.elapsed();
    }
    let stays_awake = time.elapsed() < *last_activity + STAY_AWAKE;
    let needs_frames = cameras
        .iter()
        .any(|(camera, output)| camera.is_active && (output.is_moving || stays_awake));
    let mode = if needs_frames {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(within.unwrap_or(IDLE_SLEEP))
    };
    settings.focused_mode = mode;
    settings.unfocused_mode = mode;
}
