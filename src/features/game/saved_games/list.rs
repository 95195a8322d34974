//! The summaries of saved games and matches, which their list and the start screen show.

use crate::features::game::requests::GameRequest;
use crate::rummy::game::MatchScore;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::siteswap::typed;
use crate::store::game_file::{GameFileError, GameId, LoadedGame};
use crate::text::{Lang, name_of, tr};
use crate::widgets::context::Cx;
use std::time::Duration;

const MINUTES_PER_HOUR: u64 = 60;
const MINUTES_PER_DAY: u64 = 24 * MINUTES_PER_HOUR;

/// The latest saved games. A game must be replayed to be listed, so older games are only read on
/// request.
#[derive(Default)]
pub struct GameList {
    pub entries: Vec<GameListEntry>,
    /// Whether there are older games than the listed ones.
    pub has_more: bool,
    /// The folder in which the games are stored, as the user is told.
    pub folder: String,
}

/// One item of the list: a single game, or a match with all its games.
pub enum GameListEntry {
    Game(SavedGame),
    Match {
        score: MatchScore,
        games: Vec<SavedGame>,
        /// The game with which the match continues.
        current: GameId,
    },
}

/// A game's file, with a summary of the game or the reason why it cannot be read.
pub struct SavedGame {
    pub id: GameId,
    age: Duration,
    summary: Result<SavedGameSummary, GameFileError>,
}

struct SavedGameSummary {
    players: Vec<String>,
    winners: Option<Vec<String>>,
    turns: usize,
    number_in_match: Option<usize>,
    /// The number of the file's damaged line, and how many steps come before that line.
    damage: Option<(usize, usize)>,
}

impl GameList {
    pub fn game(&self, id: &GameId) -> Option<&SavedGame> {
        self.entries
            .iter()
            .flat_map(GameListEntry::games)
            .find(|game| game.id == *id)
    }

    pub fn contains(&self, id: &GameId) -> bool {
        self.game(id).is_some()
    }
}

impl GameListEntry {
    pub fn games(&self) -> &[SavedGame] {
        match self {
            Self::Game(game) => std::slice::from_ref(game),
            Self::Match { games, .. } => games,
        }
    }

    pub fn is_unfinished(&self) -> bool {
        match self {
            Self::Game(game) => game.is_unfinished(),
            Self::Match { score, .. } => score.winners().is_none(),
        }
    }

    /// Continue the game or match. If its file has a problem, go to the list of saved games
    /// instead, so that the user sees the problem first.
    pub fn open(&self, cx: &mut Cx) {
        let game = match self {
            Self::Game(game) => Some(game),
            Self::Match { games, current, .. } => games.iter().find(|game| game.id == *current),
        };
        match game {
            Some(game) if game.is_intact() => cx.send(GameRequest::Resume(game.id.clone())),
            _ => cx.send(Navigation::Go(Screen::Saves)),
        }
    }

    pub fn description(&self, lang: Lang) -> String {
        match self {
            Self::Game(game) => format!("{} · {}", game.description(lang), game.name()),
            Self::Match { score, .. } => lang.match_score(score),
        }
    }
}

impl SavedGame {
    pub fn new(id: GameId, age: Duration, loaded: Result<LoadedGame, GameFileError>) -> Self {
        let summary = loaded.map(|loaded| {
            let table = loaded.session.game().table();
            SavedGameSummary {
                players: table.present().map(|seat| name_of(table, seat)).collect(),
                winners: table
                    .winners()
                    .map(|winners| winners.iter().map(|&seat| name_of(table, seat)).collect()),
                turns: table.turns,
                number_in_match: table.series.as_ref().map(|game_match| game_match.number()),
                damage: loaded
                    .damaged_at
                    .map(|line| (line, loaded.session.entries().len())),
            }
        });
        Self { id, age, summary }
    }

    /// Whether the game has no winner yet. A file that cannot be read counts as unfinished, so that
    /// Continue leads the user to the reason.
    pub fn is_unfinished(&self) -> bool {
        !self
            .summary
            .as_ref()
            .is_ok_and(|summary| summary.winners.is_some())
    }

    pub fn is_readable(&self) -> bool {
        self.summary.is_ok()
    }

    /// Whether the file can be read, and has no damaged line.
    pub fn is_intact(&self) -> bool {
        self.summary
            .as_ref()
            .is_ok_and(|summary| summary.damage.is_none())
    }

    pub fn number_in_match(&self) -> Option<usize> {
        self.summary.as_ref().ok()?.number_in_match
    }

    fn description(&self, lang: Lang) -> String {
        match &self.summary {
            Err(error) => lang.unusable(error),
            Ok(SavedGameSummary {
                damage: Some((line, steps)),
                ..
            }) => lang.damaged_game(*line, *steps),
            Ok(SavedGameSummary {
                winners: Some(winners),
                ..
            }) => {
                tr!(
                    lang,
                    "event-won",
                    names = lang.list(winners.clone()),
                    count = winners.len()
                )
            }
            Ok(SavedGameSummary { turns, .. }) => tr!(lang, "turn-number", turn = turns),
        }
    }

    /// The names of the players, or the file's name if the file cannot be read.
    pub fn name(&self) -> String {
        match &self.summary {
            Ok(summary) => summary.players.join(", "),
            Err(_) => typed::printable(self.id.file_name()),
        }
    }

    /// A line that says when the game was last played, and how it stands.
    pub fn details(&self, lang: Lang) -> String {
        let minutes = self.age.as_secs() / 60;
        let when = if minutes < 2 * MINUTES_PER_HOUR {
            tr!(lang, "ago-minutes", count = minutes)
        } else if minutes < 2 * MINUTES_PER_DAY {
            tr!(lang, "ago-hours", count = minutes / MINUTES_PER_HOUR)
        } else {
            tr!(lang, "ago-days", count = minutes / MINUTES_PER_DAY)
        };
        format!("{when} · {}", self.description(lang))
    }
}
