//! The show's two ranking tables: the players' standings and the audience's leaderboard.

use super::melds;
use crate::evening::Evening;
use crate::figure::Figure;
use crate::stage::portraits;
use crate::text::tr;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::large_text::{draw_caption, draw_text, ease_out, text_width};
use crate::widgets::theme::{ACCENT, BIG_SCREEN_MIN_FONT, GAP, INK, MARGIN, RADIUS, bold};
use egui::{Align2, Rect, Ui, vec2};

const MIN_ROW_HEIGHT: f32 = 56.0;
const MAX_ROW_HEIGHT: f32 = 96.0;
/// Each row begins to slide in this long after the one below it.
const ROW_DELAY_SECONDS: f32 = 0.15;
const ROW_SLIDE_SECONDS: f32 = 0.4;

struct RankingRow {
    name: String,
    figure: Option<Figure>,
    numbers: Vec<u32>,
}

/// Draw the players' standings, and below them the hardest lay of the evening.
pub fn draw_standings(ui: &Ui, cx: &Cx, mut rect: Rect, evening: &Evening, seconds: f32) {
    let lang = cx.lang;
    let standings = evening.standings();
    let figures = cx.settings.cast.group(
        standings
            .iter()
            .take(Figure::COUNT)
            .map(|standing| standing.identity()),
    );
    if let Some(lay) = evening.highlights().first() {
        let mut line = rect.cut_bottom(56.0);
        rect.cut_bottom(GAP);
        let juggler = standings
            .iter()
            .zip(&figures)
            .find(|(standing, _)| standing.identity() == lay.identity());
        let figure = juggler.map(|(_, &figure)| figure).unwrap_or_default();
        let label = tr!(lang, "big-screen-hardest");
        let label_rect = line.with_max_x(line.center().x);
        let drawn = draw_text(
            ui,
            label_rect,
            &label,
            bold(26.0),
            cx.palette().muted,
            Align2::LEFT_CENTER,
        );
        line.min.x = drawn.right() + MARGIN;
        melds::draw_one(ui, line, &lay.thrown.to_string(), figure);
    }
    let rows = standings
        .into_iter()
        .zip(figures)
        .map(|(standing, figure)| RankingRow {
            numbers: [standing.wins, standing.cards_laid, standing.recognised]
                .map(u32::from)
                .into(),
            name: standing.name,
            figure: Some(figure),
        });
    let columns = [
        tr!(lang, "big-screen-column-wins"),
        tr!(lang, "big-screen-column-cards"),
        tr!(lang, "big-screen-column-recognised"),
    ];
    draw_table(
        ui,
        cx,
        rect,
        &tr!(lang, "standings"),
        &columns,
        &Vec::from_iter(rows),
        seconds,
    );
}

/// Draw the best guessers of the audience.
pub fn draw_leaderboard(ui: &Ui, cx: &Cx, rect: Rect, evening: &Evening, seconds: f32) {
    let rows = evening
        .guests
        .best_guessers()
        .into_iter()
        .map(|guest| RankingRow {
            name: guest.name.clone(),
            figure: None,
            numbers: vec![guest.points],
        });
    let columns = [tr!(cx.lang, "big-screen-column-points")];
    draw_table(
        ui,
        cx,
        rect,
        &tr!(cx.lang, "best-guessers"),
        &columns,
        &Vec::from_iter(rows),
        seconds,
    );
}

/// Draw as many rows as fit. Rows with equal numbers share a rank. The rows slide in one by one,
/// from the last to the first.
fn draw_table(
    ui: &Ui,
    cx: &Cx,
    mut rect: Rect,
    title: &str,
    columns: &[String],
    rows: &[RankingRow],
    seconds: f32,
) {
    let palette = cx.palette();
    draw_text(
        ui,
        rect.cut_top(84.0),
        title,
        bold(68.0),
        palette.text,
        Align2::LEFT_CENTER,
    );
    let min_width = if rect.width() > 1000.0 { 140.0 } else { 70.0 };
    let heading_widths = columns
        .iter()
        .map(|name| text_width(ui, &name.to_uppercase(), bold(BIG_SCREEN_MIN_FONT)));
    let widths = Vec::from_iter(heading_widths.map(|width| (width + MARGIN).max(min_width)));
    let mut headings = rect.cut_top(30.0).shrink2(vec2(MARGIN, 0.0));
    for (name, &width) in columns.iter().zip(&widths).rev() {
        draw_caption(
            ui,
            cx,
            headings.cut_right(width),
            name,
            Align2::RIGHT_CENTER,
        );
    }
    let row_count = rows.len().min((rect.height() / MIN_ROW_HEIGHT) as usize);
    let height = (rect.height() / row_count as f32).min(MAX_ROW_HEIGHT);
    for (index, row) in rows.iter().take(row_count).enumerate() {
        let rank = 1 + rows
            .iter()
            .take_while(|other| other.numbers != row.numbers)
            .count();
        let delay = ROW_DELAY_SECONDS * (row_count - 1 - index) as f32;
        let offset = (1.0 - ease_out(seconds, delay, ROW_SLIDE_SECONDS)) * ui.max_rect().width();
        let mut line = rect
            .cut_top(height)
            .shrink2(vec2(0.0, 0.05 * height))
            .translate(vec2(offset, 0.0));
        let (fill, ink) = if rank == 1 {
            (ACCENT, INK)
        } else {
            (palette.surface, palette.text)
        };
        ui.painter().rect_filled(line, RADIUS, fill);
        draw_text(
            ui,
            line.cut_left(64.0),
            &rank.to_string(),
            bold(42.0),
            ink,
            Align2::CENTER_CENTER,
        );
        if let Some(figure) = row.figure {
            portraits::badge(
                ui.painter(),
                line.cut_left(line.height()).shrink(4.0),
                figure,
            );
            line.cut_left(12.0);
        }
        line.cut_right(MARGIN);
        for (number, &width) in row.numbers.iter().zip(&widths).rev() {
            draw_text(
                ui,
                line.cut_right(width),
                &number.to_string(),
                bold(50.0),
                ink,
                Align2::RIGHT_CENTER,
            );
        }
        draw_text(ui, line, &row.name, bold(50.0), ink, Align2::LEFT_CENTER);
    }
}
