//! The messages that a phone may send, and how each is answered.

use super::animation::AnimationRequest;
use super::caller::Caller;
use super::connections::Peer;
use super::rate_limiter::Allowance;
use super::state::ServerState;
use super::{Denial, PendingRequest, PhoneRequest, Room, Stamp, drafting, limits};
use crate::evening::{GuestRole, JoinRequest, Token, Transport};
use crate::figure::Figure;
use crate::prompt::GuessField;
use crate::rummy::game::{Action, Amendment, Draft, DraftSlot, Proposal, Seat, TurnOutcome};
use crate::rummy::{Level, Topic};
use crate::siteswap::Numbers;
use crate::text::Lang;
use crate::tournament::{PlayerNumber, TableId};
use serde::Deserialize;
use serde_json::{Value, json};
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;
use tokio::sync::oneshot;

/// A message as a phone sends it, over either transport.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PhoneMessage {
    Join {
        code: String,
        application: JoinRequest,
    },
    /// The phone only asks whether the code is this evening's.
    Code(String),
    /// The phone only asks whether its secret is still good.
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
    /// A player asks for a contest on the laptop and the big screen.
    Contest {
        game: String,
        turn: usize,
        topic: Topic,
    },
    /// The phone asks for the live verdict on a draft.
    Judge {
        draft: Draft,
        correcting: Option<drafting::CorrectedTurn>,
        /// The slot in which to keep the draft, if the player has changed it.
        keep: Option<DraftSlot>,
    },
    /// The guest answers the quiz with this number.
    Answer {
        quiz: u32,
        text: String,
    },
    Figure(Figure),
    /// A player sends the cards that each player at their tournament table has left.
    Result {
        table: TableId,
        cards: Vec<(PlayerNumber, Option<usize>)>,
    },
    /// A player says whether they agree to be in the video of the best lays.
    AgreeToVideo(bool),
    /// The phone asks for hints, which begin with the places in this meld if one is picked.
    Hints {
        meld: Option<usize>,
    },
    /// The phone asks for the animation of a pattern.
    Film(AnimationRequest),
    /// The phone asks for the ticket with which one clip can be sent.
    ClipTicket {},
}

pub fn spend(shared: &ServerState, allowance: Allowance) -> Result<(), Denial> {
    let is_allowed = shared.rate_limiter().spend(allowance, Instant::now());
    if is_allowed {
        Ok(())
    } else {
        Err(Denial::TooFast)
    }
}

pub fn check_code(shared: &ServerState, peer: IpAddr, code: &str) -> Result<(), Denial> {
    // The limit is checked first, or the answer would still tell the right code from wrong ones.
    if !shared
        .rate_limiter()
        .has_left(Allowance::WrongCodes(peer), Instant::now())
    {
        return Err(Denial::TooFast);
    }
    if !shared.room.borrow().evening.guests.is_code(code) {
        spend(shared, Allowance::WrongCodes(peer))?;
        return Err(Denial::WrongCode);
    }
    Ok(())
}

/// Find the guest who has this secret, and note that the connection is theirs. The secret is a key
/// on a data channel, and a token over HTTP.
pub fn identify(shared: &ServerState, peer: Peer, secret: &str) -> Result<Caller, Denial> {
    let room = shared.room.borrow().clone();
    let guest = room
        .evening
        .guests
        .by_secret(peer.transport, secret)
        .ok_or(Denial::UnknownToken)?;
    let caller = Caller {
        number: guest.number,
        transport: peer.transport,
    };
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
        PhoneMessage::Join { code, application } => {
            join(shared, peer, secret, &code, application).await
        }
        PhoneMessage::Code(code) => check_code(shared, peer.address, &code).map(|()| json!({})),
        message => answer_guest(shared, lang, identify(shared, peer, secret)?, message).await,
    }
}

async fn join(
    shared: &ServerState,
    peer: Peer,
    secret: &str,
    code: &str,
    request: JoinRequest,
) -> Result<Value, Denial> {
    check_code(shared, peer.address, code)?;
    spend(shared, Allowance::Joins(peer.address))?;
    let key = match peer.transport {
        Transport::Encrypted => {
            Some(Token::proposed(secret).ok_or(Denial::Malformed("not a key".to_owned()))?)
        }
        Transport::Unencrypted => None,
    };
    let token = call_app(shared, PhoneRequest::Join(request, key.clone()), false).await?;
    Ok(json!({"token": token, "key": key}))
}

async fn answer_guest(
    shared: &ServerState,
    lang: Lang,
    caller: Caller,
    message: PhoneMessage,
) -> Result<Value, Denial> {
    let room = shared.room.borrow().clone();
    let is_player = caller
        .trusted_guest(&room.evening.guests)
        .is_ok_and(|guest| guest.role == GuestRole::Player);
    let request = match message {
        PhoneMessage::Join { .. } | PhoneMessage::Code(_) | PhoneMessage::Hello {} => {
            return Ok(json!({}));
        }
        PhoneMessage::ClipTicket {} => {
            if room.seat_of(caller).is_none() {
                return Err(Denial::NotYours);
            }
            return Ok(json!({"ticket": shared.clip_tickets.issue(caller)}));
        }
        PhoneMessage::AskToPlay { level } => PhoneRequest::AskToPlay(caller, level),
        PhoneMessage::Leave {} => PhoneRequest::Leave(caller),
        PhoneMessage::Act { stamp, action } => PhoneRequest::Act(caller, stamp, action),
        PhoneMessage::Correct {
            stamp,
            turn,
            recogniser,
            lay,
        } => {
            spend(shared, Allowance::ExpensiveRequests(caller))?;
            let outcome = TurnOutcome::Shown {
                lay,
                recogniser,
                overruled: false,
            };
            PhoneRequest::Correct(caller, stamp, Amendment::new(turn, outcome))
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
        PhoneMessage::Contest { game, turn, topic } => {
            spend(shared, Allowance::ExpensiveRequests(caller))?;
            if room.contest.is_some() {
                return Err(Denial::ContestIsOpen);
            }
            PhoneRequest::Contest {
                caller,
                game,
                turn,
                topic,
            }
        }
        PhoneMessage::Result { table, cards } => {
            spend(shared, Allowance::ExpensiveRequests(caller))?;
            PhoneRequest::Tournament(room.report(caller, table, &cards)?)
        }
        PhoneMessage::AgreeToVideo(agrees) => {
            spend(shared, Allowance::ExpensiveRequests(caller))?;
            PhoneRequest::AgreeToVideo(caller, agrees)
        }
        PhoneMessage::Figure(figure) => {
            spend(shared, Allowance::ExpensiveRequests(caller))?;
            PhoneRequest::Figure(caller, figure)
        }
        question @ (PhoneMessage::Judge { .. }
        | PhoneMessage::Hints { .. }
        | PhoneMessage::Film(_)) => {
            return answer_question(shared, room, lang, caller, question).await;
        }
    };
    call_app(shared, request, is_player).await?;
    Ok(json!({}))
}

/// Answer a request for a verdict, hints or an animation. None of these waits for the app.
async fn answer_question(
    shared: &ServerState,
    room: Arc<Room>,
    lang: Lang,
    caller: Caller,
    question: PhoneMessage,
) -> Result<Value, Denial> {
    // A guest without a seat is refused before they can take a player's place in the queue.
    if room.seat_of(caller).is_none() {
        return Err(Denial::NotYours);
    }
    if !matches!(question, PhoneMessage::Judge { .. }) {
        spend(shared, Allowance::ExpensiveRequests(caller))?;
    }
    if let PhoneMessage::Judge {
        draft,
        keep: Some(slot),
        ..
    } = &question
    {
        // The verdict need not wait until the draft is kept, and the phone has its own copy if that
        // fails.
        let _ = enqueue(
            shared,
            PhoneRequest::KeepDraft(caller, *slot, draft.clone()),
            false,
        );
    }
    // The work can take milliseconds, for which no view stream should wait.
    let work = tokio::task::spawn_blocking(move || {
        let (game, seat_view) = room.seat_of(caller).ok_or(Denial::NotYours)?;
        match question {
            PhoneMessage::Judge {
                draft, correcting, ..
            } => drafting::verdict(
                lang,
                &game.public,
                seat_view,
                game.count,
                &draft,
                correcting,
            ),
            PhoneMessage::Hints { meld } => {
                drafting::hints(lang, &game.public.table, seat_view, meld)
            }
            PhoneMessage::Film(request) => {
                let figure = room.figures.seat(&game.public.table, seat_view.seat);
                request.animate(figure).map(|animation| json!(animation))
            }
            _ => Err(Denial::NotYours),
        }
    });
    work.await.unwrap_or(Err(Denial::Busy))
}

fn read_guess(lang: Lang, level: Level, text: &str) -> Result<Numbers, Denial> {
    GuessField::read_at_level(lang, text, level).map_err(Denial::NotAGuess)
}

/// Hand a request to the app, and wait for its reply.
async fn call_app(
    shared: &ServerState,
    request: PhoneRequest,
    is_player: bool,
) -> Result<Option<Token>, Denial> {
    enqueue(shared, request, is_player)?
        .await
        .unwrap_or(Err(Denial::Busy))
}

type ReplyReceiver = oneshot::Receiver<Result<Option<Token>, Denial>>;

/// Put a request into the app's queue. The last places in the queue are kept for the plays of
/// seated players.
fn enqueue(
    shared: &ServerState,
    request: PhoneRequest,
    is_player: bool,
) -> Result<ReplyReceiver, Denial> {
    if !is_player && shared.calls.capacity() <= limits::QUEUE_SLOTS_FOR_PLAYERS {
        return Err(Denial::Busy);
    }
    let (reply, receiver) = oneshot::channel();
    shared
        .calls
        .try_send(PendingRequest { request, reply })
        .map_err(|_| Denial::Busy)?;
    (shared.wake)();
    Ok(receiver)
}
