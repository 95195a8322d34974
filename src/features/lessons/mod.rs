//! Lessons: the pupil's progress, the sheets, what the hall can take home, and the two screens.

pub mod coach;
pub mod learn_screen;
pub mod lesson_screen;
#[cfg(test)]
pub mod tests;

use crate::features::event::EventSwitches;
use crate::features::game::TableSystems;
use crate::features::game::event_status::SharedLessons;
use crate::features::game::referee::{GameUpdate, GameViews};
use crate::features::video::camera::LiveCamera;
use crate::features::video::screens::CameraStill;
use crate::lesson::{self, LessonProgress};
use crate::shell::canvas::{Canvas, ThisDevice};
use crate::shell::files::FileToSave;
use crate::shell::intents::LessonRequest;
use crate::shell::navigation::{CurrentScreen, Navigator, ScreenState, add_screen};
use crate::shell::preferences::Preferences;
use crate::shell::screen::Screen;
use crate::shell::stored;
use crate::shell::stored::Stored;
use crate::text::tr;
use bevy::prelude::*;
use coach::Coach;
use learn_screen::LearnScreen;
use lesson_screen::LessonScreen;
use lesson_screen::camera::Coaching;

#[derive(Resource, Default, Deref, DerefMut)]
pub struct OnOffer(SharedLessons);

pub fn plugin(app: &mut App) {
    stored::keep::<LessonProgress>(app);
    let offering = offer_the_games_patterns.in_set(TableSystems::Present);
    app.init_resource::<OnOffer>().add_systems(Update, (keep_progress, pin, offering));
}

pub fn screens(app: &mut App) {
    app.init_resource::<ScreenState<LearnScreen>>()
        .init_resource::<ScreenState<LessonScreen>>()
        .add_systems(Update, make_sheets);
    add_screen(
        app,
        Screen::Learn,
        |mut canvas: Canvas, mut page: ResMut<ScreenState<LearnScreen>>, progress: Res<Stored<LessonProgress>>| {
            canvas.screen(|ui, cx| page.draw(ui, cx, &progress));
        },
    );
    add_screen(app, Screen::Lesson, draw_lesson);
    app.add_systems(OnExit(CurrentScreen(Screen::BigScreen)), |mut offer: ResMut<OnOffer>| offer.pinned.clear());
}

fn draw_lesson(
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
    canvas.screen(|ui, cx| page.draw(ui, cx, &progress, &coaching));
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

/// Without a second window, this one becomes the big screen.
fn pin(
    mut requests: MessageReader<LessonRequest>,
    mut offer: ResMut<OnOffer>,
    controls: Res<EventSwitches>,
    mut navigator: Navigator,
) {
    for request in requests.read() {
        let LessonRequest::Pin(texts) = request else { continue };
        offer.pinned.clone_from(texts);
        if !texts.is_empty() {
            offer.offered.clone_from(texts);
        }
        if !texts.is_empty() && !controls.second_window {
            navigator.go(Screen::BigScreen);
        }
    }
}

/// A game that goes on takes the big screen back.
fn offer_the_games_patterns(
    mut happened: MessageReader<GameUpdate>,
    game: If<Res<GameViews>>,
    mut offer: ResMut<OnOffer>,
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
