//! A player's level, and how it reads the cards.

use super::Card;
use crate::siteswap::Numbers;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The most balls that a player has ever flashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub struct Level(u8);

impl Level {
    pub const LOWEST: Level = Level(3);
    pub const HIGHEST: Level = Level(11);

    pub const BALLS: std::ops::RangeInclusive<usize> =
        Self::LOWEST.0 as usize..=Self::HIGHEST.0 as usize;

    pub fn all() -> impl Iterator<Item = Level> {
        (Self::LOWEST.0..=Self::HIGHEST.0).map(Level)
    }

    /// The level of someone who has flashed this many balls. More than 11 plays as 11, and fewer
    /// than 3 is no level.
    pub fn new(flashed: u32) -> Option<Self> {
        Some(Self(flashed.min(Self::HIGHEST.0.into()) as u8)).filter(|&level| level >= Self::LOWEST)
    }

    pub fn balls(self) -> u16 {
        self.0.into()
    }

    /// R24: level 10 throws a ten as a 10, and level 11 also an ace as an 11.
    pub fn value(self, card: Card) -> u16 {
        match card {
            Card::TEN if self.0 >= 10 => 10,
            Card::ACE if self.0 >= 11 => 11,
            _ => card.digit() as u16,
        }
    }

    /// The numbers that the cards stand for at this level.
    pub fn read(self, cards: &[Card]) -> Numbers {
        cards.iter().map(|&card| self.value(card)).collect()
    }

    /// R22, R23: the period may be subtracted from a card that is above the level, and not below
    /// the period.
    pub fn may_reduce(self, value: u16, period: usize) -> bool {
        value > self.balls() && usize::from(value) >= period
    }
}

/// Level 9 plays the cards as they are (R24).
impl Default for Level {
    fn default() -> Self {
        Self(9)
    }
}

impl From<Level> for u32 {
    fn from(level: Level) -> u32 {
        level.0.into()
    }
}

impl TryFrom<u32> for Level {
    type Error = &'static str;

    fn try_from(flashed: u32) -> Result<Self, Self::Error> {
        Self::new(flashed).ok_or("the lowest level is 3")
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
