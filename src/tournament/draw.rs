//! Draws tables that are as even in size and level as possible.

use super::{PlayerNumber, Tournament};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

impl Tournament {
    /// A player's lot in a round. It is the same each time that it is asked for.
    pub(super) fn lot(&self, player: PlayerNumber, round: usize) -> u64 {
        Xoshiro256PlusPlus::seed_from_u64(self.seed ^ ((round as u64) << 32 | player as u64))
            .random()
    }

    /// Returns the players of each table, in the order of their seats.
    pub(super) fn draw_tables(
        &self,
        players: &[PlayerNumber],
        round: usize,
    ) -> Vec<Vec<PlayerNumber>> {
        let count = self.plan().tables(players.len(), round);
        let mut players = players.to_vec();
        players.sort_by_key(|&player| (self.roster[player].level, self.lot(player, round)));

        // Each table gets one of the weakest, one of the next, and so on, there and back.
        let mut tables = vec![Vec::new(); count];
        for (row, equals) in players.chunks(count).enumerate() {
            for (index, &player) in equals.iter().enumerate() {
                tables[if row % 2 == 0 {
                    index
                } else {
                    count - 1 - index
                }]
                .push(player);
            }
        }
        while self.swap_to_even_out(&mut tables) {}

        for table in &mut tables {
            table.sort_by_key(|&player| self.lot(player, round));
        }
        tables.sort_by_key(|table| std::cmp::Reverse(table.len()));
        tables
    }

    /// Makes the swap that brings two tables' mean levels closest together. Returns false if none does.
    fn swap_to_even_out(&self, tables: &mut [Vec<PlayerNumber>]) -> bool {
        const MIN_GAIN: f64 = 1e-9;
        let level = |player: PlayerNumber| f64::from(self.roster[player].level.balls());
        let sums = Vec::from_iter(
            tables
                .iter()
                .map(|table| table.iter().map(|&player| level(player)).sum::<f64>()),
        );
        // The sum of this over all tables is least when their means are equal.
        let unevenness =
            |table: usize, added: f64| (sums[table] + added).powi(2) / tables[table].len() as f64;
        let seats = Vec::from_iter(
            (0..tables.len())
                .flat_map(|table| (0..tables[table].len()).map(move |seat| (table, seat))),
        );

        let (mut best_gain, mut best_swap) = (MIN_GAIN, None);
        for &(one, its_seat) in &seats {
            for &(other, other_seat) in seats.iter().filter(|(other, _)| *other > one) {
                let added = level(tables[other][other_seat]) - level(tables[one][its_seat]);
                let gain = unevenness(one, 0.0) + unevenness(other, 0.0)
                    - unevenness(one, added)
                    - unevenness(other, -added);
                if gain > best_gain {
                    best_gain = gain;
                    best_swap = Some(((one, its_seat), (other, other_seat)));
                }
            }
        }
        let Some(((one, its_seat), (other, other_seat))) = best_swap else {
            return false;
        };
        let moved = tables[one][its_seat];
        tables[one][its_seat] = std::mem::replace(&mut tables[other][other_seat], moved);
        true
    }
}
