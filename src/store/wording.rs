//! Saying what is wrong with a file.

use super::game_file::{GameId, MAX_BYTES, Unusable};
use super::lists::{self, Column, ListEntry, ListError, Unshowable};
use super::{DocumentError, Unopenable, Unparsed};
use crate::patterns::PatternError;
use crate::rummy::game::Session;
use crate::text::{Lang, tr};

impl Lang {
    pub fn unusable(self, why: &Unusable) -> String {
        match why {
            Unusable::Unreadable(cause) => tr!(self, "save-unreadable", cause = cause),
            Unusable::TooBig => tr!(self, "save-too-big", most = MAX_BYTES >> 20),
            Unusable::NotAGame => tr!(self, "save-not-a-game"),
            Unusable::BadHeader(cause) => tr!(self, "save-bad-header", cause = cause),
            Unusable::Newer(version) => tr!(self, "save-newer", version = version),
            Unusable::InUse => tr!(self, "save-in-use"),
        }
    }

    /// The same with the name of the game's file.
    pub fn unusable_game(self, id: &GameId, why: &Unusable) -> String {
        format!("{}: {}", crate::siteswap::typed::printable(id.file_name()), self.unusable(why))
    }

    /// A saved game that could be read up to this line.
    pub fn damage(self, line: usize, steps: usize) -> String {
        match steps {
            Session::MOST_ENTRIES => tr!(self, "refusal-steps", most = steps),
            _ => tr!(self, "save-damaged", line = line, steps = steps),
        }
    }

    pub fn list_error(self, error: &ListError) -> String {
        match error {
            ListError::Unreadable(cause) => tr!(self, "save-unreadable", cause = cause),
            ListError::TooBig => tr!(self, "list-too-big", size = lists::MAX_BYTES >> 20, entries = lists::MAX_ENTRIES),
            ListError::NotText => tr!(self, "list-not-text"),
            ListError::BadXml(cause) => self.broken(&cause.clone().into()),
            ListError::NoPatterns => tr!(self, "list-empty"),
            ListError::Json(file) => tr!(self, "list-json", file = *file),
            ListError::NewerFavourites => tr!(self, "favourites-newer"),
            ListError::DamagedFavourites(cause) => tr!(self, "favourites-damaged", cause = cause),
            ListError::WhichColumn(columns) => tr!(self, "list-which-column", columns = self.columns(columns)),
            ListError::NoSuchColumn(columns) if columns.is_empty() => tr!(self, "list-without-columns"),
            ListError::NoSuchColumn(columns) => tr!(self, "list-no-such-column", columns = self.columns(columns)),
        }
    }

    /// Its number, and its title if it has one.
    pub fn column(self, column: &Column) -> String {
        if column.title.is_empty() {
            tr!(self, "list-column", number = column.number)
        } else {
            tr!(self, "list-titled-column", number = column.number, title = &column.title)
        }
    }

    fn columns(self, columns: &[Column]) -> String {
        Vec::from_iter(columns.iter().map(|own| format!("{} ({})", self.column(own), own.examples))).join("; ")
    }

    /// None for an entry that can be shown.
    pub fn unshowable(self, entry: &ListEntry) -> Option<String> {
        Some(match &entry.why_not()? {
            Unshowable::NoPattern => tr!(self, "list-no-pattern"),
            Unshowable::Refused(PatternError::Unreadable(error)) => self.problem(&error.problem),
            Unshowable::Refused(refusal) => self.refused(refusal, &entry.text).message,
            Unshowable::Invalid(fault, sequence) => match entry.with_its_zero() {
                Some(whole) => tr!(self, "list-lost-zero", fault = self.fault(fault, sequence), pattern = whole.text),
                None => self.fault(fault, sequence),
            },
            Unshowable::OtherNotation(name) => tr!(self, "list-other-notation", name = name),
        })
    }

    /// What an entry is, or why it cannot be shown.
    pub fn summary(self, entry: &ListEntry) -> Vec<String> {
        let Some(count) = entry.balls else { return Vec::from_iter(self.unshowable(entry)) };
        let jugglers = (entry.jugglers > 1).then(|| tr!(self, "jugglers", count = entry.jugglers));
        let built = entry.is_hand_built().then(|| tr!(self, "hand-built"));
        jugglers.into_iter().chain([self.props(count, entry.kind)]).chain(built).collect()
    }

    pub fn unopenable(self, why: &Unopenable) -> String {
        match why {
            Unopenable::Game(why) => self.unusable(why),
            Unopenable::Backup(Unparsed::Newer) => tr!(self, "backup-newer"),
            Unopenable::Backup(Unparsed::Damaged(cause)) => tr!(self, "backup-damaged", cause = cause),
            Unopenable::List(error) => self.list_error(error),
        }
    }

    pub fn trouble(self, trouble: &DocumentError) -> String {
        match trouble {
            DocumentError::Newer(file) => tr!(self, "trouble-newer", file = file),
            DocumentError::SetAside(file) => tr!(self, "trouble-set-aside", file = file),
            DocumentError::Unreadable(file, cause) => tr!(self, "trouble-unreadable", file = file, cause = cause),
            DocumentError::NotSaved(file, cause) => tr!(self, "trouble-not-saved", file = file, cause = cause),
            DocumentError::Held(file) => tr!(self, "trouble-held", file = file),
        }
    }
}
