//! The buttons under a lay, and the questions that stand between it and the table.

use super::{LayBuilder, Purpose};
use crate::features::game::table::screen::offered;
use crate::rummy::game::{Action, Table};
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::frame;
use crate::widgets::theme::{BODY, LARGE, THUMB, bold};
use crate::widgets::window::is_compact;
use crate::widgets::{DIGITS, command};
use egui::{Key, Ui};

impl LayBuilder {
    pub(super) fn buttons(&mut self, ui: &mut Ui, cx: &Cx, table: &Table, purpose: Purpose, entered: bool) {
        let (lang, current) = (cx.lang, self.current().map(|(assessed, _)| assessed));
        let is_ready = current.is_some_and(|assessed| assessed.can_be_legal());
        let [going_back, overruling] =
            current.map(|assessed| [assessed.going_back(table), assessed.overruling(table)]).unwrap_or_default();
        let text = match purpose {
            Purpose::Private(_) => tr!(lang, "declare"),
            Purpose::Shown(_) => tr!(lang, "lay-down"),
            Purpose::Correction => tr!(lang, "save-correction"),
        };
        // The buttons for an illegal lay may need its room.
        let has_room = going_back.is_none() || !(is_compact(ui) || matches!(purpose, Purpose::Correction));
        self.is_asking |= (has_room && widgets::command_if(ui, is_ready, text, Key::Enter)) || (entered && is_ready);
        if going_back.is_some() && command(ui, tr!(lang, "goes-back"), Key::N) {
            self.decided = going_back;
        }
        if overruling.is_some() && ui.button(tr!(lang, "overrule")).clicked() {
            self.decided = overruling;
        }
        if table.is_offered(table.turn, &Action::Pass) && offered(ui, cx, table, &Action::Pass) {
            self.decided = Some(Action::Pass);
        }
    }

    /// No answer is on Enter, which may still be pressed from typing the cards.
    pub(super) fn ask(&mut self, ui: &Ui, cx: &Cx, table: &Table, purpose: Purpose) {
        self.assess(table, purpose.hand());
        let Some((assessed, _)) = self.current().filter(|_| self.is_asking) else { return self.is_asking = false };
        let Some((question, answers)) = &assessed.question else {
            return (self.decided, self.is_asking) = (assessed.submission(table), false);
        };
        let (lang, title) = (cx.lang, cx.lang.question(*question, table));
        let answered = frame::dialog(ui, &title, 560.0, |ui| {
            frame::dialog_title(ui, &title);
            widgets::say(ui, tr!(lang, "cards-are", cards = self.draft.text.trim()), bold(BODY), cx.palette().muted);
            if let Purpose::Shown(count) = purpose {
                lang.short_count(count, assessed, table)
                    .map(|warning| widgets::say(ui, warning, bold(BODY), cx.palette().bad));
            }
            let mut chosen = None;
            ui.horizontal_wrapped(|ui| {
                ui.style_mut().override_font_id = Some(bold(if is_compact(ui) { BODY } else { LARGE }));
                ui.spacing_mut().interact_size.y = THUMB + 4.0;
                for (answer, key) in answers.iter().zip(DIGITS) {
                    chosen = chosen
                        .take()
                        .or(command(ui, lang.answer(*question, answer, table), key).then(|| answer.clone()));
                }
            });
            if assessed.has_more_throws() {
                widgets::note(ui, tr!(lang, "other-throws"));
            }
            (!ui.button(tr!(lang, "cancel")).clicked()).then_some(chosen)
        });
        match answered.flatten() {
            Some(Some(answer)) => self.draft = answer,
            Some(None) => {}
            None => self.is_asking = false,
        }
        self.assess(table, purpose.hand());
    }
}
