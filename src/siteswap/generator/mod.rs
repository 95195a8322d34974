//! Listing all patterns of a kind, one after another, in constant memory; or drawing some at random.
//!
//! A pattern is found as a row of numbers: its throws, or for two throws at once a code for both.

mod pairs;
mod random;
mod vanilla;

#[cfg(test)]
mod tests;

use super::{Beat, Hand, Numbers, Pattern, Sequence, Throw};
use std::ops::{ControlFlow, RangeInclusive};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PatternKind {
    #[default]
    Vanilla,
    Synchronous,
    /// Up to two at once, and two at least once.
    Multiplex,
    /// With a pass, and without the 1 and the 3, which nobody can throw there.
    FourHanded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RandomSample {
    pub seed: u64,
    pub count: u16,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    pub kind: PatternKind,
    pub balls: usize,
    pub max_throw: usize,
    /// In beats, of which a synchronous pair has two.
    pub period: usize,
    pub ground_state: bool,
    pub prime: bool,
    /// Runs of throws in the order written, which may wrap round the end.
    pub with: Vec<Numbers>,
    pub without: Vec<Numbers>,
    pub random: Option<RandomSample>,
}

/// Gets each row, and now and then None, so that a barren search can be stopped too.
pub type Receiver<'a> = dyn FnMut(Option<&[u16]>) -> ControlFlow<()> + 'a;

/// The start of the first row that is still to be tried.
#[derive(Clone, Debug, Default)]
pub struct Bookmark(Vec<u16>);

impl Bookmark {
    /// Of a search that was stopped on reaching `beat` of this row.
    fn at(mut row: Vec<u16>, beat: usize) -> Self {
        if beat == row.len() {
            // That row has been received.
            row[beat - 1] += 1;
        }
        row.truncate(beat);
        Self(row)
    }
}

impl Query {
    pub const BALLS: RangeInclusive<usize> = 0..=35;
    pub const MAX_THROW: RangeInclusive<usize> = 0..=super::MAX_VALUE as usize;

    pub fn periods(&self) -> RangeInclusive<usize> {
        1..=if self.random.is_some() { super::MAX_PERIOD } else { u64::BITS as usize }
    }

    pub fn has_half_a_pair(&self) -> bool {
        self.kind == PatternKind::Synchronous && self.period % 2 == 1
    }

    /// The numbers in a row.
    pub fn length(&self) -> usize {
        if self.kind == PatternKind::Synchronous { self.period / 2 } else { self.period }
    }

    fn is_in_pairs(&self) -> bool {
        matches!(self.kind, PatternKind::Synchronous | PatternKind::Multiplex)
    }

    /// Each pattern of exactly this length once, from its highest rotation; 4242 counts for period 4.
    pub fn generate(&self, receive: &mut Receiver) -> ControlFlow<()> {
        self.generate_from(&Bookmark::default(), receive).map_break(drop)
    }

    /// Goes on where an earlier search of this query was stopped.
    pub fn generate_from(&self, bookmark: &Bookmark, receive: &mut Receiver) -> ControlFlow<Bookmark> {
        if !self.periods().contains(&self.period)
            || !Self::MAX_THROW.contains(&self.max_throw)
            || self.has_half_a_pair()
        {
            return ControlFlow::Continue(());
        }
        match self.random {
            Some(draw) => random::search(self, draw, bookmark, receive),
            None if self.is_in_pairs() => pairs::search(self, bookmark, receive),
            None => vanilla::search(self, bookmark, receive),
        }
    }

    /// A guess, from 0 to 1. Rows come in order, and there are far more with a high first throw than with a low one.
    pub fn progress(&self, Bookmark(row): &Bookmark) -> f64 {
        let first = f64::from(row.first().copied().unwrap_or(0));
        if let Some(draw) = self.random {
            return first / f64::from(draw.count.max(1));
        }
        let within = row.iter().skip(1).take(4).rev().fold(0.0, |later, &own| (f64::from(own) + later) / (first + 1.0));
        let end = (self.max_throw + 1) as f64 * if self.is_in_pairs() { f64::from(pairs::BASE) } else { 1.0 };
        ((first + within) / end).powi(self.period.min(12) as i32 - 1).min(0.99)
    }

    pub fn text(&self, row: &[u16]) -> String {
        let sequence = self.sequence(row);
        match self.kind {
            PatternKind::FourHanded if row.contains(&4) => format!("{sequence};hss=4;hold=true"),
            PatternKind::FourHanded => format!("{sequence};hss=4"),
            _ => sequence.to_string(),
        }
    }

    fn sequence(&self, row: &[u16]) -> Sequence {
        let beats = row.iter().enumerate().flat_map(|(beat, &code)| match self.kind {
            PatternKind::Synchronous => {
                let [left, right] = pairs::throws(self.kind, code).map(|throw| vec![throw]);
                vec![Beat::Both { left, right }, Beat::Rest]
            }
            _ => vec![Beat::Solo(Hand::on_beat(beat), self.throws(code).collect())],
        });
        Sequence::new(beats.collect(), false)
    }

    /// As they are written.
    fn throws(&self, code: u16) -> impl Iterator<Item = Throw> + use<> {
        let both = if self.is_in_pairs() { pairs::throws(self.kind, code) } else { [code, 0].map(Throw::plain) };
        both.into_iter().take(1 + usize::from(self.kind == PatternKind::Synchronous || both[1].value > 0))
    }

    fn allows(&self, value: u16) -> bool {
        usize::from(value) <= self.max_throw
            && self.without.iter().all(|run| **run != [value])
            && !(self.kind == PatternKind::FourHanded && matches!(value, 1 | 3))
    }

    /// A 0 cannot cross.
    fn allows_throw(&self, throw: Throw) -> bool {
        self.allows(throw.value) && !(throw.switched && throw.value == 0)
    }

    /// How often a valid row goes against the kind and the runs.
    fn faults(&self, row: &[u16]) -> usize {
        let written = self
            .is_in_pairs()
            .then(|| Vec::from_iter(row.iter().flat_map(|&code| self.throws(code)).map(|own| own.value)));
        let values = written.as_deref().unwrap_or(row);
        let count = |run: &Numbers| {
            (0..values.len())
                .filter(|&start| run.iter().enumerate().all(|(at, own)| values[(start + at) % values.len()] == *own))
                .count()
        };
        let is_too_plain = match self.kind {
            PatternKind::Multiplex => values.len() == row.len(),
            PatternKind::FourHanded => values.iter().all(|value| value % 2 == 0),
            _ => false,
        };
        usize::from(is_too_plain)
            + self.with.iter().filter(|run| count(run) == 0).count()
            + self.without.iter().map(count).sum::<usize>()
    }

    fn accepts_states(&self, row: &[u16]) -> bool {
        !(self.ground_state || self.prime)
            || Pattern::new(self.sequence(row)).is_ok_and(|pattern| {
                (!self.ground_state || pattern.is_ground_state()) && (!self.prime || pattern.parts().len() == 1)
            })
    }

    /// With a bit for each beat before which the pattern cannot be in the ground state, as this throw lands too late.
    fn excited_by(&self, beat: usize, value: usize) -> u64 {
        (1..=value.saturating_sub(self.balls).min(self.period))
            .fold(0, |beats, later| beats | 1 << ((beat + later) % self.period))
    }

    /// Whether so many excited beats leave none for the ground state that is wanted.
    fn is_too_excited(&self, beats: u64) -> bool {
        self.ground_state && beats.count_ones() as usize == self.period
    }
}
