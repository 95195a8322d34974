//! The features. Each has one folder and one plugin, with its messages, systems, screens and tests.
//!
//! A feature may import the features that are listed before it in [`plugin`]. It reaches the others
//! only by sending a `Navigation` message.

pub mod backup;
pub mod contest;
pub mod event;
pub mod export;
pub mod game;
pub mod home;
pub mod judge;
pub mod lessons;
pub mod library;
pub mod lists;
pub mod recap;
pub mod rules;
pub mod tournament;
pub mod trainer;
pub mod video;
pub mod watch;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        rules::plugin,
        export::plugin,
        game::plugin,
        home::plugin,
        judge::plugin,
        trainer::plugin,
        library::plugin,
        watch::plugin,
        video::plugin,
        contest::plugin,
        (lessons::plugin, lists::plugin),
        recap::plugin,
        tournament::plugin,
        event::plugin,
        backup::plugin,
    ));
}
