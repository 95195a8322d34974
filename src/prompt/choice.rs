//! The choices that a prompt offers, with their labels, keys and effects.

use crate::rummy::game::{Action, Correction, Count, Draft, Offer, Phase, Pile, Seat, Table};
use crate::text::{Lang, name_of};

/// One answer that takes a single tap or key. A screen draws it as a button or as a key's hint.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: String,
    /// This replaces the label where the text around it says the rest, such as a player's name
    /// after "Recognised by".
    pub short_label: Option<String>,
    /// More words on what it is for, such as for a tooltip.
    pub explanation: Option<String>,
    pub key: Shortcut,
    /// If the choice is a switch, this says whether it is on now.
    pub is_on: Option<bool>,
    /// Whether this is what a table does when nothing special happens.
    pub is_usual: bool,
    pub effect: Effect,
}

/// The key that picks a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shortcut {
    Enter,
    Space,
    Backspace,
    /// A capital letter or a digit.
    Char(char),
}

/// What happens when a choice is picked.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Play(Action),
    /// These players stop guessing.
    GiveUp(Vec<Seat>),
    Correct(Correction),
    /// The lay that is being put together becomes this one.
    Edit(Draft),
    /// The count of rounds or throws changes by this much.
    CountOn(isize),
    /// The count starts again from this one.
    CountAgain(Count),
    /// Computer players need not wait any longer.
    Hurry,
    NextGame,
}

impl Shortcut {
    /// Returns the digit key for an index into a list. The first item has 1, and the tenth has 0.
    pub fn of_place(place: usize) -> Self {
        Self::Char(char::from_digit(place as u32 + 1, 10).unwrap_or('0'))
    }

    /// A player's key is their place in the row of seats.
    pub fn of_seat(table: &Table, seat: Seat) -> Self {
        Self::of_place(table.present().take_while(|&other| other != seat).count())
    }
}

impl Choice {
    pub fn new(label: String, key: Shortcut, effect: Effect) -> Self {
        Self {
            label,
            short_label: None,
            explanation: None,
            key,
            is_on: None,
            is_usual: false,
            effect,
        }
    }

    /// Makes the choice that plays an action, with that action's label and key.
    pub fn play(lang: Lang, table: &Table, action: Action) -> Self {
        let is_usual = Offer::Do(action.clone()).is_usual(table);
        let key = match action {
            // With dealt cards, Enter opens the hand.
            Action::Decline if !table.real_cards && table.phase != Phase::DrawOffered => {
                Shortcut::Char('N')
            }
            _ if is_usual => Shortcut::Enter,
            Action::Pass => Shortcut::Char('P'),
            Action::Trick => Shortcut::Char('T'),
            Action::RoundsDone => Shortcut::Char('R'),
            Action::NotRecognised => Shortcut::Char('N'),
            Action::AskHint => Shortcut::Char('H'),
            Action::GiveUp(_) => Shortcut::Char('G'),
            Action::Take(Pile::Stock) | Action::Swap(Pile::Stock) => Shortcut::Char('2'),
            Action::Take(_) | Action::Swap(_) | Action::Discard(_) => Shortcut::Char('1'),
            _ => Shortcut::Char('D'),
        };
        Self {
            is_usual,
            ..Self::new(lang.action(&action, table), key, Effect::Play(action))
        }
    }

    /// Makes a choice for a row of players. Its short label is the player's name, and its key is
    /// that of their seat.
    pub(super) fn about_player(lang: Lang, table: &Table, seat: Seat, action: Action) -> Self {
        let choice = Self::new(
            lang.action(&action, table),
            Shortcut::of_seat(table, seat),
            Effect::Play(action),
        );
        Self {
            short_label: Some(name_of(table, seat)),
            ..choice
        }
    }

    /// Returns the action, if this choice plays exactly one.
    pub fn action(&self) -> Option<&Action> {
        if let Effect::Play(action) = &self.effect {
            Some(action)
        } else {
            None
        }
    }
}
