//! The browser's local storage. No single file is locked. Instead the tabs take turns at writing to any of them.

use super::page;
use crate::store::{Lock, Storage};
use crate::text::{Lang, tr};
use std::io::{self, ErrorKind};
use std::time::Duration;

pub struct LocalStorage;

fn refused<E>(_: E) -> io::Error {
    io::Error::other(tr!(Lang::of_system(), "storage-refused"))
}

fn stored(name: &str) -> io::Result<String> {
    page::read_stored(name).map_err(refused)?.ok_or(ErrorKind::NotFound.into())
}

fn store(name: &str, text: Option<String>) -> io::Result<()> {
    let full = || io::Error::new(ErrorKind::StorageFull, tr!(Lang::of_system(), "storage-full"));
    page::write_stored(name, text).map_err(refused)?.then_some(()).ok_or_else(full)
}

impl Storage for LocalStorage {
    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        // A storage that is switched off holds nothing; that is worth a warning only when something is to be saved.
        let text = stored(name).map_err(|_| ErrorKind::NotFound)?;
        if text.len() > limit { Err(ErrorKind::FileTooLarge.into()) } else { Ok(text.into()) }
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        store(name, Some(text.to_owned()))
    }

    fn append(&self, name: &str, length: usize, text: &str) -> io::Result<bool> {
        let before = page::read_stored(name).map_err(refused)?.filter(|before| before.len() == length);
        before.map_or(Ok(false), |before| store(name, Some(before + text)).map(|()| true))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        store(to, Some(stored(from)?)).and_then(|()| self.remove(from))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        store(name, None)
    }

    fn list(&self, folder: &str) -> Vec<(String, Duration)> {
        let files: Option<Vec<(String, u64)>> =
            page::list_stored(folder).ok().and_then(|json| serde_json::from_str(&json).ok());
        files.into_iter().flatten().map(|(name, age)| (name, Duration::from_millis(age))).collect()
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
