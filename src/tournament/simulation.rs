//! Whole tournaments without people, with everything checked after every step.

use super::{Entrant, PlayerNumber, TableId, TableResult, Tournament, TournamentChange, WallTime};
use crate::rummy::game::{Action, Entry, HouseRules, Player, PlayerId, PlayerKind, Session, Setup};
use crate::rummy::simulation::sensible_action;
use crate::rummy::{Level, Skill};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

/// People take about this long for a turn, which decides when time is called.
const MINUTES_PER_TURN: usize = 2;
/// With chaos, these are the chances of each slip at each opportunity.
const WRONG_RESULT_CHANCE: f64 = 0.3;
const LATE_CORRECTION_CHANCE: f64 = 0.5;
const DEPARTURE_CHANCE: f64 = 0.15;
const ARRIVAL_CHANCE: f64 = 0.6;
const MOVE_CHANCE: f64 = 0.5;
/// With chaos, up to one in this many players comes late.
const LATE_ONE_IN: usize = 8;

pub struct SimulatedTournament {
    pub tournament: Tournament,
    pub games: Vec<Session>,
    chaos: bool,
    skill: Skill,
    random: Xoshiro256PlusPlus,
    latecomers: Vec<Entrant>,
    /// The true results of the tables for which a wrong one has been entered.
    corrections: Vec<(TableId, TableResult)>,
}

impl SimulatedTournament {
    /// Plays a tournament up to its champion. An error names what went wrong.
    pub fn play(players: usize, seed: u64, skill: Skill, chaos: bool) -> Result<Self, String> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let usual_level = u32::from(skill.usual_level());
        let mut entrants = Vec::from_iter((0..players).map(|number| {
            let level = Level::new(random.random_range(usual_level - 1..=usual_level + 1));
            Entrant::new(
                PlayerId(number.to_string()),
                number.to_string(),
                level.unwrap_or_default(),
            )
        }));
        let late = if chaos {
            random.random_range(0..=players / LATE_ONE_IN)
        } else {
            0
        };
        let latecomers = entrants.split_off(players - late);
        let mut night = Self {
            tournament: Tournament::default(),
            games: Vec::new(),
            chaos,
            skill,
            random,
            latecomers,
            corrections: Vec::new(),
        };
        night.change(TournamentChange::Enter(entrants))?;
        night.change(TournamentChange::Draw(seed))?;
        while night.tournament.champion().is_none() || !night.corrections.is_empty() {
            night.take_step()?;
        }
        Ok(night)
    }

    /// Does whatever the host would do next.
    fn take_step(&mut self) -> Result<(), String> {
        if self.tournament.seating_question().is_some() {
            let changes_seats = self.random.random();
            return self.change(TournamentChange::ChangeSeats(changes_seats));
        }
        let (number, round) = self.tournament.current_round().ok_or("there is no round")?;
        let has_begun = round.has_begun();
        let open_table = round
            .tables
            .iter()
            .position(|table| table.result().is_none());
        let is_noticed = open_table.is_none() || !self.happens(LATE_CORRECTION_CHANCE);
        if is_noticed && let Some((id, result)) = self.corrections.pop() {
            // Another correction may have changed who sits at that table.
            let is_still_there = self
                .tournament
                .table(id)
                .is_some_and(|table| table.result().is_some() && result.is_about(&table.players));
            return if is_still_there {
                self.change(TournamentChange::Result(id, Some(result)))
            } else {
                Ok(())
            };
        }
        let table = open_table.ok_or("all results are in, but there is no champion")?;
        if has_begun {
            self.play_table(TableId {
                round: number,
                table,
            })?;
        } else {
            if self.happens(MOVE_CHANCE) {
                self.move_somebody()?;
            }
            self.change(TournamentChange::StartRound)?;
        }
        self.come_and_go()
    }

    fn happens(&mut self, chance: f64) -> bool {
        self.chaos && self.random.random_bool(chance)
    }

    /// Makes a change, and checks that the tournament is still sound and would survive a restart.
    fn change(&mut self, change: TournamentChange) -> Result<(), String> {
        let refused = |refusal| format!("{change:?} was refused: {refusal:?}");
        self.tournament
            .apply(change.clone(), WallTime::default())
            .map_err(refused)?;
        let saved = serde_json::to_string(&self.tournament).map_err(|error| error.to_string())?;
        match serde_json::from_str::<Tournament>(&saved) {
            Ok(opened) if opened == self.tournament => Ok(()),
            Ok(_) => Err(format!("after {change:?}, its save opens as another state")),
            Err(error) => Err(format!("after {change:?}, {error}")),
        }
    }

    /// Moves a player from the largest table to the smallest, if their sizes differ.
    fn move_somebody(&mut self) -> Result<(), String> {
        let Some((_, round)) = self.tournament.current_round() else {
            return Ok(());
        };
        let largest = round.tables.iter().max_by_key(|table| table.players.len());
        if let (Some(from), Some(to)) = (largest, round.table_with_room())
            && from.players.len() > round.tables[to].players.len()
        {
            self.change(TournamentChange::Move(from.players[0], Some(to)))?;
        }
        Ok(())
    }

    fn come_and_go(&mut self) -> Result<(), String> {
        if !self.latecomers.is_empty() && self.happens(ARRIVAL_CHANCE) {
            let latecomer = self.latecomers.remove(0);
            self.change(TournamentChange::Enter(vec![latecomer]))?;
        }
        let Some((round, _)) = self.tournament.current_round() else {
            return Ok(());
        };
        // Only a table that can still be played loses somebody.
        let tables = self.tournament.tables().filter(|(id, _)| id.round == round);
        let players = tables
            .map(|(id, _)| self.tournament.present_at(id))
            .filter(|players| players.len() > 3)
            .flatten();
        if let Some(player) = players.choose(&mut self.random)
            && self.happens(DEPARTURE_CHANCE)
        {
            self.change(TournamentChange::Leave(player))?;
        }
        Ok(())
    }

    fn play_table(&mut self, id: TableId) -> Result<(), String> {
        let players = self.tournament.present_at(id);
        let result = self.play_game(&players)?;
        let mut entered = result.clone();
        if self.happens(WRONG_RESULT_CHANCE) {
            // The numbers are typed in the wrong order.
            let mut counts = Vec::from_iter(players.iter().map(|&player| result.cards_of(player)));
            counts.shuffle(&mut self.random);
            entered =
                TableResult::of_counts(&players, &counts).map_err(|error| format!("{error:?}"))?;
            self.corrections.push((id, result));
        }
        self.change(TournamentChange::Result(id, Some(entered)))
    }

    fn play_game(&mut self, players: &[PlayerNumber]) -> Result<TableResult, String> {
        // All the others at this table have left.
        if let [last] = players {
            return Ok(TableResult {
                winners: vec![*last],
                cards: vec![(*last, Setup::hand_size(1))],
            });
        }
        let as_computer = |&player: &PlayerNumber| Player {
            kind: PlayerKind::Computer,
            skill: self.skill,
            ..self.tournament.roster[player].player()
        };
        let seated = Vec::from_iter(players.iter().map(as_computer));
        let setup = Setup {
            starter: Setup::propose_starter(&seated, &mut self.random),
            players: seated,
            rules: HouseRules::default(),
            deck: Some(Setup::shuffled_deck(&mut self.random)),
            series: None,
        };
        let mut session = Session::new(setup).map_err(|error| error.to_string())?;
        let last_turn = self.tournament.plan().game_minutes / MINUTES_PER_TURN;
        let mut planned = Vec::new();
        loop {
            let table = session.game().table();
            if let Some(result) = TableResult::of_game(
                table,
                &Vec::from_iter(players.iter().copied().zip(table.present())),
            ) {
                self.games.push(session);
                return Ok(result);
            }
            let action = if table.turns > last_turn && table.may_call_time() {
                Action::CallTime
            } else {
                sensible_action(session.game(), &mut planned, &mut self.random)
            };
            session
                .enter(Entry::Do(action.clone()))
                .map_err(|refusal| format!("{action:?} was refused: {refusal:?}"))?;
        }
    }
}
