//! Handing lessons on: by link, as a sheet, or on the big screen.

use super::{LessonRequest, SharedLessons};
use crate::shell::share_link;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::frame;
use crate::{lesson, widgets};
use egui::Ui;

/// The dialog for the lessons that these texts open.
pub fn dialog(ui: &Ui, cx: &mut Cx, shared: &SharedLessons, opens: bool, texts: &[String]) {
    frame::pop_up(ui, "share", if cx.device.site.is_some() { share_link::WIDTH } else { 420.0 }, opens, |ui| {
        let link = cx.device.site.as_ref().map(|site| lesson::address(site, texts));
        share_link::draw(ui, cx, link, "", |ui, cx| {
            let (lang, is_pinned) = (cx.lang, shared.pinned == texts);
            let pin = match is_pinned {
                true => (tr!(lang, "lesson-unpin"), LessonRequest::Pin(Vec::new())),
                false => (tr!(lang, "lesson-pin"), LessonRequest::Pin(texts.to_vec())),
            };
            let offers = [(tr!(lang, "lesson-sheet"), LessonRequest::Sheet(texts.to_vec())), pin];
            let taken = offers.into_iter().filter(|(text, _)| widgets::wide_button(ui, text).clicked()).last();
            if cx.device.site.is_none() && !shared.phones_can_join {
                widgets::note(ui, tr!(lang, "lesson-needs-phones"));
            }
            taken.map(|(_, request)| cx.send(request)).is_some()
        })
    });
}
