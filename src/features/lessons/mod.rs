//! Lessons: the pupil's progress, the sheets, what the hall can take home, and the two screens.

pub mod coach;
pub mod learn_screen;
pub mod lesson_screen;
mod share;
#[cfg(test)]
pub mod tests;

use crate::features::game::TableSystems;
use crate::features::video::VideoSystems;
use crate::lesson::{Lesson, Pace};
use crate::shell::navigation::{Navigation, OpenScreens, ScreenHistory};
use crate::shell::resume;
use crate::shell::resume::ResumeStep;
use lesson_screen::LessonPlace;

use crate::features::game::views::{GameUpdate, GameViews};
use crate::features::video::camera::LiveCamera;
use crate::features::video::screens::CameraStill;
use crate::lesson::{self, LessonProgress};
use crate::shell::canvas::{Canvas, ThisDevice};
use crate::shell::files::FileToSave;
use crate::shell::navigation::Navigator;
use crate::shell::preferences::Preferences;
use crate::shell::screen::Screen;
use crate::shell::screen::{ScreenState, add_screen};
use crate::shell::stored;
use crate::shell::stored::Stored;
use crate::text::tr;
use bevy::prelude::*;
use coach::Coach;
use learn_screen::LearnScreen;
use lesson_screen::LessonScreen;
use lesson_screen::camera::Coaching;

/// Steps go by their keys, and lessons by their texts.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum LessonRequest {
    Begin(String),
    Master(Vec<String>),
    Forget(String),
    Pace(Pace),
    Sheet(Vec<String>),
    /// Shows these lessons on the big screen, in the place of any others.
    Pin(Vec<String>),
}

/// The texts of the lessons that an event's audience can take home.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct SharedLessons {
    /// While there are any, they have the big screen.
    pub pinned: Vec<String>,
    /// For phones and the show: the last that were pinned, or the latest game's if that has gone on since.
    pub offered: Vec<String>,
    /// The event feature fills this in.
    pub phones_can_join: bool,
}

pub fn plugin(app: &mut App) {
    stored::keep::<LessonProgress>(app);
    app.add_message::<LessonRequest>().init_resource::<SharedLessons>().init_resource::<Coach>();
    app.init_resource::<ScreenState<LearnScreen>>().init_resource::<ScreenState<LessonScreen>>();
    add_screen(app, Screen::Learn, draw_learn);
    add_screen(app, Screen::Lesson, draw_lesson);
    app.add_systems(PreUpdate, open.in_set(OpenScreens));
    app.add_systems(Update, (keep_progress, make_sheets, pin, coach::follow.after(VideoSystems)));
    app.add_systems(Update, offer_the_games_patterns.in_set(TableSystems::Present));
    resume::keep(app, "lessons", ResumeStep::Screens, note_place, restore_place);
}

fn open(
    mut requests: MessageReader<Navigation>,
    mut learn: ResMut<ScreenState<LearnScreen>>,
    mut lesson_screen: ResMut<ScreenState<LessonScreen>>,
    mut navigator: Navigator,
) {
    for request in requests.read() {
        let Navigation::Learn(texts) = request else { continue };
        if let [text] = &texts[..]
            && let Ok(lesson) = Lesson::read(text)
        {
            lesson_screen.open(lesson, navigator.current() == Screen::Lesson);
            navigator.go(Screen::Lesson);
        } else {
            learn.open(texts);
            navigator.go(Screen::Learn);
        }
    }
}

/// The lessons that Learn lists, and the place in the open lesson.
type Place = (Vec<String>, Option<LessonPlace>);

fn note_place(
    learn: Res<ScreenState<LearnScreen>>,
    lesson: Res<ScreenState<LessonScreen>>,
    history: Res<ScreenHistory>,
) -> Place {
    (learn.handed_out.clone(), history.0.contains(&Screen::Lesson).then(|| lesson.place()))
}

fn restore_place(world: &mut World, (listed, place): Place) {
    if !listed.is_empty() {
        world.resource_mut::<ScreenState<LearnScreen>>().open(&listed);
    }
    if let Some(place) = place {
        world.resource_mut::<ScreenState<LessonScreen>>().resume(place);
    }
}

fn draw_learn(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<LearnScreen>>,
    progress: Res<Stored<LessonProgress>>,
    shared: Res<SharedLessons>,
) {
    canvas.screen(|ui, cx| screen.draw(ui, cx, &progress, &shared));
}

fn draw_lesson(
    shared: Res<SharedLessons>,
    mut canvas: Canvas,
    mut page: ResMut<ScreenState<LessonScreen>>,
    progress: Res<Stored<LessonProgress>>,
    (filming, coach, still): (Res<LiveCamera>, Res<Coach>, Res<CameraStill>),
) {
    let coaching = Coaching {
        assignment: filming.assignment.as_ref(),
        still: still.0,
        set_up: filming.set_up,
        has_failed: filming.has_failed,
        has_other_cameras: filming.glimpse.cameras > 1,
        practice: coach.practice.clone(),
        is_goal_reached: coach.is_goal_reached,
    };
    canvas.screen(|ui, cx| page.draw(ui, cx, &progress, &shared, &coaching));
}

fn keep_progress(mut requests: MessageReader<LessonRequest>, mut progress: ResMut<Stored<LessonProgress>>) {
    for request in requests.read() {
        match request {
            LessonRequest::Begin(text) => progress.begin(text),
            LessonRequest::Master(keys) => keys.iter().for_each(|key| progress.master(key)),
            LessonRequest::Forget(key) => progress.forget(key),
            LessonRequest::Pace(pace) => progress.pace = *pace,
            LessonRequest::Sheet(_) | LessonRequest::Pin(_) => {}
        }
    }
}

fn make_sheets(
    mut requests: MessageReader<LessonRequest>,
    (progress, preferences, device): (Res<Stored<LessonProgress>>, Res<Preferences>, Res<ThisDevice>),
    mut files: MessageWriter<FileToSave>,
) {
    for request in requests.read() {
        let LessonRequest::Sheet(texts) = request else { continue };
        let lang = preferences.lang();
        let is_a_name = |text: &&String| texts.len() == 1 && text.len() <= 40 && !text.contains(['=', '(', '[', '<']);
        let words =
            texts.first().filter(is_a_name).into_iter().flat_map(|text| text.split(|own: char| !own.is_alphanumeric()));
        let pattern = String::from_iter(words.filter(|word| !word.is_empty()).map(|word| format!("-{word}")));
        let page = lesson::sheet(texts, lang, progress.pace, device.site.as_deref());
        let file = FileToSave::data(&format!("{}{pattern}.html", tr!(lang, "sheet-file")), page.into());
        files.write(FileToSave { remark: Some(tr!(lang, "sheet-saved")), ..file });
    }
}

fn pin(mut requests: MessageReader<LessonRequest>, mut offer: ResMut<SharedLessons>) {
    for request in requests.read() {
        let LessonRequest::Pin(texts) = request else { continue };
        offer.pinned.clone_from(texts);
        if !texts.is_empty() {
            offer.offered.clone_from(texts);
        }
    }
}

/// A game that goes on takes the big screen back.
fn offer_the_games_patterns(
    mut happened: MessageReader<GameUpdate>,
    game: If<Res<GameViews>>,
    mut offer: ResMut<SharedLessons>,
    mut before: Local<Vec<String>>,
) {
    if happened.read().count() == 0 {
        return;
    }
    offer.pinned.clear();
    let mut texts = lesson::of_game(&game.views.public);
    texts.truncate(lesson::MOST);
    if !texts.is_empty() && (texts != *before || game.views.public.table.winners().is_some()) {
        (offer.offered, *before) = (texts.clone(), texts);
    }
}
