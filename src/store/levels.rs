//! Each player's level, stored so that it is the same in every set-up and on each of their phones.

use super::per_player::PerPlayer;
use crate::merge::Versions;
use crate::rummy::Level;
use crate::rummy::game::PlayerId;
use serde::{Deserialize, Serialize};

/// The level that was last set for each player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Levels(PerPlayer<Level>);

impl Levels {
    pub(super) fn merged(versions: Versions<Self>) -> Self {
        Self(PerPlayer::merged(versions.part(|levels| &levels.0)))
    }

    pub fn of(&self, id: &PlayerId) -> Option<Level> {
        self.0.get(id)
    }

    /// Sets a player's level. Setting the same level again leaves the stored order as it is.
    pub fn set(&mut self, id: PlayerId, level: Level) {
        if self.of(&id) != Some(level) {
            self.0.insert(id, level);
        }
    }
}
