//! The figure that shows a lesson's step, on the Lesson screen and on the big screen.

use crate::lesson::{HardMoment, LessonStep, Pace, Page, StepKind, StepWords};
use crate::motion::Style;
use crate::performance::act::ActRole;
use crate::performance::clock::ClockCommand;
use crate::performance::show::Show;
use crate::siteswap::{Numbers, Sequence};
use crate::stage::playback::Playback;
use crate::stage::{self, Secrecy};
use crate::text::{Lang, tr};
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::large_text::draw_label;
use crate::widgets::theme::bold;
use egui::{Align2, Rect, Ui};

/// The row that the first lesson shows to fail.
const CLASHING_ROW: [u16; 3] = [5, 4, 3];
/// The clock has started again if it has gone back by more than this many beats.
const RESTART_BEATS: f64 = 1.5;

/// What the figure shows of a step.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Focus {
    #[default]
    WholeStep,
    HardMoment,
    Mistake,
}

/// Make a new one for each step.
#[derive(Default)]
pub struct StepFigure {
    pub playback: Playback,
    pub focus: Focus,
    pub words: StepWords,
    /// The row that the pupil has made on the last page of the first lesson.
    pub own_row: Option<Numbers>,
    /// The tempo and the language that `words` and `moment` are for.
    prepared_for: Option<(Pace, Lang)>,
    moment: Option<HardMoment>,
    /// The focus that `playback` has.
    shown_focus: Focus,
    /// A step that stops is shown from each side in turn.
    is_on_other_side: bool,
    latest_beat: f64,
}

impl StepFigure {
    /// Whether the figure can hold on a hard moment, and show the mistake.
    pub fn has_moment(&self) -> bool {
        self.moment.is_some()
    }

    pub fn toggle(&mut self, focus: Focus) {
        self.focus = if self.focus == focus {
            Focus::WholeStep
        } else {
            focus
        };
    }

    /// The row of a page of the first lesson, which need not be a siteswap.
    pub fn row(&self, step: &LessonStep) -> Option<Numbers> {
        match step.kind {
            StepKind::Page(Page::Clash) => Some(Numbers::from_iter(CLASHING_ROW)),
            StepKind::Page(_) => self
                .own_row
                .clone()
                .or_else(|| step.parsed.pattern.solo()?.numbers()),
            _ => None,
        }
    }

    /// Brings the performance and the words up to date.
    pub fn present(&mut self, cx: &Cx, step: &LessonStep, pace: Pace) {
        let mut style = step.style(pace);
        let is_stale = self.prepared_for != Some((pace, cx.lang));
        if is_stale && let Some(motion) = step.parsed.pattern.plan(&style) {
            self.prepared_for = Some((pace, cx.lang));
            self.words = cx.lang.step_words(step, &motion);
            self.moment = HardMoment::of(step, &motion).filter(|_| step.goal().is_some());
        }
        let has_new_focus = std::mem::replace(&mut self.shown_focus, self.focus) != self.focus;
        if let Some(moment) = self
            .moment
            .as_ref()
            .filter(|_| self.focus != Focus::WholeStep)
        {
            if has_new_focus || is_stale {
                let wrong = (self.focus == Focus::Mistake).then(|| moment.wrong_way(step, &style));
                self.playback.start(Show::of_moment(
                    &moment.right_way(step, &style),
                    wrong.as_ref(),
                    moment.share_of_flight(),
                ));
            }
        } else if let Some(row) = self.row(step) {
            self.playback
                .present(vec![(ActRole::Alone, Sequence::from(&row))], &style);
        } else {
            if has_new_focus {
                self.is_on_other_side = false;
                self.latest_beat = f64::NEG_INFINITY;
            }
            self.present_whole_step(cx, step, &mut style);
        }
    }

    fn present_whole_step(&mut self, cx: &Cx, step: &LessonStep, style: &mut Style) {
        let beat = self.playback.beat(cx);
        let has_restarted = beat < std::mem::replace(&mut self.latest_beat, beat) - RESTART_BEATS;
        if has_restarted && step.last_beat().is_some() && step.parsed.pattern.solo().is_some() {
            self.is_on_other_side = !self.is_on_other_side;
        }
        style.variation.mirrored ^= self.is_on_other_side;
        let is_new = self.playback.show.acts.is_empty() || self.playback.show.hold.is_some();
        self.playback
            .present_pattern(&step.parsed, style, &step.presentation.paint);
        if is_new {
            self.latest_beat = f64::NEG_INFINITY;
            if let StepKind::Part(juggler) = step.kind {
                self.playback.viewpoint.eyes = true;
                self.playback.viewpoint.juggler = juggler;
            }
        }
        if let Some(beat) = step.last_beat() {
            self.playback.send(ClockCommand::RepeatUntil(beat));
        }
    }

    /// The beat of [`LessonStep::thrown`] whose number is to be lit.
    pub fn lit_beat(&self, cx: &Cx, step: &LessonStep) -> Option<usize> {
        let within_round = self.playback.highlighted_beat(cx)?;
        if step.last_beat().is_none() || step.parsed.pattern.solo().is_none() {
            return Some(within_round);
        }
        self.playback
            .show
            .acts
            .first()?
            .thrown_beat(self.playback.beat(cx))
    }

    /// Draws the stage. Where a mistake stands beside the right way, each gets a label of this
    /// size.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect, label_size: f32) {
        if self.playback.show.acts.len() > 1 {
            let labels = [
                (tr!(cx.lang, "lesson-right-way"), cx.palette().good),
                (tr!(cx.lang, "lesson-mistake"), cx.palette().bad),
            ];
            for (line, (text, colour)) in
                stage::columns(rect.cut_top(1.4 * label_size), labels.len()).zip(labels)
            {
                draw_label(
                    ui,
                    line,
                    &text,
                    bold(label_size),
                    colour,
                    Align2::CENTER_TOP,
                );
            }
        }
        stage::draw(ui, cx, rect, &mut self.playback, Secrecy::Open);
    }
}
