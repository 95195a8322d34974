//! A game as it stands, turn by turn.

use super::action::Part;
use super::session::Taken;
use super::{Action, Event, LayRecord, Phase, Proposal, Seat, Session, Table};
use crate::siteswap::{Numbers, Trick};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// As it was before the player's cards lay on it.
    pub table: Table,
    pub events: Vec<Event>,
    /// None while it is being played, or if the player was skipped or left.
    pub outcome: Option<Outcome>,
    /// The performance whose guesses are about this turn's lay.
    pub performance: Option<usize>,
}

/// What a turn came to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Outcome {
    Passed,
    NotRecognised,
    /// With its recogniser.
    Trick(Seat),
    /// An illegal lay goes back, unless the referee is overruled.
    Shown {
        lay: Proposal,
        recogniser: Option<Seat>,
        overruled: bool,
    },
}

impl Outcome {
    fn of(events: &[Event]) -> Option<Self> {
        let is_trick = events.iter().any(|event| matches!(event, Event::ShowsTrick(_)));
        events.iter().find_map(|event| match event {
            Event::Passed(_) => Some(Self::Passed),
            Event::NotRecognised(_) | Event::Dropped(_) => Some(Self::NotRecognised),
            &Event::Recognised(seat) if is_trick => Some(Self::Trick(seat)),
            event => event.lay().map(|record| Self::Shown {
                lay: record.proposal(),
                recogniser: record.recogniser,
                overruled: record.overruled,
            }),
        })
    }

    /// The shortest way to it from the start of `turn`.
    pub(super) fn actions(&self, turn: &Turn) -> Vec<Action> {
        match self.clone() {
            Self::Passed => vec![Action::Pass],
            Self::NotRecognised => vec![Action::Perform, Action::NotRecognised],
            Self::Trick(seat) => match turn.trick() {
                Some(trick) => vec![Action::DeclareTrick(trick), Action::NameTrick { seat, trick }],
                None => vec![Action::Trick, Action::RecognisedBy(seat)],
            },
            Self::Shown { lay, recogniser, overruled } => {
                let ending = recogniser.map_or(Action::RoundsDone, Action::RecognisedBy);
                let show = if overruled { Action::Overrule } else { Action::Show };
                if !turn.table.real_cards {
                    return vec![Action::Declare(lay), ending];
                }
                let guesses = turn.typed_guesses().into_iter().map(|(seat, guess)| Action::Guess { seat, guess });
                [Action::Perform].into_iter().chain(guesses).chain([ending, show(lay)]).collect()
            }
        }
    }
}

impl Turn {
    pub fn number(&self) -> usize {
        self.table.turns
    }

    pub fn lay(&self) -> Option<&LayRecord> {
        self.events.iter().find_map(Event::lay)
    }

    pub fn trick(&self) -> Option<Trick> {
        self.events.iter().find_map(Event::trick).map(|(_, trick)| trick)
    }

    /// With dealt cards the program knows what was played, and can only be wrong about what it heard and saw.
    pub fn can_be_corrected(&self) -> bool {
        match self.outcome {
            Some(Outcome::Trick(_) | Outcome::Shown { .. }) => true,
            Some(_) => self.table.real_cards,
            None => false,
        }
    }

    /// Who the table said had named it. A typed guess that counted instead depends on the cards.
    pub fn heard(&self) -> Option<Seat> {
        self.events.iter().find_map(|event| if let Event::Recognised(seat) = *event { Some(seat) } else { None })
    }

    /// Those that a correction of real cards judges again.
    pub fn typed_guesses(&self) -> Vec<(Seat, Numbers)> {
        let guess = |event: &Event| match event {
            Event::OpenGuess(seat, guess) | Event::WrongGuess(seat, guess) if self.table.real_cards => {
                Some((*seat, guess.clone()))
            }
            _ => None,
        };
        self.events.iter().filter_map(guess).filter(|(seat, _)| self.table.seats[seat.0].present).collect()
    }

    /// The table that a correction of this turn's lay is judged at.
    pub fn showing(&self, recogniser: Option<Seat>) -> Table {
        Table { phase: Phase::Showing { recogniser, typed: None, guesses: self.typed_guesses() }, ..self.table.clone() }
    }
}

impl Session {
    pub(super) fn turns(&self, line: &[&Taken]) -> Vec<Turn> {
        line.chunk_by(|a, b| a.turn == b.turn).map(|steps| self.turn(steps)).collect()
    }

    fn turn(&self, steps: &[&Taken]) -> Turn {
        let last_play = steps.iter().rfind(|step| step.action.part() == Part::Play).unwrap_or(&steps[0]);
        let events = Vec::from_iter(steps.iter().flat_map(|step| step.events.iter().cloned()));
        // If the same lay was shown before and undone, only the guesses from before that can be honest.
        let first_showing = events.iter().find_map(Event::lay).and_then(|lay| {
            let is_same =
                |shown: &LayRecord| shown.lay.cards == lay.lay.cards || shown.thrown.names_same_pattern(&lay.thrown);
            self.reveals.iter().find(|(_, shown)| shown.turn == lay.turn && is_same(shown))
        });
        Turn {
            table: Table { phase: Phase::Choosing, ..self.game_after(last_play.before).table.clone() },
            outcome: Outcome::of(&events),
            performance: first_showing.map(|&(performance, _)| performance).or(last_play.performance),
            events,
        }
    }
}
