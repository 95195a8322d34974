//! A game with its history. The set-up and the list of entries are all that needs saving:
//! resuming, undoing and replaying come from them.

use super::{Action, Event, Game, Phase, PublicView, Refusal, Setup, SetupError};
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

    /// Whether an entry that was made on the view with this version still means the same. Wrong
    /// guesses and others' draws do not change whose step it is; a second tap counts as stale.
    pub fn is_fresh(&self, entry: &Entry, version: usize) -> bool {
        let performing = matches!(self.game().table.phase, Phase::Performing { .. });
        let is_aside = |since: &Entry| match since {
            Entry::Do(Action::Guess { .. }) => performing,
            since => matches!(since, Entry::Do(Action::DrawOne(_))),
        };
        let lets_pass = |since: &Entry| matches!(entry, Entry::Do(_)) && since != entry && is_aside(since);
        self.entries.get(version..).is_some_and(|since| since.iter().all(lets_pass))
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
        let (mut shown, mut recognisers, mut recogniser) = (Vec::new(), Vec::new(), None);
        for event in standing.iter().flat_map(|(_, events)| events) {
            match event {
                Event::Recognised(seat) => recogniser = Some(*seat),
                Event::RoundsDone(_) => recogniser = None,
                Event::Laid(_) | Event::WentBack(..) => {
                    shown.push(event.clone());
                    recognisers.push(recogniser);
                }
                _ => {}
            }
        }
        PublicView {
            table: self.game().table.clone(),
            log: self.log.clone(),
            shown,
            recognisers,
            version: self.entries.len(),
            last_step: standing.last().map(|(_, events)| events.clone()).unwrap_or_default(),
            can_redo: self.standing < self.states.len(),
        }
    }
}
