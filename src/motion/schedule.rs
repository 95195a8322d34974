//! A siteswap, in any notation, as a timeline.

use super::Style;
use super::timeline::{Catching, Delivery, PropRoute, Timeline, Toss, Touch};
use super::trajectory::{Fall, Rebound};
use super::walk::{Stand, Walk};
use crate::siteswap::{HandThrows, Holder, Ladder, Notation, Rung, lcm};

/// A 1 leaves early to get this much air, so that the catches stay even.
const SHORTEST_FLIGHT: f64 = 0.35;
const SHORTEST_STAY: f64 = 0.3;
/// No throw leaves earlier than this before its beat.
const EARLIEST: f64 = 0.95;
/// Metres from a passer to the middle of the group, and half of those to the next passer.
const PASSING_ROOM: (f64, f64) = (1.25, 1.1);

/// It lasts until the throws, the walks and the hands' `choreography` of so many written beats all repeat.
pub fn timeline(moves: &HandThrows, style: &Style, choreography: usize) -> Timeline {
    let written = lcm(choreography, style.body.as_ref().map_or(1, super::Body::period));
    let cycles = lcm(moves.cycle, written.saturating_mul(moves.parts())) / moves.cycle;
    let timeline = over(&moves.ladder(cycles), moves, style);
    match timeline.cycles_needed() {
        1 => timeline,
        more => over(&moves.ladder(cycles * more), moves, style),
    }
}

fn over(ladder: &Ladder, moves: &HandThrows, style: &Style) -> Timeline {
    let (leads, rungs, mut legs, tick) = (Leads::new(ladder, moves, style), &ladder.rungs, 0.., moves.tick());
    let leg_of_rung = Vec::from_iter(rungs.iter().map(|rung| if rung.held { None } else { legs.next() }));
    let toss = |rung: &Rung| {
        let (from, to) = (leads.source(rung), leads.target(rung));
        let (mut next, mut since, mut holds) = (rung.next, leads.catch[to], Vec::new());
        let next_leg = loop {
            if let Some(leg) = leg_of_rung[next] {
                break leg;
            }
            holds.push((since, rungs[next].throw));
            since += leads.length(&rungs[next]);
            next = rungs[next].next;
        };
        let touch = |holder: Holder, slot: usize, lead: f64| {
            let beat = slot / leads.hands;
            Touch { holder, beat, time: beat as f64 * tick - lead }
        };
        let rebound =
            rung.throw.bounce().map(|bounce| Rebound { style: bounce, plane: 0.0, keeps: style.physics.keeps });
        let fall = Fall { gravity: style.physics.gravity, rebound };
        Toss {
            delivery: Delivery { throw: Some(rung.throw), shape: moves.shape(rung), fall, catching: Catching::Natural },
            release: touch(rung.from, from, leads.release[from]),
            catch: touch(rung.to, to, leads.catch[to]),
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
            Some((leg_of_rung[rung]?, beat as f64 * tick - leads.release[leads.source(&rungs[rung])]))
        });
        (0..route.props.len()).map(move |place| match tossed {
            Some((toss, start)) => PropRoute::Tossed { toss, start: start + place as f64 * cycle, orbit: first.orbit },
            None => PropRoute::Held { holder: first.from, throw: Some(first.throw), orbit: first.orbit },
        })
    });
    let walk = |juggler: usize| {
        let written = style.body.as_ref().and_then(|body| body.walk(juggler, moves.written_beat()));
        written.unwrap_or_else(|| {
            Walk::standing(Stand::in_a_ring(juggler, moves.jugglers, PASSING_ROOM.0, PASSING_ROOM.1))
        })
    };
    let tosses = rungs.iter().filter(|rung| !rung.held).map(toss).collect();
    Timeline::new(cycle, tick, (0..moves.jugglers).map(walk).collect(), tosses, &Vec::from_iter(routes))
}

/// How long before its beat a hand catches and releases, for every beat and hand.
struct Leads {
    catch: Vec<f64>,
    release: Vec<f64>,
    hands: usize,
    tick: f64,
}

impl Leads {
    fn new(ladder: &Ladder, moves: &HandThrows, style: &Style) -> Self {
        let (hands, tick, dwell) = (2 * moves.jugglers, moves.tick(), style.dwell.beats());
        let slots = hands * ladder.cycle;
        let mut leads = Self { catch: vec![dwell; slots], release: vec![0.0; slots], hands, tick };
        let tosses = || ladder.rungs.iter().filter(|rung| !rung.held);
        if let Notation::HandSiteswap { .. } = moves.notation {
            leads.follow_the_hands(ladder, moves, style);
            return leads;
        }
        for rung in tosses() {
            // A hand that throws on two beats running has half the time.
            let next_beat = (leads.source(rung) + hands * moves.parts()) % slots;
            leads.catch[next_beat] = dwell / 2.0;
        }
        // Where jugglers take turns within a beat, an early throw would come before a partner's.
        for rung in tosses().filter(|rung| rung.throw.value == 1 && moves.parts() == 1) {
            let from = leads.source(rung);
            let wanted = leads.catch[leads.target(rung)] + SHORTEST_FLIGHT - 1.0;
            leads.release[from] = wanted.min(EARLIEST).max(leads.release[from]);
        }
        // Where a quick catch and an early 1 get in each other's way, both happen later.
        for _ in 0..4 {
            for rung in tosses() {
                let (from, to) = (leads.source(rung), leads.target(rung));
                leads.release[from] = leads.release[from].min(leads.catch[from] - SHORTEST_STAY).max(0.0);
                let flight = leads.length(rung) + leads.release[from];
                leads.catch[to] = leads.catch[to].min(flight - SHORTEST_FLIGHT.min(flight / 2.0));
            }
        }
        leads
    }

    /// Under a hand siteswap, a hand is empty for as long as in a solo pattern, counted in the shared beats.
    fn follow_the_hands(&mut self, ladder: &Ladder, moves: &HandThrows, style: &Style) {
        let mut latest = vec![None; self.hands];
        let turns = (0..=ladder.cycle / moves.cycle).flat_map(|round| moves.list.iter().map(move |made| (round, made)));
        let waits = Vec::from_iter(turns.filter_map(|(round, made)| {
            let (beat, hand) = (round * moves.cycle + made.beat, made.from.index());
            let before = latest[hand].replace(beat).filter(|&before| before < beat)?;
            Some(((beat % ladder.cycle) * self.hands + hand, (beat - before) as f64))
        }));
        let (dwell, is_hurried) = (style.dwell.beats(), waits.iter().any(|&(_, wait)| wait == 1.0));
        for (slot, wait) in waits {
            let beats = match style.has_fixed_dwell {
                false => (wait - 2.0 + dwell).max(SHORTEST_STAY),
                true if is_hurried => SHORTEST_STAY,
                true => dwell,
            };
            self.catch[slot] = beats * self.tick;
        }
        for rung in ladder.rungs.iter().filter(|rung| !rung.held) {
            let to = self.target(rung);
            self.catch[to] = self.catch[to].min(self.length(rung) - 0.7 * self.tick);
        }
    }

    fn length(&self, rung: &Rung) -> f64 {
        f64::from(rung.throw.value) * self.tick
    }

    fn source(&self, rung: &Rung) -> usize {
        self.hands * rung.beat + rung.from.index()
    }

    fn target(&self, rung: &Rung) -> usize {
        (self.hands * (rung.beat + usize::from(rung.throw.value)) + rung.to.index()) % self.catch.len()
    }
}
