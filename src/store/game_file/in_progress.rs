//! The file of a game that is being played. It only ever grows.

use super::{
    GameFileError, GameId, LoadedGame, VERSION, entry_lines, from_text, to_text, written_as,
};
use crate::rummy::game::Session;
use crate::store::{Lock, Storage, decode};
use std::io::{self, ErrorKind};

/// The open file of a game. The desktop keeps other copies out with a lock. A browser's tabs all
/// may open a game, and each notices when another has written to it.
pub struct GameFile {
    id: GameId,
    _lock: Option<Lock>,
    /// What the file holds, or `None` until it could be created.
    saved: Option<Saved>,
}

#[derive(Clone, Copy)]
struct Saved {
    entries: usize,
    bytes: usize,
    version: u32,
}

impl Saved {
    /// Writes the steps that the file lacks. Returns its new length, or `None` if someone else has
    /// changed the file.
    fn bring_up_to_date(
        self,
        storage: &dyn Storage,
        id: &GameId,
        session: &Session,
    ) -> io::Result<Option<usize>> {
        if self.version == VERSION {
            let text = entry_lines(session, self.entries);
            let was_appended = storage.append(&id.name(), self.bytes, &text)?;
            return Ok(was_appended.then_some(self.bytes + text.len()));
        }
        // An older file gets a new first line. It keeps its name, by which the evening knows it.
        // Appending nothing checks that nobody else has changed the file.
        if !storage.append(&id.name(), self.bytes, "")? {
            return Ok(None);
        }
        let text = to_text(session);
        storage.write(&id.name(), &text)?;
        Ok(Some(text.len()))
    }
}

impl Default for GameFile {
    /// Chooses the name for a new file. Nothing is written before [`Self::save`].
    fn default() -> Self {
        Self {
            id: GameId::unused(),
            _lock: None,
            saved: None,
        }
    }
}

impl GameFile {
    /// Opens a game to go on with it. A file that is not exactly as we write it, because it is
    /// damaged or was edited, is left alone: the game goes on in a new one.
    pub fn resume(storage: &dyn Storage, id: &GameId) -> Result<(Self, LoadedGame), GameFileError> {
        let lock = storage.lock(&id.name()).ok_or(GameFileError::InUse)?;
        let bytes = id.bytes(storage)?;
        let loaded = from_text(&decode(&bytes))?;
        let Some(version) = written_as(&bytes, &loaded.session) else {
            return Ok((Self::default(), loaded));
        };
        let saved = Some(Saved {
            entries: loaded.session.entries().len(),
            bytes: bytes.len(),
            version,
        });
        Ok((
            Self {
                id: id.clone(),
                _lock: Some(lock),
                saved,
            },
            loaded,
        ))
    }

    /// Opens the file for a game whose last steps were never stored. That is the file named `id`,
    /// unless another game is in there by now.
    pub fn for_unsaved_game(storage: &dyn Storage, id: &GameId, session: &Session) -> Self {
        if !id.exists(storage) {
            return Self {
                id: id.clone(),
                _lock: None,
                saved: None,
            };
        }
        match Self::resume(storage, id) {
            Ok((file, stored))
                if stored.session == session.after(stored.session.entries().len()) =>
            {
                file
            }
            _ => Self::default(),
        }
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    /// Whether the session has steps that are not stored yet.
    pub fn is_behind(&self, session: &Session) -> bool {
        self.saved
            .is_none_or(|saved| saved.entries < session.entries().len())
    }

    /// Returns the game with the steps that another tab has added, if there are any and this tab
    /// has no unsaved steps of its own.
    pub fn catch_up(&mut self, storage: &dyn Storage, session: &Session) -> Option<Session> {
        if self.is_behind(session) {
            return None;
        }
        let saved = self.saved?;
        let bytes = self
            .id
            .bytes(storage)
            .ok()
            .filter(|bytes| bytes.len() > saved.bytes)?;
        let later = from_text(&decode(&bytes)).ok()?.session;
        if bytes != to_text(&later).as_bytes() || later.after(session.entries().len()) != *session {
            return None;
        }
        self.saved = Some(Saved {
            entries: later.entries().len(),
            bytes: bytes.len(),
            version: VERSION,
        });
        Some(later)
    }

    /// Writes what is not yet stored. After a failure the file is still whole, and the next call
    /// catches up. If the file is read-only, or someone else has changed it, the game moves to a
    /// new one.
    pub fn save(&mut self, storage: &dyn Storage, session: &Session) -> io::Result<()> {
        let entries = session.entries().len();
        let mut id = self.id.clone();
        if let Some(saved) = self.saved {
            match saved.bring_up_to_date(storage, &id, session) {
                Ok(Some(bytes)) => {
                    self.saved = Some(Saved {
                        entries,
                        bytes,
                        version: VERSION,
                    });
                    return Ok(());
                }
                Err(error) if error.kind() != ErrorKind::PermissionDenied => return Err(error),
                _ => id = GameId::unused(),
            }
        }
        let text = to_text(session);
        storage.write(&id.name(), &text)?;
        *self = Self {
            _lock: storage.lock(&id.name()),
            id,
            saved: Some(Saved {
                entries,
                bytes: text.len(),
                version: VERSION,
            }),
        };
        Ok(())
    }
}
