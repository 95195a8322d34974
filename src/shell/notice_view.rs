//! Draws the notices. A success is a toast that lies in front of the screen until the next tap.
//! Errors and warnings get a strip of their own, so that they cover nothing.

use super::notices::{Notice, NoticeChange, RunningTask};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::icons::{self, Icon};
use crate::widgets::theme::{ACCENT, BODY, GAP, MARGIN, Palette, SMALL, regular};
use crate::widgets::window::{control_height, is_compact};
use crate::widgets::{self, Cut, frame, say};
use egui::{Align2, Color32, FontId, Id, Rect, Ui, vec2};

fn font(ui: &Ui) -> FontId {
    regular(if is_compact(ui) { SMALL + 1.0 } else { BODY })
}

/// Draws one error or warning along the top, and returns the room that is left for the screen. The
/// latest error comes first, and then the warnings in their order.
pub fn draw_problem_strip(ui: &mut Ui, cx: &mut Cx, notices: &[Notice]) -> Rect {
    /// The text takes at most this share of the window's height. A longer text scrolls.
    const MAX_HEIGHT_SHARE: f32 = 0.25;
    let lang = cx.lang;
    let palette = cx.palette();
    let mut room = ui.max_rect();
    let problems = Vec::from_iter(
        notices
            .iter()
            .filter(|notice| !matches!(notice, Notice::Done(_))),
    );
    let latest_error = problems
        .iter()
        .rfind(|notice| matches!(notice, Notice::Error(_)));
    let shown = latest_error.or(problems.first());
    let Some(&notice @ (Notice::Error(text) | Notice::Warning(text))) = shown else {
        return room;
    };
    let text = match problems.len() - 1 {
        0 => text.clone(),
        count => tr!(lang, "more-notices", text = text, count = count),
    };
    let width = room.width() - control_height(ui) - 4.0 * GAP;
    let text_height = ui
        .painter()
        .layout(text.clone(), font(ui), palette.text, width)
        .size()
        .y;
    let height = text_height
        .min(MAX_HEIGHT_SHARE * room.height())
        .max(control_height(ui));
    let strip = room.cut_top(height + GAP);
    ui.painter().rect_filled(strip, 0.0, palette.surface);
    ui.painter()
        .hline(strip.x_range(), strip.bottom() - 1.5, (3.0, palette.bad));
    let mut inside = strip.shrink2(vec2(GAP, GAP / 2.0));
    let close_rect = inside.cut_right(control_height(ui));
    if icons::button(
        &mut widgets::row(ui, close_rect),
        Icon::Cross,
        &tr!(lang, "close"),
    )
    .clicked()
    {
        cx.send(NoticeChange::Dismiss(notice.clone()));
    }
    inside.cut_top(((height - text_height) / 2.0).max(0.0));
    widgets::scrolling(ui, inside, "bad news", |ui| {
        say(ui, &text, font(ui), palette.text)
    });
    cx.announcement = text;
    room
}

/// Draws the latest success, and the progress of a task that is running.
pub fn draw_toasts(ui: &Ui, cx: &mut Cx, notices: &[Notice], task: Option<&RunningTask>) {
    const MAX_WIDTH: f32 = 440.0;
    let success = notices
        .iter()
        .find(|notice| matches!(notice, Notice::Done(_)));
    if success.is_none() && task.is_none() {
        return;
    }
    let lang = cx.lang;
    let palette = cx.palette();
    let area = egui::Area::new(Id::new("notices"));
    let (area, width) = if is_compact(ui) {
        // On a phone the toasts cover the picture, and leave the controls free.
        let (picture, _) = frame::panes(ui, 0.0);
        (
            area.fixed_pos(frame::body(ui).min),
            (picture.width() - 80.0).min(MAX_WIDTH),
        )
    } else {
        (
            area.anchor(Align2::RIGHT_BOTTOM, vec2(-MARGIN, -frame::BAR - MARGIN)),
            MAX_WIDTH,
        )
    };
    area.order(egui::Order::Foreground).show(ui.ctx(), |ui| {
        if let Some(notice @ Notice::Done(text)) = success {
            let has_moved_on =
                ui.input(|input| input.pointer.any_pressed() || !input.keys_down.is_empty());
            let is_closed = toast(
                ui,
                palette,
                palette.good,
                width,
                &tr!(lang, "close"),
                |ui| {
                    say(ui, text, font(ui), palette.text);
                },
            );
            if is_closed || has_moved_on {
                cx.send(NoticeChange::Dismiss(notice.clone()));
            }
        }
        if let Some(task) = task {
            let is_cancelled = toast(
                ui,
                palette,
                palette.line,
                width,
                &tr!(lang, "cancel"),
                |ui| {
                    ui.label(&task.label);
                    ui.add(
                        egui::ProgressBar::new(task.progress)
                            .fill(ACCENT)
                            .desired_height(GAP),
                    );
                },
            );
            if is_cancelled {
                cx.send(NoticeChange::CancelTask);
            }
        }
    });
}

/// Draws a box with `content` and a cross beside it. Returns true when the cross is clicked.
fn toast(
    ui: &mut Ui,
    palette: &Palette,
    border: Color32,
    width: f32,
    cross_name: &str,
    content: impl FnOnce(&mut Ui),
) -> bool {
    let row = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.set_width(width);
            content(ui);
        });
        icons::button(ui, Icon::Cross, cross_name).clicked()
    };
    widgets::panel(palette)
        .stroke((2.0, border))
        .show(ui, |ui| ui.horizontal(row).inner)
        .inner
}
