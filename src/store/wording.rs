//! The messages about files and list entries, mostly about what is wrong with them.

use super::game_file::{GameFileError, GameId, MAX_BYTES};
use super::lists::{self, Column, ListEntry, ListError, Unshowable};
use super::{DocumentError, DocumentParseError, OpenError};
use crate::patterns::PatternError;
use crate::rummy::game::Session;
use crate::text::{Lang, tr};

impl Lang {
    /// A list's name. Only the favourites have none of their own.
    pub fn list_name(self, name: &str) -> String {
        if name.trim().is_empty() {
            tr!(self, "tab-favourites")
        } else {
            crate::siteswap::typed::printable(name)
        }
    }

    /// Says why a saved game cannot be used.
    pub fn unusable(self, why: &GameFileError) -> String {
        match why {
            GameFileError::Unreadable(cause) => tr!(self, "save-unreadable", cause = cause),
            GameFileError::TooBig => tr!(self, "save-too-big", most = MAX_BYTES >> 20),
            GameFileError::NotAGame => tr!(self, "save-not-a-game"),
            GameFileError::BadHeader(cause) => tr!(self, "save-bad-header", cause = cause),
            GameFileError::Newer(version) => tr!(self, "save-newer", version = version),
            GameFileError::InUse => tr!(self, "save-in-use"),
        }
    }

    /// Says why a saved game cannot be used, after the name of its file.
    pub fn unusable_game(self, id: &GameId, why: &GameFileError) -> String {
        format!(
            "{}: {}",
            crate::siteswap::typed::printable(id.file_name()),
            self.unusable(why)
        )
    }

    /// Says that a saved game could only be read up to `line`, which left it with `steps` steps.
    pub fn damaged_game(self, line: usize, steps: usize) -> String {
        match steps {
            Session::MOST_ENTRIES => tr!(self, "refusal-steps", most = steps),
            _ => tr!(self, "save-damaged", line = line, steps = steps),
        }
    }

    pub fn list_error(self, error: &ListError) -> String {
        match error {
            ListError::Unreadable(cause) => tr!(self, "save-unreadable", cause = cause),
            ListError::TooBig => tr!(
                self,
                "list-too-big",
                size = lists::MAX_BYTES >> 20,
                entries = lists::MAX_ENTRIES
            ),
            ListError::NotText => tr!(self, "list-not-text"),
            ListError::BadXml(cause) => self.jml_error(&cause.clone().into()),
            ListError::NoPatterns => tr!(self, "list-empty"),
            ListError::Json(file) => tr!(self, "list-json", file = *file),
            ListError::NewerFavourites => tr!(self, "favourites-newer"),
            ListError::DamagedFavourites(cause) => tr!(self, "favourites-damaged", cause = cause),
            ListError::WhichColumn(columns) => {
                tr!(self, "list-which-column", columns = self.columns(columns))
            }
            ListError::NoSuchColumn(columns) if columns.is_empty() => {
                tr!(self, "list-without-columns")
            }
            ListError::NoSuchColumn(columns) => {
                tr!(self, "list-no-such-column", columns = self.columns(columns))
            }
        }
    }

    /// Names a column by its number, and by its title if it has one.
    pub fn column(self, column: &Column) -> String {
        if column.title.is_empty() {
            tr!(self, "list-column", number = column.number)
        } else {
            tr!(
                self,
                "list-titled-column",
                number = column.number,
                title = &column.title
            )
        }
    }

    fn columns(self, columns: &[Column]) -> String {
        let with_examples =
            |column: &Column| format!("{} ({})", self.column(column), column.examples);
        Vec::from_iter(columns.iter().map(with_examples)).join("; ")
    }

    /// Says why an entry cannot be shown. Returns `None` if it can.
    pub fn unshowable(self, entry: &ListEntry) -> Option<String> {
        Some(match &entry.why_unshowable()? {
            Unshowable::NoPattern => tr!(self, "list-no-pattern"),
            Unshowable::Refused(PatternError::Unreadable(error)) => self.problem(&error.problem),
            Unshowable::Refused(refusal) => self.pattern_error(refusal, &entry.text).message,
            Unshowable::Invalid(fault, sequence) => match entry.with_leading_zero() {
                Some(whole) => tr!(
                    self,
                    "list-lost-zero",
                    fault = self.fault(fault, sequence),
                    pattern = whole.text
                ),
                None => self.fault(fault, sequence),
            },
            Unshowable::OtherNotation(name) => tr!(self, "list-other-notation", name = name),
        })
    }

    /// Describes an entry in a few phrases, or says why it cannot be shown.
    pub fn summary(self, entry: &ListEntry) -> Vec<String> {
        let Some(count) = entry.balls else {
            return Vec::from_iter(self.unshowable(entry));
        };
        let mut phrases = Vec::new();
        if entry.jugglers > 1 {
            phrases.push(tr!(self, "jugglers", count = entry.jugglers));
        }
        phrases.push(self.props(count, entry.kind));
        if entry.is_hand_built() {
            phrases.push(tr!(self, "hand-built"));
        }
        phrases
    }

    pub fn unopenable(self, why: &OpenError) -> String {
        match why {
            OpenError::Game(why) => self.unusable(why),
            OpenError::Backup(DocumentParseError::Newer) => tr!(self, "backup-newer"),
            OpenError::Backup(DocumentParseError::Damaged(cause)) => {
                tr!(self, "backup-damaged", cause = cause)
            }
            OpenError::List(error) => self.list_error(error),
        }
    }

    /// Says why a small file, such as the settings, could not be read or saved.
    pub fn document_error(self, error: &DocumentError) -> String {
        match error {
            DocumentError::Newer(file) => tr!(self, "trouble-newer", file = file),
            DocumentError::SetAside(file) => tr!(self, "trouble-set-aside", file = file),
            DocumentError::Unreadable(file, cause) => {
                tr!(self, "trouble-unreadable", file = file, cause = cause)
            }
            DocumentError::NotSaved(file, cause) => {
                tr!(self, "trouble-not-saved", file = file, cause = cause)
            }
            DocumentError::Held(file) => tr!(self, "trouble-held", file = file),
        }
    }
}
