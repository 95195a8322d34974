//! The planner's second search. It moves throws and catches until whole clubs and rings miss each
//! other, and every prop misses the juggler.
//!
//! Everything in a motion moves roughly in proportion to the spots of the events around it. So one
//! sampling of the cycle tells what each small move would do, and only the result has to be sampled
//! again.

use super::contacts::NearPair;
use super::{Motion, side};
use glam::{DMat3, DVec3};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

const ROUNDS: usize = 40;
/// Both hands move alike, which looks best, for this many rounds at the start.
const SYMMETRIC_ROUNDS: usize = 14;
/// After a run of this many rounds at most, the search returns to the best attempt.
const ROUNDS_PER_EXCURSION: usize = 4;
/// The search is stuck unless a round brings the penalty below this share of what it was.
const PROGRESS: f64 = 0.95;
/// No spot moves further than this many metres in one round.
const LONGEST_MOVE: f64 = 0.14;
/// A random step has one of these sizes, in metres.
const STEP_SIZES: [f64; 3] = [0.025, 0.06, LONGEST_MOVE];
/// The most that a step goes outwards, up and forwards, as a share of its size.
const STEP_SHAPE: [f64; 3] = [1.0, 0.4, 1.0];
/// This many random steps are tried for a solid that touches something.
const TRIES: usize = 36;
/// This many are tried when the search is stuck, and the solid must move.
const FORCED_TRIES: usize = 2;
/// Any touch is penalised as if it were this many metres deeper.
const TOUCH_PENALTY: f64 = 0.01;
/// A touch between two props or two arms counts this many times as much as another.
const CONSPICUOUS_WEIGHT: f64 = 6.0;
/// The cost of a squared metre between a spot and its preferred position.
const OFFSET_COST: f64 = 0.25;
/// A juggler counts as this many solids in the estimate of what sampling a cycle costs.
const SOLIDS_PER_JUGGLER: usize = 6;

/// How far an event's spot may be from its preferred position.
#[derive(Clone, Copy)]
pub enum Leeway<'a> {
    /// The least and the greatest offset: outwards, up and forwards.
    Between([DVec3; 2]),
    /// For each event, the metres that it may move in any direction.
    Within(&'a [f64]),
}

impl Leeway<'_> {
    pub const USUAL: Self =
        Self::Between([DVec3::new(-0.1, -0.06, -0.13), DVec3::new(0.13, 0.08, 0.13)]);
    /// Crossed arms are already near the chest, or near full stretch.
    pub const CROSSED_ARMS: Self = Self::Between([
        DVec3::new(-0.07, -0.04, -0.09),
        DVec3::new(0.09, 0.08, 0.07),
    ]);
    /// Bounces keep their height, because at another height a bounce might no longer fit its time.
    pub const LEVEL: Self =
        Self::Between([DVec3::new(-0.1, 0.0, -0.1), DVec3::new(0.13, 0.0, 0.16)]);

    /// Limits an event's offset from its preferred position to this leeway.
    fn allow(self, event: usize, offset: DVec3) -> DVec3 {
        match self {
            Self::Between([least, most]) => offset.clamp(least, most),
            Self::Within(metres) => offset.clamp_length_max(metres[event]),
        }
    }
}

/// What [`untangle`] may change in a motion, and how much work it may do.
pub struct UntangleOptions<'a> {
    /// The spots when nothing is in the way.
    pub preferred: &'a [DVec3],
    /// Two ways to sort the events into groups that move alike: with both hands alike, and with
    /// each on its own. Each gives for every event the first event of its group.
    pub groups: [Vec<usize>; 2],
    pub leeway: Leeway<'a>,
    /// The number of pairs that may be compared. Work is counted, not timed, so that every machine
    /// plans the same motion.
    pub budget: usize,
}

struct UntanglingTrial {
    spots: Vec<DVec3>,
    motion: Motion,
    /// The sum of the penalties of all pairs, which is zero if nothing touches.
    penalty: f64,
}

/// How bad the overlap of a pair would be if each event's spot were moved by `shift`.
fn penalty(pair: &NearPair, shift: impl Fn(usize) -> DVec3) -> f64 {
    let depth = pair.depth(shift);
    if depth == 0.0 {
        return 0.0;
    }
    let weight = if pair.is_conspicuous() {
        CONSPICUOUS_WEIGHT
    } else {
        1.0
    };
    (TOUCH_PENALTY + depth) * weight
}

/// Moves `spots` until nothing touches, and returns the best motion that `assemble` made of them. A
/// motion that is too long to sample within the budget stays as it is.
pub fn untangle(
    spots: Vec<DVec3>,
    options: &UntangleOptions,
    assemble: impl Fn(&[DVec3]) -> Motion,
) -> Motion {
    let &UntangleOptions {
        preferred,
        groups: [ref symmetric_groups, ref free_groups],
        leeway,
        budget,
    } = options;
    let first = assemble(&spots);
    let sampling_cost = first.sample_count()
        * (first.prop_count() + SOLIDS_PER_JUGGLER * first.jugglers()).pow(2)
        / 4;
    if sampling_cost > budget {
        return first;
    }
    let judge = |spots: Vec<DVec3>, motion: Motion| UntanglingTrial {
        penalty: motion
            .near_pairs(0.0)
            .iter()
            .map(|pair| penalty(pair, |_| DVec3::ZERO))
            .sum(),
        spots,
        motion,
    };
    let mut best = judge(spots, first);
    let mut search = UntanglingSearch {
        random: Xoshiro256PlusPlus::seed_from_u64(0),
        budget,
        preferred,
        leeway,
    };
    let mut latest = None;
    let mut was_better = true;
    for round in 0..ROUNDS {
        if best.penalty == 0.0 || search.budget == 0 {
            break;
        }
        let from: &UntanglingTrial = latest.as_ref().unwrap_or(&best);
        search.budget = search.budget.saturating_sub(sampling_cost);
        let groups = if round < SYMMETRIC_ROUNDS {
            symmetric_groups
        } else {
            free_groups
        };
        let spots = search.improve(from, groups, !was_better);
        let motion = assemble(&spots);
        let next = judge(spots, motion);
        was_better = next.penalty < PROGRESS * from.penalty;
        // A worse attempt is followed a little way, as it may lead out of a corner.
        if next.penalty < best.penalty {
            best = next;
            latest = None;
        } else if round % ROUNDS_PER_EXCURSION == ROUNDS_PER_EXCURSION - 1 {
            latest = None;
        } else {
            latest = Some(next);
        }
    }
    Motion {
        props_touch: best.penalty > 0.0,
        ..best.motion
    }
}

struct UntanglingSearch<'a> {
    random: Xoshiro256PlusPlus,
    budget: usize,
    preferred: &'a [DVec3],
    leeway: Leeway<'a>,
}

impl UntanglingSearch<'_> {
    /// Runs one round, and returns the new spots. With `is_stuck`, something that touches is first
    /// sent elsewhere, whatever that costs.
    fn improve(
        &mut self,
        UntanglingTrial { spots, motion, .. }: &UntanglingTrial,
        groups: &[usize],
        is_stuck: bool,
    ) -> Vec<DVec3> {
        let timeline = &motion.timeline;
        let pairs = motion.near_pairs(LONGEST_MOVE);
        // A pinned event gets none of its group's shift.
        let outwards = |event: usize| {
            let event = &timeline.events[event];
            if event.is_pinned {
                DVec3::ZERO
            } else {
                DVec3::new(side(event.holder.hand), 1.0, 1.0)
            }
        };
        let groups_of = |pair: &NearPair| {
            pair.0
                .into_iter()
                .flat_map(|swept| swept.follows)
                .filter(|(_, share)| *share > 0.0)
                .map(|(event, _)| groups[event])
        };
        let mut pairs_of = vec![Vec::new(); groups.len()];
        for (index, pair) in pairs.iter().enumerate() {
            for group in groups_of(pair) {
                pairs_of[group].push(index);
            }
        }
        let mut shifts = vec![DVec3::ZERO; groups.len()];
        let to_stage = Vec::from_iter((0..spots.len()).map(|event| {
            DMat3::from_quat(timeline.stand_at(event).turn())
                * DMat3::from_diagonal(outwards(event))
        }));
        let penalty_with = |pair: usize, shifts: &[DVec3]| {
            penalty(&pairs[pair], |event| {
                to_stage[event] * shifts[groups[event]]
            })
        };
        let mut penalties =
            Vec::from_iter((0..pairs.len()).map(|pair| penalty_with(pair, &shifts)));
        let offsets = Vec::from_iter(
            (0..spots.len()).map(|event| (spots[event] - self.preferred[event]) * outwards(event)),
        );
        let group_count = groups
            .iter()
            .enumerate()
            .filter(|(event, group)| event == *group)
            .count();
        for turn in 0..2 * group_count {
            let touching = (0..pairs.len())
                .filter(|&pair| penalties[pair] > 0.0)
                .choose(&mut self.random);
            let Some(touching) = touching else { break };
            if self.budget == 0 {
                break;
            }
            let movable = pairs[touching]
                .0
                .into_iter()
                .filter(|swept| swept.follows.iter().any(|(_, share)| *share > 0.0));
            let Some(swept) = movable.choose(&mut self.random) else {
                continue;
            };
            let moved = swept.follows.map(|(event, _)| groups[event]);
            let mut involved = [&pairs_of[moved[0]][..], &pairs_of[moved[1]][..]].concat();
            // The pairs that touch come first, as they soonest show that a move is no good.
            involved.sort_unstable_by_key(|&pair| (penalties[pair] == 0.0, pair));
            involved.dedup();
            let effort = |shifts: &[DVec3]| {
                moved
                    .iter()
                    .map(|&group| OFFSET_COST * (offsets[group] + shifts[group]).length_squared())
                    .sum::<f64>()
            };
            let before = moved.map(|group| shifts[group]);
            let is_forced = is_stuck && turn == 0;
            let mut best = before;
            let mut best_cost = if is_forced {
                f64::INFINITY
            } else {
                involved.iter().map(|&pair| penalties[pair]).sum::<f64>() + effort(&shifts)
            };
            let tries = if is_forced { FORCED_TRIES } else { TRIES };
            for _ in 0..tries {
                for ((group, before), step) in
                    moved.into_iter().zip(before).zip(self.steps(is_forced))
                {
                    let wanted = (before + step).clamp_length_max(LONGEST_MOVE) + offsets[group];
                    shifts[group] = self.leeway.allow(group, wanted) - offsets[group];
                }
                let mut cost = effort(&shifts);
                for &pair in &involved {
                    if cost >= best_cost {
                        break;
                    }
                    self.budget = self.budget.saturating_sub(1);
                    cost += penalty_with(pair, &shifts);
                }
                if cost < best_cost {
                    best = moved.map(|group| shifts[group]);
                    best_cost = cost;
                }
            }
            for (group, shift) in moved.into_iter().zip(best) {
                shifts[group] = shift;
            }
            for pair in involved {
                penalties[pair] = penalty_with(pair, &shifts);
            }
        }
        (0..spots.len())
            .map(|event| spots[event] + shifts[groups[event]] * outwards(event))
            .collect()
    }

    /// Random steps for two neighbouring events. Either one of them moves, or both alike, or each
    /// its own way.
    fn steps(&mut self, is_long: bool) -> [DVec3; 2] {
        let length = if is_long {
            LONGEST_MOVE
        } else {
            STEP_SIZES[self.random.random_range(0..STEP_SIZES.len())]
        };
        let mut random_step =
            || DVec3::from(STEP_SHAPE.map(|most| self.random.random_range(-most..=most))) * length;
        let one = random_step();
        let other = random_step();
        [
            [one, DVec3::ZERO],
            [DVec3::ZERO, one],
            [one, one],
            [one, other],
        ][self.random.random_range(0..4)]
    }
}
