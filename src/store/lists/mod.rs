//! Pattern lists: Juggling Lab's `.jml`, plain text, the built-in library and the favourites.

mod columns;
mod groups;
mod jml;
mod joepass;
mod json;
mod library;
mod lines;
mod plain;
mod table;

#[cfg(test)]
mod tests;

pub(super) use json::read as read_favourites;
pub use library::{Favourites, library};

use crate::patterns;
use crate::patterns::jml::Cause;
use crate::patterns::{AnyPattern, PatternError};
use crate::siteswap::{self, Fault, Pattern, PropKind, Sequence, typed};
use std::io;

pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_ENTRIES: usize = 300_000;
/// Of the headings before one entry.
const LONGEST_HEADING: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub enum Unshowable {
    NoPattern,
    Refused(PatternError),
    Invalid(Fault, Sequence),
    OtherNotation(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ListEntry {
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

impl ListEntry {
    /// Without a name, it takes its title or else its pattern.
    pub fn new(name: &str, text: &str) -> Self {
        let piece = patterns::read(text).ok();
        let mut entry = Self {
            name: tidy(name),
            text: text.trim().to_owned(),
            balls: piece.as_ref().and_then(|piece| piece.score.props()),
            jugglers: piece.as_ref().map_or(1, |piece| piece.score.jugglers()),
            kind: piece.as_ref().map(patterns::ParsedPattern::prop_kind).unwrap_or_default(),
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
            return patterns::read(&self.text).map(|piece| piece.score.to_string()).unwrap_or_default();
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

    /// The entry with a 0 before its digits, which a spreadsheet drops, if that can be juggled.
    pub fn with_its_zero(&self) -> Option<ListEntry> {
        let is_a_number = !self.text.is_empty() && self.text.bytes().all(|byte| byte.is_ascii_digit());
        let name = if self.name == self.text { "" } else { &self.name };
        is_a_number.then(|| ListEntry::new(name, &format!("0{}", self.text))).filter(|entry| entry.balls.is_some())
    }

    pub fn is_hand_built(&self) -> bool {
        patterns::jml::is_xml(&self.text) || self.text.contains("jml=")
    }

    pub fn has_another_notation(&self) -> bool {
        self.other_notation.is_some()
    }

    /// Worked out again when it is asked for, as the reason can take a hundred times the room of the line.
    pub fn why_not(&self) -> Option<Unshowable> {
        if let Some(notation) = &self.other_notation {
            return Some(Unshowable::OtherNotation(notation.clone()));
        }
        if self.text.is_empty() {
            return Some(Unshowable::NoPattern);
        }
        match self.balls.is_none().then(|| patterns::read(&self.text))?.map(|piece| piece.score) {
            Ok(AnyPattern::Solo(sequence)) => {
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
    pub entries: Vec<ListEntry>,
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
    /// JSON that is no file of favourites, with which of our files it is, or "other".
    Json(&'static str),
    NewerFavourites,
    DamagedFavourites(String),
    /// These columns could hold the patterns, and the user has to choose.
    WhichColumn(Vec<Column>),
    /// A column was asked for that is not among these.
    NoSuchColumn(Vec<Column>),
}

/// A column of a list, as it is shown to the user.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// From 1.
    pub number: usize,
    /// Empty if the list has no header.
    pub title: String,
    /// Its first few cells, with commas between them.
    pub examples: String,
}

impl Column {
    const EXAMPLES: usize = 3;

    fn new(index: usize, title: &str, cells: &[&str]) -> Self {
        let examples = cells.iter().copied().filter(|cell| !cell.is_empty()).take(Self::EXAMPLES);
        Self { number: index + 1, title: tidy(title), examples: tidy(&Vec::from_iter(examples).join(", ")) }
    }
}

impl From<io::Error> for ListError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::FileTooLarge { Self::TooBig } else { Self::Unreadable(error.to_string()) }
    }
}

impl List {
    fn push(&mut self, entry: ListEntry) -> Result<(), ListError> {
        self.entries.push(ListEntry { heading: self.heading.take(), ..entry });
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
        Self::read(&super::decode(&content?), None)
    }

    /// The content decides the format, whatever the file is called. `column` is the number or the title of the one with
    /// the patterns, if the user has chosen it.
    pub fn read(text: &str, column: Option<&str>) -> Result<Self, ListError> {
        let text = text.trim_end_matches(['\0', '\u{1a}']);
        if text.contains('\0') {
            return Err(ListError::NotText);
        }
        // Counting is far quicker than reading.
        let is_xml = patterns::jml::is_xml(text);
        if (if is_xml { text.matches("<line").count() } else { filled_lines(text) }) > MAX_ENTRIES {
            return Err(ListError::TooBig);
        }
        if column.is_some() && (is_xml || json::read(text).is_some()) {
            return Err(ListError::NoSuchColumn(Vec::new()));
        }
        let list = if is_xml {
            jml::read(text)?
        } else if let Some(favourites) = json::read(text) {
            Self { entries: favourites?.entries(), heading: None }
        } else if let Some(entry) = joepass::read(text) {
            Self { entries: vec![entry], heading: None }
        } else {
            plain::read(text, column)?
        };
        if list.entries.is_empty() { Err(ListError::NoPatterns) } else { Ok(list) }
    }
}

/// Without comments. A line that is too long for one pattern counts once for each of its cells.
fn filled_lines(text: &str) -> usize {
    let lines =
        text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(['#', '/']));
    let cells = |line: &str| line.split_terminator([',', ';', '\t']).count();
    lines.map(|line| if line.len() > siteswap::MAX_TEXT { cells(line) } else { 1 }).sum()
}
