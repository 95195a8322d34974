//! What a game asks now, and every way to answer it.
//!
//! The table, the big screen and the phones only draw a [`Prompt`]. None of them decides what is
//! offered, what it is called, which key it has or how typed text is read. While a lay is being put
//! together, a [`LayPrompt`] does the same for its cards.

mod choice;
mod fields;
mod lay;
pub mod modifications;
mod table;

pub use choice::{Choice, Effect, Shortcut};
pub use fields::{GuessField, LayField, LayMoment, TrickField};
pub use lay::{LayPrompt, OpenQuestion};

use crate::rummy::game::{Action, Offer, Phase, PublicView, Seat, Table};
use crate::text::{Lang, tr};

/// What is asked of one seat, or of the whole table. A part that is empty is not asked.
#[derive(Debug, Default)]
pub struct Prompt {
    /// The line that tells the acting player what to do.
    pub headline: Option<String>,
    /// One choice for each player who may have called out the pattern or the trick.
    pub recognisers: Vec<Choice>,
    /// The plays that take a single tap or key.
    pub choices: Vec<Choice>,
    /// One choice for each player who has so few cards that they may draw one at any time (R18).
    pub draws: Vec<Choice>,
    pub lay: Option<LayField>,
    pub guess: Option<GuessField>,
    pub trick: Option<TrickField>,
    /// How many cards are to be picked from the hand and discarded.
    pub discard: Option<usize>,
    /// The choices for counting the rounds (R15). Only the table is asked.
    pub counter: Vec<Choice>,
    /// One choice for each player who may have shouted the answer before a phone's guess came in.
    /// Only the table is asked.
    pub shouted_first: Vec<Choice>,
    /// The player who must look at their dealt cards to go on. Only the table is told.
    pub needs_hand: Option<Seat>,
}

impl Prompt {
    /// Whether what was typed outside any field begins a guess. Only a lone digit can name a
    /// recogniser, so that the 1 of 714 is not taken for the first player.
    pub fn begins_a_guess(&self, typed: &str) -> bool {
        let is_a_number = !typed.is_empty() && typed.chars().all(|sign| sign.is_ascii_digit());
        let is_its_key = |choice: &Choice| matches!(choice.key, Shortcut::Char(digit) if typed.chars().eq([digit]));
        self.guess.is_some() && is_a_number && !self.recognisers.iter().any(is_its_key)
    }

    /// Works out what one player is asked where nobody else can see it: on their phone, or on their
    /// private page.
    pub fn for_seat(lang: Lang, view: &PublicView, seat: Seat) -> Self {
        let table = &view.table;
        let mut prompt = Self::default();
        if table.actor() == seat {
            prompt.headline = instruction(lang, table);
        }
        for offer in table.offers(seat) {
            match offer {
                Offer::Do(action @ Action::RecognisedBy(other)) => {
                    prompt
                        .recognisers
                        .push(Choice::about_player(lang, table, other, action));
                }
                Offer::Do(action @ Action::DrawOne(_)) => {
                    prompt
                        .draws
                        .push(Choice::about_player(lang, table, seat, action));
                }
                Offer::Do(action) => prompt.choices.push(Choice::play(lang, table, action)),
                Offer::Lay => prompt.lay = Some(LayField::offered(view, seat)),
                Offer::Guess => prompt.guess = GuessField::new(view, vec![seat]),
                Offer::DeclareTrick => prompt.trick = Some(TrickField::to_declare(table.turns)),
                Offer::NameTrick => {
                    prompt.trick = Some(TrickField::to_name(table.turns, vec![seat]))
                }
                Offer::Discard(count) => prompt.discard = Some(count),
            }
        }
        let is_waiting = table.actor() != seat && table.winners().is_none();
        if is_waiting && table.guessing().is_none() && prompt.trick.is_none() {
            prompt.lay = Some(LayField::in_advance(view, seat));
        }
        prompt
    }
}

/// Says what the acting player has to do.
fn instruction(lang: Lang, table: &Table) -> Option<String> {
    Some(match table.phase {
        Phase::Choosing => tr!(lang, "phone-your-turn"),
        _ if table.figure_performs() || table.figure_does_a_trick() => {
            tr!(lang, "phone-figure-for-you")
        }
        Phase::Performing { .. } | Phase::Trick(_) => tr!(lang, "phone-juggle-now"),
        Phase::Showing { .. } => tr!(lang, "phone-show-now"),
        Phase::Swapping {
            has_taken: false, ..
        } => tr!(lang, "task-take"),
        Phase::Swapping { .. } => tr!(lang, "phone-discard-now"),
        Phase::TrickSwap => tr!(lang, "phone-may-swap"),
        Phase::DrawOffered => tr!(lang, "phone-may-draw"),
        Phase::Over { .. } => return None,
    })
}
