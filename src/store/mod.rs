//! What is kept on disk.

mod document;
pub mod game_file;
pub mod lists;
mod presentation;
mod scene;
mod settings;
mod wording;

pub use document::{Document, Trouble, Versioned};
pub use presentation::Presentation;
pub use scene::{ExportJob, Format, Scene, Size, Subject, Viewpoint};
pub use settings::{Colouring, Look, Quality, Settings, Slowdown, TablePlan, Theme};

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// Names another data folder than the system's usual one.
pub const FOLDER_VARIABLE: &str = "SITESWAP_RUMMY_DATA";

pub fn data_folder() -> PathBuf {
    let chosen = std::env::var_os(FOLDER_VARIABLE).filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let usual = || Some(directories::ProjectDirs::from("", "", "siteswap-rummy")?.data_dir().to_owned());
    chosen.or_else(usual).unwrap_or_else(|| PathBuf::from("siteswap-rummy-data"))
}

pub fn games_folder() -> PathBuf {
    data_folder().join("games")
}

/// Where the app puts exported pictures.
pub fn picture_folder() -> PathBuf {
    let Some(folders) = directories::UserDirs::new() else { return data_folder() };
    folders.picture_dir().filter(|pictures| pictures.is_dir()).unwrap_or(folders.home_dir()).to_owned()
}

/// As people paste paths: in quotes, or from their home folder.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']).trim_start_matches("file://");
    text.strip_prefix("~/").zip(std::env::home_dir()).map_or(text.into(), |(rest, home)| home.join(rest))
}

/// After a crash the file is the old one or the new one, never a mixture.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map(std::fs::create_dir_all).transpose()?;
    let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Stops at `limit` bytes, so that an endless file is refused at once.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    take_at_most(&std::fs::File::open(path)?, limit)
}

fn take_at_most(file: &std::fs::File, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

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
