//! Where the figure, the camera's picture and the words go.

use super::LessonScreen;
use super::camera::Coaching;
use crate::lesson::LessonProgress;
use crate::stage::{Secrecy, controls};
use crate::store::{Look, Slowdown};
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::theme::{GAP, MARGIN};
use crate::widgets::window::{is_compact, touch};
use crate::widgets::{cards, frame};
use crate::{stage, widgets};
use egui::{Rect, Ui, vec2};

impl LessonScreen {
    /// Returns the rooms for the figure and for the camera's picture.
    pub(super) fn wide(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        progress: &LessonProgress,
        coaching: &Coaching,
    ) -> (Rect, Option<Rect>) {
        let mut page = frame::body(ui);
        let mut side = page.cut_right(350.0);
        page.cut_right(MARGIN);
        let is_filmed = coaching.assignment.is_some();
        let left = page.cut_left(if is_filmed { 0.56 * page.width() } else { 290.0 });
        page.cut_left(MARGIN);
        if !is_filmed {
            widgets::scrolling(ui, left, "steps", |ui| _ = self.list(ui, cx, progress));
        }
        side.max.y = widgets::at_the_bottom(ui, side, "tools", |ui| {
            self.tools(ui, cx, progress, coaching);
            self.way_on(ui, cx, progress);
        }) - GAP;
        widgets::scrolling(ui, side, "step", |ui| self.words(ui, cx, progress, coaching));
        (page, is_filmed.then_some(left))
    }

    pub(super) fn compact(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        progress: &LessonProgress,
        coaching: &Coaching,
    ) -> (Rect, Option<Rect>) {
        let mut picture = frame::under_the_thumb(ui, "lesson", 0.5, |ui| {
            self.tools(ui, cx, progress, coaching);
            self.way_on(ui, cx, progress);
        });
        let words = |ui: &mut Ui| self.words(ui, cx, progress, coaching);
        match frame::above_the_controls(ui, "lesson") {
            Some(above) => widgets::scrolling(ui, above, "step", words),
            None => {
                let most = picture.with_min_y(picture.top() + 0.45 * picture.height());
                picture.max.y = widgets::at_the_bottom(ui, most, "step", words) - GAP / 2.0;
            }
        }
        let filmed = coaching.assignment.map(|_| picture.cut_left(0.58 * picture.width()));
        picture.cut_left(if filmed.is_some() { 4.0 } else { 0.0 });
        (picture, filmed)
    }

    /// In real time, whatever the settings say: the pupil is to juggle along.
    pub(super) fn figure(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        let mut below = rect.cut_bottom(if is_compact(ui) { touch(ui) } else { 60.0 });
        rect.cut_bottom(GAP / 2.0);
        let usual = cx.look;
        cx.look = Look { slowdown: Slowdown::ALL[usize::from(self.is_slow)], numbers: true, ..usual };
        stage::draw(ui, cx, rect, &mut self.playback, Secrecy::Open);
        cx.look = usual;
        if below.width() > 250.0 {
            let (paused, side) = (self.playback.clock(cx).paused, touch(ui) + 4.0);
            if controls::pause(&mut widgets::row(ui, below.cut_left(side)), cx.lang, paused) {
                self.playback.toggle_pause(cx);
            }
            self.slow_motion(&mut widgets::row_from_right(ui, below.cut_right(side)), cx);
        }
        // No tile is lit while the figure collects its props.
        let (now, below) =
            (self.playback.lit(cx).map_or(-1.0, |_| self.playback.beat(cx)), below.shrink2(vec2(4.0, 0.0)));
        for act in &self.playback.show.acts {
            cards::act_tiles(
                &mut widgets::centred(ui, below),
                cx.palette(),
                act,
                now,
                below.size(),
                0.75 * below.height(),
            );
        }
    }
}
