//! The data that the big screen is drawn from. It holds nothing that the audience may not know.

use crate::evening::{Evening, Invitation, Quiz};
use crate::features::contest::OpenContest;
use crate::features::game::status::GameStatus;
use crate::features::lessons::SharedLessons;
use crate::features::video::clip_view::ClipView;
use crate::features::video::frame_texture::FrameTexture;
use crate::rummy::game::{PublicView, Refusal};
use crate::siteswap::Trick;
use crate::store::lists::ListEntry;
use crate::text::{Lang, tr};
use crate::tournament::{Tournament, WallTime};

/// What the big screen knows of the open game.
#[derive(Clone, Copy)]
pub struct GameView<'a> {
    /// The name of the game's file, which tells one game from the next.
    pub name: &'a str,
    pub view: &'a PublicView,
    /// Why the laptop's last entry was refused.
    pub refusal: Option<&'a Refusal>,
    /// The trick that the figure is showing for a player.
    pub trick: Option<Trick>,
    pub contest: Option<&'a OpenContest>,
    /// The clip of a turn, while it is being reviewed.
    pub replay: Option<&'a ClipView>,
}

/// Everything that one frame of the big screen is drawn from.
#[derive(Clone, Copy)]
pub struct BigScreenView<'a> {
    /// The open game, unless the big screen is reserved for the show.
    pub game: Option<GameView<'a>>,
    pub status: &'a GameStatus,
    /// Where phones can join, or `None` while they are switched off.
    pub invitation: Option<&'a Invitation>,
    pub lessons: &'a SharedLessons,
    pub evening: &'a Evening,
    /// The patterns that the show presents.
    pub patterns: &'a [ListEntry],
    pub quiz: Option<&'a Quiz>,
    pub tournament: &'a Tournament,
    /// The time by which the tournament's clock goes.
    pub wall_time: WallTime,
    /// Whether the host has asked for the show, in place of a game or the tournament.
    pub is_a_break: bool,
    /// The camera's picture, while a person juggles in front of it.
    pub camera: Option<FrameTexture>,
    /// A few seconds of the lay that has just been revealed.
    pub instant_replay: Option<&'a ClipView>,
    /// The app's time, in seconds.
    pub now: f64,
}

#[cfg(any(test, feature = "dev"))]
impl<'a> BigScreenView<'a> {
    /// A view of an event at which nothing is going on.
    pub fn plain(status: &'a GameStatus, evening: &'a Evening) -> Self {
        static LESSONS: std::sync::LazyLock<SharedLessons> =
            std::sync::LazyLock::new(SharedLessons::default);
        static TOURNAMENT: std::sync::LazyLock<Tournament> =
            std::sync::LazyLock::new(Tournament::default);
        Self {
            game: None,
            status,
            invitation: None,
            lessons: &LESSONS,
            evening,
            patterns: &[],
            quiz: None,
            tournament: &TOURNAMENT,
            wall_time: WallTime::default(),
            is_a_break: false,
            camera: None,
            instant_replay: None,
            now: 0.0,
        }
    }
}

impl BigScreenView<'_> {
    /// The time that the open game has left, if it is a tournament's or time has been called.
    pub fn clock(&self, lang: Lang) -> Option<String> {
        let game = self.game?;
        if game.view.table.is_last_round {
            return Some(tr!(lang, "last-round"));
        }
        let round = self.tournament.table_of_game(game.name)?.round;
        Some(lang.round_clock(self.tournament.rounds()[round].clock?, self.wall_time))
    }

    /// The event's title, or else the game's name.
    pub fn title(&self, lang: Lang) -> String {
        match self.evening.title.trim() {
            "" => tr!(lang, "game-name"),
            title => title.to_owned(),
        }
    }
}
