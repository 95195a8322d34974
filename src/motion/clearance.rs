//! Shifting throws and catches a little, as jugglers do, until flights miss each other.
//!
//! Two props in the air fall alike, so one moves in a straight line as seen from the other and
//! their closest approach has a closed form. Shifts are horizontal, so the moments at which two
//! flights are level are found once.

use super::timeline::Timeline;
use super::{PROP_RADIUS, Trajectory, side};
use glam::{DVec2, DVec3};

/// Outwards and forwards, in metres.
pub type Shift = DVec2;

const RELEASE_SHIFTS: [f64; 4] = [0.0, 0.04, -0.045, 0.08];
const CATCH_SHIFTS: [f64; 5] = [0.0, 0.035, -0.04, 0.07, -0.08];
const DEPTHS: [(f64, f64); 9] = [
    (0.0, 0.0),
    (0.04, 0.04),
    (-0.04, -0.04),
    (0.08, 0.08),
    (-0.08, -0.08),
    (0.08, 0.0),
    (-0.08, 0.0),
    (0.0, 0.08),
    (0.0, -0.08),
];
const SAFE_DISTANCE: f64 = 2.0 * PROP_RADIUS + 0.004;
/// Far above what looks and effort can add up to.
const COLLISION_COST: f64 = 1000.0;

/// A stretch of time in which two flights are nearly level.
struct Encounter {
    legs: [usize; 2],
    /// How much of each flight is done at the start and at the end of the stretch.
    progress: [[f64; 2]; 2],
    rise: [f64; 2],
}

pub struct Clearance<'a> {
    timeline: &'a Timeline,
    unshifted: &'a [Trajectory],
    /// The shift that each event uses; events that mirror each other may share one.
    knob_of_event: &'a [usize],
    encounters: Vec<Encounter>,
    encounters_of_knob: Vec<Vec<usize>>,
    /// The gap that the audience should see. Props are drawn larger in higher patterns.
    visible_gap: f64,
    for_looks: bool,
}

impl<'a> Clearance<'a> {
    pub fn new(
        timeline: &'a Timeline,
        unshifted: &'a [Trajectory],
        knob_of_event: &'a [usize],
        for_looks: bool,
    ) -> Self {
        let top = unshifted.iter().map(|flight| flight.apex().y).fold(0.0, f64::max);
        let mut clearance = Self {
            timeline,
            unshifted,
            knob_of_event,
            encounters: Vec::new(),
            encounters_of_knob: vec![Vec::new(); knob_of_event.len()],
            visible_gap: if for_looks { (0.04 * top).clamp(0.1, 0.17) } else { SAFE_DISTANCE },
            for_looks,
        };
        for a in 0..unshifted.len() {
            (a..unshifted.len()).for_each(|b| clearance.find_encounters(a, b));
        }
        clearance
    }

    fn find_encounters(&mut self, a: usize, b: usize) {
        let (first, second, cycle) = (&self.timeline.legs[a], &self.timeline.legs[b], self.timeline.cycle);
        let earliest = ((first.start - second.start - second.air) / cycle).ceil() as i64;
        let latest = ((first.start + first.air - second.start) / cycle).floor() as i64;
        for repetition in (earliest..=latest).filter(|&repetition| a != b || repetition > 0) {
            let other_start = second.start + repetition as f64 * cycle;
            let progress = |time: f64| [(time - first.start) / first.air, (time - other_start) / second.air];
            let rise = |time: f64| {
                let height = |leg: usize, done: f64| self.unshifted[leg].at(done * self.unshifted[leg].seconds).y;
                height(a, progress(time)[0]) - height(b, progress(time)[1])
            };
            let mut span = [first.start.max(other_start), (first.start + first.air).min(other_start + second.air)];
            let [from, to] = span.map(rise);
            if from.min(to) > self.visible_gap || from.max(to) < -self.visible_gap {
                continue;
            }
            if (to - from).abs() > 1e-9 {
                let when = |rise: f64| span[0] + (span[1] - span[0]) * (rise - from) / (to - from);
                span = [from, to].map(|rise| when(rise.clamp(-self.visible_gap, self.visible_gap)));
            }
            let encounter = Encounter { legs: [a, b], progress: span.map(progress), rise: span.map(rise) };
            for knob in [a, b].into_iter().flat_map(|leg| self.knobs(leg)).collect::<Vec<_>>() {
                if self.encounters_of_knob[knob].last() != Some(&self.encounters.len()) {
                    self.encounters_of_knob[knob].push(self.encounters.len());
                }
            }
            self.encounters.push(encounter);
        }
    }

    pub fn knobs(&self, leg: usize) -> [usize; 2] {
        let leg = &self.timeline.legs[leg];
        [self.knob_of_event[leg.release], self.knob_of_event[leg.catch]]
    }

    /// The gap between two flights at the start and the end of their encounter.
    fn gaps(&self, encounter: &Encounter, shifts: &[Shift]) -> [DVec3; 2] {
        let ends = |leg: usize| {
            let (flight, leg) = (&self.unshifted[leg], &self.timeline.legs[leg]);
            let shift = |event: usize| {
                let shift = shifts[self.knob_of_event[event]];
                DVec2::new(shift.x * side(self.timeline.events[event].holder.hand), shift.y)
            };
            let from = DVec2::new(flight.from.x, flight.from.z);
            let travel = DVec2::new(flight.velocity.x, flight.velocity.z) * flight.seconds;
            (from + shift(leg.release), travel + shift(leg.catch) - shift(leg.release))
        };
        let (a, b) = (ends(encounter.legs[0]), ends(encounter.legs[1]));
        let gap = |end: usize| {
            let [done_a, done_b] = encounter.progress[end];
            let flat = a.0 + a.1 * done_a - b.0 - b.1 * done_b;
            DVec3::new(flat.x, encounter.rise[end], flat.y)
        };
        [gap(0), gap(1)]
    }

    fn cost(&self, encounter: &Encounter, shifts: &[Shift]) -> f64 {
        let [from, to] = self.gaps(encounter, shifts);
        let seen = closest(from.with_z(0.0), to.with_z(0.0));
        if seen >= self.visible_gap {
            return 0.0;
        }
        let overlap = 1.0 - closest(from, to) / SAFE_DISTANCE;
        let looks = if self.for_looks { (1.0 - seen / self.visible_gap).powi(2) } else { 0.0 };
        looks + if overlap > 0.0 { COLLISION_COST * (1.0 + overlap) } else { 0.0 }
    }

    /// The pairs of legs that still collide.
    pub fn collisions(&self, shifts: &[Shift]) -> impl Iterator<Item = [usize; 2]> {
        self.encounters
            .iter()
            .filter(|encounter| self.cost(encounter, shifts) >= COLLISION_COST)
            .map(|encounter| encounter.legs)
    }

    /// Gives one leg after another its best shifts, staying near `liked`, until none improves or
    /// the `budget` of compared encounters is spent.
    pub fn improve(&self, shifts: &mut [Shift], liked: &[Shift], budget: &mut usize) {
        let mut distinct: Vec<[usize; 2]> = (0..self.unshifted.len()).map(|leg| self.knobs(leg)).collect();
        distinct.sort_unstable();
        distinct.dedup();
        for _ in 0..4 {
            let improved = distinct.iter().filter(|&&knobs| self.improve_leg(knobs, shifts, liked, budget)).count();
            if improved == 0 {
                break;
            }
        }
    }

    fn improve_leg(
        &self,
        [release, catch]: [usize; 2],
        shifts: &mut [Shift],
        liked: &[Shift],
        budget: &mut usize,
    ) -> bool {
        let mut involved = [&self.encounters_of_knob[release][..], &self.encounters_of_knob[catch][..]].concat();
        involved.sort_unstable();
        involved.dedup();
        // Sideways is cheaper than in depth, because the audience can see it.
        let effort = |shift: Shift| 8.0 * shift.x * shift.x + 30.0 * shift.y * shift.y;
        let current = [shifts[release], shifts[catch]];
        let mut total = |pair: [Shift; 2], to_beat: f64| {
            (shifts[release], shifts[catch]) = (pair[0], pair[1]);
            let mut sum = effort(pair[0] - liked[release]) + effort(pair[1] - liked[catch]);
            for &encounter in &involved {
                if sum >= to_beat || *budget == 0 {
                    return f64::INFINITY;
                }
                *budget -= 1;
                sum += self.cost(&self.encounters[encounter], shifts);
            }
            sum
        };
        let mut best = (total(current, f64::INFINITY), current);
        for pair in choices() {
            let cost = total(pair, best.0);
            if cost < best.0 - 1e-9 {
                best = (cost, pair);
            }
        }
        (shifts[release], shifts[catch]) = (best.1[0], best.1[1]);
        best.1 != current
    }
}

/// Every pair of shifts for a release and its catch, the small ones first.
pub fn choices() -> impl Iterator<Item = [Shift; 2]> {
    DEPTHS.into_iter().flat_map(|(release_depth, catch_depth)| {
        RELEASE_SHIFTS.into_iter().flat_map(move |release| {
            CATCH_SHIFTS.map(|catch| [Shift::new(release, release_depth), Shift::new(catch, catch_depth)])
        })
    })
}

/// How near the straight line between two points comes to the origin.
pub fn closest(from: DVec3, to: DVec3) -> f64 {
    let step = to - from;
    let nearest = (-from.dot(step) / step.length_squared().max(1e-18)).clamp(0.0, 1.0);
    (from + step * nearest).length()
}
