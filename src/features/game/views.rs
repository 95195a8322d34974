//! What the referee publishes about the open game. Screens and other features get nothing else of it.

use crate::rummy::game::Event;
use crate::rummy::game::Views;
use crate::siteswap::Numbers;
use crate::store::game_file::GameId;
use bevy::prelude::*;

#[derive(Resource)]
pub struct GameViews {
    pub views: Views,
    pub id: GameId,
}

/// The hidden lay, for computer players to look at and for counting its throws.
#[derive(Resource, Default)]
pub struct HiddenPerformance {
    pub thrown: Option<Numbers>,
    pub period: Option<usize>,
    pub trick: Option<crate::siteswap::Trick>,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum GameUpdate {
    Opened,
    Step(Vec<Event>),
    /// To a new file, from this one.
    Moved(GameId),
}
