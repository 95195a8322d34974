//! The ways to juggle the same numbers differently: other props or arms, mirrored, or thrown 2s.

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

    /// The kind with this name, in the singular or plural. Juggling Lab's `image` becomes a ball.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase().replace("image", "ball");
        Self::ALL
            .into_iter()
            .find(|kind| kind.name() == name.strip_suffix('s').unwrap_or(&name))
    }

    /// The kind's name in the singular, as links have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Balls => "ball",
            Self::Clubs => "club",
            Self::Rings => "ring",
        }
    }
}

/// How the arms move between the throws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arms {
    #[default]
    Usual,
    /// The hands throw on the outside and catch on the inside.
    Reverse,
    MillsMess,
    /// The hands move as in this trick of the library.
    Trick(super::Trick),
}

/// The choices that change how a pattern looks, but not its numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Variation {
    pub props: PropKind,
    pub arms: Arms,
    pub mirrored: bool,
    /// Whether 2s are thrown instead of held.
    pub thrown_twos: bool,
}

impl Sequence {
    /// The throws as they are made: hands swapped, and 2s thrown, as the variation says.
    pub fn varied(&self, variation: Variation) -> Self {
        let thrown = |&throw: &Throw| match throw {
            Throw {
                value: 2,
                switched: false,
                manner: Manner::Usual,
                ..
            } if variation.thrown_twos => Throw {
                manner: Manner::Thrown,
                ..throw
            },
            throw => throw,
        };
        let sequence = self.map_throws(|_, _, throws| throws.iter().map(thrown).collect());
        if variation.mirrored {
            sequence.mirrored()
        } else {
            sequence
        }
    }
}
