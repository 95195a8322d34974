//! The setup of a game: who plays, by which house rules, and with which cards.

use super::{Match, Player, PlayerKind, Seat};
use crate::rummy::{Cards, Lay};
use rand::prelude::*;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// How a player can win (R19).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GoingOut {
    /// Laying the last card wins, before any swap or draw.
    #[default]
    AtOnce,
    /// The draw comes first, so only an extension can win.
    ByExtending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HouseRules {
    /// The fewest cards in a lay (R5).
    pub fewest_cards: usize,
    /// Whether a modified repeat is allowed even to a player who has something else to lay (R10).
    pub repeats_any_time: bool,
    /// After this many rounds, the cards are laid even if nobody recognised them (R15).
    pub rounds: usize,
    /// How many cards are drawn at the end of a turn (R17).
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

/// All that is needed to deal a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub players: Vec<Player>,
    pub starter: Seat,
    pub rules: HouseRules,
    /// The shuffled deck from the top down, or None for real cards.
    pub deck: Option<Cards>,
    /// The match that the game belongs to, if any.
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

    /// How many cards each player is dealt (R2).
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

    /// Pick who begins (R4): someone without a degree in mathematics, or anyone if all have one.
    pub fn propose_starter(players: &[Player], random: &mut impl Rng) -> Seat {
        let all_have_one = players.iter().all(|player| player.mathematician);
        let candidates =
            (0..players.len()).filter(|&seat| all_have_one || !players[seat].mathematician);
        Seat(candidates.choose(random).unwrap_or(0))
    }

    pub fn check(&self) -> Result<(), SetupError> {
        let HouseRules {
            fewest_cards,
            rounds,
            draw,
            ..
        } = &self.rules;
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
        if self
            .deck
            .as_ref()
            .is_some_and(|deck| deck.counts() != Cards::deck().counts())
        {
            return Err(SetupError::Deck);
        }
        self.players
            .iter()
            .try_for_each(|player| player.check(self.deck.is_none()))
    }
}

impl Player {
    /// Check the player's name and kind. The figure can only juggle, and computers can only play,
    /// cards that the program knows.
    pub(super) fn check(&self, real_cards: bool) -> Result<(), SetupError> {
        if self.name.trim().is_empty() || self.name.chars().count() > Self::LONGEST_NAME {
            return Err(SetupError::Name);
        }
        if real_cards && self.kind != PlayerKind::Human {
            return Err(SetupError::NeedsDealtCards);
        }
        Ok(())
    }
}
