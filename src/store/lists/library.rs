//! The built-in patterns, and the user's favourites.

use super::ListEntry;
use crate::merge::Versions;
use crate::siteswap::library::{LIBRARY, LibraryEntry};
use crate::store::Versioned;
use crate::text::Lang;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Favourite {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Favourites {
    pub patterns: Vec<Favourite>,
}

impl Versioned for Favourites {
    const FILE: &'static str = "favourites.json";
    const VERSION: u32 = 1;

    fn merge(versions: Versions<Self>) -> Self {
        Self {
            patterns: versions.list(
                |favourites| &favourites.patterns,
                |favourite| &favourite.text,
            ),
        }
    }
}

impl Favourites {
    pub fn has(&self, text: &str) -> bool {
        self.patterns.iter().any(|favourite| favourite.text == text)
    }

    pub fn entries(&self) -> Vec<ListEntry> {
        self.patterns
            .iter()
            .map(|favourite| ListEntry::new(&favourite.name, &favourite.text))
            .collect()
    }

    /// Adds the favourites in `others` that are new, and returns how many they were.
    pub fn add_new(&mut self, others: Self) -> usize {
        let before = self.patterns.len();
        let mut known: HashSet<String> = self
            .patterns
            .iter()
            .map(|favourite| favourite.text.clone())
            .collect();
        for other in others.patterns {
            if known.insert(other.text.clone()) {
                self.patterns.push(other);
            }
        }
        self.patterns.len() - before
    }

    pub fn toggle(&mut self, entry: &ListEntry) {
        if self.has(&entry.text) {
            self.patterns
                .retain(|favourite| favourite.text != entry.text);
        } else {
            self.patterns.push(Favourite {
                name: entry.name.clone(),
                text: entry.text.clone(),
            });
        }
    }
}
