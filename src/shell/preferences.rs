//! The settings that are in effect while the app runs, and the message that changes them.

use crate::figure::Figure;
use crate::rummy::game::PlayerId;
use crate::store::{Look, Quality, Settings, TablePlan};
use crate::text::Lang;
use bevy::prelude::*;

/// The stored settings, together with what else decides the language.
#[derive(Resource)]
pub struct Preferences {
    /// A copy of the stored settings. Send a [`PreferenceChange`] to change them.
    pub settings: Settings,
    /// The language from `--lang`. It holds for this run, until the user picks a language.
    pub(super) lang_override: Option<Lang>,
    system_lang: Lang,
}

impl Preferences {
    pub fn new(lang_override: Option<Lang>) -> Self {
        Self {
            settings: Settings::default(),
            lang_override,
            system_lang: Lang::of_system(),
        }
    }

    pub fn lang(&self) -> Lang {
        self.lang_override
            .or(self.settings.language)
            .unwrap_or(self.system_lang)
    }
}

/// A request to change one setting.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum PreferenceChange {
    Language(Lang),
    Look(Look),
    Quality(Quality),
    LastTable(TablePlan),
    Muted(bool),
    Figure(PlayerId, Figure),
}
