//! Saved games: a header line, then a line for each entry. `docs/files.md` describes the format.

use crate::rummy::game::{Entry, Session, Setup};
use serde::{Deserialize, Serialize};
use std::fs::{File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

const FORMAT: &str = "siteswap-rummy-game";
const VERSION: u32 = 1;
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
    json_line(&Header { format: FORMAT.to_owned(), version: VERSION, setup: session.setup() })
        + &entry_lines(session, 0)
}

pub fn from_text(text: &str) -> Result<Loaded, Unusable> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let mut lines = (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty());
    let first = lines.next().map(|(_, line)| line).filter(|line| line.contains(FORMAT)).ok_or(Unusable::NotAGame)?;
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

impl Unusable {
    /// The file is a saved game all the same, and so must not be taken for a pattern list.
    pub fn is_of_a_game(&self) -> bool {
        matches!(self, Self::Newer(_) | Self::BadHeader(_))
    }
}

impl From<io::Error> for Unusable {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::FileTooLarge { Self::TooBig } else { Self::Unreadable(error.to_string()) }
    }
}

pub fn load(path: &Path) -> Result<Loaded, Unusable> {
    from_text(&super::decode(&super::read_at_most(path, MAX_BYTES)?))
}

/// The saved games in a folder with the time of their last step, the latest first.
pub fn list(folder: &Path) -> Vec<(SystemTime, PathBuf)> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let games = entries.filter(|entry| entry.path().extension().is_some_and(|ending| ending == ENDING));
    let mut games: Vec<_> =
        games.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()))).collect();
    games.sort_by(|a, b| b.cmp(a));
    games
}

/// The file of a game in progress. It only ever grows, and is locked against other copies.
pub struct GameFile {
    path: PathBuf,
    /// None until the file could be made.
    file: Option<File>,
    saved_entries: usize,
    saved_bytes: u64,
}

impl GameFile {
    /// Nothing is written before [`Self::save`].
    pub fn new(folder: &Path) -> Self {
        let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let path = folder.join(format!("game-{seconds}-{:08x}.{ENDING}", rand::random::<u32>()));
        Self { path, file: None, saved_entries: 0, saved_bytes: 0 }
    }

    /// Opens a game to go on with it. A file that is not exactly as we write it, because it is
    /// damaged or was edited, is left alone: the game goes on in a new one in `folder`.
    pub fn resume(path: &Path, folder: &Path) -> Result<(Self, Loaded), Unusable> {
        let file = File::options().read(true).write(true).open(path).ok();
        if file.as_ref().is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock))) {
            return Err(Unusable::InUse);
        }
        // Through the same handle, since on Windows a lock keeps all others from reading.
        let bytes = file
            .as_ref()
            .map_or_else(|| super::read_at_most(path, MAX_BYTES), |file| super::take_at_most(file, MAX_BYTES))?;
        let loaded = from_text(&super::decode(&bytes))?;
        if file.is_none() || bytes != to_text(&loaded.session).as_bytes() {
            return Ok((Self::new(folder), loaded));
        }
        let (saved_entries, saved_bytes) = (loaded.session.entries().len(), bytes.len() as u64);
        Ok((Self { path: path.to_owned(), file, saved_entries, saved_bytes }, loaded))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_behind(&self, session: &Session) -> bool {
        self.file.is_none() || self.saved_entries < session.entries().len()
    }

    /// Writes what is not yet on the disk. After a failure the file is still whole, and the next
    /// call catches up.
    pub fn save(&mut self, session: &Session) -> io::Result<()> {
        let text = match &mut self.file {
            Some(file) => {
                let text = entry_lines(session, self.saved_entries);
                file.seek(SeekFrom::Start(self.saved_bytes))?;
                let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_data());
                written.inspect_err(|_| drop(file.set_len(self.saved_bytes)))?;
                text
            }
            None => {
                let text = to_text(session);
                super::write_whole(&self.path, text.as_bytes())?;
                let file = File::options().write(true).open(&self.path)?;
                // Some file systems have no locks, and saving matters more.
                let _ = file.try_lock();
                self.file = Some(file);
                text
            }
        };
        self.saved_bytes += text.len() as u64;
        self.saved_entries = session.entries().len();
        Ok(())
    }
}

#[cfg(test)]
mod tests;
