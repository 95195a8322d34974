//! What the review screen and the big screen show of a clip: the footage, and the figure in step beside it.

use super::still::Still;

use crate::figure::Figure;
use crate::review::{Advice, Claim, Clip, DetectedThrows, Pacing, Verdict};
use crate::siteswap::Sequence;
use crate::text::{Lang, tr};
use crate::widgets::theme::Palette;
use egui::Color32;
use std::sync::Arc;

/// One of the evening's clips.
pub struct ListedClip {
    pub clip: Clip,
    pub title: String,
}

pub enum ClipAnalysis {
    /// The share that has been read.
    Under(f32),
    Done(Arc<DetectedThrows>),
}

pub struct ClipView {
    /// Tells each opening from the last.
    pub number: usize,
    pub clip: Clip,
    pub title: String,
    pub is_a_take: bool,
    /// Of the game that is open.
    pub turn: Option<usize>,
    /// Judge has that turn's cards.
    pub is_contested: bool,
    pub figure: Option<Figure>,
    pub study: ClipAnalysis,
    pub claims: Vec<Claim>,
    /// It may be on earlier claims.
    pub latest_advice: Option<Arc<Advice>>,
    pub by_hand: Option<Pacing>,
    pub length: f64,
    pub seconds: f64,
    pub is_paused: bool,
    pub still: Option<Still>,
}

impl ClipView {
    pub fn of(clip: Clip) -> Self {
        Self {
            number: 0,
            title: clip.name.clone(),
            clip,
            is_a_take: false,
            turn: None,
            is_contested: false,
            figure: None,
            study: ClipAnalysis::Under(0.0),
            claims: Vec::new(),
            latest_advice: None,
            by_hand: None,
            length: 0.0,
            seconds: 0.0,
            is_paused: false,
            still: None,
        }
    }

    pub fn sighting(&self) -> Option<&Arc<DetectedThrows>> {
        if let ClipAnalysis::Done(sighting) = &self.study { Some(sighting) } else { None }
    }

    pub fn has_shown(&mut self, sighting: Arc<DetectedThrows>) {
        (self.length, self.study) = (sighting.seconds, ClipAnalysis::Done(sighting));
        if !self.is_paused {
            self.seek(self.beginning());
        }
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.latest_advice.as_deref().filter(|advice| advice.claims == self.claims)
    }

    /// The patterns that the figures juggle.
    pub fn shown(&self) -> Vec<Sequence> {
        self.advice().map_or_else(|| self.claims.iter().map(Claim::sequence).collect(), |advice| advice.shown.clone())
    }

    pub fn pacing(&self) -> Option<&Pacing> {
        self.by_hand.as_ref().or(self.advice()?.pacing.as_ref())
    }

    /// A little before the juggling.
    pub fn beginning(&self) -> f64 {
        let first = self.sighting().and_then(|sighting| sighting.tosses.iter().find(|toss| toss.weight > 0.7));
        first.map_or(0.0, |toss| toss.release - 1.0)
    }

    pub fn seek(&mut self, seconds: f64) {
        self.seconds = seconds.min(self.length).max(0.0);
    }

    /// The answer in a few words, or what is being waited for.
    pub fn headline(&self, lang: Lang, palette: &Palette) -> (String, Color32) {
        let Some(Advice { finding, .. }) = self.advice() else {
            return match self.study {
                ClipAnalysis::Under(_) => (tr!(lang, "review-reading"), palette.muted),
                ClipAnalysis::Done(_) => (tr!(lang, "review-thinking"), palette.muted),
            };
        };
        let colour = match (finding.verdict, &finding.read) {
            (_, None) => palette.highlight,
            (Some(Verdict::OtherPattern), _) => palette.bad,
            _ => palette.good,
        };
        // Of two claims one is true and one is not, so neither yes nor no would do.
        match finding.read.as_ref().filter(|_| self.claims.len() > 1) {
            Some(read) => (tr!(lang, "review-read", pattern = read.pattern.to_string()), colour),
            None => (lang.finding(finding), colour),
        }
    }

    /// The sentences that follow it.
    pub fn particulars(&self, lang: Lang) -> Vec<String> {
        let Some(advice) = self.advice() else { return Vec::new() };
        let parting = advice.parting.iter().map(|parting| {
            let ([one, other], [first, second]) = (parting.values, [0, 1].map(|own| advice.shown[own].to_string()));
            let throw = parting.throw + 1;
            tr!(lang, "review-parting", throw = throw, first = first, one = one, second = second, other = other)
        });
        lang.particulars(&advice.finding).into_iter().chain(parting).collect()
    }
}
