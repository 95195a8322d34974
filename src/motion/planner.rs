//! From a pattern to a motion in which no prop passes through another.

use super::assembly::{Assembly, Handwork};
use super::clearance::{self, Clearance, Shift};
use super::hand_path::Key;
use super::spots::Choreography;
use super::timeline::{HandEvent, Timeline};
use super::untangling::{Freedom, Leeway, untangle};
use super::{Motion, PROP_RADIUS, Phase, Style, Tempo, grips, schedule, side};
use crate::siteswap::{Hand, HandThrows, Notation, Pattern, lcm};
use glam::DVec3;
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

/// Work is counted, not timed, so that every machine plans the same motion.
const BUDGET: usize = 3_000_000;
/// The same for whole shapes, in pairs compared.
const UNTANGLING: usize = 1_200_000;
/// Written hands may allow no way out at all, and a group takes long to look at.
const QUICK_UNTANGLING: usize = 45_000;
/// With so many touches left among balls, whole shapes are not tried.
const HOPELESS: usize = 8;
const ROUNDS: usize = 10;
const REPAIRS_PER_ROUND: usize = 8;
const SAMPLES_PER_BEAT: usize = 24;

impl Motion {
    /// It takes milliseconds.
    pub fn plan(pattern: &Pattern, style: &Style) -> Self {
        Self::of_moves(&pattern.varied(style.variation).moves(), style)
    }

    pub fn plan_passing(moves: &HandThrows, style: &Style) -> Self {
        Self::of_moves(&moves.varied(style.variation), style)
    }

    fn of_moves(moves: &HandThrows, style: &Style) -> Self {
        let choreography = Choreography::new(moves, style);
        let timeline = schedule::timeline(moves, style, choreography.period());
        let spots = Vec::from_iter(timeline.events.iter().map(|event| choreography.spot(&timeline, event)));
        let beat_seconds = beat_seconds(moves, style, &timeline, &spots);
        let waypoints = timeline.holders().map(|holder| choreography.waypoints(&timeline, holder, style.dwell.beats()));
        let planner = Planner {
            moves,
            waypoints: waypoints.collect(),
            assembly: &Assembly::new(timeline, beat_seconds, style.variation.props, choreography.handwork(), &spots),
            spots,
            choreography,
            random: Xoshiro256PlusPlus::seed_from_u64(0),
            budget: BUDGET,
        };
        planner.plan()
    }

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
            let away = |event: &&HandEvent| self.timeline.beats_apart(event.time, time);
            events
                .iter()
                .filter(|event| event.holder.hand == hand)
                .min_by(|a, b| away(a).total_cmp(&away(b)))
                .map_or(usize::MAX, |event| event.legs[0])
        };
        let meetings = times.filter(|&time| super::Arm::gap(&self.bearing(0, time).1) < super::Arm::THICKNESS + 0.004);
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

/// Left to itself, a pattern slows down until each of its bounces has the time. One that is thrown down and caught
/// rising cannot take long, and hurries it instead.
fn beat_seconds(moves: &HandThrows, style: &Style, timeline: &Timeline, spots: &[DVec3]) -> f64 {
    let of = |tempo: Tempo| 1.0 / (tempo.beats_per_second() * moves.written_beat());
    let fits = timeline.legs.iter().filter_map(|leg| {
        let height = |event: usize| timeline.stand_at(event).at.y + spots[event].y + grips::LIFT;
        Some(leg.fall.seconds([leg.release, leg.catch].map(height))?.map(|seconds| seconds / leg.air))
    });
    let [least, most] =
        fits.fold([0.0, f64::INFINITY], |all: [f64; 2], [least, most]| [all[0].max(least), all[1].min(most)]);
    style.tempo.map_or_else(|| of(Tempo::natural(moves, style)).min(most / 1.01).max(1.01 * least), of)
}

struct Planner<'a> {
    moves: &'a HandThrows,
    assembly: &'a Assembly,
    choreography: Choreography<'a>,
    spots: Vec<DVec3>,
    /// For each holder.
    waypoints: Vec<Vec<Key>>,
    random: Xoshiro256PlusPlus,
    budget: usize,
}

impl Planner<'_> {
    fn plan(mut self) -> Motion {
        let timeline = &*self.assembly.timeline;
        let bounces = timeline.legs.iter().any(|leg| leg.fall.rebound.is_some());
        // The first search knows only balls on parabolas, in front of one juggler.
        let (spots, grips) = if timeline.stands_alone() && !bounces {
            let mut best = self.round(0);
            for round in 1..ROUNDS {
                if best.touches.is_empty() || self.budget == 0 {
                    break;
                }
                best = std::cmp::min_by_key(best, self.round(round), |candidate| candidate.touches.len());
            }
            if best.touches.len() > HOPELESS {
                return Motion { props_touch: true, ..best.motion };
            }
            (best.spots, best.motion.grips)
        } else {
            (self.spots.clone(), grips::assign(timeline, &Vec::from_iter(0..timeline.stays.len()), 1.0))
        };
        let leeway = match self.choreography.handwork() {
            _ if bounces => Leeway::LEVEL,
            Handwork::Cramped => Leeway::CRAMPED,
            _ => Leeway::USUAL,
        };
        let knobs = [true, false].map(|symmetric| self.knobs(symmetric));
        let is_ours = timeline.stands_alone() && !bounces && self.choreography.handwork() != Handwork::Written;
        let freedom =
            Freedom { liked: &self.spots, knobs, leeway, budget: if is_ours { UNTANGLING } else { QUICK_UNTANGLING } };
        untangle(spots, &freedom, |spots| self.assemble(spots, &grips))
    }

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
        let clearance = Clearance::new(timeline, &unshifted, &knobs, self.choreography.handwork() != Handwork::Written);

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
        let shifted = |((spot, event), &knob): ((&DVec3, &HandEvent), &usize)| {
            *spot + DVec3::new(shifts[knob].x * side(event.holder.hand), 0.0, shifts[knob].y)
        };
        let spots: Vec<DVec3> = self.spots.iter().zip(&self.assembly.timeline.events).zip(knobs).map(shifted).collect();
        let motion = self.assemble(&spots, grips);
        let props = motion.prop_count();
        let mut touches: Vec<_> = clearance.collisions(&shifts).collect();
        touches.extend(motion.touches_in_hands());
        if self.choreography.handwork() == Handwork::Cramped {
            touches.extend(motion.touches_of_arms());
        }
        self.budget =
            self.budget.saturating_sub(motion.timeline.cycle as usize * SAMPLES_PER_BEAT * props * props.div_ceil(12));
        Candidate { shifts, liked, touches, spots, motion }
    }

    /// For each event, the first event that must be shifted like it.
    fn knobs(&self, symmetric: bool) -> Vec<usize> {
        let (timeline, written) = (&self.assembly.timeline, self.moves.round);
        let round = lcm(written, self.choreography.period());
        let mut first = std::collections::HashMap::new();
        let knob = |(index, event): (usize, &HandEvent)| {
            let (&HandEvent { handling, beat, holder, .. }, leg) = (event, event.legs[0]);
            let key = if self.moves.notation == Notation::Solo {
                let mirrored = self.moves.cycle > written && ((beat - beat % round) / written) % 2 == 1;
                (beat % round, holder.hand.swapped_if(mirrored).index(), None)
            } else {
                // Passers make the same throw in the same way.
                let ([from, to], jugglers) = (timeline.ends(leg), self.moves.jugglers);
                (
                    (to.juggler + jugglers - from.juggler) % jugglers,
                    usize::from(from.hand == to.hand),
                    timeline.legs[leg].throw,
                )
            };
            if symmetric { *first.entry((handling, key)).or_insert(index) } else { index }
        };
        timeline.events.iter().enumerate().map(knob).collect()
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
