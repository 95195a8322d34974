//! The events that tell what happened in a game. Everyone may know every event, so none names a
//! hidden card.

use super::{Clue, LayRecord, LayRefusal, Pile, Player, Seat};
use crate::rummy::{Card, Level, Topic};
use crate::siteswap::{Numbers, Trick};
use serde::{Deserialize, Serialize};

/// One line of a game's log.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Performs(Seat),
    TypedLay(Seat),
    ShowsTrick(Seat),
    /// The player told the program which trick it is, while it was already being shown.
    DeclaredTrick(Seat),
    WrongTrick(Seat, Trick),
    /// A declared trick is revealed. The seat is that of the player who showed it.
    TrickWas(Seat, Trick),
    Passed(Seat),
    Skipped(Seat),
    WrongGuess(Seat, Numbers),
    /// This guess is judged later, when the lay is known.
    OpenGuess(Seat, Numbers),
    Hinted(Seat, Clue),
    GaveUp(Seat),
    Recognised(Seat),
    /// The reveal showed that this player was the first to type the pattern. That counts instead of
    /// what the table had said.
    TypedFirst(Seat),
    /// This guess named the lay that was typed beforehand, but it does not name the cards that were
    /// shown.
    GuessNoLongerRight(Seat, Numbers),
    RoundsDone(Seat),
    NotRecognised(Seat),
    Dropped(Seat),
    Laid(Box<LayRecord>),
    /// An illegal lay of real cards went back into the hand (R16).
    WentBack(Box<LayRecord>, LayRefusal),
    Took {
        seat: Seat,
        from: Pile,
        card: Option<Card>,
    },
    Discarded(Seat, Vec<Option<Card>>),
    Declined(Seat),
    Drew(Seat, usize),
    NothingToDraw(Seat),
    /// The discards were turned over to be the stock (R20).
    TurnedOver,
    Left(Seat),
    /// The event carries the player, because their seat no longer exists if the joining is undone.
    Joined(Seat, Player),
    CameBack(Seat),
    Renamed {
        seat: Seat,
        from: String,
        to: String,
    },
    LevelSet(Seat, Level),
    HandCorrected(Seat, usize),
    StockCorrected(usize),
    /// A whole round passed with nothing to draw and nothing laid, which ends the game (R21).
    Deadlock,
    TimeCalled,
    /// The round in which time was called is finished, which ends the game.
    TimeIsUp,
    Won(Vec<Seat>),
    /// A step was undone. The event inside is that step's first.
    Undone(Box<Event>),
    Redone,
    /// A turn was corrected. Both lists have only the events for which [`Self::describes_play`] is
    /// true.
    Corrected {
        turn: usize,
        before: Vec<Event>,
        after: Vec<Event>,
    },
    PlayedAgainFrom(usize),
    /// A contest has ended. The events that follow are what its ruling changed.
    Contested(Contested),
}

/// What was contested, and what the table decided.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contested {
    pub turn: usize,
    pub topic: Topic,
    /// The numbers that it was about: the cards, the thrown pattern or the guess.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub numbers: Option<Numbers>,
    /// The rounds that were done, if they were contested.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rounds: Option<usize>,
    /// The pattern that was seen instead of the claimed one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seen: Option<Numbers>,
    /// Whether the cards, the subtraction, the guess, the claim or the rounds were found good.
    pub is_upheld: bool,
    /// The table ruled otherwise than the program had answered.
    pub is_overruled: bool,
}

impl Event {
    /// Whether someone saw a card that had been hidden from them.
    pub fn shows_hidden_card(&self) -> bool {
        use Event::*;
        matches!(
            self,
            Laid(_)
                | WentBack(..)
                | Took {
                    from: Pile::Stock,
                    ..
                }
                | Discarded(..)
                | Drew(..)
                | TurnedOver
                | Joined(..)
                | CameBack(_)
        )
    }

    /// Whether the event says what the player did with the turn, or how that ended.
    pub fn describes_play(&self) -> bool {
        use Event::*;
        self.lay().is_some()
            || matches!(
                self,
                Passed(_)
                    | Skipped(_)
                    | ShowsTrick(_)
                    | Recognised(_)
                    | TypedFirst(_)
                    | GuessNoLongerRight(..)
                    | RoundsDone(_)
                    | NotRecognised(_)
                    | Dropped(_)
            )
    }

    pub fn trick(&self) -> Option<(Seat, Trick)> {
        if let Event::TrickWas(seat, trick) = *self {
            Some((seat, trick))
        } else {
            None
        }
    }

    /// Why a lay went back, if the reason lies in the state of the game and not in its cards alone.
    pub fn objection(&self) -> Option<LayRefusal> {
        match self {
            Event::WentBack(_, why) if !matches!(why, LayRefusal::Illegal(_)) => Some(why.clone()),
            _ => None,
        }
    }

    /// The lay that was shown, whether or not it stayed.
    pub fn lay(&self) -> Option<&LayRecord> {
        match self {
            Event::Laid(record) | Event::WentBack(record, _) => Some(record),
            _ => None,
        }
    }
}
