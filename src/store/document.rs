//! A small JSON file that belongs to the user, such as the settings.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub trait Versioned: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    const FILE: &'static str;
    const VERSION: u32;
}

#[derive(Debug, PartialEq)]
pub enum Trouble {
    /// It was left as it is, and nothing is saved over it.
    Newer(PathBuf),
    /// It was moved to this path, and defaults are used.
    SetAside(PathBuf),
    Unreadable(PathBuf, String),
    NotSaved(PathBuf, String),
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

pub struct Document<T> {
    pub value: T,
    saved: T,
    /// None if the file there must not be replaced.
    path: Option<PathBuf>,
    save_failed: bool,
}

impl<T: Versioned> Document<T> {
    const MAX_BYTES: usize = 4 << 20;

    pub fn open(folder: &Path) -> (Self, Option<Trouble>) {
        let path = folder.join(T::FILE);
        let (value, trouble) = match Self::read(&path) {
            Ok(value) => (value, None),
            Err(trouble) => (T::default(), Some(trouble)),
        };
        let replaceable = matches!(trouble, None | Some(Trouble::SetAside(_)));
        (Self { saved: value.clone(), value, path: replaceable.then_some(path), save_failed: false }, trouble)
    }

    /// The value, if it can be read. The file is left as it is.
    pub fn peek(folder: &Path) -> Option<T> {
        let text = super::decode(&super::read_at_most(&folder.join(T::FILE), Self::MAX_BYTES).ok()?);
        serde_json::from_str::<Envelope<T>>(&text).ok().map(|envelope| envelope.content)
    }

    fn read(path: &Path) -> Result<T, Trouble> {
        let unreadable = |error: std::io::Error| Trouble::Unreadable(path.to_owned(), error.to_string());
        let text = match super::read_at_most(path, Self::MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(T::default()),
            read => super::decode(&read.map_err(unreadable)?),
        };
        if serde_json::from_str::<Envelope<serde_json::Value>>(&text).is_ok_and(|any| any.version > T::VERSION) {
            return Err(Trouble::Newer(path.to_owned()));
        }
        if let Ok(Envelope { content, .. }) = serde_json::from_str(&text) {
            return Ok(content);
        }
        let names = (1..).map(|number| path.with_extension(format!("damaged-{number}.json")));
        let aside = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
        std::fs::rename(path, &aside).map_err(unreadable)?;
        Err(Trouble::SetAside(aside))
    }

    /// Writes the value if it has changed. A failure is reported once for each change.
    pub fn save(&mut self) -> Result<(), Trouble> {
        let Some(path) = self.path.as_ref().filter(|_| self.value != self.saved) else { return Ok(()) };
        self.saved = self.value.clone();
        let json = serde_json::to_vec_pretty(&Envelope { version: T::VERSION, content: &self.value });
        let written = json.map_err(Into::into).and_then(|json| super::write_whole(path, &json));
        self.save_failed = written.is_err();
        written.map_err(|error| Trouble::NotSaved(path.clone(), error.to_string()))
    }

    pub fn is_on_disk(&self) -> bool {
        self.path.is_some() && !self.save_failed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Colouring, Settings, Theme};
    use crate::text::Lang;

    fn folder_with(settings: &[u8]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(Settings::FILE), settings).unwrap();
        folder
    }

    #[test]
    fn settings_of_version_1_open_also_as_windows_editors_save_them() {
        let sample = include_str!("../../tests/data/settings-v1.json");
        let utf16: Vec<u8> = format!("\u{feff}{sample}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [sample.into(), format!("\u{feff}{}", sample.replace('\n', "\r\n")).into_bytes(), utf16] {
            let (Document { value, .. }, trouble) = Document::<Settings>::open(folder_with(&bytes).path());
            assert_eq!(trouble, None);
            assert_eq!(
                (value.language, value.look.theme, value.look.colours),
                (Some(Lang::De), Theme::Light, Colouring::Orbit)
            );
        }
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
        for (content, kept_as) in
            [("{\"version\": 1, \"look\": 7", "settings.damaged-1.json"), ("{\"version\": 99}", Settings::FILE)]
        {
            let folder = folder_with(content.as_bytes());
            let (mut document, trouble) = Document::<Settings>::open(folder.path());
            assert!(trouble.is_some());
            document.value.language = Some(Lang::De);
            document.save().unwrap();
            assert_eq!(std::fs::read_to_string(folder.path().join(kept_as)).unwrap(), content);
        }
    }

    #[test]
    fn a_change_is_there_after_opening_again() {
        let folder = tempfile::tempdir().unwrap();
        let (mut document, _) = Document::<Settings>::open(folder.path());
        document.value.look.trails = false;
        document.save().unwrap();
        assert!(!Document::<Settings>::open(folder.path()).0.value.look.trails);
    }
}
