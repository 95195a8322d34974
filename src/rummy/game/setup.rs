//! Who plays, by which house rules, with which cards.

use super::Seat;
use crate::rummy::{Cards, Lay, Level};
use rand::prelude::*;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    #[default]
    Human,
    /// A human who lets the figure juggle for them.
    HumanWithFigure,
    Computer,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub name: String,
    pub level: Level,
    pub kind: Kind,
    /// Has a degree in mathematics (R4).
    pub mathematician: bool,
}

impl Player {
    pub const LONGEST_NAME: usize = 24;

    pub fn is_human(&self) -> bool {
        self.kind != Kind::Computer
    }

    /// `name`, with a number if it is taken. Phones and standings go by names, so none may occur twice.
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
            _ if real_cards && self.kind != Kind::Human => Err(SetupError::NeedsDealtCards),
            _ => Ok(()),
        }
    }
}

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
        Self { starter: Self::propose_starter(&players, random), players, rules: table.rules, deck }
    }

    pub fn check(&self) -> Result<(), SetupError> {
        let HouseRules { fewest_cards, rounds, draw, .. } = &self.rules;
        if !Self::PLAYERS.contains(&self.players.len()) || self.starter.0 >= self.players.len() {
            return Err(SetupError::Players);
        }
        if !(HouseRules::FEWEST_CARDS.contains(fewest_cards)
            && HouseRules::ROUNDS.contains(rounds)
            && HouseRules::DRAW.contains(draw))
        {
            return Err(SetupError::HouseRule);
        }
        if self.deck.as_ref().is_some_and(|deck| deck.counts() != Cards::deck().counts()) {
            return Err(SetupError::Deck);
        }
        self.players.iter().try_for_each(|player| player.check(self.deck.is_none()))
    }
}
