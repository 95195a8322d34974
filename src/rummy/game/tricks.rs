//! The actions of a trick (R7), from when it is shown until it is named or given up on.

use super::turn::{ActionInProgress, StepResult, require};
use super::{Action, Event, Naming, Phase, PlayerKind, Refusal, Table};
use crate::siteswap::Trick;

/// A player whose trick is named may swap this many cards (R7).
const TRICK_SWAP_CARDS: usize = 2;

impl Table {
    pub fn naming(&self) -> Option<&Naming> {
        if let Phase::Trick(naming) = &self.phase {
            Some(naming)
        } else {
            None
        }
    }

    /// Whether the player may do a trick without telling the program which. That takes a human to
    /// juggle it and another to name it.
    pub fn may_do_any_trick(&self) -> bool {
        self.player(self.turn).kind == PlayerKind::Human && self.humans().count() > 1
    }

    pub fn figure_does_a_trick(&self) -> bool {
        self.naming().is_some() && self.player(self.turn).kind != PlayerKind::Human
    }

    /// How many cards are swapped after a trick: two, or one if the player has only one.
    pub fn trick_swap_size(&self) -> usize {
        self.cards_of(self.turn).min(TRICK_SWAP_CARDS)
    }
}

impl ActionInProgress {
    pub fn show_trick(&mut self, trick: Option<Trick>) -> StepResult {
        let table = &self.game.table;
        let naming = Naming {
            is_declared: trick.is_some(),
            ..Naming::default()
        };
        require(
            trick.is_some() || table.may_do_any_trick(),
            Refusal::TrickNeedsHumans,
        )?;
        let event = if table.naming().is_some() {
            Event::DeclaredTrick
        } else {
            Event::ShowsTrick
        };
        self.enter(event(table.turn), Phase::Trick(naming));
        self.game.trick = trick;
        Ok(())
    }

    pub fn during_a_trick(&mut self, mut naming: Naming, action: &Action) -> StepResult {
        let turn = self.game.table.turn;
        match *action {
            Action::DeclareTrick(trick) if !naming.is_declared => {
                return self.show_trick(Some(trick));
            }
            Action::RecognisedBy(seat) => {
                self.check_guesser(seat)?;
                require(
                    self.game.table.player(seat).is_human(),
                    Refusal::TrickNeedsHumans,
                )?;
                self.end_trick(Event::Recognised(seat));
            }
            Action::NotRecognised => self.end_trick(Event::NotRecognised(turn)),
            Action::NameTrick { seat, trick } => {
                self.check_guesser(seat)?;
                require(naming.tries_left(seat) > 0, Refusal::NotNow)?;
                if self.game.trick == Some(trick) {
                    self.end_trick(Event::Recognised(seat));
                } else {
                    naming.wrong.push((seat, trick));
                    self.enter(Event::WrongTrick(seat, trick), Phase::Trick(naming));
                }
            }
            Action::GiveUp(seat) => {
                self.check_guesser(seat)?;
                require(self.game.table.is_offered(seat, action), Refusal::NotNow)?;
                naming.given_up.push(seat);
                self.enter(Event::GaveUp(seat), Phase::Trick(naming));
            }
            _ => self.outside_the_turn(action)?,
        }
        Ok(())
    }

    fn end_trick(&mut self, event: Event) {
        let is_named = matches!(event, Event::Recognised(_));
        self.enter(event, Phase::TrickSwap);
        if let Some(trick) = self.game.trick.take() {
            self.events
                .push(Event::TrickWas(self.game.table.turn, trick));
        }
        if !is_named {
            self.finish_turn(false);
        }
    }
}
