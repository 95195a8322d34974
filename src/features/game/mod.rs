//! The card game: the chain of systems that runs it, and the screens on which games are set up,
//! played, listed and replayed.

pub mod choices;
pub mod computers;
mod current_game;
pub mod guide;
pub mod kept_draft;
mod live;
mod notes;
pub mod opening;
pub mod referee;
mod replay;
pub mod requests;
pub mod reveal;
pub mod saved_games;
pub mod setup;
mod sound;
pub mod status;
pub mod table;
#[cfg(test)]
mod tests;
pub mod views;

use crate::performance::AdvanceClocks;
use crate::shell::files::TakeFiles;
use bevy::prelude::*;
use status::GameStatus;

/// The stages that a move passes through within one frame, in this order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum GameSystems {
    /// Turn the input of screens, phones, computer players and timers into `Play` messages.
    Collect,
    /// Apply the plays. No other stage changes the game.
    Referee,
    /// Save the game, before anyone is told of the move.
    Record,
    /// Make the views, which are all that screens get of the game.
    Publish,
    /// Update entities and screens to match the views.
    Present,
}

pub fn plugin(app: &mut App) {
    use GameSystems::*;
    app.configure_sets(
        Update,
        (AdvanceClocks, Collect, Referee, Record, Publish, Present).chain(),
    );
    app.configure_sets(Update, TakeFiles.before(Collect));
    app.init_resource::<GameStatus>();
    app.add_plugins((
        requests::plugin,
        referee::plugin,
        opening::plugin,
        computers::plugin,
        guide::plugin,
        live::plugin,
        notes::plugin,
        sound::plugin,
    ));
    app.add_plugins((
        setup::plugin,
        table::plugin,
        saved_games::plugin,
        replay::plugin,
    ));
}
