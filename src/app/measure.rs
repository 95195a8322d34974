//! One window of the frame-rate benchmark.

use super::engine;
use crate::cli::{Failure, Opening};
use crate::store::{Scene, Subject};
use crate::text::Lang;
use bevy::prelude::*;
use bevy::window::PresentMode;
use bevy_egui::{EguiContext, EguiPrimaryContextPass};

/// Seconds for compiling shaders, and then for counting frames.
const WARM_UP: f64 = 2.5;
const COUNTING: f64 = 3.0;

/// Shows the pattern on the Watch screen, or else an empty window with the same engine settings.
/// Prints `[frames per second, peak MiB]`.
pub fn run(pattern: Option<String>, lang: Lang) -> Result<(), Failure> {
    let mut app = match pattern {
        Some(text) => {
            let scene = Scene::of(Subject::Pattern(text), default());
            super::window(Opening { scene: Some(scene), ..default() }, lang)?
        }
        None => {
            let mut app = engine::with_window(lang, false)?;
            app.add_systems(EguiPrimaryContextPass, |mut context: Single<&mut EguiContext>| {
                egui::Window::new("egui").show(context.get_mut(), |ui| ui.label("empty"));
            });
            app
        }
    };
    app.add_systems(Startup, |mut window: Single<&mut Window>| window.present_mode = PresentMode::AutoNoVsync);
    app.add_systems(Update, count_frames);
    engine::run(app, lang)
}

fn count_frames(time: Res<Time<Real>>, mut counted: Local<Option<(f64, u32)>>, mut exit: MessageWriter<AppExit>) {
    let now = time.elapsed_secs_f64();
    match &mut *counted {
        None => *counted = (now > WARM_UP).then_some((now, 0)),
        Some((start, frames)) => {
            *frames += 1;
            if now - *start > COUNTING {
                println!("[{}, {}]", f64::from(*frames) / (now - *start), peak_mebibytes().unwrap_or(0.0));
                *start = f64::INFINITY;
                exit.write(AppExit::Success);
            }
        }
    }
}

/// Linux only.
fn peak_mebibytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes / 1024.0)
}
