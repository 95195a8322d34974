//! What the teacher says about a step.

use super::LessonScreen;
use super::camera::Coaching;
use crate::lesson::{Assignment, LessonProgress, NUMBERS, StepKind};
use crate::shell::navigation::Navigation;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::say;
use crate::widgets::theme::{BODY, HEADING, LARGE, SMALL, bold, regular};
use crate::widgets::window::is_compact;
use egui::Ui;

impl LessonScreen {
    pub(super) fn words(&mut self, ui: &mut Ui, cx: &mut Cx, progress: &LessonProgress, coaching: &Coaching) {
        let (lang, palette, is_compact) = (cx.lang, cx.palette(), is_compact(ui));
        let [lead, plain] = if is_compact { [BODY - 1.0, SMALL] } else { [LARGE - 2.0, BODY] };
        ui.spacing_mut().item_spacing.y = if is_compact { 4.0 } else { 12.0 };
        self.title(ui, cx, progress);
        if self.is_finished {
            let text = tr!(lang, "lesson-finished", name = lang.lesson_name(&self.lesson));
            return drop(say(ui, text, bold(if is_compact { LARGE } else { HEADING }), palette.good));
        }
        // A phone has room for the teacher or for the camera.
        if !(is_compact && coaching.assignment.is_some()) {
            say(ui, &self.told.sentence, regular(lead), palette.text);
            self.told.start.as_ref().map(|start| say(ui, start, regular(plain), palette.muted));
        }
        let best = progress.best_run(&self.keys[self.place]);
        let best = (best > 0).then(|| tr!(lang, "lesson-best-run", count = best));
        let catches = self.told.assignment.as_ref().and_then(Assignment::catches_to_go_for);
        let catches = catches.filter(|_| best.is_some() || coaching.assignment.is_some());
        let catches = catches.map(|count| tr!(lang, "lesson-goal-in-catches", count = count));
        let goal =
            Vec::from_iter([self.step().goal().map(|goal| lang.goal(goal)), catches, best].into_iter().flatten());
        if !goal.is_empty() {
            say(ui, goal.join(if is_compact { " " } else { "\n" }), bold(plain), palette.highlight);
        }
        if coaching.assignment.is_some() {
            coaching.words(ui, cx, lead);
        } else if self.wants_the_camera && self.told.assignment.is_none() {
            widgets::note(ui, tr!(lang, "lesson-unseen"));
        }
        (self.step().kind == StepKind::Arms && self.place == 0).then(|| widgets::note(ui, tr!(lang, "lesson-mirror")));
        lang.ignored(&self.step().shown).map(|note| widgets::note(ui, note));
        if let Some(cards) = &self.as_cards {
            let is_meant = widgets::wide_button(ui, &tr!(lang, "lesson-as-cards", pattern = cards)).clicked();
            cx.send_all(is_meant.then(|| Navigation::Learn(vec![cards.clone()])));
        }
        let is_a_newcomer = !progress.knows(NUMBERS) && !self.keys.iter().any(|key| progress.knows(key));
        if is_a_newcomer && self.place == 0 && !self.lesson.is_of_the_numbers() && !self.step().is_a_trick() {
            let asks = widgets::wide_button(ui, &tr!(lang, "lesson-new-to-numbers")).clicked();
            cx.send_all(asks.then(|| Navigation::Learn(vec![NUMBERS.to_owned()])));
        }
    }
}
