//! The trainer's screen: the figure juggles a hidden pattern, and the user names it.

mod drill_chooser;

use super::TrainerAnswer;
use crate::contest::{Answer, Picture};
use crate::motion::Style;
use crate::performance::act::ActRole;
use crate::rummy::{Level, read_throws};
use crate::scene::{Scene, Subject};
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::siteswap::{Numbers, Pattern, Sequence};
use crate::stage::playback::Playback;
use crate::stage::{self, Secrecy, answer_view, controls, lay_view};
use crate::store::{Colouring, Slowdown};
use crate::text::{Lang, tr};
use crate::trainer::{Drill, TrainerHint, TrainerProgress};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, HEADING, LARGE, MARGIN, SIDEBAR, SMALL, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{self, Cut, Field, FieldKind, command, frame, say, tap_areas};
use drill_chooser::DrillChooser;
use egui::{Align2, Id, Key, Rect, Ui};
use serde::{Deserialize, Serialize};

/// A hidden pattern is juggled at half speed.
const USUAL_SLOWDOWN: Slowdown = Slowdown::ALL[1];
/// After the slow-motion hint, it is juggled at quarter speed.
const HINT_SLOWDOWN: Slowdown = Slowdown::ALL[2];
/// The largest share of the screen that the controls take in the compact layout.
const MAX_CONTROLS_SHARE: f32 = 0.5;

/// One pattern that is asked, and what the user has tried so far.
#[derive(Default)]
struct TrainerRound {
    /// This is empty until a pattern has been chosen.
    pattern: Numbers,
    /// How many hints have been given.
    hints: usize,
    /// Whether there has been an answer. Only the first one counts.
    answered: bool,
    /// The last wrong guess, compared with the pattern.
    wrong_guess: Option<Answer>,
    /// The stage shows that comparison, and not the running pattern.
    shows_difference: bool,
    /// `Some(true)` once the user has named the pattern, and `Some(false)` once they have given up.
    ended: Option<bool>,
    /// The message that says what was wrong with the last guess.
    mistake: Option<String>,
}

#[derive(Default)]
pub struct TrainerScreen {
    round: TrainerRound,
    /// The guess that is being typed.
    text: String,
    drill: Option<Drill>,
    chooser: DrillChooser,
    playback: Playback,
}

/// The drill and the pattern that is being asked, so that a reload can bring them back.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TrainerState {
    drill: Option<Drill>,
    pattern: Option<Numbers>,
    hints: usize,
    answered: bool,
    ended: Option<bool>,
}

impl TrainerScreen {
    pub fn state(&self) -> TrainerState {
        let TrainerRound {
            ref pattern,
            hints,
            answered,
            ended,
            ..
        } = self.round;
        let pattern = if pattern.is_empty() {
            None
        } else {
            Some(pattern.clone())
        };
        TrainerState {
            drill: self.drill.clone(),
            pattern,
            hints,
            answered,
            ended,
        }
    }

    pub fn resume(
        &mut self,
        TrainerState {
            drill,
            pattern,
            hints,
            answered,
            ended,
        }: TrainerState,
    ) {
        self.drill = drill;
        self.round = TrainerRound {
            pattern: pattern.unwrap_or_default(),
            hints,
            answered,
            ended,
            ..TrainerRound::default()
        };
    }

    /// Begins a drill. With `None`, the trainer asks whatever suits the user's grade.
    pub fn set_drill(&mut self, drill: Option<Drill>) {
        self.drill = drill;
        self.round = TrainerRound::default();
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, progress: &TrainerProgress) {
        menu::heading(ui, cx, &tr!(cx.lang, "screen-trainer"));
        let chip = widgets::chip(
            &mut frame::bar_end(ui, true),
            &tr!(cx.lang, "drill-which"),
            self.drill.is_some(),
        );
        let leaves_drill = self.chooser.draw(ui, cx, chip.clicked());
        if leaves_drill {
            self.set_drill(None);
        }
        if self.round.pattern.is_empty() {
            self.begin_round(cx, progress);
        }
        // The number pad and the buttons after an answer take each other's place.
        tap_areas::buttons_are_about(ui, self.round.ended.is_some());
        let mut page = if is_compact(ui) {
            self.draw_compact(ui, cx, progress)
        } else {
            self.draw_wide(ui, cx, progress)
        };

        let difference = self
            .round
            .wrong_guess
            .as_ref()
            .filter(|_| self.round.shows_difference);
        match difference {
            Some(answer) => answer_view::present(&mut self.playback, answer, &Style::default()),
            None => self.playback.present(
                vec![(ActRole::Thrown, Sequence::from(&self.round.pattern))],
                &Style::default(),
            ),
        }
        if let Some(answer) = difference {
            let mut picture = answer.picture.clone();
            if let Picture::Comparison { captions, .. } = &mut picture
                && self.round.ended.is_none()
            {
                captions[0] = format!("{}: ?", tr!(cx.lang, "role-thrown"));
            }
            answer_view::draw_picture(ui, cx, page, &picture, &mut self.playback);
        } else if self.round.ended.is_some() {
            controls::transport_below(ui, cx, &mut page, &mut self.playback, false);
            lay_view::figures(ui, cx, page, &mut self.playback);
        } else {
            self.draw_hidden_pattern(ui, cx, page);
        }
        menu::corner(ui, cx);
    }

    /// Draws all but the stage, and returns the rectangle for that.
    fn draw_compact(&mut self, ui: &mut Ui, cx: &mut Cx, progress: &TrainerProgress) -> Rect {
        let mut page = frame::bottom_controls(ui, "trainer", MAX_CONTROLS_SHARE, |ui| {
            self.draw_controls(ui, cx, progress)
        });
        page.min.y = widgets::at_the_top(ui, page.with_max_y(page.center().y), "remarks", |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let [grade, answers, _] = self.progress_lines(cx.lang, progress);
            widgets::note(ui, format!("{grade} · {answers}"));
            self.draw_mistake_and_hints(ui, cx);
        });
        page
    }

    /// Draws all but the stage, and returns the rectangle for that.
    fn draw_wide(&mut self, ui: &mut Ui, cx: &mut Cx, progress: &TrainerProgress) -> Rect {
        let mut page = frame::body(ui);
        let mut side = page.cut_left(SIDEBAR + MARGIN);
        page.cut_left(MARGIN);
        let mut below = widgets::column(ui, side.cut_bottom(84.0));
        let [grade, answers, missed] = self.progress_lines(cx.lang, progress);
        say(&mut below, grade, bold(LARGE), cx.palette().text);
        widgets::note(&mut below, answers);
        widgets::note(&mut below, missed);
        widgets::scrolling(ui, side, "trainer", |ui| {
            self.draw_controls(ui, cx, progress);
            self.draw_mistake_and_hints(ui, cx);
        });
        page
    }

    /// Draws the stage while the pattern is still to be named. Slow motion and colours are hints
    /// here, whatever the settings say.
    fn draw_hidden_pattern(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        let hints = &TrainerHint::ALL[..self.round.hints];
        let usual_look = cx.look;
        cx.look.slowdown = if hints.contains(&TrainerHint::SlowMotion) {
            HINT_SLOWDOWN
        } else {
            USUAL_SLOWDOWN
        };
        cx.look.colours = Colouring::Ball;
        let secrecy = if hints.contains(&TrainerHint::Colours) {
            Secrecy::Coloured
        } else {
            Secrecy::Hidden
        };
        let captions_rect = rect.cut_bottom(HEADING + 12.0);
        stage::draw(ui, cx, rect, &mut self.playback, secrecy);
        cx.look = usual_look;

        ui.painter().text(
            captions_rect.center(),
            Align2::CENTER_CENTER,
            "?",
            bold(HEADING),
            cx.palette().text,
        );
    }

    fn begin_round(&mut self, cx: &Cx, progress: &TrainerProgress) {
        let pattern = match &mut self.drill {
            Some(drill) => drill.next(&self.round.pattern, &mut cx.random()),
            None => progress.next(&self.round.pattern, &mut cx.random()),
        };
        self.round = TrainerRound {
            pattern,
            ..TrainerRound::default()
        };
        self.text.clear();
    }

    fn draw_controls(&mut self, ui: &mut Ui, cx: &mut Cx, progress: &TrainerProgress) {
        match self.round.ended {
            Some(was_named) => self.draw_solution(ui, cx, progress, was_named),
            None => self.draw_question(ui, cx),
        }
        if self.round.wrong_guess.is_some() {
            let label = if self.round.shows_difference {
                tr!(cx.lang, "trainer-watch-again")
            } else {
                tr!(cx.lang, "trainer-show-difference")
            };
            if command(ui, label, Key::W) {
                self.round.shows_difference = !self.round.shows_difference;
            }
        }
    }

    /// Says which pattern it was, and draws the buttons that lead on.
    fn draw_solution(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        progress: &TrainerProgress,
        was_named: bool,
    ) {
        let lang = cx.lang;
        let palette = cx.palette();
        let pattern = self.round.pattern.to_string();
        let (text, colour) = if was_named {
            (tr!(lang, "trainer-right", pattern = &pattern), palette.good)
        } else {
            (tr!(lang, "trainer-shown", pattern = &pattern), palette.text)
        };
        cx.announcement = text.clone();
        say(
            ui,
            text,
            bold(if is_compact(ui) { LARGE } else { HEADING }),
            colour,
        );
        if command(ui, tr!(lang, "trainer-next"), Key::Enter) {
            self.begin_round(cx, progress);
        }
        ui.horizontal_wrapped(|ui| {
            if ui.button(tr!(lang, "learn-it")).clicked() {
                cx.send(Navigation::Learn(vec![pattern.clone()]));
            }
            if ui.button(tr!(lang, "open-in-watch")).clicked() {
                cx.send(Navigation::Open(
                    Scene::of(Subject::Pattern(pattern), Style::default()).into(),
                ));
            }
        });
    }

    /// Draws the field for the guess, and the buttons to judge it, to get a hint and to give up.
    fn draw_question(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        cx.announcement = self
            .round
            .mistake
            .clone()
            .unwrap_or_else(|| tr!(lang, "which-pattern"));
        let mut submits = self.draw_guess_field(ui, cx);
        // No throw here is as high as h, s or w, so those keys work within the field too.
        if self.text.ends_with(['w', 'W']) {
            self.text.pop();
            self.round.shows_difference = !self.round.shows_difference;
        }
        let mut wants_a_hint = self.text.ends_with(['h', 'H']);
        let mut gives_up = self.text.ends_with(['s', 'S']);
        if wants_a_hint || gives_up {
            self.text.pop();
        }
        let given = self.round.hints;
        let all = TrainerHint::ALL.len();
        let submit_label = if is_compact(ui) {
            "OK".to_owned()
        } else {
            tr!(lang, "judge-guess")
        };
        ui.horizontal_wrapped(|ui| {
            submits |= command(ui, submit_label, Key::Enter);
            wants_a_hint |= command(
                ui,
                tr!(lang, "trainer-hint", given = given, all = all),
                Key::H,
            );
            gives_up |= command(ui, tr!(lang, "trainer-show"), Key::S);
        });
        if submits && !self.text.trim().is_empty() {
            self.judge_guess(cx);
        }
        if wants_a_hint && given < all {
            self.round.hints += 1;
            self.round.shows_difference = false;
        }
        if gives_up {
            self.record_first_answer(cx, false);
            self.round.ended = Some(false);
        }
    }

    /// Draws the field, and returns whether Enter was pressed in it.
    fn draw_guess_field(&mut self, ui: &mut Ui, cx: &Cx) -> bool {
        let lang = cx.lang;
        let id = Id::new("answer");
        if widgets::stray_typing(ui)
            .is_some_and(|typed| typed.starts_with(|c: char| c.is_ascii_digit()))
        {
            widgets::type_anywhere(ui, id, &mut self.text);
        }
        let name = tr!(lang, "trainer-field");
        let question = tr!(lang, "which-pattern");
        if is_compact(ui) {
            let field = Field::new(id, &name, &question, FieldKind::Numbers)
                .size(LARGE)
                .in_a_row(ui.available_width());
            let typing = field.show(ui, cx, &mut self.text);
            widgets::number_pad(ui, cx, &mut self.text, false);
            typing.entered
        } else {
            say(ui, question, bold(LARGE + 2.0), cx.palette().highlight);
            let hint = tr!(lang, "type-guess");
            let field = Field::new(id, &name, &hint, FieldKind::Numbers).size(HEADING);
            field.show(ui, cx, &mut self.text).entered
        }
    }

    fn draw_mistake_and_hints(&self, ui: &mut Ui, cx: &Cx) {
        if self.round.ended.is_some() {
            return;
        }
        let size = if is_compact(ui) { SMALL + 1.0 } else { BODY };
        if let Some(mistake) = &self.round.mistake {
            say(ui, mistake, regular(size), cx.palette().bad);
        }
        let hints = Vec::from_iter(
            TrainerHint::ALL[..self.round.hints]
                .iter()
                .map(|&hint| hint_text(cx.lang, hint, &self.round.pattern)),
        );
        if !hints.is_empty() {
            say(
                ui,
                hints.join(if is_compact(ui) { " " } else { "\n" }),
                bold(size),
                cx.palette().text,
            );
        }
    }

    /// Judges the typed guess as the game does (R12). A text that is no valid siteswap is taken
    /// for a slip, and does not count as an answer.
    fn judge_guess(&mut self, cx: &mut Cx) {
        let lang = cx.lang;
        let guess = match read_throws(&self.text, Level::default()) {
            Ok(guess) => guess,
            Err(error) => {
                self.round.mistake = Some(lang.syntax_error(&error, &self.text).message);
                return;
            }
        };
        if let Err(fault) = Pattern::new(guess.clone()) {
            let invalid = tr!(lang, "pattern-invalid", pattern = guess.to_string());
            self.round.mistake = Some(format!("{invalid} {}", lang.fault(&fault, &guess)));
            return;
        }
        let is_right = guess
            .numbers()
            .is_some_and(|numbers| numbers.names_same_pattern(&self.round.pattern));
        self.record_first_answer(cx, is_right);
        if is_right {
            self.round.mistake = None;
            self.round.wrong_guess = None;
            self.round.ended = Some(true);
        } else {
            let answer = Answer::on_guess(lang, &self.round.pattern, &self.round.pattern, &guess);
            self.round.mistake = Some(format!(
                "{} {}",
                tr!(lang, "trainer-wrong", guess = guess.to_string()),
                answer.sentence
            ));
            // Only plain patterns have arcs to compare. Anything else would show the hidden pattern's numbers.
            self.round.shows_difference = guess.numbers().is_some();
            self.round.wrong_guess = self.round.shows_difference.then_some(answer);
        }
        self.text.clear();
    }

    /// Counts an answer towards the drill or the user's progress, unless the round has had one.
    fn record_first_answer(&mut self, cx: &mut Cx, is_right: bool) {
        if self.round.answered {
            return;
        }
        self.round.answered = true;
        match &mut self.drill {
            Some(drill) => drill.record(&self.round.pattern, is_right),
            None => cx.send(TrainerAnswer {
                pattern: self.round.pattern.clone(),
                is_right,
                hints: self.round.hints,
            }),
        }
    }

    /// Three lines on how the user is doing: the grade or the drill's size, the right answers, and
    /// the missed patterns.
    fn progress_lines(&self, lang: Lang, progress: &TrainerProgress) -> [String; 3] {
        let &TrainerProgress {
            right,
            asked,
            streak,
            best_streak,
            ..
        } = progress;
        match &self.drill {
            Some(drill) => [
                tr!(lang, "drill-of", count = drill.patterns.len()),
                tr!(
                    lang,
                    "drill-score",
                    right = drill.right,
                    asked = drill.asked
                ),
                String::new(),
            ],
            None => [
                tr!(lang, "trainer-grade", grade = progress.grade()),
                tr!(
                    lang,
                    "trainer-score",
                    right = right,
                    asked = asked,
                    streak = streak,
                    best = best_streak
                ),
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
