//! The live camera. It is on while it is being set up, films the game or watches a pupil. When it
//! films the game, it records each performance by a person.

use super::CameraRequest;
use super::backend::{CameraFeed, VideoAccess};
use super::recordings::Recordings;
use crate::features::game::status::GameStatus;
use crate::features::game::views::{GameViews, HiddenPerformance};
use crate::lesson::Assignment;
use crate::review::{CameraSetUp, CameraSnapshot, Clip, DetectedThrows, JugglerChoice, Recording};
use crate::shell::navigation::ScreenHistory;
use crate::shell::next_frame::NextFrame;
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::recording_indicator::RecordingIndicator;
use crate::shell::screen::Screen;
use crate::siteswap::PropKind;
use bevy::prelude::*;
use std::sync::Arc;
use std::time::Duration;

/// Trial throws are forgotten this often, so that nothing piles up.
const MAX_TRIAL: Duration = Duration::from_secs(60);
const MAX_RECORDING: Duration = Duration::from_secs(60 * Recording::MAX_MINUTES as u64);
/// A pupil counts as idle this long after the last catch.
const IDLE_SECONDS: f64 = 4.0;
/// The camera is polled at least this often while it looks for throws.
const ACTIVE_POLL_INTERVAL: Duration = Duration::from_millis(50);
const IDLE_POLL_INTERVAL: Duration = Duration::from_secs(1);

/// What the camera is doing.
#[derive(Clone, Debug, Default, PartialEq)]
enum CameraJob {
    #[default]
    Idle,
    /// It watches trial throws while it is being set up.
    Trial,
    /// It records a clip that the user has started.
    Clip,
    /// It records a performance with these props, which is named by its game's file stem and its
    /// number.
    Performance(String, usize, PropKind),
    /// It watches a pupil practise the lesson step with this key.
    Practice(String),
}

#[derive(Resource, Default)]
pub struct LiveCamera {
    /// This is `None` while the camera is off.
    feed: Option<Box<dyn CameraFeed>>,
    /// Which of the device's cameras is used.
    number: usize,
    pub films_the_game: bool,
    /// Whether the big screen shows the camera's picture now.
    pub is_broadcast: bool,
    wants_a_clip: bool,
    pub assignment: Option<Assignment>,
    /// A camera that has failed is not tried again until its screen has been left.
    pub has_failed: bool,
    job: CameraJob,
    job_started: Duration,
    /// The file stem of the recording that is being made.
    recording_stem: Option<String>,
    pub snapshot: CameraSnapshot,
    pub set_up: CameraSetUp,
    /// The juggler who was picked by a tap, and the one on whom the set-up was last judged.
    picked: Option<JugglerChoice>,
    seen_in_set_up: Option<JugglerChoice>,
    /// The file stem of each recording for which it is known who was meant, with that juggler.
    recorded_choices: Vec<(String, JugglerChoice)>,
}

impl LiveCamera {
    pub fn indicator(&self) -> RecordingIndicator {
        match (&self.feed, &self.recording_stem) {
            (None, _) => RecordingIndicator::Off,
            (Some(_), None) => RecordingIndicator::On,
            (Some(_), Some(_)) => RecordingIndicator::Recording,
        }
    }

    /// Returns who is judged. Outside the set-up, the camera keeps to where the juggler stood in it,
    /// so that nobody in the background is counted while the player is getting ready.
    pub fn choice(&self) -> Option<JugglerChoice> {
        if self.job == CameraJob::Trial {
            self.picked
        } else {
            self.picked.or(self.seen_in_set_up)
        }
    }

    /// Returns who was meant when this camera recorded a clip.
    pub(super) fn choice_for(&self, clip: &Clip) -> Option<JugglerChoice> {
        let mut choices = self.recorded_choices.iter();
        let (_, choice) = choices.find(|(stem, _)| clip.name.starts_with(stem))?;
        Some(*choice)
    }

    fn detected_throws(&self) -> Option<&Arc<DetectedThrows>> {
        Some(self.snapshot.jugglers.as_ref()?.chosen(self.choice()))
    }

    /// Returns the length so far of the clip that the user is recording, if there is one.
    pub fn clip_seconds(&self, now: Duration) -> Option<f64> {
        (self.job == CameraJob::Clip).then(|| now.saturating_sub(self.job_started).as_secs_f64())
    }

    /// Returns the throws detected in this performance, and when the camera began to look.
    pub fn performance_throws(
        &self,
        performance: usize,
    ) -> Option<(&Arc<DetectedThrows>, Duration)> {
        if !matches!(self.job, CameraJob::Performance(_, filmed, _) if filmed == performance) {
            return None;
        }
        Some((self.detected_throws()?, self.job_started))
    }

    /// Returns the game and the number of the performance that is being recorded.
    pub(super) fn filmed_performance(&self) -> Option<(String, usize)> {
        let CameraJob::Performance(game, number, _) = &self.job else {
            return None;
        };
        Some((game.clone(), *number))
    }

    /// Returns the throws detected in the pupil's present step.
    pub fn practice_throws(&self) -> Option<&Arc<DetectedThrows>> {
        match (&self.job, &self.assignment) {
            (CameraJob::Practice(step), Some(assignment)) if *step == assignment.step => {
                self.detected_throws()
            }
            _ => None,
        }
    }

    /// Tells whether the current screen shows the camera's picture.
    pub(super) fn is_on_screen(&self, history: &ScreenHistory) -> bool {
        history.current() == Screen::Camera || self.assignment.is_some()
    }

    /// Tells whether it is time to forget the detected throws and start the job again. A pupil's
    /// run is not cut short for that, and a performance that is too long gets another recording.
    fn needs_restart(&self, job_age: Duration) -> bool {
        let is_idle = |detected: &Arc<DetectedThrows>| {
            detected
                .throws
                .last()
                .is_none_or(|throw| detected.seconds - throw.catch() > IDLE_SECONDS)
        };
        match self.job {
            CameraJob::Idle => false,
            CameraJob::Trial => job_age > MAX_TRIAL,
            CameraJob::Practice(_) if self.practice_throws().is_some_and(is_idle) => {
                job_age > MAX_TRIAL
            }
            _ => job_age > MAX_RECORDING,
        }
    }

    fn wanted_job(
        &self,
        game: Option<&GameViews>,
        prop: PropKind,
        history: &ScreenHistory,
    ) -> CameraJob {
        if self.wants_a_clip {
            CameraJob::Clip
        } else if self.films_the_game
            && let Some(game) = game
            && let Some(performance) = performance_by_a_person(game)
        {
            CameraJob::Performance(game.id.stem().to_owned(), performance, prop)
        } else if history.current() == Screen::Camera {
            CameraJob::Trial
        } else if let Some(assignment) = &self.assignment {
            CameraJob::Practice(assignment.step.clone())
        } else {
            CameraJob::Idle
        }
    }

    fn start_job(&mut self, job: CameraJob, now: Duration, recordings: &mut Recordings) {
        self.stop_recording(recordings);
        self.recording_stem = match &job {
            CameraJob::Clip => Some(Recording::stem(None, rand::random())),
            CameraJob::Performance(game, number, _) => {
                Some(Recording::stem(Some((game, *number)), rand::random()))
            }
            CameraJob::Idle | CameraJob::Trial | CameraJob::Practice(_) => None,
        };
        if let Some(feed) = &mut self.feed {
            let stem = self.recording_stem.as_deref();
            match job {
                CameraJob::Idle => feed.rest(),
                CameraJob::Performance(.., prop) => feed.watch(prop, stem),
                _ => feed.watch(PropKind::Balls, stem),
            }
        }
        self.job = job;
        self.recorded_choices
            .extend(self.recording_stem.clone().zip(self.choice()));
        self.job_started = now;
        self.snapshot.jugglers = None;
    }

    fn stop_recording(&mut self, recordings: &mut Recordings) {
        let Some(stem) = self.recording_stem.take() else {
            return;
        };
        if let Some(feed) = &mut self.feed {
            feed.rest();
        }
        recordings.wait_for(stem, self.job == CameraJob::Clip);
    }

    fn switch_off(&mut self, recordings: &mut Recordings) {
        self.stop_recording(recordings);
        self.feed = None;
        self.job = CameraJob::Idle;
        self.snapshot = CameraSnapshot::default();
        self.set_up = CameraSetUp::default();
        self.wants_a_clip = false;
        self.is_broadcast = false;
        (self.picked, self.seen_in_set_up) = (None, None);
    }
}

fn is_a_person_juggling(game: &GameViews) -> bool {
    let table = &game.views.public.table;
    performance_by_a_person(game).is_some()
        || (table.naming().is_some() && !table.figure_does_a_trick())
}

/// Returns the number of the performance that is under way, unless the figure gives it.
fn performance_by_a_person(game: &GameViews) -> Option<usize> {
    let view = &game.views.public;
    let is_performing = view.table.guessing().is_some() && !view.table.figure_performs();
    if is_performing {
        view.performance
    } else {
        None
    }
}

/// Handles the camera's requests, and switches it on or off according to whether it is needed.
pub(super) fn switch_camera(
    mut requests: MessageReader<CameraRequest>,
    mut camera: ResMut<LiveCamera>,
    mut recordings: ResMut<Recordings>,
    backend: Res<VideoAccess>,
    history: Res<ScreenHistory>,
) {
    for request in requests.read() {
        match request.clone() {
            CameraRequest::FilmTheGame(is_wanted) => camera.films_the_game = is_wanted,
            CameraRequest::Record(is_wanted) => camera.wants_a_clip = is_wanted,
            CameraRequest::Practise(assignment) => camera.assignment = assignment,
            CameraRequest::Choose(choice) => camera.picked = Some(choice),
            CameraRequest::Next => {
                camera.switch_off(&mut recordings);
                camera.number += 1;
                camera.has_failed = false;
            }
        }
    }
    if history.current() != Screen::Lesson {
        camera.assignment = None;
    }
    let is_on_screen = camera.is_on_screen(&history);
    if !is_on_screen {
        camera.has_failed = false;
        camera.wants_a_clip = false;
    }
    let is_needed = (is_on_screen || camera.films_the_game) && !camera.has_failed;
    if is_needed && camera.feed.is_none() {
        camera.feed = Some(backend.camera(camera.number));
    } else if !is_needed && camera.feed.is_some() {
        camera.switch_off(&mut recordings);
    }
}

/// Fetches the camera's latest snapshot, and gives the camera the job that is due.
pub(super) fn update_camera(
    (mut camera, mut recordings): (ResMut<LiveCamera>, ResMut<Recordings>),
    (game, history, time): (Option<Res<GameViews>>, Res<ScreenHistory>, Res<Time<Real>>),
    (preferences, mut notices, mut next_frame): (
        Res<Preferences>,
        ResMut<Notices>,
        ResMut<NextFrame>,
    ),
    (hidden, status): (Res<HiddenPerformance>, Res<GameStatus>),
) {
    let camera = &mut *camera;
    let Some(feed) = &mut camera.feed else { return };
    camera.is_broadcast = camera.films_the_game
        && status.event.is_on_big_screen
        && game.as_deref().is_some_and(is_a_person_juggling);
    camera.snapshot = feed.snapshot(camera.is_broadcast);
    if let Some(error) = &camera.snapshot.error {
        notices.post(Notice::Error(preferences.lang().video_error(error)));
        camera.films_the_game = false;
        camera.has_failed = true;
        next_frame.has_activity = true;
        camera.switch_off(&mut recordings);
        return;
    }

    let job_age = time.elapsed().saturating_sub(camera.job_started);
    if camera.job == CameraJob::Clip && job_age >= MAX_RECORDING {
        camera.wants_a_clip = false;
    }
    let job = camera.wanted_job(game.as_deref(), hidden.variation.props, &history);
    if job != camera.job || camera.needs_restart(job_age) {
        camera.start_job(job, time.elapsed(), &mut recordings);
        next_frame.has_activity = true;
    }

    // The last judgement of the set-up stays on screen while the juggler walks to the laptop.
    if let Some(detected) = camera.detected_throws().cloned()
        && let set_up = CameraSetUp::of(&detected)
        && set_up != CameraSetUp::Untried
    {
        camera.set_up = set_up;
        if camera.job == CameraJob::Trial {
            camera.seen_in_set_up = JugglerChoice::of(&detected);
        }
    }
    next_frame.wake_within(if camera.job == CameraJob::Idle {
        IDLE_POLL_INTERVAL
    } else {
        ACTIVE_POLL_INTERVAL
    });
}
