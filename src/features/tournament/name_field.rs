//! The field into which a player's name and level are typed, or a whole list is pasted.

use super::TournamentRequest;
use crate::text::tr;
use crate::tournament::roster::{self, RosterError};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, regular};
use crate::widgets::{self, Field, FieldKind, LINE_MARK, say};
use egui::{Event, Id, Ui};

#[derive(Default)]
pub struct NameField {
    text: String,
    error: Option<RosterError>,
}

impl NameField {
    pub fn id() -> Id {
        Id::new("roster")
    }

    /// Draws the field and its button. Returns true when players have been sent to the roster.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, caption: &str) -> bool {
        let lang = cx.lang;
        let had_lines = self.text.contains(LINE_MARK);
        if let Some(list) = take_pasted_list(ui) {
            self.text = Vec::from_iter(list.lines()).join(LINE_MARK);
        }
        let hint = tr!(lang, "roster-hint");
        let response =
            Field::new(Self::id(), caption, &hint, FieldKind::List).show(ui, cx, &mut self.text);
        if response.changed {
            self.error = None;
        }
        let is_pasted = !had_lines && self.text.contains(LINE_MARK);
        let is_typed = !self.text.trim().is_empty();
        let is_clicked = is_typed && widgets::wide_button(ui, &tr!(lang, "roster-add")).clicked();
        if let Some(error) = &self.error {
            say(
                ui,
                lang.roster_error(error),
                regular(BODY - 2.0),
                cx.palette().bad,
            );
        }
        if !(is_pasted || is_clicked || (response.entered && is_typed)) {
            return false;
        }

        // The next name can be typed at once.
        if response.entered && !cx.device.by_touch {
            widgets::focus_at_end(ui, Self::id(), &self.text);
        }
        match roster::read(&self.text.replace(LINE_MARK, "\n")) {
            Ok(lines) => {
                cx.send(TournamentRequest::Enter(lines));
                *self = Self::default();
                true
            }
            Err(error) => {
                self.error = Some(error);
                false
            }
        }
    }
}

/// Takes a pasted text of several lines out of the input, wherever the focus is. `bevy_egui`
/// reports a paste as typed text.
fn take_pasted_list(ui: &Ui) -> Option<String> {
    ui.input_mut(|input| {
        let index = input
            .events
            .iter()
            .position(|event| matches!(event, Event::Text(text) | Event::Paste(text) if text.trim().contains('\n')))?;
        let (Event::Text(list) | Event::Paste(list)) = input.events.remove(index) else {
            return None;
        };
        Some(list)
    })
}
