//! What a phone may post, and how each is answered.

use super::connections::ConnectionId;
use super::desk::Caller;
use super::limits::{self, Allowance};
use super::server::ServerState;
use super::{Call, Denial, PhoneRequest, Stamp, drafting, film};
use crate::evening::{GuestRole, JoinRequest, Token, Transport};
use crate::figure::Figure;
use crate::prompt::GuessField;
use crate::rummy::Level;
use crate::rummy::game::Slot;
use crate::rummy::game::{Action, Amendment, Draft, Proposal, Seat, TurnOutcome};
use crate::siteswap::Numbers;
use crate::text::Lang;
use serde::Deserialize;
use serde_json::{Value, json};
use std::net::IpAddr;
use std::time::Instant;
use tokio::sync::oneshot;

/// The other end of a connection.
#[derive(Clone, Copy)]
pub struct Peer {
    pub address: IpAddr,
    pub id: ConnectionId,
    pub transport: Transport,
}

/// Whatever a phone may post.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PhoneMessage {
    Join {
        code: String,
        application: JoinRequest,
    },
    /// Only asks whether the code is this evening's.
    Code(String),
    /// Only asks whether the phone's secret is still good.
    Hello {},
    AskToPlay {
        level: Level,
    },
    Leave {},
    Act {
        stamp: Stamp,
        action: Action,
    },
    Guess {
        stamp: Stamp,
        text: String,
    },
    Correct {
        stamp: Stamp,
        turn: usize,
        recogniser: Option<Seat>,
        lay: Proposal,
    },
    Judge {
        draft: Draft,
        correcting: Option<drafting::CorrectedTurn>,
        /// The player has changed the draft, which is to be kept in this slot.
        keep: Option<Slot>,
    },
    Answer {
        quiz: u32,
        text: String,
    },
    Figure(Figure),
    Hints {},
    Film(film::AnimationRequest),
    /// Asks for the ticket with which one clip can be sent.
    ClipTicket {},
}

pub fn spend(shared: &ServerState, allowance: Allowance) -> Result<(), Denial> {
    shared.limits().spend(allowance, Instant::now()).then_some(()).ok_or(Denial::TooFast)
}

pub fn check_code(shared: &ServerState, peer: IpAddr, code: &str) -> Result<(), Denial> {
    // Checked first, or the answer to the right code would still tell it from the wrong ones.
    shared.limits().has_left(Allowance::Misses(peer), Instant::now()).then_some(()).ok_or(Denial::TooFast)?;
    if !shared.room.borrow().evening.guests.is_code(code) {
        return spend(shared, Allowance::Misses(peer)).and(Err(Denial::WrongCode));
    }
    Ok(())
}

/// The secret is a key on a data channel, and a token over HTTP.
pub fn identify(shared: &ServerState, peer: Peer, secret: &str) -> Result<Caller, Denial> {
    let room = shared.room.borrow().clone();
    let guest = room.evening.guests.by_secret(peer.transport, secret).ok_or(Denial::UnknownToken)?;
    let caller = Caller { number: guest.number, transport: peer.transport };
    spend(shared, Allowance::Requests(caller))?;
    shared.connections().identify(peer.id, caller);
    Ok(caller)
}

pub async fn answer(
    shared: &ServerState,
    lang: Lang,
    peer: Peer,
    secret: &str,
    message: PhoneMessage,
) -> Result<Value, Denial> {
    match message {
        PhoneMessage::Join { code, application } => join(shared, peer, secret, &code, application).await,
        PhoneMessage::Code(code) => check_code(shared, peer.address, &code).map(|()| json!({})),
        message => answer_guest(shared, lang, identify(shared, peer, secret)?, message).await,
    }
}

async fn join(
    shared: &ServerState,
    peer: Peer,
    secret: &str,
    code: &str,
    application: JoinRequest,
) -> Result<Value, Denial> {
    check_code(shared, peer.address, code)?;
    spend(shared, Allowance::Joins(peer.address))?;
    let key = match peer.transport {
        Transport::Encrypted => Some(Token::proposed(secret).ok_or(Denial::Malformed("not a key".to_owned()))?),
        Transport::Unencrypted => None,
    };
    let token = call(shared, PhoneRequest::Join(application, key.clone()), false).await?;
    Ok(json!({"token": token, "key": key}))
}

async fn answer_guest(
    shared: &ServerState,
    lang: Lang,
    caller: Caller,
    message: PhoneMessage,
) -> Result<Value, Denial> {
    let room = shared.room.borrow().clone();
    let is_player = caller.trusted(&room.evening.guests).is_ok_and(|guest| guest.role == GuestRole::Player);
    let request = match message {
        PhoneMessage::Join { .. } | PhoneMessage::Code(_) | PhoneMessage::Hello {} => return Ok(json!({})),
        PhoneMessage::ClipTicket {} => {
            room.seat_of(caller).ok_or(Denial::NotYours)?;
            return Ok(json!({"ticket": shared.clip_tickets.issue(caller)}));
        }
        PhoneMessage::AskToPlay { level } => PhoneRequest::AskToPlay(caller, level),
        PhoneMessage::Leave {} => PhoneRequest::Leave(caller),
        PhoneMessage::Act { stamp, action } => PhoneRequest::Act(caller, stamp, action),
        PhoneMessage::Correct { stamp, turn, recogniser, lay } => {
            spend(shared, Allowance::Searches(caller))?;
            PhoneRequest::Correct(
                caller,
                stamp,
                Amendment::new(turn, TurnOutcome::Shown { lay, recogniser, overruled: false }),
            )
        }
        PhoneMessage::Guess { stamp, text } => {
            let table = room.table().ok_or(Denial::Stale)?;
            let guess = read_guess(lang, table.player(table.turn).level, &text)?;
            spend(shared, Allowance::Guesses(caller))?;
            PhoneRequest::Guess(caller, stamp, guess)
        }
        PhoneMessage::Answer { quiz, text } => {
            let guess = read_guess(lang, Level::HIGHEST, &text)?;
            spend(shared, Allowance::Guesses(caller))?;
            PhoneRequest::Answer(caller, quiz, guess)
        }
        PhoneMessage::Figure(figure) => {
            spend(shared, Allowance::Searches(caller))?;
            PhoneRequest::Figure(caller, figure)
        }
        question => {
            // Before it can take a player's place in the queue.
            room.seat_of(caller).ok_or(Denial::NotYours)?;
            if !matches!(question, PhoneMessage::Judge { .. }) {
                spend(shared, Allowance::Searches(caller))?;
            }
            if let PhoneMessage::Judge { draft, keep: Some(slot), .. } = &question {
                // The verdict need not wait until the draft is kept, and the phone has its own copy if that fails.
                let _ = queue(shared, PhoneRequest::KeepDraft(caller, *slot, draft.clone()), false);
            }
            // These can take milliseconds, for which no stream should wait.
            let work = tokio::task::spawn_blocking(move || {
                let (game, own) = room.seat_of(caller).ok_or(Denial::NotYours)?;
                match question {
                    PhoneMessage::Judge { draft, correcting, .. } => {
                        drafting::verdict(lang, &game.public, own, game.count, &draft, correcting)
                    }
                    PhoneMessage::Film(order) => {
                        order.film(room.cast.seat(&game.public.table, own.seat)).map(|film| json!(film))
                    }
                    _ => drafting::hints(lang, &game.public.table, own),
                }
            });
            return work.await.unwrap_or(Err(Denial::Busy));
        }
    };
    call(shared, request, is_player).await.map(|_| json!({}))
}

fn read_guess(lang: Lang, level: Level, text: &str) -> Result<Numbers, Denial> {
    GuessField::read_at_level(lang, text, level).map_err(Denial::NotAGuess)
}

async fn call(shared: &ServerState, request: PhoneRequest, is_player: bool) -> Result<Option<Token>, Denial> {
    queue(shared, request, is_player)?.await.unwrap_or(Err(Denial::Busy))
}

type Replied = oneshot::Receiver<Result<Option<Token>, Denial>>;

/// Hands a request to the app. The last places in the queue are kept for the plays of seated players.
fn queue(shared: &ServerState, request: PhoneRequest, is_player: bool) -> Result<Replied, Denial> {
    if !is_player && shared.calls.capacity() <= limits::CALLS_FOR_PLAYERS {
        return Err(Denial::Busy);
    }
    let (reply, replied) = oneshot::channel();
    shared.calls.try_send(Call { request, reply }).map_err(|_| Denial::Busy)?;
    (shared.wake)();
    Ok(replied)
}
