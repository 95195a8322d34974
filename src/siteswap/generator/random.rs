//! Patterns too long to list: from the basic one, landings are swapped at random until the filters are met.

use super::{Bookmark, PatternKind, Query, RandomSample, Receiver, pairs};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use std::ops::ControlFlow;

/// For each beat of the period: the swaps that stir a pattern, and those after which the search for one is given up.
const STIRRING: usize = 12;
const PATIENCE: usize = 150;

pub fn search(query: &Query, draw: RandomSample, bookmark: &Bookmark, receive: &mut Receiver) -> ControlFlow<Bookmark> {
    for number in bookmark.0.first().copied().unwrap_or(0)..draw.count {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(draw.seed.wrapping_mul(1 << 16) ^ u64::from(number));
        receive(one(query, &mut random).as_deref()).map_break(|()| Bookmark(vec![number + 1]))?;
    }
    ControlFlow::Continue(())
}

/// Every kind is made of plain siteswaps: a multiplex of two, and a synchronous pattern of one whose beats are its hands.
fn one(query: &Query, random: &mut impl Rng) -> Option<Vec<u16>> {
    let (period, balls) = (query.period, query.balls as u16);
    let mut layers = match query.kind {
        PatternKind::Multiplex => vec![vec![balls.checked_sub(1)?; period], vec![1; period]],
        _ => vec![vec![balls; period]],
    };
    let mut faults = faults_of(query, &layers);
    for step in 0..PATIENCE * period.max(20) {
        let (layer, beat) = (random.random_range(0..layers.len()), random.random_range(0..period));
        let gap = random.random_range(1..=query.max_throw.max(1) as u16);
        let other = (beat + usize::from(gap)) % period;
        let before = [layers[layer][beat], layers[layer][other]];
        if let Some(shorter) =
            before[0].checked_sub(gap).filter(|_| other != beat && usize::from(before[1] + gap) <= query.max_throw + 1)
        {
            (layers[layer][beat], layers[layer][other]) = (before[1] + gap, shorter);
            // Now and then a step back leads out of a corner.
            match faults_of(query, &layers) {
                now if now <= faults
                    || (faults > 0 && now == faults + 1 && random.random_ratio(1, 4 * period as u32)) =>
                {
                    faults = now
                }
                _ => (layers[layer][beat], layers[layer][other]) = before.into(),
            }
        }
        let is_due = step >= STIRRING * period.max(20) && step % period == 0 && faults == 0;
        if let Some(row) = is_due.then(|| row_of(query.kind, &layers)).filter(|row| query.accepts_states(row)) {
            return Some(row);
        }
    }
    None
}

fn row_of(kind: PatternKind, layers: &[Vec<u16>]) -> Vec<u16> {
    match (kind, layers) {
        (PatternKind::Multiplex, [one, other]) => {
            one.iter().zip(other).map(|(a, b)| a.max(b) * pairs::BASE + a.min(b)).collect()
        }
        // From the right hand, the left one of the same beats is one place nearer.
        (PatternKind::Synchronous, _) => {
            layers[0].chunks(2).map(|pair| pair[0] * pairs::BASE + pair[1] + 2 * (pair[1] % 2)).collect()
        }
        _ => layers[0].clone(),
    }
}

fn faults_of(query: &Query, layers: &[Vec<u16>]) -> usize {
    let row = row_of(query.kind, layers);
    let throws = row.iter().flat_map(|&code| query.throws(code));
    query.faults(&row) + throws.filter(|&throw| !query.allows_throw(throw)).count()
}
