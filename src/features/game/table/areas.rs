//! The layout of the table: where the seats, the cards and the stage go, around a panel that grows
//! upwards from the bottom.

use crate::rummy::game::PublicView;
use crate::widgets::theme::{GAP, MARGIN, RADIUS, THUMB};
use crate::widgets::window::{is_compact, is_sideways};
use crate::widgets::{self, Cut, frame};
use egui::{Rect, Ui, Vec2, vec2};

/// A seat narrower than this has no room for a name.
const MIN_SEAT_WIDTH: f32 = 96.0;
/// With less height than this, some of the panel's buttons would be out of sight.
const MIN_PANEL_HEIGHT: f32 = 300.0;

/// The rectangles of the screen in which the parts of the table are drawn.
pub struct Areas {
    /// There is one rectangle for each player who is present.
    pub seats: Vec<Rect>,
    /// The middle holds the piles, melds and played patterns, or the winner once the game is over.
    pub middle: Rect,
    pub stage: Rect,
}

impl Areas {
    /// Draws the panel with `content`, and divides the rest of the screen among the other parts.
    pub fn around(
        ui: &mut Ui,
        view: &PublicView,
        name: &str,
        content: impl FnOnce(&mut Ui),
    ) -> Self {
        let count = view.table.present().count();
        let is_over = view.table.winners().is_some();
        let panel = |ui: &mut Ui| {
            let frame = egui::Frame::new()
                .fill(ui.visuals().window_fill)
                .corner_radius(RADIUS);
            frame
                .inner_margin(if is_compact(ui) { 8 } else { 12 })
                .show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    content(ui);
                });
        };
        if !is_compact(ui) {
            let mut left = frame::body(ui);
            let stage = left.cut_right(left.width() * 0.37);
            left.cut_right(MARGIN);
            let seats = grid(left.cut_top(74.0), count, count.max(3), GAP);
            left.cut_top(1.5 * GAP);
            left.max.y = widgets::at_the_bottom(ui, left, name, panel) - GAP;
            return Self {
                seats,
                middle: left,
                stage,
            };
        }

        let (mut picture, mut controls) = frame::panes(ui, 0.56);
        let rows = if count as f32 * MIN_SEAT_WIDTH <= controls.width() {
            1
        } else {
            2
        };
        let seats_height = rows as f32 * (THUMB + 4.0) - 4.0;
        // On a phone that is held sideways, the seats are above the panel if there is room.
        let seats = if is_sideways(ui) && controls.height() - seats_height >= MIN_PANEL_HEIGHT {
            let seats = controls.cut_top(seats_height);
            controls.cut_top(4.0);
            widgets::at_the_bottom(ui, controls, name, panel);
            seats
        } else {
            let top = widgets::at_the_bottom(ui, controls, name, panel);
            picture.max.y = if is_sideways(ui) {
                picture.bottom()
            } else {
                top - 6.0
            };
            let seats = picture.cut_bottom(seats_height);
            picture.cut_bottom(6.0);
            seats
        };
        let middle = picture.cut_bottom(if is_over {
            0.42 * picture.height()
        } else {
            THUMB
        });
        picture.cut_bottom(4.0);
        Self {
            seats: grid(seats, count, count.div_ceil(rows), 4.0),
            middle,
            stage: picture,
        }
    }
}

/// Divides `rect` into `count` cells of equal size, row by row.
fn grid(rect: Rect, count: usize, in_a_row: usize, gap: f32) -> Vec<Rect> {
    let in_a_row = in_a_row.max(1);
    let step =
        (rect.size() + Vec2::splat(gap)) / vec2(in_a_row as f32, count.div_ceil(in_a_row) as f32);
    let corner =
        |index: usize| rect.min + step * vec2((index % in_a_row) as f32, (index / in_a_row) as f32);
    (0..count)
        .map(|index| Rect::from_min_size(corner(index), step - Vec2::splat(gap)))
        .collect()
}
