//! The words that flags take for the program's own types.

use crate::rummy::Skill;
use crate::siteswap::PropKind;
use crate::store::{Colouring, Theme};
use crate::text::Lang;
use clap::ValueEnum;
use clap::builder::PossibleValue;

macro_rules! choices {
    ($type:ident: $($variant:ident = $name:literal $(or $alias:literal)?),*) => {
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),*]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(match self {
                    $(Self::$variant => PossibleValue::new($name)$(.alias($alias))?),*
                })
            }
        }
    };
}

choices!(Lang: De = "de", En = "en");
choices!(Skill: Beginner = "beginner", Club = "club", Expert = "expert");
choices!(Theme: Dark = "dark", Light = "light");
choices!(Colouring: Ball = "ball", Orbit = "orbit");
choices!(PropKind: Balls = "balls" or "ball", Clubs = "clubs" or "club", Rings = "rings" or "ring");
