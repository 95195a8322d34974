//! Lessons on the big screen, with the QR code that takes them home.

use super::lay;
use super::view::BigScreenView;
use crate::evening::Invitation;
use crate::performance::clock::ClockCommand;

use super::layout::{BigScreenLayout, GlidingStage};
use super::lettering::write;
use crate::lesson::{self, Lesson, Pace};
use crate::stage::Secrecy;
use crate::stage::playback::Playback;
use crate::text::{Lang, tr};
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::qr::qr_code;
use crate::widgets::theme::{GAP, MARGIN, bold};
use egui::{Align2, Rect, Ui};

/// For which each of several is juggled.
const SECONDS_EACH: f64 = 8.0;

#[derive(Default)]
pub struct LessonSlide {
    texts: Vec<String>,
    lessons: Vec<Lesson>,
    since: f64,
    /// The step that the hall is taken through, of a single lesson.
    step: Option<usize>,
    /// Its sentence.
    told: Option<(usize, Lang, String)>,
    playback: Playback,
    stage: GlidingStage,
}

/// With what a phone gets there: the browser version, or else a sheet from this computer.
pub fn link(cx: &Cx, invitation: Option<&Invitation>, texts: &[String]) -> Option<(String, String)> {
    let site = cx.device.site.as_ref().map(|site| (lesson::address(site, texts), tr!(cx.lang, "lesson-scan")));
    let sheet = invitation.map(|own| (own.lessons_url(), tr!(cx.lang, "lesson-scan-sheet")));
    site.filter(|(link, _)| link.len() <= 600).or(sheet).filter(|_| !texts.is_empty())
}

impl LessonSlide {
    /// It begins anew when it is next drawn.
    pub fn put_away(&mut self) {
        self.texts.clear();
    }

    pub fn has_steps(&self) -> bool {
        self.lessons.len() == 1
    }

    /// Before the first step and after the last comes the whole with its QR code.
    pub fn turn(&mut self, forwards: bool) {
        let places = self.lessons.first().map_or(0, |lesson| lesson.steps.len()) + 1;
        let place = self.step.map_or(0, |step| step + 1) + if forwards { 1 } else { places - 1 };
        (self.step, self.playback) = ((place % places).checked_sub(1), Playback::default());
    }

    fn draw_step(&mut self, ui: &mut Ui, cx: &mut Cx, page: BigScreenLayout, place: usize, now: f64) {
        let (lang, palette, lesson, (mut text, beside)) = (cx.lang, cx.palette(), &self.lessons[0], page.beside());
        let step = &lesson.steps[place];
        self.playback.present_pattern(&step.piece, &lesson.style(step, Pace::default()), &step.shown.paint);
        if let Some(beat) = step.last_beat() {
            self.playback.send(ClockCommand::RepeatUntil(beat));
        }
        self.stage.show(ui, cx, (beside, now), &mut self.playback, Secrecy::Open);
        let progress = tr!(lang, "lesson-step-of", number = place + 1, all = lesson.steps.len());
        page.header(ui, cx, &lang.lesson_name(lesson), &progress);
        write(ui, text.cut_top(90.0), &lang.step_title(step), bold(68.0), palette.text, Align2::LEFT_CENTER);
        lay::numbers(ui, text.cut_top(100.0), &step.piece.score.pieces(), self.playback.lit(cx));
        text.cut_top(MARGIN);
        let goal = step.goal().map(|goal| lang.goal(goal)).unwrap_or_default();
        write(ui, text.cut_bottom(60.0), &goal, bold(42.0), palette.highlight, Align2::LEFT_BOTTOM);
        self.told.take_if(|told| (told.0, told.1) != (place, lang));
        if let Some(act) = self.playback.show.acts.first() {
            let (.., sentence) = self.told.get_or_insert_with(|| (place, lang, lang.step_sentence(step, &act.motion)));
            write(ui, text, sentence, bold(42.0), palette.text, Align2::LEFT_TOP);
        }
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, texts: &[String], shown: &BigScreenView) {
        let now = shown.now;
        if self.texts != texts {
            let lessons = texts.iter().filter_map(|text| Lesson::read(text).ok()).collect();
            *self = Self { texts: texts.to_vec(), lessons, since: now, ..Self::default() };
        }
        let (lang, palette, page) = (cx.lang, cx.palette(), BigScreenLayout::new(ui, ui.max_rect().bottom()));
        if let Some(place) = self.step {
            return self.draw_step(ui, cx, page, place, now);
        }
        let turn = ((now - self.since) / SECONDS_EACH) as usize % self.lessons.len().max(1);
        let (Some(lesson), (mut text, beside)) = (self.lessons.get(turn), page.beside()) else { return };
        let whole = lesson.whole();
        self.playback.present_pattern(&whole.piece, &whole.shown.style, &whole.shown.paint);
        self.stage.show(ui, cx, (beside, now), &mut self.playback, Secrecy::Open);
        page.header(ui, cx, &shown.title(lang), "");
        let is_one = self.has_steps();
        let heading = match is_one {
            true => tr!(lang, "lesson-for", name = lang.lesson_name(lesson)),
            false => tr!(lang, "learn-take-home"),
        };
        write(ui, text.cut_top(100.0), &heading, bold(80.0), palette.text, Align2::LEFT_CENTER);
        text.cut_top(GAP);
        let numbers = text.cut_top(100.0);
        lay::numbers(ui, numbers, &whole.piece.score.pieces(), self.playback.lit(cx));
        text.cut_top(MARGIN);
        if let Some((link, meaning)) = link(cx, shown.invitation, texts) {
            let address = link.split_once("://").map_or("", |(_, rest)| rest);
            if address.len() <= 60 {
                write(ui, text.cut_bottom(30.0), address, bold(22.0), palette.muted, Align2::LEFT_BOTTOM);
            }
            let mut column = text.cut_left(320.0_f32.min(text.height() - 70.0));
            qr_code(ui, column.cut_top(column.width()), &link);
            column.cut_top(GAP);
            write(ui, column, &meaning, bold(26.0), palette.highlight, Align2::LEFT_TOP);
            text.cut_left(1.5 * MARGIN);
        }
        let lines = match is_one {
            true => Vec::from_iter((1..).zip(&lesson.steps).map(|(n, step)| format!("{n}. {}", lang.step_title(step)))),
            false => self.lessons.iter().map(|own| lang.lesson_name(own)).collect(),
        };
        list(ui, cx, text, &lines, (!is_one).then_some(turn));
    }
}

fn list(ui: &Ui, cx: &Cx, mut rect: Rect, lines: &[String], lit: Option<usize>) {
    let height = (rect.height() / lines.len() as f32).min(if lit.is_some() { 52.0 } else { 40.0 });
    for (place, line) in lines.iter().enumerate() {
        let colour = if lit == Some(place) { cx.palette().highlight } else { cx.palette().text };
        let size = if lit.is_some() { 42.0 } else { 26.0 };
        write(ui, rect.cut_top(height), line, bold(size), colour, Align2::LEFT_CENTER);
    }
}
