//! Linux, Windows and macOS: windows, files, and the host of the phones.

mod awake;
mod files;
mod glyphs;
mod icon;
pub mod mp4;
pub mod render;
pub mod restart;
mod screen_reader;
mod speaker;
pub mod start;
pub mod video_backend;
mod windows;

use crate::disk::Folder;
use crate::features::event;
use crate::features::event::phones;
use crate::shell;
use crate::shell::inspection;
use crate::shell::navigation::Navigation;

use super::launch::{Failure, GraphicsJob, WindowOptions};
use crate::shell::screen::Screen;
use crate::text::Lang;
use crate::widgets::window::Device;
use bevy::prelude::*;

/// For tests: names a file that is kept up to date with the window's widgets.
const WIDGETS_VARIABLE: &str = "SITESWAP_RUMMY_WIDGETS";

/// Runs a command that needs a graphics driver.
pub fn draw(drawing: GraphicsJob, lang: Lang) -> Result<(), Failure> {
    match drawing {
        GraphicsJob::Window(opening) => {
            window(opening, lang).and_then(|app| start::run(app, lang)).inspect_err(tell_without_a_terminal)
        }
        GraphicsJob::Export(job, path) => render::to_file(job, &path),
    }
}

/// After a double click on Windows or macOS, nobody sees what is printed.
fn tell_without_a_terminal(Failure(message): &Failure) {
    if cfg!(any(windows, target_os = "macos")) && std::env::args_os().len() == 1 {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Siteswap Rummy")
            .set_description(message)
            .show();
    }
}

pub fn window(opening: WindowOptions, lang: Lang) -> Result<App, Failure> {
    let mut app = start::with_window(lang, opening.fullscreen)?;
    let device = Device { is_desktop: true, has_fullscreen: true, site: crate::site::address(), ..default() };
    let folder = Folder::of_user();
    folder.close_to_others();
    super::assembly::assemble(&mut app, folder, device, opening.lang);
    app.add_plugins((windows::plugin, awake::plugin, icon::plugin, files::plugin, video_backend::plugin));
    app.add_plugins(speaker::plugin).insert_resource(mp4::MAKER);
    app.add_plugins((restart::plugin, screen_reader::plugin));
    if let Some(hosting) = opening.hosting {
        phones::host(&mut app, hosting.listen_on, hosting.json);
        shell::send(app.world_mut(), Navigation::Go(Screen::Lobby));
    }
    if opening.scene.is_none() && opening.file.is_none() {
        app.add_systems(PostStartup, event::reopen_big_screen);
    }
    if let Some(file) = std::env::var_os(WIDGETS_VARIABLE) {
        // A reader that finds half a list reads again.
        let write = move |In(widgets): In<String>, mut written: Local<String>| {
            if *written != widgets && std::fs::write(&file, &widgets).is_ok() {
                *written = widgets;
            }
        };
        app.add_systems(Last, inspection::widgets.pipe(write));
    }
    if !restart::go_back(&mut app) {
        opening.scene.into_iter().for_each(|scene| shell::send(app.world_mut(), Navigation::Open(scene.into())));
        opening.file.into_iter().for_each(|file| files::open(app.world_mut(), &file));
    }
    start::run_single_threaded(&mut app);
    Ok(app)
}
