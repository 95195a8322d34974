//! The performance in which the figure juggles a player's hidden lay. The game spawns it, and all
//! screens show the same entity.

use super::GameSystems;
use super::status::GameStatus;
use super::views::{GameUpdate, GameViews};
use crate::motion::Style;
use crate::performance::clock::Clock;
use crate::performance::show::Show;
use crate::performance::{AlwaysPlaying, Performance, PerformanceHandle, Playing};
use crate::shell::preferences::Preferences;
use crate::siteswap::Sequence;
use crate::stage::playback::SharedPerformance;
use bevy::prelude::*;
use std::sync::Arc;

/// The marker of the figure's performance for a player. It holds that performance's number in the
/// game.
#[derive(Component)]
pub struct LivePerformance(usize);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, update_live_performance.in_set(GameSystems::Present));
}

/// Start the figure's performance when the game has a new one, and release the one that is over.
fn update_live_performance(
    mut commands: Commands,
    game: Option<Res<GameViews>>,
    preferences: Res<Preferences>,
    mut updates: MessageReader<GameUpdate>,
    mut running: Query<(Entity, &LivePerformance, &mut Playing)>,
    mut status: ResMut<GameStatus>,
) {
    let is_another_game = updates
        .read()
        .filter(|&update| *update == GameUpdate::Opened)
        .count()
        > 0;
    let wanted = game.as_ref().and_then(|game| {
        game.views
            .public
            .performance
            .zip(game.views.figure_pattern.as_ref())
    });
    // The performance is silent, because the rhythm of its catches would give away its throws.
    let playing = Playing {
        slowdown: Some(preferences.settings.look.slowdown.times()),
        audio: None,
    };

    if let Ok((entity, live, mut current_playing)) = running.single_mut() {
        if !is_another_game && wanted.is_some_and(|(number, _)| number == live.0) {
            current_playing.set_if_neq(playing);
            return;
        }
        // The entity is not despawned here. The screens that show it keep it alive, so that the
        // figure can collect or drop its props.
        commands
            .entity(entity)
            .remove::<(LivePerformance, AlwaysPlaying)>();
        status.live = None;
    }
    if let Some((number, &(ref thrown, variation))) = wanted {
        let show = Arc::new(Show::of(
            Sequence::from(thrown),
            &Style {
                variation,
                ..Style::default()
            },
        ));
        let handle = PerformanceHandle::default();
        let performance = Performance::new(&handle, show.clone());
        commands.spawn((
            performance,
            Clock::at_the_start(&show),
            playing,
            AlwaysPlaying,
            LivePerformance(number),
        ));
        status.live = Some(SharedPerformance { handle, show });
    }
}
