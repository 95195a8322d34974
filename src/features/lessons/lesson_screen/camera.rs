//! The pupil in the camera's picture, with a count that can be read from where they stand.

use crate::features::video::CameraRequest;
use crate::features::video::still::Still;
use crate::lesson::Assignment;
use crate::review::{Exercise, Practice, SetUp};
use crate::store::Theme;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::theme::{GAP, INK, Palette, RADIUS, bold};
use crate::widgets::{Cut, say};
use egui::{Align2, Color32, Rangef, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

#[derive(Default)]
pub struct Coaching<'a> {
    /// The camera is on while there is one.
    pub assignment: Option<&'a Assignment>,
    pub still: Option<Still>,
    pub set_up: SetUp,
    pub has_failed: bool,
    pub has_other_cameras: bool,
    pub practice: Practice,
    pub is_goal_reached: bool,
}

impl Coaching<'_> {
    pub(super) fn picture(&self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        if self.has_other_cameras {
            let button =
                widgets::wide_button(&mut widgets::column(ui, rect.cut_bottom(44.0)), &tr!(cx.lang, "camera-next"));
            cx.send_all(button.clicked().then_some(CameraRequest::Next));
            rect.cut_bottom(GAP / 2.0);
        }
        ui.painter().rect_filled(rect, RADIUS, cx.palette().surface);
        let Some(still) = self.still.filter(|_| rect.is_positive()) else { return };
        cx.is_moving = true;
        let shown = still.paint(ui.painter(), rect, Rangef::new(0.3, 0.7)).intersect(rect);
        let colour = if self.is_goal_reached { Palette::of(Theme::Dark).good } else { Color32::WHITE };
        let size = if shown.width() > 400.0 { 112.0 } else { 58.0 };
        let count = ui.painter().layout_no_wrap(self.practice.catches.to_string(), bold(size), colour);
        let label = Align2::LEFT_BOTTOM.align_size_within_rect(count.size(), shown.shrink2(vec2(2.0, 1.0) * GAP));
        ui.painter().rect_filled(label.expand2(vec2(GAP, 0.0)), RADIUS, INK.gamma_multiply(0.8));
        ui.painter().galley(label.min, count, colour);
        let name = tr!(cx.lang, "lesson-catches", count = self.practice.catches);
        ui.interact(label, ui.id().with("catches"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &name));
    }

    /// The one thing to mend: about the picture, until enough of the juggling has been seen.
    pub(super) fn words(&self, ui: &mut Ui, cx: &Cx, size: f32) {
        let (lang, palette) = (cx.lang, cx.palette());
        if self.is_goal_reached {
            say(ui, tr!(lang, "lesson-goal-reached"), bold(size), palette.good);
        }
        let text = match self.practice.tip {
            Some(tip) => lang.tip(tip),
            None if self.still.is_none() => tr!(lang, "camera-starting"),
            None => lang.set_up(self.set_up),
        };
        say(ui, text, bold(size), palette.text);
        let counts_any = self.assignment.is_some_and(|own| own.exercise == Exercise::Free);
        let notes =
            counts_any.then(|| tr!(lang, "lesson-counts-any")).into_iter().chain([tr!(lang, "lesson-not-recorded")]);
        widgets::note(ui, Vec::from_iter(notes).join(" "));
    }
}
