//! The video backend of the browser. The page decodes clips and runs the camera. Their frames go to
//! a worker with the same analysers as on the desktop, which sends back what it has observed.

use super::page;
use crate::features::video::backend::{
    CameraFeed, ClipFrames, ClipReader, ReadingProgress, VideoBackend,
};
use crate::review::{
    CameraSnapshot, Clip, Frame, Jugglers, MAX_SECONDS, MAX_SIDE, Recording, VideoError,
};
use crate::siteswap::PropKind;
use serde::Deserialize;
use std::borrow::Cow;
use std::sync::Arc;

pub struct BrowserVideo;

/// The number of one of the page's video elements. Dropping it closes the element.
struct Source(u32);

/// The state of a [`Source`], as the page reports it.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct SourceState {
    #[serde(rename = "trouble")]
    error: Option<SourceError>,
    /// The clip's length in seconds, if it is known.
    length: Option<f64>,
    /// The longer side of the picture, in pixels.
    side: usize,
    /// How much of the clip has been read.
    seconds: f64,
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
    fn state(&self) -> Result<SourceState, VideoError> {
        let state: SourceState =
            serde_json::from_str(&page::source_state(self.0)).unwrap_or_default();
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

    /// Returns who has juggled what, if the worker has sent anything new.
    fn take_jugglers(&self) -> Option<Arc<Jugglers>> {
        let observations = postcard::from_bytes(&page::take_observations(self.0)?).ok()?;
        Some(Jugglers::of(&observations).into())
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
    fn read(&self, clip: &Clip, prop: PropKind) -> Box<dyn ClipReader> {
        Box::new(Source(page::read_clip(
            &url_of(clip),
            Frame::AREA,
            prop.name(),
        )))
    }

    fn frames(&self, clip: &Clip) -> Box<dyn ClipFrames> {
        Box::new(PageClipFrames {
            source: Source(page::show_clip(&url_of(clip), Frame::AREA)),
            latest: None,
        })
    }

    fn frames_in_order(&self, clip: &Clip) -> Box<dyn ClipFrames> {
        Box::new(PageClipFrames {
            source: Source(page::step_through_clip(&url_of(clip), Frame::AREA)),
            latest: None,
        })
    }

    fn camera(&self, number: usize) -> Box<dyn CameraFeed> {
        Box::new(PageCamera {
            source: Source(page::open_camera(number, Frame::AREA)),
            latest: None,
            jugglers: None,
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

impl ClipReader for Source {
    fn progress(&mut self) -> ReadingProgress {
        match (self.state(), self.take_jugglers()) {
            (Err(error), _) => ReadingProgress::Done(Err(error)),
            (_, Some(jugglers)) => ReadingProgress::Done(Ok(jugglers)),
            (
                Ok(SourceState {
                    seconds, length, ..
                }),
                None,
            ) => ReadingProgress::Running { seconds, length },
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
    jugglers: Option<Arc<Jugglers>>,
}

impl CameraFeed for PageCamera {
    fn watch(&mut self, prop: PropKind, stem: Option<&str>) {
        page::record(self.source.0, stem);
        page::watch(self.source.0, Some(prop.name()));
        self.jugglers = None;
    }

    fn rest(&mut self) {
        page::record(self.source.0, None);
        page::watch(self.source.0, None);
        self.jugglers = None;
    }

    fn snapshot(&mut self, large: bool) -> CameraSnapshot {
        page::set_picture_area(
            self.source.0,
            if large {
                Frame::LARGE_AREA
            } else {
                Frame::AREA
            },
        );
        if let Some(frame) = self.source.next_frame() {
            self.latest = Some(frame.into());
        }
        if let Some(jugglers) = self.source.take_jugglers() {
            self.jugglers = Some(jugglers);
        }
        match self.source.state() {
            Ok(SourceState { name, cameras, .. }) => CameraSnapshot {
                name,
                cameras,
                frame: self.latest.clone(),
                jugglers: self.jugglers.clone(),
                ..CameraSnapshot::default()
            },
            Err(error) => CameraSnapshot {
                error: Some(error),
                ..CameraSnapshot::default()
            },
        }
    }
}
