//! Drawing with egui. State goes in; intents and bookings of the stage come out.

use super::window::Device;
use crate::shell::intents::Intent;

use crate::features::game::event_status::Venue;

use super::theme::Palette;
use crate::performance::clock::{Clock, PerformanceId};
use crate::scene::Scene;
use crate::shell::intents::Preference;
use crate::stage::layer::{Booking, Spotlight};
use crate::store::{Look, Settings};
use crate::text::Lang;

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
