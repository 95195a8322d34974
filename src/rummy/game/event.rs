//! What happened. Everyone may know every event, so none names a hidden card.

use super::{Clue, LayRefusal, Modification, Pile, Player, Proposal, Seat};
use crate::rummy::{Card, Cards, Lay, LayForm, Level, Throwing};
use crate::siteswap::{Numbers, Trick};

/// A lay with all that is needed to show it and to judge it again.
#[derive(Clone, Debug, PartialEq)]
pub struct LayRecord {
    pub seat: Seat,
    pub turn: usize,
    pub lay: Lay,
    pub meld: Option<usize>,
    /// One number under each card.
    pub thrown: Numbers,
    pub modification: Modification,
    pub overruled: bool,
    pub recogniser: Option<Seat>,
}

impl LayRecord {
    /// The cards that come from the hand.
    pub fn added(&self) -> Cards {
        self.lay.cards.without(self.lay.extends.as_deref().unwrap_or_default()).unwrap_or_default()
    }

    pub fn proposal(&self) -> Proposal {
        Proposal {
            cards: self.lay.cards.clone(),
            meld: self.meld,
            thrown: Some(self.thrown.clone()),
            modification: self.modification.clone(),
            ..Proposal::default()
        }
    }

    pub fn form(&self) -> LayForm {
        LayForm {
            cards: self.lay.cards.faces(),
            level: self.lay.level,
            extends: self.lay.extends.as_ref().map(Cards::faces).unwrap_or_default(),
            thrown: if let Throwing::Declared(thrown) = &self.lay.throwing {
                thrown.to_string()
            } else {
                String::new()
            },
            guess: String::new(),
            fewest_cards: Some(self.lay.fewest_cards),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Performs(Seat),
    TypedLay(Seat),
    ShowsTrick(Seat),
    /// While it is being shown.
    DeclaredTrick(Seat),
    WrongTrick(Seat, Trick),
    /// With the player who showed it.
    TrickWas(Seat, Trick),
    Passed(Seat),
    Skipped(Seat),
    WrongGuess(Seat, Numbers),
    /// It is judged when the lay is known.
    OpenGuess(Seat, Numbers),
    Hinted(Seat, Clue),
    GaveUp(Seat),
    Recognised(Seat),
    /// Found at the reveal. It counts instead of what the table had said.
    TypedFirst(Seat),
    /// This guess named the lay that was typed beforehand, but it does not name the cards that were shown.
    GuessNoLongerRight(Seat, Numbers),
    RoundsDone(Seat),
    NotRecognised(Seat),
    Dropped(Seat),
    Laid(Box<LayRecord>),
    /// R16.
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
    TurnedOver,
    Left(Seat),
    /// With the player, who has no seat any more if this is undone.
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
    /// R21.
    Deadlock,
    Won(Vec<Seat>),
    /// With the first event of the step.
    Undone(Box<Event>),
    Redone,
    /// Each side has the events that [`Self::tells_the_play`].
    Corrected {
        turn: usize,
        before: Vec<Event>,
        after: Vec<Event>,
    },
    PlayedAgainFrom(usize),
}

impl Event {
    /// Whether someone saw a card that had been hidden from them.
    pub fn shows_hidden_card(&self) -> bool {
        use Event::*;
        matches!(
            self,
            Laid(_)
                | WentBack(..)
                | Took { from: Pile::Stock, .. }
                | Discarded(..)
                | Drew(..)
                | TurnedOver
                | Joined(..)
                | CameBack(_)
        )
    }

    /// Whether it says what the player did with the turn, or how that ended.
    pub fn tells_the_play(&self) -> bool {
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
        if let Event::TrickWas(seat, trick) = *self { Some((seat, trick)) } else { None }
    }

    /// What the game held against a lay beyond its cards.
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
