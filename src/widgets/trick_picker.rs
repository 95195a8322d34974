//! Picking a trick from a list.

use super::frame;
use super::labels::say;
use super::theme::{BODY, GAP, LARGE, bold};
use super::window::WindowLayout;
use super::window::is_compact;
use crate::siteswap::{Trick, library};
use crate::text::{Lang, tr};
use crate::widgets;
use egui::{Id, Key, Ui};

/// What has been typed of a trick's name, while the list with this id is open. The big screen has no list, and goes on
/// from the same text.
pub fn typed(ui: &Ui, id: Id) -> Option<String> {
    ui.data(|data| data.get_temp::<Option<String>>(id)).flatten()
}

/// None closes the list.
pub fn set_typed(ui: &Ui, id: Id, text: Option<String>) {
    ui.data_mut(|data| data.insert_temp(id, text));
}

/// A dialog under the `title`, from when it `opens` until it is closed. Returns the trick that was tapped or typed.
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
    let (screen, is_compact) = (ui.ctx().content_rect(), is_compact(ui));
    let is_done = frame::open_pad(ui, "tricks", if is_compact { 520.0 } else { 0.58 * screen.width() }, |ui| {
        say(ui, title, bold(if is_compact { BODY } else { LARGE }), ui.visuals().text_color());
        // The key that opens the list is no part of a name.
        if !opens {
            widgets::type_into(ui, &mut typed, |_| true);
        }
        let (tricks, columns) = (library::matching(lang.sorted(tricks), &typed), if is_compact { 2 } else { 4 });
        let best = tricks.first().copied().filter(|_| !typed.trim().is_empty());
        if !typed.is_empty() {
            let answer = best.map_or(tr!(lang, "no-such-trick"), |trick| format!("↵ {}", lang.name_of(&trick)));
            widgets::note(ui, format!("{typed} – {answer}"));
        } else if !WindowLayout::of(ui).by_touch {
            widgets::note(ui, tr!(lang, "type-trick"));
        }
        picked = best.filter(|_| widgets::hotkey(ui, Key::Enter));
        // On an upright phone, the figure above it stays in sight.
        let height =
            if is_compact && screen.aspect_ratio() < 1.0 { 0.3 * screen.height() } else { screen.height() - 200.0 };
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            for row in tricks.chunks(columns) {
                widgets::cells(ui, columns, |ui, size| {
                    let tapped = row.iter().filter(|&&trick| {
                        widgets::toggle(ui, size, lang.name_of(&trick), best == Some(trick)).clicked()
                    });
                    picked = tapped.last().copied().or(picked);
                });
            }
        });
        widgets::wide_button(ui, &tr!(lang, "cancel")).clicked() || picked.is_some()
    });
    let stays_open = is_done == Some(false);
    set_typed(ui, id, stays_open.then_some(typed));
    picked
}
