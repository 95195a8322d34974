//! The `render` command, which runs the app's export without a window.

use super::start;
use crate::features::export::camera::{self, Export, Exported};
use crate::platform::launch::Failure;
use crate::scene::ExportJob;
use crate::shell::files::FileToSave;
use crate::stage::render;
use crate::text::{Lang, tr};
use crate::{disk, performance};
use bevy::prelude::*;
use bevy::render::render_resource::PollType;
use bevy::render::renderer::RenderDevice;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// If no frame is drawn for this long, the driver is taken to have given up.
const STALL_TIMEOUT: Duration = Duration::from_secs(120);
const PROGRESS_STEPS: u64 = 1000;

/// Exports to a file, with a progress bar. Nothing is written before the last frame, so an
/// interruption leaves no file behind.
pub fn to_file(job: ExportJob, path: &Path) -> Result<(), Failure> {
    let lang = job.lang;
    let write_failure = |error: io::Error| {
        Failure(tr!(
            lang,
            "error-write",
            file = path.display().to_string(),
            cause = error.to_string()
        ))
    };
    let export = Export::new(job, Some(super::mp4::ENCODER_FACTORY))?;
    disk::check_target(path).map_err(write_failure)?;
    let style = ProgressStyle::with_template("{wide_bar} {percent} % {eta}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(PROGRESS_STEPS).with_style(style);
    let file = run(export, lang, |progress| {
        bar.set_position((PROGRESS_STEPS as f32 * progress) as u64)
    });
    bar.finish_and_clear();
    let file = file?;
    if let Some(remark) = &file.remark {
        // With standard error closed there is nobody to tell.
        let _ = writeln!(io::stderr(), "{remark}");
    }
    disk::write_atomically(path, &file.bytes).map_err(write_failure)
}

/// Draws an export's frames in an app without a window. `on_progress` is called with the share that
/// is done, from 0 to 1.
pub fn run(export: Export, lang: Lang, on_progress: impl Fn(f32)) -> Result<FileToSave, Failure> {
    let mut app = start::without_window(lang)?;
    app.add_plugins((performance::plugin, render::plugin, camera::plugin))
        .insert_resource(export);
    start::run_single_threaded(&mut app);
    app.finish();
    app.cleanup();
    let failure =
        |cause: &dyn ToString| Failure(tr!(lang, "error-graphics", cause = cause.to_string()));
    let mut last_progress = 0.0;
    let mut last_progress_at = Instant::now();
    loop {
        app.update();
        if let Some(Exported(file)) = app
            .world_mut()
            .resource_mut::<Messages<Exported>>()
            .drain()
            .next()
        {
            return Ok(file?);
        }
        app.world()
            .resource::<RenderDevice>()
            .poll(PollType::wait_indefinitely())
            .map_err(|error| failure(&error))?;
        let progress = app.world().resource::<Export>().progress();
        if progress != last_progress {
            last_progress = progress;
            last_progress_at = Instant::now();
            on_progress(progress);
        } else if last_progress_at.elapsed() > STALL_TIMEOUT || app.should_exit().is_some() {
            return Err(failure(&"nothing was drawn"));
        }
    }
}
