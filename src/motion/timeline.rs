//! When each prop leaves a hand and when it is caught. Places come later.

use super::Dwell;
use crate::siteswap::{Hand, Ladder, Pattern, Rung, Throw};

/// A 1 leaves early to get this much air, so that the catches stay even.
const SHORTEST_FLIGHT: f64 = 0.35;
const SHORTEST_STAY: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deed {
    Release,
    Catch,
}

/// A hand lets go of props, or takes them.
#[derive(Clone, Debug)]
pub struct Event {
    pub deed: Deed,
    pub hand: Hand,
    /// The beat of the throw that this is, or that this catch is for.
    pub beat: usize,
    pub time: f64,
    pub legs: Vec<usize>,
}

/// A flight. The stay that follows has the same index.
#[derive(Clone, Debug)]
pub struct Leg {
    pub throw: Throw,
    pub release: usize,
    pub catch: usize,
    pub start: f64,
    pub air: f64,
    /// The stay that this flight ends.
    pub stay_before: usize,
}

/// A prop's time in a hand.
#[derive(Clone, Debug)]
pub struct Stay {
    pub hand: Hand,
    pub start: f64,
    /// Infinite for a prop that is never thrown.
    pub beats: f64,
    pub next_leg: Option<usize>,
    /// The held throws during the stay, each with its beats since the catch.
    holds: Vec<(f64, Throw)>,
}

impl Stay {
    pub fn held_as(&self, since: f64) -> Option<Throw> {
        let current = self.holds.iter().rfind(|&&(from, _)| from <= since);
        current.filter(|(from, throw)| since < from + f64::from(throw.value) - 0.5).map(|&(_, throw)| throw)
    }
}

/// One prop's way through the legs.
#[derive(Clone, Debug)]
pub struct Track {
    /// Each leg with the time at which this prop starts it; none if it is never thrown.
    pub starts: Vec<(f64, usize)>,
    /// The track repeats after this.
    pub beats: f64,
    /// Where a prop that is never thrown stays.
    pub stay: usize,
    pub orbit: usize,
}

#[derive(Clone, Debug)]
pub struct Timeline {
    pub ladder: Ladder,
    pub events: Vec<Event>,
    pub legs: Vec<Leg>,
    pub stays: Vec<Stay>,
    pub tracks: Vec<Track>,
    /// None for a held throw.
    pub leg_of_rung: Vec<Option<usize>>,
}

impl Timeline {
    /// It lasts until both the throws and the hands' `choreography` of so many beats repeat.
    pub fn new(pattern: &Pattern, dwell: Dwell, choreography: usize) -> Self {
        let cycles = crate::siteswap::lcm(pattern.cycle(), choreography) / pattern.cycle();
        let timeline = Self::over(Ladder::new(pattern, cycles), dwell);
        // A stay has one place in the hand, so it must end before its own next repetition starts.
        let longest =
            timeline.stays.iter().map(|stay| stay.beats).filter(|beats| beats.is_finite()).fold(0.0, f64::max);
        match (longest / timeline.cycle()) as usize {
            0 => timeline,
            more => Self::over(Ladder::new(pattern, cycles * (1 + more)), dwell),
        }
    }

    pub fn cycle(&self) -> f64 {
        self.ladder.cycle as f64
    }

    /// The shorter way round the cycle between two times.
    pub fn beats_apart(&self, a: f64, b: f64) -> f64 {
        let cycle = self.cycle();
        ((a - b + cycle / 2.0).rem_euclid(cycle) - cycle / 2.0).abs()
    }

    pub fn catch_time(&self, beat: usize, hand: Hand) -> Option<f64> {
        let is_it = |event: &&Event| (event.deed, event.beat, event.hand) == (Deed::Catch, beat, hand);
        self.events.iter().find(is_it).map(|event| event.time)
    }

    fn over(ladder: Ladder, dwell: Dwell) -> Self {
        let mut timeline =
            Self { ladder, events: vec![], legs: vec![], stays: vec![], tracks: vec![], leg_of_rung: vec![] };
        let leg_of_rung = timeline.add_legs(dwell);
        timeline.add_stays(&leg_of_rung);
        timeline.add_tracks(&leg_of_rung);
        Self { leg_of_rung, ..timeline }
    }

    fn add_legs(&mut self, dwell: Dwell) -> Vec<Option<usize>> {
        let leads = Leads::new(&self.ladder, dwell);
        let mut event_at = std::collections::HashMap::new();
        let mut leg_of_rung = Vec::new();
        for rung in &self.ladder.rungs {
            leg_of_rung.push((!rung.held).then_some(self.legs.len()));
            if rung.held {
                continue;
            }
            let (from, to) = (leads.source(rung), leads.target(rung));
            let ends = [(Deed::Release, from, leads.release[from]), (Deed::Catch, to, leads.catch[to])];
            let [release, catch] = ends.map(|(deed, slot, lead)| {
                let event = *event_at.entry((deed, slot)).or_insert(self.events.len());
                if event == self.events.len() {
                    let (beat, hand) = (slot / 2, Hand::BOTH[slot % 2]);
                    self.events.push(Event { deed, hand, beat, time: beat as f64 - lead, legs: vec![] });
                }
                self.events[event].legs.push(self.legs.len());
                event
            });
            let air = f64::from(rung.throw.value) + leads.release[from] - leads.catch[to];
            let start = self.events[release].time;
            self.legs.push(Leg { throw: rung.throw, release, catch, start, air, stay_before: 0 });
        }
        leg_of_rung
    }

    fn add_stays(&mut self, leg_of_rung: &[Option<usize>]) {
        let rungs = &self.ladder.rungs;
        for (rung, leg) in rungs.iter().zip(leg_of_rung).filter_map(|(rung, leg)| Some((rung, (*leg)?))) {
            let catch = &self.events[self.legs[leg].catch];
            let (mut next, mut since, mut holds) = (rung.next, catch.beat as f64 - catch.time, Vec::new());
            let next_leg = loop {
                if let Some(leg) = leg_of_rung[next] {
                    break leg;
                }
                holds.push((since, rungs[next].throw));
                since += f64::from(rungs[next].throw.value);
                next = rungs[next].next;
            };
            let beats = since + self.legs[next_leg].start - rungs[next].beat as f64;
            self.legs[next_leg].stay_before = leg;
            self.stays.push(Stay { hand: catch.hand, start: catch.time, beats, next_leg: Some(next_leg), holds });
        }
    }

    fn add_tracks(&mut self, leg_of_rung: &[Option<usize>]) {
        let cycle = self.cycle();
        for route in &self.ladder.routes {
            let first = &self.ladder.rungs[route.visits[0].0];
            for place in 0..route.props.len() {
                let start_of = |&(rung, beat): &(usize, usize)| {
                    let leg = leg_of_rung[rung]?;
                    let later = (beat - self.ladder.rungs[rung].beat) as f64 + place as f64 * cycle;
                    Some((self.legs[leg].start + later, leg))
                };
                let starts: Vec<_> = route.visits.iter().filter_map(start_of).collect();
                let stay = self.stays.len();
                if starts.is_empty() {
                    let holds = vec![(0.0, first.throw)];
                    self.stays.push(Stay { hand: first.hand, start: 0.0, beats: f64::INFINITY, next_leg: None, holds });
                }
                self.tracks.push(Track { starts, beats: route.props.len() as f64 * cycle, stay, orbit: first.orbit });
            }
        }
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
