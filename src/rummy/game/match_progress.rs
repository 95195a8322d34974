//! How the match of a table stands, and which game comes next. The score is worked out from the
//! games as they stand, so it follows every correction and deletion.

use super::matches::GameResult;
use super::{Match, MatchScore, Player, Seat, Setup, Table};
use rand::prelude::*;

impl Table {
    /// What this game adds to its match, or None for a single game.
    pub fn result(&self) -> Option<GameResult> {
        let winners = self.winners().map(|seats| {
            seats
                .iter()
                .map(|&seat| self.player(seat).identity())
                .collect()
        });
        let players = self
            .present()
            .map(|seat| self.player(seat).clone())
            .collect();
        Some(GameResult {
            number: self.series.as_ref()?.number(),
            players,
            winners,
        })
    }

    /// The score of this game's match, or None for a single game.
    pub fn match_score(&self) -> Option<MatchScore> {
        let this_match = self.series.as_ref()?;
        let mut results = this_match.other_games.clone();
        results.extend(self.result());
        results.sort_by_key(|result| result.number);

        let mut winners = Vec::new();
        let mut open_games = Vec::new();
        for number in 1..=this_match.games {
            let game_winners = match results.iter().find(|result| result.number == number) {
                Some(result) => result.winners.as_ref(),
                None => this_match.won.as_ref().and_then(|won| won.get(number - 1)),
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
                wins.push((
                    player.clone(),
                    winners.iter().filter(|winner| ***winner == id).count(),
                ));
            }
        }
        wins.sort_by_key(|&(_, wins)| std::cmp::Reverse(wins));
        Some(MatchScore {
            games: this_match.games,
            wins,
            open_games,
        })
    }

    /// The games of the match that this player has won.
    pub fn match_wins(&self, seat: Seat) -> usize {
        let id = self.player(seat).identity();
        let wins = self
            .match_score()
            .map(|score| score.wins)
            .unwrap_or_default();
        wins.into_iter()
            .find(|(player, _)| player.identity() == id)
            .map_or(0, |(_, wins)| wins)
    }

    /// Whether this game, or another of its match, is still to be played.
    pub fn has_more_to_play(&self) -> bool {
        self.winners().is_none()
            || self
                .match_score()
                .is_some_and(|score| !score.open_games.is_empty())
    }

    /// The place of the game that follows this one: the first that the match lacks, or else that of
    /// a new match.
    pub(super) fn next_in_match(&self, random: &mut impl Rng) -> Option<Match> {
        let this_match = self.series.as_ref()?;
        match self.match_score()?.open_games.first() {
            Some(&number) => Some(Match {
                number: Some(number),
                other_games: Vec::new(),
                ..this_match.clone()
            }),
            None => Match::begin(this_match.games, random),
        }
    }
}

impl Setup {
    /// Set up the next game for the players who are still at this table, with new cards.
    pub fn rematch(table: &Table, random: &mut impl Rng) -> Self {
        let players: Vec<_> = table
            .present()
            .map(|seat| table.player(seat).clone())
            .collect();
        let deck = (!table.real_cards).then(|| Self::shuffled_deck(random));
        Self {
            starter: Self::propose_starter(&players, random),
            players,
            rules: table.rules,
            deck,
            series: table.next_in_match(random),
        }
    }
}
