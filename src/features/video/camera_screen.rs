//! Setting the camera up, for one clip or for the whole game.

use super::CameraRequest;
use super::still::Still;
use crate::review::SetUp;
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, LARGE, MARGIN, RADIUS, SIDEBAR, bold};
use crate::widgets::window::is_compact;
use crate::widgets::{Cut, obvious, say};
use crate::widgets::{frame, tap_areas};
use egui::{Rangef, Rect, StrokeKind, Ui, vec2};

pub struct CameraScreen<'a> {
    pub still: Option<Still>,
    pub name: &'a str,
    pub has_others: bool,
    pub has_failed: bool,
    pub set_up: SetUp,
    pub films_the_game: bool,
    /// It was opened from the review screen.
    pub is_for_a_clip: bool,
    /// While a clip is being recorded.
    pub clip_seconds: Option<f64>,
}

impl CameraScreen<'_> {
    pub fn draw(&self, ui: &mut Ui, cx: &mut Cx) {
        menu::heading(ui, cx, &tr!(cx.lang, "camera"));
        tap_areas::buttons_are_about(ui, self.clip_seconds.is_some());
        cx.is_moving |= self.still.is_some();
        let picture = if is_compact(ui) {
            frame::under_the_thumb(ui, "camera", 0.5, |ui| self.controls(ui, cx))
        } else {
            let mut page = frame::body(ui);
            widgets::scrolling(ui, page.cut_left(SIDEBAR), "camera", |ui| self.controls(ui, cx));
            page.with_min_x(page.left() + MARGIN)
        };
        self.picture(ui, cx, picture);
        menu::corner(ui, cx);
    }

    fn picture(&self, ui: &Ui, cx: &Cx, rect: Rect) {
        let Some(still) = self.still.filter(|_| rect.is_positive()) else {
            ui.painter().rect_filled(rect, RADIUS, cx.palette().surface);
            return;
        };
        let whole = still.paint(ui.painter(), rect, Rangef::new(0.0, 1.0));
        let frame = Rect::from_min_max(whole.lerp_inside([0.2, 0.03]), whole.lerp_inside([0.8, 0.92]));
        ui.painter().rect_stroke(frame, RADIUS, (4.0, self.colour(cx)), StrokeKind::Middle);
    }

    fn colour(&self, cx: &Cx) -> egui::Color32 {
        match self.set_up {
            SetUp::Good => cx.palette().good,
            SetUp::Untried => cx.palette().text,
            _ => cx.palette().highlight,
        }
    }

    fn controls(&self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, is_compact) = (cx.lang, is_compact(ui));
        let status = match self.still {
            None if self.has_failed => tr!(lang, "camera-off"),
            None => tr!(lang, "camera-starting"),
            Some(_) => lang.set_up(self.set_up),
        };
        // The buttons stay where they are, whatever it says.
        let (room, _) = ui.allocate_exact_size(
            vec2(ui.available_width(), if is_compact { 44.0 } else { 92.0 }),
            egui::Sense::hover(),
        );
        say(&mut widgets::column(ui, room), status, bold(if is_compact { BODY - 1.0 } else { LARGE }), self.colour(cx));
        ui.add_enabled_ui(
            self.still.is_some(),
            |ui| if self.is_for_a_clip { self.clip(ui, cx) } else { self.game(ui, cx) },
        );
        // The one that has failed may be the wrong one.
        if (self.has_others || self.has_failed) && self.clip_seconds.is_none() {
            cx.send_all(widgets::wide_button(ui, &tr!(lang, "camera-next")).clicked().then_some(CameraRequest::Next));
            widgets::note(ui, crate::siteswap::typed::printable(self.name));
        }
    }

    fn clip(&self, ui: &mut Ui, cx: &mut Cx) {
        let text = if self.clip_seconds.is_some() { tr!(cx.lang, "camera-stop") } else { tr!(cx.lang, "camera-start") };
        let is_tapped = obvious(ui, text);
        cx.send_all(is_tapped.then_some(CameraRequest::Record(self.clip_seconds.is_none())));
        self.clip_seconds.map(|seconds| say(ui, cx.lang.clip_time(seconds), bold(LARGE), cx.palette().text));
    }

    fn game(&self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        let films =
            obvious(ui, if self.films_the_game { tr!(lang, "camera-done") } else { tr!(lang, "camera-for-the-game") });
        if films || widgets::wide_button(ui, &tr!(lang, "camera-off")).clicked() {
            cx.send(CameraRequest::FilmTheGame(films));
            cx.send(Navigation::Back);
        }
        widgets::note(ui, tr!(lang, "camera-about-game"));
    }
}
