//! What the command line asks of the desktop: a window, or a file that has to be drawn.

use crate::scene::{ExportJob, Scene};
use crate::text::Lang;
use std::net::SocketAddr;
use std::path::PathBuf;

/// A job that needs a graphics driver.
pub enum GraphicsJob {
    Window(WindowOptions),
    /// Exports to this path, with a progress bar in the terminal.
    Export(ExportJob, PathBuf),
}

/// What the window opens with.
#[derive(Default)]
pub struct WindowOptions {
    /// The pattern or lay to show. Without one, the start screen opens.
    pub scene: Option<Scene>,
    /// A pattern list, favourites, a saved game or a clip to open.
    pub file: Option<PathBuf>,
    /// The language, if the command line asks for one.
    pub lang: Option<Lang>,
    pub fullscreen: bool,
    pub hosting: Option<HostOptions>,
}

/// How phones are hosted from the start.
#[derive(Clone, Copy)]
pub struct HostOptions {
    pub listen_on: SocketAddr,
    /// Whether the address to join at is printed as JSON.
    pub json: bool,
}

/// Why a command has failed, in the user's language.
#[derive(Debug)]
pub struct Failure(pub String);

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self(message)
    }
}
