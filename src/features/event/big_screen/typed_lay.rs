//! Real cards that are typed on the big screen. The audience sees a card's back for each, and nothing of a masked lay.

use super::key_line::{KeyLine, KeyUse};
use super::typed_trick;
use crate::features::game::choices;
use crate::features::game::kept_draft::{KeptDraft, KeptText};
use crate::prompt::{Choice, Effect, LayField, LayMoment, LayPrompt, modifications};
use crate::rummy::game::{Count, Draft, LayRefusal, Modification, Notes, PublicView, Slot, Table};
use crate::siteswap::typed;
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::trick_picker;
use egui::Key;

#[derive(Default)]
pub struct TypedLay {
    /// The cards that have been turned over.
    draft: Draft,
    kept: KeptDraft,
    /// Enter has been pressed, and something stands between those cards and the table. With the draft that it is about.
    held_up: Option<(Draft, Lang, LayPrompt)>,
    /// A modification is being typed in the player's own words.
    is_describing: bool,
    is_naming_a_trick: bool,
    /// What stands in the way, and then each way on, for the audience to read.
    pub hitch: Vec<String>,
    masked: KeptText,
    /// The slot for which the key that begins a masked lay has been pressed.
    masked_for: Option<Slot>,
    mistake: Option<String>,
}

impl TypedLay {
    pub fn count(&self) -> usize {
        self.draft.cards().len()
    }

    /// Otherwise Z and Y still undo and redo.
    pub fn takes_every_letter(&self) -> bool {
        self.is_describing || self.is_naming_a_trick
    }

    pub fn run(
        &mut self,
        keys: &mut KeyLine,
        cx: &mut Cx,
        view: &PublicView,
        field: Option<&LayField>,
        count: Count,
        notes: &Notes,
    ) -> KeyUse {
        self.hitch.clear();
        let Some(field) = field else {
            *self = Self::default();
            return KeyUse::Free;
        };
        if field.moment != LayMoment::Shown {
            *self = Self {
                masked: std::mem::take(&mut self.masked),
                mistake: self.mistake.take(),
                masked_for: self.masked_for,
                ..Self::default()
            };
            return self.type_masked(keys, cx, view, field, notes);
        }
        self.kept.load(notes, field.slot, field.start.as_ref(), &mut self.draft);
        if self.held_up.is_some() {
            self.decide(keys, cx, view, count);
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
        let (lang, slot) = (cx.lang, LayField::masked_slot(&view.table));
        self.masked.edit(cx, notes, slot, |cx, text| {
            if self.masked_for != Some(slot) && text.is_empty() {
                if keys.pressed(choices::key_of(LayField::KEY), tr!(lang, "masked-lay")) {
                    self.masked_for = Some(slot);
                    self.mistake = None;
                }
                return KeyUse::Free;
            }
            self.masked_for = Some(slot);
            // Even the number of cards would help the guessers, so one dot stands for all of them.
            keys.say(format!("{} {}", tr!(lang, "masked-lay"), if text.is_empty() { "" } else { "•" }));
            if let Some(mistake) = &self.mistake {
                keys.say(mistake.clone());
            }
            if text.is_empty() && keys.pressed(Key::Backspace, tr!(lang, "cancel")) {
                self.masked_for = None;
                return KeyUse::Taken;
            }
            keys.type_into(text, "YZ");
            if keys.pressed(Key::Enter, "OK".to_owned()) && !text.trim().is_empty() {
                self.mistake = choices::play_masked(cx, view, field, &std::mem::take(text)).err();
                if self.mistake.is_none() {
                    self.masked_for = None;
                }
            }
            KeyUse::Taken
        })
    }

    fn type_cards(&mut self, keys: &mut KeyLine, cx: &mut Cx, view: &PublicView, count: Count) {
        let (table, lang) = (&view.table, cx.lang);
        let mut text = self.draft.text.clone();
        keys.type_into(&mut text, "YZ");
        if text != self.draft.text {
            self.draft = Draft::typed(&text);
        }
        keys.say(tr!(lang, "hall-type-cards"));
        // There are no switches for the subtractions here, so `915=612` can say what was thrown.
        let with_throws = if self.draft.says_what_is_thrown() {
            Draft::of_masked(&text, table.player(table.turn).level)
        } else {
            None
        };
        // The audience must not see the cards yet, so a slip is named without them.
        if !self.draft.says_what_is_thrown() && self.draft.has_unreadable_cards(table) {
            self.name_a_slip(lang);
        }
        if keys.pressed(Key::Enter, tr!(lang, "hall-turn-over")) {
            self.draft = with_throws.unwrap_or_else(|| self.draft.clone());
            self.submit(cx, view, count);
        } else if self.draft.says_what_is_thrown() && with_throws.is_none() && !text.ends_with(Draft::THROWN_SIGNS) {
            self.name_a_slip(lang);
        }
    }

    fn name_a_slip(&mut self, lang: Lang) {
        self.hitch = vec![tr!(lang, "masked-unreadable"), format!("⌫: {}", tr!(lang, "erase"))];
    }

    fn assess(&mut self, lang: Lang, table: &Table, count: Count) {
        let prompt = LayPrompt::new(lang, table, None, &self.draft, count).ok();
        self.held_up = prompt.map(|prompt| (self.draft.clone(), lang, prompt));
    }

    /// Lays the cards, unless something is still to be said or asked about them.
    fn submit(&mut self, cx: &mut Cx, view: &PublicView, count: Count) {
        self.assess(cx.lang, &view.table, count);
        if let Some((.., LayPrompt { submission: Some(action), warning: None, .. })) = &self.held_up {
            choices::play(cx, view, action.clone());
        }
    }

    fn decide(&mut self, keys: &mut KeyLine, cx: &mut Cx, view: &PublicView, count: Count) {
        let (table, lang) = (&view.table, cx.lang);
        if self.held_up.as_ref().is_some_and(|(draft, known_lang, _)| (draft, *known_lang) != (&self.draft, lang)) {
            self.assess(lang, table, count);
        }
        let Some((.., prompt)) = self.held_up.clone() else { return };
        let reason = reason(lang, &prompt);
        let trick_id = choices::modification_trick_id();
        self.is_naming_a_trick = trick_picker::typed(keys.ui, trick_id).is_some();
        if self.is_naming_a_trick {
            if let Some(trick) = typed_trick::type_a_name(keys, lang, trick_id, modifications::tricks()) {
                modifications::set_trick(&mut self.draft, Some(trick));
            }
            return self.show_ways(reason, &keys.listed);
        }
        if self.is_describing {
            self.describe(keys, lang);
            return self.show_ways(reason, &keys.listed);
        }

        keys.say(format!("{} –", prompt.assessed.proposal.cards.faces()));
        if keys.pressed(Key::Backspace, tr!(lang, "hall-type-again")) {
            self.draft = Draft::default();
            self.held_up = None;
            return;
        }
        let first_way = keys.listed.len();
        for answer in prompt.question.iter().flat_map(|question| &question.answers) {
            if keys.chosen(answer)
                && let Effect::Edit(draft) = &answer.effect
            {
                self.draft = draft.clone();
                self.submit(cx, view, count);
            }
        }
        if !prompt.modifications.is_empty() {
            self.modify(keys, lang, &prompt.modifications);
        }
        for choice in &prompt.alternatives {
            if keys.chosen(choice) {
                choices::carry_out(cx, view, &choice.effect);
            }
        }
        if let Some(action) = &prompt.submission
            && keys.pressed(choices::key_of(prompt.submit_key), LayPrompt::submit_label(lang, table))
        {
            choices::play(cx, view, action.clone());
        }
        self.show_ways(reason, &keys.listed[first_way..]);
    }

    fn show_ways(&mut self, reason: String, ways: &[(String, String)]) {
        let line = |(key, meaning): &(String, String)| {
            if key.is_empty() { meaning.clone() } else { format!("{key}: {meaning}") }
        };
        self.hitch = [reason].into_iter().chain(ways.iter().map(line)).collect();
    }

    /// R10: each key turns a modification on, or off again.
    fn modify(&mut self, keys: &mut KeyLine, lang: Lang, switches: &[Choice]) {
        let ticked = |label: &str, is_on: bool| if is_on { format!("{label} ✓") } else { label.to_owned() };
        for switch in switches {
            if keys.pressed(choices::key_of(switch.key), ticked(&switch.label, switch.is_on == Some(true)))
                && let Effect::Edit(draft) = &switch.effect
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
                trick_picker::set_typed(keys.ui, choices::modification_trick_id(), Some(String::new()));
            }
        }
        let words = typed::printable(&self.draft.modification.other);
        let label = if words.is_empty() { tr!(lang, "other-modification") } else { ticked(&words, true) };
        self.is_describing = keys.pressed(choices::key_of(modifications::OTHER_KEY), label);
    }

    fn describe(&mut self, keys: &mut KeyLine, lang: Lang) {
        let words = &mut self.draft.modification.other;
        keys.type_into(words, "");
        *words = words.chars().take(Modification::LONGEST_TEXT).collect();
        keys.say(if words.is_empty() {
            tr!(lang, "other-modification")
        } else {
            format!("{} –", typed::printable(words))
        });
        self.is_describing = !keys.pressed(Key::Enter, "OK".to_owned());
    }
}

/// The open question, or else what is to be said about the cards.
fn reason(lang: Lang, prompt: &LayPrompt) -> String {
    match (&prompt.question, &prompt.assessed.verdict, &prompt.warning) {
        (Some(question), ..) => question.text.clone(),
        (None, Ok(()), Some(warning)) => warning.clone(),
        (None, Err(LayRefusal::Illegal(_)), _) => format!("{}. {}", tr!(lang, "verdict-illegal"), prompt.verdict),
        _ => prompt.verdict.clone(),
    }
}
