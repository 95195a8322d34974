//! The fields of a prompt, which take answers that are typed or picked from a list. A field says
//! where its draft is kept, and how its text is read.

use super::Shortcut;
use crate::rummy::game::{Action, Draft, DraftSlot, Phase, PublicView, Seat, Table};
use crate::rummy::{Cards, Level};
use crate::siteswap::{Numbers, Trick};
use crate::text::{Lang, tr};

/// The field for a guess at the pattern that is being juggled.
#[derive(Debug)]
pub struct GuessField {
    /// The players who may be guessing, the likeliest first.
    pub guessers: Vec<Seat>,
    /// This is true if the program knows the lay. Otherwise a guess is only noted, and judged when
    /// the cards are turned over.
    pub is_judged_at_once: bool,
    pub slot: DraftSlot,
    level: Level,
}

impl GuessField {
    /// The key that begins a guess where the digits name the recogniser.
    pub const KEY: Shortcut = Shortcut::Char('E');

    /// Returns `None` unless a pattern is being juggled and somebody can guess.
    pub(super) fn new(view: &PublicView, guessers: Vec<Seat>) -> Option<Self> {
        let table = &view.table;
        if guessers.is_empty() {
            return None;
        }
        Some(Self {
            guessers,
            is_judged_at_once: table.guessing()?.lay_known,
            slot: DraftSlot::Guess(view.performance?),
            level: table.player(table.turn).level,
        })
    }

    /// Parses a typed guess. The error is a message for the player.
    pub fn read(&self, lang: Lang, text: &str) -> Result<Numbers, String> {
        Self::read_at_level(lang, text, self.level)
    }

    /// Parses a guess where there is no field: for spectators and the quiz, which have no seat.
    pub fn read_at_level(lang: Lang, text: &str, level: Level) -> Result<Numbers, String> {
        let guess = lang.read_guess(text, level)?;
        if guess.len() > Cards::deck().len() {
            return Err(tr!(lang, "denied-not-plain"));
        }
        Ok(guess)
    }
}

/// The field in which the cards of a lay are typed or picked.
#[derive(Debug)]
pub struct LayField {
    pub moment: LayMoment,
    pub slot: DraftSlot,
    /// The draft to begin with, while the slot has none.
    pub start: Option<Draft>,
}

/// The point in a turn at which a lay is entered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LayMoment {
    /// It is another player's turn, so the lay can only be got ready.
    InAdvance,
    BeforeJuggling,
    /// Real cards lie face down, and the program has not been told them.
    WhileJuggling,
    /// Real cards have been turned over.
    Shown,
}

impl LayField {
    /// The key that begins a lay which others must not see.
    pub const KEY: Shortcut = Shortcut::Char('V');

    pub(super) fn in_advance(view: &PublicView, seat: Seat) -> Self {
        Self {
            moment: LayMoment::InAdvance,
            slot: DraftSlot::NextLay(seat, view.lays_of(seat)),
            start: None,
        }
    }

    pub(super) fn offered(view: &PublicView, seat: Seat) -> Self {
        match &view.table.phase {
            Phase::Showing { typed, .. } => Self {
                moment: LayMoment::Shown,
                slot: DraftSlot::Shown(view.performance.unwrap_or_default()),
                start: typed.clone(),
            },
            Phase::Choosing => Self {
                moment: LayMoment::BeforeJuggling,
                ..Self::in_advance(view, seat)
            },
            _ => Self {
                moment: LayMoment::WhileJuggling,
                ..Self::in_advance(view, seat)
            },
        }
    }

    /// Returns the slot for a lay that is typed masked, in front of everyone.
    pub fn masked_slot(table: &Table) -> DraftSlot {
        DraftSlot::HiddenLay(table.turns)
    }

    /// Reads real cards that were typed masked. Nothing is asked and no mistake is explained,
    /// because the others would see it.
    pub fn read_masked(lang: Lang, table: &Table, text: &str) -> Result<(Draft, Action), String> {
        let unreadable = || tr!(lang, "masked-unreadable");
        let draft =
            Draft::from_line(text, table.player(table.turn).level).ok_or_else(unreadable)?;
        let assessed = draft.assess(table, None).map_err(|_| unreadable())?;
        let action = assessed
            .submission(table)
            .unwrap_or_else(|| Action::TypeLay(draft.clone()));
        Ok((draft, action))
    }
}

/// The field for picking a trick from the library. A player either declares the trick that they
/// will show, or names the one that is being shown.
#[derive(Debug)]
pub struct TrickField {
    /// The players who may name the trick, the likeliest first. This is empty for a declaration.
    pub guessers: Vec<Seat>,
    turn: usize,
}

impl TrickField {
    pub const KEY: Shortcut = Shortcut::Char('T');

    pub(super) fn to_declare(turn: usize) -> Self {
        Self {
            guessers: Vec::new(),
            turn,
        }
    }

    pub(super) fn to_name(turn: usize, guessers: Vec<Seat>) -> Self {
        Self { guessers, turn }
    }

    pub fn is_declaration(&self) -> bool {
        self.guessers.is_empty()
    }

    /// Returns a value that differs from that of every other trick field, so that a half-typed name
    /// stays with its field.
    pub fn identity(&self) -> (usize, bool) {
        (self.turn, self.is_declaration())
    }

    /// Returns the action by which `seat` declares or names the trick.
    pub fn action(&self, seat: Seat, trick: Trick) -> Action {
        if self.is_declaration() {
            Action::DeclareTrick(trick)
        } else {
            Action::NameTrick { seat, trick }
        }
    }
}
