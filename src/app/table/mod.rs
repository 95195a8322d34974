//! Running a game, as one chain of systems. It needs no window, and is tested without one.

mod computers;
mod flights;
mod referee;

#[cfg(test)]
pub mod tests;

pub use computers::Pace;
pub use flights::CardFlight;
pub use referee::{GamesFolder, Happened, Published};

use crate::rummy::game::Entry;
use bevy::prelude::*;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum TableSystems {
    /// The screen, computer players and timers all write the same message.
    Collect,
    /// The only writer of the game.
    Referee,
    /// Saves before anyone is told.
    Record,
    /// Makes the views, which are all that screens get.
    Publish,
    /// Entities follow the views.
    Present,
}

/// Someone's entry, made on the view with this version. A stale one is dropped, so that a double
/// tap counts once.
#[derive(Message, Clone, Debug)]
pub struct Play {
    pub entry: Entry,
    pub version: usize,
}

pub fn plugin(app: &mut App) {
    use TableSystems::*;
    app.add_message::<Play>().configure_sets(Update, (Collect, Referee, Record, Publish, Present).chain());
    app.add_plugins((referee::plugin, computers::plugin, flights::plugin));
}
