//! What is to be heard, and when. The platform plays it.

use super::alarm::Alarm;
use super::event::Controls;
use super::event::quiz::HallQuiz;
use super::performances::{Juggled, Performance};
use super::preferences::Preferences;
use super::table::{Happened, PublicCount, Published, TableSystems};
use crate::motion::Incident;
use crate::rummy::game::{Count, Event};
use crate::sound::Sound;
use crate::ui::hall::Reveal;
use bevy::prelude::*;
use std::time::Duration;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Sounded(pub Sound);

/// A sound that waits for its moment.
#[derive(Component)]
struct Cue {
    sound: Sound,
    seconds: f32,
}

fn cue(commands: &mut Commands, sound: Sound, seconds: f32) {
    commands.spawn((Name::new("Sound"), Cue { sound, seconds }));
}

pub fn plugin(app: &mut App) {
    let systems = ((hear_catches, hear_the_game, hear_the_count, hear_the_quiz), play).chain();
    app.add_message::<Sounded>().add_systems(Update, systems.after(TableSystems::Present));
}

/// Of one performance only, as the table and the big screen may each show the same lay at their own time.
fn hear_catches(
    mut commands: Commands,
    mut juggled: MessageReader<Juggled>,
    performances: Query<(Entity, &Performance)>,
) {
    let audible = performances
        .iter()
        .filter(|(_, performance)| performance.is_audible)
        .max_by_key(|(_, performance)| performance.id);
    let (mut has_caught, audible) = (false, audible.map(|(entity, _)| entity));
    for &Juggled { performance, incident } in juggled.read() {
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

/// In step with the big screen, if there is one.
fn hear_the_game(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    game: If<Res<Published>>,
    controls: Res<Controls>,
    cues: Query<Entity, With<Cue>>,
) {
    let is_staged = controls.has_big_screen() && !controls.show_only;
    for news in happened.read() {
        let events = if let Happened::Step(events) = news { &events[..] } else { &[] };
        if *news == Happened::Opened || events.iter().any(Reveal::is_cut_short_by) {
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
fn hear_the_count(mut commands: Commands, count: Res<PublicCount>, game: If<Res<Published>>, mut before: Local<usize>) {
    let quarter = if let Count::Rounds(done) = count.0 {
        (4 * done + 3) / game.views.public.table.rules.rounds.max(4)
    } else {
        0
    };
    if std::mem::replace(&mut *before, quarter) + 1 == quarter && quarter < 4 {
        cue(&mut commands, Sound::Count(quarter as u8), 0.0);
    }
}

fn hear_the_quiz(mut commands: Commands, quiz: Res<HallQuiz>, mut before: Local<Option<u32>>) {
    let seconds = quiz.0.as_ref().map(|quiz| quiz.seconds);
    match seconds.filter(|_| std::mem::replace(&mut *before, seconds) != seconds) {
        Some(0) => cue(&mut commands, Sound::Right, 0.0),
        Some(1..=5) => cue(&mut commands, Sound::Tick, 0.0),
        _ => {}
    }
}

fn play(
    mut commands: Commands,
    mut cues: Query<(Entity, &mut Cue)>,
    (time, preferences, mut alarm): (Res<Time>, Res<Preferences>, ResMut<Alarm>),
    mut sounded: MessageWriter<Sounded>,
) {
    for (entity, mut cue) in &mut cues {
        cue.seconds -= if cue.is_added() { 0.0 } else { time.delta_secs() };
        if cue.seconds > 0.0 {
            alarm.ring_within(Duration::from_secs_f32(cue.seconds.min(0.2)));
            continue;
        }
        sounded.write_batch((!preferences.settings.is_muted).then_some(Sounded(cue.sound)));
        commands.entity(entity).despawn();
    }
}
