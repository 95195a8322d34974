//! The screen on which the camera is set up, for one clip or for the whole game.

use super::CameraRequest;
use super::frame_texture::FrameTexture;
use super::juggler_marks::JugglerMarks;
use crate::review::{CameraSetUp, JugglerChoice, Jugglers};
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::siteswap::typed;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, LARGE, MARGIN, RADIUS, SIDEBAR, bold};
use crate::widgets::window::is_compact;
use crate::widgets::{self, Cut, frame, say, tap_areas, wide_primary_button};
use egui::{Color32, Rangef, Rect, Sense, StrokeKind, Ui, vec2};

pub struct CameraScreen<'a> {
    pub texture: Option<FrameTexture>,
    pub camera_name: &'a str,
    pub has_other_cameras: bool,
    pub has_failed: bool,
    pub set_up: CameraSetUp,
    pub jugglers: Option<&'a Jugglers>,
    pub choice: Option<JugglerChoice>,
    pub films_the_game: bool,
    /// Whether the screen was opened from the review screen, to record a single clip.
    pub is_for_a_clip: bool,
    /// The length of the clip so far, while one is being recorded.
    pub clip_seconds: Option<f64>,
}

impl CameraScreen<'_> {
    pub fn draw(&self, ui: &mut Ui, cx: &mut Cx) {
        menu::heading(ui, cx, &tr!(cx.lang, "camera"));
        tap_areas::buttons_are_about(ui, self.clip_seconds.is_some());
        cx.is_moving |= self.texture.is_some();
        let picture = if is_compact(ui) {
            frame::bottom_controls(ui, "camera", 0.5, |ui| self.draw_controls(ui, cx))
        } else {
            let mut page = frame::body(ui);
            widgets::scrolling(ui, page.cut_left(SIDEBAR), "camera", |ui| {
                self.draw_controls(ui, cx)
            });
            page.with_min_x(page.left() + MARGIN)
        };
        self.draw_picture(ui, cx, picture);
        menu::corner(ui, cx);
    }

    /// Draws the camera's picture, with an outline of where the juggler should stand.
    fn draw_picture(&self, ui: &Ui, cx: &mut Cx, rect: Rect) {
        if let Some(texture) = self.texture
            && rect.is_positive()
        {
            let whole = texture.paint(ui.painter(), rect, Rangef::new(0.0, 1.0));
            let outline = Rect::from_min_max(
                whole.lerp_inside([0.2, 0.03]),
                whole.lerp_inside([0.8, 0.92]),
            );
            // With several jugglers, the only frames are theirs.
            if self.jugglers.is_none_or(|jugglers| jugglers.all.len() < 2) {
                ui.painter().rect_stroke(
                    outline,
                    RADIUS,
                    (4.0, self.status_colour(cx)),
                    StrokeKind::Middle,
                );
            }
            if let Some(jugglers) = self.jugglers {
                let marks = JugglerMarks {
                    jugglers,
                    choice: self.choice,
                    seconds: jugglers.chosen(None).seconds,
                    whole,
                    visible: whole,
                };
                if let Some(choice) = marks.draw(ui, cx.lang, true) {
                    cx.send(CameraRequest::Choose(choice));
                }
            }
        } else {
            ui.painter().rect_filled(rect, RADIUS, cx.palette().surface);
        }
    }

    fn status_colour(&self, cx: &Cx) -> Color32 {
        match self.set_up {
            CameraSetUp::Good => cx.palette().good,
            CameraSetUp::Untried => cx.palette().text,
            _ => cx.palette().highlight,
        }
    }

    fn draw_controls(&self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        let status = match self.texture {
            None if self.has_failed => tr!(lang, "camera-off"),
            None => tr!(lang, "camera-starting"),
            Some(_) => lang.set_up(self.set_up),
        };
        // The status has a fixed height, so that the buttons stay where they are whatever it says.
        let (height, font_size) = if is_compact(ui) {
            (44.0, BODY - 1.0)
        } else {
            (92.0, LARGE)
        };
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        say(
            &mut widgets::column(ui, rect),
            status,
            bold(font_size),
            self.status_colour(cx),
        );
        ui.add_enabled_ui(self.texture.is_some(), |ui| {
            if self.is_for_a_clip {
                self.draw_clip_controls(ui, cx);
            } else {
                self.draw_game_controls(ui, cx);
            }
        });
        // The next camera is offered after a failure too, since the wrong one may have been tried.
        if (self.has_other_cameras || self.has_failed) && self.clip_seconds.is_none() {
            if widgets::wide_button(ui, &tr!(lang, "camera-next")).clicked() {
                cx.send(CameraRequest::Next);
            }
            widgets::note(ui, typed::printable(self.camera_name));
        }
    }

    fn draw_clip_controls(&self, ui: &mut Ui, cx: &mut Cx) {
        let is_recording = self.clip_seconds.is_some();
        let text = if is_recording {
            tr!(cx.lang, "camera-stop")
        } else {
            tr!(cx.lang, "camera-start")
        };
        if wide_primary_button(ui, text) {
            cx.send(CameraRequest::Record(!is_recording));
        }
        if let Some(seconds) = self.clip_seconds {
            say(
                ui,
                cx.lang.clip_time(seconds),
                bold(LARGE),
                cx.palette().text,
            );
        }
    }

    fn draw_game_controls(&self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        let text = if self.films_the_game {
            tr!(lang, "camera-done")
        } else {
            tr!(lang, "camera-for-the-game")
        };
        let wants_filming = wide_primary_button(ui, text);
        if wants_filming || widgets::wide_button(ui, &tr!(lang, "camera-off")).clicked() {
            cx.send(CameraRequest::FilmTheGame(wants_filming));
            cx.send(Navigation::Back);
        }
        widgets::note(ui, tr!(lang, "camera-about-game"));
    }
}
