//! The actions of a performance, from when the cards go face down until they are turned over (R11
//! to R15).

use super::turn::{ActionInProgress, StepResult, require};
use super::{Action, Clue, Draft, Event, Guessing, LayRecord, Phase, Proposal, Refusal, Seat};
use crate::siteswap::Numbers;

/// Only this many of the latest guesses are kept. Every state of a game is stored, so with no limit
/// the memory would grow as the square of the number of guesses.
const MOST_GUESSES: usize = 100;

impl ActionInProgress {
    /// Put a lay face down. Guesses that were waiting for the lay are judged now, in their order.
    pub fn declare(&mut self, action: &Action) -> StepResult {
        let table = &self.game.table;
        let seat = table.turn;
        match action {
            Action::Declare(proposal) => {
                let record = table.record(proposal)?;
                table.judge(&record, self.game.known_hand(seat).as_ref())?;
                self.game.face_down = Some(record);
            }
            Action::TypeLay(draft) => {
                require(table.real_cards, Refusal::OnlyRealCards)?;
                draft
                    .assess(table, None)
                    .map_err(|_| Refusal::NotInHand)?
                    .verdict?;
                self.game.typed = Some(draft.clone());
            }
            _ => return Err(Refusal::NotNow),
        }
        let waiting = self
            .game
            .table
            .guessing()
            .map(|guessing| guessing.guesses.clone());
        let event = if waiting.is_some() {
            Event::TypedLay(seat)
        } else {
            Event::Performs(seat)
        };
        self.enter(
            event,
            Phase::Performing(Guessing {
                lay_known: true,
                ..Guessing::default()
            }),
        );
        for (seat, guess) in waiting.unwrap_or_default() {
            if self.game.table.guessing().is_some() {
                self.guess(seat, &guess)?;
            }
        }
        Ok(())
    }

    pub fn check_guesser(&self, seat: Seat) -> StepResult {
        self.check_present(seat)?;
        require(seat != self.game.table.turn, Refusal::OwnPattern)
    }

    /// Take a typed guess, and judge it if the lay is known (R12).
    pub fn guess(&mut self, seat: Seat, guess: &Numbers) -> StepResult {
        self.check_guesser(seat)?;
        let is_right = match (&self.game.face_down, &self.game.typed) {
            (Some(record), _) => guess.names_same_pattern(&record.thrown),
            (_, typed) => typed
                .as_ref()
                .is_some_and(|draft| draft.may_be_thrown_as(guess, &self.game.table)),
        };
        if is_right {
            self.succeed(Some(seat));
        }
        match &mut self.game.table.phase {
            Phase::Showing {
                guesses,
                by_typed_guess,
                ..
            } => {
                guesses.push((seat, guess.clone()));
                *by_typed_guess = true;
            }
            Phase::Performing(Guessing {
                guesses, lay_known, ..
            }) => {
                guesses.drain(..guesses.len().saturating_sub(MOST_GUESSES - 1));
                guesses.push((seat, guess.clone()));
                let event = if *lay_known {
                    Event::WrongGuess(seat, guess.clone())
                } else {
                    Event::OpenGuess(seat, guess.clone())
                };
                self.events.push(event);
            }
            _ => {}
        }
        Ok(())
    }

    pub fn give_hint(&mut self) -> StepResult {
        require(self.game.table.gives_hints(), Refusal::NotNow)?;
        if let (Some(record), Phase::Performing(guessing)) =
            (&self.game.face_down, &mut self.game.table.phase)
        {
            let clue = Clue::all(&record.thrown)[guessing.clues.len()];
            guessing.clues.push(clue);
            self.events.push(Event::Hinted(record.seat, clue));
        }
        Ok(())
    }

    pub fn give_up(&mut self, seat: Seat) -> StepResult {
        self.check_guesser(seat)?;
        require(
            self.game.table.is_offered(seat, &Action::GiveUp(seat)),
            Refusal::NotNow,
        )?;
        if let Phase::Performing(guessing) = &mut self.game.table.phase {
            guessing.given_up.push(seat);
            self.events.push(Event::GaveUp(seat));
        }
        Ok(())
    }

    /// End a performance that was recognised (R13) or lasted all rounds (R15). Dealt cards are laid
    /// at once. Real cards must still be shown, since they may differ from what was typed.
    pub fn succeed(&mut self, recogniser: Option<Seat>) {
        self.events
            .push(recogniser.map_or(Event::RoundsDone(self.game.table.turn), Event::Recognised));
        match self.game.face_down.take() {
            Some(record) if !self.game.table.real_cards => self.lay(LayRecord {
                recogniser,
                ..record
            }),
            record => {
                let ambiguous = self.game.typed.take();
                let typed = record
                    .map(|record| Draft::of(&record.proposal()))
                    .or(ambiguous);
                let guesses = self
                    .game
                    .table
                    .guessing()
                    .map(|guessing| guessing.guesses.clone())
                    .unwrap_or_default();
                self.game.table.phase = Phase::Showing {
                    recogniser,
                    by_typed_guess: false,
                    typed,
                    guesses,
                };
            }
        }
    }

    /// Make the record of real cards that are shown, and settle their recogniser, who may turn out
    /// to be someone who typed it.
    pub fn turn_cards_over(&mut self, proposal: &Proposal) -> Result<LayRecord, Refusal> {
        let table = &self.game.table;
        let Phase::Showing {
            recogniser: announced,
            by_typed_guess,
            typed,
            guesses,
        } = &table.phase
        else {
            return Err(Refusal::NotNow);
        };
        let record = table.record(proposal)?;
        if let Some(seat) = proposal.first {
            self.check_guesser(seat)?;
        }
        let recogniser = if proposal.keeps_earlier_verdicts && typed.is_some() {
            proposal.first.or(*announced)
        } else {
            proposal
                .first
                .or(table.heard())
                .or(table.first_to_type(&record.thrown))
        };
        if recogniser != *announced {
            if let Some((seat, guess)) = guesses.last()
                && *by_typed_guess
                && !guess.names_same_pattern(&record.thrown)
            {
                self.events
                    .push(Event::GuessNoLongerRight(*seat, guess.clone()));
            }
            if let Some(seat) = recogniser {
                self.events.push(Event::TypedFirst(seat));
            }
        }
        Ok(LayRecord {
            recogniser,
            ..record
        })
    }
}
