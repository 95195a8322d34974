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
            let sequence = siteswap::read(thrown).map_err(FormError::Thrown)?.sequence;
            lay.throwing = Throwing::Declared(sequence.numbers().ok_or(FormError::ThrownNotPlain)?);
        }
        Ok(lay)
    }

    pub fn guess(&self) -> Result<Option<Sequence>, FormError> {
        let reading = given(&self.guess).map(siteswap::read).transpose().map_err(FormError::Guess)?;
        Ok(reading.map(|reading| reading.sequence))
    }
}
