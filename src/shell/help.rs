//! The help dialog that `?` opens. It lists every key and has the setting for the render quality.

use super::preferences::PreferenceChange;
use crate::store::Quality;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, LARGE, SMALL, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{self, frame, say};
use egui::Ui;

pub const WIDTH: f32 = 1120.0;

/// Draws the content of the dialog. Returns true when the user closes it.
pub fn draw(ui: &mut Ui, cx: &mut Cx) -> bool {
    let lang = cx.lang;
    frame::dialog_title(ui, tr!(lang, "keys"));
    let space = tr!(lang, "key-space");
    ui.columns(if is_compact(ui) { 1 } else { 2 }, |columns| {
        let left = &mut columns[0];
        let everywhere = [
            ("Tab, Enter", tr!(lang, "keys-tab")),
            ("Esc", tr!(lang, "keys-escape")),
            ("F5", tr!(lang, "big-screen")),
            ("F9", tr!(lang, "sound-off")),
            ("F11", tr!(lang, "fullscreen")),
        ];
        key_group(left, cx, tr!(lang, "keys-everywhere"), &everywhere);
        let figure = [
            ("0 – 9, a – z", tr!(lang, "keys-type")),
            (&space, tr!(lang, "keys-pause")),
            ("←  →", tr!(lang, "keys-step")),
            ("↑  ↓", tr!(lang, "keys-speed")),
            (&tr!(lang, "key-orbit"), tr!(lang, "keys-orbit")),
            (&tr!(lang, "key-zoom"), tr!(lang, "keys-zoom")),
        ];
        key_group(left, cx, tr!(lang, "keys-figure"), &figure);
        let lesson = [
            (
                "↑  ↓",
                format!(
                    "{}, {}",
                    tr!(lang, "lesson-previous"),
                    tr!(lang, "lesson-next")
                ),
            ),
            (
                "M, T, S",
                [
                    tr!(lang, "lesson-metronome"),
                    tr!(lang, "lesson-tempo"),
                    tr!(lang, "lesson-slow"),
                ]
                .join(", "),
            ),
            (
                "C, I",
                format!("{}, {}", tr!(lang, "camera"), tr!(lang, "lesson-theory")),
            ),
            (
                "H, F",
                format!(
                    "{}, {}",
                    tr!(lang, "lesson-hard-moment"),
                    tr!(lang, "lesson-mistake")
                ),
            ),
        ];
        key_group(left, cx, tr!(lang, "keys-lesson"), &lesson);
        let table = [
            ("Enter", tr!(lang, "keys-obvious")),
            ("O", tr!(lang, "keys-open")),
            (
                "P, T",
                format!("{}, {}", tr!(lang, "pass"), tr!(lang, "trick")),
            ),
            (&space, tr!(lang, "keys-round")),
            ("Backspace", tr!(lang, "count-less")),
            (
                "H, G",
                format!("{}, {}", tr!(lang, "ask-hint"), tr!(lang, "give-up")),
            ),
            ("R, N", tr!(lang, "keys-ended")),
            (
                "Z, Y",
                format!("{}, {}", tr!(lang, "undo"), tr!(lang, "redo")),
            ),
            (
                "L, C",
                format!("{}, {}", tr!(lang, "log"), tr!(lang, "contest")),
            ),
        ];
        let Some(right) = columns.last_mut() else {
            return;
        };
        key_group(right, cx, tr!(lang, "keys-table"), &table);
        widgets::note(right, tr!(lang, "keys-on-buttons"));
        right.add_space(GAP);
        say(
            right,
            tr!(lang, "quality"),
            bold(LARGE - 2.0),
            cx.palette().highlight,
        );
        quality_choice(right, cx);
        widgets::note(right, tr!(lang, "about-quality"));
    });
    ui.add(widgets::primary(tr!(lang, "close"))).clicked()
}

pub fn quality_choice(ui: &mut Ui, cx: &mut Cx) {
    let lang = cx.lang;
    let mut quality = cx.settings.quality;
    let qualities = [
        (Quality::Automatic, tr!(lang, "quality-automatic")),
        (Quality::Fast, tr!(lang, "quality-fast")),
        (Quality::Fine, tr!(lang, "quality-fine")),
    ];
    if widgets::choice(ui, &mut quality, qualities) {
        cx.send(PreferenceChange::Quality(quality));
    }
}

/// Draws a heading, and below it a row for each key and its meaning.
fn key_group(ui: &mut Ui, cx: &Cx, heading: String, rows: &[(&str, String)]) {
    const KEY_WIDTH: f32 = 130.0;
    let palette = cx.palette();
    say(ui, heading, bold(LARGE - 2.0), palette.highlight);
    for (key, meaning) in rows {
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = SMALL;
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(KEY_WIDTH);
                    say(ui, *key, bold(BODY), palette.text);
                });
                say(ui, meaning, regular(BODY), palette.text);
            });
        });
    }
}
