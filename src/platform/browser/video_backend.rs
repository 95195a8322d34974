//! The video referee's eyes in a browser: the page decodes and films, and the frames go to the same reader.

use super::page;
use crate::features::video::backend::{CameraFeed, ClipFrames, ClipReader, ReadingProgress, VideoBackend};
use crate::review::{
    CameraSnapshot, Clip, ClipAnalyser, Frame, LiveAnalyser, MAX_SECONDS, MAX_SIDE, Recording, VideoError,
};
use serde::Deserialize;
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;

/// The reader's share of a frame.
const SLICE: Duration = Duration::from_millis(25);

pub struct BrowserVideo;

/// A video element of the page's.
struct Source(u32);

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct State {
    trouble: Option<Fault>,
    length: Option<f64>,
    side: usize,
    has_ended: bool,
    /// It shows the moment that was asked for.
    is_there: bool,
    name: String,
    cameras: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Fault {
    NotAVideo,
    Hung,
    NoCamera,
    CameraRefused,
    CameraGone,
    NotRecorded,
}

impl Source {
    fn state(&self) -> Result<State, VideoError> {
        let state: State = serde_json::from_str(&page::source_state(self.0)).unwrap_or_default();
        Err(match state.trouble {
            Some(Fault::NotAVideo) => VideoError::NotAVideo(String::new()),
            Some(Fault::Hung) => VideoError::Hung,
            Some(Fault::NoCamera) => VideoError::NoCamera,
            Some(Fault::CameraRefused) => VideoError::CameraRefused,
            Some(Fault::CameraGone) => VideoError::CameraGone(String::new()),
            Some(Fault::NotRecorded) => VideoError::NotRecorded(String::new()),
            None if state.length > Some(MAX_SECONDS) => VideoError::TooLong,
            None if state.side > MAX_SIDE => VideoError::TooManyPixels,
            None => return Ok(state),
        })
    }

    fn next(&self) -> Option<Frame> {
        let &[seconds, width, height] = &page::frame_facts(self.0)?[..] else { return None };
        Some(Frame { seconds, width: width as usize, height: height as usize, pixels: page::frame_pixels(self.0) })
    }
}

impl Drop for Source {
    fn drop(&mut self) {
        page::close_source(self.0);
    }
}

fn address(clip: &Clip) -> std::borrow::Cow<'_, str> {
    clip.place.to_string_lossy()
}

impl VideoBackend for BrowserVideo {
    fn read(&self, clip: &Clip) -> Box<dyn ClipReader> {
        let source = Source(page::read_clip(&address(clip), Frame::AREA));
        Box::new(Reading { source, watcher: ClipAnalyser::default(), seconds: 0.0 })
    }

    fn film(&self, clip: &Clip) -> Box<dyn ClipFrames> {
        Box::new(Playing { source: Source(page::show_clip(&address(clip), Frame::AREA)), latest: None })
    }

    fn camera(&self, number: usize) -> Box<dyn CameraFeed> {
        Box::new(Filming { source: Source(page::open_camera(number, Frame::AREA)), latest: None, watching: None })
    }

    fn takes(&self) -> Vec<Recording> {
        let takes: Vec<(String, String, u64)> = serde_json::from_str(&page::takes()).unwrap_or_default();
        takes
            .into_iter()
            .map(|(name, place, bytes)| Recording { clip: Clip { name, place: place.into() }, bytes })
            .collect()
    }

    fn delete_takes(&self) {
        page::delete_takes();
    }

    fn keep(&self, clip: &Clip, stem: &str) -> std::io::Result<Option<String>> {
        page::keep_take(&address(clip), stem);
        Ok(None)
    }
}

struct Reading {
    source: Source,
    watcher: ClipAnalyser,
    seconds: f64,
}

impl ClipReader for Reading {
    fn progress(&mut self) -> ReadingProgress {
        let end = Instant::now() + SLICE;
        let State { length, has_ended, .. } = match self.source.state() {
            Ok(state) => state,
            Err(trouble) => return ReadingProgress::Done(Err(trouble)),
        };
        while Instant::now() < end {
            match self.source.next() {
                Some(frame) => {
                    self.seconds = frame.seconds;
                    self.watcher.see(frame);
                }
                None if has_ended => return ReadingProgress::Done(Ok(self.watcher.sighting().into())),
                None => break,
            }
        }
        ReadingProgress::Under { seconds: self.seconds, length }
    }
}

struct Playing {
    source: Source,
    latest: Option<Arc<Frame>>,
}

impl ClipFrames for Playing {
    fn frame(&mut self, seconds: f64, pace: f64) -> Option<Arc<Frame>> {
        page::steer_clip(self.source.0, seconds, pace);
        self.latest = self.source.next().map(Arc::new).or(self.latest.take());
        self.latest.clone().filter(|_| self.source.state().is_ok_and(|state| state.is_there))
    }
}

struct Filming {
    source: Source,
    latest: Option<Arc<Frame>>,
    watching: Option<LiveAnalyser>,
}

impl CameraFeed for Filming {
    fn watch(&mut self, stem: Option<&str>) {
        page::record(self.source.0, stem);
        self.watching = Some(LiveAnalyser::default());
    }

    fn rest(&mut self) {
        page::record(self.source.0, None);
        self.watching = None;
    }

    fn glimpse(&mut self) -> CameraSnapshot {
        while let Some(frame) = self.source.next() {
            self.watching.iter_mut().for_each(|lookout| lookout.see(&frame));
            self.latest = Some(frame.into());
        }
        let sighting = self.watching.as_ref().and_then(|watching| watching.sighting.clone());
        match self.source.state() {
            Ok(State { name, cameras, .. }) => {
                CameraSnapshot { name, cameras, frame: self.latest.clone(), sighting, trouble: None }
            }
            Err(trouble) => CameraSnapshot { trouble: Some(trouble), ..CameraSnapshot::default() },
        }
    }
}
