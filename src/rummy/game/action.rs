//! What can be done in a game, and why it may be refused. Actions are saved as they are here.

use super::{Draft, LayRefusal, Misfit, Player, Seat, SetupError};
use crate::rummy::{Card, Cards, Level, Move};
use crate::siteswap::{Numbers, Trick, Variation};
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
    /// Who named it first, where one player was heard and another had typed it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first: Option<Seat>,
    /// True for a step that was saved before version 4. A guess that was judged against a lay typed beforehand
    /// then keeps its verdict at the reveal, because the saved steps that follow depend on it.
    #[serde(skip)]
    pub keeps_earlier_verdicts: bool,
}

impl From<Move> for Proposal {
    fn from(found: Move) -> Self {
        Self { cards: found.cards, meld: found.meld, thrown: Some(found.thrown), ..Self::default() }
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
    /// The same for real cards that can be read in several ways. A right guess or the reveal says which.
    TypeLay(Draft),
    /// The same with real cards, without telling the program the lay.
    Perform,
    /// R7, without telling the program which.
    Trick,
    DeclareTrick(Trick),
    NameTrick {
        seat: Seat,
        trick: Trick,
    },
    Pass,
    Guess {
        seat: Seat,
        guess: Numbers,
    },
    /// R12: a computer player tells something about its pattern.
    AskHint,
    /// The figure need not go on for this player.
    GiveUp(Seat),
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
    /// Both halves of R13's swap, with real cards.
    Swap(Pile),
    /// R17's draw after an extension.
    AcceptDraw,
    /// Goes without a swap or a draw that is offered.
    Decline,
    /// R18.
    DrawOne(Seat),
    Skip,
    Leave(Seat),
    Join(Player),
    /// A player who has left takes their seat again, with a new hand.
    ComeBack(Seat),
    Rename {
        seat: Seat,
        name: String,
    },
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

/// Where in a turn an action belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnPart {
    /// From the player's choice until the cards lie or go back.
    Play,
    /// The swap and the draw after it.
    FollowUp,
    Beside,
}

impl Action {
    pub fn part(&self) -> TurnPart {
        use Action::*;
        match self {
            Declare(_) | TypeLay(_) | Perform | Trick | Pass | Skip | Guess { .. } | AskHint | GiveUp(_) => {
                TurnPart::Play
            }
            RecognisedBy(_) | RoundsDone | NotRecognised | Dropped | Show(_) | Overrule(_) => TurnPart::Play,
            DeclareTrick(_) | NameTrick { .. } => TurnPart::Play,
            Take(_) | Discard(_) | Swap(_) | AcceptDraw | Decline => TurnPart::FollowUp,
            DrawOne(_) | Leave(_) | Join(_) | ComeBack(_) | Rename { .. } => TurnPart::Beside,
            SetLevel { .. } | CorrectHand { .. } | CorrectStock { .. } => TurnPart::Beside,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// The game is at another step.
    NotNow,
    NoSuchPlayer,
    Lay(Box<LayRefusal>),
    OnlyRealCards,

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
    NameTaken,
    /// A later step stands in the way of a correction.
    Misfit(Box<Misfit>),
}

impl From<LayRefusal> for Refusal {
    fn from(refusal: LayRefusal) -> Self {
        Self::Lay(Box::new(refusal))
    }
}
