//! A small JSON file that belongs to the user, such as the settings. Several running copies may share it.

use super::Storage;
use crate::merge::Versions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::ErrorKind;

#[cfg(test)]
mod tests;

pub trait Versioned: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    const FILE: &'static str;
    const VERSION: u32;

    /// With the changes of both copies.
    fn merge(versions: Versions<Self>) -> Self;
}

/// Each names its file.
#[derive(Debug, PartialEq)]
pub enum DocumentError {
    /// It was left as it is, and nothing is saved over it.
    Newer(String),
    /// It was moved to this place, and is done without.
    SetAside(String),
    Unreadable(String, String),
    NotSaved(String, String),
    /// Another copy did not let go of it.
    Held(String),
}

#[derive(Debug, PartialEq)]
pub enum Unparsed {
    Newer,
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

pub struct Document<T> {
    pub value: T,
    /// What the storage held when it was last read or written.
    base: T,
    is_newer: bool,
}

impl<T: Versioned> Default for Document<T> {
    fn default() -> Self {
        let value = T::default();
        Self { base: value.clone(), value, is_newer: false }
    }
}

impl<T: Versioned> Document<T> {
    const MAX_BYTES: usize = 4 << 20;

    pub fn parse(text: &str) -> Result<T, Unparsed> {
        if serde_json::from_str::<Envelope<serde_json::Value>>(text).is_ok_and(|any| any.version > T::VERSION) {
            return Err(Unparsed::Newer);
        }
        let envelope =
            serde_json::from_str::<Envelope<T>>(text).map_err(|error| Unparsed::Damaged(error.to_string()))?;
        Ok(envelope.content)
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string_pretty(&Envelope { version: T::VERSION, content: &self.value }).unwrap_or_default()
    }

    /// The value, if it can be read. The file is left as it is.
    pub fn peek(storage: &dyn Storage) -> Option<T> {
        Self::parse(&super::decode(&storage.read(T::FILE, Self::MAX_BYTES).ok()?)).ok()
    }

    /// There are changes that [`Self::sync`] has yet to write.
    pub fn is_behind(&self) -> bool {
        !self.is_newer && self.value != self.base
    }

    /// Takes in what other copies have stored, and stores what has changed here. After a failure the
    /// changes are still due.
    pub fn sync(&mut self, storage: &dyn Storage) -> Result<(), DocumentError> {
        let place = || storage.place_of(T::FILE);
        let _lock =
            self.is_behind().then(|| storage.lock(T::FILE).ok_or_else(|| DocumentError::Held(place()))).transpose()?;
        let was_behind = self.is_behind();
        if let Some(theirs) = self.read(storage)?.filter(|theirs| *theirs != self.base) {
            let versions = Versions { base: &self.base, ours: &self.value, theirs: &theirs };
            self.value = if self.value == self.base { theirs.clone() } else { T::merge(versions) };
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

    fn read(&mut self, storage: &dyn Storage) -> Result<Option<T>, DocumentError> {
        let unreadable =
            |error: std::io::Error| DocumentError::Unreadable(storage.place_of(T::FILE), error.to_string());
        let text = match storage.read(T::FILE, Self::MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => super::decode(&read.map_err(unreadable)?),
        };
        let parsed = Self::parse(&text);
        self.is_newer = matches!(parsed, Err(Unparsed::Newer));
        match parsed {
            Ok(value) => return Ok(Some(value)),
            Err(Unparsed::Newer) => return Err(DocumentError::Newer(storage.place_of(T::FILE))),
            Err(Unparsed::Damaged(_)) => {}
        }
        let is_free = |name: &String| storage.read(name, 0).is_err_and(|error| error.kind() == ErrorKind::NotFound);
        let names = (1..1000).map(|number| T::FILE.replace(".json", &format!(".damaged-{number}.json")));
        let aside = names.into_iter().find(is_free).ok_or_else(|| unreadable(ErrorKind::InvalidData.into()))?;
        storage.rename(T::FILE, &aside).map_err(unreadable)?;
        // What this copy knew of the file is now stored nowhere.
        self.base = T::default();
        Err(DocumentError::SetAside(storage.place_of(&aside)))
    }
}
