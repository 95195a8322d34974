//! What is to be heard, and when. The platform plays it.

use super::next_frame::NextFrame;
use super::preferences::Preferences;

use crate::sound::Sound;
use bevy::prelude::*;
use std::time::Duration;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct PlaySound {
    pub sound: Sound,
    /// In seconds. The speaker keeps time better than frames do.
    pub delay: f64,
}

/// A sound that waits for its moment.
#[derive(Component)]
pub struct DelayedSound {
    sound: Sound,
    seconds: f32,
}

pub fn play_after(commands: &mut Commands, sound: Sound, seconds: f32) {
    commands.spawn((Name::new("Sound"), DelayedSound { sound, seconds }));
}

/// A sound without a delay is played in this frame if it is asked for before this set.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlaySounds;

pub fn plugin(app: &mut App) {
    app.add_message::<PlaySound>().add_systems(Update, play.in_set(PlaySounds));
}

fn play(
    mut commands: Commands,
    mut delayed_sounds: Query<(Entity, &mut DelayedSound)>,
    (time, preferences, mut next_frame): (Res<Time>, Res<Preferences>, ResMut<NextFrame>),
    mut sounded: MessageWriter<PlaySound>,
) {
    for (entity, mut delayed) in &mut delayed_sounds {
        delayed.seconds -= if delayed.is_added() { 0.0 } else { time.delta_secs() };
        if delayed.seconds > 0.0 {
            next_frame.wake_within(Duration::from_secs_f32(delayed.seconds.min(0.2)));
            continue;
        }
        sounded.write_batch((!preferences.settings.is_muted).then_some(PlaySound { sound: delayed.sound, delay: 0.0 }));
        commands.entity(entity).despawn();
    }
}
