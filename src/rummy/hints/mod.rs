//! Finding the best moves of a hand.

mod within_reach;

use super::arrange::{Budget, Stop, arrange, working_order};
use super::{Card, Cards, Handicap, Level};
use crate::siteswap::Numbers;
use std::ops::ControlFlow;

/// What a search needs to know of a game.
#[derive(Clone, Debug)]
pub struct Position {
    pub hand: Cards,
    pub level: Level,
    pub melds: Vec<Cards>,
    /// The canonical form of each thrown pattern that is used up (R10).
    pub played: Vec<Numbers>,
    pub fewest_cards: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    pub meld: Option<usize>,
    /// For an extension, the whole new meld.
    pub cards: Cards,
    pub thrown: Numbers,
    /// How many cards leave the hand.
    pub shed: usize,
}

/// Each list starts with the moves that shed most.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub lays: Vec<Move>,
    pub extensions: Vec<Move>,
    /// Lays and extensions that take no more balls than the player's level.
    pub within_level: Vec<Move>,
    /// False if the search ran out of budget, so that better moves may exist.
    pub complete: bool,
}

/// The answer to "is there a move?".
#[derive(Clone, Debug, PartialEq)]
pub enum Found {
    Move(Move),
    Nothing,
    GaveUp,
}

impl Position {
    /// Search steps that fit into a frame.
    pub const QUICK: usize = 80_000;
    /// Search steps for when someone is willing to wait a moment.
    pub const THOROUGH: usize = 8_000_000;

    pub fn hints(&self, steps: usize) -> Hints {
        let mut hints = Hints { complete: true, ..Hints::default() };
        let mut left = steps;
        for (done, meld) in self.targets().enumerate() {
            // One hard meld must not use up the others' budget.
            let share = left / (self.melds.len() + 1 - done);
            let mut search = self.search(meld, share);
            let best = search.best(usize::MAX, if meld.is_some() { 2 } else { 4 });
            let easy: Vec<Move> =
                best.iter().take_while(|found| found.thrown.balls() <= self.most_balls()).cloned().collect();
            let easy = if easy.is_empty() && !best.is_empty() { search.best(self.most_balls(), 2) } else { easy };
            hints.within_level.extend(easy);
            if meld.is_some() { &mut hints.extensions } else { &mut hints.lays }.extend(best);
            hints.complete &= search.complete;
            left -= share - search.budget.0;
        }
        for moves in [&mut hints.extensions, &mut hints.within_level] {
            moves.sort_by_key(|found| (std::cmp::Reverse(found.shed), found.thrown.balls()));
        }
        hints
    }

    /// R10: any fresh lay or extension within the player's level.
    pub fn any_fresh_move(&self) -> Found {
        let mut complete = true;
        for meld in self.targets() {
            let mut search = self.search(meld, Self::QUICK / (self.melds.len() + 1));
            if let Some(found) = search.best(self.most_balls(), 1).pop() {
                return Found::Move(found);
            }
            complete &= search.complete;
        }
        if complete { Found::Nothing } else { Found::GaveUp }
    }

    fn most_balls(&self) -> usize {
        self.level.balls().into()
    }

    fn targets(&self) -> impl Iterator<Item = Option<usize>> + use<> {
        [None].into_iter().chain((0..self.melds.len()).map(Some))
    }

    fn search(&self, meld: Option<usize>, steps: usize) -> Search<'_> {
        let base = meld.map_or(&[][..], |meld| &self.melds[meld]);
        Search { position: self, meld, base, budget: Budget(steps), complete: true }
    }

    /// The easiest way to throw a siteswap that has two numbers, is fresh, and is within `most_balls`.
    fn throw(&self, row: &[Card], most_balls: usize, budget: &mut Budget) -> ControlFlow<Stop, Option<Numbers>> {
        let laid = self.level.read(row);
        let all = Handicap::full(&laid, self.level);
        let reducible: Vec<usize> = (0..laid.len()).filter(|&place| all.0[place]).collect();
        // Each card that is not reduced takes one more ball.
        let spare_balls = most_balls.saturating_add(1).saturating_sub(all.apply(&laid).balls());
        let mut found = None;
        for kept in 0..spare_balls.min(reducible.len() + 1) {
            let tried = choose(&vec![1; reducible.len()], kept, &mut |kept| {
                budget.spend(laid.len())?;
                let mut handicap = all.clone();
                kept.iter().for_each(|&index| handicap.0[reducible[index]] = false);
                let thrown = handicap.apply(&laid);
                found = (thrown.has_two_different() && !self.played.contains(&thrown.canonical())).then_some(thrown);
                if found.is_some() { ControlFlow::Break(Stop::Found) } else { ControlFlow::Continue(()) }
            });
            match tried {
                ControlFlow::Break(Stop::Found) => break,
                other => other?,
            }
        }
        ControlFlow::Continue(found)
    }
}

/// The search for new lays, or for extensions of one meld.
struct Search<'a> {
    position: &'a Position,
    meld: Option<usize>,
    base: &'a [Card],
    budget: Budget,
    complete: bool,
}

impl Search<'_> {
    /// Up to `count` moves, each with other cards, the longest first and of those the lowest.
    fn best(&mut self, most_balls: usize, count: usize) -> Vec<Move> {
        let Position { hand, level, fewest_cards, .. } = self.position;
        let mut ranks: Vec<Card> = Card::all().collect();
        ranks.sort_by_key(|&card| level.value(card));
        let (in_hand, on_table) = (hand.counts(), Cards(self.base.to_vec()).counts());
        let usable = |card: &Card| in_hand[card.digit()].min(Card::COPIES.saturating_sub(on_table[card.digit()]));
        let (usable, base_sum) = (Vec::from_iter(ranks.iter().map(usable)), level.read(self.base).sum());

        let mut moves = Vec::new();
        let shortest = fewest_cards.saturating_sub(self.base.len()).max(1);
        let ended = (shortest..=hand.len()).rev().try_for_each(|size| {
            choose(&usable, size, &mut |chosen| {
                self.budget.spend(1)?;
                let sum: usize = chosen.iter().map(|&rank| usize::from(level.value(ranks[rank]))).sum();
                if (base_sum + sum).is_multiple_of(self.base.len() + size) {
                    moves.extend(self.with_cards(chosen.iter().map(|&rank| ranks[rank]).collect(), most_balls));
                }
                if moves.len() < count { ControlFlow::Continue(()) } else { ControlFlow::Break(Stop::Found) }
            })
        });
        self.complete &= ended != ControlFlow::Break(Stop::OutOfBudget);
        moves
    }

    fn with_cards(&mut self, added: Cards, most_balls: usize) -> Option<Move> {
        let (position, level) = (self.position, self.position.level);
        let values = level.read(&[self.base, &added].concat());
        let reducible = values.iter().filter(|&&value| level.may_reduce(value, values.len())).count();
        if !values.has_two_different() || values.balls() - reducible > most_balls {
            return None;
        }
        let mut found = None;
        let mut visit = |row: &[Card], budget: &mut Budget| {
            let thrown = position.throw(row, most_balls, budget)?;
            found =
                thrown.map(|thrown| Move { meld: self.meld, cards: Cards(row.to_vec()), thrown, shed: added.len() });
            if found.is_some() { ControlFlow::Break(Stop::Found) } else { ControlFlow::Continue(()) }
        };
        // Half of what is left, so that shorter moves are still found after a hard long one.
        let allowed = self.budget.0 / 2;
        let mut budget = Budget(allowed);
        let direct = self.meld.is_none().then(|| working_order(&added, level)).flatten();
        let ended = (|| {
            direct.map_or(ControlFlow::Continue(()), |order| visit(&order, &mut budget))?;
            arrange(self.base, &added, level, &mut budget, &mut visit)
        })();
        self.budget.0 -= allowed - budget.0;
        self.complete &= ended != ControlFlow::Break(Stop::OutOfBudget);
        found
    }
}

/// Every way to pick `size` things from heaps of the given sizes, as lists of heap numbers.
fn choose(heaps: &[usize], size: usize, visit: &mut dyn FnMut(&[usize]) -> ControlFlow<Stop>) -> ControlFlow<Stop> {
    fn from(
        heap: usize,
        heaps: &[usize],
        size: usize,
        chosen: &mut Vec<usize>,
        visit: &mut dyn FnMut(&[usize]) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop> {
        let (had, wanted) = (chosen.len(), size - chosen.len());
        let Some((&here, later)) = heaps[heap..].split_first().filter(|_| wanted > 0) else {
            return if wanted == 0 { visit(chosen) } else { ControlFlow::Continue(()) };
        };
        (wanted.saturating_sub(later.iter().sum())..=here.min(wanted)).rev().try_for_each(|taken| {
            chosen.truncate(had);
            chosen.resize(had + taken, heap);
            from(heap + 1, heaps, size, chosen, visit)
        })
    }
    from(0, heaps, size, &mut Vec::new(), visit)
}

#[cfg(test)]
mod tests;
