//! Who plays, by which house rules, with which cards.

use super::{Match, Player, Seat};
use crate::rummy::{Cards, Lay};
use rand::prelude::*;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// R19.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GoingOut {
    #[default]
    AtOnce,
    ByExtending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HouseRules {
    pub fewest_cards: usize,
    pub repeats_any_time: bool,
    pub rounds: usize,
    pub draw: usize,
    pub going_out: GoingOut,
    pub hints: bool,
}

impl HouseRules {
    pub const FEWEST_CARDS: RangeInclusive<usize> = 2..=5;
    pub const ROUNDS: RangeInclusive<usize> = 1..=100;
    pub const DRAW: RangeInclusive<usize> = 1..=3;
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            fewest_cards: Lay::FEWEST_CARDS,
            repeats_any_time: false,
            rounds: 20,
            draw: 1,
            going_out: GoingOut::AtOnce,
            hints: true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub players: Vec<Player>,
    pub starter: Seat,
    pub rules: HouseRules,
    /// The shuffled deck from the top down, or None for real cards.
    pub deck: Option<Cards>,
    #[serde(default, rename = "match", skip_serializing_if = "Option::is_none")]
    pub series: Option<Match>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("there must be 2 to 6 players, and one of them begins")]
    Players,
    #[error("a name has 1 to 24 characters")]
    Name,
    #[error("computer players and the figure need dealt cards")]
    NeedsDealtCards,
    #[error("a house rule is out of its range")]
    HouseRule,
    #[error("the deck is not eight of each rank")]
    Deck,
}

impl Setup {
    pub const PLAYERS: RangeInclusive<usize> = 2..=6;

    /// R2.
    pub fn hand_size(players: usize) -> usize {
        match players {
            ..=4 => 8,
            5 => 7,
            _ => 6,
        }
    }

    pub fn shuffled_deck(random: &mut impl Rng) -> Cards {
        let mut deck = Cards::deck();
        deck.0.shuffle(random);
        deck
    }

    /// R4: someone without a degree in mathematics, or anyone if all have one.
    pub fn propose_starter(players: &[Player], random: &mut impl Rng) -> Seat {
        let all_have_one = players.iter().all(|player| player.mathematician);
        Seat(
            (0..players.len()).filter(|&seat| all_have_one || !players[seat].mathematician).choose(random).unwrap_or(0),
        )
    }

    /// The players who are still at this table, with new cards.
    pub fn rematch(table: &super::Table, random: &mut impl Rng) -> Self {
        let players: Vec<_> = table.present().map(|seat| table.player(seat).clone()).collect();
        let deck = (!table.real_cards).then(|| Self::shuffled_deck(random));
        Self {
            starter: Self::propose_starter(&players, random),
            players,
            rules: table.rules,
            deck,
            series: table.next_series(random),
        }
    }

    pub fn check(&self) -> Result<(), SetupError> {
        let HouseRules { fewest_cards, rounds, draw, .. } = &self.rules;
        if !Self::PLAYERS.contains(&self.players.len()) || self.starter.0 >= self.players.len() {
            return Err(SetupError::Players);
        }
        if !(HouseRules::FEWEST_CARDS.contains(fewest_cards)
            && HouseRules::ROUNDS.contains(rounds)
            && HouseRules::DRAW.contains(draw)
            && self.series.as_ref().is_none_or(Match::is_sound))
        {
            return Err(SetupError::HouseRule);
        }
        if self.deck.as_ref().is_some_and(|deck| deck.counts() != Cards::deck().counts()) {
            return Err(SetupError::Deck);
        }
        self.players.iter().try_for_each(|player| player.check(self.deck.is_none()))
    }
}
