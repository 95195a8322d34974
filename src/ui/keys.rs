//! The dialog under `?`: every key, and the picture's quality.

use super::Cx;
use super::theme::{BODY, GAP, HEADING, LARGE, SMALL, bold, regular};
use super::widgets::{self, say};
use crate::store::Quality;
use crate::text::tr;
use egui::Ui;

pub const WIDTH: f32 = 1120.0;

/// True when it is closed.
pub fn keys(ui: &mut Ui, cx: &mut Cx) -> bool {
    let lang = cx.lang;
    say(ui, tr!(lang, "keys"), bold(HEADING), cx.palette().text);
    let space = tr!(lang, "key-space");
    ui.columns_const(|[left, right]| {
        let everywhere = [
            ("Tab, Enter", tr!(lang, "keys-tab")),
            ("Esc", tr!(lang, "keys-escape")),
            ("F5", tr!(lang, "big-screen")),
            ("F11", tr!(lang, "fullscreen")),
        ];
        group(left, cx, tr!(lang, "keys-everywhere"), &everywhere);
        let figure = [
            ("0 – 9, a – z", tr!(lang, "keys-type")),
            (&space, tr!(lang, "keys-pause")),
            ("←  →", tr!(lang, "keys-step")),
            ("↑  ↓", tr!(lang, "keys-speed")),
            (&tr!(lang, "key-orbit"), tr!(lang, "keys-orbit")),
            (&tr!(lang, "key-zoom"), tr!(lang, "keys-zoom")),
        ];
        group(left, cx, tr!(lang, "keys-figure"), &figure);
        let table = [
            ("Enter", tr!(lang, "keys-obvious")),
            ("O", tr!(lang, "keys-open")),
            ("P, T", format!("{}, {}", tr!(lang, "pass"), tr!(lang, "trick"))),
            (&space, tr!(lang, "keys-round")),
            ("R, N", tr!(lang, "keys-ended")),
            ("Z, Y", format!("{}, {}", tr!(lang, "undo"), tr!(lang, "redo"))),
            ("L, C", format!("{}, {}", tr!(lang, "log"), tr!(lang, "contest"))),
        ];
        group(right, cx, tr!(lang, "keys-table"), &table);
        widgets::note(right, tr!(lang, "keys-on-buttons"));
        right.add_space(GAP);
        say(right, tr!(lang, "quality"), bold(LARGE - 2.0), cx.palette().highlight);
        let qualities = [
            (Quality::Automatic, tr!(lang, "quality-automatic")),
            (Quality::Fast, tr!(lang, "quality-fast")),
            (Quality::Fine, tr!(lang, "quality-fine")),
        ];
        widgets::choice(right, &mut cx.settings.quality, qualities);
        widgets::note(right, tr!(lang, "about-quality"));
    });
    ui.add(widgets::primary(tr!(lang, "close"))).clicked()
}

fn group(ui: &mut Ui, cx: &Cx, heading: String, rows: &[(&str, String)]) {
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
