//! The trait through which everything is stored: in a folder on the desktop, or in the browser's
//! storage.

use std::io;
use std::time::Duration;

/// A guard that keeps other running copies of the program from a file until it is dropped.
pub type Lock = Box<dyn Send + Sync>;

/// A place for files. Their names are like paths within the data folder, as in
/// `games/game-1.jsonl`.
pub trait Storage: Send + Sync {
    /// Reads a whole file. Fails with `NotFound`, or with `FileTooLarge` beyond `limit` bytes.
    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>>;

    /// Writes a whole file. After a crash or a failure the file is the old one or the new one,
    /// never a mixture.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// Appends to a file. Returns false, and writes nothing, if the file is gone or no longer
    /// `length` bytes long.
    fn append(&self, name: &str, length: usize, text: &str) -> io::Result<bool>;

    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// Lists the file names within a folder, each with the time since it was last written.
    fn list(&self, folder: &str) -> Vec<(String, Duration)>;

    /// Locks a file. Returns `None` while another copy holds the lock. Where locking is impossible
    /// the lock is granted, as saving matters more.
    fn lock(&self, name: &str) -> Option<Lock>;

    /// Returns false while it is another copy's turn to write. The storage then asks for the turn,
    /// and the app is woken when it has come. Only a browser takes turns, since it cannot wait for
    /// a lock.
    fn may_write_now(&self) -> bool {
        true
    }

    /// Describes where the user would look for the file.
    fn place_of(&self, name: &str) -> String;
}
