//! A tournament: its roster, and rounds of tables up to one final.
//!
//! Only the seating and the results are stored. Who goes on, the standings and the champion are
//! worked out from them, so a corrected result flows through.

mod changes;
mod clock;
mod draw;
mod plan;
mod ranking;
mod reseating;
mod result;
pub mod roster;
pub mod simulation;
#[cfg(test)]
pub mod tests;

pub use changes::{TournamentChange, TournamentRefusal};
pub use clock::{ClockChange, RoundClock, WallTime};
pub use plan::Plan;

pub use reseating::SeatingQuestion;
pub use result::{ResultError, TableResult};

use crate::merge::Versions;
use crate::rummy::Level;
use crate::rummy::game::{Player, PlayerId, Setup, Table};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::ops::RangeInclusive;

/// A player's place in the roster, from 0.
pub type PlayerNumber = usize;

/// Someone on the roster.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub id: PlayerId,
    pub name: String,
    pub level: Level,
    /// The round that they enter without having to earn it. That is 0, except for a latecomer. It is
    /// `None` for someone who came when only the final was left.
    enters: Option<usize>,
    /// If they have left, this is the first round that had not begun by then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    leaves_before: Option<usize>,
}

impl Entrant {
    pub fn new(id: PlayerId, name: String, level: Level) -> Self {
        Self {
            id,
            name,
            level,
            enters: Some(0),
            leaves_before: None,
        }
    }

    pub fn has_left(&self) -> bool {
        self.leaves_before.is_some()
    }

    fn is_there_for(&self, round: usize) -> bool {
        self.leaves_before
            .is_none_or(|first_missed| round < first_missed)
    }

    pub fn player(&self) -> Player {
        Player {
            name: self.name.clone(),
            level: self.level,
            id: Some(self.id.clone()),
            ..Player::default()
        }
    }
}

/// Which table of which round. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TableId {
    pub round: usize,
    pub table: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TournamentTable {
    /// The players in the order of their seats. The first of them begins.
    pub players: Vec<PlayerNumber>,
    /// The saved game of this table, if the program has run it.
    pub game: Option<String>,
    /// What that game has come to.
    played: Option<TableResult>,
    /// The result that the host has typed or confirmed. It counts instead of the game's.
    typed: Option<TableResult>,
    /// A result that a player's phone has sent, and that the host has yet to confirm.
    pub report: Option<(PlayerNumber, TableResult)>,
}

impl TournamentTable {
    pub fn result(&self) -> Option<&TableResult> {
        self.typed.as_ref().or(self.played.as_ref())
    }

    pub fn has_typed_result(&self) -> bool {
        self.typed.is_some()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub tables: Vec<TournamentTable>,
    /// The table that is played on the big screen.
    pub on_screen: Option<usize>,
    /// A round has a clock once it has begun.
    pub clock: Option<RoundClock>,
    /// Who had earned a seat when the seating was last settled. The host may have seated others.
    entitled: Vec<PlayerNumber>,
}

impl Round {
    pub const MOST_TABLES: usize = 15;

    pub fn has_begun(&self) -> bool {
        self.clock.is_some()
    }

    pub fn is_final(&self) -> bool {
        self.tables.len() == 1
    }

    /// The number of tables whose result is in.
    pub fn finished_tables(&self) -> usize {
        self.tables
            .iter()
            .filter(|table| table.result().is_some())
            .count()
    }

    pub fn is_finished(&self) -> bool {
        self.finished_tables() == self.tables.len()
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerNumber> + Clone + '_ {
        self.tables
            .iter()
            .flat_map(|table| table.players.iter().copied())
    }

    pub fn table_of(&self, player: PlayerNumber) -> Option<usize> {
        self.tables
            .iter()
            .position(|table| table.players.contains(&player))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Tournament {
    roster: Vec<Entrant>,
    /// The time that the host has for all of it.
    minutes: usize,
    /// The plan is fixed when the first round begins.
    plan: Option<Plan>,
    /// Decides whatever is drawn by lot.
    seed: u64,
    rounds: Vec<Round>,
}

impl Default for Tournament {
    fn default() -> Self {
        Self {
            roster: Vec::new(),
            minutes: Self::USUAL_MINUTES,
            plan: None,
            seed: 0,
            rounds: Vec::new(),
        }
    }
}

impl Serialize for Tournament {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// A file that names a player or a table that does not exist counts as damaged.
impl<'de> Deserialize<'de> for Tournament {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tournament = Self::deserialize(deserializer)?;
        tournament.check().map_err(serde::de::Error::custom)?;
        Ok(tournament)
    }
}

impl Tournament {
    pub const PLAYERS: RangeInclusive<usize> = 7..=64;
    pub const MINUTES: RangeInclusive<usize> = 30..=600;
    const USUAL_MINUTES: usize = 90;

    pub fn roster(&self) -> &[Entrant] {
        &self.roster
    }

    pub fn name(&self, player: PlayerNumber) -> &str {
        &self.roster[player].name
    }

    pub fn number_of(&self, id: &PlayerId) -> Option<PlayerNumber> {
        self.roster.iter().position(|entrant| entrant.id == *id)
    }

    pub fn minutes(&self) -> usize {
        self.minutes
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The number of the round that is being played or comes next, and that round.
    pub fn current_round(&self) -> Option<(usize, &Round)> {
        self.rounds.iter().enumerate().next_back()
    }

    pub fn begun_rounds(&self) -> usize {
        self.rounds.iter().filter(|round| round.has_begun()).count()
    }

    pub fn table(&self, id: TableId) -> Option<&TournamentTable> {
        self.rounds.get(id.round)?.tables.get(id.table)
    }

    fn table_mut(&mut self, id: TableId) -> Option<&mut TournamentTable> {
        self.rounds.get_mut(id.round)?.tables.get_mut(id.table)
    }

    /// Every table of every round.
    pub fn tables(&self) -> impl Iterator<Item = (TableId, &TournamentTable)> {
        self.rounds.iter().enumerate().flat_map(|(round, tables)| {
            let numbered = tables.tables.iter().enumerate();
            numbered.map(move |(table, seated)| (TableId { round, table }, seated))
        })
    }

    /// The players of a table who have not left.
    pub fn present_at(&self, id: TableId) -> Vec<PlayerNumber> {
        let players = self
            .table(id)
            .into_iter()
            .flat_map(|table| table.players.iter().copied());
        players
            .filter(|&player| !self.roster[player].has_left())
            .collect()
    }

    /// The table that is being played on the big screen, until it has a result.
    pub fn table_on_screen(&self) -> Option<TableId> {
        let (round, current) = self.current_round()?;
        let table = current.on_screen.filter(|_| current.has_begun())?;
        current.tables[table]
            .result()
            .is_none()
            .then_some(TableId { round, table })
    }

    pub fn table_of_game(&self, game: &str) -> Option<TableId> {
        let (id, _) = self
            .tables()
            .find(|(_, table)| table.game.as_deref() == Some(game))?;
        Some(id)
    }

    /// The tables whose phones have sent a result that the host has yet to confirm.
    pub fn reports(&self) -> impl Iterator<Item = TableId> {
        self.tables()
            .filter(|(_, table)| table.report.is_some())
            .map(|(id, _)| id)
    }

    /// Whether a latecomer is waiting for a round that has yet to be drawn.
    pub fn is_still_to_enter(&self, player: PlayerNumber) -> bool {
        self.roster[player]
            .enters
            .is_some_and(|round| round >= self.rounds.len())
    }

    /// The number of results and questions that wait for the host.
    pub fn open_tasks(&self) -> usize {
        self.reports().count() + usize::from(self.seating_question().is_some())
    }

    pub fn present_players(&self) -> usize {
        self.roster
            .iter()
            .filter(|entrant| !entrant.has_left())
            .count()
    }

    pub fn plan(&self) -> Plan {
        self.plan
            .unwrap_or_else(|| Plan::for_time(self.present_players(), self.minutes))
    }

    /// Notes which saved game a table is played in.
    pub fn link_game(&mut self, id: TableId, game: &str) {
        if let Some(table) = self.table_mut(id) {
            table.game = Some(game.to_owned());
        }
    }

    /// Brings a table's result and its players' levels in line with its game.
    pub fn follow_game(&mut self, game: &str, cards: &Table) {
        let Some(id) = self.table_of_game(game) else {
            return;
        };
        let players = self.rounds[id.round].tables[id.table].players.clone();
        let mut seats = Vec::new();
        for player in players {
            let entrant = &mut self.roster[player];
            if let Some(seat) = cards.seat_of(&entrant.id) {
                if cards.winners().is_none() {
                    entrant.level = cards.player(seat).level;
                }
                seats.push((player, seat));
            }
        }
        self.rounds[id.round].tables[id.table].played = TableResult::of_game(cards, &seats);
        self.follow_results();
    }

    /// Gives each player the name that they have now, where that is known.
    pub fn follow_names<'a>(&mut self, name_of: impl Fn(&PlayerId) -> Option<&'a String>) {
        for entrant in &mut self.roster {
            if let Some(name) = name_of(&entrant.id) {
                entrant.name.clone_from(name);
            }
        }
    }

    /// Merges what two running copies have changed. Results for different tables are both kept, unless
    /// one copy has changed the seating.
    pub fn merged(versions: Versions<Self>) -> Self {
        let seating = |tournament: &Self| {
            Vec::from_iter(
                tournament
                    .tables()
                    .map(|(id, table)| (id, table.players.clone())),
            )
        };
        let mut merged = versions.pick(|tournament| tournament);
        if [versions.base, versions.theirs]
            .iter()
            .all(|other| seating(other) == seating(&merged))
        {
            for (TableId { round, table }, _) in versions.base.tables() {
                merged.rounds[round].tables[table] =
                    versions.pick(|tournament| &tournament.rounds[round].tables[table]);
            }
            merged.follow_results();
        }
        merged
    }

    /// Checks what every other method relies on.
    fn check(&self) -> Result<(), &'static str> {
        if self.roster.len() > *Self::PLAYERS.end()
            || !Self::MINUTES.contains(&self.minutes)
            || self.plan.is_some_and(|plan| !plan.is_sound())
        {
            return Err("the roster or the time is beyond its limit");
        }
        for round in &self.rounds {
            let mut players = Vec::from_iter(round.players());
            if players
                .iter()
                .chain(&round.entitled)
                .any(|&player| player >= self.roster.len())
            {
                return Err("a player is not on the roster");
            }
            players.sort_unstable();
            if players.windows(2).any(|pair| pair[0] == pair[1]) {
                return Err("a player has two seats in one round");
            }
            if !(1..=Round::MOST_TABLES).contains(&round.tables.len())
                || round
                    .on_screen
                    .is_some_and(|table| table >= round.tables.len())
            {
                return Err("a table does not exist");
            }
        }
        for (_, table) in self.tables() {
            if !(1..=*Setup::PLAYERS.end()).contains(&table.players.len()) {
                return Err("a table is empty or too full");
            }
            let reported = table.report.as_ref().map(|(_, result)| result);
            let mut results = table.played.iter().chain(&table.typed).chain(reported);
            let is_reporter_there = table
                .report
                .as_ref()
                .is_none_or(|(reporter, _)| table.players.contains(reporter));
            if !is_reporter_there || results.any(|result| !result.is_about(&table.players)) {
                return Err("a result is not about its table");
            }
        }
        Ok(())
    }
}
