//! Saved games: a header line, then a line for each entry. `docs/files.md` describes the format.

mod in_progress;
pub mod matches;

pub use in_progress::GameFile;

use super::Storage;
use crate::rummy::game::{Entry, Session, Setup};
use serde::{Deserialize, Serialize};
use std::io;
use std::time::Duration;
use web_time::{SystemTime, UNIX_EPOCH};

pub const FOLDER: &str = "games";
const FORMAT: &str = "siteswap-rummy-game";
/// The format's version. Each one only adds to the one before, so one reader handles them all.
const VERSION: u32 = 6;
/// The file name extension of a saved game.
pub const EXTENSION: &str = "jsonl";
pub const MAX_BYTES: usize = 4 << 20;

#[derive(Serialize, Deserialize)]
struct Header<S> {
    format: String,
    version: u32,
    /// How many steps the game had when it was upgraded, if it was begun in an earlier version.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    steps_before_version_4: Option<usize>,
    setup: S,
}

#[derive(Serialize, Deserialize)]
struct Line {
    /// The step's number, counted from 1, so that a lost line is noticed.
    step: usize,
    entry: Entry,
}

/// Why a saved game cannot be opened or deleted.
#[derive(Clone, Debug, PartialEq)]
pub enum GameFileError {
    Unreadable(String),
    TooBig,
    NotAGame,
    /// The header is damaged, so there is nothing to recover.
    BadHeader(String),
    /// The file has this format version, which is newer than ours.
    Newer(u32),
    /// Another running copy of the program is playing the game.
    InUse,
}

/// A game that has been read from its file.
#[derive(Clone, Debug, PartialEq)]
pub struct LoadedGame {
    /// The game as far as it could be read.
    pub session: Session,
    /// The number of the first line that could not be used.
    pub damaged_at: Option<usize>,
}

fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default() + "\n"
}

/// Returns the lines for the session's entries, without the first `from` of them.
fn entry_lines(session: &Session, from: usize) -> String {
    let numbered = session.entries().iter().cloned().zip(1..).skip(from);
    numbered
        .map(|(entry, step)| json_line(&Line { step, entry }))
        .collect()
}

pub fn to_text(session: &Session) -> String {
    as_version(session, VERSION)
}

/// Returns the format version in which the session is written as exactly these bytes, if any.
fn written_as(bytes: &[u8], session: &Session) -> Option<u32> {
    (1..=VERSION)
        .rev()
        .find(|&version| bytes == as_version(session, version).as_bytes())
}

fn as_version(session: &Session, version: u32) -> String {
    let older_steps = session.entries_before_version_4();
    let steps_before_version_4 = (version >= 4 && older_steps > 0).then_some(older_steps);
    let header = Header {
        format: FORMAT.to_owned(),
        version,
        steps_before_version_4,
        setup: session.setup(),
    };
    json_line(&header) + &entry_lines(session, 0)
}

/// Parses a saved game, and replays its steps up to the first that is damaged.
pub fn from_text(text: &str) -> Result<LoadedGame, GameFileError> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let mut lines = (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty());
    let first = lines
        .next()
        .map(|(_, line)| line)
        .filter(|line| line.contains(FORMAT))
        .ok_or(GameFileError::NotAGame)?;
    if text.len() > MAX_BYTES {
        return Err(GameFileError::TooBig);
    }
    let bad_header = |error: &dyn std::error::Error| GameFileError::BadHeader(error.to_string());
    let json: serde_json::Value =
        serde_json::from_str(first).map_err(|error| bad_header(&error))?;
    if let Some(version) = json["version"]
        .as_u64()
        .filter(|&version| version > VERSION.into())
    {
        return Err(GameFileError::Newer(version.try_into().unwrap_or(u32::MAX)));
    }
    let header: Header<Setup> = serde_json::from_value(json).map_err(|error| bad_header(&error))?;
    let mut session = Session::new(header.setup).map_err(|error| bad_header(&error))?;
    let older_steps = if header.version < 4 {
        usize::MAX
    } else {
        header.steps_before_version_4.unwrap_or(0)
    };
    for (number, line) in lines {
        let was_entered = match serde_json::from_str(line) {
            Ok(Line { step, .. }) if step != session.entries().len() + 1 => false,
            Ok(Line { step, entry }) if step <= older_steps => {
                session.enter_from_before_version_4(entry).is_ok()
            }
            Ok(Line { entry, .. }) => session.enter(entry).is_ok(),
            Err(_) => false,
        };
        if !was_entered {
            return Ok(LoadedGame {
                session,
                damaged_at: Some(number),
            });
        }
    }
    Ok(LoadedGame {
        session,
        damaged_at: None,
    })
}

impl From<io::Error> for GameFileError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::FileTooLarge {
            Self::TooBig
        } else {
            Self::Unreadable(error.to_string())
        }
    }
}

/// Parses a saved game from the result of reading its file.
pub fn of(content: io::Result<Vec<u8>>) -> Result<LoadedGame, GameFileError> {
    from_text(&super::decode(&content?))
}

/// Identifies a saved game by the name of its file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(String);

impl GameId {
    /// Makes a new id from the time and a random number.
    fn unused() -> Self {
        let seconds = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default()
            .as_secs();
        Self(format!(
            "game-{seconds}-{:08x}.{EXTENSION}",
            rand::random::<u32>()
        ))
    }

    /// Takes the file name from a path. Its folders are left out, as all saved games are in one
    /// folder.
    pub fn named(path: &str) -> Self {
        Self(
            path.rsplit(['/', '\\'])
                .next()
                .unwrap_or_default()
                .to_owned(),
        )
    }

    pub fn with_stem(stem: &str) -> Self {
        Self::named(&format!("{stem}.{EXTENSION}"))
    }

    pub fn file_name(&self) -> &str {
        &self.0
    }

    pub fn stem(&self) -> &str {
        self.0.rsplit_once('.').map_or(&self.0, |(stem, _)| stem)
    }

    /// Returns the file's path within the storage.
    pub fn name(&self) -> String {
        format!("{FOLDER}/{}", self.0)
    }

    pub fn bytes(&self, storage: &dyn Storage) -> io::Result<Vec<u8>> {
        storage.read(&self.name(), MAX_BYTES)
    }

    pub fn exists(&self, storage: &dyn Storage) -> bool {
        !storage
            .read(&self.name(), 0)
            .is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
    }

    pub fn load(&self, storage: &dyn Storage) -> Result<LoadedGame, GameFileError> {
        of(self.bytes(storage))
    }

    pub fn delete(&self, storage: &dyn Storage) -> Result<(), GameFileError> {
        let _lock = storage.lock(&self.name()).ok_or(GameFileError::InUse)?;
        Ok(storage.remove(&self.name())?)
    }
}

/// Adds a game from a backup under the name by which the evening knows it. A game of that name is
/// replaced only by a later state of itself. Returns whether anything was new.
pub fn restore(storage: &dyn Storage, id: &GameId, text: &str) -> io::Result<bool> {
    if !id.exists(storage) {
        storage.write(&id.name(), text)?;
        return Ok(true);
    }
    let Ok(LoadedGame {
        session: theirs, ..
    }) = from_text(text)
    else {
        return Ok(false);
    };
    if let Ok(LoadedGame {
        session: ours,
        damaged_at,
    }) = id.load(storage)
    {
        let ours_includes_theirs = ours.after(theirs.entries().len()) == theirs;
        if ours_includes_theirs {
            return Ok(false);
        }
        let theirs_includes_ours = theirs.after(ours.entries().len()) == ours;
        if theirs_includes_ours
            && damaged_at.is_none()
            && let Some(_lock) = storage.lock(&id.name())
        {
            storage.write(&id.name(), text)?;
            return Ok(true);
        }
    }
    let games_before = list(storage).len();
    import(storage, &theirs)?;
    Ok(list(storage).len() > games_before)
}

/// Lists the saved games with the time since their last step, the latest first.
pub fn list(storage: &dyn Storage) -> Vec<(Duration, GameId)> {
    let files = storage
        .list(FOLDER)
        .into_iter()
        .filter(|(name, _)| name.ends_with(&format!(".{EXTENSION}")));
    let mut games = Vec::from_iter(files.map(|(name, age)| (age, GameId(name))));
    games.sort_by(|(age, id), (other_age, other_id)| {
        age.cmp(other_age).then_with(|| other_id.cmp(id))
    });
    games
}

/// Where saved games are read from: the storage, or the app, which also holds steps that could not
/// be stored yet.
pub trait GameSource {
    /// Lists the games with the time since their last step, the latest first.
    fn list(&self) -> Vec<(Duration, GameId)>;

    fn bytes(&self, id: &GameId) -> io::Result<Vec<u8>>;

    fn load(&self, id: &GameId) -> Result<LoadedGame, GameFileError> {
        of(self.bytes(id))
    }
}

/// Adds a game from outside to the saved ones, unless the very same is among them.
pub fn import(storage: &dyn Storage, session: &Session) -> io::Result<GameId> {
    let text = to_text(session);
    // An earlier version wrote the same game with as many lines, and no more bytes.
    let has_as_many_lines =
        |bytes: &[u8]| bytes.iter().filter(|&&byte| byte == b'\n').count() == text.lines().count();
    let is_same = |id: &GameId| {
        let bytes = storage.read(&id.name(), text.len());
        bytes.is_ok_and(|bytes| has_as_many_lines(&bytes) && written_as(&bytes, session).is_some())
    };
    if let Some(same) = list(storage).into_iter().map(|(_, id)| id).find(is_same) {
        return Ok(same);
    }
    let id = GameId::unused();
    storage.write(&id.name(), &text)?;
    Ok(id)
}

#[cfg(test)]
mod tests;
