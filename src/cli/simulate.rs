//! The `simulate` command, in which computer players play whole games and every step is checked.

use super::arguments::within;
use super::{CommandResult, Output, YesOrNo};
use crate::disk;
use crate::platform::launch::Failure;
use crate::rummy::Skill;
use crate::rummy::game::{Event, Seat, Session};
use crate::rummy::simulation::Simulation;
use crate::store::game_file;
use crate::text::{Lang, tr};
use crate::tournament::simulation::SimulatedTournament;
use crate::tournament::{Tournament, TournamentTable};
use indicatif::ProgressIterator;
use serde_json::json;
use std::ops::RangeInclusive;
use std::path::PathBuf;

const PLAYERS_RANGE: RangeInclusive<f64> = 2.0..=6.0;
const GAMES_RANGE: RangeInclusive<f64> = 1.0..=1e6;

#[derive(clap::Args)]
pub struct SimulateCommand {
    #[arg(long, value_name = "N")]
    players: Option<u32>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    games: u32,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "SKILL", default_value = "club")]
    skill: Skill,
    #[arg(long)]
    chaos: bool,
    #[arg(long, value_name = "N", conflicts_with_all = ["players", "games"])]
    tournament: Option<u32>,
}

#[derive(serde::Serialize)]
struct Summary {
    winners: Vec<Seat>,
    turns: usize,
}

impl SimulateCommand {
    pub fn run(self, out: &Output) -> CommandResult {
        let lang = out.lang;
        if let Some(players) = self.players {
            within(lang, "--players", players.into(), PLAYERS_RANGE)?;
        }
        within(lang, "--games", self.games.into(), GAMES_RANGE)?;
        let simulation = Simulation {
            players: self.players.map(|players| players as usize),
            chaos: self.chaos,
            skill: self.skill,
        };
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());

        if let Some(players) = self.tournament {
            return self.run_tournament(out, players, seed);
        }
        let mut games = Vec::new();
        let mut deadlocks: usize = 0;
        for number in (1..=self.games).progress_count(self.games.into()) {
            let failure = |cause: String| {
                Failure(tr!(
                    lang,
                    "error-simulation",
                    game = number,
                    seed = seed.to_string(),
                    cause = cause
                ))
            };
            let session = simulation.play(seed, number.into()).map_err(failure)?;
            let text = game_file::to_text(&session);
            if !game_file::from_text(&text).is_ok_and(|loaded| loaded.session == session) {
                return Err(failure("its save replays to another state".to_owned()));
            }
            self.save_game(lang, &text, seed, number as usize, self.games as usize)?;
            if session.public_view().last_step.contains(&Event::Deadlock) {
                deadlocks += 1;
            }
            games.push(summary(&session));
        }

        let turns = || games.iter().map(|game| game.turns);
        let mean = lang.decimal(turns().sum::<usize>() as f64 / games.len() as f64, 1);
        let mut lines = vec![
            tr!(
                lang,
                "simulated",
                games = games.len(),
                seed = seed.to_string()
            ),
            tr!(
                lang,
                "simulated-turns",
                least = turns().min(),
                most = turns().max(),
                mean = mean,
                deadlocks = deadlocks
            ),
        ];
        let last_seat = games
            .iter()
            .flat_map(|game| &game.winners)
            .max()
            .map_or(0, |seat| seat.0);
        let wins = |seat| {
            games
                .iter()
                .filter(|game| game.winners.contains(&Seat(seat)))
                .count()
        };
        lines.extend(
            (0..=last_seat)
                .map(|seat| tr!(lang, "simulated-wins", seat = seat + 1, wins = wins(seat))),
        );
        out.report(&json!({"games": games, "seed": seed}), &lines)?;
        Ok(YesOrNo::Yes)
    }

    /// Saves a game, if that was asked for. `count` is the number of all games.
    fn save_game(
        &self,
        lang: Lang,
        text: &str,
        seed: u64,
        number: usize,
        count: usize,
    ) -> Result<(), String> {
        let Some(folder) = &self.save else {
            return Ok(());
        };
        let width = count.to_string().len();
        let name = format!("game-{seed}-{number:0width$}.{}", game_file::EXTENSION);
        match disk::write_as_new(folder, &name, text.as_bytes()) {
            Ok(_) => Ok(()),
            Err(error) => Err(tr!(
                lang,
                "error-write",
                file = folder.display().to_string(),
                cause = error.to_string()
            )),
        }
    }

    fn run_tournament(&self, out: &Output, players: u32, seed: u64) -> CommandResult {
        let lang = out.lang;
        let (fewest, most) = Tournament::PLAYERS.into_inner();
        within(
            lang,
            "--tournament",
            players.into(),
            fewest as f64..=most as f64,
        )?;
        let failure = |cause: String| {
            Failure(tr!(
                lang,
                "error-simulated-tournament",
                seed = seed.to_string(),
                cause = cause
            ))
        };
        let SimulatedTournament {
            tournament, games, ..
        } = SimulatedTournament::play(players as usize, seed, self.skill, self.chaos)
            .map_err(failure)?;
        for (number, session) in (1..).zip(&games) {
            self.save_game(
                lang,
                &game_file::to_text(session),
                seed,
                number,
                games.len(),
            )?;
        }

        let winners = |table: &TournamentTable| {
            table
                .result()
                .map(|result| result.winners.clone())
                .unwrap_or_default()
        };
        let mut lines = Vec::new();
        for (id, table) in tournament.tables() {
            lines.push(tr!(
                lang,
                "simulated-table",
                table = lang.round_and_table(&tournament, id),
                players = lang.players_named(&tournament, &table.players),
                winners = lang.players_named(&tournament, &winners(table))
            ));
        }
        lines.push(tr!(
            lang,
            "simulated-champion",
            player = tournament.champion(),
            seed = seed.to_string()
        ));
        let table_json =
            |table: &TournamentTable| json!({"players": table.players, "winners": winners(table)});
        let rounds = tournament
            .rounds()
            .iter()
            .map(|round| json!({"tables": Vec::from_iter(round.tables.iter().map(table_json))}));
        out.report(&json!({"rounds": Vec::from_iter(rounds), "champion": tournament.champion(), "seed": seed}), &lines)?;
        Ok(YesOrNo::Yes)
    }
}

fn summary(session: &Session) -> Summary {
    let table = session.game().table();
    Summary {
        winners: table.winners().unwrap_or_default().to_vec(),
        turns: table.turns,
    }
}
