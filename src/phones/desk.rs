//! The requests that change something, and who may make them. The app settles them in order of arrival.

use super::{Denial, limits};
use crate::evening::{Application, Bets, GuestNumber, Guests, Token};
use crate::rummy::Level;
use crate::rummy::game::{Action, Kind, Phase, PublicView, Seat, Table};
use crate::siteswap::Numbers;
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

/// Which view a phone was looking at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    pub game: String,
    pub version: usize,
    pub turn: usize,
}

impl Stamp {
    pub fn of(game: &str, view: &PublicView) -> Self {
        Self { game: game.to_owned(), version: view.version, turn: view.table.turns }
    }

    /// A version from the future would be let through by the step before it, as another's move.
    fn could_be_of(&self, now: &Self) -> bool {
        self.game == now.game && self.turn == now.turn && self.version <= now.version
    }
}

pub enum Errand {
    Join(Application),
    AskToPlay(GuestNumber, Level),
    Leave(GuestNumber),
    Act(GuestNumber, Stamp, Action),
    Guess(GuestNumber, Stamp, Numbers),
}

/// A new guest is told their token.
pub type Reply = oneshot::Sender<Result<Option<Token>, Denial>>;

pub struct Call {
    pub errand: Errand,
    pub reply: Reply,
}

pub enum Settled {
    Done(Option<Token>),
    /// It is the phone's to do. Whether it is legal, and still fresh, is for the referee to say.
    Play(Action, usize),
}

impl Errand {
    /// `game` is the open game's name and view.
    pub fn settle(
        self,
        guests: &mut Guests,
        bets: &mut Bets,
        game: Option<(&str, &PublicView)>,
    ) -> Result<Settled, Denial> {
        let place = |guests: &Guests, guest, stamp: &Stamp| {
            let (_, view) =
                game.filter(|(name, view)| stamp.could_be_of(&Stamp::of(name, view))).ok_or(Denial::Stale)?;
            Ok((&view.table, guests.get(guest).ok_or(Denial::UnknownToken)?.seat(&view.table)))
        };
        match self {
            Errand::Join(application) => {
                return guests.join(&application).map(Some).map(Settled::Done).map_err(Denial::Unwelcome);
            }
            Errand::AskToPlay(guest, level) => guests.ask_to_play(guest, level),
            Errand::Leave(guest) => guests.remove(guest),
            Errand::Act(guest, stamp, action) => {
                return match place(guests, guest, &stamp)? {
                    (table, Some(seat)) if is_own(table, seat, &action) => Ok(Settled::Play(action, stamp.version)),
                    _ => Err(Denial::NotYours),
                };
            }
            Errand::Guess(guest, stamp, guess) => match place(guests, guest, &stamp)? {
                (table, Some(seat)) => {
                    check_guess(table, seat, &guess)?;
                    return Ok(Settled::Play(Action::Guess { seat, guess }, stamp.version));
                }
                (table, None) => bets.place(guest, guess, table).then_some(()).ok_or(Denial::Stale)?,
            },
        }
        Ok(Settled::Done(None))
    }
}

/// Whatever is not named here is the host's alone.
fn is_own(table: &Table, seat: Seat, action: &Action) -> bool {
    use Action::*;
    match action {
        Declare(_) | Perform | Trick | Pass | Show(_) | Take(_) | Discard(_) | AcceptDraw | Decline => {
            table.actor() == seat
        }
        // Whoever juggles in person hears the shouts, and says how it ended.
        RecognisedBy(_) | RoundsDone | NotRecognised => table.turn == seat && table.player(seat).kind == Kind::Human,
        DrawOne(own) => *own == seat,
        Guess { .. } | Dropped | Overrule(_) | Skip | Leave(_) | Join(_) => false,
        SetLevel { .. } | CorrectHand { .. } | CorrectStock { .. } => false,
    }
}

pub fn guesses_left(table: &Table, seat: Seat) -> usize {
    let Phase::Performing { wrong_guesses, .. } = &table.phase else { return 0 };
    limits::GUESSES.saturating_sub(wrong_guesses.iter().filter(|(guesser, _)| *guesser == seat).count())
}

fn check_guess(table: &Table, seat: Seat, guess: &Numbers) -> Result<(), Denial> {
    match &table.phase {
        Phase::Performing { .. } if guesses_left(table, seat) == 0 => Err(Denial::NoGuessesLeft),
        Phase::Performing { wrong_guesses, .. } => {
            let is_new = wrong_guesses.iter().all(|(_, wrong)| !wrong.names_same_pattern(guess));
            is_new.then_some(()).ok_or(Denial::AlreadyGuessed)
        }
        _ => Err(Denial::Stale),
    }
}
