//! A contest in a game: what the table has said so far, and what the game knows by itself.

use crate::rummy::game::{
    Count, Draft, DraftSlot, Event, LayRecord, Notes, Phase, PublicView, Seat, Table, Turn,
    TurnOutcome,
};
use crate::rummy::{Illegal, Level, Topic};
use crate::siteswap::Numbers;
use serde::{Deserialize, Serialize};

/// What the table has said in a contest. Whatever is `None` has not been asked yet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    pub turn: usize,
    /// The player who asked for it on their phone, and about what.
    pub asked_by: Option<(Seat, Topic)>,
    pub topic: Option<Topic>,
    /// The cards as they were typed here. They stand for those that the game has.
    pub cards: Option<Draft>,
    /// Whether cards that the program knows, but that lie face down, may be shown.
    pub turns_cards_over: Option<bool>,
    /// The player's true level, if the game has another.
    pub level: Option<Level>,
    /// What the player threw, or the table saw.
    pub thrown: Option<Numbers>,
    pub guess: Option<Numbers>,
    pub guesser: Option<Seat>,
    pub rounds: Option<usize>,
    /// The table wants to enter this, although it is known already.
    pub reopened: Option<Reopened>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reopened {
    Cards,
    Level,
    /// The table's word is to count instead of the clip.
    Clip,
}

/// All that a contest is judged from.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub view: &'a PublicView,
    pub notes: &'a Notes,
    /// The lay that is being juggled, if the program knows it. It is a secret until the table agrees
    /// to turn it over.
    pub face_down: Option<&'a LayRecord>,
    /// What the video referee makes of the turn's clip, if there is one.
    pub clip: Option<&'a ClipFinding>,
}

/// The video referee's finding on a turn's clip.
#[derive(Clone, Debug, PartialEq)]
pub enum ClipFinding {
    StillReading,
    /// The text says why.
    CannotTell(String),
    Read {
        pattern: Numbers,
        /// Other patterns that look the same to a camera.
        twins: Vec<Numbers>,
        /// The rounds of the longest run, and the second of the clip at which that broke.
        rounds: usize,
        broke_at: Option<f64>,
    },
}

impl Contest {
    pub fn of_turn(turn: usize) -> Self {
        Self {
            turn,
            ..Self::default()
        }
    }

    /// The turns that can be contested, oldest first: those in which a lay has been juggled.
    pub fn turns(view: &PublicView) -> impl DoubleEndedIterator<Item = &Turn> {
        view.turns.iter().filter(|turn| {
            turn.events
                .iter()
                .any(|event| matches!(event, Event::Performs(_)))
        })
    }

    /// The contest of the turn under way, or else of the latest one.
    pub fn latest(view: &PublicView) -> Option<Self> {
        Self::turns(view)
            .next_back()
            .map(|turn| Self::of_turn(turn.number()))
    }
}

/// One contested turn, with the evidence on it.
#[derive(Clone, Copy)]
pub(super) struct Case<'a> {
    pub contest: &'a Contest,
    pub turn: &'a Turn,
    pub evidence: Evidence<'a>,
}

impl<'a> Case<'a> {
    pub fn new(contest: &'a Contest, evidence: Evidence<'a>) -> Option<Self> {
        let turn = Contest::turns(evidence.view).find(|turn| turn.number() == contest.turn)?;
        Some(Self {
            contest,
            turn,
            evidence,
        })
    }

    /// The phase of the turn, while its cards have neither been laid nor gone back.
    pub fn open_phase(&self) -> Option<&'a Phase> {
        let table = &self.evidence.view.table;
        let is_open = table.turns == self.contest.turn
            && matches!(table.phase, Phase::Performing(_) | Phase::Showing { .. });
        is_open.then_some(&table.phase)
    }

    pub fn is_being_juggled(&self) -> bool {
        matches!(self.open_phase(), Some(Phase::Performing(_)))
    }

    /// The table at which the lay is judged. Its typed guesses do not say what was thrown, since that may be the dispute.
    pub fn table(&self) -> Table {
        let phase = Phase::Showing {
            recogniser: None,
            by_typed_guess: false,
            typed: None,
            guesses: Vec::new(),
        };
        let mut table = Table {
            phase,
            ..self.turn.table.clone()
        };
        if let Some(level) = self.contest.level {
            table.seats[table.turn.0].player.level = level;
        }
        table
    }

    /// The secret lay of this turn, while the program knows it.
    pub fn face_down(&self) -> Option<&'a LayRecord> {
        self.evidence
            .face_down
            .filter(|record| record.turn == self.contest.turn)
    }

    /// The cards as far as everyone may know them.
    pub fn draft(&self) -> Option<Draft> {
        if let Some(draft) = &self.contest.cards {
            return Some(draft.clone());
        }
        if let Some(Phase::Showing { typed, .. }) = self.open_phase() {
            let entered = self
                .evidence
                .view
                .performance
                .and_then(|number| self.evidence.notes.draft(DraftSlot::Shown(number)));
            return entered
                .or(typed.as_ref())
                .filter(|draft| !draft.cards().is_empty())
                .cloned();
        }
        let turned_over = self
            .face_down()
            .filter(|_| self.contest.turns_cards_over == Some(true));
        let mut proposal = self.turn.lay().or(turned_over)?.proposal();
        // Another level has other subtractions.
        if self.contest.level.is_some() {
            proposal.thrown = None;
        }
        Some(Draft::of(&proposal))
    }

    /// Who has been credited with recognising the pattern.
    pub fn recogniser(&self) -> Option<Seat> {
        match (self.open_phase(), &self.turn.outcome) {
            (Some(Phase::Showing { recogniser, .. }), _)
            | (_, Some(TurnOutcome::Shown { recogniser, .. })) => *recogniser,
            _ => None,
        }
    }

    /// The rounds that were counted during the performance, if anyone counted.
    pub fn counted_rounds(&self, period: Option<usize>) -> Option<usize> {
        match self.evidence.notes.count(self.turn.performance?) {
            Count::Rounds(0) | Count::Throws(0) => None,
            Count::Rounds(rounds) => Some(rounds),
            Count::Throws(throws) => throws.checked_div(period?),
        }
    }

    pub fn likely_topic(&self) -> Topic {
        if let Some((_, topic)) = self.contest.asked_by {
            return topic;
        }
        let assessed = self
            .draft()
            .and_then(|draft| draft.assess(&self.table(), None).ok());
        if let Some(assessed) = assessed.filter(|assessed| !assessed.can_be_legal()) {
            return match assessed.record.lay.judge() {
                Err(Illegal::BadHandicap(_) | Illegal::ThrownOneNumber(_)) => Topic::Subtraction,
                _ => Topic::Cards,
            };
        }
        let has_rounds_done = self
            .turn
            .events
            .iter()
            .any(|event| matches!(event, Event::RoundsDone(_)));
        if has_rounds_done && self.recogniser().is_none() {
            Topic::Rounds
        } else {
            Topic::Guess
        }
    }
}
