//! The pattern generator. It lists all patterns of a kind one after another, in constant memory, or
//! draws some at random.
//!
//! A pattern is found as a row of codes. A code is a throw's value or, where two throws are made at
//! once, one number for both.

mod pairs;
mod random;
mod vanilla;

#[cfg(test)]
mod tests;

use super::{Beat, Hand, Numbers, Pattern, Sequence, Throw};
use std::ops::{ControlFlow, RangeInclusive};

/// The longest period that is listed in full. The searches keep one bit for each beat in a `u64`.
const MAX_LISTED_PERIOD: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PatternKind {
    #[default]
    Vanilla,
    Synchronous,
    /// A hand throws up to two props at once, and does so at least once.
    Multiplex,
    /// A four-handed siteswap has a pass. It has no 1 and no 3, which nobody can throw there.
    FourHanded,
}

/// A request for `count` random patterns instead of a full list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RandomSample {
    pub seed: u64,
    pub count: u16,
}

/// The description of the patterns to generate.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GeneratorQuery {
    pub kind: PatternKind,
    pub balls: usize,
    pub max_throw: usize,
    /// The period in beats, of which a synchronous pair has two.
    pub period: usize,
    pub ground_state: bool,
    pub prime: bool,
    /// The runs of throws that a pattern must contain, in the order written. A run may wrap round
    /// the end.
    pub with: Vec<Numbers>,
    /// The runs of throws that a pattern must not contain.
    pub without: Vec<Numbers>,
    pub random: Option<RandomSample>,
}

/// The callback that receives each row. Now and then it is called with None, so that a search which
/// finds nothing can be stopped too.
pub type RowCallback<'a> = dyn FnMut(Option<&[u16]>) -> ControlFlow<()> + 'a;

/// The place where a stopped search resumes: the start of the first row that is still to be tried.
/// For a random sample it holds the number of the next draw.
#[derive(Clone, Debug, Default)]
pub struct Bookmark(Vec<u16>);

impl Bookmark {
    /// The bookmark of a search that was stopped on reaching `beat` of this row.
    fn at(mut row: Vec<u16>, beat: usize) -> Self {
        if beat == row.len() {
            // The complete row has been received, so the search resumes after it.
            row[beat - 1] += 1;
        }
        row.truncate(beat);
        Self(row)
    }
}

impl GeneratorQuery {
    pub const BALLS: RangeInclusive<usize> = 0..=35;
    pub const MAX_THROW: RangeInclusive<usize> = 0..=super::MAX_VALUE as usize;

    /// The periods that this query may ask for.
    pub fn periods(&self) -> RangeInclusive<usize> {
        1..=if self.random.is_some() {
            super::MAX_PERIOD
        } else {
            MAX_LISTED_PERIOD
        }
    }

    /// Whether the period is odd although the beats come in synchronous pairs.
    pub fn has_odd_synchronous_period(&self) -> bool {
        self.kind == PatternKind::Synchronous && self.period % 2 == 1
    }

    /// The number of codes in a row.
    pub fn length(&self) -> usize {
        if self.kind == PatternKind::Synchronous {
            self.period / 2
        } else {
            self.period
        }
    }

    /// Whether each code stands for two throws.
    fn is_in_pairs(&self) -> bool {
        matches!(self.kind, PatternKind::Synchronous | PatternKind::Multiplex)
    }

    /// Pass each pattern of exactly this length to `receive` once, in its highest rotation. A
    /// repetition such as 4242 counts for period 4.
    pub fn generate(&self, receive: &mut RowCallback) -> ControlFlow<()> {
        self.generate_from(&Bookmark::default(), receive)
            .map_break(|_| ())
    }

    /// Resume where an earlier search of this query was stopped.
    pub fn generate_from(
        &self,
        bookmark: &Bookmark,
        receive: &mut RowCallback,
    ) -> ControlFlow<Bookmark> {
        if !self.periods().contains(&self.period)
            || !Self::MAX_THROW.contains(&self.max_throw)
            || self.has_odd_synchronous_period()
        {
            return ControlFlow::Continue(());
        }
        match self.random {
            Some(sample) => random::search(self, sample, bookmark, receive),
            None if self.is_in_pairs() => pairs::search(self, bookmark, receive),
            None => vanilla::search(self, bookmark, receive),
        }
    }

    /// Estimate how far the search has come, from 0 to 1. Rows come in order, and there are far
    /// more with a high first throw than with a low one.
    pub fn progress(&self, Bookmark(row): &Bookmark) -> f64 {
        /// So many codes after the first one refine the estimate.
        const REFINING_CODES: usize = 4;
        /// The estimate treats any longer period as this one.
        const PERIOD_CAP: usize = 12;
        /// The estimate for a full list stays below 1.
        const MAX_PROGRESS: f64 = 0.99;

        let first = f64::from(row.first().copied().unwrap_or(0));
        if let Some(sample) = self.random {
            return first / f64::from(sample.count.max(1));
        }
        // No code is higher than the first, so the others are read as digits in base `first + 1`.
        let digits = row.iter().skip(1).take(REFINING_CODES);
        let fraction = digits.rev().fold(0.0, |later, &code| {
            (f64::from(code) + later) / (first + 1.0)
        });
        let end = (self.max_throw + 1) as f64
            * if self.is_in_pairs() {
                f64::from(pairs::CODE_BASE)
            } else {
                1.0
            };
        ((first + fraction) / end)
            .powi(self.period.min(PERIOD_CAP) as i32 - 1)
            .min(MAX_PROGRESS)
    }

    /// The text of a row, with the settings that are needed to read it back.
    pub fn text(&self, row: &[u16]) -> String {
        let sequence = self.sequence(row);
        match self.kind {
            PatternKind::FourHanded if row.contains(&4) => format!("{sequence};hss=4;hold=true"),
            PatternKind::FourHanded => format!("{sequence};hss=4"),
            _ => sequence.to_string(),
        }
    }

    fn sequence(&self, row: &[u16]) -> Sequence {
        let beats = row
            .iter()
            .enumerate()
            .flat_map(|(beat, &code)| match self.kind {
                PatternKind::Synchronous => {
                    let [left, right] = pairs::throws(self.kind, code).map(|throw| vec![throw]);
                    vec![Beat::Both { left, right }, Beat::Rest]
                }
                _ => vec![Beat::Solo(Hand::on_beat(beat), self.throws(code).collect())],
            });
        Sequence::new(beats.collect(), false)
    }

    /// The one or two throws that a code stands for, as they are written.
    fn throws(&self, code: u16) -> impl Iterator<Item = Throw> + use<> {
        let both = if self.is_in_pairs() {
            pairs::throws(self.kind, code)
        } else {
            [code, 0].map(Throw::plain)
        };
        let has_second = self.kind == PatternKind::Synchronous || both[1].value > 0;
        both.into_iter().take(if has_second { 2 } else { 1 })
    }

    fn allows(&self, value: u16) -> bool {
        usize::from(value) <= self.max_throw
            && self.without.iter().all(|run| **run != [value])
            && !(self.kind == PatternKind::FourHanded && matches!(value, 1 | 3))
    }

    /// Whether the throw may occur in a pattern. A 0 cannot cross.
    fn allows_throw(&self, throw: Throw) -> bool {
        self.allows(throw.value) && !(throw.switched && throw.value == 0)
    }

    /// Count how often a valid row violates the query's kind and its `with` and `without` runs.
    fn faults(&self, row: &[u16]) -> usize {
        let written = self.is_in_pairs().then(|| {
            Vec::from_iter(
                row.iter()
                    .flat_map(|&code| self.throws(code))
                    .map(|throw| throw.value),
            )
        });
        let values = written.as_deref().unwrap_or(row);
        let occurrences = |run: &Numbers| {
            (0..values.len())
                .filter(|&start| {
                    run.iter()
                        .enumerate()
                        .all(|(at, value)| values[(start + at) % values.len()] == *value)
                })
                .count()
        };
        let is_too_plain = match self.kind {
            PatternKind::Multiplex => values.len() == row.len(),
            PatternKind::FourHanded => values.iter().all(|value| value % 2 == 0),
            _ => false,
        };
        let missing_runs = self.with.iter().filter(|run| occurrences(run) == 0).count();
        let forbidden_runs: usize = self.without.iter().map(occurrences).sum();
        usize::from(is_too_plain) + missing_runs + forbidden_runs
    }

    /// Whether the row passes the `ground_state` and `prime` filters.
    fn accepts_states(&self, row: &[u16]) -> bool {
        if !self.ground_state && !self.prime {
            return true;
        }
        let Ok(pattern) = Pattern::new(self.sequence(row)) else {
            return false;
        };
        (!self.ground_state || pattern.is_ground_state())
            && (!self.prime || pattern.parts().len() == 1)
    }

    /// A bit set of the beats before which the pattern cannot be in the ground state, because this
    /// throw lands too late.
    fn excited_by(&self, beat: usize, value: usize) -> u64 {
        (1..=value.saturating_sub(self.balls).min(self.period)).fold(0, |beats, later| {
            beats | 1 << ((beat + later) % self.period)
        })
    }

    /// Whether the query wants the ground state, but the bit set of excited `beats` leaves no beat
    /// for it.
    fn is_too_excited(&self, beats: u64) -> bool {
        self.ground_state && beats.count_ones() as usize == self.period
    }
}
