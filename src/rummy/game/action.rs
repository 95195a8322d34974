//! What can be done in a game. Saved games store the actions as they are defined here.

use super::{Draft, Player, Proposal, Seat};
use crate::rummy::{Card, Level};
use crate::siteswap::{Numbers, Trick};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pile {
    Stock,
    Discards,
}

/// Something that a player or the table does. Where no seat is named, the phase says whose action
/// it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Action {
    /// Put the cards face down and start juggling (R5, R6, R11).
    Declare(Proposal),
    /// Declare real cards that can be read in several ways. A right guess or the reveal says which
    /// reading is meant.
    TypeLay(Draft),
    /// Start juggling with real cards, without telling the program the lay.
    Perform,
    /// Show a trick (R7), without telling the program which.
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
    /// Ask a computer player to tell something about its pattern (R12).
    AskHint,
    /// This player stops guessing, so the figure need not go on for them.
    GiveUp(Seat),
    RecognisedBy(Seat),
    /// All rounds have been juggled without a break (R15).
    RoundsDone,
    NotRecognised,
    /// The figure dropped before anyone recognised the pattern, which counts as R14.
    Dropped,
    /// Real cards are turned over, and judged (R16).
    Show(Proposal),
    /// Real cards are laid whatever the referee says.
    Overrule(Proposal),
    /// Take a pile's top card, as the first half of R13's swap.
    Take(Pile),
    /// Discard one card to end R13's swap, or two to make R7's. Real cards are not named.
    Discard(Vec<Option<Card>>),
    /// Make both halves of R13's swap at once, with real cards.
    Swap(Pile),
    /// Take the optional draw after an extension (R17).
    AcceptDraw,
    /// Go without a swap or a draw that is offered.
    Decline,
    /// Draw an extra card, as a player with few cards may at any time (R18).
    DrawOne(Seat),
    /// The time limit is reached, so the round is finished and then the fewest cards win.
    CallTime,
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
    /// The play lasts from the player's choice until the cards are laid or go back.
    Play,
    /// The follow-up is the swap and the draw after the play.
    FollowUp,
    /// The action is independent of the turn, as when someone joins or a count is corrected.
    Beside,
}

impl Action {
    pub fn part(&self) -> TurnPart {
        use Action::*;
        match self {
            Declare(_)
            | TypeLay(_)
            | Perform
            | Trick
            | Pass
            | Skip
            | Guess { .. }
            | AskHint
            | GiveUp(_) => TurnPart::Play,
            RecognisedBy(_) | RoundsDone | NotRecognised | Dropped | Show(_) | Overrule(_) => {
                TurnPart::Play
            }
            DeclareTrick(_) | NameTrick { .. } => TurnPart::Play,
            Take(_) | Discard(_) | Swap(_) | AcceptDraw | Decline => TurnPart::FollowUp,
            DrawOne(_) | Leave(_) | Join(_) | ComeBack(_) | Rename { .. } => TurnPart::Beside,
            SetLevel { .. } | CorrectHand { .. } | CorrectStock { .. } | CallTime => {
                TurnPart::Beside
            }
        }
    }
}
