//! The wording of a tournament: its rounds, its plan, its results and its errors.

use super::{Lang, tr};
use crate::rummy::game::Player;
use crate::tournament::roster::RosterError;
use crate::tournament::{
    PlayerNumber, ResultError, RoundClock, SeatingQuestion, TableId, Tournament, TournamentRefusal,
    WallTime,
};

impl Lang {
    pub fn players_named(self, tournament: &Tournament, players: &[PlayerNumber]) -> String {
        self.list(
            players
                .iter()
                .map(|&player| tournament.name(player).to_owned()),
        )
    }

    pub fn round_name(self, tournament: &Tournament, round: usize) -> String {
        if tournament.is_play_off(round) {
            tr!(self, "tournament-play-off")
        } else if tournament.rounds()[round].is_final() {
            tr!(self, "tournament-final")
        } else {
            tr!(self, "tournament-round", number = round + 1)
        }
    }

    /// Names a table within its round. The only table of a final goes by the round's name.
    pub fn table_name(self, tournament: &Tournament, id: TableId) -> String {
        if tournament.rounds()[id.round].is_final() {
            self.round_name(tournament, id.round)
        } else {
            tr!(self, "tournament-table", number = id.table + 1)
        }
    }

    pub fn round_and_table(self, tournament: &Tournament, id: TableId) -> String {
        let mut parts = vec![
            self.round_name(tournament, id.round),
            self.table_name(tournament, id),
        ];
        parts.dedup();
        parts.join(" · ")
    }

    /// Says who goes on from a round.
    pub fn round_rule(self, tournament: &Tournament, round: usize) -> String {
        let tables = tournament.rounds()[round].tables.len();
        if tables == 1 {
            return tr!(self, "tournament-winner-is-champion");
        }
        let places = tournament.places_in_next_round(round);
        if places.is_multiple_of(tables) {
            tr!(self, "tournament-best-of-each", count = places / tables)
        } else {
            tr!(self, "tournament-best-overall", count = places)
        }
    }

    /// Describes the rounds that are planned for the present roster, and how long they take.
    pub fn tournament_plan(self, tournament: &Tournament) -> String {
        let plan = tournament.plan();
        let fields = plan.fields(tournament.present_players(), 0);
        tr!(
            self,
            "tournament-plan",
            rounds = plan.rounds,
            fields = Vec::from_iter(fields.iter().map(usize::to_string)).join(" → "),
            game = plan.game_minutes,
            all = plan.minutes(),
            packs = plan.tables(tournament.present_players(), 0)
        )
    }

    /// The time that is left as minutes and seconds, or the call for the last turns.
    pub fn round_clock(self, clock: RoundClock, now: WallTime) -> String {
        let seconds = clock.seconds_left(now);
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        if seconds == 0 {
            tr!(self, "tournament-time")
        } else if clock.is_paused() {
            tr!(self, "tournament-paused", time = time)
        } else {
            time
        }
    }

    pub fn seating_question(self, tournament: &Tournament, question: &SeatingQuestion) -> String {
        let mut sentences = vec![tr!(
            self,
            "tournament-seats-differ",
            round = self.round_name(tournament, question.round)
        )];
        if !question.missing.is_empty() {
            sentences.push(tr!(
                self,
                "tournament-seats-missing",
                names = self.players_named(tournament, &question.missing)
            ));
        }
        if !question.extra.is_empty() {
            sentences.push(tr!(
                self,
                "tournament-seats-extra",
                names = self.players_named(tournament, &question.extra)
            ));
        }
        sentences.join(" ")
    }

    pub fn result_error(self, error: &ResultError) -> String {
        match error {
            ResultError::NotANumber(word) => tr!(self, "result-not-a-number", word = word),
            ResultError::Count { given, players } => {
                tr!(self, "result-count", given = given, players = players)
            }
            ResultError::NobodyFinished => tr!(self, "result-nobody"),
            ResultError::SeveralWithoutCards => tr!(self, "result-several-out"),
            ResultError::TooManyCards => tr!(self, "result-too-many"),
            ResultError::WinnerHasMoreCards => tr!(self, "result-winner-has-more"),
        }
    }

    pub fn tournament_refusal(self, refusal: &TournamentRefusal) -> String {
        let (fewest, most) = Tournament::PLAYERS.into_inner();
        match refusal {
            TournamentRefusal::NotNow => tr!(self, "tournament-not-now"),
            TournamentRefusal::TooFewPlayers => tr!(self, "tournament-too-few", fewest = fewest),
            TournamentRefusal::TooManyPlayers => tr!(self, "tournament-too-many", most = most),
            TournamentRefusal::TableIsFull(table) => {
                tr!(self, "tournament-table-full", number = table + 1)
            }
            TournamentRefusal::LonePlayer(table) => {
                tr!(self, "tournament-lone-player", number = table + 1)
            }
            TournamentRefusal::TableHasResult(table) => {
                tr!(self, "tournament-table-done", number = table + 1)
            }
            TournamentRefusal::BadResult(error) => self.result_error(error),
        }
    }

    pub fn roster_error(self, error: &RosterError) -> String {
        /// A line is quoted up to this length.
        const QUOTED_CHARS: usize = 60;
        let quoted = |line: &str| String::from_iter(line.chars().take(QUOTED_CHARS));
        match error {
            RosterError::Empty => tr!(self, "roster-empty"),
            RosterError::NotText => tr!(self, "roster-not-text"),
            RosterError::TooLong => tr!(
                self,
                "tournament-too-many",
                most = Tournament::PLAYERS.end()
            ),
            RosterError::NoName(line) => tr!(self, "roster-no-name", line = quoted(line)),
            RosterError::LongName(name) => tr!(
                self,
                "roster-long-name",
                name = quoted(name),
                most = Player::LONGEST_NAME
            ),
            RosterError::NoLevel(line) => tr!(self, "roster-no-level", line = quoted(line)),
            RosterError::SeveralNumbers(line) => {
                tr!(self, "roster-several-numbers", line = quoted(line))
            }
            RosterError::Twice(name) => tr!(self, "roster-twice", name = name),
        }
    }
}
