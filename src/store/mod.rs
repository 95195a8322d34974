//! The files that are kept between runs, their formats, and reading files that the user opens.

mod backup;
mod document;
pub mod figures;
pub mod game_file;
mod levels;
pub mod lists;
mod notebook;
mod opened;
mod per_player;
mod settings;
mod storage;
mod wording;

pub use backup::Backup;
pub use document::{Document, DocumentError, DocumentParseError, Versioned};
pub use figures::PlayerFigures;
pub use levels::Levels;
pub use notebook::Notebook;
pub use opened::{OpenError, OpenedFile};
pub use settings::{Colouring, Look, Quality, Settings, Slowdown, TablePlan, Theme};
pub use storage::{Lock, Storage};

/// Decodes bytes in the encoding that their byte-order mark names, or else in the likeliest one.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    // The detector is told that more bytes may follow, so that a file that was cut off within a
    // character still counts as UTF-8.
    detector.feed(bytes, false);
    detector
        .guess(None, chardetng::Utf8Detection::Allow)
        .decode(bytes)
        .0
        .into_owned()
}
