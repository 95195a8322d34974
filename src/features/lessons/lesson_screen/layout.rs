//! The Lesson screen's wide and compact layouts, and the figure with its controls.

use super::LessonScreen;
use super::camera::Coaching;
use crate::lesson::LessonProgress;
use crate::siteswap::Sequence;
use crate::stage::controls;
use crate::store::{Look, Slowdown};
use crate::widgets::context::Cx;
use crate::widgets::theme::{GAP, MARGIN};
use crate::widgets::window::{control_height, is_compact};
use crate::widgets::{self, Cut, cards, frame};
use egui::{Rect, Ui, vec2};

/// The pause and slow motion buttons are left out unless the figure has more width than this.
const MIN_WIDTH_FOR_BUTTONS: f32 = 250.0;

impl LessonScreen {
    /// Draws the texts and controls of the wide layout. Returns the rects that are left for the
    /// figure and for the camera's picture.
    pub(super) fn draw_wide(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        progress: &LessonProgress,
        coaching: &Coaching,
    ) -> (Rect, Option<Rect>) {
        let mut page = frame::body(ui);
        let mut side = page.cut_right(380.0);
        page.cut_right(MARGIN);
        let is_filmed = coaching.assignment.is_some();
        let left = page.cut_left(if is_filmed {
            0.56 * page.width()
        } else {
            290.0
        });
        page.cut_left(MARGIN);
        if !is_filmed {
            widgets::scrolling(ui, left, "steps", |ui| {
                self.draw_step_list(ui, cx, progress);
            });
        }
        let tools_top = widgets::at_the_bottom(ui, side, "tools", |ui| {
            self.draw_tools(ui, cx, progress, coaching);
            self.draw_step_buttons(ui, cx, progress);
        });
        side.max.y = tools_top - GAP / 2.0;
        widgets::scrolling(ui, side, "step", |ui| {
            self.draw_instructions(ui, cx, progress, coaching)
        });
        (page, is_filmed.then_some(left))
    }

    /// Draws the texts and controls of the compact layout. Returns the rects that are left for the
    /// figure and for the camera's picture.
    pub(super) fn draw_compact(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        progress: &LessonProgress,
        coaching: &Coaching,
    ) -> (Rect, Option<Rect>) {
        let mut picture = frame::bottom_controls(ui, "lesson", 0.5, |ui| {
            self.draw_tools(ui, cx, progress, coaching);
            self.draw_step_buttons(ui, cx, progress);
        });
        let instructions = |ui: &mut Ui| self.draw_instructions(ui, cx, progress, coaching);
        match frame::above_the_controls(ui, "lesson") {
            Some(above) => widgets::scrolling(ui, above, "step", instructions),
            None => {
                let available = picture.with_min_y(picture.top() + 0.45 * picture.height());
                picture.max.y =
                    widgets::at_the_bottom(ui, available, "step", instructions) - GAP / 2.0;
            }
        }
        let camera_rect = if coaching.assignment.is_some() {
            Some(picture.cut_left(0.58 * picture.width()))
        } else {
            None
        };
        picture.cut_left(if camera_rect.is_some() { 4.0 } else { 0.0 });
        (picture, camera_rect)
    }

    /// Draws the figure above its pattern. The pupil is to juggle along, so only the lesson's own
    /// slow motion applies, whatever the settings say.
    pub(super) fn draw_figure(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        if self.lesson.is_introduction() {
            let timeline = rect.cut_bottom(if is_compact(ui) {
                (0.4 * rect.height()).clamp(70.0, 120.0)
            } else {
                190.0
            });
            self.draw_timeline(ui, cx, timeline);
            rect.cut_bottom(GAP / 2.0);
        }
        let has_controls = !(self.lesson.is_introduction() && is_compact(ui));
        let mut below = rect.cut_bottom(if !has_controls {
            0.0
        } else if is_compact(ui) {
            control_height(ui)
        } else {
            60.0
        });
        rect.cut_bottom(GAP / 2.0);
        let usual_look = cx.look;
        let [real_time, half_speed, ..] = Slowdown::ALL;
        cx.look = Look {
            slowdown: if self.is_slow { half_speed } else { real_time },
            numbers: true,
            ..usual_look
        };
        self.figure.draw(ui, cx, rect, 22.0);
        cx.look = usual_look;
        if !has_controls {
            return;
        }

        if below.width() > MIN_WIDTH_FOR_BUTTONS {
            let is_paused = self.figure.playback.clock(cx).paused;
            let button_width = control_height(ui) + 4.0;
            if controls::pause_button(
                &mut widgets::row(ui, below.cut_left(button_width)),
                cx.lang,
                is_paused,
            ) {
                self.figure.playback.toggle_pause(cx);
            }
            self.draw_slow_motion_button(
                &mut widgets::row_from_right(ui, below.cut_right(button_width)),
                cx,
            );
        }
        let step = self.step();
        let thrown = self
            .figure
            .row(step)
            .map_or_else(|| step.thrown(), |row| Sequence::from(&row).into());
        let starts = thrown.pieces().into_iter().map(|(beat, _)| beat);
        let lit = self
            .figure
            .lit_beat(cx, step)
            .and_then(|beat| starts.rev().find(|&start| start <= beat));
        let tiles = below.shrink2(vec2(4.0, 0.0));
        cards::tiles(
            &mut widgets::centred(ui, tiles),
            cx.palette(),
            &thrown,
            tiles.size(),
            0.75 * tiles.height(),
            |beat| {
                if lit == Some(beat) {
                    cards::Mark::Lit
                } else {
                    cards::Mark::Plain
                }
            },
        );
    }
}
