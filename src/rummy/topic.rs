//! What a table can contest.

use serde::{Deserialize, Serialize};

/// The part of a turn that is contested.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// Whether the cards are a legal lay.
    #[default]
    Cards,
    /// Whether the player's level may throw the cards in this way.
    Subtraction,
    Guess,
    /// Whether the claimed pattern was really juggled.
    Thrown,
    Rounds,
}

impl Topic {
    pub const ALL: [Self; 5] = [
        Self::Cards,
        Self::Subtraction,
        Self::Guess,
        Self::Thrown,
        Self::Rounds,
    ];

    /// The topic's name in links.
    pub fn code(self) -> &'static str {
        match self {
            Self::Cards => "cards",
            Self::Subtraction => "subtraction",
            Self::Guess => "guess",
            Self::Thrown => "thrown",
            Self::Rounds => "rounds",
        }
    }
}
