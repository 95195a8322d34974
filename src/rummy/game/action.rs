//! What can be done in a game, and why it may be refused. Actions are saved as they are here.

use super::{LayRefusal, Player, Seat, SetupError};
use crate::rummy::{Card, Cards, Level, Move};
use crate::siteswap::{Numbers, Variation};
use serde::{Deserialize, Serialize};

/// What makes a repeated pattern different (R10).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Modification {
    pub shown: Variation,
    /// Anything that the figure cannot do, in the player's words.
    pub other: String,
}

impl Modification {
    pub const LONGEST_TEXT: usize = 40;

    /// The form in which two are compared. Throwing the 2s changes nothing where there is none.
    pub fn for_pattern(&self, thrown: &Numbers) -> Self {
        let shown = Variation { thrown_twos: self.shown.thrown_twos && thrown.contains(&2), ..self.shown };
        let words = self.other.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        Self { shown, other: words.chars().take(Self::LONGEST_TEXT).collect() }
    }

    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }
}

/// A lay or an extension, as a player puts it forward.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Proposal {
    /// For an extension, the whole new meld.
    pub cards: Cards,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meld: Option<usize>,
    /// Without it, the usual handicap is taken.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thrown: Option<Numbers>,
    #[serde(default, skip_serializing_if = "Modification::is_none")]
    pub modification: Modification,
}

impl From<Move> for Proposal {
    fn from(found: Move) -> Self {
        Self { cards: found.cards, meld: found.meld, thrown: Some(found.thrown), modification: Modification::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pile {
    Stock,
    Discards,
}

/// Where no seat is named, the phase says whose action it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Action {
    /// R5, R6, R11: puts the cards face down and starts juggling.
    Declare(Proposal),
    /// The same with real cards, without telling the program the lay.
    Perform,
    Trick,
    Pass,
    Guess {
        seat: Seat,
        guess: Numbers,
    },
    RecognisedBy(Seat),
    /// R15.
    RoundsDone,
    NotRecognised,
    /// The figure dropped before anyone recognised the pattern, which counts as R14.
    Dropped,
    /// Real cards are turned over, and judged (R16).
    Show(Proposal),
    /// Real cards are laid whatever the referee says.
    Overrule(Proposal),
    /// The first half of R13's swap.
    Take(Pile),
    /// Ends R13's swap with one card, or makes R7's with two. Real cards are not named.
    Discard(Vec<Option<Card>>),
    /// R17's draw after an extension.
    AcceptDraw,
    /// Goes without a swap or a draw that is offered.
    Decline,
    /// R18.
    DrawOne(Seat),
    Skip,
    Leave(Seat),
    Join(Player),
    SetLevel {
        seat: Seat,
        level: Level,
    },
    CorrectHand {
        seat: Seat,
        cards: usize,
    },
    CorrectStock {
        cards: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// The game is at another step.
    NotNow,
    NoSuchPlayer,
    Lay(Box<LayRefusal>),
    OnlyRealCards,
    /// The program cannot judge a guess about a lay that it has not been told.
    LayUnknown,
    OwnPattern,
    TrickNeedsHumans,
    NotInHand,
    PileEmpty,
    /// R18.
    HandTooBig,
    TableFull,
    BadPlayer(SetupError),
    ImpossibleCount,
    NothingToUndo,
    NothingToRedo,
    TooManySteps,
}

impl From<LayRefusal> for Refusal {
    fn from(refusal: LayRefusal) -> Self {
        Self::Lay(Box::new(refusal))
    }
}
