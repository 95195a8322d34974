//! An event: the phones, the big screen and the lobby.

mod audience;
mod awake;
mod lobby;
pub mod phones;
mod repertoire;

#[cfg(test)]
mod tests;

use super::canvas::{Surroundings, Wish};
use super::kept::{self, Kept};
use super::screens::Showing;
use super::table::{Happened, Published, Rounds, TableSystems};
use crate::evening::{Bets, Evening, Guest, Role};
use crate::ui::{Intent, Switches, Venue};
use bevy::prelude::*;
use phones::Serving;

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Controls(pub Switches);

#[derive(Resource, Default)]
struct SideGame(Bets);

pub fn plugin(app: &mut App) {
    app.add_plugins((without_windows, audience::plugin, awake::plugin, lobby::plugin, repertoire::plugin));
    app.add_systems(Startup, kept::load::<Evening>);
    // While phones are on, this copy of the program has the last word on the evening.
    let reload = kept::load::<Evening>.run_if(state_changed::<Showing>.and_then(not(resource_exists::<Serving>)));
    app.add_systems(Update, reload.before(TableSystems::Collect));
}

/// All but the screens. It needs a [`Kept`] evening.
fn without_windows(app: &mut App) {
    app.init_resource::<Controls>().init_resource::<SideGame>().init_resource::<Surroundings>();
    app.add_systems(Update, (take_seats, phones::resume, phones::take_calls).chain().in_set(TableSystems::Collect));
    // Phones are told last, when all that they are told is saved.
    let tell = (phones::switch, follow_the_game, kept::save::<Evening>, phones::publish, phones::reply, describe_venue);
    app.add_systems(Update, tell.chain().after(TableSystems::Present));
}

fn take_seats(mut wishes: MessageReader<Wish>, mut evening: ResMut<Kept<Evening>>) {
    for Wish(intent) in wishes.read() {
        if let Intent::TakeSeat(name) = intent {
            evening.0.value.guests.take_back(name);
        }
    }
}

fn follow_the_game(
    mut happened: MessageReader<Happened>,
    game: Option<Res<Published>>,
    mut evening: ResMut<Kept<Evening>>,
    mut bets: ResMut<SideGame>,
    controls: Res<Controls>,
) {
    let (Some(game), evening) = (game, &mut evening.0.value) else { return };
    let view = &game.views.public;
    for news in happened.read() {
        match news {
            Happened::Opened => bets.0 = Bets::default(),
            Happened::Step(events) => {
                bets.0.follow(events, &view.table, &mut evening.guests);
                evening.results.update(&game.name(), view);
            }
            Happened::Refused(_) => {}
        }
    }
    if controls.phones {
        evening.playing = view.table.winners().is_none().then(|| game.path.clone());
        evening.laptop_is_public = controls.laptop_is_public;
    }
}

fn describe_venue(
    mut surroundings: ResMut<Surroundings>,
    evening: Res<Kept<Evening>>,
    serving: Option<Res<Serving>>,
    controls: Res<Controls>,
    rounds: Res<Rounds>,
) {
    let guests = &evening.0.value.guests;
    let with_role = |role| guests.with_role(role).filter(|_| serving.is_some());
    surroundings.0 = Venue {
        invitation: serving.as_ref().map(|serving| serving.invitation(guests)),
        phone_players: with_role(Role::Player).map(Guest::player).collect(),
        waiting: with_role(Role::Waiting).count(),
        laptop_is_public: controls.laptop_is_public,
        rounds: rounds.0,
    };
}
