//! A prompt's choices on the laptop: their keys, their buttons, and the messages that carry them out.

use super::requests::{GameRequest, TableRequest};
use crate::prompt::{Choice, Effect, LayField, Shortcut, TrickField};
use crate::rummy::game::{Action, Entry, PublicView};
use crate::widgets;
use crate::widgets::context::Cx;
use egui::{Key, Ui};

pub fn key_of(shortcut: Shortcut) -> Key {
    match shortcut {
        Shortcut::Enter => Key::Enter,
        Shortcut::Space => Key::Space,
        Shortcut::Backspace => Key::Backspace,
        Shortcut::Sign(sign) => Key::from_name(sign.encode_utf8(&mut [0; 4])).unwrap_or(Key::Questionmark),
    }
}

/// Draws a choice as a button. True if it was pressed, or its key was.
pub fn button(ui: &mut Ui, choice: &Choice) -> bool {
    let key = key_of(choice.key);
    match (&choice.short_label, choice.is_on) {
        (_, Some(is_on)) => widgets::chip(ui, &choice.label, is_on).clicked() || widgets::hotkey(ui, key),
        (Some(short), _) => widgets::named_button(ui, short, &choice.label) || widgets::hotkey(ui, key),
        (None, None) => widgets::command(ui, &choice.label, key),
    }
}

/// Draws each choice as a button, and carries out the one that is chosen.
pub fn buttons(ui: &mut Ui, cx: &mut Cx, view: &PublicView, choices: &[Choice]) {
    for choice in choices {
        if button(ui, choice) {
            carry_out(cx, view, &choice.effect);
        }
    }
}

pub fn play(cx: &mut Cx, view: &PublicView, action: Action) {
    cx.send(TableRequest::Play(Entry::Do(action), view.version));
}

pub fn carry_out(cx: &mut Cx, view: &PublicView, effect: &Effect) {
    match effect.clone() {
        Effect::Play(action) => play(cx, view, action),
        Effect::GiveUp(seats) => {
            for seat in seats {
                play(cx, view, Action::GiveUp(seat));
            }
        }
        Effect::Correct(correction) => cx.send(TableRequest::Play(Entry::Correct(correction), view.version)),
        Effect::CountOn(change) => cx.send(TableRequest::CountOn(change)),
        Effect::CountAgain(count) => cx.send(TableRequest::CountAgain(count)),
        Effect::Hurry => cx.send(TableRequest::Hurry),
        Effect::NextGame => cx.send(GameRequest::Next),
        // Whoever holds the draft takes the edited one.
        Effect::Edit(_) => {}
    }
}

/// Plays real cards that were typed masked. The error says that they cannot be read.
pub fn play_masked(cx: &mut Cx, view: &PublicView, field: &LayField, text: &str) -> Result<(), String> {
    let (draft, action) = LayField::read_masked(cx.lang, &view.table, text)?;
    // On their private page, the player can then see why the lay is refused.
    cx.send(TableRequest::KeepDraft(field.slot, draft));
    play(cx, view, action);
    Ok(())
}

/// The id under which the table and the big screen keep the half-typed name of a trick.
pub fn trick_id(field: &TrickField) -> egui::Id {
    egui::Id::new(("trick", field.identity()))
}

/// The id under which they keep the half-typed name of a trick that modifies a repeat.
pub fn modification_trick_id() -> egui::Id {
    egui::Id::new("trick as modification")
}
