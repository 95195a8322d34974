//! Stores each [`Preference`] that the user chooses, and keeps [`Preferences`] up to date with the
//! stored settings.

use super::preferences::{Preference, Preferences};
use super::stored::{self, Stored};
use crate::store::Settings;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    stored::keep::<Settings>(app);
    app.add_message::<Preference>();
    // The settings are read first, so that notices about other files are in the user's language.
    app.add_systems(PreStartup, (stored::sync::<Settings>, apply_preferences).chain());
    app.add_systems(PreUpdate, apply_preferences);
}

fn apply_preferences(
    mut changes: MessageReader<Preference>,
    mut stored: ResMut<Stored<Settings>>,
    mut preferences: ResMut<Preferences>,
) {
    for change in changes.read().cloned() {
        match change {
            Preference::Language(lang) => {
                stored.language = Some(lang);
                preferences.lang_override = None;
            }
            Preference::Look(look) => stored.look = look,
            Preference::Quality(quality) => stored.quality = quality,
            Preference::LastTable(plan) => stored.last_table = Some(plan),
            Preference::Muted(is_muted) => stored.is_muted = is_muted,
            Preference::Figure(player, figure) => stored.cast.pick(player, figure),
        }
    }
    if preferences.settings != **stored {
        preferences.settings = stored.clone();
    }
}
