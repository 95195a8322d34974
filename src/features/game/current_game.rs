//! The game that is open, and those that were left before they could be saved.

use crate::rummy::game::{Correction, Entry, Misfit, Refusal, Session};
use crate::shell::stored::{SaveFailure, Store};
use crate::store::game_file::{GameFile, GameId};
use bevy::prelude::*;

/// The game itself, which no screen can see.
#[derive(Resource)]
pub struct CurrentGame {
    pub(super) session: Session,
    pub(super) file: GameFile,
    pub(super) store: Store,
    pub(super) failure: Option<SaveFailure>,
    /// The entries and the events that the views hold; None before the first.
    pub(super) published: Option<(usize, usize)>,
    /// Of the laptop's last entry, until it is published.
    pub(super) refusal: Option<Refusal>,
    /// The damaged or edited file that this game goes on from, until that is published.
    pub(super) copy_of: Option<GameId>,
    pub(super) is_deleted: bool,
}

impl CurrentGame {
    pub(super) fn new(session: Session, file: GameFile, store: Store) -> Self {
        Self { session, file, store, failure: None, published: None, refusal: None, copy_of: None, is_deleted: false }
    }

    pub(super) fn opened_again(mut self) -> Self {
        self.published = None;
        self
    }

    pub(super) fn id(&self) -> &GameId {
        self.file.id()
    }

    /// Whether the storage lacks some of its steps.
    pub(super) fn is_behind(&self) -> bool {
        !self.is_deleted && self.file.is_behind(&self.session)
    }

    /// The later step that stands in the way of a correction, if there is one. Nothing is changed.
    pub fn misfit_of(&self, correction: Correction) -> Option<Box<Misfit>> {
        match self.session.clone().enter(Entry::Correct(correction)) {
            Err(Refusal::Misfit(misfit)) => Some(misfit),
            _ => None,
        }
    }
}

/// A last try when the program ends.
impl Drop for CurrentGame {
    fn drop(&mut self) {
        if self.is_behind() {
            let _ = self.file.save(&*self.store, &self.session);
        }
    }
}

/// Games that were left for another before they could be saved.
#[derive(Resource, Default)]
pub struct UnsavedGames(pub(super) Vec<CurrentGame>);
