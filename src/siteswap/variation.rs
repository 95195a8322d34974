//! The ways to juggle the same numbers differently.

use super::{Manner, Sequence, Throw};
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

impl Sequence {
    /// The throws as they are made: hands swapped, and 2s thrown, as the variation says.
    pub fn varied(&self, variation: Variation) -> Self {
        let thrown = |&throw: &Throw| match throw {
            Throw { value: 2, switched: false, manner: Manner::Usual } if variation.thrown_twos => {
                Throw { manner: Manner::Thrown, ..throw }
            }
            throw => throw,
        };
        let hands = self.map_throws(|_, _, throws| throws.iter().map(thrown).collect());
        if variation.mirrored { hands.mirrored() } else { hands }
    }
}
