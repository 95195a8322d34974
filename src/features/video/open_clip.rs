//! A clip with its decoder, and the work that finds its throws and judges its claims.

use super::backend::{ClipFrames, ClipReader, ReadingProgress, VideoAccess};
use super::clip_view::{ClipAnalysis, ClipView};
use crate::review::{Advice, Frame, Jugglers, VideoError};
use crate::siteswap::Variation;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use std::sync::Arc;

/// A clip counts as at least this long where its length is divided by.
pub const MIN_CLIP_SECONDS: f64 = 0.1;

pub struct OpenClip {
    pub view: ClipView,
    /// The latest frame that has been decoded.
    pub frame: Option<Arc<Frame>>,
    pub decoder: Box<dyn ClipFrames>,
    /// This is `None` once the throws are known.
    pub reader: Option<Box<dyn ClipReader>>,
    pub judging: Option<Task<Advice>>,
}

impl OpenClip {
    /// Opens the view's clip, and starts to read it unless its throws are `known`.
    pub fn new(backend: &VideoAccess, mut view: ClipView, known: Option<Arc<Jugglers>>) -> Self {
        let reader = known
            .is_none()
            .then(|| backend.read(&view.clip, view.variation.props));
        if let Some(jugglers) = known {
            view.finish_analysis(jugglers);
        }
        Self {
            decoder: backend.frames(&view.clip),
            view,
            frame: None,
            reader,
            judging: None,
        }
    }

    /// Says with which props and arms the clip is juggled. For other props it is read again.
    pub fn declare(&mut self, backend: &VideoAccess, variation: Variation) {
        if variation.props != self.view.variation.props {
            self.reader = Some(backend.read(&self.view.clip, variation.props));
            self.view.analysis = ClipAnalysis::Running(0.0);
        }
        self.view.variation = variation;
        self.view.latest_advice = None;
        self.judging = None;
    }

    /// Returns the detected throws only once, when the reader has just finished.
    pub fn poll_reader(&mut self) -> Result<Option<Arc<Jugglers>>, VideoError> {
        let view = &mut self.view;
        match self.reader.as_mut().map(|reader| reader.progress()) {
            Some(ReadingProgress::Running { seconds, length }) => {
                view.length = length.unwrap_or(seconds);
                let fraction = length.map_or(0.0, |length| {
                    (seconds / length.max(MIN_CLIP_SECONDS)) as f32
                });
                view.analysis = ClipAnalysis::Running(fraction);
                Ok(None)
            }
            Some(ReadingProgress::Done(result)) => {
                self.reader = None;
                view.finish_analysis(result?);
                Ok(view.jugglers().cloned())
            }
            None => Ok(None),
        }
    }

    /// Takes the advice when it is ready, and asks for new advice when the claims have changed.
    pub fn poll_judging(&mut self) {
        let view = &mut self.view;
        if let Some(advice) = self.judging.as_mut().and_then(check_ready) {
            view.latest_advice = Some(advice.into());
            self.judging = None;
        }
        if self.judging.is_none()
            && view.advice().is_none()
            && let Some(detected) = view.detected_throws().cloned()
        {
            let (claims, arms) = (view.claims.clone(), view.variation.arms.into());
            self.judging = Some(
                AsyncComputeTaskPool::get()
                    .spawn(async move { Advice::of(detected, claims, arms) }),
            );
        }
    }
}
