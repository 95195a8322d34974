//! The sounds of a game: cards, guesses, the round count and the win.

use super::GameSystems;
use super::reveal::RevealTimeline;
use super::status::GameStatus;
use super::views::{GameUpdate, GameViews};
use crate::rummy::game::{Count, Event};
use crate::shell::sound::{self, DelayedSound, PlaySounds};
use crate::sound::Sound;
use bevy::prelude::*;

/// The seconds from a lay to the sound of its cards, when no big screen reveals them.
const CARD_DELAY: f32 = 0.4;
/// The seconds from a win to its fanfare, when no big screen reveals a winning lay.
const WIN_DELAY: f32 = 0.7;
/// The round count is heard in this many parts. A sound for each round would give away the length
/// of the hidden pattern.
const COUNT_PARTS: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (play_event_sounds, play_count_sounds)
            .after(GameSystems::Present)
            .before(PlaySounds),
    );
}

/// Play the sounds of the game's events. If a big screen reveals a lay, they keep in step with it.
fn play_event_sounds(
    mut commands: Commands,
    mut updates: MessageReader<GameUpdate>,
    game: If<Res<GameViews>>,
    status: Res<GameStatus>,
    delayed_sounds: Query<Entity, With<DelayedSound>>,
) {
    let is_on_big_screen = status.event.is_on_big_screen;
    for update in updates.read() {
        let events = if let GameUpdate::Step(events) = update {
            &events[..]
        } else {
            &[]
        };
        if *update == GameUpdate::Opened || events.iter().any(RevealTimeline::is_cut_short_by) {
            for entity in &delayed_sounds {
                commands.entity(entity).try_despawn();
            }
        }
        let revealed_lay = if is_on_big_screen {
            events.iter().find_map(Event::lay)
        } else {
            None
        };
        let reveal = revealed_lay
            .map(|record| RevealTimeline::of(record, game.views.public.table.real_cards));
        if let Some(reveal) = reveal {
            for (index, delay) in reveal.flip_sound_times().enumerate() {
                sound::play_after(&mut commands, Sound::Card(index as u8), delay);
            }
        }
        for event in events {
            let (event_sound, delay) = match event {
                Event::WrongGuess(..) => (Sound::Wrong, 0.0),
                Event::Recognised(_) | Event::RoundsDone(_) => (Sound::Right, 0.0),
                Event::WentBack(..) => (
                    Sound::Wrong,
                    reveal.map_or(0.0, RevealTimeline::verdict_time),
                ),
                Event::Laid(_) if !is_on_big_screen => (Sound::Card(0), CARD_DELAY),
                Event::Won(_) => (
                    Sound::Win,
                    reveal.map_or(WIN_DELAY, RevealTimeline::win_time),
                ),
                _ => continue,
            };
            sound::play_after(&mut commands, event_sound, delay);
        }
    }
}

/// Play a sound whenever the round count completes another part, except for the last part.
fn play_count_sounds(
    mut commands: Commands,
    status: Res<GameStatus>,
    game: If<Res<GameViews>>,
    mut previous_parts: Local<usize>,
) {
    let parts = if let Count::Rounds(done) = status.count {
        let rounds = game.views.public.table.rules.rounds;
        (COUNT_PARTS * done + (COUNT_PARTS - 1)) / rounds.max(COUNT_PARTS)
    } else {
        0
    };
    if parts == *previous_parts + 1 && parts < COUNT_PARTS {
        sound::play_after(&mut commands, Sound::Count(parts as u8), 0.0);
    }
    *previous_parts = parts;
}
