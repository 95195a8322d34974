//! Keeps each round's seating in line with the results before it.

use super::plan::LARGEST_TABLE;
use super::{PlayerNumber, Round, Tournament, TournamentTable};

/// A correction has changed who should play in a round that has begun, so the host must decide.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatingQuestion {
    pub round: usize,
    /// These players should have a seat, and have none.
    pub missing: Vec<PlayerNumber>,
    /// These players have a seat that they have not earned.
    pub extra: Vec<PlayerNumber>,
}

impl Round {
    /// The smallest table that is still playing and has a free seat. A side table comes before the one
    /// on the big screen.
    pub(super) fn table_with_room(&self) -> Option<usize> {
        let has_room = |&table: &usize| {
            self.tables[table].result().is_none()
                && self.tables[table].players.len() < LARGEST_TABLE
        };
        (0..self.tables.len())
            .filter(has_room)
            .min_by_key(|&table| {
                (
                    self.tables[table].players.len(),
                    Some(table) == self.on_screen,
                )
            })
    }

    fn is_even(&self) -> bool {
        let sizes = || self.tables.iter().map(|table| table.players.len());
        sizes().max() <= sizes().min().map(|smallest| smallest + 1)
    }
}

impl TournamentTable {
    /// Forgets what the table has come to, because other players sit at it now. A game that is still
    /// running goes on.
    fn reopen(&mut self) {
        if self.played.take().is_some() {
            self.game = None;
        }
        self.typed = None;
        self.report = None;
    }
}

impl Tournament {
    /// The first round that has begun with other players than the results now call for.
    pub fn seating_question(&self) -> Option<SeatingQuestion> {
        let changes = (0..self.begun_rounds()).filter_map(|round| self.seating_change(round));
        changes
            .into_iter()
            .find(|change| !change.missing.is_empty() || !change.extra.is_empty())
    }

    fn seating_change(&self, round: usize) -> Option<SeatingQuestion> {
        let (due, seating) = (self.due_in(round)?, &self.rounds[round]);
        let is_seated = |player: &PlayerNumber| seating.table_of(*player).is_some();
        let is_missing = |player: &PlayerNumber| {
            !seating.entitled.contains(player)
                && !is_seated(player)
                && !self.roster[*player].has_left()
        };
        let is_extra = |player: &PlayerNumber| !due.contains(player) && is_seated(player);
        Some(SeatingQuestion {
            round,
            missing: due.iter().copied().filter(is_missing).collect(),
            extra: seating.entitled.iter().copied().filter(is_extra).collect(),
        })
    }

    /// Settles the open question by changing the seats, or by leaving them as they are.
    pub(super) fn answer_seating_question(&mut self, changes_seats: bool) {
        let Some(question) = self.seating_question() else {
            return;
        };
        if changes_seats {
            self.reseat(question);
        } else {
            self.rounds[question.round].entitled = self.due_in(question.round).unwrap_or_default();
        }
    }

    /// Draws the next round when all results are in, and updates or takes back one that has not begun.
    pub(super) fn follow_results(&mut self) {
        let Some((last, round)) = self.current_round() else {
            return;
        };
        if !round.has_begun() {
            match self.seating_change(last) {
                Some(change) => self.reseat(change),
                None => self.rounds.truncate(last),
            }
        } else if self.seating_question().is_none() {
            self.draw_round(last + 1);
        }
    }

    /// Draws a round anew, and forgets those after it. With fewer than two players there is no round.
    pub(super) fn draw_round(&mut self, round: usize) {
        self.rounds.truncate(round);
        let Some(due) = self.due_in(round).filter(|due| due.len() > 1) else {
            return;
        };
        let table = |players| TournamentTable {
            players,
            ..TournamentTable::default()
        };
        let tables = self
            .draw_tables(&due, round)
            .into_iter()
            .map(table)
            .collect();
        self.rounds.push(Round {
            tables,
            on_screen: Some(0),
            clock: None,
            entitled: due,
        });
    }

    /// Gives the extra players' seats to the missing ones, so that nobody else has to change tables.
    /// Only if that leaves tables that will not do is the round drawn anew.
    fn reseat(
        &mut self,
        SeatingQuestion {
            round: number,
            mut missing,
            extra,
        }: SeatingQuestion,
    ) {
        let due = self.due_in(number).unwrap_or_default();
        let plan = self.plan();
        let round = &mut self.rounds[number];
        round.entitled = due;
        if missing.is_empty() && extra.is_empty() {
            return;
        }
        let was_even = round.is_even();
        for table in &mut round.tables {
            for seat in (0..table.players.len()).rev() {
                if extra.contains(&table.players[seat]) {
                    match missing.pop() {
                        Some(player) => table.players[seat] = player,
                        None => _ = table.players.remove(seat),
                    }
                    table.reopen();
                }
            }
        }
        let mut has_seat_for_all = true;
        for player in missing {
            match round.table_with_room() {
                Some(table) => round.tables[table].players.push(player),
                None => has_seat_for_all = false,
            }
        }
        let has_lone_player = round.tables.iter().any(|table| table.players.len() < 2);
        let is_final_now = plan.tables(round.players().count(), number) == 1 && !round.is_final();
        if !has_seat_for_all || has_lone_player || (is_final_now && !round.has_begun()) {
            self.draw_round(number);
            return;
        }
        while was_even && !round.has_begun() && !round.is_even() {
            let largest = round
                .tables
                .iter_mut()
                .max_by_key(|table| table.players.len());
            let moved = largest.and_then(|table| table.players.pop());
            if let Some(smallest) = round.table_with_room() {
                round.tables[smallest].players.extend(moved);
            }
        }
    }
}
