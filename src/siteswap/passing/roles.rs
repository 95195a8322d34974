//! What each passer needs to know: their own throws, what those are called, and how to start.

use super::Passing;
use crate::siteswap::{Hand, HandThrow};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThrowName {
    Empty,
    Zip,
    Hold,
    Flip,
    #[serde(rename = "self")]
    SelfThrow,
    Heff,
    Trelf,
    HighSelf,
    HandOver,
    Zap,
    Single,
    Double,
    Triple,
    HighPass,
}

#[derive(Clone, Copy, Debug)]
pub struct PasserThrow {
    pub made: HandThrow,
    pub name: ThrowName,
}

impl PasserThrow {
    pub fn partner(&self) -> Option<usize> {
        self.made.is_pass().then_some(self.made.to.juggler)
    }

    /// Face to face, a pass from right to left goes straight.
    pub fn is_straight(&self) -> bool {
        self.made.from.hand != self.made.to.hand
    }
}

#[derive(Clone, Debug)]
pub struct PasserRole {
    /// From the start until they repeat, perhaps in the other hands.
    pub turns: Vec<PasserThrow>,
    /// The beats of the pattern's moves that those take.
    pub beats: usize,
    /// Props in the right hand and in the left.
    pub start: [usize; 2],
}

impl PasserRole {
    fn first(&self) -> Option<HandThrow> {
        self.turns.first().map(|turn| turn.made)
    }

    pub fn first_hand(&self) -> Hand {
        self.first().map_or(Hand::Right, |made| made.from.hand)
    }

    pub fn first_beat(&self) -> usize {
        self.first().map_or(0, |made| made.beat)
    }
}

impl Passing {
    pub fn roles(&self) -> Vec<PasserRole> {
        let ladder = self.ladder(1);
        let highest = self.list.iter().map(|made| made.throw.value).max().unwrap_or(0);
        let mut starters = vec![None; ladder.prop_count()];
        for (rung, prop) in (0..i64::from(highest)).flat_map(|beat| ladder.throws_at(beat)) {
            starters[prop].get_or_insert(rung.from);
        }
        let role = |juggler: usize| {
            let own = self.list.iter().filter(|made| made.from.juggler == juggler);
            let mut turns = Vec::from_iter(own.map(|&made| PasserThrow { made, name: self.name_of(made) }));
            let repeats = self.repeats(&turns);
            turns.truncate(turns.len() / repeats);
            let holds =
                |hand| starters.iter().flatten().filter(|own| (own.juggler, own.hand) == (juggler, hand)).count();
            PasserRole { turns, beats: self.cycle / repeats, start: Hand::BOTH.map(holds) }
        };
        (0..self.jugglers).map(role).collect()
    }

    /// How often the same throws come round in one cycle.
    fn repeats(&self, turns: &[PasserThrow]) -> usize {
        let comes_round = |&times: &usize| {
            let is_alike = |(turn, later): (&PasserThrow, &PasserThrow)| {
                let what = |turn: &PasserThrow| (turn.made.throw, turn.name, turn.partner(), turn.is_straight());
                what(turn) == what(later) && later.made.beat == turn.made.beat + self.cycle / times
            };
            turns.len().is_multiple_of(times) && turns.iter().zip(&turns[turns.len() / times..]).all(is_alike)
        };
        (2..=turns.len()).rev().filter(|&times| self.cycle.is_multiple_of(times)).find(comes_round).unwrap_or(1)
    }

    fn name_of(&self, made: HandThrow) -> ThrowName {
        match (!made.is_pass(), self.shape(&made).value) {
            _ if made.throw.value == 0 => ThrowName::Empty,
            _ if made.held => ThrowName::Hold,
            (true, ..=2) if made.from == made.to => ThrowName::Flip,
            (true, ..=1) => ThrowName::Zip,
            (true, 2 | 3) => ThrowName::SelfThrow,
            (true, 4) => ThrowName::Heff,
            (true, 5) => ThrowName::Trelf,
            (true, _) => ThrowName::HighSelf,
            (false, ..=1) => ThrowName::HandOver,
            (false, 2) => ThrowName::Zap,
            (false, 3) => ThrowName::Single,
            (false, 4) => ThrowName::Double,
            (false, 5) => ThrowName::Triple,
            (false, _) => ThrowName::HighPass,
        }
    }
}
