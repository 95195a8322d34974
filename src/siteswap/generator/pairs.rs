//! The search for rows with two throws at once: from both hands, or from one.

use super::{GeneratorQuery, PatternKind, Resume, RowCallback, resume_at};
use crate::siteswap::{Manner, Throw};
use std::ops::ControlFlow;

/// A code is the first throw times this base, plus the second throw. In a synchronous pair, an odd
/// number stands for the even throw below it with an `x`.
pub const CODE_BASE: u16 = 128;

/// A step here is far more work than a step of the search for single throws, and counts as so many.
const STEP_COST: u16 = 16;

/// Decode a code into its two throws.
pub fn throws(kind: PatternKind, code: u16) -> [Throw; 2] {
    [code / CODE_BASE, code % CODE_BASE].map(|number| match kind {
        PatternKind::Synchronous => Throw::aimed(number & !1, number % 2 == 1, Manner::Usual),
        _ => Throw::plain(number),
    })
}

pub fn search(
    query: &GeneratorQuery,
    resume: &[u16],
    receive: &mut RowCallback,
) -> ControlFlow<Resume> {
    let is_possible = |&code: &u16| {
        let [one, other] = throws(query.kind, code);
        query.throws(code).all(|throw| query.allows_throw(throw))
            && (query.kind == PatternKind::Synchronous || one.value >= other.value)
    };
    let highest = query.max_throw as u16 + 1;
    let all_codes =
        (0..=highest).flat_map(|one| (0..=highest).map(move |other| one * CODE_BASE + other));
    let codes = Vec::from_iter(all_codes.filter(is_possible));
    let room = vec![
        if query.kind == PatternKind::Synchronous {
            1
        } else {
            2
        };
        query.period
    ];
    let mut search = PairSearch {
        query,
        codes: &codes,
        row: vec![0; query.length()],
        room,
        resume,
        steps: 0,
        receive,
    };
    search
        .extend(0, 1, 0, query.balls * query.period)
        .map_break(|beat| resume_at(search.row, beat))
}

struct PairSearch<'a, 'r> {
    query: &'a GeneratorQuery,
    /// The codes that the query allows, in rising order.
    codes: &'a [u16],
    row: Vec<u16>,
    /// For each hand that throws, in their order: how many more props may land there.
    room: Vec<i8>,
    /// What is left of the bookmark: a code for each place from the current one on.
    resume: &'a [u16],
    /// Whenever this counter wraps round, `receive` gets the chance to stop the search.
    steps: u16,
    receive: &'a mut RowCallback<'r>,
}

impl PairSearch<'_, '_> {
    /// Try every code at index `at` of the row, and recurse. As in the search for single throws,
    /// only rows that can still be the highest of their rotations are built. The other parameters
    /// are those of that search's `Branch`.
    fn extend(
        &mut self,
        at: usize,
        unit: usize,
        excited: u64,
        sum_left: usize,
    ) -> ControlFlow<usize> {
        let query = self.query;
        let length = self.row.len();
        if at == length {
            let found = sum_left == 0
                && length.is_multiple_of(unit)
                && !self.has_a_higher_mirror_image()
                && query.faults(&self.row) == 0
                && query.accepts_states(&self.row);
            return if found {
                (self.receive)(Some(&self.row)).map_break(|()| at)
            } else {
                ControlFlow::Continue(())
            };
        }
        self.steps = self.steps.wrapping_add(STEP_COST);
        if self.steps == 0 {
            (self.receive)(None).map_break(|()| at)?;
        }
        let lowest = self.resume.split_off_first().copied();
        let repeated = if at == 0 {
            u16::MAX
        } else {
            self.row[at - unit]
        };
        let beat = at * query.period / length;
        for &code in self
            .codes
            .iter()
            .skip_while(|&&code| Some(code) < lowest)
            .take_while(|&&code| code <= repeated)
        {
            let both = throws(query.kind, code);
            let highest = usize::from(both[0].value.max(both[1].value));
            let Some(sum_left) = sum_left.checked_sub(usize::from(both[0].value + both[1].value))
            else {
                continue;
            };
            let excited = if query.ground_state {
                excited | query.excited_by(beat, highest)
            } else {
                0
            };
            if sum_left > 2 * query.max_throw * (length - at - 1) || query.is_too_excited(excited) {
                continue;
            }
            // A 0 takes the room in its own hand, as if it landed there.
            let places = [0, 1].map(|index| {
                // The two hands of a synchronous pair have the places of its two beats.
                let hand = match query.kind {
                    PatternKind::Synchronous => index ^ usize::from(both[index].switched),
                    _ => 0,
                };
                (beat + hand + usize::from(both[index].value)) % query.period
            });
            for place in places {
                self.room[place] -= 1;
            }
            self.row[at] = code;
            if places.iter().all(|&place| self.room[place] >= 0) {
                let unit = if code == repeated { unit } else { at + 1 };
                self.extend(at + 1, unit, excited, sum_left)?;
            }
            for place in places {
                self.room[place] += 1;
            }
        }
        ControlFlow::Continue(())
    }

    /// Whether a rotation of the row's mirror image is higher, and so is listed in its place.
    fn has_a_higher_mirror_image(&self) -> bool {
        let mirrored = || {
            self.row
                .iter()
                .map(|code| code % CODE_BASE * CODE_BASE + code / CODE_BASE)
        };
        let is_higher = |by: usize| {
            mirrored()
                .cycle()
                .skip(by)
                .take(self.row.len())
                .gt(self.row.iter().copied())
        };
        self.query.kind == PatternKind::Synchronous && (0..self.row.len()).any(is_higher)
    }
}
