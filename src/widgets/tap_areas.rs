//! What a frame leaves for the page around the program, and what that page hands back.
//!
//! Phones open their keyboard, a file dialog or the share sheet only within the handler of a tap, and egui
//! learns of a tap a frame later. So the page is told beforehand where such a tap may fall.

use super::double_tap::DoubleTap;
use crate::widgets;

use egui::{Id, Rect, Ui};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TapAreas {
    pub spots: Vec<(Rect, TapArea)>,
    /// Dialogs and pages that Back closes before it leaves the screen.
    pub sheets: usize,
    /// A hash of what the buttons stand for.
    meaning: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case", tag = "kind")]
pub enum TapArea {
    Field { id: String, name: String, text: String, limit: usize },
    File,
    Link { url: String },
}

/// From the phone's own keyboard.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct TypedText {
    pub id: String,
    pub text: String,
    pub entered: bool,
}

impl TapAreas {
    /// To be called after each pass.
    pub fn take(context: &egui::Context) -> Self {
        let surface: Self = context.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
        DoubleTap::follow(context, surface.meaning);
        widgets::remember_typing(context);
        surface
    }
}

fn change(ui: &Ui, how: impl FnOnce(&mut TapAreas)) {
    ui.data_mut(|data| how(data.get_temp_mut_or_default(Id::NULL)));
}

/// Left out while it is scrolled away or covered.
pub fn spot(ui: &Ui, rect: Rect, spot: TapArea) {
    let rect = rect.intersect(ui.clip_rect());
    let is_on_top = ui.ctx().layer_id_at(rect.center()).is_none_or(|top| top == ui.layer_id());
    if rect.is_positive() && ui.is_enabled() && is_on_top {
        change(ui, |surface| surface.spots.push((rect, spot)));
    }
}

/// When this changes, the second of a double tap is dropped.
pub fn buttons_are_about(ui: &Ui, subject: impl std::hash::Hash + std::fmt::Debug) {
    change(ui, |surface| surface.meaning = Id::new((surface.meaning, subject)).value());
}

pub fn count_sheet(ui: &Ui) {
    change(ui, |surface| surface.sheets += 1);
}

impl TypedText {
    #[allow(dead_code, reason = "only the browser needs it")]
    pub fn hand_in(self, context: &egui::Context) {
        context.data_mut(|data| data.insert_temp(Id::new(&self.id), self));
    }

    pub fn take(ui: &Ui, id: &str) -> Option<Self> {
        ui.data_mut(|data| data.remove_temp(Id::new(id)))
    }
}
