//! Why a phone's request is turned down.

use super::limits;
use crate::evening::{Guests, JoinRefusal};
use crate::rummy::game::Refusal;
use crate::text::{Lang, tr};
use axum::http::StatusCode;

#[derive(Clone, Debug, PartialEq)]
pub enum Denial {
    /// With the cause, which is for developers.
    Malformed(String),
    TooBig,
    BigClip,
    NoClip,
    /// For a clip.
    NoRoom,
    /// Another web site sent it.
    Foreign,
    WrongCode,
    UnknownToken,
    Unwelcome(JoinRefusal),
    TooFast,
    /// The app did not answer.
    Busy,
    /// The game has moved on since the phone's view.
    Stale,
    /// For the quiz.
    TooLate,
    NotYours,
    /// The seat is not to be played without encryption.
    NeedsEncryption,
    /// The UDP port for encrypted connections cannot be opened.
    NoUdpPort,
    /// In the phone's language.
    NotAGuess(String),
    AlreadyGuessed {
        was_wrong: bool,
    },
    NoGuessesLeft,
    Refused(Refusal),
}

impl Denial {
    pub fn status(&self) -> StatusCode {
        match self {
            Self::Malformed(_) | Self::NotAGuess(_) | Self::Unwelcome(JoinRefusal::Name) => StatusCode::BAD_REQUEST,
            Self::TooBig | Self::BigClip => StatusCode::PAYLOAD_TOO_LARGE,
            Self::NoClip => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            Self::NoRoom => StatusCode::INSUFFICIENT_STORAGE,
            Self::Foreign | Self::WrongCode | Self::NotYours | Self::NeedsEncryption => StatusCode::FORBIDDEN,
            Self::UnknownToken => StatusCode::UNAUTHORIZED,
            Self::TooFast | Self::NoGuessesLeft => StatusCode::TOO_MANY_REQUESTS,
            Self::Busy | Self::NoUdpPort | Self::Unwelcome(JoinRefusal::Full) => StatusCode::SERVICE_UNAVAILABLE,
            Self::Stale | Self::TooLate | Self::AlreadyGuessed { .. } | Self::Refused(_) => StatusCode::CONFLICT,
        }
    }

    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Malformed(cause) => tr!(lang, "denied-malformed", cause = cause),
            Self::TooBig => tr!(lang, "denied-too-big", most = limits::BODY_BYTES),
            Self::BigClip => tr!(lang, "denied-big-clip", most = crate::review::Recording::MAX_MEBIBYTES),
            Self::NoClip => tr!(lang, "denied-no-clip"),
            Self::NoRoom => tr!(lang, "denied-no-room"),
            Self::Foreign => tr!(lang, "denied-foreign"),
            Self::WrongCode => tr!(lang, "denied-code"),
            Self::UnknownToken => tr!(lang, "denied-token"),
            Self::Unwelcome(JoinRefusal::Name) => tr!(lang, "refusal-name"),
            Self::Unwelcome(JoinRefusal::Full) => tr!(lang, "denied-full", most = Guests::MOST),
            Self::TooFast => tr!(lang, "denied-too-fast"),
            Self::Busy => tr!(lang, "denied-busy"),
            Self::Stale => tr!(lang, "denied-stale"),
            Self::TooLate => tr!(lang, "denied-too-late"),
            Self::NotYours => tr!(lang, "denied-not-yours"),
            Self::NeedsEncryption => tr!(lang, "denied-needs-encryption"),
            Self::NoUdpPort => tr!(lang, "phone-blocked"),
            Self::NotAGuess(message) => message.clone(),
            Self::AlreadyGuessed { was_wrong: true } => tr!(lang, "denied-already-guessed"),
            Self::AlreadyGuessed { .. } => tr!(lang, "denied-guessed-first"),
            Self::NoGuessesLeft => tr!(lang, "denied-no-guesses", most = limits::GUESSES),
            Self::Refused(Refusal::Lay(_)) => tr!(lang, "denied-lay"),
            Self::Refused(Refusal::Misfit(misfit)) => tr!(lang, "denied-misfit", misfit = lang.misfit(misfit)),
            Self::Refused(refusal) => lang.refusal(refusal),
        }
    }
}
