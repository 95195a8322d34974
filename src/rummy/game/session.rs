//! A game with its history. The set-up and the list of entries are all that needs saving:
//! resuming, undoing, correcting and replaying come from them.

use super::action::TurnPart;
use super::{
    Action, Correction, Event, Game, LayRecord, Phase, PublicView, Refusal, Ruling, RulingChange,
    Seat, Setup, SetupError, Table, Turn, TurnOutcome, Views,
};
use serde::{Deserialize, Serialize};

/// One input to a session, as it is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Do(Action),
    Correct(Correction),
    Rule(Ruling),
    Undo,
    Redo,
}

/// One step of a game: an action that was taken, and the game after it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct GameStep {
    /// The index of the previous step among the session's steps, or None for the first after the
    /// deal.
    pub before: Option<usize>,
    pub turn: usize,
    /// The performance that the step is part of, identified by the index of the entry that began
    /// it.
    pub performance: Option<usize>,
    pub action: Action,
    pub game: Game,
    pub events: Vec<Event>,
}

/// A game with every entry and step that led to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    setup: Setup,
    entries: Vec<Entry>,
    /// So many of the first entries were saved before version 4, and keep the meaning that they had
    /// then.
    entries_before_version_4: usize,
    dealt: Game,
    /// Every step, including those that were undone or corrected.
    pub(super) steps: Vec<GameStep>,
    /// What undo and redo go through: the step that each action or correction ended on, and the
    /// events that announced it.
    history: Vec<(Option<usize>, Vec<Event>)>,
    /// How many items of the history are in effect. The rest have been undone.
    in_effect: usize,
    /// Each lay that was ever shown, with its performance.
    reveals: Vec<(usize, LayRecord)>,
    /// The version after the last entry that may have changed whose step it is. Older views are
    /// stale.
    oldest_fresh_version: usize,
    log: Vec<(usize, Event)>,
}

impl Session {
    /// A session takes at most this many entries. A long game has a few hundred.
    pub const MOST_ENTRIES: usize = 10_000;
    /// Steps have a limit of their own, because a correction takes many at once.
    const MOST_STEPS: usize = 2 * Self::MOST_ENTRIES;

    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        Ok(Self::begin(Game::deal(&setup)?, setup))
    }

    fn begin(dealt: Game, setup: Setup) -> Self {
        Self {
            setup,
            entries: Vec::new(),
            entries_before_version_4: 0,
            dealt,
            steps: Vec::new(),
            history: Vec::new(),
            in_effect: 0,
            reveals: Vec::new(),
            oldest_fresh_version: 0,
            log: Vec::new(),
        }
    }

    pub fn entries_before_version_4(&self) -> usize {
        self.entries_before_version_4
    }

    /// Takes an entry from a file of an earlier version. All such entries come before any other.
    pub fn enter_from_before_version_4(&mut self, entry: Entry) -> Result<(), Refusal> {
        self.entries_before_version_4 += 1;
        let result = self.enter(entry);
        if result.is_err() {
            self.entries_before_version_4 -= 1;
        }
        result
    }

    /// Whether the entry that is being taken now is from a file of an earlier version.
    pub(super) fn is_before_version_4(&self) -> bool {
        self.entries.len() < self.entries_before_version_4
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Each event with the turn that it belongs to.
    pub fn log(&self) -> &[(usize, Event)] {
        &self.log
    }

    pub fn game(&self) -> &Game {
        self.game_after(self.last_step())
    }

    fn last_step(&self) -> Option<usize> {
        self.history[..self.in_effect]
            .last()
            .and_then(|&(step, _)| step)
    }

    pub(super) fn game_after(&self, step: Option<usize>) -> &Game {
        step.map_or(&self.dealt, |step| &self.steps[step].game)
    }

    /// The steps that lead to the game as it stands.
    pub(super) fn current_steps(&self) -> Vec<&GameStep> {
        let backwards = std::iter::successors(self.last_step(), |&step| self.steps[step].before);
        let mut line = Vec::from_iter(backwards.map(|step| &self.steps[step]));
        line.reverse();
        line
    }

    /// The actions that would have led to the game as it stands, had nothing been undone or
    /// corrected.
    #[cfg(test)]
    pub fn plain_actions(&self) -> Vec<Action> {
        self.current_steps()
            .iter()
            .map(|step| step.action.clone())
            .collect()
    }

    /// The performance that is under way, until its cards are laid or go back.
    fn performance(&self) -> Option<usize> {
        let is_under_way = matches!(
            self.game().table.phase,
            Phase::Performing(_) | Phase::Showing { .. }
        );
        if is_under_way {
            self.steps[self.last_step()?].performance
        } else {
            None
        }
    }

    /// Whether an entry that was made on the view with this version still means the same. Wrong
    /// guesses and others' draws do not change whose step it is; a second tap counts as stale.
    pub fn is_fresh(&self, entry: &Entry, version: usize) -> bool {
        let may_follow = |since: &Entry| {
            matches!(entry, Entry::Do(_) | Entry::Correct(_) | Entry::Rule(_)) && since != entry
        };
        version >= self.oldest_fresh_version
            && self
                .entries
                .get(version..)
                .is_some_and(|since| since.iter().all(may_follow))
    }

    /// Apply an entry and record it. A refused entry changes nothing.
    pub fn enter(&mut self, entry: Entry) -> Result<(), Refusal> {
        if self.entries.len() >= Self::MOST_ENTRIES || self.steps.len() >= Self::MOST_STEPS {
            return Err(Refusal::TooManySteps);
        }
        let moment = self.game().table.waiting_for();
        match &entry {
            Entry::Do(action) => self.take_actions(std::slice::from_ref(action), Vec::new())?,
            Entry::Rule(ruling) => self.apply_ruling(ruling)?,
            Entry::Correct(correction) => {
                let (steps, events) = self.corrected(correction)?;
                self.add_to_history(steps, events);
            }
            Entry::Undo => {
                self.in_effect = self
                    .in_effect
                    .checked_sub(1)
                    .ok_or(Refusal::NothingToUndo)?;
                let (_, events) = &self.history[self.in_effect];
                if let Some(first) = events.first().cloned() {
                    self.add_to_log([Event::Undone(Box::new(first))]);
                }
            }
            Entry::Redo => {
                let (_, events) = self
                    .history
                    .get(self.in_effect)
                    .ok_or(Refusal::NothingToRedo)?;
                self.add_to_log([Event::Redone].into_iter().chain(events.clone()));
                self.in_effect += 1;
            }
        }
        if !matches!(entry, Entry::Do(_)) || self.game().table.waiting_for() != moment {
            self.oldest_fresh_version = self.entries.len() + 1;
        }
        self.entries.push(entry);
        Ok(())
    }

    fn apply_ruling(&mut self, Ruling { contested, change }: &Ruling) -> Result<(), Refusal> {
        if !self
            .current_steps()
            .iter()
            .any(|step| step.turn == contested.turn)
        {
            return Err(Refusal::NotNow);
        }
        let mut events = vec![Event::Contested(contested.clone())];
        match change {
            None => self.add_to_history(Vec::new(), events),
            Some(RulingChange::Do(actions)) => self.take_actions(actions, events)?,
            Some(RulingChange::Correct(correction)) => {
                let (steps, changes) = self.corrected(correction)?;
                events.extend(changes);
                self.add_to_history(steps, events);
            }
        }
        Ok(())
    }

    /// Take actions that one undo takes back together, or none if one of them is refused. Their
    /// events are logged after `events`.
    fn take_actions(&mut self, actions: &[Action], mut events: Vec<Event>) -> Result<(), Refusal> {
        let mut steps: Vec<GameStep> = Vec::new();
        let mut performance = self.performance();
        for action in actions {
            let mut action = action.clone();
            if let Action::Show(lay) | Action::Overrule(lay) = &mut action {
                lay.keeps_earlier_verdicts = self.is_before_version_4();
            }
            let (before, game_before) = match steps.last() {
                Some(step) => (Some(self.steps.len() + steps.len() - 1), &step.game),
                None => (self.last_step(), self.game()),
            };
            let turn = game_before.table.turns;
            let (game, step_events) = game_before.apply(&action)?;
            if step_events
                .iter()
                .any(|event| matches!(event, Event::Performs(_)))
            {
                performance = Some(self.entries.len());
            }
            steps.push(GameStep {
                before,
                turn,
                performance,
                action,
                game,
                events: step_events,
            });
        }
        for step in &steps {
            if let Some(performance) = step.performance
                && let Some(record) = step.events.iter().find_map(Event::lay)
            {
                self.reveals.push((performance, record.clone()));
            }
            events.extend_from_slice(&step.events);
        }
        self.add_to_history(steps, events);
        Ok(())
    }

    /// Add steps that one undo takes back together. Whatever could have been redone is forgotten.
    fn add_to_history(&mut self, steps: Vec<GameStep>, events: Vec<Event>) {
        self.add_to_log(events.clone());
        // A ruling may leave the game as it is.
        let last = if steps.is_empty() {
            self.last_step()
        } else {
            Some(self.steps.len() + steps.len() - 1)
        };
        self.steps.extend(steps);
        self.history.truncate(self.in_effect);
        self.history.push((last, events));
        self.in_effect += 1;
    }

    fn add_to_log(&mut self, events: impl IntoIterator<Item = Event>) {
        let turn = self.game().table.turns;
        self.log
            .extend(events.into_iter().map(|event| (turn, event)));
    }

    /// The session as it was after its first `count` entries.
    pub fn after(&self, count: usize) -> Self {
        let mut earlier = Self::begin(self.dealt.clone(), self.setup.clone());
        earlier.entries_before_version_4 = self.entries_before_version_4.min(count);
        for entry in self.entries.iter().take(count) {
            // It was accepted the first time.
            let _ = earlier.enter(entry.clone());
        }
        earlier
    }

    pub fn public_view(&self) -> PublicView {
        let performance = self.performance();
        PublicView {
            table: self.game().table.clone(),
            log: self.log.clone(),
            turns: self.turns(&self.current_steps()),
            performance,
            was_revealed: self
                .reveals
                .iter()
                .any(|&(revealed, _)| Some(revealed) == performance),
            version: self.entries.len(),
            last_step: self.history[..self.in_effect]
                .last()
                .map(|(_, events)| events.clone())
                .unwrap_or_default(),
            can_redo: self.in_effect < self.history.len(),
        }
    }

    pub fn views(&self) -> Views {
        let game = self.game();
        Views {
            public: self.public_view(),
            seats: (0..game.hands.len())
                .map(|seat| game.seat_view(Seat(seat)))
                .collect(),
            figure_pattern: if game.table.figure_performs() {
                game.performance()
            } else {
                None
            },
            figure_trick: if game.table.figure_does_a_trick() {
                game.trick
            } else {
                None
            },
            refusal: None,
        }
    }

    /// Group consecutive steps into their turns.
    pub(super) fn turns(&self, line: &[&GameStep]) -> Vec<Turn> {
        line.chunk_by(|a, b| a.turn == b.turn)
            .map(|steps| self.turn(steps))
            .collect()
    }

    fn turn(&self, steps: &[&GameStep]) -> Turn {
        let last_play = steps
            .iter()
            .rfind(|step| step.action.part() == TurnPart::Play)
            .unwrap_or(&steps[0]);
        let events = Vec::from_iter(steps.iter().flat_map(|step| step.events.iter().cloned()));
        // If the same lay was shown before and undone, only the guesses from before that can be
        // honest.
        let first_showing = events.iter().find_map(Event::lay).and_then(|lay| {
            let is_same = |shown: &LayRecord| {
                shown.lay.cards == lay.lay.cards || shown.thrown.names_same_pattern(&lay.thrown)
            };
            self.reveals
                .iter()
                .find(|(_, shown)| shown.turn == lay.turn && is_same(shown))
        });
        let mut heard = None;
        let mut guesses = Vec::new();
        for step in steps {
            match &step.action {
                Action::RecognisedBy(seat) => heard = Some(*seat),
                Action::NameTrick { seat, .. }
                    if step.events.contains(&Event::Recognised(*seat)) =>
                {
                    heard = Some(*seat)
                }
                Action::Guess { seat, guess } => guesses.push((*seat, guess.clone())),
                _ => {}
            }
        }
        Turn {
            heard,
            guesses,
            table: Table {
                phase: Phase::Choosing,
                ..self.game_after(last_play.before).table.clone()
            },
            outcome: TurnOutcome::of(&events),
            performance: first_showing
                .map(|&(performance, _)| performance)
                .or(last_play.performance),
            events,
        }
    }
}
