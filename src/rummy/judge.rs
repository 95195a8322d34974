//! The referee's judgement of one lay.

use super::arrange::{Budget, SearchStop, arrange, working_order};
use super::extension::{find_meld, thrown_meld_within};
use super::{Card, Cards, Handicap, HandicapFault, Level, MeldBreak, Rule};
use crate::siteswap::{Fault, Numbers, Sequence};
use std::ops::ControlFlow;

/// A new lay or an extension that a player claims to be legal.
#[derive(Clone, Debug, PartialEq)]
pub struct Lay {
    /// The cards in their order. For an extension, they are the whole new meld.
    pub cards: Cards,
    pub level: Level,
    pub throwing: Throwing,
    /// The meld that is extended, as it was before.
    pub extends: Option<Cards>,
    pub fewest_cards: usize,
}

/// How the cards of a lay are thrown (R23).
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Throwing {
    /// The player takes the subtractions of [`Handicap::usual`].
    #[default]
    Usual,
    /// The player has said which numbers are thrown. They may be in any rotation.
    Declared(Numbers),
}

/// The verdict on a legal lay.
#[derive(Clone, Debug, PartialEq)]
pub struct Legal {
    /// The numbers that the cards stand for, before any subtraction.
    pub laid: Numbers,
    pub handicap: Handicap,
    /// The thrown numbers, one for each card and in the cards' order.
    pub thrown: Numbers,
    /// The thrown numbers in the rotation that the player gave.
    pub declared: Numbers,
}

impl Legal {
    /// R12: guesses are about the thrown pattern, in any rotation or repetition.
    pub fn is_named_by(&self, guess: &Sequence) -> bool {
        guess
            .numbers()
            .is_some_and(|guess| guess.names_same_pattern(&self.thrown))
    }
}

/// Why a lay is illegal. The reasons are listed in the order in which they are checked.
#[derive(Clone, Debug, PartialEq)]
pub enum Illegal {
    NotInDeck { card: Card, count: usize },
    TooShort { fewest: usize },
    OneNumber,
    NotAnExtension(MeldBreak),
    NotASiteswap(Fault),
    BadHandicap(HandicapFault),
    ThrownOneNumber(Numbers),
}

impl Illegal {
    /// The stable name that scripts see.
    pub fn code(&self) -> &'static str {
        match self {
            Illegal::NotInDeck { .. } => "not-in-deck",
            Illegal::TooShort { .. } => "too-short",
            Illegal::OneNumber => "one-number",
            Illegal::NotAnExtension(_) => "not-an-extension",
            Illegal::NotASiteswap(fault) => fault.code(),
            Illegal::BadHandicap(_) => "bad-handicap",
            Illegal::ThrownOneNumber(_) => "thrown-one-number",
        }
    }

    pub fn rule(&self) -> Rule {
        Rule(match self {
            Illegal::NotInDeck { .. } => 1,
            Illegal::TooShort { .. } => 5,
            Illegal::NotAnExtension(_) => 6,
            Illegal::OneNumber | Illegal::NotASiteswap(_) => 9,
            Illegal::BadHandicap(_) => 22,
            Illegal::ThrownOneNumber(_) => 23,
        })
    }

    /// The places of the cards at fault.
    pub fn culprits(&self, cards: &Cards) -> Vec<usize> {
        match self {
            Illegal::NotInDeck { card, .. } => (0..cards.len())
                .filter(|&place| cards[place] == *card)
                .collect(),
            Illegal::OneNumber | Illegal::ThrownOneNumber(_) => (0..cards.len()).collect(),
            Illegal::NotAnExtension(MeldBreak::Order { place })
            | Illegal::BadHandicap(HandicapFault::Card { place, .. }) => vec![*place],
            Illegal::NotASiteswap(fault) => fault
                .collision
                .beats_at_fault()
                .map(|beat| beat % cards.len())
                .collect(),
            _ => Vec::new(),
        }
    }
}

impl Lay {
    /// A lay has at least this many cards (R5), unless a house rule says otherwise.
    pub const FEWEST_CARDS: usize = 3;
    /// This limit keeps the search for a better order within one frame.
    const SEARCH_STEPS: usize = 50_000;

    pub fn new(cards: Cards, level: Level) -> Self {
        Self {
            cards,
            level,
            throwing: Throwing::Usual,
            extends: None,
            fewest_cards: Self::FEWEST_CARDS,
        }
    }

    /// The numbers that the cards stand for, before any subtraction.
    pub fn laid(&self) -> Numbers {
        self.level.read(&self.cards)
    }

    /// The numbers that the player says they throw, if they have said so.
    pub fn declared(&self) -> Option<&Numbers> {
        if let Throwing::Declared(thrown) = &self.throwing {
            Some(thrown)
        } else {
            None
        }
    }

    /// The subtractions that are taken, given this lay's verdict. It is None where switching a
    /// subtraction on or off makes no sense.
    pub fn handicap(&self, verdict: &Result<Legal, Illegal>) -> Option<Handicap> {
        match verdict {
            Ok(legal) => Some(legal.handicap.clone()),
            Err(Illegal::ThrownOneNumber(thrown)) => {
                Handicap::leading_to(thrown, &self.laid(), self.level)
                    .ok()
                    .map(|(handicap, _)| handicap)
            }
            Err(_) => None,
        }
    }

    pub fn judge(&self) -> Result<Legal, Illegal> {
        if let Some((card, count)) = self.cards.surplus() {
            return Err(Illegal::NotInDeck { card, count });
        }
        if self.cards.len() < self.fewest_cards {
            return Err(Illegal::TooShort {
                fewest: self.fewest_cards,
            });
        }
        let laid = self.laid();
        if !laid.has_two_different() {
            return Err(Illegal::OneNumber);
        }
        if let Some(meld) = &self.extends {
            find_meld(&self.cards, meld).map_err(Illegal::NotAnExtension)?;
        }
        // R25: the cards must be a valid siteswap before any subtraction.
        laid.pattern().map_err(Illegal::NotASiteswap)?;
        let (handicap, declared) = match &self.throwing {
            Throwing::Usual => {
                let handicap = Handicap::usual(&laid, self.level);
                (handicap.clone(), handicap.apply(&laid))
            }
            Throwing::Declared(thrown) => {
                Handicap::leading_to(thrown, &laid, self.level).map_err(Illegal::BadHandicap)?
            }
        };
        let thrown = handicap.apply(&laid);
        if !thrown.has_two_different() {
            return Err(Illegal::ThrownOneNumber(thrown));
        }
        Ok(Legal {
            laid,
            handicap,
            thrown,
            declared,
        })
    }

    /// The places of the cards that are new; all of them unless a meld is extended.
    pub fn added_places(&self) -> Vec<usize> {
        let old = self
            .extends
            .as_ref()
            .and_then(|meld| find_meld(&self.cards, meld).ok())
            .unwrap_or_default();
        (0..self.cards.len())
            .filter(|place| !old.contains(place))
            .collect()
    }

    /// Another order of the same cards that is legal, for a lay that is not.
    pub fn working_order(&self) -> Option<Cards> {
        if !matches!(
            self.judge(),
            Err(Illegal::NotAnExtension(_) | Illegal::NotASiteswap(_))
        ) {
            return None;
        }
        let Some(meld) = &self.extends else {
            return working_order(&self.cards, self.level);
        };
        let mut found = None;
        let added = self.cards.without(meld).ok()?;
        let _ = arrange(
            meld,
            &added,
            self.level,
            &mut Budget(Self::SEARCH_STEPS),
            &mut |row, _| {
                found = Some(Cards(row.to_vec()));
                ControlFlow::Break(SearchStop::Found)
            },
        );
        found
    }

    /// Detect an illegal extension that would fit the meld as a beginner throws it, rather than the
    /// meld's cards (R25). Returns the meld's thrown numbers.
    pub fn extends_only_thrown_meld(&self) -> Option<Numbers> {
        let tried = match (&self.throwing, self.judge().err()?) {
            (_, Illegal::NotAnExtension(MeldBreak::Missing(_))) => self.laid(),
            (Throwing::Declared(thrown), Illegal::NotASiteswap(_) | Illegal::BadHandicap(_))
                if thrown.len() == self.cards.len() =>
            {
                thrown.clone()
            }
            // The meld's cards are right, but the new ones may have been put in where they would
            // fit the thrown numbers.
            (_, Illegal::NotASiteswap(_)) => {
                let meld = self.extends.as_ref()?;
                let laid = self.level.read(meld);
                let thrown = Handicap::usual(&laid, self.level).apply(&laid);
                let meld_places = find_meld(&self.cards, meld).ok()?;
                let mut tried = self.laid().to_vec();
                for (place, &value) in meld_places.into_iter().zip(thrown.iter()) {
                    tried[place] = value;
                }
                return Numbers::from_iter(tried).is_siteswap().then_some(thrown);
            }
            _ => return None,
        };
        let thrown_meld = thrown_meld_within(&tried, self.extends.as_ref()?, self.level)?;
        tried.is_siteswap().then_some(thrown_meld)
    }
}
