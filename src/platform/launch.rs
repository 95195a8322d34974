//! What the command line asks of the desktop: a window, or a file that has to be drawn.

use crate::scene::{ExportJob, Scene};
use crate::text::Lang;
use std::net::SocketAddr;
use std::path::PathBuf;

/// What needs a graphics driver.
pub enum GraphicsJob {
    Window(WindowOptions),
    /// With a progress bar in the terminal.
    Export(ExportJob, PathBuf),
}

#[derive(Default)]
pub struct WindowOptions {
    /// Without one, the start screen opens.
    pub scene: Option<Scene>,
    /// A pattern list, favourites, a saved game or a clip to open.
    pub file: Option<PathBuf>,
    /// The language, if it was asked for.
    pub lang: Option<Lang>,
    pub fullscreen: bool,
    pub hosting: Option<HostOptions>,
}

#[derive(Clone, Copy)]
pub struct HostOptions {
    pub listen_on: SocketAddr,
    /// How the address to join at is printed.
    pub json: bool,
}

/// Why there is no answer, in the user's language.
#[derive(Debug)]
pub struct Failure(pub String);

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self(message)
    }
}
