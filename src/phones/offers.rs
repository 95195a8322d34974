//! What a player can do now, so that the page needs to know no rule.

use crate::rummy::Card;
use crate::rummy::game::{Action, Kind, Phase, Pile, Proposal, Seat, SeatView, Table};
use crate::text::{Lang, name_of, tr};
use serde::Serialize;

#[derive(Serialize)]
pub struct Offer {
    pub label: String,
    pub action: Action,
    /// The one obvious button.
    pub primary: bool,
}

/// A lay can be put together, if only to be ready for the next turn.
#[derive(Serialize)]
pub struct Builder {
    pub hints: bool,
}

/// So many cards are to be picked from the hand.
#[derive(Serialize)]
pub struct Discard {
    pub count: usize,
    pub label: String,
}

#[derive(Default)]
pub struct Part {
    pub offers: Vec<Offer>,
    pub builder: Option<Builder>,
    pub discard: Option<Discard>,
}

impl Part {
    fn offer(&mut self, label: String, action: Action) {
        self.offers.push(Offer { label, action, primary: false });
    }

    fn suggest(&mut self, label: String, action: Action) {
        self.offers.push(Offer { label, action, primary: true });
    }

    fn ask_discard(&mut self, lang: Lang, table: &Table, count: usize) {
        if table.real_cards {
            self.suggest(tr!(lang, "phone-discarded", cards = lang.cards(count)), Action::Discard(vec![None; count]));
        } else {
            self.discard = Some(Discard { count, label: tr!(lang, "task-discard", cards = lang.cards(count)) });
        }
    }

    fn offer_recognisers(&mut self, lang: Lang, table: &Table) {
        for other in table.humans().filter(|&other| other != table.turn) {
            self.offer(tr!(lang, "recognised-by-name", name = name_of(table, other)), Action::RecognisedBy(other));
        }
    }
}

/// What the button under a finished lay does, if anything yet.
pub fn submission(lang: Lang, table: &Table, seat: Seat, proposal: Proposal, is_legal: bool) -> Option<Offer> {
    let (label, action) = match table.phase {
        _ if table.turn != seat => return None,
        Phase::Choosing if is_legal => (tr!(lang, "declare"), Action::Declare(proposal)),
        Phase::Showing { .. } if is_legal => (tr!(lang, "lay-down"), Action::Show(proposal)),
        Phase::Showing { .. } => (tr!(lang, "goes-back"), Action::Show(proposal)),
        _ => return None,
    };
    Some(Offer { label, action, primary: true })
}

/// The headline for whoever is due.
pub fn task(lang: Lang, table: &Table) -> Option<String> {
    Some(match table.phase {
        Phase::Choosing => tr!(lang, "phone-your-turn"),
        Phase::Performing { .. } if table.figure_performs() => tr!(lang, "phone-figure-for-you"),
        Phase::Performing { .. } | Phase::Trick => tr!(lang, "phone-juggle-now"),
        Phase::Showing { .. } => tr!(lang, "phone-show-now"),
        Phase::Swapping { has_taken: false, .. } => tr!(lang, "task-take"),
        Phase::Swapping { .. } => tr!(lang, "phone-discard-now"),
        Phase::TrickSwap => tr!(lang, "phone-may-swap"),
        Phase::DrawOffered => tr!(lang, "phone-may-draw"),
        Phase::Over { .. } => return None,
    })
}

pub fn part(lang: Lang, table: &Table, own: &SeatView) -> Part {
    let (mut part, is_due) = (Part::default(), table.actor() == own.seat);
    let builder = || Some(Builder { hints: table.rules.hints && own.hand.is_some() });
    match &table.phase {
        Phase::Over { .. } => {}
        // The phone is for guessing now.
        Phase::Performing { .. } if !is_due => {}
        _ if !is_due => part.builder = builder(),
        Phase::Choosing => {
            part.builder = builder();
            if table.real_cards {
                part.offer(tr!(lang, "phone-juggle-untyped"), Action::Perform);
            }
            part.offer(tr!(lang, "pass"), Action::Pass);
            if table.may_do_trick() {
                part.offer(tr!(lang, "trick"), Action::Trick);
            }
        }
        Phase::Performing { .. } if table.player(own.seat).kind != Kind::Human => {}
        Phase::Performing { .. } | Phase::Trick => {
            part.offer_recognisers(lang, table);
            if table.phase != Phase::Trick {
                part.offer(tr!(lang, "rounds-done", rounds = table.rules.rounds), Action::RoundsDone);
            }
            part.offer(tr!(lang, "not-recognised"), Action::NotRecognised);
        }
        Phase::Showing { typed: Some(typed), .. } => {
            part.suggest(tr!(lang, "phone-lay-typed", cards = typed.cards.faces()), Action::Show(typed.clone()))
        }
        Phase::Showing { typed: None, .. } => part.builder = builder(),
        Phase::Swapping { has_taken: false, .. } => {
            let take = match table.top_discard.map(Card::face) {
                Some(face) => tr!(lang, "take-discard", face = face),
                None => tr!(lang, "phone-take-top"),
            };
            part.offer(take, Action::Take(Pile::Discards));
            if table.stock > 0 {
                part.offer(tr!(lang, "take-stock"), Action::Take(Pile::Stock));
            }
            part.offer(tr!(lang, "no-swap"), Action::Decline);
        }
        Phase::Swapping { has_taken: true, .. } => part.ask_discard(lang, table, 1),
        Phase::TrickSwap => {
            part.ask_discard(lang, table, table.trick_swap_size());
            part.offer(tr!(lang, "no-swap"), Action::Decline);
        }
        Phase::DrawOffered => {
            part.suggest(tr!(lang, "no-draw"), Action::Decline);
            part.offer(tr!(lang, "draw-cards", cards = lang.cards(table.rules.draw)), Action::AcceptDraw);
        }
    }
    if table.may_draw_one(own.seat) && !(is_due && table.phase == Phase::DrawOffered) {
        part.offer(tr!(lang, "draw-any-time"), Action::DrawOne(own.seat));
    }
    part
}
