//! The players of a game, and their seats.

use crate::rummy::{Level, Skill};
use serde::{Deserialize, Serialize};

/// A place at the table, counted from 0. It stays when its player leaves.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Seat(pub usize);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PlayerKind {
    #[default]
    Human,
    /// A human who lets the figure juggle for them.
    HumanWithFigure,
    Computer,
}

/// Who someone is, whatever they are called now: the name under which they first came.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub String);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub name: String,
    pub level: Level,
    pub kind: PlayerKind,
    /// Whether the player has a degree in mathematics (R4).
    pub mathematician: bool,
    /// If the player has no id, their name serves as one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<PlayerId>,
    /// How well a computer player plays. For a human, see [`Self::likely_skill`].
    #[serde(default, skip_serializing_if = "Skill::is_default")]
    pub skill: Skill,
}

impl Player {
    pub const LONGEST_NAME: usize = 24;

    pub fn is_human(&self) -> bool {
        self.kind != PlayerKind::Computer
    }

    /// How well the player reads patterns. For a human, it is estimated from their level.
    pub fn likely_skill(&self) -> Skill {
        if self.is_human() {
            Skill::of(self.level)
        } else {
            self.skill
        }
    }

    pub fn identity(&self) -> PlayerId {
        self.id
            .clone()
            .unwrap_or_else(|| PlayerId(self.name.clone()))
    }

    /// Return `name`, with a number added if it is taken, since a table tells its players apart by
    /// their names.
    pub fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
        let numbered = (2..).map(|number: usize| {
            let suffix = format!(" {number}");
            name.chars()
                .take(Self::LONGEST_NAME - suffix.len())
                .chain(suffix.chars())
                .collect()
        });
        std::iter::once(name.to_owned())
            .chain(numbered)
            .find(|name| !is_taken(name))
            .unwrap_or_default()
    }
}
