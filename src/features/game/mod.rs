//! The card game: one chain of systems that runs it, and the screens on which it is set up, played, listed and replayed.

pub mod choices;
pub mod computers;
pub mod current_game;
pub mod kept_draft;
pub mod live;
pub mod notes;
pub mod opening;
pub mod referee;
pub mod replay;
pub mod requests;
pub mod reveal;
pub mod saved_games;
pub mod setup;
mod sound;
pub mod status;
pub mod table;
#[cfg(test)]
pub mod tests;
pub mod views;

use crate::performance::AdvanceClocks;
use crate::shell::files::TakeFiles;
use bevy::prelude::*;
use status::GameStatus;

/// The way of a move through a frame.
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

pub fn plugin(app: &mut App) {
    use TableSystems::*;
    app.configure_sets(Update, (AdvanceClocks, Collect, Referee, Record, Publish, Present).chain());
    app.configure_sets(Update, TakeFiles.before(Collect));
    app.init_resource::<GameStatus>();
    app.add_plugins((
        requests::plugin,
        referee::plugin,
        opening::plugin,
        computers::plugin,
        live::plugin,
        notes::plugin,
        sound::plugin,
    ));
    app.add_plugins((setup::plugin, table::plugin, saved_games::plugin, replay::plugin));
}
