//! What is heard of a game: cards, guesses, the count and the win.

use super::TableSystems;
use super::reveal::Reveal;
use super::status::GameStatus;
use super::views::{GameUpdate, GameViews};
use crate::rummy::game::Count;
use crate::rummy::game::Event;
use crate::shell::sound;
use crate::shell::sound::{DelayedSound, PlaySounds};
use crate::sound::Sound;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (hear_the_game, hear_the_count).after(TableSystems::Present).before(PlaySounds));
}

/// In step with the big screen, if there is one.
fn hear_the_game(
    mut commands: Commands,
    mut happened: MessageReader<GameUpdate>,
    game: If<Res<GameViews>>,
    status: Res<GameStatus>,
    cues: Query<Entity, With<DelayedSound>>,
) {
    let is_staged = status.event.is_on_big_screen;
    for news in happened.read() {
        let events = if let GameUpdate::Step(events) = news { &events[..] } else { &[] };
        if *news == GameUpdate::Opened || events.iter().any(Reveal::is_cut_short_by) {
            cues.iter().for_each(|cue| commands.entity(cue).try_despawn());
        }
        let reveal = events
            .iter()
            .find_map(Event::lay)
            .filter(|_| is_staged)
            .map(|record| Reveal::of(record, game.views.public.table.real_cards));
        for (place, seconds) in reveal.iter().flat_map(Reveal::flips).enumerate() {
            sound::play_after(&mut commands, Sound::Card(place as u8), seconds);
        }
        for event in events {
            match event {
                Event::WrongGuess(..) => sound::play_after(&mut commands, Sound::Wrong, 0.0),
                Event::Recognised(_) | Event::RoundsDone(_) => sound::play_after(&mut commands, Sound::Right, 0.0),
                Event::WentBack(..) => {
                    sound::play_after(&mut commands, Sound::Wrong, reveal.map_or(0.0, Reveal::verdict))
                }
                Event::Laid(_) if !is_staged => sound::play_after(&mut commands, Sound::Card(0), 0.4),
                Event::Won(_) => sound::play_after(&mut commands, Sound::Win, reveal.map_or(0.7, Reveal::win)),
                _ => {}
            }
        }
    }
}

/// In quarters: a sound for each round would tell the pattern's length.
fn hear_the_count(mut commands: Commands, status: Res<GameStatus>, game: If<Res<GameViews>>, mut before: Local<usize>) {
    let quarter = if let Count::Rounds(done) = status.count {
        (4 * done + 3) / game.views.public.table.rules.rounds.max(4)
    } else {
        0
    };
    if std::mem::replace(&mut *before, quarter) + 1 == quarter && quarter < 4 {
        sound::play_after(&mut commands, Sound::Count(quarter as u8), 0.0);
    }
}
