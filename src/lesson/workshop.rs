//! Lists as lessons, and the plan for a workshop.

use super::step::Priority;
use super::{Lesson, LessonStep, StepKind, known};
use crate::patterns::routine::WrittenEntry;
use crate::siteswap::Pattern;
use crate::store::lists::{EntryWords, OwnEntry, OwnList, OwnNames};

/// A step gets at least this many minutes, since it has to be shown and then tried.
const LEAST_MINUTES: usize = 3;
/// Of the minutes that are left, a running pattern gets this many times as many as a step on the
/// way to it.
const AIM_WEIGHT: usize = 2;

impl Lesson {
    /// A longer list is taught only this far.
    pub const MOST_LIST_STEPS: usize = 100;

    /// Makes a lesson whose steps are the list's entries. Returns `None` if none of them can be
    /// juggled.
    pub(super) fn of_list(list: &OwnList) -> Option<Self> {
        let steps = Vec::from_iter(
            list.entries
                .iter()
                .filter_map(LessonStep::of_entry)
                .take(Self::MOST_LIST_STEPS),
        );
        (!steps.is_empty()).then(|| Self {
            text: list.fragment(),
            list_name: Some(list.name.clone()),
            steps,
            is_reinterpreted: false,
        })
    }

    /// The texts for this lesson's QR code. A list's link can be too long to scan. Then the code
    /// leaves out what its owner has written, or else leads to its patterns' lessons.
    pub fn texts_for_a_code(&self, max_bytes: usize) -> Vec<String> {
        let Some(mut list) = OwnList::of_link(&self.text).filter(|_| self.text.len() > max_bytes)
        else {
            return vec![self.text.clone()];
        };
        for entry in &mut list.entries {
            entry.words = EntryWords::default();
        }
        if list.fragment().len() <= max_bytes {
            return vec![list.fragment()];
        }
        list.patterns()
            .into_iter()
            .map(|pattern| pattern.text)
            .collect()
    }

    /// One of the lesson's steps as an entry of a list.
    pub fn entry_for(&self, step: &LessonStep) -> OwnEntry {
        let key = (step.kind != StepKind::Running).then(|| step.key());
        OwnEntry {
            text: self.text.clone(),
            step: key,
            words: EntryWords::default(),
        }
    }
}

impl LessonStep {
    /// Returns `None` if the entry cannot be juggled. A step that its lesson no longer has stands
    /// for the whole pattern.
    pub fn of_entry(entry: &OwnEntry) -> Option<Self> {
        let whole = Lesson::read_whole(&entry.text).ok()?;
        let leads_to = Some(whole.pattern_name()).filter(|name| !name.is_empty());
        let step = match &entry.step {
            None => whole,
            Some(key) => {
                let mut steps = super::plan::steps(whole);
                let index = steps
                    .iter()
                    .position(|step| step.key() == *key)
                    .unwrap_or(steps.len() - 1);
                steps.swap_remove(index)
            }
        };
        Some(Self {
            leads_to,
            own: entry.words.clone(),
            ..step
        })
    }
}

/// Proposes a workshop that teaches these lessons in so many minutes. Easier patterns come first,
/// and no step comes twice.
/// If the time is short, the least needed steps are left out.
pub fn propose(mut lessons: Vec<&Lesson>, minutes: usize) -> Vec<OwnEntry> {
    lessons.sort_by_cached_key(|lesson| {
        let whole = lesson.whole();
        let pattern = whole
            .parsed
            .pattern
            .solo()
            .and_then(|sequence| Pattern::new(sequence.clone()).ok());
        (
            pattern.is_none(),
            whole.props,
            whole.is_a_trick(),
            pattern.as_ref().map(known::rank),
        )
    });
    let mut planned: Vec<(&Lesson, &LessonStep, Priority)> = Vec::new();
    for lesson in lessons {
        for step in &lesson.steps {
            match planned
                .iter_mut()
                .find(|(_, earlier, _)| earlier.key() == step.key())
            {
                Some((.., priority)) => *priority = step.priority.min(*priority),
                None => planned.push((lesson, step, step.priority)),
            }
        }
    }
    while planned.len() > minutes / LEAST_MINUTES {
        // Of equally needed steps, the pattern that has most gives one up.
        let steps_of = |lesson: &Lesson| {
            planned
                .iter()
                .filter(|(other, ..)| other.text == lesson.text)
                .count()
        };
        let optional = planned
            .iter()
            .enumerate()
            .filter(|(_, (.., priority))| *priority != Priority::Aim);
        let Some((index, _)) =
            optional.max_by_key(|(_, (lesson, _, priority))| (*priority, steps_of(lesson)))
        else {
            break;
        };
        planned.remove(index);
    }

    let least = LEAST_MINUTES.min(minutes / planned.len().max(1));
    let weight = |priority: Priority| {
        if priority == Priority::Aim {
            AIM_WEIGHT
        } else {
            1
        }
    };
    let mut weights_left: usize = planned.iter().map(|(.., priority)| weight(*priority)).sum();
    let mut minutes_left = minutes - least * planned.len();
    let mut entries = Vec::new();
    for (lesson, step, priority) in planned {
        let mut entry = lesson.entry_for(step);
        let extra = minutes_left * weight(priority) / weights_left;
        entry.words.minutes = least + extra;
        minutes_left -= extra;
        weights_left -= weight(priority);
        entries.push(entry);
    }
    entries
}

/// A pattern that was typed for a list.
#[derive(Debug)]
pub struct TypedPattern {
    pub lesson: Lesson,
    /// The number after it, as in `441 x4`.
    pub rounds: Option<usize>,
}

impl TypedPattern {
    fn read(text: &str, own_names: &OwnNames) -> Result<Self, (String, super::LessonError)> {
        let lesson_for = |typed: &str| {
            let meant = own_names.text_of(typed).unwrap_or_else(|| typed.to_owned());
            Lesson::read_whole(&meant)
                .and_then(|_| Lesson::read(&meant))
                .map_err(|error| (typed.to_owned(), error))
        };
        if let Ok(lesson) = lesson_for(text) {
            return Ok(Self {
                lesson,
                rounds: None,
            });
        }
        let WrittenEntry { text, rounds } = WrittenEntry::read(text);
        Ok(Self {
            lesson: lesson_for(&text)?,
            rounds,
        })
    }

    pub fn entry(&self) -> OwnEntry {
        let mut entry = self.lesson.entry_for(self.lesson.whole());
        entry.words.rounds = self.rounds.unwrap_or(0).min(*EntryWords::ROUNDS.end());
        entry
    }
}

/// Reads patterns that are set apart by commas or by "and", or by spaces if they are plain numbers.
/// The error has the text at fault.
pub fn read_patterns(
    text: &str,
    own_names: &OwnNames,
) -> Result<Vec<TypedPattern>, (String, super::LessonError)> {
    // One of the user's own names may have a comma or an "and" in it.
    if own_names.text_of(&WrittenEntry::read(text).text).is_some() {
        return Ok(vec![TypedPattern::read(text, own_names)?]);
    }
    let mut parts = vec![String::new()];
    let mut depth = 0_usize;
    for letter in text.replace(" and ", ",").replace(" und ", ",").chars() {
        if "([<".contains(letter) {
            depth += 1;
        } else if ")]>".contains(letter) {
            depth = depth.saturating_sub(1);
        }
        // A pattern's settings have commas and semicolons of their own.
        let is_separator = depth == 0 && ",;".contains(letter) && !text.contains('=');
        match parts.last_mut() {
            Some(part) if !is_separator => part.push(letter),
            _ => parts.push(String::new()),
        }
    }
    let is_a_row = |word: &str| {
        word.len() > 1 && word != "10" && word.bytes().all(|byte| byte.is_ascii_digit())
    };
    let mut patterns: Vec<TypedPattern> = Vec::new();
    for part in parts
        .iter()
        .map(|part| part.trim())
        .filter(|part| !part.is_empty())
    {
        let words = Vec::from_iter(part.split_whitespace());
        let are_rows = words.iter().any(|word| is_a_row(word))
            && words
                .iter()
                .all(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        for text in if are_rows { words } else { vec![part] } {
            let new = TypedPattern::read(text, own_names)?;
            // A pattern with rounds is part of a routine, which may come back to it.
            if new.rounds.is_some()
                || patterns
                    .iter()
                    .all(|other| other.lesson.text != new.lesson.text)
            {
                patterns.push(new);
            }
        }
    }
    Ok(patterns)
}
