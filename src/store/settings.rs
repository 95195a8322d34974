//! The user's preferences.

use super::{Levels, PlayerFigures, Versioned};
use crate::figure::Figure;
use crate::merge::Versions;
use crate::rummy::game::{HouseRules, Player};
use crate::text::Lang;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Without one, the system's language is used.
    pub language: Option<Lang>,
    pub look: Look,
    pub last_table: Option<TablePlan>,
    pub quality: Quality,
    pub is_muted: bool,
    pub cast: PlayerFigures,
    pub levels: Levels,
}

/// Whether the window is drawn with soft shadows and a richer curtain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// Fine on a graphics card, and fast in software.
    #[default]
    Automatic,
    Fast,
    Fine,
}

/// What the set-up screen asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TablePlan {
    pub real_cards: bool,
    pub players: Vec<Player>,
    pub rules: HouseRules,
    /// Of a match. Without it, there is one game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub games: Option<usize>,
}

impl Versioned for Settings {
    const FILE: &'static str = "settings.json";
    const VERSION: u32 = 4;

    fn merge(versions: Versions<Self>) -> Self {
        let look = versions.part(|own| &own.look);
        Self {
            language: versions.pick(|own| &own.language),
            look: Look {
                theme: look.pick(|own| &own.theme),
                colours: look.pick(|own| &own.colours),
                trails: look.pick(|own| &own.trails),
                numbers: look.pick(|own| &own.numbers),
                ladder: look.pick(|own| &own.ladder),
                slowdown: look.pick(|own| &own.slowdown),
                figure: look.pick(|own| &own.figure),
            },
            last_table: versions.pick(|own| &own.last_table),
            quality: versions.pick(|own| &own.quality),
            is_muted: versions.pick(|own| &own.is_muted),
            cast: PlayerFigures::merged(versions.part(|own| &own.cast)),
            levels: Levels::merged(versions.part(|own| &own.levels)),
        }
    }
}

impl Versioned for crate::evening::Evening {
    const FILE: &'static str = "evening.json";
    const VERSION: u32 = 4;

    fn merge(versions: Versions<Self>) -> Self {
        Self::merged(versions)
    }
}

impl Versioned for crate::trainer::TrainerProgress {
    const FILE: &'static str = "trainer.json";
    const VERSION: u32 = 1;

    fn merge(versions: Versions<Self>) -> Self {
        Self::merged(versions)
    }
}

/// How the stage is shown, on screen and in exports alike.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    pub theme: Theme,
    pub colours: Colouring,
    pub trails: bool,
    pub numbers: bool,
    pub ladder: bool,
    pub slowdown: Slowdown,
    /// Who juggles where it is no player's lay.
    pub figure: Figure,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            theme: Theme::Dark,
            colours: Colouring::Ball,
            trails: true,
            numbers: true,
            ladder: true,
            slowdown: Slowdown(2),
            figure: Figure::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colouring {
    Ball,
    Orbit,
}

/// How many times slower than life the figure juggles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Slowdown(u8);

impl Slowdown {
    pub const ALL: [Slowdown; 4] = [Slowdown(1), Slowdown(2), Slowdown(4), Slowdown(8)];

    pub fn times(self) -> f64 {
        self.0.into()
    }
}

impl From<Slowdown> for u8 {
    fn from(slowdown: Slowdown) -> u8 {
        slowdown.0
    }
}

impl TryFrom<u8> for Slowdown {
    type Error = &'static str;

    fn try_from(times: u8) -> Result<Self, Self::Error> {
        Some(Self(times)).filter(|slowdown| Self::ALL.contains(slowdown)).ok_or("1, 2, 4 or 8")
    }
}
