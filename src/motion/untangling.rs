//! Moving throws and catches until whole clubs and rings miss each other, and every prop misses the juggler.
//!
//! Everything in a motion moves about in proportion to the places of the events around it. So one sampling of the
//! cycle tells what each small move would do, and only the result has to be sampled again.

use super::contacts::Pair;
use super::{Motion, side};
use glam::{DMat3, DVec3};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

const ROUNDS: usize = 40;
/// The rounds in which both hands move alike, which looks best.
const SYMMETRIC_ROUNDS: usize = 14;
const LONGEST_MOVE: f64 = 0.14;
const TRIES: usize = 36;

/// How far an event may be from where it would like to be.
#[derive(Clone, Copy)]
pub enum Leeway<'a> {
    /// From the least to the most: outwards, up and forwards.
    Between([DVec3; 2]),
    /// Metres in any direction, for each event.
    Within(&'a [f64]),
}

impl Leeway<'_> {
    pub const USUAL: Self = Self::Between([DVec3::new(-0.1, -0.06, -0.13), DVec3::new(0.13, 0.08, 0.13)]);
    /// Crossed arms are already near the chest, or near full stretch.
    pub const CRAMPED: Self = Self::Between([DVec3::new(-0.07, -0.04, -0.09), DVec3::new(0.09, 0.08, 0.07)]);
    /// At another height a bounce might no longer fit its time.
    pub const LEVEL: Self = Self::Between([DVec3::new(-0.1, 0.0, -0.1), DVec3::new(0.13, 0.0, 0.16)]);

    fn allow(self, event: usize, offset: DVec3) -> DVec3 {
        match self {
            Self::Between([least, most]) => offset.clamp(least, most),
            Self::Within(metres) => offset.clamp_length_max(metres[event]),
        }
    }
}

/// What may be done about a motion.
pub struct Freedom<'a> {
    /// The spots when nothing is in the way.
    pub liked: &'a [DVec3],
    /// For each event the first one that must move like it: with both hands alike, and with each on its own.
    pub knobs: [Vec<usize>; 2],
    pub leeway: Leeway<'a>,
    /// In pairs compared. Work is counted, not timed, so that every machine plans the same motion.
    pub budget: usize,
}

struct Attempt {
    spots: Vec<DVec3>,
    motion: Motion,
    /// Zero if nothing touches.
    harm: f64,
}

fn harm(pair: &Pair, shift: impl Fn(usize) -> DVec3) -> f64 {
    match pair.depth(shift) {
        0.0 => 0.0,
        depth => (0.01 + depth) * if pair.is_grave() { 6.0 } else { 1.0 },
    }
}

/// A motion that is too long to sample within the budget stays as it is.
pub fn untangle(spots: Vec<DVec3>, freedom: &Freedom, assemble: impl Fn(&[DVec3]) -> Motion) -> Motion {
    let &Freedom { liked, ref knobs, leeway, budget } = freedom;
    let first = assemble(&spots);
    let sampling = first.sample_count() * (first.prop_count() + 6 * first.jugglers()).pow(2) / 4;
    if sampling > budget {
        return first;
    }
    let judge = |spots: Vec<DVec3>, motion: Motion| Attempt {
        harm: motion.near_pairs(0.0).iter().map(|pair| harm(pair, |_| DVec3::ZERO)).sum(),
        spots,
        motion,
    };
    let mut best = judge(spots, first);
    let mut search = Search { random: Xoshiro256PlusPlus::seed_from_u64(0), budget, liked, leeway };
    let (mut latest, mut was_better) = (None, true);
    for round in 0..ROUNDS {
        if best.harm == 0.0 || search.budget == 0 {
            break;
        }
        let from: &Attempt = latest.as_ref().unwrap_or(&best);
        search.budget = search.budget.saturating_sub(sampling);
        let spots = search.improve(from, &knobs[usize::from(round >= SYMMETRIC_ROUNDS)], !was_better);
        let motion = assemble(&spots);
        let next = judge(spots, motion);
        was_better = next.harm < 0.95 * from.harm;
        // A worse attempt is followed a little way, as it may lead out of a corner.
        if next.harm < best.harm {
            (best, latest) = (next, None);
        } else {
            latest = Some(next).filter(|_| round % 4 != 3);
        }
    }
    Motion { props_touch: best.harm > 0.0, ..best.motion }
}

struct Search<'a> {
    random: Xoshiro256PlusPlus,
    budget: usize,
    liked: &'a [DVec3],
    leeway: Leeway<'a>,
}

impl Search<'_> {
    /// With `is_stuck`, something that touches is first sent elsewhere, whatever that costs.
    fn improve(&mut self, Attempt { spots, motion, .. }: &Attempt, knobs: &[usize], is_stuck: bool) -> Vec<DVec3> {
        let (timeline, pairs) = (&motion.timeline, motion.near_pairs(LONGEST_MOVE));
        let outwards = |event: usize| DVec3::new(side(timeline.events[event].holder.hand), 1.0, 1.0);
        let knobs_of = |pair: &Pair| {
            pair.0
                .into_iter()
                .flat_map(|piece| piece.follows)
                .filter(|(_, share)| *share > 0.0)
                .map(|(event, _)| knobs[event])
        };
        let mut pairs_of = vec![Vec::new(); knobs.len()];
        for (index, pair) in pairs.iter().enumerate() {
            knobs_of(pair).for_each(|knob| pairs_of[knob].push(index));
        }
        let mut shifts = vec![DVec3::ZERO; knobs.len()];
        let to_stage =
            Vec::from_iter((0..spots.len()).map(|event| {
                DMat3::from_quat(timeline.stand_at(event).turn()) * DMat3::from_diagonal(outwards(event))
            }));
        let harm_with =
            |pair: usize, shifts: &[DVec3]| harm(&pairs[pair], |event| to_stage[event] * shifts[knobs[event]]);
        let mut harms = Vec::from_iter((0..pairs.len()).map(|pair| harm_with(pair, &shifts)));
        let offsets =
            Vec::from_iter((0..spots.len()).map(|event| (spots[event] - self.liked[event]) * outwards(event)));
        for turn in 0..2 * knobs.iter().enumerate().filter(|(event, knob)| event == *knob).count() {
            let touching = (0..pairs.len()).filter(|&pair| harms[pair] > 0.0).choose(&mut self.random);
            let Some(touching) = touching.filter(|_| self.budget > 0) else { break };
            let movable =
                pairs[touching].0.into_iter().filter(|piece| piece.follows.iter().any(|(_, share)| *share > 0.0));
            let Some(piece) = movable.choose(&mut self.random) else { continue };
            let moved = piece.follows.map(|(event, _)| knobs[event]);
            let mut involved = [&pairs_of[moved[0]][..], &pairs_of[moved[1]][..]].concat();
            // Those that touch come first, as they soonest show that a move is no good.
            involved.sort_unstable_by_key(|&pair| (harms[pair] == 0.0, pair));
            involved.dedup();
            let effort = |shifts: &[DVec3]| {
                moved.iter().map(|&knob| 0.25 * (offsets[knob] + shifts[knob]).length_squared()).sum::<f64>()
            };
            let before = moved.map(|knob| shifts[knob]);
            let is_forced = is_stuck && turn == 0;
            let mut best = (
                if is_forced {
                    f64::INFINITY
                } else {
                    involved.iter().map(|&pair| harms[pair]).sum::<f64>() + effort(&shifts)
                },
                before,
            );
            for _ in 0..if is_forced { 2 } else { TRIES } {
                for ((knob, before), step) in moved.into_iter().zip(before).zip(self.steps(is_forced)) {
                    let wanted = (before + step).clamp_length_max(LONGEST_MOVE) + offsets[knob];
                    shifts[knob] = self.leeway.allow(knob, wanted) - offsets[knob];
                }
                let mut cost = effort(&shifts);
                for &pair in &involved {
                    if cost >= best.0 {
                        break;
                    }
                    self.budget = self.budget.saturating_sub(1);
                    cost += harm_with(pair, &shifts);
                }
                if cost < best.0 {
                    best = (cost, moved.map(|knob| shifts[knob]));
                }
            }
            moved.into_iter().zip(best.1).for_each(|(knob, shift)| shifts[knob] = shift);
            involved.into_iter().for_each(|pair| harms[pair] = harm_with(pair, &shifts));
        }
        (0..spots.len()).map(|event| spots[event] + shifts[knobs[event]] * outwards(event)).collect()
    }

    /// For two neighbouring events: one of them, both alike, or each its own way.
    fn steps(&mut self, is_long: bool) -> [DVec3; 2] {
        let length = if is_long { LONGEST_MOVE } else { [0.025, 0.06, LONGEST_MOVE][self.random.random_range(0..3)] };
        let [one, other] =
            [(); 2].map(|()| DVec3::from([1.0, 0.4, 1.0].map(|most| self.random.random_range(-most..=most))) * length);
        [[one, DVec3::ZERO], [DVec3::ZERO, one], [one, one], [one, other]][self.random.random_range(0..4)]
    }
}
