//! From a pattern to a motion in which no prop passes through another.

use super::carriage::Carriage;
use super::clearance::{self, Clearance, Shift};
use super::hand_path::Key;
use super::spots::Choreography;
use super::timeline::{Deed, Event, Timeline};
use super::{Motion, PROP_RADIUS, Parabola, Phase, Style, Tempo, grips, side};
use crate::siteswap::{Hand, Pattern, lcm};
use glam::DVec3;
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

/// Work is counted, not timed, so that every machine plans the same motion.
const BUDGET: usize = 3_000_000;
const ROUNDS: usize = 10;
const REPAIRS_PER_ROUND: usize = 8;
const SAMPLES_PER_BEAT: usize = 24;

impl Motion {
    pub fn plan(pattern: &Pattern, style: &Style) -> Self {
        let pattern = &pattern.varied(style.variation);
        let choreography = Choreography::new(pattern, style);
        let timeline = Timeline::new(pattern, style.dwell, choreography.period());
        let tempo = style.tempo.unwrap_or_else(|| Tempo::natural(pattern, style.dwell));
        let mut planner = Planner {
            pattern,
            spots: timeline.events.iter().map(|event| choreography.spot(&timeline, event)).collect(),
            waypoints: Hand::BOTH.map(|hand| choreography.waypoints(&timeline, hand, style.dwell.beats())),
            carriage: Carriage::new(style.variation.props, &timeline, choreography.is_cramped()),
            choreography,
            timeline: &timeline,
            beat_seconds: 1.0 / tempo.beats_per_second(),
            random: Xoshiro256PlusPlus::seed_from_u64(0),
            budget: BUDGET,
        };
        let mut best = planner.round(0);
        for round in 1..ROUNDS {
            if best.0 == 0 || planner.budget == 0 {
                break;
            }
            let next = planner.round(round);
            if next.0 < best.0 {
                best = next;
            }
        }
        Self { props_touch: best.0 > 0, ..best.1 }
    }

    /// The legs around each place where a held prop meets another prop.
    fn touches_in_hands(&self) -> Vec<[usize; 2]> {
        let sample = |step: usize| self.props(step as f64 / SAMPLES_PER_BEAT as f64).collect::<Vec<_>>();
        let mut touches = Vec::new();
        let mut before = sample(0);
        for step in 1..=self.ladder().cycle * SAMPLES_PER_BEAT {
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
        let times = (0..self.ladder().cycle * SAMPLES_PER_BEAT).map(|step| step as f64 / SAMPLES_PER_BEAT as f64);
        let nearest = |hand: Hand, time: f64| {
            let away = |event: &&Event| self.timeline.beats_apart(event.time, time);
            events
                .iter()
                .filter(|event| event.hand == hand)
                .min_by(|a, b| away(a).total_cmp(&away(b)))
                .map_or(usize::MAX, |event| event.legs[0])
        };
        let meetings = times.filter(|&time| self.pose(time).gap_between_arms() < super::Arm::THICKNESS + 0.004);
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
    timeline: &'a Timeline,
    choreography: Choreography<'a>,
    spots: Vec<DVec3>,
    waypoints: [Vec<Key>; 2],
    carriage: Carriage,
    beat_seconds: f64,
    random: Xoshiro256PlusPlus,
    budget: usize,
}

impl Planner<'_> {
    /// One try, with the number of touches that are left. The first keeps both hands alike, which
    /// looks best; later ones free the hands from each other and shuffle the grips.
    fn round(&mut self, round: usize) -> (usize, Motion) {
        let timeline = self.timeline;
        let mut order: Vec<usize> = (0..timeline.stays.len()).collect();
        if round > 1 {
            order.shuffle(&mut self.random);
        }
        let facing = timeline.events.first().map_or(1.0, |event| -side(event.hand));
        let grips = grips::assign(timeline, &order, facing);
        let knobs = self.knobs(round == 0);
        let unshifted = self.flights(&self.spots, &grips);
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
        (best.touches.len(), best.motion)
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
            *spot + DVec3::new(shifts[knob].x * side(event.hand), 0.0, shifts[knob].y)
        };
        let spots: Vec<DVec3> = self.spots.iter().zip(&self.timeline.events).zip(knobs).map(shifted).collect();
        let motion = self.assemble(&spots, grips);
        let props = motion.prop_count();
        let mut touches: Vec<_> = clearance.collisions(&shifts).collect();
        touches.extend(motion.touches_in_hands());
        if self.choreography.is_cramped() {
            touches.extend(motion.touches_of_arms());
        }
        self.budget = self.budget.saturating_sub(motion.ladder().cycle * SAMPLES_PER_BEAT * props * props.div_ceil(12));
        Candidate { shifts, liked, touches, motion }
    }

    /// For each event, the first event that must be shifted like it.
    fn knobs(&self, symmetric: bool) -> Vec<usize> {
        let written = self.pattern.beats().len();
        let round = if symmetric { lcm(written, self.choreography.period()) } else { self.timeline.ladder.cycle };
        let mut first = std::collections::HashMap::new();
        let knob = |(index, event): (usize, &Event)| {
            let mirrored = self.pattern.swaps_hands() && ((event.beat - event.beat % round) / written) % 2 == 1;
            *first.entry((event.deed, event.beat % round, event.hand.swapped_if(mirrored))).or_insert(index)
        };
        self.timeline.events.iter().enumerate().map(knob).collect()
    }

    fn flights(&self, spots: &[DVec3], grips: &[DVec3]) -> Vec<Parabola> {
        (self.timeline.legs.iter().enumerate())
            .map(|(index, leg)| {
                let (from, to) = (spots[leg.release] + grips[leg.stay_before], spots[leg.catch] + grips[index]);
                Parabola::between(from, to, leg.air * self.beat_seconds)
            })
            .collect()
    }

    fn assemble(&self, spots: &[DVec3], grips: &[DVec3]) -> Motion {
        let flights = self.flights(spots, grips);
        let events = &self.timeline.events;
        let keys: Vec<Key> = events.iter().zip(spots).map(|(event, &spot)| self.key(event, spot, &flights)).collect();
        let flicks = (self.timeline.legs.iter().zip(&flights))
            .map(|(leg, flight)| match events[leg.release].legs.len() {
                1 => DVec3::ZERO,
                _ => flight.velocity - keys[leg.release].velocity / self.beat_seconds,
            })
            .collect();
        let paths = Hand::BOTH.map(|hand| {
            let own = keys.iter().zip(events).filter(|(_, event)| event.hand == hand).map(|(key, _)| *key);
            self.choreography.path(
                hand,
                own.chain(self.waypoints[hand.index()].iter().copied()).collect(),
                self.timeline.cycle(),
            )
        });
        let (timeline, beat_seconds) = (self.timeline.clone(), self.beat_seconds);
        Motion {
            timeline,
            beat_seconds,
            flights,
            flicks,
            grips: grips.to_vec(),
            paths,
            carriage: self.carriage.clone(),
            props_touch: false,
        }
    }

    /// At a release the hand moves as the prop will; at a catch it gives way.
    fn key(&self, event: &Event, at: DVec3, flights: &[Parabola]) -> Key {
        let flights = event.legs.iter().map(|&leg| &flights[leg]);
        let count = event.legs.len() as f64;
        let (velocity, wind_up, follow_through) = match event.deed {
            Deed::Release => {
                let lowest = flights.clone().map(|flight| flight.velocity.y).fold(f64::INFINITY, f64::min);
                let velocity = (flights.map(|flight| flight.velocity).sum::<DVec3>() / count).with_y(lowest);
                let depth = (0.08 + 0.012 * lowest).clamp(0.08, 0.17);
                (velocity, DVec3::new(0.09, depth, 0.04), DVec3::new(0.06, 0.7 * depth, 0.04))
            }
            Deed::Catch => {
                let arriving = flights.map(Parabola::landing_velocity).sum::<DVec3>() / count;
                ((arriving * 0.4).clamp_length_max(2.0), DVec3::splat(0.035), DVec3::new(0.05, 0.06, 0.03))
            }
        };
        // Fast throws need some room all the same, or the hand would have to jerk.
        let is_one =
            event.legs.iter().any(|&leg| self.timeline.legs[leg].throw.value == 1) && event.deed == Deed::Release;
        let needed = DVec3::splat((velocity.length() * if is_one { 0.024 } else { 0.007 }).max(0.04));
        let most = if self.choreography.is_cramped() { needed } else { DVec3::INFINITY };
        let [wind_up, follow_through] = [wind_up.min(most), follow_through.min(0.8 * most)];
        Key { time: event.time, at, velocity: velocity * self.beat_seconds, wind_up, follow_through }
    }
}

struct Candidate {
    shifts: Vec<Shift>,
    /// The shifts that the search gravitates to: none, until a repair picks others.
    liked: Vec<Shift>,
    touches: Vec<[usize; 2]>,
    motion: Motion,
}
