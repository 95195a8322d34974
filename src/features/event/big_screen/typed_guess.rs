//! A guess that was shouted. It is typed on the big screen, and then said to be someone's.

use super::key_line::{KeyLine, KeyUse};
use crate::features::game::choices;
use crate::features::game::kept_draft::KeptText;
use crate::prompt::{GuessField, Prompt};
use crate::rummy::game::{Action, Notes, PublicView};
use crate::siteswap::typed;
use crate::text::tr;
use crate::widgets::context::Cx;
use egui::Key;

#[derive(Default)]
pub struct TypedGuess {
    text: KeptText,
    /// Its key has been pressed, so that digits are a guess and name no recogniser.
    is_begun: bool,
    /// Enter has been pressed, and it is still to be said whose guess it is.
    is_complete: bool,
    /// Why the text cannot be read.
    mistake: Option<String>,
}

impl TypedGuess {
    pub fn is_open(&self) -> bool {
        self.is_begun || !self.text.is_blank()
    }

    pub fn run(
        &mut self,
        keys: &mut KeyLine,
        cx: &mut Cx,
        view: &PublicView,
        prompt: &Prompt,
        notes: &Notes,
    ) -> KeyUse {
        let Some(field) = &prompt.guess else {
            *self = Self::default();
            return KeyUse::Free;
        };
        let lang = cx.lang;
        let digits_are_free = prompt.recognisers.is_empty();
        let Self { text, is_begun, is_complete, mistake } = self;
        text.edit(cx, notes, field.slot, |cx, text| {
            let was_empty = text.is_empty();
            if !*is_complete && (digits_are_free || *is_begun || !was_empty) {
                let before = text.clone();
                // As in the table's field, every letter is typed but for those that are keys.
                keys.type_into(text, if was_empty && digits_are_free { "FGHYZ" } else { "GHYZ" });
                *text = text.trim_start().to_owned();
                if *text != before {
                    *mistake = None;
                }
            }
            if text.is_empty() {
                *is_complete = false;
                if *is_begun {
                    keys.say(tr!(lang, "type-guess"));
                    *is_begun = !(keys.pressed(Key::Backspace, tr!(lang, "cancel")) && was_empty);
                    return KeyUse::Taken;
                }
                if digits_are_free {
                    keys.say(tr!(lang, "type-guess"));
                } else {
                    *is_begun = keys.pressed(choices::key_of(GuessField::KEY), tr!(lang, "type-guess"));
                }
                // The Backspace that has just emptied the text must not also lower the count.
                return if was_empty { KeyUse::Free } else { KeyUse::Taken };
            }

            keys.say(format!("{} –", typed::printable(text)));
            if let Some(mistake) = mistake {
                keys.say(mistake.clone());
            }
            *is_complete = if *is_complete {
                !keys.unlisted(Key::Backspace)
            } else {
                keys.pressed(Key::Enter, tr!(lang, "judge-guess"))
            };
            if !*is_complete {
                return KeyUse::Taken;
            }
            match field.read(lang, text) {
                Ok(guess) => {
                    if let Some(seat) = keys.guesser(lang, &view.table, &field.guessers) {
                        choices::play(cx, view, Action::Guess { seat, guess });
                        text.clear();
                        *is_begun = false;
                        *is_complete = false;
                    }
                }
                Err(why) => {
                    *mistake = Some(why);
                    *is_complete = false;
                }
            }
            KeyUse::Taken
        })
    }
}
