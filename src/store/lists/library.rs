//! The built-in patterns as a list.

use super::ListEntry;
use crate::siteswap::library::{LIBRARY, LibraryEntry};
use crate::text::Lang;

/// Returns the built-in patterns, sorted by their number of jugglers, then of props, and then by
/// difficulty.
pub fn library(lang: Lang) -> Vec<ListEntry> {
    let entry = |known: &LibraryEntry| ListEntry {
        difficulty: Some(known.difficulty),
        ..ListEntry::new(lang.name_of(known), &known.text)
    };
    let mut entries = Vec::from_iter(LIBRARY.iter().map(entry));
    entries.sort_by_key(|entry| (entry.jugglers, entry.balls, entry.difficulty));
    entries
}
