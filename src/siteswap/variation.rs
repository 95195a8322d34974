//! The ways to juggle the same numbers differently.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum PropKind {
    #[default]
    #[value(alias = "ball")]
    Balls,
    #[value(alias = "club")]
    Clubs,
    #[value(alias = "ring")]
    Rings,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arms {
    #[default]
    Usual,
    /// Throws outside, catches inside.
    Reverse,
    MillsMess,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Variation {
    pub props: PropKind,
    pub arms: Arms,
    pub mirrored: bool,
    pub thrown_twos: bool,
}
