//! The areas in which the web page around the program handles taps itself, and the text that the
//! page hands back.
//!
//! Phones open their keyboard, a file dialog or the share sheet only within the handler of a tap,
//! and egui learns of a tap a frame later. So the page is told beforehand where such a tap may
//! fall.

use super::double_tap::DoubleTap;
use super::keyboard;
use egui::{Id, Rect, Ui};
use serde::{Deserialize, Serialize};

/// What the widgets of one pass have registered for the web page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TapAreas {
    pub areas: Vec<(Rect, TapArea)>,
    /// How many dialogs and pages Back closes before it leaves the screen.
    pub open_dialogs: usize,
    /// A hash of what the buttons stand for.
    buttons_hash: u64,
}

/// What the page opens when an area is tapped: the keyboard, the file dialog or the share sheet.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case", tag = "kind")]
pub enum TapArea {
    Field {
        id: String,
        name: String,
        text: String,
        limit: usize,
        /// What the page puts between the lines of a pasted list, if the field takes one.
        #[serde(rename = "lineMark")]
        line_mark: Option<&'static str>,
    },
    File,
    Link {
        url: String,
    },
}

/// The text of a field, as it was typed on the phone's own keyboard.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct TypedText {
    pub id: String,
    pub text: String,
    pub entered: bool,
}

impl TapAreas {
    /// Takes what has been registered out of `context`. Call it after each pass, because it also
    /// updates the state for double taps and hotkeys.
    pub fn take(context: &egui::Context) -> Self {
        let areas: Self = context
            .data_mut(|data| data.remove_temp(Id::NULL))
            .unwrap_or_default();
        DoubleTap::track_buttons(context, areas.buttons_hash);
        keyboard::remember_typing(context);
        areas
    }
}

fn update(ui: &Ui, change: impl FnOnce(&mut TapAreas)) {
    ui.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)));
}

/// Registers a tap area, unless it is scrolled away, disabled or covered.
pub fn register(ui: &Ui, rect: Rect, area: TapArea) {
    let rect = rect.intersect(ui.clip_rect());
    let is_on_top = ui
        .ctx()
        .layer_id_at(rect.center())
        .is_none_or(|top| top == ui.layer_id());
    if rect.is_positive() && ui.is_enabled() && is_on_top {
        update(ui, |areas| areas.areas.push((rect, area)));
    }
}

/// Says what the buttons on the screen refer to. When a tap changes `subject`, the second tap of a
/// double tap is dropped.
pub fn buttons_are_about(ui: &Ui, subject: impl std::hash::Hash + std::fmt::Debug) {
    update(ui, |areas| {
        areas.buttons_hash = Id::new((areas.buttons_hash, subject)).value()
    });
}

/// Registers an open dialog or page, which Back closes before it leaves the screen.
pub fn count_open_dialog(ui: &Ui) {
    update(ui, |areas| areas.open_dialogs += 1);
}

impl TypedText {
    /// Leaves the text in `context`, where its field takes it in the next pass.
    #[allow(dead_code, reason = "only the browser needs it")]
    pub fn hand_in(self, context: &egui::Context) {
        context.data_mut(|data| data.insert_temp(Id::new(&self.id), self));
    }

    pub fn take(ui: &Ui, id: &str) -> Option<Self> {
        ui.data_mut(|data| data.remove_temp(Id::new(id)))
    }
}
