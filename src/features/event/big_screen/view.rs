//! The data that the big screen is drawn from. It holds nothing that the audience may not know.

use crate::evening::{Evening, Invitation, Quiz};
use crate::features::contest::OpenContest;
use crate::features::game::status::GameStatus;
use crate::features::lessons::SharedLessons;
use crate::features::video::clip_view::ClipView;
use crate::rummy::game::{PublicView, Refusal};
use crate::siteswap::Trick;
use crate::store::lists::ListEntry;
use crate::text::{Lang, tr};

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
    /// The app's time, in seconds.
    pub now: f64,
}

impl BigScreenView<'_> {
    /// The event's title, or else the game's name.
    pub fn title(&self, lang: Lang) -> String {
        match self.evening.title.trim() {
            "" => tr!(lang, "game-name"),
            title => title.to_owned(),
        }
    }
}
