//! Suggestions for what to learn next: lessons that were begun, and patterns from the library that
//! ask for little that is new.

use super::{CASCADE_BALLS, CASCADE_THROWS, Lesson, LessonProgress, LessonStep, StepKind};
use crate::siteswap::library::{Category, LIBRARY, LibraryEntry};
use crate::siteswap::{self, Pattern, PropKind, Throw};
use crate::store::lists::OwnList;
use crate::text::{Lang, tr};
use std::collections::BTreeSet;

const MOST_UNDER_WAY: usize = 3;
const SUGGESTED_SITESWAPS: usize = 3;
const SUGGESTED_TRICKS: usize = 1;

/// An entry in a list of lessons that the pupil can open.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    /// The text that opens the lesson.
    pub text: String,
    pub name: String,
    /// The line that goes with the name: the props, and the pupil's progress or what is new.
    pub reason: String,
}

impl Suggestion {
    /// Describe a lesson by how far the pupil has got. Returns `None` if the text has no lesson.
    pub fn of(text: &str, progress: &LessonProgress, lang: Lang) -> Option<Self> {
        let lesson = Lesson::read(text).ok()?;
        let known = lesson
            .steps
            .iter()
            .filter(|step| progress.knows(&step.key()))
            .count();
        let all = lesson.steps.len();
        let props = lang.props(
            lesson.whole().props,
            lesson.whole().presentation.style.variation.props,
        );
        let is_learned = if lesson.list_name.is_some() {
            known == all
        } else {
            progress.knows(&lesson.whole().key())
        };
        let reason = if is_learned {
            tr!(lang, "lesson-learned")
        } else if known == 0 {
            tr!(lang, "lesson-steps", all = all)
        } else {
            tr!(lang, "lesson-steps-done", known = known, all = all)
        };
        Some(Self {
            name: lang.lesson_name(&lesson),
            reason: if lesson.list_name.is_some() {
                reason
            } else {
                format!("{props} · {reason}")
            },
            text: lesson.text,
        })
    }
}

/// What the pupil can do, judged by the steps that they have mastered.
struct Skills {
    throws: BTreeSet<Throw>,
    most_balls: usize,
    /// The difficulty of the hardest library pattern that the pupil has learned.
    grade: u8,
}

/// A pattern from the library that might be suggested.
struct SuggestionCandidate {
    entry: &'static LibraryEntry,
    step: LessonStep,
    new_throws: BTreeSet<Throw>,
}

impl SuggestionCandidate {
    /// How much this pattern asks of the pupil. Those with the least effort are suggested.
    fn effort(&self, skills: &Skills) -> usize {
        const POINTS_PER_GRADE: usize = 2;
        const POINTS_PER_EXTRA_BALL: usize = 3;
        const POINTS_FOR_ZEROS: usize = 1;
        const NEW_THROWS_PER_POINT: usize = 2;
        const BEATS_PER_POINT: usize = 4;
        let pattern = &self.step.parsed.pattern;
        let has_zeros = pattern.throws().any(|throw| throw.value == 0);
        // Lower grades count too, since a pattern that is easier than the pupil's best is no
        // progress.
        let grades_apart = usize::from(self.entry.difficulty.abs_diff(skills.grade));
        POINTS_PER_GRADE * grades_apart
            + self.new_throws.len() / NEW_THROWS_PER_POINT
            + if has_zeros { POINTS_FOR_ZEROS } else { 0 }
            + POINTS_PER_EXTRA_BALL * self.step.props.saturating_sub(skills.most_balls)
            + pattern.round() as usize / BEATS_PER_POINT
    }

    fn suggestion(&self, lang: Lang) -> Suggestion {
        let Self {
            entry,
            step,
            new_throws,
        } = self;
        let pattern = step.parsed.pattern.to_string();
        let name = lang.name_of(entry);
        let reason = if new_throws.is_empty() && step.is_a_trick() {
            tr!(lang, "lesson-only-arms")
        } else {
            let throws = lang.list(new_throws.iter().map(Throw::to_string));
            tr!(
                lang,
                "lesson-new-throws",
                count = new_throws.len(),
                throws = throws
            )
        };
        let reason = format!("{} · {reason}", lang.balls(step.props));
        match entry.category {
            Category::Tricks => Suggestion {
                text: name.to_owned(),
                name: name.to_owned(),
                reason,
            },
            _ if name.is_empty() => Suggestion {
                text: entry.text.clone(),
                name: pattern,
                reason,
            },
            _ => Suggestion {
                text: entry.text.clone(),
                name: format!("{pattern} · {name}"),
                reason,
            },
        }
    }
}

impl LessonProgress {
    /// The latest lessons that are not finished.
    pub fn under_way(&self, lang: Lang) -> Vec<Suggestion> {
        self.latest(false, lang).take(MOST_UNDER_WAY).collect()
    }

    /// The finished lessons, the latest first.
    pub fn learned(&self, lang: Lang) -> Vec<Suggestion> {
        self.latest(true, lang).collect()
    }

    fn latest(&self, are_finished: bool, lang: Lang) -> impl Iterator<Item = Suggestion> {
        let is_listed = move |text: &&String| {
            if OwnList::of_link(text).is_some() {
                return Lesson::read(text).is_ok_and(|list| {
                    list.steps.iter().all(|step| self.knows(&step.key())) == are_finished
                });
            }
            LessonStep::read(StepKind::Running, text)
                .is_some_and(|step| self.knows(&step.key()) == are_finished)
        };
        self.begun()
            .filter(is_listed)
            .filter_map(move |text| Suggestion::of(text, self, lang))
    }

    /// Suggest three siteswaps and a trick, for someone who can do at least the cascade.
    pub fn suggestions(&self, lang: Lang) -> Vec<Suggestion> {
        let skills = self.skills();
        let begun = Vec::from_iter(
            self.begun()
                .filter_map(|text| Some(LessonStep::read(StepKind::Running, text)?.key())),
        );
        let mut candidates = Vec::new();
        for entry in LIBRARY
            .iter()
            .filter(|entry| entry.category != Category::Passing)
        {
            let Some(step) = LessonStep::read(StepKind::Running, &entry.text) else {
                continue;
            };
            let key = step.key();
            let is_cascade = key == "3";
            let is_suitable = step.props >= CASCADE_BALLS
                && step.presentation.style.variation.props == PropKind::Balls
                && !is_cascade;
            if is_suitable && !self.knows(&key) && !begun.contains(&key) {
                let new_throws =
                    &BTreeSet::from_iter(step.parsed.pattern.throws()) - &skills.throws;
                candidates.push(SuggestionCandidate {
                    entry,
                    step,
                    new_throws,
                });
            }
        }
        candidates.sort_by_cached_key(|candidate| candidate.effort(&skills));
        let easiest = |category, count| {
            candidates
                .iter()
                .filter(move |candidate| candidate.entry.category == category)
                .take(count)
        };
        easiest(Category::Siteswaps, SUGGESTED_SITESWAPS)
            .chain(easiest(Category::Tricks, SUGGESTED_TRICKS))
            .map(|candidate| candidate.suggestion(lang))
            .collect()
    }

    fn skills(&self) -> Skills {
        const LOWEST_GRADE: u8 = 1;
        // A key with `=` has settings, and one with `:` is that of a step that does not run.
        let plain_keys = self.known().iter().filter(|key| !key.contains(['=', ':']));
        let mastered = Vec::from_iter(
            plain_keys.filter_map(|key| Pattern::new(siteswap::read(key).ok()?.sequence).ok()),
        );
        let throws = mastered
            .iter()
            .flat_map(|pattern| pattern.throws())
            .chain(CASCADE_THROWS.map(Throw::plain));
        let is_learned = |entry: &&LibraryEntry| {
            LessonStep::read(StepKind::Running, &entry.text)
                .is_some_and(|step| step.props >= CASCADE_BALLS && self.knows(&step.key()))
        };
        Skills {
            throws: throws.collect(),
            most_balls: mastered
                .iter()
                .map(Pattern::balls)
                .fold(CASCADE_BALLS, usize::max),
            grade: LIBRARY
                .iter()
                .filter(is_learned)
                .map(|entry| entry.difficulty)
                .fold(LOWEST_GRADE, u8::max),
        }
    }
}
