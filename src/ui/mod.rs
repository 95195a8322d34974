//! Drawing with egui. State goes in; intents and shots of the stage come out.

mod boxes;
mod cards;
mod chrome;
pub mod hall;
mod icons;
mod keys;
mod ladder;
mod lay_view;
mod lens;
mod picture;
mod player;
mod qr;
pub mod screens;
mod show;
mod stage;
pub mod table;
pub mod theme;
mod transport;
mod venue;
mod widgets;

pub use boxes::simplify_boxes;
pub use chrome::{Notice, notices};
pub use lens::Lens;
pub use picture::Picture;
pub use stage::Shot;
pub use venue::{Switches, Venue};

use crate::rummy::game::{Entry, LayRefusal, Setup};
use crate::store::{Format, Look, Scene, Settings};
use crate::text::Lang;
use std::path::PathBuf;
use theme::Palette;

/// What the user wants from the program as a whole.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Go(screens::Screen),
    Back,
    /// Typing on the start screen opens Watch.
    Type(String),
    /// Opens Watch or Judge, whichever suits the scene.
    Open(Scene),
    /// Opens Judge on a lay of the game, with what the game holds against it.
    Contest(Scene, Option<LayRefusal>),
    /// A pattern list, or a saved game.
    OpenFile(PathBuf),
    Notify(Notice),
    StartGame(Setup),
    ResumeGame(PathBuf),
    /// Without a file, the game at the table.
    ReplayGame(Option<PathBuf>),
    /// With the version of the view that the user saw.
    Play(Entry, usize),
    /// Computer players need not wait any longer.
    Hurry,
    CountRound,
    /// After a drop.
    CountAgain,
    /// The seat with this name is no longer a phone's.
    TakeSeat(String),
    CloseSecondWindow,
    Export(Scene, Format),
    CancelExport,
    ToggleFullscreen,
    Quit,
}

/// What every screen draws with.
pub struct Cx<'a> {
    pub lang: Lang,
    pub settings: &'a mut Settings,
    /// Each figure that the stage is to draw in this frame.
    pub shots: Vec<Shot>,
    pub intents: Vec<Intent>,
    /// What the screen shows, for the window's title.
    pub title: String,
    pub venue: Venue,
    /// Set by the big screen: whatever is drawn must be large.
    pub for_a_hall: bool,
    /// The next frame will differ even if nobody does anything. Otherwise the app may rest.
    pub is_moving: bool,
}

impl<'a> Cx<'a> {
    pub fn new(lang: Lang, settings: &'a mut Settings) -> Self {
        Self {
            lang,
            settings,
            shots: Vec::new(),
            intents: Vec::new(),
            title: String::new(),
            venue: Venue::default(),
            for_a_hall: false,
            is_moving: false,
        }
    }

    pub fn look(&self) -> Look {
        self.settings.look
    }

    pub fn palette(&self) -> &'static Palette {
        Palette::of(self.settings.look.theme)
    }
}
