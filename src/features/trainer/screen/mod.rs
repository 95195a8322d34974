//! The trainer: the figure juggles a hidden pattern, and the user names it.

pub mod choosing;

use super::TrainerAnswer;
use crate::motion::Style;
use crate::performance::show::ActRole;
use crate::rummy::{Level, read_throws};
use crate::scene::{Scene, Subject};
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::siteswap::{Numbers, Pattern, Sequence};
use crate::stage::Secrecy;
use crate::stage::playback::Playback;
use crate::stage::{controls, lay_view};
use crate::store::{Colouring, Slowdown};
use crate::text::{Lang, tr};
use crate::trainer::{Drill, TrainerHint, TrainerProgress};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, HEADING, LARGE, MARGIN, SIDEBAR, SMALL, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{Cut, Field, FieldKind, command, say};
use crate::widgets::{frame, tap_areas};
use crate::{stage, widgets};
use choosing::Chooser;
use egui::{Align2, Id, Key, Ui};

#[derive(Default)]
struct Round {
    /// Empty until the first is chosen.
    pattern: Numbers,
    hints: usize,
    /// Only the first answer counts.
    answered: bool,
    wrong_guess: Option<Sequence>,
    /// Some(true) once it is named, and Some(false) once it is shown.
    ended: Option<bool>,
    mistake: Option<String>,
}

#[derive(Default)]
pub struct TrainerScreen {
    round: Round,
    text: String,
    drill: Option<Drill>,
    chooser: Chooser,
    playback: Playback,
}

/// The drill and the pattern that is being asked, so that a reload can bring them back.
#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct TrainerState {
    drill: Option<Drill>,
    pattern: Option<Numbers>,
    hints: usize,
    answered: bool,
    ended: Option<bool>,
}

impl TrainerScreen {
    pub fn state(&self) -> TrainerState {
        let Round { ref pattern, hints, answered, ended, .. } = self.round;
        let pattern = Some(pattern.clone()).filter(|pattern| !pattern.is_empty());
        TrainerState { drill: self.drill.clone(), pattern, hints, answered, ended }
    }

    pub fn resume(&mut self, TrainerState { drill, pattern, hints, answered, ended }: TrainerState) {
        self.drill = drill;
        self.round = Round { pattern: pattern.unwrap_or_default(), hints, answered, ended, ..Round::default() };
    }

    /// Without one it asks whatever suits the user's grade.
    pub fn drill(&mut self, drill: Option<Drill>) {
        (self.drill, self.round) = (drill, Round::default());
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, progress: &TrainerProgress) {
        menu::heading(ui, cx, &tr!(cx.lang, "screen-trainer"));
        let opens = widgets::chip(&mut frame::bar_end(ui, true), &tr!(cx.lang, "drill-which"), self.drill.is_some());
        if self.chooser.draw(ui, cx, opens.clicked()) {
            self.drill(None);
        }
        if self.round.pattern.is_empty() {
            self.next(cx, progress);
        }
        // The pad and the buttons after an answer take each other's place.
        tap_areas::buttons_are_about(ui, self.round.ended.is_some());
        let mut page = frame::body(ui);
        if is_compact(ui) {
            page = frame::under_the_thumb(ui, "trainer", 0.5, |ui| self.controls(ui, cx, progress));
            page.min.y = widgets::at_the_top(ui, page.with_max_y(page.center().y), "remarks", |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                widgets::note(ui, self.score(cx.lang, progress)[..2].join(" · "));
                self.remarks(ui, cx);
            });
        } else {
            let mut side = page.cut_left(SIDEBAR + MARGIN);
            page.cut_left(MARGIN);
            let (mut below, [grade, answers, missed]) =
                (widgets::column(ui, side.cut_bottom(84.0)), self.score(cx.lang, progress));
            say(&mut below, grade, bold(LARGE), cx.palette().text);
            [answers, missed].into_iter().for_each(|line| drop(widgets::note(&mut below, line)));
            widgets::scrolling(ui, side, "trainer", |ui| {
                self.controls(ui, cx, progress);
                self.remarks(ui, cx);
            });
        }

        let round = &self.round;
        let parts = [(ActRole::Thrown, Sequence::from(&round.pattern))]
            .into_iter()
            .chain(round.wrong_guess.clone().map(|guess| (ActRole::Guess, guess)));
        self.playback.present(parts.collect(), &Style::default());
        if round.ended.is_some() {
            controls::below(ui, cx, &mut page, &mut self.playback, false);
            lay_view::figures(ui, cx, page, &mut self.playback);
        } else {
            self.hidden_stage(ui, cx, page);
        }
        menu::corner(ui, cx);
    }

    /// Slow motion and colours are hints here, whatever the settings say.
    fn hidden_stage(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: egui::Rect) {
        let given = &TrainerHint::ALL[..self.round.hints];
        let usual = cx.look;
        cx.look.slowdown = Slowdown::ALL[if given.contains(&TrainerHint::SlowMotion) { 2 } else { 1 }];
        cx.look.colours = Colouring::Ball;
        let captions = rect.cut_bottom(HEADING + 12.0);
        stage::draw(
            ui,
            cx,
            rect,
            &mut self.playback,
            if given.contains(&TrainerHint::Colours) { Secrecy::Coloured } else { Secrecy::Hidden },
        );
        cx.look = usual;
        let guess = self.round.wrong_guess.iter().map(|guess| format!("{} {guess}", tr!(cx.lang, "role-guess")));
        for (text, rect) in
            ["?".to_owned()].into_iter().chain(guess).zip(stage::columns(captions, self.playback.show.acts.len()))
        {
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                &text,
                widgets::fitted(ui, &text, bold(HEADING), rect.width()),
                cx.palette().text,
            );
        }
    }

    fn next(&mut self, cx: &Cx, progress: &TrainerProgress) {
        let pattern = match &mut self.drill {
            Some(drill) => drill.next(&self.round.pattern, &mut cx.random()),
            None => progress.next(&self.round.pattern, &mut cx.random()),
        };
        self.round = Round { pattern, ..Round::default() };
        self.text.clear();
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut Cx, progress: &TrainerProgress) {
        let (lang, palette, id) = (cx.lang, cx.palette(), Id::new("answer"));
        if let Some(named) = self.round.ended {
            let pattern = self.round.pattern.to_string();
            let (text, colour) = if named {
                (tr!(lang, "trainer-right", pattern = &pattern), palette.good)
            } else {
                (tr!(lang, "trainer-shown", pattern = &pattern), palette.text)
            };
            cx.announcement = text.clone();
            say(ui, text, bold(if is_compact(ui) { LARGE } else { HEADING }), colour);
            if command(ui, tr!(lang, "trainer-next"), Key::Enter) {
                self.next(cx, progress);
            }
            ui.horizontal_wrapped(|ui| {
                if ui.button(tr!(lang, "learn-it")).clicked() {
                    cx.send(Navigation::Learn(vec![pattern.clone()]));
                }
                if ui.button(tr!(lang, "open-in-watch")).clicked() {
                    cx.send(Navigation::Open(Scene::of(Subject::Pattern(pattern), Style::default()).into()));
                }
            });
            return;
        }
        cx.announcement = self.round.mistake.clone().unwrap_or_else(|| tr!(lang, "which-pattern"));
        if widgets::stray_typing(ui).is_some_and(|typed| typed.starts_with(|c: char| c.is_ascii_digit())) {
            widgets::type_anywhere(ui, id, &mut self.text);
        }
        let (name, hint, question) = (tr!(lang, "trainer-field"), tr!(lang, "type-guess"), tr!(lang, "which-pattern"));
        let entered = if is_compact(ui) {
            let entered = Field::new(id, &name, &question, FieldKind::Numbers)
                .size(LARGE)
                .in_a_row(ui.available_width())
                .show(ui, cx, &mut self.text)
                .entered;
            widgets::number_pad(ui, cx, &mut self.text, false);
            entered
        } else {
            say(ui, question, bold(LARGE + 2.0), palette.highlight);
            Field::new(id, &name, &hint, FieldKind::Numbers).size(HEADING).show(ui, cx, &mut self.text).entered
        };
        // No throw here is as high as h or s, so those keys work within the field too.
        let key = self
            .text
            .ends_with(['h', 'H', 's', 'S'])
            .then(|| self.text.pop())
            .flatten()
            .map(|key| key.to_ascii_lowercase());
        let (given, all) = (self.round.hints, TrainerHint::ALL.len());
        let labels =
            [tr!(lang, "judge-guess"), tr!(lang, "trainer-hint", given = given, all = all), tr!(lang, "trainer-show")];
        let mut chosen = [entered, key == Some('h'), key == Some('s')];
        ui.horizontal_wrapped(|ui| {
            for ((label, key), chosen) in labels.into_iter().zip([Key::Enter, Key::H, Key::S]).zip(&mut chosen) {
                let label = if key == Key::Enter && is_compact(ui) { "OK".to_owned() } else { label };
                *chosen |= command(ui, label, key);
            }
        });
        let [judges, wants_a_hint, gives_up] = chosen;
        if judges && !self.text.trim().is_empty() {
            self.judge(cx);
        }
        self.round.hints += usize::from(wants_a_hint && given < all);
        if gives_up {
            self.answer(cx, false);
            self.round.ended = Some(false);
        }
    }

    fn remarks(&self, ui: &mut Ui, cx: &Cx) {
        if self.round.ended.is_some() {
            return;
        }
        let size = if is_compact(ui) { SMALL + 1.0 } else { BODY };
        self.round.mistake.as_ref().map(|mistake| say(ui, mistake, regular(size), cx.palette().bad));
        let hints = Vec::from_iter(
            TrainerHint::ALL[..self.round.hints].iter().map(|&hint| hint_text(cx.lang, hint, &self.round.pattern)),
        );
        if !hints.is_empty() {
            say(ui, hints.join(if is_compact(ui) { " " } else { "\n" }), bold(size), cx.palette().text);
        }
    }

    /// As in the game (R12). What is no siteswap is a slip, and does not count.
    fn judge(&mut self, cx: &mut Cx) {
        let lang = cx.lang;
        let guess = match read_throws(&self.text, Level::default()) {
            Ok(guess) => guess,
            Err(error) => return self.round.mistake = Some(lang.syntax_error(&error, &self.text).message),
        };
        if let Err(fault) = Pattern::new(guess.clone()) {
            let invalid = tr!(lang, "pattern-invalid", pattern = guess.to_string());
            return self.round.mistake = Some(format!("{invalid} {}", lang.fault(&fault, &guess)));
        }
        let right = guess.numbers().is_some_and(|numbers| numbers.names_same_pattern(&self.round.pattern));
        self.answer(cx, right);
        self.round.mistake = (!right).then(|| tr!(lang, "trainer-wrong", guess = guess.to_string()));
        (self.round.ended, self.round.wrong_guess) = if right { (Some(true), None) } else { (None, Some(guess)) };
        self.text.clear();
    }

    fn answer(&mut self, cx: &mut Cx, is_right: bool) {
        match &mut self.drill {
            _ if std::mem::replace(&mut self.round.answered, true) => {}
            Some(drill) => drill.record(&self.round.pattern, is_right),
            None => cx.send(TrainerAnswer { pattern: self.round.pattern.clone(), is_right, hints: self.round.hints }),
        }
    }

    fn score(&self, lang: Lang, progress: &TrainerProgress) -> [String; 3] {
        let &TrainerProgress { right, asked, streak, best_streak, .. } = progress;
        match &self.drill {
            Some(drill) => [
                tr!(lang, "drill-of", count = drill.patterns.len()),
                tr!(lang, "drill-score", right = drill.right, asked = drill.asked),
                String::new(),
            ],
            None => [
                tr!(lang, "trainer-grade", grade = progress.grade()),
                tr!(lang, "trainer-score", right = right, asked = asked, streak = streak, best = best_streak),
                tr!(lang, "trainer-missed", count = progress.missed.len()),
            ],
        }
    }
}

fn hint_text(lang: Lang, hint: TrainerHint, pattern: &Numbers) -> String {
    match hint {
        TrainerHint::Balls => tr!(lang, "trainer-balls", balls = lang.balls(pattern.balls())),
        TrainerHint::Period => tr!(lang, "trainer-period", period = pattern.len()),
        TrainerHint::SlowMotion => tr!(lang, "trainer-slow"),
        TrainerHint::Colours => tr!(lang, "trainer-colours"),
        TrainerHint::OneNumber => tr!(lang, "trainer-number", number = pattern.highest()),
    }
}
