//! How many rounds fit into the host's time, and how many tables and players each has.

use super::Tournament;
use crate::rummy::game::Setup;
use serde::{Deserialize, Serialize};

pub const LARGEST_TABLE: usize = *Setup::PLAYERS.end();
/// Tables have at most this many players where that is possible, so that each gets enough turns.
const USUAL_TABLE: usize = 5;
/// The time for the welcome, and for explaining the game.
const OPENING_MINUTES: usize = 5;
/// The time between two games: for the last turns, the results, and changing tables.
const CHANGEOVER_MINUTES: usize = 8;
/// Another round is only added if each game still gets this long.
const USUAL_GAME_MINUTES: usize = 20;
const SHORTEST_GAME_MINUTES: usize = 10;
const LONGEST_GAME_MINUTES: usize = 45;
/// A round is only worth playing if at least one in this many players drops out.
const DROPOUT_ONE_IN: usize = 5;
const MOST_ROUNDS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The number of rounds, with the final.
    pub rounds: usize,
    /// After this long, time is called in a game.
    pub game_minutes: usize,
}

impl Plan {
    /// The time limit of a game that decides a tied final.
    pub const PLAY_OFF_MINUTES: usize = SHORTEST_GAME_MINUTES;

    /// Plans as many rounds as fit. If the time is too short for any plan, the quickest is returned.
    pub fn for_time(players: usize, minutes: usize) -> Self {
        let playing_minutes = minutes.saturating_sub(OPENING_MINUTES);
        let with_rounds = |rounds: usize| Self {
            rounds,
            game_minutes: (playing_minutes / rounds)
                .saturating_sub(CHANGEOVER_MINUTES)
                .clamp(SHORTEST_GAME_MINUTES, LONGEST_GAME_MINUTES),
        };
        let fewest_rounds = if players > LARGEST_TABLE * LARGEST_TABLE {
            3
        } else {
            2
        };
        let is_worthwhile = |plan: &Self| {
            let fields = plan.fields(players, 0);
            let thins_out = |pair: &[usize]| DROPOUT_ONE_IN * (pair[0] - pair[1]) >= pair[0];
            plan.game_minutes >= USUAL_GAME_MINUTES
                && fields.len() == plan.rounds
                && fields.windows(2).all(thins_out)
        };
        (fewest_rounds..=MOST_ROUNDS)
            .map(with_rounds)
            .rfind(is_worthwhile)
            .unwrap_or(with_rounds(fewest_rounds))
    }

    pub(super) fn is_sound(self) -> bool {
        self.rounds <= MOST_ROUNDS && self.game_minutes <= *Tournament::MINUTES.end()
    }

    /// How long the whole tournament takes.
    pub fn minutes(self) -> usize {
        OPENING_MINUTES + self.rounds * (self.game_minutes + CHANGEOVER_MINUTES)
    }

    /// The number of players in each round, from this one to the final.
    pub fn fields(self, players: usize, round: usize) -> Vec<usize> {
        let mut fields = vec![players];
        let mut players = players;
        while players > LARGEST_TABLE {
            let round = round + fields.len() - 1;
            players = self.going_on(players, self.tables(players, round), round);
            fields.push(players);
        }
        fields
    }

    /// Whether the final is planned to be this round, or an earlier one.
    pub(super) fn is_final_by(self, round: usize) -> bool {
        round + 1 >= self.rounds
    }

    /// The number of tables for so many players in this round.
    pub fn tables(self, players: usize, round: usize) -> usize {
        if players <= LARGEST_TABLE {
            return 1;
        }
        let usual = players.div_ceil(USUAL_TABLE);
        if self.is_final_by(round + 1) {
            // Every table's winner needs a seat in the final.
            usual
                .min(LARGEST_TABLE)
                .max(players.div_ceil(LARGEST_TABLE))
        } else {
            usual
        }
    }

    /// How many of a round's players go on. Each round keeps about the same share, and where it can,
    /// the same number from each table.
    pub(super) fn going_on(self, players: usize, tables: usize, round: usize) -> usize {
        if self.is_final_by(round + 1) {
            return players.div_ceil(2).clamp(2, LARGEST_TABLE).max(tables);
        }
        let cuts_left = self.rounds - round - 1;
        let share = (LARGEST_TABLE as f64 / players as f64).powf(1.0 / cuts_left as f64);
        let from_each_table = (share * players as f64 / tables as f64).round() as usize;
        let smallest_table = players / tables;
        tables * from_each_table.min(smallest_table - 1).max(1)
    }
}
