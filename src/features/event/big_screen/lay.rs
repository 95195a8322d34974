//! A lay as large cards that turn over. Below them go the subtractions and the throws that result.

use crate::features::game::reveal::RevealTimeline;
use crate::rummy::Card;
use crate::rummy::game::LayRecord;
use crate::siteswap::{Numbers, Throw};
use crate::stage;
use crate::widgets::Cut;
use crate::widgets::cards::{self, CARD_ASPECT, Grid};
use crate::widgets::context::Cx;
use crate::widgets::large_text::{draw_text, ease_out, font_size_within};
use crate::widgets::theme::{self, ACCENT, BIG_SCREEN_MIN_FONT, CARD, GAP, INK, bold};
use egui::{
    Align2, Color32, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};

const MAX_CARD_WIDTH: f32 = 124.0;
/// The distance from one card to the next in a row, in card widths.
const CARD_SPACING: f32 = 1.07;
/// The gap between two rows, in card widths.
const ROW_GAP: f32 = 0.07;
/// The font size whose digits are 120 pixels high at 1080p.
const LARGE_DIGIT_SIZE: f32 = 112.0;
/// Cards of at least this width get large digits. A lay of up to eight cards is that wide.
const LARGE_DIGIT_CARD_WIDTH: f32 = 82.0;
/// A card must be wider than this to show its face in the corner.
const CORNER_LABEL_CARD_WIDTH: f32 = 100.0;
/// A turning card shows its number once it has this share of its full width.
const READABLE_FACE: f32 = 0.75;
/// How long a subtraction or a throw takes to fade in.
const FADE_SECONDS: f32 = 0.3;
/// More options than this are listed in two columns.
const MAX_OPTIONS_IN_ONE_COLUMN: usize = 5;

/// The cards of a lay, as the big screen draws them.
pub struct LayCards<'a> {
    pub cards: &'a [Card],
    pub laid: Numbers,
    pub thrown: &'a Numbers,
    /// The indices of the cards that make the lay illegal.
    pub at_fault: Vec<usize>,
}

/// The font size of the number on a card of this width.
fn digit_size(card_width: f32) -> f32 {
    if card_width >= LARGE_DIGIT_CARD_WIDTH {
        font_size_within(LARGE_DIGIT_SIZE.max(1.1 * card_width))
    } else {
        font_size_within(1.15 * card_width)
    }
}

/// Draw a blank card with its shadow.
fn draw_blank_card(ui: &Ui, rect: Rect, fill: Color32) {
    let radius = 0.09 * rect.height();
    let shadow = rect.translate(vec2(0.0, 0.04 * rect.height()));
    ui.painter()
        .rect_filled(shadow, radius, Color32::from_black_alpha(70));
    ui.painter().rect(
        rect,
        radius,
        fill,
        Stroke::new(1.0, INK.gamma_multiply(0.45)),
        StrokeKind::Inside,
    );
}

/// The top left corner of a grid of `count` cards, which lies a little above the middle of `rect`.
fn grid_origin(rect: Rect, grid: &Grid, count: usize) -> Pos2 {
    rect.min + vec2(0.0, 0.4 * (rect.height() - grid.size(count).y).max(0.0))
}

impl<'a> LayCards<'a> {
    pub fn of(record: &'a LayRecord) -> Self {
        Self {
            cards: &record.lay.cards,
            laid: record.lay.laid(),
            thrown: &record.thrown,
            at_fault: Vec::new(),
        }
    }

    /// Draw the cards as they are `seconds` into their reveal. `highlighted` is the index of the
    /// card that is being thrown.
    pub fn draw(
        &self,
        ui: &Ui,
        cx: &Cx,
        rect: Rect,
        reveal: RevealTimeline,
        seconds: f32,
        highlighted: Option<usize>,
    ) {
        let palette = cx.palette();
        let subtracts = self.laid != *self.thrown;
        let subtraction_size = |width: f32| font_size_within(0.3 * width);
        let throw_size = |width: f32| digit_size(width).min(LARGE_DIGIT_SIZE);
        let grid = Grid::largest(self.laid.len(), rect.size(), MAX_CARD_WIDTH, |width| {
            let height_below = if subtracts {
                subtraction_size(width) + 10.0 + 0.92 * throw_size(width)
            } else {
                0.0
            };
            vec2(
                CARD_SPACING * width,
                (CARD_ASPECT + ROW_GAP) * width + height_below,
            )
        });
        let width = grid.width;
        let origin = grid_origin(rect, &grid, self.laid.len());
        let subtraction_fade = ease_out(seconds, reveal.verdict_time(), FADE_SECONDS);
        let throw_fade = ease_out(seconds, reveal.juggling_time() - FADE_SECONDS, FADE_SECONDS);

        for (index, (&laid, &card)) in self.laid.iter().zip(self.cards).enumerate() {
            let card_rect =
                Rect::from_min_size(grid.cell(origin, index).min, vec2(1.0, CARD_ASPECT) * width);
            let face = reveal.face(index, seconds);
            // A card comes a little nearer while it turns.
            let turning_scale = vec2(face.abs(), 1.12 - 0.12 * face.abs());
            let turning_rect =
                Rect::from_center_size(card_rect.center(), card_rect.size() * turning_scale);
            if face < 0.0 {
                cards::paint_back(ui.painter(), turning_rect);
                continue;
            }
            let is_highlighted = highlighted == Some(index);
            let is_at_fault = self.at_fault.contains(&index);
            let fill = if is_at_fault {
                theme::CARD_AT_FAULT
            } else if is_highlighted && !subtracts {
                ACCENT
            } else {
                CARD
            };
            draw_blank_card(ui, turning_rect, fill);
            if face < READABLE_FACE {
                continue;
            }

            // An ace and a ten show the number that they count as, and their face in the corner.
            let number = Throw::plain(laid).to_string();
            let ink = if is_at_fault { theme::CARD_RED } else { INK };
            ui.painter().text(
                card_rect.center(),
                Align2::CENTER_CENTER,
                &number,
                bold(digit_size(width)),
                ink,
            );
            if card.face() != number && width > CORNER_LABEL_CARD_WIDTH {
                let corner = card_rect.min + vec2(8.0, 4.0);
                ui.painter().text(
                    corner,
                    Align2::LEFT_TOP,
                    card.face(),
                    bold(BIG_SCREEN_MIN_FONT),
                    theme::CARD_RED,
                );
            }

            if !subtracts {
                continue;
            }
            let Some(&thrown) = self.thrown.get(index) else {
                continue;
            };
            let below_card = card_rect.center_bottom() + vec2(0.0, 0.05 * width);
            if thrown < laid && subtraction_fade > 0.0 {
                let position = below_card + vec2(0.0, 20.0 * (subtraction_fade - 1.0));
                let text = format!("−{}", laid - thrown);
                let colour = palette.muted.gamma_multiply(subtraction_fade);
                ui.painter().text(
                    position,
                    Align2::CENTER_TOP,
                    text,
                    bold(subtraction_size(width)),
                    colour,
                );
            }
            if throw_fade > 0.0 {
                let size = throw_size(width);
                let offset =
                    subtraction_size(width) + 10.0 + size * (0.46 + 0.3 * (throw_fade - 1.0));
                let position = below_card + vec2(0.0, offset);
                let colour = if is_highlighted {
                    palette.text
                } else {
                    palette.highlight
                };
                let colour = colour.gamma_multiply(throw_fade);
                ui.painter().text(
                    position,
                    Align2::CENTER_CENTER,
                    Throw::plain(thrown),
                    bold(size),
                    colour,
                );
            }
        }
    }
}

/// Draw a back for each of the `count` real cards that have been typed, with `text` below them.
/// Before the first card, draw an outline with a question mark.
pub fn draw_face_down(ui: &Ui, cx: &Cx, mut rect: Rect, count: usize, text: &str) {
    draw_text(
        ui,
        rect.cut_bottom(66.0),
        text,
        bold(30.0),
        cx.palette().muted,
        Align2::LEFT_BOTTOM,
    );
    let cells = count.max(1);
    let grid = Grid::largest(cells, rect.size(), MAX_CARD_WIDTH, |width| {
        vec2(CARD_SPACING, CARD_ASPECT + ROW_GAP) * width
    });
    let origin = grid_origin(rect, &grid, cells);
    for index in 0..cells {
        let card_rect = Rect::from_min_size(
            grid.cell(origin, index).min,
            vec2(1.0, CARD_ASPECT) * grid.width,
        );
        if count > 0 {
            cards::paint_back(ui.painter(), card_rect);
        } else {
            let colour = cx.palette().muted;
            ui.painter()
                .rect_stroke(card_rect, 14.0, (4.0, colour), StrokeKind::Inside);
            ui.painter().text(
                card_rect.center(),
                Align2::CENTER_CENTER,
                "?",
                bold(LARGE_DIGIT_SIZE),
                colour,
            );
        }
    }
}

/// Draw why the typed cards cannot be laid yet, and below that the options for going on.
pub fn draw_problem(ui: &Ui, cx: &Cx, mut rect: Rect, reason: &str, options: &[String]) {
    let label = ui.interact(rect, ui.id().with("hitch"), Sense::hover());
    label.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, reason));
    let columns = if options.len() > MAX_OPTIONS_IN_ONE_COLUMN {
        2
    } else {
        1
    };
    let rows = options.len().div_ceil(columns).max(1);
    let row_height = (0.6 * rect.height() / rows as f32).min(52.0);
    let reason_rect = rect.with_max_y(rect.bottom() - row_height * rows as f32 - GAP);
    let drawn = draw_text(
        ui,
        reason_rect,
        reason,
        bold(42.0),
        cx.palette().highlight,
        Align2::LEFT_TOP,
    );
    rect.min.y = drawn.bottom() + GAP;
    let size = if columns > 1 { 30.0 } else { 36.0 };
    for (options, mut column) in options.chunks(rows).zip(stage::columns(rect, columns)) {
        for option in options {
            draw_text(
                ui,
                column.cut_top(row_height),
                option,
                bold(size),
                cx.palette().text,
                Align2::LEFT_CENTER,
            );
        }
    }
}

/// Draw a pattern that is nobody's lay, with one card for each of its `beats`. Those are pairs of
/// a beat's index and its text. Returns the rectangle that the cards cover.
pub fn draw_pattern(
    ui: &Ui,
    rect: Rect,
    beats: &[(usize, String)],
    highlighted_beat: Option<usize>,
) -> Rect {
    if beats.is_empty() {
        return rect.with_max_y(rect.top());
    }
    let most_chars = beats
        .iter()
        .map(|(_, text)| text.chars().count())
        .max()
        .unwrap_or(1);
    let card_shape = vec2(0.3 + 0.7 * most_chars as f32, CARD_ASPECT);
    let cell_shape = card_shape + vec2(CARD_SPACING - 1.0, ROW_GAP);
    let grid = Grid::largest(beats.len(), rect.size(), 100.0, |width| cell_shape * width);
    for (index, (beat, text)) in beats.iter().enumerate() {
        let card_rect =
            Rect::from_min_size(grid.cell(rect.min, index).min, card_shape * grid.width);
        draw_blank_card(
            ui,
            card_rect,
            if highlighted_beat == Some(*beat) {
                ACCENT
            } else {
                CARD
            },
        );
        ui.painter().text(
            card_rect.center(),
            Align2::CENTER_CENTER,
            text,
            bold(digit_size(grid.width)),
            INK,
        );
    }
    Rect::from_min_size(rect.min, grid.size(beats.len()))
}
