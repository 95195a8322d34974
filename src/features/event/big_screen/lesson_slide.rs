//! Lessons on the big screen, with the QR code by which the audience takes them home.

use super::key_line::KeyLine;
use super::lay;
use super::layout::{BigScreenLayout, GlidingStage};
use super::view::BigScreenView;
use crate::evening::Invitation;
use crate::features::lessons::step_figure::{Focus, StepFigure};
use crate::features::lessons::timeline::LessonTimeline;
use crate::lesson::{self, Lesson, Pace};
use crate::performance::Audio;
use crate::shell::preferences::PreferenceChange;
use crate::stage::Secrecy;
use crate::stage::ladder;
use crate::stage::playback::Playback;
use crate::store::Slowdown;
use crate::text::{Lang, tr};
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::large_text::draw_label;
use crate::widgets::large_text::draw_text;
use crate::widgets::qr::qr_code;
use crate::widgets::theme::{GAP, MARGIN, bold};
use egui::Key;
use egui::{Align2, Rect, Ui};

type LinkFor = (Lang, Option<Invitation>);

/// The text gives up this much of its width for a ladder or a second figure.
const SECOND_COLUMN: f32 = 230.0;
/// If there are several lessons, the figure juggles each for this long.
const SECONDS_PER_LESSON: f64 = 8.0;
/// A link to the browser version that is longer than this is not made into a QR code.
const MAX_LINK_BYTES: usize = 600;
/// An address that is longer than this is not written out below its QR code.
const MAX_WRITTEN_ADDRESS_BYTES: usize = 60;

/// A slide with an overview of one or more lessons. A single lesson can also be stepped through.
#[derive(Default)]
pub struct LessonSlide {
    /// The texts from which `lessons` were read.
    texts: Vec<String>,
    lessons: Vec<Lesson>,
    began_at: f64,
    /// The link and its caption, with what they were made for. Making a list's link plans its
    /// lessons.
    link: Option<(LinkFor, Option<(String, String)>)>,
    /// The index of the step that is shown of a single lesson, or `None` for the overview.
    step: Option<usize>,
    figure: StepFigure,
    has_ladder: bool,
    has_metronome: bool,
    /// The overview's figure.
    playback: Playback,
    stage: GlidingStage,
}

/// The link to these lessons, and a caption that says what a phone gets there: the browser version,
/// or else a sheet from this computer.
pub fn take_home_link(
    cx: &Cx,
    invitation: Option<&Invitation>,
    texts: &[String],
) -> Option<(String, String)> {
    if texts.is_empty() {
        return None;
    }
    if let Some(site) = cx.device.site.as_ref() {
        let shortened = match texts {
            [text] if text.len() + site.len() >= MAX_LINK_BYTES => Lesson::read(text)
                .ok()
                .map(|list| list.texts_for_a_code(MAX_LINK_BYTES.saturating_sub(site.len() + 1))),
            _ => None,
        };
        let link = lesson::address(site, shortened.as_deref().unwrap_or(texts));
        if link.len() <= MAX_LINK_BYTES {
            return Some((link, tr!(cx.lang, "lesson-scan")));
        }
    }
    invitation.map(|invitation| (invitation.lessons_url(), tr!(cx.lang, "lesson-scan-sheet")))
}

impl LessonSlide {
    /// Make the slide begin anew when it is next drawn.
    pub fn reset(&mut self) {
        self.texts.clear();
    }

    /// Whether the slide can be stepped through, which needs a single lesson.
    pub fn has_steps(&self) -> bool {
        self.lessons.len() == 1
    }

    fn step_count(&self) -> usize {
        self.lessons.first().map_or(0, |lesson| lesson.steps.len())
    }

    /// Go on by one step. The overview comes after the last step, and before the first.
    pub fn next_step(&mut self) {
        let next = self.step.map_or(0, |step| step + 1);
        self.step = (next < self.step_count()).then_some(next);
        self.figure = StepFigure::default();
    }

    /// Go back by one step, in the same cycle as [`Self::next_step`].
    pub fn previous_step(&mut self) {
        self.step = self.step.unwrap_or(self.step_count()).checked_sub(1);
        self.figure = StepFigure::default();
    }

    /// Handles the keys with which a teacher shows more of the present step.
    pub fn handle_step_keys(&mut self, keys: &mut KeyLine, cx: &mut Cx) {
        if self.step.is_none() {
            return;
        }
        let lang = cx.lang;
        for (key, label, focus) in [
            (Key::H, tr!(lang, "lesson-hard-moment"), Focus::HardMoment),
            (Key::F, tr!(lang, "lesson-mistake"), Focus::Mistake),
        ] {
            if self.figure.has_moment() && keys.pressed(key, label) {
                self.figure.toggle(focus);
            }
        }
        if keys.pressed(Key::L, tr!(lang, "show-ladder")) {
            self.has_ladder = !self.has_ladder || self.figure.focus != Focus::WholeStep;
            self.figure.focus = Focus::WholeStep;
        }
        if keys.pressed(Key::M, tr!(lang, "lesson-metronome")) {
            self.has_metronome = !self.has_metronome;
            if self.has_metronome {
                cx.look.slowdown = Slowdown::ALL[0];
                cx.send(PreferenceChange::Muted(false));
            }
        }
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        texts: &[String],
        screen_view: &BigScreenView,
    ) {
        if self.texts != texts {
            let lessons = texts
                .iter()
                .filter_map(|text| Lesson::read(text).ok())
                .collect();
            *self = Self {
                texts: texts.to_vec(),
                lessons,
                began_at: screen_view.now,
                ..Self::default()
            };
        }
        let layout = BigScreenLayout::new(ui, ui.max_rect().bottom());
        match self.step {
            Some(index) => self.draw_step(ui, cx, layout, index),
            None => self.draw_overview(ui, cx, layout, screen_view),
        }
    }

    fn draw_step(&mut self, ui: &mut Ui, cx: &mut Cx, layout: BigScreenLayout, index: usize) {
        let (lang, palette) = (cx.lang, cx.palette());
        let lesson = &self.lessons[0];
        let step = &lesson.steps[index];
        let (mut text, mut stage) = layout.text_and_stage();
        let figure = &mut self.figure;
        figure.present(cx, step, Pace::default());
        figure.playback.audio = Some(if self.has_metronome {
            Audio::Metronome
        } else {
            Audio::Catches
        });
        let has_ladder = self.has_ladder
            && figure.focus == Focus::WholeStep
            && step.last_beat().is_none_or(|beats| beats > 1.0);
        if (has_ladder || figure.focus == Focus::Mistake) && text.right() <= stage.left() + MARGIN {
            stage.min.x = text.cut_right(SECOND_COLUMN).left();
        }
        if has_ladder && let Some(act) = figure.playback.show.acts.first() {
            let rect = stage
                .cut_left(ladder::WIDTH)
                .with_min_y(layout.body.top())
                .with_max_y(layout.body.bottom());
            ladder::ladder(
                ui,
                cx,
                rect,
                act,
                figure.playback.beat(cx),
                figure.playback.viewpoint,
            );
        }
        if figure.focus == Focus::Mistake {
            stage.min.y = stage.top().max(layout.body.top());
        }
        figure.draw(ui, cx, stage, 36.0);
        let mut progress = tr!(
            lang,
            "lesson-step-of",
            number = index + 1,
            all = lesson.steps.len()
        );
        if step.own.minutes > 0 {
            progress += &format!(
                " · {}",
                tr!(lang, "minutes-short", minutes = step.own.minutes)
            );
        }
        layout.draw_header(ui, cx, &lang.lesson_name(lesson), &progress);
        draw_label(
            ui,
            text.cut_top(90.0),
            &lang.step_title(step),
            bold(58.0),
            palette.text,
            Align2::LEFT_CENTER,
        );
        if let Some(row) = figure.row(step) {
            LessonTimeline {
                row: &row,
                throws: row.len(),
                now: figure.playback.beat(cx),
                is_asking: false,
            }
            .draw(ui, cx, text.cut_top(170.0));
        } else {
            lay::draw_pattern(
                ui,
                text.cut_top(100.0),
                &step.thrown().pieces(),
                figure.lit_beat(cx, step),
            );
        }
        text.cut_top(MARGIN);
        let goal = step.goal().map(|goal| lang.goal(goal)).unwrap_or_default();
        draw_text(
            ui,
            text.cut_bottom(60.0),
            &goal,
            bold(42.0),
            palette.highlight,
            Align2::LEFT_BOTTOM,
        );
        let words = &figure.words;
        let sentence = match figure.focus {
            Focus::WholeStep => format!("{} {}", words.instruction, step.own.note),
            Focus::HardMoment => words.hard_moment.clone(),
            Focus::Mistake => words.mistake.clone(),
        };
        draw_label(
            ui,
            text,
            &sentence,
            bold(42.0),
            palette.text,
            Align2::LEFT_TOP,
        );
    }

    /// Draw the QR code beside a list: of a single lesson's steps, or of all the lessons.
    fn draw_overview(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        layout: BigScreenLayout,
        screen_view: &BigScreenView,
    ) {
        let lang = cx.lang;
        let palette = cx.palette();
        let now = screen_view.now;
        let is_single = self.has_steps();
        let current =
            ((now - self.began_at) / SECONDS_PER_LESSON) as usize % self.lessons.len().max(1);
        let Some(lesson) = self.lessons.get(current) else {
            return;
        };
        let whole = lesson.whole();
        let (mut text, stage) = layout.text_and_stage();
        self.playback.present_pattern(
            &whole.parsed,
            &whole.presentation.style,
            &whole.presentation.paint,
        );
        self.stage
            .draw(ui, cx, stage, now, &mut self.playback, Secrecy::Open);

        layout.draw_header(ui, cx, &screen_view.title(lang), "");
        let heading = if is_single {
            lang.lesson_heading(lesson)
        } else {
            tr!(lang, "learn-take-home")
        };
        draw_text(
            ui,
            text.cut_top(100.0),
            &heading,
            bold(80.0),
            palette.text,
            Align2::LEFT_CENTER,
        );
        text.cut_top(GAP);
        lay::draw_pattern(
            ui,
            text.cut_top(100.0),
            &whole.parsed.pattern.pieces(),
            self.playback.highlighted_beat(cx),
        );
        text.cut_top(MARGIN);
        let link_for = (lang, screen_view.invitation.cloned());
        self.link.take_if(|(known, _)| *known != link_for);
        let (_, link) = self.link.get_or_insert_with(|| {
            (
                link_for,
                take_home_link(cx, screen_view.invitation, &self.texts),
            )
        });
        if let Some((link, caption)) = link.clone() {
            let address = link.split_once("://").map_or("", |(_, rest)| rest);
            if address.len() <= MAX_WRITTEN_ADDRESS_BYTES {
                draw_text(
                    ui,
                    text.cut_bottom(30.0),
                    address,
                    bold(22.0),
                    palette.muted,
                    Align2::LEFT_BOTTOM,
                );
            }
            let mut column = text.cut_left(320.0_f32.min(text.height() - 70.0));
            qr_code(ui, column.cut_top(column.width()), &link);
            column.cut_top(GAP);
            draw_text(
                ui,
                column,
                &caption,
                bold(26.0),
                palette.highlight,
                Align2::LEFT_TOP,
            );
            text.cut_left(1.5 * MARGIN);
        }
        if is_single {
            let steps = (1..)
                .zip(&lesson.steps)
                .map(|(number, step)| format!("{number}. {}", lang.step_title(step)));
            draw_list(ui, cx, text, &Vec::from_iter(steps), None);
        } else {
            let names = Vec::from_iter(self.lessons.iter().map(|lesson| lang.lesson_name(lesson)));
            draw_list(ui, cx, text, &names, Some(current));
        }
    }
}

/// Draw lines one below the other. A list that has a highlighted line is drawn larger.
fn draw_list(ui: &Ui, cx: &Cx, mut rect: Rect, lines: &[String], highlighted: Option<usize>) {
    let (max_height, size) = if highlighted.is_some() {
        (52.0, 42.0)
    } else {
        (40.0, 26.0)
    };
    let height = (rect.height() / lines.len() as f32).min(max_height);
    for (index, line) in lines.iter().enumerate() {
        let colour = if highlighted == Some(index) {
            cx.palette().highlight
        } else {
            cx.palette().text
        };
        draw_text(
            ui,
            rect.cut_top(height),
            line,
            bold(size),
            colour,
            Align2::LEFT_CENTER,
        );
    }
}
