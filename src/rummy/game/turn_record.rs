//! The record of each turn of a game, as it stands after every undo and correction.

use super::{Action, Event, LayRecord, Phase, Proposal, Seat, Table};
use crate::siteswap::{Numbers, Trick};
use serde::{Deserialize, Serialize};

/// The record of one turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// The table as it was before the player's cards were laid on it.
    pub table: Table,
    pub events: Vec<Event>,
    /// The outcome is None while the turn is being played, or if the player was skipped or left.
    pub outcome: Option<TurnOutcome>,
    /// The performance whose guesses are about this turn's lay.
    pub performance: Option<usize>,
    /// Who called the pattern out, or named the trick. Whether a typed guess counts instead depends
    /// on the cards.
    pub heard: Option<Seat>,
    /// Every guess that was typed, right or wrong, in order.
    pub guesses: Vec<(Seat, Numbers)>,
}

/// What a turn came to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum TurnOutcome {
    Passed,
    NotRecognised,
    /// The player showed a trick, and this seat named it.
    Trick(Seat),
    /// The player showed a lay. An illegal lay goes back, unless the referee is overruled.
    Shown {
        lay: Proposal,
        recogniser: Option<Seat>,
        overruled: bool,
    },
}

impl TurnOutcome {
    /// Read a turn's outcome from its events.
    pub(super) fn of(events: &[Event]) -> Option<Self> {
        let is_trick = events
            .iter()
            .any(|event| matches!(event, Event::ShowsTrick(_)));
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

    /// The fewest actions that lead to this outcome from the start of `turn`, at `table`. The typed
    /// guesses are judged again on the way.
    pub(super) fn actions(
        &self,
        turn: &Turn,
        table: &Table,
        guesses: Vec<(Seat, Numbers)>,
    ) -> Vec<Action> {
        match self.clone() {
            Self::Passed => vec![Action::Pass],
            Self::NotRecognised => vec![Action::Perform, Action::NotRecognised],
            Self::Trick(seat) => match turn.trick() {
                Some(trick) => vec![
                    Action::DeclareTrick(trick),
                    Action::NameTrick { seat, trick },
                ],
                None => vec![Action::Trick, Action::RecognisedBy(seat)],
            },
            Self::Shown {
                lay,
                recogniser,
                overruled,
            } => {
                let mut ending = recogniser.map_or(Action::RoundsDone, Action::RecognisedBy);
                let as_action = |(seat, guess)| Action::Guess { seat, guess };
                if table.real_cards {
                    let show = if overruled {
                        Action::Overrule(lay)
                    } else {
                        Action::Show(lay)
                    };
                    let guesses = guesses.into_iter().map(as_action);
                    return [Action::Perform]
                        .into_iter()
                        .chain(guesses)
                        .chain([ending, show])
                        .collect();
                }
                // With dealt cards a right guess ends the performance at once, so it has to come
                // last.
                let thrown = table
                    .record(&lay)
                    .map(|record| record.thrown)
                    .unwrap_or_default();
                let (right, wrong): (Vec<_>, Vec<_>) = guesses
                    .into_iter()
                    .partition(|(_, guess)| guess.names_same_pattern(&thrown));
                if recogniser.is_none()
                    && let Some(first) = right.into_iter().next()
                {
                    ending = as_action(first);
                }
                [Action::Declare(lay)]
                    .into_iter()
                    .chain(wrong.into_iter().map(as_action))
                    .chain([ending])
                    .collect()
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
        self.events
            .iter()
            .find_map(Event::trick)
            .map(|(_, trick)| trick)
    }

    /// Whether the turn is open to a correction. With dealt cards the program knows what was
    /// played, and can only be wrong about what it heard and saw.
    pub fn can_be_corrected(&self) -> bool {
        match self.outcome {
            Some(TurnOutcome::Trick(_) | TurnOutcome::Shown { .. }) => true,
            Some(_) => self.table.real_cards,
            None => false,
        }
    }

    /// The guesses that a correction judges again.
    pub fn typed_guesses(&self) -> Vec<(Seat, Numbers)> {
        self.guesses
            .iter()
            .filter(|(seat, _)| self.table.seats[seat.0].present)
            .cloned()
            .collect()
    }

    /// The guesses that a correction judged again before version 4: those in a game with real cards
    /// that were logged as open or as wrong.
    pub(super) fn open_or_wrong_guesses(&self) -> Vec<(Seat, Numbers)> {
        let mut guesses = self.typed_guesses();
        guesses.retain(|(seat, guess)| {
            let logged = [
                Event::OpenGuess(*seat, guess.clone()),
                Event::WrongGuess(*seat, guess.clone()),
            ];
            self.table.real_cards && self.events.iter().any(|event| logged.contains(event))
        });
        guesses
    }

    /// Whether a correction to this outcome would record exactly what is recorded already.
    pub fn already_has(&self, outcome: &TurnOutcome) -> bool {
        let (
            Some(record),
            TurnOutcome::Shown {
                lay,
                recogniser,
                overruled,
            },
        ) = (self.lay(), outcome)
        else {
            return self.outcome.as_ref() == Some(outcome);
        };
        let named_by = lay
            .first
            .or(*recogniser)
            .or(self.showing(None).first_to_type(&record.thrown));
        let lay = Proposal {
            first: None,
            ..lay.clone()
        };
        lay == record.proposal() && named_by == record.recogniser && *overruled == record.overruled
    }

    /// The table that a correction of this turn's lay is judged at.
    pub fn showing(&self, recogniser: Option<Seat>) -> Table {
        let phase = Phase::Showing {
            recogniser,
            by_typed_guess: false,
            typed: None,
            guesses: self.typed_guesses(),
        };
        Table {
            phase,
            ..self.table.clone()
        }
    }
}
