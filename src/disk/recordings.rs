//! The folder of the evening's clips. It has a limit, and nothing stays in it for long.

use crate::review::{Clip, Recording};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

#[derive(Clone, Debug)]
pub struct RecordingFolder(pub PathBuf);

/// Of a file that is still being written.
const UNFINISHED: &str = "part";

impl RecordingFolder {
    pub const MAX_MEBIBYTES: u64 = 2048;
    pub const LIFE: Duration = Duration::from_secs(12 * 3600);

    pub fn within(data: &super::Folder) -> Self {
        Self(data.0.join("clips"))
    }

    /// The newest first, each with its age.
    fn files(&self) -> Vec<(Duration, Recording)> {
        let aged = |entry: fs::DirEntry| {
            let facts = entry.metadata().ok().filter(fs::Metadata::is_file)?;
            let age = SystemTime::now().duration_since(facts.modified().ok()?).unwrap_or_default();
            Some((age, Recording { clip: clip(&entry.path()), bytes: facts.len() }))
        };
        let mut files = Vec::from_iter(self.0.read_dir().into_iter().flatten().flatten().filter_map(aged));
        files.sort_by_key(|&(age, _)| age);
        files
    }

    /// The newest first. Those that are too old are deleted, and so are the oldest beyond the limit.
    pub fn tidied(&self) -> Vec<Recording> {
        // Room is left for the two that may be on their way.
        let mut room = Some((Self::MAX_MEBIBYTES - 2 * Recording::MAX_MEBIBYTES) << 20);
        let mut takes = Vec::new();
        for (age, mut take) in self.files() {
            let is_unfinished = take.clip.place.extension().is_some_and(|ending| ending == UNFINISHED);
            room = room.and_then(|room| room.checked_sub(take.bytes));
            if age > Self::LIFE || (room.is_none() && !is_unfinished) {
                let _ = fs::remove_file(&take.clip.place);
            } else if !is_unfinished {
                takes.push(take);
            } else if age > Duration::from_secs(90) {
                // What a crash has left of a recording still plays.
                take.clip = Self::finish(&take.clip.place).unwrap_or(take.clip);
                takes.push(take);
            }
        }
        takes
    }

    pub fn clear(&self) {
        self.files().into_iter().for_each(|(_, take)| drop(fs::remove_file(take.clip.place)));
    }

    /// Where to write a new one. It counts once it is [finished](Self::finish).
    pub fn begin(&self, stem: &str) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.0)?;
        super::privacy::close_to_others(&self.0);
        self.tidied();
        Ok(self.0.join(format!("{stem}.{UNFINISHED}")))
    }

    pub fn finish(path: &Path) -> io::Result<Clip> {
        let finished = path.with_extension("mp4");
        fs::rename(path, &finished).map(|()| clip(&finished))
    }
}

pub fn clip(path: &Path) -> Clip {
    Clip { name: path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned(), place: path.to_owned() }
}

pub fn is_video(path: &Path) -> bool {
    let mut start = [0; 12];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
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
            file.set_modified(SystemTime::now() - Duration::from_secs(60 * minutes)).unwrap();
        };
        let names = || Vec::from_iter(folder.tidied().into_iter().map(|take| take.clip.name));
        [("running.part", 0), ("crashed.part", 10), ("late.mp4", 700), ("old.mp4", 730)]
            .into_iter()
            .for_each(|(name, minutes)| make(name, 1, minutes));
        assert_eq!(names(), ["crashed.mp4", "late.mp4"]);
        make("big.mp4", 1446, 5);
        assert_eq!(names(), ["big.mp4", "crashed.mp4"]);
        assert_eq!(folder.files().len(), 3);
    }
}
