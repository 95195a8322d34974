//! Files that come in from the user, and files that go out. The platform does the carrying.

use super::navigation::ScreenHistory;
use super::notices::Notices;
use super::preferences::Preferences;
use super::screen::Screen;
use crate::siteswap::typed;
use crate::store::Opened;
use bevy::prelude::*;
use std::io;

/// Asks the platform for a pattern list, favourites, a saved game or a clip.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum FileRequest {
    /// Opens the system's dialog.
    Choose,
    /// Opens a path that was typed.
    Typed(String),
    /// Opens a typed path for this screen, even if another is shown by the time that the file is read.
    TypedFor(Screen, String),
}

#[derive(Message)]
pub struct FileArrived {
    pub name: String,
    pub content: io::Result<Vec<u8>>,
    /// The screen that asked for it, if that may have been left since.
    pub asked_by: Option<Screen>,
}

#[derive(Message)]
pub struct FileToSave {
    pub name: String,
    pub bytes: Vec<u8>,
    pub is_picture: bool,
    /// What is said when the file has been saved.
    pub remark: Option<String>,
}

impl FileToSave {
    pub fn data(name: &str, bytes: Vec<u8>) -> Self {
        Self { name: name.to_owned(), bytes, is_picture: false, remark: None }
    }
}

pub struct OpenedFile {
    pub name: String,
    /// What the file holds, or why it cannot be used.
    pub content: Result<Opened, String>,
    /// The screen that it was opened for.
    pub screen: Screen,
}

/// The files that have been read in this frame. In [`TakeFiles`], each feature takes those that are its own.
#[derive(Resource, Default)]
pub struct OpenedFiles(Vec<OpenedFile>);

impl OpenedFiles {
    pub fn take(&mut self, is_wanted: impl Fn(&OpenedFile) -> bool) -> Vec<OpenedFile> {
        self.0.extract_if(.., |file| is_wanted(file)).collect()
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct TakeFiles;

pub fn plugin(app: &mut App) {
    app.add_message::<FileRequest>().add_message::<FileArrived>().add_message::<FileToSave>();
    app.init_resource::<OpenedFiles>();
    app.add_systems(Update, (read_arrived.before(TakeFiles), report_unusable.after(TakeFiles)));
}

fn read_arrived(
    mut arrived: ResMut<Messages<FileArrived>>,
    mut opened: ResMut<OpenedFiles>,
    history: Res<ScreenHistory>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    if !arrived.is_empty() {
        notices.another_file_is_tried();
    }
    for FileArrived { name, content, asked_by } in arrived.drain() {
        opened.0.push(OpenedFile {
            name: typed::printable(&name),
            content: Opened::of(content).map_err(|why| preferences.lang().unopenable(&why)),
            screen: asked_by.unwrap_or(history.current()),
        });
    }
}

fn report_unusable(mut opened: ResMut<OpenedFiles>, mut notices: ResMut<Notices>) {
    for file in opened.0.drain(..) {
        if let Err(why) = file.content {
            notices.refuse_a_file(&file.name, &why);
        }
    }
}
