//! The requests that change something, and who may make them. The app settles them in order of
//! arrival.

use super::caller::Caller;
use super::{Denial, drafting, figures, limits};
use crate::contest::Contest;
use crate::evening::{Evening, EveningChange, GuestRole, Guests, JoinRequest, Quiz, Token};
use crate::figure::Figure;
use crate::prompt::Prompt;
use crate::rummy::game::{
    Action, Amendment, Correction, Draft, DraftSlot, Entry, Guessing, PublicView, Seat, Table,
};
use crate::rummy::{Level, Topic};
use crate::siteswap::Numbers;
use crate::store::PlayerFigures;
use crate::text::Lang;
use crate::tournament::TournamentChange;
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

/// A stamp identifies the view that a phone was looking at when it made a request.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    pub game: String,
    pub version: usize,
    pub turn: usize,
}

impl Stamp {
    pub fn of(game: &str, view: &PublicView) -> Self {
        Self {
            game: game.to_owned(),
            version: view.version,
            turn: view.table.turns,
        }
    }

    /// Whether the stamp is from the present turn of this game. A version from the future is
    /// refused: once the step before it was made, the request would be let through as another
    /// player's move.
    fn could_be_of(&self, now: &Self) -> bool {
        self.game == now.game && self.turn == now.turn && self.version <= now.version
    }
}

/// A phone's request to change something, which only the app can carry out.
pub enum PhoneRequest {
    /// The token is the phone's key, if the request came encrypted.
    Join(JoinRequest, Option<Token>),
    AskToPlay(Caller, Level),
    Leave(Caller),
    Act(Caller, Stamp, Action),
    Guess(Caller, Stamp, Numbers),
    Correct(Caller, Stamp, Amendment),
    /// The guest answers the quiz with this number.
    Answer(Caller, u32, Numbers),
    Figure(Caller, Figure),
    /// The server has checked that the phone may ask for this change.
    Tournament(TournamentChange),
    AgreeToVideo(Caller, bool),
    KeepDraft(Caller, DraftSlot, Draft),
    Contest {
        caller: Caller,
        game: String,
        turn: usize,
        topic: Topic,
    },
}

/// The channel on which the app answers a request. The answer to a new guest holds their token.
pub type ReplySender = oneshot::Sender<Result<Option<Token>, Denial>>;

/// A request that waits for the app, with the channel for its answer.
pub struct PendingRequest {
    pub request: PhoneRequest,
    pub reply: ReplySender,
}

impl PendingRequest {
    /// A request is dropped once its phone has given up, but no phone waits for a draft to be kept.
    pub(super) fn is_still_wanted(&self) -> bool {
        !self.reply.is_closed() || matches!(self.request, PhoneRequest::KeepDraft(..))
    }
}

/// What is left for the app to do after a request has been accepted.
pub enum RequestOutcome {
    /// The request has been carried out. The token is that of a guest who has just joined.
    Done(Option<Token>),
    /// The phone may change this draft, which is to go into the game's notes.
    KeepDraft(DraftSlot, Draft),
    /// A seated player asks for this contest.
    Contest(Contest),
    Tournament(TournamentChange),
    /// The phone may make this move, on the view with this version. The referee decides whether the
    /// move is legal and still up to date.
    Play(Entry, usize),
}

impl PhoneRequest {
    /// Check the caller's right to make the request, and carry it out unless it changes the game.
    /// `game` is the open game's name and view.
    pub fn settle(
        self,
        evening: &mut Evening,
        (quiz, player_figures): (Option<&mut Quiz>, &mut PlayerFigures),
        game: Option<(&str, &PublicView)>,
    ) -> Result<RequestOutcome, Denial> {
        let Evening { guests, bets, .. } = evening;
        // This gives the game's name and view and the caller's seat, unless the stamp is stale.
        let game_and_seat = |guests: &Guests, caller: Caller, stamp: &Stamp| {
            let (name, view) = game.ok_or(Denial::Stale)?;
            if !stamp.could_be_of(&Stamp::of(name, view)) {
                return Err(Denial::Stale);
            }
            Ok((name, view, caller.trusted_guest(guests)?.seat(&view.table)))
        };
        match self {
            PhoneRequest::Join(request, key) => {
                let joined = match key {
                    Some(key) => guests.join_with_key(&request, key),
                    None => guests.join(&request),
                };
                let token = joined.map_err(Denial::JoinRefused)?;
                Ok(RequestOutcome::Done(Some(token)))
            }
            PhoneRequest::AskToPlay(caller, level) => {
                guests.ask_to_play(caller.number, level);
                Ok(RequestOutcome::Done(None))
            }
            PhoneRequest::Answer(caller, number, guess) => {
                let quiz = quiz.ok_or(Denial::TooLate)?;
                let was_in_time = quiz.guess(number, caller.number, guess);
                if was_in_time {
                    Ok(RequestOutcome::Done(None))
                } else {
                    Err(Denial::TooLate)
                }
            }
            PhoneRequest::Figure(caller, figure) => {
                let guest = caller.trusted_guest(guests)?;
                if guest.role != GuestRole::Player {
                    return Err(Denial::NotYours);
                }
                let table = game.map(|(_, view)| &view.table);
                if !figures::choice(player_figures, guest, table)
                    .available
                    .contains(&figure)
                {
                    return Err(Denial::Stale);
                }
                player_figures.pick(guest.player().identity(), figure);
                Ok(RequestOutcome::Done(None))
            }
            PhoneRequest::Tournament(change) => Ok(RequestOutcome::Tournament(change)),
            PhoneRequest::AgreeToVideo(caller, agrees) => {
                let person = caller
                    .trusted_guest(guests)?
                    .person()
                    .ok_or(Denial::NotYours)?;
                evening.apply(EveningChange::AgreeToVideo(person.id, agrees), None);
                Ok(RequestOutcome::Done(None))
            }
            PhoneRequest::KeepDraft(caller, slot, draft) => {
                let (_, view) = game.ok_or(Denial::Stale)?;
                let seat = caller
                    .trusted_guest(guests)?
                    .seat(&view.table)
                    .ok_or(Denial::NotYours)?;
                // The slot is the same in every language.
                let field = Prompt::for_seat(Lang::En, view, seat).lay;
                if field.is_none_or(|field| field.slot != slot) {
                    return Err(Denial::Stale);
                }
                Ok(RequestOutcome::KeepDraft(slot, draft))
            }
            PhoneRequest::Contest {
                caller,
                game: name,
                turn,
                topic,
            } => {
                let (_, view) = game
                    .filter(|(open, _)| *open == name)
                    .ok_or(Denial::Stale)?;
                let seat = caller
                    .trusted_guest(guests)?
                    .seat(&view.table)
                    .ok_or(Denial::NotYours)?;
                if !Contest::turns(view).any(|contestable| contestable.number() == turn) {
                    return Err(Denial::Stale);
                }
                Ok(RequestOutcome::Contest(Contest {
                    asked_by: Some((seat, topic)),
                    ..Contest::of_turn(turn)
                }))
            }
            PhoneRequest::Leave(caller) => {
                // A token may have been overheard, so it removes no guest who has a key. The phone
                // that asked forgets its secrets all the same.
                if guests
                    .get(caller.number)
                    .is_some_and(|guest| guest.trusts(caller.transport) || !guest.has_key())
                {
                    guests.remove(caller.number);
                }
                Ok(RequestOutcome::Done(None))
            }
            PhoneRequest::Act(caller, stamp, action) => {
                let (_, view, seat) = game_and_seat(guests, caller, &stamp)?;
                let seat = seat.ok_or(Denial::NotYours)?;
                if matches!(action, Action::Guess { .. }) {
                    // A guess has its own request, with its limits.
                    Err(Denial::NotYours)
                } else if may_play(&view.table, seat, &action) {
                    Ok(RequestOutcome::Play(Entry::Do(action), stamp.version))
                } else if stamp.version < view.version {
                    Err(Denial::Stale)
                } else {
                    Err(Denial::NotYours)
                }
            }
            PhoneRequest::Correct(caller, stamp, amendment) => {
                let (_, view, seat) = game_and_seat(guests, caller, &stamp)?;
                let seat = seat.ok_or(Denial::NotYours)?;
                if !view
                    .turn(amendment.turn)
                    .is_some_and(|turn| drafting::may_correct(turn, seat))
                {
                    return Err(Denial::NotYours);
                }
                let correction = Correction {
                    turns: vec![amendment],
                    again_from: None,
                };
                Ok(RequestOutcome::Play(
                    Entry::Correct(correction),
                    stamp.version,
                ))
            }
            PhoneRequest::Guess(caller, stamp, guess) => {
                let (name, view, seat) = game_and_seat(guests, caller, &stamp)?;
                if let Some(seat) = seat {
                    check_guess(&view.table, seat, &guess)?;
                    return Ok(RequestOutcome::Play(
                        Entry::Do(Action::Guess { seat, guess }),
                        stamp.version,
                    ));
                }
                // The guess of a guest without a seat is a bet.
                let was_placed = bets.place(caller.number, guess, name, view);
                if was_placed {
                    Ok(RequestOutcome::Done(None))
                } else {
                    Err(Denial::Stale)
                }
            }
        }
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
    limits::MAX_GUESSES.saturating_sub(
        guessing
            .guesses
            .iter()
            .filter(|(guesser, _)| *guesser == seat)
            .count(),
    )
}

fn check_guess(table: &Table, seat: Seat, guess: &Numbers) -> Result<(), Denial> {
    let guessing = table.guessing().ok_or(Denial::Stale)?;
    if guesses_left(guessing, seat) == 0 {
        return Err(Denial::NoGuessesLeft);
    }
    if guessing
        .guesses
        .iter()
        .any(|(_, earlier)| earlier.names_same_pattern(guess))
    {
        return Err(Denial::AlreadyGuessed {
            was_wrong: guessing.lay_known,
        });
    }
    Ok(())
}
