//! The desktop version, for Linux, Windows and macOS: windows, files, sound and video.

mod awake;
mod files;
mod glyphs;
mod icon;
mod mp4;
pub mod render;
pub mod restart;
mod screen_reader;
mod speaker;
pub mod start;
mod video_backend;
mod windows;

use super::launch::{Failure, GraphicsJob, WindowOptions};
use crate::disk::Folder;
use crate::features::event::{self, phones};
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::shell::{self, inspection};
use crate::text::Lang;
use crate::widgets::window::Device;
use bevy::prelude::*;
use std::path::PathBuf;

/// Tests set this environment variable to a file, which is then kept up to date with the window's
/// widgets.
const WIDGETS_VARIABLE: &str = "SITESWAP_RUMMY_WIDGETS";

/// Runs a command that needs a graphics driver.
pub fn run_graphics_job(job: GraphicsJob, lang: Lang) -> Result<(), Failure> {
    match job {
        GraphicsJob::Window(options) => {
            let result = build_app(options, lang).and_then(|app| start::run(app, lang));
            if let Err(Failure(message)) = &result {
                show_error_dialog_if_no_terminal(message);
            }
            result
        }
        GraphicsJob::Export(export, path) => render::to_file(export, &path),
    }
}

/// Shows an error in a dialog, because after a double click on Windows or macOS nobody sees what is
/// printed.
fn show_error_dialog_if_no_terminal(message: &str) {
    if cfg!(any(windows, target_os = "macos")) && std::env::args_os().len() == 1 {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Siteswap Rummy")
            .set_description(message)
            .show();
    }
}

/// Builds the whole app with its window, ready for [`start::run`].
pub fn build_app(options: WindowOptions, lang: Lang) -> Result<App, Failure> {
    let mut app = start::with_window(lang, options.fullscreen)?;
    let device = Device {
        is_desktop: true,
        has_fullscreen: true,
        site: crate::site::address(),
        ..default()
    };
    let folder = Folder::of_user();
    folder.make_private();
    super::assembly::assemble(&mut app, folder, device, options.lang);
    app.add_plugins((
        windows::plugin,
        awake::plugin,
        icon::plugin,
        files::plugin,
        video_backend::plugin,
    ));
    app.add_plugins(speaker::plugin)
        .insert_resource(mp4::ENCODER_FACTORY);
    app.add_plugins((restart::plugin, screen_reader::plugin));
    if let Some(hosting) = options.hosting {
        phones::host(&mut app, hosting.listen_on, hosting.json);
        shell::send(app.world_mut(), Navigation::Go(Screen::Lobby));
    }
    if options.scene.is_none() && options.file.is_none() {
        app.add_systems(PostStartup, event::reopen_big_screen);
    }
    if let Some(path) = std::env::var_os(WIDGETS_VARIABLE) {
        add_widget_file(&mut app, path.into());
    }
    let has_resumed = restart::resume_if_restarted(&mut app);
    if !has_resumed {
        if let Some(scene) = options.scene {
            shell::send(app.world_mut(), Navigation::Open(scene.into()));
        }
        if let Some(file) = options.file {
            files::open(app.world_mut(), &file);
        }
    }
    start::run_single_threaded(&mut app);
    Ok(app)
}

/// Writes the window's widgets to a file whenever they change. The write need not be atomic, as a
/// reader that finds half a list reads again.
fn add_widget_file(app: &mut App, path: PathBuf) {
    let write_widgets = move |In(widgets): In<String>, mut written: Local<String>| {
        if *written != widgets && std::fs::write(&path, &widgets).is_ok() {
            *written = widgets;
        }
    };
    app.add_systems(Last, inspection::widgets.pipe(write_widgets));
}
