//! How a contest ended, as it is saved and logged.

use super::{Action, Contested, Correction};
use serde::{Deserialize, Serialize};

/// The end of a contest, with what it changes in the game. One undo takes all of it back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ruling {
    pub contested: Contested,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub change: Option<RulingChange>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RulingChange {
    /// The turn is still under way, and goes on with these actions.
    Do(Vec<Action>),
    Correct(Correction),
}
