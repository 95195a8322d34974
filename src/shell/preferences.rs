//! The settings while the app runs.

use super::stored;

use super::intents::Preference;
use super::stored::Stored;
use crate::store::Settings;
use crate::text::Lang;
use bevy::prelude::*;

#[derive(Resource)]
pub struct Preferences {
    /// As they are stored.
    pub settings: Settings,
    /// From `--lang`. It holds for this run, until the user picks a language.
    asked: Option<Lang>,
    system: Lang,
}

impl Preferences {
    pub fn new(asked: Option<Lang>) -> Self {
        Self { settings: Settings::default(), asked, system: Lang::of_system() }
    }

    pub fn lang(&self) -> Lang {
        self.asked.or(self.settings.language).unwrap_or(self.system)
    }
}

pub fn plugin(app: &mut App) {
    stored::keep::<Settings>(app);
    // First, so that news of the other files comes in the user's language.
    app.add_systems(PreStartup, (stored::sync::<Settings>, follow).chain()).add_systems(PreUpdate, follow);
}

fn follow(
    mut changes: MessageReader<Preference>,
    mut stored: ResMut<Stored<Settings>>,
    mut preferences: ResMut<Preferences>,
) {
    for change in changes.read().cloned() {
        match change {
            Preference::Language(lang) => (stored.language, preferences.asked) = (Some(lang), None),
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
