//! How much a person can find, juggle and name.

use super::familiar::fame;
use super::{Card, Level};
use crate::siteswap::Numbers;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Beginner,
    #[default]
    Club,
    /// A strong human, and not the solver.
    Expert,
}

/// The patterns that someone can work out at a table and keep in the air, and that others can still name.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// In cards.
    pub new_lay: usize,
    pub meld: usize,
    /// To a meld, at once.
    pub added: usize,
    pub balls: usize,
    pub highest: u16,
    /// Whose eyes it is for.
    pub eyes: Skill,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Club, Self::Expert];

    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// A guess at a human's skill.
    pub fn of(level: Level) -> Self {
        match level.balls() {
            ..=4 => Self::Beginner,
            5..=9 => Self::Club,
            _ => Self::Expert,
        }
    }

    pub fn usual_level(self) -> Level {
        Level::new([4, 5, 7][self as usize]).unwrap_or_default()
    }

    pub fn reach(self, level: Level) -> Reach {
        let (new_lay, meld, added, balls, highest) = match self {
            Self::Beginner => (4, 5, 2, 4, 7),
            Self::Club => (5, 7, 2, 5, 9),
            Self::Expert => (6, 9, 3, 7, 11),
        };
        // R24 leaves no way round a ten or an eleven.
        let highest = level.value(Card::TEN).max(level.value(Card::ACE)).max(highest);
        Reach { new_lay, meld, added, balls: balls.min(level.balls().into()), highest, eyes: self }
    }

    pub fn knows(self, pattern: &Numbers) -> bool {
        fame(pattern).is_some_and(|known_from| known_from <= self)
    }

    /// The [`Numbers::difficulty`] of the hardest pattern that can be worked out by eye.
    pub fn hardest(self) -> f64 {
        [4.1, 5.3, 6.6][self as usize]
    }

    pub fn can_name(self, pattern: &Numbers) -> bool {
        pattern.difficulty() <= self.hardest() || self.knows(pattern)
    }
}

impl Reach {
    pub fn holds(&self, thrown: &Numbers) -> bool {
        thrown.balls() <= self.balls && thrown.highest() <= self.highest && self.eyes.can_name(thrown)
    }

    /// For hints to a human. Flashing so many balls is not running them, except for three.
    pub fn of_human(level: Level, eyes: Skill) -> Self {
        let balls = usize::from(level.balls() - 1).clamp(3, 7);
        let own = Skill::of(level).reach(level);
        Self { balls, highest: own.highest, ..eyes.reach(level) }
    }
}
