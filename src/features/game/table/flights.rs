//! Cards on their way from one place to another.

use crate::features::game::TableSystems;
use crate::features::game::views::{GameUpdate, GameViews};
use crate::rummy::Card;
use crate::rummy::game::{Event, Pile, Seat, Table};
use crate::shell::next_frame::NextFrame;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TablePlace {
    Stock,
    Discards,
    Hand(Seat),
    Meld(usize),
}

use bevy::prelude::*;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct FlyingCard {
    pub from: TablePlace,
    pub to: TablePlace,
    /// None if it flies face down.
    pub card: Option<Card>,
    /// From 0 to 1; below 0 it is still waiting.
    pub progress: f32,
}

impl FlyingCard {
    /// The cards that an event moves. `table` is as it is afterwards.
    pub fn of(event: &Event, table: &Table) -> Vec<FlyingCard> {
        let (from, to, cards) = match *event {
            Event::Drew(seat, count) => (TablePlace::Stock, TablePlace::Hand(seat), vec![None; count]),
            Event::Joined(seat, _) => (TablePlace::Stock, TablePlace::Hand(seat), vec![None; 6]),
            Event::Took { seat, from, card } => (
                if from == Pile::Stock { TablePlace::Stock } else { TablePlace::Discards },
                TablePlace::Hand(seat),
                vec![card],
            ),
            Event::Discarded(seat, ref cards) => (TablePlace::Hand(seat), TablePlace::Discards, cards.clone()),
            Event::TurnedOver => (TablePlace::Discards, TablePlace::Stock, vec![None; 3]),
            Event::Laid(ref record) => {
                let meld = TablePlace::Meld(record.meld.unwrap_or(table.melds.len().saturating_sub(1)));
                (TablePlace::Hand(record.seat), meld, record.added().iter().copied().map(Some).collect())
            }
            _ => return Vec::new(),
        };
        cards.into_iter().map(|card| FlyingCard { from, to, card, progress: 0.0 }).collect()
    }
}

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
            commands.spawn((Name::new("Card"), FlyingCard { progress: -STAGGER * index as f32, ..flight }));
        }
    }
}

fn fly(
    mut commands: Commands,
    mut flights: Query<(Entity, &mut FlyingCard)>,
    time: Res<Time>,
    mut next_frame: ResMut<NextFrame>,
) {
    for (entity, mut flight) in &mut flights {
        next_frame.has_news = true;
        flight.progress += time.delta_secs() / SECONDS;
        if flight.progress >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
