//! What the organiser has switched on: phones, the big screen and the show.

use bevy::prelude::*;
use std::net::SocketAddr;

/// What the organiser has switched on, for as long as the program runs. Systems start the server
/// and open the second window to match it.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct EventSwitches {
    /// Whether phones can join.
    pub phones: bool,
    /// Where to listen for phones. `None` means the evening's network, or else the likeliest one.
    pub listen_on: Option<SocketAddr>,
    /// The name of the big screen's monitor. `None` prefers a monitor other than the main one.
    pub monitor: Option<String>,
    /// Whether the big screen is open in a second window.
    pub second_window: bool,
    /// Whether the main window shows the big screen.
    pub main_window: bool,
    /// Whether the show runs even while a game is open.
    pub show_only: bool,
    /// Whether the audience can see the laptop's screen.
    pub laptop_is_public: bool,
}

impl EventSwitches {
    pub fn has_big_screen(&self) -> bool {
        self.second_window || self.main_window
    }

    /// Whether a big screen is open, and is not reserved for the show.
    pub fn big_screen_shows_games(&self) -> bool {
        self.has_big_screen() && !self.show_only
    }
}

/// A screen's request to change the [`EventSwitches`].
#[derive(Message, Clone, Debug, PartialEq)]
pub enum SwitchChange {
    /// Replace all the switches.
    Switch(EventSwitches),
    CloseSecondWindow,
}
