//! Before there is a clip: open one, record one, or pick one of the evening's.

use super::ReviewScreen;
use crate::features::video::VideoRequest;
use crate::features::video::clip_view::ListedClip;
use crate::shell::file_chooser;
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::say;
use crate::widgets::theme::{BODY, GAP, LARGE, bold, regular};
use crate::widgets::window::WindowLayout;
use crate::widgets::{frame, window};
use egui::{Ui, vec2};

impl ReviewScreen {
    pub fn choose(&mut self, ui: &mut Ui, cx: &mut Cx, takes: &[ListedClip]) {
        let (lang, palette) = (cx.lang, cx.palette());
        menu::heading(ui, cx, &tr!(lang, "screen-review"));
        let page = frame::body(ui);
        let page = page.shrink2(vec2((page.width() - 620.0).max(0.0) / 2.0, (page.height() - 560.0).max(0.0) / 4.0));
        widgets::scrolling(ui, page, "clips", |ui| {
            frame::dialog_title(ui, tr!(lang, "review-invitation"));
            say(ui, tr!(lang, "review-how"), regular(BODY), palette.muted);
            ui.add_space(GAP);
            file_chooser::draw(ui, cx, &mut self.path);
            let record = egui::Button::new(tr!(lang, "camera-for-a-clip")).min_size(vec2(0.0, window::touch(ui)));
            cx.send_all(ui.add(record).clicked().then_some(Navigation::Go(Screen::Camera)));
            if !WindowLayout::of(ui).by_touch {
                widgets::note(ui, tr!(lang, "review-drop"));
            }
            self.is_deleting &= !takes.is_empty();
            if !takes.is_empty() {
                ui.add_space(GAP);
                say(ui, tr!(lang, "review-takes"), bold(LARGE), palette.text);
                self.takes(ui, cx, takes);
            }
        });
        menu::corner(ui, cx);
    }

    fn takes(&mut self, ui: &mut Ui, cx: &mut Cx, takes: &[ListedClip]) {
        let lang = cx.lang;
        widgets::note(
            ui,
            if cx.device.is_desktop { tr!(lang, "review-takes-desktop") } else { tr!(lang, "review-takes-browser") },
        );
        for pair in takes.chunks(2) {
            widgets::cells(ui, 2, |ui, size| {
                let tapped = pair.iter().filter(|take| widgets::toggle(ui, size, &take.title, false).clicked());
                cx.send_all(tapped.map(|take| VideoRequest::Open(take.clip.clone())));
            });
        }
        ui.horizontal_wrapped(|ui| {
            self.is_deleting ^= widgets::chip(ui, &tr!(lang, "review-delete"), self.is_deleting).clicked();
            if self.is_deleting && widgets::chip(ui, &tr!(lang, "review-delete-really"), false).clicked() {
                cx.send(VideoRequest::DeleteTakes);
            }
        });
    }
}
