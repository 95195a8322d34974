//! What an answer means for the game, and how the table may rule otherwise.

use super::Answer;
use super::case::Case;
use crate::rummy::Topic;
use crate::rummy::game::{
    Action, Amendment, Contested, Correction, LayRecord, Phase, Proposal, Ruling, RulingChange,
    Seat, TurnOutcome,
};
use crate::siteswap::Numbers;
use crate::text::{Lang, name_of, tr};

/// A ruling that the table can make, with the words that say what it does.
#[derive(Clone, Debug, PartialEq)]
pub struct RulingChoice {
    pub label: String,
    pub ruling: Ruling,
    /// The juggling goes on, and its count is set to this many rounds.
    pub recount: Option<usize>,
}

/// The facts behind an answer that its rulings depend on.
pub(super) enum RulingFacts {
    /// The cards or the subtraction were contested.
    Lay {
        record: LayRecord,
        is_legal: bool,
    },
    /// The lay is `None` while it stays face down.
    Guess {
        guess: Numbers,
        guesser: Seat,
        lay: Option<LayRecord>,
    },
    /// `as_seen` is the lay with the throws that were seen, if the player may throw those.
    Thrown {
        claim: LayRecord,
        seen: Numbers,
        as_seen: Option<Box<LayRecord>>,
    },
    Rounds {
        lay: Option<LayRecord>,
        done: usize,
    },
}

impl RulingFacts {
    pub fn lay(&self) -> Option<&LayRecord> {
        match self {
            Self::Lay { record, .. } | Self::Thrown { claim: record, .. } => Some(record),
            Self::Guess { lay, .. } | Self::Rounds { lay, .. } => lay.as_ref(),
        }
    }
}

/// How a ruling leaves the turn.
enum Consequence<'a> {
    Unchanged,
    /// The juggling goes on, with this many rounds counted.
    CountsOnFrom(usize),
    /// The performance counts, and the cards are shown. They are `None` if they have yet to be entered.
    Shown {
        lay: Option<&'a LayRecord>,
        recogniser: Option<Seat>,
        is_overruled: bool,
    },
    /// The cards go back into the hand.
    GoesBack,
}

impl Case<'_> {
    /// The ruling that follows from the answer, and then those that the table may make instead.
    pub(super) fn rulings(
        &self,
        lang: Lang,
        facts: &RulingFacts,
        answer: &Answer,
    ) -> Vec<RulingChoice> {
        let numbers = match facts {
            RulingFacts::Guess { guess, .. } => Some(guess.clone()),
            RulingFacts::Lay { record, .. } if answer.topic == Topic::Cards => {
                Some(record.lay.laid())
            }
            RulingFacts::Lay { record, .. } | RulingFacts::Thrown { claim: record, .. } => {
                Some(record.lay.declared().unwrap_or(&record.thrown).clone())
            }
            RulingFacts::Rounds { .. } => None,
        };
        let seen = match facts {
            RulingFacts::Thrown { seen, .. } if !answer.is_yes => Some(seen.clone()),
            _ => None,
        };
        let mut choices = Vec::new();
        for is_upheld in [answer.is_yes, !answer.is_yes] {
            let is_overruled = is_upheld != answer.is_yes;
            for (label, consequence) in self.consequences(lang, facts, is_upheld, is_overruled) {
                let contested = Contested {
                    turn: self.contest.turn,
                    topic: answer.topic,
                    numbers: numbers.clone(),
                    rounds: answer.rounds.map(|(done, _)| done),
                    seen: seen.clone(),
                    is_upheld,
                    is_overruled,
                };
                let label = match self.contest.level {
                    Some(level) => tr!(
                        lang,
                        "ruling-with-level",
                        ruling = label,
                        name = name_of(&self.turn.table, self.turn.table.turn),
                        level = level.balls()
                    ),
                    None => label,
                };
                let recount = match consequence {
                    Consequence::CountsOnFrom(rounds) => Some(rounds),
                    _ => None,
                };
                choices.push(RulingChoice {
                    label,
                    recount,
                    ruling: Ruling {
                        contested,
                        change: self.change(consequence),
                    },
                });
            }
        }
        choices
    }

    /// What may follow if the contested thing is upheld, or if it is not. The usual consequence comes first.
    fn consequences<'a>(
        &self,
        lang: Lang,
        facts: &'a RulingFacts,
        is_upheld: bool,
        is_overruled: bool,
    ) -> Vec<(String, Consequence<'a>)> {
        let recogniser = self.recogniser();
        let was_overruled = self.turn.lay().is_some_and(|record| record.overruled);
        let goes_back = (tr!(lang, "ruling-goes-back"), Consequence::GoesBack);
        // Cards that are being juggled, or that nobody recognised, are not laid just for being good.
        let is_on_the_table =
            self.turn.lay().is_some() || matches!(self.open_phase(), Some(Phase::Showing { .. }));
        let stands = |label: String, lay, is_overruled| {
            if is_on_the_table {
                (
                    label,
                    Consequence::Shown {
                        lay: Some(lay),
                        recogniser,
                        is_overruled,
                    },
                )
            } else {
                (tr!(lang, "ruling-nothing-changes"), Consequence::Unchanged)
            }
        };
        match facts {
            RulingFacts::Lay { record, is_legal } if is_upheld => {
                // With dealt cards, nothing illegal can be laid.
                if !is_legal && !self.turn.table.real_cards {
                    return vec![(tr!(lang, "ruling-stands"), Consequence::Unchanged)];
                }
                vec![stands(tr!(lang, "ruling-stands"), record, !is_legal)]
            }
            // R16: the log then says why the cards went back.
            RulingFacts::Lay {
                record,
                is_legal: false,
            } if is_on_the_table && self.turn.table.real_cards => {
                vec![stands(goes_back.0, record, false)]
            }
            RulingFacts::Lay { .. } => vec![goes_back],

            RulingFacts::Thrown { claim, .. } if is_upheld => {
                vec![stands(tr!(lang, "ruling-stands"), claim, was_overruled)]
            }
            RulingFacts::Thrown {
                as_seen: Some(seen),
                ..
            } if !is_overruled => {
                vec![
                    stands(
                        tr!(lang, "ruling-counts-as", thrown = seen.thrown.to_string()),
                        seen,
                        false,
                    ),
                    goes_back,
                ]
            }
            RulingFacts::Thrown { .. } => vec![goes_back],

            RulingFacts::Rounds { .. } if recogniser.is_some() && is_overruled => Vec::new(),
            RulingFacts::Rounds { .. } if recogniser.is_some() => {
                vec![(tr!(lang, "ruling-was-recognised"), Consequence::Unchanged)]
            }
            RulingFacts::Rounds { lay, .. } if is_upheld => {
                if lay.is_none() && self.open_phase().is_none() {
                    return Vec::new();
                }
                vec![(
                    tr!(lang, "ruling-rounds-count"),
                    Consequence::Shown {
                        lay: lay.as_ref(),
                        recogniser: None,
                        is_overruled: was_overruled,
                    },
                )]
            }
            &RulingFacts::Rounds { done, .. } if self.is_being_juggled() => {
                let mut consequences = vec![(
                    tr!(lang, "ruling-count-again"),
                    Consequence::CountsOnFrom(0),
                )]; // The table may also have miscounted, without any break.
                if !is_overruled && done > 0 {
                    consequences.push((
                        tr!(lang, "ruling-count-on", rounds = done),
                        Consequence::CountsOnFrom(done),
                    ));
                }
                consequences
            }
            RulingFacts::Rounds { .. } => vec![goes_back],

            RulingFacts::Guess { guesser, lay, .. } if is_upheld => {
                let label = tr!(
                    lang,
                    "ruling-guess-counts",
                    name = name_of(&self.turn.table, *guesser)
                );
                vec![(
                    label,
                    Consequence::Shown {
                        lay: lay.as_ref(),
                        recogniser: Some(*guesser),
                        is_overruled: was_overruled,
                    },
                )]
            }
            RulingFacts::Guess {
                guesser,
                lay: Some(lay),
                guess,
            } if recogniser == Some(*guesser) => {
                self.without_the_recogniser(lang, lay, guess, was_overruled)
            }
            RulingFacts::Guess { .. } => vec![(
                tr!(lang, "ruling-guess-does-not-count"),
                Consequence::Unchanged,
            )],
        }
    }

    /// What follows if a guess of the player who was credited with the pattern does not count.
    fn without_the_recogniser<'a>(
        &self,
        lang: Lang,
        lay: &'a LayRecord,
        guess: &Numbers,
        is_overruled: bool,
    ) -> Vec<(String, Consequence<'a>)> {
        let shown = |recogniser| Consequence::Shown {
            lay: Some(lay),
            recogniser,
            is_overruled,
        };
        let is_another_right_guess =
            |(_, typed): &&(Seat, Numbers)| typed != guess && typed.names_same_pattern(&lay.thrown);
        if let Some(&(seat, _)) = self.turn.guesses.iter().find(is_another_right_guess) {
            return vec![(
                tr!(
                    lang,
                    "ruling-other-guess-counts",
                    name = name_of(&self.turn.table, seat)
                ),
                shown(Some(seat)),
            )];
        }
        // R14. But the player may have shouted the right pattern after this wrong one.
        let mut consequences = vec![(tr!(lang, "ruling-nobody-recognised"), Consequence::GoesBack)];
        if !guess.names_same_pattern(&lay.thrown) {
            consequences.push((tr!(lang, "ruling-guessed-again"), Consequence::Unchanged));
        }
        consequences
    }

    /// The change that leads to a consequence, or `None` if the game has it already.
    fn change(&self, consequence: Consequence) -> Option<RulingChange> {
        let is_real = self.turn.table.real_cards;
        let show = |lay: Proposal, is_overruled| {
            if is_overruled {
                Action::Overrule(lay)
            } else {
                Action::Show(lay)
            }
        };
        let outcome = match (consequence, self.open_phase()) {
            (Consequence::Unchanged | Consequence::CountsOnFrom(_), _) => return None,
            (Consequence::GoesBack, Some(_)) => {
                return Some(RulingChange::Do(vec![Action::NotRecognised]));
            }
            (
                Consequence::Shown {
                    lay,
                    recogniser,
                    is_overruled,
                },
                Some(phase),
            ) => {
                let mut actions = Vec::new();
                if matches!(phase, Phase::Performing(_)) {
                    actions.push(recogniser.map_or(Action::RoundsDone, Action::RecognisedBy));
                }
                if is_real && let Some(lay) = lay {
                    let first = recogniser
                        .filter(|_| actions.is_empty() && recogniser != self.recogniser());
                    actions.push(show(
                        Proposal {
                            first,
                            ..lay.proposal()
                        },
                        is_overruled,
                    ));
                }
                return (!actions.is_empty()).then_some(RulingChange::Do(actions));
            }
            (Consequence::GoesBack, None) => TurnOutcome::NotRecognised,
            (
                Consequence::Shown {
                    lay,
                    recogniser,
                    is_overruled,
                },
                None,
            ) => {
                // A guess that was typed is judged again, and so need not be credited by name.
                let is_typed = recogniser == self.recogniser() && self.turn.heard.is_none();
                TurnOutcome::Shown {
                    lay: lay?.proposal(),
                    recogniser: recogniser.filter(|_| !is_typed),
                    overruled: is_overruled,
                }
            }
        };
        if self.contest.level.is_none() && self.turn.already_has(&outcome) {
            return None;
        }
        let amendment = Amendment {
            turn: self.contest.turn,
            outcome,
            level: self.contest.level,
        };
        Some(RulingChange::Correct(Correction {
            turns: vec![amendment],
            again_from: None,
        }))
    }
}
