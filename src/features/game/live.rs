//! The figure's performance for a player. It belongs to the game, and every screen shows this one.

use super::TableSystems;
use super::referee::{GameUpdate, GameViews};
use super::table::table_stage::style_of;
use crate::performance::clock::{Clock, PerformanceId};
use crate::performance::show::Show;
use crate::performance::{Live, Performance, Running};
use crate::shell::preferences::Preferences;
use crate::siteswap::Sequence;
use crate::stage::layer::Audio;
use bevy::prelude::*;

/// The performance's number in its game.
#[derive(Component)]
struct Number(usize);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_the_game.in_set(TableSystems::Present));
}

fn follow_the_game(
    mut commands: Commands,
    (game, preferences): (Option<Res<GameViews>>, Res<Preferences>),
    mut happened: MessageReader<GameUpdate>,
    mut running: Query<(Entity, &Number, &mut Performance)>,
) {
    let is_another_game = happened.read().filter(|&news| *news == GameUpdate::Opened).count() > 0;
    let mut wanted = game.as_ref().and_then(|game| game.views.public.performance.zip(game.views.on_stage.as_ref()));
    let slowdown = preferences.settings.look.slowdown.times();
    for (entity, number, mut performance) in &mut running {
        performance.slowdown = slowdown;
        if wanted.take_if(|(wanted, _)| *wanted == number.0 && !is_another_game).is_none() {
            commands.entity(entity).despawn();
        }
    }
    if let Some((number, (thrown, variation))) = wanted {
        let show = Show::of(Sequence::from(thrown), &style_of(*variation));
        let clock = Running(Clock::at_the_start(&show));
        let performance =
            Performance { id: PerformanceId::fresh(), show: show.into(), slowdown, audio: Audio::Silence };
        commands.spawn((Live, Number(number), clock, performance));
    }
}
