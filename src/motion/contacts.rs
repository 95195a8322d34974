//! Where in a whole cycle props come near each other or near the juggler, found by sampling.

use super::hand_path::HandPath;
use super::solids::Solid;
use super::{Holder, Motion, Phase, ease};
use crate::siteswap::PropKind;
use glam::DVec3;

const SAMPLE_SECONDS: f64 = 0.016;
/// For so long a prop is still leaving its hand, or already arriving in it.
pub const HANDLING_SECONDS: f64 = 0.11;
/// The air that is left for what sampling misses.
const SAFETY: f64 = 0.004;

/// A solid during one step of time.
#[derive(Clone, Copy)]
pub struct SweptSolid {
    solid: Solid,
    /// How its ends move during the step.
    way: [DVec3; 2],
    /// The events whose places decide its own, each with its share.
    pub follows: [(usize, f64); 2],
    /// How much of that each end feels.
    looseness: [f64; 2],
    owner: Owner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Owner {
    /// With the hands that it may touch: the one that it is in or has just left, and the one that it is arriving in.
    Prop(usize, [Option<Holder>; 2]),
    /// With whether this part may touch a prop that its hand is handling.
    Arm(Holder, bool),
    Body,
}

pub struct Pair(pub [SweptSolid; 2]);

impl Pair {
    /// Two props, or two arms. The eye forgives that least.
    pub fn is_grave(&self) -> bool {
        std::mem::discriminant(&self.0[0].owner) == std::mem::discriminant(&self.0[1].owner)
    }

    /// How deep they would be in each other if each event were moved so far. Zero if they stay apart.
    pub fn depth(&self, shift: impl Fn(usize) -> DVec3) -> f64 {
        let [a, b] = self.0.map(|piece| {
            let shift: DVec3 = piece
                .follows
                .iter()
                .filter(|(_, share)| *share > 0.0)
                .map(|&(event, share)| shift(event) * share)
                .sum();
            piece.solid.moved(piece.looseness.map(|share| shift * share))
        });
        let [a_way, b_way] = self.0.map(|piece| piece.way);
        let closing = a_way.iter().flat_map(|a| b_way.map(|b| a.distance_squared(b))).fold(1e-8, f64::max).sqrt();
        // No gap closes faster than that, so the step can be walked in strides as long as the gap.
        let (mut done, mut deepest) = (0.0, 0.0_f64);
        while done < 1.0 {
            let gap = a.moved(a_way.map(|way| way * done)).gap(b.moved(b_way.map(|way| way * done))) - SAFETY;
            deepest = deepest.max(-gap);
            done += gap.max(0.012) / closing;
        }
        deepest
    }
}

impl Motion {
    pub(super) fn sample_count(&self) -> usize {
        (self.timeline.cycle * self.beat_seconds / SAMPLE_SECONDS).ceil() as usize
    }

    /// All pairs that must stay apart and that come within about `reach` of each other.
    pub(super) fn near_pairs(&self, reach: f64) -> Vec<Pair> {
        let (steps, mut pairs) = (self.sample_count(), Vec::new());
        let events = Vec::from_iter(self.timeline.holders().map(|holder| self.events_of(holder)));
        let (mut now, mut next, mut boxes) = (Vec::new(), Vec::new(), Vec::new());
        self.pieces(0.0, &events, &mut now);
        for step in 1..=steps {
            self.pieces(step as f64 / steps as f64 * self.timeline.cycle, &events, &mut next);
            boxes.clear();
            for (piece, later) in now.iter_mut().zip(&next) {
                let ([low, high], [later_low, later_high]) = (piece.solid.bounds(), later.solid.bounds());
                piece.way = piece.solid.way_to(later.solid);
                boxes.push([low.min(later_low) - reach - SAFETY, high.max(later_high)]);
            }
            for (index, (piece, own)) in now.iter().zip(&boxes).enumerate() {
                for (other, others) in now[..index].iter().zip(&boxes) {
                    if own[0].cmplt(others[1]).all()
                        && others[0].cmplt(own[1]).all()
                        && must_stay_apart(other.owner, piece.owner)
                    {
                        pairs.push(Pair([*other, *piece]));
                    }
                }
            }
            std::mem::swap(&mut now, &mut next);
        }
        pairs
    }

    /// In their order within the cycle, each with its time.
    fn events_of(&self, holder: Holder) -> Vec<(f64, usize)> {
        let own = self.timeline.events.iter().enumerate().filter(|(_, event)| event.holder == holder);
        let mut events = Vec::from_iter(own.map(|(index, event)| (event.time.rem_euclid(self.timeline.cycle), index)));
        events.sort_by(|a, b| a.0.total_cmp(&b.0));
        events
    }

    fn hand_follows(&self, events: &[(f64, usize)], time: f64) -> [(usize, f64); 2] {
        if events.is_empty() {
            return [(0, 0.0); 2];
        }
        let next = events.partition_point(|&(own, _)| own <= time);
        let [(from, last), (to, next)] = [next + events.len() - 1, next].map(|index| events[index % events.len()]);
        let [since, until] = [time - from, to - time].map(|beats| beats.rem_euclid(self.timeline.cycle));
        let fade = if HandPath::rests_within(since + until) { HandPath::SETTLE } else { (since + until).max(1e-9) };
        [(last, 1.0 - ease(since / fade)), (next, 1.0 - ease(until / fade))]
    }

    /// The props come first.
    fn pieces(&self, time: f64, events: &[Vec<(f64, usize)>], pieces: &mut Vec<SweptSolid>) {
        let (timeline, kind, handling) = (&self.timeline, self.prop_kind(), HANDLING_SECONDS / self.beat_seconds);
        let piece =
            |solid, follows, looseness, owner| SweptSolid { solid, way: [DVec3::ZERO; 2], follows, looseness, owner };
        pieces.clear();
        for (index, prop) in self.props(time).enumerate() {
            let (follows, hands) = match self.phase(index, time) {
                Phase::Flying { leg, since } => {
                    let leg = &timeline.legs[leg];
                    // A thrown 2 hardly leaves its hand.
                    let is_a_hop = leg.shape.value <= 2 && !leg.shape.crosses();
                    let hand = |event: usize, away: f64| {
                        (away < handling || is_a_hop).then_some(timeline.events[event].holder)
                    };
                    (
                        [(leg.release, 1.0 - since / leg.air), (leg.catch, since / leg.air)],
                        [hand(leg.release, since), hand(leg.catch, leg.air - since)],
                    )
                }
                Phase::Staying { stay, since } => {
                    let stay = &timeline.stays[stay];
                    // A quick hand-across is arriving before it has left.
                    let next = stay
                        .next_leg
                        .map(|leg| &timeline.legs[leg])
                        .filter(|leg| stay.beats - since + leg.air < handling);
                    (
                        self.hand_follows(&events[stay.holder.index()], time),
                        [Some(stay.holder), next.map(|leg| timeline.events[leg.catch].holder)],
                    )
                }
            };
            pieces.extend(
                Solid::of_prop(&prop, kind).map(|solid| piece(solid, follows, [1.0; 2], Owner::Prop(index, hands))),
            );
        }
        let reaches_the_wrist = kind != PropKind::Balls || self.shares_hands() || self.is_written;
        for juggler in 0..self.jugglers() {
            let ((posture, arms), stand) = (self.bearing(juggler, time), self.stand(juggler, time));
            for (arm, hand) in arms.iter().zip(crate::siteswap::Hand::BOTH) {
                let holder = Holder { juggler, hand };
                let follows = self.hand_follows(&events[holder.index()], time);
                let parts = [([0.0, 0.5], false), ([0.5, 0.9], reaches_the_wrist), ([1.0; 2], true)];
                pieces.extend(Solid::of_arm(arm).into_iter().zip(parts).map(|(solid, (looseness, handles))| {
                    piece(solid.placed(stand), follows, looseness, Owner::Arm(holder, handles))
                }));
            }
            pieces.extend(
                Solid::of_body(posture).map(|solid| piece(solid.placed(stand), [(0, 0.0); 2], [0.0; 2], Owner::Body)),
            );
        }
    }
}

fn must_stay_apart(earlier: Owner, later: Owner) -> bool {
    match (earlier, later) {
        (Owner::Prop(one, _), Owner::Prop(other, _)) => one != other,
        (Owner::Prop(_, hands), Owner::Arm(holder, handles)) => !(handles && hands.contains(&Some(holder))),
        (Owner::Prop(..), Owner::Body) => true,
        (Owner::Arm(one, _), Owner::Arm(other, _)) => one != other,
        _ => false,
    }
}
