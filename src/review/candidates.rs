//! Which patterns are worth a close look.

use super::alignment::Alignment;
use super::template::{Habit, LOWEST_SEEN, as_seen, twins};
use super::{DetectedThrow, MAX_BALLS, quantile};
use crate::siteswap::Numbers;
use crate::siteswap::generator::Query;
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::LazyLock;

/// Of the patterns that are tried without a claim.
const LONGEST_PERIOD: usize = 5;
const HIGHEST_THROW: usize = 11;
/// Patterns are first tried on a few excerpts of so many throws.
const EXCERPT: usize = 24;
const MOST_EXCERPTS: usize = 4;
const BEST_OF_AN_EXCERPT: usize = 7;

/// For each look, the patterns that have it.
static FAMILIES: LazyLock<Vec<Vec<Numbers>>> = LazyLock::new(|| {
    let mut families = BTreeMap::<Numbers, Vec<Numbers>>::new();
    for (balls, period) in (1..=MAX_BALLS).flat_map(|balls| (1..=LONGEST_PERIOD).map(move |period| (balls, period))) {
        let _ = Query { balls, period, max_throw: HIGHEST_THROW, ..Query::default() }.generate(&mut |row| {
            let pattern = Numbers::from_iter(row.into_iter().flatten().copied());
            if pattern.highest() >= LOWEST_SEEN && pattern.unit().len() == period {
                families.entry(as_seen(&pattern)).or_default().push(pattern);
            }
            ControlFlow::Continue(())
        });
    }
    families.into_values().collect()
});

/// Two figures that do not depend on the tempo: the mean and the longest flight, in gaps between throws.
fn proportions(tosses: &[DetectedThrow]) -> Option<[f64; 2]> {
    let sure = Vec::from_iter(tosses.iter().filter(|toss| toss.weight > 0.25));
    let gaps = sure.windows(2).map(|pair| pair[1].release - pair[0].release);
    let longest = quantile(sure.iter().map(|toss| (toss.air, toss.weight)), 0.9)?;
    let pause = (1.2 * longest).max(2.5 * quantile(gaps.clone().map(|gap| (gap, 1.0)), 0.5)?).min(3.0 * longest);
    let (sum, count) = gaps.filter(|&gap| gap < pause).fold((0.0, 0.0), |(sum, n), gap| (sum + gap, n + 1.0));
    let mean = sure.iter().map(|toss| toss.air).sum::<f64>() / sure.len() as f64;
    (sum > 0.0).then(|| [mean, longest].map(|air| air * count / sum))
}

fn has_proportions(pattern: &Numbers, measured: [f64; 2]) -> bool {
    let seen = || pattern.iter().filter(|&&value| value >= LOWEST_SEEN).map(|&value| f64::from(value) - 1.3);
    let (count, period) = (seen().count() as f64, pattern.len() as f64);
    let own = [seen().sum::<f64>() / period, seen().fold(0.0, f64::max) * count / period];
    (0..2).all(|index| (0.55..1.7).contains(&(own[index] / measured[index])))
}

/// The likeliest short patterns of any number of balls, and those of `balls`.
pub fn shortlist(tosses: &[DetectedThrow], slowness: f64, balls: Option<usize>) -> Vec<Numbers> {
    let count = (tosses.len() / EXCERPT).clamp(1, MOST_EXCERPTS);
    let mut found = Vec::new();
    for index in 0..count {
        let middle = (2 * index + 1) * tosses.len() / (2 * count);
        let first = middle.saturating_sub(EXCERPT / 2);
        let excerpt = &tosses[first..tosses.len().min(first + EXCERPT)];
        let Some(measured) = proportions(excerpt) else { continue };
        let score = |family: &[Numbers]| Alignment::of(&family[0], excerpt, slowness, &Habit::ALL[..1]);
        let families = FAMILIES.iter().filter(|family| has_proportions(&family[0], measured));
        let mut scored = Vec::from_iter(
            families.filter_map(|family| Some((score(family)?.score - rarity(&family[0].unit()), family))),
        );
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        let is_counted = |pattern: &&Numbers| Some(pattern.balls()) == balls;
        let counted = scored.iter().filter(|(_, family)| family.iter().any(|pattern| is_counted(&pattern)));
        found.extend(counted.take(BEST_OF_AN_EXCERPT).flat_map(|(_, family)| family.iter().filter(is_counted)));
        let commonest = |family: &'static Vec<Numbers>| family.iter().min_by(|a, b| rarity(a).total_cmp(&rarity(b)));
        found.extend(scored.iter().take(BEST_OF_AN_EXCERPT).filter_map(|(_, family)| commonest(family)));
    }
    found.sort();
    found.dedup();
    found.into_iter().cloned().collect()
}

/// What a pattern must make up for, because it is seldom juggled.
pub fn rarity(pattern: &Numbers) -> f64 {
    let count = |wanted: u16| pattern.iter().filter(|&&value| value == wanted).count() as f64;
    1.5 * pattern.len() as f64 + 0.5 * count(0) + 0.2 * count(1) + if pattern.balls() < 3 { 1.0 } else { 0.0 }
}

/// The patterns in which two throws have swapped their landings, and the twins: what is easily juggled by mistake.
pub fn neighbours(pattern: &Numbers) -> Vec<Numbers> {
    let (unit, mut found) = (pattern.unit(), twins(pattern, Some(pattern.balls())));
    found.truncate(8);
    for (first, distance) in (0..unit.len()).flat_map(|first| (1..unit.len()).map(move |distance| (first, distance))) {
        let (second, mut row) = ((first + distance) % unit.len(), unit.to_vec());
        if let Some(lower) = row[first].checked_sub(distance as u16) {
            (row[first], row[second]) = (row[second] + distance as u16, lower);
            found.push(Numbers::from_iter(row).canonical());
        }
    }
    found.retain(|pattern| pattern.highest() >= LOWEST_SEEN);
    found
}
