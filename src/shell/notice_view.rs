//! Good and bad news. Good news lies in front of the screen until the next tap. Bad news gets a strip of its own, so
//! that it covers nothing.

use super::notices::{Notice, NoticeChange, RunningTask};
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::icons::Icon;
use crate::widgets::theme::{ACCENT, BODY, GAP, MARGIN, SMALL, regular};
use crate::widgets::window::{is_compact, touch};
use crate::widgets::{Cut, say};
use crate::widgets::{frame, icons};
use egui::{Align2, FontId, Id, Rect, Ui, vec2};

fn font(ui: &Ui) -> FontId {
    regular(if is_compact(ui) { SMALL + 1.0 } else { BODY })
}

/// Draws one piece of bad news along the top, and returns the room that is left for the screen. The latest trouble
/// comes first, and then the warnings in their order.
pub fn bad_news(ui: &mut Ui, cx: &mut Cx, notices: &[Notice]) -> Rect {
    /// A longer text scrolls.
    const LARGEST_SHARE: f32 = 0.25;
    let (lang, palette, mut room) = (cx.lang, cx.palette(), ui.max_rect());
    let bad = Vec::from_iter(notices.iter().filter(|notice| !matches!(notice, Notice::Done(_))));
    let shown = bad.iter().rfind(|notice| matches!(notice, Notice::Trouble(_))).or(bad.first());
    let Some(&notice @ (Notice::Trouble(text) | Notice::Warning(text))) = shown else { return room };
    let text = match bad.len() - 1 {
        0 => text.clone(),
        count => tr!(lang, "more-notices", text = text, count = count),
    };
    let width = room.width() - touch(ui) - 4.0 * GAP;
    let text_height = ui.painter().layout(text.clone(), font(ui), palette.text, width).size().y;
    let height = text_height.min(LARGEST_SHARE * room.height()).max(touch(ui));
    let strip = room.cut_top(height + GAP);
    ui.painter().rect_filled(strip, 0.0, palette.surface);
    ui.painter().hline(strip.x_range(), strip.bottom() - 1.5, (3.0, palette.bad));
    let mut inside = strip.shrink2(vec2(GAP, GAP / 2.0));
    if icons::button(&mut widgets::row(ui, inside.cut_right(touch(ui))), Icon::Cross, &tr!(lang, "close")).clicked() {
        cx.send(NoticeChange::Dismiss(notice.clone()));
    }
    inside.cut_top(((height - text_height) / 2.0).max(0.0));
    widgets::scrolling(ui, inside, "bad news", |ui| say(ui, &text, font(ui), palette.text));
    cx.announcement = text;
    room
}

/// Draws the latest good news, and the progress of a task that is running.
pub fn good_news(ui: &Ui, cx: &mut Cx, notices: &[Notice], task: Option<&RunningTask>) {
    let done = notices.iter().find(|notice| matches!(notice, Notice::Done(_)));
    if done.is_none() && task.is_none() {
        return;
    }
    let (lang, palette, area) = (cx.lang, cx.palette(), egui::Area::new(Id::new("notices")));
    // On a phone it covers the picture, and leaves the controls free.
    let (area, width) = match is_compact(ui) {
        true => (area.fixed_pos(frame::body(ui).min), (frame::panes(ui, 0.0).0.width() - 80.0).min(440.0)),
        false => (area.anchor(Align2::RIGHT_BOTTOM, vec2(-MARGIN, -frame::BAR - MARGIN)), 440.0),
    };
    area.order(egui::Order::Foreground).show(ui.ctx(), |ui| {
        let card = |ui: &mut Ui, colour, close: &str, content: &dyn Fn(&mut Ui)| {
            let inside = |ui: &mut Ui| {
                ui.vertical(|ui| {
                    ui.set_width(width);
                    content(ui);
                });
                icons::button(ui, Icon::Cross, close).clicked()
            };
            widgets::panel(palette).stroke((2.0, colour)).show(ui, |ui| ui.horizontal(inside).inner).inner
        };
        if let Some(notice @ Notice::Done(text)) = done {
            let moved_on = ui.input(|input| input.pointer.any_pressed() || !input.keys_down.is_empty());
            if card(ui, palette.good, &tr!(lang, "close"), &|ui| drop(say(ui, text, font(ui), palette.text)))
                || moved_on
            {
                cx.send(NoticeChange::Dismiss(notice.clone()));
            }
        }
        let Some(task) = task else { return };
        let progress = |ui: &mut Ui| {
            ui.label(&task.label);
            ui.add(egui::ProgressBar::new(task.progress).fill(ACCENT).desired_height(GAP));
        };
        if card(ui, palette.line, &tr!(lang, "cancel"), &progress) {
            cx.send(NoticeChange::CancelTask);
        }
    });
}
