//! Turns a siteswap, in any notation, into a timeline.

use super::Style;
use super::timeline::{Catching, Delivery, PropRoute, Timeline, Toss, TossEnd};
use super::trajectory::{FlightPhysics, Rebound};
use super::walk::{Stand, Walk};
use crate::siteswap::{HandThrows, Holder, Ladder, Notation, Rung, lcm};

/// A 1 leaves early to fly for this many beats, so that the catches stay even.
const SHORTEST_FLIGHT: f64 = 0.35;
const SHORTEST_STAY: f64 = 0.3;
/// No throw leaves earlier than this before its beat.
const EARLIEST_RELEASE: f64 = 0.95;
/// Under a hand siteswap, a prop flies for at least this many of the shared beats.
const SHORTEST_HAND_SITESWAP_FLIGHT: f64 = 0.7;
/// Catches and releases that get in each other's way are adjusted this many times.
const ADJUSTMENT_PASSES: usize = 4;
/// The least distance from a passer to the middle of the group, in metres.
const PASSING_RADIUS: f64 = 1.25;
/// Half of the least distance from a passer to the next one, in metres.
const PASSING_ELBOW_ROOM: f64 = 1.1;

/// Builds a timeline that lasts until the throws, the walks and the hand positions all repeat. The
/// hand positions repeat after `hands_period` written beats.
pub fn timeline(throws: &HandThrows, style: &Style, hands_period: usize) -> Timeline {
    let written = lcm(
        hands_period,
        style.body.as_ref().map_or(1, super::BodyPositions::period),
    );
    let cycles = lcm(throws.cycle, written.saturating_mul(throws.parts())) / throws.cycle;
    let timeline = from_ladder(&throws.ladder(cycles), throws, style);
    match timeline.cycles_needed() {
        1 => timeline,
        more => from_ladder(&throws.ladder(cycles * more), throws, style),
    }
}

fn from_ladder(ladder: &Ladder, throws: &HandThrows, style: &Style) -> Timeline {
    let leads = Leads::new(ladder, throws, style);
    let rungs = &ladder.rungs;
    let tick = throws.tick();
    // The rungs that are thrown are numbered as legs. A held rung is part of a stay.
    let mut legs = 0..;
    let leg_of_rung = Vec::from_iter(
        rungs
            .iter()
            .map(|rung| if rung.held { None } else { legs.next() }),
    );
    let toss = |rung: &Rung| {
        let (from, to) = (leads.source(rung), leads.target(rung));
        // Follow the prop through its held rungs, up to the next one on which it is thrown.
        let mut next = rung.next;
        let mut since = leads.catch[to];
        let mut holds = Vec::new();
        let next_leg = loop {
            if let Some(leg) = leg_of_rung[next] {
                break leg;
            }
            holds.push((since, rungs[next].throw));
            since += leads.length(&rungs[next]);
            next = rungs[next].next;
        };
        let toss_end = |holder: Holder, slot: usize, lead: f64| {
            let beat = slot / leads.hands;
            TossEnd {
                holder,
                beat,
                time: beat as f64 * tick - lead,
            }
        };
        let rebound = rung.throw.bounce().map(|bounce| Rebound {
            style: bounce,
            plane: 0.0,
            keeps: style.physics.keeps,
        });
        let fall = FlightPhysics {
            gravity: style.physics.gravity,
            rebound,
        };
        Toss {
            delivery: Delivery {
                throw: Some(rung.throw),
                shape: throws.solo_equivalent(rung),
                fall,
                catching: Catching::Natural,
            },
            release: toss_end(rung.from, from, leads.release[from]),
            catch: toss_end(rung.to, to, leads.catch[to]),
            air: leads.length(rung) + leads.release[from] - leads.catch[to],
            stay: since - leads.release[leads.source(&rungs[next])],
            next: next_leg,
            holds,
        }
    };
    let cycle = ladder.cycle as f64 * tick;
    let routes = ladder.routes.iter().flat_map(|route| {
        let first = &rungs[route.visits[0].0];
        let tossed = route.visits.iter().find_map(|&(rung, beat)| {
            Some((
                leg_of_rung[rung]?,
                beat as f64 * tick - leads.release[leads.source(&rungs[rung])],
            ))
        });
        (0..route.props.len()).map(move |place| match tossed {
            Some((toss, start)) => PropRoute::Tossed {
                toss,
                start: start + place as f64 * cycle,
                orbit: first.orbit,
            },
            None => PropRoute::Held {
                holder: first.from,
                throw: Some(first.throw),
                orbit: first.orbit,
            },
        })
    });
    let walk = |juggler: usize| {
        let written = style
            .body
            .as_ref()
            .and_then(|body| body.walk(juggler, throws.written_beat()));
        written.unwrap_or_else(|| {
            Walk::standing(Stand::in_a_ring(
                juggler,
                throws.jugglers,
                PASSING_RADIUS,
                PASSING_ELBOW_ROOM,
            ))
        })
    };
    let tosses = rungs.iter().filter(|rung| !rung.held).map(toss).collect();
    Timeline::new(
        cycle,
        tick,
        (0..throws.jugglers).map(walk).collect(),
        tosses,
        &Vec::from_iter(routes),
    )
}

/// How long before its beat a hand catches and releases. The lists have one *slot* for every beat
/// and hand.
struct Leads {
    catch: Vec<f64>,
    release: Vec<f64>,
    hands: usize,
    tick: f64,
}

impl Leads {
    fn new(ladder: &Ladder, throws: &HandThrows, style: &Style) -> Self {
        let hands = 2 * throws.jugglers;
        let tick = throws.tick();
        let dwell = style.dwell.beats();
        let slots = hands * ladder.cycle;
        let mut leads = Self {
            catch: vec![dwell; slots],
            release: vec![0.0; slots],
            hands,
            tick,
        };
        let tosses = || ladder.rungs.iter().filter(|rung| !rung.held);
        if let Notation::HandSiteswap { .. } = throws.notation {
            leads.follow_the_hands(ladder, throws, style);
            return leads;
        }
        for rung in tosses() {
            // A hand that throws on two beats running has half the time.
            let next_beat = (leads.source(rung) + hands * throws.parts()) % slots;
            leads.catch[next_beat] = dwell / 2.0;
        }
        // Where jugglers take turns within a beat, an early throw would come before a partner's.
        for rung in tosses().filter(|rung| rung.throw.value == 1 && throws.parts() == 1) {
            let from = leads.source(rung);
            let wanted = leads.catch[leads.target(rung)] + SHORTEST_FLIGHT - 1.0;
            leads.release[from] = wanted.min(EARLIEST_RELEASE).max(leads.release[from]);
        }
        // Where a quick catch and an early 1 get in each other's way, both happen later.
        for _ in 0..ADJUSTMENT_PASSES {
            for rung in tosses() {
                let (from, to) = (leads.source(rung), leads.target(rung));
                leads.release[from] = leads.release[from]
                    .min(leads.catch[from] - SHORTEST_STAY)
                    .max(0.0);
                let flight = leads.length(rung) + leads.release[from];
                leads.catch[to] = leads.catch[to].min(flight - SHORTEST_FLIGHT.min(flight / 2.0));
            }
        }
        leads
    }

    /// Sets the catches for a hand siteswap. A hand is empty for as long as in a solo pattern,
    /// counted in the shared beats.
    fn follow_the_hands(&mut self, ladder: &Ladder, throws: &HandThrows, style: &Style) {
        let mut latest: Vec<Option<usize>> = vec![None; self.hands];
        // For each slot in which a hand has a turn, find the beats since its turn before.
        let mut waits = Vec::new();
        for round in 0..=ladder.cycle / throws.cycle {
            for hand_throw in &throws.list {
                let beat = round * throws.cycle + hand_throw.beat;
                let hand = hand_throw.from.index();
                if let Some(before) = latest[hand]
                    && before < beat
                {
                    waits.push((
                        (beat % ladder.cycle) * self.hands + hand,
                        (beat - before) as f64,
                    ));
                }
                latest[hand] = Some(beat);
            }
        }
        let dwell = style.dwell.beats();
        let is_hurried = waits.iter().any(|&(_, wait)| wait == 1.0);
        for (slot, wait) in waits {
            let beats = if !style.has_fixed_dwell {
                (wait - 2.0 + dwell).max(SHORTEST_STAY)
            } else if is_hurried {
                SHORTEST_STAY
            } else {
                dwell
            };
            self.catch[slot] = beats * self.tick;
        }
        for rung in ladder.rungs.iter().filter(|rung| !rung.held) {
            let to = self.target(rung);
            self.catch[to] =
                self.catch[to].min(self.length(rung) - SHORTEST_HAND_SITESWAP_FLIGHT * self.tick);
        }
    }

    fn length(&self, rung: &Rung) -> f64 {
        f64::from(rung.throw.value) * self.tick
    }

    /// The slot in which a rung is thrown.
    fn source(&self, rung: &Rung) -> usize {
        self.hands * rung.beat + rung.from.index()
    }

    /// The slot in which a rung lands.
    fn target(&self, rung: &Rung) -> usize {
        (self.hands * rung.landing() + rung.to.index()) % self.catch.len()
    }
}
