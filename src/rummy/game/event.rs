//! What happened. Everyone may know every event, so none names a hidden card.

use super::{LayRefusal, Modification, Pile, Player, Proposal, Seat};
use crate::rummy::{Card, Cards, Lay, LayForm, Level, Throwing};
use crate::siteswap::Numbers;

/// A lay with all that is needed to show it and to judge it again.
#[derive(Clone, Debug, PartialEq)]
pub struct LayRecord {
    pub seat: Seat,
    pub lay: Lay,
    pub meld: Option<usize>,
    /// One number under each card.
    pub thrown: Numbers,
    pub modification: Modification,
    pub overruled: bool,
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
    Passed(Seat),
    Skipped(Seat),
    WrongGuess(Seat, Numbers),
    Recognised(Seat),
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
    LevelSet(Seat, Level),
    HandCorrected(Seat, usize),
    StockCorrected(usize),
    /// R21.
    Deadlock,
    Won(Vec<Seat>),
    /// With the first event of the step.
    Undone(Box<Event>),
    Redone,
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
        )
    }

    /// The lay that was shown, whether or not it stayed.
    pub fn lay(&self) -> Option<&LayRecord> {
        match self {
            Event::Laid(record) | Event::WentBack(record, _) => Some(record),
            _ => None,
        }
    }
}
