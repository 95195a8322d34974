//! A lay as it is typed, on the command line or on the screen.

use super::{Card, Cards, CardsError, Lay, Level, Throwing, Topic};
use crate::siteswap::{self, Sequence, SyntaxError};
use serde::{Deserialize, Serialize};

/// The text fields that describe a lay. The optional ones are blank when they are not given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LayForm {
    pub cards: String,
    pub level: Level,
    pub extends: String,
    pub thrown: String,
    pub guess: String,
    /// The shortest lay that a game's house rule allows. It is set when a lay of that game is
    /// contested.
    pub fewest_cards: Option<usize>,
    /// What is contested. Without it, the fields that are filled in decide.
    #[serde(default)]
    pub topic: Option<Topic>,
    /// Whether `cards` are only those that are added to the meld. Without it, they are if they are too
    /// few to be the whole new meld.
    #[serde(default)]
    pub are_added: Option<bool>,
    /// The pattern that the table saw.
    #[serde(default)]
    pub seen: String,
    /// How many rounds were juggled without a break.
    #[serde(default)]
    pub rounds: Option<usize>,
}

/// Which field of a [`LayForm`] cannot be read, and why.
#[derive(Clone, Debug, PartialEq)]
pub enum FormError {
    Cards(CardsError),
    Extends(CardsError),
    Thrown(SyntaxError),
    /// The thrown pattern is not one throw per beat, which is all that cards can give.
    ThrownNotPlain,
    Guess(SyntaxError),
    Seen(SyntaxError),
}

fn non_blank(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.trim().is_empty())
}

impl LayForm {
    pub fn lay(&self) -> Result<Lay, FormError> {
        let mut lay = Lay::new(self.cards.parse().map_err(FormError::Cards)?, self.level);
        lay.fewest_cards = self.fewest_cards.unwrap_or(lay.fewest_cards);
        lay.extends = non_blank(&self.extends)
            .map(str::parse::<Cards>)
            .transpose()
            .map_err(FormError::Extends)?;
        if let Some(meld) = &lay.extends
            && self.has_only_added_cards()
        {
            lay.cards = meld.iter().chain(lay.cards.iter()).copied().collect();
            lay.cards = lay.working_order().unwrap_or(lay.cards);
        }
        if let Some(thrown) = non_blank(&self.thrown) {
            let sequence = read_throws(thrown, self.level).map_err(FormError::Thrown)?;
            lay.throwing = Throwing::Declared(sequence.numbers().ok_or(FormError::ThrownNotPlain)?);
        }
        Ok(lay)
    }

    /// Whether the cards are those that an extension adds. They then go wherever they fit.
    pub fn has_only_added_cards(&self) -> bool {
        let (Ok(cards), Ok(meld)) = (self.cards.parse::<Cards>(), self.extends.parse::<Cards>())
        else {
            return false;
        };
        self.are_added
            .unwrap_or(cards.len() <= meld.len() && cards.without(&meld).is_err())
    }

    pub fn topic(&self) -> Topic {
        if let Some(topic) = self.topic {
            topic
        } else if non_blank(&self.guess).is_some() {
            Topic::Guess
        } else if non_blank(&self.seen).is_some() {
            Topic::Thrown
        } else if self.rounds.is_some() {
            Topic::Rounds
        } else {
            Topic::Cards
        }
    }

    pub fn seen(&self) -> Result<Option<Sequence>, FormError> {
        non_blank(&self.seen)
            .map(|seen| read_throws(seen, self.level))
            .transpose()
            .map_err(FormError::Seen)
    }

    pub fn guess(&self) -> Result<Option<Sequence>, FormError> {
        non_blank(&self.guess)
            .map(|guess| read_throws(guess, self.level))
            .transpose()
            .map_err(FormError::Guess)
    }
}

/// Read a guess, or what was thrown. People copy the A and the T from the cards, and below level
/// 10, where nobody throws a 10, those can only mean the ace and the ten.
pub fn read_throws(text: &str, level: Level) -> Result<Sequence, SyntaxError> {
    let throws_tens = level.value(Card::TEN) == 10;
    if !throws_tens && let Ok(cards) = text.parse::<Cards>() {
        let numbers = level.read(&cards);
        if text.contains('A') || (text.contains('T') && numbers.is_siteswap()) {
            return Ok(Sequence::from(&numbers));
        }
    }
    Ok(siteswap::read(text)?.sequence)
}
