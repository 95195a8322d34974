//! From the moment the cards go face down until they are turned over (R11 to R15).

use super::turn::{ActionInProgress, Done, require};
use super::{Action, Draft, Event, LayRecord, Phase, Proposal, Refusal, Seat};
use crate::siteswap::Numbers;

/// Every state of a game is kept, so a list without an end would grow as its square.
const MOST_GUESSES: usize = 100;

/// What everyone knows of a performance.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guessing {
    pub lay_known: bool,
    /// If the lay is known, these were wrong. Otherwise they wait to be judged.
    pub guesses: Vec<(Seat, Numbers)>,
    pub clues: Vec<Clue>,
    pub given_up: Vec<Seat>,
}

/// R12's hints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clue {
    Balls(usize),
    Period(usize),
    Highest(u16),
    AfterHighest(u16),
}

impl Clue {
    pub const COUNT: usize = 4;

    fn all(thrown: &Numbers) -> [Self; Self::COUNT] {
        let pattern = thrown.canonical();
        let second = pattern.get(1).copied().unwrap_or_default();
        [
            Self::Balls(pattern.balls()),
            Self::Period(pattern.len()),
            Self::Highest(pattern.highest()),
            Self::AfterHighest(second),
        ]
    }
}

impl ActionInProgress {
    /// Guesses that were waiting for the lay are judged now, in their order.
    pub fn declare(&mut self, action: &Action) -> Done {
        let (table, seat) = (&self.game.table, self.game.table.turn);
        match action {
            Action::Declare(proposal) => {
                let record = table.record(proposal)?;
                table.judge(&record, self.game.known_hand(seat).as_ref())?;
                self.game.face_down = Some(record);
            }
            Action::TypeLay(draft) => {
                require(table.real_cards, Refusal::OnlyRealCards)?;
                draft.assess(table, None).map_err(|_| Refusal::NotInHand)?.verdict?;
                self.game.typed = Some(draft.clone());
            }
            _ => return Err(Refusal::NotNow),
        }
        let waiting = self.game.table.guessing().map(|guessing| guessing.guesses.clone());
        let event = if waiting.is_some() { Event::TypedLay(seat) } else { Event::Performs(seat) };
        self.enter(event, Phase::Performing(Guessing { lay_known: true, ..Guessing::default() }));
        for (seat, guess) in waiting.unwrap_or_default() {
            if self.game.table.guessing().is_some() {
                self.guess(seat, &guess)?;
            }
        }
        Ok(())
    }

    pub fn check_guesser(&self, seat: Seat) -> Done {
        self.check_present(seat)?;
        require(seat != self.game.table.turn, Refusal::OwnPattern)
    }

    /// R12.
    pub fn guess(&mut self, seat: Seat, guess: &Numbers) -> Done {
        self.check_guesser(seat)?;
        let is_right = match (&self.game.face_down, &self.game.typed) {
            (Some(record), _) => guess.names_same_pattern(&record.thrown),
            (_, typed) => typed.as_ref().is_some_and(|draft| draft.may_be_thrown_as(guess, &self.game.table)),
        };
        if is_right {
            self.succeed(Some(seat));
        }
        match &mut self.game.table.phase {
            Phase::Showing { guesses, by_typed_guess, .. } => {
                guesses.push((seat, guess.clone()));
                *by_typed_guess = true;
            }
            Phase::Performing(Guessing { guesses, lay_known, .. }) => {
                guesses.drain(..guesses.len().saturating_sub(MOST_GUESSES - 1));
                guesses.push((seat, guess.clone()));
                self.events.push(if *lay_known { Event::WrongGuess } else { Event::OpenGuess }(seat, guess.clone()));
            }
            _ => {}
        }
        Ok(())
    }

    pub fn give_hint(&mut self) -> Done {
        require(self.game.table.gives_hints(), Refusal::NotNow)?;
        if let (Some(record), Phase::Performing(guessing)) = (&self.game.face_down, &mut self.game.table.phase) {
            let clue = Clue::all(&record.thrown)[guessing.clues.len()];
            guessing.clues.push(clue);
            self.events.push(Event::Hinted(record.seat, clue));
        }
        Ok(())
    }

    pub fn give_up(&mut self, seat: Seat) -> Done {
        self.check_guesser(seat)?;
        require(self.game.table.is_offered(seat, &Action::GiveUp(seat)), Refusal::NotNow)?;
        if let Phase::Performing(guessing) = &mut self.game.table.phase {
            guessing.given_up.push(seat);
            self.events.push(Event::GaveUp(seat));
        }
        Ok(())
    }

    /// R13 and R15. Real cards must still be seen to be what was typed.
    pub fn succeed(&mut self, recogniser: Option<Seat>) {
        self.events.push(recogniser.map_or(Event::RoundsDone(self.game.table.turn), Event::Recognised));
        match self.game.face_down.take() {
            Some(record) if !self.game.table.real_cards => self.lay(LayRecord { recogniser, ..record }),
            record => {
                let typed = record.map(|record| Draft::of(&record.proposal())).or(self.game.typed.take());
                let guesses = self.game.table.guessing().map(|guessing| guessing.guesses.clone()).unwrap_or_default();
                self.game.table.phase = Phase::Showing { recogniser, by_typed_guess: false, typed, guesses };
            }
        }
    }

    /// The lay with its recogniser, who may turn out to be someone who typed it.
    pub fn turn_cards_over(&mut self, proposal: &Proposal) -> Result<LayRecord, Refusal> {
        let table = &self.game.table;
        let Phase::Showing { recogniser: announced, by_typed_guess, typed, guesses } = &table.phase else {
            return Err(Refusal::NotNow);
        };
        let record = table.record(proposal)?;
        proposal.first.map(|seat| self.check_guesser(seat)).transpose()?;
        let recogniser = if proposal.keeps_earlier_verdicts && typed.is_some() {
            proposal.first.or(*announced)
        } else {
            proposal.first.or(table.heard()).or(table.first_to_type(&record.thrown))
        };
        if recogniser != *announced {
            if let Some((seat, guess)) = guesses.last()
                && *by_typed_guess
                && !guess.names_same_pattern(&record.thrown)
            {
                self.events.push(Event::GuessNoLongerRight(*seat, guess.clone()));
            }
            self.events.extend(recogniser.map(Event::TypedFirst));
        }
        Ok(LayRecord { recogniser, ..record })
    }
}
