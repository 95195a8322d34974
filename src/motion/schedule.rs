//! A siteswap as a timeline.

use super::Dwell;
use super::timeline::{Holder, Route, Stand, Timeline, Toss, Touch};
use crate::siteswap::{Hand, Ladder, Pattern, Rung};

/// A 1 leaves early to get this much air, so that the catches stay even.
const SHORTEST_FLIGHT: f64 = 0.35;
const SHORTEST_STAY: f64 = 0.3;

pub struct Schedule {
    pub ladder: Ladder,
    /// None for a held throw.
    pub leg_of_rung: Vec<Option<usize>>,
    pub timeline: Timeline,
}

impl Schedule {
    /// It lasts until both the throws and the hands' `choreography` of so many beats repeat.
    pub fn new(pattern: &Pattern, dwell: Dwell, choreography: usize) -> Self {
        let cycles = crate::siteswap::lcm(pattern.cycle(), choreography) / pattern.cycle();
        let schedule = Self::over(Ladder::new(pattern, cycles), dwell);
        // A stay has one place in the hand, so it must end before its own next repetition starts.
        let stays = schedule.timeline.stays.iter().map(|stay| stay.beats);
        match (stays.filter(|beats| beats.is_finite()).fold(0.0, f64::max) / schedule.timeline.cycle) as usize {
            0 => schedule,
            more => Self::over(Ladder::new(pattern, cycles * (1 + more)), dwell),
        }
    }

    fn over(ladder: Ladder, dwell: Dwell) -> Self {
        let (leads, rungs, mut legs) = (Leads::new(&ladder, dwell), &ladder.rungs, 0..);
        let leg_of_rung = Vec::from_iter(rungs.iter().map(|rung| if rung.held { None } else { legs.next() }));
        let toss = |rung: &Rung| {
            let (from, to) = (leads.source(rung), leads.target(rung));
            let (mut next, mut since, mut holds) = (rung.next, leads.catch[to], Vec::new());
            let next_leg = loop {
                if let Some(leg) = leg_of_rung[next] {
                    break leg;
                }
                holds.push((since, rungs[next].throw));
                since += f64::from(rungs[next].throw.value);
                next = rungs[next].next;
            };
            let touch = |slot: usize, lead: f64| Touch {
                holder: Holder::solo(Hand::BOTH[slot % 2]),
                beat: slot / 2,
                time: (slot / 2) as f64 - lead,
            };
            Toss {
                throw: rung.throw,
                release: touch(from, leads.release[from]),
                catch: touch(to, leads.catch[to]),
                air: f64::from(rung.throw.value) + leads.release[from] - leads.catch[to],
                stay: since - leads.release[leads.source(&rungs[next])],
                next: next_leg,
                holds,
            }
        };
        let routes = ladder.routes.iter().flat_map(|route| {
            let &Rung { hand, throw, orbit, .. } = &rungs[route.visits[0].0];
            let tossed = route.visits.iter().find_map(|&(rung, beat)| {
                let start = beat as f64 - leads.release[leads.source(&rungs[rung])];
                Some(vec![Route::Tossed { toss: leg_of_rung[rung]?, start, orbit }])
            });
            tossed.unwrap_or_else(|| vec![Route::Held { holder: Holder::solo(hand), throw, orbit }; route.props.len()])
        });
        let tosses = rungs.iter().filter(|rung| !rung.held).map(toss).collect();
        let timeline = Timeline::new(ladder.cycle as f64, vec![Stand::default()], tosses, &Vec::from_iter(routes));
        Self { ladder, leg_of_rung, timeline }
    }
}

/// How long before its beat a hand catches and releases, for every beat and hand.
struct Leads {
    catch: Vec<f64>,
    release: Vec<f64>,
}

impl Leads {
    fn new(ladder: &Ladder, dwell: Dwell) -> Self {
        let slots = 2 * ladder.cycle;
        let mut leads = Self { catch: vec![dwell.beats(); slots], release: vec![0.0; slots] };
        let tosses = || ladder.rungs.iter().filter(|rung| !rung.held);
        for rung in tosses() {
            // A hand that throws on two beats running has half the time.
            let next_beat = (leads.source(rung) + 2) % slots;
            leads.catch[next_beat] = dwell.beats() / 2.0;
        }
        for rung in tosses().filter(|rung| rung.throw.value == 1) {
            let from = leads.source(rung);
            let wanted = leads.catch[leads.target(rung)] + SHORTEST_FLIGHT - 1.0;
            leads.release[from] = wanted.max(leads.release[from]);
        }
        // Where a quick catch and an early 1 get in each other's way, both happen later.
        for _ in 0..4 {
            for rung in tosses() {
                let (from, to) = (leads.source(rung), leads.target(rung));
                leads.release[from] = leads.release[from].min(leads.catch[from] - SHORTEST_STAY).max(0.0);
                let latest = f64::from(rung.throw.value) + leads.release[from] - SHORTEST_FLIGHT;
                leads.catch[to] = leads.catch[to].min(latest);
            }
        }
        leads
    }

    fn source(&self, rung: &Rung) -> usize {
        2 * rung.beat + rung.hand.index()
    }

    fn target(&self, rung: &Rung) -> usize {
        (2 * (rung.beat + usize::from(rung.throw.value)) + rung.catcher().index()) % self.catch.len()
    }
}
