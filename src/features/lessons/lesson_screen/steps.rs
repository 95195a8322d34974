//! The ladder of steps, with a tick for each that the pupil can do.

use super::LessonScreen;
use crate::features::lessons::LessonRequest;
use crate::lesson::{LessonProgress, NUMBERS};
use crate::shell::navigation::Navigation;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::icons::Icon;
use crate::widgets::theme::{BODY, HEADING, RADIUS, SMALL, bold, regular};
use crate::widgets::window::{is_compact, touch};
use crate::widgets::{Cut, say};
use crate::widgets::{frame, icons};
use crate::{stage, widgets};
use egui::{Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

impl LessonScreen {
    /// On a phone it opens the list.
    pub(super) fn title(&mut self, ui: &mut Ui, cx: &mut Cx, progress: &LessonProgress) {
        let (lang, palette, title) = (cx.lang, cx.palette(), cx.lang.step_title(self.step()));
        let (number, all) = (self.place + 1, self.keys.len());
        if !is_compact(ui) {
            widgets::caption(ui, tr!(lang, "lesson-step-of", number = number, all = all));
            return drop(say(ui, title, bold(HEADING - 2.0), palette.text));
        }
        let (mut rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), touch(ui)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, tr!(lang, "lesson-all-steps")));
        // Each step is a stretch of the line along the top.
        let line = rect.cut_top(6.0);
        for (place, part) in stage::columns(line, all).enumerate() {
            let colour = match progress.knows(&self.keys[place]) {
                _ if place == self.place => palette.highlight,
                true => palette.good,
                false => palette.line,
            };
            ui.painter().rect_filled(part.shrink2(vec2(1.5, 0.5)), 2.0, colour);
        }
        icons::paint(ui.painter(), Icon::More, rect.cut_right(36.0).center(), 8.0, palette.muted);
        let text = widgets::one_line(ui, &format!("{number}. {title}"), bold(BODY + 3.0), palette.text, rect.width());
        ui.painter().galley(rect.left_center() - vec2(0.0, text.size().y / 2.0), text, palette.text);
        frame::pop_up(ui, "steps", 460.0, response.clicked(), |ui| {
            self.list(ui, cx, progress) | widgets::wide_button(ui, &tr!(lang, "close")).clicked()
        });
    }

    /// True when a step was chosen.
    pub(super) fn list(&mut self, ui: &mut Ui, cx: &mut Cx, progress: &LessonProgress) -> bool {
        ui.spacing_mut().item_spacing.y = 3.0;
        let chosen = (0..self.keys.len()).filter(|&place| self.row(ui, cx, place, progress)).last();
        if !self.lesson.is_of_the_numbers() && widgets::wide_button(ui, &tr!(cx.lang, "lesson-numbers")).clicked() {
            cx.send(Navigation::Learn(vec![NUMBERS.to_owned()]));
            return true;
        }
        chosen.map(|place| self.go_to(place)).is_some()
    }

    fn row(&self, ui: &mut Ui, cx: &mut Cx, place: usize, progress: &LessonProgress) -> bool {
        let (palette, step, height) =
            (cx.palette(), &self.lesson.steps[place], if is_compact(ui) { 46.0 } else { 56.0 });
        let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        ui.painter().rect_filled(whole, RADIUS, if place == self.place { palette.line } else { palette.surface });
        let (mut rect, title) = (whole, format!("{}. {}", place + 1, cx.lang.step_title(step)));
        if !self.lesson.is_of_the_numbers() {
            self.tick(ui, cx, rect.cut_right(46.0), place, progress.knows(&self.keys[place]));
        }
        let response = ui.interact(rect, ui.id().with(("step", place)), Sense::click());
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, place == self.place, &title));
        widgets::outline(ui, &response, whole);
        let (corner, width) = (rect.left_center() + vec2(12.0, -20.0), rect.width() - 12.0);
        let font = bold(widgets::fitted(ui, &title, bold(BODY), width).size.max(SMALL));
        ui.painter().galley(corner, widgets::one_line(ui, &title, font, palette.text, width), palette.text);
        let weak = if place == self.place { palette.text } else { palette.muted };
        let pattern = widgets::one_line(ui, &step.piece.score.to_string(), regular(SMALL), weak, width);
        ui.painter().galley(corner + vec2(0.0, 22.0), pattern, weak);
        response.clicked()
    }

    fn tick(&self, ui: &Ui, cx: &mut Cx, rect: Rect, place: usize, is_known: bool) {
        let (palette, response) = (cx.palette(), ui.interact(rect, ui.id().with(("tick", place)), Sense::click()));
        let name = tr!(cx.lang, "lesson-tick", number = place + 1);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_known, &name));
        widgets::outline(ui, &response, rect);
        if is_known {
            ui.painter().circle_filled(rect.center(), 12.0, palette.good);
            icons::paint(ui.painter(), Icon::Tick, rect.center(), 6.5, palette.background);
        } else {
            ui.painter().circle_stroke(rect.center(), 11.0, (2.0, palette.muted));
        }
        cx.send_all(response.on_hover_text(name).clicked().then(|| match is_known {
            true => LessonRequest::Forget(self.keys[place].clone()),
            false => LessonRequest::Master(self.lesson.mastered_with(&self.lesson.steps[place])),
        }));
    }
}
