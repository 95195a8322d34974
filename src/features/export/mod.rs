//! A scene as a PNG, or a looping GIF or video. It is drawn beside the screen, a frame in each of the app's frames.

pub mod camera;
pub mod encoder;
pub mod gif_writer;
pub mod picture;
pub mod plan;
pub mod share;

use crate::scene::{Format, Scene};
use crate::shell::notices::{NoticeChange, RunningTask};
use camera::{Export, Exported};
use encoder::VideoEncoderFactory;

use crate::scene::ExportJob;
use crate::shell::files::FileToSave;
use crate::shell::notices::Notice;
use crate::shell::notices::Notices;
use crate::shell::preferences::Preferences;
use crate::text::tr;
use bevy::prelude::*;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum ExportRequest {
    Start(Box<Scene>, Format),
    /// Saves the pattern itself, as a file for Juggling Lab.
    Jml(Box<Scene>),
}

pub fn plugin(app: &mut App) {
    app.add_message::<ExportRequest>().add_plugins(camera::plugin);
    app.add_systems(Update, (cancel, start, hand_over, show_progress).chain().before(camera::capture_frames));
}

fn cancel(mut commands: Commands, mut changes: MessageReader<NoticeChange>) {
    for change in changes.read() {
        if *change == NoticeChange::CancelTask {
            commands.remove_resource::<Export>();
        }
    }
}

fn show_progress(export: Option<Res<Export>>, preferences: Res<Preferences>, mut notices: ResMut<Notices>) {
    notices.task =
        export.map(|export| RunningTask { label: tr!(preferences.lang(), "exporting"), progress: export.progress() });
}

fn start(
    mut commands: Commands,
    mut requests: MessageReader<ExportRequest>,
    running: Option<Res<Export>>,
    (preferences, videos): (Res<Preferences>, Option<Res<VideoEncoderFactory>>),
    mut notices: ResMut<Notices>,
    mut files: MessageWriter<FileToSave>,
) {
    let lang = preferences.lang();
    for request in requests.read() {
        match request {
            ExportRequest::Jml(scene) => match scene.as_jml(lang) {
                Ok(xml) => _ = files.write(FileToSave::data(&format!("{}.jml", scene.file_stem(lang)), xml.into())),
                Err(why) => notices.post(Notice::Trouble(why)),
            },
            ExportRequest::Start(..) if running.is_some() => notices.post(Notice::Done(tr!(lang, "export-busy"))),
            &ExportRequest::Start(ref scene, format) => {
                match Export::new(
                    ExportJob { scene: *scene.clone(), lang, size: format.usual_size(), format },
                    videos.as_deref().copied(),
                ) {
                    Ok(export) => commands.insert_resource(export),
                    Err(message) => notices.post(Notice::Trouble(message)),
                }
            }
        }
    }
}

fn hand_over(
    mut exported: ResMut<Messages<Exported>>,
    mut files: MessageWriter<FileToSave>,
    mut notices: ResMut<Notices>,
) {
    for Exported(outcome) in exported.drain() {
        match outcome {
            Ok(file) => _ = files.write(file),
            Err(message) => notices.post(Notice::Trouble(message)),
        }
    }
}
