//! The animation of cards that fly from one place on the table to another. Each is an entity.

use crate::features::game::GameSystems;
use crate::features::game::views::{GameUpdate, GameViews};
use crate::rummy::Card;
use crate::rummy::game::{Event, Pile, Seat, Table};
use crate::shell::next_frame::NextFrame;
use bevy::prelude::*;

const FLIGHT_SECONDS: f32 = 0.7;
/// Each card starts this share of a flight later than the one before.
const STAGGER: f32 = 0.2;
/// This many cards fly to a player who joins the game.
const CARDS_FOR_JOINING: usize = 6;
/// This many cards stand for the whole discard pile when it is turned over.
const CARDS_FOR_TURNING_OVER: usize = 3;

/// A place on the table that holds cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TablePlace {
    Stock,
    Discards,
    Hand(Seat),
    Meld(usize),
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct FlyingCard {
    pub from: TablePlace,
    pub to: TablePlace,
    /// The card is `None` if it flies face down.
    pub card: Option<Card>,
    /// The progress runs from 0 to 1. While it is negative, the card is waiting to start.
    pub progress: f32,
}

impl FlyingCard {
    /// Returns the cards that an event moves. `table` is the table after the event.
    pub fn of(event: &Event, table: &Table) -> Vec<FlyingCard> {
        let (from, to, cards) = match *event {
            Event::Drew(seat, count) => {
                (TablePlace::Stock, TablePlace::Hand(seat), vec![None; count])
            }
            Event::Joined(seat, _) => (
                TablePlace::Stock,
                TablePlace::Hand(seat),
                vec![None; CARDS_FOR_JOINING],
            ),
            Event::Took { seat, from, card } => (
                if from == Pile::Stock {
                    TablePlace::Stock
                } else {
                    TablePlace::Discards
                },
                TablePlace::Hand(seat),
                vec![card],
            ),
            Event::Discarded(seat, ref cards) => {
                (TablePlace::Hand(seat), TablePlace::Discards, cards.clone())
            }
            Event::TurnedOver => (
                TablePlace::Discards,
                TablePlace::Stock,
                vec![None; CARDS_FOR_TURNING_OVER],
            ),
            Event::Laid(ref record) => {
                let meld =
                    TablePlace::Meld(record.meld.unwrap_or(table.melds.len().saturating_sub(1)));
                (
                    TablePlace::Hand(record.seat),
                    meld,
                    record.added().iter().copied().map(Some).collect(),
                )
            }
            _ => return Vec::new(),
        };
        cards
            .into_iter()
            .map(|card| FlyingCard {
                from,
                to,
                card,
                progress: 0.0,
            })
            .collect()
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            spawn_flying_cards.run_if(resource_exists::<GameViews>),
            move_flying_cards,
        )
            .chain()
            .in_set(GameSystems::Present),
    );
}

fn spawn_flying_cards(
    mut commands: Commands,
    mut updates: MessageReader<GameUpdate>,
    game: Res<GameViews>,
) {
    for update in updates.read() {
        let GameUpdate::Step(events) = update else {
            continue;
        };
        let flights = events
            .iter()
            .flat_map(|event| FlyingCard::of(event, &game.views.public.table));
        for (index, flight) in flights.enumerate() {
            commands.spawn((
                Name::new("Card"),
                FlyingCard {
                    progress: -STAGGER * index as f32,
                    ..flight
                },
            ));
        }
    }
}

fn move_flying_cards(
    mut commands: Commands,
    mut flights: Query<(Entity, &mut FlyingCard)>,
    time: Res<Time>,
    mut next_frame: ResMut<NextFrame>,
) {
    for (entity, mut flight) in &mut flights {
        next_frame.has_activity = true;
        flight.progress += time.delta_secs() / FLIGHT_SECONDS;
        if flight.progress >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
