//! An entity for each card that is changing place.

use super::TableSystems;
use super::referee::{GameUpdate, GameViews};
use super::table::flights::FlyingCard;
use bevy::prelude::*;

#[derive(Component)]
pub struct CardFlight(pub FlyingCard);

const SECONDS: f32 = 0.7;
/// Each card waits this share of a flight for the one before.
const STAGGER: f32 = 0.2;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (launch.run_if(resource_exists::<GameViews>), fly).chain().in_set(TableSystems::Present));
}

fn launch(mut commands: Commands, mut happened: MessageReader<GameUpdate>, game: Res<GameViews>) {
    for news in happened.read() {
        let GameUpdate::Step(events) = news else { continue };
        for (index, flight) in
            events.iter().flat_map(|event| FlyingCard::of(event, &game.views.public.table)).enumerate()
        {
            commands.spawn((Name::new("Card"), CardFlight(FlyingCard { progress: -STAGGER * index as f32, ..flight })));
        }
    }
}

fn fly(mut commands: Commands, mut flights: Query<(Entity, &mut CardFlight)>, time: Res<Time>) {
    for (entity, mut flight) in &mut flights {
        flight.0.progress += time.delta_secs() / SECONDS;
        if flight.0.progress >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
