//! Keeps the user's small files in step with the storage, and tries again when saving fails.

use super::next_frame::{FramePacing, NextFrame};
use super::notices::{Notice, Notices};
use super::preferences::Preferences;
use crate::store::{Document, DocumentError, Storage, Versioned};
use crate::text::tr;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::Duration;

/// The platform's [`Storage`], as a resource.
#[derive(Resource, Clone)]
pub struct Store(pub Arc<dyn Storage>);

impl Deref for Store {
    type Target = dyn Storage;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

/// Asks for the stored files to be read again, as another running copy may have changed them.
#[derive(Message)]
pub struct ReloadStorage;

/// A value that is saved whenever it changes.
#[derive(Resource)]
pub struct Stored<T: Versioned> {
    document: Document<T>,
    store: Store,
    /// The file must be read again, even if there is nothing to save.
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

/// Tries one last time to save when the program ends.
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

/// Adds the resource `Stored<T>`, which is loaded at start-up and saved whenever it changes.
pub fn keep<T: Versioned>(app: &mut App) {
    let store = app.world().resource::<Store>().clone();
    app.insert_resource(Stored::<T> {
        document: Document::default(),
        store,
        is_stale: true,
        failure: None,
    });
    app.add_systems(Startup, sync::<T>);
    app.add_systems(
        Last,
        (
            mark_stale::<T>.run_if(on_message::<ReloadStorage>),
            sync::<T>,
        )
            .chain()
            .before(FramePacing),
    );
}

fn mark_stale<T: Versioned>(mut stored: ResMut<Stored<T>>) {
    stored.is_stale = true;
}

/// Merges in what is stored and saves what has changed, if the file is stale or a save is due.
pub fn sync<T: Versioned>(mut stored: ResMut<Stored<T>>, mut saving: Saving) {
    let Stored {
        document,
        store,
        is_stale,
        failure,
    } = &mut *stored;
    if document.is_behind() && !store.may_write_now() {
        return;
    }
    let is_save_due = document.is_behind() && saving.is_due(failure);
    if !*is_stale && !is_save_due {
        return;
    }
    *is_stale = false;
    let lang = saving.preferences.lang();
    let before = document.value.clone();
    match document.sync(&**store) {
        Err(error @ DocumentError::SetAside(_)) => saving
            .notices
            .post(Notice::Warning(lang.document_error(&error))),
        // This failure is retried without posting its warning. A full disk fails every file, and
        // their warnings must not crowd out the one about the game.
        Err(error @ DocumentError::NotSaved(..))
            if failure.is_none() && saving.notices.shown.len() > 1 =>
        {
            let notice = Notice::Warning(lang.document_error(&error));
            *failure = Some(SaveFailure {
                notice,
                last_attempt: saving.time.elapsed(),
            });
            saving.next_frame.wake_within(Saving::RETRY_INTERVAL);
        }
        outcome => saving.record_outcome(
            failure,
            T::FILE,
            outcome.map_err(|error| lang.document_error(&error)),
        ),
    }
    if document.value != before {
        saving.next_frame.has_activity = true;
    }
}

/// Why a file is not saved, and when saving it was last tried.
pub struct SaveFailure {
    notice: Notice,
    last_attempt: Duration,
}

/// What a system that saves files needs to time its retries and to report failures.
#[derive(SystemParam)]
pub struct Saving<'w> {
    pub preferences: Res<'w, Preferences>,
    notices: ResMut<'w, Notices>,
    time: Res<'w, Time<Real>>,
    next_frame: ResMut<'w, NextFrame>,
}

impl Saving<'_> {
    const RETRY_INTERVAL: Duration = Duration::from_secs(3);

    /// Whether saving should be tried now. After a failure, this also wakes the app for the retry.
    pub fn is_due(&mut self, failure: &Option<SaveFailure>) -> bool {
        let Some(failure) = failure else { return true };
        self.next_frame.wake_within(Self::RETRY_INTERVAL);
        self.time.elapsed() >= failure.last_attempt + Self::RETRY_INTERVAL
    }

    /// Records the outcome of a save in `failure`. The warning about a failure is posted once, and
    /// is withdrawn when a save succeeds. Other notices stay.
    pub fn record_outcome(
        &mut self,
        failure: &mut Option<SaveFailure>,
        file: &str,
        outcome: Result<(), String>,
    ) {
        let now = self.time.elapsed();
        match (outcome, failure.take()) {
            (Ok(()), None) => {}
            (Ok(()), Some(earlier)) => {
                self.notices.withdraw(&earlier.notice);
                self.notices.post(Notice::Done(tr!(
                    self.preferences.lang(),
                    "save-caught-up",
                    file = file
                )));
                self.next_frame.has_activity = true;
            }
            (Err(_), Some(earlier)) => {
                *failure = Some(SaveFailure {
                    last_attempt: now,
                    ..earlier
                })
            }
            (Err(message), None) => {
                let notice = Notice::Warning(message);
                self.notices.post(notice.clone());
                *failure = Some(SaveFailure {
                    notice,
                    last_attempt: now,
                });
                self.next_frame.has_activity = true;
            }
        }
    }
}
