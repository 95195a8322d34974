//! What the referee publishes about the open game. Screens and other features see nothing else of
//! the game.

use crate::rummy::game::{Event, Views};
use crate::siteswap::{Numbers, Trick, Variation};
use crate::store::game_file::GameId;
use bevy::prelude::*;

/// The views of the open game. This resource is absent while no game is open.
#[derive(Resource)]
pub struct GameViews {
    pub views: Views,
    pub id: GameId,
}

/// The hidden lay or trick that is being performed. Computer players look at it, and the round
/// count needs its period.
#[derive(Resource, Default)]
pub struct HiddenPerformance {
    pub thrown: Option<Numbers>,
    /// The props and arms that were declared with the lay.
    pub variation: Variation,
    pub period: Option<usize>,
    pub trick: Option<Trick>,
}

/// A message that tells how [`GameViews`] has changed.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum GameUpdate {
    /// A game has been opened. It may be the one that was open before.
    Opened,
    /// The game has taken one or more steps, with these events.
    Step(Vec<Event>),
    /// The game continues in a new file. The id is that of the old file.
    Moved(GameId),
}
