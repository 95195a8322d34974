//! Chooses the patterns that are worth aligning with the throws in full.

use super::alignment::Alignment;
use super::template::{LOWEST_SEEN, ThrowingStyle, as_seen, twins};
use super::{DetectedThrow, MAX_BALLS, median, weighted_quantile};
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

/// All short patterns, grouped into families that look the same to a camera.
static FAMILIES: LazyLock<Vec<Vec<Numbers>>> = LazyLock::new(|| {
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
    families.into_values().collect()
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

/// Returns the likeliest short patterns with any number of balls, and the likeliest with `balls`.
pub fn shortlist(throws: &[DetectedThrow], slowness: f64, balls: Option<usize>) -> Vec<Numbers> {
    let excerpts = (throws.len() / EXCERPT_THROWS).clamp(1, MAX_EXCERPTS);
    let has_the_balls = |pattern: &Numbers| Some(pattern.balls()) == balls;
    let mut found = Vec::new();
    for index in 0..excerpts {
        let middle = (2 * index + 1) * throws.len() / (2 * excerpts);
        let first = middle.saturating_sub(EXCERPT_THROWS / 2);
        let families = ranked_families(
            &throws[first..throws.len().min(first + EXCERPT_THROWS)],
            slowness,
        );
        for family in families
            .iter()
            .filter(|family| family.iter().any(has_the_balls))
            .take(FAMILIES_PER_EXCERPT)
        {
            found.extend(family.iter().filter(|pattern| has_the_balls(pattern)));
        }
        for family in families.iter().take(FAMILIES_PER_EXCERPT) {
            let commonest = family.iter().min_by(|a, b| rarity(a).total_cmp(&rarity(b)));
            found.extend(commonest);
        }
    }
    found.sort();
    found.dedup();
    found.into_iter().cloned().collect()
}

/// Returns the families that could explain an excerpt, the best first.
fn ranked_families(excerpt: &[DetectedThrow], slowness: f64) -> Vec<&'static [Numbers]> {
    let Some(measured) = proportions(excerpt) else {
        return Vec::new();
    };
    let usual_style = &ThrowingStyle::ALL[..1];
    let mut scored = Vec::new();
    for family in FAMILIES
        .iter()
        .filter(|family| has_proportions(&family[0], measured))
    {
        if let Some(alignment) = Alignment::of(&family[0], excerpt, slowness, usual_style) {
            scored.push((
                alignment.score - rarity(&family[0].unit()),
                family.as_slice(),
            ));
        }
    }
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().map(|(_, family)| family).collect()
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

/// Returns what is easily juggled by mistake for this pattern: its twins, and the patterns in which
/// two of its throws have swapped their landings.
pub fn neighbours(pattern: &Numbers) -> Vec<Numbers> {
    const MAX_TWINS: usize = 8;
    let mut found = twins(pattern, Some(pattern.balls()));
    found.truncate(MAX_TWINS);
    let unit = pattern.unit();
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
