//! What is kept between runs, in which formats, and what a file from outside holds.

mod backup;
mod cast;
mod document;
pub mod game_file;
mod levels;
pub mod lists;
mod notebook;
mod opened;
mod settings;
mod storage;
mod wording;

pub use backup::Backup;
pub use cast::Cast;
pub use document::{Document, Trouble, Unparsed, Versioned};
pub use levels::Levels;
pub use notebook::Notebook;
pub use opened::{Opened, Unopenable};
pub use settings::{Colouring, Look, Quality, Settings, Slowdown, TablePlan, Theme};
pub use storage::{Lock, Storage};

/// Decodes UTF-8, or what Windows editors save: UTF-16, or Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let guess = match bytes {
        [1..=127, 0, ..] => encoding_rs::UTF_16LE,
        [0, 1..=127, ..] => encoding_rs::UTF_16BE,
        _ if std::str::from_utf8(bytes).is_err_and(|error| error.error_len().is_some()) => encoding_rs::WINDOWS_1252,
        _ => encoding_rs::UTF_8,
    };
    // A byte-order mark overrides the guess.
    guess.decode(bytes).0.into_owned()
}
