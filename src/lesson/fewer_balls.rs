//! Partial patterns: what is left of a pattern when balls are taken out of it.

use crate::siteswap::{Beat, Hand, Pattern, Sequence, Throw};

/// The most beats of a partial pattern, unless the whole has more. Nobody keeps count for longer.
const LONGEST_PART: usize = 16;
/// Single balls are taken out only if all are back where they started within this many beats.
const LONGEST_PROP_CYCLE: usize = 420;
/// Single balls are taken out only of a pattern with at most this many.
const MOST_BALLS: usize = 15;
/// Up to this many balls, every subset is tried. With more, only the first ball is tried, the first
/// two, and so on.
const MOST_BALLS_FOR_ALL_SUBSETS: usize = 7;

/// The throws of some of a pattern's balls.
pub struct PartialPattern {
    pub sequence: Sequence,
    pub balls: usize,
    pub is_an_orbit: bool,
}

/// Find the partial patterns: each orbit, the rest without it, and other subsets of the balls.
///
/// With `keeps_start`, every throw stays on its beat, which written hand movements need. Otherwise
/// each part is rotated to start with its highest throw.
pub fn parts(pattern: &Pattern, keeps_start: bool) -> Vec<PartialPattern> {
    let part = |beats: &[Beat], is_an_orbit: bool| {
        let unit = shortest_unit(beats);
        let part = Pattern::new(if keeps_start {
            unit
        } else {
            rotated_to_highest(&unit)
        })
        .ok()?;
        Some(PartialPattern {
            balls: part.balls(),
            sequence: Sequence::clone(&part),
            is_an_orbit,
        })
    };
    let full_cycle = |sequence: &Sequence| {
        Vec::from_iter((0..sequence.cycle()).map(|beat| sequence.beat_at(beat)))
    };
    let mut parts = Vec::new();
    for [orbit, rest] in pattern.orbits() {
        parts.extend(part(&full_cycle(&orbit), true));
        parts.extend(part(&full_cycle(&rest), false));
    }
    let ladder = pattern.moves().ladder(1);
    let balls = pattern.balls();
    if ladder.prop_cycle() <= LONGEST_PROP_CYCLE && balls <= MOST_BALLS {
        let whole = Sequence::new(
            (0..ladder.prop_cycle())
                .map(|beat| pattern.beat_at(beat))
                .collect(),
            false,
        );
        // `kept` is a bit mask of the balls that stay in.
        let is_tried =
            |kept: &u32| balls <= MOST_BALLS_FOR_ALL_SUBSETS || (kept + 1).is_power_of_two();
        for kept in (1..(1 << balls) - 1).filter(is_tried) {
            let remainder = whole.map_throws(|beat, hand, _| {
                ladder
                    .throws_at(beat as i64)
                    .filter(|(rung, ball)| rung.from.hand == hand && kept >> ball & 1 == 1)
                    .map(|(rung, _)| rung.throw)
                    .collect()
            });
            parts.extend(part(remainder.beats(), false));
        }
    }
    let longest = LONGEST_PART.max(pattern.beats().len());
    parts.retain(|part| (1..balls).contains(&part.balls) && part.sequence.beats().len() <= longest);
    parts
}

/// The shortest sequence that gives `beats` when it is repeated, perhaps with the hands swapped.
/// `beats` must be a whole number of cycles.
fn shortest_unit(beats: &[Beat]) -> Sequence {
    let repeats = |length: usize, swaps: bool| {
        let is_repeat = |(beat, later): (&Beat, &Beat)| {
            *later == if swaps { beat.mirrored() } else { beat.clone() }
        };
        beats.len().is_multiple_of(length)
            && beats
                .iter()
                .zip(beats.iter().cycle().skip(length))
                .all(is_repeat)
    };
    let mut candidates = (1..beats.len()).flat_map(|length| [(length, false), (length, true)]);
    let (length, swaps) = candidates
        .find(|&(length, swaps)| repeats(length, swaps))
        .unwrap_or((beats.len(), false));
    Sequence::new(beats[..length].to_vec(), swaps)
}

/// Rotate a sequence to start with its highest throw, as jugglers would write it. Each hand keeps
/// its own throws.
fn rotated_to_highest(sequence: &Sequence) -> Sequence {
    let length = sequence.beats().len();
    let first = &sequence.beats()[0];
    let rotated =
        |start: usize| Vec::from_iter((start..start + length).map(|beat| sequence.beat_at(beat)));
    let starts_with_same_hand = |start: &usize| match (first, sequence.beat_at(*start)) {
        (Beat::Solo(one, _), Beat::Solo(other, _)) => *one == other,
        (Beat::Both { .. }, Beat::Both { .. }) => true,
        _ => false,
    };
    let heights = |beats: &Vec<Beat>| {
        let sum_per_hand = |beat: &Beat| {
            Hand::BOTH.map(|hand| {
                beat.throws(hand)
                    .iter()
                    .map(|throw| throw.value)
                    .sum::<u16>()
            })
        };
        Vec::from_iter(
            beats
                .iter()
                .map(sum_per_hand)
                .map(|[right, left]| (right + left, right)),
        )
    };
    let best = (0..sequence.cycle())
        .filter(starts_with_same_hand)
        .map(rotated)
        .max_by_key(heights);
    best.map_or_else(
        || sequence.clone(),
        |beats| Sequence::new(beats, sequence.swaps_hands()),
    )
}

/// The pattern of one ball that makes only this throw. Returns `None` for an odd number with an
/// `x`, which fits no simple rhythm.
pub fn single_throw(throw: Throw) -> Option<Sequence> {
    let beats = usize::from(throw.value);
    if throw.switched && !beats.is_multiple_of(2) {
        return None;
    }
    let nothing = vec![Throw::plain(0)];
    let throws_at = |beat: usize| {
        if beat == 0 {
            vec![throw]
        } else {
            nothing.clone()
        }
    };
    let beat_at = |beat: usize| {
        if !throw.switched {
            Beat::Solo(Hand::on_beat(beat), throws_at(beat))
        } else if beat % 2 == 1 {
            Beat::Rest
        } else {
            Beat::Both {
                left: nothing.clone(),
                right: throws_at(beat),
            }
        }
    };
    Some(Sequence::new(
        (0..beats).map(beat_at).collect(),
        throw.switched,
    ))
}
