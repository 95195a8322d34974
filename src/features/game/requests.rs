//! The messages that the game's systems handle.

use crate::evening::EveningChange;
use crate::rummy::game::{Count, Draft, DraftSlot, Entry, Session, Setup};
use crate::store::game_file::GameId;
use bevy::prelude::*;

/// A request to open a game at the table.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum GameRequest {
    Start(Setup),
    Resume(GameId),
    /// Import a game from outside the storage, and continue it.
    Import(Box<Session>),
    /// Open a saved game with steps that its file lacks, because the storage was full.
    Restore(GameId, Box<Session>),
    /// Open the next game of the current match, or a rematch if there is none.
    Next,
}

/// What the laptop's screens ask of the open game.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum TableRequest {
    /// Apply an entry. The number is the version of the view that the user saw.
    Play(Entry, usize),
    /// Let the computer players act now, without waiting any longer.
    Hurry,
    /// Add to the rounds or throws, whichever are being counted.
    AddToCount(isize),
    /// Set the count, after a drop or to switch between counting rounds and throws.
    SetCount(Count),
    /// Store a half-typed input in the game's notes.
    KeepDraft(DraftSlot, Draft),
}

/// An entry for the referee, from the laptop, a phone or a computer player.
#[derive(Message, Clone, Debug)]
pub struct Play {
    pub entry: Entry,
    /// The version of the view on which the entry was made. A stale entry is dropped, so that a
    /// double tap counts once.
    pub version: usize,
    /// A phone's play is answered by a `PlayOutcome` with this number.
    pub ticket: Option<usize>,
}

impl Play {
    pub fn new(entry: Entry, version: usize) -> Self {
        Self {
            entry,
            version,
            ticket: None,
        }
    }
}

/// A request from the list of saved games.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum SavedGamesRequest {
    ListOlder,
    SaveAsFile(GameId),
    Delete {
        id: GameId,
        /// Whether the evening's standings and the spectators' points still count the game.
        keeps_results: bool,
    },
    /// Save everything that is stored as one file.
    SaveBackup,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum ReplayRequest {
    /// Replay a saved game, or the open game if no id is given.
    Open(Option<GameId>),
    /// Show the game as it was after this many steps.
    Step(usize),
    /// Add a game from a file to the saved games, and continue it if it is unfinished.
    Keep,
}

/// The event feature handles this message. It is registered here because the game sends it too,
/// when a seat moves to the laptop or a game is deleted.
impl Message for EveningChange {}

pub fn plugin(app: &mut App) {
    app.add_message::<GameRequest>()
        .add_message::<TableRequest>()
        .add_message::<Play>();
    app.add_message::<SavedGamesRequest>()
        .add_message::<ReplayRequest>()
        .add_message::<EveningChange>();
}
