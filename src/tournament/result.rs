//! The result of one table, and how it is typed.

use super::PlayerNumber;
use crate::rummy::Cards;
use crate::rummy::game::{Seat, Table};
use crate::siteswap::typed;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableResult {
    /// There are several if they tied when time was called.
    pub winners: Vec<PlayerNumber>,
    /// The cards that each player had left. Whoever did not finish the game is not listed.
    pub cards: Vec<(PlayerNumber, usize)>,
}

/// Why a result cannot be right.
#[derive(Clone, Debug, PartialEq)]
pub enum ResultError {
    NotANumber(String),
    /// So many numbers were given, for so many players.
    Count {
        given: usize,
        players: usize,
    },
    NobodyFinished,
    SeveralWithoutCards,
    TooManyCards,
    WinnerHasMoreCards,
}

impl TableResult {
    /// Makes a result from each seat's cards, or `None` for a player who did not finish. The fewest
    /// cards win.
    pub fn of_counts(
        players: &[PlayerNumber],
        counts: &[Option<usize>],
    ) -> Result<Self, ResultError> {
        if counts.len() != players.len() {
            return Err(ResultError::Count {
                given: counts.len(),
                players: players.len(),
            });
        }
        let cards = Vec::from_iter(
            players
                .iter()
                .zip(counts)
                .filter_map(|(&player, &count)| Some((player, count?))),
        );
        let mut result = Self {
            winners: Vec::new(),
            cards,
        };
        result.winners = result.with_fewest_cards();
        result.check()?;
        Ok(result)
    }

    /// Reads the cards left in the order of the seats, as in `3 0 5 2`, `3,0,5,2` or `3052`. An `x`, or
    /// a dash that stands alone, is a player who did not finish.
    pub fn read(players: &[PlayerNumber], text: &str) -> Result<Self, ResultError> {
        let text = String::from_iter(text.chars().map(typed::plain)).to_lowercase();
        let mut words = Vec::new();
        for word in text.split([' ', '\t', ',', ';', '/', ':', '.']) {
            let parts = if word == "-" {
                vec![word]
            } else {
                word.split('-').collect()
            };
            words.extend(
                parts
                    .into_iter()
                    .filter(|part| !part.is_empty())
                    .map(str::to_owned),
            );
        }
        if let [digits] = &words[..] {
            words = digits.chars().map(String::from).collect();
        }
        let count = |word: &String| match word.as_str() {
            "x" | "-" => Ok(None),
            number => number
                .parse()
                .map(Some)
                .map_err(|_| ResultError::NotANumber(typed::printable(word))),
        };
        Self::of_counts(
            players,
            &words.iter().map(count).collect::<Result<Vec<_>, _>>()?,
        )
    }

    /// The text that [`Self::read`] takes.
    pub fn text(&self, players: &[PlayerNumber]) -> String {
        let word = |&player: &PlayerNumber| {
            self.cards_of(player)
                .map_or("x".to_owned(), |cards| cards.to_string())
        };
        Vec::from_iter(players.iter().map(word)).join(" ")
    }

    /// The result of a finished game, whose players have these seats. There is none if somebody from
    /// outside the tournament's table has won.
    pub(super) fn of_game(table: &Table, seats: &[(PlayerNumber, Seat)]) -> Option<Self> {
        let player_in = |seat: &Seat| Some(seats.iter().find(|(_, own)| own == seat)?.0);
        let winners = table
            .winners()?
            .iter()
            .map(player_in)
            .collect::<Option<_>>()?;
        let cards = table
            .present()
            .filter_map(|seat| Some((player_in(&seat)?, table.cards_of(seat))));
        Some(Self {
            winners,
            cards: cards.collect(),
        })
    }

    pub fn cards_of(&self, player: PlayerNumber) -> Option<usize> {
        let &(_, cards) = self.cards.iter().find(|(listed, _)| *listed == player)?;
        Some(cards)
    }

    pub fn with_fewest_cards(&self) -> Vec<PlayerNumber> {
        let fewest = self.cards.iter().map(|&(_, cards)| cards).min();
        self.cards
            .iter()
            .filter(|&&(_, cards)| Some(cards) == fewest)
            .map(|&(player, _)| player)
            .collect()
    }

    /// A player's place at the table, from 1. Players with equally many cards share a place.
    pub fn place(&self, player: PlayerNumber) -> usize {
        let rank = |player: PlayerNumber| {
            (
                !self.winners.contains(&player),
                self.cards_of(player).unwrap_or(usize::MAX),
            )
        };
        1 + self
            .cards
            .iter()
            .filter(|&&(other, _)| rank(other) < rank(player))
            .count()
    }

    /// Whether the result has a winner, and names none but these players.
    pub(super) fn is_about(&self, players: &[PlayerNumber]) -> bool {
        let mut named = self
            .winners
            .iter()
            .chain(self.cards.iter().map(|(player, _)| player));
        !self.winners.is_empty() && named.all(|player| players.contains(player))
    }

    pub(super) fn check(&self) -> Result<(), ResultError> {
        let counts = || self.cards.iter().map(|&(_, cards)| cards);
        let fewest = self.with_fewest_cards();
        if self.winners.is_empty() {
            Err(ResultError::NobodyFinished)
        } else if counts().filter(|&cards| cards == 0).count() > 1 {
            Err(ResultError::SeveralWithoutCards)
        } else if counts().fold(0, usize::saturating_add) > Cards::deck().len() {
            Err(ResultError::TooManyCards)
        } else if !self.winners.iter().all(|winner| fewest.contains(winner)) {
            Err(ResultError::WinnerHasMoreCards)
        } else {
            Ok(())
        }
    }
}
