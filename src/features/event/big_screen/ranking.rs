//! The standings and the audience's leaderboard: ranks, names and columns.

use super::lettering::arrival;
use super::lettering::{caption, width, write};
use super::melds;
use crate::evening::Evening;
use crate::figure::Figure;
use crate::stage::portraits;
use crate::text::tr;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::theme::{ACCENT, BIG_SCREEN_LEAST, GAP, INK, MARGIN, RADIUS, bold};
use egui::{Align2, Rect, Ui, vec2};

const LEAST_ROW: f32 = 56.0;

struct Row {
    name: String,
    figure: Option<Figure>,
    numbers: Vec<u32>,
}

pub fn standings(ui: &Ui, cx: &Cx, mut rect: Rect, evening: &Evening, seconds: f32) {
    let (lang, tallies) = (cx.lang, evening.standings());
    let cast = cx.settings.cast.group(tallies.iter().take(Figure::COUNT).map(|tally| tally.identity()));
    if let Some(lay) = evening.highlights().first() {
        let mut line = rect.cut_bottom(56.0);
        rect.cut_bottom(GAP);
        let figure =
            tallies.iter().zip(&cast).find(|(tally, _)| tally.identity() == lay.identity()).map(|(_, &figure)| figure);
        let room = line.with_max_x(line.center().x);
        line.min.x = write(ui, room, &tr!(lang, "hall-hardest"), bold(26.0), cx.palette().muted, Align2::LEFT_CENTER)
            .right()
            + MARGIN;
        melds::single(ui, line, &lay.thrown.to_string(), figure.unwrap_or_default());
    }
    let rows = tallies.into_iter().zip(cast).map(|(tally, figure)| Row {
        numbers: [tally.wins, tally.cards_laid, tally.recognised].map(u32::from).into(),
        name: tally.name,
        figure: Some(figure),
    });
    let columns = [tr!(lang, "hall-column-wins"), tr!(lang, "hall-column-cards"), tr!(lang, "hall-column-recognised")];
    table(ui, cx, rect, &tr!(lang, "standings"), &columns, &Vec::from_iter(rows), seconds);
}

pub fn leaderboard(ui: &Ui, cx: &Cx, rect: Rect, evening: &Evening, seconds: f32) {
    let rows = evening.guests.best_guessers().into_iter().map(|guest| Row {
        name: guest.name.clone(),
        figure: None,
        numbers: vec![guest.points],
    });
    table(
        ui,
        cx,
        rect,
        &tr!(cx.lang, "best-guessers"),
        &[tr!(cx.lang, "hall-column-points")],
        &Vec::from_iter(rows),
        seconds,
    );
}

/// Equal rows share a rank. They come in from the last to the first.
fn table(ui: &Ui, cx: &Cx, mut rect: Rect, title: &str, columns: &[String], rows: &[Row], seconds: f32) {
    let palette = cx.palette();
    write(ui, rect.cut_top(84.0), title, bold(68.0), palette.text, Align2::LEFT_CENTER);
    let least = if rect.width() > 1000.0 { 140.0 } else { 70.0 };
    let widths = Vec::from_iter(
        columns.iter().map(|name| (width(ui, &name.to_uppercase(), bold(BIG_SCREEN_LEAST)) + MARGIN).max(least)),
    );
    let mut heads = rect.cut_top(30.0).shrink2(vec2(MARGIN, 0.0));
    for (name, &width) in columns.iter().zip(&widths).rev() {
        caption(ui, cx, heads.cut_right(width), name, Align2::RIGHT_CENTER);
    }
    let shown = rows.len().min((rect.height() / LEAST_ROW) as usize);
    let height = (rect.height() / shown as f32).min(96.0);
    for (place, row) in rows.iter().take(shown).enumerate() {
        let rank = 1 + rows.iter().take_while(|other| other.numbers != row.numbers).count();
        let late = 1.0 - arrival(seconds, 0.15 * (shown - 1 - place) as f32, 0.4);
        let mut line =
            rect.cut_top(height).shrink2(vec2(0.0, 0.05 * height)).translate(vec2(late * ui.max_rect().width(), 0.0));
        let (fill, ink) = if rank == 1 { (ACCENT, INK) } else { (palette.surface, palette.text) };
        ui.painter().rect_filled(line, RADIUS, fill);
        write(ui, line.cut_left(64.0), &rank.to_string(), bold(42.0), ink, Align2::CENTER_CENTER);
        if let Some(figure) = row.figure {
            portraits::badge(ui.painter(), line.cut_left(line.height()).shrink(4.0), figure);
            line.cut_left(12.0);
        }
        line.cut_right(MARGIN);
        for (number, &width) in row.numbers.iter().zip(&widths).rev() {
            write(ui, line.cut_right(width), &number.to_string(), bold(50.0), ink, Align2::RIGHT_CENTER);
        }
        write(ui, line, &row.name, bold(50.0), ink, Align2::LEFT_CENTER);
    }
}
