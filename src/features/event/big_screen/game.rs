//! A game on the big screen: the seats, and above them the picture of the current moment.

use super::banner::{BANNER_HEIGHT, draw_banner};
use super::lay::{self, LayCards};
use super::layout::{BigScreenLayout, GlidingStage, SIDE_MARGIN};
use super::moment::{Moment, MomentTracker};
use super::typed_lay::TypedLay;
use super::view::{BigScreenView, GameView};
use super::win::{Win, Winners};
use super::{broadcast, dispute, replay, seats, turn};
use crate::evening::Poll;
use crate::features::contest::page::ContestPage;
use crate::features::game::reveal::RevealTimeline;
use crate::features::game::status::GameStatus;
use crate::features::game::table::table_stage::style_of;
use crate::features::video::clip_figure::ClipFigure;
use crate::features::video::instant_replay::InstantReplayRequest;
use crate::motion::Ending;
use crate::performance::clock::ClockCommand;
use crate::rummy::game::{Event, LayRecord, Phase, PublicView, Seat, Table, Turn};
use crate::siteswap::Trick;
use crate::stage::Secrecy;
use crate::stage::judged_lay::JudgedLay;
use crate::stage::playback::Playback;
use crate::text::{Lang, name_of, tr};
use crate::tournament::Tournament;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::large_text::draw_text;
use crate::widgets::theme::{self, ACCENT, BALL_AT_FAULT, GAP, bold};
use egui::{Align2, Rect, Ui};

/// The line that says what comes next appears this long after a revealed lay begins to be juggled.
const NEXT_STEP_DELAY_SECONDS: f32 = 1.0;
/// This is added to the age of a banner that is on the screen already, so that it does not slide in
/// a second time.
const SETTLED_BANNER_SECONDS: f32 = 1.0;

/// The replay begins when the figures have juggled a lay for this long, or the winner has had this long.
const REPLAY_DELAY_SECONDS: f32 = 4.0;

/// The state that the big screen keeps while it shows a game.
#[derive(Default)]
pub struct GameScreen {
    tracker: MomentTracker,
    /// The event of the lay that is being revealed.
    revealed: Option<Event>,
    contest_page: ContestPage,
    /// The figures that juggle a revealed lay.
    lay_playback: Playback,
    /// The player's figure, which is on the stage at all other times.
    player_playback: Playback,
    clip_figure: ClipFigure,
    winners: Winners,
    stage: GlidingStage,
    shows_instant_replay: bool,
}

impl GameScreen {
    /// Catch up with the game.
    pub fn update(&mut self, game: GameView, screen_view: &BigScreenView) {
        self.tracker
            .update(game, screen_view.status.count.number(), screen_view.now);
        self.shows_instant_replay &= screen_view.instant_replay.is_some();
    }

    /// Whether the game still has something to show. A tournament's game has not if the host has typed
    /// its result, or has taken its table off the screen.
    pub fn needs_the_screen(&self, game: GameView, tournament: &Tournament) -> bool {
        let is_abandoned = game.view.table.winners().is_none()
            && tournament
                .table_of_game(game.name)
                .is_some_and(|id| tournament.table_on_screen() != Some(id));
        (self.tracker.moment != Moment::Over && !is_abandoned)
            || game.contest.is_some()
            || game.replay.is_some()
            || self.shows_instant_replay
    }

    pub fn shows_instant_replay(&self) -> bool {
        self.shows_instant_replay
    }

    /// Whether the cards and the winner have had their time, so that the replay can follow.
    fn is_replay_due(&self, table: &Table) -> bool {
        let seconds = self.tracker.seconds() - REPLAY_DELAY_SECONDS;
        match &self.tracker.moment {
            Moment::Lay(Event::Laid(record)) => {
                table.winners().is_none()
                    && seconds > RevealTimeline::of(record, table.real_cards).juggling_time()
            }
            Moment::Win => seconds > 0.0,
            Moment::Turn => true,
            _ => false,
        }
    }

    /// Whether a lay is still being revealed, so that nothing may tell how the game goes on.
    pub fn is_revealing(&self, table: &Table) -> bool {
        let Moment::Lay(event) = &self.tracker.moment else {
            return false;
        };
        let Some(record) = event.lay() else {
            return false;
        };
        table.winners().is_some()
            || self.tracker.seconds() < RevealTimeline::of(record, table.real_cards).verdict_time()
    }

    /// Draw the game. Returns the y coordinate at which the seats begin and the backdrop ends.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        game: GameView,
        screen_view: &BigScreenView,
        typed_lay: &TypedLay,
    ) -> f32 {
        if let Some(contest) = game.contest {
            // A contest has the whole height, since the seats would only make its picture smaller.
            let page = ui.max_rect().shrink2(egui::vec2(SIDE_MARGIN, 0.0));
            self.contest_page.draw(
                ui,
                cx,
                page.with_min_y(page.top() + 22.0),
                contest,
                game.replay,
            );
            return page.bottom();
        }
        let view = game.view;
        let lang = cx.lang;
        let now = screen_view.now;
        let moment = self.tracker.moment.clone();
        let seconds = self.tracker.seconds();
        let is_revealing = self.is_revealing(&view.table);
        let turn_of_lay = match &moment {
            Moment::Lay(event) => event.lay().and_then(|record| view.turn(record.turn)),
            _ => None,
        };
        // During a reveal, the seats stay as they were before the lay.
        let table = match turn_of_lay {
            Some(turn) if is_revealing => &turn.table,
            _ => &view.table,
        };
        let poll_of = |performance: Option<usize>| {
            screen_view
                .evening
                .bets
                .poll(game.name, performance?)
                .filter(|poll| poll.count() > 0)
        };
        let has_figure = match moment {
            Moment::Performance => turn::has_figure_performing(table),
            Moment::Turn => table.melds.is_empty(),
            _ => true,
        };
        if let Some(picture) = screen_view.camera
            && moment == Moment::Performance
            && !has_figure
            && game.replay.is_none()
        {
            broadcast::draw(
                ui,
                cx,
                picture,
                table,
                screen_view,
                &self.tracker,
                poll_of(view.performance),
            );
            return ui.max_rect().top();
        }

        let floor = seats::draw(ui, cx, table);
        let mut layout = BigScreenLayout::new(ui, floor);
        if let Some(clock) = screen_view.clock(lang).filter(|_| moment != Moment::Win) {
            layout = layout.with_clock(ui, cx, &clock);
        }
        let mut progress =
            describe_progress(lang, table, turn_of_lay.map_or(table.turns, Turn::number));
        if let Some(id) = screen_view.tournament.table_of_game(game.name) {
            progress = format!(
                "{} · {progress}",
                lang.round_name(screen_view.tournament, id.round)
            );
        }
        layout.draw_header(ui, cx, &screen_view.title(lang), &progress);
        let (text, side_stage) = layout.text_and_stage();
        let (columns, centre_stage) = layout.columns_and_stage();

        if let Some(clip) = game.replay {
            replay::draw(ui, cx, layout.body, clip, &mut self.clip_figure);
            return floor;
        }

        if let Some(clip) = screen_view.instant_replay
            && (self.shows_instant_replay || self.is_replay_due(&view.table))
        {
            if !std::mem::replace(&mut self.shows_instant_replay, true) {
                cx.send(InstantReplayRequest::Begin);
            }
            replay::draw_instant(
                ui,
                cx,
                layout.body,
                clip,
                &mut self.clip_figure,
                &describe_next_step(cx, view),
            );
            return floor;
        }
        self.update_playbacks(cx, game, screen_view.status, &moment);
        let (stage, juggles_lay) = match &moment {
            Moment::Turn | Moment::Performance => (centre_stage, false),
            Moment::Lay(event) => {
                let reveal = event
                    .lay()
                    .map(|record| RevealTimeline::of(record, table.real_cards));
                (
                    side_stage,
                    reveal.is_some_and(|reveal| seconds >= reveal.juggling_time()),
                )
            }
            Moment::Showing(_) | Moment::Ended(_) => (side_stage, false),
            Moment::Win | Moment::Over => {
                self.winners
                    .draw(ui, cx, text, side_stage, &Win::of_game(cx, table), seconds);
                return floor;
            }
        };
        self.winners = Winners::default();
        if !has_figure {
            turn::draw_middle(ui, cx, layout.middle(), table);
        } else if juggles_lay {
            self.stage
                .draw(ui, cx, stage, now, &mut self.lay_playback, Secrecy::Open);
        } else {
            let secrecy = if self.player_playback.has_joined() {
                Secrecy::Hidden
            } else {
                Secrecy::Coloured
            };
            self.stage
                .draw(ui, cx, stage, now, &mut self.player_playback, secrecy);
        }
        match &moment {
            Moment::Performance => turn::draw_performance(
                ui,
                cx,
                columns,
                view,
                screen_view,
                &self.tracker,
                poll_of(view.performance),
            ),
            Moment::Showing(recogniser) => {
                let rest = draw_outcome_banner(ui, cx, text, table, *recogniser, seconds);
                match typed_lay.problem_lines.split_first() {
                    Some((reason, options)) => lay::draw_problem(ui, cx, rest, reason, options),
                    None => lay::draw_face_down(
                        ui,
                        cx,
                        rest,
                        typed_lay.card_count(),
                        &lang.announcement(view),
                    ),
                }
            }
            Moment::Lay(_) => {
                let performance = turn_of_lay.and_then(|turn| turn.performance);
                let next_step = if is_revealing {
                    None
                } else {
                    Some(describe_next_step(cx, view))
                };
                self.draw_reveal(ui, cx, text, table, poll_of(performance), next_step);
            }
            Moment::Ended(event) => {
                let trick_name =
                    trick_on_stage(game, &moment).map(|(_, trick)| lang.name_of(&trick).to_owned());
                let rest = draw_end_without_lay(ui, cx, text, table, event, seconds, trick_name);
                let size = if table.phase == Phase::Choosing {
                    26.0
                } else {
                    36.0
                };
                draw_text(
                    ui,
                    rest,
                    &describe_next_step(cx, view),
                    bold(size),
                    cx.palette().muted,
                    Align2::LEFT_BOTTOM,
                );
            }
            _ => turn::draw_choosing(ui, cx, columns, view, screen_view.invitation, seconds),
        }
        floor
    }

    /// Tell the player's figure what to do at this moment, and get the figures of a lay ready.
    fn update_playbacks(&mut self, cx: &Cx, game: GameView, status: &GameStatus, moment: &Moment) {
        let table = &game.view.table;
        let player = &mut self.player_playback;
        if let Some((seat, trick)) = trick_on_stage(game, moment) {
            player.figure = Some(cx.settings.cast.seat(table, seat));
            player.show_trick(trick);
            return;
        }
        match (moment, &status.live) {
            (Moment::Performance, Some(live)) => player.join(live),

            (Moment::Ended(Event::Dropped(_)), _) if player.has_joined() => {
                player.send(ClockCommand::End(Ending::Drop))
            }
            (Moment::Ended(Event::Dropped(_)), _) => player.show_ending(Ending::Drop),
            (Moment::Lay(_) | Moment::Ended(_), _) if player.has_joined() => {
                player.send(ClockCommand::End(Ending::Collect))
            }
            _ => player.wait(*moment == Moment::Turn),
        }
        let seat = match moment {
            Moment::Lay(Event::Laid(record) | Event::WentBack(record, _)) => record.seat,
            Moment::Ended(
                Event::Dropped(seat) | Event::NotRecognised(seat) | Event::Recognised(seat),
            ) => *seat,
            _ => table.actor(),
        };
        player.figure = Some(cx.settings.cast.seat(table, seat));
        if let Moment::Lay(event @ (Event::Laid(record) | Event::WentBack(record, _))) = moment {
            if self.revealed.as_ref() != Some(event) {
                self.revealed = Some(event.clone());
                self.lay_playback.present(
                    JudgedLay::new(record.lay.clone()).parts(),
                    &style_of(record.modification.shown),
                );
            }
            self.lay_playback.figure = player.figure;
        }
    }

    /// Draw the cards of a lay as they turn over, and then what there is to say about it.
    fn draw_reveal(
        &self,
        ui: &Ui,
        cx: &Cx,
        mut rect: Rect,
        table: &Table,
        poll: Option<&Poll>,
        next_step: Option<String>,
    ) {
        let Some(event @ (Event::Laid(record) | Event::WentBack(record, _))) = &self.revealed
        else {
            return;
        };
        let reveal = RevealTimeline::of(record, table.real_cards);
        let seconds = self.tracker.seconds();
        let went_back = matches!(event, Event::WentBack(..));
        let footer = rect.cut_bottom(32.0);
        if let Some(next_step) = next_step
            && seconds > reveal.juggling_time() + NEXT_STEP_DELAY_SECONDS
        {
            draw_text(
                ui,
                footer,
                &next_step,
                bold(26.0),
                cx.palette().muted,
                Align2::LEFT_BOTTOM,
            );
        }
        if (went_back || record.overruled) && seconds >= reveal.verdict_time() {
            dispute::draw_ruling(ui, cx, rect, event, record, &name_of(table, record.seat));
            return;
        }
        // With real cards, the banner has been on the screen while they were typed.
        let banner_seconds = if table.real_cards {
            seconds + SETTLED_BANNER_SECONDS
        } else {
            seconds
        };
        let mut rect = draw_outcome_banner(ui, cx, rect, table, record.recogniser, banner_seconds);
        let is_juggled = seconds >= reveal.juggling_time();
        let details_line = rect.cut_bottom(34.0);
        if is_juggled && !went_back {
            let details = describe_lay(cx.lang, record, poll);
            draw_text(
                ui,
                details_line,
                &details,
                bold(26.0),
                cx.palette().text,
                Align2::LEFT_CENTER,
            );
        }
        let highlighted = if is_juggled {
            self.lay_playback.highlighted_beat(cx)
        } else {
            None
        };
        LayCards::of(record).draw(ui, cx, rect, reveal, seconds, highlighted);
    }
}

/// The trick that the figure is showing, or is repeating now that its name is known, and the seat
/// whose trick it is.
fn trick_on_stage(game: GameView, moment: &Moment) -> Option<(Seat, Trick)> {
    match moment {
        Moment::Performance => game.trick.map(|trick| (game.view.table.turn, trick)),
        Moment::Ended(_) => game.view.latest_trick(),
        _ => None,
    }
}

/// The header's note on which game of a match this is, and which turn.
fn describe_progress(lang: Lang, table: &Table, turn_number: usize) -> String {
    let mut parts = Vec::new();
    if let Some(this_match) = &table.series {
        parts.push(tr!(
            lang,
            "game-of",
            number = this_match.number(),
            games = this_match.games
        ));
    }
    parts.push(tr!(lang, "turn-number", turn = turn_number));
    parts.join(" · ")
}

/// Say who must draw real cards, or else how the game goes on. There is room for only one of the
/// two, and the seats also show whose turn it is.
fn describe_next_step(cx: &Cx, view: &PublicView) -> String {
    turn::describe_real_draws(cx, &view.last_step, &view.table)
        .unwrap_or_else(|| cx.lang.announcement(view))
}

/// The line below a lay: its props, the meld that it extends, its modification, and how much of the
/// audience knew it.
fn describe_lay(lang: Lang, record: &LayRecord, poll: Option<&Poll>) -> String {
    let mut parts = vec![lang.props(record.thrown.balls(), record.modification.shown.props)];
    if let Some(meld) = &record.lay.extends {
        parts.push(tr!(
            lang,
            "answer-extends",
            meld = record.lay.level.read(meld).to_string()
        ));
    }
    parts.extend(lang.modification(&record.modification));
    if let Some(poll) = poll {
        parts.push(tr!(
            lang,
            "big-screen-knew",
            percent = poll.percent(poll.who_named(&record.thrown).count())
        ));
    }
    parts.join(" · ")
}

/// Draw the banner that says who has recognised the performance, or that its rounds are done.
/// Returns the area below it.
fn draw_outcome_banner(
    ui: &Ui,
    cx: &Cx,
    mut rect: Rect,
    table: &Table,
    recogniser: Option<Seat>,
    seconds: f32,
) -> Rect {
    let figure = recogniser.map(|seat| cx.settings.cast.seat(table, seat));
    let text = match recogniser {
        Some(seat) => tr!(cx.lang, "big-screen-has-it", name = name_of(table, seat)),
        None => tr!(cx.lang, "big-screen-rounds", rounds = table.rules.rounds),
    };
    draw_banner(
        ui,
        rect.cut_top(BANNER_HEIGHT),
        &text,
        figure.map_or(ACCENT, theme::colour_of),
        figure,
        seconds,
    );
    rect.cut_top(2.0 * GAP);
    rect
}

/// Draw how a performance without a lay has ended, and which trick it was. Returns the area below.
fn draw_end_without_lay(
    ui: &Ui,
    cx: &Cx,
    mut rect: Rect,
    table: &Table,
    event: &Event,
    seconds: f32,
    trick_name: Option<String>,
) -> Rect {
    rect.cut_top(0.12 * rect.height());
    if let &Event::Recognised(seat) = event {
        rect = draw_outcome_banner(ui, cx, rect, table, Some(seat), seconds);
    } else {
        let text = if let Event::Dropped(_) = event {
            tr!(cx.lang, "big-screen-dropped")
        } else {
            tr!(cx.lang, "big-screen-nobody")
        };
        draw_banner(
            ui,
            rect.cut_top(BANNER_HEIGHT),
            &text,
            BALL_AT_FAULT,
            None,
            seconds,
        );
        rect.cut_top(3.0 * GAP);
    }
    let (text, size) = match trick_name {
        Some(name) => (name, 96.0),
        None if matches!(event, Event::Recognised(_)) => return rect,
        None => (cx.lang.event(event, table), 42.0),
    };
    draw_text(
        ui,
        rect.cut_top(160.0),
        &text,
        bold(size),
        cx.palette().text,
        Align2::LEFT_TOP,
    );
    rect
}
