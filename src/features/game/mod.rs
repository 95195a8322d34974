//! Running a game, as one chain of systems. It needs no window, and is tested without one.

pub mod computers;
pub mod event_status;
pub mod flights;
pub mod live;
pub mod notes;
pub mod opening;
pub mod referee;
pub mod replay;
pub mod reveal;
pub mod saved_games;
pub mod setup;
pub mod table;
#[cfg(test)]
pub mod tests;

use crate::features::video::camera_count;

use crate::performance::AdvanceClocks;
use crate::rummy::game::Entry;
use bevy::prelude::*;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum TableSystems {
    /// The screen, phones, computer players and timers all write the same message.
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
    /// A phone's play is answered by a [`Ruling`] with this number.
    pub ticket: Option<usize>,
}

impl Play {
    pub fn new(entry: Entry, version: usize) -> Self {
        Self { entry, version, ticket: None }
    }
}

pub fn plugin(app: &mut App) {
    use TableSystems::*;
    app.add_message::<Play>()
        .configure_sets(Update, (AdvanceClocks, Collect, Referee, Record, Publish, Present).chain());
    app.add_plugins((
        referee::plugin,
        computers::plugin,
        flights::plugin,
        live::plugin,
        notes::plugin,
        replay::plugin,
        camera_count::plugin,
    ));
}
