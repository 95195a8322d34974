//! The one source for what can be done. Laptop, phones and computer players only present these, or pick from them.

use super::{Action, Clue, Phase, Pile, PlayerKind, Seat, Table};

#[derive(Clone, Debug, PartialEq)]
pub enum Offer {
    Do(Action),
    /// Cards are to be entered, to go face down or because they have been turned over.
    Lay,
    Guess,
    /// One is to be picked from the library, to be shown or as the name of the one that is.
    DeclareTrick,
    NameTrick,
    /// So many cards are to be picked from the hand.
    Discard(usize),
}

impl Offer {
    /// What a table does when nothing special happens. It never gives anything up but a card that is offered.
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
        let mut offers = if seat == self.actor() { self.actors_offers() } else { self.watchers_offers(seat) };
        offers.extend(self.may_draw_one(seat).then_some(Offer::Do(Action::DrawOne(seat))));
        offers
    }

    /// What only the table as a whole decides about a player.
    pub fn hosts_offers(&self, seat: Seat) -> Vec<Action> {
        let (is_present, is_due) = (self.seats[seat.0].present, seat == self.turn);
        let offers = [
            (is_due && self.phase == Phase::Choosing).then_some(Action::Skip),
            is_present.then_some(Action::Leave(seat)),
            (!is_present && !is_due && self.has_room().is_ok()).then_some(Action::ComeBack(seat)),
        ];
        offers.into_iter().flatten().filter(|_| self.winners().is_none()).collect()
    }

    /// Whether the action is this player's to take. It may still be illegal.
    pub fn is_offered(&self, seat: Seat, action: &Action) -> bool {
        self.offers(seat).iter().any(|offer| offer.covers(seat, action))
    }

    /// The people for whom the figure is still juggling.
    pub fn still_guessing(&self) -> impl Iterator<Item = Seat> {
        self.humans().filter(|&seat| self.is_offered(seat, &Action::GiveUp(seat)))
    }

    pub(super) fn gives_hints(&self) -> bool {
        !self.player(self.turn).is_human() && self.guessing().is_some_and(|guessing| guessing.clues.len() < Clue::COUNT)
    }

    fn watchers_offers(&self, seat: Seat) -> Vec<Offer> {
        if self.naming().is_some_and(|naming| naming.tries_left(seat) > 0) {
            let may_give_up = self.figure_does_a_trick() && self.player(seat).is_human();
            return [Offer::NameTrick]
                .into_iter()
                .chain(may_give_up.then_some(Offer::Do(Action::GiveUp(seat))))
                .collect();
        }
        let Some(guessing) = self.guessing() else { return Vec::new() };
        let may_give_up = self.figure_performs() && !guessing.given_up.contains(&seat);
        let actions = [self.gives_hints().then_some(Action::AskHint), may_give_up.then_some(Action::GiveUp(seat))];
        let actions = actions.into_iter().flatten().filter(|_| self.player(seat).is_human());
        [Offer::Guess].into_iter().chain(actions.map(Offer::Do)).collect()
    }

    fn actors_offers(&self) -> Vec<Offer> {
        use Action::*;
        let only = |condition: bool, action| condition.then_some(Offer::Do(action));
        let always = |action| only(true, action);
        let discard =
            |count| Some(if self.real_cards { Offer::Do(Discard(vec![None; count])) } else { Offer::Discard(count) });
        // Whoever juggles in person hears the shouts, and says how it ended.
        let recognisers = self.humans().filter(|&other| other != self.turn).map(|other| always(RecognisedBy(other)));
        let offers = match &self.phase {
            Phase::Choosing => {
                let trick = only(self.may_do_any_trick(), Trick).or(Some(Offer::DeclareTrick));
                vec![only(self.real_cards, Perform), Some(Offer::Lay), always(Pass), trick]
            }
            Phase::Performing(_) | Phase::Trick(_) if self.player(self.turn).kind != PlayerKind::Human => Vec::new(),
            Phase::Performing(guessing) => recognisers
                .chain([always(RoundsDone), always(NotRecognised), (!guessing.lay_known).then_some(Offer::Lay)])
                .collect(),
            Phase::Trick(naming) => recognisers
                .chain([always(NotRecognised), (!naming.is_declared).then_some(Offer::DeclareTrick)])
                .collect(),
            Phase::Showing { .. } => vec![Some(Offer::Lay)],
            Phase::Swapping { has_taken: false, .. } => {
                let take = if self.real_cards { Swap } else { Take };
                vec![
                    always(Decline),
                    only(self.discards > 0, take(Pile::Discards)),
                    only(self.stock > 0, take(Pile::Stock)),
                ]
            }
            Phase::Swapping { has_taken: true, .. } => vec![discard(1)],
            Phase::TrickSwap => vec![always(Decline), discard(self.trick_swap_size())],
            Phase::DrawOffered => vec![always(Decline), always(AcceptDraw)],
            Phase::Over { .. } => Vec::new(),
        };
        offers.into_iter().flatten().collect()
    }
}
