//! The show: a loop of slides that runs by itself between games.

use super::board::StatusBoard;
use super::how_to_play::{self, HowToPlay};
use super::lay::{self, LayCards};
use super::layout::{BigScreenLayout, GlidingStage, draw_invitation};
use super::lesson_slide::{self, LessonSlide};
use super::quiz::{self, QUESTION_SECONDS};
use super::ranking;
use super::view::BigScreenView;
use crate::contest::Answer;
use crate::evening::{Highlight, Invitation, Programme};
use crate::features::event::quiz::QuizRequest;
use crate::features::game::reveal::RevealTimeline;
use crate::features::game::table::table_stage::style_of;
use crate::figure::Figure;
use crate::motion::{Ending, Style};
use crate::performance::act::ActRole;
use crate::performance::clock::ClockCommand;
use crate::siteswap::{self, Numbers, Sequence};
use crate::stage::playback::Playback;
use crate::stage::{Secrecy, answer_view};
use crate::store::lists::ListEntry;
use crate::text::tr;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::large_text::{draw_caption, draw_text};
use crate::widgets::theme::{self, GAP, MARGIN, bold};
use egui::{Align2, Rect, Ui};
use rand::prelude::*;

const SLIDE_SECONDS: f32 = 12.0;
/// A slide stays for longer if people must find their phones, or their names.
const LONG_SLIDE_SECONDS: f32 = 2.0 * SLIDE_SECONDS;
/// The figure begins to collect its props this long before its slide ends.
const COLLECT_SECONDS: f32 = 2.5;
/// The cards of a best lay begin to turn over this long after the slide appears.
const REVEAL_DELAY_SECONDS: f32 = 0.3;
/// An audience can name a pattern of at most this many balls, and this many throws.
const MAX_GUESSABLE: usize = 5;
/// How many random patterns are tried for a quiz before it is left out.
const QUIZ_ATTEMPTS: usize = 50;
/// The pattern that the figure juggles beside the event's title.
const TITLE_PATTERN: &str = "441";
/// Each slide's figure is this many places further on in the list of figures.
const FIGURE_STRIDE: usize = 7;

#[derive(Clone, Copy, PartialEq)]
pub enum SlideKind {
    Title,
    HowToPlay(HowToPlay),
    Tournament,
    /// The lessons that the audience can take home.
    TakeHome,
    Standings,
    Pattern,
    Quiz,
    Leaderboard,
    BestLay,
}

const SLIDE_ORDER: [SlideKind; 16] = [
    SlideKind::Title,
    SlideKind::HowToPlay(HowToPlay::Numbers),
    SlideKind::HowToPlay(HowToPlay::Game),
    SlideKind::HowToPlay(HowToPlay::GuessAlong),
    SlideKind::Tournament,
    SlideKind::TakeHome,
    SlideKind::Standings,
    SlideKind::Pattern,
    SlideKind::Pattern,
    SlideKind::Quiz,
    SlideKind::Leaderboard,
    SlideKind::Tournament,
    SlideKind::BestLay,
    SlideKind::Pattern,
    SlideKind::Quiz,
    SlideKind::Leaderboard,
];

#[derive(Clone, Debug, Default, PartialEq)]
enum Slide {
    #[default]
    Title,
    HowToPlay(HowToPlay),
    Tournament,
    TakeHome,
    /// A pattern is juggled. The string is its name, or empty if it has none but its numbers.
    Pattern(String),
    Question {
        answer: Numbers,
        /// The remaining time that the phones were last sent.
        announced_seconds: u32,
    },
    Answer(Numbers),
    Standings,
    Leaderboard,
    BestLay(Highlight),
}

/// The show's current slide, and how far it has got in the order of slides.
#[derive(Default)]
pub struct RunningShow {
    slide: Slide,
    /// When the slide appeared, or `None` if the next one is due.
    slide_began_at: Option<f64>,
    /// How many entries of [`SLIDE_ORDER`] have been passed, including those with nothing to show.
    position: usize,
    /// An audience that has just seen a game is not told how it works until the slides come round
    /// again.
    follows_a_game: bool,
    patterns_shown: usize,
    lays_shown: usize,
    playback: Playback,
    stage: GlidingStage,
    take_home: LessonSlide,
    board: StatusBoard,
    /// How the audience's commonest wrong guess differs from the quiz's answer, in one sentence.
    quiz_difference: Option<String>,
}

impl RunningShow {
    /// Stop the show while a game or a lesson has the screen. Afterwards it begins anew.
    pub fn interrupt(&mut self, cx: &mut Cx) {
        self.end_slide(cx);
        self.position = 0;
        self.follows_a_game = true;
    }

    fn end_slide(&mut self, cx: &mut Cx) {
        if matches!(self.slide, Slide::Question { .. } | Slide::Answer(_)) {
            cx.send(QuizRequest::End);
        }
        self.slide = Slide::default();
        self.slide_began_at = None;
    }

    /// Go on to the next slide. A question first gets its answer.
    pub fn skip(&mut self) {
        self.slide_began_at = None;
    }

    /// Go on to the next slide of this kind. A question first gets its answer.
    pub fn skip_to(&mut self, kind: SlideKind) {
        self.follows_a_game = false;
        self.skip();
        while self.next_kind() != kind {
            self.position += 1;
        }
    }

    fn next_kind(&self) -> SlideKind {
        SLIDE_ORDER[self.position % SLIDE_ORDER.len()]
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, screen_view: &BigScreenView) {
        let seconds = self.advance(cx, screen_view);
        if self.slide == Slide::TakeHome {
            self.take_home
                .draw(ui, cx, &screen_view.lessons.offered, screen_view);
            return;
        }
        if self.slide == Slide::Tournament {
            self.board.draw(ui, cx, screen_view);
            return;
        }
        let lang = cx.lang;
        let evening = screen_view.evening;
        let invitation = screen_view.invitation;
        let title = screen_view.title(lang);
        let layout = BigScreenLayout::new(ui, ui.max_rect().bottom());
        let (mut text, side_stage) = layout.text_and_stage();
        let (columns, centre_stage) = layout.columns_and_stage();

        let stage = match self.slide {
            Slide::Standings => None,
            Slide::HowToPlay(slide) => Some((side_stage, slide.secrecy(seconds))),
            Slide::Question { .. } => Some((centre_stage, Secrecy::Hidden)),
            Slide::Title | Slide::Leaderboard => Some((side_stage, Secrecy::Coloured)),
            _ => Some((side_stage, Secrecy::Open)),
        };
        if let Some((rect, secrecy)) = stage {
            // The slides that explain the numbers show them, whatever the user's own setting is.
            let own_setting = cx.look.numbers;
            cx.look.numbers |= matches!(self.slide, Slide::HowToPlay(_));
            self.stage
                .draw(ui, cx, rect, screen_view.now, &mut self.playback, secrecy);
            cx.look.numbers = own_setting;
        }
        match self.slide {
            Slide::Title => {}
            Slide::Standings => layout.draw_header(
                ui,
                cx,
                &title,
                &tr!(
                    lang,
                    "big-screen-after-games",
                    games = evening.results.games()
                ),
            ),
            Slide::HowToPlay(slide) => layout.draw_header(ui, cx, &title, &slide.progress(lang)),
            _ => layout.draw_header(ui, cx, &title, ""),
        }

        let poll = screen_view
            .quiz
            .map(|quiz| &quiz.poll)
            .filter(|poll| poll.count() > 0);
        match &self.slide {
            Slide::Title => {
                text = draw_invitation_below(ui, cx, text, invitation, 340.0);
                let title_rect = text.with_min_y(text.top() - 30.0);
                draw_text(
                    ui,
                    title_rect,
                    &title,
                    bold(136.0),
                    cx.palette().highlight,
                    Align2::LEFT_CENTER,
                );
            }
            Slide::TakeHome | Slide::Tournament => {}
            Slide::HowToPlay(slide) => {
                slide.draw(ui, cx, text, &self.playback, invitation, seconds)
            }
            Slide::Standings => ranking::draw_standings(ui, cx, layout.body, evening, seconds),
            Slide::Leaderboard => ranking::draw_leaderboard(
                ui,
                cx,
                text.with_max_x(text.right() - 50.0),
                evening,
                seconds,
            ),
            Slide::Question { .. } => {
                quiz::draw_question(ui, cx, columns, invitation, poll, seconds)
            }
            Slide::Answer(answer) => {
                let mut highlighted = self.playback.highlighted_beat(cx);
                if let Some(sentence) = &self.quiz_difference {
                    highlighted = None;
                    draw_text(
                        ui,
                        text.cut_bottom(76.0),
                        sentence,
                        bold(30.0),
                        cx.palette().text,
                        Align2::LEFT_BOTTOM,
                    );
                }
                quiz::draw_answer(ui, cx, text, answer, highlighted, poll, seconds)
            }
            Slide::BestLay(best) => self.draw_best_lay(ui, cx, text, best, seconds),
            Slide::Pattern(name) => {
                text = draw_invitation_below(ui, cx, text, invitation, 180.0);
                self.draw_named_pattern(ui, cx, text, name);
            }
        }
    }

    fn draw_best_lay(&self, ui: &Ui, cx: &Cx, mut rect: Rect, best: &Highlight, seconds: f32) {
        draw_caption(
            ui,
            cx,
            rect.cut_top(30.0),
            &tr!(cx.lang, "best-lay"),
            Align2::LEFT_CENTER,
        );
        let colour = theme::ink_of(self.playback.figure.unwrap_or_default(), cx.look.theme);
        draw_text(
            ui,
            rect.cut_top(100.0),
            &best.name,
            bold(80.0),
            colour,
            Align2::LEFT_CENTER,
        );
        let cards = LayCards {
            cards: &best.cards,
            laid: best.laid(),
            thrown: &best.thrown,
            at_fault: Vec::new(),
        };
        let reveal = RevealTimeline::new(&cards.laid, cards.thrown, REVEAL_DELAY_SECONDS);
        cards.draw(
            ui,
            cx,
            rect,
            reveal,
            seconds,
            self.playback.highlighted_beat(cx),
        );
    }

    /// Draw the name, the numbers and the props of the pattern that the figure is juggling.
    fn draw_named_pattern(&self, ui: &Ui, cx: &Cx, mut rect: Rect, name: &str) {
        let Some(act) = self.playback.show.acts.first() else {
            return;
        };
        let palette = cx.palette();
        draw_text(
            ui,
            rect.cut_top(0.36 * rect.height()),
            name,
            bold(80.0),
            palette.text,
            Align2::LEFT_BOTTOM,
        );
        rect.cut_top(GAP);
        let cards_rect = rect.with_max_y(rect.bottom() - 50.0);
        rect.min.y = lay::draw_pattern(
            ui,
            cards_rect,
            &act.pattern.pieces(),
            self.playback.highlighted_beat(cx),
        )
        .bottom()
            + GAP;
        let props = cx
            .lang
            .props(act.motion.prop_count(), act.motion.prop_kind());
        draw_text(
            ui,
            rect,
            &props,
            bold(36.0),
            palette.muted,
            Align2::LEFT_TOP,
        );
    }

    /// Run the slide's timer, and change the slide when its time is up. Returns for how long the
    /// current slide has been shown.
    fn advance(&mut self, cx: &mut Cx, screen_view: &BigScreenView) -> f32 {
        let now = screen_view.now;
        let mut seconds = self
            .slide_began_at
            .map_or(f32::INFINITY, |began_at| (now - began_at) as f32);
        match &mut self.slide {
            Slide::Question {
                announced_seconds, ..
            } if seconds < QUESTION_SECONDS => {
                let remaining = (QUESTION_SECONDS - seconds).ceil() as u32;
                if *announced_seconds != remaining {
                    *announced_seconds = remaining;
                    cx.send(QuizRequest::Tick(remaining));
                }
            }
            Slide::Question { answer, .. } => {
                cx.send(QuizRequest::Close(answer.clone()));
                let answer = answer.clone();
                self.compare_with_wrong_guess(cx, screen_view, &answer);
                self.slide = Slide::Answer(answer);
                seconds = 0.0;
            }
            Slide::TakeHome | Slide::Tournament if seconds < LONG_SLIDE_SECONDS => {}
            Slide::HowToPlay(_) if seconds < how_to_play::SECONDS => {}
            _ if seconds >= SLIDE_SECONDS => {
                self.end_slide(cx);
                let mut random = cx.random();
                // The title always has something to show, so this loop ends.
                self.slide = loop {
                    if let Some(slide) = self.prepare_next_slide(cx, screen_view, &mut random) {
                        break slide;
                    }
                };
                seconds = 0.0;
            }
            Slide::Pattern(_) | Slide::BestLay(_) if seconds > SLIDE_SECONDS - COLLECT_SECONDS => {
                self.playback.send(ClockCommand::End(Ending::Collect))
            }
            _ => {}
        }
        self.slide_began_at = Some(now - f64::from(seconds));
        seconds
    }

    /// Put the audience's commonest wrong guess beside the answer, if there is one that can be juggled.
    fn compare_with_wrong_guess(&mut self, cx: &Cx, screen_view: &BigScreenView, answer: &Numbers) {
        let guesses = screen_view
            .quiz
            .map(|quiz| quiz.poll.leading(answer, usize::MAX))
            .unwrap_or_default();
        let wrong = guesses
            .into_iter()
            .find(|(guess, _)| guess != answer && guess.is_siteswap());
        self.quiz_difference = None;
        if let Some((guess, _)) = wrong {
            let compared = Answer::on_guess(cx.lang, answer, answer, &Sequence::from(&guess));
            answer_view::present(&mut self.playback, &compared, &Style::default());
            self.quiz_difference = Some(compared.sentence);
        }
    }

    /// Move on by one entry of [`SLIDE_ORDER`], and set the figure up for it. Returns `None` if
    /// that entry has nothing to show.
    fn prepare_next_slide(
        &mut self,
        cx: &mut Cx,
        screen_view: &BigScreenView,
        random: &mut impl Rng,
    ) -> Option<Slide> {
        let evening = screen_view.evening;
        let patterns = screen_view.patterns;
        let kind = self.next_kind();
        self.playback = Playback::default();
        self.playback.figure = Figure::all().nth(self.position * FIGURE_STRIDE % Figure::COUNT);
        self.position += 1;
        match kind {
            SlideKind::Title => {
                self.juggle(TITLE_PATTERN)?;
                Some(Slide::Title)
            }
            SlideKind::HowToPlay(_) if self.follows_a_game && self.position < SLIDE_ORDER.len() => {
                None
            }
            SlideKind::HowToPlay(slide) => {
                self.juggle(slide.pattern())?;
                Some(Slide::HowToPlay(slide))
            }
            SlideKind::Tournament => {
                self.board = StatusBoard::default();
                (!screen_view.tournament.rounds().is_empty()).then_some(Slide::Tournament)
            }
            SlideKind::TakeHome => {
                let link = lesson_slide::take_home_link(
                    cx,
                    screen_view.invitation,
                    &screen_view.lessons.offered,
                );
                link.is_some().then_some(Slide::TakeHome)
            }
            SlideKind::Standings => {
                // These would only count the tournament's games on the big screen.
                let has_tournament = screen_view.tournament.begun_rounds() > 0;
                (evening.results.games() > 0 && !has_tournament).then_some(Slide::Standings)
            }
            SlideKind::Leaderboard => {
                self.playback.show_ending(Ending::Celebrate);
                (!evening.guests.best_guessers().is_empty()).then_some(Slide::Leaderboard)
            }
            SlideKind::Quiz => {
                let answer =
                    (0..QUIZ_ATTEMPTS).find_map(|_| guessable_numbers(patterns.choose(random)?))?;
                // The plainest style gives nothing away, and leaves only the numbers to guess.
                self.playback.present(
                    vec![(ActRole::Alone, Sequence::from(&answer))],
                    &Style::default(),
                );
                cx.send(QuizRequest::Open(QUESTION_SECONDS as u32));
                Some(Slide::Question {
                    answer,
                    announced_seconds: QUESTION_SECONDS as u32,
                })
            }
            SlideKind::BestLay => {
                let best = evening.highlights();
                let lay = best.get(self.lays_shown % best.len().max(1))?;
                self.lays_shown += 1;
                let mut parts = vec![
                    (ActRole::Laid, Sequence::from(&lay.laid())),
                    (ActRole::Thrown, Sequence::from(&lay.thrown)),
                ];
                // One figure is enough if the lay was thrown as it was laid.
                parts.dedup_by(|thrown, laid| thrown.1 == laid.1);
                self.playback.present(parts, &style_of(lay.variation));
                self.playback.figure = cx
                    .settings
                    .cast
                    .of(&lay.identity())
                    .or(self.playback.figure);
                Some(Slide::BestLay(lay.clone()))
            }
            SlideKind::Pattern => {
                // The library is shown at random, but an organiser's list keeps its order.
                let entry = if evening.programme == Programme::Library {
                    patterns.choose(random)?
                } else {
                    patterns.get(self.patterns_shown % patterns.len().max(1))?
                };
                self.patterns_shown += 1;
                let name = if entry.name == entry.pattern() {
                    ""
                } else {
                    &entry.name
                };
                self.juggle(&entry.text)?;
                Some(Slide::Pattern(name.to_owned()))
            }
        }
    }

    /// Let the figure juggle the pattern that `text` describes. Returns `None` if it is unreadable.
    fn juggle(&mut self, text: &str) -> Option<()> {
        self.playback
            .present_as_written(&crate::patterns::read(text).ok()?);
        Some(())
    }
}

/// Draw the invitation at the bottom of `rect`, if phones can join. Returns the area above it.
fn draw_invitation_below(
    ui: &Ui,
    cx: &Cx,
    mut rect: Rect,
    invitation: Option<&Invitation>,
    height: f32,
) -> Rect {
    if let Some(invitation) = invitation {
        draw_invitation(ui, cx, rect.cut_bottom(height), invitation);
    }
    rect.cut_bottom(MARGIN);
    rect
}

/// The numbers of an entry, if it is a solo pattern that is simple enough for the quiz.
fn guessable_numbers(entry: &ListEntry) -> Option<Numbers> {
    let numbers = siteswap::read(&entry.text).ok()?.sequence.numbers()?;
    let is_fair = |count: usize| (2..=MAX_GUESSABLE).contains(&count);
    (is_fair(entry.balls?) && entry.jugglers == 1 && is_fair(numbers.len())).then_some(numbers)
}
