//! The messages for opening and saving the user's files. The platform does the reading and writing.

use super::navigation::ScreenHistory;
use super::notices::Notices;
use super::preferences::Preferences;
use super::screen::Screen;
use crate::siteswap::typed;
use crate::store::OpenedFile;
use bevy::prelude::*;
use std::io;

/// Asks the platform for a pattern list, favourites, a saved game or a clip.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum FileRequest {
    /// Opens the system's dialog.
    Choose,
    /// Opens a path that was typed.
    Typed(String),
    /// Opens a typed path for this screen, even if another is shown by the time it is read.
    TypedFor(Screen, String),
}

/// A file that the platform has read, or has failed to read.
#[derive(Message)]
pub struct FileArrived {
    pub name: String,
    pub content: io::Result<Vec<u8>>,
    /// The screen that asked for the file, if the user may have left that screen since.
    pub asked_by: Option<Screen>,
}

#[derive(Message)]
pub struct FileToSave {
    pub name: String,
    pub bytes: Vec<u8>,
    pub is_picture: bool,
    /// A text that is shown to the user when the file has been saved.
    pub remark: Option<String>,
}

impl FileToSave {
    pub fn data(name: &str, bytes: Vec<u8>) -> Self {
        Self {
            name: name.to_owned(),
            bytes,
            is_picture: false,
            remark: None,
        }
    }
}

/// A file that has been parsed, and waits for a feature to take it.
pub struct IncomingFile {
    pub name: String,
    /// What the file holds, or why it cannot be used.
    pub content: Result<OpenedFile, String>,
    /// The file as it is, for a screen that takes a kind of its own. This is `None` if it was not read.
    pub bytes: Option<Vec<u8>>,
    /// The screen that the file was opened for.
    pub screen: Screen,
}

/// The files that have been read in this frame. In [`TakeFiles`], each feature takes those that it
/// handles.
#[derive(Resource, Default)]
pub struct IncomingFiles(Vec<IncomingFile>);

impl IncomingFiles {
    pub fn take(&mut self, is_wanted: impl Fn(&IncomingFile) -> bool) -> Vec<IncomingFile> {
        self.0.extract_if(.., |file| is_wanted(file)).collect()
    }
}

/// The systems in which features take files out of [`IncomingFiles`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct TakeFiles;

pub fn plugin(app: &mut App) {
    app.add_message::<FileRequest>()
        .add_message::<FileArrived>()
        .add_message::<FileToSave>();
    app.init_resource::<IncomingFiles>();
    app.add_systems(
        Update,
        (
            parse_arrived_files.before(TakeFiles),
            report_unusable_files.after(TakeFiles),
        ),
    );
}

fn parse_arrived_files(
    mut arrived: ResMut<Messages<FileArrived>>,
    mut opened: ResMut<IncomingFiles>,
    history: Res<ScreenHistory>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    if !arrived.is_empty() {
        notices.clear_file_error();
    }
    for FileArrived {
        name,
        content,
        asked_by,
    } in arrived.drain()
    {
        opened.0.push(IncomingFile {
            name: typed::printable(&name),
            bytes: content.as_ref().ok().cloned(),
            content: OpenedFile::of(content).map_err(|error| preferences.lang().unopenable(&error)),
            screen: asked_by.unwrap_or(history.current()),
        });
    }
}

fn report_unusable_files(mut opened: ResMut<IncomingFiles>, mut notices: ResMut<Notices>) {
    for file in opened.0.drain(..) {
        if let Err(cause) = file.content {
            notices.post_file_error(&file.name, &cause);
        }
    }
}
