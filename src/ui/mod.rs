//! Drawing with egui. State goes in; intents and shots of the stage come out.

mod boxes;
mod cards;
mod chrome;
mod double_tap;
mod form;
pub mod hall;
mod icons;
pub mod intents;
mod judged;
mod keys;
mod ladder;
mod lay_view;
mod lens;
mod menu;
mod notices;
mod picture;
mod player;
mod qr;
pub mod screens;
mod share;
mod show;
mod stage;
pub mod surface;
pub mod table;
pub mod theme;
mod transport;
mod venue;
mod widgets;

pub use boxes::simplify_boxes;
pub use form::{Device, Form, Shape};
pub use intents::Intent;
pub use lens::Lens;
pub use notices::{Notice, notices};
pub use picture::Picture;
pub use stage::Shot;
pub use venue::{Switches, Venue};

use crate::scene::Scene;
use crate::store::{Look, Settings};
use crate::text::Lang;
use crate::ui::intents::Preference;
use theme::Palette;

/// What every screen draws with, and what it hands back.
pub struct Cx<'a> {
    pub lang: Lang,
    pub settings: &'a Settings,
    /// That of the settings, unless this picture is to differ.
    pub look: Look,
    pub device: Device,
    pub venue: Venue,
    /// Each figure that the stage is to draw in this frame.
    pub shots: Vec<Shot>,
    pub intents: Vec<Intent>,
    /// What the screen shows, for the window's title.
    pub title: String,
    /// The same for the browser's address, if a link can open it.
    pub scene: Option<Scene>,
    /// Set by the big screen: whatever is drawn must be large.
    pub for_a_hall: bool,
    /// The next frame will differ even if nobody does anything. Otherwise the app may rest.
    pub is_moving: bool,
    /// For whatever a screen leaves to chance in this frame.
    pub seed: u64,
}

impl<'a> Cx<'a> {
    pub fn new(lang: Lang, settings: &'a Settings) -> Self {
        Self {
            lang,
            settings,
            look: settings.look,
            device: Device::default(),
            venue: Venue::default(),
            shots: Vec::new(),
            intents: Vec::new(),
            title: String::new(),
            scene: None,
            for_a_hall: false,
            is_moving: false,
            seed: 0,
        }
    }

    pub fn ask(&mut self, intent: impl Into<Intent>) {
        self.intents.push(intent.into());
    }

    pub fn ask_all<I: Into<Intent>>(&mut self, intents: impl IntoIterator<Item = I>) {
        self.intents.extend(intents.into_iter().map(Into::into));
    }

    /// Asks for this look, if it is another.
    pub fn prefer(&mut self, look: Look) {
        if std::mem::replace(&mut self.look, look) != look {
            self.ask(Preference::Look(look));
        }
    }

    pub fn random(&self) -> rand::rngs::StdRng {
        rand::SeedableRng::seed_from_u64(self.seed)
    }

    pub fn palette(&self) -> &'static Palette {
        Palette::of(self.look.theme)
    }
}
