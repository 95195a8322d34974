//! The camera: on while it is being set up, films the game or watches a pupil, and recording each performance by a person.

use super::CameraRequest;
use super::backend::{CameraFeed, VideoAccess};
use super::recordings::Recordings;
use crate::features::game::views::GameViews;
use crate::lesson::Assignment;
use crate::review::{CameraSnapshot, DetectedThrows, Recording, SetUp};
use crate::shell::navigation::ScreenHistory;
use crate::shell::next_frame::NextFrame;
use crate::shell::notices::Notice;
use crate::shell::notices::Notices;
use crate::shell::preferences::Preferences;
use crate::shell::recording_indicator::RecordingIndicator;
use crate::shell::screen::Screen;
use bevy::prelude::*;
use std::sync::Arc;
use std::time::Duration;

/// Trial throws are forgotten this often, so that nothing piles up.
const TRIAL: Duration = Duration::from_secs(60);
const LONGEST: Duration = Duration::from_secs(60 * Recording::MAX_MINUTES as u64);

#[derive(Clone, Debug, Default, PartialEq)]
enum Job {
    #[default]
    Resting,
    Trial,
    Clip,
    /// By game and number.
    Performance(String, usize),
    /// By the step's key.
    Practice(String),
}

#[derive(Resource, Default)]
pub struct LiveCamera {
    camera: Option<Box<dyn CameraFeed>>,
    number: usize,
    pub films_the_game: bool,
    wants_a_clip: bool,
    pub assignment: Option<Assignment>,
    /// So it is not tried again until its screen has been left.
    pub has_failed: bool,
    job: Job,
    since: Duration,
    /// Of the take that is being recorded.
    stem: Option<String>,
    pub glimpse: CameraSnapshot,
    pub set_up: SetUp,
}

impl LiveCamera {
    pub fn tally(&self) -> RecordingIndicator {
        match (&self.camera, &self.stem) {
            (None, _) => RecordingIndicator::Off,
            (_, None) => RecordingIndicator::On,
            _ => RecordingIndicator::Recording,
        }
    }

    /// How long a clip that someone has started has been running.
    pub fn clip_seconds(&self, now: Duration) -> Option<f64> {
        (self.job == Job::Clip).then(|| now.saturating_sub(self.since).as_secs_f64())
    }

    /// What it has seen of this performance, and when it began to look.
    pub fn sighting_of(&self, performance: usize) -> Option<(&Arc<DetectedThrows>, Duration)> {
        let is_on_it = matches!(self.job, Job::Performance(_, own) if own == performance);
        Some((self.glimpse.sighting.as_ref().filter(|_| is_on_it)?, self.since))
    }

    /// What it has seen of the pupil's present step.
    pub fn practice(&self) -> Option<&Arc<DetectedThrows>> {
        let is_on_it = matches!((&self.job, &self.assignment), (Job::Practice(step), Some(own)) if *step == own.step);
        self.glimpse.sighting.as_ref().filter(|_| is_on_it)
    }

    /// Whether it is time to forget what was seen. A pupil's run is not cut short for that.
    fn has_watched_enough(&self, age: Duration) -> bool {
        let is_idle =
            |seen: &Arc<DetectedThrows>| seen.tosses.last().is_none_or(|toss| seen.seconds - toss.catch() > 4.0);
        match self.job {
            Job::Resting => false,
            Job::Trial => age > TRIAL,
            Job::Practice(_) if self.practice().is_some_and(is_idle) => age > TRIAL,
            _ => age > LONGEST,
        }
    }

    fn stop_recording(&mut self, takes: &mut Recordings) {
        if let Some(stem) = self.stem.take() {
            self.camera.iter_mut().for_each(|camera| camera.rest());
            takes.expect(stem, self.job == Job::Clip);
        }
    }

    fn switch_off(&mut self, takes: &mut Recordings) {
        self.stop_recording(takes);
        (self.camera, self.job, self.glimpse, self.set_up, self.wants_a_clip) = default();
    }
}

pub(super) fn switch(
    mut requests: MessageReader<CameraRequest>,
    (mut filming, mut takes): (ResMut<LiveCamera>, ResMut<Recordings>),
    (eyes, trail): (Res<VideoAccess>, Res<ScreenHistory>),
) {
    for request in requests.read() {
        match request.clone() {
            CameraRequest::FilmTheGame(is_wanted) => filming.films_the_game = is_wanted,
            CameraRequest::Record(is_wanted) => filming.wants_a_clip = is_wanted,
            CameraRequest::Practise(assignment) => filming.assignment = assignment,
            CameraRequest::Next => {
                filming.switch_off(&mut takes);
                (filming.number, filming.has_failed) = (filming.number + 1, false);
            }
        }
    }
    filming.assignment.take_if(|_| trail.current() != Screen::Lesson);
    let is_in_sight = trail.current() == Screen::Camera || filming.assignment.is_some();
    filming.has_failed &= is_in_sight;
    filming.wants_a_clip &= is_in_sight;
    match (filming.camera.is_some(), (is_in_sight || filming.films_the_game) && !filming.has_failed) {
        (false, true) => filming.camera = Some(eyes.camera(filming.number)),
        (true, false) => filming.switch_off(&mut takes),
        _ => {}
    }
}

pub(super) fn film(
    (mut filming, mut takes): (ResMut<LiveCamera>, ResMut<Recordings>),
    (game, trail, time): (Option<Res<GameViews>>, Res<ScreenHistory>, Res<Time<Real>>),
    (preferences, mut notices, mut next_frame): (Res<Preferences>, ResMut<Notices>, ResMut<NextFrame>),
) {
    let filming = &mut *filming;
    let Some(camera) = &mut filming.camera else { return };
    filming.glimpse = camera.glimpse();
    if let Some(trouble) = &filming.glimpse.trouble {
        notices.post(Notice::Trouble(preferences.lang().video_trouble(trouble)));
        (filming.films_the_game, filming.has_failed, next_frame.has_news) = (false, true, true);
        return filming.switch_off(&mut takes);
    }
    let age = time.elapsed().saturating_sub(filming.since);
    filming.wants_a_clip &= filming.job != Job::Clip || age < LONGEST;
    let performance = game.filter(|_| filming.films_the_game).and_then(|game| {
        let (view, table) = (&game.views.public, &game.views.public.table);
        let number = view.performance.filter(|_| table.guessing().is_some() && !table.figure_performs())?;
        Some(Job::Performance(game.id.stem().to_owned(), number))
    });
    let job = match performance {
        _ if filming.wants_a_clip => Job::Clip,
        Some(performance) => performance,
        None if trail.current() == Screen::Camera => Job::Trial,
        None => filming.assignment.as_ref().map_or(Job::Resting, |own| Job::Practice(own.step.clone())),
    };
    // A performance that goes on beyond the limit gets another take.
    if job != filming.job || filming.has_watched_enough(age) {
        filming.stop_recording(&mut takes);
        filming.stem = match &job {
            Job::Clip => Some(Recording::stem(None, rand::random())),
            Job::Performance(game, number) => Some(Recording::stem(Some((game, *number)), rand::random())),
            Job::Resting | Job::Trial | Job::Practice(_) => None,
        };
        for camera in filming.camera.iter_mut() {
            if job == Job::Resting { camera.rest() } else { camera.watch(filming.stem.as_deref()) }
        }
        (filming.job, filming.since, filming.glimpse.sighting, next_frame.has_news) = (job, time.elapsed(), None, true);
    }
    // It stays up while the juggler walks to the laptop.
    let set_up = filming.glimpse.sighting.as_deref().map(SetUp::of);
    filming.set_up = set_up.filter(|&set_up| set_up != SetUp::Untried).unwrap_or(filming.set_up);
    next_frame.wake_within(Duration::from_millis(if filming.job == Job::Resting { 1000 } else { 50 }));
}
