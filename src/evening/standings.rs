//! The results of the evening's games, and the standings and highlights that they add up to.

use super::{People, Timestamp};
use crate::merge::Versions;
use crate::rummy::game::{LayRecord, PlayerId, Seat, Table};
use crate::rummy::{Cards, Lay, Level};
use crate::siteswap::{Numbers, Variation};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// One player's record, of a game or of the evening.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub name: String,
    /// The player's id. If there is none, the name serves as the id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<PlayerId>,
    pub games: u16,
    pub wins: u16,
    pub cards_laid: u16,
    /// How many lays the player has recognised. Tricks do not count.
    pub recognised: u16,
}

/// A lay that is worth showing again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Highlight {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<PlayerId>,
    pub cards: Cards,
    pub level: Level,
    pub thrown: Numbers,
    pub variation: Variation,
}

impl Standing {
    pub fn identity(&self) -> PlayerId {
        identity(&self.id, &self.name)
    }
}

fn identity(id: &Option<PlayerId>, name: &str) -> PlayerId {
    id.clone().unwrap_or_else(|| PlayerId(name.to_owned()))
}

impl Highlight {
    pub fn identity(&self) -> PlayerId {
        identity(&self.id, &self.name)
    }

    pub fn laid(&self) -> Numbers {
        Lay::new(self.cards.clone(), self.level).laid()
    }
}

/// A game that belongs to the evening, with its result.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct EnrolledGame {
    game: String,
    /// The record of each human player. The list is empty until the game is over.
    players: Vec<Standing>,
    highlights: Vec<Highlight>,
    /// When the game was dealt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    at: Option<Timestamp>,
    /// Whether the game is from an earlier day. If so, it does not count unless the host says so.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_past: bool,
}

impl EnrolledGame {
    fn count_tonight(&mut self, now: Timestamp) {
        self.at = Some(now);
        self.is_past = false;
    }
}

/// The games of this evening and of earlier ones, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results(Vec<EnrolledGame>);

impl Results {
    /// Beyond this many games, the oldest drop out.
    pub const MOST_GAMES: usize = 200;
    const MOST_HIGHLIGHTS: usize = 5;

    pub(super) fn merged(versions: Versions<Self>) -> Self {
        Self(versions.list(|results| &results.0, |enrolled| &enrolled.game))
    }

    fn finished(&self, is_past: bool) -> impl Iterator<Item = &EnrolledGame> {
        self.0
            .iter()
            .filter(move |enrolled| enrolled.is_past == is_past && !enrolled.players.is_empty())
    }

    /// The number of finished games that count this evening.
    pub fn games(&self) -> usize {
        self.finished(false).count()
    }

    /// The number of finished games from earlier days.
    pub fn past_games(&self) -> usize {
        self.finished(true).count()
    }

    /// Make a game count for this evening.
    pub fn enrol(&mut self, game: &str, now: Timestamp) {
        self.expire_after_a_night(now);
        if self.0.iter().all(|enrolled| enrolled.game != game) {
            self.0.push(EnrolledGame {
                game: game.to_owned(),
                ..EnrolledGame::default()
            });
        }
        for enrolled in self.0.iter_mut().filter(|enrolled| enrolled.game == game) {
            enrolled.count_tonight(now);
        }
        self.0
            .drain(..self.0.len().saturating_sub(Self::MOST_GAMES));
    }

    /// After a night without a game, the standings start again.
    pub fn expire_after_a_night(&mut self, now: Timestamp) {
        let latest = self.0.iter().filter_map(|enrolled| enrolled.at).max();
        if latest.is_some_and(|latest| !latest.is_tonight(now)) {
            for enrolled in &mut self.0 {
                enrolled.is_past = true;
            }
        }
    }

    pub(super) fn count_past_games(&mut self, now: Timestamp) {
        for enrolled in &mut self.0 {
            enrolled.count_tonight(now);
        }
    }

    /// The names of the games that count this evening, finished or not.
    pub fn current_games(&self) -> Vec<String> {
        self.0
            .iter()
            .filter(|enrolled| !enrolled.is_past)
            .map(|enrolled| enrolled.game.clone())
            .collect()
    }

    pub(super) fn has_result_of(&self, game: &str) -> bool {
        self.0
            .iter()
            .any(|enrolled| enrolled.game == game && !enrolled.players.is_empty())
    }

    pub(super) fn forget(&mut self, game: &str) {
        self.0.retain(|enrolled| enrolled.game != game);
    }

    pub(super) fn move_game(&mut self, from: &str, to: &str) {
        for enrolled in self.0.iter_mut().filter(|enrolled| enrolled.game == from) {
            to.clone_into(&mut enrolled.game);
        }
    }

    /// Bring an enrolled game's result in line with its table. A game has a result only if it is
    /// over and at least two people have played it.
    pub(super) fn update(&mut self, game: &str, table: &Table) {
        let Some(enrolled) = self.0.iter_mut().find(|enrolled| enrolled.game == game) else {
            return;
        };
        let is_human = |seat: &Seat| table.player(*seat).is_human();
        let humans = Vec::from_iter((0..table.seats.len()).map(Seat).filter(is_human));
        let winners = match table.winners() {
            Some(winners) if humans.len() > 1 => winners,
            _ => {
                enrolled.players.clear();
                enrolled.highlights.clear();
                return;
            }
        };
        let standing = |seat: Seat| Standing {
            name: table.player(seat).name.clone(),
            id: table.player(seat).id.clone(),
            games: 1,
            wins: winners.contains(&seat).into(),
            cards_laid: table
                .played
                .iter()
                .filter(|lay| lay.seat == seat)
                .map(|lay| lay.added().len() as u16)
                .sum(),
            recognised: table
                .played
                .iter()
                .filter(|lay| lay.recogniser == Some(seat))
                .count() as u16,
        };
        let highlight = |record: &LayRecord| Highlight {
            name: table.player(record.seat).name.clone(),
            id: table.player(record.seat).id.clone(),
            cards: record.lay.cards.clone(),
            level: record.lay.level,
            thrown: record.thrown.clone(),
            variation: record.modification.shown,
        };
        enrolled.players = humans.into_iter().map(standing).collect();
        enrolled.highlights = hardest(
            table
                .played
                .iter()
                .filter(|record| !record.overruled && is_human(&record.seat))
                .map(highlight),
        );
    }

    /// Add up each player's games. Players are ranked by wins, then by cards laid, then by patterns
    /// recognised.
    pub(super) fn standings(&self, people: &People) -> Vec<Standing> {
        let mut standings: Vec<Standing> = Vec::new();
        for standing in self.finished(false).flat_map(|finished| &finished.players) {
            let (id, name) = current_identity(&standing.id, &standing.name, people);
            match standings.iter_mut().find(|sum| sum.id == id) {
                Some(sum) => {
                    sum.games = sum.games.saturating_add(standing.games);
                    sum.wins = sum.wins.saturating_add(standing.wins);
                    sum.cards_laid = sum.cards_laid.saturating_add(standing.cards_laid);
                    sum.recognised = sum.recognised.saturating_add(standing.recognised);
                }
                None => standings.push(Standing {
                    id,
                    name,
                    ..standing.clone()
                }),
            }
        }
        standings.sort_by_key(|sum| Reverse((sum.wins, sum.cards_laid, sum.recognised)));
        standings
    }

    pub(super) fn highlights(&self, people: &People) -> Vec<Highlight> {
        let lays = self
            .finished(false)
            .flat_map(|finished| &finished.highlights);
        hardest(lays.map(|lay| {
            let (id, name) = current_identity(&lay.id, &lay.name, people);
            Highlight {
                id,
                name,
                ..lay.clone()
            }
        }))
    }
}

/// A player's id, with the name that they have now.
fn current_identity(
    id: &Option<PlayerId>,
    name: &str,
    people: &People,
) -> (Option<PlayerId>, String) {
    let id = identity(id, name);
    let name = people
        .get(&id)
        .map_or(name, |person| &person.name)
        .to_owned();
    (Some(id), name)
}

fn hardest(lays: impl Iterator<Item = Highlight>) -> Vec<Highlight> {
    let mut lays: Vec<Highlight> = lays.collect();
    lays.sort_by(|a, b| b.thrown.difficulty().total_cmp(&a.thrown.difficulty()));
    lays.truncate(Results::MOST_HIGHLIGHTS);
    lays
}
