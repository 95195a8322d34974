//! The slow-motion replay of a lay that has just been filmed. The game never waits for it.

use super::backend::VideoAccess;
use super::camera::LiveCamera;
use super::clip_view::ClipView;
use super::excerpt::Excerpt;
use super::player::FALLBACK_FRAME_SECONDS;
use super::recordings::Recordings;
use crate::features::game::status::GameStatus;
use crate::features::game::views::GameViews;
use crate::rummy::game::{Event, Phase};
use crate::shell::preferences::Preferences;
use crate::text::name_of;
use bevy::prelude::*;
use std::ops::Range;

/// This much of the clip is replayed.
const REPLAYED_SECONDS: f64 = 3.0;
/// The replay is this many times as slow as the figure.
const EXTRA_SLOWDOWN: f64 = 1.5;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum InstantReplayRequest {
    /// The big screen has begun to show the replay.
    Begin,
    Pause(bool),
    Step {
        forwards: bool,
    },
}

#[derive(Resource, Default)]
pub struct InstantReplay {
    /// The game and the number of the performance that was filmed last, until its replay is over.
    performance: Option<(String, usize)>,
    pub(super) excerpt: Option<Excerpt>,
    /// The part of the clip that is replayed. It is known once the lay has been revealed and judged.
    seconds: Option<Range<f64>>,
    has_begun: bool,
}

impl InstantReplay {
    pub(super) fn is_ready(&self) -> bool {
        self.seconds.is_some()
    }

    /// The replay, from when it is ready until it has been played.
    pub fn view(&self) -> Option<&ClipView> {
        let view = self.excerpt.as_ref()?.view();
        (self.is_ready() && view.texture.is_some()).then_some(view)
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<InstantReplayRequest>()
        .init_resource::<InstantReplay>();
}

/// Reads a performance's clip as soon as it is finished, and judges it once the cards have been laid.
pub(super) fn choose_clip(
    mut replay: ResMut<InstantReplay>,
    (camera, recordings, backend): (Res<LiveCamera>, Res<Recordings>, Res<VideoAccess>),
    (game, status, preferences): (Option<Res<GameViews>>, Res<GameStatus>, Res<Preferences>),
) {
    let Some(game) = game.filter(|_| status.event.is_on_big_screen && !status.is_contested) else {
        *replay = default();
        return;
    };
    let view = &game.views.public;
    if matches!(view.table.phase, Phase::Performing(_) | Phase::Trick(_)) {
        *replay = InstantReplay {
            performance: camera.filmed_performance(),
            ..default()
        };
        return;
    }
    let Some((name, performance)) = replay
        .performance
        .clone()
        .filter(|(name, _)| name == game.id.stem())
    else {
        *replay = default();
        return;
    };
    let turn = view
        .turns
        .iter()
        .rfind(|turn| turn.performance == Some(performance));
    let laid = turn
        .into_iter()
        .flat_map(|turn| &turn.events)
        .find_map(|event| match event {
            Event::Laid(record) if record.thrown.is_siteswap() => Some(record),
            _ => None,
        });
    // The cards have gone back, or their reveal has been undone.
    if laid.is_none() && (view.performance != Some(performance) || replay.is_ready()) {
        *replay = default();
        return;
    }

    let Some(clip) = recordings.of_performance(&name, performance) else {
        return;
    };
    let excerpt = replay
        .excerpt
        .get_or_insert_with(|| Excerpt::open(&backend, clip.clone(), camera.choice_for(clip)));
    if let Some(record) = laid {
        excerpt.set_lay(&backend, record);
        excerpt.0.view.title = name_of(&view.table, record.seat);
        excerpt.0.view.figure = Some(preferences.settings.cast.seat(&view.table, record.seat));
    }
    let polled = excerpt.poll(REPLAYED_SECONDS);
    let shows_nothing = excerpt
        .view()
        .detected_throws()
        .is_some_and(|detected| detected.throws.is_empty());
    match polled {
        Ok(seconds) if !shows_nothing || laid.is_none() => replay.seconds = seconds,
        // Nobody has asked for this clip, so nobody is told that it is of no use.
        _ => *replay = default(),
    }
}

pub(super) fn play(
    mut replay: ResMut<InstantReplay>,
    mut requests: MessageReader<InstantReplayRequest>,
    time: Res<Time>,
    preferences: Res<Preferences>,
) {
    let InstantReplay {
        excerpt: Some(Excerpt(clip)),
        seconds: Some(seconds),
        has_begun,
        ..
    } = &mut *replay
    else {
        requests.clear();
        return;
    };
    let view = &mut clip.view;
    for request in requests.read() {
        match *request {
            InstantReplayRequest::Begin => *has_begun = true,
            InstantReplayRequest::Pause(is_paused) => view.is_paused = is_paused,
            InstantReplayRequest::Step { forwards } => {
                view.seconds += if forwards {
                    FALLBACK_FRAME_SECONDS
                } else {
                    -FALLBACK_FRAME_SECONDS
                }
            }
        }
    }
    view.seconds = if *has_begun {
        view.seconds.max(seconds.start).min(seconds.end)
    } else {
        seconds.start
    };

    let is_playing = *has_begun && !view.is_paused;
    let speed = if is_playing {
        (EXTRA_SLOWDOWN * preferences.settings.look.slowdown.times()).recip()
    } else {
        0.0
    };
    if let Some(frame) = clip.decoder.frame(view.seconds, speed) {
        clip.frame = Some(frame);
        view.seconds += speed * time.delta_secs_f64();
    }
    if is_playing && view.seconds >= seconds.end {
        *replay = default();
    }
}
