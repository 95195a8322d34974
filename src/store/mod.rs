//! What is kept between runs, in which formats, and what a file from outside holds.

mod backup;
mod document;
pub mod figures;
pub mod game_file;
mod levels;
pub mod lists;
mod notebook;
mod opened;
mod settings;
mod storage;
mod wording;

pub use backup::Backup;
pub use document::{Document, DocumentError, Unparsed, Versioned};
pub use figures::PlayerFigures;
pub use levels::Levels;
pub use notebook::Notebook;
pub use opened::{Opened, Unopenable};
pub use settings::{Colouring, Look, Quality, Settings, Slowdown, TablePlan, Theme};
pub use storage::{Lock, Storage};

/// Bytes as text, in the encoding that their byte-order mark names, or else in the likeliest.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    // As more might follow, a file that was cut off within a letter is still UTF-8.
    detector.feed(bytes, false);
    detector.guess(None, chardetng::Utf8Detection::Allow).decode(bytes).0.into_owned()
}
