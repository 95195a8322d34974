//! Starting the program again in place of this process: under X11 rather than Wayland, with another
//! graphics API, or after the graphics device was lost.

use crate::disk::Folder;
use crate::shell::resume::{self, CurrentResumePoint, ResumePoint};
use crate::store::{OpenedFile, Storage};
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use std::env;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// This environment variable tells a new process how many before it have failed in a row. When it
/// is set, the process goes back to where the last one was.
const COUNT_VARIABLE: &str = "SITESWAP_RUMMY_RESTARTS";
/// The file in which the [`ResumePoint`] is handed to the new process.
const RESUME_FILE: &str = "restart.json";
/// A device that fails more often than this in a row will not work next time either.
const MAX_RESTARTS_IN_A_ROW: u32 = 2;
/// A process that has run for this long has started well, so the count begins again.
const STABLE_AFTER: Duration = Duration::from_secs(60);

/// Where the user was when drawing failed, and how long the program had run. A clone of this
/// outlasts the app.
#[derive(Resource, Clone, Default)]
pub struct Interruption(Arc<Mutex<Option<(ResumePoint, Duration)>>>);

/// Runs the program again with the same arguments. It returns only if that cannot be started.
pub fn replace_process(prepare: impl FnOnce(&mut Command) -> &mut Command) {
    let Ok(program) = env::current_exe() else {
        return;
    };
    let mut command = Command::new(program);
    prepare(command.args(env::args_os().skip(1)));
    #[cfg(unix)]
    let _ = std::os::unix::process::CommandExt::exec(&mut command);
    #[cfg(not(unix))]
    if let Ok(status) = command.status() {
        std::process::exit(status.code().unwrap_or(2));
    }
}

/// Restarts the program under X11, if both X11 and Wayland are there.
///
/// Under Wayland a hidden window blocks all drawing, and with it the big screen and the phones.
/// winit takes Wayland whenever its variables are set, and a running program cannot safely unset
/// them.
pub fn prefer_x11() {
    const WAYLAND: [&str; 2] = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"];
    let is_set = |name: &str| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && is_set("DISPLAY") && WAYLAND.into_iter().any(is_set) {
        replace_process(|command| command.env_remove(WAYLAND[0]).env_remove(WAYLAND[1]));
    }
}

/// Ends the app when drawing fails, and notes where the user was. Bevy could make a new device, but
/// bevy_egui would go on using what it had made on the old one.
pub fn plugin(app: &mut App) {
    app.init_resource::<Interruption>()
        .insert_resource(RenderErrorHandler(|_, world, _| {
            let point = world.resource::<CurrentResumePoint>().point.clone();
            let has_run_for = world.resource::<Time<Real>>().elapsed();
            if let Ok(mut interruption) = world.resource::<Interruption>().0.lock() {
                *interruption = Some((point, has_run_for));
            }
            world.write_message(AppExit::error());
            RenderErrorPolicy::StopRendering
        }));
}

fn earlier_restarts() -> Option<u32> {
    env::var(COUNT_VARIABLE).ok()?.parse().ok()
}

/// The restart count for the next process, or `None` if the program is not to be restarted.
fn next_count(earlier: u32, has_run_for: Duration) -> Option<u32> {
    let count = if has_run_for >= STABLE_AFTER {
        1
    } else {
        earlier + 1
    };
    (count <= MAX_RESTARTS_IN_A_ROW).then_some(count)
}

impl Interruption {
    /// Restarts the program if drawing has failed. Call it once the app has ended, and has let go
    /// of its files and its port. It returns if there was no interruption, or if starting again
    /// would not help.
    pub fn restart_if_interrupted(&self) {
        let Some((point, has_run_for)) = self
            .0
            .lock()
            .ok()
            .and_then(|mut interruption| interruption.take())
        else {
            return;
        };
        let Some(count) = next_count(earlier_restarts().unwrap_or(0), has_run_for) else {
            return;
        };
        // If this write fails, the new process still opens the evening's game.
        let _ = Folder::of_user().write(
            RESUME_FILE,
            &serde_json::to_string(&point).unwrap_or_default(),
        );
        replace_process(|command| command.env(COUNT_VARIABLE, count.to_string()));
    }
}

/// If this process is a restart, goes back to where the last one was. Returns whether it does.
pub fn resume_if_restarted(app: &mut App) -> bool {
    if earlier_restarts().is_none() {
        return false;
    }
    let folder = Folder::of_user();
    let Ok(bytes) = folder.read(RESUME_FILE, OpenedFile::MAX_BYTES) else {
        return false;
    };
    let Ok(point) = serde_json::from_slice(&bytes) else {
        return false;
    };
    let _ = folder.remove(RESUME_FILE);
    resume::go_back_to(app, point);
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_that_keeps_failing_is_given_up_and_one_that_fails_now_and_then_is_not() {
        let (soon, late) = (Duration::from_secs(5), Duration::from_secs(600));
        assert_eq!(
            [0, 1, 2].map(|earlier| next_count(earlier, soon)),
            [Some(1), Some(2), None]
        );
        assert_eq!(next_count(2, late), Some(1));
    }
}
