//! The search for rows of single throws. Each filter ends a branch as soon as it can no longer be met.

use super::{Bookmark, Query, Receiver};
use crate::siteswap::{MAX_VALUE, Numbers};
use std::ops::ControlFlow;

pub fn search(query: &Query, bookmark: &Bookmark, receive: &mut Receiver) -> ControlFlow<Bookmark> {
    let (allowed, period) = (std::array::from_fn(|value| query.allows(value as u16)), query.period);
    let long_runs = query.without.iter().filter(|run| run.len() > 1).collect();
    let is_filtered = query.ground_state || query.prime || !query.with.is_empty() || !query.without.is_empty();
    let (row, states, resume) = (vec![0; period], vec![0; period + 1], &bookmark.0);
    let mut search = Search { query, allowed, long_runs, is_filtered, row, states, resume, steps: 0, receive };
    let start = Branch { beat: 0, unit: 1, taken: 0, excited: 0, sum_left: query.balls * period };
    search.from(start).map_break(|beat| Bookmark::at(search.row, beat))
}

struct Search<'a, 'r> {
    query: &'a Query,
    allowed: [bool; MAX_VALUE as usize + 1],
    long_runs: Vec<&'a Numbers>,
    is_filtered: bool,
    row: Vec<u16>,
    /// Before each beat, a bit for each beat on which one of the row's throws so far is due. After as many beats as
    /// the highest throw, that is the whole state.
    states: Vec<u128>,
    /// What is left of the bookmark: a throw for each beat from the current one on.
    resume: &'a [u16],
    steps: u16,
    receive: &'a mut Receiver<'r>,
}

#[derive(Clone, Copy)]
struct Branch {
    beat: usize,
    /// The length of the stretch that the row repeats so far.
    unit: usize,
    /// A bit for each beat on which a throw lands.
    taken: u64,
    excited: u64,
    sum_left: usize,
}

fn after(state: u128, value: u16) -> u128 {
    (state | u128::from(value > 0) << value) >> 1
}

impl Search<'_, '_> {
    /// Builds only rows that can still be the highest of their rotations: each throw is at most the one `unit` beats
    /// earlier. A search that is stopped gives the beat that it had reached.
    fn from(&mut self, Branch { beat, unit, taken, excited, sum_left }: Branch) -> ControlFlow<usize> {
        let (query, period) = (self.query, self.query.period);
        if beat == period {
            let found =
                period.is_multiple_of(unit) && query.faults(&self.row) == 0 && (!query.prime || self.is_prime());
            return if found {
                (self.receive)(Some(&self.row)).map_break(|()| beat)
            } else {
                ControlFlow::Continue(())
            };
        }
        self.steps = self.steps.wrapping_add(1);
        if self.steps == 0 {
            (self.receive)(None).map_break(|()| beat)?;
        }
        let (repeated, lowest) = match beat {
            // The first throw is the highest.
            0 => (query.max_throw, query.with.iter().map(|run| run.highest().into()).fold(query.balls, usize::max)),
            _ => {
                (self.row[beat - unit].into(), sum_left.saturating_sub((period - beat - 1) * usize::from(self.row[0])))
            }
        };
        let lowest = self.resume.split_off_first().map_or(lowest, |&first| lowest.max(first.into()));
        for value in lowest..=repeated.min(sum_left) {
            let landing = 1 << ((beat + value) % period);
            if taken & landing != 0 || !self.allowed[value] {
                continue;
            }
            self.row[beat] = value as u16;
            let unit = if beat > 0 && value == repeated { unit } else { beat + 1 };
            let excited = if query.ground_state { excited | query.excited_by(beat, value) } else { 0 };
            let next = Branch { beat: beat + 1, unit, taken: taken | landing, excited, sum_left: sum_left - value };
            if !self.is_filtered || self.can_go_on(next) {
                self.from(next)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn can_go_on(&mut self, Branch { beat, taken, excited, .. }: Branch) -> bool {
        let (query, row, known_from) = (self.query, &self.row[..beat], usize::from(self.row[0]));
        let state = after(self.states[beat - 1], row[beat - 1]);
        self.states[beat] = state;
        let is_known = beat >= known_from;
        // The first state of a row is also its last.
        let repeats = || query.prime && self.states[known_from.max(beat / query.period)..beat].contains(&state);
        !(query.is_too_excited(excited)
            || (is_known && (state.count_ones() as usize != query.balls || repeats()))
            || self.long_runs.iter().any(|run| row.ends_with(run)))
            && query.with.iter().all(|run| (0..query.period).any(|start| self.has_room(run, start, beat, taken)))
    }

    /// Whether the run can still stand at `start`, when the row has so many `beats`.
    fn has_room(&self, run: &[u16], start: usize, beats: usize, mut taken: u64) -> bool {
        let period = self.query.period;
        run.iter().zip(start..start + period).all(|(&value, beat)| match beat % period {
            beat if beat < beats => self.row[beat] == value,
            beat => {
                let landing = 1 << ((beat + usize::from(value)) % period);
                taken ^= landing;
                taken & landing != 0
            }
        })
    }

    fn is_prime(&self) -> bool {
        let settling = self.row.iter().cycle().take(usize::from(self.row[0]).next_multiple_of(self.row.len()));
        let mut states = [settling.fold(0, |state, &value| after(state, value)); u64::BITS as usize];
        (1..self.row.len()).all(|beat| {
            states[beat] = after(states[beat - 1], self.row[beat - 1]);
            !states[..beat].contains(&states[beat])
        })
    }
}
