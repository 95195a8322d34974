//! Picking a trick from a list.

use super::form::is_compact;
use super::theme::{BODY, GAP, LARGE, bold};
use super::widgets::say;
use super::{chrome, widgets};
use crate::siteswap::Trick;
use crate::text::{Lang, tr};
use egui::Ui;

/// A dialog under the `title`, which `opens` toggles. Returns the trick that was tapped.
pub fn pick(ui: &Ui, lang: Lang, title: &str, opens: bool, tricks: impl Iterator<Item = Trick>) -> Option<Trick> {
    let mut picked = None;
    let (screen, is_compact) = (ui.ctx().content_rect(), is_compact(ui));
    chrome::pad(ui, "tricks", if is_compact { 520.0 } else { 0.58 * screen.width() }, opens, |ui| {
        say(ui, title, bold(if is_compact { BODY } else { LARGE }), ui.visuals().text_color());
        let (tricks, columns) = (lang.sorted(tricks), if is_compact { 2 } else { 4 });
        // On an upright phone, the figure above it stays in sight.
        let height =
            if is_compact && screen.aspect_ratio() < 1.0 { 0.3 * screen.height() } else { screen.height() - 160.0 };
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            for row in tricks.chunks(columns) {
                widgets::cells(ui, columns, |ui, size| {
                    let tapped =
                        row.iter().filter(|trick| widgets::toggle(ui, size, lang.name_of(trick), false).clicked());
                    picked = tapped.last().copied().or(picked);
                });
            }
        });
        widgets::wide_button(ui, &tr!(lang, "cancel")).clicked() || picked.is_some()
    });
    picked
}
