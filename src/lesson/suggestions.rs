//! What to learn next: a lesson that was begun, or a known pattern that asks for little that is new.

use super::{Lesson, LessonProgress, LessonStep, StepKind};
use crate::siteswap::library::{Category, Known, LIBRARY};
use crate::siteswap::{self, Pattern, PropKind, Throw};
use crate::text::{Lang, tr};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    /// It opens the lesson.
    pub text: String,
    pub name: String,
    pub reason: String,
}

impl Suggestion {
    /// With how far the pupil has got. None for what has no lesson.
    pub fn of(text: &str, progress: &LessonProgress, lang: Lang) -> Option<Self> {
        let lesson = Lesson::read(text).ok()?;
        let (known, all) = (lesson.steps.iter().filter(|step| progress.knows(&step.key())).count(), lesson.steps.len());
        let props = lang.props(lesson.whole().props, lesson.whole().shown.style.variation.props);
        let reason = match known {
            _ if progress.knows(&lesson.whole().key()) => tr!(lang, "lesson-learned"),
            0 => tr!(lang, "lesson-steps", all = all),
            known => tr!(lang, "lesson-steps-done", known = known, all = all),
        };
        Some(Self { name: lang.lesson_name(&lesson), reason: format!("{props} · {reason}"), text: lesson.text })
    }
}

impl LessonProgress {
    /// The latest lessons that are not finished.
    pub fn under_way(&self, lang: Lang) -> Vec<Suggestion> {
        self.latest(false, lang).take(3).collect()
    }

    pub fn learned(&self, lang: Lang) -> Vec<Suggestion> {
        self.latest(true, lang).collect()
    }

    fn latest(&self, are_finished: bool, lang: Lang) -> impl Iterator<Item = Suggestion> {
        let is_listed = move |text: &&String| {
            LessonStep::read(StepKind::Running, text).is_some_and(|own| self.knows(&own.key()) == are_finished)
        };
        self.begun().filter(is_listed).filter_map(move |text| Suggestion::of(text, self, lang))
    }

    /// Three siteswaps and a trick, for someone who can do at least the cascade.
    pub fn suggestions(&self, lang: Lang) -> Vec<Suggestion> {
        let mastered = self.known().iter().filter(|key| !key.contains(['=', ':']));
        let mastered = Vec::from_iter(mastered.filter_map(|key| Pattern::new(siteswap::read(key).ok()?.sequence).ok()));
        let throws =
            BTreeSet::from_iter(mastered.iter().flat_map(|own| own.throws()).chain([0, 2, 3].map(Throw::plain)));
        let balls = mastered.iter().map(Pattern::balls).fold(3, usize::max);
        let begun =
            Vec::from_iter(self.begun().filter_map(|text| Some(LessonStep::read(StepKind::Running, text)?.key())));
        let is_learned = |known: &&Known| {
            LessonStep::read(StepKind::Running, &known.text).is_some_and(|own| own.props > 2 && self.knows(&own.key()))
        };
        let grade = LIBRARY.iter().filter(is_learned).map(|known| known.difficulty).fold(1, u8::max);
        let rated = |known: &'static Known| {
            let step = LessonStep::read(StepKind::Running, &known.text)?;
            let (new, key) = (&BTreeSet::from_iter(step.piece.score.throws()) - &throws, step.key());
            let is_fit = step.props > 2 && step.shown.style.variation.props == PropKind::Balls && key != "3";
            // What is easier than the pupil's best is no step on.
            let effort = 2 * usize::from(known.difficulty.abs_diff(grade))
                + new.len() / 2
                + usize::from(step.piece.score.throws().any(|throw| throw.value == 0))
                + 3 * step.props.saturating_sub(balls)
                + step.piece.score.round() as usize / 4;
            (is_fit && !self.knows(&key) && !begun.contains(&key)).then_some((effort, known, step, new))
        };
        let mut rated =
            Vec::from_iter(LIBRARY.iter().filter(|known| known.shelf != Category::Passing).filter_map(rated));
        rated.sort_by_key(|(effort, ..)| *effort);
        let of_shelf = |shelf, count| rated.iter().filter(move |(_, known, ..)| known.shelf == shelf).take(count);
        let suggestion = |(_, known, step, new): &(usize, &Known, LessonStep, BTreeSet<Throw>)| {
            let (pattern, name) = (step.piece.score.to_string(), lang.name_of(known));
            let reason = match new.len() {
                0 if step.is_a_trick() => tr!(lang, "lesson-only-arms"),
                count => {
                    tr!(lang, "lesson-new-throws", count = count, throws = lang.list(new.iter().map(Throw::to_string)))
                }
            };
            let reason = format!("{} · {reason}", lang.balls(step.props));
            match known.shelf {
                Category::Tricks => Suggestion { text: name.to_owned(), name: name.to_owned(), reason },
                _ if name.is_empty() => Suggestion { text: known.text.clone(), name: pattern, reason },
                _ => Suggestion { text: known.text.clone(), name: format!("{pattern} · {name}"), reason },
            }
        };
        of_shelf(Category::Siteswaps, 3).chain(of_shelf(Category::Tricks, 1)).map(suggestion).collect()
    }
}
