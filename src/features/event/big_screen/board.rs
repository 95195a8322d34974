//! The tournament's board: its tables and clock, who goes on, who is next, and at last the champion.

use super::layout::BigScreenLayout;
use super::view::BigScreenView;
use super::win::{Win, Winners};
use crate::figure::Figure;
use crate::stage::{self, portraits};
use crate::text::tr;
use crate::tournament::{PlayerNumber, TableId, Tournament};
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::large_text::{announce, draw_label, draw_text, font_size_within, text_width};
use crate::widgets::theme::{ACCENT, BIG_SCREEN_MIN_FONT, GAP, INK, MARGIN, RADIUS, bold};
use egui::{Align2, Rect, Ui, vec2};

/// Between two rounds, the last results and the next tables take turns for this long.
const RESULTS_SECONDS: f64 = 10.0;
const NEXT_TABLES_SECONDS: f64 = 20.0;
const MAX_ROW_HEIGHT: f32 = 64.0;
const MAX_TABLE_WIDTH: f32 = 620.0;
/// A row needs this height for a portrait.
const PORTRAIT_ROW_HEIGHT: f32 = 36.0;

#[derive(Default)]
pub struct StatusBoard {
    /// When the board appeared, and how many rounds there were then.
    began: Option<(f64, usize)>,
    champion: Winners,
}

impl StatusBoard {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, screen_view: &BigScreenView) {
        let tournament = screen_view.tournament;
        let Some((current, round)) = tournament.current_round() else {
            return;
        };
        self.began
            .take_if(|(_, rounds)| *rounds != tournament.rounds().len());
        let (began_at, _) = *self
            .began
            .get_or_insert((screen_view.now, tournament.rounds().len()));
        let seconds = screen_view.now - began_at;
        let layout = BigScreenLayout::new(ui, ui.max_rect().bottom());
        layout.draw_header(ui, cx, &screen_view.title(cx.lang), "");

        if let Some(champion) = tournament.champion() {
            let (text, stage) = layout.text_and_stage();
            self.champion.draw(
                ui,
                cx,
                text,
                stage,
                &champions_win(cx, tournament, champion),
                seconds as f32,
            );
            return;
        }
        let is_between_rounds = current > 0 && !round.has_begun();
        let shows_results = is_between_rounds
            && seconds % (RESULTS_SECONDS + NEXT_TABLES_SECONDS) < RESULTS_SECONDS;
        draw_round(
            ui,
            cx,
            layout.body,
            screen_view,
            if shows_results { current - 1 } else { current },
        );
    }
}

fn champions_win(cx: &Cx, tournament: &Tournament, champion: PlayerNumber) -> Win {
    const LAST_NAMED_RANK: usize = 3;
    let standings = tournament.standings();
    let runners_up = standings
        .iter()
        .filter(|placing| (2..=LAST_NAMED_RANK).contains(&placing.rank));
    let lines = runners_up
        .map(|placing| format!("{}.\u{a0}{}", placing.rank, tournament.name(placing.player)));
    Win {
        names: tournament.name(champion).to_owned(),
        figures: cx
            .settings
            .cast
            .group([tournament.roster()[champion].id.clone()]),
        banner: tr!(cx.lang, "tournament-champion"),
        line: Vec::from_iter(lines).join("   "),
    }
}

fn draw_round(ui: &Ui, cx: &Cx, mut rect: Rect, screen_view: &BigScreenView, number: usize) {
    let (lang, palette) = (cx.lang, cx.palette());
    let tournament = screen_view.tournament;
    let round = &tournament.rounds()[number];
    let name = lang.round_name(tournament, number);
    let heading = match round.clock {
        None => tr!(lang, "big-screen-next-round", round = name),
        Some(_) if round.is_finished() => tr!(lang, "big-screen-round-results", round = name),
        Some(_) => name,
    };
    let mut top = rect.cut_top(62.0);
    if let Some(clock) = round.clock.filter(|_| !round.is_finished()) {
        let drawn = draw_label(
            ui,
            top.with_min_x(top.center().x),
            &lang.round_clock(clock, screen_view.wall_time),
            bold(50.0),
            palette.highlight,
            Align2::RIGHT_TOP,
        );
        top.max.x = drawn.left() - MARGIN;
    } else if let Some(invitation) = screen_view.invitation {
        let drawn = draw_text(
            ui,
            top.with_min_x(top.center().x),
            &invitation.short(),
            bold(22.0),
            palette.muted,
            Align2::RIGHT_CENTER,
        );
        top.max.x = drawn.left() - MARGIN;
    }
    draw_label(
        ui,
        top,
        &heading,
        bold(50.0),
        palette.text,
        Align2::LEFT_TOP,
    );

    let is_upright = rect.height() > rect.width();
    let is_crowded = round.tables.len() > 8;
    let footer = rect.cut_bottom(if is_upright {
        110.0
    } else if is_crowded {
        30.0
    } else {
        74.0
    });
    let (sentence, colour) = match tournament.seating_question() {
        Some(question) => (
            lang.seating_question(tournament, &question),
            palette.highlight,
        ),
        None => (describe_what_is_next(cx, tournament, number), palette.text),
    };
    draw_label(
        ui,
        footer,
        &sentence,
        bold(30.0),
        colour,
        Align2::LEFT_BOTTOM,
    );

    let count = round.tables.len();
    let most_columns = if is_upright { 3 } else { 5 };
    let rows = count.div_ceil(if is_upright && count <= 8 {
        2
    } else {
        most_columns
    });
    let columns = count.div_ceil(rows);
    let seats = round
        .tables
        .iter()
        .map(|table| table.players.len())
        .max()
        .unwrap_or(1);
    let row_height = ((rect.height() / rows as f32 - GAP) / (seats + 1) as f32).min(MAX_ROW_HEIGHT);
    rect = Rect::from_center_size(
        rect.center(),
        vec2(
            rect.width().min(columns as f32 * MAX_TABLE_WIDTH),
            rows as f32 * (row_height * (seats + 1) as f32 + GAP),
        ),
    );
    let going_on = tournament.going_on(number);
    let height = rect.height() / rows as f32;
    for first in (0..count).step_by(columns) {
        for (table, cell) in (first..count).zip(stage::columns(rect.cut_top(height), columns)) {
            draw_table(
                ui,
                cx,
                cell.shrink(GAP / 2.0),
                row_height,
                tournament,
                TableId {
                    round: number,
                    table,
                },
                &going_on,
            );
        }
    }
}

/// Says who goes on from a round, and which round follows.
fn describe_what_is_next(cx: &Cx, tournament: &Tournament, number: usize) -> String {
    let lang = cx.lang;
    let round = &tournament.rounds()[number];
    if round.is_finished() && number + 1 < tournament.rounds().len() {
        let next = tr!(
            lang,
            "big-screen-go-on",
            round = lang.round_name(tournament, number + 1)
        );
        let lot = tournament
            .is_decided_by_lot(number)
            .then(|| tr!(lang, "tournament-by-lot"));
        return format!("{next} {}", lot.unwrap_or_default());
    }
    let mut sentences = vec![lang.round_rule(tournament, number)];
    if round.finished_tables() > 0 {
        sentences.push(tr!(
            lang,
            "big-screen-tables-done",
            done = round.finished_tables(),
            all = round.tables.len()
        ));
    } else {
        sentences.push(tr!(lang, "big-screen-at-time"));
    }
    sentences.join(" ")
}

fn draw_table(
    ui: &Ui,
    cx: &Cx,
    mut rect: Rect,
    row_height: f32,
    tournament: &Tournament,
    id: TableId,
    going_on: &[PlayerNumber],
) {
    let (lang, palette) = (cx.lang, cx.palette());
    let round = &tournament.rounds()[id.round];
    let table = &round.tables[id.table];
    let font = bold(font_size_within(0.62 * row_height));
    ui.painter().rect_filled(rect, RADIUS, palette.surface);
    let mut title = rect.cut_top(row_height).shrink2(vec2(GAP, 0.0));
    let name = lang.table_name(tournament, id);
    title.min.x = draw_text(
        ui,
        title,
        &name,
        font.clone(),
        palette.highlight,
        Align2::LEFT_CENTER,
    )
    .right()
        + GAP;
    let note = match table.result() {
        Some(_) => tr!(lang, "big-screen-column-cards"),
        None if round.on_screen == Some(id.table) => tr!(lang, "big-screen-on-stage"),
        None => String::new(),
    };
    if text_width(ui, &note, bold(BIG_SCREEN_MIN_FONT)) < title.width() {
        draw_text(
            ui,
            title,
            &note,
            bold(BIG_SCREEN_MIN_FONT),
            palette.muted,
            Align2::RIGHT_CENTER,
        );
    }

    let figures: Vec<Figure> = cx.settings.cast.group(
        table
            .players
            .iter()
            .map(|&player| tournament.roster()[player].id.clone()),
    );
    for (&player, figure) in table.players.iter().zip(figures) {
        let mut row = rect.cut_top(row_height);
        let entrant = &tournament.roster()[player];
        let has_won = table
            .result()
            .is_some_and(|result| result.winners.contains(&player));
        let is_lit = going_on.contains(&player);
        let colour = if is_lit {
            INK
        } else if entrant.has_left() || round.is_finished() {
            palette.muted
        } else {
            palette.text
        };
        if is_lit {
            ui.painter().rect_filled(row.shrink(1.0), RADIUS, ACCENT);
        }
        if row_height >= PORTRAIT_ROW_HEIGHT {
            portraits::badge(ui.painter(), row.cut_left(row_height).shrink(4.0), figure);
        }
        row = row.shrink2(vec2(GAP, 0.0));
        let mark = match (has_won, is_lit) {
            (true, _) => "★ ",
            (false, true) => "✓ ",
            (false, false) => "",
        };
        let cards = match table.result().and_then(|result| result.cards_of(player)) {
            Some(cards) => format!("{mark}{cards}"),
            None if entrant.has_left() => "–".to_owned(),
            None => String::new(),
        };
        announce(ui, row, &format!("{name} {}: {cards}", entrant.name));
        row.max.x =
            draw_text(ui, row, &cards, font.clone(), colour, Align2::RIGHT_CENTER).left() - GAP;
        let line = Rect::from_center_size(
            row.center(),
            vec2(row.width(), row.height().min(1.3 * font.size)),
        );
        draw_text(
            ui,
            line,
            &entrant.name,
            font.clone(),
            colour,
            Align2::LEFT_CENTER,
        );
    }
}
