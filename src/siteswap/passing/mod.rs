//! Patterns that say who has which hand: `<3p|3p>`, hand siteswaps and Prechac. All three become one list of moves.

mod hand_siteswap;
mod prechac;
mod roles;
mod sections;

#[cfg(test)]
mod tests;

pub use hand_siteswap::HandSiteswap;
pub use prechac::{HIGHEST as HIGHEST_PRECHAC, Prechac};
pub use roles::{PasserRole, PasserThrow, ThrowName};

use super::{HandThrow, HandThrows, Holder, Notation, Partner, Problem, SyntaxError};
use std::collections::BTreeMap;
use std::fmt;

/// The most beats until all jugglers make the same throws with the same hands.
pub const MAX_CYCLE: usize = 1600;

/// A pattern that can be juggled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passing {
    text: String,
    moves: HandThrows,
}

/// Why a text that can be read cannot be juggled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    UnevenSections,
    Average {
        sum: usize,
        beats: usize,
    },
    /// On this beat of the cycle, a hand gets more props than it throws.
    Collision {
        beat: usize,
        holder: Holder,
        arriving: usize,
        leaving: usize,
    },
    /// The `hss=` is no valid siteswap of plain numbers.
    HandsInvalid,
    /// The `handspec=` does not give every hand to one juggler.
    HandsUnassigned {
        hands: usize,
    },
    /// A hand siteswap has only one throwing hand on each beat.
    NotAsynchronous,
    /// A throw on a beat that no hand has.
    NoHand {
        beat: usize,
    },
    /// No choice of partners makes the Prechac throws land on free beats.
    NoPartners {
        jugglers: usize,
    },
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flawed {
    pub flaw: Flaw,
    /// Tidied.
    pub text: String,
    /// If that is known.
    pub jugglers: Option<usize>,
}

impl From<SyntaxError> for PassingError {
    fn from(error: SyntaxError) -> Self {
        Self::Unreadable(error)
    }
}

/// For a problem that lies in no one place of the text.
impl From<Problem> for PassingError {
    fn from(problem: Problem) -> Self {
        Self::Unreadable(SyntaxError::new(problem, 0))
    }
}

impl Flaw {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Average { .. } => "average",
            Self::Collision { .. } | Self::NoPartners { .. } => "collision",
            Self::UnevenSections => "sections",
            Self::HandsInvalid | Self::HandsUnassigned { .. } | Self::NotAsynchronous | Self::NoHand { .. } => "hands",
            Self::TooFewBodies => "body",
            Self::BouncedZero => "bounce",
        }
    }
}

impl Passing {
    fn checked(self) -> Result<Self, PassingError> {
        let is_beyond =
            |made: &HandThrow| matches!(made.throw.partner, Partner::Number(own) if usize::from(own) > self.jugglers);
        match self.flaw() {
            None => Ok(self),
            // A `p` names a juggler who is not there, so the text was meant in some other way.
            Some(_) if self.list.iter().any(is_beyond) => Err(Problem::NoSuchPartner.into()),
            Some(flaw) => Err(PassingError::Flawed(Flawed { flaw, jugglers: Some(self.jugglers), text: self.text })),
        }
    }

    fn flaw(&self) -> Option<Flaw> {
        if !self.sum().is_multiple_of(self.cycle) {
            let rounds = self.cycle / self.round;
            return Some(Flaw::Average { sum: self.sum() / rounds, beats: self.round });
        }
        let mut traffic: BTreeMap<_, [usize; 2]> = BTreeMap::new();
        for made in self.list.iter().filter(|made| made.throw.value > 0) {
            traffic.entry(((made.beat + usize::from(made.throw.value)) % self.cycle, made.to)).or_default()[0] += 1;
            traffic.entry((made.beat, made.from)).or_default()[1] += 1;
        }
        let crowded = traffic.into_iter().find(|(_, [arriving, leaving])| arriving > leaving);
        crowded.map(|((beat, holder), [arriving, leaving])| Flaw::Collision { beat, holder, arriving, leaving })
    }

    pub fn varied(&self, variation: super::Variation) -> Self {
        Self { text: self.text.clone(), moves: self.moves.varied(variation) }
    }

    /// The text beat by beat, each piece with the beat of the moves that it starts on.
    pub fn pieces(&self) -> Vec<(usize, String)> {
        let is_written = |made: &&HandThrow| made.beat < self.round && (self.parts() == 1 || made.from.juggler == 0);
        let written = Vec::from_iter(self.list.iter().filter(is_written));
        let piece = |beat: &[&HandThrow]| {
            let jugglers = beat.chunk_by(|a, b| a.from.juggler == b.from.juggler);
            let throws = jugglers.map(|own| Vec::from_iter(own.iter().map(|made| made.throw.to_string())).join(" "));
            // Of a large group, the first juggler's throws stand for all.
            let shown = Vec::from_iter(throws.take(if self.jugglers > 3 { 1 } else { 3 })).join("|");
            (beat[0].beat, if self.jugglers > 3 && self.notation == Notation::Sections { shown + "|…" } else { shown })
        };
        written.chunk_by(|a, b| a.beat == b.beat).map(piece).collect()
    }

    /// The beats of the text.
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
