//! Typing a lay of real cards on the big screen. The audience sees a back for each card that is
//! typed, and nothing at all of a masked lay.

use super::key_line::{KeyLine, KeyUse};
use super::typed_trick;
use crate::features::game::choices;
use crate::features::game::kept_draft::{KeptDraft, KeptText};
use crate::prompt::{Choice, Effect, LayField, LayMoment, LayPrompt, modifications};
use crate::rummy::game::{
    Count, Draft, DraftSlot, LayRefusal, Modification, Notes, PublicView, Table,
};
use crate::siteswap::typed;
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::trick_picker;
use egui::Key;

/// The letters that stay keys while cards are typed: Z for undo, and Y for redo.
const RESERVED_LETTERS: &str = "CYZ";

#[derive(Default)]
pub struct TypedLay {
    /// The cards that have been turned over.
    draft: Draft,
    kept: KeptDraft,
    /// What must be settled before the cards can be laid. It is set once Enter has been pressed.
    pending: Option<PendingLay>,
    /// Whether a modification is being typed in the player's own words.
    is_describing: bool,
    is_naming_a_trick: bool,
    /// Why the cards cannot be laid yet, followed by one line for each option. The audience reads
    /// these.
    pub problem_lines: Vec<String>,
    /// A lay that is typed before its cards are turned over, and so must not be seen.
    masked: KeptText,
    /// The slot for which the key that begins a masked lay has been pressed.
    masked_for: Option<DraftSlot>,
    /// Why the masked lay was not accepted.
    masked_error: Option<String>,
}

/// The prompt for a lay that has been entered, and the draft and language that it was made for.
struct PendingLay {
    draft: Draft,
    lang: Lang,
    prompt: LayPrompt,
}

impl TypedLay {
    pub fn card_count(&self) -> usize {
        self.draft.cards().len()
    }

    /// Whether words are being typed, so that even Z and Y are text and do not undo or redo.
    pub fn takes_every_letter(&self) -> bool {
        self.is_describing || self.is_naming_a_trick
    }

    pub fn handle_keys(
        &mut self,
        keys: &mut KeyLine,
        cx: &mut Cx,
        view: &PublicView,
        field: Option<&LayField>,
        count: Count,
        notes: &Notes,
    ) -> KeyUse {
        self.problem_lines.clear();
        let Some(field) = field else {
            *self = Self::default();
            return KeyUse::Free;
        };
        if field.moment != LayMoment::Shown {
            *self = Self {
                masked: std::mem::take(&mut self.masked),
                masked_error: self.masked_error.take(),
                masked_for: self.masked_for,
                ..Self::default()
            };
            return self.type_masked(keys, cx, view, field, notes);
        }
        self.kept
            .load(notes, field.slot, field.start.as_ref(), &mut self.draft);
        if self.pending.is_some() {
            self.resolve_pending(keys, cx, view, count);
        } else {
            self.type_cards(keys, cx, view, count);
        }
        self.kept.save(cx, &self.draft);
        KeyUse::Taken
    }

    fn type_masked(
        &mut self,
        keys: &mut KeyLine,
        cx: &mut Cx,
        view: &PublicView,
        field: &LayField,
        notes: &Notes,
    ) -> KeyUse {
        let lang = cx.lang;
        let slot = LayField::masked_slot(&view.table);
        self.masked.edit(cx, notes, slot, |cx, text| {
            if self.masked_for != Some(slot) && text.is_empty() {
                if keys.pressed(choices::key_of(LayField::KEY), tr!(lang, "masked-lay")) {
                    self.masked_for = Some(slot);
                    self.masked_error = None;
                }
                return KeyUse::Free;
            }
            self.masked_for = Some(slot);
            // Even the number of cards would help the guessers, so one dot stands for all of them.
            keys.add_note(format!(
                "{} {}",
                tr!(lang, "masked-lay"),
                if text.is_empty() { "" } else { "•" }
            ));
            if let Some(error) = &self.masked_error {
                keys.add_note(error.clone());
            }
            if text.is_empty() && keys.pressed(Key::Backspace, tr!(lang, "cancel")) {
                self.masked_for = None;
                return KeyUse::Taken;
            }
            keys.type_into(text, RESERVED_LETTERS);
            if keys.pressed(Key::Enter, "OK".to_owned()) && !text.trim().is_empty() {
                self.masked_error =
                    choices::play_masked(cx, view, field, &std::mem::take(text)).err();
                if self.masked_error.is_none() {
                    self.masked_for = None;
                }
            }
            KeyUse::Taken
        })
    }

    fn type_cards(&mut self, keys: &mut KeyLine, cx: &mut Cx, view: &PublicView, count: Count) {
        let table = &view.table;
        let lang = cx.lang;
        let mut text = self.draft.text.clone();
        keys.type_into(&mut text, RESERVED_LETTERS);
        if text != self.draft.text {
            self.draft = Draft::typed(&text);
        }
        keys.add_note(tr!(lang, "big-screen-type-cards"));
        // The big screen has no buttons for subtractions, so `915=612` says what was thrown.
        let with_throws = if self.draft.says_what_is_thrown() {
            Draft::from_line(&text, table.player(table.turn).level)
        } else {
            None
        };
        // The audience must not see the cards yet, so the error does not name them.
        if !self.draft.says_what_is_thrown() && self.draft.has_unreadable_cards(table) {
            self.report_unreadable_cards(lang);
        }
        if keys.pressed(Key::Enter, tr!(lang, "big-screen-turn-over")) {
            if let Some(draft) = with_throws {
                self.draft = draft;
            }
            self.submit(cx, view, count);
        } else if self.draft.says_what_is_thrown()
            && with_throws.is_none()
            && !text.ends_with(Draft::THROWN_SIGNS)
        {
            self.report_unreadable_cards(lang);
        }
    }

    fn report_unreadable_cards(&mut self, lang: Lang) {
        self.problem_lines = vec![
            tr!(lang, "masked-unreadable"),
            format!("⌫: {}", tr!(lang, "erase")),
        ];
    }

    fn update_prompt(&mut self, lang: Lang, table: &Table, count: Count) {
        let prompt = LayPrompt::new(lang, table, None, &self.draft, count).ok();
        self.pending = prompt.map(|prompt| PendingLay {
            draft: self.draft.clone(),
            lang,
            prompt,
        });
    }

    /// Lay the cards, unless something is still to be said or asked about them.
    fn submit(&mut self, cx: &mut Cx, view: &PublicView, count: Count) {
        self.update_prompt(cx.lang, &view.table, count);
        if let Some(PendingLay { prompt, .. }) = &self.pending
            && prompt.warning.is_none()
            && let Some(action) = &prompt.submission
        {
            choices::play(cx, view, action.clone());
        }
    }

    /// Offer the keys that answer the pending lay's question, modify the lay, or play it.
    fn resolve_pending(
        &mut self,
        keys: &mut KeyLine,
        cx: &mut Cx,
        view: &PublicView,
        count: Count,
    ) {
        let table = &view.table;
        let lang = cx.lang;
        if self
            .pending
            .as_ref()
            .is_some_and(|pending| pending.draft != self.draft || pending.lang != lang)
        {
            self.update_prompt(lang, table, count);
        }
        let Some(prompt) = self.pending.as_ref().map(|pending| pending.prompt.clone()) else {
            return;
        };
        let reason = describe_problem(lang, &prompt);
        let trick_id = choices::modification_trick_id(table);
        self.is_naming_a_trick = trick_picker::typed(keys.ui, trick_id).is_some();
        if self.is_naming_a_trick {
            if let Some(trick) =
                typed_trick::type_trick_name(keys, lang, trick_id, modifications::tricks())
            {
                modifications::set_trick(&mut self.draft, Some(trick));
            }
            self.set_problem_lines(reason, &keys.listed);
            return;
        }
        if self.is_describing {
            self.type_description(keys, lang);
            self.set_problem_lines(reason, &keys.listed);
            return;
        }

        keys.add_note(format!("{} –", prompt.assessed.proposal.cards));
        if keys.pressed(Key::Backspace, tr!(lang, "big-screen-type-again")) {
            self.draft = Draft::default();
            self.pending = None;
            return;
        }
        let first_option = keys.listed.len();
        for answer in prompt
            .question
            .iter()
            .flat_map(|question| &question.answers)
        {
            if keys.chosen(answer)
                && let Effect::Edit(draft) = &answer.effect
            {
                self.draft = draft.clone();
                self.submit(cx, view, count);
            }
        }
        if !prompt.modifications.is_empty() {
            self.offer_modifications(keys, lang, table, &prompt.modifications);
        }
        for choice in &prompt.alternatives {
            if keys.chosen(choice) {
                choices::carry_out(cx, view, &choice.effect);
            }
        }
        if let Some(action) = &prompt.submission
            && keys.pressed(
                choices::key_of(prompt.submit_key),
                LayPrompt::submit_label(lang, table),
            )
        {
            choices::play(cx, view, action.clone());
        }
        self.set_problem_lines(reason, &keys.listed[first_option..]);
    }

    fn set_problem_lines(&mut self, reason: String, options: &[(String, String)]) {
        let line = |(key, meaning): &(String, String)| {
            if key.is_empty() {
                meaning.clone()
            } else {
                format!("{key}: {meaning}")
            }
        };
        self.problem_lines = [reason]
            .into_iter()
            .chain(options.iter().map(line))
            .collect();
    }

    /// Offer a key for each modification (R10), which turns it on or off.
    fn offer_modifications(
        &mut self,
        keys: &mut KeyLine,
        lang: Lang,
        table: &Table,
        switches: &[Choice],
    ) {
        let ticked = |label: &str, is_on: bool| {
            if is_on {
                format!("{label} ✓")
            } else {
                label.to_owned()
            }
        };
        for switch in switches {
            if keys.pressed(
                choices::key_of(switch.key),
                ticked(&switch.label, switch.is_on == Some(true)),
            ) && let Effect::Edit(draft) = &switch.effect
            {
                self.draft = draft.clone();
            }
        }
        let has_trick = modifications::trick_of(&self.draft).is_some();
        let label = ticked(&modifications::trick_label(lang, &self.draft), has_trick);
        if keys.pressed(choices::key_of(modifications::TRICK_KEY), label) {
            if has_trick {
                modifications::set_trick(&mut self.draft, None);
            } else {
                trick_picker::set_typed(
                    keys.ui,
                    choices::modification_trick_id(table),
                    Some(String::new()),
                );
            }
        }
        let words = typed::printable(&self.draft.modification.other);
        let label = if words.is_empty() {
            tr!(lang, "other-modification")
        } else {
            ticked(&words, true)
        };
        self.is_describing = keys.pressed(choices::key_of(modifications::OTHER_KEY), label);
    }

    /// Add this frame's typing to a modification in the player's own words.
    fn type_description(&mut self, keys: &mut KeyLine, lang: Lang) {
        let words = &mut self.draft.modification.other;
        keys.type_into(words, "");
        *words = words.chars().take(Modification::LONGEST_TEXT).collect();
        keys.add_note(if words.is_empty() {
            tr!(lang, "other-modification")
        } else {
            format!("{} –", typed::printable(words))
        });
        self.is_describing = !keys.pressed(Key::Enter, "OK".to_owned());
    }
}

/// The prompt's open question, or else its warning or verdict about the cards.
fn describe_problem(lang: Lang, prompt: &LayPrompt) -> String {
    match (&prompt.question, &prompt.assessed.verdict, &prompt.warning) {
        (Some(question), ..) => question.text.clone(),
        (None, Ok(()), Some(warning)) => warning.clone(),
        (None, Err(LayRefusal::Illegal(_)), _) => {
            format!("{}. {}", tr!(lang, "verdict-illegal"), prompt.verdict)
        }
        _ => prompt.verdict.clone(),
    }
}
