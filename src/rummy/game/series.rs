//! A match of several games. Each game's set-up carries the score so far.

use super::{PlayerId, Seat, Table};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Series {
    pub games: usize,
    /// The winners of each game before this one.
    pub won: Vec<Vec<PlayerId>>,
}

impl Series {
    pub const GAMES: RangeInclusive<usize> = 2..=9;

    /// None for a single game.
    pub fn of(games: usize) -> Option<Self> {
        Self::GAMES.contains(&games).then_some(Self { games, won: Vec::new() })
    }

    /// Of the game that is being played, from 1.
    pub fn number(&self) -> usize {
        self.won.len() + 1
    }

    pub(super) fn is_sound(&self) -> bool {
        Self::GAMES.contains(&self.games) && self.number() <= self.games
    }
}

impl Table {
    /// The games of the match that each player has won, this one included, the leader first.
    pub fn score(&self) -> Vec<(Seat, usize)> {
        let wins = |seat: Seat| {
            let earlier = self.series.iter().flat_map(|series| series.won.iter().flatten());
            let now = self.winners().is_some_and(|winners| winners.contains(&seat));
            earlier.filter(|&winner| *winner == self.player(seat).identity()).count() + usize::from(now)
        };
        let mut score = Vec::from_iter(self.present().map(|seat| (seat, wins(seat))));
        score.sort_by_key(|&(_, wins)| std::cmp::Reverse(wins));
        score
    }

    /// After the match's last game, those with the most wins.
    pub fn match_winners(&self) -> Option<Vec<Seat>> {
        self.series.as_ref().filter(|series| series.number() == series.games).and(self.winners())?;
        let score = self.score();
        Some(score.iter().filter(|(_, wins)| *wins == score[0].1).map(|&(seat, _)| seat).collect())
    }

    /// The match goes on, or after its last game begins again.
    pub(super) fn next_series(&self) -> Option<Series> {
        let mut series = self.series.clone()?;
        series.won.push(self.winners()?.iter().map(|&seat| self.player(seat).identity()).collect());
        if series.is_sound() { Some(series) } else { Series::of(series.games) }
    }
}
