//! A step as the camera is to judge it.

use super::{Goal, Lesson, LessonStep};
use crate::review::{Exercise, Practice};

#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    /// Its key.
    pub step: String,
    pub exercise: Exercise,
    goal: Goal,
    /// The keys of the steps that are known once the goal is reached.
    pub mastered: Vec<String>,
}

impl Assignment {
    pub fn of(lesson: &Lesson, step: &LessonStep) -> Option<Self> {
        let (exercise, goal) = (step.exercise()?, step.goal()?);
        Some(Self { step: step.key(), exercise, goal, mastered: lesson.mastered_with(step) })
    }

    /// The catches that its rounds have, if it is counted in those.
    pub fn catches_to_go_for(&self) -> Option<usize> {
        let (Exercise::Pattern(pattern), Goal::Rounds(count)) = (&self.exercise, self.goal) else { return None };
        Some(count * pattern.iter().filter(|value| ![0, 2].contains(*value)).count())
    }

    /// A step that stops after a few throws has no runs.
    pub fn has_runs(&self) -> bool {
        !matches!(self.goal, Goal::Tries(_))
    }

    /// Never by catches that might have been of anything.
    pub fn is_met_by(&self, practice: &Practice) -> bool {
        match self.goal {
            _ if self.exercise == Exercise::Free => false,
            Goal::Rounds(count) => practice.rounds >= Some(count),
            Goal::Catches(count) => practice.best >= count,
            Goal::Tries(_) => false,
        }
    }
}
