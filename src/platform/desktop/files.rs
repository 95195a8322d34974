//! Opening files by dialog, typed path or drag and drop, and saving into the user's own folders.

use crate::disk::{self, Folder, recordings};
use crate::features::video::VideoRequest;
use crate::shell;
use crate::shell::files::{FileArrived, FileRequest, FileToSave};
use crate::shell::navigation::ScreenHistory;
use crate::shell::next_frame::NextFrame;
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::screen::Screen;
use crate::store::{Backup, OpenedFile, game_file};
use crate::text::tr;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use directories::UserDirs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Linux without a desktop portal shows no dialog, and answers "nothing" sooner than a person
/// could. An empty answer within this time is taken for that.
const MIN_TIME_TO_CANCEL: Duration = Duration::from_millis(700);
/// How often an open dialog is checked for its answer.
const DIALOG_POLL_INTERVAL: Duration = Duration::from_millis(200);

/// The system's file dialog, while it is open. The game goes on meanwhile.
#[derive(Resource, Default)]
struct Dialog(Option<Task<Picked>>);

enum Picked {
    File(PathBuf),
    Nothing,
    /// The system has shown no dialog at all.
    NoDialog,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialog>().add_systems(
        Update,
        (open_dropped_files, handle_file_requests, save_files),
    );
}

/// Opens a file. On the review screen, any file is taken for a clip, whatever its kind.
pub fn open(world: &mut World, path: &Path) {
    if world.resource::<ScreenHistory>().current() == Screen::Review || recordings::is_video(path) {
        shell::send(world, VideoRequest::Open(recordings::clip(path)));
    } else {
        world.write_message(read(path));
    }
}

fn open_later(commands: &mut Commands, path: PathBuf) {
    commands.queue(move |world: &mut World| open(world, &path));
}

fn read(path: &Path) -> FileArrived {
    let name = path
        .file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into_owned();
    FileArrived {
        name,
        content: disk::read_at_most(path, OpenedFile::MAX_BYTES),
        asked_by: None,
    }
}

fn open_dropped_files(mut events: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for event in events.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = event {
            open_later(&mut commands, path_buf.clone());
        }
    }
}

fn handle_file_requests(
    mut requests: MessageReader<FileRequest>,
    mut dialog: ResMut<Dialog>,
    mut files: MessageWriter<FileArrived>,
    mut next_frame: ResMut<NextFrame>,
    (mut notices, preferences): (ResMut<Notices>, Res<Preferences>),
    mut commands: Commands,
    // macOS opens dialogs only on the main thread.
    _main_thread: NonSendMarker,
) {
    for request in requests.read() {
        match request {
            FileRequest::Typed(text) => open_later(&mut commands, disk::typed_path(text)),
            FileRequest::TypedFor(screen, text) => {
                files.write(FileArrived {
                    asked_by: Some(*screen),
                    ..read(&disk::typed_path(text))
                });
            }
            FileRequest::Choose if dialog.0.is_some() => {}
            FileRequest::Choose => dialog.0 = Some(show_dialog()),
        }
    }
    let Some(task) = &mut dialog.0 else { return };
    let Some(picked) = check_ready(task) else {
        next_frame.wake_within(DIALOG_POLL_INTERVAL);
        return;
    };
    match picked {
        Picked::File(path) => open_later(&mut commands, path),
        Picked::Nothing => {}
        Picked::NoDialog => notices.post(Notice::Error(tr!(preferences.lang(), "no-file-dialog"))),
    }
    dialog.0 = None;
    next_frame.has_activity = true;
}

fn show_dialog() -> Task<Picked> {
    let answer = rfd::AsyncFileDialog::new().pick_file();
    let asked_at = Instant::now();
    IoTaskPool::get().spawn(async move {
        match answer.await {
            Some(file) => Picked::File(file.path().to_owned()),
            None if asked_at.elapsed() < MIN_TIME_TO_CANCEL => Picked::NoDialog,
            None => Picked::Nothing,
        }
    })
}

fn save_files(
    mut files: MessageReader<FileToSave>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let lang = preferences.lang();
    for FileToSave {
        name,
        bytes,
        is_picture,
        remark,
    } in files.read()
    {
        let folder = user_folder(if *is_picture {
            UserDirs::picture_dir
        } else {
            UserDirs::download_dir
        });
        let notice = match disk::write_as_new(&folder, name, bytes) {
            Ok(path) => {
                // A saved game holds its deal, and a backup holds every deal and token.
                if name.ends_with(game_file::EXTENSION) || name == Backup::FILE {
                    disk::privacy::make_private(&path);
                }
                let saved = tr!(lang, "export-saved", file = path.display().to_string());
                match remark {
                    Some(remark) => Notice::Done(format!("{saved}\n{remark}")),
                    None => Notice::Done(saved),
                }
            }
            Err(error) => {
                let file = folder.join(name).display().to_string();
                Notice::Error(tr!(
                    lang,
                    "error-write",
                    file = file,
                    cause = error.to_string()
                ))
            }
        };
        notices.post(notice);
    }
}

/// Returns one of the user's usual folders, such as Downloads. If that does not exist, it falls
/// back to the home folder, and then to the program's data folder.
pub fn user_folder(usual: fn(&UserDirs) -> Option<&Path>) -> PathBuf {
    let Some(folders) = UserDirs::new() else {
        return Folder::of_user().0;
    };
    usual(&folders)
        .filter(|folder| folder.is_dir())
        .unwrap_or(folders.home_dir())
        .to_owned()
}
