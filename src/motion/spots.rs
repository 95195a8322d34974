//! Where hands throw, catch and pass by when nothing is in the way.

use super::assembly::Handwork;
use super::hand_path::{HandPath, Key};
use super::hands::HandBeat;
use super::mills_mess::{self, MillsMess};
use super::timeline::{HandEvent, Handling, Leg, Timeline};
use super::{Hands, Style, carriage, detours, side};
use crate::siteswap::{Arms, Hand, HandThrows, Holder, Notation, PropKind, Throw, lcm};
use glam::DVec3;

pub const HAND_HEIGHT: f64 = 1.06;
pub const HAND_DEPTH: f64 = 0.30;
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
    fn of(moves: &HandThrows) -> Self {
        if moves.jugglers > 1 {
            return Self::Usual;
        }
        let by_hand = Hand::BOTH.map(|hand| {
            Vec::from_iter(moves.list.iter().filter(|made| made.from.hand == hand).map(|made| moves.shape(made)))
        });
        let is_handed = |throw: &Throw| throw.crosses() && throw.value <= 2;
        let is_arc = |throw: &Throw| throw.crosses() && throw.value > 2;
        let circles = |[over, under]: [&Vec<Throw>; 2]| {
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
    moves: &'a HandThrows,
    /// For each holder, the beats of the cycle on which it has a turn.
    turns: Vec<Vec<usize>>,
    props: PropKind,
    kind: Kind<'a>,
    /// Where the prop's centre is carried, from where a ball's would be.
    offset: DVec3,
    /// The hand that throws first.
    leader: Hand,
    width: f64,
}

impl<'a> Choreography<'a> {
    pub fn new(moves: &'a HandThrows, style: &'a Style) -> Self {
        let kind = match (style.variation.arms, style.written_hands()) {
            (Arms::Reverse, _) => Kind::Reverse,
            (Arms::MillsMess, _) => Kind::MillsMess,
            (_, Some(hands)) if lcm(hands.period(), moves.cycle / moves.parts()) <= Hands::LONGEST_CYCLE => {
                Kind::Written(hands)
            }
            _ => Kind::of(moves),
        };
        // Crossed arms take twice the room, and the lower one would hang at the hips.
        let raised = if matches!(kind, Kind::MillsMess) { DVec3::new(0.0, 0.06, 0.03) } else { DVec3::ZERO };
        let offset = carriage::offset(style.variation.props) + raised;
        let mut turns = vec![Vec::new(); 2 * moves.jugglers];
        moves.list.iter().for_each(|made| turns[made.from.index()].push(made.beat));
        turns.iter_mut().for_each(Vec::dedup);
        let leader = match [0, 1].map(|hand| turns[hand].first() == Some(&0)) {
            [right, left] if right != left => Hand::Right.swapped_if(left),
            _ => Hand::Right.swapped_if(style.variation.mirrored),
        };
        Self { moves, turns, props: style.variation.props, kind, offset, leader, width: style.width.times() }
    }

    /// Written beats until the hands repeat.
    pub fn period(&self) -> usize {
        match self.kind {
            Kind::Usual | Kind::Columns | Kind::Shower | Kind::Reverse => 1,
            Kind::MillsMess => match self.moves.notation {
                Notation::HandSiteswap { hands } => mills_mess::BEATS * hands.max(2) / 2,
                _ => mills_mess::BEATS,
            },
            Kind::Written(hands) => hands.period(),
        }
    }

    pub fn handwork(&self) -> Handwork {
        match self.kind {
            Kind::MillsMess => Handwork::Cramped,
            Kind::Written(_) => Handwork::Written,
            _ => Handwork::Ours,
        }
    }

    /// From metres outwards, up and forwards.
    fn place(&self, hand: Hand, relative: DVec3) -> DVec3 {
        relative * DVec3::new(side(hand) * self.width, 1.0, 1.0)
            + DVec3::new(0.0, HAND_HEIGHT, HAND_DEPTH)
            + self.offset
    }

    pub fn spot(&self, timeline: &Timeline, event: &HandEvent) -> DVec3 {
        let highest = event.legs.iter().map(|&leg| timeline.legs[leg].shape).max().unwrap_or(Throw::plain(3));
        let ((inside, outside), releases) = (widths(highest), event.handling == Handling::Release);
        let is_pass = event.legs.iter().any(|&leg| timeline.is_pass(leg));
        let relative = match self.kind {
            Kind::Usual | Kind::Reverse if is_pass && releases => DVec3::new(0.2, -0.02, 0.06),
            // Clubs and rings are met in front of the shoulder.
            Kind::Usual | Kind::Reverse if is_pass && self.props == PropKind::Balls => DVec3::new(0.38, 0.1, 0.06),
            Kind::Usual | Kind::Reverse if is_pass => DVec3::new(0.42, 0.34, -0.08),
            Kind::Reverse if highest.value > 1 => DVec3::X * if releases { outside.min(0.38) } else { inside + 0.03 },
            Kind::Shower if highest.value > 2 => {
                DVec3::new(0.3 + (outside - 0.32) / 2.0, if releases { 0.04 } else { 0.09 }, 0.0)
            }
            Kind::Shower => DVec3::new(0.17, -0.06, 0.0),
            Kind::Columns if highest.crosses() => DVec3::new(0.22, -0.05, 0.0),
            Kind::Columns if event.legs.iter().all(|&leg| flies_alone(timeline, leg)) => DVec3::new(0.3, 0.02, 0.0),
            Kind::Usual | Kind::Columns | Kind::Reverse => DVec3::X * if releases { inside } else { outside },
            Kind::MillsMess => return self.mills_mess(event.holder.hand).at(event.time),
            Kind::Written(hands) if releases => self.written(hands, event.beat as i64, event.holder).throw / 100.0,
            Kind::Written(hands) => self.written(hands, self.turn_before(event), event.holder).catch / 100.0,
        };
        self.place(event.holder.hand, relative)
    }

    /// A catch is written with its hand's throw before it.
    fn turn_before(&self, event: &HandEvent) -> i64 {
        let (turns, within) = (&self.turns[event.holder.index()], event.beat % self.moves.cycle);
        let before = turns.iter().rfind(|&&turn| turn < within).map(|&turn| within - turn);
        let beats = before.or(turns.last().map(|turn| within + self.moves.cycle - turn));
        event.beat as i64 - beats.unwrap_or(2) as i64
    }

    /// In a synchronous pair, the right hand takes the positions of the silent beat.
    fn written<'h>(&self, hands: &'h Hands, beat: i64, holder: Holder) -> &'h HandBeat {
        let other = &self.turns[Holder { hand: holder.hand.other(), ..holder }.index()];
        let in_pair = other.binary_search(&(beat.rem_euclid(self.moves.cycle as i64) as usize)).is_ok();
        let written = beat.div_euclid(self.moves.parts() as i64) + i64::from(in_pair && holder.hand == self.leader);
        hands.on_beat(holder.juggler, written)
    }

    fn mills_mess(&self, hand: Hand) -> MillsMess {
        MillsMess { hand, leads: hand == self.leader, centre: self.place(hand, DVec3::ZERO), width: self.width }
    }

    pub fn path(&self, hand: Hand, keys: Vec<Key>, cycle: f64) -> HandPath {
        match self.kind {
            Kind::MillsMess => HandPath::along(self.mills_mess(hand), keys, cycle),
            Kind::Written(_) if !keys.is_empty() => detours::round_the_trunk(hand, keys, cycle),
            _ => HandPath::new(keys, cycle, self.place(hand, REST - DVec3::new(0.0, HAND_HEIGHT, HAND_DEPTH))),
        }
    }

    /// A ball that is dropped to bounce, or that comes up again, needs the hand out of its way.
    fn swerves(&self, timeline: &Timeline, holder: Holder) -> Vec<Key> {
        let own = || timeline.events.iter().filter(|event| event.holder == holder);
        let bounces = |event: &HandEvent| event.legs.iter().any(|&leg| timeline.legs[leg].fall.rebound.is_some());
        let swerve = |release: &HandEvent| {
            let later = |event: &HandEvent| (event.time - release.time - 1e-6).rem_euclid(timeline.cycle);
            let next = own().min_by(|a, b| later(a).total_cmp(&later(b)))?;
            let at = self.place(holder.hand, DVec3::new(0.5, 0.0, -0.04));
            (next.handling == Handling::Catch && (bounces(release) || bounces(next)))
                .then(|| Key::still(release.time + (later(next) / 2.0).min(0.5), at))
        };
        own()
            .filter(|event| event.handling == Handling::Release && self.handwork() == Handwork::Ours)
            .filter_map(swerve)
            .collect()
    }

    /// Written places that the hand passes without throwing or catching there.
    pub fn waypoints(&self, timeline: &Timeline, holder: Holder, dwell: f64) -> Vec<Key> {
        let Kind::Written(hands) = self.kind else { return self.swerves(timeline, holder) };
        let (turns, own_cycle, tick) = (&self.turns[holder.index()], self.moves.cycle, timeline.tick);
        let rounds = (timeline.cycle / tick).round() as usize / own_cycle;
        let beats =
            Vec::from_iter((0..=rounds).flat_map(|round| turns.iter().map(move |turn| round * own_cycle + turn)));
        let own = Vec::from_iter(timeline.events.iter().filter(|event| event.holder == holder));
        let time_of = |handling: Handling, beat: usize| {
            let within = beat % (rounds * own_cycle);
            let event = own.iter().find(|event| (event.handling, event.beat) == (handling, within))?;
            Some(event.time + (beat - within) as f64 * tick)
        };
        let mut keys = Vec::new();
        for pair in beats.windows(2).take(rounds * turns.len()) {
            let written = self.written(hands, pair[0] as i64, holder);
            let [start, end] =
                [pair[0], pair[1]].map(|beat| time_of(Handling::Release, beat).unwrap_or(beat as f64 * tick));
            let caught = time_of(Handling::Catch, pair[1]).unwrap_or(end - (end - start) * dwell / 2.0);
            let stretches = [
                (written.throw, &written.while_empty, start, caught),
                (written.catch, &written.while_carrying, caught, end),
            ];
            for (first, between, start, end) in stretches {
                let steps = [Some(first)].into_iter().chain(between.iter().copied()).enumerate();
                keys.extend(steps.filter_map(|(step, at)| {
                    let time = start + (end - start) * step as f64 / (between.len() + 1) as f64;
                    Some(Key::free(time, self.place(holder.hand, at? / 100.0)))
                }));
            }
        }
        keys.retain(|key| own.iter().all(|event| timeline.beats_apart(event.time, key.time) > 0.1));
        keys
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
        .filter(|&(other, own)| other != index && thrower(own) == thrower(leg) && !own.shape.crosses());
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
