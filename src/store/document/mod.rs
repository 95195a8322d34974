//! A small JSON file that belongs to the user, such as the settings. Several running copies may
//! share it.

use super::Storage;
use crate::merge::Versions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::ErrorKind;

#[cfg(test)]
mod tests;

/// A value that is stored in a JSON file of its own, with the version of its format.
pub trait Versioned:
    Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    const FILE: &'static str;
    const VERSION: u32;

    /// Combines the changes that two running copies have made.
    fn merge(versions: Versions<Self>) -> Self;

    /// Brings a value that was read from a file of this version up to date.
    fn migrated(self, _version: u32) -> Self {
        self
    }
}

/// Why a document could not be read or saved. The first field is the file's place, and the second
/// is the cause.
#[derive(Debug, PartialEq)]
pub enum DocumentError {
    /// A newer version of the program wrote the file. It is left as it is, and nothing is saved
    /// over it.
    Newer(String),
    /// The file was damaged and has been moved to this place. The program goes on without it.
    SetAside(String),
    Unreadable(String, String),
    NotSaved(String, String),
    /// Another running copy did not release its lock on the file.
    Held(String),
}

/// Why the text of a document or of a backup could not be parsed.
#[derive(Debug, PartialEq)]
pub enum DocumentParseError {
    Newer,
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// A value in memory, which [`Self::sync`] keeps in step with its file.
pub struct Document<T> {
    pub value: T,
    /// What the storage held when it was last read or written.
    base: T,
    /// Whether the file has a newer format than ours, and so must not be overwritten.
    is_newer: bool,
}

impl<T: Versioned> Default for Document<T> {
    fn default() -> Self {
        let value = T::default();
        Self {
            base: value.clone(),
            value,
            is_newer: false,
        }
    }
}

impl<T: Versioned> Document<T> {
    const MAX_BYTES: usize = 4 << 20;
    /// The highest number that a damaged file can get when it is set aside.
    const MAX_SET_ASIDE: u32 = 999;

    pub fn parse(text: &str) -> Result<T, DocumentParseError> {
        if serde_json::from_str::<Envelope<serde_json::Value>>(text)
            .is_ok_and(|any| any.version > T::VERSION)
        {
            return Err(DocumentParseError::Newer);
        }
        let envelope = serde_json::from_str::<Envelope<T>>(text)
            .map_err(|error| DocumentParseError::Damaged(error.to_string()))?;
        Ok(envelope.content.migrated(envelope.version))
    }

    pub fn to_text(&self) -> String {
        Self::text_of(&self.value)
    }

    pub fn text_of(content: &T) -> String {
        serde_json::to_string_pretty(&Envelope {
            version: T::VERSION,
            content,
        })
        .unwrap_or_default()
    }

    /// Returns the stored value if it can be read, and never changes or moves the file.
    pub fn peek(storage: &dyn Storage) -> Option<T> {
        let bytes = storage.read(T::FILE, Self::MAX_BYTES).ok()?;
        Self::parse(&super::decode(&bytes)).ok()
    }

    /// Whether there are changes that [`Self::sync`] has yet to write.
    pub fn is_behind(&self) -> bool {
        !self.is_newer && self.value != self.base
    }

    /// Merges in what other copies have stored, and stores what has changed here. After a failure
    /// the changes remain to be written.
    pub fn sync(&mut self, storage: &dyn Storage) -> Result<(), DocumentError> {
        let place = || storage.place_of(T::FILE);
        let was_behind = self.is_behind();
        // Only writing needs the lock.
        let _lock = if was_behind {
            Some(
                storage
                    .lock(T::FILE)
                    .ok_or_else(|| DocumentError::Held(place()))?,
            )
        } else {
            None
        };
        if let Some(theirs) = self.read(storage)?.filter(|theirs| *theirs != self.base) {
            let versions = Versions {
                base: &self.base,
                ours: &self.value,
                theirs: &theirs,
            };
            self.value = if self.value == self.base {
                theirs.clone()
            } else {
                T::merge(versions)
            };
            self.base = theirs;
        }
        if was_behind && self.is_behind() {
            storage
                .write(T::FILE, &self.to_text())
                .map_err(|error| DocumentError::NotSaved(place(), error.to_string()))?;
            self.base = self.value.clone();
        }
        Ok(())
    }

    /// Reads the stored value, if there is a file. A damaged file is renamed to get it out of the
    /// way.
    fn read(&mut self, storage: &dyn Storage) -> Result<Option<T>, DocumentError> {
        let unreadable = |error: std::io::Error| {
            DocumentError::Unreadable(storage.place_of(T::FILE), error.to_string())
        };
        let text = match storage.read(T::FILE, Self::MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => super::decode(&read.map_err(unreadable)?),
        };
        let parsed = Self::parse(&text);
        self.is_newer = matches!(parsed, Err(DocumentParseError::Newer));
        match parsed {
            Ok(value) => return Ok(Some(value)),
            Err(DocumentParseError::Newer) => {
                return Err(DocumentError::Newer(storage.place_of(T::FILE)));
            }
            Err(DocumentParseError::Damaged(_)) => {}
        }
        let is_free = |name: &String| {
            storage
                .read(name, 0)
                .is_err_and(|error| error.kind() == ErrorKind::NotFound)
        };
        let mut names = (1..=Self::MAX_SET_ASIDE)
            .map(|number| T::FILE.replace(".json", &format!(".damaged-{number}.json")));
        let aside = names
            .find(is_free)
            .ok_or_else(|| unreadable(ErrorKind::InvalidData.into()))?;
        storage.rename(T::FILE, &aside).map_err(unreadable)?;
        // What this copy knew of the file is now stored nowhere.
        self.base = T::default();
        Err(DocumentError::SetAside(storage.place_of(&aside)))
    }
}
