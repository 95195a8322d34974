//! The snapshot of the event that the app publishes to the server.

use super::caller::Caller;
use crate::contest::{ClipFinding, Contest};
use crate::disk::recordings::RecordingFolder;
use crate::evening::{Evening, Quiz};
use crate::rummy::game::{Count, Notes, PublicView, SeatView, Table};
use crate::store::PlayerFigures;
use crate::text::Lang;
use crate::tournament::Tournament;
use std::sync::{Arc, OnceLock};

/// The views of the game that is open in the app.
pub struct OpenGame {
    pub name: String,
    pub public: PublicView,
    pub seats: Vec<SeatView>,
    /// The count of rounds in the performance that is under way.
    pub count: Count,
    /// The notes hold every seat's drafts. A phone is sent only its own.
    pub notes: Notes,
    /// The drafts among the notes that were changed on the laptop.
    pub laptop_drafts: Notes,
}

/// A snapshot of the event, with everything that the server needs to answer the phones.
#[derive(Default)]
pub struct Room {
    pub evening: Evening,
    pub tournament: Tournament,
    /// The whole minutes that the tournament's round has left, rounded up.
    pub minutes_left: Option<u64>,
    pub quiz: Option<Quiz>,
    pub figures: PlayerFigures,
    /// The folder in which uploaded clips are stored.
    pub recording_folder: Option<RecordingFolder>,
    /// The texts of the lessons that are on offer.
    pub lessons: Vec<String>,
    /// Whether the big screen has yet to show the result of the latest lay.
    pub is_revealing: bool,
    /// The open contest, and the video referee's finding on its clip.
    pub contest: Option<(Contest, Option<ClipFinding>)>,
    game: Option<OpenGame>,
    /// The JSON that every phone is sent, cached for each language.
    pub(super) common_views: [OnceLock<Arc<str>>; Lang::ALL.len()],
}

impl Room {
    pub fn new(evening: Evening, game: Option<OpenGame>) -> Self {
        Self {
            evening,
            game,
            ..Self::default()
        }
    }

    pub fn with_quiz_and_figures(self, quiz: Option<Quiz>, figures: PlayerFigures) -> Self {
        Self {
            quiz,
            figures,
            ..self
        }
    }

    /// The open game. It holds every seat's secrets, so a seat's view must be reached through
    /// [`Self::seat_of`].
    pub(super) fn game(&self) -> Option<&OpenGame> {
        self.game.as_ref()
    }

    pub(super) fn table(&self) -> Option<&Table> {
        self.game.as_ref().map(|game| &game.public.table)
    }

    /// The game and the view of the caller's seat, if the caller may play one. The server reads a
    /// seat's view in no other way.
    pub(super) fn seat_of(&self, caller: Caller) -> Option<(&OpenGame, &SeatView)> {
        let guest = caller.trusted_guest(&self.evening.guests).ok()?;
        let game = self.game.as_ref()?;
        let seat = guest.seat(&game.public.table)?;
        Some((game, game.seats.get(seat.0)?))
    }
}
