//! The live verdict and the hints, from the public table and one hand.

use super::Denial;
use crate::prompt::{Choice, Effect, LayPrompt, OpenQuestion, modifications};
use crate::rummy::CardsError;
use crate::rummy::game::Turn;
use crate::rummy::game::{
    Action, Count, Draft, LayQuestion, Offer, Phase, Proposal, PublicView, Seat, SeatView, Table, Target,
};
use crate::rummy::{Lay, Position};
use crate::text::{Lang, tr};
use serde::Deserialize;
use serde_json::{Value, json};

/// A past turn of the phone's own that a draft is to replace.
#[derive(Clone, Copy, Deserialize)]
pub struct CorrectedTurn {
    pub turn: usize,
    pub recogniser: Option<Seat>,
}

/// With real cards, a player may put their own lays right. Anything else is for the table, at the laptop.
pub fn may_correct(turn: &Turn, own: Seat) -> bool {
    turn.table.real_cards && turn.lay().is_some_and(|record| record.seat == own)
}

struct Judging<'a> {
    count: Count,
    lang: Lang,
    /// As if it were this player's turn.
    table: Table,
    own: &'a SeatView,
    correcting: Option<CorrectedTurn>,
    may_submit: bool,
}

pub fn verdict(
    lang: Lang,
    view: &PublicView,
    own: &SeatView,
    count: Count,
    draft: &Draft,
    correcting: Option<CorrectedTurn>,
) -> Result<Value, Denial> {
    let may_lay = view.table.offers(own.seat).contains(&Offer::Lay);
    let table = match correcting {
        Some(CorrectedTurn { turn, recogniser }) => {
            view.turn(turn).filter(|turn| may_correct(turn, own.seat)).ok_or(Denial::Stale)?.showing(recogniser)
        }
        None if may_lay => view.table.clone(),
        None => Table { turn: own.seat, phase: Phase::Choosing, ..view.table.clone() },
    };
    let count = if correcting.is_some() { Count::default() } else { count };
    let judging = Judging { lang, table, own, count, correcting, may_submit: may_lay || correcting.is_some() };
    Ok(match judging.prompt(draft) {
        Ok(prompt) => judging.verdict(draft, &prompt),
        Err(error) => json!({"legal": false, "text": lang.cards_error(&error, &draft.text).message}),
    })
}

impl Judging<'_> {
    fn prompt(&self, draft: &Draft) -> Result<LayPrompt, CardsError> {
        LayPrompt::new(self.lang, &self.table, self.own.hand.as_ref(), draft, self.count)
    }

    fn verdict(&self, draft: &Draft, prompt: &LayPrompt) -> Value {
        let assessed = &prompt.assessed;
        let record = &assessed.record;
        let is_target_open = matches!(assessed.question, Some((LayQuestion::Target, _)));
        let has_switches = prompt.question.is_none() || assessed.has_more_throws();
        let has_animation = record.lay.judge().is_ok() && prompt.question.is_none();
        let ends_the_turn = self.may_submit && self.correcting.is_none();
        let alternatives = if ends_the_turn { &prompt.alternatives[..] } else { &[] };
        json!({
            "legal": assessed.can_be_legal(),
            "text": prompt.verdict,
            "target": (!is_target_open).then(|| Target::of(record.meld)),
            "remarks": Vec::from_iter(prompt.remarks.iter().chain(&prompt.warning)),
            "atFault": record.lay.judge().err().map(|illegal| illegal.culprits(&record.lay.cards)),
            "switches": if has_switches { switches(&record.lay) } else { Vec::new() },
            "modifications": self.modifications(draft, prompt),
            "mend": prompt.mend.as_ref().and_then(|mend| self.edit(mend)),
            "film": has_animation.then(|| json!({"pattern": record.thrown, "variation": record.modification.shown})),
            "question": prompt.question.as_ref().map(|question| self.question(question)),
            "submit": self.submit(prompt),
            "alternatives": Vec::from_iter(alternatives.iter().map(|choice| self.alternative(choice))),
        })
    }

    /// A choice that leads to another row of cards.
    fn edit(&self, choice: &Choice) -> Option<Value> {
        let Effect::Edit(draft) = &choice.effect else { return None };
        Some(json!({"label": choice.label, "row": row(&self.table, draft)}))
    }

    fn modifications(&self, draft: &Draft, prompt: &LayPrompt) -> Option<Value> {
        if prompt.modifications.is_empty() {
            return None;
        }
        let switch = |choice: &Choice| {
            let Effect::Edit(switched) = &choice.effect else { return None };
            Some(json!({"label": choice.label, "on": choice.is_on, "shown": switched.modification.shown}))
        };
        Some(json!({
            "switches": Vec::from_iter(prompt.modifications.iter().filter_map(switch)),
            "trick": {"label": modifications::trick_label(self.lang, draft), "on": modifications::trick_of(draft).is_some()},
        }))
    }

    /// For cards that lie face up, the last answer also lays them, unless there is a warning to read.
    fn question(&self, question: &OpenQuestion) -> Value {
        let is_shown = matches!(self.table.phase, Phase::Showing { .. });
        let answer = |choice: &Choice| {
            let Effect::Edit(draft) = &choice.effect else { return None };
            let mut answer = self.edit(choice)?;
            if is_shown && let Ok(answered @ LayPrompt { warning: None, .. }) = self.prompt(draft) {
                answer["submit"] = json!(self.submit(&answered));
            }
            Some(answer)
        };
        json!({"text": question.text, "answers": Vec::from_iter(question.answers.iter().filter_map(answer))})
    }

    fn submit(&self, prompt: &LayPrompt) -> Option<Value> {
        if !self.may_submit {
            return None;
        }
        Some(match (prompt.submission.as_ref()?, self.correcting) {
            (Action::Show(lay), Some(CorrectedTurn { turn, recogniser })) => {
                let content = json!({"turn": turn, "recogniser": recogniser, "lay": lay});
                json!({"label": tr!(self.lang, "save-correction"), "kind": "correct", "content": content})
            }
            (action, _) => {
                let label = LayPrompt::submit_label(self.lang, &self.table);
                json!({"label": label, "kind": "act", "content": {"action": action}})
            }
        })
    }

    /// A phone cannot undo, so the page first shows what the choice will do.
    fn alternative(&self, choice: &Choice) -> Value {
        let consequence = match choice.action() {
            Some(Action::Overrule(_)) => tr!(self.lang, "phone-overrule-really"),
            _ => tr!(self.lang, "phone-goes-back-really"),
        };
        json!({"label": choice.label, "action": choice.action(), "consequence": consequence})
    }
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

/// A draft as the page lays it out: its cards as digits, and the places of those that come from the hand.
pub fn row(table: &Table, draft: &Draft) -> Value {
    let cards = draft.assess(table, None).map(|assessed| assessed.proposal.cards).unwrap_or_default();
    let record = table.record(&Proposal { cards: cards.clone(), meld: draft.target.meld(), ..Proposal::default() });
    json!({"draft": Draft { text: cards.to_string(), ..draft.clone() }, "added": record.map(|record| record.lay.added_places()).unwrap_or_default()})
}

pub fn hints(lang: Lang, table: &Table, own: &SeatView) -> Result<Value, Denial> {
    let hand = own.hand.as_ref().filter(|_| table.rules.hints).ok_or(Denial::NotYours)?;
    let position = table.position(own.seat, hand);
    let (suggested, hints) = (table.suggestions(own.seat, hand), position.hints(Position::QUICK));
    let groups = lang.hint_groups(&suggested, &hints, position.level).into_iter().map(|(heading, moves)| {
        let moves = moves.into_iter().map(
            |found| json!({"label": lang.hint(found, &position), "row": row(table, &Draft::of(&found.clone().into()))}),
        );
        json!({"heading": heading, "moves": Vec::from_iter(moves)})
    });
    Ok(json!({"groups": Vec::from_iter(groups), "remark": lang.hints_remark(&hints)}))
}
