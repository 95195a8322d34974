//! A match of several games. A game only says which match it belongs to. The score is worked out from the games as
//! they stand, so it follows every correction and deletion.

use super::{Player, PlayerId, Seat, Table};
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
    number: Option<usize>,
    /// The winners of the match's first games, if those were played before version 4 and so cannot be found.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    won: Option<Vec<Vec<PlayerId>>>,
    /// How the match's other games stand. It is never saved, but looked up by whoever shows the score.
    #[serde(skip)]
    pub other_games: Vec<GameResult>,
}

/// What one game adds to its match.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub number: usize,
    /// Those who were at the table to the end.
    players: Vec<Player>,
    /// None until the game is over.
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

    /// The first game of a new match. None for a single game.
    pub fn begin(games: usize, random: &mut impl Rng) -> Option<Self> {
        let id = MatchId(format!("{:016x}", random.random::<u64>()));
        Self::GAMES.contains(&games).then_some(Self { games, id: Some(id), number: Some(1), ..Self::default() })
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
    /// Those with the most wins, once every game is over.
    pub fn winners(&self) -> Option<Vec<&Player>> {
        let most = self.wins.first().filter(|_| self.open_games.is_empty())?.1;
        Some(self.wins.iter().filter(|(_, wins)| *wins == most).map(|(player, _)| player).collect())
    }
}

impl Table {
    /// None for a single game.
    pub fn result(&self) -> Option<GameResult> {
        let winners = self.winners().map(|seats| seats.iter().map(|&seat| self.player(seat).identity()).collect());
        let players = self.present().map(|seat| self.player(seat).clone()).collect();
        Some(GameResult { number: self.series.as_ref()?.number(), players, winners })
    }

    /// None for a single game.
    pub fn match_score(&self) -> Option<MatchScore> {
        let series = self.series.as_ref()?;
        let mut results = series.other_games.clone();
        results.extend(self.result());
        results.sort_by_key(|result| result.number);

        let (mut winners, mut open_games) = (Vec::new(), Vec::new());
        for number in 1..=series.games {
            let game_winners = match results.iter().find(|result| result.number == number) {
                Some(result) => result.winners.as_ref(),
                None => series.won.as_ref().and_then(|won| won.get(number - 1)),
            };
            match game_winners {
                Some(ids) => winners.extend(ids),
                None => open_games.push(number),
            }
        }

        // Everyone goes by the name that they had in their latest game.
        let mut wins: Vec<(Player, usize)> = Vec::new();
        for player in results.iter().rev().flat_map(|result| &result.players) {
            let id = player.identity();
            if wins.iter().all(|(listed, _)| listed.identity() != id) {
                wins.push((player.clone(), winners.iter().filter(|winner| ***winner == id).count()));
            }
        }
        wins.sort_by_key(|&(_, wins)| std::cmp::Reverse(wins));
        Some(MatchScore { games: series.games, wins, open_games })
    }

    /// The games of the match that this player has won.
    pub fn match_wins(&self, seat: Seat) -> usize {
        let (id, wins) = (self.player(seat).identity(), self.match_score().map(|score| score.wins).unwrap_or_default());
        wins.into_iter().find(|(player, _)| player.identity() == id).map_or(0, |(_, wins)| wins)
    }

    /// Whether this game, or another of its match, is still to be played.
    pub fn has_more_to_play(&self) -> bool {
        self.winners().is_none() || self.match_score().is_some_and(|score| !score.open_games.is_empty())
    }

    /// The place of the game that follows this one: the first that the match lacks, or else that of a new match.
    pub(super) fn next_series(&self, random: &mut impl Rng) -> Option<Match> {
        let series = self.series.as_ref()?;
        match self.match_score()?.open_games.first() {
            Some(&number) => Some(Match { number: Some(number), other_games: Vec::new(), ..series.clone() }),
            None => Match::begin(series.games, random),
        }
    }
}
