//! The players' tiles, along the bottom of the big screen.

use super::layout::{KEY_LINE_HEIGHT, SIDE_MARGIN};
use crate::rummy::game::{Seat, Table};
use crate::stage::{self, portraits};
use crate::text::{name_of, tr};
use crate::widgets::Cut;
use crate::widgets::cards::{self, CARD_ASPECT};
use crate::widgets::context::Cx;
use crate::widgets::large_text::{draw_text, text_width};
use crate::widgets::theme::{self, BIG_SCREEN_MIN_FONT, GAP, INK, RADIUS, bold};
use egui::{Align2, Rect, Ui, vec2};

/// The height of a tile if all of them fit into one row.
const TALL_TILE_HEIGHT: f32 = 76.0;
/// The height of a tile if there are several rows.
const SHORT_TILE_HEIGHT: f32 = 48.0;
const ROW_GAP: f32 = 6.0;
const MIN_NAME_WIDTH: f32 = 60.0;
/// The width that a tile needs for the number of the player's cards.
const CARD_COUNT_WIDTH: f32 = 62.0;

/// Draw the tiles in one row, or in more if the names need the room. Returns the y coordinate of
/// their top edge.
pub fn draw(ui: &Ui, cx: &Cx, table: &Table) -> f32 {
    let screen = ui.max_rect();
    let seats = Vec::from_iter(table.present());
    let name_widths = seats
        .iter()
        .map(|&seat| text_width(ui, &name_of(table, seat), bold(BIG_SCREEN_MIN_FONT)));
    let widest_name = name_widths.fold(MIN_NAME_WIDTH, f32::max);
    let row_width = screen.width() - 2.0 * SIDE_MARGIN + GAP;
    let tile_height = |rows: usize| {
        if rows == 1 {
            TALL_TILE_HEIGHT
        } else {
            SHORT_TILE_HEIGHT
        }
    };
    let names_fit = |&rows: &usize| {
        let cell_width = row_width / seats.len().div_ceil(rows) as f32;
        cell_width >= widest_name + tile_height(rows) + CARD_COUNT_WIDTH + 3.0 * GAP
    };
    let rows = (1..seats.len())
        .find(names_fit)
        .unwrap_or(seats.len())
        .max(1);
    let row_height = tile_height(rows) + ROW_GAP;

    let panel =
        screen.with_min_y(screen.bottom() - KEY_LINE_HEIGHT - rows as f32 * row_height - GAP);
    ui.painter()
        .rect_filled(panel, 0.0, cx.palette().seat_strip);
    let mut rest = Rect::from_min_size(
        panel.min + vec2(SIDE_MARGIN, GAP + 4.0),
        vec2(row_width, panel.height()),
    );
    let per_row = seats.len().div_ceil(rows).max(1);
    for row in seats.chunks(per_row) {
        for (&seat, cell) in row
            .iter()
            .zip(stage::columns(rest.cut_top(row_height), per_row))
        {
            draw_tile(
                ui,
                cx,
                Rect::from_min_max(cell.min, cell.max - vec2(GAP, ROW_GAP)),
                table,
                seat,
            );
        }
    }
    panel.top()
}

/// Draw a player's portrait, name and number of cards. If there is room, their wins in the match or
/// their level go below the name.
fn draw_tile(ui: &Ui, cx: &Cx, mut rect: Rect, table: &Table, seat: Seat) {
    let palette = cx.palette();
    let figure = cx.settings.cast.seat(table, seat);
    let player = table.player(seat);
    let (fill, text_colour, subtitle_colour) = if table.is_highlighted(seat) {
        (theme::colour_of(figure), INK, INK)
    } else {
        (palette.surface, palette.text, palette.muted)
    };
    ui.painter().rect_filled(rect, RADIUS, fill);
    let is_tall = rect.height() > SHORT_TILE_HEIGHT;
    portraits::badge(ui.painter(), rect.cut_left(rect.height()), figure);
    rect = rect.shrink2(vec2(GAP, 2.0));

    let count = draw_text(
        ui,
        rect,
        &table.cards_of(seat).to_string(),
        bold(42.0),
        text_colour,
        Align2::RIGHT_CENTER,
    );
    let card_back = Rect::from_center_size(
        count.left_center() - vec2(15.0, 0.0),
        vec2(1.0, CARD_ASPECT) * 19.0,
    );
    cards::paint_back(ui.painter(), card_back);
    rect.max.x = card_back.left() - 4.0;

    let wins = table.match_wins(seat);
    let subtitle = if wins > 0 {
        "★".repeat(wins)
    } else if player.is_human() {
        tr!(cx.lang, "level", level = player.level.balls())
    } else {
        cx.lang.skill(player.skill)
    };
    if is_tall && text_width(ui, &subtitle, bold(BIG_SCREEN_MIN_FONT)) < rect.width() {
        let font = theme::regular(BIG_SCREEN_MIN_FONT);
        draw_text(
            ui,
            rect.cut_bottom(30.0),
            &subtitle,
            font,
            subtitle_colour,
            Align2::LEFT_TOP,
        );
    }
    let name_rect = Rect::from_center_size(rect.center(), vec2(rect.width(), 36.0));
    draw_text(
        ui,
        name_rect,
        &name_of(table, seat),
        bold(26.0),
        text_colour,
        Align2::LEFT_CENTER,
    );
}
