//! The requests that change something, and who may make them. The app settles them in order of arrival.

use super::drafting;
use super::{Denial, limits};
use crate::evening::{Evening, Guest, GuestNumber, GuestRole, Guests, JoinRequest, Quiz, Token, Transport};
use crate::figure::Figure;
use crate::prompt::Prompt;
use crate::rummy::Level;
use crate::rummy::game::{Action, Amendment, Correction, Entry, Guessing, PublicView, Seat, Table};
use crate::rummy::game::{Draft, Slot};
use crate::siteswap::Numbers;
use crate::store::PlayerFigures;
use crate::text::Lang;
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

/// Whose secret a request had, and how it came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Caller {
    pub number: GuestNumber,
    pub transport: Transport,
}

impl Caller {
    /// The guest, unless they are a player whose seat this caller may not play.
    pub fn trusted(self, guests: &Guests) -> Result<&Guest, Denial> {
        let guest = guests.get(self.number).ok_or(Denial::UnknownToken)?;
        if guest.role == GuestRole::Player && !guest.trusts(self.transport) {
            return Err(Denial::NeedsEncryption);
        }
        Ok(guest)
    }
}

pub enum PhoneRequest {
    /// With the phone's key, if the application came encrypted.
    Join(JoinRequest, Option<Token>),
    AskToPlay(Caller, Level),
    Leave(Caller),
    Act(Caller, Stamp, Action),
    Guess(Caller, Stamp, Numbers),
    Correct(Caller, Stamp, Amendment),
    /// With the quiz's number.
    Answer(Caller, u32, Numbers),
    Figure(Caller, Figure),
    KeepDraft(Caller, Slot, Draft),
}

/// A new guest is told their token.
pub type Reply = oneshot::Sender<Result<Option<Token>, Denial>>;

pub struct Call {
    pub request: PhoneRequest,
    pub reply: Reply,
}

pub enum Settled {
    Done(Option<Token>),
    /// The draft is the phone's to change, and goes into the game's notes.
    KeepDraft(Slot, Draft),
    /// It is the phone's to do. Whether it is legal, and still fresh, is for the referee to say.
    Play(Entry, usize),
}

impl PhoneRequest {
    /// `game` is the open game's name and view.
    pub fn settle(
        self,
        Evening { guests, bets, .. }: &mut Evening,
        (quiz, cast): (Option<&mut Quiz>, &mut PlayerFigures),
        game: Option<(&str, &PublicView)>,
    ) -> Result<Settled, Denial> {
        let place = |guests: &Guests, caller: Caller, stamp: &Stamp| {
            let (name, view) =
                game.filter(|(name, view)| stamp.could_be_of(&Stamp::of(name, view))).ok_or(Denial::Stale)?;
            Ok((name, view, caller.trusted(guests)?.seat(&view.table)))
        };
        match self {
            PhoneRequest::Join(application, key) => {
                let joined = match key {
                    Some(key) => guests.join_with_key(&application, key),
                    None => guests.join(&application),
                };
                return joined.map(Some).map(Settled::Done).map_err(Denial::Unwelcome);
            }
            PhoneRequest::AskToPlay(caller, level) => guests.ask_to_play(caller.number, level),
            PhoneRequest::Answer(caller, number, guess) => quiz
                .is_some_and(|quiz| quiz.guess(number, caller.number, guess))
                .then_some(())
                .ok_or(Denial::TooLate)?,
            PhoneRequest::Figure(caller, figure) => {
                let guest = caller.trusted(guests)?;
                if guest.role != GuestRole::Player {
                    return Err(Denial::NotYours);
                }
                let is_free =
                    super::figures::choice(cast, guest, game.map(|(_, view)| &view.table)).1.contains(&figure);
                is_free.then(|| cast.pick(guest.player().identity(), figure)).ok_or(Denial::Stale)?
            }
            PhoneRequest::KeepDraft(caller, slot, draft) => {
                let (_, view) = game.ok_or(Denial::Stale)?;
                let seat = caller.trusted(guests)?.seat(&view.table).ok_or(Denial::NotYours)?;
                // The slot is the same in every language.
                let field = Prompt::for_seat(Lang::En, view, seat).lay;
                if field.is_none_or(|field| field.slot != slot) {
                    return Err(Denial::Stale);
                }
                return Ok(Settled::KeepDraft(slot, draft));
            }
            PhoneRequest::Leave(caller) => {
                // A token may have been overheard, so it removes no guest who has a key. The phone that asked
                // forgets its secrets all the same.
                if guests.get(caller.number).is_some_and(|guest| guest.trusts(caller.transport) || !guest.has_key()) {
                    guests.remove(caller.number);
                }
            }
            PhoneRequest::Act(caller, stamp, action) => {
                return match place(guests, caller, &stamp)? {
                    // A guess has its own request, with its limits.
                    _ if matches!(action, Action::Guess { .. }) => Err(Denial::NotYours),
                    (_, view, Some(seat)) if may_play(&view.table, seat, &action) => {
                        Ok(Settled::Play(Entry::Do(action), stamp.version))
                    }
                    (_, view, Some(_)) if stamp.version < view.version => Err(Denial::Stale),
                    _ => Err(Denial::NotYours),
                };
            }
            PhoneRequest::Correct(caller, stamp, amendment) => {
                let (_, view, seat) = place(guests, caller, &stamp)?;
                view.turn(amendment.turn)
                    .zip(seat)
                    .filter(|&(turn, seat)| drafting::may_correct(turn, seat))
                    .ok_or(Denial::NotYours)?;
                return Ok(Settled::Play(
                    Entry::Correct(Correction { turns: vec![amendment], again_from: None }),
                    stamp.version,
                ));
            }
            PhoneRequest::Guess(caller, stamp, guess) => match place(guests, caller, &stamp)? {
                (_, view, Some(seat)) => {
                    check_guess(&view.table, seat, &guess)?;
                    return Ok(Settled::Play(Entry::Do(Action::Guess { seat, guess }), stamp.version));
                }
                (name, view, None) => {
                    bets.place(caller.number, guess, name, view).then_some(()).ok_or(Denial::Stale)?
                }
            },
        }
        Ok(Settled::Done(None))
    }
}

/// Whoever turns cards over may also enter the table's ruling that they stand.
fn may_play(table: &Table, seat: Seat, action: &Action) -> bool {
    match action {
        Action::Overrule(lay) => table.is_offered(seat, &Action::Show(lay.clone())),
        _ => table.is_offered(seat, action),
    }
}

pub fn guesses_left(guessing: &Guessing, seat: Seat) -> usize {
    limits::GUESSES.saturating_sub(guessing.guesses.iter().filter(|(guesser, _)| *guesser == seat).count())
}

fn check_guess(table: &Table, seat: Seat, guess: &Numbers) -> Result<(), Denial> {
    match table.guessing().ok_or(Denial::Stale)? {
        guessing if guesses_left(guessing, seat) == 0 => Err(Denial::NoGuessesLeft),
        Guessing { guesses, lay_known, .. } if guesses.iter().any(|(_, earlier)| earlier.names_same_pattern(guess)) => {
            Err(Denial::AlreadyGuessed { was_wrong: *lay_known })
        }
        _ => Ok(()),
    }
}
