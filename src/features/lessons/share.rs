//! The dialog that shares lessons: by link, as a sheet, or on the big screen.

use super::{LessonRequest, SharedLessons};
use crate::lesson;
use crate::shell::share_link;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::{self, frame};
use egui::Ui;

/// Draws the dialog that shares the lessons for `texts`, if it is open or `opens` is set.
pub fn dialog(ui: &Ui, cx: &mut Cx, shared: &SharedLessons, opens: bool, texts: &[String]) {
    let width = if cx.device.site.is_some() {
        share_link::WIDTH
    } else {
        420.0
    };
    frame::pop_up(ui, "share", width, opens, |ui| {
        let link = cx
            .device
            .site
            .as_ref()
            .map(|site| lesson::address(site, texts));
        share_link::draw(ui, cx, link, "", |ui, cx| {
            draw_buttons(ui, cx, shared, texts)
        })
    });
}

/// Draws the buttons for the sheet and the big screen. Returns whether one was tapped.
fn draw_buttons(ui: &mut Ui, cx: &mut Cx, shared: &SharedLessons, texts: &[String]) -> bool {
    let lang = cx.lang;
    let mut request = None;
    if widgets::wide_button(ui, &tr!(lang, "lesson-sheet")).clicked() {
        request = Some(LessonRequest::Sheet(texts.to_vec()));
    }
    let is_pinned = shared.pinned == texts;
    let pin_label = if is_pinned {
        tr!(lang, "lesson-unpin")
    } else {
        tr!(lang, "lesson-pin")
    };
    if widgets::wide_button(ui, &pin_label).clicked() {
        request = Some(LessonRequest::Pin(if is_pinned {
            Vec::new()
        } else {
            texts.to_vec()
        }));
    }
    if cx.device.site.is_none() && !shared.phones_can_join {
        widgets::note(ui, tr!(lang, "lesson-needs-phones"));
    }
    let Some(request) = request else { return false };
    cx.send(request);
    true
}
