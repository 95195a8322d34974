//! Works out from the results who goes on, who is champion, and the standings.

use super::{PlayerNumber, Round, Tournament};

/// A player's line in the standings.
#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub player: PlayerNumber,
    /// The rank, from 1. Players who have done equally well share one.
    pub rank: usize,
    /// The last round that they have played.
    pub round: usize,
}

/// How well a player has done in a round, and then in each earlier one. Less is better.
type Record = Vec<(usize, usize)>;

impl Tournament {
    /// Players are compared by their place at their table, and then by their cards left.
    fn record(&self, player: PlayerNumber, round: usize) -> Record {
        let in_round = |round: usize| {
            let round = &self.rounds[round];
            let result = round.tables[round.table_of(player)?].result()?;
            Some((result.place(player), result.cards_of(player)?))
        };
        (0..=round)
            .rev()
            .map(|round| in_round(round).unwrap_or((usize::MAX, usize::MAX)))
            .collect()
    }

    /// The players of a round who could go on, the best first.
    fn contenders(&self, round: usize) -> Vec<PlayerNumber> {
        let mut players = Vec::from_iter(
            self.rounds[round]
                .players()
                .filter(|&player| self.roster[player].is_there_for(round + 1)),
        );
        players.sort_by_cached_key(|&player| (self.record(player, round), self.lot(player, round)));
        // Players who tie at a table take one place each, or that table would send more than its
        // share.
        let (in_order, winners, played) =
            (players.clone(), self.winners(round), &self.rounds[round]);
        let place_at_table = |player: PlayerNumber| {
            in_order
                .iter()
                .take_while(|&&other| other != player)
                .filter(|&&other| played.table_of(other) == played.table_of(player))
                .count()
        };
        players.sort_by_cached_key(|&player| {
            let cards = self.record(player, round)[0].1;
            (!winners.contains(&player), place_at_table(player), cards)
        });
        players
    }

    /// How many players are to go on from a round that is not the final.
    pub fn places_in_next_round(&self, round: usize) -> usize {
        let played = &self.rounds[round];
        self.plan()
            .going_on(played.players().count(), played.tables.len(), round)
    }

    /// The winners of a round's finished tables.
    fn winners(&self, round: usize) -> Vec<PlayerNumber> {
        let results = self.rounds[round]
            .tables
            .iter()
            .filter_map(|table| table.result());
        results
            .flat_map(|result| result.winners.iter().copied())
            .collect()
    }

    /// Who has earned a seat in the round after this one. Until all results are in, those are only the
    /// winners. After a final, they are those who tied for the win.
    pub fn going_on(&self, round: usize) -> Vec<PlayerNumber> {
        let (played, winners) = (&self.rounds[round], self.winners(round));
        let mut contenders = self.contenders(round);
        let winning = contenders
            .iter()
            .filter(|player| winners.contains(player))
            .count();
        if played.is_final() && winners.len() == 1 {
            contenders.clear();
        } else if played.is_final() || !played.is_finished() {
            contenders.truncate(winning);
        } else {
            contenders.truncate(self.places_in_next_round(round).max(winning));
        }
        contenders
    }

    /// Whether a seat in the next round was decided by lot.
    pub fn is_decided_by_lot(&self, round: usize) -> bool {
        let contenders = self.contenders(round);
        let (going_on, out) = contenders.split_at(self.going_on(round).len());
        let has_equal_who_is_out = |&player: &PlayerNumber| {
            out.iter()
                .any(|&other| self.record(other, round) == self.record(player, round))
        };
        self.rounds[round].is_finished() && going_on.iter().any(has_equal_who_is_out)
    }

    /// Who is due to play in a round, or `None` while the round before it lacks a result.
    pub(super) fn due_in(&self, round: usize) -> Option<Vec<PlayerNumber>> {
        let mut due = match round.checked_sub(1) {
            None => Vec::new(),
            Some(before) if !self.rounds[before].is_finished() => return None,
            Some(before) if self.rounds[before].is_final() => return Some(self.going_on(before)),
            Some(before) => self.going_on(before),
        };
        for (player, entrant) in self.roster.iter().enumerate() {
            if entrant.enters == Some(round)
                && entrant.is_there_for(round)
                && !due.contains(&player)
            {
                due.push(player);
            }
        }
        Some(due)
    }

    /// The winner of the final, or the only one who has stayed for it.
    pub fn champion(&self) -> Option<PlayerNumber> {
        let (number, last) = self.current_round()?;
        if !self.rounds.iter().all(Round::is_finished) || self.seating_question().is_some() {
            return None;
        }
        let winners = self.winners(number);
        let best = if last.is_final() && winners.len() == 1 {
            winners
        } else {
            self.due_in(number + 1)?
        };
        if let [champion] = best[..] {
            Some(champion)
        } else {
            None
        }
    }

    /// Ranks all who have played: by the last round that they reached, and then by how they did in it.
    pub fn standings(&self) -> Vec<Placing> {
        let champion = self.champion();
        let mut played = Vec::new();
        for player in 0..self.roster.len() {
            if let Some(round) = self
                .rounds
                .iter()
                .rposition(|round| round.has_begun() && round.table_of(player).is_some())
            {
                let order = (
                    Some(player) != champion,
                    std::cmp::Reverse(round),
                    self.record(player, round)[0],
                );
                played.push((order, player, round));
            }
        }
        played.sort();
        let placing = |(order, player, round): &(_, PlayerNumber, usize)| Placing {
            player: *player,
            rank: 1 + played.partition_point(|(other, ..)| other < order),
            round: *round,
        };
        played.iter().map(placing).collect()
    }
}
