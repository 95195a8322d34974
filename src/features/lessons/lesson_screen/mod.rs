//! The Lesson screen: one step at a time, juggled by the figure at the pupil's own tempo.

pub mod camera;
mod instructions;
mod layout;
mod numbers;
mod steps;
mod tools;

use super::step_figure::StepFigure;
use super::{LessonRequest, SharedLessons, share};
use crate::features::video::CameraRequest;
use crate::lesson::{Assignment, Lesson, LessonProgress, LessonStep, Pace, StepKind};
use crate::motion::Ending;
use crate::performance::Audio;
use crate::performance::clock::ClockCommand;
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::icons::{self, Icon};
use crate::widgets::theme::TOUCH;
use crate::widgets::window::{control_height, is_compact};
use crate::widgets::{self, frame, tap_areas};
use camera::Coaching;
use egui::{Key, Ui, Vec2, vec2};
use tools::TapTempo;

pub struct LessonScreen {
    lesson: Lesson,
    /// The keys of the lesson's steps.
    step_keys: Vec<String>,
    /// The pattern that the lesson's text would be if it were read as cards, if that differs.
    as_cards: Option<String>,
    /// This is set until the first frame, which picks the step from the pupil's progress.
    is_new: bool,
    step_index: usize,
    /// The text of the lesson that was left for this one.
    interrupted: Option<String>,
    is_finished: bool,
    has_metronome: bool,
    is_slow: bool,
    /// Whether the wide layout shows the tempo panel. A phone has a dialog instead.
    shows_the_tempo: bool,
    tap_tempo: TapTempo,
    wants_the_camera: bool,
    /// What the camera is to look for. It is `None` if a camera cannot judge the step.
    assignment: Option<Assignment>,
    attempt: numbers::PageProgress,
    figure: StepFigure,
}

/// Which lesson is open and at which step, so that a reload can bring it back.
#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct LessonPosition {
    text: String,
    step: usize,
    interrupted: Option<String>,
}

impl Default for LessonScreen {
    fn default() -> Self {
        Self::new(Lesson::introduction())
    }
}

impl LessonScreen {
    fn new(lesson: Lesson) -> Self {
        Self {
            step_keys: lesson.steps.iter().map(LessonStep::key).collect(),
            as_cards: lesson.as_cards(),
            lesson,
            is_new: true,
            step_index: 0,
            interrupted: None,
            is_finished: false,
            has_metronome: false,
            is_slow: false,
            shows_the_tempo: false,
            tap_tempo: TapTempo::default(),
            wants_the_camera: false,
            assignment: None,
            attempt: numbers::PageProgress::default(),
            figure: StepFigure::default(),
        }
    }

    /// Opens a lesson. If the introduction or a step's own lesson is opened from another lesson, it
    /// leads back to that.
    pub fn open(&mut self, lesson: Lesson, is_on_screen: bool) {
        let is_a_detour = lesson.is_introduction() || lesson.text == self.step().shortest_text();
        let interrupts = is_on_screen
            && is_a_detour
            && lesson.text != self.lesson.text
            && !self.lesson.is_introduction();
        *self = Self {
            interrupted: interrupts.then(|| self.lesson.text.clone()),
            ..Self::new(lesson)
        };
    }

    pub fn position(&self) -> LessonPosition {
        LessonPosition {
            text: self.lesson.text.clone(),
            step: self.step_index,
            interrupted: self.interrupted.clone(),
        }
    }

    pub fn resume(
        &mut self,
        LessonPosition {
            text,
            step,
            interrupted,
        }: LessonPosition,
    ) {
        if let Ok(lesson) = Lesson::read(&text) {
            *self = Self {
                interrupted,
                is_new: false,
                ..Self::new(lesson)
            };
            self.go_to(step);
        }
    }

    fn step(&self) -> &LessonStep {
        &self.lesson.steps[self.step_index]
    }

    pub fn step_key(&self) -> &str {
        &self.step_keys[self.step_index]
    }

    fn is_at_the_last_step(&self) -> bool {
        self.step_index + 1 == self.step_keys.len()
    }

    fn go_to(&mut self, step_index: usize) {
        self.step_index = step_index.min(self.step_keys.len() - 1);
        self.is_finished = false;
        self.figure = StepFigure::default();
        self.assignment = Assignment::of(&self.lesson, self.step());
        self.begin_page();
        let is_for_watching = matches!(
            self.step().kind,
            StepKind::BallWay(..) | StepKind::Part(_) | StepKind::Page(_)
        );
        self.is_slow = is_for_watching && !self.has_metronome;
    }

    /// Goes back to the lesson that this one has interrupted, or else follows `otherwise`.
    fn leave(&self, cx: &mut Cx, otherwise: Navigation) {
        match &self.interrupted {
            Some(text) => cx.send(Navigation::Learn(vec![text.clone()])),
            None => cx.send(otherwise),
        }
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        progress: &LessonProgress,
        shared: &SharedLessons,
        coaching: &Coaching,
    ) {
        let title = cx.lang.lesson_heading(&self.lesson);
        if frame::back_button_and_title(ui, cx, &title) {
            self.leave(cx, Navigation::Back);
        }
        if self.is_new {
            self.is_new = false;
            self.go_to(progress.next_step(&self.lesson, 0));
            cx.send(LessonRequest::Begin(self.lesson.text.clone()));
        }
        self.handle_keys(ui, cx);
        self.present_step(cx, progress.pace);
        tap_areas::buttons_are_about(ui, (self.step_index, self.is_finished));
        let (figure_rect, camera_rect) = if is_compact(ui) {
            self.draw_compact(ui, cx, progress, coaching)
        } else {
            self.draw_wide(ui, cx, progress, coaching)
        };
        // The controls may have changed the step.
        self.present_step(cx, progress.pace);
        self.draw_figure(ui, cx, figure_rect);
        if let Some(rect) = camera_rect {
            coaching.draw_picture(ui, cx, rect);
        }

        if coaching.has_failed {
            self.wants_the_camera = false;
        }
        let assignment = if self.wants_the_camera {
            self.assignment.as_ref()
        } else {
            None
        };
        if assignment != coaching.assignment {
            cx.send(CameraRequest::Practise(assignment.cloned()));
        }
        cx.lessons = vec![self.lesson.text.clone()];
        let opens_dialog = icons::button(
            &mut frame::bar_end(ui, true),
            Icon::Share,
            &tr!(cx.lang, "share"),
        )
        .clicked();
        share::dialog(
            ui,
            cx,
            shared,
            opens_dialog,
            std::slice::from_ref(&self.lesson.text),
        );
        menu::corner(ui, cx);
    }

    fn handle_keys(&mut self, ui: &Ui, cx: &Cx) {
        let previous = self.step_index.saturating_sub(1);
        let next = self.step_index + 1;
        for (key, step_index) in [(Key::ArrowUp, previous), (Key::ArrowDown, next)] {
            if widgets::hotkey(ui, key) {
                self.go_to(step_index);
                // The arrows must not also walk through the buttons.
                ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            }
        }
        for (key, forwards) in [(Key::ArrowLeft, false), (Key::ArrowRight, true)] {
            if ui.memory(|memory| memory.focused().is_none()) && widgets::hotkey(ui, key) {
                self.figure.playback.send(ClockCommand::Step { forwards });
            }
        }
        if widgets::hotkey(ui, Key::Space) {
            self.figure.playback.toggle_pause(cx);
        }
    }

    fn present_step(&mut self, cx: &Cx, pace: Pace) {
        self.figure
            .present(cx, &self.lesson.steps[self.step_index], pace);
        self.figure.playback.audio = Some(if self.has_metronome {
            Audio::Metronome
        } else {
            Audio::Catches
        });
    }

    fn primary_label(&self, lang: Lang) -> String {
        if self.is_finished && self.interrupted.is_some() {
            tr!(lang, "lesson-to-the-pattern")
        } else if self.is_finished {
            tr!(lang, "lesson-what-next")
        } else if !self.lesson.is_introduction() {
            tr!(lang, "lesson-can-do")
        } else if !self.is_at_the_last_step() {
            tr!(lang, "go-on")
        } else if self.interrupted.is_some() {
            tr!(lang, "lesson-to-the-pattern")
        } else {
            tr!(lang, "lesson-what-next")
        }
    }

    /// Draws the arrows to the previous and the next step, and the primary button between them.
    fn draw_step_buttons(&mut self, ui: &mut Ui, cx: &mut Cx, progress: &LessonProgress) {
        let lang = cx.lang;
        let step_index = self.step_index;
        let label = self.primary_label(lang);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let arrow_size = Vec2::splat(control_height(ui).max(TOUCH + 8.0));
            let arrow = |ui: &mut Ui, is_enabled, icon, name: String| {
                ui.add_enabled_ui(is_enabled, |ui| {
                    icons::sized_button(ui, arrow_size, icon, &name).clicked()
                })
                .inner
            };
            if arrow(ui, step_index > 0, Icon::Back, tr!(lang, "lesson-previous")) {
                self.go_to(step_index - 1);
            }
            let primary_size = vec2(ui.available_width() - arrow_size.x - 4.0, arrow_size.y);
            if ui
                .add_sized(primary_size, widgets::primary(label))
                .clicked()
                || widgets::hotkey(ui, Key::Enter)
            {
                self.complete_step(cx, progress);
            }
            if arrow(
                ui,
                step_index + 1 < self.step_keys.len(),
                Icon::Next,
                tr!(lang, "lesson-next"),
            ) {
                self.go_to(step_index + 1);
            }
        });
    }

    /// Marks the step as mastered and moves on. The introduction is only read, so it is mastered
    /// as a whole at its last step, and has no celebration.
    fn complete_step(&mut self, cx: &mut Cx, progress: &LessonProgress) {
        let is_introduction = self.lesson.is_introduction();
        let is_last = self.is_at_the_last_step();
        if !is_introduction || is_last {
            cx.send(LessonRequest::Master(
                self.lesson.mastered_with(self.step()),
            ));
        }
        if !is_last {
            self.go_to(progress.next_step(&self.lesson, self.step_index + 1));
        } else if is_introduction || self.is_finished {
            self.leave(cx, Navigation::Go(Screen::Learn));
        } else {
            self.is_finished = true;
            self.wants_the_camera = false;
            self.has_metronome = false;
            self.figure
                .playback
                .send(ClockCommand::EndAndStartAgain(Ending::Celebrate));
        }
    }
}
