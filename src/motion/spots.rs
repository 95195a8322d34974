//! Where hands throw, catch and pass by when nothing is in the way.

use super::hand_path::{HandPath, Key};
use super::mills_mess::{self, MillsMess};
use super::timeline::{Deed, Event, Timeline};
use super::{Hands, Style, carriage, side};
use crate::siteswap::{Arms, Beat, Hand, Pattern, Throw, lcm};
use glam::DVec3;

pub const HAND_HEIGHT: f64 = 1.06;
const HAND_DEPTH: f64 = 0.30;

enum Kind<'a> {
    Usual,
    Reverse,
    MillsMess,
    Written(&'a Hands),
}

pub struct Choreography<'a> {
    pattern: &'a Pattern,
    kind: Kind<'a>,
    /// Where the prop's centre is carried, from where a ball's would be.
    offset: DVec3,
    /// The hand that throws first.
    leader: Hand,
}

impl<'a> Choreography<'a> {
    pub fn new(pattern: &'a Pattern, style: &'a Style) -> Self {
        let kind = match (style.variation.arms, &style.hands) {
            (Arms::Reverse, _) => Kind::Reverse,
            (Arms::MillsMess, _) => Kind::MillsMess,
            (Arms::Usual, Some(hands)) if lcm(hands.period(), pattern.cycle()) <= Hands::LONGEST_CYCLE => {
                Kind::Written(hands)
            }
            (Arms::Usual, _) => Kind::Usual,
        };
        let leader = match pattern.beats()[0] {
            Beat::Solo(hand, _) => hand,
            _ => Hand::Right.swapped_if(style.variation.mirrored),
        };
        Self { pattern, kind, offset: carriage::offset(style.variation.props), leader }
    }

    /// Beats until the hands repeat.
    pub fn period(&self) -> usize {
        match self.kind {
            Kind::Usual | Kind::Reverse => 1,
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
        relative * DVec3::new(side(hand), 1.0, 1.0) + DVec3::new(0.0, HAND_HEIGHT, HAND_DEPTH) + self.offset
    }

    pub fn spot(&self, timeline: &Timeline, event: &Event) -> DVec3 {
        let highest = event.legs.iter().map(|&leg| timeline.legs[leg].throw).max().unwrap_or(Throw::plain(3));
        let ((inside, outside), releases) = (widths(highest), event.deed == Deed::Release);
        let relative = match self.kind {
            Kind::Reverse if highest.value > 1 => DVec3::X * if releases { outside.min(0.38) } else { inside + 0.03 },
            Kind::Usual | Kind::Reverse => DVec3::X * if releases { inside } else { outside },
            Kind::MillsMess => return self.mills_mess(event.hand).at(event.time),
            Kind::Written(hands) if releases => self.written(hands, event.beat as i64, event.hand).throw / 100.0,
            Kind::Written(hands) => self.written(hands, event.beat as i64 - 2, event.hand).catch / 100.0,
        };
        self.place(event.hand, relative)
    }

    /// In a synchronous pair, the right hand takes the positions of the silent beat.
    fn written<'h>(&self, hands: &'h Hands, beat: i64, hand: Hand) -> &'h super::hands::HandBeat {
        let beats = self.pattern.beats();
        let in_pair = matches!(beats[beat.rem_euclid(beats.len() as i64) as usize], Beat::Both { .. });
        hands.on_beat(beat + i64::from(in_pair && hand == self.leader))
    }

    fn mills_mess(&self, hand: Hand) -> MillsMess {
        MillsMess { hand, leads: hand == self.leader, centre: self.place(hand, DVec3::ZERO) }
    }

    pub fn path(&self, hand: Hand, keys: Vec<Key>, cycle: f64) -> HandPath {
        match self.kind {
            Kind::MillsMess => HandPath::along(self.mills_mess(hand), keys, cycle),
            _ => HandPath::new(keys, cycle, self.place(hand, DVec3::new(0.28, -0.04, 0.0))),
        }
    }

    /// Written places that the hand passes without throwing or catching there.
    pub fn waypoints(&self, timeline: &Timeline, hand: Hand, dwell: f64) -> Vec<Key> {
        let Kind::Written(hands) = self.kind else { return Vec::new() };
        let mut points: Vec<(f64, DVec3)> = Vec::new();
        for beat in (0..timeline.ladder.cycle).filter(|&beat| !self.pattern.throws_at(beat, hand).is_empty()) {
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
        let (cycle, room) = (timeline.cycle(), 0.15);
        let events: Vec<f64> =
            timeline.events.iter().filter(|event| event.hand == hand).map(|event| event.time).collect();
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
