//! The pattern generator. It lists all patterns of a kind one after another, in constant memory, or
//! draws some at random.
//!
//! A pattern is found as a row of codes. A code is a throw's value or, where two throws are made at
//! once, one number for both. In Prechac it also says whether the throw is a pass.

mod bit_set;
mod obstacle;
mod outlook;
mod pairs;
mod periods;
mod prechac;
mod random;
mod shuffling;
mod state_graph;
mod sums;
mod vanilla;

#[cfg(test)]
mod tests;

pub use obstacle::Obstacle;
pub use outlook::Outlook;
pub use periods::Bookmark;

use super::passing::{HIGHEST_PRECHAC, MAX_CYCLE};
use super::{Beat, Hand, MAX_JUGGLERS, Numbers, Partner, Pattern, Sequence, Throw, sequence};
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
    /// So many passers make the same throws, spread evenly over the period. There is a pass, and
    /// none is shorter than a beat.
    Prechac {
        jugglers: usize,
    },
}

impl PatternKind {
    fn needs_a_pass(self) -> bool {
        matches!(self, Self::FourHanded | Self::Prechac { .. })
    }

    /// Whether a query of this kind can ask for the ground state, and for prime patterns.
    pub fn has_states(self) -> bool {
        !matches!(self, Self::Prechac { .. })
    }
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
    /// The number of props, which for passers is that of the whole group.
    pub balls: usize,
    pub max_throw: usize,
    /// The period in beats, of which a synchronous pair has two.
    pub period: usize,
    /// With this, the query asks for all periods from `period` up to it.
    pub longest_period: Option<usize>,
    pub ground_state: bool,
    pub prime: bool,
    /// The runs of throws that a pattern must contain, in the order written. A run may wrap round
    /// the end. In Prechac it is made by [`Self::prechac_run`].
    pub with: Vec<Numbers>,
    /// The runs of throws that a pattern must not contain.
    pub without: Vec<Numbers>,
    pub random: Option<RandomSample>,
}

/// The callback that receives each row. Now and then it is called with None, so that a search which
/// finds nothing can be stopped too.
pub type RowCallback<'a> = dyn FnMut(Option<&[u16]>) -> ControlFlow<()> + 'a;

/// The place where a stopped search of one period resumes: the start of the first row that is still
/// to be tried. For a random sample it holds the number of the next draw.
type Resume = Vec<u16>;

/// The place for a search that was stopped on reaching `beat` of this row.
fn resume_at(mut row: Vec<u16>, beat: usize) -> Resume {
    if beat == row.len() {
        // The complete row has been received, so the search resumes after it.
        row[beat - 1] += 1;
    }
    row.truncate(beat);
    row
}

impl GeneratorQuery {
    pub const BALLS: RangeInclusive<usize> = 0..=35;
    pub const JUGGLERS: RangeInclusive<usize> = 2..=MAX_JUGGLERS;

    /// The highest throws that this query may ask for.
    pub fn max_throws(&self) -> RangeInclusive<usize> {
        0..=match self.kind {
            PatternKind::Prechac { .. } => HIGHEST_PRECHAC as usize,
            _ => super::MAX_VALUE.into(),
        }
    }

    /// The periods that this query may ask for.
    pub fn periods(&self) -> RangeInclusive<usize> {
        1..=match self.kind {
            _ if self.random.is_none() => MAX_LISTED_PERIOD,
            // An odd period takes two rounds until the same hands throw.
            PatternKind::Prechac { .. } => MAX_CYCLE / (2 * MAX_JUGGLERS),
            _ => super::MAX_PERIOD,
        }
    }

    /// The periods that this query does ask for.
    pub fn asked_periods(&self) -> RangeInclusive<usize> {
        self.period..=self.longest_period.unwrap_or(0).max(self.period)
    }

    fn is_within_limits(&self) -> bool {
        let suits_its_kind = match self.kind {
            PatternKind::Prechac { jugglers } => {
                Self::JUGGLERS.contains(&jugglers) && !self.ground_state && !self.prime
            }
            _ => true,
        };
        suits_its_kind
            && Self::BALLS.contains(&self.balls)
            && self.max_throws().contains(&self.max_throw)
            && self.periods().contains(&self.period)
            && self.periods().contains(self.asked_periods().end())
    }

    /// Whether the only period is odd although the beats come in synchronous pairs.
    pub fn has_odd_synchronous_period(&self) -> bool {
        self.kind == PatternKind::Synchronous && self.asked_periods().all(|period| period % 2 == 1)
    }

    /// The number of codes in a row of the shortest period.
    fn length(&self) -> usize {
        if self.kind == PatternKind::Synchronous {
            self.period / 2
        } else {
            self.period
        }
    }

    /// Make a run for `with` or `without` from the exact throws of a Prechac text.
    pub fn prechac_run(throws: &[Throw]) -> Numbers {
        let code =
            |throw: &Throw| prechac::code(throw.value.into(), throw.partner != Partner::Nobody);
        throws.iter().map(code).collect()
    }

    /// Whether each code stands for two throws.
    fn is_in_pairs(&self) -> bool {
        matches!(self.kind, PatternKind::Synchronous | PatternKind::Multiplex)
    }

    /// The text of a row, with the settings that are needed to read it back.
    pub fn text(&self, row: &[u16]) -> String {
        let sequence = self.sequence(row);
        match self.kind {
            PatternKind::FourHanded if row.contains(&4) => format!("{sequence};hss=4;hold=true"),
            PatternKind::FourHanded => format!("{sequence};hss=4"),
            PatternKind::Prechac { jugglers } => {
                format!("{};jugglers={jugglers}", sequence::spaced(sequence.beats()))
            }
            _ => sequence.to_string(),
        }
    }

    /// The text of a run of `with` or `without`.
    fn run_text(&self, run: &Numbers) -> String {
        match self.kind {
            PatternKind::Prechac { .. } => sequence::spaced(self.sequence(run).beats()),
            _ => run.to_string(),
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
        let both = match self.kind {
            PatternKind::Synchronous | PatternKind::Multiplex => pairs::throws(self.kind, code),
            PatternKind::Prechac { jugglers } => [prechac::throw(code, jugglers), Throw::plain(0)],
            _ => [code, 0].map(Throw::plain),
        };
        let has_second = self.kind == PatternKind::Synchronous || both[1].value > 0;
        both.into_iter().take(if has_second { 2 } else { 1 })
    }

    /// Whether a pattern may have the single throw with this code.
    fn allows(&self, code: u16) -> bool {
        let suits_the_kind = match self.kind {
            PatternKind::Synchronous => code.is_multiple_of(2),
            PatternKind::FourHanded => !matches!(code, 1 | 3),
            PatternKind::Prechac { jugglers } if prechac::is_pass(code) => {
                prechac::parts(code) >= jugglers
            }
            PatternKind::Prechac { jugglers } => prechac::parts(code).is_multiple_of(jugglers),
            _ => true,
        };
        suits_the_kind
            && code <= self.highest_code()
            && self.without.iter().all(|run| **run != [code])
    }

    /// The code of the highest single throw.
    fn highest_code(&self) -> u16 {
        match self.kind {
            PatternKind::Prechac { jugglers } => prechac::code(self.max_throw * jugglers, true),
            _ => self.max_throw as u16,
        }
    }

    /// The codes of the single throws that a pattern may have, in rising order.
    fn allowed_codes(&self) -> impl Iterator<Item = u16> {
        (0..=self.highest_code()).filter(|&code| self.allows(code))
    }

    /// The number of props that a pattern of only this throw would have.
    fn height(&self, code: u16) -> usize {
        match self.kind {
            PatternKind::Prechac { .. } => prechac::parts(code),
            _ => code.into(),
        }
    }

    /// Whether the throw is a pass. In both kinds of passing, those have the odd codes.
    fn is_pass(&self, code: u16) -> bool {
        self.kind.needs_a_pass() && code % 2 == 1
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
            kind => kind.needs_a_pass() && !values.iter().any(|&code| self.is_pass(code)),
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
