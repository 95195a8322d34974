//! The video backend of the browser. The page decodes clips and runs the camera, and their frames
//! go to the same analysers as on the desktop.

use super::page;
use crate::features::video::backend::{
    CameraFeed, ClipFrames, ClipReader, ReadingProgress, VideoBackend,
};
use crate::review::{
    CameraSnapshot, Clip, ClipAnalyser, Frame, LiveAnalyser, MAX_SECONDS, MAX_SIDE, Recording,
    VideoError,
};
use serde::Deserialize;
use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;

/// How long a clip may be analysed in each of the app's frames.
const ANALYSIS_TIME_PER_FRAME: Duration = Duration::from_millis(25);

pub struct BrowserVideo;

/// The number of one of the page's video elements. Dropping it closes the element.
struct Source(u32);

/// The state of a [`Source`], as the page reports it.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct State {
    #[serde(rename = "trouble")]
    error: Option<SourceError>,
    /// The clip's length in seconds, if it is known.
    length: Option<f64>,
    /// The longer side of the picture, in pixels.
    side: usize,
    has_ended: bool,
    /// Whether the element shows the moment that was asked for.
    is_there: bool,
    /// The camera's name.
    name: String,
    /// How many cameras there are.
    cameras: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SourceError {
    NotAVideo,
    Hung,
    NoCamera,
    CameraRefused,
    CameraGone,
    NotRecorded,
}

impl From<SourceError> for VideoError {
    fn from(error: SourceError) -> Self {
        match error {
            SourceError::NotAVideo => Self::NotAVideo(String::new()),
            SourceError::Hung => Self::Hung,
            SourceError::NoCamera => Self::NoCamera,
            SourceError::CameraRefused => Self::CameraRefused,
            SourceError::CameraGone => Self::CameraGone(String::new()),
            SourceError::NotRecorded => Self::NotRecorded(String::new()),
        }
    }
}

impl Source {
    fn state(&self) -> Result<State, VideoError> {
        let state: State = serde_json::from_str(&page::source_state(self.0)).unwrap_or_default();
        if let Some(error) = state.error {
            return Err(error.into());
        }
        if state.length.is_some_and(|seconds| seconds > MAX_SECONDS) {
            return Err(VideoError::TooLong);
        }
        if state.side > MAX_SIDE {
            return Err(VideoError::TooManyPixels);
        }
        Ok(state)
    }

    fn next_frame(&self) -> Option<Frame> {
        let &[seconds, width, height] = &page::frame_header(self.0)?[..] else {
            return None;
        };
        Some(Frame {
            seconds,
            width: width as usize,
            height: height as usize,
            pixels: page::frame_pixels(self.0),
        })
    }
}

impl Drop for Source {
    fn drop(&mut self) {
        page::close_source(self.0);
    }
}

/// In the browser, a clip's path holds its URL.
fn url_of(clip: &Clip) -> Cow<'_, str> {
    clip.path.to_string_lossy()
}

impl VideoBackend for BrowserVideo {
    fn read(&self, clip: &Clip) -> Box<dyn ClipReader> {
        let source = Source(page::read_clip(&url_of(clip), Frame::AREA));
        Box::new(PageClipReader {
            source,
            analyser: ClipAnalyser::default(),
            seconds: 0.0,
        })
    }

    fn frames(&self, clip: &Clip) -> Box<dyn ClipFrames> {
        Box::new(PageClipFrames {
            source: Source(page::show_clip(&url_of(clip), Frame::AREA)),
            latest: None,
        })
    }

    fn camera(&self, number: usize) -> Box<dyn CameraFeed> {
        Box::new(PageCamera {
            source: Source(page::open_camera(number, Frame::AREA)),
            latest: None,
            analyser: None,
        })
    }

    fn recordings(&self) -> Vec<Recording> {
        let listed: Vec<(String, String, u64)> =
            serde_json::from_str(&page::list_recordings()).unwrap_or_default();
        listed
            .into_iter()
            .map(|(name, url, bytes)| Recording {
                clip: Clip {
                    name,
                    path: url.into(),
                },
                bytes,
            })
            .collect()
    }

    fn delete_recordings(&self) {
        page::delete_recordings();
    }

    fn keep(&self, clip: &Clip, stem: &str) -> std::io::Result<Option<String>> {
        page::save_recording(&url_of(clip), stem);
        Ok(None)
    }
}

struct PageClipReader {
    source: Source,
    analyser: ClipAnalyser,
    /// The time of the last frame that was analysed.
    seconds: f64,
}

impl ClipReader for PageClipReader {
    fn progress(&mut self) -> ReadingProgress {
        let deadline = Instant::now() + ANALYSIS_TIME_PER_FRAME;
        let State {
            length, has_ended, ..
        } = match self.source.state() {
            Ok(state) => state,
            Err(error) => return ReadingProgress::Done(Err(error)),
        };
        while Instant::now() < deadline {
            match self.source.next_frame() {
                Some(frame) => {
                    self.seconds = frame.seconds;
                    self.analyser.add_frame(frame);
                }
                None if has_ended => {
                    return ReadingProgress::Done(Ok(self.analyser.detected_throws().into()));
                }
                None => break,
            }
        }
        ReadingProgress::Running {
            seconds: self.seconds,
            length,
        }
    }
}

struct PageClipFrames {
    source: Source,
    latest: Option<Arc<Frame>>,
}

impl ClipFrames for PageClipFrames {
    fn frame(&mut self, seconds: f64, pace: f64) -> Option<Arc<Frame>> {
        page::steer_clip(self.source.0, seconds, pace);
        if let Some(frame) = self.source.next_frame() {
            self.latest = Some(Arc::new(frame));
        }
        let frame = self.latest.clone()?;
        let is_wanted_moment = self.source.state().is_ok_and(|state| state.is_there);
        is_wanted_moment.then_some(frame)
    }
}

struct PageCamera {
    source: Source,
    latest: Option<Arc<Frame>>,
    /// There is an analyser only while the camera looks for throws.
    analyser: Option<LiveAnalyser>,
}

impl CameraFeed for PageCamera {
    fn watch(&mut self, stem: Option<&str>) {
        page::record(self.source.0, stem);
        self.analyser = Some(LiveAnalyser::default());
    }

    fn rest(&mut self) {
        page::record(self.source.0, None);
        self.analyser = None;
    }

    fn snapshot(&mut self) -> CameraSnapshot {
        while let Some(frame) = self.source.next_frame() {
            if let Some(analyser) = &mut self.analyser {
                analyser.add_frame(&frame);
            }
            self.latest = Some(frame.into());
        }
        let throws = self
            .analyser
            .as_ref()
            .and_then(|analyser| analyser.detected_throws.clone());
        match self.source.state() {
            Ok(State { name, cameras, .. }) => CameraSnapshot {
                name,
                cameras,
                frame: self.latest.clone(),
                detected_throws: throws,
                error: None,
            },
            Err(error) => CameraSnapshot {
                error: Some(error),
                ..CameraSnapshot::default()
            },
        }
    }
}
