//! A game with its history. The set-up and the list of entries are all that needs saving:
//! resuming, undoing and replaying come from them.

use super::{Action, Event, Game, PublicView, Refusal, Setup, SetupError};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Do(Action),
    Undo,
    Redo,
}

/// A game, and the events that led to it from the one before.
type State = (Game, Vec<Event>);

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    setup: Setup,
    entries: Vec<Entry>,
    dealt: Game,
    /// One for each action. Those from `standing` on are undone.
    states: Vec<State>,
    standing: usize,
    log: Vec<Event>,
}

impl Session {
    /// A long game has a few hundred.
    pub const MOST_ENTRIES: usize = 10_000;

    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        Ok(Self {
            dealt: Game::deal(&setup)?,
            setup,
            entries: Vec::new(),
            states: Vec::new(),
            standing: 0,
            log: Vec::new(),
        })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn log(&self) -> &[Event] {
        &self.log
    }

    pub fn game(&self) -> &Game {
        self.states[..self.standing].last().map_or(&self.dealt, |(game, _)| game)
    }

    /// A refused entry changes nothing.
    pub fn enter(&mut self, entry: Entry) -> Result<(), Refusal> {
        if self.entries.len() >= Self::MOST_ENTRIES {
            return Err(Refusal::TooManySteps);
        }
        match &entry {
            Entry::Do(action) => {
                let state = self.game().apply(action)?;
                self.log.extend_from_slice(&state.1);
                self.states.truncate(self.standing);
                self.states.push(state);
                self.standing += 1;
            }
            Entry::Undo => {
                self.standing = self.standing.checked_sub(1).ok_or(Refusal::NothingToUndo)?;
                self.log.extend(self.states[self.standing].1.first().cloned().map(Box::new).map(Event::Undone));
            }
            Entry::Redo => {
                let (_, events) = self.states.get(self.standing).ok_or(Refusal::NothingToRedo)?;
                self.log.extend([&Event::Redone].into_iter().chain(events).cloned());
                self.standing += 1;
            }
        }
        self.entries.push(entry);
        Ok(())
    }

    /// The session as it was after its first `count` entries.
    pub fn after(&self, count: usize) -> Self {
        let mut earlier = Self {
            entries: Vec::new(),
            states: Vec::new(),
            standing: 0,
            log: Vec::new(),
            setup: self.setup.clone(),
            dealt: self.dealt.clone(),
        };
        for entry in self.entries.iter().take(count) {
            // It was accepted the first time.
            let _ = earlier.enter(entry.clone());
        }
        earlier
    }

    pub fn public_view(&self) -> PublicView {
        let standing = &self.states[..self.standing];
        PublicView {
            table: self.game().table.clone(),
            log: self.log.clone(),
            shown: standing
                .iter()
                .flat_map(|(_, events)| events)
                .filter(|event| event.lay().is_some())
                .cloned()
                .collect(),
            version: self.entries.len(),
            last_step: standing.last().map(|(_, events)| events.clone()).unwrap_or_default(),
            can_redo: self.standing < self.states.len(),
        }
    }
}
