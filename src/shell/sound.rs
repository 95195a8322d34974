//! Schedules sounds. The platform plays each one when it receives a [`PlaySound`].

use super::next_frame::NextFrame;
use super::preferences::Preferences;
use crate::sound::Sound;
use bevy::prelude::*;
use std::time::Duration;

/// The longest that the app sleeps while a sound is waiting.
const MAX_SLEEP_SECONDS: f32 = 0.2;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct PlaySound {
    pub sound: Sound,
    /// How many seconds the audio output waits before it plays. It keeps time better than frames.
    pub delay: f64,
}

/// A sound that is played when its countdown has run out.
#[derive(Component)]
pub struct DelayedSound {
    sound: Sound,
    seconds_left: f32,
}

pub fn play_after(commands: &mut Commands, sound: Sound, seconds: f32) {
    commands.spawn((
        Name::new("Sound"),
        DelayedSound {
            sound,
            seconds_left: seconds,
        },
    ));
}

/// A sound without a delay is played in this frame if it is asked for before this set.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlaySounds;

pub fn plugin(app: &mut App) {
    app.add_message::<PlaySound>()
        .add_systems(Update, play_due_sounds.in_set(PlaySounds));
}

fn play_due_sounds(
    mut commands: Commands,
    mut delayed_sounds: Query<(Entity, &mut DelayedSound)>,
    time: Res<Time>,
    preferences: Res<Preferences>,
    mut next_frame: ResMut<NextFrame>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for (entity, mut delayed) in &mut delayed_sounds {
        if !delayed.is_added() {
            delayed.seconds_left -= time.delta_secs();
        }
        if delayed.seconds_left > 0.0 {
            next_frame.wake_within(Duration::from_secs_f32(
                delayed.seconds_left.min(MAX_SLEEP_SECONDS),
            ));
            continue;
        }
        if !preferences.settings.is_muted {
            sounds.write(PlaySound {
                sound: delayed.sound,
                delay: 0.0,
            });
        }
        commands.entity(entity).despawn();
    }
}
