//! Finds where in a whole cycle props come near each other or near a juggler, by sampling.

use super::hand_path::HandPath;
use super::solids::Solid;
use super::{Holder, Motion, PropPhase, ease};
use crate::siteswap::PropKind;
use glam::DVec3;

const SAMPLE_SECONDS: f64 = 0.016;
/// For this long after its release a prop is still leaving its hand, and for this long before its
/// catch it is already arriving.
pub const HANDLING_SECONDS: f64 = 0.11;
/// The gap that solids must keep, to allow for what sampling misses.
const SAFETY_GAP: f64 = 0.004;
/// Within a time step, two solids are compared again after closing in by at least this many metres.
const MIN_STRIDE: f64 = 0.012;

/// A solid during one step of time.
#[derive(Clone, Copy)]
pub struct SweptSolid {
    solid: Solid,
    /// How the solid's ends move during the step.
    travel: [DVec3; 2],
    /// The events whose spots decide where the solid is, each with its share of the influence.
    pub follows: [(usize, f64); 2],
    /// How much of the movement of those spots reaches each end of the solid.
    looseness: [f64; 2],
    owner: Owner,
}

/// What a solid is a part of.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Owner {
    /// A prop, with the hands that it may touch: the one that it is in or has just left, and the
    /// one that it is arriving in.
    Prop(usize, [Option<Holder>; 2]),
    /// A part of an arm, and whether that part may touch a prop that its hand is handling.
    Arm(Holder, bool),
    Body,
}

/// Two solids that must stay apart, during a step in which they are near each other.
pub struct NearPair(pub [SweptSolid; 2]);

impl NearPair {
    /// Whether these are two props or two arms, whose overlap the eye forgives least.
    pub fn is_conspicuous(&self) -> bool {
        std::mem::discriminant(&self.0[0].owner) == std::mem::discriminant(&self.0[1].owner)
    }

    /// How deeply the two solids would overlap if each event's spot were moved by `shift`. It is
    /// zero if they stay apart.
    pub fn depth(&self, shift: impl Fn(usize) -> DVec3) -> f64 {
        let [a, b] = self.0.map(|swept| {
            let shift: DVec3 = swept
                .follows
                .iter()
                .filter(|(_, share)| *share > 0.0)
                .map(|&(event, share)| shift(event) * share)
                .sum();
            swept
                .solid
                .moved(swept.looseness.map(|share| shift * share))
        });
        let [a_travel, b_travel] = self.0.map(|swept| swept.travel);
        let closing = a_travel
            .iter()
            .flat_map(|a| b_travel.map(|b| a.distance_squared(b)))
            .fold(1e-8, f64::max)
            .sqrt();
        // No gap shrinks by more than `closing` in the whole step, so the step can be walked in
        // strides as long as the gap.
        let mut done = 0.0;
        let mut deepest = 0.0_f64;
        while done < 1.0 {
            let gap = a
                .moved(a_travel.map(|travel| travel * done))
                .gap(b.moved(b_travel.map(|travel| travel * done)))
                - SAFETY_GAP;
            deepest = deepest.max(-gap);
            done += gap.max(MIN_STRIDE) / closing;
        }
        deepest
    }
}

impl Motion {
    pub(super) fn sample_count(&self) -> usize {
        (self.timeline.cycle * self.beat_seconds / SAMPLE_SECONDS).ceil() as usize
    }

    /// All pairs that must stay apart and that come within about `reach` of each other.
    pub(super) fn near_pairs(&self, reach: f64) -> Vec<NearPair> {
        let steps = self.sample_count();
        let mut pairs = Vec::new();
        let events = Vec::from_iter(self.timeline.holders().map(|holder| self.events_of(holder)));
        let (mut now, mut next) = (Vec::new(), Vec::new());
        let mut boxes = Vec::new();
        self.sample_solids(0.0, &events, &mut now);
        for step in 1..=steps {
            self.sample_solids(
                step as f64 / steps as f64 * self.timeline.cycle,
                &events,
                &mut next,
            );
            boxes.clear();
            for (swept, later) in now.iter_mut().zip(&next) {
                let [low, high] = swept.solid.bounds();
                let [later_low, later_high] = later.solid.bounds();
                swept.travel = swept.solid.travel_to(later.solid);
                boxes.push([
                    low.min(later_low) - reach - SAFETY_GAP,
                    high.max(later_high),
                ]);
            }
            for (index, (swept, [low, high])) in now.iter().zip(&boxes).enumerate() {
                for (other, [other_low, other_high]) in now[..index].iter().zip(&boxes) {
                    let boxes_overlap =
                        low.cmplt(*other_high).all() && other_low.cmplt(*high).all();
                    if boxes_overlap && must_stay_apart(other.owner, swept.owner) {
                        pairs.push(NearPair([*other, *swept]));
                    }
                }
            }
            std::mem::swap(&mut now, &mut next);
        }
        pairs
    }

    /// The time and the index of each of a hand's events, in their order within the cycle.
    fn events_of(&self, holder: Holder) -> Vec<(f64, usize)> {
        let of_holder = self
            .timeline
            .events
            .iter()
            .enumerate()
            .filter(|(_, event)| event.holder == holder);
        let mut events = Vec::from_iter(
            of_holder.map(|(index, event)| (event.time.rem_euclid(self.timeline.cycle), index)),
        );
        events.sort_by(|a, b| a.0.total_cmp(&b.0));
        events
    }

    /// The events of a hand just before and after `time`, each with its share of the influence on
    /// where the hand is.
    fn hand_follows(&self, events: &[(f64, usize)], time: f64) -> [(usize, f64); 2] {
        if events.is_empty() {
            return [(0, 0.0); 2];
        }
        let next = events.partition_point(|&(event_time, _)| event_time <= time);
        let [(from, last), (to, next)] =
            [next + events.len() - 1, next].map(|index| events[index % events.len()]);
        let [since, until] =
            [time - from, to - time].map(|beats| beats.rem_euclid(self.timeline.cycle));
        let fade = if HandPath::rests_within(since + until) {
            HandPath::SETTLE_BEATS
        } else {
            (since + until).max(1e-9)
        };
        [
            (last, 1.0 - ease(since / fade)),
            (next, 1.0 - ease(until / fade)),
        ]
    }

    /// Fills `solids` with everything that can collide at `time`. The props come first.
    fn sample_solids(&self, time: f64, events: &[Vec<(f64, usize)>], solids: &mut Vec<SweptSolid>) {
        let timeline = &self.timeline;
        let kind = self.prop_kind();
        let handling_beats = HANDLING_SECONDS / self.beat_seconds;
        let swept = |solid, follows, looseness, owner| SweptSolid {
            solid,
            travel: [DVec3::ZERO; 2],
            follows,
            looseness,
            owner,
        };
        solids.clear();
        for (index, prop) in self.props(time).enumerate() {
            let (follows, hands) = match self.phase(index, time) {
                PropPhase::Flying { leg, since } => {
                    let leg = &timeline.legs[leg];
                    // A thrown 2 hardly leaves its hand.
                    let is_a_hop = leg.shape.value <= 2 && !leg.shape.crosses();
                    let hand = |event: usize, away: f64| {
                        (away < handling_beats || is_a_hop).then_some(timeline.events[event].holder)
                    };
                    (
                        [
                            (leg.release, 1.0 - since / leg.air),
                            (leg.catch, since / leg.air),
                        ],
                        [hand(leg.release, since), hand(leg.catch, leg.air - since)],
                    )
                }
                PropPhase::Staying { stay, since } => {
                    let stay = &timeline.stays[stay];
                    // A quick hand-across is arriving before it has left.
                    let next = stay
                        .next_leg
                        .map(|leg| &timeline.legs[leg])
                        .filter(|leg| stay.beats - since + leg.air < handling_beats);
                    (
                        self.hand_follows(&events[stay.holder.index()], time),
                        [
                            Some(stay.holder),
                            next.map(|leg| timeline.events[leg.catch].holder),
                        ],
                    )
                }
            };
            solids.extend(
                Solid::of_prop(&prop, kind)
                    .map(|solid| swept(solid, follows, [1.0; 2], Owner::Prop(index, hands))),
            );
        }
        let reaches_the_wrist = kind != PropKind::Balls || self.shares_hands() || self.is_written;
        for juggler in 0..self.jugglers() {
            let (posture, arms) = self.posture_and_arms(juggler, time);
            let stand = self.stand(juggler, time);
            for (arm, hand) in arms.iter().zip(crate::siteswap::Hand::BOTH) {
                let holder = Holder { juggler, hand };
                let follows = self.hand_follows(&events[holder.index()], time);
                // The upper arm, the forearm and the hand each have a looseness, and may or may not
                // touch a prop that the hand is handling.
                let parts = [
                    ([0.0, 0.5], false),
                    ([0.5, 0.9], reaches_the_wrist),
                    ([1.0; 2], true),
                ];
                solids.extend(Solid::of_arm(arm).into_iter().zip(parts).map(
                    |(solid, (looseness, may_touch))| {
                        swept(
                            solid.placed(stand),
                            follows,
                            looseness,
                            Owner::Arm(holder, may_touch),
                        )
                    },
                ));
            }
            solids.extend(
                Solid::of_body(posture)
                    .map(|solid| swept(solid.placed(stand), [(0, 0.0); 2], [0.0; 2], Owner::Body)),
            );
        }
    }
}

fn must_stay_apart(earlier: Owner, later: Owner) -> bool {
    match (earlier, later) {
        (Owner::Prop(one, _), Owner::Prop(other, _)) => one != other,
        (Owner::Prop(_, hands), Owner::Arm(holder, may_touch)) => {
            !(may_touch && hands.contains(&Some(holder)))
        }
        (Owner::Prop(..), Owner::Body) => true,
        (Owner::Arm(one, _), Owner::Arm(other, _)) => one != other,
        _ => false,
    }
}
