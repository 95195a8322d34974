//! A whole game, from the deal to the win.
//!
//! [`Game::apply`] is the only way to change a game. Real cards and dealt cards share it: they
//! differ only in whether a card in a hand or a pile is known, or just counted.

mod action;

mod correction;
mod correction_replay;
mod draft;
mod event;
mod laying;
mod match_progress;
pub mod matches;
mod notes;
mod offers;
mod people;
mod performance;
mod phase;
mod piles;
mod player;
mod proposal;
mod readings;
mod refusal;
mod ruling;
mod session;
mod setup;
mod table;
mod tricks;
mod turn;
mod turn_record;
mod view;

#[cfg(test)]
pub mod tests;

pub use action::{Action, Pile};
pub use correction::{Amendment, Correction, Misfit};
pub use draft::{Draft, Target};
pub use event::{Contested, Event};
pub use laying::{LayRefusal, Repeat};
pub use matches::{Match, MatchId, MatchScore};
pub use notes::{Count, DraftSlot, Notes};
pub use offers::Offer;
pub use phase::{Clue, Guessing, Naming, Phase};
pub use player::{Player, PlayerId, PlayerKind, Seat};
pub use proposal::{LayRecord, Modification, Proposal};
pub use readings::{Assessed, LayQuestion};
pub use refusal::Refusal;
pub use ruling::{Ruling, RulingChange};
pub use session::{Entry, Session};
pub use setup::{GoingOut, HouseRules, Setup, SetupError};
pub use table::Table;
pub use turn_record::{Turn, TurnOutcome};
pub use view::{PublicView, SeatView, Views};

use super::Card;
use piles::Piles;

/// A card in a hand or a pile. It is None with real cards, where nobody has told the program which
/// card it is.
type Held = Option<Card>;

/// The whole state of a game, hidden cards included.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// Everything that everyone may know.
    table: Table,
    hands: Vec<Vec<Held>>,
    piles: Piles,
    /// The lay that lies face down. Its cards count as in the hand until they are laid.
    face_down: Option<LayRecord>,
    /// Real cards that were typed and can be read in several ways. They take the place of
    /// `face_down`.
    typed: Option<Draft>,
    /// The trick that has been declared, until it is named.
    trick: Option<crate::siteswap::Trick>,
    /// How many turns in a row nothing could be drawn and nothing was laid (R21).
    idle_turns: usize,
    /// Whether the current turn began with an empty stock, and nothing has been laid in it yet.
    idle_so_far: bool,
}

impl Game {
    /// Deal a new game (R2 to R4).
    pub fn deal(setup: &Setup) -> Result<Self, SetupError> {
        setup.check()?;
        let mut piles = Piles::new(setup.deck.as_ref());
        let hands = setup
            .players
            .iter()
            .map(|_| piles.deal(Setup::hand_size(setup.players.len())))
            .collect();
        piles.start_discards();
        let mut game = Self {
            table: Table::new(setup),
            hands,
            piles,
            face_down: None,
            typed: None,
            trick: None,
            idle_turns: 0,
            idle_so_far: false,
        };
        game.count_cards();
        Ok(game)
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The game after the action and what happened on the way, or why it is not allowed.
    pub fn apply(&self, action: &Action) -> Result<(Self, Vec<Event>), Refusal> {
        let mut step = turn::ActionInProgress {
            game: self.clone(),
            events: Vec::new(),
        };
        step.take(action)?;
        step.game.count_cards();
        Ok((step.game, step.events))
    }

    /// Brings the public counts up to date.
    fn count_cards(&mut self) {
        for (seat, hand) in self.table.seats.iter_mut().zip(&self.hands) {
            seat.cards = hand.len();
        }
        self.table.stock = self.piles.stock.len();
        self.table.discards = self.piles.discards.len();
        self.table.top_discard = self.piles.discards.last().copied().flatten();
    }

    /// Forget the lay or trick that was declared in this turn.
    fn clear_declaration(&mut self) {
        self.face_down = None;
        self.typed = None;
        self.trick = None;
    }

    /// All 80 cards, wherever they are.
    pub fn all_cards(&self) -> impl Iterator<Item = Held> + '_ {
        let laid = self
            .table
            .melds
            .iter()
            .flat_map(|meld| meld.lay.cards.iter().copied().map(Some));
        self.hands
            .iter()
            .chain([&self.piles.stock, &self.piles.discards])
            .flatten()
            .copied()
            .chain(laid)
    }
}
