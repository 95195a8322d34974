//! What the organiser has switched on: phones, the big screen and the show.

use bevy::prelude::*;
use std::net::SocketAddr;

/// What the organiser has switched on, for as long as the program runs. The app's systems follow it.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct EventSwitches {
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

impl EventSwitches {
    pub fn has_big_screen(&self) -> bool {
        self.second_window || self.main_window
    }
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum SwitchChange {
    Switch(EventSwitches),
    CloseSecondWindow,
}
