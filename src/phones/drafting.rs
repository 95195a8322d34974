//! The live verdict and the hints, from the public table and one hand.

use super::{Denial, offers};
use crate::rummy::game::{Assessed, Draft, LayRefusal, Phase, Proposal, SeatView, Table};
use crate::rummy::{Lay, Position};
use crate::text::{Lang, tr};
use serde_json::{Value, json};

pub fn verdict(lang: Lang, table: &Table, own: &SeatView, proposal: &Proposal) -> Value {
    // While waiting, a player tries lays as if it were their turn.
    let at_turn = Table { turn: own.seat, ..table.clone() };
    let draft = Draft::of(proposal);
    let assessed = match draft.assess(&at_turn, own.hand.as_ref()) {
        Ok(assessed) => assessed,
        Err(error) => return json!({"legal": false, "text": lang.cards_error(&error, &draft.text).message}),
    };
    let Assessed { proposal, record, verdict } = &assessed;
    let mend = match verdict {
        // Cards that have been juggled lie as they lie.
        _ if !table.rules.hints || matches!(table.phase, Phase::Showing { .. }) && table.turn == own.seat => None,
        Err(LayRefusal::Illegal(_)) => record.lay.working_order().map(|cards| {
            let label = tr!(lang, "lay-other-order", order = cards.faces());
            suggestion(&at_turn, label, Proposal { cards, thrown: None, ..proposal.clone() })
        }),
        Err(LayRefusal::FreshMoveExists(fresh)) => {
            Some(suggestion(&at_turn, tr!(lang, "show-fresh"), fresh.clone().into()))
        }
        _ => None,
    };
    let film = json!({"pattern": record.thrown, "variation": record.modification.shown});
    json!({
        "legal": verdict.is_ok(),
        "text": lang.assessment(&assessed),
        "remarks": Vec::from_iter(lang.remarks(&record.lay).into_iter().map(|(remark, _)| remark)),
        "atFault": record.lay.judge().err().map(|illegal| illegal.culprits(&record.lay.cards)),
        "switches": switches(&record.lay),
        "takesModification": assessed.takes_modification(table),
        "mend": mend,
        "film": record.lay.judge().is_ok().then_some(film),
        "submit": offers::submission(lang, table, own.seat, proposal.clone(), verdict.is_ok()),
    })
}

/// Each subtraction that may be taken, with what would be thrown if it were switched.
fn switches(lay: &Lay) -> Vec<Value> {
    let (laid, Some(handicap)) = (lay.laid(), lay.handicap(&lay.judge())) else { return Vec::new() };
    let switch = |place: usize| {
        let mut switched = handicap.clone();
        switched.0[place] ^= true;
        let label = format!("{} − {} → {}", laid[place], laid.len(), usize::from(laid[place]) - laid.len());
        json!({"label": label, "on": handicap.0[place], "thrown": switched.apply(&laid)})
    };
    (0..laid.len()).filter(|&place| lay.level.may_reduce(laid[place], laid.len())).map(switch).collect()
}

/// A lay that one tap puts into the builder.
fn suggestion(table: &Table, label: String, proposal: Proposal) -> Value {
    let added = table.record(&proposal).map(|record| record.lay.added_places()).unwrap_or_default();
    json!({"label": label, "proposal": proposal, "added": added})
}

pub fn hints(lang: Lang, table: &Table, own: &SeatView) -> Result<Value, Denial> {
    let hand = own.hand.as_ref().filter(|_| table.rules.hints).ok_or(Denial::NotYours)?;
    let position = table.position(own.seat, hand);
    let hints = position.hints(Position::QUICK);
    let groups = lang.hint_groups(&hints, position.level).into_iter().map(|(heading, moves)| {
        let moves = moves.into_iter().map(|found| suggestion(table, lang.hint(found, &position), found.clone().into()));
        json!({"heading": heading, "moves": Vec::from_iter(moves)})
    });
    Ok(json!({"groups": Vec::from_iter(groups), "remark": lang.hints_remark(&hints)}))
}
