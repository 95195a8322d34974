//! The texts about the present step: what to do, its goal, and notes.

use super::LessonScreen;
use super::camera::Coaching;
use crate::features::lessons::step_figure::Focus;
use crate::lesson::{Assignment, INTRODUCTION, LessonProgress, StepKind};
use crate::shell::navigation::Navigation;
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, HEADING, LARGE, SMALL, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{self, say};
use egui::Key;
use egui::Ui;

impl LessonScreen {
    pub(super) fn draw_instructions(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        progress: &LessonProgress,
        coaching: &Coaching,
    ) {
        let lang = cx.lang;
        let palette = cx.palette();
        let is_compact = is_compact(ui);
        let is_filmed = coaching.assignment.is_some();
        let (large, small) = if is_compact {
            (BODY - 1.0, SMALL)
        } else {
            (BODY + 1.0, BODY - 1.0)
        };
        ui.spacing_mut().item_spacing.y = if is_compact { 4.0 } else { 8.0 };
        self.draw_step_title(ui, cx, progress);
        if self.is_finished {
            let text = tr!(
                lang,
                "lesson-finished",
                name = lang.lesson_name(&self.lesson)
            );
            say(
                ui,
                text,
                bold(if is_compact { LARGE } else { HEADING }),
                palette.good,
            );
            return;
        }
        // A phone has room for either the instruction or the camera.
        if !(is_compact && is_filmed) {
            self.draw_words(ui, cx, [large, small]);
        }
        self.draw_exercise(ui, cx, small);
        let goal = self.goal_sentences(
            lang,
            progress.best_run(self.step_key()).max(coaching.record),
            is_filmed,
        );
        if !goal.is_empty() {
            say(
                ui,
                goal.join(if is_compact { " " } else { "\n" }),
                bold(small),
                palette.highlight,
            );
        }
        if !(is_compact && is_filmed) {
            self.draw_focus_buttons(ui, cx);
        }
        if is_filmed {
            coaching.draw_advice(ui, cx, large);
        } else if self.wants_the_camera && self.assignment.is_none() {
            widgets::note(ui, tr!(lang, "lesson-unseen"));
        }
        if matches!(self.step().kind, StepKind::BallWay(None | Some(1), _)) {
            widgets::note(ui, tr!(lang, "lesson-mirror"));
        }
        if let Some(note) = lang.ignored(&self.step().presentation) {
            widgets::note(ui, note);
        }
        self.draw_other_lesson_buttons(ui, cx, progress);
    }

    /// A phone has room for one text, so there the hard moment or the mistake takes the
    /// instruction's place.
    fn draw_words(&self, ui: &mut Ui, cx: &Cx, [large, small]: [f32; 2]) {
        let (words, palette) = (&self.figure.words, cx.palette());
        match self.figure.focus {
            Focus::HardMoment if is_compact(ui) => {
                _ = say(ui, &words.hard_moment, regular(large), palette.text)
            }
            Focus::Mistake if is_compact(ui) => {
                _ = say(ui, &words.mistake, regular(large), palette.text)
            }
            _ => {
                say(ui, &words.instruction, regular(large), palette.text);
                if !self.step().own.note.is_empty() {
                    say(ui, &self.step().own.note, regular(small), palette.highlight);
                }
                if let Some(how_to_start) = &words.how_to_start {
                    say(ui, how_to_start, regular(small), palette.muted);
                }
            }
        }
    }

    /// Draws the buttons with which the figure holds on the hard moment, and shows the mistake.
    fn draw_focus_buttons(&mut self, ui: &mut Ui, cx: &Cx) {
        if !self.figure.has_moment() {
            return;
        }
        let words = self.figure.words.clone();
        let buttons = [
            (
                Focus::HardMoment,
                Key::H,
                tr!(cx.lang, "lesson-hard-moment"),
                words.hard_moment,
            ),
            (
                Focus::Mistake,
                Key::F,
                tr!(cx.lang, "lesson-mistake"),
                words.mistake,
            ),
        ];
        let mut toggle = |ui: &mut Ui, size, focus, key, label: &str| {
            if widgets::toggle(ui, size, label, self.figure.focus == focus).clicked()
                || widgets::hotkey(ui, key)
            {
                self.figure.toggle(focus);
            }
        };
        if is_compact(ui) {
            widgets::cells(ui, buttons.len(), |ui, size| {
                for (focus, key, label, _) in buttons {
                    toggle(ui, size, focus, key, &label);
                }
            });
            return;
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        for (focus, key, label, text) in buttons {
            toggle(
                ui,
                egui::vec2(190.0, 28.0),
                focus,
                key,
                &format!("▶ {label}"),
            );
            say(ui, text, regular(BODY - 2.0), cx.palette().text);
        }
    }

    /// Returns what there is to say about the step's goal and the pupil's best run.
    fn goal_sentences(&self, lang: Lang, best_run: usize, is_filmed: bool) -> Vec<String> {
        let mut sentences = Vec::new();
        if let Some(goal) = self.step().goal() {
            sentences.push(lang.goal(goal));
        }
        if self.step().own.minutes > 0 {
            sentences.push(tr!(
                lang,
                "minutes-short",
                minutes = self.step().own.minutes
            ));
        }
        if (best_run > 0 || is_filmed)
            && let Some(count) = self
                .assignment
                .as_ref()
                .and_then(Assignment::goal_in_catches)
        {
            sentences.push(tr!(lang, "lesson-goal-in-catches", count = count));
        }
        if best_run > 0 {
            sentences.push(tr!(lang, "lesson-best-run", count = best_run));
        }
        sentences
    }

    /// Offers the lesson for a known pattern that the pupil does not know yet. Returns whether it
    /// was chosen.
    pub(super) fn draw_own_lesson_button(&self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let is_chosen = widgets::wide_button(
            ui,
            &tr!(
                cx.lang,
                "lesson-own-lesson",
                pattern = self.step().parsed.pattern.to_string()
            ),
        )
        .clicked();
        if is_chosen {
            cx.send(Navigation::Learn(vec![self.step().shortest_text()]));
        }
        is_chosen
    }

    /// Offers the lesson for the same text read as cards, and the introduction to a newcomer.
    fn draw_other_lesson_buttons(&self, ui: &mut Ui, cx: &mut Cx, progress: &LessonProgress) {
        let lang = cx.lang;
        if let Some(cards) = &self.as_cards
            && widgets::wide_button(ui, &tr!(lang, "lesson-as-cards", pattern = cards)).clicked()
        {
            cx.send(Navigation::Learn(vec![cards.clone()]));
        }
        if self.step().has_own_lesson() && !is_compact(ui) {
            self.draw_own_lesson_button(ui, cx);
        }
        let is_a_newcomer =
            !progress.knows(INTRODUCTION) && !self.step_keys.iter().any(|key| progress.knows(key));
        let offers_introduction = is_a_newcomer
            && self.step_index == 0
            && !self.lesson.is_introduction()
            && !self.step().is_a_trick()
            && is_compact(ui);
        if offers_introduction
            && widgets::wide_button(ui, &tr!(lang, "lesson-new-to-numbers")).clicked()
        {
            cx.send(Navigation::Learn(vec![INTRODUCTION.to_owned()]));
        }
    }
}
