//! The data of the pattern library, read from `assets/library`. [`super::library`] searches it.

use super::{link, typed};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// The part of the library that a pattern belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Siteswaps,
    /// A trick is defined by how the hands move.
    Tricks,
    Passing,
}

/// One entry of the library.
#[derive(Debug)]
pub struct LibraryEntry {
    pub category: Category,
    /// The difficulty goes from 1 to 5.
    pub difficulty: u8,
    /// The pattern's text, with its settings.
    pub text: String,
    /// The English name. Both names are empty for a pattern that is known by its numbers.
    pub english: &'static str,
    pub german: &'static str,
    /// The [`search_key`] of each name that finds this entry, with the name that is then shown.
    pub(super) keys: Vec<(String, &'static str)>,
}

pub static LIBRARY: LazyLock<Vec<LibraryEntry>> = LazyLock::new(|| {
    let files = [
        (
            Category::Tricks,
            include_str!("../../assets/library/tricks.tsv"),
        ),
        (
            Category::Siteswaps,
            include_str!("../../assets/library/siteswaps.tsv"),
        ),
        (
            Category::Passing,
            include_str!("../../assets/library/passing.tsv"),
        ),
    ];
    files
        .iter()
        .flat_map(|&(category, rows)| {
            rows.lines()
                .skip(1)
                .filter_map(move |row| LibraryEntry::from_row(category, row))
        })
        .collect()
});

impl LibraryEntry {
    fn from_row(category: Category, row: &'static str) -> Option<Self> {
        let mut cells = row.split('\t');
        let difficulty = cells.next()?.parse().ok()?;
        let pattern = cells.next()?;
        let settings = cells.next()?;
        let english = cells.next().unwrap_or_default();
        let german = cells
            .next()
            .filter(|german| !german.is_empty())
            .unwrap_or(english);
        let aliases = cells
            .next()
            .unwrap_or_default()
            .split(',')
            .map(|alias| (alias, english));
        let names = [(english, english), (german, german)]
            .into_iter()
            .chain(aliases);
        let keys = names
            .map(|(name, shown)| (search_key(name), shown))
            .filter(|(key, _)| !key.is_empty())
            .collect();
        let text = if settings == "-" {
            pattern.to_owned()
        } else {
            format!("{pattern};{settings}")
        };
        Some(Self {
            category,
            difficulty,
            text,
            english,
            german,
            keys,
        })
    }
}

/// One of the library's tricks, as its index in [`LIBRARY`]. Saved games store a trick by its
/// English name, which must therefore never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Trick(u8);

impl Trick {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        // The tricks come first in the library.
        (0..)
            .map(Self)
            .take_while(|trick| trick.category == Category::Tricks)
    }

    pub fn setting(self, name: &str) -> Option<String> {
        let (_, settings) = link::split(&self.text);
        settings
            .into_iter()
            .find(|setting| setting.name == name)
            .map(|setting| setting.value)
    }

    /// Whether the trick is only a movement of the hands, with which any numbers can be thrown.
    pub fn suits_any_pattern(self) -> bool {
        self.text.starts_with("3;hands=")
    }
}

impl std::ops::Deref for Trick {
    type Target = LibraryEntry;

    fn deref(&self) -> &LibraryEntry {
        &LIBRARY[usize::from(self.0)]
    }
}

impl From<Trick> for String {
    fn from(trick: Trick) -> String {
        trick.english.to_owned()
    }
}

impl TryFrom<String> for Trick {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::all()
            .find(|trick| trick.english == name)
            .ok_or("not a known trick")
    }
}

const NUMBER_WORDS: [&str; 8] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight",
];
/// Some systems write an umlaut as its vowel followed by this combining mark.
const DIAERESIS: char = '\u{308}';

/// Normalise a name by removing what people vary: capitals, spaces, hyphens, apostrophes, umlauts,
/// numbers in words, and the article.
pub(super) fn search_key(name: &str) -> String {
    let name = String::from_iter(name.trim().chars().map(typed::plain)).to_lowercase();
    let name = ["the ", "der ", "die ", "das "]
        .iter()
        .find_map(|article| name.strip_prefix(article))
        .unwrap_or(&name);
    let mut key = String::with_capacity(name.len());
    for word in name.split(|c: char| !c.is_alphanumeric() && c != DIAERESIS) {
        if let Some(index) = NUMBER_WORDS.iter().position(|number| *number == word) {
            key += &(index + 1).to_string();
            continue;
        }
        for letter in word.chars() {
            match letter {
                'ä' => key += "ae",
                'ö' => key += "oe",
                'ü' => key += "ue",
                'ß' => key += "ss",
                DIAERESIS => key.push('e'),
                other => key.push(other),
            }
        }
    }
    key
}
