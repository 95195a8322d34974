//! The versions of `lessons.json`.

use super::step::Extent;
use super::{Lesson, LessonProgress, StepKind};
use crate::merge::Versions;
use crate::siteswap::Numbers;
use crate::store::Versioned;

impl Versioned for LessonProgress {
    const FILE: &'static str = "lessons.json";
    const VERSION: u32 = 2;

    fn merge(versions: Versions<Self>) -> Self {
        Self::merged(versions)
    }

    fn migrated(mut self, version: u32) -> Self {
        if version == 1 {
            from_version_1(&mut self);
        }
        self
    }
}

/// Gives the progress from version 1 its meaning in today's steps. The old keys stay.
fn from_version_1(progress: &mut LessonProgress) {
    let old_keys = progress.known().to_vec();
    let rows = Vec::from_iter(
        old_keys
            .iter()
            .filter_map(|key| Numbers::try_from(key.clone()).ok()),
    );
    // "The first two throws" went by those two and the 0s that make them a pattern of two balls.
    for row in &rows {
        if let [first, second, ref rest @ ..] = row[..]
            && second > 2
            && rest.iter().all(|&value| value == 0)
            && row.balls() == 2
        {
            progress.master(&format!("collect:{}", Numbers::from_iter([first, second])));
        }
    }
    let flashed = old_keys.iter().filter_map(|key| key.strip_prefix("flash:"));
    let texts = Vec::from_iter(progress.begun().cloned().chain(flashed.map(str::to_owned)));
    for lesson in texts.iter().filter_map(|text| Lesson::read(text).ok()) {
        let whole = lesson.whole();
        let knew = |prefix: &str| old_keys.contains(&format!("{prefix}{}", whole.key()));
        let numbers = whole
            .parsed
            .pattern
            .solo()
            .and_then(|sequence| sequence.numbers())
            .filter(|_| !whole.is_a_trick());
        let has_thrown_a_round = knew("flash:")
            || numbers.is_some_and(|numbers| rows.iter().any(|row| is_in_and_out(row, &numbers)));
        for step in lesson.steps.iter().filter(|step| !step.has_own_lesson()) {
            let is_known = match step.kind {
                _ if knew("") => true,
                StepKind::Collect(Extent::FirstThrows | Extent::Rounds(1)) => has_thrown_a_round,
                StepKind::Part(_) => knew("mime:"),
                _ => false,
            };
            if is_known {
                progress.master(&step.key());
            }
        }
    }
}

/// Whether `row` is the old step "One round and back": a stretch of the basic pattern, and a round
/// of this one.
fn is_in_and_out(row: &Numbers, pattern: &Numbers) -> bool {
    const STRETCH: usize = 4;
    let twice = [&row[..], row].concat();
    let has = |part: &[u16]| twice.windows(part.len()).any(|window| window == part);
    row.len() > pattern.len()
        && has(&[pattern.balls() as u16; STRETCH])
        && (0..pattern.len()).any(|by| has(&pattern.rotated(by)))
}
