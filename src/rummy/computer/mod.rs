//! Computer players: what they lay and how they swap. Each picks from what the table offers it.

#[cfg(test)]
mod tests;
mod watching;

pub use watching::{PlannedAction, cues, trick_cues};

use super::game::{Action, Modification, Offer, Pile, Proposal, SeatView, Table};
use super::{Card, Cards, Move, Position, Reach, Skill};
use crate::siteswap::{Arms, PropKind, Trick, Variation};
use rand::prelude::*;

/// One for each seat. They are no people's names, so nobody at the table shares one.
pub const NAMES: [&str; 6] = ["Pixel", "Gizmo", "Dynamo", "Turbo", "Widget", "Quark"];

struct Thinking<'a> {
    table: &'a Table,
    hand: &'a Cards,
    skill: Skill,
    reach: Reach,
}

/// What the seat does when it must act, from the public table and its own view alone.
pub fn choose(table: &Table, own: &SeatView, random: &mut impl Rng) -> Option<Action> {
    let hand = own.hand.as_ref().filter(|_| table.actor() == own.seat)?;
    let (player, offers) = (table.player(own.seat), table.offers(own.seat));
    let thinking = Thinking { table, hand, skill: player.skill, reach: player.skill.reach(player.level) };
    let offered = |action: Action| Some(action).filter(|action| table.is_offered(own.seat, action));
    if offered(Action::Pass).is_some() {
        return thinking
            .lay(random)
            .map(Action::Declare)
            .or_else(|| thinking.trick(random).map(Action::DeclareTrick))
            .or(Some(Action::Pass));
    }
    if let Some(&Offer::Discard(count)) = offers.iter().find(|offer| matches!(offer, Offer::Discard(_))) {
        return Some(Action::Discard(thinking.least_useful_ones(count)));
    }
    if offered(Action::Take(Pile::Discards)).is_some() {
        return thinking.pile().and_then(|pile| offered(Action::Take(pile))).or(Some(Action::Decline));
    }
    offered(Action::Decline)
}

impl Thinking<'_> {
    fn position(&self, hand: &Cards) -> Position {
        self.table.position(self.table.actor(), hand)
    }

    /// Each move with the cards that it takes from the hand, and what it is worth.
    fn plans(&self, hand: &Cards) -> Vec<(Cards, f64)> {
        let plan = |found: Move| {
            let meld = found.meld.map_or(&[][..], |meld| &self.table.melds[meld].lay.cards);
            (found.cards.without(meld).unwrap_or_default(), self.worth(&found))
        };
        // A swap is decided at a glance.
        let is_plain = |found: &Move| self.chance_to_notice(found) > 0.15;
        self.position(hand).within(&self.reach).into_iter().filter(is_plain).map(plan).collect()
    }

    /// A stronger player cares more for shedding cards, and anyone for shedding the last.
    fn worth(&self, found: &Move) -> f64 {
        let greed = [0.0, 0.0, 0.5][self.skill as usize];
        let goes_out = found.shed == self.table.cards_of(self.table.actor());
        found.appeal() + greed * found.shed as f64 + if goes_out { 10.0 } else { 0.0 }
    }

    fn pile(&self) -> Option<Pile> {
        let with_discard: Cards = self.hand.iter().copied().chain(self.table.top_discard).collect();
        let plans = self.plans(&with_discard).into_iter().filter(|(cards, _)| cards.len() <= self.hand.len());
        match plans.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((cards, _)) if self.hand.without(&cards).is_err() => Some(Pile::Discards),
            Some((cards, _)) if cards.len() == self.hand.len() => None,
            _ => Some(Pile::Stock),
        }
    }

    /// With nothing to lay, now and then.
    fn trick(&self, random: &mut impl Rng) -> Option<Trick> {
        let can_do = Trick::all().filter(|trick| trick.difficulty <= 3 + self.skill as u8);
        (self.table.stock > 0 && random.random_bool(0.3)).then(|| can_do.choose(random)).flatten()
    }

    fn least_useful_ones(&self, count: usize) -> Vec<Option<Card>> {
        let mut hand = self.hand.clone();
        let take = |_| {
            let card = Thinking { hand: &hand, ..*self }.least_useful()?;
            hand = hand.without(&[card]).ok()?;
            Some(card)
        };
        (0..count).map(take).collect()
    }

    /// The card that is missed least, and the highest of equals.
    fn least_useful(&self) -> Option<Card> {
        let (plans, level) = (self.plans(self.hand), self.table.player(self.table.actor()).level);
        let left = |card: Card| {
            let rest = self.hand.without(&[card]).ok()?;
            // The hand is one card too large just now.
            let worth = |(cards, worth): &(Cards, f64)| {
                rest.without(cards).ok().map(|left| worth + if left.is_empty() { 10.0 } else { 0.0 })
            };
            Some((card, plans.iter().filter_map(worth).fold(f64::MIN, f64::max)))
        };
        let best = Card::all()
            .filter_map(left)
            .max_by(|a, b| a.1.total_cmp(&b.1).then(level.value(a.0).cmp(&level.value(b.0))));
        best.map(|(card, _)| card)
    }

    fn lay(&self, random: &mut impl Rng) -> Option<Proposal> {
        let position = self.position(self.hand);
        let fresh = position.within(&self.reach);
        if fresh.is_empty() {
            return self.repeat(position, random);
        }
        let noticed = Vec::from_iter(fresh.iter().filter(|found| random.random_bool(self.chance_to_notice(found))));
        let noticed = noticed.into_iter().map(|found| (self.worth(found) + random.random_range(0.0..0.6), found));
        let best = noticed.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, found)| found);
        // Before passing, one looks again for anything short.
        let shortest = || {
            fresh
                .iter()
                .min_by_key(|found| found.shed)
                .filter(|_| random.random_bool([0.8, 0.85, 0.95][self.skill as usize]))
        };
        best.or_else(shortest).cloned().map(Proposal::from)
    }

    /// A pattern that one knows leaps to the eye. Each card and each subtraction makes a move harder to see.
    fn chance_to_notice(&self, found: &Move) -> f64 {
        let laid = self.table.player(self.table.actor()).level.read(&found.cards);
        let subtractions = laid.iter().zip(found.thrown.iter()).filter(|(laid, thrown)| laid != thrown).count();
        let strangeness = if self.skill.knows(&found.thrown) { 0 } else { 2 };
        let steps = found.cards.len().saturating_sub(3) + subtractions + strangeness;
        [0.35, 0.42, 0.6_f64][self.skill as usize].powi(steps as i32)
    }

    /// R10.
    fn repeat(&self, position: Position, random: &mut impl Rng) -> Option<Proposal> {
        let repeat =
            Proposal::from(Position { played: Vec::new(), ..position }.within(&self.reach).into_iter().next()?);
        let plain = Variation::default();
        let mut variations = [
            Variation { mirrored: true, ..plain },
            Variation { arms: Arms::Reverse, ..plain },
            Variation { props: PropKind::Clubs, ..plain },
            Variation { props: PropKind::Rings, ..plain },
        ];
        variations.shuffle(random);
        let modified =
            |shown| Proposal { modification: Modification { shown, other: String::new() }, ..repeat.clone() };
        let is_legal = |proposal: &Proposal| {
            self.table.record(proposal).is_ok_and(|record| self.table.judge(&record, Some(self.hand)).is_ok())
        };
        variations.into_iter().map(modified).find(is_legal)
    }
}
