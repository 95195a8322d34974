//! The camera's part of the Lesson screen: the picture of the pupil, a count that can be read from
//! where they stand, and the coach's advice.

use crate::features::video::CameraRequest;
use crate::features::video::frame_texture::FrameTexture;
use crate::lesson::Assignment;
use crate::review::{CameraSetUp, Exercise, Practice};
use crate::store::Theme;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{GAP, INK, Palette, RADIUS, bold};
use crate::widgets::{self, Cut, say};
use egui::{Align2, Color32, Rangef, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

/// What the Lesson screen shows of the camera and the coach.
#[derive(Default)]
pub struct Coaching<'a> {
    /// The camera is on while there is an assignment.
    pub assignment: Option<&'a Assignment>,
    pub texture: Option<FrameTexture>,
    pub set_up: CameraSetUp,
    pub has_failed: bool,
    pub has_other_cameras: bool,
    pub practice: Practice,
    pub is_goal_reached: bool,
    /// The record that the practice log has for the step.
    pub record: usize,
}

impl Coaching<'_> {
    pub(super) fn draw_picture(&self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        if self.has_other_cameras {
            let button = widgets::wide_button(
                &mut widgets::column(ui, rect.cut_bottom(44.0)),
                &tr!(cx.lang, "camera-next"),
            );
            if button.clicked() {
                cx.send(CameraRequest::Next);
            }
            rect.cut_bottom(GAP / 2.0);
        }
        ui.painter().rect_filled(rect, RADIUS, cx.palette().surface);
        if let Some(texture) = self.texture
            && rect.is_positive()
        {
            cx.is_moving = true;
            let visible = texture
                .paint(ui.painter(), rect, Rangef::new(0.3, 0.7))
                .intersect(rect);
            self.draw_catch_count(ui, cx, visible);
        }
    }

    fn draw_catch_count(&self, ui: &Ui, cx: &Cx, picture: Rect) {
        let colour = if self.is_goal_reached {
            Palette::of(Theme::Dark).good
        } else {
            Color32::WHITE
        };
        let size = if picture.width() > 400.0 { 112.0 } else { 58.0 };
        let count =
            ui.painter()
                .layout_no_wrap(self.practice.catches.to_string(), bold(size), colour);
        let label = Align2::LEFT_BOTTOM
            .align_size_within_rect(count.size(), picture.shrink2(vec2(2.0, 1.0) * GAP));
        ui.painter().rect_filled(
            label.expand2(vec2(GAP, 0.0)),
            RADIUS,
            INK.gamma_multiply(0.8),
        );
        ui.painter().galley(label.min, count, colour);
        let name = tr!(cx.lang, "lesson-catches", count = self.practice.catches);
        ui.interact(label, ui.id().with("catches"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &name));
    }

    /// Draws the one thing that the pupil should improve. The advice is about the camera's set-up
    /// until enough of the juggling has been seen.
    pub(super) fn draw_advice(&self, ui: &mut Ui, cx: &Cx, font_size: f32) {
        let lang = cx.lang;
        let palette = cx.palette();
        if self.is_goal_reached {
            say(
                ui,
                tr!(lang, "lesson-goal-reached"),
                bold(font_size),
                palette.good,
            );
        }
        let text = match self.practice.tip {
            Some(tip) => lang.tip(tip),
            None if self.texture.is_none() => tr!(lang, "camera-starting"),
            None => lang.set_up(self.set_up),
        };
        say(ui, text, bold(font_size), palette.text);
        let mut notes = Vec::new();
        if self
            .assignment
            .is_some_and(|assignment| assignment.exercise == Exercise::Free)
        {
            notes.push(tr!(lang, "lesson-counts-any"));
        }
        notes.push(tr!(lang, "lesson-not-recorded"));
        widgets::note(ui, notes.join(" "));
    }
}
