//! The ways to juggle the same numbers differently.

use super::{Manner, Sequence, Throw};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PropKind {
    #[default]
    Balls,
    Clubs,
    Rings,
}

impl PropKind {
    pub const ALL: [Self; 3] = [Self::Balls, Self::Clubs, Self::Rings];

    /// A ball stands in for Juggling Lab's picture.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase().replace("image", "ball");
        Self::ALL.into_iter().find(|kind| kind.name() == name.strip_suffix('s').unwrap_or(&name))
    }

    /// In the singular, as links have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Balls => "ball",
            Self::Clubs => "club",
            Self::Rings => "ring",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arms {
    #[default]
    Usual,
    /// Throws outside, catches inside.
    Reverse,
    MillsMess,
    /// The hands of a trick.
    Trick(super::Trick),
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
            Throw { value: 2, switched: false, manner: Manner::Usual, .. } if variation.thrown_twos => {
                Throw { manner: Manner::Thrown, ..throw }
            }
            throw => throw,
        };
        let hands = self.map_throws(|_, _, throws| throws.iter().map(thrown).collect());
        if variation.mirrored { hands.mirrored() } else { hands }
    }
}
