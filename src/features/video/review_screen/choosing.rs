//! The review screen while no clip is open. The user opens a file, records a clip, or picks one of
//! the evening's recordings.

use super::ReviewScreen;
use crate::features::video::VideoRequest;
use crate::features::video::clip_view::ListedClip;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::shell::{file_chooser, menu};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, LARGE, bold, regular};
use crate::widgets::window::{self, WindowLayout};
use crate::widgets::{self, frame, say};
use egui::{Ui, vec2};

impl ReviewScreen {
    /// Draws the page on which a clip is chosen.
    pub fn draw_chooser(&mut self, ui: &mut Ui, cx: &mut Cx, recordings: &[ListedClip]) {
        let lang = cx.lang;
        let palette = cx.palette();
        menu::heading(ui, cx, &tr!(lang, "screen-review"));
        let page = frame::body(ui);
        let page = page.shrink2(vec2(
            (page.width() - 620.0).max(0.0) / 2.0,
            (page.height() - 560.0).max(0.0) / 4.0,
        ));
        widgets::scrolling(ui, page, "clips", |ui| {
            frame::dialog_title(ui, tr!(lang, "review-invitation"));
            say(ui, tr!(lang, "review-how"), regular(BODY), palette.muted);
            ui.add_space(GAP);
            file_chooser::draw(ui, cx, &mut self.path);
            let record = egui::Button::new(tr!(lang, "camera-for-a-clip"))
                .min_size(vec2(0.0, window::control_height(ui)));
            if ui.add(record).clicked() {
                cx.send(Navigation::Go(Screen::Camera));
            }
            if !WindowLayout::of(ui).by_touch {
                widgets::note(ui, tr!(lang, "review-drop"));
            }
            if recordings.is_empty() {
                self.is_deleting = false;
            } else {
                ui.add_space(GAP);
                say(ui, tr!(lang, "review-takes"), bold(LARGE), palette.text);
                self.draw_recordings(ui, cx, recordings);
            }
        });
        menu::corner(ui, cx);
    }

    fn draw_recordings(&mut self, ui: &mut Ui, cx: &mut Cx, recordings: &[ListedClip]) {
        let lang = cx.lang;
        let note = if cx.device.is_desktop {
            tr!(lang, "review-takes-desktop")
        } else {
            tr!(lang, "review-takes-browser")
        };
        widgets::note(ui, note);
        for pair in recordings.chunks(2) {
            widgets::cells(ui, 2, |ui, size| {
                for recording in pair {
                    if widgets::toggle(ui, size, &recording.title, false).clicked() {
                        cx.send(VideoRequest::Open(recording.clip.clone()));
                    }
                }
            });
        }
        ui.horizontal_wrapped(|ui| {
            if widgets::chip(ui, &tr!(lang, "review-delete"), self.is_deleting).clicked() {
                self.is_deleting = !self.is_deleting;
            }
            if self.is_deleting
                && widgets::chip(ui, &tr!(lang, "review-delete-really"), false).clicked()
            {
                cx.send(VideoRequest::DeleteRecordings);
            }
        });
    }
}
