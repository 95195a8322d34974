//! A motion as it is performed: begun with all props in the hands, and brought to an end.
//!
//! The throws in between are those of the endless motion. Props that wait for their first throw, or
//! have had their last catch, make room in the hand, and a hand with nothing left to do comes to
//! rest.

use super::{
    Expression, GRASP_BEATS, Holder, Motion, Pose, Prop, PropPhase, ease, grips, side, spots,
};
use crate::siteswap::{Hand, PropKind};
use glam::{DQuat, DVec3};
use std::ops::Range;

/// Releases count towards a beat from this share of a tick before it. No throw leaves as early as
/// the beat before its own.
const RELEASE_LEAD: f64 = 0.99;
/// An ending has settled this many beats after the last catch.
const SETTLING_BEATS: f64 = 0.8;
/// A hand takes this many beats to go from rest to its full motion.
const FADE_IN_BEATS: f64 = 0.7;
/// A hand takes this many beats to go from its full motion to rest.
const FADE_OUT_BEATS: f64 = 0.65;
/// A hand is in full motion this many beats before its first throw.
const BEFORE_FIRST_THROW: f64 = 0.7;
/// A hand is in full motion this many beats before its first catch.
const BEFORE_FIRST_CATCH: f64 = 0.3;
/// A hand is in full motion for this many beats before and after a prop's last catch.
const AROUND_LAST_CATCH: f64 = 0.15;
/// A hand with a written path is in full motion by this beat.
const WRITTEN_PATH_START: f64 = Course::READY + 1.2;
/// A waiting prop has reached its grip this many beats before its first throw.
const IN_GRIP_BEFORE_THROW: f64 = 0.3;
/// A waiting prop takes this many beats to move to its grip.
const TO_GRIP_BEATS: f64 = 0.7;
/// A prop takes this many beats to move from its grip to its waiting place after its last catch.
const FROM_GRIP_BEATS: f64 = 0.5;
/// The eyes blink once in this many seconds.
const BLINK_PERIOD: f64 = 2.3;
/// The eyes are shut this many seconds into each period.
const BLINK_AT: f64 = 1.2;
/// The eyes take this many seconds to shut, and as many to open.
const BLINK_SECONDS: f64 = 0.05;

/// How a course ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// All props are caught and kept in the hands.
    Collect,
    /// The last prop is missed.
    Drop,
    /// All props are caught, and the juggler cheers.
    Celebrate,
}

/// How a motion starts and ends. By default it has always been running, goes on for ever, and
/// repeats exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Course {
    /// Whether the motion starts from rest, with the throw of beat 0.
    pub starts: bool,
    /// The first beat on which nothing is thrown, and the ending that follows.
    pub ending: Option<(f64, Ending)>,
    /// Whether the juggler blinks and shifts from foot to foot, which would not fit into a loop.
    pub is_live: bool,
}

impl Course {
    /// The beat on which the hands are still at rest.
    pub const READY: f64 = -1.8;

    /// A course in which the props never leave the hands.
    pub const WAITING: Self = Self {
        starts: true,
        ending: Some((0.0, Ending::Collect)),
        is_live: true,
    };

    /// Ends the course as soon after `beat` as it can. If it has an ending already, only the kind
    /// of ending changes.
    pub fn end(&mut self, beat: f64, ending: Ending) {
        let end = self
            .ending
            .map_or(beat.ceil().max(0.0) + 1.0, |(end, _)| end);
        self.ending = Some((end, ending));
    }
}

/// Everything on stage at one time.
#[derive(Clone, Debug)]
pub struct MotionFrame {
    pub props: Vec<Prop>,
    /// The pose of each juggler.
    pub poses: Vec<Pose>,
}

/// Something that happens at one moment of a course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MotionEvent {
    Throw,
    Catch,
    /// The pattern has been thrown once more.
    Round,
    /// A missed prop hits the floor.
    Drop,
}

/// One flight of one prop, with its times counted from beat 0 rather than within the cycle.
#[derive(Clone, Copy)]
pub(super) struct PropFlight {
    pub prop: usize,
    pub leg: usize,
    pub release: f64,
    pub catch: f64,
}

/// Where a hand is on its path, and the rotation of what it carries.
#[derive(Clone, Copy)]
pub(super) struct HandState {
    pub at: DVec3,
    pub turn: DQuat,
}

/// A course's first and last flight of each prop.
pub(super) struct CourseFlights<'a> {
    pub motion: &'a Motion,
    pub course: Course,
    /// The span of time in which props leave the hands.
    releases: Range<f64>,
    /// The first flights, in the order of their releases.
    first_flights: Vec<PropFlight>,
    /// The last flights, in the order of their catches.
    pub last_flights: Vec<PropFlight>,
}

impl Motion {
    pub fn frame(&self, course: Course, time: f64) -> MotionFrame {
        let run = CourseFlights::new(self, course);
        let props = Vec::from_iter((0..self.prop_count()).map(|prop| run.prop(prop, time)));
        MotionFrame {
            poses: (0..self.jugglers())
                .map(|juggler| run.pose(juggler, time, &props))
                .collect(),
            props,
        }
    }

    /// Where one prop is at each of the times.
    pub fn prop_trail(
        &self,
        course: Course,
        prop: usize,
        times: impl Iterator<Item = f64>,
    ) -> Vec<Prop> {
        let run = CourseFlights::new(self, course);
        times.map(|time| run.prop(prop, time)).collect()
    }

    /// The beat by which an ending has put all props in the hands, or one on the floor.
    pub fn settled(&self, course: Course) -> Option<f64> {
        course
            .ending
            .map(|_| CourseFlights::new(self, course).settled())
    }

    /// What happens after the start of `beats` and up to their end, each with its time. A round has
    /// `period` beats.
    pub fn events(
        &self,
        course: Course,
        period: f64,
        beats: Range<f64>,
    ) -> Vec<(f64, MotionEvent)> {
        let run = CourseFlights::new(self, course);
        let mut incidents = Vec::new();
        for prop in 0..self.prop_count() {
            let flights = std::iter::successors(self.flight_at(prop, beats.start), |flight| {
                self.flight_after(*flight)
            });
            for flight in flights.take_while(|flight| flight.release <= beats.end) {
                let is_missed = run
                    .missed()
                    .is_some_and(|missed| missed.prop == prop && missed.release < flight.catch);
                if run.releases.contains(&flight.release) {
                    incidents.push((flight.release, MotionEvent::Throw));
                    if !is_missed {
                        incidents.push((flight.catch, MotionEvent::Catch));
                    }
                }
            }
        }
        let first_round = (beats.start / period).floor().max(0.0) as u64 + 1;
        let rounds = (first_round..).map(|round| round as f64 * period);
        let last = course
            .ending
            .map_or(beats.end, |(end, _)| end.min(beats.end));
        incidents.extend(
            rounds
                .take_while(|&time| time <= last)
                .map(|time| (time, MotionEvent::Round)),
        );
        if let Some(missed) = run.missed() {
            incidents.push((run.landing(missed), MotionEvent::Drop));
        }
        incidents.retain(|&(time, _)| beats.start < time && time <= beats.end);
        incidents.sort_by(|a, b| a.0.total_cmp(&b.0));
        incidents
    }

    /// The latest flight of a prop that has begun by `time`.
    pub(super) fn flight_at(&self, prop: usize, time: f64) -> Option<PropFlight> {
        let (leg, release) = self.timeline.tracks[prop].leg_at(time)?;
        Some(PropFlight {
            prop,
            leg,
            release,
            catch: release + self.timeline.legs[leg].air,
        })
    }

    pub(super) fn flight_after(&self, flight: PropFlight) -> Option<PropFlight> {
        self.flight_at(
            flight.prop,
            flight.catch + self.timeline.stays[flight.leg].beats + 1e-6,
        )
    }
}

impl<'a> CourseFlights<'a> {
    fn new(motion: &'a Motion, course: Course) -> Self {
        let lead = RELEASE_LEAD * motion.timeline.tick;
        let start = if course.starts {
            -lead
        } else {
            f64::NEG_INFINITY
        };
        let releases = start..course.ending.map_or(f64::INFINITY, |(end, _)| end - lead);
        let flights_at = |time: f64| {
            // A course without a start has no first flights, and one without an end no last ones.
            let props = if time.is_finite() {
                motion.prop_count()
            } else {
                0
            };
            (0..props).filter_map(move |prop| motion.flight_at(prop, time))
        };
        let mut first_flights = Vec::from_iter(
            flights_at(releases.start).filter_map(|flight| motion.flight_after(flight)),
        );
        let mut last_flights = Vec::from_iter(
            flights_at(releases.end).filter(|flight| flight.release >= releases.start),
        );
        first_flights.sort_by(|a, b| a.release.total_cmp(&b.release));
        last_flights.sort_by(|a, b| a.catch.total_cmp(&b.catch));
        Self {
            motion,
            course,
            releases,
            first_flights,
            last_flights,
        }
    }

    pub fn settled(&self) -> f64 {
        self.last_flights
            .last()
            .map_or(f64::NEG_INFINITY, |last| last.catch)
            .max(self.releases.end)
            + SETTLING_BEATS
    }

    fn thrower(&self, flight: &PropFlight) -> Holder {
        self.motion.timeline.stays[self.motion.timeline.legs[flight.leg].stay_before].holder
    }

    pub fn catcher(&self, flight: &PropFlight) -> Holder {
        self.motion.timeline.stays[flight.leg].holder
    }

    /// How much of the endless motion a hand makes, from 0 at rest to 1 around each of its throws
    /// and catches.
    fn effort(&self, holder: Holder, time: f64) -> f64 {
        let begun = if self.course.starts {
            self.in_full_motion_from(holder)
                .map_or(0.0, |due| ease((time - due) / FADE_IN_BEATS + 1.0))
        } else {
            1.0
        };
        let last_catches = self
            .last_flights
            .iter()
            .filter(|flight| self.catcher(flight) == holder);
        let idle_beats = last_catches
            .map(|flight| (time - flight.catch).abs() - AROUND_LAST_CATCH)
            .fold(time - self.releases.end, f64::min);
        begun * (1.0 - ease(idle_beats / FADE_OUT_BEATS))
    }

    /// The beat by which a hand must have got going, or `None` if it never has anything to do.
    fn in_full_motion_from(&self, holder: Holder) -> Option<f64> {
        let first_flights = self
            .first_flights
            .iter()
            .filter(|flight| self.releases.contains(&flight.release));
        let first_events = first_flights.flat_map(|flight| {
            [
                (self.thrower(flight), flight.release - BEFORE_FIRST_THROW),
                (self.catcher(flight), flight.catch - BEFORE_FIRST_CATCH),
            ]
        });
        let for_events = first_events
            .filter(|(hand, _)| *hand == holder)
            .map(|(_, due)| due.max(Course::READY + FADE_IN_BEATS));
        // A written path matters even if the hand only carries.
        let for_path =
            (self.motion.is_written && !self.releases.is_empty()).then_some(WRITTEN_PATH_START);
        for_events.chain(for_path).reduce(f64::min)
    }

    pub fn hand_state(&self, holder: Holder, time: f64) -> HandState {
        let motion = self.motion;
        let effort = self.effort(holder, time);
        let rest = spots::REST * DVec3::new(side(holder.hand), 1.0, 1.0)
            + spots::prop_offset(motion.prop_kind());
        let hand_state = HandState {
            at: rest.lerp(motion.paths[holder.index()].at(time), effort),
            turn: motion
                .orientation
                .at_rest(holder)
                .slerp(motion.orientation.in_hand(holder, time), effort),
        };
        self.gesture(holder, time, hand_state)
    }

    /// A prop at `time`. It waits for its first throw, has had its last, or is part of the endless
    /// motion.
    fn prop(&self, prop: usize, time: f64) -> Prop {
        let motion = self.motion;
        let timeline = &motion.timeline;
        let end = self.releases.end;
        let endless = motion.prop(prop, time);
        let is_another = |flight: &&PropFlight| flight.prop != prop;

        let is_awaited = |first: &&PropFlight| {
            first.prop == prop && (time < first.release || first.release >= end)
        };
        if let Some(first) = self.first_flights.iter().find(is_awaited) {
            let holder = self.thrower(first);
            let beats_left = if first.release < end {
                first.release - time
            } else {
                f64::INFINITY
            };
            // The flick needs a finite time.
            let grip =
                motion.offset_in_hand(timeline.legs[first.leg].stay_before, beats_left.min(1e3));
            let place = self
                .first_flights
                .iter()
                .filter(|other| self.thrower(other) == holder)
                .take_while(is_another)
                .count();
            let waits = ease((beats_left - IN_GRIP_BEFORE_THROW) / TO_GRIP_BEATS);
            let held = self.held(holder, time, grip, place, waits, endless);
            return Prop {
                grasp: ease(beats_left / GRASP_BEATS),
                throw: None,
                ..held
            };
        }
        let is_over = |last: &&PropFlight| last.prop == prop && time >= last.catch.max(end);
        if let Some(last) = self.last_flights.iter().find(is_over) {
            if self.missed().is_some_and(|missed| missed.prop == prop) {
                return self.falling(*last, time, endless.orbit);
            }
            let holder = self.catcher(last);
            let place = self
                .last_flights
                .iter()
                .rev()
                .filter(|other| self.catcher(other) == holder)
                .take_while(is_another)
                .count();
            let waits = ease((time - last.catch.max(end)) / FROM_GRIP_BEATS);
            let held = self.held(holder, time, motion.grips[last.leg], place, waits, endless);
            return Prop {
                grasp: ease((time - last.catch) / GRASP_BEATS),
                throw: None,
                ..held
            };
        }
        match motion.phase(prop, time) {
            PropPhase::Flying { .. } => endless,
            PropPhase::Staying { stay: index, since } => {
                let stay = &timeline.stays[index];
                self.held(
                    stay.holder,
                    time,
                    motion.offset_in_hand(index, stay.beats - since),
                    0,
                    0.0,
                    endless,
                )
            }
        }
    }

    /// A held prop, which has moved the share `waits` of the way from its `grip` to a `place` among
    /// the props that wait. Place 0 is the middle of the hand.
    fn held(
        &self,
        holder: Holder,
        time: f64,
        grip: DVec3,
        place: usize,
        waits: f64,
        prop: Prop,
    ) -> Prop {
        const AROUND: [(f64, f64); 6] = [
            (0.0, 0.0),
            (0.062, -0.042),
            (-0.062, -0.042),
            (0.0, -0.085),
            (0.07, 0.035),
            (-0.07, 0.035),
        ];
        let HandState { at, turn } = self.hand_state(holder, time);
        let orientation = &self.motion.orientation;
        // Clubs and rings fan out from the middle, to each side in turn.
        let fan =
            place.div_ceil(2) as f64 * if place % 2 == 1 { 1.0 } else { -1.0 } * side(holder.hand);
        let (fanned, aside) = match orientation.kind {
            PropKind::Balls => {
                let (x, z) = AROUND[place % AROUND.len()];
                (
                    turn,
                    DVec3::new(
                        x * side(holder.hand),
                        (place / AROUND.len()) as f64 * 0.07,
                        z,
                    ),
                )
            }
            PropKind::Clubs => (
                turn * DQuat::from_rotation_z(-0.3 * fan * waits),
                DVec3::Y * 0.012 * fan.abs(),
            ),
            PropKind::Rings => (turn, DVec3::X * 0.024 * fan),
        };
        let about_the_palm = orientation.to_palm(turn) - orientation.to_palm(fanned);
        let stand = self.motion.timeline.stand(holder, time);
        let at =
            stand.to_stage(at + grip.lerp(DVec3::Y * grips::LIFT + aside, waits) + about_the_palm);
        Prop {
            at,
            turn: orientation.of_prop(stand, fanned),
            held_by: Some(holder),
            ..prop
        }
    }

    fn pose(&self, juggler: usize, time: f64, props: &[Prop]) -> Pose {
        /// A hand's velocity is measured over this many beats.
        const STEP: f64 = 0.06;
        let motion = self.motion;
        let holders = Hand::BOTH.map(|hand| Holder { juggler, hand });
        let effort = holders
            .iter()
            .map(|&holder| self.effort(holder, time))
            .sum::<f64>()
            / 2.0;
        let seconds = if self.course.is_live {
            time * motion.beat_seconds
        } else {
            0.0
        };
        let idling = DVec3::new(
            0.012 * (1.3 * seconds).sin(),
            0.004 * (3.1 * seconds).sin(),
            0.0,
        );
        let sway = motion.sway(juggler, time) * effort + idling + self.ending_sway(time);
        let carried = holders.map(|holder| self.hand_state(holder, time));
        let (posture, arms) = motion.reaching(
            time,
            sway,
            carried.map(|HandState { at, turn }| at + motion.orientation.to_palm(turn)),
        );
        let wrists = holders.map(|holder| {
            let HandState { at, turn } = carried[holder.hand.index()];
            let before = self.hand_state(holder, time - STEP).at;
            arms[holder.hand.index()].wrist(
                motion.prop_kind(),
                turn,
                (at - before) / (STEP * motion.beat_seconds),
            )
        });
        let grasp = |holder| {
            props
                .iter()
                .filter(|prop| prop.held_by == Some(holder))
                .map(|prop| prop.grasp)
                .fold(0.0, f64::max)
        };
        let stand = motion.stand(juggler, time);
        let watching = motion.gaze(juggler, time, |prop| props[prop].held_by.is_none());
        // The eyes turn from the audience to the throws at the start, and back at the last catch.
        let attention = if motion.flights.is_empty() {
            0.0
        } else if self.course.starts {
            ease(time - Course::READY)
        } else {
            1.0
        };
        let gaze = Pose::AUDIENCE.lerp(
            watching,
            attention * (1.0 - ease(time - self.settled() + SETTLING_BEATS)),
        );
        let blink =
            (1.0 - ((seconds.rem_euclid(BLINK_PERIOD) - BLINK_AT) / BLINK_SECONDS).abs()).max(0.0);
        let expression = Expression {
            blink,
            ..Expression::default()
        };
        let posture = motion.stepping(posture, juggler, time);
        self.react(
            time,
            props,
            Pose {
                stand,
                arms,
                wrists,
                grasps: holders.map(grasp),
                posture,
                gaze,
                expression,
            },
        )
    }
}
