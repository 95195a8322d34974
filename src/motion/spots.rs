//! Where hands throw, catch and pass by when nothing is in the way.

use super::hand_path::{HandPath, Key};
use super::mills_mess::{self, MillsMess};
use super::timeline::{Event, Handling, Leg, Timeline};
use super::{Hands, Style, carriage, side};
use crate::siteswap::{Arms, Beat, Hand, Pattern, Throw, lcm};
use glam::DVec3;

pub const HAND_HEIGHT: f64 = 1.06;
const HAND_DEPTH: f64 = 0.30;
/// The left hand with nothing to do.
pub const REST: DVec3 = DVec3::new(0.28, HAND_HEIGHT - 0.04, HAND_DEPTH);

enum Kind<'a> {
    Usual,
    /// All that crosses is handed across, as in the box. A throw that has its side to itself goes straight up.
    Columns,
    /// One hand throws over the top, and the other hands the props back underneath.
    Shower,
    Reverse,
    MillsMess,
    Written(&'a Hands),
}

impl Kind<'_> {
    fn of(pattern: &Pattern) -> Self {
        let by_hand =
            Hand::BOTH.map(|hand| Vec::from_iter((0..pattern.cycle()).flat_map(|beat| pattern.throws_at(beat, hand))));
        let is_handed = |throw: &&Throw| throw.crosses() && throw.value <= 2;
        let is_arc = |throw: &&Throw| throw.crosses() && throw.value > 2;
        let circles = |[over, under]: [&Vec<&Throw>; 2]| {
            over.iter().any(is_arc) && over.iter().all(is_arc) && under.iter().all(is_handed)
        };
        match &by_hand {
            [right, left] if circles([right, left]) || circles([left, right]) => Self::Shower,
            _ if by_hand.iter().flatten().any(is_handed) && !by_hand.iter().flatten().any(is_arc) => Self::Columns,
            _ => Self::Usual,
        }
    }
}

pub struct Choreography<'a> {
    pattern: &'a Pattern,
    kind: Kind<'a>,
    /// Where the prop's centre is carried, from where a ball's would be.
    offset: DVec3,
    /// The hand that throws first.
    leader: Hand,
    width: f64,
}

impl<'a> Choreography<'a> {
    pub fn new(pattern: &'a Pattern, style: &'a Style) -> Self {
        let kind = match (style.variation.arms, &style.hands) {
            (Arms::Reverse, _) => Kind::Reverse,
            (Arms::MillsMess, _) => Kind::MillsMess,
            (Arms::Usual, Some(hands)) if lcm(hands.period(), pattern.cycle()) <= Hands::LONGEST_CYCLE => {
                Kind::Written(hands)
            }
            (Arms::Usual, _) => Kind::of(pattern),
        };
        // Crossed arms take twice the room, and the lower one would hang at the hips.
        let raised = if matches!(kind, Kind::MillsMess) { DVec3::new(0.0, 0.06, 0.03) } else { DVec3::ZERO };
        let offset = carriage::offset(style.variation.props) + raised;
        let leader = match pattern.beats()[0] {
            Beat::Solo(hand, _) => hand,
            _ => Hand::Right.swapped_if(style.variation.mirrored),
        };
        Self { pattern, kind, offset, leader, width: style.width.times() }
    }

    /// Beats until the hands repeat.
    pub fn period(&self) -> usize {
        match self.kind {
            Kind::Usual | Kind::Columns | Kind::Shower | Kind::Reverse => 1,
            Kind::MillsMess => mills_mess::BEATS,
            Kind::Written(hands) => hands.period(),
        }
    }

    /// Crossed arms have little room to swing.
    pub fn is_cramped(&self) -> bool {
        matches!(self.kind, Kind::MillsMess)
    }

    /// Written positions are left only to avoid a collision, never for looks.
    pub fn is_written(&self) -> bool {
        matches!(self.kind, Kind::Written(_))
    }

    /// From metres outwards, up and forwards.
    fn place(&self, hand: Hand, relative: DVec3) -> DVec3 {
        relative * DVec3::new(side(hand) * self.width, 1.0, 1.0)
            + DVec3::new(0.0, HAND_HEIGHT, HAND_DEPTH)
            + self.offset
    }

    pub fn spot(&self, timeline: &Timeline, event: &Event) -> DVec3 {
        let highest = event.legs.iter().map(|&leg| timeline.legs[leg].throw).max().unwrap_or(Throw::plain(3));
        let ((inside, outside), releases) = (widths(highest), event.handling == Handling::Release);
        let relative = match self.kind {
            Kind::Reverse if highest.value > 1 => DVec3::X * if releases { outside.min(0.38) } else { inside + 0.03 },
            Kind::Shower if highest.value > 2 => {
                DVec3::new(0.3 + (outside - 0.32) / 2.0, if releases { 0.04 } else { 0.09 }, 0.0)
            }
            Kind::Shower => DVec3::new(0.17, -0.06, 0.0),
            Kind::Columns if highest.crosses() => DVec3::new(0.22, -0.05, 0.0),
            Kind::Columns if event.legs.iter().all(|&leg| flies_alone(timeline, leg)) => DVec3::new(0.3, 0.02, 0.0),
            Kind::Usual | Kind::Columns | Kind::Reverse => DVec3::X * if releases { inside } else { outside },
            Kind::MillsMess => return self.mills_mess(event.holder.hand).at(event.time),
            Kind::Written(hands) if releases => self.written(hands, event.beat as i64, event.holder.hand).throw / 100.0,
            Kind::Written(hands) => self.written(hands, event.beat as i64 - 2, event.holder.hand).catch / 100.0,
        };
        self.place(event.holder.hand, relative)
    }

    /// In a synchronous pair, the right hand takes the positions of the silent beat.
    fn written<'h>(&self, hands: &'h Hands, beat: i64, hand: Hand) -> &'h super::hands::HandBeat {
        let beats = self.pattern.beats();
        let in_pair = matches!(beats[beat.rem_euclid(beats.len() as i64) as usize], Beat::Both { .. });
        hands.on_beat(beat + i64::from(in_pair && hand == self.leader))
    }

    fn mills_mess(&self, hand: Hand) -> MillsMess {
        MillsMess { hand, leads: hand == self.leader, centre: self.place(hand, DVec3::ZERO), width: self.width }
    }

    pub fn path(&self, hand: Hand, keys: Vec<Key>, cycle: f64) -> HandPath {
        match self.kind {
            Kind::MillsMess => HandPath::along(self.mills_mess(hand), keys, cycle),
            _ => HandPath::new(keys, cycle, self.place(hand, REST - DVec3::new(0.0, HAND_HEIGHT, HAND_DEPTH))),
        }
    }

    /// Written places that the hand passes without throwing or catching there.
    pub fn waypoints(&self, timeline: &Timeline, hand: Hand, dwell: f64) -> Vec<Key> {
        let Kind::Written(hands) = self.kind else { return Vec::new() };
        let mut points: Vec<(f64, DVec3)> = Vec::new();
        for beat in (0..timeline.cycle as usize).filter(|&beat| !self.pattern.throws_at(beat, hand).is_empty()) {
            let (written, start, empty) = (self.written(hands, beat as i64, hand), beat as f64, 2.0 - dwell);
            let stretches = [
                (written.throw, &written.while_empty, start, empty),
                (written.catch, &written.while_carrying, start + empty, dwell),
            ];
            for (first, between, start, length) in stretches {
                let steps = [Some(first)].into_iter().chain(between.iter().copied()).enumerate();
                points.extend(steps.filter_map(|(step, at)| {
                    Some((start + length * step as f64 / (between.len() + 1) as f64, at? / 100.0))
                }));
            }
        }
        let (cycle, room) = (timeline.cycle, 0.15);
        let events: Vec<f64> =
            timeline.events.iter().filter(|event| event.holder.hand == hand).map(|event| event.time).collect();
        let is_free = |time: f64| events.iter().all(|&event| timeline.beats_apart(event, time) > room);
        let key = |index: usize| {
            let [before, after] =
                [index + points.len() - 1, index + 1].map(|neighbour| points[neighbour % points.len()]);
            let travel = self.place(hand, after.1) - self.place(hand, before.1);
            Key {
                velocity: travel / (after.0 - before.0).rem_euclid(cycle).max(0.5),
                ..Key::still(points[index].0, self.place(hand, points[index].1))
            }
        };
        (0..points.len()).filter(|&index| is_free(points[index].0)).map(key).collect()
    }
}

/// Whether no other throw from this hand to itself is in the air meanwhile, not even its own repetition.
fn flies_alone(timeline: &Timeline, index: usize) -> bool {
    let (leg, thrower) = (&timeline.legs[index], |leg: &Leg| timeline.events[leg.release].holder);
    let starts_during = |a: &Leg, b: &Leg| (a.start - b.start).rem_euclid(timeline.cycle) < b.air;
    let mut rivals = timeline
        .legs
        .iter()
        .enumerate()
        .filter(|&(other, own)| other != index && thrower(own) == thrower(leg) && !own.throw.crosses());
    leg.air < timeline.cycle && rivals.all(|(_, other)| !starts_during(leg, other) && !starts_during(other, leg))
}

/// How far from the centre line a throw leaves and is caught: wider for higher throws.
fn widths(throw: Throw) -> (f64, f64) {
    let height = f64::from(throw.value.clamp(3, 9) - 3);
    match (throw.value, throw.crosses()) {
        (..=1, true) => (0.19, 0.22),
        (2, true) => (0.16, 0.29),
        (..=2, false) => (0.23, 0.31),
        (_, true) => (0.125 + 0.005 * height, 0.32 + 0.02 * height),
        (_, false) => (0.16, 0.37 + 0.012 * height),
    }
}
