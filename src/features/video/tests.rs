//! Tests of the game and the screens with a fake video backend, which sees synthetic juggling.

use super::backend::{
    CameraFeed, ClipFrames, ClipReader, ReadingProgress, VideoAccess, VideoBackend,
};
use super::clip_view::{ClipAnalysis, ClipView};
use super::frame_texture::FrameTexture;
use super::instant_replay::{InstantReplay, InstantReplayRequest};
use super::player::ClipPlayer;
use super::recordings::Recordings;
use super::review_screen::ReviewScreen;
use super::{CameraRequest, VideoRequest};
use crate::dev::synthetic::{Neighbour, SyntheticJuggling, SyntheticVideo};
use crate::dev::testing;
use crate::dev::testing::{
    Disk, FRAME, LAPTOP, User, act, deliver, harness, request, started, status, view,
};
use crate::evening::EveningChange;
use crate::features::event::switches::EventSwitches;
use crate::features::game::requests::TableRequest;
use crate::lesson::practice::PracticeLog;
use crate::lesson::{Assignment, Lesson, LessonProgress};
use crate::review::{
    Advice, ArmPaths, CameraSnapshot, Claim, Clip, Frame, Jugglers, Observations, Recording,
    Verdict, VideoError, tracks,
};
use crate::rummy::game::tests::{new, real, stacked};
use crate::rummy::game::{Action, Count, Setup};
use crate::shell::navigation::{Navigation, ScreenHistory};
use crate::shell::notices::{Notice, Notices};
use crate::shell::recording_indicator::RecordingIndicator;
use crate::shell::screen::Screen;
use crate::shell::stored::Stored;
use crate::siteswap::PropKind;
use crate::siteswap::tests::numbers;
use crate::text::Lang;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

#[derive(Default)]
struct FakeState {
    detected: Arc<Jugglers>,
    /// The file stem of the recording that is being made.
    recording: Option<String>,
    recordings: Vec<Recording>,
    camera_error: Option<VideoError>,
    decoder_hangs: bool,
    /// The props that the last clip was read for.
    read_for: Option<PropKind>,
}

#[derive(Clone, Default)]
pub struct FakeBackend(Arc<Mutex<FakeState>>);

impl FakeBackend {
    fn state(&self) -> MutexGuard<'_, FakeState> {
        self.0.lock().unwrap()
    }
}

impl VideoBackend for FakeBackend {
    fn read(&self, _: &Clip, prop: PropKind) -> Box<dyn ClipReader> {
        self.state().read_for = Some(prop);
        Box::new(self.clone())
    }

    fn frames(&self, _: &Clip) -> Box<dyn ClipFrames> {
        Box::new(self.clone())
    }

    fn camera(&self, _: usize) -> Box<dyn CameraFeed> {
        Box::new(self.clone())
    }

    fn recordings(&self) -> Vec<Recording> {
        self.state().recordings.clone()
    }

    fn delete_recordings(&self) {
        self.state().recordings.clear();
    }

    fn keep(&self, _: &Clip, stem: &str) -> std::io::Result<Option<String>> {
        Ok(Some(stem.to_owned()))
    }
}

impl ClipReader for FakeBackend {
    fn progress(&mut self) -> ReadingProgress {
        match &*self.state() {
            FakeState {
                decoder_hangs: true,
                ..
            } => ReadingProgress::Running {
                seconds: 0.0,
                length: None,
            },
            FakeState { detected, .. } => ReadingProgress::Done(Ok(detected.clone())),
        }
    }
}

impl ClipFrames for FakeBackend {
    fn frame(&mut self, seconds: f64, _: f64) -> Option<Arc<Frame>> {
        Some(
            Frame {
                seconds,
                width: 0,
                height: 0,
                pixels: Vec::new(),
            }
            .into(),
        )
    }
}

impl CameraFeed for FakeBackend {
    fn watch(&mut self, _: PropKind, stem: Option<&str>) {
        self.state().recording = stem.map(str::to_owned);
    }

    fn rest(&mut self) {
        let mut state = self.state();
        let finished = state.recording.take().map(|name| Recording {
            clip: clip(&name),
            bytes: 1,
        });
        state.recordings.splice(..0, finished);
    }

    fn snapshot(&mut self, _: bool) -> CameraSnapshot {
        let state = self.state();
        CameraSnapshot {
            jugglers: Some(state.detected.clone()),
            error: state.camera_error.clone(),
            ..default()
        }
    }
}

fn clip(name: &str) -> Clip {
    Clip {
        name: name.to_owned(),
        path: name.into(),
    }
}

pub fn juggled(pattern: &str, rounds: usize, dropped: Option<usize>) -> Arc<Jugglers> {
    let juggling = SyntheticJuggling::new(&numbers(pattern), rounds, dropped, 1);
    Jugglers::of(&tracks::read(&juggling.tracks(), 30.0).unwrap()).into()
}

/// Returns the view of a clip of 741 with a drop, judged against these claims.
pub fn clip_view(claims: &[&str]) -> ClipView {
    let detected = juggled("741", 12, Some(24));
    let claims = Vec::from_iter(claims.iter().flat_map(|text| Claim::read(text)));
    ClipView {
        id: 1,
        is_a_recording: true,
        is_contested: true,
        length: detected.chosen(None).seconds,
        seconds: 3.0,
        latest_advice: Some(
            Advice::of(
                detected.chosen(None).clone(),
                claims.clone(),
                ArmPaths::OwnSides,
            )
            .into(),
        ),
        claims,
        analysis: ClipAnalysis::Done(detected),
        texture: Some(FrameTexture {
            id: egui::TextureId::User(0),
            size: egui::vec2(640.0, 360.0),
            seconds: 3.0,
        }),
        ..ClipView::new(clip("clip"))
    }
}

pub fn filmed(setup: Setup, detected: Arc<Jugglers>) -> (App, FakeBackend) {
    let (mut app, backend) = (started(&Disk::default(), setup), FakeBackend::default());
    backend.state().detected = detected;
    app.insert_resource(VideoAccess(Box::new(backend.clone())));
    request(&mut app, CameraRequest::FilmTheGame(true));
    (app, backend)
}

fn indicator(app: &App) -> RecordingIndicator {
    *app.world().resource()
}

fn open_clip(app: &App) -> Option<&ClipView> {
    app.world().resource::<ClipPlayer>().view()
}

/// Runs frames until a background task has done its work. The deadline only ends a test that has
/// failed.
///
/// The app's clock soon stands still. Otherwise a slow task would let minutes pass in the app, and
/// a recording would reach its time limit.
pub fn until(app: &mut App, holds: impl Fn(&App) -> bool) {
    const FRAMES_IN_WHICH_TIME_PASSES: usize = 40;
    let deadline = Instant::now() + Duration::from_secs(90);
    let mut frames = 0;
    while !holds(app) {
        assert!(
            Instant::now() < deadline,
            "the count is {:?}",
            status(app).count
        );
        if frames == FRAMES_IN_WHICH_TIME_PASSES {
            app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        }
        app.update();
        frames += 1;
    }
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
}

#[test]
fn a_performance_is_recorded_and_counted_in_quarters_and_contest_opens_its_clip() {
    let (mut app, backend) = filmed(stacked(2, "74114129"), juggled("714", 12, None));
    assert_eq!(
        (indicator(&app), backend.state().recording.is_some()),
        (RecordingIndicator::On, false)
    );
    act(&mut app, Action::Declare(new("714")));
    until(&mut app, |app| status(app).count == Count::Rounds(10));
    assert_eq!(indicator(&app), RecordingIndicator::Recording);

    backend.state().detected = juggled("714", 22, None);
    until(&mut app, |app| status(app).count == Count::Rounds(20));
    assert!(
        view(&app).table.guessing().is_some(),
        "the table has the last word"
    );

    backend.state().detected = juggled("741", 22, None);
    act(&mut app, Action::RoundsDone);
    until(&mut app, |app| status(app).filmed_turns == [1]);
    request(&mut app, Navigation::Contest(1, None));
    until(&mut app, |app| {
        open_clip(app).is_some_and(|clip| clip.advice().is_some())
    });
    let clip_view = open_clip(&app).unwrap();
    assert_eq!(
        (
            clip_view.title.as_str(),
            clip_view.advice().unwrap().finding.verdict
        ),
        ("Turn 1 · Player 1", Some(Verdict::OtherPattern))
    );
    assert_eq!(
        app.world().resource::<ScreenHistory>().current(),
        Screen::Contest
    );

    // The clip closes with the contest. Opening it again needs no second analysis.
    request(&mut app, Navigation::Back);
    until(&mut app, |app| open_clip(app).is_none());
    backend.state().decoder_hangs = true;
    request(&mut app, VideoRequest::Contest(Some(1)));
    assert!(open_clip(&app).unwrap().detected_throws().is_some());

    request(&mut app, EveningChange::BeginAnew);
    assert!(backend.state().recordings.is_empty() && status(&app).filmed_turns.is_empty());
}

#[test]
fn nothing_is_recorded_until_it_is_chosen_and_no_clip_is_offered_before_the_cards_have_turned() {
    let (mut app, backend) = filmed(real(&[9, 9]), juggled("531", 12, None));
    request(&mut app, CameraRequest::FilmTheGame(false));
    act(&mut app, Action::Perform);
    assert_eq!(
        (indicator(&app), backend.state().recording.is_some()),
        (RecordingIndicator::Off, false)
    );

    request(&mut app, CameraRequest::FilmTheGame(true));
    until(&mut app, |app| status(app).count == Count::Throws(30));
    act(&mut app, Action::RoundsDone);
    for _ in 0..8 {
        app.update();
    }
    request(&mut app, Navigation::ClipOfTurn(1));
    assert!(
        backend.state().recordings.len() == 1
            && status(&app).filmed_turns.is_empty()
            && open_clip(&app).is_none()
    );
    act(&mut app, Action::Show(new("531")));
    assert_eq!(status(&app).filmed_turns, [1]);
}

#[test]
fn a_clip_of_cards_that_stay_hidden_is_on_no_list_even_when_its_game_is_left() {
    let (mut app, backend) = filmed(real(&[9, 9]), juggled("531", 12, None));
    for ending in [
        vec![Action::NotRecognised],
        vec![Action::RoundsDone, Action::Show(new("531"))],
    ] {
        act(&mut app, Action::Perform);
        for action in ending {
            act(&mut app, action);
        }
    }
    until(&mut app, |app| status(app).filmed_turns == [2]);
    let listed = app.world().resource::<Recordings>().listed(None, Lang::En);
    let made = backend.state().recordings.clone();
    assert_eq!(
        (made.len(), listed.len(), &listed[0].clip),
        (2, 1, &made[0].clip)
    );
}

#[test]
fn a_hand_on_the_counter_takes_over_and_a_camera_that_vanishes_leaves_the_game_running() {
    let (mut app, backend) = filmed(stacked(2, "53144129"), juggled("531", 6, None));
    act(&mut app, Action::Declare(new("531")));
    until(&mut app, |app| status(app).count == Count::Rounds(5));
    request(&mut app, TableRequest::AddToCount(1));
    backend.state().detected = juggled("531", 16, None);
    for _ in 0..500 {
        app.update();
    }
    assert_eq!(status(&app).count, Count::Rounds(6));

    backend.state().camera_error = Some(VideoError::CameraGone(String::new()));
    backend.state().decoder_hangs = true;
    request(&mut app, VideoRequest::Open(clip("clip")));
    act(&mut app, Action::RoundsDone);
    assert!(
        matches!(&app.world().resource::<Notices>().shown[..], [Notice::Error(text)] if text.contains("switched off"))
    );
    assert_eq!(
        (
            indicator(&app),
            view(&app).table.melds.len(),
            backend.state().recordings.len()
        ),
        (RecordingIndicator::Off, 1, 1)
    );
}

#[test]
fn two_claims_are_compared_and_a_clip_that_cannot_be_read_is_lined_up_by_hand() {
    let (mut app, backend) = filmed(real(&[9, 9]), juggled("741", 8, None));
    request(&mut app, VideoRequest::Open(clip("clip")));
    let mut review = ReviewScreen::default();
    let mut ui = harness(LAPTOP, Lang::En, app, move |ui, cx, app| {
        review.draw(ui, cx, open_clip(app).unwrap());
        deliver(cx, app);
    });
    let is_judged = |app: &App| open_clip(app).unwrap().advice().is_some();
    until(
        ui.enter(&["type 714", "Or was it", "type 741", "key Enter"])
            .state_mut(),
        is_judged,
    );
    assert!(ui.says("It shows 741") && ui.says("At throw 2, 714 has a 1 and 741 a 4."));
    assert!(
        open_clip(ui.enter(&["Show that throw"]).state())
            .unwrap()
            .is_paused
    );

    backend.state().detected = Jugglers::of(&Observations {
        seconds: 9.0,
        ..default()
    })
    .into();
    request(ui.state_mut(), VideoRequest::Open(clip("dark")));
    until(
        ui.enter(&["type 153", "key Enter", "key Space"])
            .state_mut(),
        is_judged,
    );
    assert!(ui.says("Cannot tell") && ui.enter(&["Line up by hand"]).says("Tap as a 5 leaves"));
    for seconds in [2.0, 2.9] {
        request(ui.state_mut(), VideoRequest::Seek(seconds));
        ui.enter(&["Now"]);
    }
    // The 5 is beat 1, and a beat lasts 0.3 s.
    assert!(
        (open_clip(ui.state())
            .unwrap()
            .pacing()
            .unwrap()
            .at(3.5)
            .beat
            - 6.0)
            .abs()
            < 1e-9
    );
}

#[test]
fn a_pupil_is_counted_and_not_recorded_and_the_camera_goes_off_with_the_lesson() {
    let (mut app, backend) = (testing::idle(&Disk::default()), FakeBackend::default());
    app.insert_resource(VideoAccess(Box::new(backend.clone())))
        .insert_resource(ScreenHistory(vec![Screen::Lesson]));
    let lesson = Lesson::read("441").unwrap();
    let progress =
        |app: &App| LessonProgress::clone(app.world().resource::<Stored<LessonProgress>>());
    backend.state().detected = juggled("441", 5, None);
    request(
        &mut app,
        CameraRequest::Practise(Assignment::of(&lesson, lesson.whole())),
    );
    until(&mut app, |app| progress(app).best_run("441") == 15);
    assert!(
        !progress(&app).knows("441")
            && backend.state().recording.is_none()
            && indicator(&app) == RecordingIndicator::On
    );
    backend.state().detected = juggled("441", 11, None);
    until(&mut app, |app| progress(app).knows("441"));
    assert_eq!(progress(&app).best_run("441"), 33);
    let log = app.world().resource::<Stored<PracticeLog>>();
    assert_eq!(
        Vec::from_iter(
            log.runs_of("441")
                .iter()
                .map(|run| (run.catches, run.by_camera))
        ),
        [(33, true)]
    );
    app.insert_resource(ScreenHistory::default()).update();
    assert_eq!(indicator(&app), RecordingIndicator::Off);
}

#[test]
fn a_tap_picks_the_juggler_behind_and_other_props_read_the_clip_again() {
    let [front, behind] = ["531", "4"]
        .map(|pattern| SyntheticJuggling::new(&numbers(pattern), 24 / pattern.len(), None, 1));
    let filming = SyntheticVideo {
        width: 400,
        neighbour: Some(Neighbour {
            juggling: &behind,
            aside: 1.2,
            scale: 0.6,
        }),
        ..front.video_settings(280)
    };
    let jugglers = Jugglers::of(&front.observe(&filming, 30.0, PropKind::Balls));
    let (mut app, backend) = filmed(real(&[9, 9]), jugglers.into());
    request(&mut app, VideoRequest::Open(clip("clip")));
    let mut review = ReviewScreen::default();
    let texture = clip_view(&[]).texture;
    let mut ui = harness(LAPTOP, Lang::En, app, move |ui, cx, app| {
        review.draw(
            ui,
            cx,
            &ClipView {
                texture,
                ..open_clip(app).unwrap().clone()
            },
        );
        deliver(cx, app);
    });
    let is_judged = |app: &App| open_clip(app).unwrap().advice().is_some();
    until(ui.state_mut(), is_judged);
    assert!(ui.enter(&["key Space"]).says("It shows 531") && ui.says("3 balls seen"));
    until(ui.enter(&["Judge this one"]).state_mut(), is_judged);
    assert!(ui.enter(&["key Space"]).says("It shows 4"));

    assert_eq!(backend.state().read_for, Some(PropKind::Balls));
    ui.enter(&["Clubs"]);
    assert_eq!(backend.state().read_for, Some(PropKind::Clubs));
}

/// Returns the replay of a lay of 714 that was filmed as this pattern, and the app in which it is ready.
fn replay_of(filmed_pattern: &str) -> (App, ClipView) {
    let (mut app, _) = filmed(real(&[9, 9]), juggled(filmed_pattern, 12, None));
    app.world_mut()
        .resource_mut::<EventSwitches>()
        .second_window = true;
    app.update();
    act(&mut app, Action::Perform);
    act(&mut app, Action::RoundsDone);
    for _ in 0..20 {
        app.update();
        assert!(
            !app.world().resource::<InstantReplay>().is_ready(),
            "the cards are still face down"
        );
    }
    act(&mut app, Action::Show(new("714")));
    until(&mut app, |app| {
        app.world().resource::<InstantReplay>().is_ready()
    });
    let view = app
        .world()
        .resource::<InstantReplay>()
        .excerpt
        .as_ref()
        .unwrap()
        .view()
        .clone();
    (app, view)
}

#[test]
fn a_replay_follows_the_reveal_and_has_numbers_only_if_the_lay_is_confirmed() {
    let has_numbers = |view: &ClipView| {
        view.advice()
            .unwrap()
            .finding
            .throws()
            .iter()
            .any(|throw| throw.value.is_some())
    };
    let (mut app, view) = replay_of("714");
    assert!(has_numbers(&view));
    act(&mut app, Action::Perform);
    assert!(
        !app.world().resource::<InstantReplay>().is_ready(),
        "the next player does not wait"
    );

    let (mut app, view) = replay_of("741");
    assert_eq!(
        (has_numbers(&view), view.shown_patterns().len()),
        (false, 1)
    );
    request(&mut app, InstantReplayRequest::Begin);
    until(&mut app, |app| {
        !app.world().resource::<InstantReplay>().is_ready()
    });
}
