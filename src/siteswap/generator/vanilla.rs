//! The search for rows of single throws. It is depth-first, and each filter ends a branch as soon
//! as it can no longer be met.

use super::{GeneratorQuery, MAX_LISTED_PERIOD, Resume, RowCallback, resume_at};
use crate::siteswap::{MAX_VALUE, Numbers};
use std::ops::ControlFlow;

pub fn search(
    query: &GeneratorQuery,
    resume: &[u16],
    receive: &mut RowCallback,
) -> ControlFlow<Resume> {
    let period = query.period;
    let mut search = VanillaSearch {
        query,
        allowed: std::array::from_fn(|value| query.allows(value as u16)),
        forbidden_runs: query.without.iter().filter(|run| run.len() > 1).collect(),
        is_filtered: query.ground_state
            || query.prime
            || !query.with.is_empty()
            || !query.without.is_empty(),
        may_have_faults: query.kind.needs_a_pass()
            || !query.with.is_empty()
            || !query.without.is_empty(),
        row: vec![0; period],
        states: vec![0; period + 1],
        resume,
        steps: 0,
        receive,
    };
    let start = Branch {
        beat: 0,
        unit: 1,
        taken: 0,
        excited: 0,
        sum_left: query.balls * period,
    };
    search
        .extend(start)
        .map_break(|beat| resume_at(search.row, beat))
}

struct VanillaSearch<'a, 'r> {
    query: &'a GeneratorQuery,
    /// For each throw value, whether the query allows it.
    allowed: [bool; MAX_VALUE as usize + 1],
    /// The forbidden runs of more than one throw. `allowed` covers the single throws.
    forbidden_runs: Vec<&'a Numbers>,
    is_filtered: bool,
    /// Whether a complete row must still be checked against the kind and the runs.
    may_have_faults: bool,
    row: Vec<u16>,
    /// The state before each beat, with a bit for each later beat on which one of the row's throws
    /// so far lands. After as many beats as the highest throw, that is the whole state.
    states: Vec<u128>,
    /// What is left of the bookmark: a throw for each beat from the current one on.
    resume: &'a [u16],
    /// Whenever this counter wraps round, `receive` gets the chance to stop the search.
    steps: u16,
    receive: &'a mut RowCallback<'r>,
}

/// A node of the search tree: what is known about the row up to a beat.
#[derive(Clone, Copy)]
struct Branch {
    /// The beat whose throw is chosen next.
    beat: usize,
    /// The length of the stretch that the row repeats so far.
    unit: usize,
    /// A bit for each beat on which a throw lands.
    taken: u64,
    /// A bit for each beat before which the pattern cannot be in the ground state.
    excited: u64,
    /// The sum that the remaining throws must have.
    sum_left: usize,
}

/// The state that follows when a throw of `value` is made in `state`.
pub fn state_after(state: u128, value: u16) -> u128 {
    (state | u128::from(value > 0) << value) >> 1
}

impl VanillaSearch<'_, '_> {
    /// Try every throw on the branch's beat, and recurse. Only rows that can still be the highest
    /// of their rotations are built: each throw is at most the one `unit` beats earlier. A search
    /// that is stopped returns the beat that it had reached.
    fn extend(
        &mut self,
        Branch {
            beat,
            unit,
            taken,
            excited,
            sum_left,
        }: Branch,
    ) -> ControlFlow<usize> {
        let query = self.query;
        let period = query.period;
        if beat == period {
            let found = period.is_multiple_of(unit)
                && (!self.may_have_faults || query.faults(&self.row) == 0)
                && (!query.prime || self.is_prime());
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
        let repeated = if beat == 0 {
            query.max_throw
        } else {
            self.row[beat - unit].into()
        };
        // The first throw is the highest. So it reaches the average and every wanted throw, and a
        // later throw must leave a sum that throws of that height can still make.
        let lowest = if beat == 0 {
            query
                .with
                .iter()
                .map(|run| run.highest().into())
                .fold(query.balls, usize::max)
        } else {
            sum_left.saturating_sub((period - beat - 1) * usize::from(self.row[0]))
        };
        let lowest = self
            .resume
            .split_off_first()
            .map_or(lowest, |&first| lowest.max(first.into()));
        for value in lowest..=repeated.min(sum_left) {
            let landing = 1 << ((beat + value) % period);
            if taken & landing != 0 || !self.allowed[value] {
                continue;
            }
            self.row[beat] = value as u16;
            let unit = if beat > 0 && value == repeated {
                unit
            } else {
                beat + 1
            };
            let excited = if query.ground_state {
                excited | query.excited_by(beat, value)
            } else {
                0
            };
            let next = Branch {
                beat: beat + 1,
                unit,
                taken: taken | landing,
                excited,
                sum_left: sum_left - value,
            };
            if !self.is_filtered || self.can_go_on(next) {
                self.extend(next)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Record the state before the branch's beat, and return whether the filters can still be met.
    fn can_go_on(
        &mut self,
        Branch {
            beat,
            taken,
            excited,
            ..
        }: Branch,
    ) -> bool {
        let query = self.query;
        let row = &self.row[..beat];
        let state = state_after(self.states[beat - 1], row[beat - 1]);
        self.states[beat] = state;
        if query.is_too_excited(excited) {
            return false;
        }
        // The whole state is known after as many beats as the highest throw.
        let known_from = usize::from(row[0]);
        if beat >= known_from {
            if state.count_ones() as usize != query.balls {
                return false;
            }
            // A prime pattern repeats no state, except that a row's first state is also its last.
            if query.prime
                && self.states[known_from.max(beat / query.period)..beat].contains(&state)
            {
                return false;
            }
        }
        if self.forbidden_runs.iter().any(|run| row.ends_with(run)) {
            return false;
        }
        query
            .with
            .iter()
            .all(|run| (0..query.period).any(|start| self.has_room(run, start, beat, taken)))
    }

    /// Whether the run can still begin at `start`, once the row's first `beats` throws are chosen.
    fn has_room(&self, run: &[u16], start: usize, beats: usize, mut taken: u64) -> bool {
        let period = self.query.period;
        run.iter()
            .zip(start..start + period)
            .all(|(&value, beat)| match beat % period {
                beat if beat < beats => self.row[beat] == value,
                beat => {
                    let landing = 1 << ((beat + usize::from(value)) % period);
                    // Toggling clears the bit exactly if the landing was already taken.
                    taken ^= landing;
                    taken & landing != 0
                }
            })
    }

    /// Whether the complete row passes through no state twice.
    fn is_prime(&self) -> bool {
        // The state is complete after enough whole rounds for the highest throw to land.
        let settling = self
            .row
            .iter()
            .cycle()
            .take(usize::from(self.row[0]).next_multiple_of(self.row.len()));
        let first_state = settling.fold(0, |state, &value| state_after(state, value));
        let mut states = [first_state; MAX_LISTED_PERIOD];
        for beat in 1..self.row.len() {
            states[beat] = state_after(states[beat - 1], self.row[beat - 1]);
            if states[..beat].contains(&states[beat]) {
                return false;
            }
        }
        true
    }
}
