//! Typing a trick's name on the big screen: a trick that was shouted, one that a lone player will
//! show, or one that modifies a repeat.

use super::key_line::{KeyLine, KeyUse};
use crate::features::game::choices;
use crate::prompt::TrickField;
use crate::rummy::game::PublicView;
use crate::siteswap::{Trick, library};
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::trick_picker;
use egui::{Id, Key};

#[derive(Default)]
pub struct TypedTrick {
    /// The id of a field and the trick that was typed for it, until a key says who shouted it.
    picked: Option<(Id, Trick)>,
}

impl TypedTrick {
    pub fn handle_keys(
        &mut self,
        keys: &mut KeyLine,
        cx: &mut Cx,
        view: &PublicView,
        field: Option<&TrickField>,
    ) -> KeyUse {
        let table = &view.table;
        let lang = cx.lang;
        // Only a lone player may declare a trick here, since anyone else would read it.
        let is_alone = table.humans().eq([table.turn]);
        let Some(field) = field.filter(|field| is_alone || !field.is_declaration()) else {
            self.picked = None;
            return KeyUse::Free;
        };
        let id = choices::trick_id(field);
        if let Some((picked_for, trick)) = self.picked
            && picked_for == id
        {
            keys.add_note(lang.name_of(&trick).to_owned());
            let seat = if field.is_declaration() {
                Some(table.turn)
            } else {
                keys.ask_for_guesser(lang, table, &field.guessers)
            };
            if let Some(seat) = seat {
                choices::play(cx, view, field.action(seat, trick));
            }
            if seat.is_some() || keys.pressed(Key::Backspace, tr!(lang, "cancel")) {
                self.picked = None;
            }
        } else if trick_picker::typed(keys.ui, id).is_some() {
            self.picked = type_trick_name(keys, lang, id, Trick::all()).map(|trick| (id, trick));
        } else {
            let meaning = if field.is_declaration() {
                tr!(lang, "trick")
            } else {
                tr!(lang, "big-screen-name-trick")
            };
            if !keys.pressed(choices::key_of(TrickField::KEY), meaning) {
                return KeyUse::Free;
            }
            trick_picker::set_typed(keys.ui, id, Some(String::new()));
        }
        KeyUse::Taken
    }
}

/// Add this frame's typing to the name that is kept under `id`. Returns the best match among
/// `tricks` once Enter has confirmed it.
pub fn type_trick_name(
    keys: &mut KeyLine,
    lang: Lang,
    id: Id,
    tricks: impl Iterator<Item = Trick>,
) -> Option<Trick> {
    let mut text = trick_picker::typed(keys.ui, id)?;
    if text.is_empty() && keys.pressed(Key::Backspace, tr!(lang, "cancel")) {
        trick_picker::set_typed(keys.ui, id, None);
        return None;
    }
    keys.type_into(&mut text, "");
    keys.add_note(if text.is_empty() {
        tr!(lang, "type-trick")
    } else {
        format!("{text} –")
    });
    if !text.trim().is_empty() {
        match library::matching(lang.sorted(tricks), &text).first() {
            Some(&trick) if keys.pressed(Key::Enter, lang.name_of(&trick).to_owned()) => {
                trick_picker::set_typed(keys.ui, id, None);
                return Some(trick);
            }
            Some(_) => {}
            None => keys.add_note(tr!(lang, "no-such-trick")),
        }
    }
    trick_picker::set_typed(keys.ui, id, Some(text));
    None
}
