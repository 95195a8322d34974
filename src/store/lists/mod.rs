//! Pattern lists: Juggling Lab's `.jml`, plain text, the built-in library and the user's own.

mod columns;
mod groups;
mod jml;
mod joepass;
mod json;
mod library;
mod lines;
mod link;
mod own;
mod own_names;
mod plain;
mod repeats;
mod row;
mod table;

#[cfg(test)]
mod tests;

pub use jml::VIEW_SETTINGS;
pub(super) use json::read as read_favourites;
pub use library::library;
pub use own::{EntryWords, ListChange, ListId, OwnEntry, OwnList, OwnLists};

pub use own_names::OwnNames;

use crate::patterns;
use crate::patterns::jml::JmlProblem;
use crate::patterns::{AnyPattern, PatternError};
use crate::siteswap::{self, Fault, Pattern, PropKind, Sequence, typed};
use std::io;

pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_ENTRIES: usize = 300_000;
/// The headings before one entry are joined until they have this many bytes.
const LONGEST_HEADING: usize = 1000;
/// Names and titles are cut off after this many characters.
const LONGEST_NAME: usize = 200;
/// The character with which DOS programs mark the end of a file.
const DOS_END_OF_FILE: char = '\u{1a}';

/// Why an entry of a list cannot be shown.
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
    /// The pattern with any settings, or its XML, as the Watch screen reads it.
    pub text: String,
    /// The number of props, or `None` if the entry cannot be shown.
    pub balls: Option<usize>,
    pub jugglers: usize,
    pub kind: PropKind,
    /// The heading that stands before this entry.
    pub heading: Option<String>,
    /// The difficulty from 1 to 5. Only entries of the built-in library have one.
    pub difficulty: Option<u8>,
    /// Whether the list asks for a stereo picture, which is not shown.
    pub asks_for_stereo: bool,
    /// The name of the entry's notation, if it is one that we cannot read.
    other_notation: Option<String>,
}

impl ListEntry {
    /// Makes an entry. If `name` is empty, the pattern's title or else the pattern itself is the
    /// name.
    pub fn new(name: &str, text: &str) -> Self {
        let parsed = patterns::read_entry(text).ok();
        let mut entry = Self {
            name: tidy(name),
            text: text.trim().to_owned(),
            balls: parsed.as_ref().and_then(|parsed| parsed.pattern.props()),
            jugglers: parsed
                .as_ref()
                .map_or(1, |parsed| parsed.pattern.jugglers()),
            kind: parsed
                .as_ref()
                .map(patterns::ParsedPattern::prop_kind)
                .unwrap_or_default(),
            ..Self::default()
        };
        if entry.name.is_empty() {
            let title = parsed
                .into_iter()
                .flat_map(|parsed| parsed.settings)
                .find(|setting| setting.name == "title");
            entry.name = tidy(&title.map_or_else(|| entry.pattern(), |title| title.value));
        }
        entry
    }

    /// Returns the text without its settings. For a hand-built pattern, that is the pattern that it
    /// was based on, or an empty string.
    pub fn pattern(&self) -> String {
        if self.is_hand_built() {
            return patterns::read(&self.text)
                .map(|parsed| parsed.pattern.to_string())
                .unwrap_or_default();
        }
        if self.text.starts_with(patterns::routine::SETTING)
            && let Ok(parsed) = patterns::read(&self.text)
        {
            return parsed.pattern.to_string();
        }
        siteswap::library::split(&self.text).0
    }

    /// Returns the text, with the entry's name added as its title if it has none and needs one.
    pub fn titled(&self) -> String {
        let (pattern, settings) = siteswap::link::split(&self.text);
        let is_plain = settings.is_empty() && self.jugglers == 1;
        let has_title = settings.iter().any(|setting| setting.name == "title");
        if is_plain || self.name == pattern || has_title {
            return self.text.clone();
        }
        self.named()
    }

    /// Returns the text with the entry's name as its title, even if it is a plain siteswap.
    pub fn named(&self) -> String {
        let (pattern, settings) = siteswap::link::split(&self.text);
        if self.is_hand_built() || self.name == Self::new("", &self.text).name {
            return self.text.clone();
        }
        // A name from the library stands for the pattern with all its settings.
        if siteswap::library::find(&self.name).is_some_and(|(known, _)| known.text == self.text) {
            return self.name.clone();
        }
        let title = vec![siteswap::link::Setting::new("title", &self.name)];
        siteswap::link::typed(&pattern, &siteswap::link::with_overrides(settings, title))
    }

    /// Puts back the leading 0 that a spreadsheet drops from a number, if the result can be
    /// juggled.
    pub fn with_leading_zero(&self) -> Option<ListEntry> {
        let is_a_number =
            !self.text.is_empty() && self.text.bytes().all(|byte| byte.is_ascii_digit());
        if !is_a_number {
            return None;
        }
        let name = if self.name == self.text {
            ""
        } else {
            &self.name
        };
        let entry = ListEntry::new(name, &format!("0{}", self.text));
        entry.balls.is_some().then_some(entry)
    }

    pub fn is_hand_built(&self) -> bool {
        patterns::jml::is_xml(&self.text) || self.text.contains("jml=")
    }

    pub fn has_another_notation(&self) -> bool {
        self.other_notation.is_some()
    }

    /// Returns why the entry cannot be shown. The reason is worked out on demand, as it can take a
    /// hundred times the memory of the line.
    pub fn why_unshowable(&self) -> Option<Unshowable> {
        if let Some(notation) = &self.other_notation {
            return Some(Unshowable::OtherNotation(notation.clone()));
        }
        if self.text.is_empty() {
            return Some(Unshowable::NoPattern);
        }
        if self.balls.is_some() {
            return None;
        }
        match patterns::read_entry(&self.text).map(|parsed| parsed.pattern) {
            Ok(AnyPattern::Solo(sequence)) => Pattern::new(sequence.clone())
                .err()
                .map(|fault| Unshowable::Invalid(fault, sequence)),
            Ok(_) => None,
            Err(error) => Some(Unshowable::Refused(error)),
        }
    }
}

/// Makes a name fit to show: trimmed, printable and not too long.
fn tidy(name: &str) -> String {
    typed::printable(name.trim())
        .chars()
        .take(LONGEST_NAME)
        .collect()
}

/// A list of patterns that was read from a file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    pub entries: Vec<ListEntry>,
    /// The headings after the last entry. The next entry that is pushed takes them over.
    pub heading: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ListError {
    Unreadable(String),
    TooBig,
    NotText,
    BadXml(JmlProblem),
    NoPatterns,
    /// The text is JSON, but not a file of favourites. The string says which of our files it is, or
    /// is "other".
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
    /// The column's position, counted from 1.
    pub number: usize,
    /// The column's title, which is empty if the list has no header.
    pub title: String,
    /// The column's first few cells, with commas between them.
    pub examples: String,
}

impl Column {
    const EXAMPLES: usize = 3;

    fn new(index: usize, title: &str, cells: &[&str]) -> Self {
        let examples = cells
            .iter()
            .copied()
            .filter(|cell| !cell.is_empty())
            .take(Self::EXAMPLES);
        Self {
            number: index + 1,
            title: tidy(title),
            examples: tidy(&Vec::from_iter(examples).join(", ")),
        }
    }
}

impl From<io::Error> for ListError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::FileTooLarge {
            Self::TooBig
        } else {
            Self::Unreadable(error.to_string())
        }
    }
}

impl List {
    fn push(&mut self, entry: ListEntry) -> Result<(), ListError> {
        self.entries.push(ListEntry {
            heading: self.heading.take(),
            ..entry
        });
        if self.entries.len() > MAX_ENTRIES {
            Err(ListError::TooBig)
        } else {
            Ok(())
        }
    }

    fn push_heading(&mut self, heading: &str) {
        let heading = tidy(heading);
        if heading.is_empty() {
            return;
        }
        match &mut self.heading {
            None => self.heading = Some(heading),
            Some(before) if before.len() < LONGEST_HEADING => before.extend([" · ", &heading]),
            Some(before) if !before.ends_with('…') => before.push_str(" …"),
            Some(_) => {}
        }
    }

    pub fn of(content: io::Result<Vec<u8>>) -> Result<Self, ListError> {
        Self::read(&super::decode(&content?), None)
    }

    /// Parses a list. Its content decides the format, whatever the file is called. `column` is the
    /// number or the title of the column with the patterns, if the user has chosen it.
    pub fn read(text: &str, column: Option<&str>) -> Result<Self, ListError> {
        let text = text.trim_end_matches(['\0', DOS_END_OF_FILE]);
        if text.contains('\0') {
            return Err(ListError::NotText);
        }
        let is_xml = patterns::jml::is_xml(text);
        // The size is checked first, since counting lines is far quicker than parsing them.
        let line_count = if is_xml {
            text.matches("<line").count()
        } else {
            filled_lines(text)
        };
        if line_count > MAX_ENTRIES {
            return Err(ListError::TooBig);
        }
        if column.is_some() && (is_xml || json::read(text).is_some()) {
            return Err(ListError::NoSuchColumn(Vec::new()));
        }
        let list = if is_xml {
            jml::read(text)?
        } else if let Some(favourites) = json::read(text) {
            Self {
                entries: favourites?
                    .all()
                    .iter()
                    .flat_map(OwnList::patterns)
                    .collect(),
                heading: None,
            }
        } else if let Some(entry) = joepass::read(text) {
            Self {
                entries: vec![entry],
                heading: None,
            }
        } else {
            plain::read(text, column)?
        };
        if list.entries.is_empty() {
            Err(ListError::NoPatterns)
        } else {
            Ok(list)
        }
    }
}

/// Counts the lines that are neither blank nor comments. A line that is too long for one pattern
/// counts once for each of its cells.
fn filled_lines(text: &str) -> usize {
    let lines = text
        .split(['\n', '\r'])
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with(['#', '/']));
    let cells = |line: &str| line.split_terminator([',', ';', '\t']).count();
    lines
        .map(|line| {
            if line.len() > siteswap::MAX_TEXT {
                cells(line)
            } else {
                1
            }
        })
        .sum()
}
