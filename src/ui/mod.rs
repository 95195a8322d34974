//! Drawing with egui. State goes in; intents and bookings of the stage come out.

mod annotations;
mod boxes;
mod cards;
mod chrome;
pub mod clock;
mod double_tap;
mod figures;
mod form;
pub mod hall;
mod icons;
pub mod intents;
mod judged;
mod keys;
mod ladder;
mod lay_view;
pub mod layer;
mod lens;
mod menu;
mod notices;
mod picture;
mod playback;
mod qr;
pub mod screens;
mod share;
pub mod show;
mod stage;
pub mod stand_in_font;
pub mod surface;
pub mod table;
pub mod theme;
mod transport;
mod tricks;
mod venue;
pub mod video;
pub mod whole_text;
mod widgets;

pub use boxes::simplify_boxes;
pub use form::{Device, Orientation, WindowLayout};
pub use intents::Intent;
pub use lens::Lens;
pub use notices::{Notice, bad_news, good_news};
pub use picture::ExportPicture;
pub use venue::{SharedLessons, Switches, Venue};

use crate::scene::Scene;
use crate::store::{Look, Settings};
use crate::text::Lang;
use crate::ui::intents::Preference;
use clock::{Clock, PerformanceId};
use layer::{Booking, Spotlight};
use theme::Palette;

/// What every screen draws with, and what it hands back.
pub struct Cx<'a> {
    pub lang: Lang,
    pub settings: &'a Settings,
    /// That of the settings, unless this picture is to differ.
    pub look: Look,
    pub device: Device,
    pub venue: Venue,
    /// Of the performances that are running.
    pub clocks: Vec<(PerformanceId, Clock)>,
    pub bookings: Vec<Booking>,
    /// Where the big screen's one curtain is to be lit.
    pub spotlight: Option<Spotlight>,
    pub intents: Vec<Intent>,
    /// What the screen shows, for the window's title.
    pub title: String,
    /// What is asked now, or the verdict, for a screen reader to say when it changes.
    pub announcement: String,
    /// What the screen shows, for the browser's address, if a link can open it.
    pub scene: Option<Scene>,
    /// The same for lessons.
    pub lessons: Vec<String>,
    /// Set by the big screen: whatever is drawn must be large.
    pub for_big_screen: bool,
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
            clocks: Vec::new(),
            bookings: Vec::new(),
            spotlight: None,
            intents: Vec::new(),
            title: String::new(),
            announcement: String::new(),
            scene: None,
            lessons: Vec::new(),
            for_big_screen: false,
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
