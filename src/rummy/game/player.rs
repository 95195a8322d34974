//! Who sits at a table.

use super::SetupError;
use crate::rummy::{Level, Skill};
use serde::{Deserialize, Serialize};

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
    /// Has a degree in mathematics (R4).
    pub mathematician: bool,
    /// Without one, the name is it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<PlayerId>,
    /// Of a computer player.
    #[serde(default, skip_serializing_if = "Skill::is_default")]
    pub skill: Skill,
}

impl Player {
    pub const LONGEST_NAME: usize = 24;

    pub fn is_human(&self) -> bool {
        self.kind != PlayerKind::Computer
    }

    /// How well they read patterns. For people, their level has to tell.
    pub fn likely_skill(&self) -> Skill {
        if self.is_human() { Skill::of(self.level) } else { self.skill }
    }

    pub fn identity(&self) -> PlayerId {
        self.id.clone().unwrap_or_else(|| PlayerId(self.name.clone()))
    }

    /// `name`, with a number if it is taken, since a table tells its players apart by their names.
    pub fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
        let numbered = (2..).map(|number: usize| {
            let suffix = format!(" {number}");
            name.chars().take(Self::LONGEST_NAME - suffix.len()).chain(suffix.chars()).collect()
        });
        std::iter::once(name.to_owned()).chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
    }

    /// The figure can only juggle, and computers can only play, cards that the program knows.
    pub(super) fn check(&self, real_cards: bool) -> Result<(), SetupError> {
        match self.name.trim().chars().count() {
            0 => Err(SetupError::Name),
            _ if self.name.chars().count() > Self::LONGEST_NAME => Err(SetupError::Name),
            _ if real_cards && self.kind != PlayerKind::Human => Err(SetupError::NeedsDealtCards),
            _ => Ok(()),
        }
    }
}
