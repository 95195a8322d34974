//! Random patterns, for periods that are too long to list. Starting from the basic pattern, the
//! landings of two throws are swapped at random until the filters are met.

use super::shuffling::{MIN_BUDGET_BEATS, keeps_swap};
use super::{GeneratorQuery, PatternKind, RandomSample, Resume, RowCallback, pairs, prechac};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use std::ops::ControlFlow;

/// For each beat of the period, so many swaps shuffle a pattern before it can be accepted.
const SHUFFLE_SWAPS_PER_BEAT: usize = 12;
/// The search for a pattern is given up after so many swaps for each beat of the period.
const MAX_SWAPS_PER_BEAT: usize = 150;

/// Draw a sample. There is one query for each period, and each draw takes one of them at random.
pub fn search(
    queries: &[GeneratorQuery],
    sample: RandomSample,
    resume: &[u16],
    receive: &mut RowCallback,
) -> ControlFlow<Resume> {
    for number in resume.first().copied().unwrap_or(0)..sample.count {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(
            sample.seed.wrapping_mul(1 << u16::BITS) ^ u64::from(number),
        );
        let query = match queries {
            [] => break,
            [only] => only,
            several => &several[random.random_range(0..several.len())],
        };
        let row = match query.kind {
            PatternKind::Prechac { jugglers } => prechac::random_row(query, jugglers, &mut random),
            _ => random_row(query, &mut random),
        };
        receive(row.as_deref()).map_break(|()| vec![number + 1])?;
    }
    ControlFlow::Continue(())
}

/// Draw one row, or give up with None.
///
/// Every kind is made of layers, which are plain siteswaps. A multiplex has two layers, and a
/// synchronous pattern has one whose beats stand for its hands.
fn random_row(query: &GeneratorQuery, random: &mut impl Rng) -> Option<Vec<u16>> {
    let period = query.period;
    let balls = query.balls as u16;
    let mut layers = match query.kind {
        PatternKind::Multiplex => vec![vec![balls.checked_sub(1)?; period], vec![1; period]],
        _ => vec![vec![balls; period]],
    };
    let mut faults = count_faults(query, &layers);
    let budget_beats = period.max(MIN_BUDGET_BEATS);
    for step in 0..MAX_SWAPS_PER_BEAT * budget_beats {
        let layer = random.random_range(0..layers.len());
        let beat = random.random_range(0..period);
        let gap = random.random_range(1..=query.max_throw.max(1) as u16);
        let other_beat = (beat + usize::from(gap)) % period;
        let value = layers[layer][beat];
        let other_value = layers[layer][other_beat];
        if value >= gap
            && other_beat != beat
            && usize::from(other_value + gap) <= query.max_throw + 1
        {
            layers[layer][beat] = other_value + gap;
            layers[layer][other_beat] = value - gap;
            let new_faults = count_faults(query, &layers);
            if keeps_swap(faults, new_faults, period, random) {
                faults = new_faults;
            } else {
                layers[layer][beat] = value;
                layers[layer][other_beat] = other_value;
            }
        }
        let is_shuffled = step >= SHUFFLE_SWAPS_PER_BEAT * budget_beats;
        if is_shuffled && step % period == 0 && faults == 0 {
            let row = row_of(query.kind, &layers);
            if query.accepts_states(&row) {
                return Some(row);
            }
        }
    }
    None
}

/// Encode the layers as one row of codes.
fn row_of(kind: PatternKind, layers: &[Vec<u16>]) -> Vec<u16> {
    match (kind, layers) {
        (PatternKind::Multiplex, [one, other]) => one
            .iter()
            .zip(other)
            .map(|(a, b)| a.max(b) * pairs::CODE_BASE + a.min(b))
            .collect(),
        // A pair's left hand comes one place before its right hand. So an odd value from the right
        // is a crossing throw that is one higher, and the number for that is two higher.
        (PatternKind::Synchronous, _) => layers[0]
            .chunks(2)
            .map(|pair| pair[0] * pairs::CODE_BASE + pair[1] + 2 * (pair[1] % 2))
            .collect(),
        _ => layers[0].clone(),
    }
}

/// Count how often the layers violate the query, leaving aside its filters on states.
fn count_faults(query: &GeneratorQuery, layers: &[Vec<u16>]) -> usize {
    let row = row_of(query.kind, layers);
    let throws = row.iter().flat_map(|&code| query.throws(code));
    query.faults(&row) + throws.filter(|&throw| !query.allows_throw(throw)).count()
}
