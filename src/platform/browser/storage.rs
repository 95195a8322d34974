//! The browser's local storage. No single file is locked. Instead, the tabs take turns at writing
//! to any of the files.

use super::page;
use crate::store::{Lock, Storage};
use crate::text::{Lang, tr};
use std::io::{self, ErrorKind};
use std::time::Duration;

pub struct LocalStorage;

fn refusal_error<E>(_: E) -> io::Error {
    io::Error::other(tr!(Lang::of_system(), "storage-refused"))
}

fn read_text(name: &str) -> io::Result<String> {
    page::read_stored(name)
        .map_err(refusal_error)?
        .ok_or(ErrorKind::NotFound.into())
}

/// Stores a text, or with `None` removes the name.
fn store(name: &str, text: Option<String>) -> io::Result<()> {
    let has_room = page::write_stored(name, text).map_err(refusal_error)?;
    if has_room {
        Ok(())
    } else {
        Err(io::Error::new(
            ErrorKind::StorageFull,
            tr!(Lang::of_system(), "storage-full"),
        ))
    }
}

impl Storage for LocalStorage {
    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        // A storage that is switched off holds nothing. That is worth a warning only when something
        // is to be saved.
        let text = read_text(name).map_err(|_| ErrorKind::NotFound)?;
        if text.len() > limit {
            Err(ErrorKind::FileTooLarge.into())
        } else {
            Ok(text.into())
        }
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        store(name, Some(text.to_owned()))
    }

    fn append(&self, name: &str, length: usize, text: &str) -> io::Result<bool> {
        match page::read_stored(name).map_err(refusal_error)? {
            Some(before) if before.len() == length => {
                store(name, Some(before + text))?;
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        store(to, Some(read_text(from)?))?;
        self.remove(from)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        store(name, None)
    }

    fn list(&self, folder: &str) -> Vec<(String, Duration)> {
        let Ok(json) = page::list_stored(folder) else {
            return Vec::new();
        };
        let files: Vec<(String, u64)> = serde_json::from_str(&json).unwrap_or_default();
        files
            .into_iter()
            .map(|(name, age)| (name, Duration::from_millis(age)))
            .collect()
    }

    fn lock(&self, _: &str) -> Option<Lock> {
        Some(Box::new(()))
    }

    fn may_write_now(&self) -> bool {
        page::may_write()
    }

    fn place_of(&self, name: &str) -> String {
        name.to_owned()
    }
}
