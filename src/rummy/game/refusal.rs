//! Why a game refuses an action or a correction.

use super::{LayRefusal, Misfit, SetupError};

/// Why an action, a correction, an undo or a redo is not allowed.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// The entry does not fit the present state of the game.
    NotNow,
    NoSuchPlayer,
    Lay(Box<LayRefusal>),
    OnlyRealCards,
    /// The performer cannot name their own pattern.
    OwnPattern,
    TrickNeedsHumans,
    NotInHand,
    PileEmpty,
    /// The player holds too many cards for the extra draw of R18.
    HandTooBig,
    TableFull,
    BadPlayer(SetupError),
    ImpossibleCount,
    NothingToUndo,
    NothingToRedo,
    TooManySteps,
    NameTaken,
    /// A later step stands in the way of a correction.
    Misfit(Box<Misfit>),
}

impl From<LayRefusal> for Refusal {
    fn from(refusal: LayRefusal) -> Self {
        Self::Lay(Box::new(refusal))
    }
}
