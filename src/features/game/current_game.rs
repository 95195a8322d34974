//! The game that is open, and the games that were closed before they could be saved.

use crate::rummy::game::{Correction, Entry, Misfit, Refusal, Session};
use crate::shell::stored::{SaveFailure, Store};
use crate::store::game_file::{GameFile, GameId};
use bevy::prelude::*;

/// The open game with its file. It includes the hidden cards, so no screen may see it.
#[derive(Resource)]
pub struct CurrentGame {
    pub(super) session: Session,
    pub(super) file: GameFile,
    pub(super) store: Store,
    pub(super) save_failure: Option<SaveFailure>,
    /// How much of the session the views hold. It is None until they are first published.
    pub(super) published: Option<SessionLength>,
    /// Why the laptop's last entry was refused. It is kept until it is published.
    pub(super) refusal: Option<Refusal>,
    /// The damaged or edited file of which this game is a copy. It is kept until it is published.
    pub(super) copy_of: Option<GameId>,
    pub(super) is_deleted: bool,
}

/// How many entries a session has, and how many events its log has.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct SessionLength {
    pub entries: usize,
    pub events: usize,
}

impl CurrentGame {
    pub(super) fn new(session: Session, file: GameFile, store: Store) -> Self {
        Self {
            session,
            file,
            store,
            save_failure: None,
            published: None,
            refusal: None,
            copy_of: None,
            is_deleted: false,
        }
    }

    /// Mark the game as newly opened, so that it is published from scratch.
    pub(super) fn reopened(mut self) -> Self {
        self.published = None;
        self
    }

    pub(super) fn id(&self) -> &GameId {
        self.file.id()
    }

    /// Whether the game has steps that are still to be saved. A deleted game has none.
    pub(super) fn has_unsaved_steps(&self) -> bool {
        !self.is_deleted && self.file.is_behind(&self.session)
    }

    /// Find the later step that would no longer fit after a correction. The game is not changed.
    pub fn misfit_of(&self, correction: Correction) -> Option<Box<Misfit>> {
        match self.session.clone().enter(Entry::Correct(correction)) {
            Err(Refusal::Misfit(misfit)) => Some(misfit),
            _ => None,
        }
    }
}

/// Try once more to save the game when the program ends.
impl Drop for CurrentGame {
    fn drop(&mut self) {
        if self.has_unsaved_steps() {
            let _ = self.file.save(&*self.store, &self.session);
        }
    }
}

/// The games that were replaced by another before they could be saved, the oldest first.
#[derive(Resource, Default)]
pub struct UnsavedGames(pub(super) Vec<CurrentGame>);
