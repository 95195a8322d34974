//! Finding the saved games that make up a match.

use super::{GameId, GameSource};
use crate::rummy::game::{MatchId, Session, Table};

/// One saved game of a match.
pub struct MatchGame {
    pub id: GameId,
    /// The game's table, with the results of the match's other games filled in.
    pub table: Table,
}

/// Returns the match that a game belongs to. A game that was dealt before version 4 stores no id
/// for its match, so the name of its file serves as one.
pub fn match_of(id: &GameId, session: &Session) -> Option<MatchId> {
    let stored_id = session.setup().series.as_ref()?.id.clone();
    Some(stored_id.unwrap_or_else(|| MatchId(id.stem().to_owned())))
}

/// Returns every game of this game's match in order, including this one. The list is empty for a
/// single game. Of two copies of another game, the one that was played last counts.
pub fn games_of_match(source: &dyn GameSource, id: &GameId, session: &Session) -> Vec<MatchGame> {
    let Some(wanted) = match_of(id, session) else {
        return Vec::new();
    };
    let number_of = |table: &Table| table.series.as_ref().map(|series| series.number());
    let mut games = vec![MatchGame {
        id: id.clone(),
        table: session.game().table().clone(),
    }];
    for (_, other) in source.list() {
        let Ok(bytes) = source.bytes(&other) else {
            continue;
        };
        // Replaying a game takes much longer than looking for the match's id in its text.
        let text = crate::store::decode(&bytes);
        if other == *id || !(text.contains(&wanted.0) || other.stem() == wanted.0) {
            continue;
        }
        let Ok(loaded) = super::from_text(&text) else {
            continue;
        };
        let table = loaded.session.game().table();
        let is_new = games
            .iter()
            .all(|game| number_of(&game.table) != number_of(table));
        if is_new && match_of(&other, &loaded.session).as_ref() == Some(&wanted) {
            games.push(MatchGame {
                id: other,
                table: table.clone(),
            });
        }
    }
    games.sort_by_key(|game| number_of(&game.table));

    let results = Vec::from_iter(games.iter().filter_map(|game| game.table.result()));
    for series in games
        .iter_mut()
        .filter_map(|game| game.table.series.as_mut())
    {
        series.id = Some(wanted.clone());
        series.other_games = results
            .iter()
            .filter(|result| result.number != series.number())
            .cloned()
            .collect();
    }
    games
}

/// Returns the game at which a match goes on: its first unfinished one, or else its last.
pub fn current_game(games: &[MatchGame]) -> Option<&MatchGame> {
    games
        .iter()
        .find(|game| game.table.winners().is_none())
        .or(games.last())
}
