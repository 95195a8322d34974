//! What a draft can mean at a table. Where it can mean several things, the table is asked.

use super::{Action, Count, Draft, LayRecord, LayRefusal, Phase, Proposal, Seat, Table, Target};
use crate::rummy::{Cards, CardsError, Handicap, Level};
use crate::siteswap::Numbers;

/// One for each digit key. The switches under the cards reach the rest.
const MOST_ANSWERS: usize = 9;

/// While a question is open, the rest is about its first answer, and is only for looking at.
#[derive(Clone, Debug)]
pub struct Assessed {
    pub proposal: Proposal,
    pub record: LayRecord,
    pub verdict: Result<(), LayRefusal>,
    /// With the draft that each answer leads to.
    pub question: Option<(LayQuestion, Vec<Draft>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayQuestion {
    /// Whether an `a` is a ten or an ace.
    Cards,
    Target,
    Thrown,
    /// Who named it first.
    First,
}

impl Assessed {
    /// Legal as it is, or once the question has been answered.
    pub fn can_be_legal(&self) -> bool {
        self.verdict.is_ok() || self.question.is_some()
    }

    /// Whether this is a repeat that a modification makes, or could make, legal (R10).
    pub fn takes_modification(&self, table: &Table) -> bool {
        self.question.is_none() && self.could_stand() && table.has_been_played(&self.record.thrown)
    }

    /// A meld has been chosen, and nothing added to it yet.
    pub fn is_bare_meld(&self) -> bool {
        self.record.lay.extends.as_ref() == Some(&self.proposal.cards)
    }

    /// What puts a legal lay forward, once nothing is left to ask.
    pub fn submission(&self, table: &Table) -> Option<Action> {
        let action = if matches!(table.phase, Phase::Showing { .. }) { Action::Show } else { Action::Declare };
        (self.verdict.is_ok() && self.question.is_none()).then(|| action(self.proposal.clone()))
    }

    /// R16: what gives up an illegal lay that has been turned over.
    pub fn going_back(&self, table: &Table) -> Option<Action> {
        let is_shown = matches!(table.phase, Phase::Showing { .. }) && !self.is_bare_meld();
        (is_shown && self.verdict.is_err() && self.question.is_none()).then(|| Action::Show(self.proposal.clone()))
    }

    /// R15: whether cards are shown after all rounds, but the throws that were counted are too few for them.
    pub fn falls_short(&self, count: Count, table: &Table) -> bool {
        let is_short = count.completes(table.rules.rounds, Some(self.proposal.cards.len())) == Some(false);
        is_short && matches!((count, &table.phase), (Count::Throws(1..), Phase::Showing { recogniser: None, .. }))
    }

    /// The table may allow such a lay all the same, if its cards add up.
    pub fn overruling(&self, table: &Table) -> Option<Action> {
        let adds_up = (1..=table.cards_of(table.turn)).contains(&self.record.added().len());
        self.going_back(table).filter(|_| adds_up).map(|_| Action::Overrule(self.proposal.clone()))
    }

    /// Whether the question about the throws has more answers than it lists.
    pub fn has_more_throws(&self) -> bool {
        self.question
            .as_ref()
            .is_some_and(|(question, answers)| *question == LayQuestion::Thrown && answers.len() == MOST_ANSWERS)
    }

    fn could_stand(&self) -> bool {
        matches!(self.verdict, Ok(()) | Err(LayRefusal::Repeat(_) | LayRefusal::ModificationUsed(_)))
    }
}

impl Draft {
    /// `hand` is None with real cards.
    pub fn assess(&self, table: &Table, hand: Option<&Cards>) -> Result<Assessed, CardsError> {
        let (mut standing, fallen): (Vec<_>, _) =
            self.readings(table, hand)?.into_iter().partition(Assessed::could_stand);
        // Dealt cards that are all in the hand are a new lay, unless a meld is chosen.
        if hand.is_some() && standing.first().is_some_and(|first| first.proposal.meld.is_none()) {
            let cards = standing[0].proposal.cards.clone();
            standing.retain(|reading| reading.proposal.meld.is_none() || reading.proposal.cards != cards);
        }
        let Some(first) = standing.first().cloned() else {
            let lacks_cards = |tried: &Assessed| matches!(tried.verdict, Err(LayRefusal::NotInHand(_)));
            let is_held = |tried: &Assessed| hand.is_some() && !lacks_cards(tried);
            let likeliest = |tried: &Assessed| (lacks_cards(tried), tried.proposal.meld.is_none() != is_held(tried));
            return fallen.into_iter().min_by_key(likeliest).ok_or(CardsError::Empty);
        };
        let mut spellings = Vec::from_iter(standing.iter().map(|reading| reading.proposal.cards.faces()));
        spellings.dedup();
        let mut assessed = if table.real_cards { self.as_thrown(first, table) } else { first };
        if spellings.len() > 1 {
            assessed.question =
                Some((LayQuestion::Cards, spellings.into_iter().map(|text| Draft { text, ..self.clone() }).collect()));
        } else if standing.len() > 1 {
            let answers =
                standing.iter().map(|reading| Draft { target: Target::of(reading.proposal.meld), ..self.clone() });
            assessed.question = Some((LayQuestion::Target, answers.take(MOST_ANSWERS).collect()));
        }
        Ok(assessed)
    }

    /// Whether something has been typed that is no row of cards.
    pub fn has_unreadable_cards(&self, table: &Table) -> bool {
        self.spellings(table.player(table.turn).level).is_err_and(|error| error != CardsError::Empty)
    }

    pub(super) fn may_be_thrown_as(&self, guess: &Numbers, table: &Table) -> bool {
        let fits = |Assessed { proposal, record, .. }: &Assessed| match proposal.thrown {
            Some(_) => guess.names_same_pattern(&record.thrown),
            None => Handicap::choices(&record.lay.laid(), record.lay.level)
                .iter()
                .any(|thrown| guess.names_same_pattern(thrown)),
        };
        self.readings(table, None).unwrap_or_default().iter().any(|reading| reading.could_stand() && fits(reading))
    }

    /// Each row of cards that the text can mean, as a new lay and on each meld that it holds.
    fn readings(&self, table: &Table, hand: Option<&Cards>) -> Result<Vec<Assessed>, CardsError> {
        let mut readings = Vec::new();
        for cards in self.spellings(table.player(table.turn).level)? {
            let mut within = table.melds_within(&cards);
            // It makes no difference which of two equal melds grows.
            within.dedup_by_key(|&mut meld| &table.melds[meld].lay.cards);
            let melds = match self.target {
                Target::Meld(meld) if meld < table.melds.len() => vec![Some(meld)],
                Target::NewLay => vec![None],
                _ => [None].into_iter().chain(within.into_iter().map(Some)).collect(),
            };
            let thrown = self.thrown.clone().filter(|(chosen_for, _)| *chosen_for == cards).map(|(_, thrown)| thrown);
            let modification = self.modification.clone();
            let proposal = Proposal { cards, thrown, modification, first: self.first, ..Proposal::default() };
            readings
                .extend(melds.into_iter().filter_map(|meld| table.assess(Proposal { meld, ..proposal.clone() }, hand)));
        }
        Ok(readings)
    }

    /// R23: with real cards, what was thrown is never assumed.
    fn as_thrown(&self, reading: Assessed, table: &Table) -> Assessed {
        let (proposal, lay) = (&reading.proposal, &reading.record.lay);
        let choices = match proposal.thrown {
            Some(_) => vec![reading.record.thrown.clone()],
            None => table.likeliest_throws(&lay.laid(), lay.level),
        };
        let with = |thrown: &Numbers| table.assess(Proposal { thrown: Some(thrown.clone()), ..proposal.clone() }, None);
        let tried = Vec::from_iter(choices.iter().take(MOST_ANSWERS).filter_map(with));
        let mut assessed = tried.into_iter().min_by_key(|tried| tried.verdict.is_err()).unwrap_or(reading.clone());
        if choices.len() > 1 {
            let answer = |thrown| Draft { thrown: Some((proposal.cards.clone(), thrown)), ..self.clone() };
            assessed.question =
                Some((LayQuestion::Thrown, choices.into_iter().take(MOST_ANSWERS).map(answer).collect()));
        } else if let Some(heard) = table.heard()
            && let Some(typist) = table.first_to_type(&assessed.record.thrown)
            && (typist != heard && self.first.is_none() && assessed.verdict.is_ok())
        {
            let answers = [heard, typist].map(|seat| Draft { first: Some(seat), ..self.clone() });
            assessed.question = Some((LayQuestion::First, answers.into()));
        }
        assessed
    }
}

impl Table {
    fn assess(&self, proposal: Proposal, hand: Option<&Cards>) -> Option<Assessed> {
        let record = self.record(&proposal).ok()?;
        Some(Assessed { verdict: self.judge(&record, hand), proposal, record, question: None })
    }

    /// While cards are being shown: who called the pattern out. A typed guess does not count here.
    pub(super) fn heard(&self) -> Option<Seat> {
        match self.phase {
            Phase::Showing { recogniser, by_typed_guess: false, .. } => recogniser,
            _ => None,
        }
    }

    pub(super) fn first_to_type(&self, thrown: &Numbers) -> Option<Seat> {
        let Phase::Showing { guesses, .. } = &self.phase else { return None };
        guesses.iter().find(|(_, guess)| guess.names_same_pattern(thrown)).map(|&(seat, _)| seat)
    }

    /// The ways to throw these numbers, the player's habit first; only one if a typed guess settles it.
    fn likeliest_throws(&self, laid: &Numbers, level: Level) -> Vec<Numbers> {
        let mut choices = Handicap::choices(laid, level);
        if let Phase::Showing { guesses, .. } = &self.phase {
            let counts = |seat: Seat| self.heard().is_none_or(|heard| heard == seat);
            let is_typed = |thrown: &&Numbers| {
                guesses.iter().any(|(seat, guess)| counts(*seat) && guess.names_same_pattern(thrown))
            };
            if let [only] = Vec::from_iter(choices.iter().filter(is_typed))[..] {
                return vec![only.clone()];
            }
        }
        let within_level = |thrown: &Numbers| thrown.balls() <= level.balls().into();
        let could_choose = |record: &&LayRecord| {
            let laid = record.lay.laid();
            record.seat == self.turn && within_level(&laid) && Handicap::full(&laid, record.lay.level).0.contains(&true)
        };
        let subtracts = self.played.iter().rfind(could_choose).is_some_and(|last| last.thrown != last.lay.laid());
        choices.sort_by_key(|thrown| (subtracts || thrown != laid || !within_level(thrown), thrown.balls()));
        choices
    }
}
