//! The moves that a person would find and enjoy, rather than the longest ones.

use super::{Move, Position, for_each_selection};
use crate::rummy::arrange::{Budget, arrange};
use crate::rummy::familiar::known_from;
use crate::rummy::{Card, Cards, Handicap, Reach, Skill};
use std::ops::ControlFlow;

/// The appeal of a pattern that even beginners know. Appeal is measured in cards shed.
const WELL_KNOWN_BONUS: f64 = 1.6;
/// The appeal of a pattern that only better jugglers know.
const KNOWN_BONUS: f64 = 1.1;
/// An extension is worth one card more, because it saves the draw.
const EXTENSION_BONUS: f64 = 1.0;
/// The appeal that is lost for each point of difficulty.
const DIFFICULTY_PENALTY: f64 = 0.75;
/// A pattern with fewer balls than this is dull.
const FEWEST_INTERESTING_BALLS: usize = 3;
/// The appeal that a dull pattern loses for each ball that it is short of.
const DULLNESS_PENALTY: f64 = 1.3;
const MOST_SUGGESTIONS: usize = 3;

impl Move {
    /// Rotate the move so that it starts with its highest throws: 4413, and not 1344.
    fn in_jugglers_order(mut self) -> Self {
        let by = (0..self.thrown.len())
            .rev()
            .max_by_key(|&by| self.thrown.rotated(by))
            .unwrap_or(0);
        self.cards.0.rotate_left(by);
        Self {
            thrown: self.thrown.rotated(by),
            ..self
        }
    }

    /// How attractive the move is: the cards shed, weighed against how hard and how well known the
    /// pattern is.
    pub fn appeal(&self) -> f64 {
        let known = match known_from(&self.thrown) {
            Some(Skill::Beginner) => WELL_KNOWN_BONUS,
            Some(_) => KNOWN_BONUS,
            None => 0.0,
        };
        let dullness =
            FEWEST_INTERESTING_BALLS.saturating_sub(self.thrown.balls()) as f64 * DULLNESS_PENALTY;
        let shed = self.shed as f64
            + if self.meld.is_some() {
                EXTENSION_BONUS
            } else {
                0.0
            };
        shed + known - DIFFICULTY_PENALTY * self.thrown.difficulty() - dullness
    }
}

impl Position {
    /// For each choice of cards, find the most appealing move whose pattern has not been played.
    /// The best move comes first.
    pub fn moves_within(&self, reach: &Reach) -> Vec<Move> {
        let ranks = Vec::from_iter(Card::all());
        let mut moves = Vec::new();
        let in_hand = self.hand.counts();
        let heaps = Vec::from_iter(ranks.iter().map(|card| in_hand[card.digit()]));
        for meld in self.targets() {
            let base = meld.map_or(&[][..], |meld| &self.melds[meld]);
            let sizes = match meld {
                None => self.fewest_cards..=reach.new_lay.max(self.fewest_cards),
                Some(_) => {
                    1..=reach.added.min(
                        reach
                            .meld
                            .max(self.fewest_cards + 1)
                            .saturating_sub(base.len()),
                    )
                }
            };
            for size in sizes {
                let _ = for_each_selection(&heaps, size, &mut |chosen| {
                    let added = chosen.iter().map(|&rank| ranks[rank]).collect();
                    moves.extend(self.most_appealing(meld, base, &added, reach));
                    ControlFlow::Continue(())
                });
            }
        }
        moves.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        moves.into_iter().map(|(_, found)| found).collect()
    }

    /// The few most appealing moves, each with a different pattern. A move that empties the hand
    /// comes first.
    pub fn suggestions(&self, reach: &Reach) -> Vec<Move> {
        let mut moves = self.moves_within(reach);
        moves.sort_by_key(|found| found.shed < self.hand.len());
        let mut patterns = std::collections::BTreeSet::new();
        moves.retain(|found| patterns.insert(found.thrown.canonical()));
        moves.truncate(MOST_SUGGESTIONS);
        moves
    }

    /// The most appealing move that adds exactly these cards, with its appeal.
    fn most_appealing(
        &self,
        meld: Option<usize>,
        base: &[Card],
        added: &Cards,
        reach: &Reach,
    ) -> Option<(f64, Move)> {
        let mut best: Option<(f64, Move)> = None;
        let _ = arrange(
            base,
            added,
            self.level,
            &mut Budget(Self::QUICK),
            &mut |row, _| {
                for thrown in Handicap::choices(&self.level.read(row), self.level) {
                    if reach.allows(&thrown) && !self.played.contains(&thrown.canonical()) {
                        let found = Move {
                            meld,
                            cards: Cards(row.to_vec()),
                            thrown,
                            shed: added.len(),
                        };
                        let appeal = found.appeal();
                        if best.as_ref().is_none_or(|(most, _)| appeal > *most) {
                            best = Some((appeal, found));
                        }
                    }
                }
                ControlFlow::Continue(())
            },
        );
        let (appeal, found) = best?;
        let found = found.in_jugglers_order();
        let is_legal =
            found.cards.surplus().is_none() && self.level.read(&found.cards).has_two_different();
        is_legal.then_some((appeal, found))
    }
}
