//! A lesson: one step at a time, juggled by the figure at the pupil's own tempo.

pub mod camera;
pub mod layout;
pub mod steps;
pub mod tools;
pub mod words;

use super::{LessonRequest, SharedLessons};
use crate::features::video::CameraRequest;
use crate::performance::clock::ClockCommand;
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::widgets;
use crate::widgets::{frame, icons, tap_areas};
use camera::Coaching;
use tools::Taps;

use crate::lesson::{Assignment, Lesson, LessonProgress, LessonStep, Pace, StepKind};
use crate::motion::{Ending, Style};
use crate::performance::Audio;
use crate::shell::screen::Screen;
use crate::stage::playback::Playback;
use crate::text::{Lang, tr};
use crate::widgets::icons::Icon;
use crate::widgets::theme::TOUCH;
use crate::widgets::window::{is_compact, touch};

use crate::widgets::context::Cx;
use egui::{Key, Ui, vec2};

pub struct LessonScreen {
    lesson: Lesson,
    /// Those of its steps.
    keys: Vec<String>,
    /// What its text would be as cards, if that differs.
    as_cards: Option<String>,
    /// Until the first frame, which knows what the pupil can do.
    is_new: bool,
    place: usize,
    /// The lesson that was left for the one on the numbers.
    interrupted: Option<String>,
    is_finished: bool,
    has_metronome: bool,
    is_slow: bool,
    /// In the wide layout. A phone has a dialog for it.
    shows_the_tempo: bool,
    taps: Taps,
    wants_the_camera: bool,
    told: Told,
    playback: Playback,
}

/// What is worked out once for a step, a tempo and a language.
#[derive(Default)]
struct Told {
    about: Option<(usize, Pace, Lang)>,
    style: Style,
    sentence: String,
    start: Option<String>,
    assignment: Option<Assignment>,
}

/// Which lesson is open and at which step, so that a reload can bring it back.
#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct LessonPlace {
    text: String,
    step: usize,
    interrupted: Option<String>,
}

impl Default for LessonScreen {
    fn default() -> Self {
        Self::of(Lesson::of_the_numbers())
    }
}

impl LessonScreen {
    fn of(lesson: Lesson) -> Self {
        Self {
            keys: lesson.steps.iter().map(LessonStep::key).collect(),
            as_cards: lesson.as_cards(),
            lesson,
            is_new: true,
            place: 0,
            interrupted: None,
            is_finished: false,
            has_metronome: false,
            is_slow: false,
            shows_the_tempo: false,
            taps: Taps::default(),
            wants_the_camera: false,
            told: Told::default(),
            playback: Playback::default(),
        }
    }

    pub fn open(&mut self, lesson: Lesson, is_on_screen: bool) {
        let interrupts = is_on_screen && lesson.is_of_the_numbers() && !self.lesson.is_of_the_numbers();
        *self = Self { interrupted: interrupts.then(|| self.lesson.text.clone()), ..Self::of(lesson) };
    }

    pub fn place(&self) -> LessonPlace {
        LessonPlace { text: self.lesson.text.clone(), step: self.place, interrupted: self.interrupted.clone() }
    }

    pub fn resume(&mut self, LessonPlace { text, step, interrupted }: LessonPlace) {
        if let Ok(lesson) = Lesson::read(&text) {
            *self = Self { interrupted, is_new: false, ..Self::of(lesson) };
            self.go_to(step);
        }
    }

    fn step(&self) -> &LessonStep {
        &self.lesson.steps[self.place]
    }

    fn is_at_the_end(&self) -> bool {
        self.place + 1 == self.keys.len()
    }

    fn go_to(&mut self, place: usize) {
        (self.place, self.is_finished, self.playback) = (place.min(self.keys.len() - 1), false, Playback::default());
        let is_for_the_eye =
            matches!(self.step().kind, StepKind::Arms | StepKind::Mime | StepKind::Number(_) | StepKind::Row);
        self.is_slow = is_for_the_eye && !self.has_metronome;
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        progress: &LessonProgress,
        shared: &SharedLessons,
        coaching: &Coaching,
    ) {
        let name = cx.lang.lesson_name(&self.lesson);
        let title = if self.lesson.is_of_the_numbers() { name } else { tr!(cx.lang, "lesson-for", name = name) };
        if frame::way_back(ui, cx, &title) {
            cx.send(self.interrupted.clone().map_or(Navigation::Back, |text| Navigation::Learn(vec![text])));
        }
        if std::mem::take(&mut self.is_new) {
            self.go_to(progress.next_step(&self.lesson, 0));
            cx.send(LessonRequest::Begin(self.lesson.text.clone()));
        }
        self.take_keys(ui, cx);
        self.follow(cx.lang, progress.pace);
        tap_areas::buttons_are_about(ui, (self.place, self.is_finished));
        let (picture, beside) =
            if is_compact(ui) { Self::compact } else { Self::wide }(self, ui, cx, progress, coaching);
        self.follow(cx.lang, progress.pace);
        self.figure(ui, cx, picture);
        beside.into_iter().for_each(|rect| coaching.picture(ui, cx, rect));

        self.wants_the_camera &= !coaching.has_failed;
        let wanted = self.told.assignment.as_ref().filter(|_| self.wants_the_camera);
        cx.send_all((wanted != coaching.assignment).then(|| CameraRequest::Practise(wanted.cloned())));
        cx.lessons = vec![self.lesson.text.clone()];
        let shares = icons::button(&mut frame::bar_end(ui, true), Icon::Share, &tr!(cx.lang, "share")).clicked();
        super::share::dialog(ui, cx, shared, shares, std::slice::from_ref(&self.lesson.text));
        menu::corner(ui, cx);
    }

    fn take_keys(&mut self, ui: &Ui, cx: &Cx) {
        for (key, place) in [(Key::ArrowUp, self.place.saturating_sub(1)), (Key::ArrowDown, self.place + 1)] {
            if widgets::hotkey(ui, key) {
                self.go_to(place);
                // The arrows must not also walk through the buttons.
                ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            }
        }
        for (key, forwards) in [(Key::ArrowLeft, false), (Key::ArrowRight, true)] {
            if ui.memory(|memory| memory.focused().is_none()) && widgets::hotkey(ui, key) {
                self.playback.send(ClockCommand::Step { forwards });
            }
        }
        if widgets::hotkey(ui, Key::Space) {
            self.playback.toggle_pause(cx);
        }
    }

    fn follow(&mut self, lang: Lang, pace: Pace) {
        let (step, about) = (&self.lesson.steps[self.place], Some((self.place, pace, lang)));
        let is_stale = std::mem::replace(&mut self.told.about, about) != about;
        if is_stale {
            self.told.style = self.lesson.style(step, pace);
        }
        self.playback.present_pattern(&step.piece, &self.told.style, &step.shown.paint);
        if let Some(act) = self.playback.show.acts.first().filter(|_| is_stale) {
            (self.told.sentence, self.told.start) = (lang.step_sentence(step, &act.motion), lang.step_start(step));
            self.told.assignment = Assignment::of(&self.lesson, step);
        }
        if let Some(beat) = step.last_beat() {
            self.playback.send(ClockCommand::RepeatUntil(beat));
        }
        self.playback.audio = Some(if self.has_metronome { Audio::Metronome } else { Audio::Catches });
    }

    /// Back, on, and the one obvious button between them.
    fn way_on(&mut self, ui: &mut Ui, cx: &mut Cx, progress: &LessonProgress) {
        let (lang, place) = (cx.lang, self.place);
        let text = match (self.lesson.is_of_the_numbers(), self.is_at_the_end()) {
            _ if self.is_finished => tr!(lang, "lesson-what-next"),
            (true, true) if self.interrupted.is_some() => tr!(lang, "lesson-to-the-pattern"),
            (true, true) => tr!(lang, "lesson-what-next"),
            (true, false) => tr!(lang, "go-on"),
            (false, _) => tr!(lang, "lesson-can-do"),
        };
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let side = vec2(touch(ui).max(TOUCH + 8.0), touch(ui).max(TOUCH + 8.0));
            let arrow = |ui: &mut Ui, is_possible, icon, name: String| {
                ui.add_enabled_ui(is_possible, |ui| icons::sized_button(ui, side, icon, &name).clicked()).inner
            };
            if arrow(ui, place > 0, Icon::Back, tr!(lang, "lesson-previous")) {
                self.go_to(place - 1);
            }
            let button = ui.add_sized(vec2(ui.available_width() - side.x - 4.0, side.y), widgets::primary(text));
            if button.clicked() || widgets::hotkey(ui, Key::Enter) {
                self.go_on(cx, progress);
            }
            if arrow(ui, place + 1 < self.keys.len(), Icon::Next, tr!(lang, "lesson-next")) {
                self.go_to(place + 1);
            }
        });
    }

    fn go_on(&mut self, cx: &mut Cx, progress: &LessonProgress) {
        let (is_read, is_last) = (self.lesson.is_of_the_numbers(), self.is_at_the_end());
        if !is_read || is_last {
            cx.send(LessonRequest::Master(self.lesson.mastered_with(self.step())));
        }
        if !is_last {
            self.go_to(progress.next_step(&self.lesson, self.place + 1));
        } else if is_read || self.is_finished {
            cx.send(
                self.interrupted.clone().map_or(Navigation::Go(Screen::Learn), |text| Navigation::Learn(vec![text])),
            );
        } else {
            (self.is_finished, self.wants_the_camera, self.has_metronome) = (true, false, false);
            self.playback.send(ClockCommand::EndAndStartAgain(Ending::Celebrate));
        }
    }
}
