//! Stores each [`PreferenceChange`] that the user chooses, and keeps [`Preferences`] up to date
//! with the stored settings.

use super::preferences::{PreferenceChange, Preferences};
use super::stored::{self, Stored};
use crate::store::Settings;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    stored::keep::<Settings>(app);
    app.add_message::<PreferenceChange>();
    // The settings are read first, so that notices about other files are in the user's language.
    app.add_systems(
        PreStartup,
        (stored::sync::<Settings>, apply_preferences).chain(),
    );
    app.add_systems(PreUpdate, apply_preferences);
}

fn apply_preferences(
    mut changes: MessageReader<PreferenceChange>,
    mut stored: ResMut<Stored<Settings>>,
    mut preferences: ResMut<Preferences>,
) {
    for change in changes.read().cloned() {
        match change {
            PreferenceChange::Language(lang) => {
                stored.language = Some(lang);
                preferences.lang_override = None;
            }
            PreferenceChange::Look(look) => stored.look = look,
            PreferenceChange::Quality(quality) => stored.quality = quality,
            PreferenceChange::LastTable(plan) => stored.last_table = Some(plan),
            PreferenceChange::Muted(is_muted) => stored.is_muted = is_muted,
            PreferenceChange::Figure(player, figure) => stored.cast.pick(player, figure),
        }
    }
    if preferences.settings != **stored {
        preferences.settings = stored.clone();
    }
}
