//! The show between games, which runs by itself.

use super::lettering::{Turning, numbers, write};
use super::{Spectacle, figures};
use crate::evening::{Evening, Highlight, Programme};
use crate::motion::Style;
use crate::scene::Presentation;
use crate::siteswap::{self, Numbers, Sequence};
use crate::store::lists::Entry;
use crate::text::tr;
use crate::ui::Cx;
use crate::ui::player::Player;
use crate::ui::qr::qr_code;
use crate::ui::show::Role;
use crate::ui::stage::Secrecy;
use crate::ui::table::style_of;
use crate::ui::theme::{GAP, MARGIN, bold, regular};
use crate::ui::widgets::Cut;
use egui::{Align2, Rect, Ui};
use rand::prelude::*;

const SLIDE_SECONDS: f64 = 12.0;
const GUESSING_SECONDS: f64 = 20.0;
/// A room can name a pattern of at most so many balls, and so many throws.
const GUESSABLE: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
enum Slide {
    #[default]
    Title,
    Pattern(String),
    Quiz,
    Standings,
    BestLay(Highlight),
}

#[derive(Default)]
pub struct RunningShow {
    slide: Slide,
    /// When the slide came up.
    since: Option<f64>,
    /// Counts the places in the running order, empty ones too.
    step: usize,
    patterns_shown: usize,
    lays_shown: usize,
    player: Player,
}

impl RunningShow {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, [mut text, stage]: [Rect; 2], spectacle: &Spectacle) {
        let (lang, palette, evening) = (cx.lang, cx.palette(), spectacle.evening);
        let seconds = self.advance(ui.input(|input| input.time), spectacle, &mut cx.random());
        let title = Some(evening.title.trim().to_owned()).filter(|title| !title.is_empty());
        let title = title.unwrap_or_else(|| tr!(lang, "game-name"));
        let is_secret = self.slide == Slide::Quiz && seconds < GUESSING_SECONDS;
        figures(ui, cx, stage, &mut self.player, if is_secret { Secrecy::Hidden } else { Secrecy::Open });
        if self.slide == Slide::Title {
            if cx.venue.invitation.is_some() {
                invitation(ui, cx, text.cut_bottom(400.0));
            }
            write(ui, text, &title, bold(96.0), palette.highlight, Align2::LEFT_CENTER);
            return;
        }
        write(ui, text.cut_top(56.0), &title, bold(40.0), palette.muted, Align2::LEFT_TOP);
        invitation(ui, cx, text.cut_bottom(if cx.venue.invitation.is_some() { 190.0 } else { 60.0 }));
        text.cut_bottom(GAP);
        let heading = match &self.slide {
            Slide::Pattern(name) => name.clone(),
            Slide::Quiz if is_secret => tr!(lang, "quiz-question"),
            Slide::Quiz => tr!(lang, "quiz-answer"),
            Slide::BestLay(lay) => tr!(lang, "best-lay", name = &lay.name),
            Slide::Standings | Slide::Title => return standings(ui, cx, text, evening),
        };
        let above = text.cut_top((text.height() - 280.0).min(200.0));
        write(ui, above, &heading, bold(54.0), palette.highlight, Align2::LEFT_BOTTOM);
        text.cut_top(MARGIN);
        if is_secret {
            let left = (GUESSING_SECONDS - seconds).ceil();
            write(ui, text, &tr!(lang, "quiz-seconds", seconds = left), bold(150.0), palette.text, Align2::LEFT_TOP);
        } else if let Slide::BestLay(lay) = &self.slide {
            let turning = Turning { cards: &lay.cards, seconds: seconds as f32 };
            laid_and_thrown(ui, cx, text, [&lay.laid(), &lay.thrown], turning, self.player.lit());
        } else if let Some(act) = self.player.show.acts.first() {
            let props = lang.props(act.motion.prop_count(), act.motion.prop_kind());
            let is_long = act.sequence.to_string().len() > 8;
            let row = text.cut_top(if is_long { text.height() - 50.0 } else { 130.0 });
            numbers(ui, cx, row, &act.sequence, self.player.lit(), None);
            write(ui, text, &props, regular(34.0), palette.muted, Align2::LEFT_TOP);
        }
    }

    /// Returns for how long the slide has been up.
    fn advance(&mut self, now: f64, spectacle: &Spectacle, random: &mut impl Rng) -> f64 {
        let length = if self.slide == Slide::Quiz { GUESSING_SECONDS + SLIDE_SECONDS / 2.0 } else { SLIDE_SECONDS };
        if self.since.is_none_or(|since| now >= since + length) {
            // The title always has something to show, so this ends.
            self.slide =
                std::iter::repeat_with(|| self.next_slide(spectacle, random)).flatten().next().unwrap_or_default();
            self.since = Some(now);
        }
        now - self.since.unwrap_or(now)
    }

    /// None if this place in the running order has nothing to show.
    fn next_slide(
        &mut self,
        Spectacle { evening, repertoire, .. }: &Spectacle,
        random: &mut impl Rng,
    ) -> Option<Slide> {
        self.step += 1;
        let mut any = || repertoire.choose(random);
        match self.step % 8 {
            1 => {
                let calm = Sequence::from(&Numbers::from_iter([5, 3, 1]));
                self.player.present(vec![(Role::Alone, calm)], &Style::default());
                Some(Slide::Title)
            }
            2 => (evening.results.games() > 0).then_some(Slide::Standings),
            5 | 0 => {
                let guessable =
                    std::iter::repeat_with(&mut any).take(50).flatten().find(|entry| is_guessable(entry))?;
                // In the plainest style, which gives nothing away and asks for nothing but numbers.
                self.present(&guessable.pattern()).map(|()| Slide::Quiz)
            }
            6 => {
                let best = evening.highlights();
                let lay = best.get(self.lays_shown % best.len().max(1))?;
                self.lays_shown += 1;
                let mut parts =
                    vec![(Role::Laid, Sequence::from(&lay.laid())), (Role::Thrown, Sequence::from(&lay.thrown))];
                parts.dedup_by(|thrown, laid| thrown.1 == laid.1);
                self.player.present(parts, &style_of(lay.variation));
                Some(Slide::BestLay(lay.clone()))
            }
            _ => {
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
        let reading = siteswap::read(text).ok()?;
        let style = Presentation::of(&reading).style;
        self.player.present(vec![(Role::Alone, reading.sequence)], &style);
        Some(())
    }
}

fn is_guessable(entry: &Entry) -> bool {
    let numbers = siteswap::read(&entry.text).ok().and_then(|reading| reading.sequence.numbers());
    entry.balls.as_ref().is_ok_and(|balls| (2..=GUESSABLE).contains(balls))
        && numbers.is_some_and(|numbers| (2..=GUESSABLE).contains(&numbers.len()))
}

/// The cards, and under them what is thrown if that differs.
pub fn laid_and_thrown(
    ui: &Ui,
    cx: &Cx,
    mut rect: Rect,
    [laid, thrown]: [&Numbers; 2],
    turning: Turning,
    lit: Option<usize>,
) {
    // The thrown numbers wait for the last card.
    const TURNED: f32 = 1.2;
    let rows = if laid == thrown { 1.0 } else { 2.0 };
    let height = if laid.len() <= 8 { 123.0 } else { rect.height() / rows };
    numbers(ui, cx, rect.cut_top(height), &Sequence::from(laid), lit, Some(turning));
    if laid != thrown && turning.seconds > TURNED {
        numbers(ui, cx, rect, &Sequence::from(thrown), lit, None);
    }
}

/// The QR code and the address, while phones can join.
pub fn invitation(ui: &Ui, cx: &Cx, mut rect: Rect) {
    let Some(invitation) = &cx.venue.invitation else { return };
    rect.set_height(rect.height().min(400.0));
    qr_code(ui, rect.cut_left(rect.height()), &invitation.url());
    rect.cut_left(MARGIN);
    let (above, below) = rect.split_top_bottom_at_fraction(0.55);
    write(ui, above, &tr!(cx.lang, "scan-to-join"), bold(30.0), cx.palette().text, Align2::LEFT_BOTTOM);
    write(
        ui,
        below.with_max_y(below.top() + 40.0),
        &invitation.short(),
        regular(28.0),
        cx.palette().muted,
        Align2::LEFT_CENTER,
    );
}

fn standings(ui: &Ui, cx: &Cx, mut rect: Rect, evening: &Evening) {
    const ROW: f32 = 46.0;
    let (lang, palette) = (cx.lang, cx.palette());
    let players = evening.standings().into_iter().map(|tally| (tally.name.clone(), lang.tally(&tally)));
    let guessers = evening.guests.best_guessers();
    let guessers = guessers.iter().take(2).map(|guest| (guest.name.clone(), tr!(lang, "points", count = guest.points)));
    let section = |rect: &mut Rect, heading: String, rows: Vec<(String, String)>, reserved: f32| {
        if !rows.is_empty() {
            write(ui, rect.cut_top(ROW), &heading, bold(36.0), palette.highlight, Align2::LEFT_CENTER);
        }
        let height = ((rect.height() - reserved) / rows.len() as f32).clamp(36.0, ROW + GAP);
        for (name, score) in rows.into_iter().take(((rect.height() - reserved + 0.5) / height) as usize) {
            let mut row = rect.cut_top(height);
            write(ui, row.cut_right(350.0), &score, regular(28.0), palette.muted, Align2::RIGHT_CENTER);
            write(ui, row, &name, bold(34.0), palette.text, Align2::LEFT_CENTER);
        }
    };
    let reserved = if guessers.len() == 0 { 0.0 } else { GAP + ROW + 36.0 * guessers.len() as f32 };
    section(&mut rect, tr!(lang, "standings"), players.collect(), reserved);
    rect.cut_top(GAP);
    section(&mut rect, tr!(lang, "best-guessers"), guessers.collect(), 0.0);
}
