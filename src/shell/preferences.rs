//! The settings while the app runs.

use crate::figure::Figure;
use crate::rummy::game::PlayerId;
use crate::store::{Look, Quality, TablePlan};

use crate::store::Settings;
use crate::text::Lang;
use bevy::prelude::*;

#[derive(Resource)]
pub struct Preferences {
    /// As they are stored.
    pub settings: Settings,
    /// From `--lang`. It holds for this run, until the user picks a language.
    pub(super) asked: Option<Lang>,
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

/// A change of the settings.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Preference {
    Language(Lang),
    Look(Look),
    Quality(Quality),
    LastTable(TablePlan),
    Muted(bool),
    Figure(PlayerId, Figure),
}
