//! Playing cards, and the large numbers of a pattern.

use super::controls::outline;
use super::labels::fitted;
use super::theme::{self, ACCENT, INK, Palette, bold};
use super::window::is_compact;
use crate::patterns::AnyPattern;
use crate::performance::act::Act;
use crate::rummy::{Card, Level};
use crate::siteswap::Throw;
use egui::{
    Align2, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType,
    vec2,
};

/// A card's height over its width.
pub const CARD_ASPECT: f32 = 1.36;

/// A narrower card shows only its number, without an index in its corner.
const MIN_WIDTH_FOR_CORNERS: f32 = 34.0;

/// How a card or a tile is highlighted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    Plain,
    /// Its throw is being made just now.
    Lit,
    AtFault,
    /// The card was already in the meld that is being extended.
    Old,
}

/// Paints a card with the number that it stands for, as patterns spell it: an ace is a 1 and a ten
/// a 0, unless the level reads them otherwise. Those two have their face in the corner.
pub fn paint_card(painter: &Painter, rect: Rect, card: Card, mark: Mark, level: Option<Level>) {
    // The keys of a phone's card pad are flatter than a card, so their height limits the sizes.
    let width = rect.width().min(rect.height() / 1.2);
    let radius = width * 0.13;
    let fill = match mark {
        Mark::Plain => theme::CARD,
        Mark::Lit => ACCENT,
        Mark::AtFault => theme::CARD_AT_FAULT,
        Mark::Old => theme::CARD.lerp_to_gamma(INK, 0.24),
    };
    let edge = if mark == Mark::AtFault {
        Stroke::new((width * 0.07).max(2.0), theme::CARD_RED)
    } else {
        Stroke::new(1.0, INK.gamma_multiply(0.45))
    };
    painter.rect(rect, radius, fill, edge, StrokeKind::Inside);
    let number = Throw::plain(level.unwrap_or_default().value(card)).to_string();
    painter.text(
        rect.center(),
        Align2::CENTER_CENTER,
        &number,
        bold((width * 0.76).round().max(1.0)),
        INK,
    );
    if width < MIN_WIDTH_FOR_CORNERS {
        return;
    }
    // Suits play no part; a pip only says "playing card".
    let suits = [
        ("♠", INK),
        ("♥", theme::CARD_RED),
        ("♣", INK),
        ("♦", theme::CARD_RED),
    ];
    let (pip, colour) = suits[card.digit() * 7 / 3 % suits.len()];
    let inset = vec2(0.1, 0.05) * width;
    if number == card.face() {
        painter.text(
            rect.min + inset,
            Align2::LEFT_TOP,
            pip,
            theme::regular((width * 0.24).round()),
            colour,
        );
    } else {
        painter.text(
            rect.min + inset,
            Align2::LEFT_TOP,
            card.face(),
            bold((width * 0.22).round()),
            theme::CARD_RED,
        );
    }
}

pub fn card_button(ui: &mut Ui, size: Vec2, card: Card, name: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), name));
    paint_card(ui.painter(), rect, card, Mark::Plain, None);
    outline(ui, &response, rect);
    response
}

/// A layout of equal cells in rows, for cards or tiles.
pub struct Grid {
    /// The width of one item, without its gap.
    pub width: f32,
    per_row: usize,
    rows: usize,
    /// The size of one cell, with its gap.
    step: Vec2,
}

impl Grid {
    /// Items are never narrower than this, even if they then overflow their room.
    const MIN_WIDTH: f32 = 8.0;
    /// Items may shrink to this share of their largest width if they then fit into one row.
    const MIN_SHARE_FOR_ONE_ROW: f32 = 0.5;

    /// Returns the grid with the widest items, up to `widest`, that fits into `room`. `cell` gives
    /// the size, with its gap, that an item of some width takes.
    pub fn largest(count: usize, room: Vec2, widest: f32, cell: impl Fn(f32) -> Vec2) -> Self {
        let widths = (Self::MIN_WIDTH as u32..=widest as u32).rev();
        let mut grids = widths.map(|width| Self::at(width as f32, count, room, &cell));
        let fitting = grids.find(|grid| grid.rows as f32 * grid.step.y <= room.y);
        fitting.unwrap_or_else(|| Self::at(Self::MIN_WIDTH, count, room, &cell))
    }

    /// Like [`Self::largest`], but prefers one row, in which a pattern reads best, unless that
    /// makes the items much smaller.
    pub fn fit(count: usize, room: Vec2, widest: f32, cell: impl Fn(f32) -> Vec2) -> Self {
        let largest = Self::largest(count, room, widest, &cell);
        let narrowest = (Self::MIN_SHARE_FOR_ONE_ROW * largest.width)
            .ceil()
            .max(Self::MIN_WIDTH);
        let widths = (narrowest as u32..=largest.width as u32).rev();
        widths
            .map(|width| Self::at(width as f32, count, room, &cell))
            .find(|grid| grid.rows <= 1)
            .unwrap_or(largest)
    }

    /// Returns the grid whose items have this width, in as many rows as that takes.
    pub fn at(width: f32, count: usize, room: Vec2, cell: impl Fn(f32) -> Vec2) -> Self {
        let step = cell(width);
        let per_row = ((room.x / step.x) as usize).max(1);
        Self {
            width,
            per_row,
            rows: count.div_ceil(per_row),
            step,
        }
    }

    /// Keeps the number of rows, but makes them about equally long.
    pub fn even(self, count: usize) -> Self {
        Self {
            per_row: count.div_ceil(self.rows.max(1)).max(1),
            ..self
        }
    }

    /// Allocates the grid's room in a column. On a phone, the grid is centred.
    pub fn allocate(&self, ui: &mut Ui, count: usize) -> Rect {
        let size = self.size(count);
        let width = if is_compact(ui) {
            ui.available_width()
        } else {
            size.x
        };
        let (row, _) = ui.allocate_exact_size(vec2(width, size.y), Sense::hover());
        Rect::from_center_size(row.center(), size)
    }

    pub fn size(&self, count: usize) -> Vec2 {
        self.step * vec2(count.min(self.per_row) as f32, self.rows as f32)
    }

    pub fn cell(&self, origin: egui::Pos2, index: usize) -> Rect {
        Rect::from_min_size(
            origin + self.step * vec2((index % self.per_row) as f32, (index / self.per_row) as f32),
            self.step,
        )
    }
}

/// Draws a pattern's numbers on tiles. `mark` is asked about the beat that each tile starts on.
pub fn tiles(
    ui: &mut Ui,
    palette: &Palette,
    pattern: &AnyPattern,
    room: Vec2,
    widest: f32,
    mark: impl Fn(usize) -> Mark,
) {
    let labels = pattern.pieces();
    if labels.is_empty() {
        return;
    }
    let letters = labels
        .iter()
        .map(|(_, text)| text.chars().count())
        .max()
        .unwrap_or(1);
    // Every tile is stretched to the width that the longest label needs.
    let stretch = (0.36 * letters as f32).max(1.0);
    let widest = widest.min(room.x / stretch / 1.1);
    let grid = Grid::fit(labels.len(), room, widest, |width| {
        vec2(stretch + 0.1, 1.32) * width
    });
    let (rect, response) = ui.allocate_exact_size(grid.size(labels.len()), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, pattern.to_string()));
    for (index, (beat, text)) in labels.iter().enumerate() {
        let tile = Rect::from_min_size(
            grid.cell(rect.min, index).min,
            vec2(stretch, 1.22) * grid.width,
        );
        let (fill, colour) = match mark(*beat) {
            Mark::Lit => (ACCENT, INK),
            Mark::AtFault => (theme::BALL_AT_FAULT, INK),
            Mark::Plain | Mark::Old if text == "0" => (palette.surface, palette.muted),
            Mark::Plain | Mark::Old => (palette.surface, palette.text),
        };
        ui.painter().rect_filled(tile, grid.width * 0.16, fill);
        let font = fitted(
            ui,
            text,
            bold(grid.width * if letters > 1 { 0.62 } else { 0.9 }),
            tile.width() * 0.92,
        );
        ui.painter()
            .text(tile.center(), Align2::CENTER_CENTER, text, font, colour);
    }
}

/// Draws the tiles of an act, with the current throw lit and the throws at fault marked.
pub fn act_tiles(ui: &mut Ui, palette: &Palette, act: &Act, now: f64, room: Vec2, widest: f32) {
    let starts = Vec::from_iter(act.pattern.pieces().into_iter().map(|(beat, _)| beat));
    let lit = act
        .current_beat(now)
        .and_then(|beat| starts.into_iter().rfind(|&start| start <= beat));
    let at_fault = act
        .clash
        .iter()
        .flat_map(|clash| clash.collision.beats_at_fault());
    let at_fault = Vec::from_iter(at_fault.map(|beat| beat % act.pattern.round() as usize));
    tiles(ui, palette, &act.pattern, room, widest, |beat| {
        if at_fault.contains(&beat) {
            Mark::AtFault
        } else if lit == Some(beat) {
            Mark::Lit
        } else {
            Mark::Plain
        }
    });
}

/// Paints the back of a card, for one that nobody may see or that the program does not know.
pub fn paint_back(painter: &Painter, rect: Rect) {
    let radius = rect.width() * 0.13;
    painter.rect(
        rect,
        radius,
        theme::CARD,
        Stroke::new(1.0, INK.gamma_multiply(0.45)),
        StrokeKind::Inside,
    );
    painter.rect_filled(
        rect.shrink(rect.width() * 0.08),
        radius * 0.6,
        theme::CARD_BACK,
    );
    for (index, offset) in [vec2(0.0, -0.19), vec2(-0.17, 0.12), vec2(0.17, 0.12)]
        .into_iter()
        .enumerate()
    {
        painter.circle_filled(
            rect.center() + offset * rect.width(),
            rect.width() * 0.1,
            theme::ball_colour(index),
        );
    }
}
