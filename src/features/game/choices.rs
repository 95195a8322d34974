//! A prompt's choices on the laptop: their keys, their buttons, and the messages that they send.

use super::requests::{GameRequest, TableRequest};
use crate::prompt::{Choice, Effect, LayField, Shortcut, TrickField};
use crate::rummy::game::{Action, Entry, PublicView, Table};
use crate::widgets;
use crate::widgets::context::Cx;
use egui::{Key, Ui};

pub fn key_of(shortcut: Shortcut) -> Key {
    match shortcut {
        Shortcut::Enter => Key::Enter,
        Shortcut::Space => Key::Space,
        Shortcut::Backspace => Key::Backspace,
        Shortcut::Char(sign) => {
            Key::from_name(sign.encode_utf8(&mut [0; 4])).unwrap_or(Key::Questionmark)
        }
    }
}

/// Draw a choice as a button. Returns whether the button or its key was pressed.
pub fn button(ui: &mut Ui, choice: &Choice) -> bool {
    let key = key_of(choice.key);
    match (&choice.short_label, choice.is_on) {
        (_, Some(is_on)) => {
            let mut chip = widgets::chip(ui, &choice.label, is_on);
            if let Some(explanation) = &choice.explanation {
                chip = chip.on_hover_text(explanation);
            }
            chip.clicked() || widgets::hotkey(ui, key)
        }
        (Some(short), _) => {
            widgets::named_button(ui, short, &choice.label) || widgets::hotkey(ui, key)
        }
        (None, None) => widgets::command(ui, &choice.label, key),
    }
}

/// Draw each choice as a button, and carry out the one that is chosen.
pub fn buttons(ui: &mut Ui, cx: &mut Cx, view: &PublicView, choices: &[Choice]) {
    for choice in choices {
        if button(ui, choice) {
            carry_out(cx, view, &choice.effect);
        }
    }
}

/// Send an action to the referee, with the version of the view on which it was chosen.
pub fn play(cx: &mut Cx, view: &PublicView, action: Action) {
    cx.send(TableRequest::Play(Entry::Do(action), view.version));
}

/// Send the messages that a choice's effect stands for.
pub fn carry_out(cx: &mut Cx, view: &PublicView, effect: &Effect) {
    match effect.clone() {
        Effect::Play(action) => play(cx, view, action),
        Effect::GiveUp(seats) => {
            for seat in seats {
                play(cx, view, Action::GiveUp(seat));
            }
        }
        Effect::Correct(correction) => {
            cx.send(TableRequest::Play(Entry::Correct(correction), view.version))
        }
        Effect::CountOn(change) => cx.send(TableRequest::AddToCount(change)),
        Effect::CountAgain(count) => cx.send(TableRequest::SetCount(count)),
        Effect::Hurry => cx.send(TableRequest::Hurry),
        Effect::NextGame => cx.send(GameRequest::Next),
        // An edit sends no message. The screen that owns the draft applies it.
        Effect::Edit(_) => {}
    }
}

/// Play real cards that were typed into a masked field. The error is a message for the user, which
/// says that the text cannot be read as cards.
pub fn play_masked(
    cx: &mut Cx,
    view: &PublicView,
    field: &LayField,
    text: &str,
) -> Result<(), String> {
    let (draft, action) = LayField::read_masked(cx.lang, &view.table, text)?;
    // The draft is kept so that the player can see on their private page why a lay is refused.
    cx.send(TableRequest::KeepDraft(field.slot, draft));
    play(cx, view, action);
    Ok(())
}

/// The id under which the table and the big screen keep the half-typed name of a trick.
pub fn trick_id(field: &TrickField) -> egui::Id {
    egui::Id::new(("trick", field.identity()))
}

/// The id under which the table and the big screen keep the half-typed name of a trick that
/// modifies a repeat.
pub fn modification_trick_id(table: &Table) -> egui::Id {
    egui::Id::new(("trick as modification", table.turns))
}
