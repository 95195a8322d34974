//! Reading and writing files on the desktop, and the data folder that implements [`Storage`].

pub mod privacy;
pub mod recordings;
#[cfg(test)]
pub mod tests;

use crate::store::{Lock, Storage};
use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// This environment variable names a data folder to use instead of the system's usual one.
pub const FOLDER_VARIABLE: &str = "SITESWAP_RUMMY_DATA";

/// The data folder, in which the program keeps its documents and saved games.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn of_user() -> Self {
        let chosen = std::env::var_os(FOLDER_VARIABLE)
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from);
        let usual = || {
            Some(
                directories::ProjectDirs::from("", "", "siteswap-rummy")?
                    .data_dir()
                    .to_owned(),
            )
        };
        Self(
            chosen
                .or_else(usual)
                .unwrap_or_else(|| PathBuf::from("siteswap-rummy-data")),
        )
    }

    /// Make the files with deals, tokens and clips private, which an earlier version of the program
    /// may have left readable. The data folder itself is left alone, since the user may have named
    /// one that holds other things.
    #[cfg(feature = "app")]
    pub fn make_private(&self) {
        for entry in entries(&self.0) {
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_secret_file = name.ends_with(".json")
                && (name.starts_with("evening.") || name.starts_with("notes."));
            if is_secret_file || name == "games" || name == "clips" {
                privacy::make_private(&entry.path());
            }
        }
        for entry in entries(&self.0.join("games")) {
            privacy::make_private(&entry.path());
        }
    }

    /// Locks are on files of their own, since on Windows a locked file cannot be read.
    fn lock_path(&self, name: &str) -> PathBuf {
        self.0.join("locks").join(name.replace('/', "-") + ".lock")
    }
}

impl Storage for Folder {
    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        read_at_most(&self.0.join(name), limit)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        write_with(
            &privacy::private_file(),
            &self.0.join(name),
            text.as_bytes(),
        )
    }

    fn append(&self, name: &str, length: usize, text: &str) -> io::Result<bool> {
        let mut file = match File::options().write(true).open(self.0.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(false),
            opened => opened?,
        };
        if file.seek(SeekFrom::End(0))? != length as u64 {
            return Ok(false);
        }
        let written = file
            .write_all(text.as_bytes())
            .and_then(|()| file.sync_data());
        if let Err(error) = written {
            // Cut off whatever part of the text was written.
            let _ = file.set_len(length as u64);
            return Err(error);
        }
        Ok(true)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(name))?;
        let _ = fs::remove_file(self.lock_path(name));
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<(String, Duration)> {
        let files = entries(&self.0.join(folder));
        let now = SystemTime::now();
        let name_and_age = |entry: fs::DirEntry| {
            let age = now
                .duration_since(entry.metadata().ok()?.modified().ok()?)
                .unwrap_or_default();
            Some((entry.file_name().to_string_lossy().into_owned(), age))
        };
        files.filter_map(name_and_age).collect()
    }

    fn lock(&self, name: &str) -> Option<Lock> {
        // The whole wait is long enough for another copy of the program to finish a write, and
        // short enough to hold up a frame for.
        const ATTEMPTS: usize = 40;
        const PAUSE: Duration = Duration::from_millis(5);
        let path = self.lock_path(name);
        if let Some(parent) = path.parent() {
            let _ = fs::create_dir_all(parent);
        }
        let Ok(file) = File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(path)
        else {
            // Without a lock file, the caller goes ahead unlocked.
            return Some(Box::new(()));
        };
        for _ in 0..ATTEMPTS {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(PAUSE),
                _ => return Some(Box::new(file)),
            }
        }
        None
    }

    fn place_of(&self, name: &str) -> String {
        PathBuf::from_iter(self.0.join(name).components())
            .display()
            .to_string()
    }
}

/// The entries of a folder. Whatever cannot be read is skipped.
fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    folder.read_dir().into_iter().flatten().flatten()
}

/// Write a file atomically: after a crash it is the old one or the new one, never a mixture.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with(&AtomicWriteFile::options(), path, bytes)
}

fn write_with(
    options: &atomic_write_file::OpenOptions,
    path: &Path,
    bytes: &[u8],
) -> io::Result<()> {
    if let Some(parent) = path.parent() {
        fs::create_dir_all(parent)?;
    }
    let mut file = options.open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Check that a file can be written, so that a wrong path is found before slow work begins.
/// Nothing is left behind.
pub fn check_target(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    AtomicWriteFile::open(path)?.discard()
}

/// Write a new file under `name`, or else with a number added to the name, and return its path. No
/// other file is replaced, and one that already has the same content is not written again.
pub fn write_as_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let mut copy = 1;
    loop {
        let path = folder.join(if copy == 1 {
            name.to_owned()
        } else {
            format!("{stem}-{copy}.{extension}")
        });
        match File::create_new(&path) {
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            Err(_) if read_at_most(&path, bytes.len()).is_ok_and(|old| old == bytes) => {
                return Ok(path);
            }
            Err(_) => copy += 1,
            Ok(file) => return write_or_remove(file, &path, bytes).map(|()| path),
        }
    }
}

/// Write the content of a newly created file, and remove the file if that fails.
fn write_or_remove(mut file: File, path: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = file.write_all(bytes);
    drop(file);
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    written
}

/// Read a file of up to `limit` bytes. Reading stops there, so an endless file is refused at once.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        Err(ErrorKind::FileTooLarge.into())
    } else {
        Ok(bytes)
    }
}

/// Read a path as people paste it: in quotes, as a `file://` URL, or starting with `~/`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text
        .trim()
        .trim_matches(['"', '\''])
        .trim_start_matches("file://");
    if let Some(rest) = text.strip_prefix("~/")
        && let Some(home) = std::env::home_dir()
    {
        home.join(rest)
    } else {
        text.into()
    }
}
