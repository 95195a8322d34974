//! A person has one level. It is the last that was given for them: in a game, or on the phone on which they arrive.

use super::EventSystems;
use crate::evening::{Evening, EveningChange};
use crate::features::game::views::{GameUpdate, GameViews};
use crate::rummy::Level;
use crate::rummy::game::PlayerId;
use crate::shell::stored::Stored;
use crate::store::Settings;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (note_games, note_arrivals, tell_phones).chain().in_set(EventSystems::Follow));
}

/// A game that is only opened again says nothing new about its players.
fn note_games(
    mut happened: MessageReader<GameUpdate>,
    game: If<Res<GameViews>>,
    mut settings: ResMut<Stored<Settings>>,
    mut known: Local<Vec<(PlayerId, Level)>>,
) {
    let (view, table) = (&game.views.public, &game.views.public.table);
    for news in happened.read() {
        let now = Vec::from_iter(table.humans().map(|seat| (table.player(seat).identity(), table.player(seat).level)));
        for (id, level) in &now {
            let is_news = match news {
                GameUpdate::Opened => view.version == 0 || settings.levels.of(id).is_none(),
                GameUpdate::Step(_) => !known.contains(&(id.clone(), *level)),
                GameUpdate::Moved(_) => false,
            };
            if is_news {
                settings.levels.set(id.clone(), *level);
            }
        }
        *known = now;
    }
}

/// Someone who is admitted brings their level. A phone that is only given a seat does not.
fn note_arrivals(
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

fn tell_phones(mut evening: ResMut<Stored<Evening>>, settings: Res<Stored<Settings>>) {
    evening.guests.follow_levels(|id| settings.levels.of(id));
}
