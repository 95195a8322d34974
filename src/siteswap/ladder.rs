//! The ladder diagram of a pattern: which prop takes which throw.

use super::{HandThrow, HandThrows, Throw};

/// One throw in the cycle of a [`Ladder`]. A 0 has no rung.
#[derive(Clone, Debug)]
pub struct Rung {
    pub index: usize,
    hand_throw: HandThrow,
    /// The index of the rung that the prop takes next.
    pub next: usize,
    pub orbit: usize,
    /// The index of its route in [`Ladder::routes`].
    route: usize,
    /// The beat on which the route's first prop takes this rung.
    visit: usize,
}

impl std::ops::Deref for Rung {
    type Target = HandThrow;

    fn deref(&self) -> &HandThrow {
        &self.hand_throw
    }
}

/// A route: a closed chain of rungs. Its props follow each other one cycle apart.
#[derive(Clone, Debug)]
pub struct RungCycle {
    /// The index of each rung, with the beat on which the first prop takes it.
    pub visits: Vec<(usize, usize)>,
    /// The indexes of the props that travel this route.
    pub props: std::ops::Range<usize>,
}

/// The throws of one cycle, each linked to the throw that its prop takes next.
#[derive(Clone, Debug)]
pub struct Ladder {
    /// The number of beats until the rungs repeat.
    pub cycle: usize,
    /// The rungs are in the order of their beats.
    pub rungs: Vec<Rung>,
    pub routes: Vec<RungCycle>,
}

impl HandThrows {
    /// Build the ladder over `cycles` of the pattern's own cycles.
    pub fn ladder(&self, cycles: usize) -> Ladder {
        let in_cycle = |index: usize| {
            self.list.iter().map(move |hand_throw| HandThrow {
                beat: hand_throw.beat + index * self.cycle,
                ..*hand_throw
            })
        };
        Ladder::new(
            (0..cycles).flat_map(in_cycle),
            cycles * self.cycle,
            self.round,
        )
    }
}

impl Ladder {
    /// The throws must be in the order of their beats, and every `round` of beats must list the
    /// same throws in the same order.
    fn new(throws: impl Iterator<Item = HandThrow>, cycle: usize, round: usize) -> Self {
        let rung = |(index, hand_throw)| Rung {
            index,
            hand_throw,
            next: 0,
            orbit: 0,
            route: 0,
            visit: 0,
        };
        let rungs = throws
            .filter(|hand_throw| hand_throw.throw.value > 0)
            .enumerate()
            .map(rung)
            .collect();
        let mut ladder = Self {
            cycle,
            rungs,
            routes: Vec::new(),
        };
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
        self.rungs[first..]
            .iter()
            .take_while(move |rung| rung.beat == within)
            .map(move |rung| {
                let props = &self.routes[rung.route].props;
                let cycles_later = (beat - rung.visit as i64).div_euclid(self.cycle as i64);
                (
                    rung,
                    props.start + cycles_later.rem_euclid(props.len() as i64) as usize,
                )
            })
    }

    /// The number of beats until every prop is back where it started.
    pub fn prop_cycle(&self) -> usize {
        let cycles = self
            .routes
            .iter()
            .map(|route| route.props.len())
            .fold(1, super::lcm);
        cycles.saturating_mul(self.cycle)
    }

    /// Pair arrivals with departures, held with held and low with low. The rule looks at one
    /// hand and beat only, so every rotation of a pattern gets the same orbits.
    fn link(&mut self) {
        let order = |rung: &Rung| (!rung.held, rung.throw);
        let mut arrivals: Vec<usize> = (0..self.rungs.len()).collect();
        let mut departures = arrivals.clone();
        arrivals.sort_by_key(|&index| {
            let rung = &self.rungs[index];
            (rung.landing() % self.cycle, rung.to, order(rung))
        });
        departures.sort_by_key(|&index| {
            let rung = &self.rungs[index];
            (rung.beat, rung.from, order(rung))
        });
        for (arrival, departure) in arrivals.into_iter().zip(departures) {
            self.rungs[arrival].next = departure;
        }
    }

    /// Follow the links to group the rungs into routes, and give each route its props.
    fn trace_routes(&mut self) {
        let mut seen = vec![false; self.rungs.len()];
        for first in 0..self.rungs.len() {
            let mut index = first;
            let mut beat = self.rungs[first].beat;
            let mut visits = Vec::new();
            while !seen[index] {
                seen[index] = true;
                visits.push((index, beat));
                let rung = &mut self.rungs[index];
                rung.route = self.routes.len();
                rung.visit = beat;
                beat += usize::from(rung.throw.value);
                index = rung.next;
            }
            if !visits.is_empty() {
                let start = self.prop_count();
                let count = (beat - self.rungs[first].beat) / self.cycle;
                self.routes.push(RungCycle {
                    visits,
                    props: start..start + count,
                });
            }
        }
    }

    /// Routes that take the same written throws are one orbit. Orbits are numbered by their
    /// throws, highest first, so that a rotated pattern keeps its colours.
    fn number_orbits(&mut self, round: usize) {
        let rungs_per_round = self.rungs.len() / (self.cycle / round);
        let keys: Vec<_> = (self.routes.iter())
            .map(|route| {
                let mut written: Vec<usize> = route
                    .visits
                    .iter()
                    .map(|(rung, _)| rung % rungs_per_round)
                    .collect();
                written.sort_unstable();
                written.dedup();
                let mut throws: Vec<Throw> =
                    written.iter().map(|&rung| self.rungs[rung].throw).collect();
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
