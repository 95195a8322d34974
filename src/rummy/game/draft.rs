//! A lay while it is being put together.

use super::{LayRecord, LayRefusal, Modification, Proposal, Table};
use crate::rummy::{Card, Cards, CardsError, Level, read_throws};
use crate::siteswap::Numbers;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    /// The cards, however they were entered.
    pub text: String,
    pub target: Target,
    /// With the cards that these numbers were chosen for.
    pub thrown: Option<(Cards, Numbers)>,
    pub modification: Modification,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Target {
    /// Whatever the cards fit.
    #[default]
    Open,
    NewLay,
    Meld(usize),
}

pub struct Assessed {
    pub proposal: Proposal,
    pub record: LayRecord,
    pub verdict: Result<(), LayRefusal>,
}

impl Assessed {
    /// Whether this is a repeat that a modification makes, or could make, legal (R10).
    pub fn takes_modification(&self, table: &Table) -> bool {
        matches!(self.verdict, Ok(()) | Err(LayRefusal::Repeat(_) | LayRefusal::ModificationUsed(_)))
            && table.has_been_played(&self.record.thrown)
    }
}

impl Draft {
    /// `915`, or `915=615` to say what is thrown.
    pub fn of_masked(text: &str, level: Level) -> Option<Self> {
        let Some((cards, thrown)) = text.split_once(['=', '/', '>']) else {
            return Some(Self { text: text.to_owned(), ..Self::default() });
        };
        let thrown = Some((cards.parse().ok()?, read_throws(thrown, level).ok()?.numbers()?));
        Some(Self { text: cards.to_owned(), thrown, ..Self::default() })
    }

    pub fn of(proposal: &Proposal) -> Self {
        Self {
            text: proposal.cards.faces(),
            target: proposal.meld.map_or(Target::NewLay, Target::Meld),
            thrown: proposal.thrown.clone().map(|thrown| (proposal.cards.clone(), thrown)),
            modification: proposal.modification.clone(),
        }
    }

    pub fn cards(&self) -> Cards {
        self.text.parse().unwrap_or_default()
    }

    /// Takes out the card at `from`, if any, and puts `card` in front of the one that was at `to`.
    pub fn rearrange(&mut self, from: Option<usize>, to: Option<(usize, Card)>) {
        let mut row: Vec<Option<Card>> = self.cards().iter().copied().map(Some).collect();
        from.and_then(|from| row.get_mut(from)?.take());
        if let Some((to, card)) = to {
            row.insert(to.min(row.len()), Some(card));
        }
        self.text = Cards::from_iter(row.into_iter().flatten()).faces();
    }

    /// With an open target, real cards that hold a meld are taken to extend it; dealt ones only if
    /// they could not be a new lay.
    pub fn assess(&self, table: &Table, hand: Option<&Cards>) -> Result<Assessed, CardsError> {
        let cards: Cards = self.text.parse()?;
        let thrown = self.thrown.clone().filter(|(chosen_for, _)| *chosen_for == cards).map(|(_, thrown)| thrown);
        let melds = match self.target {
            Target::Meld(meld) => vec![Some(meld), None],
            Target::Open if hand.is_none_or(|hand| hand.without(&cards).is_err()) => {
                table.melds_within(&cards).into_iter().map(Some).chain([None]).collect()
            }
            Target::Open | Target::NewLay => vec![None],
        };
        let mut tries = melds.into_iter().filter_map(|meld| {
            let proposal = Proposal {
                cards: cards.clone(),
                meld,
                thrown: thrown.clone(),
                modification: self.modification.clone(),
            };
            let record = table.record(&proposal).ok()?;
            Some(Assessed { verdict: table.judge(&record, hand), proposal, record })
        });
        let first = tries.next().ok_or(CardsError::Empty)?;
        let lacks_cards = |tried: &Assessed| matches!(tried.verdict, Err(LayRefusal::NotInHand(_)));
        Ok(if self.target == Target::Open && lacks_cards(&first) {
            tries.find(|tried| !lacks_cards(tried)).unwrap_or(first)
        } else {
            first
        })
    }
}
