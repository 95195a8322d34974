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
    /// Clearly more balls were seen than the pattern has.
    SpareBalls,
    /// The rhythm fits a pattern, but the balls were thrown in another order.
    OtherOrder,
    /// The rhythm fits a pattern that can only be proved by following the balls through the hands,
    /// and they could not be followed.
    HandsUnseen,
    /// The throws are those of this pattern or of the box, and the 1s do not tell which.
    MayBeTheBox(Numbers),
    /// A pattern fits, but another would if the arms were crossed, as in Mills Mess.
    ArmsMayCross,
    /// These two patterns fit about equally well.
    Alike([Numbers; 2]),
    /// Most of the clip shows this pattern, but the claimed one is or may be there too.
    Mostly(Numbers),
    /// The claim has no throw that is high enough to be seen.
    NothingFlies,
    /// The period of the claim is too long to be judged.
    LongPeriod,
    /// What was claimed or seen is synchronous, or has multiplexes.
    NotVanilla,
}
