//! From a pattern to a motion in which no prop passes through another.

use super::assembly::Assembly;
use super::clearance::{self, Clearance, Shift};
use super::hand_path::Key;
use super::schedule::Schedule;
use super::spots::Choreography;
use super::timeline::Event;
use super::{Juggle, Motion, PROP_RADIUS, Phase, Style, Tempo, grips, side, untangling};
use crate::siteswap::{Hand, Pattern, lcm};
use glam::DVec3;
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

/// Work is counted, not timed, so that every machine plans the same motion.
const BUDGET: usize = 3_000_000;
/// With so many touches left among balls, whole shapes are not tried.
const HOPELESS: usize = 8;
const ROUNDS: usize = 10;
const REPAIRS_PER_ROUND: usize = 8;
const SAMPLES_PER_BEAT: usize = 24;

impl Juggle {
    pub fn plan(pattern: &Pattern, style: &Style) -> Self {
        let pattern = &pattern.varied(style.variation);
        let choreography = Choreography::new(pattern, style);
        let Schedule { ladder, leg_of_rung, timeline } = Schedule::new(pattern, style.dwell, choreography.period());
        let tempo = style.tempo.unwrap_or_else(|| Tempo::natural(pattern, style));
        let mut planner = Planner {
            pattern,
            spots: timeline.events.iter().map(|event| choreography.spot(&timeline, event)).collect(),
            waypoints: Hand::BOTH.map(|hand| choreography.waypoints(&timeline, hand, style.dwell.beats())),
            assembly: &Assembly::new(
                timeline,
                1.0 / tempo.beats_per_second(),
                style.variation.props,
                choreography.is_cramped(),
            ),
            choreography,
            random: Xoshiro256PlusPlus::seed_from_u64(0),
            budget: BUDGET,
        };
        let mut best = planner.round(0);
        for round in 1..ROUNDS {
            if best.touches.is_empty() || planner.budget == 0 {
                break;
            }
            best = std::cmp::min_by_key(best, planner.round(round), |candidate| candidate.touches.len());
        }
        if best.touches.len() > HOPELESS {
            return Self { motion: best.motion, ladder, leg_of_rung, props_touch: true };
        }
        // So far every prop was a ball, and the juggler was not in the way.
        let (knobs, grips) = ([true, false].map(|symmetric| planner.knobs(symmetric)), best.motion.grips.clone());
        let assemble = |spots: &[DVec3]| planner.assemble(spots, &grips);
        let (motion, props_touch) =
            untangling::untangle(best.spots, &planner.spots, &knobs, planner.choreography.is_cramped(), assemble);
        Self { motion, ladder, leg_of_rung, props_touch }
    }
}

impl Motion {
    /// The legs around each place where a held prop meets another prop.
    fn touches_in_hands(&self) -> Vec<[usize; 2]> {
        let sample = |step: usize| self.props(step as f64 / SAMPLES_PER_BEAT as f64).collect::<Vec<_>>();
        let mut touches = Vec::new();
        let mut before = sample(0);
        for step in 1..=self.timeline.cycle as usize * SAMPLES_PER_BEAT {
            let now = sample(step);
            for held in (0..now.len()).filter(|&prop| now[prop].held_by.or(before[prop].held_by).is_some()) {
                for other in (0..now.len()).filter(|&other| other != held) {
                    let gap = clearance::closest(before[held].at - before[other].at, now[held].at - now[other].at);
                    if gap < 2.0 * PROP_RADIUS + 0.003 {
                        let time = step as f64 / SAMPLES_PER_BEAT as f64;
                        touches.push([held, other].map(|prop| self.nearest_leg(prop, time)));
                    }
                }
            }
            before = now;
        }
        touches.sort_unstable();
        touches.dedup();
        touches
    }

    /// Where crossed arms meet: the legs of the events nearest in time, one for each hand.
    fn touches_of_arms(&self) -> Vec<[usize; 2]> {
        let events = &self.timeline.events;
        let times =
            (0..self.timeline.cycle as usize * SAMPLES_PER_BEAT).map(|step| step as f64 / SAMPLES_PER_BEAT as f64);
        let nearest = |hand: Hand, time: f64| {
            let away = |event: &&Event| self.timeline.beats_apart(event.time, time);
            events
                .iter()
                .filter(|event| event.holder.hand == hand)
                .min_by(|a, b| away(a).total_cmp(&away(b)))
                .map_or(usize::MAX, |event| event.legs[0])
        };
        let meetings = times.filter(|&time| super::Arm::gap(&self.arms(0, time)) < super::Arm::THICKNESS + 0.004);
        let mut touches: Vec<_> = meetings.map(|time| Hand::BOTH.map(|hand| nearest(hand, time))).collect();
        touches.dedup();
        touches
    }

    /// Beyond the legs for a prop that is never thrown.
    fn nearest_leg(&self, prop: usize, time: f64) -> usize {
        match self.phase(prop, time) {
            Phase::Flying { leg, .. } => leg,
            Phase::Staying { stay, since } => {
                let soon_thrown = since > self.timeline.stays[stay].beats / 2.0;
                self.timeline.stays[stay].next_leg.filter(|_| soon_thrown).unwrap_or(stay)
            }
        }
    }
}

struct Planner<'a> {
    pattern: &'a Pattern,
    assembly: &'a Assembly,
    choreography: Choreography<'a>,
    spots: Vec<DVec3>,
    waypoints: [Vec<Key>; 2],
    random: Xoshiro256PlusPlus,
    budget: usize,
}

impl Planner<'_> {
    /// One try. The first keeps both hands alike, which
    /// looks best; later ones free the hands from each other and shuffle the grips.
    fn round(&mut self, round: usize) -> Candidate {
        let timeline = &*self.assembly.timeline;
        let mut order: Vec<usize> = (0..timeline.stays.len()).collect();
        if round > 1 {
            order.shuffle(&mut self.random);
        }
        let facing = timeline.events.first().map_or(1.0, |event| -side(event.holder.hand));
        let grips = grips::assign(timeline, &order, facing);
        let knobs = self.knobs(round == 0);
        let unshifted = self.assembly.flights(&self.spots, &grips);
        let clearance = Clearance::new(timeline, &unshifted, &knobs, !self.choreography.is_written());

        let unmoved = vec![Shift::ZERO; knobs.len()];
        let mut best = self.settle(&clearance, &knobs, &grips, unmoved.clone(), unmoved);
        for _ in 0..REPAIRS_PER_ROUND {
            if best.touches.is_empty() || self.budget == 0 {
                break;
            }
            // Stuck: send one prop of each touch somewhere else, and let the others make room.
            let (mut shifts, mut liked) = (best.shifts.clone(), best.liked.clone());
            for pair in &best.touches {
                let leg = pair[self.random.random_range(0..2)];
                let choice = clearance::choices().choose(&mut self.random);
                if let Some(choice) = choice.filter(|_| leg < timeline.legs.len()) {
                    for (knob, shift) in clearance.knobs(leg).into_iter().zip(choice) {
                        (shifts[knob], liked[knob]) = (shift, shift);
                    }
                }
            }
            let next = self.settle(&clearance, &knobs, &grips, shifts, liked);
            if next.touches.len() <= best.touches.len() {
                best = next;
            }
        }
        best
    }

    fn settle(
        &mut self,
        clearance: &Clearance,
        knobs: &[usize],
        grips: &[DVec3],
        mut shifts: Vec<Shift>,
        liked: Vec<Shift>,
    ) -> Candidate {
        clearance.improve(&mut shifts, &liked, &mut self.budget);
        let shifted = |((spot, event), &knob): ((&DVec3, &Event), &usize)| {
            *spot + DVec3::new(shifts[knob].x * side(event.holder.hand), 0.0, shifts[knob].y)
        };
        let spots: Vec<DVec3> = self.spots.iter().zip(&self.assembly.timeline.events).zip(knobs).map(shifted).collect();
        let motion = self.assemble(&spots, grips);
        let props = motion.prop_count();
        let mut touches: Vec<_> = clearance.collisions(&shifts).collect();
        touches.extend(motion.touches_in_hands());
        if self.choreography.is_cramped() {
            touches.extend(motion.touches_of_arms());
        }
        self.budget =
            self.budget.saturating_sub(motion.timeline.cycle as usize * SAMPLES_PER_BEAT * props * props.div_ceil(12));
        Candidate { shifts, liked, touches, spots, motion }
    }

    /// For each event, the first event that must be shifted like it.
    fn knobs(&self, symmetric: bool) -> Vec<usize> {
        let written = self.pattern.beats().len();
        let round =
            if symmetric { lcm(written, self.choreography.period()) } else { self.assembly.timeline.cycle as usize };
        let mut first = std::collections::HashMap::new();
        let knob = |(index, event): (usize, &Event)| {
            let mirrored = self.pattern.swaps_hands() && ((event.beat - event.beat % round) / written) % 2 == 1;
            *first.entry((event.handling, event.beat % round, event.holder.hand.swapped_if(mirrored))).or_insert(index)
        };
        self.assembly.timeline.events.iter().enumerate().map(knob).collect()
    }

    fn assemble(&self, spots: &[DVec3], grips: &[DVec3]) -> Motion {
        self.assembly.motion(spots, grips, |holder, mut keys| {
            keys.extend(&self.waypoints[holder.index()]);
            self.choreography.path(holder.hand, keys, self.assembly.timeline.cycle)
        })
    }
}

struct Candidate {
    shifts: Vec<Shift>,
    /// The shifts that the search gravitates to: none, until a repair picks others.
    liked: Vec<Shift>,
    touches: Vec<[usize; 2]>,
    spots: Vec<DVec3>,
    motion: Motion,
}
