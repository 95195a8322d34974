//! Cards, and rows of them as people type them.

use crate::siteswap::{MAX_TEXT, typed};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

/// A card by its digit: the ace is 1 and the ten is 0. Suits play no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Card(u8);

impl Card {
    pub const ACE: Card = Card(1);
    pub const TEN: Card = Card(0);
    pub const RANKS: usize = 10;
    /// The deck has this many cards of each rank: two packs of four suits (R1).
    pub const COPIES: usize = 8;

    /// One card of each rank, from the ace to the ten.
    pub fn all() -> impl DoubleEndedIterator<Item = Card> + Clone {
        (1..=10).map(|rank| Card(rank % 10))
    }

    pub fn digit(self) -> usize {
        self.0.into()
    }

    /// What is printed on the card.
    pub fn face(self) -> &'static str {
        ["10", "A", "2", "3", "4", "5", "6", "7", "8", "9"][self.digit()]
    }
}

impl From<Card> for u8 {
    fn from(card: Card) -> u8 {
        card.0
    }
}

impl TryFrom<u8> for Card {
    type Error = &'static str;

    fn try_from(digit: u8) -> Result<Self, Self::Error> {
        if digit < 10 {
            Ok(Card(digit))
        } else {
            Err("a card is a digit from 0 to 9")
        }
    }
}

/// Cards in a given order, such as a hand, a meld or the deck.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cards(pub Vec<Card>);

/// Why a text cannot be read as cards. `at` counts characters from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CardsError {
    #[error("no cards")]
    Empty,
    #[error("too long")]
    TooLong,
    /// The letter names a picture card: J, Q and K, or B and D from a German pack.
    #[error("a picture card")]
    Picture { letter: char, at: usize },
    #[error("not a card")]
    Unknown { found: char, at: usize },
}

impl Cards {
    /// The whole deck (R1), unshuffled.
    pub fn deck() -> Self {
        Card::all().flat_map(|card| [card; Card::COPIES]).collect()
    }

    /// Sort the cards from the ace to the ten.
    pub fn sorted(mut self) -> Self {
        self.0.sort_by_key(|card| (card.digit() + 9) % 10);
        self
    }

    /// Find a rank that occurs more often in these cards than in the deck, and how often it does.
    pub fn surplus(&self) -> Option<(Card, usize)> {
        let counts = self.counts();
        Card::all()
            .map(|card| (card, counts[card.digit()]))
            .find(|&(_, count)| count > Card::COPIES)
    }

    /// How many there are of each digit.
    pub fn counts(&self) -> [usize; Card::RANKS] {
        let mut counts = [0; Card::RANKS];
        for card in self.iter() {
            counts[card.digit()] += 1;
        }
        counts
    }

    /// The cards that are left after taking `others` out. The error lists those of `others` that
    /// are missing.
    pub fn without(&self, others: &[Card]) -> Result<Cards, Cards> {
        let mut left = self.0.clone();
        let mut missing = Vec::new();
        for card in others {
            match left.iter().position(|held| held == card) {
                Some(place) => {
                    left.remove(place);
                }
                None => missing.push(*card),
            }
        }
        if missing.is_empty() {
            Ok(Cards(left))
        } else {
            Err(Cards(missing))
        }
    }
}

impl Deref for Cards {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.0
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().collect())
    }
}

impl FromStr for Cards {
    type Err = CardsError;

    /// Reads `915`, `9 A 5`, `9,a,5` or `9-1-5`. `10` is the ten only where it is set apart.
    fn from_str(text: &str) -> Result<Self, CardsError> {
        let text: Vec<char> = text.chars().take(MAX_TEXT + 1).map(typed::plain).collect();
        if text.len() > MAX_TEXT {
            return Err(CardsError::TooLong);
        }
        let mut cards = Vec::new();
        let mut start = 0;
        for word in text.split(|&c| typed::is_separator(c)) {
            if word == ['1', '0'] && word.len() < text.len() {
                cards.push(Card::TEN);
            } else {
                for (at, &found) in (start..).zip(word) {
                    cards.push(match found.to_ascii_uppercase() {
                        digit @ '0'..='9' => Card(digit as u8 - b'0'),
                        'A' => Card::ACE,
                        'T' => Card::TEN,
                        letter @ ('J' | 'Q' | 'K' | 'B' | 'D') => {
                            return Err(CardsError::Picture { letter, at });
                        }
                        _ => return Err(CardsError::Unknown { found, at }),
                    });
                }
            }
            start += word.len() + 1;
        }
        if cards.is_empty() {
            Err(CardsError::Empty)
        } else {
            Ok(Self(cards))
        }
    }
}

/// Cards are displayed as digits: `915`.
impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|card| card.0.fmt(f))
    }
}

impl From<Cards> for String {
    fn from(cards: Cards) -> Self {
        cards.to_string()
    }
}

impl TryFrom<String> for Cards {
    type Error = &'static str;

    /// Reads digits only, as [`fmt::Display`] writes them.
    fn try_from(digits: String) -> Result<Self, Self::Error> {
        digits
            .bytes()
            .map(|digit| Card::try_from(digit.wrapping_sub(b'0')))
            .collect()
    }
}
