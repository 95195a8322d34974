//! The messages that the game's systems serve.

use crate::evening::EveningChange;
use crate::rummy::game::{Count, Draft, Entry, Session, Setup, Slot};
use crate::store::game_file::GameId;
use bevy::prelude::*;

/// Which game is at the table.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum GameRequest {
    Start(Setup),
    Resume(GameId),
    /// Goes on with a game from outside the storage.
    Adopt(Box<Session>),
    /// Opens a saved game with steps that its file lacks, since the storage was full.
    Restore(GameId, Box<Session>),
    /// Opens the next game of the match at the table, or else a rematch.
    Next,
}

/// What the laptop's screens ask of the open game.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum TableRequest {
    /// An entry, and the version of the view that the user saw.
    Play(Entry, usize),
    /// Computer players need not wait any longer.
    Hurry,
    /// Adds to the rounds or throws, whichever are being counted.
    CountOn(isize),
    /// Sets the count after a drop, or to count the other way.
    CountAgain(Count),
    KeepDraft(Slot, Draft),
}

/// Someone's entry, made on the view with this version. A stale one is dropped, so that a double tap counts once.
#[derive(Message, Clone, Debug)]
pub struct Play {
    pub entry: Entry,
    pub version: usize,
    /// A phone's play is answered by a `Ruling` with this number.
    pub ticket: Option<usize>,
}

impl Play {
    pub fn new(entry: Entry, version: usize) -> Self {
        Self { entry, version, ticket: None }
    }
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum SavedGamesRequest {
    ListOlder,
    SaveAsFile(GameId),
    Delete {
        id: GameId,
        /// The evening's standings and the spectators' points stay as they are.
        keeps_results: bool,
    },
    /// Saves everything that is stored as one file.
    SaveBackup,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum ReplayRequest {
    /// Without a name, this replays the game at the table.
    Open(Option<GameId>),
    Step(usize),
    /// Adds a game from a file to the saved ones, and goes on with it if it is unfinished.
    Keep,
}

/// The game's screens send it too, when a seat moves to the laptop or a game is deleted. The event serves it.
impl Message for EveningChange {}

pub fn plugin(app: &mut App) {
    app.add_message::<GameRequest>().add_message::<TableRequest>().add_message::<Play>();
    app.add_message::<SavedGamesRequest>().add_message::<ReplayRequest>().add_message::<EveningChange>();
}
