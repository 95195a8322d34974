//! The offers: what each player can do now. This is their one source. The laptop, the phones and
//! the computer players only present them, or pick from them.

use super::{Action, Clue, Phase, Pile, PlayerKind, Seat, Table};

/// Something that a player can do now: a complete action, or one that still needs their input.
#[derive(Clone, Debug, PartialEq)]
pub enum Offer {
    Do(Action),
    /// Cards are to be entered, to go face down or because they have been turned over.
    Lay,
    Guess,
    /// A trick is to be picked from the library, to be shown.
    DeclareTrick,
    /// A trick is to be picked from the library, as the name of the one that is being shown.
    NameTrick,
    /// So many cards are to be picked from the hand.
    Discard(usize),
}

impl Offer {
    /// Whether this is what a table does when nothing special happens. The usual offer never gives
    /// up anything but a card that is offered.
    pub fn is_usual(&self, table: &Table) -> bool {
        match self {
            Offer::Do(Action::Perform | Action::Decline) => true,
            Offer::Do(Action::Discard(_)) => table.phase != Phase::TrickSwap,
            _ => false,
        }
    }

    fn covers(&self, seat: Seat, action: &Action) -> bool {
        match (self, action) {
            (Offer::Do(offered), _) => offered == action,
            (Offer::Lay, Action::Declare(_) | Action::Show(_) | Action::NotRecognised)
            | (Offer::DeclareTrick, Action::DeclareTrick(_))
            | (Offer::Discard(_), Action::Discard(_)) => true,
            (Offer::Guess, Action::Guess { seat: guesser, .. })
            | (Offer::NameTrick, Action::NameTrick { seat: guesser, .. }) => *guesser == seat,
            _ => false,
        }
    }
}

impl Table {
    /// What this player can do now.
    pub fn offers(&self, seat: Seat) -> Vec<Offer> {
        if self.present().all(|present| present != seat) {
            return Vec::new();
        }
        let mut offers = if seat == self.actor() {
            self.actors_offers()
        } else {
            self.watchers_offers(seat)
        };
        if self.may_draw_one(seat) {
            offers.push(Offer::Do(Action::DrawOne(seat)));
        }
        offers
    }

    /// What only the table as a whole decides about a player.
    pub fn hosts_offers(&self, seat: Seat) -> Vec<Action> {
        let is_present = self.seats[seat.0].present;
        let is_their_turn = seat == self.turn;
        let mut actions = Vec::new();
        if self.winners().is_some() {
            return actions;
        }
        if is_their_turn && self.phase == Phase::Choosing {
            actions.push(Action::Skip);
        }
        if is_present {
            actions.push(Action::Leave(seat));
        } else if !is_their_turn && self.has_room().is_ok() {
            actions.push(Action::ComeBack(seat));
        }
        actions
    }

    /// Whether the action is this player's to take. It may still be illegal.
    pub fn is_offered(&self, seat: Seat, action: &Action) -> bool {
        self.offers(seat)
            .iter()
            .any(|offer| offer.covers(seat, action))
    }

    /// The people for whom the figure is still juggling.
    pub fn still_guessing(&self) -> impl Iterator<Item = Seat> {
        self.humans()
            .filter(|&seat| self.is_offered(seat, &Action::GiveUp(seat)))
    }

    pub(super) fn gives_hints(&self) -> bool {
        !self.player(self.turn).is_human()
            && self
                .guessing()
                .is_some_and(|guessing| guessing.clues.len() < Clue::COUNT)
    }

    /// The offers to a player who need not act now.
    fn watchers_offers(&self, seat: Seat) -> Vec<Offer> {
        let is_human = self.player(seat).is_human();
        let mut offers = Vec::new();
        if self
            .naming()
            .is_some_and(|naming| naming.tries_left(seat) > 0)
        {
            offers.push(Offer::NameTrick);
            if is_human && self.figure_does_a_trick() {
                offers.push(Offer::Do(Action::GiveUp(seat)));
            }
        } else if let Some(guessing) = self.guessing() {
            offers.push(Offer::Guess);
            if is_human && self.gives_hints() {
                offers.push(Offer::Do(Action::AskHint));
            }
            if is_human && self.figure_performs() && !guessing.given_up.contains(&seat) {
                offers.push(Offer::Do(Action::GiveUp(seat)));
            }
        }
        offers
    }

    /// The offers to the player who must act now.
    fn actors_offers(&self) -> Vec<Offer> {
        use Action::*;
        let discard = |count| {
            if self.real_cards {
                Offer::Do(Discard(vec![None; count]))
            } else {
                Offer::Discard(count)
            }
        };
        // Whoever juggles in person hears the shouts, and says how it ended.
        let recognisers = self
            .humans()
            .filter(|&other| other != self.turn)
            .map(|other| Offer::Do(RecognisedBy(other)));
        let mut offers = Vec::new();
        match &self.phase {
            Phase::Choosing => {
                if self.real_cards {
                    offers.push(Offer::Do(Perform));
                }
                let trick = if self.may_do_any_trick() {
                    Offer::Do(Trick)
                } else {
                    Offer::DeclareTrick
                };
                offers.extend([Offer::Lay, Offer::Do(Pass), trick]);
            }
            Phase::Performing(_) | Phase::Trick(_)
                if self.player(self.turn).kind != PlayerKind::Human => {}
            Phase::Performing(guessing) => {
                offers.extend(recognisers);
                offers.extend([Offer::Do(RoundsDone), Offer::Do(NotRecognised)]);
                if !guessing.lay_known {
                    offers.push(Offer::Lay);
                }
            }
            Phase::Trick(naming) => {
                offers.extend(recognisers);
                offers.push(Offer::Do(NotRecognised));
                if !naming.is_declared {
                    offers.push(Offer::DeclareTrick);
                }
            }
            Phase::Showing { .. } => offers.push(Offer::Lay),
            Phase::Swapping {
                has_taken: false, ..
            } => {
                let take = if self.real_cards { Swap } else { Take };
                offers.push(Offer::Do(Decline));
                if self.discards > 0 {
                    offers.push(Offer::Do(take(Pile::Discards)));
                }
                if self.stock > 0 {
                    offers.push(Offer::Do(take(Pile::Stock)));
                }
            }
            Phase::Swapping {
                has_taken: true, ..
            } => offers.push(discard(1)),
            Phase::TrickSwap => {
                offers.extend([Offer::Do(Decline), discard(self.trick_swap_size())])
            }
            Phase::DrawOffered => offers.extend([Offer::Do(Decline), Offer::Do(AcceptDraw)]),
            Phase::Over { .. } => {}
        }
        offers
    }
}
