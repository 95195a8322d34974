//! The search for Prechac patterns, in which the passers are spread evenly over the period.
//!
//! Time counts in parts of a beat here, one for each juggler. So each passer is as many parts
//! behind the one before as the period has beats.

use super::shuffling::{MIN_BUDGET_BEATS, keeps_swap};
use super::{GeneratorQuery, Resume, RowCallback, resume_at};
use crate::siteswap::passing::PartnerSearch;
use crate::siteswap::{Numbers, Partner, Throw};
use rand::prelude::*;
use std::ops::ControlFlow;

/// A step here is more work than a step of the search for plain throws, and counts as so many.
const STEP_COST: u16 = 8;
/// For each beat of the period, so many swaps shuffle a random pattern before it can be accepted.
const SHUFFLE_SWAPS_PER_BEAT: usize = 30;
/// The search for a random pattern is given up after so many swaps for each beat of the period.
const MAX_SWAPS_PER_BEAT: usize = 300;

/// A throw's code is twice its parts, and one more for a pass.
pub fn code(parts: usize, is_pass: bool) -> u16 {
    2 * parts as u16 + u16::from(is_pass)
}

pub fn parts(code: u16) -> usize {
    usize::from(code / 2)
}

pub fn is_pass(code: u16) -> bool {
    code % 2 == 1
}

pub fn throw(code: u16, jugglers: usize) -> Throw {
    Throw {
        partner: if is_pass(code) {
            Partner::Next
        } else {
            Partner::Nobody
        },
        parts: jugglers as u8,
        ..Throw::plain(code / 2)
    }
}

/// How many beats further on in the period a throw can land, for each passer who could catch it. It
/// may meet nobody's beat.
pub fn landings(code: u16, jugglers: usize, period: usize) -> impl Iterator<Item = usize> {
    let distances = if is_pass(code) { 1..jugglers } else { 0..1 };
    distances
        .map(move |distance| parts(code) + (jugglers - distance) * period)
        .filter(move |time| time.is_multiple_of(jugglers))
        .map(move |time| time / jugglers % period)
}

/// Whether partners can be found for all passes of a row.
pub fn has_partners(row: &[u16], jugglers: usize) -> bool {
    let throws = row.iter().map(|&code| throw(code, jugglers));
    let search = PartnerSearch {
        throws: &Vec::from_iter(throws.enumerate()),
        period: row.len(),
        jugglers,
        lag: row.len(),
    };
    search.find(|_| Some(())).is_some()
}

pub fn search(
    query: &GeneratorQuery,
    jugglers: usize,
    resume: &[u16],
    receive: &mut RowCallback,
) -> ControlFlow<Resume> {
    let period = query.period;
    let mut up_to_here = Vec::new();
    let choice = |code: u16| {
        let landings = Vec::from_iter(landings(code, jugglers, period));
        up_to_here.extend(&landings);
        up_to_here.sort_unstable();
        up_to_here.dedup();
        AllowedThrow {
            code,
            landings,
            landings_up_to_here: up_to_here.clone(),
        }
    };
    let mut choices = Vec::from_iter(query.allowed_codes().map(choice));
    choices.retain(|choice| !choice.landings.is_empty());
    let mut search = PrechacSearch {
        query,
        jugglers,
        choices: &choices,
        row: vec![0; period],
        landings: vec![&[]; period],
        throwers: vec![None; period],
        resume,
        steps: 0,
        receive,
    };
    search
        .extend(0, 1, query.balls * period)
        .map_break(|beat| resume_at(search.row, beat))
}

/// A throw that the query allows.
struct AllowedThrow {
    code: u16,
    /// How many beats further on in the period the throw can land.
    landings: Vec<usize>,
    /// The landings of this throw and of all lower ones.
    landings_up_to_here: Vec<usize>,
}

struct PrechacSearch<'a, 'r> {
    query: &'a GeneratorQuery,
    jugglers: usize,
    /// The throws in the rising order of their codes.
    choices: &'a [AllowedThrow],
    row: Vec<u16>,
    /// The landings that each beat can choose from. A beat that has no throw yet has those of all
    /// throws that it could get, so a row is given up as soon as some beat can no longer be filled.
    landings: Vec<&'a [usize]>,
    /// For each beat, the beat of the throw that lands there.
    throwers: Vec<Option<usize>>,
    /// What is left of the bookmark: a code for each beat from the current one on.
    resume: &'a [u16],
    /// Whenever this counter wraps round, `receive` gets the chance to stop the search.
    steps: u16,
    receive: &'a mut RowCallback<'r>,
}

impl<'a> PrechacSearch<'a, '_> {
    /// Try every throw on `beat`, and recurse. As in the search for plain throws, only rows that
    /// can still be the highest of their rotations are built.
    fn extend(&mut self, beat: usize, unit: usize, sum_left: usize) -> ControlFlow<usize> {
        let query = self.query;
        let period = query.period;
        self.steps = self.steps.wrapping_add(STEP_COST);
        if beat == period {
            let found = period.is_multiple_of(unit)
                && query.faults(&self.row) == 0
                && has_partners(&self.row, self.jugglers);
            return if found || self.steps == 0 {
                (self.receive)(found.then_some(&self.row)).map_break(|()| beat)
            } else {
                ControlFlow::Continue(())
            };
        }
        if self.steps == 0 {
            (self.receive)(None).map_break(|()| beat)?;
        }
        let lowest = self.resume.split_off_first().copied();
        let repeated = if beat == 0 {
            u16::MAX
        } else {
            self.row[beat - unit]
        };
        let beats_left = period - beat - 1;
        let least_sum = beats_left * self.choices.first().map_or(0, |low| parts(low.code));
        for choice in self
            .choices
            .iter()
            .skip_while(|choice| Some(choice.code) < lowest)
            .take_while(|choice| {
                choice.code <= repeated && parts(choice.code) + least_sum <= sum_left
            })
        {
            let code = choice.code;
            self.row[beat] = code;
            let sum_left = sum_left - parts(code);
            let is_forbidden = |run: &Numbers| self.row[..=beat].ends_with(run);
            if sum_left > beats_left * parts(self.row[0])
                || query.without.iter().any(is_forbidden)
                || (beat == 0 && !self.land_all(&choice.landings_up_to_here))
            {
                continue;
            }
            let undecided = self.landings[beat];
            if self.narrow(beat, &choice.landings) {
                let unit = if code == repeated { unit } else { beat + 1 };
                self.extend(beat + 1, unit, sum_left)?;
            }
            self.landings[beat] = undecided;
        }
        ControlFlow::Continue(())
    }

    /// Start afresh with the same choice of landings for every beat, and return whether they fill
    /// the period.
    fn land_all(&mut self, landings: &'a [usize]) -> bool {
        self.landings.fill(landings);
        self.throwers.fill(None);
        (0..self.row.len()).all(|beat| self.land(beat, &mut 0))
    }

    /// Leave a beat only these landings, and return whether every beat can still be filled.
    fn narrow(&mut self, beat: usize, landings: &'a [usize]) -> bool {
        let Some(before) = self
            .throwers
            .iter()
            .position(|&thrower| thrower == Some(beat))
        else {
            return false;
        };
        self.landings[beat] = landings;
        self.throwers[before] = None;
        let has_landed = self.land(beat, &mut 0);
        if !has_landed {
            self.throwers[before] = Some(beat);
        }
        has_landed
    }

    /// Give the throw of `beat` a beat to land on, if need be by moving the landings of other
    /// beats. `tried` has a bit for each landing that is not to be tried again.
    fn land(&mut self, beat: usize, tried: &mut u64) -> bool {
        for later in self.landings[beat] {
            let landing = (beat + later) % self.row.len();
            if *tried & (1 << landing) != 0 {
                continue;
            }
            *tried |= 1 << landing;
            if self.throwers[landing].is_none_or(|other| self.land(other, tried)) {
                self.throwers[landing] = Some(beat);
                return true;
            }
        }
        false
    }
}

/// A throw of a random pattern that is being shuffled.
#[derive(Clone, Copy)]
struct AimedThrow {
    parts: usize,
    /// How many jugglers further on the throw lands.
    distance: usize,
}

/// Draw one row, or give up with None. As for plain throws, the landings of two throws are swapped
/// at random. Here the second throw may be another passer's.
pub fn random_row(
    query: &GeneratorQuery,
    jugglers: usize,
    random: &mut impl Rng,
) -> Option<Vec<u16>> {
    let period = query.period;
    let max_parts = query.max_throw * jugglers;
    // Everyone starts with the basic pattern, and one high pass carries the props that are left.
    let basic = AimedThrow {
        parts: query.balls / jugglers * jugglers,
        distance: 0,
    };
    let mut throws = vec![basic; period];
    throws[0].distance = query.balls % jugglers;
    throws[0].parts += throws[0].distance * period;
    let row_of = |throws: &[AimedThrow]| {
        Vec::from_iter(
            throws
                .iter()
                .map(|throw| code(throw.parts, throw.distance > 0)),
        )
    };
    let count_faults = |row: &[u16]| {
        let excess = row
            .iter()
            .map(|&code| parts(code).saturating_sub(max_parts));
        query.faults(row)
            + row.iter().filter(|&&code| !query.allows(code)).count()
            + excess.sum::<usize>()
    };
    let mut faults = count_faults(&row_of(&throws));
    let budget_beats = period.max(MIN_BUDGET_BEATS);
    for step in 0..MAX_SWAPS_PER_BEAT * budget_beats {
        let beat = random.random_range(0..period);
        let other_passer = random.random_range(0..jugglers);
        // The gap is the time until one of that passer's next throws.
        let gap =
            other_passer * period % jugglers + jugglers * random.random_range(0..=query.max_throw);
        let other_beat =
            (beat + (gap + (jugglers - 1) * other_passer * period) / jugglers) % period;
        let (one, other) = (throws[beat], throws[other_beat]);
        if one.parts >= gap && other_beat != beat {
            throws[beat] = AimedThrow {
                parts: other.parts + gap,
                distance: (other_passer + other.distance) % jugglers,
            };
            throws[other_beat] = AimedThrow {
                parts: one.parts - gap,
                distance: (one.distance + jugglers - other_passer) % jugglers,
            };
            let new_faults = count_faults(&row_of(&throws));
            if keeps_swap(faults, new_faults, period, random) {
                faults = new_faults;
            } else {
                (throws[beat], throws[other_beat]) = (one, other);
            }
        }
        let is_shuffled = step >= SHUFFLE_SWAPS_PER_BEAT * budget_beats;
        if is_shuffled && step % budget_beats == 0 && faults == 0 {
            let row = row_of(&throws);
            if has_partners(&row, jugglers) {
                return Some(row);
            }
        }
    }
    None
}
