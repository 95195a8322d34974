//! Computer players: what they lay and how they swap. Each picks from what the table offers it.
//!
//! In this module, a constant with three values has one for each [`Skill`], from the beginner to
//! the expert.

#[cfg(test)]
mod tests;
mod watching;

pub use watching::{PlannedAction, plan_performance, plan_trick};

use super::game::{Action, Modification, Offer, Pile, Proposal, SeatView, Table};
use super::{Card, Cards, Move, Position, Reach, Skill};
use crate::siteswap::{Arms, PropKind, Trick, Variation};
use rand::prelude::*;

/// The computer players' names, one for each seat. They are no people's names, so nobody at the
/// table shares one.
pub const NAMES: [&str; 6] = ["Pixel", "Gizmo", "Dynamo", "Turbo", "Widget", "Quark"];

/// What each card shed adds to a move's worth. A stronger player cares more for shedding cards.
const WORTH_PER_CARD: [f64; 3] = [0.0, 0.0, 0.5];
/// What shedding the last card adds to a move's worth, at any skill.
const GOING_OUT_BONUS: f64 = 10.0;
/// Up to this much is added to each move's worth at random, before the best is picked.
const WORTH_NOISE: f64 = 0.6;
/// Each complication of a move multiplies the chance to notice it by this factor.
const NOTICE_FACTOR: [f64; 3] = [0.35, 0.42, 0.6];
/// Each card beyond this number is one complication.
const CARDS_AT_A_GLANCE: usize = 3;
/// A pattern that the player does not know by sight counts as this many complications.
const UNKNOWN_PATTERN_COMPLICATIONS: usize = 2;
/// A swap is decided at a glance, so only moves that are likelier than this to be noticed count.
const OBVIOUS_MOVE_CHANCE: f64 = 0.15;
/// The chance that a player who has noticed no move finds the shortest on a second look.
const SECOND_LOOK_CHANCE: [f64; 3] = [1.0, 0.85, 0.95];
/// The chance that a player with nothing to lay does a trick instead of passing.
const TRICK_CHANCE: f64 = 0.3;
/// The difficulty of the hardest trick that a player can do.
const HARDEST_TRICK: [u8; 3] = [3, 4, 5];

/// The computer player who must act now, with all that it knows.
struct ComputerPlayer<'a> {
    table: &'a Table,
    hand: &'a Cards,
    skill: Skill,
    reach: Reach,
}

/// Choose what the seat does when it must act, from the public table and its own view alone.
pub fn choose(table: &Table, view: &SeatView, random: &mut impl Rng) -> Option<Action> {
    if table.actor() != view.seat {
        return None;
    }
    let hand = view.hand.as_ref()?;
    let player = table.player(view.seat);
    let computer = ComputerPlayer {
        table,
        hand,
        skill: player.skill,
        reach: player.skill.reach(player.level),
    };
    let is_offered = |action: Action| table.is_offered(view.seat, &action);
    if is_offered(Action::Pass) {
        if let Some(proposal) = computer.choose_lay(random) {
            return Some(Action::Declare(proposal));
        }
        // With fewer than three cards, a beginner draws and looks again (R18).
        let draw = Action::DrawOne(view.seat);
        if player.skill == Skill::Beginner && is_offered(draw.clone()) {
            return Some(draw);
        }
        return Some(
            computer
                .choose_trick(random)
                .map_or(Action::Pass, Action::DeclareTrick),
        );
    }
    for offer in table.offers(view.seat) {
        if let Offer::Discard(count) = offer {
            return Some(Action::Discard(computer.choose_discards(count)));
        }
    }
    if is_offered(Action::Take(Pile::Discards)) {
        return Some(match computer.choose_pile() {
            Some(pile) if is_offered(Action::Take(pile)) => Action::Take(pile),
            _ => Action::Decline,
        });
    }
    is_offered(Action::Decline).then_some(Action::Decline)
}

impl ComputerPlayer<'_> {
    fn position(&self, hand: &Cards) -> Position {
        self.table.position(self.table.actor(), hand)
    }

    /// The moves that are seen at a glance, each as the cards that it takes from the hand and its
    /// worth.
    fn obvious_moves(&self, hand: &Cards) -> Vec<(Cards, f64)> {
        let cards_and_worth = |found: Move| {
            let meld = found
                .meld
                .map_or(&[][..], |meld| &self.table.melds[meld].lay.cards);
            (
                found.cards.without(meld).unwrap_or_default(),
                self.worth(&found),
            )
        };
        let is_obvious = |found: &Move| self.chance_to_notice(found) > OBVIOUS_MOVE_CHANCE;
        self.position(hand)
            .moves_within(&self.reach)
            .into_iter()
            .filter(is_obvious)
            .map(cards_and_worth)
            .collect()
    }

    /// How much this player wants to make the move.
    fn worth(&self, found: &Move) -> f64 {
        let per_card = WORTH_PER_CARD[self.skill as usize];
        let goes_out = found.shed == self.table.cards_of(self.table.actor());
        found.appeal() + per_card * found.shed as f64 + if goes_out { GOING_OUT_BONUS } else { 0.0 }
    }

    /// Choose the pile to take from in a swap: the discards if the best move needs their top card,
    /// none if that move takes the whole hand as it is, and otherwise the stock.
    fn choose_pile(&self) -> Option<Pile> {
        let with_discard: Cards = self
            .hand
            .iter()
            .copied()
            .chain(self.table.top_discard)
            .collect();
        let moves = self
            .obvious_moves(&with_discard)
            .into_iter()
            .filter(|(cards, _)| cards.len() <= self.hand.len());
        match moves.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((cards, _)) if self.hand.without(&cards).is_err() => Some(Pile::Discards),
            Some((cards, _)) if cards.len() == self.hand.len() => None,
            _ => Some(Pile::Stock),
        }
    }

    /// Now and then, choose a trick for a player who has nothing to lay.
    fn choose_trick(&self, random: &mut impl Rng) -> Option<Trick> {
        if self.table.stock == 0 || !random.random_bool(TRICK_CHANCE) {
            return None;
        }
        Trick::all()
            .filter(|trick| trick.difficulty <= HARDEST_TRICK[self.skill as usize])
            .choose(random)
    }

    /// Choose the `count` least useful cards, one after the other.
    fn choose_discards(&self, count: usize) -> Vec<Option<Card>> {
        let mut hand = self.hand.clone();
        let take = |_| {
            let card = ComputerPlayer {
                hand: &hand,
                ..*self
            }
            .least_useful_card()?;
            hand = hand.without(&[card]).ok()?;
            Some(card)
        };
        (0..count).map(take).collect()
    }

    /// The card without which the best move is worth most. Of equally useless cards it is the
    /// highest.
    fn least_useful_card(&self) -> Option<Card> {
        let moves = self.obvious_moves(self.hand);
        let level = self.table.player(self.table.actor()).level;
        let with_worth_of_rest = |card: Card| {
            let rest = self.hand.without(&[card]).ok()?;
            // The hand is one card too large just now, so a move goes out if it takes all the rest.
            let worth_in_rest = |(cards, worth): &(Cards, f64)| {
                let left = rest.without(cards).ok()?;
                Some(
                    worth
                        + if left.is_empty() {
                            GOING_OUT_BONUS
                        } else {
                            0.0
                        },
                )
            };
            Some((
                card,
                moves
                    .iter()
                    .filter_map(worth_in_rest)
                    .fold(f64::MIN, f64::max),
            ))
        };
        let best = Card::all().filter_map(with_worth_of_rest).max_by(|a, b| {
            a.1.total_cmp(&b.1)
                .then(level.value(a.0).cmp(&level.value(b.0)))
        });
        best.map(|(card, _)| card)
    }

    /// Choose the best of the moves that the player happens to notice.
    fn choose_lay(&self, random: &mut impl Rng) -> Option<Proposal> {
        let position = self.position(self.hand);
        let mut fresh = position.moves_within(&self.reach);
        // A beginner has so few patterns that they would often pass. They rather try a harder one, with no more balls and no more cards than a meld of theirs.
        if fresh.is_empty() && self.skill == Skill::Beginner {
            let Reach { balls, meld, .. } = self.reach;
            fresh = position.moves_within(&Reach {
                balls,
                meld,
                new_lay: meld,
                ..Skill::Expert.reach(position.level)
            });
        }
        if fresh.is_empty() {
            return self.choose_repeat(position, random);
        }
        let noticed = Vec::from_iter(
            fresh
                .iter()
                .filter(|found| random.random_bool(self.chance_to_notice(found))),
        );
        let scored = noticed.into_iter().map(|found| {
            (
                self.worth(found) + random.random_range(0.0..WORTH_NOISE),
                found,
            )
        });
        let mut best = scored
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, found)| found);
        // Before passing, a player looks again for anything short.
        if best.is_none() && random.random_bool(SECOND_LOOK_CHANCE[self.skill as usize]) {
            best = fresh.iter().min_by_key(|found| found.shed);
        }
        best.cloned().map(Proposal::from)
    }

    /// The chance that the player sees a move. A known pattern is easy to see, and each card and
    /// each subtraction makes a move harder to see.
    fn chance_to_notice(&self, found: &Move) -> f64 {
        let laid = self
            .table
            .player(self.table.actor())
            .level
            .read(&found.cards);
        let subtractions = laid
            .iter()
            .zip(found.thrown.iter())
            .filter(|(laid, thrown)| laid != thrown)
            .count();
        let unfamiliarity = if self.skill.knows(&found.thrown) {
            0
        } else {
            UNKNOWN_PATTERN_COMPLICATIONS
        };
        let complications =
            found.cards.len().saturating_sub(CARDS_AT_A_GLANCE) + subtractions + unfamiliarity;
        NOTICE_FACTOR[self.skill as usize].powi(complications as i32)
    }

    /// Choose a pattern that has been played, and a modification that makes repeating it legal
    /// (R10).
    fn choose_repeat(&self, position: Position, random: &mut impl Rng) -> Option<Proposal> {
        let with_repeats = Position {
            played: Vec::new(),
            ..position
        };
        let repeat = Proposal::from(with_repeats.moves_within(&self.reach).into_iter().next()?);
        let plain = Variation::default();
        let mut variations = [
            Variation {
                mirrored: true,
                ..plain
            },
            Variation {
                arms: Arms::Reverse,
                ..plain
            },
            Variation {
                props: PropKind::Clubs,
                ..plain
            },
            Variation {
                props: PropKind::Rings,
                ..plain
            },
        ];
        variations.shuffle(random);
        let modified = |shown| Proposal {
            modification: Modification {
                shown,
                other: String::new(),
            },
            ..repeat.clone()
        };
        let is_legal = |proposal: &Proposal| {
            self.table
                .record(proposal)
                .is_ok_and(|record| self.table.judge(&record, Some(self.hand)).is_ok())
        };
        variations.into_iter().map(modified).find(is_legal)
    }
}
