//! Handling requests for full screen, the clipboard and quitting, and switching off the cameras of
//! windows that nobody can see.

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

/// The app wakes at least this often, because no event tells that a window was minimised or
/// restored, or that a network has appeared.
const POLL_INTERVAL: Duration = Duration::from_secs(3);
/// Asking whether a window is minimised waits for the display server, so while all windows are
/// drawing they are asked only this often.
const VISIBILITY_CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// The windows that are hidden behind others. On macOS such a window has no vertical sync, and
/// would draw as fast as it can.
#[derive(Resource, Default)]
struct OccludedWindows(EntityHashSet);

pub fn plugin(app: &mut App) {
    let update_cameras = deactivate_unseen_cameras
        .run_if(on_real_timer(VISIBILITY_CHECK_INTERVAL).or_else(any_camera_is_inactive));
    app.init_resource::<OccludedWindows>();
    app.add_systems(
        Update,
        (
            handle_window_requests,
            (track_occlusion, update_cameras).chain(),
            reload_storage_on_focus,
        ),
    );
    app.add_systems(Update, |mut next_frame: ResMut<NextFrame>| {
        next_frame.wake_within(POLL_INTERVAL)
    });
}

fn any_camera_is_inactive(cameras: Query<&Camera>) -> bool {
    cameras.iter().any(|camera| !camera.is_active)
}

fn handle_window_requests(
    mut requests: MessageReader<WindowRequest>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut exit: MessageWriter<AppExit>,
    mut clipboard: ResMut<EguiClipboard>,
    mut notices: ResMut<Notices>,
    preferences: Res<Preferences>,
) {
    for request in requests.read() {
        match request {
            WindowRequest::Quit => {
                exit.write(AppExit::Success);
            }
            WindowRequest::ToggleFullscreen => {
                window.mode = match window.mode {
                    WindowMode::Windowed => {
                        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
                    }
                    _ => WindowMode::Windowed,
                };
            }
            WindowRequest::CopyLink { link, remark } => {
                // The clipboard reports no failure, so it is read back.
                clipboard.set_text(link);
                let is_copied = clipboard.get_text().as_ref() == Some(link);
                notices.post_copy_result(preferences.lang(), link, remark, is_copied);
            }
        }
    }
}

/// Reloads the storage when a window gains the focus, as the user may come from another running
/// copy of the program.
fn reload_storage_on_focus(
    mut changes: MessageReader<WindowFocused>,
    mut reload: MessageWriter<ReloadStorage>,
) {
    let mut has_gained_focus = false;
    for change in changes.read() {
        has_gained_focus |= change.focused;
    }
    if has_gained_focus {
        reload.write(ReloadStorage);
    }
}

fn track_occlusion(
    mut changes: MessageReader<WindowOccluded>,
    mut occluded: ResMut<OccludedWindows>,
) {
    for change in changes.read() {
        if change.occluded {
            occluded.0.insert(change.window);
        } else {
            occluded.0.remove(&change.window);
        }
    }
}

/// Keeps each window's camera active only while the window is neither minimised nor hidden.
fn deactivate_unseen_cameras(
    mut cameras: Query<(&mut Camera, &RenderTarget)>,
    primary: Single<Entity, With<PrimaryWindow>>,
    occluded: Res<OccludedWindows>,
    _main_thread: NonSendMarker,
) {
    for (mut camera, target) in &mut cameras {
        let Some(window) = window_of(target, Some(*primary)) else {
            continue;
        };
        let is_minimised =
            WINIT_WINDOWS.with_borrow(|windows| windows.get_window(window)?.is_minimized());
        let is_seen = is_minimised != Some(true) && !occluded.0.contains(&window);
        camera
            .reborrow()
            .map_unchanged(|camera| &mut camera.is_active)
            .set_if_neq(is_seen);
    }
}
