//! Files by dialog, typed path or drop, and saving into the user's own folders.

use crate::features::video::VideoRequest;
use crate::shell;
use crate::shell::files::FileRequest;
use crate::shell::files::{FileArrived, FileToSave};
use crate::shell::next_frame::NextFrame;

use crate::disk;
use crate::disk::{Folder, recordings};
use crate::shell::navigation::ScreenHistory;
use crate::shell::notices::Notice;
use crate::shell::notices::Notices;
use crate::shell::preferences::Preferences;
use crate::shell::screen::Screen;
use crate::store::{Backup, Opened, game_file};
use crate::text::tr;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use directories::UserDirs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// The system's dialog, while it is open. The game goes on meanwhile.
#[derive(Resource, Default)]
struct Dialog(Option<Task<Picked>>);

enum Picked {
    File(PathBuf),
    Nothing,
    /// Linux without a desktop portal answers "nothing", sooner than a person could.
    NoDialog,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialog>().add_systems(Update, (take_drops, serve, save));
}

/// On the review screen any file is meant for a clip, of whatever kind it may be.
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
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    FileArrived { name, content: disk::read_at_most(path, Opened::MAX_BYTES), asked_by: None }
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            open_later(&mut commands, path_buf.clone());
        }
    }
}

fn serve(
    mut requests: MessageReader<FileRequest>,
    mut dialog: ResMut<Dialog>,
    mut files: MessageWriter<FileArrived>,
    (mut next_frame, mut notices, preferences): (ResMut<NextFrame>, ResMut<Notices>, Res<Preferences>),
    mut commands: Commands,
    // macOS opens dialogs nowhere else.
    _main_thread: NonSendMarker,
) {
    for request in requests.read() {
        match request {
            FileRequest::Typed(text) => open_later(&mut commands, disk::typed_path(text)),
            FileRequest::TypedFor(screen, text) => {
                _ = files.write(FileArrived { asked_by: Some(*screen), ..read(&disk::typed_path(text)) })
            }
            FileRequest::Choose if dialog.0.is_some() => {}
            FileRequest::Choose => {
                let (picked, asked) = (rfd::AsyncFileDialog::new().pick_file(), Instant::now());
                dialog.0 = Some(IoTaskPool::get().spawn(async move {
                    match picked.await {
                        Some(file) => Picked::File(file.path().to_owned()),
                        None if asked.elapsed() < Duration::from_millis(700) => Picked::NoDialog,
                        None => Picked::Nothing,
                    }
                }));
            }
        }
    }
    match dialog.0.as_mut().map(check_ready) {
        Some(Some(picked)) => {
            match picked {
                Picked::File(path) => open_later(&mut commands, path),
                Picked::Nothing => {}
                Picked::NoDialog => notices.post(Notice::Trouble(tr!(preferences.lang(), "no-file-dialog"))),
            }
            (dialog.0, next_frame.has_news) = (None, true);
        }
        Some(None) => next_frame.wake_within(Duration::from_millis(200)),
        None => {}
    }
}

fn save(mut files: MessageReader<FileToSave>, preferences: Res<Preferences>, mut notices: ResMut<Notices>) {
    let lang = preferences.lang();
    for FileToSave { name, bytes, is_picture, remark } in files.read() {
        let folder = own_folder(if *is_picture { UserDirs::picture_dir } else { UserDirs::download_dir });
        notices.post(match disk::write_as_new(&folder, name, bytes) {
            Ok(path) => {
                // A saved game holds its deal, and a backup holds every deal and token.
                if name.ends_with(game_file::ENDING) || name == Backup::FILE {
                    disk::privacy::close_to_others(&path);
                }
                let saved = tr!(lang, "export-saved", file = path.display().to_string());
                Notice::Done(Vec::from_iter([saved].into_iter().chain(remark.clone())).join("\n"))
            }
            Err(error) => {
                let file = folder.join(name).display().to_string();
                Notice::Trouble(tr!(lang, "error-write", file = file, cause = error.to_string()))
            }
        });
    }
}

pub fn own_folder(usual: fn(&UserDirs) -> Option<&Path>) -> PathBuf {
    let Some(folders) = UserDirs::new() else { return Folder::of_user().0 };
    usual(&folders).filter(|folder| folder.is_dir()).unwrap_or(folders.home_dir()).to_owned()
}
