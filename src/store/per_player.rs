//! A bounded list that stores one value for each player.

use crate::merge::Versions;
use crate::rummy::game::PlayerId;
use serde::{Deserialize, Serialize};

/// Beyond this many players, those whose values were set longest ago are forgotten.
const MAX_PLAYERS: usize = 500;

/// One value for each player, in the order in which they were set. It is stored as a JSON array of
/// `[player, value]` pairs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct PerPlayer<T>(Vec<(PlayerId, T)>);

// A derived `Default` would require `T: Default`.
impl<T> Default for PerPlayer<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy + PartialEq> PerPlayer<T> {
    /// Combines the changes that two running copies have made.
    pub fn merged(versions: Versions<Self>) -> Self {
        Self(versions.list(|list| &list.0, |(player, _)| player))
    }

    pub fn get(&self, id: &PlayerId) -> Option<T> {
        self.0
            .iter()
            .find(|(player, _)| player == id)
            .map(|&(_, value)| value)
    }

    /// Sets the player's value and makes it the newest, even if it is unchanged.
    pub fn insert(&mut self, id: PlayerId, value: T) {
        self.0.retain(|(player, _)| *player != id);
        let excess = self.0.len().saturating_sub(MAX_PLAYERS - 1);
        self.0.drain(..excess);
        self.0.push((id, value));
    }

    pub fn values(&self) -> impl Iterator<Item = T> {
        self.0.iter().map(|&(_, value)| value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn player(number: usize) -> PlayerId {
        PlayerId(number.to_string())
    }

    #[test]
    fn it_is_stored_as_pairs_with_the_newest_last() {
        let mut list: PerPlayer<u8> = serde_json::from_str(r#"[["1",3],["2",4]]"#).unwrap();
        list.insert(player(1), 3);
        assert_eq!(
            serde_json::to_string(&list).unwrap(),
            r#"[["2",4],["1",3]]"#
        );
    }

    #[test]
    fn a_full_list_forgets_its_oldest_player() {
        let mut list = PerPlayer::default();
        for number in 0..=MAX_PLAYERS {
            list.insert(player(number), number);
        }
        assert_eq!(list.values().count(), MAX_PLAYERS);
        assert_eq!(
            [0, 1].map(|number| list.get(&player(number))),
            [None, Some(1)]
        );
    }
}
