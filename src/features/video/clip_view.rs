//! The state of the open clip, as the review screen and the big screen show it.

use super::frame_texture::FrameTexture;
use crate::figure::Figure;
use crate::review::{
    Advice, Claim, Clip, DetectedThrows, JugglerChoice, Jugglers, Pacing, Verdict,
};
use crate::siteswap::{Sequence, Variation};
use crate::text::{Lang, tr};
use crate::widgets::theme::Palette;
use egui::Color32;
use std::ops::Range;
use std::sync::Arc;

/// Playback starts this long before the first throw.
const LEAD_IN_SECONDS: f64 = 1.0;

/// An entry in the list of the evening's recordings.
pub struct ListedClip {
    pub clip: Clip,
    pub title: String,
}

/// How far the search for a clip's throws has got.
#[derive(Clone)]
pub enum ClipAnalysis {
    /// The search is running, and has read this fraction of the clip.
    Running(f32),
    Done(Arc<Jugglers>),
}

/// Everything that a screen needs to draw the open clip and the video referee's advice on it.
#[derive(Clone)]
pub struct ClipView {
    /// The id changes whenever a clip is opened, even if it is the same clip again.
    pub id: usize,
    pub clip: Clip,
    pub title: String,
    /// Whether the clip is one of the evening's recordings, and not a file from elsewhere.
    pub is_a_recording: bool,
    /// The turn of the open game that the clip shows.
    pub turn: Option<usize>,
    /// Whether that turn is being contested.
    pub is_contested: bool,
    pub figure: Option<Figure>,
    pub analysis: ClipAnalysis,
    /// Who is judged. Without a choice, it is the nearest juggler.
    pub choice: Option<JugglerChoice>,
    /// The props and arms that have been declared.
    pub variation: Variation,
    pub claims: Vec<Claim>,
    /// This advice may be about earlier claims. [`Self::advice`] returns it only if it is current.
    pub latest_advice: Option<Arc<Advice>>,
    /// The timing that the user has lined up by hand, which overrides the advice's.
    pub manual_pacing: Option<Pacing>,
    /// The length of the clip in seconds.
    pub length: f64,
    /// The position of playback.
    pub seconds: f64,
    pub is_paused: bool,
    pub texture: Option<FrameTexture>,
}

impl ClipView {
    pub fn new(clip: Clip) -> Self {
        Self {
            id: 0,
            title: clip.name.clone(),
            clip,
            is_a_recording: false,
            turn: None,
            is_contested: false,
            figure: None,
            analysis: ClipAnalysis::Running(0.0),
            choice: None,
            variation: Variation::default(),
            claims: Vec::new(),
            latest_advice: None,
            manual_pacing: None,
            length: 0.0,
            seconds: 0.0,
            is_paused: false,
            texture: None,
        }
    }

    pub fn jugglers(&self) -> Option<&Arc<Jugglers>> {
        match &self.analysis {
            ClipAnalysis::Running(_) => None,
            ClipAnalysis::Done(jugglers) => Some(jugglers),
        }
    }

    /// Returns the throws of the juggler who is judged. The advice's finding may have more, so its
    /// indices are not for this list.
    pub(super) fn detected_throws(&self) -> Option<&Arc<DetectedThrows>> {
        Some(self.jugglers()?.chosen(self.choice))
    }

    pub fn finish_analysis(&mut self, jugglers: Arc<Jugglers>) {
        self.length = jugglers.chosen(None).seconds;
        self.analysis = ClipAnalysis::Done(jugglers);
        if !self.is_paused {
            self.rewind();
        }
    }

    /// Returns the advice on the present claims, once it is ready.
    pub fn advice(&self) -> Option<&Advice> {
        self.latest_advice
            .as_deref()
            .filter(|advice| advice.claims == self.claims)
    }

    /// Returns the patterns that the figures juggle.
    pub fn shown_patterns(&self) -> Vec<Sequence> {
        match self.advice() {
            Some(advice) => advice.shown.clone(),
            None => self.claims.iter().map(Claim::sequence).collect(),
        }
    }

    /// Returns the timing that keeps the figure in step with the clip.
    pub fn pacing(&self) -> Option<&Pacing> {
        self.manual_pacing
            .as_ref()
            .or(self.advice()?.pacing.as_ref())
    }

    /// Returns the time from a little before the juggling to a little after it. If nothing was thrown,
    /// that is the whole clip.
    pub fn juggling_seconds(&self) -> Range<f64> {
        let throws = self
            .detected_throws()
            .map_or(&[][..], |detected| &detected.throws);
        let mut sure = throws.iter().filter(|throw| throw.is_sure());
        let start = sure
            .clone()
            .next()
            .map_or(0.0, |first| first.release - LEAD_IN_SECONDS);
        let end = sure
            .next_back()
            .map_or(self.length, |last| last.catch() + LEAD_IN_SECONDS);
        start.max(0.0)..end.min(self.length)
    }

    pub fn rewind(&mut self) {
        self.seek(self.juggling_seconds().start);
    }

    /// Returns a name for a file of this clip, without its ending.
    pub fn file_stem(&self) -> String {
        let pattern = self
            .shown_patterns()
            .first()
            .map(|pattern| format!("-{pattern}"))
            .unwrap_or_default();
        format!(
            "juggling{}",
            pattern.replace(|c: char| !c.is_ascii_alphanumeric(), "-")
        )
    }

    pub fn seek(&mut self, seconds: f64) {
        self.seconds = seconds.min(self.length).max(0.0);
    }

    /// Returns the referee's answer in a few words, or what is being waited for, with its colour.
    pub fn headline(&self, lang: Lang, palette: &Palette) -> (String, Color32) {
        let Some(Advice { finding, .. }) = self.advice() else {
            return match self.analysis {
                ClipAnalysis::Running(_) => (tr!(lang, "review-reading"), palette.muted),
                ClipAnalysis::Done(_) => (tr!(lang, "review-thinking"), palette.muted),
            };
        };
        let colour = match (finding.verdict, &finding.read) {
            (_, None) => palette.highlight,
            (Some(Verdict::OtherPattern), _) => palette.bad,
            _ => palette.good,
        };
        match &finding.read {
            Some(read)
                if self.claims.len() > 1 && finding.verdict == Some(Verdict::OtherPattern) =>
            {
                (
                    tr!(lang, "review-neither", pattern = read.pattern.to_string()),
                    colour,
                )
            }
            // Of two claims one is true and one is not, so neither yes nor no would do.
            Some(read) if self.claims.len() > 1 => (
                tr!(lang, "review-read", pattern = read.pattern.to_string()),
                colour,
            ),
            _ => (lang.finding(finding), colour),
        }
    }

    /// Returns the sentences that follow the headline.
    pub fn details(&self, lang: Lang) -> Vec<String> {
        let Some(advice) = self.advice() else {
            return Vec::new();
        };
        let mut sentences = lang.finding_details(&advice.finding);
        if let Some(difference) = &advice.difference {
            let throw = difference.throw + 1;
            let [one, other] = difference.values;
            let [first, second] = [0, 1].map(|index| advice.shown[index].to_string());
            sentences.push(tr!(
                lang,
                "review-parting",
                throw = throw,
                first = first,
                one = one,
                second = second,
                other = other
            ));
        }
        sentences
    }
}
