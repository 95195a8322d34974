//! The buttons under a lay, and the questions that must be answered before it can be played.

use super::{BuilderPurpose, LayBuilder};
use crate::features::game::choices;
use crate::prompt::{Choice, Effect, LayPrompt, Shortcut};
use crate::rummy::game::{Action, Table};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, LARGE, THUMB, bold};
use crate::widgets::window::is_compact;
use crate::widgets::{self, frame};
use egui::Ui;

impl LayBuilder {
    /// Draws the buttons under the lay. `entered` says that Enter was pressed in the cards' field.
    pub(super) fn draw_buttons(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        table: &Table,
        purpose: BuilderPurpose,
        entered: bool,
    ) {
        let lang = cx.lang;
        let prompt = self.assessment().map(|(prompt, _)| prompt);
        let is_ready = prompt.is_some_and(|prompt| prompt.assessed.can_be_legal());
        let key = prompt.map_or(Shortcut::Enter, |prompt| prompt.submit_key);
        let alternatives = prompt
            .map(|prompt| prompt.alternatives.clone())
            .unwrap_or_default();
        let is_correction = matches!(purpose, BuilderPurpose::Correction);
        let label = if is_correction {
            tr!(lang, "save-correction")
        } else {
            LayPrompt::submit_label(lang, table)
        };

        // Where room is short, the disabled button makes way for the alternatives to an illegal
        // lay.
        let has_room = is_ready || alternatives.is_empty() || !(is_compact(ui) || is_correction);
        let is_pressed = has_room && widgets::command_if(ui, is_ready, label, choices::key_of(key));
        if is_pressed || (entered && is_ready && key == Shortcut::Enter) {
            self.is_asking = true;
        }
        let pass = table
            .is_offered(table.turn, &Action::Pass)
            .then(|| Choice::play(lang, table, Action::Pass));
        for choice in alternatives.iter().chain(&pass) {
            if choices::button(ui, choice) {
                self.decided = choice.action().cloned();
            }
        }
    }

    /// Asks the next open question about a confirmed lay. When none is left, the lay is decided.
    pub(super) fn ask_open_question(
        &mut self,
        ui: &Ui,
        cx: &Cx,
        table: &Table,
        purpose: BuilderPurpose,
    ) {
        self.assess(cx.lang, table, purpose);
        if !self.is_asking {
            return;
        }
        let prompt = self.assessment().map(|(prompt, _)| prompt);
        let Some((prompt, question)) =
            prompt.and_then(|prompt| Some((prompt, prompt.question.as_ref()?)))
        else {
            self.decided = prompt.and_then(|prompt| prompt.submission.clone());
            self.is_asking = false;
            return;
        };
        let lang = cx.lang;
        let mut answered = None;
        let is_cancelled = frame::dialog(ui, &question.text, 560.0, |ui| {
            frame::dialog_title(ui, &question.text);
            widgets::say(
                ui,
                tr!(lang, "cards-are", cards = self.draft.text.trim()),
                bold(BODY),
                cx.palette().muted,
            );
            if let Some(warning) = &prompt.warning {
                widgets::say(ui, warning, bold(BODY), cx.palette().bad);
            }
            ui.horizontal_wrapped(|ui| {
                ui.style_mut().override_font_id =
                    Some(bold(if is_compact(ui) { BODY } else { LARGE }));
                ui.spacing_mut().interact_size.y = THUMB + 4.0;
                for answer in &question.answers {
                    if choices::button(ui, answer)
                        && let Effect::Edit(draft) = &answer.effect
                    {
                        answered = Some(draft.clone());
                    }
                }
            });
            if prompt.assessed.has_more_throws() {
                widgets::note(ui, tr!(lang, "other-throws"));
            }
            ui.button(tr!(lang, "cancel")).clicked()
        });
        if is_cancelled != Some(false) {
            self.is_asking = false;
        } else if let Some(draft) = answered {
            self.draft = draft;
        }
        self.assess(cx.lang, table, purpose);
    }
}
