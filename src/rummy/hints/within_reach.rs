//! The moves that a person would find and enjoy, as against the longest.

use super::{Move, Position, choose};
use crate::rummy::arrange::{Budget, arrange};
use crate::rummy::familiar::fame;
use crate::rummy::{Card, Cards, Handicap, Reach, Skill};
use std::ops::ControlFlow;

impl Move {
    /// From the highest throw on: 4413, and not 1344.
    fn in_jugglers_order(mut self) -> Self {
        let by = (0..self.thrown.len()).rev().max_by_key(|&by| self.thrown.rotated(by)).unwrap_or(0);
        self.cards.0.rotate_left(by);
        Self { thrown: self.thrown.rotated(by), ..self }
    }

    /// Cards shed, weighed against how hard and how well known the pattern is.
    pub fn appeal(&self) -> f64 {
        let known = fame(&self.thrown).map_or(0.0, |from| if from == Skill::Beginner { 1.6 } else { 1.1 });
        let dullness = 3usize.saturating_sub(self.thrown.balls()) as f64 * 1.3;
        // An extension saves the draw.
        let shed = self.shed as f64 + if self.meld.is_some() { 1.0 } else { 0.0 };
        shed + known - 0.75 * self.thrown.difficulty() - dullness
    }
}

impl Position {
    /// For each choice of cards its most appealing fresh move, the best first.
    pub fn within(&self, reach: &Reach) -> Vec<Move> {
        let (ranks, mut moves) = (Vec::from_iter(Card::all()), Vec::new());
        let in_hand = self.hand.counts();
        let heaps = Vec::from_iter(ranks.iter().map(|card| in_hand[card.digit()]));
        for meld in self.targets() {
            let base = meld.map_or(&[][..], |meld| &self.melds[meld]);
            let sizes = match meld {
                None => self.fewest_cards..=reach.new_lay.max(self.fewest_cards),
                Some(_) => 1..=reach.added.min(reach.meld.max(self.fewest_cards + 1).saturating_sub(base.len())),
            };
            for size in sizes {
                let _ = choose(&heaps, size, &mut |chosen| {
                    let added = chosen.iter().map(|&rank| ranks[rank]).collect();
                    moves.extend(self.most_appealing(meld, base, &added, reach));
                    ControlFlow::Continue(())
                });
            }
        }
        moves.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        moves.into_iter().map(|(_, found)| found).collect()
    }

    /// The first few of those, and before them one that empties the hand.
    pub fn suggestions(&self, reach: &Reach) -> Vec<Move> {
        let mut moves = self.within(reach);
        moves.sort_by_key(|found| found.shed < self.hand.len());
        let mut patterns = std::collections::BTreeSet::new();
        moves.retain(|found| patterns.insert(found.thrown.canonical()));
        moves.truncate(3);
        moves
    }

    fn most_appealing(&self, meld: Option<usize>, base: &[Card], added: &Cards, reach: &Reach) -> Option<(f64, Move)> {
        let mut best: Option<(f64, Move)> = None;
        let _ = arrange(base, added, self.level, &mut Budget(Self::QUICK), &mut |row, _| {
            for thrown in Handicap::choices(&self.level.read(row), self.level) {
                if reach.holds(&thrown) && !self.played.contains(&thrown.canonical()) {
                    let found = Move { meld, cards: Cards(row.to_vec()), thrown, shed: added.len() };
                    let appeal = found.appeal();
                    if best.as_ref().is_none_or(|(most, _)| appeal > *most) {
                        best = Some((appeal, found));
                    }
                }
            }
            ControlFlow::Continue(())
        });
        best.map(|(appeal, found)| (appeal, found.in_jugglers_order()))
            .filter(|(_, found)| found.cards.surplus().is_none() && self.level.read(&found.cards).has_two_different())
    }
}
