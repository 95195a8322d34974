//! Tests of writing files, and a storage for other tests whose disk can be made full.

use super::*;
use std::sync::atomic::{AtomicBool, Ordering};

/// A real folder that is deleted after the test, and that can act as if its disk were full.
pub struct Flaky {
    folder: Folder,
    is_full: AtomicBool,
    has_locks: bool,
    _temporary: tempfile::TempDir,
}

pub fn temporary() -> Flaky {
    Flaky::default()
}

impl Default for Flaky {
    fn default() -> Self {
        let temporary = tempfile::tempdir().unwrap();
        Self {
            folder: Folder(temporary.path().into()),
            is_full: false.into(),
            has_locks: true,
            _temporary: temporary,
        }
    }
}

impl Flaky {
    /// A storage that has no locks, like a browser's.
    pub fn without_locks() -> Self {
        Self {
            has_locks: false,
            ..Self::default()
        }
    }

    pub fn set_full(&self, is_full: bool) {
        self.is_full.store(is_full, Ordering::Relaxed);
    }

    fn with_room(&self) -> io::Result<&Folder> {
        if self.is_full.load(Ordering::Relaxed) {
            Err(ErrorKind::StorageFull.into())
        } else {
            Ok(&self.folder)
        }
    }
}

impl Storage for Flaky {
    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        self.folder.read(name, limit)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.with_room()?.write(name, text)
    }

    fn append(&self, name: &str, length: usize, text: &str) -> io::Result<bool> {
        self.with_room()?.append(name, length, text)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.folder.rename(from, to)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.folder.remove(name)
    }

    fn list(&self, folder: &str) -> Vec<(String, Duration)> {
        self.folder.list(folder)
    }

    fn lock(&self, name: &str) -> Option<Lock> {
        if self.has_locks {
            self.folder.lock(name)
        } else {
            Some(Box::new(()))
        }
    }

    fn place_of(&self, name: &str) -> String {
        self.folder.place_of(name)
    }
}

#[test]
fn a_new_file_replaces_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["one", "other", "one"]
        .map(|text| write_as_new(folder.path(), "a.gif", text.as_bytes()).unwrap());
    assert_eq!(
        names,
        ["a.gif", "a-2.gif", "a.gif"].map(|name| folder.path().join(name))
    );
}

#[test]
fn a_file_that_cannot_be_filled_is_not_left_behind_empty() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.jsonl");
    fs::write(&path, "").unwrap();
    assert!(
        write_or_remove(File::open(&path).unwrap(), &path, b"only open for reading").is_err()
            && !path.exists()
    );
}

#[cfg(all(unix, feature = "app"))]
#[test]
fn only_their_owner_can_read_deals_and_tokens_whichever_version_wrote_them() {
    use std::os::unix::fs::PermissionsExt;
    let home = tempfile::tempdir().unwrap();
    let (folder, names) = (
        Folder(home.path().into()),
        ["evening.json", "notes.json", "games/game-1.jsonl"],
    );
    let modes = || {
        names.map(|name| {
            home.path()
                .join(name)
                .metadata()
                .unwrap()
                .permissions()
                .mode()
                & 0o777
        })
    };
    let open_up = || {
        names.map(|name| {
            fs::set_permissions(home.path().join(name), PermissionsExt::from_mode(0o644)).unwrap()
        })
    };
    let write = || names.map(|name| folder.write(name, "{}").unwrap());
    write();
    assert_eq!(modes(), [0o600; 3]);
    open_up();
    write();
    assert_eq!(modes(), [0o600; 3]);
    open_up();
    folder.make_private();
    assert_eq!(modes(), [0o600; 3]);
}
