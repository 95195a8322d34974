//! `render`: the app's export without a window.

use super::start;
use crate::features::export::camera;
use crate::features::export::camera::{Export, Exported};
use crate::performance;
use crate::shell::files::FileToSave;
use crate::stage::render;

use crate::disk;
use crate::platform::launch::Failure;
use crate::scene::ExportJob;
use crate::text::{Lang, tr};
use bevy::prelude::*;
use bevy::render::render_resource::PollType;
use bevy::render::renderer::RenderDevice;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// Without a frame for so long, the driver has given up.
const PATIENCE: Duration = Duration::from_secs(120);

/// Nothing is written before the last frame, so an interruption leaves no file behind.
pub fn to_file(job: ExportJob, path: &Path) -> Result<(), Failure> {
    let lang = job.lang;
    let unwritten = |error: io::Error| {
        Failure(tr!(lang, "error-write", file = path.display().to_string(), cause = error.to_string()))
    };
    let export = Export::new(job, Some(super::mp4::MAKER))?;
    disk::check_target(path).map_err(unwritten)?;
    let style =
        ProgressStyle::with_template("{wide_bar} {percent} % {eta}").unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(1000).with_style(style);
    let file = run(export, lang, |progress| bar.set_position((1000.0 * progress) as u64));
    bar.finish_and_clear();
    let file = file?;
    // With standard error closed there is nobody to tell.
    file.remark.iter().for_each(|remark| drop(writeln!(io::stderr(), "{remark}")));
    disk::write_whole(path, &file.bytes).map_err(unwritten)
}

pub fn run(export: Export, lang: Lang, tell: impl Fn(f32)) -> Result<FileToSave, Failure> {
    let mut app = start::without_window(lang)?;
    app.add_plugins((performance::plugin, render::plugin, camera::plugin)).insert_resource(export);
    start::run_single_threaded(&mut app);
    app.finish();
    app.cleanup();
    let failure = |cause: &dyn ToString| Failure(tr!(lang, "error-graphics", cause = cause.to_string()));
    let (mut progress, mut since) = (0.0, Instant::now());
    loop {
        app.update();
        if let Some(Exported(file)) = app.world_mut().resource_mut::<Messages<Exported>>().drain().next() {
            return Ok(file?);
        }
        app.world().resource::<RenderDevice>().poll(PollType::wait_indefinitely()).map_err(|error| failure(&error))?;
        let now = app.world().resource::<Export>().progress();
        if std::mem::replace(&mut progress, now) != now {
            since = Instant::now();
            tell(now);
        } else if since.elapsed() > PATIENCE || app.should_exit().is_some() {
            return Err(failure(&"nothing was drawn"));
        }
    }
}
