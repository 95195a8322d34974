//! Keeping one level for each person. It is the last that was given for them, either in a game or
//! on the phone with which they joined.

use super::EventSystems;
use crate::evening::{Evening, EveningChange};
use crate::features::game::views::{GameUpdate, GameViews};
use crate::rummy::Level;
use crate::rummy::game::PlayerId;
use crate::shell::stored::Stored;
use crate::store::Settings;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            store_levels_from_game,
            store_levels_of_admitted_guests,
            update_guest_levels,
        )
            .chain()
            .in_set(EventSystems::UpdateEvening),
    );
}

/// Store the levels of a new game's players, and any level that changes during a game. An old game
/// that is opened again only supplies the levels that are missing.
fn store_levels_from_game(
    mut updates: MessageReader<GameUpdate>,
    game: If<Res<GameViews>>,
    mut settings: ResMut<Stored<Settings>>,
    mut previous: Local<Vec<(PlayerId, Level)>>,
) {
    let view = &game.views.public;
    let table = &view.table;
    for update in updates.read() {
        let players = table.humans().map(|seat| table.player(seat));
        let levels = Vec::from_iter(players.map(|player| (player.identity(), player.level)));
        for (id, level) in &levels {
            let is_new = match update {
                GameUpdate::Opened => view.version == 0 || settings.levels.of(id).is_none(),
                GameUpdate::Step(_) => !previous.contains(&(id.clone(), *level)),
                GameUpdate::Moved(_) => false,
            };
            if is_new {
                settings.levels.set(id.clone(), *level);
            }
        }
        *previous = levels;
    }
}

/// Store the level of a guest who is admitted. A phone that only takes over someone's seat does not
/// change that person's level.
fn store_levels_of_admitted_guests(
    mut changes: MessageReader<EveningChange>,
    evening: Res<Stored<Evening>>,
    mut settings: ResMut<Stored<Settings>>,
) {
    for change in changes.read() {
        if let EveningChange::Admit(number) = change
            && let Some(guest) = evening.guests.get(*number)
        {
            settings.levels.set(guest.player().identity(), guest.level);
        }
    }
}

/// Copy the stored levels to the guests, whose phones show them.
fn update_guest_levels(mut evening: ResMut<Stored<Evening>>, settings: Res<Stored<Settings>>) {
    evening.guests.follow_levels(|id| settings.levels.of(id));
}
