//! The video referee's eyes on the desktop: ffmpeg, and the folder of the evening's clips.

use crate::disk;
use crate::disk::Folder;
use crate::disk::recordings::RecordingFolder;
use crate::features::event::phones::SharedRecordingFolder;
use crate::features::video::backend::{CameraFeed, ClipFrames, ClipReader, ReadingProgress, VideoAccess, VideoBackend};
use crate::ffmpeg;
use crate::ffmpeg::{FfmpegPlayer, Recorder};
use crate::review::{CameraSnapshot, Clip, Frame, Recording, VideoError};
use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use std::io;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub fn plugin(app: &mut App) {
    let takes = SharedRecordingFolder(RecordingFolder::within(&Folder::of_user()));
    app.insert_resource(takes.clone()).insert_resource(VideoAccess(Box::new(takes)));
}

impl VideoBackend for SharedRecordingFolder {
    fn read(&self, clip: &Clip) -> Box<dyn ClipReader> {
        let progress = Arc::new(Mutex::new(ReadingProgress::Under { seconds: 0.0, length: None }));
        let (path, wanted) = (clip.place.clone(), Arc::downgrade(&progress));
        std::thread::spawn(move || {
            let tell = |news| match wanted.upgrade() {
                Some(progress) => {
                    *progress.lock().unwrap_or_else(PoisonError::into_inner) = news;
                    ControlFlow::Continue(())
                }
                None => ControlFlow::Break(()),
            };
            let sighting = ffmpeg::watch(&path, |seconds, length| tell(ReadingProgress::Under { seconds, length }));
            tell(ReadingProgress::Done(sighting.map(Arc::new)))
        });
        Box::new(progress)
    }

    fn film(&self, clip: &Clip) -> Box<dyn ClipFrames> {
        Box::new(Playing { player: SyncCell::new(FfmpegPlayer::new(clip.place.clone())) })
    }

    fn camera(&self, number: usize) -> Box<dyn CameraFeed> {
        Box::new(Filming {
            camera: ffmpeg::FfmpegCamera::open(number),
            folder: self.0.clone(),
            failure: Arc::default(),
        })
    }

    fn takes(&self) -> Vec<Recording> {
        self.0.tidied()
    }

    fn delete_takes(&self) {
        self.0.clear();
    }

    fn keep(&self, clip: &Clip, stem: &str) -> io::Result<Option<String>> {
        let folder = super::files::own_folder(directories::UserDirs::video_dir);
        let path = disk::write_as_new(&folder, &format!("{stem}.mp4"), &std::fs::read(&clip.place)?)?;
        Ok(Some(path.display().to_string()))
    }
}

impl ClipReader for Arc<Mutex<ReadingProgress>> {
    fn progress(&mut self) -> ReadingProgress {
        self.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

struct Playing {
    player: SyncCell<FfmpegPlayer>,
}

impl ClipFrames for Playing {
    fn frame(&mut self, seconds: f64, _: f64) -> Option<Arc<Frame>> {
        self.player.get().frame(seconds)
    }

    fn beside(&mut self, seconds: f64, forwards: bool) -> Option<f64> {
        self.player.get().beside(seconds, forwards)
    }
}

struct Filming {
    camera: ffmpeg::FfmpegCamera,
    folder: RecordingFolder,
    failure: Arc<OnceLock<VideoError>>,
}

impl Filming {
    fn recorder(&self, stem: &str) -> Option<Recorder> {
        let failure = self.failure.clone();
        let not_recorded = |error: io::Error| VideoError::NotRecorded(error.to_string());
        let path = self.folder.begin(stem).map_err(|error| failure.set(not_recorded(error))).ok()?;
        Some(Recorder::start(path.clone(), move |written| {
            // Without a single frame there is no file.
            let finish = |()| {
                if path.exists() { RecordingFolder::finish(&path).map(drop).map_err(not_recorded) } else { Ok(()) }
            };
            let _ = written.and_then(finish).map_err(|trouble| failure.set(trouble));
        }))
    }
}

impl CameraFeed for Filming {
    fn watch(&mut self, stem: Option<&str>) {
        self.camera.watch(stem.and_then(|stem| self.recorder(stem)));
    }

    fn rest(&mut self) {
        self.camera.rest();
    }

    fn glimpse(&mut self) -> CameraSnapshot {
        let glimpse = self.camera.glimpse();
        CameraSnapshot { trouble: glimpse.trouble.or(self.failure.get().cloned()), ..glimpse }
    }
}
