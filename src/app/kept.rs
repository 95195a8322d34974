//! Small files of the user's that screens change: the favourites, the trainer's progress and the evening.

use super::preferences::{Notices, Preferences};
use super::screens::Showing;
use crate::store::{self, Document, Versioned};
use bevy::prelude::*;

#[derive(Resource)]
pub struct Kept<T: Send + Sync + 'static>(pub Document<T>);

pub fn plugin<T: Versioned + Send + Sync + 'static>(app: &mut App) {
    // Read anew for every screen, so that what another running copy has added is not overwritten.
    app.add_systems(Update, load::<T>.run_if(state_changed::<Showing>));
    app.add_systems(Last, save::<T>.run_if(resource_exists_and_changed::<Kept<T>>));
}

pub fn load<T: Versioned + Send + Sync + 'static>(
    mut commands: Commands,
    kept: Option<Res<Kept<T>>>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    // What could not be saved lives on in memory.
    if kept.is_some_and(|kept| !kept.0.is_on_disk()) {
        return;
    }
    let (document, trouble) = Document::<T>::open(&store::data_folder());
    trouble.into_iter().for_each(|trouble| notices.report(preferences.lang(), trouble));
    commands.insert_resource(Kept(document));
}

pub fn save<T: Versioned + Send + Sync + 'static>(
    mut kept: ResMut<Kept<T>>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    if let Err(trouble) = kept.0.save() {
        notices.report(preferences.lang(), trouble);
    }
}
