//! What a table has jotted down beside the game. It is no step, so undo leaves it alone.

use super::{Draft, Seat};
use serde::{Deserialize, Serialize};

/// Of each kind. The oldest go.
const MOST: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    /// By performance.
    counts: Vec<(usize, Count)>,
    drafts: Vec<(Slot, Draft)>,
}

/// How long a performance has gone on without a break (R15).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Count {
    Rounds(usize),
    /// By someone who does not know the period.
    Throws(usize),
}

/// What a draft is for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slot {
    /// The lay that follows so many of this player's.
    NextLay(Seat, usize),
    /// By turn.
    HiddenLay(usize),
    /// By performance.
    Guess(usize),
    Shown(usize),
    /// By turn, and by how often the past has been changed.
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
        if let Self::Rounds(_) = self { Self::Rounds(number) } else { Self::Throws(number) }
    }

    /// None while that depends on a period that nobody has told the program.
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

    pub fn draft(&self, slot: Slot) -> Option<&Draft> {
        read(&self.drafts, slot)
    }

    pub fn set_draft(&mut self, slot: Slot, draft: Draft) {
        write(&mut self.drafts, slot, draft);
    }
}

fn read<K: PartialEq, V>(list: &[(K, V)], key: K) -> Option<&V> {
    list.iter().find(|(own, _)| *own == key).map(|(_, value)| value)
}

fn write<K: PartialEq, V>(list: &mut Vec<(K, V)>, key: K, value: V) {
    list.retain(|(own, _)| *own != key);
    list.drain(..list.len().saturating_sub(MOST - 1));
    list.push((key, value));
}
