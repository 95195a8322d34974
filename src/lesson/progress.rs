//! The pupil's saved progress: their pace, mastered steps, best runs and opened lessons.

use super::Pace;
use super::{Lesson, LessonStep};
use crate::merge::Versions;
use crate::store::lists::OwnList;
use serde::{Deserialize, Serialize};

/// All that is saved about the pupil. Steps are identified by [`LessonStep::key`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LessonProgress {
    pub pace: Pace,
    /// The keys of the steps that have been mastered.
    known: Vec<String>,
    best_runs: Vec<BestRun>,
    /// The texts of the lessons that have been opened, the latest last.
    begun: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct BestRun {
    step: String,
    catches: usize,
}

impl LessonProgress {
    pub(super) fn merged(versions: Versions<Self>) -> Self {
        let mut merged = Self {
            pace: versions.pick(|progress| &progress.pace),
            known: versions.list(|progress| &progress.known, |key| key),
            best_runs: versions.theirs.best_runs.clone(),
            begun: versions.list(|progress| &progress.begun, |text| text),
        };
        for run in &versions.ours.best_runs {
            merged.note_run(&run.step, run.catches);
        }
        merged
    }

    const MOST_BEGUN: usize = 30;
    /// A longer text is not remembered, or a few hand-built patterns would fill the file.
    const LONGEST_TEXT: usize = 20_000;

    pub fn knows(&self, key: &str) -> bool {
        self.known.iter().any(|known| known == key)
    }

    pub(super) fn known(&self) -> &[String] {
        &self.known
    }

    /// The texts of the lessons that have been opened, the latest first.
    pub fn begun(&self) -> impl Iterator<Item = &String> {
        self.begun.iter().rev()
    }

    /// The most catches that the camera has seen in one run of this step.
    pub fn best_run(&self, key: &str) -> usize {
        self.best_runs
            .iter()
            .find(|run| run.step == key)
            .map_or(0, |run| run.catches)
    }

    /// The index of the first step from `start` on that is still to be learned, or else of the
    /// last step.
    pub fn next_step(&self, lesson: &Lesson, start: usize) -> usize {
        let is_learned = lesson.list_name.is_none() && self.knows(&lesson.whole().key());
        let is_new = |step: &LessonStep| {
            lesson.is_introduction() || !(is_learned || self.knows(&step.key()))
        };
        (start..lesson.steps.len())
            .find(|&index| is_new(&lesson.steps[index]))
            .unwrap_or(lesson.steps.len() - 1)
    }

    pub fn master(&mut self, key: &str) {
        if !self.knows(key) {
            self.known.push(key.to_owned());
        }
    }

    pub fn forget(&mut self, key: &str) {
        self.known.retain(|known| known != key);
    }

    /// Keep this run if it is the step's best so far.
    pub fn note_run(&mut self, key: &str, catches: usize) {
        match self.best_runs.iter_mut().find(|run| run.step == key) {
            Some(run) => run.catches = run.catches.max(catches),
            None if catches > 0 => self.best_runs.push(BestRun {
                step: key.to_owned(),
                catches,
            }),
            None => {}
        }
    }

    /// Remember this lesson as the latest one that was opened.
    pub fn begin(&mut self, text: &str) {
        if text.len() <= Self::LONGEST_TEXT && text != super::INTRODUCTION {
            // A list that has been edited since takes the place of its earlier self.
            let list_name = |text: &str| OwnList::of_link(text).map(|list| list.name);
            let name = list_name(text);
            self.begun
                .retain(|begun| begun != text && (name.is_none() || list_name(begun) != name));
            self.begun
                .drain(..self.begun.len().saturating_sub(Self::MOST_BEGUN - 1));
            self.begun.push(text.to_owned());
        }
    }
}
