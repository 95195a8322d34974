//! Chooses the patterns that are worth aligning with the throws in full.

use super::alignment::Alignment;
use super::template::{ArmPaths, LOWEST_SEEN, Template, ThrowingStyle, as_seen};
use crate::review::throws::DetectedThrow;
use crate::review::{MAX_BALLS, mean, median, weighted_quantile};
use crate::siteswap::Numbers;
use crate::siteswap::generator::GeneratorQuery;
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::LazyLock;

/// Without a claim, only patterns up to this period and this highest throw are tried.
const LONGEST_PERIOD: usize = 5;
const HIGHEST_THROW: usize = 11;
/// Patterns are first tried on a few excerpts of this many throws.
const EXCERPT_THROWS: usize = 24;
const MAX_EXCERPTS: usize = 4;
/// This many of the best families of each excerpt go on the shortlist.
const FAMILIES_PER_EXCERPT: usize = 7;

/// The commonest pattern of each family of short patterns with the same high throws, and the number
/// of its balls that fly high.
static SHORT_PATTERNS: LazyLock<Vec<(Numbers, usize)>> = LazyLock::new(|| {
    let mut families = BTreeMap::<Numbers, Vec<Numbers>>::new();
    for balls in 1..=MAX_BALLS {
        for period in 1..=LONGEST_PERIOD {
            let _ = GeneratorQuery {
                balls,
                period,
                max_throw: HIGHEST_THROW,
                ..GeneratorQuery::default()
            }
            .generate(&mut |row| {
                let pattern = Numbers::from_iter(row.into_iter().flatten().copied());
                if pattern.highest() >= LOWEST_SEEN && pattern.unit().len() == period {
                    families.entry(as_seen(&pattern)).or_default().push(pattern);
                }
                ControlFlow::Continue(())
            });
        }
    }
    let commonest = |family: Vec<Numbers>| {
        let pattern = family
            .into_iter()
            .min_by(|a, b| rarity(a).total_cmp(&rarity(b)))?;
        let template = Template::new(&pattern, 1.0, ThrowingStyle::USUAL, ArmPaths::OwnSides);
        Some((pattern.canonical(), template.flying_balls()))
    };
    families.into_values().filter_map(commonest).collect()
});

/// Measures the mean and the longest time in the air. Both are in units of the mean gap between
/// throws, so they do not depend on the tempo.
fn proportions(throws: &[DetectedThrow]) -> Option<[f64; 2]> {
    const MIN_WEIGHT: f64 = 0.25;
    const LONGEST_QUANTILE: f64 = 0.9;
    let plausible = Vec::from_iter(throws.iter().filter(|throw| throw.weight > MIN_WEIGHT));
    let gaps = plausible
        .windows(2)
        .map(|pair| pair[1].release - pair[0].release);
    let longest_air = weighted_quantile(
        plausible
            .iter()
            .map(|throw| (throw.air_seconds, throw.weight)),
        LONGEST_QUANTILE,
    )?;
    let mean_air =
        plausible.iter().map(|throw| throw.air_seconds).sum::<f64>() / plausible.len() as f64;
    // A gap of this length or more is a pause in the juggling, and is left out.
    let pause = (1.2 * longest_air)
        .max(2.5 * median(gaps.clone())?)
        .min(3.0 * longest_air);
    let (gap_sum, gap_count) = gaps
        .filter(|&gap| gap < pause)
        .fold((0.0, 0.0), |(sum, count), gap| (sum + gap, count + 1.0));
    (gap_sum > 0.0).then(|| [mean_air, longest_air].map(|air| air * gap_count / gap_sum))
}

/// Tells whether a pattern would give roughly the [`proportions`] that were measured.
fn has_proportions(pattern: &Numbers, measured: [f64; 2]) -> bool {
    const DWELL_BEATS: f64 = 1.3;
    const ACCEPTED_RATIOS: std::ops::Range<f64> = 0.55..1.7;
    let air_beats = || {
        pattern
            .iter()
            .filter(|&&value| value >= LOWEST_SEEN)
            .map(|&value| f64::from(value) - DWELL_BEATS)
    };
    let count = air_beats().count() as f64;
    let period = pattern.len() as f64;
    let expected = [
        air_beats().sum::<f64>() / period,
        air_beats().fold(0.0, f64::max) * count / period,
    ];
    (0..2).all(|index| ACCEPTED_RATIOS.contains(&(expected[index] / measured[index])))
}

/// Counts the balls from how many throws go by until a ball is thrown again. Returns `None` unless
/// most of them were followed.
fn count_balls(throws: &[DetectedThrow]) -> Option<f64> {
    let is_high = |throw: &&DetectedThrow| throw.is_sure() && !throw.is_low();
    let throws_until_next = |(index, throw): (usize, &DetectedThrow)| {
        let next = throw
            .next
            .filter(|next| next.is_followed && is_high(&throw))?;
        throws.get(index + next.steps).filter(is_high)?;
        let between = throws.get(index..index + next.steps)?;
        Some(between.iter().filter(is_high).count() as f64)
    };
    let counts = Vec::from_iter(throws.iter().enumerate().filter_map(throws_until_next));
    (2 * counts.len() > throws.len()).then(|| mean(counts.into_iter()))
}

/// Returns the likeliest short patterns, one of each family.
pub fn shortlist(throws: &[DetectedThrow], slowness: f64, arms: ArmPaths) -> Vec<Numbers> {
    let excerpts = (throws.len() / EXCERPT_THROWS).clamp(1, MAX_EXCERPTS);
    let mut found = Vec::new();
    for index in 0..excerpts {
        let middle = (2 * index + 1) * throws.len() / (2 * excerpts);
        let first = middle.saturating_sub(EXCERPT_THROWS / 2);
        let excerpt = &throws[first..throws.len().min(first + EXCERPT_THROWS)];
        found.extend(
            ranked(excerpt, slowness, arms)
                .take(FAMILIES_PER_EXCERPT)
                .cloned(),
        );
    }
    found.sort();
    found.dedup();
    found
}

/// Returns the patterns that could explain an excerpt, the best first.
fn ranked(
    excerpt: &[DetectedThrow],
    slowness: f64,
    arms: ArmPaths,
) -> impl Iterator<Item = &'static Numbers> {
    /// Low throws hide some balls from the count, so there may be more than were counted.
    const BALLS_BEYOND_COUNT: std::ops::Range<f64> = -0.9..1.9;
    let measured = proportions(excerpt);
    let counted = count_balls(excerpt);
    let mut scored = Vec::new();
    for (pattern, balls) in SHORT_PATTERNS.iter() {
        if counted.is_none_or(|counted| BALLS_BEYOND_COUNT.contains(&(*balls as f64 - counted)))
            && measured.is_some_and(|measured| has_proportions(pattern, measured))
        {
            let score = Alignment::quick(pattern, excerpt, slowness, arms).score;
            if score > 0.0 {
                scored.push((score - rarity(pattern), pattern));
            }
        }
    }
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().map(|(_, pattern)| pattern)
}

/// Returns the order in which a pattern's balls fly: for each high throw, the number of high throws
/// until its ball's next. That is 3 for the cascade, and also for 441 and 55500.
fn order_of_balls(pattern: &Numbers) -> Numbers {
    let template = Template::new(pattern, 1.0, ThrowingStyle::USUAL, ArmPaths::OwnSides);
    let is_seen = |&beat: &usize| template.at(beat).is_seen();
    let throws_until_next = |beat: usize| {
        (beat..template.next_seen_throw(beat))
            .filter(is_seen)
            .count() as u16
    };
    Numbers::from_iter((0..pattern.len()).filter(is_seen).map(throws_until_next)).canonical()
}

/// Returns the short patterns that fit the throws best among those whose balls fly in the same order
/// as this one's. Following the balls cannot tell those from it.
pub fn with_same_order(
    pattern: &Numbers,
    throws: &[DetectedThrow],
    slowness: f64,
    arms: ArmPaths,
) -> Vec<Numbers> {
    const KEPT: usize = 5;
    static BY_ORDER: LazyLock<BTreeMap<Numbers, Vec<Numbers>>> = LazyLock::new(|| {
        let mut by_order = BTreeMap::<Numbers, Vec<Numbers>>::new();
        for (pattern, _) in SHORT_PATTERNS.iter() {
            by_order
                .entry(order_of_balls(pattern))
                .or_default()
                .push(pattern.clone());
        }
        by_order
    });
    let excerpt = &throws[..throws.len().min(EXCERPT_THROWS)];
    let others = BY_ORDER
        .get(&order_of_balls(&pattern.unit()))
        .into_iter()
        .flatten();
    let mut scored = Vec::from_iter(others.map(|other| {
        (
            Alignment::quick(other, excerpt, slowness, arms).score,
            other,
        )
    }));
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    Vec::from_iter(
        scored
            .into_iter()
            .take(KEPT)
            .map(|(_, other)| other.clone()),
    )
}

/// Returns the penalty on a pattern's score for being seldom juggled.
pub fn rarity(pattern: &Numbers) -> f64 {
    const PER_BEAT: f64 = 1.5;
    const PER_ZERO: f64 = 0.5;
    const PER_ONE: f64 = 0.2;
    const UNDER_THREE_BALLS: f64 = 1.0;
    let count = |wanted: u16| pattern.iter().filter(|&&value| value == wanted).count() as f64;
    let for_few_balls = if pattern.balls() < 3 {
        UNDER_THREE_BALLS
    } else {
        0.0
    };
    PER_BEAT * pattern.len() as f64 + PER_ZERO * count(0) + PER_ONE * count(1) + for_few_balls
}

/// Returns what is easily taken for this pattern: those in which two of its throws have swapped
/// their landings, and those with one ball more or fewer in one throw.
pub fn neighbours(pattern: &Numbers) -> Vec<Numbers> {
    let unit = pattern.unit();
    let mut found = Vec::new();
    for (position, &value) in unit.iter().enumerate() {
        let period = unit.len() as u16;
        for other in [value.checked_sub(period), value.checked_add(period)]
            .into_iter()
            .flatten()
        {
            let mut changed = unit.to_vec();
            changed[position] = other;
            found.push(Numbers::from_iter(changed).canonical());
        }
    }
    for first in 0..unit.len() {
        for distance in 1..unit.len() {
            let second = (first + distance) % unit.len();
            let mut swapped = unit.to_vec();
            if let Some(lowered) = swapped[first].checked_sub(distance as u16) {
                swapped[first] = swapped[second] + distance as u16;
                swapped[second] = lowered;
                found.push(Numbers::from_iter(swapped).canonical());
            }
        }
    }
    found.retain(|pattern| pattern.highest() >= LOWEST_SEEN);
    found
}
