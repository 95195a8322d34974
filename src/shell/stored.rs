//! Keeping the user's small files in step with the storage, and trying again when that fails.

use super::next_frame::FramePacing;
use super::next_frame::NextFrame;
use super::notices::Notice;
use super::notices::Notices;
use super::preferences::Preferences;
use crate::store::{Document, DocumentError, Storage, Versioned};
use crate::text::tr;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::Duration;

#[derive(Resource, Clone)]
pub struct Store(pub Arc<dyn Storage>);

impl Deref for Store {
    type Target = dyn Storage;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

/// Another running copy may have stored something.
#[derive(Message)]
pub struct ReloadStorage;

/// A value that is saved whenever it changes.
#[derive(Resource)]
pub struct Stored<T: Versioned> {
    document: Document<T>,
    store: Store,
    is_stale: bool,
    failure: Option<SaveFailure>,
}

impl<T: Versioned> Stored<T> {
    pub fn to_text(&self) -> String {
        self.document.to_text()
    }
}

impl<T: Versioned> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.document.value
    }
}

impl<T: Versioned> DerefMut for Stored<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.document.value
    }
}

/// A last try when the program ends.
impl<T: Versioned> Drop for Stored<T> {
    fn drop(&mut self) {
        if self.document.is_behind() {
            let _ = self.document.sync(&*self.store);
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<ReloadStorage>();
}

pub fn keep<T: Versioned>(app: &mut App) {
    let store = app.world().resource::<Store>().clone();
    app.insert_resource(Stored::<T> { document: Document::default(), store, is_stale: true, failure: None });
    let mark = |mut stored: ResMut<Stored<T>>| stored.is_stale = true;
    app.add_systems(Startup, sync::<T>)
        .add_systems(Last, (mark.run_if(on_message::<ReloadStorage>), sync::<T>).chain().before(FramePacing));
}

pub fn sync<T: Versioned>(mut stored: ResMut<Stored<T>>, mut saving: Saving) {
    let Stored { document, store, is_stale, failure } = &mut *stored;
    if document.is_behind() && !store.may_write_now() {
        return;
    }
    let is_due = document.is_behind() && saving.is_due(failure);
    if !(std::mem::take(is_stale) || is_due) {
        return;
    }
    let (lang, before) = (saving.preferences.lang(), document.value.clone());
    match document.sync(&**store) {
        Err(trouble @ DocumentError::SetAside(_)) => saving.notices.post(Notice::Warning(lang.trouble(&trouble))),
        // A full disk fails every file, and they must not crowd out the warning about the game.
        Err(trouble @ DocumentError::NotSaved(..)) if failure.is_none() && saving.notices.shown.len() > 1 => {
            *failure = Some(SaveFailure { notice: Notice::Warning(lang.trouble(&trouble)), at: saving.time.elapsed() });
            saving.next_frame.wake_within(Saving::RETRY);
        }
        outcome => saving.note(failure, T::FILE, outcome.map_err(|trouble| lang.trouble(&trouble))),
    }
    saving.next_frame.has_news |= document.value != before;
}

/// Why a file is not saved, and when that was last found.
pub struct SaveFailure {
    notice: Notice,
    at: Duration,
}

#[derive(SystemParam)]
pub struct Saving<'w> {
    pub preferences: Res<'w, Preferences>,
    notices: ResMut<'w, Notices>,
    time: Res<'w, Time<Real>>,
    next_frame: ResMut<'w, NextFrame>,
}

impl Saving<'_> {
    const RETRY: Duration = Duration::from_secs(3);

    pub fn is_due(&mut self, failure: &Option<SaveFailure>) -> bool {
        let Some(failure) = failure else { return true };
        self.next_frame.wake_within(Self::RETRY);
        self.time.elapsed() >= failure.at + Self::RETRY
    }

    /// A failure is told once, and taken back when it is over. Other notices stay.
    pub fn note(&mut self, failure: &mut Option<SaveFailure>, file: &str, outcome: Result<(), String>) {
        let at = self.time.elapsed();
        match (outcome, failure.take()) {
            (Ok(()), None) => return,
            (Ok(()), Some(over)) => {
                self.notices.withdraw(&over.notice);
                self.notices.post(Notice::Done(tr!(self.preferences.lang(), "save-caught-up", file = file)));
            }
            (Err(_), Some(told)) => return *failure = Some(SaveFailure { at, ..told }),
            (Err(message), None) => {
                self.notices.post(failure.insert(SaveFailure { notice: Notice::Warning(message), at }).notice.clone())
            }
        }
        self.next_frame.has_news = true;
    }
}
