//! What is said and asked about the cards of a lay, while they are being put together.

use super::{Choice, Effect, Shortcut, modifications};
use crate::rummy::game::{Action, Assessed, Count, Draft, LayRefusal, Phase, Proposal, Table};
use crate::rummy::{Cards, CardsError};
use crate::text::{Lang, tr};

/// The verdict on a draft of a lay, and all that can be done with the draft.
#[derive(Clone, Debug)]
pub struct LayPrompt {
    pub assessed: Assessed,
    /// The sentence that says whether the lay is legal, and why.
    pub verdict: String,
    pub remarks: Vec<String>,
    /// A warning that the counted throws are too few for these cards (R15).
    pub warning: Option<String>,
    /// This is asked if the cards can mean several things. Nothing can be submitted until the table
    /// has answered.
    pub question: Option<OpenQuestion>,
    /// A legal lay to take instead, where the house rules allow hints.
    pub suggestion: Option<Choice>,
    /// The switches that modify a repeated pattern (R10). If there are any, the pattern can also be
    /// shown as a trick, or its modification described in words.
    pub modifications: Vec<Choice>,
    pub submit_key: Shortcut,
    /// The action that submits the lay, once it is legal and nothing is left to ask.
    pub submission: Option<Action>,
    /// The other ways to end the turn with cards that have been turned over.
    pub alternatives: Vec<Choice>,
}

/// A question about what the cards mean. Each answer leads to another draft.
#[derive(Clone, Debug)]
pub struct OpenQuestion {
    pub text: String,
    /// No answer is on Enter, which may still be pressed from typing the cards.
    pub answers: Vec<Choice>,
}

impl LayPrompt {
    pub fn submit_label(lang: Lang, table: &Table) -> String {
        if let Phase::Showing { .. } = table.phase {
            tr!(lang, "lay-down")
        } else {
            tr!(lang, "declare")
        }
    }

    /// Assesses a draft. `hand` is `None` with real cards. `count` is that of the performance, if
    /// the cards have been turned over.
    pub fn new(
        lang: Lang,
        table: &Table,
        hand: Option<&Cards>,
        draft: &Draft,
        count: Count,
    ) -> Result<Self, CardsError> {
        let assessed = draft.assess(table, hand)?;
        let is_shown = matches!(table.phase, Phase::Showing { .. });
        let warning = lang.too_few_throws(count, &assessed, table);
        let takes_modification = assessed.takes_modification(table);
        Ok(Self {
            verdict: lang.assessment(&assessed),
            remarks: lang
                .remarks(&assessed.record.lay)
                .into_iter()
                .map(|(remark, _)| remark)
                .collect(),
            question: question(lang, table, &assessed),
            // Cards that have already been juggled cannot be rearranged.
            suggestion: if table.rules.hints && !is_shown {
                suggestion(lang, &assessed)
            } else {
                None
            },
            modifications: if takes_modification {
                modifications::switches(lang, draft)
            } else {
                Vec::new()
            },
            // The Enter that ended the typing must not skip a warning.
            submit_key: if warning.is_some() {
                Shortcut::Char('J')
            } else {
                Shortcut::Enter
            },
            submission: assessed.submission(table),
            alternatives: alternatives(lang, table, &assessed, count),
            warning,
            assessed,
        })
    }
}

fn question(lang: Lang, table: &Table, assessed: &Assessed) -> Option<OpenQuestion> {
    let (question, drafts) = assessed.question.as_ref()?;
    let answer = |(place, draft): (usize, &Draft)| {
        Choice::new(
            lang.answer(*question, draft, table),
            Shortcut::of_place(place),
            Effect::Edit(draft.clone()),
        )
    };
    Some(OpenQuestion {
        text: lang.question(*question, table),
        answers: drafts.iter().enumerate().map(answer).collect(),
    })
}

/// Offers a legal lay in place of a refused one: the same cards in another order, or a fresh move.
fn suggestion(lang: Lang, assessed: &Assessed) -> Option<Choice> {
    let (label, proposal) = match &assessed.verdict {
        Err(LayRefusal::Illegal(_)) => {
            let cards = assessed.record.lay.working_order()?;
            let label = tr!(lang, "lay-other-order", order = cards.to_string());
            (
                label,
                Proposal {
                    cards,
                    thrown: None,
                    ..assessed.proposal.clone()
                },
            )
        }
        Err(LayRefusal::FreshMoveExists(fresh)) => (tr!(lang, "show-fresh"), fresh.clone().into()),
        _ => return None,
    };
    Some(Choice::new(
        label,
        Shortcut::Char('M'),
        Effect::Edit(Draft::of(&proposal)),
    ))
}

fn alternatives(lang: Lang, table: &Table, assessed: &Assessed, count: Count) -> Vec<Choice> {
    let mut choices = Vec::new();
    if let Some(action) = assessed.going_back(table) {
        choices.push(Choice::new(
            tr!(lang, "goes-back"),
            Shortcut::Char('N'),
            Effect::Play(action),
        ));
    }
    if let Some(action) = assessed.overruling(table) {
        choices.push(Choice::new(
            tr!(lang, "overrule"),
            Shortcut::Char('J'),
            Effect::Play(action),
        ));
    }
    if assessed.falls_short(count, table) {
        let effect = Effect::Play(Action::NotRecognised);
        choices.push(Choice::new(
            tr!(lang, "too-few-rounds"),
            Shortcut::Char('W'),
            effect,
        ));
    }
    choices
}
