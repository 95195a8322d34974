//! The live verdict and the hints, from the public table and one hand.

use super::{Denial, offers};
use crate::rummy::game::{
    Action, Assessed, Count, Draft, LayQuestion, LayRefusal, Offer, Phase, Proposal, PublicView, Seat, SeatView, Table,
    Target,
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

struct Judging<'a> {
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
            view.turn(turn).filter(|turn| offers::may_correct(turn, own.seat)).ok_or(Denial::Stale)?.showing(recogniser)
        }
        None if may_lay => view.table.clone(),
        None => Table { turn: own.seat, phase: Phase::Choosing, ..view.table.clone() },
    };
    let judging = Judging { lang, table, own, correcting, may_submit: may_lay || correcting.is_some() };
    Ok(match draft.assess(&judging.table, own.hand.as_ref()) {
        Ok(assessed) => judging.verdict(&assessed, if correcting.is_some() { Count::default() } else { count }),
        Err(error) => json!({"legal": false, "text": lang.cards_error(&error, &draft.text).message}),
    })
}

impl Judging<'_> {
    fn is_shown(&self) -> bool {
        matches!(self.table.phase, Phase::Showing { .. })
    }

    fn verdict(&self, assessed: &Assessed, count: Count) -> Value {
        let (Self { lang, table, .. }, Assessed { record, question, .. }) = (self, assessed);
        let film = json!({"pattern": record.thrown, "variation": record.modification.shown});
        let remarks = lang.remarks(&record.lay).into_iter().map(|(remark, _)| remark);
        let too_few_rounds = assessed
            .falls_short(count, table)
            .then(|| (lang.action(&Action::NotRecognised, table), Action::NotRecognised));
        let goes_back = assessed.going_back(table).map(|action| (tr!(lang, "goes-back"), action)).or(too_few_rounds);
        let goes_back = goes_back.filter(|_| self.may_submit && self.correcting.is_none());
        json!({
            "legal": assessed.can_be_legal(),
            "text": lang.assessment(assessed),
            "target": (!matches!(question, Some((LayQuestion::Target, _)))).then(|| Target::of(record.meld)),
            "remarks": Vec::from_iter(remarks.chain(lang.short_count(count, assessed, table))),
            "atFault": record.lay.judge().err().map(|illegal| illegal.culprits(&record.lay.cards)),
            "switches": if question.is_some() && !assessed.has_more_throws() { Vec::new() } else { switches(&record.lay) },
            "takesModification": assessed.takes_modification(table),
            "mend": self.mend(assessed),
            "film": (record.lay.judge().is_ok() && question.is_none()).then_some(film),
            "question": self.question(assessed),
            "submit": self.submit(assessed),
            "goesBack": goes_back.map(|(label, action)| json!({"label": label, "action": action})),
        })
    }

    /// Cards that have been juggled lie as they lie.
    fn mend(&self, Assessed { proposal, record, verdict, .. }: &Assessed) -> Option<Value> {
        let (label, mended) = match verdict {
            _ if !self.table.rules.hints || self.is_shown() => return None,
            Err(LayRefusal::Illegal(_)) => {
                let cards = record.lay.working_order()?;
                (
                    tr!(self.lang, "lay-other-order", order = cards.faces()),
                    Proposal { cards, thrown: None, ..proposal.clone() },
                )
            }
            Err(LayRefusal::FreshMoveExists(fresh)) => (tr!(self.lang, "show-fresh"), fresh.clone().into()),
            _ => return None,
        };
        Some(json!({"label": label, "row": row(&self.table, &Draft::of(&mended))}))
    }

    /// For cards that lie face up, the last answer also lays them.
    fn question(&self, assessed: &Assessed) -> Option<Value> {
        let (question, answers) = assessed.question.as_ref()?;
        let answer = |draft: &Draft| {
            let answered = draft.assess(&self.table, self.own.hand.as_ref()).ok().filter(|_| self.is_shown());
            json!({
                "label": self.lang.answer(*question, draft, &self.table),
                "row": row(&self.table, draft),
                "submit": answered.and_then(|answered| self.submit(&answered)),
            })
        };
        Some(
            json!({"text": self.lang.question(*question, &self.table), "answers": Vec::from_iter(answers.iter().map(answer))}),
        )
    }

    fn submit(&self, assessed: &Assessed) -> Option<Value> {
        Some(match (assessed.submission(&self.table).filter(|_| self.may_submit)?, self.correcting) {
            (Action::Show(lay), Some(CorrectedTurn { turn, recogniser })) => {
                json!({"label": tr!(self.lang, "save-correction"), "kind": "correct", "content": {"turn": turn, "recogniser": recogniser, "lay": lay}})
            }
            (action, _) => {
                json!({"label": self.lang.action(&action, &self.table), "kind": "act", "content": {"action": action}})
            }
        })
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
