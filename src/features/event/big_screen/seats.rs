//! The players, along the bottom of the big screen.

use super::layout::{EDGE, KEYS};
use super::lettering::{width, write};
use crate::rummy::game::{Seat, Table};
use crate::stage;
use crate::stage::portraits;
use crate::text::{name_of, tr};
use crate::widgets::Cut;
use crate::widgets::cards::TALL;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BIG_SCREEN_LEAST, GAP, INK, RADIUS, bold};
use crate::widgets::{cards, theme};
use egui::{Align2, Rect, Ui, vec2};

const HIGH: f32 = 76.0;
const LOW: f32 = 48.0;
const COUNT_WIDTH: f32 = 62.0;

/// In one row, or in more where the names need the room. Returns where they begin.
pub fn draw(ui: &Ui, cx: &Cx, table: &Table) -> f32 {
    let (screen, present) = (ui.max_rect(), Vec::from_iter(table.present()));
    let longest =
        present.iter().map(|&seat| width(ui, &name_of(table, seat), bold(BIG_SCREEN_LEAST))).fold(60.0, f32::max);
    let room = screen.width() - 2.0 * EDGE + GAP;
    let height = |rows: usize| if rows == 1 { HIGH } else { LOW };
    let fits =
        |rows: &usize| room / present.len().div_ceil(*rows) as f32 >= longest + height(*rows) + COUNT_WIDTH + 3.0 * GAP;
    let rows = (1..present.len()).find(fits).unwrap_or(present.len()).max(1);
    let apron = screen.with_min_y(screen.bottom() - KEYS - rows as f32 * (height(rows) + 6.0) - GAP);
    ui.painter().rect_filled(apron, 0.0, cx.palette().apron);
    let mut rest = Rect::from_min_size(apron.min + vec2(EDGE, GAP + 4.0), vec2(room, apron.height()));
    let per_row = present.len().div_ceil(rows).max(1);
    for row in present.chunks(per_row) {
        for (&seat, cell) in row.iter().zip(stage::columns(rest.cut_top(height(rows) + 6.0), per_row)) {
            tile(ui, cx, Rect::from_min_max(cell.min, cell.max - vec2(GAP, 6.0)), table, seat);
        }
    }
    apron.top()
}

fn tile(ui: &Ui, cx: &Cx, mut rect: Rect, table: &Table, seat: Seat) {
    let (palette, figure, player) = (cx.palette(), cx.settings.cast.seat(table, seat), table.player(seat));
    let (fill, strong, weak) = if table.is_lit(seat) {
        (theme::colour_of(figure), INK, INK)
    } else {
        (palette.surface, palette.text, palette.muted)
    };
    ui.painter().rect_filled(rect, RADIUS, fill);
    let is_high = rect.height() > LOW;
    portraits::badge(ui.painter(), rect.cut_left(rect.height()), figure);
    rect = rect.shrink2(vec2(GAP, 2.0));
    let count = write(ui, rect, &table.cards_of(seat).to_string(), bold(42.0), strong, Align2::RIGHT_CENTER);
    let back = Rect::from_center_size(count.left_center() - vec2(15.0, 0.0), vec2(1.0, TALL) * 19.0);
    cards::paint_back(ui.painter(), back);
    rect.max.x = back.left() - 4.0;
    let wins = table.match_wins(seat);
    let level = if player.is_human() {
        tr!(cx.lang, "level", level = player.level.balls())
    } else {
        cx.lang.skill(player.skill)
    };
    let below = if wins > 0 { "★".repeat(wins) } else { level };
    if is_high && width(ui, &below, bold(BIG_SCREEN_LEAST)) < rect.width() {
        write(ui, rect.cut_bottom(30.0), &below, theme::regular(BIG_SCREEN_LEAST), weak, Align2::LEFT_TOP);
    }
    write(
        ui,
        Rect::from_center_size(rect.center(), vec2(rect.width(), 36.0)),
        &name_of(table, seat),
        bold(26.0),
        strong,
        Align2::LEFT_CENTER,
    );
}
