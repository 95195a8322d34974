//! The names that the user has given to patterns, which can be typed like those of the library.

use std::collections::BTreeMap;

use super::{ListEntry, OwnLists};
use crate::patterns;
use crate::patterns::routine::{self, Routine};

/// The named entries of the user's lists, by their names in lower case.
#[derive(Default)]
pub struct OwnNames(BTreeMap<String, ListEntry>);

impl OwnNames {
    pub fn of(lists: &OwnLists) -> Self {
        let mut names = BTreeMap::new();
        for entry in lists.all().iter().flat_map(|list| &list.entries) {
            if entry.step.is_none() && !entry.words.name.is_empty() {
                // Reading every entry would take long, and only its name and its text are needed.
                let mut named = ListEntry::default();
                named.name.clone_from(&entry.words.name);
                named.text.clone_from(&entry.text);
                names
                    .entry(entry.words.name.to_lowercase())
                    .or_insert(named);
            }
        }
        Self(names)
    }

    /// The named entries, in the order of their names.
    pub fn entries(&self) -> Vec<ListEntry> {
        self.0
            .values()
            .map(|named| ListEntry::new(&named.name, &named.text))
            .collect()
    }

    /// The text of the entry with this name. What can be juggled as it is typed keeps its meaning.
    pub fn text_of(&self, name: &str) -> Option<String> {
        let entry = self.0.get(&name.trim().to_lowercase())?;
        let has_a_meaning =
            patterns::read(name).is_ok_and(|parsed| parsed.pattern.props().is_some());
        (!has_a_meaning).then(|| entry.named())
    }

    /// Puts the user's own patterns in the place of their names. The names of the routine that is
    /// `shown` count too, so that its text can be changed.
    pub fn resolved(&self, typed: &str, shown: Option<&Routine>) -> Option<String> {
        let in_routine = |name: &str| {
            let entry = shown?.entries.iter().find(|entry| entry.name == name)?;
            Some(entry.written.text.clone())
        };
        self.text_of(typed).or_else(|| {
            routine::with_names(typed, |name| {
                in_routine(name).or_else(|| self.text_of(name))
            })
        })
    }
}
