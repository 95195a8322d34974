//! What a phone may post, and how each is answered.

use super::limits::{self, Allowance};
use super::routes::{check_code, spend};
use super::server::Shared;
use super::{Call, Denial, PhoneRequest, Stamp, drafting, film};
use crate::evening::{Application, Guest, Role};
use crate::figure::Figure;
use crate::rummy::game::{Action, Amendment, Draft, Outcome, Proposal, Seat};
use crate::rummy::{Cards, Level, read_throws};
use crate::siteswap::Numbers;
use crate::text::{Lang, tr};
use serde::Deserialize;
use serde_json::{Value, json};
use std::net::IpAddr;
use tokio::sync::oneshot;

/// Whatever a phone may post.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    Join {
        code: String,
        application: Application,
    },
    /// Only asks whether the code is this evening's.
    Code(String),
    /// Only asks whether the token is still good.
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
        correcting: Option<drafting::Correcting>,
    },
    Answer {
        quiz: u32,
        text: String,
    },
    Figure(Figure),
    Hints {},
    Film(film::Order),
}

pub async fn join(shared: &Shared, peer: IpAddr, code: &str, application: Application) -> Result<Value, Denial> {
    check_code(shared, peer, code)?;
    spend(shared, Allowance::Joins(peer))?;
    call(shared, PhoneRequest::Join(application), Role::Waiting).await
}

pub async fn answer(shared: &Shared, lang: Lang, guest: Guest, message: Message) -> Result<Value, Denial> {
    let (room, number, role) = (shared.room.borrow().clone(), guest.number, guest.role);
    let request = match message {
        Message::Join { .. } | Message::Code(_) | Message::Hello {} => return Ok(json!({})),
        Message::AskToPlay { level } => PhoneRequest::AskToPlay(number, level),
        Message::Leave {} => PhoneRequest::Leave(number),
        Message::Act { stamp, action } => PhoneRequest::Act(number, stamp, action),
        Message::Correct { stamp, turn, recogniser, lay } => {
            spend(shared, Allowance::Searches(number))?;
            PhoneRequest::Correct(
                number,
                stamp,
                Amendment::new(turn, Outcome::Shown { lay, recogniser, overruled: false }),
            )
        }
        Message::Guess { stamp, text } => {
            let table = room.table().ok_or(Denial::Stale)?;
            let guess = read_guess(lang, table.player(table.turn).level, &text)?;
            spend(shared, Allowance::Guesses(number))?;
            PhoneRequest::Guess(number, stamp, guess)
        }
        Message::Answer { quiz, text } => {
            let guess = read_guess(lang, Level::HIGHEST, &text)?;
            spend(shared, Allowance::Guesses(number))?;
            PhoneRequest::Answer(number, quiz, guess)
        }
        Message::Figure(figure) => {
            spend(shared, Allowance::Searches(number))?;
            PhoneRequest::Figure(number, figure)
        }
        question => {
            // Before it can take a player's place in the queue.
            room.seat_of(&guest).ok_or(Denial::NotYours)?;
            if !matches!(question, Message::Judge { .. }) {
                spend(shared, Allowance::Searches(number))?;
            }
            // These can take milliseconds, for which no stream should wait.
            let work = tokio::task::spawn_blocking(move || {
                let (game, own) = room.seat_of(&guest).ok_or(Denial::NotYours)?;
                match question {
                    Message::Judge { draft, correcting } => {
                        drafting::verdict(lang, &game.public, own, game.count, &draft, correcting)
                    }
                    Message::Film(order) => {
                        order.film(room.cast.seat(&game.public.table, own.seat)).map(|film| json!(film))
                    }
                    _ => drafting::hints(lang, &game.public.table, own),
                }
            });
            return work.await.unwrap_or(Err(Denial::Busy));
        }
    };
    call(shared, request, role).await
}

fn read_guess(lang: Lang, level: Level, text: &str) -> Result<Numbers, Denial> {
    let read = read_throws(text, level);
    let sequence = read.map_err(|error| Denial::NotAGuess(lang.syntax_error(&error, text).message))?;
    let guess = sequence.numbers().filter(|guess| guess.len() <= Cards::deck().len());
    guess.ok_or_else(|| Denial::NotAGuess(tr!(lang, "denied-not-plain")))
}

async fn call(shared: &Shared, request: PhoneRequest, role: Role) -> Result<Value, Denial> {
    if role != Role::Player && shared.calls.capacity() <= limits::CALLS_FOR_PLAYERS {
        return Err(Denial::Busy);
    }
    let (reply, replied) = oneshot::channel();
    shared.calls.try_send(Call { request, reply }).map_err(|_| Denial::Busy)?;
    (shared.wake)();
    replied.await.unwrap_or(Err(Denial::Busy)).map(|token| token.map_or(json!({}), |token| json!({"token": token})))
}
