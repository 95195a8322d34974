//! Putting the figure in step by hand: two taps on the same throw, one round apart.

use crate::features::video::VideoRequest;
use crate::features::video::clip_view::ClipView;
use crate::review::Pacing;
use crate::siteswap::Sequence;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::say;
use crate::widgets::theme::{BODY, regular};
use crate::widgets::window;
use egui::{Key, Ui};

#[derive(Clone, Copy, Default)]
pub enum LiningUp {
    #[default]
    Idle,
    First,
    /// With the time of the first.
    Second(f64),
}

/// The beat of the throw that is easiest to see, and how it is written.
fn landmark(pattern: &Sequence) -> (usize, String) {
    let (beats, pieces) = (pattern.numbers().unwrap_or_default(), pattern.pieces());
    pieces.into_iter().rev().max_by_key(|&(beat, _)| beats.get(beat).copied()).unwrap_or_default()
}

impl LiningUp {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, viewing: &ClipView) {
        let lang = cx.lang;
        let Some(pattern) = viewing.shown().into_iter().next() else {
            let is_useful = window::is_compact(ui) || viewing.advice().is_some();
            return drop(is_useful.then(|| widgets::note(ui, tr!(lang, "review-needs-claim"))));
        };
        let (beat, value) = landmark(&pattern);
        let task = match *self {
            Self::Idle => return self.offer(ui, cx, viewing),
            Self::First => tr!(lang, "review-mark-first", value = value),
            Self::Second(_) => tr!(lang, "review-mark-second", value = value),
        };
        say(ui, task, regular(BODY), cx.palette().highlight);
        let now = viewing.still.map_or(viewing.seconds, |still| still.seconds);
        ui.horizontal(|ui| {
            match (widgets::command(ui, tr!(lang, "review-mark"), Key::Enter), *self) {
                (false, _) => {}
                // A second tap that comes too soon was a double tap.
                (true, Self::Second(first)) => {
                    if let Some(pacing) = Pacing::by_hand([first, now], beat, pattern.beats().len(), false) {
                        cx.send(VideoRequest::LineUp(Some(pacing)));
                        *self = Self::Idle;
                    }
                }
                (true, _) => *self = Self::Second(now),
            }
            if ui.button(tr!(lang, "cancel")).clicked() {
                cx.send(VideoRequest::LineUp(None));
                *self = Self::Idle;
            }
        });
    }

    fn offer(&mut self, ui: &mut Ui, cx: &mut Cx, viewing: &ClipView) {
        let lang = cx.lang;
        viewing.by_hand.iter().for_each(|_| drop(widgets::note(ui, tr!(lang, "review-lined-up"))));
        ui.horizontal_wrapped(|ui| {
            if widgets::chip(ui, &tr!(lang, "review-line-up"), false).clicked() {
                ui.memory_mut(|memory| memory.stop_text_input());
                *self = Self::First;
            }
            if let Some(mut pacing) = viewing.by_hand.clone()
                && widgets::chip(ui, &tr!(lang, "review-other-hand"), false).clicked()
            {
                pacing.is_mirrored ^= true;
                cx.send(VideoRequest::LineUp(Some(pacing)));
            }
        });
    }
}
