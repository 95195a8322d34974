//! What is left of a pattern when balls are taken out of it.

use crate::siteswap::{Beat, Hand, Pattern, Sequence, Throw};

/// Nobody keeps count through a longer part.
const LONGEST: usize = 16;
/// Of the beats until every ball is back where it started.
const LONGEST_LOOP: usize = 420;
/// Up to so many, every choice of balls is tried.
const FEW_BALLS: usize = 7;

pub struct PartialPattern {
    pub sequence: Sequence,
    pub balls: usize,
    pub is_an_orbit: bool,
}

/// With `stays_in_step` each keeps its beats, as written hands need.
pub fn parts(pattern: &Pattern, stays_in_step: bool) -> Vec<PartialPattern> {
    let tidy = |beats: Vec<Beat>| {
        let unit = shortest(&beats);
        Pattern::new(if stays_in_step { unit } else { from_its_highest(&unit) }).ok()
    };
    let part = |pattern: Pattern, is_an_orbit| PartialPattern {
        balls: pattern.balls(),
        sequence: Sequence::clone(&pattern),
        is_an_orbit,
    };
    let written_out = |own: &Sequence| Vec::from_iter((0..own.cycle()).map(|beat| own.beat_at(beat)));
    let mut parts = Vec::new();
    for [alone, without] in pattern.orbits() {
        parts.extend(tidy(written_out(&alone)).map(|own| part(own, true)));
        parts.extend(tidy(written_out(&without)).map(|own| part(own, false)));
    }
    let (ladder, balls) = (pattern.moves().ladder(1), pattern.balls());
    if ladder.prop_cycle() <= LONGEST_LOOP && balls < 16 {
        let whole = Sequence::new((0..ladder.prop_cycle()).map(|beat| pattern.beat_at(beat)).collect(), false);
        let is_tried = |kept: &u32| balls <= FEW_BALLS || (kept + 1).is_power_of_two();
        for kept in (1..(1 << balls) - 1).filter(is_tried) {
            let left = whole.map_throws(|beat, hand, _| {
                let own = ladder
                    .throws_at(beat as i64)
                    .filter(|(rung, ball)| rung.from.hand == hand && kept >> ball & 1 == 1);
                own.map(|(rung, _)| rung.throw).collect()
            });
            parts.extend(tidy(left.beats().to_vec()).map(|own| part(own, false)));
        }
    }
    let longest = LONGEST.max(pattern.beats().len());
    parts.retain(|part| (1..balls).contains(&part.balls) && part.sequence.beats().len() <= longest);
    parts
}

/// `beats` is a whole number of cycles.
fn shortest(beats: &[Beat]) -> Sequence {
    let repeats = |length: usize, swaps: bool| {
        let is_next = |(beat, later): (&Beat, &Beat)| *later == if swaps { beat.mirrored() } else { beat.clone() };
        beats.len().is_multiple_of(length) && beats.iter().zip(beats.iter().cycle().skip(length)).all(is_next)
    };
    let tries = (1..beats.len()).flat_map(|length| [(length, false), (length, true)]);
    let (length, swaps) =
        tries.into_iter().find(|&(length, swaps)| repeats(length, swaps)).unwrap_or((beats.len(), false));
    Sequence::new(beats[..length].to_vec(), swaps)
}

/// As jugglers would write it. Each hand keeps its own throws.
fn from_its_highest(sequence: &Sequence) -> Sequence {
    let (length, first) = (sequence.beats().len(), &sequence.beats()[0]);
    let turned = |start: usize| Vec::from_iter((start..start + length).map(|beat| sequence.beat_at(beat)));
    let begins_alike = |start: &usize| match (first, sequence.beat_at(*start)) {
        (Beat::Solo(one, _), Beat::Solo(other, _)) => *one == other,
        (Beat::Both { .. }, Beat::Both { .. }) => true,
        _ => false,
    };
    let heights = |beats: &Vec<Beat>| {
        let of = |beat: &Beat| Hand::BOTH.map(|hand| beat.throws(hand).iter().map(|throw| throw.value).sum::<u16>());
        Vec::from_iter(beats.iter().map(of).map(|[right, left]| (right + left, right)))
    };
    let best = (0..sequence.cycle()).filter(begins_alike).map(turned).max_by_key(heights);
    best.map_or_else(|| sequence.clone(), |beats| Sequence::new(beats, sequence.swaps_hands()))
}

/// One ball that makes only this throw. None for a crossed odd number, which no simple rhythm has.
pub fn alone(throw: Throw) -> Option<Sequence> {
    let (nothing, beats) = (vec![Throw::plain(0)], usize::from(throw.value));
    let own = |beat: usize| if beat == 0 { vec![throw] } else { nothing.clone() };
    let beat = |beat: usize| match throw.switched {
        false => Beat::Solo(Hand::on_beat(beat), own(beat)),
        true if beat % 2 == 1 => Beat::Rest,
        true => Beat::Both { left: nothing.clone(), right: own(beat) },
    };
    (!throw.switched || beats.is_multiple_of(2)).then(|| Sequence::new((0..beats).map(beat).collect(), throw.switched))
}
