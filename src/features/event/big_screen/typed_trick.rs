//! A trick whose name is typed on the big screen: one that was shouted, one that a lone player will show, or one that
//! modifies a repeat.

use super::key_line::{KeyLine, KeyUse};
use crate::features::game::choices;
use crate::prompt::TrickField;
use crate::rummy::game::PublicView;
use crate::siteswap::Trick;
use crate::siteswap::library;
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::trick_picker;
use egui::{Id, Key};

#[derive(Default)]
pub struct TypedTrick {
    /// A trick that has been typed, while it is still to be said who shouted it.
    picked: Option<(Id, Trick)>,
}

impl TypedTrick {
    pub fn run(&mut self, keys: &mut KeyLine, cx: &mut Cx, view: &PublicView, field: Option<&TrickField>) -> KeyUse {
        let (table, lang) = (&view.table, cx.lang);
        // Anyone else at the table would read a declaration.
        let is_alone = table.humans().eq([table.turn]);
        let Some(field) = field.filter(|field| is_alone || !field.is_declaration()) else {
            self.picked = None;
            return KeyUse::Free;
        };
        let id = choices::trick_id(field);
        if let Some((_, trick)) = self.picked.filter(|&(picked_for, _)| picked_for == id) {
            keys.say(lang.name_of(&trick).to_owned());
            let seat =
                if field.is_declaration() { Some(table.turn) } else { keys.guesser(lang, table, &field.guessers) };
            if let Some(seat) = seat {
                choices::play(cx, view, field.action(seat, trick));
            }
            if seat.is_some() || keys.pressed(Key::Backspace, tr!(lang, "cancel")) {
                self.picked = None;
            }
        } else if trick_picker::typed(keys.ui, id).is_some() {
            self.picked = type_a_name(keys, lang, id, Trick::all()).map(|trick| (id, trick));
        } else {
            let meaning = if field.is_declaration() { tr!(lang, "trick") } else { tr!(lang, "hall-name-trick") };
            if !keys.pressed(choices::key_of(TrickField::KEY), meaning) {
                return KeyUse::Free;
            }
            trick_picker::set_typed(keys.ui, id, Some(String::new()));
        }
        KeyUse::Taken
    }
}

/// Goes on with the name that is kept under `id`. Returns the trick once Enter has confirmed it.
pub fn type_a_name(keys: &mut KeyLine, lang: Lang, id: Id, tricks: impl Iterator<Item = Trick>) -> Option<Trick> {
    let mut text = trick_picker::typed(keys.ui, id)?;
    if text.is_empty() && keys.pressed(Key::Backspace, tr!(lang, "cancel")) {
        trick_picker::set_typed(keys.ui, id, None);
        return None;
    }
    keys.type_into(&mut text, "");
    keys.say(if text.is_empty() { tr!(lang, "type-trick") } else { format!("{text} –") });
    if !text.trim().is_empty() {
        match library::matching(lang.sorted(tricks), &text).first() {
            Some(&trick) if keys.pressed(Key::Enter, lang.name_of(&trick).to_owned()) => {
                trick_picker::set_typed(keys.ui, id, None);
                return Some(trick);
            }
            Some(_) => {}
            None => keys.say(tr!(lang, "no-such-trick")),
        }
    }
    trick_picker::set_typed(keys.ui, id, Some(text));
    None
}
