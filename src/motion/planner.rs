//! Plans a motion for a pattern, so that no prop passes through another.
//!
//! The planner starts from the spots that hands use when nothing is in the way. A first search
//! (`clearance`) treats the props as balls and shifts the spots until they miss each other. A
//! second one (`untangling`) does the same for whole shapes, arms and bodies.

use super::assembly::Assembly;
use super::clearance::{self, Clearance, Shift};
use super::edited_events::EditedEvents;
use super::hand_path::PathKey;
use super::spots::{HandLayout, HandPlacement};
use super::timeline::{HandEvent, Timeline};
use super::untangling::{Leeway, UntangleOptions, untangle};
use super::{Arm, Motion, PROP_RADIUS, PropPhase, Style, Tempo, Width, grips, schedule, side};
use crate::siteswap::{Arms, Hand, HandThrows, Notation, Pattern, PropKind, lcm};
use glam::DVec3;
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

/// The work that the first search may do. Work is counted, not timed, so that every machine plans
/// the same motion.
const CLEARANCE_BUDGET: usize = 3_000_000;
/// The work that the second search may do, in pairs of solids compared.
const UNTANGLING_BUDGET: usize = 1_200_000;
/// The second search's budget for written hands, bounces and groups. Written hands may allow no
/// solution at all, and a group takes long to sample.
const QUICK_UNTANGLING_BUDGET: usize = 45_000;
/// If the first search leaves more touches than this, the second is not tried.
const MAX_TOUCHES_TO_UNTANGLE: usize = 8;
/// The first search's budget for a draft, a routine or a pattern with edits. Their pinned spots may
/// allow no solution at all.
const QUICK_CLEARANCE_BUDGET: usize = 100_000;
const ROUNDS: usize = 10;
const REPAIRS_PER_ROUND: usize = 8;
const SAMPLES_PER_BEAT: usize = 24;
/// A held prop touches another prop if their centres are closer than this.
const MIN_PROP_DISTANCE: f64 = 2.0 * PROP_RADIUS + 0.003;
/// The forearms touch if their bones are closer than this.
const MIN_ARM_DISTANCE: f64 = Arm::THICKNESS + 0.004;
/// A natural tempo keeps this factor away from the limits that its bounces set.
const BOUNCE_MARGIN: f64 = 1.01;
/// Sampling costs one unit of the budget for each pair of a prop and this many other props.
const PROPS_PER_BUDGET_UNIT: usize = 12;

/// More balls than this need the full width, or they would cover each other as they are drawn.
const MAX_BALLS_AT_NATURAL_WIDTH: usize = 6;

/// Whether one juggler throws a few balls with plain arms, one at a time.
fn suits_the_natural_width(throws: &HandThrows, style: &Style) -> bool {
    let is_plain = style.variation.props == PropKind::Balls
        && style.variation.arms == Arms::Usual
        && style.hands.is_none();
    let has_multiplex = throws
        .list
        .windows(2)
        .any(|pair| (pair[0].beat, pair[0].from) == (pair[1].beat, pair[1].from));
    let flight_beats: usize = throws
        .list
        .iter()
        .map(|hand_throw| usize::from(hand_throw.throw.value))
        .sum();
    is_plain
        && throws.jugglers == 1
        && !has_multiplex
        && flight_beats <= MAX_BALLS_AT_NATURAL_WIDTH * throws.cycle
}

impl Motion {
    /// Plans the motion of a lone juggler's pattern. Planning takes milliseconds.
    pub fn plan(pattern: &Pattern, style: &Style) -> Self {
        Self::of_throws(&pattern.varied(style.variation).moves(), style)
    }

    pub fn plan_passing(throws: &HandThrows, style: &Style) -> Self {
        Self::of_throws(&throws.varied(style.variation), style)
    }

    fn of_throws(throws: &HandThrows, style: &Style) -> Self {
        if style.draft_width.is_some() {
            return Self::at_its_width(
                throws,
                &Style {
                    width: style.draft_width,
                    ..style.clone()
                },
            );
        }
        if style.width.is_none() && suits_the_natural_width(throws, style) {
            let narrow_style = Style {
                width: Some(Width::NATURAL),
                ..style.clone()
            };
            let narrow = Self::at_its_width(throws, &narrow_style);
            // An edit never changes the width, or all throws would jump when one is dropped somewhere else.
            let fits_without_edits = || {
                let unedited = Style {
                    edits: super::Edits::default(),
                    ..narrow_style.clone()
                };
                !style.edits.is_empty() && !Self::at_its_width(throws, &unedited).props_touch
            };
            if !narrow.props_touch || fits_without_edits() {
                return narrow;
            }
        }
        Self::at_its_width(throws, style)
    }

    fn at_its_width(throws: &HandThrows, style: &Style) -> Self {
        let layout = HandLayout::new(throws, style);
        let props = style.variation.props;
        let mut timeline = schedule::timeline(throws, style, layout.period());
        timeline.key_period = lcm(throws.cycle, layout.period() * throws.parts());
        timeline.is_mirrored = style.variation.mirrored;
        layout.mark_events(&mut timeline.events);
        let edited = EditedEvents::apply(&style.edits, &mut timeline, props, style.physics);

        let mut spots = Vec::from_iter(
            timeline
                .events
                .iter()
                .map(|event| layout.spot(&timeline, event)),
        );
        let mut waypoints = Vec::from_iter(
            timeline
                .holders()
                .map(|holder| layout.waypoints(&timeline, holder, style.dwell.beats())),
        );
        edited.move_hands(&mut timeline, &mut spots, &mut waypoints);

        let beat_seconds = beat_seconds(throws, style, &timeline, &spots);
        let assembly = Assembly::new(
            timeline,
            beat_seconds,
            props,
            layout.placement(),
            &spots,
            &waypoints,
        );
        let effort = if style.draft_width.is_some() {
            Effort::Draft
        } else if style.edits.is_empty() {
            Effort::Thorough
        } else {
            Effort::Quick
        };
        Self {
            width: style.width.unwrap_or_default(),
            ..plan(throws, layout, &assembly, spots, waypoints, effort)
        }
    }

    /// For each moment at which a held prop meets another prop, the legs of the two that are
    /// nearest in time.
    fn touches_in_hands(&self) -> Vec<[usize; 2]> {
        let sample = |step: usize| {
            self.props(step as f64 / SAMPLES_PER_BEAT as f64)
                .collect::<Vec<_>>()
        };
        let mut touches = Vec::new();
        let mut before = sample(0);
        for step in 1..=self.timeline.cycle as usize * SAMPLES_PER_BEAT {
            let now = sample(step);
            for held in
                (0..now.len()).filter(|&prop| now[prop].held_by.or(before[prop].held_by).is_some())
            {
                for other in (0..now.len()).filter(|&other| other != held) {
                    let gap = clearance::closest(
                        before[held].at - before[other].at,
                        now[held].at - now[other].at,
                    );
                    if gap < MIN_PROP_DISTANCE {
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

    /// For each moment at which crossed arms meet, the leg of each hand's event that is nearest in
    /// time.
    fn touches_of_arms(&self) -> Vec<[usize; 2]> {
        let events = &self.timeline.events;
        let times = (0..self.timeline.cycle as usize * SAMPLES_PER_BEAT)
            .map(|step| step as f64 / SAMPLES_PER_BEAT as f64);
        let nearest = |hand: Hand, time: f64| {
            let away = |event: &&HandEvent| self.timeline.beats_apart(event.time, time);
            events
                .iter()
                .filter(|event| event.holder.hand == hand)
                .min_by(|a, b| away(a).total_cmp(&away(b)))
                .map_or(usize::MAX, |event| event.legs[0])
        };
        let meetings =
            times.filter(|&time| Arm::gap(&self.posture_and_arms(0, time).1) < MIN_ARM_DISTANCE);
        let mut touches: Vec<_> = meetings
            .map(|time| Hand::BOTH.map(|hand| nearest(hand, time)))
            .collect();
        touches.dedup();
        touches
    }

    /// The leg of a prop that is nearest to `time`. For a prop that is never thrown, the index lies
    /// beyond the legs.
    fn nearest_leg(&self, prop: usize, time: f64) -> usize {
        match self.phase(prop, time) {
            PropPhase::Flying { leg, .. } => leg,
            PropPhase::Staying { stay, since } => {
                let soon_thrown = since > self.timeline.stays[stay].beats / 2.0;
                if soon_thrown {
                    self.timeline.stays[stay].next_leg.unwrap_or(stay)
                } else {
                    stay
                }
            }
        }
    }
}

/// The length of a beat in seconds. Unless the style sets a tempo, a pattern slows down until each
/// of its bounces has enough time. A bounce that is thrown down and caught rising cannot take long,
/// and hurries the pattern instead.
pub(super) fn beat_seconds(
    throws: &HandThrows,
    style: &Style,
    timeline: &Timeline,
    spots: &[DVec3],
) -> f64 {
    let seconds_at = |tempo: Tempo| 1.0 / (tempo.beats_per_second() * throws.written_beat());
    if let Some(tempo) = style.tempo {
        return seconds_at(tempo);
    }
    let (mut shortest, mut longest) = (0.0_f64, f64::INFINITY);
    for leg in &timeline.legs {
        let height = |event: usize| timeline.stand_at(event).at.y + spots[event].y + grips::LIFT;
        if let Some([least, most]) = leg.fall.seconds([leg.release, leg.catch].map(height)) {
            shortest = shortest.max(least / leg.air);
            longest = longest.min(most / leg.air);
        }
    }
    seconds_at(Tempo::natural(throws, style))
        .min(longest / BOUNCE_MARGIN)
        .max(BOUNCE_MARGIN * shortest)
}

/// How long the planner looks for a way to keep everything apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    /// The first search runs once, and nothing is sampled.
    Draft,
    Quick,
    Thorough,
}

/// Runs both searches, starting from these spots. `waypoints` has the keys of each holder.
pub(super) fn plan(
    throws: &HandThrows,
    layout: HandLayout,
    assembly: &Assembly,
    spots: Vec<DVec3>,
    waypoints: Vec<Vec<PathKey>>,
    effort: Effort,
) -> Motion {
    let budget = match effort {
        Effort::Draft | Effort::Quick => QUICK_CLEARANCE_BUDGET,
        Effort::Thorough => CLEARANCE_BUDGET,
    };
    let planner = Planner {
        throws,
        assembly,
        layout,
        spots,
        waypoints,
        random: Xoshiro256PlusPlus::seed_from_u64(0),
        effort,
        budget,
    };
    planner.plan()
}

struct Planner<'a> {
    throws: &'a HandThrows,
    assembly: &'a Assembly,
    layout: HandLayout<'a>,
    spots: Vec<DVec3>,
    /// For each holder, the keys that its path has besides those of its events.
    waypoints: Vec<Vec<PathKey>>,
    random: Xoshiro256PlusPlus,
    effort: Effort,
    budget: usize,
}

impl Planner<'_> {
    fn plan(mut self) -> Motion {
        let timeline = &*self.assembly.timeline;
        let bounces = timeline.legs.iter().any(|leg| leg.fall.rebound.is_some());
        if self.effort == Effort::Draft {
            return self.draft(timeline.stands_alone() && !bounces);
        }
        // The first search knows only balls on parabolas, in front of one juggler.
        let (spots, grips) = if timeline.stands_alone() && !bounces {
            let mut best = self.round(0);
            for round in 1..ROUNDS {
                if best.touches.is_empty() || self.budget == 0 {
                    break;
                }
                best = std::cmp::min_by_key(best, self.round(round), |candidate| {
                    candidate.touches.len()
                });
            }
            if best.touches.len() > MAX_TOUCHES_TO_UNTANGLE {
                return Motion {
                    props_touch: true,
                    ..best.motion
                };
            }
            (best.spots, best.motion.grips)
        } else {
            (
                self.spots.clone(),
                grips::assign(timeline, &Vec::from_iter(0..timeline.stays.len()), 1.0),
            )
        };
        let leeway = match self.layout.placement() {
            _ if bounces => Leeway::LEVEL,
            HandPlacement::Crossed => Leeway::CROSSED_ARMS,
            _ => Leeway::USUAL,
        };
        let groups = [true, false].map(|symmetric| self.groups(symmetric));
        let is_plain_solo = timeline.stands_alone()
            && !bounces
            && self.layout.placement() != HandPlacement::Written;
        let budget = if is_plain_solo && self.effort == Effort::Thorough {
            UNTANGLING_BUDGET
        } else {
            QUICK_UNTANGLING_BUDGET
        };
        let options = UntangleOptions {
            preferred: &self.spots,
            groups,
            leeway,
            budget,
        };
        untangle(spots, &options, |spots| self.assemble(spots, &grips))
    }

    /// Builds a motion at once. With `keeps_apart`, flights are shifted until they miss each other.
    fn draft(&mut self, keeps_apart: bool) -> Motion {
        let timeline = &*self.assembly.timeline;
        let order = Vec::from_iter(0..timeline.stays.len());
        if !keeps_apart {
            return self.assemble(&self.spots, &grips::assign(timeline, &order, 1.0));
        }
        let grips = grips::assign(timeline, &order, self.facing());
        let groups = self.groups(true);
        let unshifted = self.assembly.flights(&self.spots, &grips);
        let for_looks = self.layout.placement() != HandPlacement::Written;
        let unmoved = vec![Shift::ZERO; groups.len()];
        let mut shifts = unmoved.clone();
        Clearance::new(timeline, &unshifted, &groups, for_looks).improve(
            &mut shifts,
            &unmoved,
            &mut self.budget,
        );
        self.assemble(&self.shifted_spots(&groups, &shifts), &grips)
    }

    /// The sign that gives a mirrored pattern mirrored grips.
    fn facing(&self) -> f64 {
        let first = self.assembly.timeline.events.first();
        first.map_or(1.0, |event| -side(event.holder.hand))
    }

    fn shifted_spots(&self, groups: &[usize], shifts: &[Shift]) -> Vec<DVec3> {
        let shifted = |((spot, event), &group): ((&DVec3, &HandEvent), &usize)| {
            let shift = if event.is_pinned {
                Shift::ZERO
            } else {
                shifts[group]
            };
            *spot + DVec3::new(shift.x * side(event.holder.hand), 0.0, shift.y)
        };
        let events = &self.assembly.timeline.events;
        self.spots
            .iter()
            .zip(events)
            .zip(groups)
            .map(shifted)
            .collect()
    }

    /// Makes one attempt at the first search. Round 0 keeps both hands alike, which looks best;
    /// later rounds free the hands from each other and shuffle the grips.
    fn round(&mut self, round: usize) -> PlanCandidate {
        let timeline = &*self.assembly.timeline;
        let mut order: Vec<usize> = (0..timeline.stays.len()).collect();
        if round > 1 {
            order.shuffle(&mut self.random);
        }
        let grips = grips::assign(timeline, &order, self.facing());
        let groups = self.groups(round == 0);
        let unshifted = self.assembly.flights(&self.spots, &grips);
        let for_looks = self.layout.placement() != HandPlacement::Written;
        let clearance = Clearance::new(timeline, &unshifted, &groups, for_looks);

        let unmoved = vec![Shift::ZERO; groups.len()];
        let mut best = self.improve(&clearance, &groups, &grips, unmoved.clone(), unmoved);
        for _ in 0..REPAIRS_PER_ROUND {
            if best.touches.is_empty() || self.budget == 0 {
                break;
            }
            // The search is stuck. Send one prop of each touch somewhere else, and let the others
            // make room.
            let (mut shifts, mut preferred) = (best.shifts.clone(), best.preferred.clone());
            for pair in &best.touches {
                let leg = pair[self.random.random_range(0..2)];
                let choice = clearance::choices().choose(&mut self.random);
                if let Some(choice) = choice
                    && leg < timeline.legs.len()
                {
                    for (group, shift) in clearance.groups(leg).into_iter().zip(choice) {
                        shifts[group] = shift;
                        preferred[group] = shift;
                    }
                }
            }
            let next = self.improve(&clearance, &groups, &grips, shifts, preferred);
            if next.touches.len() <= best.touches.len() {
                best = next;
            }
        }
        best
    }

    /// Improves `shifts`, builds the motion that results, and finds what still touches in it.
    fn improve(
        &mut self,
        clearance: &Clearance,
        groups: &[usize],
        grips: &[DVec3],
        mut shifts: Vec<Shift>,
        preferred: Vec<Shift>,
    ) -> PlanCandidate {
        clearance.improve(&mut shifts, &preferred, &mut self.budget);
        let spots = self.shifted_spots(groups, &shifts);
        let motion = self.assemble(&spots, grips);
        let props = motion.prop_count();
        let mut touches: Vec<_> = clearance.collisions(&shifts).collect();
        touches.extend(motion.touches_in_hands());
        if self.layout.placement() == HandPlacement::Crossed {
            touches.extend(motion.touches_of_arms());
        }
        let samples = motion.timeline.cycle as usize * SAMPLES_PER_BEAT;
        self.budget = self
            .budget
            .saturating_sub(samples * props * props.div_ceil(PROPS_PER_BUDGET_UNIT));
        PlanCandidate {
            shifts,
            preferred,
            touches,
            spots,
            motion,
        }
    }

    /// Sorts the events into groups that must be shifted alike, and gives each event the index of
    /// the first in its group. Unless `symmetric`, each event is a group of its own.
    fn groups(&self, symmetric: bool) -> Vec<usize> {
        let timeline = &self.assembly.timeline;
        let written = self.throws.round;
        let round = lcm(written, self.layout.period());
        let mut first = std::collections::HashMap::new();
        let group = |(index, event): (usize, &HandEvent)| {
            let &HandEvent {
                handling,
                beat,
                holder,
                ..
            } = event;
            let leg = event.legs[0];
            let key = if self.throws.notation == Notation::Solo {
                let mirrored =
                    self.throws.cycle > written && ((beat - beat % round) / written) % 2 == 1;
                (beat % round, holder.hand.swapped_if(mirrored).index(), None)
            } else {
                // Passers make the same throw in the same way.
                let [from, to] = timeline.ends(leg);
                let jugglers = self.throws.jugglers;
                let places_along = (to.juggler + jugglers - from.juggler) % jugglers;
                (
                    places_along,
                    usize::from(from.hand == to.hand),
                    timeline.legs[leg].throw,
                )
            };
            if symmetric && !event.is_pinned {
                *first.entry((handling, key)).or_insert(index)
            } else {
                index
            }
        };
        timeline.events.iter().enumerate().map(group).collect()
    }

    fn assemble(&self, spots: &[DVec3], grips: &[DVec3]) -> Motion {
        self.assembly.motion(spots, grips, |holder, mut keys| {
            keys.extend(&self.waypoints[holder.index()]);
            self.layout.path(holder.hand, keys, &self.assembly.timeline)
        })
    }
}

/// One result of the first search.
struct PlanCandidate {
    shifts: Vec<Shift>,
    /// The shifts that the search gravitates to: none, until a repair picks others.
    preferred: Vec<Shift>,
    /// The pairs of legs that are involved in a collision.
    touches: Vec<[usize; 2]>,
    spots: Vec<DVec3>,
    motion: Motion,
}
