//! What the host and the phones can change, and when that is refused.

use super::plan::LARGEST_TABLE;
use super::{
    ClockChange, Entrant, Plan, PlayerNumber, ResultError, Round, RoundClock, TableId, TableResult,
    Tournament, TournamentTable, WallTime,
};
use crate::rummy::Level;

#[derive(Clone, Debug, PartialEq)]
pub enum TournamentChange {
    /// Adds players. Those who are on the roster already stay as they are.
    Enter(Vec<Entrant>),
    SetLevel(PlayerNumber, Level),
    /// Before the draw this takes a player off the roster. After it, their results stay.
    Leave(PlayerNumber),
    ComeBack(PlayerNumber),
    Minutes(usize),
    /// Draws the first round with this seed.
    Draw(u64),
    /// Seats a player at a table of the current round, or at none. One beyond the last is a new table.
    Move(PlayerNumber, Option<usize>),
    PutOnScreen(Option<usize>),
    StartRound,
    /// Takes back the start of a round that has no results, or the draw of the first.
    StepBack,
    Clock(ClockChange),
    /// Enters or corrects a table's result, or takes it back.
    Result(TableId, Option<TableResult>),
    /// A player's phone sends their table's result.
    Report(TableId, PlayerNumber, TableResult),
    DismissReport(TableId),
    /// Answers the [`SeatingQuestion`](super::SeatingQuestion): true changes the seats, and false keeps them.
    ChangeSeats(bool),
    /// Forgets everything.
    Discard,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TournamentRefusal {
    /// The tournament has moved on since the change was asked for.
    NotNow,
    TooFewPlayers,
    TooManyPlayers,
    TableIsFull(usize),
    LonePlayer(usize),
    TableHasResult(usize),
    BadResult(ResultError),
}

use TournamentRefusal::*;

fn require(condition: bool, refusal: TournamentRefusal) -> Result<(), TournamentRefusal> {
    if condition { Ok(()) } else { Err(refusal) }
}

type Outcome = Result<(), TournamentRefusal>;

impl Tournament {
    /// Carries out a change. A refused one changes nothing.
    pub fn apply(&mut self, change: TournamentChange, now: WallTime) -> Outcome {
        let mut changed = self.clone();
        changed.take(change, now)?;
        changed.follow_results();
        *self = changed;
        Ok(())
    }

    fn take(&mut self, change: TournamentChange, now: WallTime) -> Outcome {
        let begun_rounds = self.begun_rounds();
        match change {
            TournamentChange::Enter(entrants) => {
                for entrant in entrants {
                    self.enter(entrant)?;
                }
            }
            TournamentChange::SetLevel(player, level) => self.entrant_mut(player)?.level = level,
            TournamentChange::Leave(player) => self.leave(player)?,
            TournamentChange::ComeBack(player) => self.come_back(player)?,
            TournamentChange::Minutes(minutes) => {
                require(
                    begun_rounds == 0 && Self::MINUTES.contains(&minutes),
                    NotNow,
                )?;
                self.minutes = minutes;
            }
            TournamentChange::Draw(seed) => {
                require(begun_rounds == 0, NotNow)?;
                require(
                    Self::PLAYERS.contains(&self.present_players()),
                    TooFewPlayers,
                )?;
                self.seed = seed;
                self.draw_round(0);
            }
            TournamentChange::Move(player, table) => self.move_player(player, table)?,
            TournamentChange::PutOnScreen(table) => {
                let round = self.rounds.last_mut().ok_or(NotNow)?;
                require(table.is_none_or(|table| table < round.tables.len()), NotNow)?;
                round.on_screen = table;
            }
            TournamentChange::StartRound => self.start_round(now)?,
            TournamentChange::StepBack => self.step_back()?,
            TournamentChange::Clock(change) => {
                let clock = self
                    .rounds
                    .last_mut()
                    .and_then(|round| round.clock.as_mut())
                    .ok_or(NotNow)?;
                *clock = clock.changed(change, now);
            }
            TournamentChange::Result(id, result) => {
                let table = self.table_for_result(id, result.as_ref())?;
                table.typed = result;
                table.report = None;
            }
            TournamentChange::Report(id, player, result) => {
                let table = self.table_for_result(id, Some(&result))?;
                require(
                    table.players.contains(&player) && table.result().is_none(),
                    NotNow,
                )?;
                table.report = Some((player, result));
            }
            TournamentChange::DismissReport(id) => self.table_mut(id).ok_or(NotNow)?.report = None,
            TournamentChange::ChangeSeats(changes_seats) => {
                self.answer_seating_question(changes_seats)
            }
            TournamentChange::Discard => *self = Self::default(),
        }
        Ok(())
    }

    fn entrant_mut(&mut self, player: PlayerNumber) -> Result<&mut Entrant, TournamentRefusal> {
        self.roster.get_mut(player).ok_or(NotNow)
    }

    fn table_for_result(
        &mut self,
        id: TableId,
        result: Option<&TableResult>,
    ) -> Result<&mut TournamentTable, TournamentRefusal> {
        require(id.round < self.begun_rounds(), NotNow)?;
        let table = self.table_mut(id).ok_or(NotNow)?;
        if let Some(result) = result {
            result.check().map_err(BadResult)?;
            require(result.is_about(&table.players), NotNow)?;
        }
        Ok(table)
    }

    fn enter(&mut self, entrant: Entrant) -> Outcome {
        if self.number_of(&entrant.id).is_none() {
            require(self.roster.len() < *Self::PLAYERS.end(), TooManyPlayers)?;
            self.roster.push(entrant);
            self.let_in(self.roster.len() - 1);
        }
        Ok(())
    }

    /// A latecomer joins a table that is still playing, or else the next round. A seat in the final has
    /// to be earned.
    fn let_in(&mut self, player: PlayerNumber) {
        let plan = self.plan();
        let Some(number) = self.rounds.len().checked_sub(1) else {
            return;
        };
        let round = &mut self.rounds[number];
        self.roster[player].enters = if round.is_final() {
            None
        } else if !round.has_begun() {
            Some(number)
        } else if let Some(table) = round.table_with_room() {
            round.tables[table].players.push(player);
            round.tables[table].report = None;
            round.entitled.push(player);
            Some(number)
        } else {
            Some(number + 1).filter(|&next| !plan.is_final_by(next))
        };
    }

    fn leave(&mut self, player: PlayerNumber) -> Outcome {
        let begun_rounds = self.begun_rounds();
        self.entrant_mut(player)?
            .leaves_before
            .get_or_insert(begun_rounds);
        match self.rounds.last() {
            None => _ = self.roster.remove(player),
            // A seat that the host has given by hand is not freed by the results.
            Some(round) if !round.has_begun() && !round.entitled.contains(&player) => {
                self.move_player(player, None)?
            }
            Some(_) => {}
        }
        Ok(())
    }

    /// Whoever has missed no round keeps what they had earned, and whoever has played none is a latecomer.
    fn come_back(&mut self, player: PlayerNumber) -> Outcome {
        let begun_rounds = self.begun_rounds();
        let first_missed = self.entrant_mut(player)?.leaves_before.ok_or(NotNow)?;
        self.roster[player].leaves_before = None;
        if first_missed >= begun_rounds {
            return Ok(());
        }
        // The rounds that they have missed stay as they were played.
        for round in first_missed..begun_rounds {
            if let Some(due) = self.due_in(round) {
                self.rounds[round].entitled = due;
            }
        }
        let has_played = self
            .rounds
            .iter()
            .any(|round| round.table_of(player).is_some());
        if !has_played {
            self.let_in(player);
        }
        Ok(())
    }

    fn move_player(&mut self, player: PlayerNumber, to: Option<usize>) -> Outcome {
        let has_left = self.entrant_mut(player)?.has_left();
        require(to.is_none() || !has_left, NotNow)?;
        let round = self.rounds.last_mut().ok_or(NotNow)?;
        let from = round.table_of(player);
        if from == to {
            return Ok(());
        }
        if to == Some(round.tables.len()) && round.tables.len() < Round::MOST_TABLES {
            round.tables.push(TournamentTable::default());
        }
        for table in from.into_iter().chain(to) {
            let changed = round.tables.get_mut(table).ok_or(NotNow)?;
            require(changed.result().is_none(), TableHasResult(table))?;
            changed.report = None;
        }
        if let Some(to) = to {
            require(
                round.tables[to].players.len() < LARGEST_TABLE,
                TableIsFull(to),
            )?;
            round.tables[to].players.push(player);
        }
        let Some(from) = from else { return Ok(()) };
        round.tables[from]
            .players
            .retain(|&seated| seated != player);
        if round.tables[from].players.is_empty() {
            require(round.tables.len() > 1, LonePlayer(from))?;
            round.tables.remove(from);
            round.on_screen = round
                .on_screen
                .filter(|&table| table != from)
                .map(|table| table - usize::from(table > from));
        }
        Ok(())
    }

    fn start_round(&mut self, now: WallTime) -> Outcome {
        let plan = self.plan();
        self.plan = Some(plan);
        let number = self.rounds.len().checked_sub(1).ok_or(NotNow)?;
        require(self.seating_question().is_none(), NotNow)?;
        let minutes = if self.is_play_off(number) {
            Plan::PLAY_OFF_MINUTES
        } else {
            plan.game_minutes
        };
        let round = &mut self.rounds[number];
        require(!round.has_begun(), NotNow)?;
        if let Some(table) = round
            .tables
            .iter()
            .position(|table| table.players.len() < 2)
        {
            return Err(LonePlayer(table));
        }
        round.clock = Some(RoundClock::start(minutes, now));
        Ok(())
    }

    /// Whether a round decides a final that ended in a tie.
    pub fn is_play_off(&self, round: usize) -> bool {
        round > 0 && self.rounds[round - 1].is_final()
    }

    pub fn may_step_back(&self) -> bool {
        self.current_round().is_some_and(|(number, round)| {
            round.finished_tables() == 0 && (round.has_begun() || number == 0)
        })
    }

    fn step_back(&mut self) -> Outcome {
        require(self.may_step_back(), NotNow)?;
        let round = self.rounds.last_mut().ok_or(NotNow)?;
        if round.clock.take().is_some() {
            for table in &mut round.tables {
                table.game = None;
                table.report = None;
            }
            round.entitled = round.players().collect();
        } else {
            self.rounds.clear();
            self.roster.retain(|entrant| !entrant.has_left());
        }
        let begun_rounds = self.begun_rounds();
        for entrant in &mut self.roster {
            entrant.leaves_before = entrant.leaves_before.map(|round| round.min(begun_rounds));
            entrant.enters = if begun_rounds == 0 {
                Some(0)
            } else {
                entrant.enters.map(|round| round.min(begun_rounds))
            };
        }
        if begun_rounds == 0 {
            self.plan = None;
        }
        Ok(())
    }
}
