//! A correction of past turns, and the later step that can stand in its way.

use super::{Event, LayRefusal, Turn, TurnOutcome};
use crate::rummy::{Lay, Level};
use serde::{Deserialize, Serialize};

/// A change to one or more past turns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    pub turns: Vec<Amendment>,
    /// What else happened from this turn on is dropped, to be played again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub again_from: Option<usize>,
}

/// What really happened in one turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Amendment {
    pub turn: usize,
    pub outcome: TurnOutcome,
    /// The player's true level, if another was recorded. It holds from this turn on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
}

impl Amendment {
    pub fn new(turn: usize, outcome: TurnOutcome) -> Self {
        Self {
            turn,
            outcome,
            level: None,
        }
    }
}

/// The first later step that no longer fits the game after a correction.
#[derive(Clone, Debug, PartialEq)]
pub struct Misfit {
    pub correction: Correction,
    /// The step's turn as it was played, but at the table as the correction would leave it.
    pub turn: Turn,
    pub event: Option<Event>,
    /// Why the step's lay would be refused, with the lay as it would then be judged.
    pub why: Option<(LayRefusal, Lay)>,
}
