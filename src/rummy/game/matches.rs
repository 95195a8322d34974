//! A match of several games. A game only says which match it belongs to, and the score is never
//! saved.

use super::{Player, PlayerId};
use rand::prelude::*;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchId(pub String);

/// A game's place in its match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Match {
    pub games: usize,
    /// A game that was dealt before version 4 has neither an id nor a number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<MatchId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) number: Option<usize>,
    /// The winners of the match's first games, if those were played before version 4 and so cannot
    /// be found.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) won: Option<Vec<Vec<PlayerId>>>,
    /// How the match's other games stand. It is never saved, but looked up by whoever shows the
    /// score.
    #[serde(skip)]
    pub other_games: Vec<GameResult>,
}

/// What one game adds to its match.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub number: usize,
    /// The players who were at the table to the end.
    pub(super) players: Vec<Player>,
    /// The winners are None until the game is over.
    pub winners: Option<Vec<PlayerId>>,
}

/// Where a match stands.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchScore {
    pub games: usize,
    /// Each player with the games that they have won, the leader first.
    pub wins: Vec<(Player, usize)>,
    /// The numbers of the games that are not over, or not dealt yet.
    pub open_games: Vec<usize>,
}

impl Match {
    pub const GAMES: RangeInclusive<usize> = 2..=9;

    /// Begin a new match with its first game. Returns None if `games` is no length for a match, as
    /// for a single game.
    pub fn begin(games: usize, random: &mut impl Rng) -> Option<Self> {
        let id = MatchId(format!("{:016x}", random.random::<u64>()));
        Self::GAMES.contains(&games).then_some(Self {
            games,
            id: Some(id),
            number: Some(1),
            ..Self::default()
        })
    }

    /// Which game of the match this is, from 1.
    pub fn number(&self) -> usize {
        self.number.unwrap_or(self.won.iter().flatten().count() + 1)
    }

    pub(super) fn is_sound(&self) -> bool {
        Self::GAMES.contains(&self.games) && (1..=self.games).contains(&self.number())
    }
}

impl MatchScore {
    /// The players with the most wins, once every game is over.
    pub fn winners(&self) -> Option<Vec<&Player>> {
        if !self.open_games.is_empty() {
            return None;
        }
        let &(_, most) = self.wins.first()?;
        Some(
            self.wins
                .iter()
                .filter(|(_, wins)| *wins == most)
                .map(|(player, _)| player)
                .collect(),
        )
    }
}
