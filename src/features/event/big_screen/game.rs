//! A game on the big screen: the seats, and above them the picture of each moment.

use super::lay::ShownLay;
use super::layout::{BigScreenLayout, GlidingStage};
use super::lettering::BANNER;
use super::lettering::{banner, write};
use super::moment::{Moment, MomentTracker};
use super::typed_lay::TypedLay;
use super::view::{BigScreenView, GameView};
use super::win::Winners;
use super::{dispute, lay, play, replay, seats};
use crate::evening::Poll;
use crate::features::game::reveal::Reveal;
use crate::features::game::status::GameStatus;
use crate::features::game::table::table_stage::style_of;
use crate::features::video::clip_figure::ClipFigure;
use crate::motion::Ending;
use crate::performance::clock::ClockCommand;
use crate::rummy::game::{Event, LayRecord, Phase, PublicView, Seat, Table, Turn};
use crate::stage::Secrecy;
use crate::stage::judged_lay::JudgedLay;
use crate::stage::playback::Playback;
use crate::text::{name_of, tr};
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::theme;
use crate::widgets::theme::{ACCENT, BALL_AT_FAULT, GAP, bold};
use egui::{Align2, Rect, Ui};

#[derive(Default)]
pub struct GameScreen {
    director: MomentTracker,
    /// The lay that is being revealed, with its verdict.
    judged: Option<(Event, JudgedLay)>,
    /// The latest lay, while it is contested from this screen.
    pub contested: Option<JudgedLay>,
    lay: Playback,
    performer: Playback,
    clip_figure: ClipFigure,
    winners: Winners,
    stage: GlidingStage,
}

impl GameScreen {
    /// False when the game has had its time on the screen.
    pub fn follow(&mut self, game: GameView, shown: &BigScreenView) -> bool {
        if self.director.follow(game, shown.status.count.number(), shown.now) {
            self.contested = None;
        }
        self.director.moment != Moment::Over
            || game.dispute.is_some()
            || game.replay.is_some()
            || self.contested.is_some()
    }

    /// Whether cards are still to turn, so that nothing may tell how the game goes on.
    pub fn is_in_suspense(&self, table: &Table) -> bool {
        let Moment::Lay(event) = &self.director.moment else { return false };
        let reveal = event.lay().map(|record| Reveal::of(record, table.real_cards));
        reveal.is_some_and(|reveal| table.winners().is_some() || self.director.seconds() < reveal.verdict())
    }

    /// Returns where the curtain ends.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, game: GameView, shown: &BigScreenView, typed: &TypedLay) -> f32 {
        let (view, lang, moment, seconds) = (game.view, cx.lang, self.director.moment.clone(), self.director.seconds());
        let before =
            if let Moment::Lay(event) = &moment { event.lay().and_then(|record| view.turn(record.turn)) } else { None };
        let table = before.filter(|_| self.is_in_suspense(&view.table)).map_or(&view.table, |turn| &turn.table);
        let floor = seats::draw(ui, cx, table);
        let page = BigScreenLayout::new(ui, floor);
        let series =
            table.series.as_ref().map(|series| tr!(lang, "game-of", number = series.number(), games = series.games));
        let progress = Vec::from_iter(series.into_iter().chain([tr!(
            lang,
            "turn-number",
            turn = before.map_or(table.turns, Turn::number)
        )]));
        page.header(ui, cx, &shown.title(lang), &progress.join(" · "));
        let poll = |performance: Option<usize>| {
            shown.evening.bets.poll(game.name, performance?).filter(|poll| poll.count() > 0)
        };
        let ((text, beside), (columns, between)) = (page.beside(), page.around());

        if let Some(viewing) = game.replay {
            replay::draw(ui, cx, page.body, viewing, &mut self.clip_figure);
            return floor;
        }
        if let Some(judged) = game.dispute.or(self.contested.as_ref()) {
            let record = view.latest_lay().and_then(Event::lay).filter(|record| record.lay.cards == judged.lay.cards);
            self.lay
                .present(judged.parts(), &style_of(record.map(|record| record.modification.shown).unwrap_or_default()));
            self.lay.figure = record.map(|record| cx.settings.cast.seat(table, record.seat));
            self.stage.show(ui, cx, (beside, shown.now), &mut self.lay, Secrecy::Open);
            dispute::contested(ui, cx, text, judged, &self.lay);
            return floor;
        }
        self.cue_the_performer(cx, game, shown.status, &moment);
        let (rect, is_open) = match &moment {
            Moment::Turn | Moment::Performance => (between, false),
            Moment::Lay(event) => {
                (beside, event.lay().is_some_and(|record| seconds >= Reveal::of(record, table.real_cards).thrown()))
            }
            Moment::Showing(_) | Moment::Ended(_) => (beside, false),
            Moment::Win | Moment::Over => {
                self.winners.draw(ui, cx, [text, beside], table, seconds);
                return floor;
            }
        };
        self.winners = Winners::default();
        let secrecy = if is_open {
            Secrecy::Open
        } else if self.performer.has_joined() {
            Secrecy::Hidden
        } else {
            Secrecy::Coloured
        };
        self.stage.show(ui, cx, (rect, shown.now), if is_open { &mut self.lay } else { &mut self.performer }, secrecy);
        match &moment {
            Moment::Performance => {
                play::performance(ui, cx, columns, view, shown, &self.director, poll(view.performance))
            }
            Moment::Showing(recogniser) => {
                let rest = outcome(ui, cx, text, table, *recogniser, seconds);
                match typed.hitch.split_first() {
                    Some((reason, ways)) => lay::hitch(ui, cx, rest, reason, ways),
                    None => lay::face_down(ui, cx, rest, typed.count(), &lang.announcement(view)),
                }
            }
            Moment::Lay(event) => {
                let performance = event.lay().and_then(|record| view.turn(record.turn)?.performance);
                let next = (!self.is_in_suspense(&view.table)).then(|| what_next(cx, view));
                self.reveal(ui, cx, text, table, poll(performance), next);
            }
            Moment::Ended(event) => {
                let trick = trick_of(game, &moment).map(|(_, trick)| lang.name_of(&trick).to_owned());
                let below = ended(ui, cx, text, table, event, seconds, trick);
                let size = if table.phase == Phase::Choosing { 26.0 } else { 36.0 };
                write(ui, below, &what_next(cx, view), bold(size), cx.palette().muted, Align2::LEFT_BOTTOM);
            }
            _ => play::turn(ui, cx, columns, view, shown.invitation, seconds),
        }
        floor
    }

    /// The figure that is on stage as long as no lay is.
    fn cue_the_performer(&mut self, cx: &Cx, game: GameView, status: &GameStatus, moment: &Moment) {
        let (table, performer) = (&game.view.table, &mut self.performer);
        if let Some((seat, trick)) = trick_of(game, moment) {
            performer.figure = Some(cx.settings.cast.seat(table, seat));
            return performer.show_trick(trick);
        }
        match (moment, &status.live) {
            (Moment::Performance, Some(live)) => performer.join(live),
            (Moment::Performance, None) if self.director.recount().is_some() => performer.finale(Ending::Drop),
            (Moment::Ended(Event::Dropped(_)), _) if performer.has_joined() => {
                performer.send(ClockCommand::End(Ending::Drop))
            }
            (Moment::Ended(Event::Dropped(_)), _) => performer.finale(Ending::Drop),
            (Moment::Lay(_) | Moment::Ended(_), _) if performer.has_joined() => {
                performer.send(ClockCommand::End(Ending::Collect))
            }
            _ => performer.wait(*moment == Moment::Turn),
        }
        let seat = match moment {
            Moment::Lay(Event::Laid(record) | Event::WentBack(record, _)) => record.seat,
            Moment::Ended(Event::Dropped(seat) | Event::NotRecognised(seat) | Event::Recognised(seat)) => *seat,
            _ => table.actor(),
        };
        performer.figure = Some(cx.settings.cast.seat(table, seat));
        if let Moment::Lay(event @ (Event::Laid(record) | Event::WentBack(record, _))) = moment {
            let known = self.judged.take().filter(|(known, _)| known == event);
            let (_, judged) =
                self.judged.insert(known.unwrap_or_else(|| (event.clone(), dispute::judged(event, record))));
            self.lay.present(judged.parts(), &style_of(record.modification.shown));
            self.lay.figure = performer.figure;
        }
    }

    fn reveal(&self, ui: &Ui, cx: &Cx, mut rect: Rect, table: &Table, poll: Option<&Poll>, next: Option<String>) {
        let Some((event @ (Event::Laid(record) | Event::WentBack(record, _)), judged)) = &self.judged else { return };
        let (reveal, seconds, lang) = (Reveal::of(record, table.real_cards), self.director.seconds(), cx.lang);
        let foot = rect.cut_bottom(32.0);
        if let Some(next) = next.filter(|_| seconds > reveal.thrown() + 1.0) {
            write(ui, foot, &next, bold(26.0), cx.palette().muted, Align2::LEFT_BOTTOM);
        }
        if (matches!(event, Event::WentBack(..)) || record.overruled) && seconds >= reveal.verdict() {
            return dispute::ruled(ui, cx, rect, (record, &name_of(table, record.seat)), judged, &self.lay);
        }
        // With real cards the banner is up already.
        let mut rect = outcome(ui, cx, rect, table, record.recogniser, seconds + f32::from(table.real_cards));
        let knew = |poll: &Poll| tr!(lang, "hall-knew", percent = poll.percent(poll.who_named(&record.thrown).count()));
        let notes = Vec::from_iter(notes(cx, record).into_iter().chain(poll.map(knew)));
        let line = rect.cut_bottom(34.0);
        if seconds >= reveal.thrown() && !matches!(event, Event::WentBack(..)) {
            write(ui, line, &notes.join(" · "), bold(26.0), cx.palette().text, Align2::LEFT_CENTER);
        }
        let lit = self.lay.lit(cx).filter(|_| seconds >= reveal.thrown());
        ShownLay::of(record).paint(ui, cx, rect, reveal, seconds, lit);
    }
}

/// The one that the figure is doing, or does again once its name is out.
fn trick_of(game: GameView, moment: &Moment) -> Option<(Seat, crate::siteswap::Trick)> {
    match moment {
        Moment::Performance => game.trick.map(|trick| (game.view.table.turn, trick)),
        Moment::Ended(_) => game.view.latest_trick(),
        _ => None,
    }
}

/// There is room for one line, and the seats show whose turn it is too.
fn what_next(cx: &Cx, view: &PublicView) -> String {
    play::real_draws(cx, &view.last_step, &view.table).unwrap_or_else(|| cx.lang.announcement(view))
}

fn notes(cx: &Cx, record: &LayRecord) -> Vec<String> {
    let extends = record
        .lay
        .extends
        .as_ref()
        .map(|meld| tr!(cx.lang, "answer-extends", meld = record.lay.level.read(meld).to_string()));
    let props = cx.lang.props(record.thrown.balls(), record.modification.shown.props);
    [props].into_iter().chain(extends).chain(cx.lang.modification(&record.modification)).collect()
}

/// Who has it, or that the rounds are done. Returns the room below.
fn outcome(ui: &Ui, cx: &Cx, mut rect: Rect, table: &Table, recogniser: Option<Seat>, seconds: f32) -> Rect {
    let figure = recogniser.map(|seat| cx.settings.cast.seat(table, seat));
    let text = match recogniser {
        Some(seat) => tr!(cx.lang, "hall-has-it", name = name_of(table, seat)),
        None => tr!(cx.lang, "hall-rounds", rounds = table.rules.rounds),
    };
    banner(ui, rect.cut_top(BANNER), &text, (figure.map_or(ACCENT, theme::colour_of), figure), seconds);
    rect.cut_top(2.0 * GAP);
    rect
}

/// How a performance without a lay has ended, and which trick it was. Returns the room below.
fn ended(ui: &Ui, cx: &Cx, mut rect: Rect, table: &Table, event: &Event, seconds: f32, trick: Option<String>) -> Rect {
    rect.cut_top(0.12 * rect.height());
    if let &Event::Recognised(seat) = event {
        rect = outcome(ui, cx, rect, table, Some(seat), seconds);
    } else {
        let text =
            if let Event::Dropped(_) = event { tr!(cx.lang, "hall-dropped") } else { tr!(cx.lang, "hall-nobody") };
        banner(ui, rect.cut_top(BANNER), &text, (BALL_AT_FAULT, None), seconds);
        rect.cut_top(3.0 * GAP);
    }
    let (text, size) = match trick {
        Some(name) => (name, 96.0),
        None if matches!(event, Event::Recognised(_)) => return rect,
        None => (cx.lang.event(event, table), 42.0),
    };
    write(ui, rect.cut_top(160.0), &text, bold(size), cx.palette().text, Align2::LEFT_TOP);
    rect
}
