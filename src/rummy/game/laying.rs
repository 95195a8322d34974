//! What a table allows to be laid.

use super::{LayRecord, Modification, Proposal, Seat, Table};
use crate::rummy::extension::find_meld;
use crate::rummy::hints::MoveSearchResult;
use crate::rummy::{Card, Cards, Illegal, Lay, Move, Position, Reach, Rule, Throwing};
use crate::siteswap::Numbers;

/// Why a lay is not allowed at this table.
#[derive(Clone, Debug, PartialEq)]
pub enum LayRefusal {
    NoSuchMeld,
    Illegal(Illegal),
    NotInHand(Cards),
    TooFewCards {
        needed: usize,
        held: usize,
    },
    /// The table would hold more cards of this rank than the deck has.
    NinthCard(Card),
    /// The pattern has been played, and the lay has no modification.
    Repeat(Box<Repeat>),
    /// The pattern has been played with this very modification.
    ModificationUsed(Box<Repeat>),
    /// A repeat is only for those who have nothing else, and this player has. The move is
    /// from their hand, so only they may see it.
    FreshMoveExists(Move),
}

/// How a pattern has been played before (R10).
#[derive(Clone, Debug, PartialEq)]
pub struct Repeat {
    pub thrown: Numbers,
    /// The name of the player who played the pattern first.
    pub name: String,
    /// The turn in which it was first played.
    pub turn: usize,
    /// The rotation in which it was first played.
    pub first_thrown: Numbers,
    /// The modifications with which it has been played.
    pub used_up: Vec<Modification>,
}

impl LayRefusal {
    pub fn rule(&self) -> Rule {
        match self {
            LayRefusal::Illegal(illegal) => illegal.rule(),
            LayRefusal::NoSuchMeld => Rule(6),
            LayRefusal::NotInHand(_) | LayRefusal::TooFewCards { .. } => Rule(5),
            LayRefusal::NinthCard(_) => Rule(1),
            LayRefusal::Repeat(_)
            | LayRefusal::ModificationUsed(_)
            | LayRefusal::FreshMoveExists(_) => Rule(10),
        }
    }
}

impl Table {
    pub fn position(&self, seat: Seat, hand: &Cards) -> Position {
        Position {
            hand: hand.clone(),
            level: self.player(seat).level,
            melds: self
                .melds
                .iter()
                .map(|meld| meld.lay.cards.clone())
                .collect(),
            played: self
                .played
                .iter()
                .map(|record| record.thrown.canonical())
                .collect(),
            fewest_cards: self.rules.fewest_cards,
        }
    }

    /// Suggest moves that this player could juggle, and someone else at the table could name.
    pub fn suggestions(&self, seat: Seat, hand: &Cards) -> Vec<Move> {
        let watchers = self.present().filter(|&other| other != seat);
        let best_watcher = watchers
            .map(|other| self.player(other).likely_skill())
            .max()
            .unwrap_or_default();
        self.position(seat, hand)
            .suggestions(&Reach::of_human(self.player(seat).level, best_watcher))
    }

    /// The melds that these cards would extend, the longest first.
    pub fn melds_within(&self, cards: &Cards) -> Vec<usize> {
        let fits = |&meld: &usize| {
            cards.surplus().is_none() && find_meld(cards, &self.melds[meld].lay.cards).is_ok()
        };
        let mut melds: Vec<usize> = (0..self.melds.len()).filter(fits).collect();
        melds.sort_by_key(|&meld| std::cmp::Reverse(self.melds[meld].lay.cards.len()));
        melds
    }

    pub fn has_been_played(&self, thrown: &Numbers) -> bool {
        self.repeat(thrown).is_some()
    }

    /// How this pattern has been played before, if it has.
    pub fn repeat(&self, thrown: &Numbers) -> Option<Repeat> {
        let pattern = thrown.canonical();
        let earlier = Vec::from_iter(
            self.played
                .iter()
                .filter(|record| record.thrown.canonical() == pattern),
        );
        let first = earlier.first()?;
        Some(Repeat {
            thrown: thrown.clone(),
            name: self.player(first.seat).name.clone(),
            turn: first.turn,
            first_thrown: first.thrown.clone(),
            used_up: earlier
                .iter()
                .map(|record| record.modification.clone())
                .filter(|used| !used.is_none())
                .collect(),
        })
    }

    /// What the current player's proposal amounts to, legal or not.
    pub fn record(&self, proposal: &Proposal) -> Result<LayRecord, LayRefusal> {
        let meld = proposal
            .meld
            .map(|meld| self.melds.get(meld).ok_or(LayRefusal::NoSuchMeld))
            .transpose()?;
        let lay = Lay {
            cards: proposal.cards.clone(),
            level: self.player(self.turn).level,
            throwing: proposal
                .thrown
                .clone()
                .map_or(Throwing::Usual, Throwing::Declared),
            extends: meld.map(|meld| meld.lay.cards.clone()),
            fewest_cards: self.rules.fewest_cards,
        };
        let thrown = match lay.judge() {
            Ok(legal) => legal.thrown,
            Err(_) => proposal.thrown.clone().unwrap_or_else(|| lay.laid()),
        };
        let modification = if self.has_been_played(&thrown) {
            proposal.modification.for_pattern(&thrown)
        } else {
            Modification::default()
        };
        Ok(LayRecord {
            seat: self.turn,
            turn: self.turns,
            lay,
            meld: proposal.meld,
            thrown,
            modification,
            overruled: false,
            recogniser: None,
        })
    }

    /// Judges a lay against the whole table. `hand` is None with real cards.
    pub fn judge(&self, record: &LayRecord, hand: Option<&Cards>) -> Result<(), LayRefusal> {
        let added = record.added();
        if let Some(hand) = hand {
            hand.without(&added).map_err(LayRefusal::NotInHand)?;
        }
        record.lay.judge().map_err(LayRefusal::Illegal)?;
        self.check_count(record)?;
        let on_table: Cards = self
            .melds
            .iter()
            .flat_map(|meld| meld.lay.cards.iter())
            .chain(added.iter())
            .copied()
            .collect();
        let counts = on_table.counts();
        if let Some(&card) = added
            .iter()
            .find(|card| counts[card.digit()] > Card::COPIES)
        {
            return Err(LayRefusal::NinthCard(card));
        }
        self.judge_repeat(record, hand)
    }

    /// Check that the player holds as many cards as the lay takes.
    pub(super) fn check_count(&self, record: &LayRecord) -> Result<(), LayRefusal> {
        let needed = record.added().len();
        let held = self.cards_of(record.seat);
        if needed > held {
            Err(LayRefusal::TooFewCards { needed, held })
        } else {
            Ok(())
        }
    }

    /// Check that a repeated pattern is allowed (R10). With real cards, or when the search gives
    /// up, the player's word counts that they have nothing else.
    fn judge_repeat(&self, record: &LayRecord, hand: Option<&Cards>) -> Result<(), LayRefusal> {
        let Some(repeat) = self.repeat(&record.thrown) else {
            return Ok(());
        };
        if !self.rules.repeats_any_time
            && let Some(hand) = hand
            && let MoveSearchResult::Move(fresh) = self.position(record.seat, hand).any_fresh_move()
        {
            return Err(LayRefusal::FreshMoveExists(fresh));
        }
        if record.modification.is_none() {
            return Err(LayRefusal::Repeat(repeat.into()));
        }
        if repeat.used_up.contains(&record.modification) {
            return Err(LayRefusal::ModificationUsed(repeat.into()));
        }
        Ok(())
    }
}
