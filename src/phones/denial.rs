//! The reasons for which a phone's request is turned down, with their HTTP statuses and messages.

use super::limits;
use crate::evening::{Guests, JoinRefusal};
use crate::review::Recording;
use crate::rummy::game::Refusal;
use crate::text::{Lang, tr};
use crate::tournament::ResultError;
use axum::http::StatusCode;

/// The reason why a phone's request is turned down.
#[derive(Clone, Debug, PartialEq)]
pub enum Denial {
    /// The request cannot be read. The string is the cause, which is meant for developers.
    Malformed(String),
    TooBig,
    ClipTooBig,
    NotAClip,
    CannotStoreClip,
    /// Another web site sent the request.
    CrossSite,
    WrongCode,
    UnknownToken,
    JoinRefused(JoinRefusal),
    TooFast,
    /// The app did not answer.
    Busy,
    /// The game has moved on since the phone's view.
    Stale,
    /// The quiz takes no more answers.
    TooLate,
    /// The caller has no right to make this request.
    NotYours,
    /// The seat is not to be played without encryption.
    NeedsEncryption,
    /// The UDP port for encrypted connections cannot be opened.
    NoUdpPort,
    /// The text cannot be read as a guess. The string says why, in the phone's language.
    NotAGuess(String),
    AlreadyGuessed {
        was_wrong: bool,
    },
    NoGuessesLeft,
    /// A table's result cannot be right.
    BadResult(ResultError),
    /// Only one contest is settled at a time.
    ContestIsOpen,
    /// The rules of the game do not allow the move.
    Refused(Refusal),
}

impl Denial {
    pub fn status(&self) -> StatusCode {
        match self {
            Self::Malformed(_)
            | Self::NotAGuess(_)
            | Self::BadResult(_)
            | Self::JoinRefused(JoinRefusal::Name) => StatusCode::BAD_REQUEST,
            Self::TooBig | Self::ClipTooBig => StatusCode::PAYLOAD_TOO_LARGE,
            Self::NotAClip => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            Self::CannotStoreClip => StatusCode::INSUFFICIENT_STORAGE,
            Self::CrossSite | Self::WrongCode | Self::NotYours | Self::NeedsEncryption => {
                StatusCode::FORBIDDEN
            }
            Self::UnknownToken => StatusCode::UNAUTHORIZED,
            Self::TooFast | Self::NoGuessesLeft => StatusCode::TOO_MANY_REQUESTS,
            Self::Busy | Self::NoUdpPort | Self::JoinRefused(JoinRefusal::Full) => {
                StatusCode::SERVICE_UNAVAILABLE
            }
            Self::ContestIsOpen
            | Self::Stale
            | Self::TooLate
            | Self::AlreadyGuessed { .. }
            | Self::Refused(_) => StatusCode::CONFLICT,
        }
    }

    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Malformed(cause) => tr!(lang, "denied-malformed", cause = cause),
            Self::TooBig => tr!(lang, "denied-too-big", most = limits::MAX_BODY_BYTES),
            Self::ClipTooBig => tr!(lang, "denied-big-clip", most = Recording::MAX_MEBIBYTES),
            Self::NotAClip => tr!(lang, "denied-no-clip"),
            Self::CannotStoreClip => tr!(lang, "denied-no-room"),
            Self::CrossSite => tr!(lang, "denied-foreign"),
            Self::WrongCode => tr!(lang, "denied-code"),
            Self::UnknownToken => tr!(lang, "denied-token"),
            Self::JoinRefused(JoinRefusal::Name) => tr!(lang, "refusal-name"),
            Self::JoinRefused(JoinRefusal::Full) => tr!(lang, "denied-full", most = Guests::MOST),
            Self::ContestIsOpen => tr!(lang, "denied-contest-open"),
            Self::TooFast => tr!(lang, "denied-too-fast"),
            Self::Busy => tr!(lang, "denied-busy"),
            Self::Stale => tr!(lang, "denied-stale"),
            Self::TooLate => tr!(lang, "denied-too-late"),
            Self::NotYours => tr!(lang, "denied-not-yours"),
            Self::NeedsEncryption => tr!(lang, "denied-needs-encryption"),
            Self::NoUdpPort => tr!(lang, "phone-blocked"),
            Self::NotAGuess(message) => message.clone(),
            Self::BadResult(error) => lang.result_error(error),
            Self::AlreadyGuessed { was_wrong: true } => tr!(lang, "denied-already-guessed"),
            Self::AlreadyGuessed { .. } => tr!(lang, "denied-guessed-first"),
            Self::NoGuessesLeft => tr!(lang, "denied-no-guesses", most = limits::MAX_GUESSES),
            Self::Refused(Refusal::Lay(_)) => tr!(lang, "denied-lay"),
            Self::Refused(Refusal::Misfit(misfit)) => {
                tr!(lang, "denied-misfit", misfit = lang.misfit(misfit))
            }
            Self::Refused(refusal) => lang.refusal(refusal),
        }
    }
}
