//! Each person's level, so that it is the same in every set-up and on every phone that stands for them.

use crate::merge::Versions;
use crate::rummy::Level;
use crate::rummy::game::PlayerId;
use serde::{Deserialize, Serialize};

/// The latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Levels(Vec<(PlayerId, Level)>);

impl Levels {
    /// Beyond it the earliest are forgotten.
    const MOST: usize = 500;

    pub(super) fn merged(versions: Versions<Self>) -> Self {
        Self(versions.list(|own| &own.0, |(id, _)| id))
    }

    pub fn of(&self, id: &PlayerId) -> Option<Level> {
        self.0.iter().find(|(own, _)| own == id).map(|&(_, level)| level)
    }

    pub fn set(&mut self, id: PlayerId, level: Level) {
        if self.of(&id) != Some(level) {
            self.0.retain(|(own, _)| *own != id);
            self.0.drain(..self.0.len().saturating_sub(Self::MOST - 1));
            self.0.push((id, level));
        }
    }
}
