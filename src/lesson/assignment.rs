//! A step as the camera is to judge it.

use super::{Goal, Lesson, Step};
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
    pub fn of(lesson: &Lesson, step: &Step) -> Option<Self> {
        let (exercise, goal) = (step.exercise()?, step.goal()?);
        Some(Self { step: step.key(), exercise, goal, mastered: lesson.mastered_with(step) })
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
