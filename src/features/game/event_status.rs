//! The event around the screens: phones, a projector, and an audience.

use crate::evening::{EncryptionObstacle, GuestNumber, Invitation, People};
use crate::performance::clock::PerformanceId;
use crate::rummy::game::{Count, Player, PlayerId};
use crate::shell::recording_indicator::RecordingIndicator;
use std::net::SocketAddr;

/// What the organiser has switched on, for as long as the program runs. The app's systems follow it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Switches {
    pub phones: bool,
    /// Where to listen for phones. Without it, the evening's network or the likeliest is taken.
    pub listen_on: Option<SocketAddr>,
    /// For the big screen, by its name. Without one, a monitor beside the main one is taken.
    pub monitor: Option<String>,
    pub second_window: bool,
    pub main_window: bool,
    /// The show runs even while a game is open.
    pub show_only: bool,
    pub laptop_is_public: bool,
}

impl Switches {
    pub fn has_big_screen(&self) -> bool {
        self.second_window || self.main_window
    }
}

/// What every screen may know of the event.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Venue {
    /// While phones can join.
    pub invitation: Option<Invitation>,
    /// The admitted guests.
    pub phone_players: Vec<Player>,
    /// Those of them whose phone is locked, or out of reach.
    pub away: Vec<PlayerId>,
    /// The admitted guests who play on the laptop, because their phone has neither encryption nor leave to go without.
    pub on_laptop: Vec<PlayerId>,
    /// The phones that do not use encryption, and why.
    pub obstacles: Vec<(GuestNumber, EncryptionObstacle)>,
    pub people: People,
    pub online: Vec<GuestNumber>,
    /// How many guests have asked to play.
    pub waiting: usize,
    /// The audience can see the laptop's screen.
    pub laptop_is_public: bool,
    /// Of the performance that is under way.
    pub count: Count,
    /// How much of its rounds the figure has juggled, from 0 to 1.
    pub progress: f32,
    /// That performance.
    pub live: Option<PerformanceId>,
    pub camera: RecordingIndicator,
    /// Those of which there is a clip.
    pub filmed_turns: Vec<usize>,
    pub handouts: SharedLessons,
}

/// The texts of the lessons that the hall can take home.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SharedLessons {
    /// While there are any, they have the big screen.
    pub pinned: Vec<String>,
    /// To phones and in the show: the last that were pinned, or the latest game's if that has gone on since.
    pub offered: Vec<String>,
}

impl Venue {
    pub fn has_phone(&self, player: &Player) -> bool {
        let id = player.identity();
        let is_admitted = self.phone_players.iter().any(|guest| guest.identity() == id);
        player.is_human() && is_admitted && !self.on_laptop.contains(&id)
    }

    pub fn obstacle(&self, guest: GuestNumber) -> Option<EncryptionObstacle> {
        self.obstacles.iter().find(|(number, _)| *number == guest).map(|&(_, obstacle)| obstacle)
    }
}
