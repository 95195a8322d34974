//! Lessons: the pupil's progress, the printable sheets, the lessons that an audience can take home,
//! and the Learn and Lesson screens.

mod coach;
pub mod hand_screen;
pub mod learn_screen;
pub mod lesson_screen;
pub mod practice;
pub mod share;
pub mod step_figure;
#[cfg(test)]
mod tests;
pub mod timeline;

use crate::features::game::GameSystems;
use crate::features::game::views::{GameUpdate, GameViews};
use crate::features::video::VideoSystems;
use crate::features::video::camera::LiveCamera;
use crate::features::video::screens::CameraTexture;
use crate::lesson::practice::PracticeLog;
use crate::lesson::{self, Lesson, LessonProgress, Pace};
use crate::shell::canvas::{Canvas, ThisDevice};
use crate::shell::files::FileToSave;
use crate::shell::navigation::{Navigation, Navigator, OpenScreens, ScreenHistory};
use crate::shell::preferences::Preferences;
use crate::shell::resume::{self, ResumeStep};
use crate::shell::screen::{Screen, ScreenState, add_screen};
use crate::shell::stored::{self, Stored};
use crate::store::lists::{OwnLists, OwnNames};
use crate::text::tr;
use bevy::prelude::*;
use coach::Coach;
use learn_screen::LearnScreen;
use lesson_screen::camera::Coaching;
use lesson_screen::{LessonPosition, LessonScreen};

/// A request about lessons. A lesson is named by its text, and a step by its key.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum LessonRequest {
    /// Notes that the pupil has begun this lesson.
    Begin(String),
    /// Notes that the pupil can do these steps.
    Master(Vec<String>),
    /// Takes back that the pupil can do this step.
    Forget(String),
    Pace(Pace),
    /// Saves a printable sheet of these lessons.
    Sheet(Vec<String>),
    /// Shows these lessons on the big screen, in the place of any others.
    Pin(Vec<String>),
}

/// The texts of the lessons that an event's audience can take home.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct SharedLessons {
    /// While any lessons are pinned, the big screen shows them.
    pub pinned: Vec<String>,
    /// The lessons that phones and the show offer: those that were pinned last, or the latest
    /// game's if that has gone on since.
    pub offered: Vec<String>,
    /// The event feature fills this in.
    pub phones_can_join: bool,
}

pub fn plugin(app: &mut App) {
    stored::keep::<LessonProgress>(app);
    app.add_plugins((hand_screen::plugin, practice::plugin));
    app.add_message::<LessonRequest>()
        .init_resource::<SharedLessons>()
        .init_resource::<Coach>();
    app.init_resource::<ScreenState<LearnScreen>>()
        .init_resource::<ScreenState<LessonScreen>>();
    add_screen(app, Screen::Learn, draw_learn_screen);
    add_screen(app, Screen::Lesson, draw_lesson_screen);
    app.add_systems(PreUpdate, open_lessons.in_set(OpenScreens));
    app.add_systems(
        Update,
        (
            update_progress,
            save_sheets,
            pin_lessons,
            coach::judge_practice.after(VideoSystems),
        ),
    );
    app.add_systems(
        Update,
        offer_the_games_patterns.in_set(GameSystems::Present),
    );
    resume::keep(
        app,
        "lessons",
        ResumeStep::Screens,
        note_screens,
        restore_screens,
    );
}

/// Opens the Lesson screen for a single text that has a lesson, and the Learn screen otherwise.
fn open_lessons(
    mut requests: MessageReader<Navigation>,
    mut learn_screen: ResMut<ScreenState<LearnScreen>>,
    mut lesson_screen: ResMut<ScreenState<LessonScreen>>,
    mut navigator: Navigator,
) {
    for request in requests.read() {
        let Navigation::Learn(texts) = request else {
            continue;
        };
        if let [text] = &texts[..]
            && let Ok(lesson) = Lesson::read(text)
        {
            lesson_screen.open(lesson, navigator.current() == Screen::Lesson);
            navigator.go(Screen::Lesson);
        } else {
            learn_screen.open(texts);
            navigator.go(Screen::Learn);
        }
    }
}

/// What survives a reload: the lessons that Learn lists, and the position in the open lesson.
type ResumeState = (Vec<String>, Option<LessonPosition>);

fn note_screens(
    learn_screen: Res<ScreenState<LearnScreen>>,
    lesson_screen: Res<ScreenState<LessonScreen>>,
    history: Res<ScreenHistory>,
) -> ResumeState {
    let position = history
        .0
        .contains(&Screen::Lesson)
        .then(|| lesson_screen.position());
    (learn_screen.take_home.clone(), position)
}

fn restore_screens(world: &mut World, (listed, position): ResumeState) {
    if !listed.is_empty() {
        world
            .resource_mut::<ScreenState<LearnScreen>>()
            .open(&listed);
    }
    if let Some(position) = position {
        world
            .resource_mut::<ScreenState<LessonScreen>>()
            .resume(position);
    }
}

fn draw_learn_screen(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<LearnScreen>>,
    progress: Res<Stored<LessonProgress>>,
    shared: Res<SharedLessons>,
    lists: Res<Stored<OwnLists>>,
) {
    if lists.is_changed() {
        screen.own_names = OwnNames::of(&lists);
    }
    canvas.screen(|ui, cx| screen.draw(ui, cx, &progress, &shared));
}

fn draw_lesson_screen(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<LessonScreen>>,
    progress: Res<Stored<LessonProgress>>,
    shared: Res<SharedLessons>,
    camera: Res<LiveCamera>,
    (coach, log): (Res<Coach>, Res<Stored<PracticeLog>>),
    texture: Res<CameraTexture>,
) {
    let coaching = Coaching {
        assignment: camera.assignment.as_ref(),
        texture: texture.0,
        set_up: camera.set_up,
        has_failed: camera.has_failed,
        has_other_cameras: camera.snapshot.cameras > 1,
        practice: coach.practice.clone(),
        is_goal_reached: coach.is_goal_reached,
        record: log
            .runs_of(screen.step_key())
            .iter()
            .map(|run| run.catches)
            .max()
            .unwrap_or(0),
    };
    canvas.screen(|ui, cx| screen.draw(ui, cx, &progress, &shared, &coaching));
}

fn update_progress(
    mut requests: MessageReader<LessonRequest>,
    mut progress: ResMut<Stored<LessonProgress>>,
) {
    for request in requests.read() {
        match request {
            LessonRequest::Begin(text) => progress.begin(text),
            LessonRequest::Master(keys) => {
                for key in keys {
                    progress.master(key);
                }
            }
            LessonRequest::Forget(key) => progress.forget(key),
            LessonRequest::Pace(pace) => progress.pace = *pace,
            LessonRequest::Sheet(_) | LessonRequest::Pin(_) => {}
        }
    }
}

fn save_sheets(
    mut requests: MessageReader<LessonRequest>,
    progress: Res<Stored<LessonProgress>>,
    preferences: Res<Preferences>,
    device: Res<ThisDevice>,
    mut files: MessageWriter<FileToSave>,
) {
    for request in requests.read() {
        let LessonRequest::Sheet(texts) = request else {
            continue;
        };
        let lang = preferences.lang();
        let page = lesson::sheet(texts, lang, progress.pace, device.site.as_deref());
        let name = format!(
            "{}{}.html",
            tr!(lang, "sheet-file"),
            file_name_suffix(texts)
        );
        let file = FileToSave::data(&name, page.into());
        files.write(FileToSave {
            remark: Some(tr!(lang, "sheet-saved")),
            ..file
        });
    }
}

/// Returns the words of a single, short and plain lesson text, each after a dash. For any other
/// texts the suffix is empty.
fn file_name_suffix(texts: &[String]) -> String {
    const MAX_TEXT_BYTES: usize = 40;
    let [text] = texts else { return String::new() };
    if text.len() > MAX_TEXT_BYTES || text.contains(['=', '(', '[', '<']) {
        return String::new();
    }
    let words = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    words.map(|word| format!("-{word}")).collect()
}

fn pin_lessons(mut requests: MessageReader<LessonRequest>, mut shared: ResMut<SharedLessons>) {
    for request in requests.read() {
        let LessonRequest::Pin(texts) = request else {
            continue;
        };
        shared.pinned.clone_from(texts);
        if !texts.is_empty() {
            shared.offered.clone_from(texts);
        }
    }
}

/// Offers the patterns that the game has shown as lessons. A game that goes on also unpins all
/// lessons, so that it has the big screen again.
fn offer_the_games_patterns(
    mut updates: MessageReader<GameUpdate>,
    game: If<Res<GameViews>>,
    mut shared: ResMut<SharedLessons>,
    mut last_offered: Local<Vec<String>>,
) {
    if updates.read().count() == 0 {
        return;
    }
    shared.pinned.clear();
    let mut texts = lesson::of_game(&game.views.public);
    texts.truncate(lesson::MOST_PER_LINK);
    let is_game_over = game.views.public.table.winners().is_some();
    if !texts.is_empty() && (texts != *last_offered || is_game_over) {
        shared.offered = texts.clone();
        *last_offered = texts;
    }
}
