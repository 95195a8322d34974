//! Pattern lists: Juggling Lab's `.jml`, plain text, the built-in library and the favourites.

mod cells;
mod jml;
mod library;
mod plain;
mod words;

#[cfg(test)]
mod tests;

pub use library::{Favourites, library};

use crate::repertoire::{self, Refusal, Score, jml::Cause};
use crate::siteswap::{self, Fault, Pattern, PropKind, Sequence, typed};
use std::io;

pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_ENTRIES: usize = 300_000;
/// Of the headings before one entry.
const LONGEST_HEADING: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub enum Unshowable {
    Refused(Refusal),
    Invalid(Fault, Sequence),
    OtherNotation(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub name: String,
    /// The pattern with any settings, or its XML, as Watch reads it.
    pub text: String,
    /// None if it cannot be shown.
    pub balls: Option<usize>,
    pub jugglers: usize,
    pub kind: PropKind,
    /// The heading that stands before it.
    pub heading: Option<String>,
    /// From 1 to 5, in the built-in library.
    pub difficulty: Option<u8>,
    /// The names of the list's own wishes for the view, which are not followed.
    pub view_settings: Vec<String>,
    other_notation: Option<String>,
}

impl Entry {
    /// Without a name, it takes its title or else its pattern.
    pub fn new(name: &str, text: &str) -> Self {
        let piece = repertoire::read(text).ok();
        let mut entry = Self {
            name: tidy(name),
            text: text.trim().to_owned(),
            balls: piece.as_ref().and_then(|piece| piece.score.props()),
            jugglers: piece.as_ref().map_or(1, |piece| piece.score.jugglers()),
            kind: piece.as_ref().map(repertoire::Piece::prop_kind).unwrap_or_default(),
            ..Self::default()
        };
        if entry.name.is_empty() {
            let title = piece.into_iter().flat_map(|piece| piece.settings).find(|setting| setting.name == "title");
            entry.name = tidy(&title.map_or_else(|| entry.pattern(), |title| title.value));
        }
        entry
    }

    /// The text without its settings. For a hand-built pattern, the one that it was based on, or nothing.
    pub fn pattern(&self) -> String {
        if self.is_hand_built() {
            return repertoire::read(&self.text).map(|piece| piece.score.to_string()).unwrap_or_default();
        }
        siteswap::library::split(&self.text).0
    }

    /// The text, with the name as its title if it has none and needs one.
    pub fn titled(&self) -> String {
        let (pattern, mut settings) = siteswap::link::split(&self.text);
        let is_plain = settings.is_empty() && self.jugglers == 1;
        if self.is_hand_built() || is_plain || self.name == pattern || settings.iter().any(|own| own.name == "title") {
            return self.text.clone();
        }
        // A name from the library says all the rest.
        if siteswap::library::find(&self.name).is_some_and(|(known, _)| known.text == self.text) {
            return self.name.clone();
        }
        settings.push(siteswap::link::Setting::new("title", &self.name));
        siteswap::link::typed(&pattern, &settings)
    }

    pub fn is_hand_built(&self) -> bool {
        repertoire::jml::is_xml(&self.text) || self.text.contains("jml=")
    }

    pub fn has_another_notation(&self) -> bool {
        self.other_notation.is_some()
    }

    /// Worked out again when it is asked for, as the reason can take a hundred times the room of the line.
    pub fn why_not(&self) -> Option<Unshowable> {
        if let Some(notation) = &self.other_notation {
            return Some(Unshowable::OtherNotation(notation.clone()));
        }
        match self.balls.is_none().then(|| repertoire::read(&self.text))?.map(|piece| piece.score) {
            Ok(Score::Solo(sequence)) => {
                Pattern::new(sequence.clone()).err().map(|fault| Unshowable::Invalid(fault, sequence))
            }
            other => other.err().map(Unshowable::Refused),
        }
    }
}

fn tidy(name: &str) -> String {
    typed::printable(name.trim()).chars().take(200).collect()
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    pub entries: Vec<Entry>,
    /// What has stood since the last entry and is none itself.
    pub heading: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ListError {
    Unreadable(String),
    TooBig,
    NotText,
    BadXml(Cause),
    NoPatterns,
}

impl From<io::Error> for ListError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::FileTooLarge { Self::TooBig } else { Self::Unreadable(error.to_string()) }
    }
}

impl List {
    fn push(&mut self, entry: Entry) -> Result<(), ListError> {
        self.entries.push(Entry { heading: self.heading.take(), ..entry });
        if self.entries.len() > MAX_ENTRIES { Err(ListError::TooBig) } else { Ok(()) }
    }

    fn push_heading(&mut self, heading: &str) {
        match (&mut self.heading, tidy(heading)) {
            (_, heading) if heading.is_empty() => {}
            (Some(before), heading) if before.len() < LONGEST_HEADING => before.extend([" · ", &heading]),
            (Some(before), _) => before.extend((!before.ends_with('…')).then_some(" …")),
            (none, heading) => *none = Some(heading),
        }
    }

    pub fn of(content: io::Result<Vec<u8>>) -> Result<Self, ListError> {
        Self::read(&super::decode(&content?))
    }

    /// The content decides the format, whatever the file is called.
    pub fn read(text: &str) -> Result<Self, ListError> {
        let text = text.trim_start().trim_end_matches(['\0', '\u{1a}']);
        if text.contains('\0') {
            return Err(ListError::NotText);
        }
        let is_xml = repertoire::jml::is_xml(text);
        // Counting is far quicker than reading.
        if (if is_xml { text.matches("<line").count() } else { plain::filled_lines(text) }) > MAX_ENTRIES {
            return Err(ListError::TooBig);
        }
        let list = if is_xml { jml::read(text)? } else { plain::read(text)? };
        if list.entries.is_empty() { Err(ListError::NoPatterns) } else { Ok(list) }
    }
}
