//! The evening's recordings, and which turn each shows. A recording of a pattern that is still
//! hidden is on no list.

use super::VideoRequest;
use super::backend::VideoAccess;
use super::clip_view::ListedClip;
use crate::evening::EveningChange;
use crate::features::game::status::GameStatus;
use crate::features::game::views::GameViews;
use crate::review::{Clip, Recording};
use crate::rummy::game::Turn;
use crate::shell;
use crate::shell::navigation::ScreenHistory;
use crate::shell::next_frame::NextFrame;
use crate::shell::screen::Screen;
use crate::text::{Lang, name_of, tr};
use bevy::prelude::*;
use std::collections::HashSet;
use std::time::Duration;

/// The folder is polled this often while a recording is being finished.
const FINISHING_POLL_INTERVAL: Duration = Duration::from_millis(100);
/// The folder is polled this often while a phone may send a clip, or the review screen is shown.
const ACTIVE_POLL_INTERVAL: Duration = Duration::from_secs(1);
const IDLE_POLL_INTERVAL: Duration = Duration::from_secs(60);
/// A recording that is being finished is given up on if it is missed more often than this.
const MAX_MISSES: usize = 100;

#[derive(Resource, Default)]
pub struct Recordings {
    /// All recordings in the folder, the newest first.
    all: Vec<Recording>,
    /// The names of the recordings whose cards have been seen. They stay on the list when their
    /// game is left.
    revealed: HashSet<String>,
    last_poll: Option<Duration>,
    pending: Option<PendingRecording>,
}

/// A recording that has been stopped, and whose file is not yet finished.
struct PendingRecording {
    stem: String,
    /// Whether it is to be reviewed as soon as it is finished.
    opens_for_review: bool,
    /// The number of polls that have not found it.
    misses: usize,
}

impl Recordings {
    /// Polls the folder more often until the recording with this file stem appears.
    pub(super) fn wait_for(&mut self, stem: String, opens_for_review: bool) {
        self.pending = Some(PendingRecording {
            stem,
            opens_for_review,
            misses: 0,
        });
    }

    /// Returns the recordings that may be shown, each with its turn of this game if it has one.
    pub(super) fn visible<'a>(
        &'a self,
        game: Option<&'a GameViews>,
    ) -> impl Iterator<Item = (&'a Recording, Option<&'a Turn>)> {
        self.all.iter().filter_map(move |recording| {
            if let Some(game) = game
                && let Some(performance) = recording.performance_in(game.id.stem())
            {
                let view = &game.views.public;
                let turn = view
                    .turns
                    .iter()
                    .find(|turn| turn.performance == Some(performance))?;
                // Cards that nobody recognised went back into the hand, unseen.
                let is_revealed = turn.lay().is_some() || view.table.winners().is_some();
                is_revealed.then_some((recording, Some(turn)))
            } else {
                let is_revealed =
                    !recording.is_of_a_game() || self.revealed.contains(&recording.clip.name);
                is_revealed.then_some((recording, None))
            }
        })
    }

    /// Returns the newest clip of a performance. The caller must not show it before its lay is known.
    pub fn of_performance(&self, game: &str, performance: usize) -> Option<&Clip> {
        let recording = self
            .all
            .iter()
            .find(|recording| recording.performance_in(game) == Some(performance))?;
        Some(&recording.clip)
    }

    fn note_revealed(&mut self, game: Option<&GameViews>) {
        self.revealed = self
            .visible(game)
            .map(|(recording, _)| recording.clip.name.clone())
            .collect();
    }

    pub fn filmed_turns(&self, game: Option<&GameViews>) -> Vec<usize> {
        self.visible(game)
            .filter_map(|(_, turn)| turn.map(Turn::number))
            .collect()
    }

    /// Returns the visible recordings with their titles, the newest first.
    pub(super) fn listed(&self, game: Option<&GameViews>, lang: Lang) -> Vec<ListedClip> {
        let count = self.visible(game).count();
        let mut list = Vec::new();
        for (index, (recording, turn)) in self.visible(game).enumerate() {
            let title = match turn {
                Some(turn) => {
                    tr!(
                        lang,
                        "review-turn",
                        turn = turn.number(),
                        name = name_of(&turn.table, turn.table.turn)
                    )
                }
                None => tr!(lang, "review-take", number = count - index),
            };
            list.push(ListedClip {
                clip: recording.clip.clone(),
                title,
            });
        }
        list
    }
}

/// Deletes the recordings when asked to, polls their folder, and opens a clip that the user has
/// just recorded.
pub(super) fn refresh_recordings(
    (mut requests, mut changes): (MessageReader<VideoRequest>, MessageReader<EveningChange>),
    (mut recordings, mut next_frame): (ResMut<Recordings>, ResMut<NextFrame>),
    (backend, history, time): (Res<VideoAccess>, Res<ScreenHistory>, Res<Time<Real>>),
    (status, game): (Res<GameStatus>, Option<Res<GameViews>>),
    mut commands: Commands,
) {
    let deletions = requests
        .read()
        .filter(|&request| *request == VideoRequest::DeleteRecordings)
        .count();
    let new_evenings = changes
        .read()
        .filter(|&change| *change == EveningChange::BeginAnew)
        .count();
    if deletions > 0 || new_evenings > 0 {
        backend.delete_recordings();
        recordings.last_poll = None;
    }
    if game.as_ref().is_some_and(|game| game.is_changed()) {
        recordings.note_revealed(game.as_deref());
    }

    let interval = if recordings.pending.is_some() {
        next_frame.wake_within(FINISHING_POLL_INTERVAL);
        FINISHING_POLL_INTERVAL
    } else if !status.event.phone_players.is_empty() || history.current() == Screen::Review {
        ACTIVE_POLL_INTERVAL
    } else {
        IDLE_POLL_INTERVAL
    };
    if recordings
        .last_poll
        .is_some_and(|last_poll| time.elapsed() < last_poll + interval)
    {
        return;
    }
    let all = backend.recordings();
    next_frame.has_activity |= all != recordings.all;
    recordings.all = all;
    recordings.last_poll = Some(time.elapsed());
    recordings.note_revealed(game.as_deref());

    let Some(pending) = recordings.pending.take() else {
        return;
    };
    let finished = recordings
        .all
        .iter()
        .find(|recording| recording.clip.name.starts_with(&pending.stem));
    if let Some(clip) = finished.map(|recording| recording.clip.clone()) {
        if pending.opens_for_review && history.current() == Screen::Camera {
            commands.queue(|world: &mut World| shell::send(world, VideoRequest::Open(clip)));
        }
    } else if pending.misses < MAX_MISSES {
        recordings.pending = Some(PendingRecording {
            misses: pending.misses + 1,
            ..pending
        });
    }
}
