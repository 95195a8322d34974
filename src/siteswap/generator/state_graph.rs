//! The proof by states. A pattern is a round trip through the states, along the throws that the
//! query allows. Where there is no such trip of the period's length, there is no pattern.

use super::bit_set::BitSet;
use super::obstacle::Obstacle;
use super::vanilla::state_after;
use super::{GeneratorQuery, PatternKind};
use rustc_hash::{FxHashMap, FxHashSet};

/// The work grows with the square of the nodes. A graph with more would not be done within a frame.
const MAX_NODES: usize = 2048;

/// A state, with what must be remembered of the throws that led to it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct StateNode {
    /// A bit for each beat from now on which a prop lands.
    state: u128,
    /// The latest throws, as far as a forbidden run begins with them.
    begun_run: Vec<u16>,
}

pub struct StateGraph<'a> {
    query: &'a GeneratorQuery,
    nodes: Vec<StateNode>,
    /// For each node, the throws that are allowed there, each with the node that it leads to.
    edges: Vec<Vec<(u16, usize)>>,
    /// The highest throw that is allowed.
    height: usize,
    /// For each node, those that can be reached from it in as many beats as have been followed.
    reached: Vec<BitSet>,
    /// What was found for each number of beats so far.
    trips: Vec<Trips>,
}

/// The ways through the graph that take a certain number of beats.
struct Trips {
    /// The number of states that lie on a round trip.
    states: usize,
    passes_the_ground_state: bool,
    /// For each wanted run, whether a way leads from its end back to its start.
    closes_run: Vec<bool>,
}

impl<'a> StateGraph<'a> {
    /// Returns None if the graph is too large, or if the kind of pattern has other states.
    pub fn of(query: &'a GeneratorQuery) -> Option<Self> {
        if !matches!(query.kind, PatternKind::Vanilla | PatternKind::FourHanded) {
            return None;
        }
        let throws = Vec::from_iter(query.allowed_codes());
        let height = usize::from(*throws.last()?);
        let starts =
            states(query.balls, height).take(if query.ground_state { 1 } else { MAX_NODES + 1 });
        let mut nodes = Vec::from_iter(starts.map(|state| StateNode {
            state,
            begun_run: Vec::new(),
        }));
        let mut indices = FxHashMap::from_iter(nodes.iter().cloned().zip(0..));
        let mut edges = Vec::new();
        while let Some(node) = nodes.get(edges.len()).cloned() {
            if nodes.len() > MAX_NODES {
                return None;
            }
            let mut index_of = |next: StateNode| {
                *indices.entry(next).or_insert_with_key(|next| {
                    nodes.push(next.clone());
                    nodes.len() - 1
                })
            };
            let edge = |&throw: &u16| Some((throw, index_of(node.after(throw, query)?)));
            edges.push(throws.iter().filter_map(edge).collect());
        }
        let only_itself = |node| BitSet::up_to(nodes.len()).with(node);
        Some(Self {
            query,
            reached: (0..nodes.len()).map(only_itself).collect(),
            nodes,
            edges,
            height,
            trips: Vec::new(),
        })
    }

    pub fn obstacle(&mut self, period: usize) -> Option<Obstacle> {
        let query = self.query;
        while self.trips.len() <= period {
            self.follow_one_more_beat();
        }
        let trips = &self.trips[period];
        if query.ground_state && !trips.passes_the_ground_state {
            return Some(Obstacle::NoWayBackToGround);
        }
        if trips.states == 0 {
            return Some(Obstacle::NoWayBack);
        }
        for (index, run) in query.with.iter().enumerate() {
            if !self.trips[period.saturating_sub(run.len())].closes_run[index] {
                return Some(Obstacle::NoWayBackAfter(query.run_text(run)));
            }
        }
        if !query.prime {
            return None;
        }
        let longest = trips.states.min(longest_prime(query.balls, self.height));
        (period > longest).then_some(Obstacle::TooFewStates(longest))
    }

    /// Note the trips of the length that has been followed so far, and make all ways a beat longer.
    fn follow_one_more_beat(&mut self) {
        let all_nodes = || 0..self.nodes.len();
        let on_round_trips = all_nodes().filter(|&node| self.reached[node].contains(node));
        let states = FxHashSet::from_iter(on_round_trips.map(|node| self.nodes[node].state));
        let beats = self.trips.len();
        let closes = |run: &[u16]| {
            // With no beats left, the run may also go round the period more than once.
            let lengths = if beats == 0 { 1 } else { run.len() }..=run.len();
            lengths.into_iter().any(|length| {
                all_nodes().any(|start| {
                    self.end_of(&run[..length], start)
                        .is_some_and(|end| self.reached[end].contains(start))
                })
            })
        };
        let trips = Trips {
            states: states.len(),
            passes_the_ground_state: states.contains(&ground_state(self.query.balls)),
            closes_run: self.query.with.iter().map(|run| closes(run)).collect(),
        };
        let further = |edges: &Vec<(u16, usize)>| {
            let mut reached = BitSet::up_to(self.nodes.len());
            for &(_, next) in edges {
                reached.add_all(&self.reached[next]);
            }
            reached
        };
        self.reached = self.edges.iter().map(further).collect();
        self.trips.push(trips);
    }

    /// The node to which a run of throws leads, if it can be thrown from `start`.
    fn end_of(&self, run: &[u16], start: usize) -> Option<usize> {
        run.iter().try_fold(start, |node, wanted| {
            let edge = self.edges[node].iter().find(|(throw, _)| throw == wanted);
            edge.map(|&(_, next)| next)
        })
    }
}

impl StateNode {
    /// The node after a throw, or None if it cannot be made here or completes a forbidden run.
    fn after(&self, throw: u16, query: &GeneratorQuery) -> Option<Self> {
        let has_a_prop = self.state & 1 == 1;
        let lands_on_a_free_beat = (self.state >> throw) & 1 == 0;
        if !lands_on_a_free_beat || has_a_prop != (throw > 0) {
            return None;
        }
        let latest = [&self.begun_run[..], &[throw]].concat();
        if query.without.iter().any(|run| latest.ends_with(run)) {
            return None;
        }
        let begins_a_run = |end: &&[u16]| query.without.iter().any(|run| run.starts_with(end));
        let begun_run = (0..latest.len())
            .map(|start| &latest[start..])
            .find(begins_a_run);
        Some(Self {
            state: state_after(self.state, throw),
            begun_run: begun_run.unwrap_or_default().to_vec(),
        })
    }
}

fn ground_state(balls: usize) -> u128 {
    (1 << balls) - 1
}

/// All states of so many balls that throws up to `height` reach, from the ground state on.
fn states(balls: usize, height: usize) -> impl Iterator<Item = u128> {
    // The lowest run of bits gives one bit to the place above it, and the others move to the end.
    let next = |&state: &u128| {
        let carried = state + (state & state.wrapping_neg());
        (state > 0).then(|| carried | ((state ^ carried) >> (state.trailing_zeros() + 2)))
    };
    std::iter::successors(Some(ground_state(balls)), next)
        .take_while(move |state| state >> height == 0)
}

/// An upper bound for the period of a prime pattern.
///
/// The 0s and the highest throws only rotate a state, and so sort the states into rings. A pattern
/// that has any other throw must leave out at least one state of each ring.
fn longest_prime(balls: usize, height: usize) -> usize {
    let all = Vec::from_iter(states(balls, height).take(MAX_NODES + 1));
    if all.len() > MAX_NODES || height == 0 {
        return all.len();
    }
    let rotated = |&state: &u128| Some((state >> 1) | ((state & 1) << (height - 1)));
    let is_first_of_its_ring = |&&state: &&u128| {
        std::iter::successors(Some(state), rotated)
            .take(height)
            .all(|other| other >= state)
    };
    let rings = all.iter().filter(is_first_of_its_ring).count();
    (all.len() - rings).max(height)
}
