//! The ladder diagram of a pattern: which prop takes which throw.

use super::{HandThrow, Throw};

/// One throw of the cycle. 0s have none.
#[derive(Clone, Debug)]
pub struct Rung {
    pub index: usize,
    made: HandThrow,
    /// The rung that the prop takes next.
    pub next: usize,
    pub orbit: usize,
    route: usize,
    /// The beat on which the route's first prop is here.
    visit: usize,
}

impl std::ops::Deref for Rung {
    type Target = HandThrow;

    fn deref(&self) -> &HandThrow {
        &self.made
    }
}

/// A closed chain of rungs. Its props follow each other one cycle apart.
#[derive(Clone, Debug)]
pub struct RungCycle {
    /// Each rung, with the beat on which the first prop takes it.
    pub visits: Vec<(usize, usize)>,
    pub props: std::ops::Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Ladder {
    /// Beats until the rungs repeat.
    pub cycle: usize,
    /// In the order of their beats.
    pub rungs: Vec<Rung>,
    pub routes: Vec<RungCycle>,
}

impl Ladder {
    /// The moves are in the order of their beats, and every `round` of beats lists the same throws in the same order.
    pub(super) fn of_moves(moves: impl Iterator<Item = HandThrow>, cycle: usize, round: usize) -> Self {
        let rung = |(index, made)| Rung { index, made, next: 0, orbit: 0, route: 0, visit: 0 };
        let rungs = moves.filter(|made| made.throw.value > 0).enumerate().map(rung).collect();
        let mut ladder = Self { cycle, rungs, routes: Vec::new() };
        ladder.link();
        ladder.trace_routes();
        ladder.number_orbits(round);
        ladder
    }

    pub fn prop_count(&self) -> usize {
        self.routes.last().map_or(0, |route| route.props.end)
    }

    /// The throws of any beat, each with the prop that takes it.
    pub fn throws_at(&self, beat: i64) -> impl Iterator<Item = (&Rung, usize)> {
        let within = beat.rem_euclid(self.cycle as i64) as usize;
        let first = self.rungs.partition_point(|rung| rung.beat < within);
        self.rungs[first..].iter().take_while(move |rung| rung.beat == within).map(move |rung| {
            let props = &self.routes[rung.route].props;
            let cycles_later = (beat - rung.visit as i64).div_euclid(self.cycle as i64);
            (rung, props.start + cycles_later.rem_euclid(props.len() as i64) as usize)
        })
    }

    /// Beats until every prop is back where it started.
    pub fn prop_cycle(&self) -> usize {
        let cycles = self.routes.iter().map(|route| route.props.len()).fold(1, super::lcm);
        cycles.saturating_mul(self.cycle)
    }

    /// Pairs arrivals with departures, held with held and low with low. The rule looks at one
    /// hand and beat only, so every rotation of a pattern gets the same orbits.
    fn link(&mut self) {
        let order = |rung: &Rung| (!rung.held, rung.throw);
        let mut arrivals: Vec<usize> = (0..self.rungs.len()).collect();
        let mut departures = arrivals.clone();
        arrivals.sort_by_key(|&index| {
            let rung = &self.rungs[index];
            ((rung.beat + usize::from(rung.throw.value)) % self.cycle, rung.to, order(rung))
        });
        departures.sort_by_key(|&index| {
            let rung = &self.rungs[index];
            (rung.beat, rung.from, order(rung))
        });
        for (arrival, departure) in arrivals.into_iter().zip(departures) {
            self.rungs[arrival].next = departure;
        }
    }

    fn trace_routes(&mut self) {
        let mut seen = vec![false; self.rungs.len()];
        for first in 0..self.rungs.len() {
            let (mut index, mut beat) = (first, self.rungs[first].beat);
            let mut visits = Vec::new();
            while !std::mem::replace(&mut seen[index], true) {
                visits.push((index, beat));
                let rung = &mut self.rungs[index];
                (rung.route, rung.visit) = (self.routes.len(), beat);
                beat += usize::from(rung.throw.value);
                index = rung.next;
            }
            if !visits.is_empty() {
                let start = self.prop_count();
                let count = (beat - self.rungs[first].beat) / self.cycle;
                self.routes.push(RungCycle { visits, props: start..start + count });
            }
        }
    }

    /// Routes that take the same written throws are one orbit. Orbits are numbered by their
    /// throws, highest first, so that a rotated pattern keeps its colours.
    fn number_orbits(&mut self, round: usize) {
        let per_round = self.rungs.len() / (self.cycle / round);
        let keys: Vec<_> = (self.routes.iter())
            .map(|route| {
                let mut written: Vec<usize> = route.visits.iter().map(|(rung, _)| rung % per_round).collect();
                written.sort_unstable();
                written.dedup();
                let mut throws: Vec<Throw> = written.iter().map(|&rung| self.rungs[rung].throw).collect();
                throws.sort_unstable_by(|a, b| b.cmp(a));
                (std::cmp::Reverse(throws), written[0])
            })
            .collect();
        let mut orbits = keys.clone();
        orbits.sort();
        orbits.dedup();
        for rung in &mut self.rungs {
            rung.orbit = orbits.partition_point(|orbit| *orbit < keys[rung.route]);
        }
    }
}
