//! A file that the user hands in. Its content says what it is, whatever it is called.

use super::game_file::{self, Loaded, Unusable};
use super::lists::{self, Favourites, List, ListError};
use super::{Document, Unparsed, decode};
use std::io;

pub enum Opened {
    Game(Box<Loaded>),
    Favourites(Favourites),
    /// With the text that it was read from.
    List(List, String),
}

#[derive(Debug, PartialEq)]
pub enum Unopenable {
    Game(Unusable),
    Favourites(Unparsed),
    List(ListError),
}

impl Opened {
    pub const MAX_BYTES: usize = lists::MAX_BYTES;

    pub fn of(content: io::Result<Vec<u8>>) -> Result<Self, Unopenable> {
        let text = decode(&content.map_err(|error| Unopenable::List(error.into()))?);
        match game_file::from_text(&text) {
            Ok(loaded) => Ok(Self::Game(loaded.into())),
            Err(Unusable::NotAGame) if is_document(&text) => {
                // Our other files have versions of their own, which say nothing about favourites.
                let parsed = match Document::parse(&text) {
                    Err(Unparsed::Newer) if !text.contains("\"patterns\"") => {
                        Err(Unparsed::Damaged("missing field `patterns`".to_owned()))
                    }
                    parsed => parsed,
                };
                parsed.map(Self::Favourites).map_err(Unopenable::Favourites)
            }
            Err(Unusable::NotAGame) => List::read(&text).map(|list| Self::List(list, text)).map_err(Unopenable::List),
            Err(why) => Err(Unopenable::Game(why)),
        }
    }
}

/// A pattern may start with a brace too, as in `{49}1`, but none goes on with a quotation mark.
fn is_document(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_file_is_known_by_its_content() {
        let kind = |text: &str| match Opened::of(Ok(text.into())) {
            Ok(Opened::Game(_)) => Ok("game"),
            Ok(Opened::Favourites(_)) => Ok("favourites"),
            Ok(Opened::List(..)) => Ok("list"),
            Err(why) => Err(why),
        };
        let favourites = include_str!("../../tests/data/favourites-v1.json");
        assert_eq!(kind(include_str!("../../tests/data/game-v1-real.jsonl")), Ok("game"));
        assert_eq!(kind(&format!("\u{feff}{favourites}")), Ok("favourites"));
        assert_eq!(kind("{49}1\n531"), Ok("list"));
        let settings = include_str!("../../tests/data/settings-v3.json");
        for (unusable, cause) in [(settings, "patterns"), (&favourites[..40], "line 3")] {
            assert!(
                matches!(kind(unusable), Err(Unopenable::Favourites(Unparsed::Damaged(why))) if why.contains(cause))
            );
        }
        assert_eq!(kind("{\"version\": 2, \"patterns\": 0}"), Err(Unopenable::Favourites(Unparsed::Newer)));
    }
}
