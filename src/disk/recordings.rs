//! The folder of the evening's recordings. Its size is limited, and nothing stays in it for long.

use crate::review::{Clip, Recording};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

#[derive(Clone, Debug)]
pub struct RecordingFolder(pub PathBuf);

/// The extension of a file that is still being written.
const UNFINISHED: &str = "part";
/// An unfinished file that has not changed for this long was left behind by a crash.
const ABANDONED_AFTER: Duration = Duration::from_secs(90);
/// The folder keeps room for this many recordings that may be on their way.
const RESERVED_RECORDINGS: u64 = 2;

impl RecordingFolder {
    pub const MAX_MEBIBYTES: u64 = 2048;
    pub const MAX_AGE: Duration = Duration::from_secs(12 * 3600);

    pub fn within(data: &super::Folder) -> Self {
        Self(data.0.join("clips"))
    }

    /// All files in the folder with their ages, the newest first.
    fn files(&self) -> Vec<(Duration, Recording)> {
        let with_age = |entry: fs::DirEntry| {
            let metadata = entry.metadata().ok().filter(fs::Metadata::is_file)?;
            let age = SystemTime::now()
                .duration_since(metadata.modified().ok()?)
                .unwrap_or_default();
            Some((
                age,
                Recording {
                    clip: clip(&entry.path()),
                    bytes: metadata.len(),
                },
            ))
        };
        let mut files = Vec::from_iter(super::entries(&self.0).filter_map(with_age));
        files.sort_by_key(|&(age, _)| age);
        files
    }

    /// Delete the recordings that are too old, and the oldest ones beyond the size limit. Returns
    /// the finished recordings that remain, the newest first.
    pub fn prune_and_list(&self) -> Vec<Recording> {
        // This counts the bytes that are left, and becomes `None` once the folder is full.
        let mut room =
            Some((Self::MAX_MEBIBYTES - RESERVED_RECORDINGS * Recording::MAX_MEBIBYTES) << 20);
        let mut kept = Vec::new();
        for (age, mut recording) in self.files() {
            let is_unfinished = recording
                .clip
                .path
                .extension()
                .is_some_and(|extension| extension == UNFINISHED);
            room = room.and_then(|room| room.checked_sub(recording.bytes));
            if age > Self::MAX_AGE || (room.is_none() && !is_unfinished) {
                let _ = fs::remove_file(&recording.clip.path);
            } else if !is_unfinished {
                kept.push(recording);
            } else if age > ABANDONED_AFTER {
                // What a crash has left of a recording still plays.
                recording.clip = Self::finish(&recording.clip.path).unwrap_or(recording.clip);
                kept.push(recording);
            }
        }
        kept
    }

    pub fn clear(&self) {
        for (_, recording) in self.files() {
            let _ = fs::remove_file(recording.clip.path);
        }
    }

    /// Make room for a new recording, and return the path to write it to. The recording is listed
    /// once it is [finished](Self::finish).
    pub fn begin(&self, stem: &str) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.0)?;
        super::privacy::make_private(&self.0);
        self.prune_and_list();
        Ok(self.0.join(format!("{stem}.{UNFINISHED}")))
    }

    /// Give a recording its final name, now that it is completely written.
    pub fn finish(path: &Path) -> io::Result<Clip> {
        let finished = path.with_extension("mp4");
        fs::rename(path, &finished).map(|()| clip(&finished))
    }
}

/// The clip at this path, named after its file.
pub fn clip(path: &Path) -> Clip {
    Clip {
        name: path
            .file_name()
            .unwrap_or(path.as_os_str())
            .to_string_lossy()
            .into_owned(),
        path: path.to_owned(),
    }
}

/// Whether the file's first bytes are those of a video.
pub fn is_video(path: &Path) -> bool {
    let mut start = [0; 12];
    path.is_file()
        && File::open(path)
            .and_then(|mut file| file.read_exact(&mut start))
            .is_ok()
        && crate::review::is_video(&start)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clips_go_after_the_evening_or_when_the_folder_is_full_and_the_oldest_first() {
        let home = tempfile::tempdir().unwrap();
        let folder = RecordingFolder(home.path().to_owned());
        let make = |name: &str, mebibytes: u64, minutes: u64| {
            let file = File::create(folder.0.join(name)).unwrap();
            file.set_len(mebibytes << 20).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(60 * minutes))
                .unwrap();
        };
        let names = || {
            Vec::from_iter(
                folder
                    .prune_and_list()
                    .into_iter()
                    .map(|recording| recording.clip.name),
            )
        };
        for (name, minutes) in [
            ("running.part", 0),
            ("crashed.part", 10),
            ("late.mp4", 700),
            ("old.mp4", 730),
        ] {
            make(name, 1, minutes);
        }
        assert_eq!(names(), ["crashed.mp4", "late.mp4"]);
        make("big.mp4", 1446, 5);
        assert_eq!(names(), ["big.mp4", "crashed.mp4"]);
        assert_eq!(folder.files().len(), 3);
    }
}
