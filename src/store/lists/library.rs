//! The built-in patterns, and the user's favourites.

use super::Entry;
use crate::motion::Hands;
use crate::store::Versioned;
use crate::text::Lang;
use serde::{Deserialize, Serialize};

/// By balls, and then by difficulty.
pub fn library(lang: Lang) -> Vec<Entry> {
    let entry = |line: &str| {
        let mut cells = line.split('\t');
        let (difficulty, pattern, style) = (cells.next()?.parse().ok()?, cells.next()?, cells.next()?);
        let (english, german) = (cells.next().unwrap_or_default(), cells.next());
        let text = match style {
            "-" => pattern.to_owned(),
            "reverse" => format!("{pattern};hands={}", Hands::REVERSE),
            "mills-mess" => format!("{pattern};hands={}", Hands::MILLS_MESS),
            setting => format!("{pattern};{setting}"),
        };
        Some(Entry {
            difficulty: Some(difficulty),
            ..Entry::new(german.filter(|_| lang == Lang::De).unwrap_or(english), &text)
        })
    };
    let mut entries: Vec<Entry> =
        include_str!("../../../assets/library.tsv").lines().skip(1).filter_map(entry).collect();
    entries.sort_by_key(|entry| (entry.balls.as_ref().ok().copied(), entry.difficulty));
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
}

impl Favourites {
    pub fn has(&self, text: &str) -> bool {
        self.patterns.iter().any(|favourite| favourite.text == text)
    }

    pub fn toggle(&mut self, entry: &Entry) {
        if self.has(&entry.text) {
            self.patterns.retain(|favourite| favourite.text != entry.text);
        } else {
            self.patterns.push(Favourite { name: entry.name.clone(), text: entry.text.clone() });
        }
    }
}
