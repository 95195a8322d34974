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
    /// The chosen language. Without one, the system's language is used.
    pub language: Option<Lang>,
    pub look: Look,
    /// What was last chosen on the set-up screen.
    pub last_table: Option<TablePlan>,
    pub quality: Quality,
    pub is_muted: bool,
    /// Each player's figure.
    pub cast: PlayerFigures,
    pub levels: Levels,
}

/// Whether the window is drawn with soft shadows and a richer backdrop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// Acts as `Fast` on a touch screen, and as `Fine` elsewhere.
    #[default]
    Automatic,
    Fast,
    Fine,
}

/// The choices on the set-up screen, from which a game is started.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TablePlan {
    pub real_cards: bool,
    pub players: Vec<Player>,
    pub rules: HouseRules,
    /// The number of games in a match, or `None` for a single game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub games: Option<usize>,
}

impl Versioned for Settings {
    const FILE: &'static str = "settings.json";
    const VERSION: u32 = 5;

    fn merge(versions: Versions<Self>) -> Self {
        let looks = versions.part(|settings| &settings.look);
        Self {
            language: versions.pick(|settings| &settings.language),
            look: Look {
                theme: looks.pick(|look| &look.theme),
                colours: looks.pick(|look| &look.colours),
                trails: looks.pick(|look| &look.trails),
                arcs: looks.pick(|look| &look.arcs),
                numbers: looks.pick(|look| &look.numbers),
                ladder: looks.pick(|look| &look.ladder),
                slowdown: looks.pick(|look| &look.slowdown),
                figure: looks.pick(|look| &look.figure),
            },
            last_table: versions.pick(|settings| &settings.last_table),
            quality: versions.pick(|settings| &settings.quality),
            is_muted: versions.pick(|settings| &settings.is_muted),
            cast: PlayerFigures::merged(versions.part(|settings| &settings.cast)),
            levels: Levels::merged(versions.part(|settings| &settings.levels)),
        }
    }
}

impl Versioned for crate::evening::Evening {
    const FILE: &'static str = "evening.json";
    const VERSION: u32 = 5;

    fn merge(versions: Versions<Self>) -> Self {
        Self::merged(versions)
    }
}

impl Versioned for crate::tournament::Tournament {
    const FILE: &'static str = "tournament.json";
    const VERSION: u32 = 1;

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
    /// Whether the whole arc of each throw is drawn.
    pub arcs: bool,
    pub numbers: bool,
    pub ladder: bool,
    pub slowdown: Slowdown,
    /// The figure that juggles whatever is not a player's lay.
    pub figure: Figure,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            theme: Theme::Dark,
            colours: Colouring::Ball,
            trails: true,
            arcs: false,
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

/// Whether each ball has its own colour, or the balls of an orbit share one.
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
        let slowdown = Self(times);
        if Self::ALL.contains(&slowdown) {
            Ok(slowdown)
        } else {
            Err("1, 2, 4 or 8")
        }
    }
}
