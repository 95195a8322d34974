//! What the rules offer a player, worded for the page, which knows no rule.

use super::drafting;
use crate::rummy::game::{Action, Draft, Offer, Phase, PublicView, Seat, SeatView, Table, Turn};
use crate::siteswap::Trick;
use crate::text::{Lang, name_of, tr};
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Serialize)]
pub struct Button {
    pub label: String,
    pub action: Action,
    /// The one obvious button.
    pub primary: bool,
}

#[derive(Default)]
pub struct SeatOffers {
    pub buttons: Vec<Button>,
    pub builder: Option<Value>,
    /// So many cards are to be picked from the hand.
    pub discard: Option<Value>,
    pub may_guess: bool,
    /// A list to pick a trick from.
    pub tricks: Option<Value>,
}

/// The headline for whoever is due.
pub fn task(lang: Lang, table: &Table) -> Option<String> {
    Some(match table.phase {
        Phase::Choosing => tr!(lang, "phone-your-turn"),
        _ if table.figure_performs() || table.figure_does_a_trick() => tr!(lang, "phone-figure-for-you"),
        Phase::Performing { .. } | Phase::Trick(_) => tr!(lang, "phone-juggle-now"),
        Phase::Showing { .. } => tr!(lang, "phone-show-now"),
        Phase::Swapping { has_taken: false, .. } => tr!(lang, "task-take"),
        Phase::Swapping { .. } => tr!(lang, "phone-discard-now"),
        Phase::TrickSwap => tr!(lang, "phone-may-swap"),
        Phase::DrawOffered => tr!(lang, "phone-may-draw"),
        Phase::Over { .. } => return None,
    })
}

pub fn part(lang: Lang, view: &PublicView, own: &SeatView) -> SeatOffers {
    let (table, mut part) = (&view.table, SeatOffers::default());
    let offers = table.offers(own.seat);
    // While waiting, a player can get the next lay ready.
    let is_idle = table.actor() != own.seat
        && table.guessing().is_none()
        && !offers.contains(&Offer::NameTrick)
        && table.winners().is_none();
    part.builder = (is_idle || offers.contains(&Offer::Lay)).then(|| builder(lang, view, own));
    for offer in &offers {
        match offer {
            Offer::Do(action) => {
                let primary = offer.is_usual(table) && part.builder.is_none();
                part.buttons.push(Button { label: lang.action(action, table), action: action.clone(), primary });
            }
            &Offer::Discard(count) => {
                part.discard =
                    Some(json!({"count": count, "label": tr!(lang, "task-discard", cards = lang.cards(count))}))
            }
            Offer::Guess => part.may_guess = true,
            Offer::DeclareTrick | Offer::NameTrick => {
                let button = |trick| {
                    let action = if *offer == Offer::NameTrick {
                        Action::NameTrick { seat: own.seat, trick }
                    } else {
                        Action::DeclareTrick(trick)
                    };
                    Button { label: lang.action(&action, table), action, primary: false }
                };
                let options = Vec::from_iter(lang.sorted(Trick::all()).into_iter().map(button));
                part.tricks = Some(json!({"label": lang.trick_list(table, own.seat), "options": options}));
            }
            Offer::Lay => {}
        }
    }
    part
}

fn builder(lang: Lang, view: &PublicView, own: &SeatView) -> Value {
    let (table, is_own_turn) = (&view.table, view.table.turn == own.seat);
    let typed = match &table.phase {
        Phase::Showing { typed: Some(typed), .. } if is_own_turn => Some(typed),
        _ => None,
    };
    json!({
        "hints": table.rules.hints && own.hand.is_some(),
        // The page keeps a draft under this name.
        "slot": typed.map_or(format!("next {}", view.lays_of(own.seat)), |_| format!("shown {}", view.performance.unwrap_or_default())),
        "start": typed.map(|typed| drafting::row(table, typed)),
        "folded": (is_own_turn && table.guessing().is_some()).then(|| tr!(lang, "phone-type-lay")),
    })
}

/// With real cards, a player may put their own lays right. Anything else is for the table, at the laptop.
pub fn may_correct(turn: &Turn, own: Seat) -> bool {
    turn.table.real_cards && turn.lay().is_some_and(|record| record.seat == own)
}

pub fn corrections(lang: Lang, view: &PublicView, own: &SeatView) -> Vec<Value> {
    let correction = |turn: &Turn| {
        let (record, table) = (turn.lay()?, &turn.table);
        let others =
            table.humans().filter(|&seat| seat != own.seat).map(|seat| json!([seat, name_of(&view.table, seat)]));
        Some(json!({
            "turn": turn.number(),
            "label": format!("{}: {}", tr!(lang, "turn-number", turn = turn.number()), record.lay.cards.faces()),
            "title": tr!(lang, "correct-turn", turn = turn.number()),
            "start": drafting::row(table, &Draft::of(&record.proposal())),
            "melds": Vec::from_iter(table.melds.iter().map(|meld| &meld.lay.cards)),
            "recogniser": turn.heard,
            "guesses": lang.judged_again(turn, &view.table),
            "recognisers": Vec::from_iter(others.chain([json!([null, tr!(lang, "nobody")])])),
        }))
    };
    view.turns.iter().rev().filter(|turn| may_correct(turn, own.seat)).filter_map(correction).collect()
}
