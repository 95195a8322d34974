//! The trainer: the figure juggles a hidden pattern, and the user names it.

use crate::motion::Style;
use crate::rummy::{Level, read_throws};
use crate::siteswap::{Numbers, Pattern, Sequence};
use crate::store::{Colouring, Scene, Slowdown, Subject};
use crate::text::{Lang, tr};
use crate::trainer::{Hint, Progress};
use crate::ui::player::Player;
use crate::ui::show::Role;
use crate::ui::stage::{self, Secrecy};
use crate::ui::theme::{BODY, GAP, HEADING, LARGE, MARGIN, SIDEBAR, bold, regular};
use crate::ui::widgets::{self, Cut, command, say};
use crate::ui::{Cx, Intent, chrome, lay_view, transport};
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
pub struct Trainer {
    round: Round,
    text: String,
    player: Player,
}

impl Trainer {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, progress: &mut Progress) {
        chrome::heading(ui, cx, &tr!(cx.lang, "screen-trainer"));
        if self.round.pattern.is_empty() {
            self.next(progress);
        }
        let mut page = chrome::page(ui);
        page.cut_top(chrome::BAR);
        let mut side = page.cut_left(SIDEBAR + MARGIN);
        page.cut_left(MARGIN);
        score(&mut widgets::column(ui, side.cut_bottom(84.0)), cx, progress);
        widgets::scrolling(ui, side, "trainer", |ui| self.sidebar(ui, cx, progress));

        let round = &self.round;
        let parts = [(Role::Thrown, Sequence::from(&round.pattern))]
            .into_iter()
            .chain(round.wrong_guess.clone().map(|guess| (Role::Guess, guess)));
        self.player.present(parts.collect(), &Style::default());
        let controls = page.cut_bottom(transport::HEIGHT);
        if round.ended.is_some() {
            lay_view::figures(ui, cx, page, &mut self.player);
            transport::transport(ui, cx, controls, &mut self.player, false);
        } else {
            self.hidden_stage(ui, cx, page);
        }
        chrome::corner(ui, cx);
    }

    /// Slow motion and colours are hints here, whatever the settings say.
    fn hidden_stage(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: egui::Rect) {
        let given = &Hint::ALL[..self.round.hints];
        let usual = cx.look();
        cx.settings.look.slowdown = Slowdown::ALL[if given.contains(&Hint::SlowMotion) { 2 } else { 1 }];
        cx.settings.look.colours = Colouring::Ball;
        let captions = rect.cut_bottom(HEADING + 12.0);
        stage::stage(
            ui,
            cx,
            rect,
            &mut self.player,
            if given.contains(&Hint::Colours) { Secrecy::Coloured } else { Secrecy::Hidden },
        );
        cx.settings.look = usual;
        let guess = self.round.wrong_guess.iter().map(|guess| format!("{} {guess}", tr!(cx.lang, "role-guess")));
        for (text, rect) in
            ["?".to_owned()].into_iter().chain(guess).zip(stage::columns(captions, self.player.show.acts.len()))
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

    fn next(&mut self, progress: &Progress) {
        self.round = Round { pattern: progress.next(&self.round.pattern, &mut rand::rng()), ..Round::default() };
        self.text.clear();
    }

    fn sidebar(&mut self, ui: &mut Ui, cx: &mut Cx, progress: &mut Progress) {
        let (lang, palette, id) = (cx.lang, cx.palette(), Id::new("answer"));
        if let Some(named) = self.round.ended {
            let pattern = self.round.pattern.to_string();
            let (text, colour) = if named {
                (tr!(lang, "trainer-right", pattern = &pattern), palette.good)
            } else {
                (tr!(lang, "trainer-shown", pattern = &pattern), palette.text)
            };
            say(ui, text, bold(HEADING), colour);
            if command(ui, tr!(lang, "trainer-next"), Key::Enter) {
                self.next(progress);
            }
            if ui.button(tr!(lang, "open-in-watch")).clicked() {
                cx.intents.push(Intent::Open(Scene::of(Subject::Pattern(pattern), Style::default())));
            }
            return;
        }
        say(ui, tr!(lang, "which-pattern"), bold(LARGE + 2.0), palette.highlight);
        if widgets::stray_typing(ui).is_some_and(|typed| typed.starts_with(|c: char| c.is_ascii_digit())) {
            widgets::type_anywhere(ui, id, &mut self.text);
        }
        let field =
            widgets::field(ui, id, &tr!(lang, "trainer-field"), &mut self.text, &tr!(lang, "type-guess"), HEADING);
        let entered = widgets::entered(ui, &field);
        // No throw here is as high as h or s, so those keys work within the field too.
        let key = self
            .text
            .ends_with(['h', 'H', 's', 'S'])
            .then(|| self.text.pop())
            .flatten()
            .map(|key| key.to_ascii_lowercase());
        if (command(ui, tr!(lang, "judge-guess"), Key::Enter) || entered) && !self.text.trim().is_empty() {
            self.judge(lang, progress);
        }
        self.round.mistake.as_ref().map(|mistake| say(ui, mistake, regular(BODY), palette.bad));
        ui.add_space(GAP);
        ui.horizontal_wrapped(|ui| {
            let (given, all) = (self.round.hints, Hint::ALL.len());
            self.round.hints += usize::from(
                ui.add_enabled_ui(given < all, |ui| {
                    command(ui, tr!(lang, "trainer-hint", given = given, all = all), Key::H)
                        || (key == Some('h') && given < all)
                })
                .inner,
            );
            if command(ui, tr!(lang, "trainer-show"), Key::S) || key == Some('s') {
                self.answer(false, progress);
                self.round.ended = Some(false);
            }
        });
        for &hint in &Hint::ALL[..self.round.hints] {
            say(ui, hint_text(lang, hint, &self.round.pattern), bold(BODY), palette.text);
        }
    }

    /// As in the game (R12). What is no siteswap is a slip, and does not count.
    fn judge(&mut self, lang: Lang, progress: &mut Progress) {
        let guess = match read_throws(&self.text, Level::default()) {
            Ok(guess) => guess,
            Err(error) => return self.round.mistake = Some(lang.syntax_error(&error, &self.text).message),
        };
        if let Err(fault) = Pattern::new(guess.clone()) {
            let invalid = tr!(lang, "pattern-invalid", pattern = guess.to_string());
            return self.round.mistake = Some(format!("{invalid} {}", lang.fault(&fault, &guess)));
        }
        let right = guess.numbers().is_some_and(|numbers| numbers.names_same_pattern(&self.round.pattern));
        self.answer(right, progress);
        self.round.mistake = (!right).then(|| tr!(lang, "trainer-wrong", guess = guess.to_string()));
        (self.round.ended, self.round.wrong_guess) = if right { (Some(true), None) } else { (None, Some(guess)) };
        self.text.clear();
    }

    fn answer(&mut self, right: bool, progress: &mut Progress) {
        if !std::mem::replace(&mut self.round.answered, true) {
            progress.record(&self.round.pattern, right, self.round.hints);
        }
    }
}

fn hint_text(lang: Lang, hint: Hint, pattern: &Numbers) -> String {
    match hint {
        Hint::Balls => tr!(lang, "trainer-balls", balls = lang.balls(pattern.balls())),
        Hint::Period => tr!(lang, "trainer-period", period = pattern.len()),
        Hint::SlowMotion => tr!(lang, "trainer-slow"),
        Hint::Colours => tr!(lang, "trainer-colours"),
        Hint::OneNumber => tr!(lang, "trainer-number", number = pattern.highest()),
    }
}

fn score(ui: &mut Ui, cx: &Cx, progress: &Progress) {
    let lang = cx.lang;
    say(ui, tr!(lang, "trainer-grade", grade = progress.grade()), bold(LARGE), cx.palette().text);
    widgets::note(
        ui,
        tr!(
            lang,
            "trainer-score",
            right = progress.right,
            asked = progress.asked,
            streak = progress.streak,
            best = progress.best_streak
        ),
    );
    widgets::note(ui, tr!(lang, "trainer-missed", count = progress.missed.len()));
}
