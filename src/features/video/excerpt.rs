//! A few seconds from the clip of a lay, for an audience. Nobody has contested the lay, so the
//! referee's verdict is not shown, and numbers only are if it confirms them.

use super::backend::VideoAccess;
use super::clip_view::ClipView;
use super::open_clip::OpenClip;
use crate::review::{Claim, Clip, JugglerChoice, Verdict, VideoError};
use crate::rummy::game::LayRecord;
use std::ops::Range;
use std::sync::Arc;

pub struct Excerpt(pub(super) OpenClip);

impl Excerpt {
    /// Starts to read a clip, which can be done before its lay is known.
    pub fn open(backend: &VideoAccess, clip: Clip, choice: Option<JugglerChoice>) -> Self {
        Self(OpenClip::new(
            backend,
            ClipView {
                choice,
                ..ClipView::new(clip)
            },
            None,
        ))
    }

    pub fn view(&self) -> &ClipView {
        &self.0.view
    }

    pub fn set_lay(&mut self, backend: &VideoAccess, record: &LayRecord) {
        let claims = vec![Claim::Vanilla(record.thrown.clone())];
        if self.0.view.claims != claims || self.0.view.variation != record.modification.shown {
            self.0.declare(backend, record.modification.shown);
            self.0.view.claims = claims;
        }
    }

    /// Once the lay has been judged, this returns the best part of the clip, of at most this length.
    pub fn poll(&mut self, seconds: f64) -> Result<Option<Range<f64>>, VideoError> {
        self.0.poll_reader()?;
        if self.0.view.claims.is_empty() {
            return Ok(None);
        }
        self.0.poll_judging();
        let view = &mut self.0.view;
        let Some(advice) = view.advice() else {
            return Ok(None);
        };
        if advice.finding.verdict != Some(Verdict::Confirmed)
            && (advice.finding.read.is_some() || advice.pacing.is_some())
        {
            view.latest_advice = Some(Arc::new(advice.without_numbers()));
        }
        Ok(Some(best_seconds(view, seconds)))
    }
}

/// That is the middle of the longest run, or else the end of the juggling, where it was recognised.
fn best_seconds(view: &ClipView, length: f64) -> Range<f64> {
    let finding = view.advice().map(|advice| &advice.finding);
    let run =
        finding.and_then(|finding| Some(finding.seconds_of(finding.counted()?.runs.longest()?)));
    let juggling = view.juggling_seconds();
    let end = run.map_or(juggling.end, |run| {
        (run.start.midpoint(run.end) + length / 2.0).min(view.length)
    });
    let start = (end - length).max(0.0);
    start..(start + length).min(view.length)
}
