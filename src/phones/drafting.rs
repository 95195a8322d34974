//! The help for a player who drafts a lay on a phone: the live verdict and the hints. Both are
//! worked out from the public table and that player's hand alone.

use super::Denial;
use crate::prompt::{Choice, Effect, LayPrompt, OpenQuestion, modifications};
use crate::rummy::game::{
    Action, Count, Draft, LayQuestion, Offer, Phase, Proposal, PublicView, Seat, SeatView, Table,
    Target, Turn,
};
use crate::rummy::{CardsError, Lay, Move, Position};
use crate::text::{Lang, tr};
use serde::Deserialize;
use serde_json::{Value, json};

/// One of the player's own past turns, which a draft is to replace.
#[derive(Clone, Copy, Deserialize)]
pub struct CorrectedTurn {
    pub turn: usize,
    pub recogniser: Option<Seat>,
}

/// With real cards, a player may correct their own lays. Any other correction is made at the
/// laptop.
pub fn may_correct(turn: &Turn, seat: Seat) -> bool {
    turn.table.real_cards && turn.lay().is_some_and(|record| record.seat == seat)
}

/// The situation in which a draft is judged.
struct DraftJudge<'a> {
    count: Count,
    lang: Lang,
    /// The table as it would be if it were this player's turn.
    table: Table,
    seat_view: &'a SeatView,
    correcting: Option<CorrectedTurn>,
    may_submit: bool,
}

/// Judge a draft, and describe the result with all the choices that the page is to offer.
pub fn verdict(
    lang: Lang,
    view: &PublicView,
    seat_view: &SeatView,
    count: Count,
    draft: &Draft,
    correcting: Option<CorrectedTurn>,
) -> Result<Value, Denial> {
    let may_lay = view.table.offers(seat_view.seat).contains(&Offer::Lay);
    let table = match correcting {
        Some(CorrectedTurn { turn, recogniser }) => {
            let turn = view
                .turn(turn)
                .filter(|turn| may_correct(turn, seat_view.seat))
                .ok_or(Denial::Stale)?;
            turn.showing(recogniser)
        }
        None if may_lay => view.table.clone(),
        None => Table {
            turn: seat_view.seat,
            phase: Phase::Choosing,
            ..view.table.clone()
        },
    };
    let count = if correcting.is_some() {
        Count::default()
    } else {
        count
    };
    let may_submit = may_lay || correcting.is_some();
    let judge = DraftJudge {
        lang,
        table,
        seat_view,
        count,
        correcting,
        may_submit,
    };
    Ok(match judge.prompt(draft) {
        Ok(prompt) => judge.verdict(draft, &prompt),
        Err(error) => {
            json!({"legal": false, "text": lang.cards_error(&error, &draft.text).message})
        }
    })
}

impl DraftJudge<'_> {
    fn prompt(&self, draft: &Draft) -> Result<LayPrompt, CardsError> {
        LayPrompt::new(
            self.lang,
            &self.table,
            self.seat_view.hand.as_ref(),
            draft,
            self.count,
        )
    }

    fn verdict(&self, draft: &Draft, prompt: &LayPrompt) -> Value {
        let assessed = &prompt.assessed;
        let record = &assessed.record;
        let is_target_open = matches!(assessed.question, Some((LayQuestion::Target, _)));
        let has_switches = prompt.question.is_none() || assessed.has_more_throws();
        let has_animation = record.lay.judge().is_ok() && prompt.question.is_none();
        let ends_the_turn = self.may_submit && self.correcting.is_none();
        let alternatives = if ends_the_turn {
            &prompt.alternatives[..]
        } else {
            &[]
        };
        json!({
            "legal": assessed.can_be_legal(),
            "text": prompt.verdict,
            "target": (!is_target_open).then(|| Target::of(record.meld)),
            "remarks": Vec::from_iter(prompt.remarks.iter().chain(&prompt.warning)),
            "atFault": record.lay.judge().err().map(|illegal| illegal.culprits(&record.lay.cards)),
            "switches": if has_switches { switches(&record.lay) } else { Vec::new() },
            "modifications": self.modifications(draft, prompt),
            "mend": prompt.suggestion.as_ref().and_then(|mend| self.edit(mend)),
            "film": has_animation.then(|| json!({"pattern": record.thrown, "variation": record.modification.shown})),
            "question": prompt.question.as_ref().map(|question| self.question(question)),
            "submit": self.submit(prompt),
            "alternatives": Vec::from_iter(alternatives.iter().map(|choice| self.alternative(choice))),
        })
    }

    /// Describe a choice that leads to another row of cards. Any other choice gives None.
    fn edit(&self, choice: &Choice) -> Option<Value> {
        let Effect::Edit(draft) = &choice.effect else {
            return None;
        };
        Some(json!({"label": choice.label, "row": row(&self.table, draft)}))
    }

    fn modifications(&self, draft: &Draft, prompt: &LayPrompt) -> Option<Value> {
        if prompt.modifications.is_empty() {
            return None;
        }
        let switch = |choice: &Choice| {
            let Effect::Edit(switched) = &choice.effect else {
                return None;
            };
            Some(
                json!({"label": choice.label, "on": choice.is_on, "shown": switched.modification.shown}),
            )
        };
        Some(json!({
            "switches": Vec::from_iter(prompt.modifications.iter().filter_map(switch)),
            "trick": {"label": modifications::trick_label(self.lang, draft), "on": modifications::trick_of(draft).is_some()},
        }))
    }

    /// Describe an open question and its answers. For cards that lie face up, the last answer also
    /// lays them, unless there is a warning to read.
    fn question(&self, question: &OpenQuestion) -> Value {
        let is_shown = matches!(self.table.phase, Phase::Showing { .. });
        let answer = |choice: &Choice| {
            let Effect::Edit(draft) = &choice.effect else {
                return None;
            };
            let mut answer = self.edit(choice)?;
            if is_shown && let Ok(answered @ LayPrompt { warning: None, .. }) = self.prompt(draft) {
                answer["submit"] = json!(self.submit(&answered));
            }
            Some(answer)
        };
        json!({"text": question.text, "answers": Vec::from_iter(question.answers.iter().filter_map(answer))})
    }

    /// The button that submits the draft, with the message that the page is to send for it.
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

    /// Describe another way to end the turn. A phone cannot undo, so the page first shows what the
    /// choice will do.
    fn alternative(&self, choice: &Choice) -> Value {
        let consequence = match choice.action() {
            Some(Action::Overrule(_)) => tr!(self.lang, "phone-overrule-really"),
            _ => tr!(self.lang, "phone-goes-back-really"),
        };
        json!({"label": choice.label, "action": choice.action(), "consequence": consequence})
    }
}

/// List each subtraction that may be taken, with what would be thrown if it were switched.
fn switches(lay: &Lay) -> Vec<Value> {
    let Some(handicap) = lay.handicap(&lay.judge()) else {
        return Vec::new();
    };
    let laid = lay.laid();
    let switch = |place: usize| {
        let mut switched = handicap.clone();
        switched.0[place] = !handicap.0[place];
        let label = format!(
            "{} − {} → {}",
            laid[place],
            laid.len(),
            usize::from(laid[place]) - laid.len()
        );
        json!({"label": label, "on": handicap.0[place], "thrown": switched.apply(&laid)})
    };
    (0..laid.len())
        .filter(|&place| lay.level.may_reduce(laid[place], laid.len()))
        .map(switch)
        .collect()
}

/// A draft as the page lays it out: its cards as digits, and the places of those that come from the
/// hand.
pub fn row(table: &Table, draft: &Draft) -> Value {
    let cards = draft
        .assess(table, None)
        .map(|assessed| assessed.proposal.cards)
        .unwrap_or_default();
    let record = table.record(&Proposal {
        cards: cards.clone(),
        meld: draft.target.meld(),
        ..Proposal::default()
    });
    let added = record
        .map(|record| record.lay.added_places())
        .unwrap_or_default();
    json!({"draft": Draft { text: cards.to_string(), ..draft.clone() }, "added": added})
}

/// The hints for a seat. If it has picked a `meld`, they also say where its cards fit into that.
pub fn hints(
    lang: Lang,
    table: &Table,
    seat_view: &SeatView,
    meld: Option<usize>,
) -> Result<Value, Denial> {
    if !table.rules.hints {
        return Err(Denial::NotYours);
    }
    let hand = seat_view.hand.as_ref().ok_or(Denial::NotYours)?;
    let position = table.position(seat_view.seat, hand);
    let suggested = table.suggestions(seat_view.seat, hand);
    let hints = position.hints(Position::QUICK);
    let describe = |hint: &Move| {
        let draft = Draft::of(&hint.clone().into());
        json!({"label": lang.hint(hint, &position), "row": row(table, &draft)})
    };
    let groups = lang
        .hint_groups(&suggested, &hints, position.level)
        .into_iter()
        .map(|(heading, moves)| json!({"heading": heading, "moves": Vec::from_iter(moves.into_iter().map(describe))}));
    let picked = meld.and_then(|index| Some((index, position.melds.get(index)?)));
    let openings = picked.map(|(index, cards)| {
        let openings = position.openings(index);
        let groups = lang.opening_groups(openings.as_deref()).into_iter().map(|(heading, ways)| {
json!({"heading": heading, "moves": Vec::from_iter(ways.iter().map(describe))})
});
        json!({
            "heading": tr!(lang, "openings-in", meld = cards.to_string()),
            "groups": Vec::from_iter(groups),
            "remark": lang.openings_remark(openings.as_deref()),
        })
    });
    Ok(json!({
        "nudges": lang.nudges(&suggested, &position),
        "more": tr!(lang, "nudge-more"),
        "openings": openings,
        "groups": Vec::from_iter(groups),
        "remark": lang.hints_remark(&hints),
    }))
}
