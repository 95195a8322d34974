//! Saved games: a header line, then a line for each entry. `docs/files.md` describes the format.

mod in_progress;

pub use in_progress::GameFile;

use super::Storage;
use crate::rummy::game::{Entry, Session, Setup};
use serde::{Deserialize, Serialize};
use std::io;
use std::time::Duration;
use web_time::{SystemTime, UNIX_EPOCH};

pub const FOLDER: &str = "games";
const FORMAT: &str = "siteswap-rummy-game";
/// Each version only adds to the one before, so one reader does for all.
const VERSION: u32 = 3;
pub const ENDING: &str = "jsonl";
pub const MAX_BYTES: usize = 4 << 20;

#[derive(Serialize, Deserialize)]
struct Header<S> {
    format: String,
    version: u32,
    setup: S,
}

#[derive(Serialize, Deserialize)]
struct Line {
    /// Counts from 1, so that a lost line is noticed.
    step: usize,
    entry: Entry,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Unusable {
    Unreadable(String),
    TooBig,
    NotAGame,
    /// The header is damaged, so there is nothing to recover.
    BadHeader(String),
    Newer(u32),
    /// Another running copy of the program is playing it.
    InUse,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    /// The game as far as it could be read.
    pub session: Session,
    /// The number of the first line that could not be used.
    pub damaged_at: Option<usize>,
}

fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default() + "\n"
}

fn entry_lines(session: &Session, from: usize) -> String {
    let numbered = session.entries().iter().cloned().zip(1..).skip(from);
    numbered.map(|(entry, step)| json_line(&Line { step, entry })).collect()
}

pub fn to_text(session: &Session) -> String {
    as_version(session, VERSION)
}

/// The version of these bytes, if they are the session exactly as some release has written it.
fn written_as(bytes: &[u8], session: &Session) -> Option<u32> {
    (1..=VERSION).rev().find(|&version| bytes == as_version(session, version).as_bytes())
}

fn as_version(session: &Session, version: u32) -> String {
    json_line(&Header { format: FORMAT.to_owned(), version, setup: session.setup() }) + &entry_lines(session, 0)
}

pub fn from_text(text: &str) -> Result<Loaded, Unusable> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let mut lines = (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty());
    let first = lines.next().map(|(_, line)| line).filter(|line| line.contains(FORMAT)).ok_or(Unusable::NotAGame)?;
    if text.len() > MAX_BYTES {
        return Err(Unusable::TooBig);
    }
    let bad_header = |error: &dyn std::error::Error| Unusable::BadHeader(error.to_string());
    let any: serde_json::Value = serde_json::from_str(first).map_err(|error| bad_header(&error))?;
    if let Some(version) = any["version"].as_u64().filter(|&version| version > VERSION.into()) {
        return Err(Unusable::Newer(version.try_into().unwrap_or(u32::MAX)));
    }
    let header: Header<Setup> = serde_json::from_value(any).map_err(|error| bad_header(&error))?;
    let mut session = Session::new(header.setup).map_err(|error| bad_header(&error))?;
    let mut follows = |line: &str| {
        serde_json::from_str(line)
            .is_ok_and(|Line { step, entry }| step == session.entries().len() + 1 && session.enter(entry).is_ok())
    };
    let damaged_at = lines.find(|(_, line)| !follows(line)).map(|(number, _)| number);
    Ok(Loaded { session, damaged_at })
}

impl From<io::Error> for Unusable {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::FileTooLarge { Self::TooBig } else { Self::Unreadable(error.to_string()) }
    }
}

pub fn of(content: io::Result<Vec<u8>>) -> Result<Loaded, Unusable> {
    from_text(&super::decode(&content?))
}

/// A saved game, by the name of its file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(String);

impl GameId {
    fn unused() -> Self {
        let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        Self(format!("game-{seconds}-{:08x}.{ENDING}", rand::random::<u32>()))
    }

    /// Any folders before the name are left out: every saved game is in the one folder.
    pub fn named(path: &str) -> Self {
        Self(path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned())
    }

    pub fn file_name(&self) -> &str {
        &self.0
    }

    pub fn stem(&self) -> &str {
        self.0.rsplit_once('.').map_or(&self.0, |(stem, _)| stem)
    }

    /// Within the storage.
    pub fn name(&self) -> String {
        format!("{FOLDER}/{}", self.0)
    }

    pub fn bytes(&self, storage: &dyn Storage) -> io::Result<Vec<u8>> {
        storage.read(&self.name(), MAX_BYTES)
    }

    pub fn exists(&self, storage: &dyn Storage) -> bool {
        !storage.read(&self.name(), 0).is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
    }

    pub fn load(&self, storage: &dyn Storage) -> Result<Loaded, Unusable> {
        of(self.bytes(storage))
    }

    pub fn delete(&self, storage: &dyn Storage) -> Result<(), Unusable> {
        let _lock = storage.lock(&self.name()).ok_or(Unusable::InUse)?;
        Ok(storage.remove(&self.name())?)
    }
}

/// The saved games with the time since their last step, the latest first.
pub fn list(storage: &dyn Storage) -> Vec<(Duration, GameId)> {
    let files = storage.list(FOLDER).into_iter().filter(|(name, _)| name.ends_with(&format!(".{ENDING}")));
    let mut games = Vec::from_iter(files.map(|(name, age)| (age, GameId(name))));
    games.sort_by(|a, b| (a.0, &b.1).cmp(&(b.0, &a.1)));
    games
}

/// Adds a game from outside to the saved ones, unless the very same is among them.
pub fn import(storage: &dyn Storage, session: &Session) -> io::Result<GameId> {
    let text = to_text(session);
    let is_same = |id: &GameId| {
        storage
            .read(&id.name(), text.len())
            .is_ok_and(|bytes| bytes.len() == text.len() && written_as(&bytes, session).is_some())
    };
    if let Some(same) = list(storage).into_iter().map(|(_, id)| id).find(is_same) {
        return Ok(same);
    }
    let id = GameId::unused();
    storage.write(&id.name(), &text).map(|()| id)
}

#[cfg(test)]
mod tests;
