//! Validation of a sequence, with the reason if it cannot be juggled.

use super::{Hand, Numbers, Sequence, Throw};
use std::fmt;
use std::ops::Deref;

/// A sequence that can be juggled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern(Sequence);

/// More props arrive in a hand than it throws on that beat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collision {
    /// The beat of the collision, where the first throw is on beat 0.
    pub beat: usize,
    pub hand: Hand,
    /// The throws that arrive, each with the beat that it left on.
    pub arrivals: Vec<(usize, Throw)>,
    /// How many props the hand throws on that beat. A 0 throws none.
    pub room: usize,
}

impl Collision {
    /// The beats of the throws that meet, and of the 0 that they land on.
    pub fn beats_at_fault(&self) -> impl Iterator<Item = usize> + '_ {
        self.arrivals
            .iter()
            .map(|&(beat, _)| beat)
            .chain((self.room == 0).then_some(self.beat))
    }
}

/// Why a sequence cannot be juggled. A broken average always ends in a collision too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The sum of the written throws.
    pub sum: usize,
    /// The number of written beats.
    pub beats: usize,
    pub collision: Collision,
}

impl Fault {
    /// Whether the average of the throws is not a whole number.
    pub fn is_average(&self) -> bool {
        !self.sum.is_multiple_of(self.beats)
    }

    pub fn code(&self) -> &'static str {
        if self.is_average() {
            "average"
        } else {
            "collision"
        }
    }
}

impl Pattern {
    pub fn new(sequence: Sequence) -> Result<Self, Fault> {
        match first_collision(&sequence) {
            None => Ok(Self(sequence)),
            Some(collision) => Err(Fault {
                sum: sum(&sequence),
                beats: sequence.beats().len(),
                collision,
            }),
        }
    }

    /// Apply a variation. Neither a mirror nor a thrown 2 changes where anything lands.
    pub fn varied(&self, variation: super::Variation) -> Self {
        Self(self.0.varied(variation))
    }

    pub fn balls(&self) -> usize {
        sum(self) / self.beats().len()
    }
}

impl Numbers {
    pub fn pattern(&self) -> Result<Pattern, Fault> {
        Pattern::new(self.into())
    }
}

impl Sequence {
    /// The number of props, or None if the sequence cannot be juggled. This is quicker than
    /// [`Pattern::new`], as it gives no reason.
    pub fn balls(&self) -> Option<usize> {
        let cycle = self.cycle();
        // For each beat and hand: the props that land there, less those that leave.
        let mut surplus = vec![[0_i32; 2]; cycle];
        for beat in 0..cycle {
            for hand in Hand::BOTH {
                for throw in self
                    .throws_at(beat, hand)
                    .iter()
                    .filter(|throw| throw.value > 0)
                {
                    let catcher = hand.swapped_if(throw.crosses());
                    surplus[beat][hand.index()] -= 1;
                    surplus[(beat + usize::from(throw.value)) % cycle][catcher.index()] += 1;
                }
            }
        }
        surplus
            .iter()
            .all(|hands| *hands == [0, 0])
            .then(|| sum(self) / self.beats().len())
    }

    /// Suggest a valid pattern for a sequence that cannot be juggled: the same throws in another
    /// order, or with the `*` that they lack.
    pub fn suggestion(&self) -> Option<String> {
        if self.balls().is_some() {
            return None;
        }
        if let Some(numbers) = self.numbers() {
            return numbers.in_valid_order().map(String::from);
        }
        let starred = Sequence::new(self.beats().to_vec(), true);
        starred.balls().map(|_| starred.to_string())
    }
}

fn sum(sequence: &Sequence) -> usize {
    sequence
        .throws()
        .map(|throw| usize::from(throw.value))
        .sum()
}

/// Simulate the sequence from its first throw on. As many props land as leave in each cycle, so if
/// no hand is ever too full, none is ever short.
fn first_collision(sequence: &Sequence) -> Option<Collision> {
    let highest = usize::from(sequence.highest());
    let settled = highest + sequence.cycle();
    let mut due = vec![[Vec::new(), Vec::new()]; settled + highest];
    for beat in 0..settled {
        for hand in Hand::BOTH {
            let leaving = sequence
                .throws_at(beat, hand)
                .iter()
                .filter(|throw| throw.value > 0);
            let arrivals = std::mem::take(&mut due[beat][hand.index()]);
            let room = leaving.clone().count();
            if arrivals.len() > room {
                return Some(Collision {
                    beat,
                    hand,
                    arrivals,
                    room,
                });
            }
            for &throw in leaving {
                let catcher = hand.swapped_if(throw.crosses());
                due[beat + usize::from(throw.value)][catcher.index()].push((beat, throw));
            }
        }
    }
    None
}

impl Deref for Pattern {
    type Target = Sequence;

    fn deref(&self) -> &Sequence {
        &self.0
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
