//! What the camera needs to know in order to judge a lesson's step.

use super::{Goal, Lesson, LessonStep};
use crate::review::{Exercise, Practice};

/// A step that is practised in front of the camera: what to look for, and when it is mastered.
#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    /// The step's [key](LessonStep::key).
    pub step: String,
    /// The step's pattern, as the practice log names it.
    pub pattern: String,
    pub exercise: Exercise,
    goal: Goal,
    /// The keys of the steps that are known once the goal is reached.
    pub mastered: Vec<String>,
}

impl Assignment {
    /// Returns `None` for a step that the camera cannot judge.
    pub fn of(lesson: &Lesson, step: &LessonStep) -> Option<Self> {
        let exercise = step.exercise()?;
        let goal = step.goal()?;
        Some(Self {
            step: step.key(),
            pattern: step.shortest_text(),
            exercise,
            goal,
            mastered: lesson.mastered_with(step),
        })
    }

    /// Convert a goal that is counted in rounds to catches. A 0 or a 2 is no catch.
    pub fn goal_in_catches(&self) -> Option<usize> {
        let (Exercise::Pattern(pattern), Goal::Rounds(count)) = (&self.exercise, self.goal) else {
            return None;
        };
        Some(
            count
                * pattern
                    .iter()
                    .filter(|value| ![0, 2].contains(*value))
                    .count(),
        )
    }

    /// Whether the step is juggled in runs. A step that stops after a few throws is not.
    pub fn has_runs(&self) -> bool {
        !matches!(self.goal, Goal::Tries(_))
    }

    /// Whether the camera has seen the goal reached. That is never so in a free exercise, whose
    /// catches might belong to any pattern.
    pub fn is_met_by(&self, practice: &Practice) -> bool {
        if self.exercise == Exercise::Free {
            return false;
        }
        match self.goal {
            Goal::Rounds(count) => practice.rounds >= Some(count),
            Goal::Catches(count) => practice.best >= count,
            Goal::Tries(count) => {
                matches!(self.exercise, Exercise::Throw(_)) && practice.best >= count
            }
        }
    }
}
