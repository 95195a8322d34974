//! The reasons for the answer "cannot tell".

use crate::siteswap::Numbers;

/// Why the video referee cannot tell what was juggled.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    NoThrows,
    /// No run has enough throws or rounds to be judged.
    TooShort,
    /// Too many throws went unseen, or may have.
    MissedThrows,
    /// No pattern fits the throws well.
    NoFit,
    /// These two patterns fit about equally well.
    Alike([Numbers; 2]),
    /// The claimed pattern is there, but most of the clip shows this other one.
    Mostly(Numbers),
    /// The claim has no throw that is high enough to be seen.
    NothingFlies,
    /// The period of the claim is too long to be judged.
    LongPeriod,
    /// What was claimed or seen is synchronous, or has multiplexes.
    NotVanilla,
}
