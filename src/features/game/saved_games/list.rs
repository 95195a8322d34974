//! What the list of saved games and the start screen know of each game and match.

use crate::features::game::requests::GameRequest;
use crate::rummy::game::MatchScore;
use crate::shell::navigation::Navigation;
use crate::store::game_file::{GameId, Loaded, Unusable};
use crate::text::{Lang, name_of, tr};
use crate::widgets::context::Cx;

use crate::shell::screen::Screen;
use std::time::Duration;

/// The latest saved games. Each is replayed to be listed, so older ones come on request.
#[derive(Default)]
pub struct GameList {
    pub entries: Vec<GameListEntry>,
    pub has_more: bool,
    /// The folder that they are in.
    pub place: String,
}

pub enum GameListEntry {
    Game(SavedGame),
    Match {
        score: MatchScore,
        games: Vec<SavedGame>,
        /// The game at which the match goes on.
        current: GameId,
    },
}

pub struct SavedGame {
    pub id: GameId,
    age: Duration,
    summary: Result<Summary, Unusable>,
}

struct Summary {
    players: Vec<String>,
    winners: Option<Vec<String>>,
    turns: usize,
    /// Which game of its match it is.
    number: Option<usize>,
    /// The damaged line, and the steps before it.
    damage: Option<(usize, usize)>,
}

impl GameList {
    pub fn game(&self, id: &GameId) -> Option<&SavedGame> {
        self.entries.iter().flat_map(GameListEntry::games).find(|game| game.id == *id)
    }

    pub fn lists(&self, id: &GameId) -> bool {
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

    /// A game with a problem is never opened before the user has seen what it is.
    pub fn open(&self, cx: &mut Cx) {
        let game = match self {
            Self::Game(game) => Some(game),
            Self::Match { games, current, .. } => games.iter().find(|game| game.id == *current),
        };
        match game {
            Some(game) if game.is_sound() => cx.send(GameRequest::Resume(game.id.clone())),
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
    pub fn new(id: GameId, age: Duration, loaded: Result<Loaded, Unusable>) -> Self {
        let summary = loaded.map(|loaded| {
            let table = loaded.session.game().table();
            Summary {
                players: table.present().map(|seat| name_of(table, seat)).collect(),
                winners: table.winners().map(|winners| winners.iter().map(|&seat| name_of(table, seat)).collect()),
                turns: table.turns,
                number: table.series.as_ref().map(|series| series.number()),
                damage: loaded.damaged_at.map(|line| (line, loaded.session.entries().len())),
            }
        });
        Self { id, age, summary }
    }

    /// Also true of a file that cannot be used, so that Continue leads to the reason.
    pub fn is_unfinished(&self) -> bool {
        !self.summary.as_ref().is_ok_and(|summary| summary.winners.is_some())
    }

    pub fn is_readable(&self) -> bool {
        self.summary.is_ok()
    }

    pub fn is_sound(&self) -> bool {
        self.summary.as_ref().is_ok_and(|summary| summary.damage.is_none())
    }

    pub fn number_in_match(&self) -> Option<usize> {
        self.summary.as_ref().ok()?.number
    }

    fn description(&self, lang: Lang) -> String {
        match &self.summary {
            Err(why) => lang.unusable(why),
            Ok(Summary { damage: Some((line, steps)), .. }) => lang.damage(*line, *steps),
            Ok(Summary { winners: Some(winners), .. }) => {
                tr!(lang, "event-won", names = lang.list(winners.clone()), count = winners.len())
            }
            Ok(Summary { turns, .. }) => tr!(lang, "turn-number", turn = turns),
        }
    }

    /// The players, or the file's name if it cannot be read.
    pub fn name(&self) -> String {
        let file = |_| crate::siteswap::typed::printable(self.id.file_name());
        self.summary.as_ref().map_or_else(file, |summary| summary.players.join(", "))
    }

    /// When it was played, and how it stands.
    pub fn about(&self, lang: Lang) -> String {
        let when = match self.age.as_secs() / 60 {
            minutes @ ..120 => tr!(lang, "ago-minutes", count = minutes),
            minutes @ ..2880 => tr!(lang, "ago-hours", count = minutes / 60),
            minutes => tr!(lang, "ago-days", count = minutes / 1440),
        };
        format!("{when} · {}", self.description(lang))
    }
}
