//! Searching the orders in which given cards fit into a meld.

use super::{Card, Cards, Level};
use rustc_hash::FxHashSet;
use std::ops::ControlFlow;

/// The steps that a search may still take. Work is counted, not timed, so results are repeatable.
#[derive(Clone, Debug)]
pub struct Budget(pub usize);

/// Why a search ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchStop {
    Found,
    OutOfBudget,
}

impl Budget {
    pub fn spend(&mut self, steps: usize) -> ControlFlow<SearchStop> {
        let enough = self.0 >= steps;
        self.0 = self.0.saturating_sub(steps);
        if enough {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(SearchStop::OutOfBudget)
        }
    }
}

/// Receives each row of cards that a search finds, and may stop the search.
pub type Visitor<'a> = dyn FnMut(&[Card], &mut Budget) -> ControlFlow<SearchStop> + 'a;

/// Call `visit` with every siteswap, up to rotation, that has the meld's cards in their order and
/// the added cards anywhere. With an empty meld that is every order of the added cards.
pub fn arrange(
    meld: &[Card],
    added: &Cards,
    level: Level,
    budget: &mut Budget,
    visit: &mut Visitor,
) -> ControlFlow<SearchStop> {
    let period = meld.len() + added.len();
    let sum = level.read(meld).sum() + level.read(added).sum();
    if added.is_empty() || period > u128::BITS as usize || !sum.is_multiple_of(period) {
        return ControlFlow::Continue(());
    }
    // Any card may be the first, since rotations are the same pattern.
    let (meld, added) = if meld.is_empty() {
        added.split_at(1)
    } else {
        (meld, &added[..])
    };
    let left = Cards(added.to_vec()).counts().map(|count| count as u8);
    let mut search = OrderSearch {
        meld,
        level,
        period,
        left,
        row: vec![meld[0]],
        dead_ends: FxHashSet::default(),
        budget,
        visit,
    };
    let first_landing = 1 << (usize::from(level.value(meld[0])) % period);
    search.complete_row(1, first_landing)?;
    ControlFlow::Continue(())
}

/// A depth-first search that fills a row of cards, one beat at a time.
struct OrderSearch<'a, 'v> {
    meld: &'a [Card],
    level: Level,
    period: usize,
    /// How many added cards of each digit are not yet in the row.
    left: [u8; Card::RANKS],
    row: Vec<Card>,
    /// The states from which no siteswap can be completed, each as `(meld_used, taken, left)`.
    dead_ends: FxHashSet<(usize, u128, [u8; Card::RANKS])>,
    budget: &'a mut Budget,
    visit: &'a mut Visitor<'v>,
}

impl OrderSearch<'_, '_> {
    /// Try every way to complete the row. The `Continue` value says whether any siteswap was
    /// completed. `taken` has a bit for each beat on which a throw already lands.
    fn complete_row(&mut self, meld_used: usize, taken: u128) -> ControlFlow<SearchStop, bool> {
        self.budget.spend(1)?;
        let beat = self.row.len();
        if beat == self.period {
            return (self.visit)(&self.row, self.budget).map_continue(|()| true);
        }
        let state = (meld_used, taken, self.left);
        if self.is_hopeless(taken) || self.dead_ends.contains(&state) {
            return ControlFlow::Continue(false);
        }
        let next_of_meld = self.meld.get(meld_used).copied();
        let mut completed = false;
        for card in Card::all().rev() {
            let landing = 1 << ((beat + usize::from(self.level.value(card))) % self.period);
            // Taking the meld's card first loses nothing, as equal cards are alike.
            let from_meld = next_of_meld == Some(card);
            if taken & landing != 0 || (!from_meld && self.left[card.digit()] == 0) {
                continue;
            }
            self.row.push(card);
            if from_meld {
                completed |= self.complete_row(meld_used + 1, taken | landing)?;
            } else {
                self.left[card.digit()] -= 1;
                completed |= self.complete_row(meld_used, taken | landing)?;
                self.left[card.digit()] += 1;
            }
            self.row.pop();
        }
        if !completed {
            self.dead_ends.insert(state);
        }
        ControlFlow::Continue(completed)
    }

    /// Whether a beat is left on which nothing can land any more. The beat just passed can only be
    /// filled by a throw that wraps round from the end. Far from the start none is high enough, so
    /// an empty beat there stays empty.
    fn is_hopeless(&self, taken: u128) -> bool {
        let passed = self.row.len() - 1;
        passed >= usize::from(Level::HIGHEST.balls()) && taken & (1 << passed) == 0
    }
}

/// Find one order in which the cards are a siteswap. This needs no search.
pub fn working_order(cards: &Cards, level: Level) -> Option<Cards> {
    let card_of = |&value| {
        cards
            .iter()
            .copied()
            .find(|&card| level.value(card) == value)
    };
    level
        .read(cards)
        .in_valid_order()?
        .iter()
        .map(card_of)
        .collect()
}
