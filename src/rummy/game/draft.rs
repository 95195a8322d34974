//! A lay while it is being put together: on the laptop, on a phone, or in a correction.

use super::{Modification, Proposal, Seat};
use crate::rummy::{Card, Cards, Level, read_throws};
use crate::siteswap::Numbers;
use serde::{Deserialize, Serialize};

/// A lay that may still be incomplete, ambiguous or illegal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Draft {
    /// The cards, however they were entered.
    #[serde(rename = "cards")]
    pub text: String,
    pub target: Target,
    /// The thrown numbers, with the cards that they were chosen for. They apply only to those
    /// cards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thrown: Option<(Cards, Numbers)>,
    #[serde(skip_serializing_if = "Modification::is_none")]
    pub modification: Modification,
    /// Who named the pattern first, as in [`Proposal::first`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<Seat>,
}

/// Whether a draft is meant as a new lay, or as the extension of a meld.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Target {
    /// Nothing has been chosen, so the cards go wherever they fit.
    #[default]
    Open,
    NewLay,
    Meld(usize),
}

impl Target {
    pub fn of(meld: Option<usize>) -> Self {
        meld.map_or(Self::NewLay, Self::Meld)
    }

    pub fn meld(self) -> Option<usize> {
        if let Self::Meld(meld) = self {
            Some(meld)
        } else {
            None
        }
    }
}

impl Draft {
    /// Any of these stands between the cards and what is thrown, as in `915=612`.
    pub const THROWN_SIGNS: [char; 3] = ['=', '/', '>'];

    pub fn says_what_is_thrown(&self) -> bool {
        self.text.contains(Self::THROWN_SIGNS)
    }

    pub fn typed(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            ..Self::default()
        }
    }

    /// Read a draft from one line of text: `915`, or `915=615` to say also what is thrown.
    pub fn from_line(text: &str, level: Level) -> Option<Self> {
        let Some((cards, thrown)) = text.split_once(Self::THROWN_SIGNS) else {
            return Some(Self::typed(text));
        };
        let thrown = read_throws(thrown, level).ok()?.numbers()?;
        let draft = Self::typed(cards);
        let fits = |cards: &Cards| {
            crate::rummy::Handicap::leading_to(&thrown, &level.read(cards), level).is_ok()
        };
        // Take the first spelling that fits the throws, or else the first of all.
        let cards = draft
            .spellings(level)
            .ok()?
            .into_iter()
            .min_by_key(|cards| !fits(cards))?;
        Some(Self {
            text: cards.to_string(),
            thrown: Some((cards, thrown)),
            ..draft
        })
    }

    pub fn of(proposal: &Proposal) -> Self {
        Self {
            text: proposal.cards.to_string(),
            target: Target::of(proposal.meld),
            thrown: proposal
                .thrown
                .clone()
                .map(|thrown| (proposal.cards.clone(), thrown)),
            modification: proposal.modification.clone(),
            first: proposal.first,
        }
    }

    pub fn cards(&self) -> Cards {
        self.text.parse().unwrap_or_default()
    }

    /// The rows of cards that the text can mean. From level 10 on, patterns are written with a
    /// small a for a ten, and at level 11 with a b for an ace; but a small a may also be an ace
    /// that was typed in haste.
    pub(super) fn spellings(&self, level: Level) -> Result<Vec<Cards>, crate::rummy::CardsError> {
        let as_card = |letter: char| match crate::siteswap::typed::plain(letter) {
            'a' if level.value(Card::TEN) == 10 => 'T',
            'b' | 'B' if level.value(Card::ACE) == 11 => 'A',
            _ => letter,
        };
        let as_throws = self
            .text
            .chars()
            .map(as_card)
            .collect::<String>()
            .parse::<Cards>()?;
        let as_faces = self.text.parse().ok().filter(|cards| *cards != as_throws);
        Ok([as_throws].into_iter().chain(as_faces).collect())
    }

    /// Takes out the card at `from`, if any, and puts `card` in front of the one that was at `to`.
    pub fn rearrange(&mut self, from: Option<usize>, to: Option<(usize, Card)>) {
        let mut row: Vec<Option<Card>> = self.cards().iter().copied().map(Some).collect();
        if let Some(from) = from
            && let Some(place) = row.get_mut(from)
        {
            *place = None;
        }
        if let Some((to, card)) = to {
            row.insert(to.min(row.len()), Some(card));
        }
        self.text = Cards::from_iter(row.into_iter().flatten()).to_string();
    }
}
