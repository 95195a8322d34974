//! The buttons, lists and fields that a seat is offered, as JSON. The page itself knows no rules.

use super::drafting;
use crate::contest::Contest;
use crate::prompt::{Choice, LayField, LayMoment, Prompt, TrickField};
use crate::rummy::game::{
    Action, Draft, DraftSlot, Notes, PublicView, Seat, SeatView, Table, Turn,
};
use crate::siteswap::Trick;

use crate::text::{Lang, name_of, tr};
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Serialize)]
pub struct ActionButton {
    pub label: String,
    pub action: Action,
    /// Whether this is the one obvious button to press.
    pub primary: bool,
}

pub fn buttons(prompt: &Prompt) -> Vec<ActionButton> {
    let choices = prompt
        .recognisers
        .iter()
        .chain(&prompt.choices)
        .chain(&prompt.draws);
    let button = |choice: &Choice| {
        let primary = choice.is_usual && prompt.lay.is_none();
        Some(ActionButton {
            label: choice.label.clone(),
            action: choice.action()?.clone(),
            primary,
        })
    };
    choices.filter_map(button).collect()
}

/// The list to pick a trick from.
pub fn tricks(lang: Lang, table: &Table, seat: Seat, field: &TrickField) -> Value {
    let button = |trick| {
        let action = field.action(seat, trick);
        ActionButton {
            label: lang.action(&action, table),
            action,
            primary: false,
        }
    };
    let options = Vec::from_iter(lang.sorted(Trick::all()).into_iter().map(button));
    json!({"label": lang.trick_list(table, seat), "options": options})
}

/// The data that the page needs to put a lay together. `laptop_drafts` are those of the `notes`
/// that the laptop has changed.
pub fn builder(
    lang: Lang,
    view: &PublicView,
    seat_view: &SeatView,
    field: &LayField,
    notes: &Notes,
    laptop_drafts: &Notes,
) -> Value {
    let table = &view.table;
    let row = |draft| drafting::row(table, draft);
    json!({
        "hints": table.rules.hints && seat_view.hand.is_some(),
        "slot": field.slot,
        "start": notes.draft(field.slot).or(field.start.as_ref()).map(row),
        // Cards that are turned over are probably those that the player had got ready.
        "readySlot": DraftSlot::NextLay(seat_view.seat, view.lays_of(seat_view.seat)),
        "fromLaptop": laptop_drafts.draft(field.slot).map(row),
        "folded": (field.moment == LayMoment::WhileJuggling).then(|| tr!(lang, "phone-type-lay")),
    })
}

/// List the past turns that this player may correct, the newest first.
pub fn corrections(lang: Lang, view: &PublicView, seat_view: &SeatView) -> Vec<Value> {
    let correction = |turn: &Turn| {
        let record = turn.lay()?;
        let table = &turn.table;
        let others = table
            .humans()
            .filter(|&seat| seat != seat_view.seat)
            .map(|seat| json!([seat, name_of(&view.table, seat)]));
        Some(json!({
            "turn": turn.number(),
            "label": format!("{}: {}", tr!(lang, "turn-number", turn = turn.number()), record.lay.cards.to_string()),
            "title": tr!(lang, "correct-turn", turn = turn.number()),
            "start": drafting::row(table, &Draft::of(&record.proposal())),
            "melds": Vec::from_iter(table.melds.iter().map(|meld| &meld.lay.cards)),
            "recogniser": turn.heard,
            "guesses": lang.judged_again(turn, &view.table),
            "recognisers": Vec::from_iter(others.chain([json!([null, tr!(lang, "nobody")])])),
        }))
    };
    view.turns
        .iter()
        .rev()
        .filter(|turn| drafting::may_correct(turn, seat_view.seat))
        .filter_map(correction)
        .collect()
}

/// The turns that a player can ask to contest, the latest first.
pub fn contestable_turns(lang: Lang, view: &PublicView) -> Vec<Value> {
    const MAX_TURNS: usize = 12;
    let describe = |turn: &Turn| {
        let mut parts = vec![
            tr!(lang, "turn-number", turn = turn.number()),
            name_of(&turn.table, turn.table.turn),
        ];
        parts.extend(turn.lay().map(|record| record.lay.laid().to_string()));
        json!({"turn": turn.number(), "label": parts.join(" · ")})
    };
    Contest::turns(view)
        .rev()
        .take(MAX_TURNS)
        .map(describe)
        .collect()
}
