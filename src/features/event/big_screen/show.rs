//! The show between games, which runs by itself.

use super::lay::ShownLay;
use super::layout::{BigScreenLayout, GlidingStage, invitation};
use super::lesson_slide::LessonSlide;
use super::lettering::{caption, write};
use super::view::BigScreenView;
use super::{lay, lesson_slide, quiz, ranking};
use crate::evening::{Highlight, Programme};
use crate::features::event::quiz::QuizRequest;
use crate::features::game::reveal::Reveal;
use crate::features::game::table::table_stage::style_of;
use crate::figure::Figure;
use crate::motion::{Ending, Style};
use crate::performance::clock::ClockCommand;
use crate::performance::show::ActRole;
use crate::siteswap::{self, Numbers, Sequence};
use crate::stage::Secrecy;
use crate::stage::playback::Playback;
use crate::store::lists::ListEntry;
use crate::text::tr;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::theme;
use crate::widgets::theme::{GAP, MARGIN, bold};
use egui::{Align2, Rect, Ui};
use rand::prelude::*;

const SLIDE_SECONDS: f32 = 12.0;
/// A room can name a pattern of at most so many balls, and so many throws.
const GUESSABLE: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum SlideKind {
    Title,
    TakeHome,
    Standings,
    Pattern,
    Quiz,
    Leaderboard,
    BestLay,
}

const RUNNING_ORDER: [SlideKind; 11] = {
    use SlideKind::*;
    [Title, TakeHome, Standings, Pattern, Pattern, Quiz, Leaderboard, BestLay, Pattern, Quiz, Leaderboard]
};

#[derive(Clone, Debug, Default, PartialEq)]
enum Slide {
    #[default]
    Title,
    TakeHome,
    Pattern(String),
    /// With the seconds that the phones were last told of.
    Question(Numbers, u32),
    Answer(Numbers),
    Standings,
    Leaderboard,
    BestLay(Highlight),
}

#[derive(Default)]
pub struct RunningShow {
    slide: Slide,
    /// When the slide came up. Without it, the next one is due.
    since: Option<f64>,
    /// Counts the places in the running order, empty ones too.
    step: usize,
    patterns_shown: usize,
    lays_shown: usize,
    playback: Playback,
    stage: GlidingStage,
    poster: LessonSlide,
}

impl RunningShow {
    /// A game has the screen. Afterwards the show begins anew.
    pub fn interrupt(&mut self, cx: &mut Cx) {
        self.leave_the_slide(cx);
        self.step = 0;
    }

    fn leave_the_slide(&mut self, cx: &mut Cx) {
        let was_quiz = matches!(std::mem::take(&mut self.slide), Slide::Question(..) | Slide::Answer(_));
        cx.send_all(was_quiz.then_some(QuizRequest::End));
        self.since = None;
    }

    /// To the next slide, or to the next of that part. A question first gets its answer.
    pub fn skip(&mut self, to: Option<SlideKind>) {
        self.since = None;
        while to.is_some_and(|to| RUNNING_ORDER[self.step % RUNNING_ORDER.len()] != to) {
            self.step += 1;
        }
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, shown: &BigScreenView) {
        let (lang, palette, evening) = (cx.lang, cx.palette(), shown.evening);
        let (seconds, page) = (self.advance(cx, shown), BigScreenLayout::new(ui, ui.max_rect().bottom()));
        let (title, (mut text, beside)) = (shown.title(lang), page.beside());
        if self.slide == Slide::TakeHome {
            return self.poster.draw(ui, cx, &shown.lessons.offered, shown);
        }
        let poll = shown.quiz.map(|quiz| &quiz.poll).filter(|poll| poll.count() > 0);
        let mut stage = |ui: &mut Ui, cx: &mut Cx, rect, secrecy| {
            self.stage.show(ui, cx, (rect, shown.now), &mut self.playback, secrecy)
        };
        match self.slide {
            Slide::Standings => {}
            Slide::Question(..) => stage(ui, cx, page.around().1, Secrecy::Hidden),
            Slide::Title | Slide::Leaderboard => stage(ui, cx, beside, Secrecy::Coloured),
            _ => stage(ui, cx, beside, Secrecy::Open),
        }
        let games =
            (self.slide == Slide::Standings).then(|| tr!(lang, "hall-after-games", games = evening.results.games()));
        if self.slide != Slide::Title {
            page.header(ui, cx, &title, &games.unwrap_or_default());
        }
        let invite = |ui: &Ui, cx: &Cx, text: &mut Rect, height: f32| {
            if let Some(phones) = shown.invitation {
                invitation(ui, cx, text.cut_bottom(height), phones);
            }
            text.cut_bottom(MARGIN);
        };
        match &self.slide {
            Slide::Title => {
                invite(ui, cx, &mut text, 340.0);
                write(
                    ui,
                    text.with_min_y(text.top() - 30.0),
                    &title,
                    bold(136.0),
                    palette.highlight,
                    Align2::LEFT_CENTER,
                );
            }
            Slide::TakeHome => {}
            Slide::Standings => ranking::standings(ui, cx, page.body, evening, seconds),
            Slide::Leaderboard => ranking::leaderboard(ui, cx, text.with_max_x(text.right() - 50.0), evening, seconds),
            Slide::Question(..) => quiz::question(ui, cx, page.around().0, shown.invitation, poll, seconds),
            Slide::Answer(answer) => quiz::answer(ui, cx, text, (answer, self.playback.lit(cx)), poll, seconds),
            Slide::BestLay(best) => {
                caption(ui, cx, text.cut_top(30.0), &tr!(lang, "best-lay"), Align2::LEFT_CENTER);
                let colour = theme::ink_of(self.playback.figure.unwrap_or_default(), cx.look.theme);
                write(ui, text.cut_top(100.0), &best.name, bold(80.0), colour, Align2::LEFT_CENTER);
                let shown =
                    ShownLay { cards: &best.cards, laid: best.laid(), thrown: &best.thrown, at_fault: Vec::new() };
                shown.paint(ui, cx, text, Reveal::new(&shown.laid, shown.thrown, 0.3), seconds, self.playback.lit(cx));
            }
            Slide::Pattern(name) => {
                invite(ui, cx, &mut text, 180.0);
                let Some(act) = self.playback.show.acts.first() else { return };
                write(ui, text.cut_top(0.36 * text.height()), name, bold(80.0), palette.text, Align2::LEFT_BOTTOM);
                text.cut_top(GAP);
                text.min.y =
                    lay::numbers(ui, text.with_max_y(text.bottom() - 50.0), &act.score.pieces(), self.playback.lit(cx))
                        .bottom()
                        + GAP;
                write(
                    ui,
                    text,
                    &lang.props(act.motion.prop_count(), act.motion.prop_kind()),
                    bold(36.0),
                    palette.muted,
                    Align2::LEFT_TOP,
                );
            }
        }
    }

    /// Returns for how long the slide has been up.
    fn advance(&mut self, cx: &mut Cx, shown: &BigScreenView) -> f32 {
        let mut seconds = self.since.map_or(f32::INFINITY, |since| (shown.now - since) as f32);
        match &mut self.slide {
            Slide::Question(_, told) if seconds < quiz::SECONDS => {
                let left = (quiz::SECONDS - seconds).ceil() as u32;
                cx.send_all((std::mem::replace(told, left) != left).then_some(QuizRequest::Tick(left)));
            }
            Slide::Question(answer, _) => {
                cx.send(QuizRequest::Close(answer.clone()));
                (self.slide, seconds) = (Slide::Answer(answer.clone()), 0.0);
            }
            // People must first find their phones.
            Slide::TakeHome if seconds < 2.0 * SLIDE_SECONDS => {}
            _ if seconds >= SLIDE_SECONDS => {
                self.leave_the_slide(cx);
                let random = &mut cx.random();
                // The title always has something to show, so this ends.
                self.slide =
                    std::iter::repeat_with(|| self.next_slide(cx, shown, random)).flatten().next().unwrap_or_default();
                seconds = 0.0;
            }
            Slide::Pattern(_) | Slide::BestLay(_) if seconds > SLIDE_SECONDS - 2.5 => {
                self.playback.send(ClockCommand::End(Ending::Collect))
            }
            _ => {}
        }
        self.since = Some(shown.now - f64::from(seconds));
        seconds
    }

    /// None if this place in the running order has nothing to show.
    fn next_slide(
        &mut self,
        cx: &mut Cx,
        BigScreenView { evening, repertoire, invitation, lessons, .. }: &BigScreenView,
        random: &mut impl Rng,
    ) -> Option<Slide> {
        let part = RUNNING_ORDER[self.step % RUNNING_ORDER.len()];
        self.playback = Playback::default();
        (self.playback.figure, self.step) = (Figure::all().nth(self.step * 7 % Figure::COUNT), self.step + 1);
        let mut any = || repertoire.choose(random);
        match part {
            SlideKind::Title => self.present("441").map(|()| Slide::Title),
            SlideKind::TakeHome => lesson_slide::link(cx, *invitation, &lessons.offered).map(|_| Slide::TakeHome),
            SlideKind::Standings => (evening.results.games() > 0).then_some(Slide::Standings),
            SlideKind::Leaderboard => {
                self.playback.finale(Ending::Celebrate);
                (!evening.guests.best_guessers().is_empty()).then_some(Slide::Leaderboard)
            }
            SlideKind::Quiz => {
                let answer = std::iter::repeat_with(&mut any).take(50).flatten().find_map(guessable)?;
                // In the plainest style, which gives nothing away and asks for nothing but numbers.
                self.playback.present(vec![(ActRole::Alone, Sequence::from(&answer))], &Style::default());
                cx.send(QuizRequest::Open(quiz::SECONDS as u32));
                Some(Slide::Question(answer, quiz::SECONDS as u32))
            }
            SlideKind::BestLay => {
                let best = evening.highlights();
                let lay = best.get(self.lays_shown % best.len().max(1))?;
                self.lays_shown += 1;
                let mut parts =
                    vec![(ActRole::Laid, Sequence::from(&lay.laid())), (ActRole::Thrown, Sequence::from(&lay.thrown))];
                parts.dedup_by(|thrown, laid| thrown.1 == laid.1);
                self.playback.present(parts, &style_of(lay.variation));
                self.playback.figure = cx.settings.cast.of(&lay.identity()).or(self.playback.figure);
                Some(Slide::BestLay(lay.clone()))
            }
            SlideKind::Pattern => {
                // An organiser's list keeps its order.
                let in_order = repertoire.get(self.patterns_shown % repertoire.len().max(1));
                let entry = if evening.programme == Programme::Library { any() } else { in_order }?;
                self.patterns_shown += 1;
                let name = if entry.name == entry.pattern() { "" } else { &entry.name };
                self.present(&entry.text).map(|()| Slide::Pattern(name.to_owned()))
            }
        }
    }

    fn present(&mut self, text: &str) -> Option<()> {
        self.playback.present_as_written(&crate::patterns::read(text).ok()?);
        Some(())
    }
}

fn guessable(entry: &ListEntry) -> Option<Numbers> {
    let numbers = siteswap::read(&entry.text).ok()?.sequence.numbers()?;
    let is_fair = |count: usize| (2..=GUESSABLE).contains(&count);
    (is_fair(entry.balls?) && entry.jugglers == 1 && is_fair(numbers.len())).then_some(numbers)
}
