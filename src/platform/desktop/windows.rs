//! Full screen, the clipboard and quitting, and leaving out the windows that nobody can see.

use crate::shell::canvas::window_of;
use crate::shell::next_frame::NextFrame;
use crate::shell::notices::Notices;
use crate::shell::preferences::Preferences;
use crate::shell::stored::ReloadStorage;
use crate::shell::window_request::WindowRequest;
use bevy::camera::RenderTarget;
use bevy::ecs::entity::EntityHashSet;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use bevy::window::{PrimaryWindow, WindowFocused, WindowMode, WindowOccluded};
use bevy::winit::WINIT_WINDOWS;
use bevy_egui::EguiClipboard;
use std::time::Duration;

/// No event tells that a window is minimised or restored, or that a network has come.
const LOOK_ROUND: Duration = Duration::from_secs(3);

/// On macOS a covered window has no vertical sync, and would draw as fast as it can.
#[derive(Resource, Default)]
struct Covered(EntityHashSet);

pub fn plugin(app: &mut App) {
    // Asking waits for the display server, so a window that is drawing is asked only now and then.
    let is_skipping = |cameras: Query<&Camera>| cameras.iter().any(|camera| !camera.is_active);
    let skip = skip_unseen.run_if(on_real_timer(Duration::from_secs(1)).or_else(is_skipping));
    app.init_resource::<Covered>().add_systems(Update, (serve, (notice_covering, skip).chain(), notice_focus));
    app.add_systems(Update, |mut next_frame: ResMut<NextFrame>| next_frame.wake_within(LOOK_ROUND));
}

fn serve(
    mut requests: MessageReader<WindowRequest>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut exit: MessageWriter<AppExit>,
    mut clipboard: ResMut<EguiClipboard>,
    (mut notices, preferences): (ResMut<Notices>, Res<Preferences>),
) {
    for request in requests.read() {
        match (request, window.mode) {
            (WindowRequest::Quit, _) => _ = exit.write(AppExit::Success),
            (WindowRequest::ToggleFullscreen, WindowMode::Windowed) => {
                window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current)
            }
            (WindowRequest::ToggleFullscreen, _) => window.mode = WindowMode::Windowed,
            (WindowRequest::CopyLink { link, remark }, _) => {
                // The clipboard reports no failure, so it is read back.
                clipboard.set_text(link);
                let is_copied = clipboard.get_text().as_ref() == Some(link);
                notices.tell_about_copying(preferences.lang(), link, remark, is_copied);
            }
        }
    }
}

/// The user may come from another running copy.
fn notice_focus(mut focus: MessageReader<WindowFocused>, mut again: MessageWriter<ReloadStorage>) {
    again.write_batch(focus.read().filter(|focus| focus.focused).last().map(|_| ReloadStorage));
}

fn notice_covering(mut changes: MessageReader<WindowOccluded>, mut covered: ResMut<Covered>) {
    for &WindowOccluded { window, occluded } in changes.read() {
        _ = if occluded { covered.0.insert(window) } else { covered.0.remove(&window) };
    }
}

fn skip_unseen(
    mut cameras: Query<(&mut Camera, &RenderTarget)>,
    primary: Single<Entity, With<PrimaryWindow>>,
    covered: Res<Covered>,
    _main_thread: NonSendMarker,
) {
    for (mut camera, target) in &mut cameras {
        let Some(window) = window_of(target, Some(*primary)) else { continue };
        let is_minimised = WINIT_WINDOWS.with_borrow(|windows| windows.get_window(window)?.is_minimized());
        let is_seen = is_minimised != Some(true) && !covered.0.contains(&window);
        camera.reborrow().map_unchanged(|camera| &mut camera.is_active).set_if_neq(is_seen);
    }
}
