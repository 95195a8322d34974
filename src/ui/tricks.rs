//! Picking a trick from a list.

use super::form::is_compact;
use super::theme::GAP;
use super::{chrome, widgets};
use crate::siteswap::Trick;
use crate::text::{Lang, tr};
use egui::Ui;

/// A dialog under the `title`, which `opens` toggles. Returns the trick that was tapped.
pub fn pick(ui: &Ui, lang: Lang, title: &str, opens: bool, tricks: impl Iterator<Item = Trick>) -> Option<Trick> {
    let mut picked = None;
    chrome::pop_up(ui, "tricks", 980.0, opens, |ui| {
        chrome::dialog_title(ui, title);
        let (tricks, columns) = (lang.sorted(tricks), if is_compact(ui) { 2 } else { 4 });
        let list = egui::ScrollArea::vertical().max_height(ui.ctx().content_rect().height() - 190.0);
        list.min_scrolled_height(ui.ctx().content_rect().height() - 190.0).show(ui, |ui| {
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
