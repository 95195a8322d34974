//! The twelve figures and their outfits. Each figure has a colour, which is its player's colour on
//! every screen.

use super::{Bone, Colour, Skeleton};
use crate::motion::side;
use crate::siteswap::Hand;
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// One of the characters that a player can choose. It is serialised as its number, counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "usize", try_from = "usize")]
pub struct Figure(usize);

impl Figure {
    pub const COUNT: usize = OUTFITS.len();

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self)
    }

    /// Returns the figure of the juggler who stands this many places further on in a group.
    pub fn partner(self, places: usize) -> Self {
        Self((self.0 + places) % Self::COUNT)
    }

    pub fn number(self) -> usize {
        self.0 + 1
    }

    /// Returns the player's colour as `0xRRGGBB`. It is light enough to carry dark letters.
    pub fn colour(self) -> u32 {
        self.outfit().colour
    }

    pub fn shoulder(self, skeleton: &Skeleton, hand: Hand) -> Vec3 {
        self.outfit().shoulder(skeleton, hand)
    }

    pub(super) fn outfit(self) -> &'static Outfit {
        &OUTFITS[self.0]
    }
}

impl From<Figure> for usize {
    fn from(figure: Figure) -> usize {
        figure.number()
    }
}

impl TryFrom<usize> for Figure {
    type Error = String;

    fn try_from(number: usize) -> Result<Self, String> {
        Self::all()
            .find(|figure| figure.number() == number)
            .ok_or_else(|| format!("a figure from 1 to {}", Self::COUNT))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hair {
    Bowler,
    Ponytail,
    Afro,
    Cap,
    Buns,
    Bald,
    TopHat,
    Mohawk,
    Bob,
    Headscarf,
    Braids,
    Curls,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Face {
    Plain,
    Lashes,
    Freckles,
    Glasses,
    Moustache,
    Beard,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Top {
    Braces,
    Hoodie,
    Dungarees,
    Jersey,
    Stripes,
    Vest,
    Tailcoat,
    Jacket,
    Waistcoat,
    Tunic,
    Neckerchief,
    Cardigan,
}

/// The colours, the clothes and the build of one figure.
pub(super) struct Outfit {
    colour: u32,
    skin: u32,
    hair_colour: u32,
    /// The top has a muted form of the player's colour, because the props pass in front of it.
    cloth: u32,
    trousers: u32,
    pub hair: Hair,
    pub face: Face,
    pub top: Top,
    /// The chest and the waist are given as half their widths, in metres.
    pub chest: f32,
    pub waist: f32,
}

impl Outfit {
    /// Returns the player's colour, which the outfit uses for its accents.
    pub fn accent(&self) -> Colour {
        Colour::hex(self.colour)
    }

    pub fn skin(&self) -> Colour {
        Colour::hex(self.skin)
    }

    pub fn hair_colour(&self) -> Colour {
        Colour::hex(self.hair_colour)
    }

    pub fn cloth(&self) -> Colour {
        Colour::hex(self.cloth)
    }

    pub fn trousers(&self) -> Colour {
        Colour::hex(self.trousers)
    }

    /// Returns the sleeve's length and colour. A length of 1 ends at the elbow, and 2 at the wrist.
    pub fn sleeve(&self) -> (f32, Colour) {
        match self.top {
            Top::Vest => (0.0, self.skin()),
            Top::Jersey | Top::Stripes => (0.6, self.cloth()),
            Top::Dungarees => (0.6, Colour::hex(LINEN).times(0.8)),
            Top::Braces | Top::Neckerchief => (1.2, self.cloth()),
            Top::Waistcoat => (1.2, Colour::hex(LINEN)),
            Top::Hoodie | Top::Tailcoat | Top::Jacket | Top::Tunic | Top::Cardigan => {
                (1.85, self.cloth())
            }
        }
    }

    pub fn is_tucked_in(&self) -> bool {
        !matches!(
            self.top,
            Top::Hoodie | Top::Tunic | Top::Cardigan | Top::Tailcoat | Top::Jersey
        )
    }

    /// Returns the height at which the top ends and the trousers show.
    pub fn hem(&self) -> f32 {
        if self.is_tucked_in() { 0.985 } else { 0.935 }
    }

    /// Returns where a shoulder is drawn. All figures move alike, but a broader one has its
    /// shoulders further out.
    pub fn shoulder(&self, skeleton: &Skeleton, hand: Hand) -> Vec3 {
        let wider = Vec3::new(side(hand) as f32 * (self.chest - 0.195), -0.012, 0.0);
        skeleton[Bone::Shoulder(hand)].at + skeleton[Bone::Chest].rotation * wider
    }

    /// Returns how thick the limbs are, as a multiple of the usual.
    pub fn girth(&self) -> f32 {
        const USUAL_CHEST_AND_WAIST: f32 = 0.325;
        (self.chest + self.waist) / USUAL_CHEST_AND_WAIST
    }
}

pub(super) const LINEN: u32 = 0xe4dfd6;
pub(super) const CHARCOAL: u32 = 0x2d3042;
pub(super) const BRASS: u32 = 0xe6b84f;
pub(super) const SCARLET: u32 = 0xd8453e;

/// The five colours are those of the player, the skin, the hair, the top and the trousers.
const fn outfit(
    colours: [u32; 5],
    hair: Hair,
    face: Face,
    top: Top,
    [chest, waist]: [f32; 2],
) -> Outfit {
    let [colour, skin, hair_colour, cloth, trousers] = colours;
    Outfit {
        colour,
        skin,
        hair_colour,
        cloth,
        trousers,
        hair,
        face,
        top,
        chest,
        waist,
    }
}

/// Neighbours in this list differ most, since the players at a table get them in this order.
static OUTFITS: [Outfit; 12] = [
    outfit(
        [0x35d0dc, 0xf0bb94, 0x5b3524, 0x2b7f92, 0x565a6c],
        Hair::Bowler,
        Face::Plain,
        Top::Braces,
        [0.176, 0.148],
    ),
    outfit(
        [0xff8263, 0xf6cdb0, 0xd9a441, 0xb8513f, 0x3b4565],
        Hair::Ponytail,
        Face::Lashes,
        Top::Hoodie,
        [0.166, 0.142],
    ),
    outfit(
        [0xc796ff, 0x8a5536, 0x2a1c1e, 0x7650b0, 0x7650b0],
        Hair::Afro,
        Face::Lashes,
        Top::Dungarees,
        [0.17, 0.156],
    ),
    outfit(
        [0xb9e34e, 0xd09a68, 0x2e211c, 0x5b8230, 0x3a3f52],
        Hair::Cap,
        Face::Plain,
        Top::Jersey,
        [0.16, 0.128],
    ),
    outfit(
        [0xff97cd, 0xf3d0ad, 0x25202b, 0xb3497f, 0x373a58],
        Hair::Buns,
        Face::Lashes,
        Top::Stripes,
        [0.154, 0.126],
    ),
    outfit(
        [0x62b6ff, 0x74452c, 0x211718, 0x2f6cb3, 0x4a4a58],
        Hair::Bald,
        Face::Beard,
        Top::Vest,
        [0.2, 0.17],
    ),
    outfit(
        [0xffd84f, 0xf0b493, 0x4a3a34, 0xa87d1f, 0x33354a],
        Hair::TopHat,
        Face::Moustache,
        Top::Tailcoat,
        [0.186, 0.2],
    ),
    outfit(
        [0xff5f73, 0xe8c0a4, 0xe03a55, 0x9e2a3f, 0x3d3d4c],
        Hair::Mohawk,
        Face::Plain,
        Top::Jacket,
        [0.172, 0.132],
    ),
    outfit(
        [0x45e0a0, 0xe0b183, 0x1f1d2b, 0x24805e, 0x39415c],
        Hair::Bob,
        Face::Glasses,
        Top::Waistcoat,
        [0.16, 0.14],
    ),
    outfit(
        [0x909cff, 0xbd8458, 0x2b1d19, 0x424ba3, 0x2f3354],
        Hair::Headscarf,
        Face::Lashes,
        Top::Tunic,
        [0.17, 0.172],
    ),
    outfit(
        [0xffab45, 0xf8d3ba, 0xb9501f, 0xa8642a, 0x44597a],
        Hair::Braids,
        Face::Freckles,
        Top::Neckerchief,
        [0.168, 0.164],
    ),
    outfit(
        [0xd8deea, 0xa9714b, 0xd9dbe2, 0x6c7488, 0x5a4a45],
        Hair::Curls,
        Face::Glasses,
        Top::Cardigan,
        [0.182, 0.184],
    ),
];
