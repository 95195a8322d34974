//! An event: its guests and their phones, the standings, and the spectators' side game.

mod bets;
mod guests;
mod standings;

#[cfg(test)]
pub mod tests;

pub use bets::Bets;
pub use guests::{Application, Guest, GuestNumber, Guests, Role, Token, Unwelcome};
pub use standings::{Highlight, Results, Tally};

use serde::{Deserialize, Serialize};
use std::net::IpAddr;
use std::path::PathBuf;

/// All of an event that outlasts the program.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Evening {
    pub title: String,
    pub programme: Programme,
    /// This computer's address on the network that the host chose.
    pub network: Option<IpAddr>,
    pub guests: Guests,
    pub results: Results,
    /// The unfinished game that phones were playing. It is opened again with them.
    pub playing: Option<PathBuf>,
    /// Whether the audience could see the laptop during that game.
    pub laptop_is_public: bool,
}

/// Where the show between games takes its patterns from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Programme {
    #[default]
    Library,
    Favourites,
    List(PathBuf),
}

impl Evening {
    pub const LONGEST_TITLE: usize = 60;

    /// Forgets the guests and the standings. The old join code and tokens stop working.
    pub fn begin_anew(&mut self) {
        (self.guests, self.results, self.playing) = Default::default();
    }
}
