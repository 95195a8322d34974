//! How much a person can find, juggle and name.

use super::{Card, Level};
use crate::siteswap::Numbers;
use serde::{Deserialize, Serialize};

/// How good someone is at finding, juggling and naming patterns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Beginner,
    #[default]
    Club,
    /// An expert plays like a strong human, not like an exhaustive search.
    Expert,
}

/// The limits of the patterns that someone can work out at a table and keep in the air, and that
/// others can still name.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// The most cards in a new lay.
    pub new_lay: usize,
    /// The most cards in a meld once it has been extended.
    pub meld: usize,
    /// The most cards that are added to a meld at once.
    pub added: usize,
    pub balls: usize,
    /// The highest throw.
    pub highest: u16,
    /// The skill of those who have to name the pattern.
    pub watcher_skill: Skill,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Club, Self::Expert];

    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// Estimate a human's skill from their level.
    pub fn of(level: Level) -> Self {
        match level.balls() {
            ..=4 => Self::Beginner,
            5..=9 => Self::Club,
            _ => Self::Expert,
        }
    }

    pub fn usual_level(self) -> Level {
        let flashed = match self {
            Self::Beginner => 4,
            Self::Club => 5,
            Self::Expert => 7,
        };
        Level::new(flashed).unwrap_or_default()
    }

    pub fn reach(self, level: Level) -> Reach {
        let usual = match self {
            Self::Beginner => Reach {
                new_lay: 4,
                meld: 5,
                added: 2,
                balls: 4,
                highest: 7,
                watcher_skill: self,
            },
            Self::Club => Reach {
                new_lay: 5,
                meld: 7,
                added: 2,
                balls: 5,
                highest: 9,
                watcher_skill: self,
            },
            Self::Expert => Reach {
                new_lay: 6,
                meld: 9,
                added: 3,
                balls: 7,
                highest: 11,
                watcher_skill: self,
            },
        };
        // At levels 10 and 11, R24 forces a player to throw tens and elevens.
        let highest = level
            .value(Card::TEN)
            .max(level.value(Card::ACE))
            .max(usual.highest);
        Reach {
            balls: usual.balls.min(level.balls().into()),
            highest,
            ..usual
        }
    }

    /// The [`Numbers::difficulty`] of the hardest pattern that can be worked out by eye.
    pub fn max_difficulty(self) -> f64 {
        match self {
            Self::Beginner => 4.1,
            Self::Club => 5.3,
            Self::Expert => 6.6,
        }
    }

    pub fn can_name(self, pattern: &Numbers) -> bool {
        pattern.difficulty() <= self.max_difficulty() || self.knows(pattern)
    }
}

impl Reach {
    /// The limit on balls in hints to a human lies between these two numbers.
    const FEWEST_HINTED_BALLS: usize = 3;
    const MOST_HINTED_BALLS: usize = 7;

    /// Whether the thrown pattern can be juggled and named within these limits.
    pub fn allows(&self, thrown: &Numbers) -> bool {
        thrown.balls() <= self.balls
            && thrown.highest() <= self.highest
            && self.watcher_skill.can_name(thrown)
    }

    /// The limits for hints to a human. They allow one ball fewer than the level, because flashing
    /// so many balls is not running them, except for three.
    pub fn of_human(level: Level, watcher_skill: Skill) -> Self {
        let balls = usize::from(level.balls() - 1)
            .clamp(Self::FEWEST_HINTED_BALLS, Self::MOST_HINTED_BALLS);
        let highest = Skill::of(level).reach(level).highest;
        Self {
            balls,
            highest,
            ..watcher_skill.reach(level)
        }
    }
}
