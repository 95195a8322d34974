//! The notes that are stored beside the latest games: round counts and drafts.

use super::Versioned;
use super::game_file::GameId;
use crate::merge::Versions;
use crate::rummy::game::Notes;
use serde::{Deserialize, Serialize};

/// Beyond this many games, the notes that were changed longest ago are forgotten.
const MOST_GAMES: usize = 10;

/// The notes of the latest games, with the most recently changed at the end.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notebook {
    games: Vec<GameNotes>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct GameNotes {
    /// The stem of the game's file name.
    game: String,
    #[serde(flatten)]
    notes: Notes,
}

impl Versioned for Notebook {
    const FILE: &'static str = "notes.json";
    const VERSION: u32 = 1;

    fn merge(versions: Versions<Self>) -> Self {
        Self {
            games: versions.list(|notebook| &notebook.games, |entry| &entry.game),
        }
    }
}

impl Notebook {
    pub fn of(&self, game: &GameId) -> Notes {
        self.games
            .iter()
            .find(|entry| entry.game == game.stem())
            .map(|entry| entry.notes.clone())
            .unwrap_or_default()
    }

    pub fn change(&mut self, game: &GameId, edit: impl FnOnce(&mut Notes)) {
        let mut notes = self.of(game);
        edit(&mut notes);
        self.games.retain(|entry| entry.game != game.stem());
        self.games
            .drain(..self.games.len().saturating_sub(MOST_GAMES - 1));
        self.games.push(GameNotes {
            game: game.stem().to_owned(),
            notes,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rummy::game::{Count, DraftSlot, Seat};
    use crate::store::Document;

    #[test]
    fn notes_of_version_1_open() {
        let notebook =
            Document::<Notebook>::parse(include_str!("../../tests/data/notes-v1.json")).unwrap();
        let notes = notebook.of(&GameId::named("game-1798189200-4e5f6a7b.jsonl"));
        assert_eq!(
            [0, 4, 5].map(|performance| notes.count(performance)),
            [Count::Rounds(7), Count::Throws(57), Count::Rounds(0)]
        );
        let slots = [
            DraftSlot::NextLay(Seat(1), 0),
            DraftSlot::HiddenLay(3),
            DraftSlot::Guess(4),
            DraftSlot::Shown(4),
        ];
        assert_eq!(
            slots.map(|slot| notes.draft(slot).unwrap().text.as_str()),
            ["9 A 5", "53", "44", "441"]
        );
    }
}
