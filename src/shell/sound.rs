//! What is to be heard, and when. The platform plays it.

use super::next_frame::NextFrame;
use super::preferences::Preferences;
use crate::features::event::EventSwitches;
use crate::features::event::quiz::OpenQuiz;
use crate::features::game::TableSystems;
use crate::features::game::notes::PublicCount;
use crate::features::game::referee::{GameUpdate, GameViews};
use crate::features::game::reveal::Reveal;
use crate::motion::Incident;
use crate::performance::{AdvanceClocks, JugglingEvent, Performance, Running};
use crate::rummy::game::{Count, Event};
use crate::sound::Sound;
use crate::stage::layer::Audio;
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
struct DelayedSound {
    sound: Sound,
    seconds: f32,
}

fn cue(commands: &mut Commands, sound: Sound, seconds: f32) {
    commands.spawn((Name::new("Sound"), DelayedSound { sound, seconds }));
}

pub fn plugin(app: &mut App) {
    let systems = ((hear_catches, hear_the_game, hear_the_count, hear_the_quiz), play).chain();
    app.add_message::<PlaySound>().add_systems(Update, systems.after(TableSystems::Present));
    app.add_systems(Update, beat_the_time.after(AdvanceClocks));
}

/// Of one performance only, as the table and the big screen may each show the same lay at their own time.
fn hear_catches(
    mut commands: Commands,
    mut juggled: MessageReader<JugglingEvent>,
    performances: Query<(Entity, &Performance)>,
) {
    let audible = performances
        .iter()
        .filter(|(_, performance)| performance.audio == Audio::Catches)
        .max_by_key(|(_, performance)| performance.id);
    let (mut has_caught, audible) = (false, audible.map(|(entity, _)| entity));
    for &JugglingEvent { performance, incident } in juggled.read() {
        match incident {
            Incident::Catch => has_caught |= Some(performance) == audible,
            Incident::Drop => cue(&mut commands, Sound::Drop, 0.0),
            Incident::Throw | Incident::Round => {}
        }
    }
    if has_caught {
        cue(&mut commands, Sound::Catch, 0.0);
    }
}

/// Each beat is sent ahead with its delay, so that it is heard on time at any frame rate.
fn beat_the_time(
    performances: Query<(&Performance, &Running)>,
    preferences: Res<Preferences>,
    mut sounded: MessageWriter<PlaySound>,
    mut sent_until: Local<Option<f64>>,
) {
    const SECONDS_AHEAD: f64 = 0.15;
    let is_heard = |(own, clock): &(&Performance, &Running)| own.audio == Audio::Metronome && !clock.paused;
    let heard = performances.iter().find(is_heard).filter(|_| !preferences.settings.is_muted);
    let Some((Performance { show, slowdown, .. }, clock)) = heard else { return *sent_until = None };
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

/// In step with the big screen, if there is one.
fn hear_the_game(
    mut commands: Commands,
    mut happened: MessageReader<GameUpdate>,
    game: If<Res<GameViews>>,
    controls: Res<EventSwitches>,
    cues: Query<Entity, With<DelayedSound>>,
) {
    let is_staged = controls.has_big_screen() && !controls.show_only;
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
            cue(&mut commands, Sound::Card(place as u8), seconds);
        }
        for event in events {
            match event {
                Event::WrongGuess(..) => cue(&mut commands, Sound::Wrong, 0.0),
                Event::Recognised(_) | Event::RoundsDone(_) => cue(&mut commands, Sound::Right, 0.0),
                Event::WentBack(..) => cue(&mut commands, Sound::Wrong, reveal.map_or(0.0, Reveal::verdict)),
                Event::Laid(_) if !is_staged => cue(&mut commands, Sound::Card(0), 0.4),
                Event::Won(_) => cue(&mut commands, Sound::Win, reveal.map_or(0.7, Reveal::win)),
                _ => {}
            }
        }
    }
}

/// In quarters: a sound for each round would tell the pattern's length.
fn hear_the_count(mut commands: Commands, count: Res<PublicCount>, game: If<Res<GameViews>>, mut before: Local<usize>) {
    let quarter = if let Count::Rounds(done) = count.0 {
        (4 * done + 3) / game.views.public.table.rules.rounds.max(4)
    } else {
        0
    };
    if std::mem::replace(&mut *before, quarter) + 1 == quarter && quarter < 4 {
        cue(&mut commands, Sound::Count(quarter as u8), 0.0);
    }
}

fn hear_the_quiz(mut commands: Commands, quiz: Res<OpenQuiz>, mut before: Local<Option<u32>>) {
    let seconds = quiz.0.as_ref().map(|quiz| quiz.seconds);
    match seconds.filter(|_| std::mem::replace(&mut *before, seconds) != seconds) {
        Some(0) => cue(&mut commands, Sound::Right, 0.0),
        Some(1..=5) => cue(&mut commands, Sound::Tick, 0.0),
        _ => {}
    }
}

fn play(
    mut commands: Commands,
    mut cues: Query<(Entity, &mut DelayedSound)>,
    (time, preferences, mut next_frame): (Res<Time>, Res<Preferences>, ResMut<NextFrame>),
    mut sounded: MessageWriter<PlaySound>,
) {
    for (entity, mut cue) in &mut cues {
        cue.seconds -= if cue.is_added() { 0.0 } else { time.delta_secs() };
        if cue.seconds > 0.0 {
            next_frame.wake_within(Duration::from_secs_f32(cue.seconds.min(0.2)));
            continue;
        }
        sounded.write_batch((!preferences.settings.is_muted).then_some(PlaySound { sound: cue.sound, delay: 0.0 }));
        commands.entity(entity).despawn();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dev::testing::{Disk, idle};
    use crate::motion::Style;
    use crate::performance::clock::{Clock, PerformanceId};
    use crate::performance::show::Show;
    use crate::siteswap::Sequence;
    use crate::siteswap::tests::numbers;
    use bevy::time::TimeUpdateStrategy;

    #[test]
    fn the_metronome_is_even_although_frames_are_not() {
        let (mut app, show) = (idle(&Disk::default()), Show::of(Sequence::from(&numbers("441")), &Style::default()));
        let (beat, clock) = (show.beat_seconds(), Running(Clock::at_the_start(&show)));
        let (id, show) = (PerformanceId::fresh(), show.into());
        app.world_mut().spawn((Performance { id, show, slowdown: 1.0, audio: Audio::Metronome }, clock));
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
