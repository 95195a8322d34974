//! Files on the desktop, and the data folder as the program's storage.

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

/// Names another data folder than the system's usual one.
pub const FOLDER_VARIABLE: &str = "SITESWAP_RUMMY_DATA";

pub struct Folder(pub PathBuf);

impl Folder {
    pub fn of_user() -> Self {
        let chosen = std::env::var_os(FOLDER_VARIABLE).filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", "siteswap-rummy")?.data_dir().to_owned());
        Self(chosen.or_else(usual).unwrap_or_else(|| PathBuf::from("siteswap-rummy-data")))
    }

    /// For the files with deals, tokens and clips that an earlier version has left readable. The data folder itself
    /// is left alone, since the user may have named one that holds other things.
    #[cfg(feature = "app")]
    pub fn close_to_others(&self) {
        for entry in self.0.read_dir().into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_secret_file =
                name.ends_with(".json") && (name.starts_with("evening.") || name.starts_with("notes."));
            if is_secret_file || name == "games" || name == "clips" {
                privacy::close_to_others(&entry.path());
            }
        }
        for entry in self.0.join("games").read_dir().into_iter().flatten().flatten() {
            privacy::close_to_others(&entry.path());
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
        write_with(&privacy::private_file(), &self.0.join(name), text.as_bytes())
    }

    fn append(&self, name: &str, length: usize, text: &str) -> io::Result<bool> {
        let mut file = match File::options().write(true).open(self.0.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(false),
            opened => opened?,
        };
        if file.seek(SeekFrom::End(0))? != length as u64 {
            return Ok(false);
        }
        let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_data());
        written.inspect_err(|_| drop(file.set_len(length as u64))).map(|()| true)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(name)).inspect(|()| drop(fs::remove_file(self.lock_path(name))))
    }

    fn list(&self, folder: &str) -> Vec<(String, Duration)> {
        let (entries, now) = (self.0.join(folder).read_dir().into_iter().flatten().flatten(), SystemTime::now());
        let aged = |entry: fs::DirEntry| {
            let age = now.duration_since(entry.metadata().ok()?.modified().ok()?).unwrap_or_default();
            Some((entry.file_name().to_string_lossy().into_owned(), age))
        };
        entries.filter_map(aged).collect()
    }

    fn lock(&self, name: &str) -> Option<Lock> {
        let path = self.lock_path(name);
        let _ = path.parent().map(fs::create_dir_all);
        let Ok(file) = File::options().create(true).truncate(false).write(true).open(path) else {
            return Some(Box::new(()));
        };
        // Long enough for another copy to finish a write, and short enough for a frame to wait.
        for _ in 0..40 {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
                _ => return Some(Box::new(file)),
            }
        }
        None
    }

    fn place_of(&self, name: &str) -> String {
        PathBuf::from_iter(self.0.join(name).components()).display().to_string()
    }
}

/// After a crash the file is the old one or the new one, never a mixture.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with(&AtomicWriteFile::options(), path, bytes)
}

fn write_with(options: &atomic_write_file::OpenOptions, path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut file = options.open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Finds a wrong path before slow work, and leaves nothing behind.
pub fn check_target(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    AtomicWriteFile::open(path)?.discard()
}

/// Under `name`, or else with a number added. No other file is replaced, and the very same is not written twice.
pub fn write_as_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    let mut copy = 1;
    loop {
        let path = folder.join(if copy == 1 { name.to_owned() } else { format!("{stem}-{copy}.{ending}") });
        match File::create_new(&path) {
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            Err(_) if read_at_most(&path, bytes.len()).is_ok_and(|old| old == bytes) => return Ok(path),
            Err(_) => copy += 1,
            Ok(file) => return fill(file, &path, bytes).map(|()| path),
        }
    }
}

/// A file that could not be filled does not stay.
fn fill(mut file: File, path: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = file.write_all(bytes);
    drop(file);
    written.inspect_err(|_| drop(fs::remove_file(path)))
}

/// Stops at `limit` bytes, so that an endless file is refused at once.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// As people paste paths: in quotes, or from their home folder.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']).trim_start_matches("file://");
    text.strip_prefix("~/").zip(std::env::home_dir()).map_or(text.into(), |(rest, home)| home.join(rest))
}
