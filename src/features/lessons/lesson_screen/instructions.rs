//! The texts about the present step: what to do, its goal, and notes.

use super::LessonScreen;
use super::camera::Coaching;
use crate::lesson::{Assignment, INTRODUCTION, LessonProgress, StepKind};
use crate::shell::navigation::Navigation;
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, HEADING, LARGE, SMALL, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{self, say};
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
            (LARGE - 2.0, BODY)
        };
        ui.spacing_mut().item_spacing.y = if is_compact { 4.0 } else { 12.0 };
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
            say(ui, &self.details.instruction, regular(large), palette.text);
            if let Some(how_to_start) = &self.details.how_to_start {
                say(ui, how_to_start, regular(small), palette.muted);
            }
        }
        let goal = self.goal_sentences(lang, progress, is_filmed);
        if !goal.is_empty() {
            say(
                ui,
                goal.join(if is_compact { " " } else { "\n" }),
                bold(small),
                palette.highlight,
            );
        }
        if is_filmed {
            coaching.draw_advice(ui, cx, large);
        } else if self.wants_the_camera && self.details.assignment.is_none() {
            widgets::note(ui, tr!(lang, "lesson-unseen"));
        }
        if self.step().kind == StepKind::Arms && self.step_index == 0 {
            widgets::note(ui, tr!(lang, "lesson-mirror"));
        }
        if let Some(note) = lang.ignored(&self.step().presentation) {
            widgets::note(ui, note);
        }
        self.draw_other_lesson_buttons(ui, cx, progress);
    }

    /// Returns what there is to say about the step's goal and the pupil's best run.
    fn goal_sentences(
        &self,
        lang: Lang,
        progress: &LessonProgress,
        is_filmed: bool,
    ) -> Vec<String> {
        let best_run = progress.best_run(&self.step_keys[self.step_index]);
        let mut sentences = Vec::new();
        if let Some(goal) = self.step().goal() {
            sentences.push(lang.goal(goal));
        }
        if (best_run > 0 || is_filmed)
            && let Some(count) = self
                .details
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

    /// Offers the lesson for the same text read as cards, and the introduction to a newcomer.
    fn draw_other_lesson_buttons(&self, ui: &mut Ui, cx: &mut Cx, progress: &LessonProgress) {
        let lang = cx.lang;
        if let Some(cards) = &self.as_cards
            && widgets::wide_button(ui, &tr!(lang, "lesson-as-cards", pattern = cards)).clicked()
        {
            cx.send(Navigation::Learn(vec![cards.clone()]));
        }
        let is_a_newcomer =
            !progress.knows(INTRODUCTION) && !self.step_keys.iter().any(|key| progress.knows(key));
        let offers_introduction = is_a_newcomer
            && self.step_index == 0
            && !self.lesson.is_introduction()
            && !self.step().is_a_trick();
        if offers_introduction
            && widgets::wide_button(ui, &tr!(lang, "lesson-new-to-numbers")).clicked()
        {
            cx.send(Navigation::Learn(vec![INTRODUCTION.to_owned()]));
        }
    }
}
