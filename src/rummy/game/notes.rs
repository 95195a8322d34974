//! The counts and drafts that are kept beside a game. They are no steps of the game, so undo leaves
//! them alone.

use super::{Draft, Seat};
use serde::{Deserialize, Serialize};

/// At most this many counts, and this many drafts, are kept. The oldest are dropped.
const MOST_NOTES: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    /// Each count is stored under the number of its performance.
    counts: Vec<(usize, Count)>,
    drafts: Vec<(DraftSlot, Draft)>,
}

/// How long a performance has gone on without a break (R15).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Count {
    Rounds(usize),
    /// Throws are counted by someone who does not know the period.
    Throws(usize),
}

/// What a draft is for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DraftSlot {
    /// The next lay of this player, who has made this many lays so far.
    NextLay(Seat, usize),
    /// The face-down lay of the turn with this number.
    HiddenLay(usize),
    /// A guess at the performance with this number.
    Guess(usize),
    /// The cards that are shown after the performance with this number.
    Shown(usize),
    /// A correction, identified by its turn and by how often the past has been changed.
    Correction(usize, usize),
}

impl Default for Count {
    fn default() -> Self {
        Self::Rounds(0)
    }
}

impl Count {
    pub const MOST: usize = 9999;

    pub fn number(self) -> usize {
        let (Self::Rounds(number) | Self::Throws(number)) = self;
        number
    }

    pub fn plus(self, change: isize) -> Self {
        let number = self.number().saturating_add_signed(change).min(Self::MOST);
        if let Self::Rounds(_) = self {
            Self::Rounds(number)
        } else {
            Self::Throws(number)
        }
    }

    /// Whether the count completes this many rounds. It is None while that depends on a period that
    /// nobody has told the program.
    pub fn completes(self, rounds: usize, period: Option<usize>) -> Option<bool> {
        match self {
            Self::Rounds(done) => Some(done >= rounds),
            Self::Throws(done) => Some(done >= rounds * period?),
        }
    }
}

impl Notes {
    pub fn count(&self, performance: usize) -> Count {
        read(&self.counts, performance).copied().unwrap_or_default()
    }

    pub fn set_count(&mut self, performance: usize, count: Count) {
        write(&mut self.counts, performance, count);
    }

    pub fn draft(&self, slot: DraftSlot) -> Option<&Draft> {
        read(&self.drafts, slot)
    }

    pub fn set_draft(&mut self, slot: DraftSlot, draft: Draft) {
        write(&mut self.drafts, slot, draft);
    }
}

fn read<K: PartialEq, V>(list: &[(K, V)], key: K) -> Option<&V> {
    list.iter()
        .find(|(listed, _)| *listed == key)
        .map(|(_, value)| value)
}

fn write<K: PartialEq, V>(list: &mut Vec<(K, V)>, key: K, value: V) {
    list.retain(|(listed, _)| *listed != key);
    list.drain(..list.len().saturating_sub(MOST_NOTES - 1));
    list.push((key, value));
}
