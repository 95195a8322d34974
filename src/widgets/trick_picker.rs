//! The dialog in which a trick is picked from a list, by tapping it or by typing its name.

use super::labels::say;
use super::theme::{BODY, GAP, LARGE, bold};
use super::window::{WindowLayout, is_compact};
use crate::siteswap::{Trick, library};
use crate::text::{Lang, tr};
use crate::widgets::{self, frame};
use egui::{Id, Key, Ui};

/// Returns what has been typed of a trick's name, while the list with this id is open. The big
/// screen has no list, and goes on from the same text.
pub fn typed(ui: &Ui, id: Id) -> Option<String> {
    ui.data(|data| data.get_temp::<Option<String>>(id))
        .flatten()
}

/// Stores the typed text of the list with this id. `None` closes the list.
pub fn set_typed(ui: &Ui, id: Id, text: Option<String>) {
    ui.data_mut(|data| data.insert_temp(id, text));
}

/// Draws the dialog, from the frame in which `opens` is true until it is closed. Returns the trick
/// that was tapped or typed.
pub fn pick(
    ui: &Ui,
    lang: Lang,
    title: &str,
    id: Id,
    opens: bool,
    tricks: impl Iterator<Item = Trick>,
) -> Option<Trick> {
    let mut typed = if opens { String::new() } else { typed(ui, id)? };
    let mut picked = None;
    let screen = ui.ctx().content_rect();
    let is_compact = is_compact(ui);
    let width = if is_compact {
        520.0
    } else {
        0.58 * screen.width()
    };
    let is_done = frame::undimmed_dialog(ui, "tricks", width, |ui| {
        say(
            ui,
            title,
            bold(if is_compact { BODY } else { LARGE }),
            ui.visuals().text_color(),
        );
        // The key that opens the list is no part of a name.
        if !opens {
            widgets::type_into(ui, &mut typed, |_| true);
        }
        let tricks = library::matching(lang.sorted(tricks), &typed);
        let best = if typed.trim().is_empty() {
            None
        } else {
            tricks.first().copied()
        };
        if !typed.is_empty() {
            let answer = best.map_or(tr!(lang, "no-such-trick"), |trick| {
                format!("↵ {}", lang.name_of(&trick))
            });
            widgets::note(ui, format!("{typed} – {answer}"));
        } else if !WindowLayout::of(ui).by_touch {
            widgets::note(ui, tr!(lang, "type-trick"));
        }
        if best.is_some() && widgets::hotkey(ui, Key::Enter) {
            picked = best;
        }
        // On an upright phone the list is short, so that the figure above it stays in sight.
        let height = if is_compact && screen.aspect_ratio() < 1.0 {
            0.3 * screen.height()
        } else {
            screen.height() - 200.0
        };
        let columns = if is_compact { 2 } else { 4 };
        egui::ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = GAP / 2.0;
                for row in tricks.chunks(columns) {
                    widgets::cells(ui, columns, |ui, size| {
                        for &trick in row {
                            if widgets::toggle(ui, size, lang.name_of(&trick), best == Some(trick))
                                .clicked()
                            {
                                picked = Some(trick);
                            }
                        }
                    });
                }
            });
        widgets::wide_button(ui, &tr!(lang, "cancel")).clicked() || picked.is_some()
    });
    let stays_open = is_done == Some(false);
    set_typed(ui, id, stays_open.then_some(typed));
    picked
}
