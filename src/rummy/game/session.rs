//! A game with its history. The set-up and the list of entries are all that needs saving:
//! resuming, undoing, correcting and replaying come from them.

use super::{Action, Correction, Event, Game, LayRecord, Phase, PublicView, Refusal, Setup, SetupError};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Do(Action),
    Correct(Correction),
    Undo,
    Redo,
}

/// An action that was taken, and the game after it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Taken {
    /// The step before it, by its place among the session's.
    pub before: Option<usize>,
    pub turn: usize,
    /// The performance that it is part of, by the entry that began it.
    pub performance: Option<usize>,
    pub action: Action,
    pub game: Game,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    setup: Setup,
    entries: Vec<Entry>,
    /// So many of the first entries were saved before version 4, and keep the meaning that they had then.
    entries_before_version_4: usize,
    dealt: Game,
    /// Also those that were undone or corrected.
    pub(super) steps: Vec<Taken>,
    /// What undo and redo go through: the step that each action or correction ended on, and its news.
    history: Vec<(usize, Vec<Event>)>,
    /// So much of the history is not undone.
    standing: usize,
    /// Each lay that was ever shown, with its performance.
    pub(super) reveals: Vec<(usize, LayRecord)>,
    /// The entries up to here may have changed whose step it is.
    settled: usize,
    log: Vec<(usize, Event)>,
}

impl Session {
    /// A long game has a few hundred.
    pub const MOST_ENTRIES: usize = 10_000;

    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        Ok(Self::begin(Game::deal(&setup)?, setup))
    }

    fn begin(dealt: Game, setup: Setup) -> Self {
        let (entries, steps, history, reveals, log) = Default::default();
        Self {
            setup,
            entries,
            entries_before_version_4: 0,
            dealt,
            steps,
            history,
            standing: 0,
            reveals,
            settled: 0,
            log,
        }
    }

    pub fn entries_before_version_4(&self) -> usize {
        self.entries_before_version_4
    }

    /// Takes an entry from a file of an earlier version. All such entries come before any other.
    pub fn enter_from_before_version_4(&mut self, entry: Entry) -> Result<(), Refusal> {
        self.entries_before_version_4 += 1;
        self.enter(entry).inspect_err(|_| self.entries_before_version_4 -= 1)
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
        self.history[..self.standing].last().map(|&(step, _)| step)
    }

    pub(super) fn game_after(&self, step: Option<usize>) -> &Game {
        step.map_or(&self.dealt, |step| &self.steps[step].game)
    }

    /// The steps that lead to the game as it stands.
    pub(super) fn line(&self) -> Vec<&Taken> {
        let backwards = std::iter::successors(self.last_step(), |&step| self.steps[step].before);
        let mut line = Vec::from_iter(backwards.map(|step| &self.steps[step]));
        line.reverse();
        line
    }

    /// The actions that would have led to the game as it stands, had nothing been undone or corrected.
    #[cfg(test)]
    pub fn plain_actions(&self) -> Vec<Action> {
        self.line().iter().map(|step| step.action.clone()).collect()
    }

    /// The performance that is under way, until its cards lie or go back.
    fn performance(&self) -> Option<usize> {
        let is_under_way = matches!(self.game().table.phase, Phase::Performing(_) | Phase::Showing { .. });
        self.steps[self.last_step()?].performance.filter(|_| is_under_way)
    }

    /// Whether an entry that was made on the view with this version still means the same. Wrong
    /// guesses and others' draws do not change whose step it is; a second tap counts as stale.
    pub fn is_fresh(&self, entry: &Entry, version: usize) -> bool {
        let may_follow = |since: &Entry| matches!(entry, Entry::Do(_) | Entry::Correct(_)) && since != entry;
        version >= self.settled && self.entries.get(version..).is_some_and(|since| since.iter().all(may_follow))
    }

    /// A refused entry changes nothing.
    pub fn enter(&mut self, entry: Entry) -> Result<(), Refusal> {
        // A correction takes many steps at once.
        if self.entries.len() >= Self::MOST_ENTRIES || self.steps.len() >= 2 * Self::MOST_ENTRIES {
            return Err(Refusal::TooManySteps);
        }
        let moment = self.game().table.moment();
        match &entry {
            Entry::Do(action) => {
                let mut action = action.clone();
                if let Action::Show(lay) | Action::Overrule(lay) = &mut action {
                    lay.keeps_earlier_verdicts = self.is_before_version_4();
                }
                let (game, events) = self.game().apply(&action)?;
                let begins = events.iter().any(|event| matches!(event, Event::Performs(_)));
                let performance = if begins { Some(self.entries.len()) } else { self.performance() };
                self.reveals.extend(performance.zip(events.iter().find_map(Event::lay).cloned()));
                let step = Taken {
                    before: self.last_step(),
                    turn: moment.0,
                    performance,
                    action,
                    game,
                    events: events.clone(),
                };
                self.add(vec![step], events);
            }
            Entry::Correct(correction) => {
                let (steps, news) = self.corrected(correction)?;
                self.add(steps, news);
            }
            Entry::Undo => {
                self.standing = self.standing.checked_sub(1).ok_or(Refusal::NothingToUndo)?;
                let undone = self.history[self.standing].1.first().cloned().map(Box::new).map(Event::Undone);
                self.write_down(undone);
            }
            Entry::Redo => {
                let (_, events) = self.history.get(self.standing).ok_or(Refusal::NothingToRedo)?;
                self.write_down([Event::Redone].into_iter().chain(events.clone()));
                self.standing += 1;
            }
        }
        if !matches!(entry, Entry::Do(_)) || self.game().table.moment() != moment {
            self.settled = self.entries.len() + 1;
        }
        self.entries.push(entry);
        Ok(())
    }

    fn add(&mut self, steps: Vec<Taken>, news: Vec<Event>) {
        self.write_down(news.clone());
        self.steps.extend(steps);
        self.history.truncate(self.standing);
        self.history.push((self.steps.len() - 1, news));
        self.standing += 1;
    }

    fn write_down(&mut self, events: impl IntoIterator<Item = Event>) {
        let turn = self.game().table.turns;
        self.log.extend(events.into_iter().map(|event| (turn, event)));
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
            turns: self.turns(&self.line()),
            performance,
            was_revealed: self.reveals.iter().any(|&(revealed, _)| Some(revealed) == performance),
            version: self.entries.len(),
            last_step: self.history[..self.standing].last().map(|(_, news)| news.clone()).unwrap_or_default(),
            can_redo: self.standing < self.history.len(),
        }
    }
}
