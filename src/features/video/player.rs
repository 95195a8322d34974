//! Opens, analyses, judges and plays the clip that is being reviewed. All screens share its clock.

use super::VideoRequest;
use super::backend::VideoAccess;
use super::camera::LiveCamera;
use super::clip_view::ClipView;
use super::open_clip::OpenClip;
use super::recordings::Recordings;
use crate::features::game::views::GameViews;
use crate::review::{Claim, Clip, Jugglers};
use crate::rummy::game::Turn;
use crate::shell::navigation::{Navigation, Navigator, ScreenHistory};
use crate::shell::next_frame::NextFrame;
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::screen::Screen;
use crate::siteswap::{PropKind, typed};
use crate::text::{Lang, tr};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

const MAX_CACHED_ANALYSES: usize = 8;
/// While a clip is read, the screen is drawn only this often, which leaves the time to the reader.
const READING_POLL_INTERVAL: Duration = Duration::from_millis(250);
/// A step by one frame is this long if the backend does not know the adjacent frame's time.
pub(super) const FALLBACK_FRAME_SECONDS: f64 = 1.0 / 30.0;

/// Holds the clip that is being reviewed, if there is one.
#[derive(Resource, Default)]
pub struct ClipPlayer {
    pub(super) open_clip: Option<OpenClip>,
    /// The number of clips that have been opened, from which each gets its id.
    opened_count: usize,
    /// The turn that is being contested.
    contested_turn: Option<usize>,
    /// The throws detected in the latest recordings, the newest first, so that an audience need
    /// not wait for an analysis twice. Recordings never change.
    cached_analyses: VecDeque<(Clip, PropKind, Arc<Jugglers>)>,
}

impl ClipPlayer {
    pub fn view(&self) -> Option<&ClipView> {
        self.open_clip.as_ref().map(|open_clip| &open_clip.view)
    }
}

/// What is needed to find a clip and open it.
#[derive(SystemParam)]
pub(super) struct ClipSources<'w> {
    backend: Res<'w, VideoAccess>,
    recordings: Res<'w, Recordings>,
    camera: Res<'w, LiveCamera>,
    game: Option<Res<'w, GameViews>>,
    preferences: Res<'w, Preferences>,
}

impl ClipSources<'_> {
    fn clip_of_turn(&self, number: usize) -> Option<Clip> {
        let mut visible = self.recordings.visible(self.game.as_deref());
        let (recording, _) = visible.find(|(_, turn)| turn.map(Turn::number) == Some(number))?;
        Some(recording.clip.clone())
    }

    /// Makes `clip` the open clip. A file from elsewhere is assumed to show the contested turn.
    fn open(&self, player: &mut ClipPlayer, clip: Clip) {
        let game = self.game.as_deref();
        let recording = self
            .recordings
            .visible(game)
            .find(|(recording, _)| recording.clip == clip);
        let recorded_turn = recording.and_then(|(_, turn)| turn);
        let turn = recorded_turn.or_else(|| game?.views.public.turn(player.contested_turn?));
        let lay = turn.and_then(Turn::lay);
        let thrown = lay
            .map(|record| &record.thrown)
            .filter(|thrown| thrown.is_siteswap());
        let list = self.recordings.listed(game, self.preferences.lang());
        let listed = list.into_iter().find(|listed| listed.clip == clip);
        player.opened_count += 1;
        let view = ClipView {
            id: player.opened_count,
            is_a_recording: listed.is_some(),
            title: listed.map_or(typed::printable(&clip.name), |listed| listed.title),
            turn: turn.map(Turn::number),
            is_contested: turn.is_some() && turn.map(Turn::number) == player.contested_turn,
            figure: turn.map(|turn| {
                self.preferences
                    .settings
                    .cast
                    .seat(&turn.table, turn.table.turn)
            }),
            choice: self.camera.choice_for(&clip),
            variation: lay
                .map(|record| record.modification.shown)
                .unwrap_or_default(),
            claims: thrown.cloned().map(Claim::Vanilla).into_iter().collect(),
            ..ClipView::new(clip.clone())
        };

        let mut cached = player.cached_analyses.iter();
        let analysis =
            cached.find(|(cached, prop, _)| *cached == clip && *prop == view.variation.props);
        player.open_clip = Some(OpenClip::new(
            &self.backend,
            view,
            analysis.map(|(.., jugglers)| jugglers.clone()),
        ));
    }
}

/// Closes a clip that is no longer needed, and opens the one that has been asked for.
pub(super) fn open_and_close_clips(
    mut requests: MessageReader<VideoRequest>,
    mut navigations: MessageReader<Navigation>,

    sources: ClipSources,
    mut player: ResMut<ClipPlayer>,
    mut navigator: Navigator,
    mut notices: ResMut<Notices>,
) {
    let requests = Vec::from_iter(requests.read());
    if requests
        .iter()
        .any(|request| matches!(request, VideoRequest::Open(_)))
    {
        notices.clear_file_error();
    }
    for request in &requests {
        if let VideoRequest::Contest(turn) = request {
            player.contested_turn = *turn;
        }
    }
    if player
        .open_clip
        .as_ref()
        .is_some_and(|open_clip| !is_needed(&open_clip.view, player.contested_turn, &navigator))
    {
        player.open_clip = None;
    }

    // If several clips are asked for in one frame, the last is reviewed.
    let mut to_review = None;
    for navigation in navigations.read() {
        if let Navigation::ClipOfTurn(turn) = *navigation {
            to_review = sources.clip_of_turn(turn).or(to_review);
        }
    }
    for request in requests {
        match request {
            VideoRequest::Open(clip) => to_review = Some(clip.clone()),
            &VideoRequest::Contest(Some(turn))
                if player.view().is_none_or(|view| view.turn != Some(turn)) =>
            {
                if let Some(clip) = sources.clip_of_turn(turn) {
                    sources.open(&mut player, clip);
                }
            }
            VideoRequest::Close => player.open_clip = None,
            _ => {}
        }
    }
    if let Some(clip) = to_review {
        sources.open(&mut player, clip);
        navigator.go(Screen::Review);
    }
}

/// Handles the requests that act on the open clip.
pub(super) fn handle_clip_requests(
    mut requests: MessageReader<VideoRequest>,
    mut player: ResMut<ClipPlayer>,
    backend: Res<VideoAccess>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    for request in requests.read() {
        let Some(open_clip) = &mut player.open_clip else {
            continue;
        };
        let OpenClip {
            view,
            decoder,
            judging,
            ..
        } = open_clip;
        match request {
            VideoRequest::Claim(claims) => {
                // Lining up by hand holds only for the first claim that it was done with.
                if claims.first() != view.claims.first() {
                    view.manual_pacing = None;
                }
                view.claims = claims.clone();
            }
            &VideoRequest::Declare(variation) => open_clip.declare(&backend, variation),
            &VideoRequest::Choose(choice) => {
                view.choice = Some(choice);
                (view.latest_advice, view.manual_pacing, *judging) = (None, None, None);
            }
            &VideoRequest::Pause(is_paused) => view.is_paused = is_paused,
            &VideoRequest::Seek(seconds) => view.seek(seconds),
            &VideoRequest::Step(forwards) => {
                let fallback_step = if forwards {
                    FALLBACK_FRAME_SECONDS
                } else {
                    -FALLBACK_FRAME_SECONDS
                };
                let seconds = decoder
                    .adjacent_frame_time(view.seconds, forwards)
                    .unwrap_or(view.seconds + fallback_step);
                view.seek(seconds);
                view.is_paused = true;
            }
            VideoRequest::LineUp(pacing) => view.manual_pacing = pacing.clone(),
            VideoRequest::Keep => {
                if let Some(notice) = keep_clip(&backend, view, preferences.lang()) {
                    notices.post(notice);
                }
            }
            VideoRequest::Open(_)
            | VideoRequest::Contest(_)
            | VideoRequest::Close
            | VideoRequest::Save
            | VideoRequest::DeleteRecordings => {}
        }
    }
}

/// Copies the clip to the user's own files, and returns what to tell the user, if anything.
fn keep_clip(backend: &VideoAccess, view: &ClipView, lang: Lang) -> Option<Notice> {
    let stem = view.file_stem();
    match backend.keep(&view.clip, &stem) {
        Ok(Some(file)) => Some(Notice::Done(tr!(lang, "export-saved", file = file))),
        Ok(None) => None,
        Err(error) => Some(Notice::Error(tr!(
            lang,
            "error-write",
            file = stem,
            cause = error.to_string()
        ))),
    }
}

/// Polls the open clip's analysis, advances its clock and fetches the frame that is due.
pub(super) fn play_clip(
    mut player: ResMut<ClipPlayer>,
    time: Res<Time>,
    preferences: Res<Preferences>,
    history: Res<ScreenHistory>,
    mut next_frame: ResMut<NextFrame>,
    mut notices: ResMut<Notices>,
) {
    let player = &mut *player;
    let Some(open_clip) = &mut player.open_clip else {
        return;
    };
    let polled = open_clip.poll_reader();
    open_clip.poll_judging();
    match polled {
        Ok(Some(jugglers)) if open_clip.view.is_a_recording => {
            let ClipView {
                clip, variation, ..
            } = &open_clip.view;
            player.cached_analyses.truncate(MAX_CACHED_ANALYSES - 1);
            player
                .cached_analyses
                .push_front((clip.clone(), variation.props, jugglers));
        }
        Ok(_) => {}
        Err(error) => {
            let cause = preferences.lang().video_error(&error);
            notices.post_file_error(&open_clip.view.title, &cause);
            player.open_clip = None;
            next_frame.has_activity = true;
            return;
        }
    }

    let view = &mut open_clip.view;
    let is_on_screen = matches!(
        history.current(),
        Screen::Review | Screen::Contest | Screen::BigScreen
    );
    // The clip does not play until it has been read, which leaves the decoding time to the reader.
    let is_playing = !view.is_paused && is_on_screen && open_clip.reader.is_none();
    let speed = if is_playing {
        preferences.settings.look.slowdown.times().recip()
    } else {
        0.0
    };
    let frame = open_clip.decoder.frame(view.seconds, speed);
    if open_clip.reader.is_some() {
        next_frame.wake_within(READING_POLL_INTERVAL);
    } else {
        next_frame.has_activity |= frame.is_none() || view.advice().is_none();
    }
    // The clock stands still while the frame is being decoded.
    if frame.is_some() {
        open_clip.frame = frame;
        view.seconds += speed * time.delta_secs_f64();
    }
    if is_playing && view.seconds >= view.length {
        view.rewind();
    }
}

fn is_needed(view: &ClipView, contested_turn: Option<usize>, navigator: &Navigator) -> bool {
    if contested_turn.is_some() && view.turn == contested_turn {
        return true;
    }
    // A clip from a file waits for the user to come back to it. A turn's clip must close with
    // the review screen, or it would stay on the big screen.
    let is_only_a_file = view.turn.is_none() && !view.is_a_recording;
    is_only_a_file || navigator.is_in_history(Screen::Review)
}
