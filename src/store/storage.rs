//! The one seam through which everything is stored: a folder on the desktop, and the browser's storage.

use std::io;
use std::time::Duration;

/// Keeps other running copies out until it is dropped.
pub type Lock = Box<dyn Send + Sync>;

/// Names are like paths within the data folder, as in `games/game-1.jsonl`.
pub trait Storage: Send + Sync {
    /// Fails with `NotFound`, or with `FileTooLarge` beyond `limit` bytes.
    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>>;

    /// After a crash or a failure the file is the old one or the new one, never a mixture.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// False, with nothing written, if the file is gone or no longer `length` bytes long.
    fn append(&self, name: &str, length: usize, text: &str) -> io::Result<bool>;

    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// The names within a folder, each with the time since it was last written.
    fn list(&self, folder: &str) -> Vec<(String, Duration)>;

    /// None while another copy holds it. Where nothing can be locked it is granted, as saving matters more.
    fn lock(&self, name: &str) -> Option<Lock>;

    /// False while the turn to write is another copy's. The storage then asks for the turn, and the app is woken when
    /// it has come. Only a browser takes turns, since it cannot wait for a lock.
    fn may_write_now(&self) -> bool {
        true
    }

    /// Where the user would look for it.
    fn place_of(&self, name: &str) -> String;
}
