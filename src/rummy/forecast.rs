//! How long a game will be, found by letting computer players play it many times.

use super::computer::PlannedAction;
use super::game::{Game, Player, PlayerKind, Setup};
use super::simulation;
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use std::ops::RangeInclusive;

/// Plays games with one setup, a step at a time, and records their lengths.
pub struct Forecast {
    setup: Setup,
    random: Xoshiro256PlusPlus,
    /// The game under way, with the actions that are planned for its current performance.
    playing: Option<(Game, Vec<PlannedAction>)>,
    /// How many turns each finished game took.
    lengths: Vec<usize>,
}

impl Forecast {
    pub const GAMES: usize = 40;

    /// Reduce a setup to what decides a game's length. Each human is replaced by a computer player
    /// of the skill that their level suggests.
    pub fn computer_only_setup(setup: &Setup) -> Setup {
        let as_computer = |player: &Player| Player {
            name: "-".to_owned(),
            level: player.level,
            kind: PlayerKind::Computer,
            skill: player.likely_skill(),
            ..Player::default()
        };
        Setup {
            players: setup.players.iter().map(as_computer).collect(),
            starter: Default::default(),
            rules: setup.rules,
            deck: None,
            series: None,
        }
    }

    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            random: Xoshiro256PlusPlus::seed_from_u64(1),
            playing: None,
            lengths: Vec::new(),
        }
    }

    /// Whether the forecast was made for this setup.
    pub fn is_about(&self, setup: &Setup) -> bool {
        self.setup == *setup
    }

    /// Take one step of the current game. Returns false when there is nothing more to do.
    pub fn advance(&mut self) -> bool {
        if self.lengths.len() == Self::GAMES {
            return false;
        }
        self.playing = match self.playing.take() {
            None => {
                let deck = Some(Setup::shuffled_deck(&mut self.random));
                let Ok(game) = Game::deal(&Setup {
                    deck,
                    ..self.setup.clone()
                }) else {
                    return false;
                };
                Some((game, Vec::new()))
            }
            Some((game, _)) if game.table().winners().is_some() => {
                self.lengths.push(game.table().turns);
                None
            }
            Some((game, mut planned)) => {
                let Ok((game, _)) = game.apply(&simulation::sensible_action(
                    &game,
                    &mut planned,
                    &mut self.random,
                )) else {
                    return false;
                };
                Some((game, planned))
            }
        };
        true
    }

    /// The range of game lengths in turns, without the shortest and the longest tenth of the games.
    /// It is None until all games are played.
    pub fn turns(&self) -> Option<RangeInclusive<usize>> {
        const OUTLIERS: usize = Forecast::GAMES / 10;
        if self.lengths.len() != Self::GAMES {
            return None;
        }
        let mut lengths = self.lengths.clone();
        lengths.sort_unstable();
        Some(lengths[OUTLIERS]..=lengths[Self::GAMES - 1 - OUTLIERS])
    }
}
