//! Passing patterns in three notations: sections such as `<3p|3p>`, hand siteswaps and Prechac. All
//! three become the same list of throws, a [`HandThrows`].

mod commas;
mod fraction;
mod hand_siteswap;
mod hurries;
mod offbeat;
mod partners;
mod prechac;
mod prechac_text;
mod roles;
mod sections;
mod spellings;
mod staggered;

#[cfg(test)]
mod tests;
mod written;

pub use hand_siteswap::HandSiteswap;
pub(super) use partners::PartnerSearch;
pub use prechac::Prechac;
pub use prechac_text::HIGHEST as HIGHEST_PRECHAC;
pub use roles::{PasserRole, PasserThrow, ThrowName};
pub use spellings::has_a_pass;

use super::{HandThrow, HandThrows, Holder, Notation, Partner, Problem, SyntaxError};
use std::collections::BTreeMap;
use std::fmt;

pub use written::WrittenThrows;

/// The most beats until all jugglers make the same throws with the same hands.
pub const MAX_CYCLE: usize = 1600;

/// [`Passing::pieces`] shows the throws of every juggler in a group of at most this size.
const MAX_SHOWN_JUGGLERS: usize = 3;

/// A passing pattern that can be juggled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passing {
    text: String,
    moves: HandThrows,
    /// A hurry makes some throws shorter than their numbers say, and adds holds. A pattern with
    /// hurries also keeps its throws as they are written, since passers think in those.
    before_hurrying: Option<HandThrows>,
}

/// Why a text that can be read cannot be juggled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The jugglers' sections differ in number or in length.
    UnevenSections,
    /// The throws' average is not a whole number.
    Average { sum: usize, beats: usize },
    /// On this beat of the cycle, a hand gets more props than it throws.
    Collision {
        beat: usize,
        holder: Holder,
        arriving: usize,
        leaving: usize,
    },
    /// The `hss=` is not a valid siteswap of plain numbers.
    HandsInvalid,
    /// The `handspec=` does not give every hand to one juggler.
    HandsUnassigned { hands: usize },
    /// A hand siteswap has only one throwing hand on each beat.
    NotAsynchronous,
    /// A throw leaves or lands on a beat that no hand has.
    NoHand { beat: usize },
    /// No choice of partners makes the Prechac throws land on free beats.
    NoPartners { jugglers: usize },
    /// The fractions of the passes do not agree on when each juggler throws.
    FractionsDisagree,
    /// The hands that the hurries call for are not those that the throws go to.
    HurriesDisagree,
    /// The `body=` has fewer sections than there are jugglers.
    TooFewBodies,
    /// An empty hand has nothing to bounce.
    BouncedZero,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PassingError {
    Unreadable(SyntaxError),
    Flawed(Flawed),
}

/// A pattern that can be read but not juggled, with the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flawed {
    pub flaw: Flaw,
    /// The pattern's text, tidied.
    pub text: String,
    /// The number of jugglers, if that is known.
    pub jugglers: Option<usize>,
}

impl From<SyntaxError> for PassingError {
    fn from(error: SyntaxError) -> Self {
        Self::Unreadable(error)
    }
}

/// This conversion is for a problem that lies in no one place of the text.
impl From<Problem> for PassingError {
    fn from(problem: Problem) -> Self {
        Self::Unreadable(SyntaxError::new(problem, 0))
    }
}

impl Flaw {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Average { .. } => "average",
            Self::Collision { .. }
            | Self::NoPartners { .. }
            | Self::FractionsDisagree
            | Self::HurriesDisagree => "collision",
            Self::UnevenSections => "sections",
            Self::HandsInvalid
            | Self::HandsUnassigned { .. }
            | Self::NotAsynchronous
            | Self::NoHand { .. } => "hands",
            Self::TooFewBodies => "body",
            Self::BouncedZero => "bounce",
        }
    }
}

impl Passing {
    /// Return the pattern if it can be juggled, and otherwise the reason why not.
    fn checked(text: String, moves: HandThrows) -> Result<Self, PassingError> {
        let passing = Self {
            text,
            moves,
            before_hurrying: None,
        };
        let names_absent_juggler = |hand_throw: &HandThrow| match hand_throw.throw.partner {
            Partner::Number(number) => usize::from(number) > passing.jugglers,
            _ => false,
        };
        match passing.flaw() {
            None => Ok(passing),
            // A `p` names a juggler who is not there, so the text was meant in some other way.
            Some(_) if passing.list.iter().any(names_absent_juggler) => {
                Err(Problem::NoSuchPartner.into())
            }
            Some(flaw) => Err(PassingError::Flawed(Flawed {
                flaw,
                jugglers: Some(passing.jugglers),
                text: passing.text,
            })),
        }
    }

    fn flaw(&self) -> Option<Flaw> {
        if !self.sum().is_multiple_of(self.cycle) {
            let rounds = self.cycle / self.round;
            return Some(Flaw::Average {
                sum: self.sum() / rounds,
                beats: self.round,
            });
        }
        // For each beat and hand, this counts the props that arrive and those that leave.
        let mut traffic: BTreeMap<_, [usize; 2]> = BTreeMap::new();
        for hand_throw in self
            .list
            .iter()
            .filter(|hand_throw| hand_throw.throw.value > 0)
        {
            let landing = hand_throw.landing() % self.cycle;
            traffic.entry((landing, hand_throw.to)).or_default()[0] += 1;
            traffic
                .entry((hand_throw.beat, hand_throw.from))
                .or_default()[1] += 1;
        }
        let crowded = traffic
            .into_iter()
            .find(|(_, [arriving, leaving])| arriving > leaving);
        crowded.map(|((beat, holder), [arriving, leaving])| Flaw::Collision {
            beat,
            holder,
            arriving,
            leaving,
        })
    }

    pub fn varied(&self, variation: super::Variation) -> Self {
        Self {
            text: self.text.clone(),
            moves: self.moves.varied(variation),
            before_hurrying: self
                .before_hurrying
                .as_ref()
                .map(|moves| moves.varied(variation)),
        }
    }

    fn has_hurries(&self) -> bool {
        self.before_hurrying.is_some()
    }

    /// The throws of one cycle as the text has them.
    fn written_throws(&self) -> &[HandThrow] {
        &self.before_hurrying.as_ref().unwrap_or(&self.moves).list
    }

    /// Whether a throw is written as a hurry, and so is made by the hand that has just thrown.
    fn is_hurried(&self, made: &HandThrow) -> bool {
        let is_just_before = |other: &HandThrow| {
            other.from == made.from && (other.beat + 1) % self.cycle == made.beat
        };
        self.has_hurries() && self.written_throws().iter().any(is_just_before)
    }

    /// The text beat by beat, each piece with the beat of the list of throws that it starts on.
    pub fn pieces(&self) -> Vec<(usize, String)> {
        let is_written = |hand_throw: &&HandThrow| {
            hand_throw.beat < self.round
                && (self.notation != Notation::Prechac || hand_throw.from.juggler == 0)
        };
        let written = Vec::from_iter(self.written_throws().iter().filter(is_written));
        let piece = |beat: &[&HandThrow]| {
            let jugglers = beat.chunk_by(|a, b| a.from.juggler == b.from.juggler);
            let texts = jugglers.map(|throws| {
                let hurry = if self.is_hurried(throws[0]) { "*" } else { "" };
                Vec::from_iter(throws.iter().map(|hand_throw| hand_throw.throw.to_string()))
                    .join(" ")
                    + hurry
            });
            // In a large group, the first juggler's throws stand for all.
            let is_large_group = self.jugglers > MAX_SHOWN_JUGGLERS;
            let mut shown = Vec::from_iter(texts.take(if is_large_group {
                1
            } else {
                MAX_SHOWN_JUGGLERS
            }))
            .join("|");
            if is_large_group && self.notation == Notation::Sections {
                shown += "|…";
            }
            (beat[0].beat, shown)
        };
        written
            .chunk_by(|a, b| a.beat == b.beat)
            .map(piece)
            .collect()
    }

    /// The number of written beats.
    pub fn period(&self) -> usize {
        self.round / self.parts()
    }
}

impl std::ops::Deref for Passing {
    type Target = HandThrows;

    fn deref(&self) -> &HandThrows {
        &self.moves
    }
}

impl fmt::Display for Passing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
