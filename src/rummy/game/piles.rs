//! The stock and the discard pile.

use super::Held;
use crate::rummy::Cards;

/// The two piles in the middle of the table. The top card of each is its last.
#[derive(Clone, Debug, PartialEq)]
pub struct Piles {
    pub stock: Vec<Held>,
    pub discards: Vec<Held>,
}

impl Piles {
    pub fn new(deck: Option<&Cards>) -> Self {
        let stock = deck.map_or(vec![None; Cards::deck().len()], |deck| {
            deck.iter().rev().copied().map(Some).collect()
        });
        Self {
            stock,
            discards: Vec::new(),
        }
    }

    /// Take up to `count` cards from the stock.
    pub fn deal(&mut self, count: usize) -> Vec<Held> {
        self.stock
            .drain(self.stock.len().saturating_sub(count)..)
            .rev()
            .collect()
    }

    /// R20: turns the discards over if the stock is gone, and says whether it did. A single
    /// discard stays.
    pub fn turn_over(&mut self) -> bool {
        let due = self.stock.is_empty() && self.discards.len() > 1;
        if due {
            self.stock.extend(self.discards.drain(..).rev());
            self.start_discards();
        }
        due
    }

    /// R3: the stock's top card starts the discard pile, if there is none.
    pub fn start_discards(&mut self) {
        if self.discards.is_empty() {
            self.discards.extend(self.stock.pop());
        }
    }
}
