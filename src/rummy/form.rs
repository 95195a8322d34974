//! A lay as it is typed, on the command line or on the screen.

use super::{Cards, CardsError, Lay, Level, Throwing};
use crate::siteswap::{self, Sequence, SyntaxError};
use serde::{Deserialize, Serialize};

/// The optional fields are blank when they are not given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LayForm {
    pub cards: String,
    pub level: Level,
    pub extends: String,
    pub thrown: String,
    pub guess: String,
    /// A game's house rule, when one of its lays is contested.
    pub fewest_cards: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FormError {
    Cards(CardsError),
    Extends(CardsError),
    Thrown(SyntaxError),
    /// Cards only ever give one throw per beat.
    ThrownNotPlain,
    Guess(SyntaxError),
}

fn given(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.trim().is_empty())
}

impl LayForm {
    pub fn lay(&self) -> Result<Lay, FormError> {
        let mut lay = Lay::new(self.cards.parse().map_err(FormError::Cards)?, self.level);
        lay.fewest_cards = self.fewest_cards.unwrap_or(lay.fewest_cards);
        lay.extends = given(&self.extends).map(str::parse::<Cards>).transpose().map_err(FormError::Extends)?;
        if let Some(thrown) = given(&self.thrown) {
            let sequence = read_throws(thrown, self.level).map_err(FormError::Thrown)?;
            lay.throwing = Throwing::Declared(sequence.numbers().ok_or(FormError::ThrownNotPlain)?);
        }
        Ok(lay)
    }

    pub fn guess(&self) -> Result<Option<Sequence>, FormError> {
        given(&self.guess).map(|guess| read_throws(guess, self.level)).transpose().map_err(FormError::Guess)
    }
}

/// A guess, or what was thrown. People copy the A and the T from the cards, and below level 10,
/// where nobody throws a 10, those can only mean the ace and the ten.
pub fn read_throws(text: &str, level: Level) -> Result<Sequence, SyntaxError> {
    let as_cards = text
        .parse::<Cards>()
        .ok()
        .filter(|_| level < Level::new(10).unwrap_or_default())
        .map(|cards| level.read(&cards));
    match as_cards {
        Some(numbers) if text.contains('A') || (text.contains('T') && numbers.is_siteswap()) => {
            Ok(Sequence::from(&numbers))
        }
        _ => Ok(siteswap::read(text)?.sequence),
    }
}
