//! What is heard of a performance: its catches and drops, or the metronome.

use crate::motion::Incident;
use crate::performance::Audio;
use crate::performance::clock::Clock;
use crate::performance::{AdvanceClocks, JugglingEvent, Performance, Playing};
use crate::shell::preferences::Preferences;
use crate::shell::sound;
use crate::shell::sound::{PlaySound, PlaySounds};
use crate::sound::Sound;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (hear_catches, beat_the_time).after(AdvanceClocks).before(PlaySounds));
}

/// Of one performance only, as the table and the big screen may each show the same lay at their own time.
fn hear_catches(
    mut commands: Commands,
    mut juggled: MessageReader<JugglingEvent>,
    performances: Query<(Entity, &Performance, &Playing)>,
) {
    let audible = performances
        .iter()
        .filter(|(.., playing)| playing.audio == Some(Audio::Catches))
        .max_by_key(|(_, performance, _)| performance.id);
    let (mut has_caught, audible) = (false, audible.map(|(entity, ..)| entity));
    for &JugglingEvent { performance, incident } in juggled.read() {
        match incident {
            Incident::Catch => has_caught |= Some(performance) == audible,
            Incident::Drop => sound::play_after(&mut commands, Sound::Drop, 0.0),
            Incident::Throw | Incident::Round => {}
        }
    }
    if has_caught {
        sound::play_after(&mut commands, Sound::Catch, 0.0);
    }
}

/// Each beat is sent ahead with its delay, so that it is heard on time at any frame rate.
fn beat_the_time(
    performances: Query<(&Performance, &Playing, &Clock)>,
    preferences: Res<Preferences>,
    mut sounded: MessageWriter<PlaySound>,
    mut sent_until: Local<Option<f64>>,
) {
    const SECONDS_AHEAD: f64 = 0.15;
    let is_heard = |(_, playing, clock): &(&Performance, &Playing, &Clock)| {
        playing.audio == Some(Audio::Metronome) && !clock.paused
    };
    let heard = performances.iter().find(is_heard).filter(|_| !preferences.settings.is_muted);
    let Some((Performance { show, .. }, Playing { slowdown: Some(slowdown), .. }, clock)) = heard else {
        return *sent_until = None;
    };
    let (seconds, round) = (show.beat_seconds() * slowdown, show.acts.first().map_or(1.0, |act| act.score.round()));
    let until = clock.beat + SECONDS_AHEAD / seconds;
    // After a jump back, or a frame that came too late, it takes up the count from here.
    let from = sent_until.replace(until).filter(|&sent| sent <= until + 1.0).unwrap_or(clock.beat).max(clock.beat);
    *sent_until = Some(until.max(from));
    let end = clock.routine.ending.map_or(f64::INFINITY, |(end, _)| end);
    let beats = (from.floor() as i64 + 1..=until.floor() as i64).map(|beat| beat as f64).filter(|&beat| beat < end);
    sounded.write_batch(beats.map(|beat| PlaySound {
        sound: Sound::Beat(round > 1.0 && beat >= 0.0 && beat % round == 0.0),
        delay: (beat - clock.beat) * seconds,
    }));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dev::testing::{Disk, idle};
    use crate::motion::Style;
    use crate::performance::Audio;
    use crate::performance::clock::Clock;
    use crate::performance::show::Show;
    use crate::performance::{AlwaysPlaying, Performance, PerformanceHandle, Playing};
    use crate::shell::sound::PlaySound;
    use crate::siteswap::Sequence;
    use crate::siteswap::tests::numbers;
    use crate::sound::Sound;
    use bevy::time::TimeUpdateStrategy;
    use std::time::Duration;

    #[test]
    fn the_metronome_is_even_although_frames_are_not() {
        let (mut app, show) = (idle(&Disk::default()), Show::of(Sequence::from(&numbers("441")), &Style::default()));
        let (beat, clock) = (show.beat_seconds(), Clock::at_the_start(&show));
        let handle = PerformanceHandle::default();
        let playing = Playing { slowdown: Some(1.0), audio: Some(Audio::Metronome) };
        app.world_mut().spawn((Performance::new(&handle, show.into()), AlwaysPlaying, playing, clock));
        let mut heard = Vec::new();
        for milliseconds in [16, 90, 33, 7, 120].into_iter().cycle().take(100) {
            app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(milliseconds)));
            app.update();
            let now = app.world().resource::<Time>().elapsed_secs_f64();
            let mut sounded = app.world_mut().resource_mut::<Messages<PlaySound>>();
            heard.extend(sounded.drain().map(|PlaySound { sound, delay }| (now + delay, sound)));
        }
        assert!(heard.len() > 10 && heard.windows(2).all(|pair| (pair[1].0 - pair[0].0 - beat).abs() < 1e-6));
        // One beat counts the pupil in.
        assert!((0..).zip(&heard).all(|(place, &(_, sound))| sound == Sound::Beat(place % 3 == 1)), "{heard:?}");
    }
}
