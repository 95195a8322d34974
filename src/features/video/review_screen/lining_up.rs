//! The controls that put the figure in step with the clip by hand: the user taps twice on the same
//! throw, one round apart.

use crate::features::video::VideoRequest;
use crate::features::video::clip_view::ClipView;
use crate::review::Pacing;
use crate::siteswap::Sequence;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, regular};
use crate::widgets::{self, say, window};
use egui::{Key, Ui};

/// Which of the two taps is being waited for.
#[derive(Clone, Copy, Default)]
pub enum LiningUp {
    #[default]
    Idle,
    FirstTap,
    /// The value is the clip's time at the first tap.
    SecondTap(f64),
}

/// Returns the beat of the highest throw, which is the easiest to see, and how it is written.
fn highest_throw(pattern: &Sequence) -> (usize, String) {
    let values = pattern.numbers().unwrap_or_default();
    // `max_by_key` returns the last of equal throws, so reversing finds the first.
    pattern
        .pieces()
        .into_iter()
        .rev()
        .max_by_key(|&(beat, _)| values.get(beat).copied())
        .unwrap_or_default()
}

impl LiningUp {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, view: &ClipView) {
        let lang = cx.lang;
        let Some(pattern) = view.shown_patterns().into_iter().next() else {
            if window::is_compact(ui) || view.advice().is_some() {
                widgets::note(ui, tr!(lang, "review-needs-claim"));
            }
            return;
        };
        let (beat, value) = highest_throw(&pattern);
        let instruction = match *self {
            Self::Idle => {
                self.draw_idle(ui, cx, view);
                return;
            }
            Self::FirstTap => tr!(lang, "review-mark-first", value = value),
            Self::SecondTap(_) => tr!(lang, "review-mark-second", value = value),
        };
        say(ui, instruction, regular(BODY), cx.palette().highlight);
        let now = view.texture.map_or(view.seconds, |texture| texture.seconds);
        ui.horizontal(|ui| {
            if widgets::command(ui, tr!(lang, "review-mark"), Key::Enter) {
                if let Self::SecondTap(first) = *self {
                    // A second tap that comes too soon was a double tap, and gives no pacing.
                    if let Some(pacing) =
                        Pacing::by_hand([first, now], beat, pattern.beats().len(), false)
                    {
                        cx.send(VideoRequest::LineUp(Some(pacing)));
                        *self = Self::Idle;
                    }
                } else {
                    *self = Self::SecondTap(now);
                }
            }
            if ui.button(tr!(lang, "cancel")).clicked() {
                cx.send(VideoRequest::LineUp(None));
                *self = Self::Idle;
            }
        });
    }

    fn draw_idle(&mut self, ui: &mut Ui, cx: &mut Cx, view: &ClipView) {
        let lang = cx.lang;
        if view.manual_pacing.is_some() {
            widgets::note(ui, tr!(lang, "review-lined-up"));
        }
        ui.horizontal_wrapped(|ui| {
            if widgets::chip(ui, &tr!(lang, "review-line-up"), false).clicked() {
                ui.memory_mut(|memory| memory.stop_text_input());
                *self = Self::FirstTap;
            }
            if let Some(mut pacing) = view.manual_pacing.clone()
                && widgets::chip(ui, &tr!(lang, "review-other-hand"), false).clicked()
            {
                pacing.is_mirrored = !pacing.is_mirrored;
                cx.send(VideoRequest::LineUp(Some(pacing)));
            }
        });
    }
}
