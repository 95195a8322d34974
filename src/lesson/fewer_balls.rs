//! What is left of a pattern when balls are taken out of it.

use crate::siteswap::{Beat, Hand, MAX_PERIOD, Pattern, Sequence, Throw};
use std::collections::BTreeSet;

/// Balls are taken out only if all are back where they started within this many beats.
const LONGEST_PROP_CYCLE: usize = 420;

/// The balls that a pattern's first beats take, numbered as its ladder has them.
pub fn used_in(pattern: &Pattern, beats: usize) -> BTreeSet<usize> {
    let ladder = pattern.moves().ladder(1);
    (0..beats as i64)
        .flat_map(|beat| ladder.throws_at(beat))
        .map(|(_, ball)| ball)
        .collect()
}

/// The pattern with only these balls, and each of their throws on its beat. Returns `None` if that
/// is too long to write.
pub fn keeping(pattern: &Pattern, balls: &BTreeSet<usize>) -> Option<Sequence> {
    let ladder = pattern.moves().ladder(1);
    if ladder.prop_cycle() > LONGEST_PROP_CYCLE {
        return None;
    }
    let whole = Sequence::new(
        (0..ladder.prop_cycle())
            .map(|beat| pattern.beat_at(beat))
            .collect(),
        false,
    );
    let remainder = whole.map_throws(|beat, hand, _| {
        ladder
            .throws_at(beat as i64)
            .filter(|(rung, ball)| rung.from.hand == hand && balls.contains(ball))
            .map(|(rung, _)| rung.throw)
            .collect()
    });
    Some(shortest_unit(remainder.beats())).filter(|unit| unit.beats().len() <= MAX_PERIOD)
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
