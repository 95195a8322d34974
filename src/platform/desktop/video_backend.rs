//! The video backend of the desktop: ffmpeg, and the folder of the evening's recordings.

use crate::disk::recordings::RecordingFolder;
use crate::disk::{self, Folder};
use crate::features::event::phones::SharedRecordingFolder;
use crate::features::video::backend::{
    CameraFeed, ClipFrames, ClipReader, ReadingProgress, VideoAccess, VideoBackend,
};
use crate::ffmpeg::{self, FfmpegCamera, FfmpegPlayer, Recorder};
use crate::review::{CameraSnapshot, Clip, Frame, Jugglers, Recording, VideoError};
use crate::siteswap::PropKind;
use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use std::io;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub fn plugin(app: &mut App) {
    let folder = SharedRecordingFolder(RecordingFolder::within(&Folder::of_user()));
    app.insert_resource(folder.clone())
        .insert_resource(VideoAccess(Box::new(folder)));
}

impl VideoBackend for SharedRecordingFolder {
    fn read(&self, clip: &Clip, prop: PropKind) -> Box<dyn ClipReader> {
        let progress = Arc::new(Mutex::new(ReadingProgress::Running {
            seconds: 0.0,
            length: None,
        }));
        let path = clip.path.clone();
        // The thread holds a weak reference, so that dropping the reader stops it.
        let weak_progress = Arc::downgrade(&progress);
        std::thread::spawn(move || {
            let report = |update| match weak_progress.upgrade() {
                Some(progress) => {
                    *progress.lock().unwrap_or_else(PoisonError::into_inner) = update;
                    ControlFlow::Continue(())
                }
                None => ControlFlow::Break(()),
            };
            let observations = ffmpeg::analyse_clip(&path, prop, |seconds, length| {
                report(ReadingProgress::Running { seconds, length })
            });
            let jugglers = observations.map(|observations| Jugglers::of(&observations).into());
            report(ReadingProgress::Done(jugglers))
        });
        Box::new(progress)
    }

    fn frames(&self, clip: &Clip) -> Box<dyn ClipFrames> {
        Box::new(FfmpegClipFrames {
            player: SyncCell::new(FfmpegPlayer::new(clip.path.clone())),
        })
    }

    fn camera(&self, number: usize) -> Box<dyn CameraFeed> {
        Box::new(RecordingCamera {
            camera: FfmpegCamera::open(number),
            folder: self.0.clone(),
            failure: Arc::default(),
        })
    }

    fn recordings(&self) -> Vec<Recording> {
        self.0.prune_and_list()
    }

    fn delete_recordings(&self) {
        self.0.clear();
    }

    fn keep(&self, clip: &Clip, stem: &str) -> io::Result<Option<String>> {
        let folder = super::files::user_folder(directories::UserDirs::video_dir);
        let path =
            disk::write_as_new(&folder, &format!("{stem}.mp4"), &std::fs::read(&clip.path)?)?;
        Ok(Some(path.display().to_string()))
    }
}

impl ClipReader for Arc<Mutex<ReadingProgress>> {
    fn progress(&mut self) -> ReadingProgress {
        self.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

struct FfmpegClipFrames {
    player: SyncCell<FfmpegPlayer>,
}

impl ClipFrames for FfmpegClipFrames {
    fn frame(&mut self, seconds: f64, _: f64) -> Option<Arc<Frame>> {
        self.player.get().frame(seconds)
    }

    fn adjacent_frame_time(&mut self, seconds: f64, forwards: bool) -> Option<f64> {
        self.player.get().adjacent_frame_time(seconds, forwards)
    }
}

struct RecordingCamera {
    camera: FfmpegCamera,
    folder: RecordingFolder,
    /// The first error that a recording has run into.
    failure: Arc<OnceLock<VideoError>>,
}

impl RecordingCamera {
    /// Starts a recording with this file stem. Any error is put into `failure`.
    fn start_recorder(&self, stem: &str) -> Option<Recorder> {
        let failure = self.failure.clone();
        let path = match self.folder.begin(stem) {
            Ok(path) => path,
            Err(error) => {
                let _ = failure.set(VideoError::NotRecorded(error.to_string()));
                return None;
            }
        };
        Some(Recorder::start(path.clone(), move |written| {
            if let Err(error) = written.and_then(|()| finish_recording(&path)) {
                let _ = failure.set(error);
            }
        }))
    }
}

fn finish_recording(path: &Path) -> Result<(), VideoError> {
    // Without a single frame there is no file.
    if path.exists() {
        RecordingFolder::finish(path)
            .map_err(|error| VideoError::NotRecorded(error.to_string()))?;
    }
    Ok(())
}

impl CameraFeed for RecordingCamera {
    fn watch(&mut self, prop: PropKind, stem: Option<&str>) {
        self.camera
            .watch(prop, stem.and_then(|stem| self.start_recorder(stem)));
    }

    fn rest(&mut self) {
        self.camera.rest();
    }

    fn snapshot(&mut self, large: bool) -> CameraSnapshot {
        let snapshot = self.camera.snapshot(large);
        CameraSnapshot {
            error: snapshot.error.or(self.failure.get().cloned()),
            ..snapshot
        }
    }
}
