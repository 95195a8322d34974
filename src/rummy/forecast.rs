//! How long a game will be, found by letting computer players play it many times.

use super::computer::PlannedAction;
use super::game::{Game, Player, PlayerKind, Setup};
use super::simulation;
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use std::ops::RangeInclusive;

pub struct Forecast {
    setup: Setup,
    random: Xoshiro256PlusPlus,
    playing: Option<(Game, Vec<PlannedAction>)>,
    lengths: Vec<usize>,
}

impl Forecast {
    pub const GAMES: usize = 40;

    /// Only what decides a game's length. Humans are played at the skill that their level suggests.
    pub fn stand_ins(setup: &Setup) -> Setup {
        let stand_in = |player: &Player| Player {
            name: "-".to_owned(),
            level: player.level,
            kind: PlayerKind::Computer,
            skill: player.likely_skill(),
            ..Player::default()
        };
        Setup {
            players: setup.players.iter().map(stand_in).collect(),
            starter: Default::default(),
            rules: setup.rules,
            deck: None,
            series: None,
        }
    }

    pub fn new(stand_ins: Setup) -> Self {
        Self { setup: stand_ins, random: Xoshiro256PlusPlus::seed_from_u64(1), playing: None, lengths: Vec::new() }
    }

    pub fn is_about(&self, stand_ins: &Setup) -> bool {
        self.setup == *stand_ins
    }

    /// Takes one step. False when there is nothing more to do.
    pub fn advance(&mut self) -> bool {
        if self.lengths.len() == Self::GAMES {
            return false;
        }
        self.playing = match self.playing.take() {
            None => {
                let deck = Some(Setup::shuffled_deck(&mut self.random));
                let Ok(game) = Game::deal(&Setup { deck, ..self.setup.clone() }) else { return false };
                Some((game, Vec::new()))
            }
            Some((game, _)) if game.table().winners().is_some() => {
                self.lengths.push(game.table().turns);
                None
            }
            Some((game, mut cues)) => {
                let Ok((game, _)) = game.apply(&simulation::sensible(&game, &mut cues, &mut self.random)) else {
                    return false;
                };
                Some((game, cues))
            }
        };
        true
    }

    /// The turns that the middle four in five games took, once all are played.
    pub fn turns(&self) -> Option<RangeInclusive<usize>> {
        let mut lengths = Some(self.lengths.clone()).filter(|lengths| lengths.len() == Self::GAMES)?;
        lengths.sort_unstable();
        Some(lengths[Self::GAMES / 10]..=lengths[Self::GAMES - 1 - Self::GAMES / 10])
    }
}
