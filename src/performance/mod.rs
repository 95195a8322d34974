//! Performances are entities with clocks. One system advances them all, and says what happens in them.

pub mod actors;
pub mod clock;
pub mod show;

use crate::motion::Incident;
use crate::stage::layer::{Audio, Booking};
use bevy::prelude::*;
use clock::{Clock, PerformanceId};
use show::Show;
use std::sync::Arc;

#[derive(Component)]
#[require(Transform, Name::new("Performance"))]
pub struct Performance {
    pub id: PerformanceId,
    pub show: Arc<Show>,
    pub slowdown: f64,
    pub audio: Audio,
}

#[derive(Component, Deref, DerefMut)]
pub struct Running(pub Clock);

/// It belongs to the game. Any other lasts only while a screen books it.
#[derive(Component)]
pub struct Live;

/// What a camera's screen has booked in this frame.
#[derive(Component, Default)]
pub struct Bookings(pub Vec<Booking>);

/// A throw, a catch, a round or a drop.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct JugglingEvent {
    pub performance: Entity,
    pub incident: Incident,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct AdvanceClocks;

pub fn plugin(app: &mut App) {
    app.add_message::<JugglingEvent>().add_systems(Update, advance.in_set(AdvanceClocks));
}

fn advance(
    mut performances: Query<(Entity, &Performance, &mut Running)>,
    time: Res<Time>,
    mut juggled: MessageWriter<JugglingEvent>,
) {
    for (entity, Performance { show, slowdown, .. }, mut clock) in &mut performances {
        let before = clock.shown(show);
        clock.advance(show, time.delta_secs_f64(), *slowdown);
        let incidents = show.incidents(clock.routine, before..clock.shown(show));
        juggled.write_batch(incidents.into_iter().map(|(_, incident)| JugglingEvent { performance: entity, incident }));
    }
}

pub fn follow_bookings(
    mut commands: Commands,
    screens: Query<&Bookings>,
    mut performances: Query<(Entity, &mut Performance, &mut Running, Has<Live>)>,
) {
    let mut bookings = Vec::from_iter(screens.iter().flat_map(|bookings| &bookings.0));
    for (entity, mut performance, mut clock, is_live) in &mut performances {
        let id = performance.id;
        let booking = bookings.extract_if(.., |booking| booking.id == id).max_by_key(|booking| booking.clock.version);
        match booking {
            None if is_live => {}
            None => commands.entity(entity).despawn(),
            Some(booking) => {
                if booking.clock.version > clock.version {
                    clock.0 = booking.clock;
                }
                if !is_live {
                    *performance = Performance::of(booking);
                }
            }
        }
    }
    bookings.sort_by_key(|booking| booking.id);
    bookings.dedup_by_key(|booking| booking.id);
    for booking in bookings {
        commands.spawn((Performance::of(booking), Running(booking.clock)));
    }
}

impl Performance {
    fn of(&Booking { id, ref show, slowdown, audio, .. }: &Booking) -> Self {
        Self { id, show: show.clone(), slowdown, audio }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::motion::{Ending, Style};
    use crate::siteswap::Sequence;
    use crate::siteswap::tests::numbers;
    use bevy::time::TimeUpdateStrategy;
    use std::time::Duration;

    #[test]
    fn a_booked_performance_tells_each_throw_catch_round_and_drop_and_goes_with_its_booking() {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, plugin)).add_systems(PostUpdate, follow_bookings);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(70)));
        let show = Arc::new(Show::of(Sequence::from(&numbers("531")), &Style::default()));
        let mut clock = Clock::at_the_start(&show);
        clock.routine.ending = Some((12.0, Ending::Drop));
        let booking = Booking { id: PerformanceId::fresh(), show, clock, slowdown: 1.0, audio: Audio::Catches };
        let screen = app.world_mut().spawn(Bookings(vec![booking])).id();
        let mut incidents = Vec::new();
        for _ in 0..200 {
            app.update();
            incidents
                .extend(app.world_mut().resource_mut::<Messages<JugglingEvent>>().drain().map(|told| told.incident));
        }
        let count = |wanted| incidents.iter().filter(|&&incident| incident == wanted).count();
        assert_eq!([Incident::Throw, Incident::Catch, Incident::Round, Incident::Drop].map(count), [12, 11, 4, 1]);
        app.world_mut().despawn(screen);
        app.update();
        assert_eq!(app.world_mut().query::<&Performance>().iter(app.world()).count(), 0);
    }
}
