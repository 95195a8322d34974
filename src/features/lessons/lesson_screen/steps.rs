//! The title of the present step, and the list of steps with a tick for each that the pupil can do.

use super::LessonScreen;
use crate::features::lessons::LessonRequest;
use crate::features::library::ListRequest;
use crate::lesson::{INTRODUCTION, LessonProgress};
use crate::shell::navigation::Navigation;
use crate::stage;
use crate::store::lists::OwnList;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::icons::{self, Icon};
use crate::widgets::theme::LARGE;
use crate::widgets::theme::{BODY, RADIUS, SMALL, bold, regular};
use crate::widgets::window::{control_height, is_compact};
use crate::widgets::{self, Cut, frame, say};
use egui::{Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

impl LessonScreen {
    /// Draws the step's title. On a phone the title is a button that opens the list of steps.
    pub(super) fn draw_step_title(&mut self, ui: &mut Ui, cx: &mut Cx, progress: &LessonProgress) {
        let lang = cx.lang;
        let palette = cx.palette();
        let title = lang.step_title(self.step());
        let number = self.step_index + 1;
        let step_count = self.step_keys.len();
        if !is_compact(ui) {
            widgets::caption(
                ui,
                tr!(lang, "lesson-step-of", number = number, all = step_count),
            );
            say(ui, title, bold(LARGE + 2.0), palette.text);
            return;
        }
        let (mut rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width(), control_height(ui)),
            Sense::click(),
        );
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, true, tr!(lang, "lesson-all-steps"))
        });
        // Each step is a segment of the progress bar along the top.
        let bar = rect.cut_top(6.0);
        for (index, segment) in stage::columns(bar, step_count).enumerate() {
            let colour = if index == self.step_index {
                palette.highlight
            } else if progress.knows(&self.step_keys[index]) {
                palette.good
            } else {
                palette.line
            };
            ui.painter()
                .rect_filled(segment.shrink2(vec2(1.5, 0.5)), 2.0, colour);
        }
        icons::paint(
            ui.painter(),
            Icon::More,
            rect.cut_right(36.0).center(),
            8.0,
            palette.muted,
        );
        let title = format!("{number}. {title}");
        let size = widgets::fitted(ui, &title, bold(BODY + 3.0), rect.width())
            .size
            .max(SMALL);
        let text = widgets::one_line(ui, &title, bold(size), palette.text, rect.width());
        ui.painter().galley(
            rect.left_center() - vec2(0.0, text.size().y / 2.0),
            text,
            palette.text,
        );
        frame::pop_up(ui, "steps", 460.0, response.clicked(), |ui| {
            let has_chosen = (self.step().has_own_lesson() && self.draw_own_lesson_button(ui, cx))
                || self.draw_step_list(ui, cx, progress);
            let is_closed = widgets::wide_button(ui, &tr!(lang, "close")).clicked();
            has_chosen || is_closed
        });
    }

    /// Draws the list of steps. Returns true when a step or the introduction was chosen.
    pub(super) fn draw_step_list(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        progress: &LessonProgress,
    ) -> bool {
        ui.spacing_mut().item_spacing.y = 3.0;
        let mut chosen = None;
        for index in 0..self.step_keys.len() {
            if self.draw_step_row(ui, cx, index, progress) {
                chosen = Some(index);
            }
        }
        if self.lesson.list_name.is_some()
            && widgets::wide_button(ui, &tr!(cx.lang, "list-keep")).clicked()
        {
            cx.send_all(OwnList::of_link(&self.lesson.text).map(ListRequest::Keep));
            return true;
        }
        if !self.lesson.is_introduction()
            && widgets::wide_button(ui, &tr!(cx.lang, "lesson-numbers")).clicked()
        {
            cx.send(Navigation::Learn(vec![INTRODUCTION.to_owned()]));
            return true;
        }
        if let Some(index) = chosen {
            self.go_to(index);
        }
        chosen.is_some()
    }

    /// Draws one step of the list. Returns true when it was tapped.
    fn draw_step_row(
        &self,
        ui: &mut Ui,
        cx: &mut Cx,
        index: usize,
        progress: &LessonProgress,
    ) -> bool {
        let palette = cx.palette();
        let step = &self.lesson.steps[index];
        let is_current = index == self.step_index;
        let height = 46.0;
        let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        ui.painter().rect_filled(
            whole,
            RADIUS,
            if is_current {
                palette.line
            } else {
                palette.surface
            },
        );
        let mut rect = whole;
        if !self.lesson.is_introduction() {
            self.draw_tick(
                ui,
                cx,
                rect.cut_right(46.0),
                index,
                progress.knows(&self.step_keys[index]),
            );
        }

        let title = format!("{}. {}", index + 1, cx.lang.step_title(step));
        let response = ui.interact(rect, ui.id().with(("step", index)), Sense::click());
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_current, &title));
        widgets::outline(ui, &response, whole);
        let corner = rect.left_center()
            + vec2(
                12.0,
                if self.lesson.is_introduction() {
                    -10.0
                } else {
                    -20.0
                },
            );
        let width = rect.width() - 12.0;
        let font = bold(
            widgets::fitted(ui, &title, bold(BODY), width)
                .size
                .max(SMALL),
        );
        ui.painter().galley(
            corner,
            widgets::one_line(ui, &title, font, palette.text, width),
            palette.text,
        );
        // The pages of the first lesson have their numbers in their titles.
        if self.lesson.is_introduction() {
            return response.clicked();
        }
        let pattern_colour = if is_current {
            palette.text
        } else {
            palette.muted
        };
        let pattern = widgets::one_line(
            ui,
            &step.thrown().to_string(),
            regular(SMALL),
            pattern_colour,
            width,
        );
        ui.painter()
            .galley(corner + vec2(0.0, 22.0), pattern, pattern_colour);
        response.clicked()
    }

    fn draw_tick(&self, ui: &Ui, cx: &mut Cx, rect: Rect, index: usize, is_known: bool) {
        let palette = cx.palette();
        let response = ui.interact(rect, ui.id().with(("tick", index)), Sense::click());
        let name = tr!(cx.lang, "lesson-tick", number = index + 1);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_known, &name));
        widgets::outline(ui, &response, rect);
        if is_known {
            ui.painter()
                .circle_filled(rect.center(), 12.0, palette.good);
            icons::paint(
                ui.painter(),
                Icon::Tick,
                rect.center(),
                6.5,
                palette.background,
            );
        } else {
            ui.painter()
                .circle_stroke(rect.center(), 11.0, (2.0, palette.muted));
        }
        if response.on_hover_text(name).clicked() {
            if is_known {
                cx.send(LessonRequest::Forget(self.step_keys[index].clone()));
            } else {
                cx.send(LessonRequest::Master(
                    self.lesson.mastered_with(&self.lesson.steps[index]),
                ));
            }
        }
    }
}
