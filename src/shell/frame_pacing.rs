//! How hard the app works: how finely it draws, and whether it draws at all.

use super::canvas::{ScreenOutput, ThisDevice};
use super::engine::ShaderCompilation;
use super::next_frame::FramePacing;
use super::next_frame::NextFrame;
use super::preferences::Preferences;

use crate::shell::engine::RenderQuality;

use crate::store::Quality;
use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};
use std::time::Duration;

/// After anything happens, frames go on for this long: layouts settle, and shaders compile.
const LINGER: Duration = Duration::from_secs(2);
/// Between frames when nothing is due. Input, phones and the page wake the app at once.
const REST: Duration = Duration::from_secs(24 * 3600);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_quality).add_systems(Last, (hear_news, rest).chain().in_set(FramePacing));
    app.add_systems(
        PreUpdate,
        drop_idle_input.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

pub fn follow_quality(
    mut cameras: Query<(&mut RenderQuality, &RenderTarget)>,
    (preferences, device): (Res<Preferences>, Res<ThisDevice>),
) {
    let is_fine = match preferences.settings.quality {
        // Soft shadows cover many pixels, which drains a phone.
        Quality::Automatic => !device.by_touch,
        quality => quality == Quality::Fine,
    };
    for (mut quality, _) in cameras.iter_mut().filter(|(_, target)| matches!(target, RenderTarget::Window(_))) {
        quality.set_if_neq(if is_fine { RenderQuality::Fine } else { RenderQuality::Fast });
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

fn hear_news(
    mut input: MessageReader<WindowEvent>,
    compiling: Res<ShaderCompilation>,
    mut next_frame: ResMut<NextFrame>,
) {
    // The mouse reports its motion wherever it is.
    let input = input.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_)));
    next_frame.has_news |= input.count() > 0 || compiling.is_under_way();
}

fn rest(
    mut next_frame: ResMut<NextFrame>,
    cameras: Query<(&Camera, &ScreenOutput)>,
    time: Res<Time<Real>>,
    mut last_news: Local<Duration>,
    mut settings: ResMut<WinitSettings>,
) {
    let NextFrame { within, has_news } = std::mem::take(&mut *next_frame);
    if has_news {
        *last_news = time.elapsed();
    }
    let lingers = time.elapsed() < *last_news + LINGER;
    let mode = if cameras.iter().any(|(camera, shown)| camera.is_active && (shown.is_moving || lingers)) {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(within.unwrap_or(REST))
    };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}
