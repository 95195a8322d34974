//! A motion as it is performed: begun with all props in the hands, and brought to an end.
//!
//! The throws in between are those of the endless motion. Props that wait for their first throw, or have had their
//! last catch, make room in the hand, and a hand with nothing left to do comes to rest.

use super::{Expression, GRASP, Holder, Motion, Pose, Prop, carriage, ease, grips, side, spots};
use crate::siteswap::{Hand, PropKind};
use glam::{DQuat, DVec3};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Collect,
    /// The last prop is missed.
    Drop,
    Celebrate,
}

/// By default the motion has always been running, goes on for ever, and repeats exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Routine {
    /// The first throw is that of beat 0.
    pub starts: bool,
    /// With the first beat on which nothing is thrown.
    pub ending: Option<(f64, Ending)>,
    /// The juggler blinks and shifts from foot to foot, which no loop could hold.
    pub is_live: bool,
}

impl Routine {
    /// The beat on which the hands are still at rest.
    pub const READY: f64 = -1.8;

    /// The props never leave the hands.
    pub const WAITING: Self = Self { starts: true, ending: Some((0.0, Ending::Collect)), is_live: true };

    /// Ends as soon after `beat` as it can.
    pub fn end(&mut self, beat: f64, ending: Ending) {
        self.ending = Some((self.ending.map_or(beat.ceil().max(0.0) + 1.0, |(end, _)| end), ending));
    }
}

/// Everything on stage at one time.
#[derive(Clone, Debug)]
pub struct Instant {
    pub props: Vec<Prop>,
    /// One for each juggler.
    pub poses: Vec<Pose>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Incident {
    Throw,
    Catch,
    /// The pattern has been thrown once more.
    Round,
    /// A missed prop hits the floor.
    Drop,
}

/// One time that a prop is thrown.
#[derive(Clone, Copy)]
pub(super) struct PropFlight {
    pub prop: usize,
    pub leg: usize,
    pub release: f64,
    pub catch: f64,
}

/// A hand's path and the turn of what it carries.
#[derive(Clone, Copy)]
pub(super) struct Carrying {
    pub at: DVec3,
    pub turn: DQuat,
}

/// A routine's first and last flight of each prop.
pub(super) struct RoutineFlights<'a> {
    pub motion: &'a Motion,
    pub routine: Routine,
    /// When props leave the hands.
    releases: Range<f64>,
    firsts: Vec<PropFlight>,
    /// In the order of their catches.
    pub lasts: Vec<PropFlight>,
}

impl Motion {
    pub fn instant(&self, routine: Routine, time: f64) -> Instant {
        let run = RoutineFlights::new(self, routine);
        let props = Vec::from_iter((0..self.prop_count()).map(|prop| run.prop(prop, time)));
        Instant { poses: (0..self.jugglers()).map(|juggler| run.pose(juggler, time, &props)).collect(), props }
    }

    /// Where one prop is at each of the times.
    pub fn course(&self, routine: Routine, prop: usize, times: impl Iterator<Item = f64>) -> Vec<Prop> {
        let run = RoutineFlights::new(self, routine);
        times.map(|time| run.prop(prop, time)).collect()
    }

    /// The beat by which an ending has put all props in the hands, or one on the floor.
    pub fn settled(&self, routine: Routine) -> Option<f64> {
        routine.ending.map(|_| RoutineFlights::new(self, routine).settled())
    }

    /// What happens after the start of `beats` and up to their end, each with its time. A round has `period` beats.
    pub fn incidents(&self, routine: Routine, period: f64, beats: Range<f64>) -> Vec<(f64, Incident)> {
        let (run, mut incidents) = (RoutineFlights::new(self, routine), Vec::new());
        for prop in 0..self.prop_count() {
            let flights = std::iter::successors(self.flight_at(prop, beats.start), |flight| self.flight_after(*flight));
            for flight in flights.take_while(|flight| flight.release <= beats.end) {
                let is_missed = run.missed().is_some_and(|missed| missed.prop == prop && missed.release < flight.catch);
                if run.releases.contains(&flight.release) {
                    incidents.push((flight.release, Incident::Throw));
                    incidents.extend((!is_missed).then_some((flight.catch, Incident::Catch)));
                }
            }
        }
        let rounds = ((beats.start / period).floor().max(0.0) as u64 + 1..).map(|round| round as f64 * period);
        let last = routine.ending.map_or(beats.end, |(end, _)| end.min(beats.end));
        incidents.extend(rounds.take_while(|&time| time <= last).map(|time| (time, Incident::Round)));
        incidents.extend(run.missed().map(|missed| (run.landing(missed), Incident::Drop)));
        incidents.retain(|&(time, _)| beats.start < time && time <= beats.end);
        incidents.sort_by(|a, b| a.0.total_cmp(&b.0));
        incidents
    }

    /// The latest that has begun by `time`.
    pub(super) fn flight_at(&self, prop: usize, time: f64) -> Option<PropFlight> {
        let (leg, release) = self.timeline.tracks[prop].leg_at(time)?;
        Some(PropFlight { prop, leg, release, catch: release + self.timeline.legs[leg].air })
    }

    pub(super) fn flight_after(&self, flight: PropFlight) -> Option<PropFlight> {
        self.flight_at(flight.prop, flight.catch + self.timeline.stays[flight.leg].beats + 1e-6)
    }
}

impl<'a> RoutineFlights<'a> {
    fn new(motion: &'a Motion, routine: Routine) -> Self {
        // No throw leaves as early as the beat before its own.
        let lead = 0.99 * motion.timeline.tick;
        let start = if routine.starts { -lead } else { f64::NEG_INFINITY };
        let releases = start..routine.ending.map_or(f64::INFINITY, |(end, _)| end - lead);
        let flights_at = |time: f64| {
            (0..motion.prop_count())
                .filter(move |_| time.is_finite())
                .filter_map(move |prop| motion.flight_at(prop, time))
        };
        let mut firsts = Vec::from_iter(flights_at(releases.start).filter_map(|flight| motion.flight_after(flight)));
        let mut lasts = Vec::from_iter(flights_at(releases.end).filter(|flight| flight.release >= releases.start));
        firsts.sort_by(|a, b| a.release.total_cmp(&b.release));
        lasts.sort_by(|a, b| a.catch.total_cmp(&b.catch));
        Self { motion, routine, releases, firsts, lasts }
    }

    pub fn settled(&self) -> f64 {
        self.lasts.last().map_or(f64::NEG_INFINITY, |last| last.catch).max(self.releases.end) + 0.8
    }

    fn thrower(&self, flight: &PropFlight) -> Holder {
        self.motion.timeline.stays[self.motion.timeline.legs[flight.leg].stay_before].holder
    }

    pub fn catcher(&self, flight: &PropFlight) -> Holder {
        self.motion.timeline.stays[flight.leg].holder
    }

    /// How much of the endless motion a hand makes: all of it around each of its throws and catches.
    fn effort(&self, holder: Holder, time: f64) -> f64 {
        let releases = &self.releases;
        let firsts = self.firsts.iter().filter(|flight| releases.contains(&flight.release));
        let first_events = firsts.flat_map(|flight| {
            [(self.thrower(flight), flight.release - 0.7), (self.catcher(flight), flight.catch - 0.3)]
        });
        let due = first_events
            .filter(|(own, _)| *own == holder)
            .map(|(_, due)| due.max(Routine::READY + 0.7))
            // A written way matters even if the hand only carries.
            .chain((self.motion.is_written && !releases.is_empty()).then_some(Routine::READY + 1.2))
            .reduce(f64::min);
        let begun = if self.routine.starts { due.map_or(0.0, |due| ease((time - due) / 0.7 + 1.0)) } else { 1.0 };
        let catches = self.lasts.iter().filter(|flight| self.catcher(flight) == holder);
        let near = catches.map(|flight| (time - flight.catch).abs() - 0.15).fold(time - releases.end, f64::min);
        begun * (1.0 - ease(near / 0.65))
    }

    pub fn carrying(&self, holder: Holder, time: f64) -> Carrying {
        let (motion, effort) = (self.motion, self.effort(holder, time));
        let rest = spots::REST * DVec3::new(side(holder.hand), 1.0, 1.0) + carriage::offset(motion.prop_kind());
        let carrying = Carrying {
            at: rest.lerp(motion.paths[holder.index()].at(time), effort),
            turn: motion.carriage.at_rest(holder).slerp(motion.carriage.in_hand(holder, time), effort),
        };
        self.gesture(holder, time, carrying)
    }

    fn prop(&self, prop: usize, time: f64) -> Prop {
        let (motion, end) = (self.motion, self.releases.end);
        let (timeline, endless) = (&motion.timeline, motion.prop(prop, time));
        let rank =
            |flights: &mut dyn Iterator<Item = &PropFlight>| flights.take_while(|flight| flight.prop != prop).count();
        if let Some(first) =
            self.firsts.iter().find(|first| first.prop == prop && (time < first.release || first.release >= end))
        {
            let (holder, stay) = (self.thrower(first), timeline.legs[first.leg].stay_before);
            let left = if first.release < end { first.release - time } else { f64::INFINITY };
            let place = rank(&mut self.firsts.iter().filter(|other| self.thrower(other) == holder));
            let waits = ease((left - 0.3) / 0.7);
            let held = self.held(holder, time, motion.in_the_palm(stay, left.min(1e3)), (place, waits), endless);
            return Prop { grasp: ease(left / GRASP), throw: None, ..held };
        }
        if let Some(last) = self.lasts.iter().find(|last| last.prop == prop && time >= last.catch.max(end)) {
            if self.missed().is_some_and(|missed| missed.prop == prop) {
                return self.falling(*last, time, endless.orbit);
            }
            let holder = self.catcher(last);
            let place = rank(&mut self.lasts.iter().rev().filter(|other| self.catcher(other) == holder));
            let held = self.held(
                holder,
                time,
                motion.grips[last.leg],
                (place, ease((time - last.catch.max(end)) / 0.5)),
                endless,
            );
            return Prop { grasp: ease((time - last.catch) / GRASP), throw: None, ..held };
        }
        match motion.phase(prop, time) {
            super::Phase::Flying { .. } => endless,
            super::Phase::Staying { stay, since } => {
                let own = &timeline.stays[stay];
                self.held(own.holder, time, motion.in_the_palm(stay, own.beats - since), (0, 0.0), endless)
            }
        }
    }

    /// A prop on its way from its `grip` to a `place` among those that wait, where 0 is the middle.
    fn held(&self, holder: Holder, time: f64, grip: DVec3, (place, waits): (usize, f64), prop: Prop) -> Prop {
        const AROUND: [(f64, f64); 6] =
            [(0.0, 0.0), (0.062, -0.042), (-0.062, -0.042), (0.0, -0.085), (0.07, 0.035), (-0.07, 0.035)];
        let (Carrying { at, turn }, carriage) = (self.carrying(holder, time), &self.motion.carriage);
        let fan = place.div_ceil(2) as f64 * if place % 2 == 1 { 1.0 } else { -1.0 } * side(holder.hand);
        let (fanned, aside) = match carriage.kind {
            PropKind::Balls => {
                let (x, z) = AROUND[place % AROUND.len()];
                (turn, DVec3::new(x * side(holder.hand), (place / AROUND.len()) as f64 * 0.07, z))
            }
            PropKind::Clubs => (turn * DQuat::from_rotation_z(-0.3 * fan * waits), DVec3::Y * 0.012 * fan.abs()),
            PropKind::Rings => (turn, DVec3::X * 0.024 * fan),
        };
        let about_the_palm = carriage.to_palm(turn) - carriage.to_palm(fanned);
        let stand = self.motion.timeline.stand(holder, time);
        let at = stand.to_stage(at + grip.lerp(DVec3::Y * grips::LIFT + aside, waits) + about_the_palm);
        Prop { at, turn: carriage.of_prop(stand, fanned), held_by: Some(holder), ..prop }
    }

    fn pose(&self, juggler: usize, time: f64, props: &[Prop]) -> Pose {
        const STEP: f64 = 0.06;
        let (motion, holders) = (self.motion, Hand::BOTH.map(|hand| Holder { juggler, hand }));
        let effort = holders.iter().map(|&holder| self.effort(holder, time)).sum::<f64>() / 2.0;
        let seconds = if self.routine.is_live { time * motion.beat_seconds } else { 0.0 };
        let idling = DVec3::new(0.012 * (1.3 * seconds).sin(), 0.004 * (3.1 * seconds).sin(), 0.0);
        let sway = motion.sway(juggler, time) * effort + idling + self.bounce(time);
        let carried = holders.map(|holder| self.carrying(holder, time));
        let (posture, arms) =
            motion.reaching(sway, carried.map(|Carrying { at, turn }| at + motion.carriage.to_palm(turn)));
        let wrists = holders.map(|holder| {
            let (Carrying { at, turn }, before) = (carried[holder.hand.index()], self.carrying(holder, time - STEP).at);
            arms[holder.hand.index()].wrist(motion.prop_kind(), turn, (at - before) / (STEP * motion.beat_seconds))
        });
        let grasp = |holder| {
            props.iter().filter(|prop| prop.held_by == Some(holder)).map(|prop| prop.grasp).fold(0.0, f64::max)
        };
        let stand = motion.stand(juggler, time);
        let watching = motion.gaze(juggler, time, |prop| props[prop].held_by.is_none());
        let is_busy = !motion.flights.is_empty();
        let attention =
            f64::from(is_busy) * ease(time - Routine::READY + if self.routine.starts { 0.0 } else { f64::INFINITY });
        let gaze = Pose::AUDIENCE.lerp(watching, attention * (1.0 - ease(time - self.settled() + 0.8)));
        let blink = (1.0 - ((seconds.rem_euclid(2.3) - 1.2) / 0.05).abs()).max(0.0);
        let expression = Expression { blink, ..Expression::default() };
        let posture = motion.stepping(posture, juggler, time);
        self.react(time, props, Pose { stand, arms, wrists, grasps: holders.map(grasp), posture, gaze, expression })
    }
}
