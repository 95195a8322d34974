//! Exports a scene as a PNG, a looping GIF or video, or a file for Juggling Lab. Pictures are
//! rendered off screen, one frame in each of the app's frames.

pub mod camera;
pub mod drawing;
pub mod encoder;
mod gif_writer;
mod picture;
mod plan;
pub mod share;

use crate::scene::{ExportJob, Format, Scene};
use crate::shell::files::FileToSave;
use crate::shell::notices::{Notice, NoticeChange, Notices, RunningTask};
use crate::shell::preferences::Preferences;
use crate::text::tr;
use bevy::prelude::*;
use camera::{Export, Exported};
use encoder::VideoEncoderFactory;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum ExportRequest {
    /// Starts to render the scene to a file of this format.
    Start(Box<Scene>, Format),
    /// Saves the pattern itself, as a file for Juggling Lab.
    Jml(Box<Scene>),
}

pub fn plugin(app: &mut App) {
    app.add_message::<ExportRequest>()
        .add_plugins(camera::plugin);
    let systems = (
        cancel_export,
        start_export,
        save_exported_files,
        show_progress,
    );
    app.add_systems(Update, systems.chain().before(camera::capture_frames));
}

fn cancel_export(mut commands: Commands, mut changes: MessageReader<NoticeChange>) {
    for change in changes.read() {
        if *change == NoticeChange::CancelTask {
            commands.remove_resource::<Export>();
        }
    }
}

fn start_export(
    mut commands: Commands,
    mut requests: MessageReader<ExportRequest>,
    running: Option<Res<Export>>,
    preferences: Res<Preferences>,
    video_factory: Option<Res<VideoEncoderFactory>>,
    mut notices: ResMut<Notices>,
    mut files: MessageWriter<FileToSave>,
) {
    let lang = preferences.lang();
    for request in requests.read() {
        match request {
            ExportRequest::Jml(scene) => match scene.as_jml(lang) {
                Ok(xml) => {
                    files.write(FileToSave::data(
                        &format!("{}.jml", scene.file_stem(lang)),
                        xml.into(),
                    ));
                }
                Err(message) => notices.post(Notice::Error(message)),
            },
            ExportRequest::Start(..) if running.is_some() => {
                notices.post(Notice::Done(tr!(lang, "export-busy")))
            }
            &ExportRequest::Start(ref scene, format) => {
                let job = ExportJob {
                    scene: *scene.clone(),
                    lang,
                    size: format.usual_size(),
                    format,
                };
                match Export::new(job, video_factory.as_deref().copied()) {
                    Ok(export) => commands.insert_resource(export),
                    Err(message) => notices.post(Notice::Error(message)),
                }
            }
        }
    }
}

fn save_exported_files(
    mut exported: ResMut<Messages<Exported>>,
    mut files: MessageWriter<FileToSave>,
    mut notices: ResMut<Notices>,
) {
    for Exported(outcome) in exported.drain() {
        match outcome {
            Ok(file) => {
                files.write(file);
            }
            Err(message) => notices.post(Notice::Error(message)),
        }
    }
}

fn show_progress(
    export: Option<Res<Export>>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    notices.task = export.map(|export| RunningTask {
        label: tr!(preferences.lang(), "exporting"),
        progress: export.progress(),
    });
}
