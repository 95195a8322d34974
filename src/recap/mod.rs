//! What is kept of a games night: a page to print or post, and a table for a spreadsheet.

mod page;
mod spreadsheet;
#[cfg(test)]
mod tests;

use crate::evening::{Evening, Person};
use crate::rummy::game::{Event, LayRecord, PublicView};
use crate::scene::Scene;
use crate::text::{Lang, tr};
use crate::tournament::Tournament;

/// A lay that a person has juggled on the big screen or at the laptop.
#[derive(Clone, Debug)]
pub struct NightLay {
    pub juggler: Person,
    pub record: LayRecord,
    /// The saved game, and the number of the performance in it.
    pub game: String,
    pub performance: Option<usize>,
}

impl NightLay {
    /// Lists the legal lays of these games, the hardest first.
    pub fn of_games(games: &[(String, PublicView)], evening: &Evening) -> Vec<Self> {
        let mut lays = Vec::new();
        for (game, view) in games {
            for turn in &view.turns {
                for event in &turn.events {
                    let Event::Laid(record) = event else { continue };
                    let player = view.table.player(record.seat);
                    if player.is_human() && !record.overruled {
                        let juggler = evening
                            .people
                            .get(&player.identity())
                            .cloned()
                            .unwrap_or(Person::of(player));
                        lays.push(Self {
                            juggler,
                            record: (**record).clone(),
                            game: game.clone(),
                            performance: turn.performance,
                        });
                    }
                }
            }
        }
        lays.sort_by(|a, b| {
            b.record
                .thrown
                .difficulty()
                .total_cmp(&a.record.thrown.difficulty())
        });
        lays
    }
}

/// One value in a list.
#[derive(Clone, Debug, PartialEq)]
enum Cell {
    Text(String),
    Number(usize),
    /// A pattern's numbers, and the link that shows it.
    Pattern(String, Option<String>),
    Empty,
}

/// A column that a list can have. The spreadsheet has all of them, in this order.
#[derive(Clone, Copy, Debug, PartialEq)]
enum RecapColumn {
    Rank,
    Name,
    Level,
    Reached,
    CardsLeft,
    Wins,
    CardsLaid,
    Points,
    Laid,
    Pattern,
}

impl RecapColumn {
    const ALL: [Self; 10] = [
        Self::Rank,
        Self::Name,
        Self::Level,
        Self::Reached,
        Self::CardsLeft,
        Self::Wins,
        Self::CardsLaid,
        Self::Points,
        Self::Laid,
        Self::Pattern,
    ];

    fn title(self, lang: Lang) -> String {
        match self {
            Self::Rank => tr!(lang, "recap-rank"),
            Self::Name => tr!(lang, "recap-name"),
            Self::Level => tr!(lang, "recap-level"),
            Self::Reached => tr!(lang, "recap-reached"),
            Self::CardsLeft => tr!(lang, "recap-cards-left"),
            Self::Wins => tr!(lang, "big-screen-column-wins"),
            Self::CardsLaid => tr!(lang, "recap-cards-laid"),
            Self::Points => tr!(lang, "big-screen-column-points"),
            Self::Laid => tr!(lang, "recap-laid"),
            Self::Pattern => tr!(lang, "recap-pattern"),
        }
    }
}

/// A list with a heading, such as the standings or one table's result.
struct RecapList {
    heading: String,
    columns: Vec<RecapColumn>,
    rows: Vec<Vec<Cell>>,
}

/// Everything that is saved of a night.
pub struct Recap {
    lang: Lang,
    title: String,
    champion: Option<String>,
    lists: Vec<RecapList>,
}

impl Recap {
    /// `site` is the address of the browser version. Without it, patterns link to Juggling Lab's site.
    pub fn new(
        lang: Lang,
        evening: &Evening,
        tournament: &Tournament,
        lays: &[NightLay],
        site: Option<&str>,
    ) -> Self {
        let mut lists = vec![standings(lang, evening, tournament)];
        lists.extend(results(lang, tournament));
        lists.extend([audience(lang, evening), patterns(lang, lays, site)]);
        lists.retain(|list| !list.rows.is_empty());
        let title = match evening.title.trim() {
            "" => tr!(lang, "game-name"),
            title => title.to_owned(),
        };
        Self {
            lang,
            title,
            champion: tournament
                .champion()
                .map(|player| tournament.name(player).to_owned()),
            lists,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.lists.is_empty()
    }
}

/// The tournament's standings, or without one those of the evening's games.
fn standings(lang: Lang, evening: &Evening, tournament: &Tournament) -> RecapList {
    let heading = tr!(lang, "standings");
    let mut rows = Vec::new();
    for placing in tournament.standings() {
        let entrant = &tournament.roster()[placing.player];
        rows.push(vec![
            Cell::Number(placing.rank),
            Cell::Text(entrant.name.clone()),
            Cell::Number(entrant.level.balls().into()),
            Cell::Text(lang.round_name(tournament, placing.round)),
        ]);
    }
    if !rows.is_empty() {
        return RecapList {
            heading,
            columns: vec![
                RecapColumn::Rank,
                RecapColumn::Name,
                RecapColumn::Level,
                RecapColumn::Reached,
            ],
            rows,
        };
    }
    let standings = evening.standings();
    let records = Vec::from_iter(
        standings
            .iter()
            .map(|player| (player.wins, player.cards_laid, player.recognised)),
    );
    for (player, record) in standings.into_iter().zip(&records) {
        rows.push(vec![
            Cell::Number(1 + records.partition_point(|other| other > record)),
            Cell::Text(player.name),
            Cell::Number(player.wins.into()),
            Cell::Number(player.cards_laid.into()),
        ]);
    }
    RecapList {
        heading,
        columns: vec![
            RecapColumn::Rank,
            RecapColumn::Name,
            RecapColumn::Wins,
            RecapColumn::CardsLaid,
        ],
        rows,
    }
}

/// The result of each table, the final first.
fn results(lang: Lang, tournament: &Tournament) -> Vec<RecapList> {
    let mut tables = Vec::from_iter(tournament.tables());
    tables.sort_by_key(|(id, _)| std::cmp::Reverse(id.round));
    let mut lists = Vec::new();
    for (id, table) in tables {
        let Some(result) = table.result() else {
            continue;
        };
        let mut players = table.players.clone();
        players.sort_by_key(|&player| result.place(player));
        let row = |player| {
            vec![
                Cell::Number(result.place(player)),
                Cell::Text(tournament.name(player).to_owned()),
                result.cards_of(player).map_or(Cell::Empty, Cell::Number),
            ]
        };
        lists.push(RecapList {
            heading: lang.round_and_table(tournament, id),
            columns: vec![RecapColumn::Rank, RecapColumn::Name, RecapColumn::CardsLeft],
            rows: players.into_iter().map(row).collect(),
        });
    }
    lists
}

fn audience(lang: Lang, evening: &Evening) -> RecapList {
    /// Everyone down to this rank is listed.
    const LAST_RANK: usize = 10;
    let best = evening.guests.best_guessers();
    let mut rows = Vec::new();
    for guest in &best {
        let rank = 1 + best.partition_point(|other| other.points > guest.points);
        if rank <= LAST_RANK {
            rows.push(vec![
                Cell::Number(rank),
                Cell::Text(guest.name.clone()),
                Cell::Number(guest.points as usize),
            ]);
        }
    }
    RecapList {
        heading: tr!(lang, "best-guessers"),
        columns: vec![RecapColumn::Rank, RecapColumn::Name, RecapColumn::Points],
        rows,
    }
}

fn patterns(lang: Lang, lays: &[NightLay], site: Option<&str>) -> RecapList {
    let row = |lay: &NightLay| {
        let thrown = lay.record.thrown.to_string();
        let mut scene = Scene::of_pattern(&thrown);
        scene.style.variation = lay.record.modification.shown;
        vec![
            Cell::Pattern(thrown, scene.link(site)),
            Cell::Text(lay.record.lay.laid().to_string()),
            Cell::Text(lay.juggler.name.clone()),
        ]
    };
    RecapList {
        heading: tr!(lang, "recap-patterns"),
        columns: vec![RecapColumn::Pattern, RecapColumn::Laid, RecapColumn::Name],
        rows: lays.iter().map(row).collect(),
    }
}
