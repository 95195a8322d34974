//! Entering a shouted guess on the big screen: it is typed, and then assigned to a player.

use super::key_line::{KeyLine, KeyUse};
use crate::features::game::choices;
use crate::features::game::kept_draft::KeptText;
use crate::prompt::{GuessField, Prompt};
use crate::rummy::game::{Action, Notes, PublicView};
use crate::siteswap::typed;
use crate::text::tr;
use crate::widgets::{self, context::Cx};
use egui::Key;

/// The letters that stay keys while a guess is typed. As in the table's field, all others are text.
const RESERVED_LETTERS: &str = "CGHYZ";
/// The letters that stay keys as long as any other letter would begin a guess.
const RESERVED_FIRST_LETTERS: &str = "CFGHYZ";

#[derive(Default)]
pub struct TypedGuess {
    text: KeptText,
    /// Whether the key that begins a guess has been pressed, so that digits name no recogniser.
    is_begun: bool,
    /// Whether Enter has been pressed, so that the next key says whose guess it is.
    is_complete: bool,
    /// Why the text cannot be read.
    error: Option<String>,
}

impl TypedGuess {
    /// Whether a guess is being typed.
    pub fn is_open(&self) -> bool {
        self.is_begun || !self.text.is_blank()
    }

    pub fn handle_keys(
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
        let Self {
            text,
            is_begun,
            is_complete,
            error,
        } = self;
        if !digits_are_free && text.is_blank() {
            *is_begun |=
                widgets::stray_typing(keys.ui).is_some_and(|typed| prompt.begins_a_guess(&typed));
        }
        text.edit(cx, notes, field.slot, |cx, text| {
            let was_empty = text.is_empty();
            if !*is_complete && (digits_are_free || *is_begun || !was_empty) {
                let before = text.clone();
                let reserved = if was_empty && digits_are_free {
                    RESERVED_FIRST_LETTERS
                } else {
                    RESERVED_LETTERS
                };
                keys.type_into(text, reserved);
                *text = text.trim_start().to_owned();
                if *text != before {
                    *error = None;
                }
            }
            if text.is_empty() {
                *is_complete = false;
                if *is_begun {
                    keys.add_note(tr!(lang, "type-guess"));
                    if keys.pressed(Key::Backspace, tr!(lang, "cancel")) && was_empty {
                        *is_begun = false;
                    }
                    return KeyUse::Taken;
                }
                if digits_are_free {
                    keys.add_note(tr!(lang, "type-guess"));
                } else {
                    *is_begun =
                        keys.pressed(choices::key_of(GuessField::KEY), tr!(lang, "type-guess"));
                }
                // The Backspace that has just emptied the text must not also lower the count.
                return if was_empty {
                    KeyUse::Free
                } else {
                    KeyUse::Taken
                };
            }

            keys.add_note(format!("{} –", typed::printable(text)));
            if let Some(error) = error {
                keys.add_note(error.clone());
            }
            if *is_complete {
                // Backspace goes back to typing.
                *is_complete = !keys.pressed_unlisted(Key::Backspace);
            } else {
                *is_complete = keys.pressed(Key::Enter, tr!(lang, "judge-guess"));
            }
            if !*is_complete {
                return KeyUse::Taken;
            }
            match field.read(lang, text) {
                Ok(guess) => {
                    if let Some(seat) = keys.ask_for_guesser(lang, &view.table, &field.guessers) {
                        choices::play(cx, view, Action::Guess { seat, guess });
                        text.clear();
                        *is_begun = false;
                        *is_complete = false;
                    }
                }
                Err(why) => {
                    *error = Some(why);
                    *is_complete = false;
                }
            }
            KeyUse::Taken
        })
    }
}
