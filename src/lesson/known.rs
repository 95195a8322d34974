//! The short, known patterns that prepare for another, because they have its throws.

use super::step::{Priority, is_handed_across};
use crate::siteswap::{self, Numbers, Pattern, Throw};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// The patterns that teachers set, by their number of balls, and then in the order in which most
/// people learn them.
const TAUGHT: &str = "40 31 501 312 \
    3 42 423 441 522 531 4440 55500 51 (4x,2x) 50505 612 603 630 60 711 801 \
    4 (4,4) 552 53 5551 55550 534 633 642 (4x,4x) 71 741 7531 7333 \
    5 64 645 744 66661 753 73 91 97531 6 75 756 77772 7";
/// Up to this height, each new throw gets the easiest pattern that has it. Higher throws have no
/// easy ones.
const HIGHEST_EASY_THROW: u16 = 5;
/// Whoever can do the cascade has this throw, and juggles this many balls.
const CASCADE: u16 = 3;

static PATTERNS: LazyLock<Vec<Pattern>> =
    LazyLock::new(|| TAUGHT.split_whitespace().filter_map(read).collect());

fn read(text: &str) -> Option<Pattern> {
    Pattern::new(siteswap::read(text).ok()?.sequence).ok()
}

/// What a throw asks of the hands. Handing across is one skill, on a 1 or a 2x, and a 0 or a hold
/// is none.
pub fn skill(throw: Throw) -> Option<u16> {
    if is_handed_across(throw) {
        Some(1)
    } else {
        Some(throw.value).filter(|&value| value >= CASCADE)
    }
}

/// The skills of a pattern that the cascade does not teach.
fn new_skills(pattern: &Pattern) -> BTreeSet<u16> {
    pattern
        .throws()
        .filter_map(skill)
        .filter(|&skill| skill != CASCADE)
        .collect()
}

/// Each two throws that follow each other.
fn pairs(pattern: &Pattern) -> BTreeSet<[u16; 2]> {
    let values = Vec::from_iter(pattern.throws().map(|throw| throw.value));
    (0..values.len())
        .map(|index| [values[index], values[(index + 1) % values.len()]])
        .collect()
}

/// A pattern's place in the teaching order. One that teachers do not set comes after all with as
/// many balls.
pub fn rank(pattern: &Pattern) -> (usize, usize) {
    let is_same = |other: &Pattern| match (pattern.numbers(), other.numbers()) {
        (Some(one), Some(other)) => one.names_same_pattern(&other),
        _ => other == pattern || other.mirrored() == **pattern,
    };
    (
        pattern.balls(),
        PATTERNS.iter().position(is_same).unwrap_or(usize::MAX),
    )
}

/// The throws of `known` that are new, and that `pattern` has too, the highest first.
pub fn shared_throws(known: &Pattern, pattern: &Pattern) -> Vec<Throw> {
    let wanted = new_skills(pattern);
    let shared = known
        .throws()
        .filter(|&throw| skill(throw).is_some_and(|skill| wanted.contains(&skill)));
    BTreeSet::from_iter(shared).into_iter().rev().collect()
}

/// The patterns to know before this one, the easiest first. None has a new throw that this one
/// lacks.
pub fn before(pattern: &Pattern) -> Vec<(Priority, Pattern)> {
    let (skills, balls) = (new_skills(pattern), pattern.balls());
    let is_easier = |other: &&Pattern| {
        rank(other) < rank(pattern)
            && (other.balls() < balls || other.period() <= pattern.period().max(3))
    };
    let has_its_throws = |other: &&Pattern| {
        let its_skills = new_skills(other);
        let goes_alike = |throw: Throw| {
            throw.value <= CASCADE
                || pattern
                    .throws()
                    .any(|own| (own.value, own.crosses()) == (throw.value, throw.crosses()))
        };
        !its_skills.is_empty() && its_skills.is_subset(&skills) && other.throws().all(goes_alike)
    };
    let candidates = Vec::from_iter(PATTERNS.iter().filter(is_easier).filter(has_its_throws));
    let mut chosen: Vec<(Priority, Pattern)> = Vec::new();

    // A shower needs only the one below it.
    let is_a_shower = pattern.period() == 2 && skills.contains(&1);
    let highest_easy = if is_a_shower { 1 } else { HIGHEST_EASY_THROW };
    for skill in skills.iter().filter(|&&skill| skill <= highest_easy) {
        let is_covered = chosen
            .iter()
            .any(|(_, other)| new_skills(other).contains(skill));
        if !is_covered
            && let Some(&easiest) = candidates
                .iter()
                .find(|other| new_skills(other).contains(skill))
        {
            chosen.push((Priority::Essential, easiest.clone()));
        }
    }
    chosen.extend(with_lower_top(pattern).map(|lower| (Priority::Essential, lower)));

    let is_basic = pattern
        .numbers()
        .is_some_and(|numbers| !numbers.has_two_different());
    if balls > CASCADE.into() && !is_basic {
        chosen.extend(
            Numbers::from_iter([balls as u16])
                .pattern()
                .ok()
                .map(|basic| (Priority::Good, basic)),
        );
    }
    // The fountain is too large a step from two in one hand.
    if balls == 4 {
        chosen.extend(read("4440").map(|three_of_four| (Priority::Good, three_of_four)));
    }

    // For each number of balls, the pattern that has most in common with this one.
    for count in (CASCADE.into()..=balls).rev().filter(|_| !is_a_shower) {
        let mut alike = Vec::from_iter(candidates.iter().filter(|other| other.balls() == count));
        alike.sort_by_key(|other| {
            Reverse((
                new_skills(other).len(),
                pairs(other).intersection(&pairs(pattern)).count(),
                other.period() == pattern.period(),
            ))
        });
        // Nothing with as many balls is easier than the basic pattern, so it gets two with one ball
        // fewer.
        let wanted = if is_basic && count + 1 == balls { 2 } else { 1 };
        let priority = if count == balls {
            Priority::Useful
        } else {
            Priority::Good
        };
        chosen.extend(
            alike
                .into_iter()
                .take(wanted)
                .map(|&other| (priority, other.clone())),
        );
    }
    chosen.sort_by_key(|(priority, other)| (rank(other), *priority));
    chosen.dedup_by(|a, b| a.1 == b.1);
    chosen
}

/// The pattern with its highest throw lowered by the period, if that is a known one in which the
/// throw is still a throw.
/// So 31 prepares the shower, and 312 prepares 612.
fn with_lower_top(pattern: &Pattern) -> Option<Pattern> {
    let mut values = pattern.numbers()?.canonical().to_vec();
    let period = values.len() as u16;
    values[0] = values[0]
        .checked_sub(period)
        .filter(|&lowered| lowered >= CASCADE)?;
    let lowered = Numbers::from_iter(values);
    let is_it = |known: &&Pattern| {
        known
            .numbers()
            .is_some_and(|numbers| numbers.names_same_pattern(&lowered))
    };
    PATTERNS
        .iter()
        .find(is_it)
        .filter(|_| lowered.has_two_different())
        .cloned()
}

#[cfg(test)]
#[test]
fn each_taught_pattern_is_short_and_can_be_juggled() {
    assert_eq!(PATTERNS.len(), TAUGHT.split_whitespace().count());
    assert!(
        PATTERNS.iter().all(|pattern| pattern.period() <= 5)
            && PATTERNS.is_sorted_by_key(Pattern::balls)
    );
}
