//! What a draft can mean at a table. Where it can mean several things, the table is asked.

use super::{Action, Count, Draft, LayRecord, LayRefusal, Phase, Proposal, Seat, Table, Target};
use crate::rummy::{Cards, CardsError, Handicap, Level};
use crate::siteswap::Numbers;

/// A question lists at most one answer for each digit key. The switches under the cards reach the
/// rest.
const MOST_ANSWERS: usize = 9;

/// A draft as it has been read and judged at a table. While a question is open, the other fields
/// are about its first answer, and are only for display.
#[derive(Clone, Debug)]
pub struct Assessed {
    pub proposal: Proposal,
    pub record: LayRecord,
    pub verdict: Result<(), LayRefusal>,
    /// What the table has still to be asked, with the draft that each answer leads to.
    pub question: Option<(LayQuestion, Vec<Draft>)>,
}

/// What is ambiguous about a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayQuestion {
    /// Whether an `a` is a ten or an ace.
    Cards,
    /// Whether the cards are a new lay, or which meld they extend.
    Target,
    /// Which subtractions were taken.
    Thrown,
    /// Who named the pattern first.
    First,
}

impl Assessed {
    /// Whether the lay is legal as it is, or may be once the question has been answered.
    pub fn can_be_legal(&self) -> bool {
        self.verdict.is_ok() || self.question.is_some()
    }

    /// Whether this is a repeat that a modification makes, or could make, legal (R10).
    pub fn takes_modification(&self, table: &Table) -> bool {
        self.question.is_none() && self.is_viable() && table.has_been_played(&self.record.thrown)
    }

    /// Whether a meld has been chosen, and nothing added to it yet.
    pub fn is_bare_meld(&self) -> bool {
        self.record.lay.extends.as_ref() == Some(&self.proposal.cards)
    }

    /// The action that puts a legal lay forward, once nothing is left to ask.
    pub fn submission(&self, table: &Table) -> Option<Action> {
        let action = if matches!(table.phase, Phase::Showing { .. }) {
            Action::Show
        } else {
            Action::Declare
        };
        (self.verdict.is_ok() && self.question.is_none()).then(|| action(self.proposal.clone()))
    }

    /// The action that takes back an illegal lay that has been turned over (R16).
    pub fn going_back(&self, table: &Table) -> Option<Action> {
        let is_shown = matches!(table.phase, Phase::Showing { .. }) && !self.is_bare_meld();
        (is_shown && self.verdict.is_err() && self.question.is_none())
            .then(|| Action::Show(self.proposal.clone()))
    }

    /// R15: whether cards are shown after all rounds, but the throws that were counted are too few
    /// for them.
    pub fn falls_short(&self, count: Count, table: &Table) -> bool {
        let is_short =
            count.completes(table.rules.rounds, Some(self.proposal.cards.len())) == Some(false);
        is_short
            && matches!(
                (count, &table.phase),
                (
                    Count::Throws(1..),
                    Phase::Showing {
                        recogniser: None,
                        ..
                    }
                )
            )
    }

    /// The action by which the table allows an illegal lay all the same. The player must hold as
    /// many cards as it adds.
    pub fn overruling(&self, table: &Table) -> Option<Action> {
        let adds_up = (1..=table.cards_of(table.turn)).contains(&self.record.added().len());
        (adds_up && self.going_back(table).is_some())
            .then(|| Action::Overrule(self.proposal.clone()))
    }

    /// Whether the question about the throws has more answers than it lists.
    pub fn has_more_throws(&self) -> bool {
        self.question.as_ref().is_some_and(|(question, answers)| {
            *question == LayQuestion::Thrown && answers.len() == MOST_ANSWERS
        })
    }

    /// Whether the lay is legal, or lacks only a new modification.
    fn is_viable(&self) -> bool {
        matches!(
            self.verdict,
            Ok(()) | Err(LayRefusal::Repeat(_) | LayRefusal::ModificationUsed(_))
        )
    }
}

impl Draft {
    /// Read and judge the draft at a table. `hand` is None with real cards.
    pub fn assess(&self, table: &Table, hand: Option<&Cards>) -> Result<Assessed, CardsError> {
        let (mut viable, refused): (Vec<_>, _) = self
            .readings(table, hand)?
            .into_iter()
            .partition(Assessed::is_viable);
        // Dealt cards that are all in the hand are a new lay, unless a meld is chosen.
        if hand.is_some()
            && viable
                .first()
                .is_some_and(|first| first.proposal.meld.is_none())
        {
            let cards = viable[0].proposal.cards.clone();
            viable.retain(|reading| {
                reading.proposal.meld.is_none() || reading.proposal.cards != cards
            });
        }
        let Some(first) = viable.first().cloned() else {
            // Return the reading that was most likely meant. One whose cards are not in the hand
            // comes last. A new lay is preferred if its cards are known to be in the hand, and
            // otherwise an extension.
            let unlikeliness = |tried: &Assessed| {
                let lacks_cards = matches!(tried.verdict, Err(LayRefusal::NotInHand(_)));
                let prefers_new_lay = hand.is_some() && !lacks_cards;
                let is_new_lay = tried.proposal.meld.is_none();
                (lacks_cards, is_new_lay != prefers_new_lay)
            };
            return refused
                .into_iter()
                .min_by_key(unlikeliness)
                .ok_or(CardsError::Empty);
        };
        let mut spellings = Vec::from_iter(
            viable
                .iter()
                .map(|reading| reading.proposal.cards.to_string()),
        );
        spellings.dedup();
        let mut assessed = if table.real_cards {
            self.ask_about_throws(first, table)
        } else {
            first
        };
        if spellings.len() > 1 {
            assessed.question = Some((
                LayQuestion::Cards,
                spellings
                    .into_iter()
                    .map(|text| Draft {
                        text,
                        ..self.clone()
                    })
                    .collect(),
            ));
        } else if viable.len() > 1 {
            let answers = viable.iter().map(|reading| Draft {
                target: Target::of(reading.proposal.meld),
                ..self.clone()
            });
            assessed.question = Some((LayQuestion::Target, answers.take(MOST_ANSWERS).collect()));
        }
        Ok(assessed)
    }

    /// Whether something has been typed that is no row of cards.
    pub fn has_unreadable_cards(&self, table: &Table) -> bool {
        self.spellings(table.player(table.turn).level)
            .is_err_and(|error| error != CardsError::Empty)
    }

    /// Whether the guess names a pattern that some viable reading of the draft may be thrown as.
    pub(super) fn may_be_thrown_as(&self, guess: &Numbers, table: &Table) -> bool {
        let fits = |Assessed {
                        proposal, record, ..
                    }: &Assessed| match proposal.thrown {
            Some(_) => guess.names_same_pattern(&record.thrown),
            None => Handicap::choices(&record.lay.laid(), record.lay.level)
                .iter()
                .any(|thrown| guess.names_same_pattern(thrown)),
        };
        self.readings(table, None)
            .unwrap_or_default()
            .iter()
            .any(|reading| reading.is_viable() && fits(reading))
    }

    /// Judge each row of cards that the text can mean, as a new lay and as the extension of each
    /// meld that it contains.
    fn readings(&self, table: &Table, hand: Option<&Cards>) -> Result<Vec<Assessed>, CardsError> {
        let mut readings = Vec::new();
        for cards in self.spellings(table.player(table.turn).level)? {
            let mut within = table.melds_within(&cards);
            // It makes no difference which of two equal melds grows.
            within.dedup_by_key(|&mut meld| &table.melds[meld].lay.cards);
            let melds = match self.target {
                Target::Meld(meld) if meld < table.melds.len() => vec![Some(meld)],
                Target::NewLay => vec![None],
                _ => [None]
                    .into_iter()
                    .chain(within.into_iter().map(Some))
                    .collect(),
            };
            let thrown = self
                .thrown
                .clone()
                .filter(|(chosen_for, _)| *chosen_for == cards)
                .map(|(_, thrown)| thrown);
            let modification = self.modification.clone();
            let proposal = Proposal {
                cards,
                thrown,
                modification,
                first: self.first,
                ..Proposal::default()
            };
            readings.extend(melds.into_iter().filter_map(|meld| {
                table.assess(
                    Proposal {
                        meld,
                        ..proposal.clone()
                    },
                    hand,
                )
            }));
        }
        Ok(readings)
    }

    /// Add the question of what was thrown, or else of who named it first, where that is unclear.
    /// With real cards, what was thrown is never assumed (R23).
    fn ask_about_throws(&self, reading: Assessed, table: &Table) -> Assessed {
        let proposal = &reading.proposal;
        let lay = &reading.record.lay;
        let choices = match proposal.thrown {
            Some(_) => vec![reading.record.thrown.clone()],
            None => table.likeliest_throws(&lay.laid(), lay.level),
        };
        let assess_as = |thrown: &Numbers| {
            table.assess(
                Proposal {
                    thrown: Some(thrown.clone()),
                    ..proposal.clone()
                },
                None,
            )
        };
        let tried = Vec::from_iter(choices.iter().take(MOST_ANSWERS).filter_map(assess_as));
        // Take the first choice that is legal, or else the first of all.
        let mut assessed = tried
            .into_iter()
            .min_by_key(|tried| tried.verdict.is_err())
            .unwrap_or(reading.clone());
        if choices.len() > 1 {
            let answer = |thrown| Draft {
                thrown: Some((proposal.cards.clone(), thrown)),
                ..self.clone()
            };
            assessed.question = Some((
                LayQuestion::Thrown,
                choices.into_iter().take(MOST_ANSWERS).map(answer).collect(),
            ));
        } else if let Some(heard) = table.heard()
            && let Some(typist) = table.first_to_type(&assessed.record.thrown)
            && (typist != heard && self.first.is_none() && assessed.verdict.is_ok())
        {
            let answers = [heard, typist].map(|seat| Draft {
                first: Some(seat),
                ..self.clone()
            });
            assessed.question = Some((LayQuestion::First, answers.into()));
        }
        assessed
    }
}

impl Table {
    fn assess(&self, proposal: Proposal, hand: Option<&Cards>) -> Option<Assessed> {
        let record = self.record(&proposal).ok()?;
        Some(Assessed {
            verdict: self.judge(&record, hand),
            proposal,
            record,
            question: None,
        })
    }

    /// Who called the pattern out, while cards are being shown. A typed guess does not count here.
    pub(super) fn heard(&self) -> Option<Seat> {
        match self.phase {
            Phase::Showing {
                recogniser,
                by_typed_guess: false,
                ..
            } => recogniser,
            _ => None,
        }
    }

    pub(super) fn first_to_type(&self, thrown: &Numbers) -> Option<Seat> {
        let Phase::Showing { guesses, .. } = &self.phase else {
            return None;
        };
        guesses
            .iter()
            .find(|(_, guess)| guess.names_same_pattern(thrown))
            .map(|&(seat, _)| seat)
    }

    /// The ways to throw these numbers, with the player's habit first. There is only one if a typed
    /// guess settles it.
    fn likeliest_throws(&self, laid: &Numbers, level: Level) -> Vec<Numbers> {
        let mut choices = Handicap::choices(laid, level);
        if let Phase::Showing { guesses, .. } = &self.phase {
            let counts = |seat: Seat| self.heard().is_none_or(|heard| heard == seat);
            let is_typed = |thrown: &&Numbers| {
                guesses
                    .iter()
                    .any(|(seat, guess)| counts(*seat) && guess.names_same_pattern(thrown))
            };
            if let [only] = Vec::from_iter(choices.iter().filter(is_typed))[..] {
                return vec![only.clone()];
            }
        }
        let within_level = |thrown: &Numbers| thrown.balls() <= level.balls().into();
        let could_choose = |record: &&LayRecord| {
            let laid = record.lay.laid();
            record.seat == self.turn
                && within_level(&laid)
                && Handicap::full(&laid, record.lay.level).0.contains(&true)
        };
        // The habit is what the player did the last time that they were free to subtract or not.
        let subtracts = self
            .played
            .iter()
            .rfind(could_choose)
            .is_some_and(|last| last.thrown != last.lay.laid());
        let is_habit_as_laid =
            |thrown: &Numbers| !subtracts && thrown == laid && within_level(thrown);
        choices.sort_by_key(|thrown| (!is_habit_as_laid(thrown), thrown.balls()));
        choices
    }
}
