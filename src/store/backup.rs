//! A backup: everything that is stored, as one file that any copy of the program can restore.

use super::game_file::{self, GameId, GameSource};
use super::{Document, DocumentParseError, Storage, Versioned, decode};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io;

const FORMAT: &str = "siteswap-rummy-backup";
const VERSION: u32 = 1;

/// The content of a backup. Each stored file is held as its text, so that it is read according to
/// its own format version.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    format: String,
    version: u32,
    /// The small files, such as `settings.json`, by their names.
    documents: BTreeMap<String, String>,
    /// The names and texts of the saved games, the one that was played last at the end.
    games: Vec<(String, String)>,
}

impl Backup {
    pub const FILE: &str = "siteswap-rummy-backup.json";

    /// Starts a backup with all saved games. [`Self::add_document`] adds the small files.
    pub fn of_games(source: &dyn GameSource) -> io::Result<Self> {
        let mut games = Vec::new();
        for (_, id) in source.list().into_iter().rev() {
            games.push((id.file_name().to_owned(), decode(&source.bytes(&id)?)));
        }
        Ok(Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            documents: BTreeMap::new(),
            games,
        })
    }

    pub fn add_document<T: Versioned>(&mut self, text: String) {
        self.documents.insert(T::FILE.to_owned(), text);
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Parses a backup. Returns `None` if the text is not meant to be one.
    pub fn read(text: &str) -> Option<Result<Self, DocumentParseError>> {
        if !text.contains(&format!("\"{FORMAT}\"")) {
            return None;
        }
        Some(Self::parse(text))
    }

    fn parse(text: &str) -> Result<Self, DocumentParseError> {
        let damaged = |error: serde_json::Error| DocumentParseError::Damaged(error.to_string());
        let json: serde_json::Value = serde_json::from_str(text).map_err(damaged)?;
        if json["version"]
            .as_u64()
            .is_some_and(|version| version > VERSION.into())
        {
            return Err(DocumentParseError::Newer);
        }
        serde_json::from_value(json).map_err(damaged)
    }

    /// Parses one of the small files. Returns `None` if the backup does not have it.
    pub fn document<T: Versioned>(&self) -> Result<Option<T>, DocumentParseError> {
        self.documents
            .get(T::FILE)
            .map(|text| Document::parse(text))
            .transpose()
    }

    /// Adds the backup's games to the storage, and returns how many of them were new.
    pub fn restore_games(&self, storage: &dyn Storage) -> io::Result<usize> {
        let mut added = 0;
        for (name, text) in &self.games {
            // The name comes from outside, so it is reduced to a plain file name.
            let stem = GameId::named(name)
                .stem()
                .replace(|letter: char| !letter.is_alphanumeric(), "-");
            if game_file::restore(storage, &GameId::with_stem(&stem), text)? {
                added += 1;
            }
        }
        Ok(added)
    }
}
