//! Shows where each card of a hand could go into a meld.

use egui::{Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::cards::{self, CARD_ASPECT, Mark};
use super::context::Cx;
use super::theme::{GAP, RADIUS, SMALL, THUMB, regular};
use crate::rummy::{Cards, Level, Move, Opening, find_meld};

use crate::widgets;

const CARD_WIDTH: f32 = 27.0;
/// The width that the number of balls takes, beside the cards.
const BALLS_WIDTH: f32 = 68.0;

/// Draws the openings, which are `None` if their search gave up. Returns the way that was tapped.
pub fn draw<'a>(
    ui: &mut Ui,
    cx: &Cx,
    meld: &Cards,
    level: Level,
    openings: Option<&'a [Opening]>,
) -> Option<&'a Move> {
    let mut tapped = None;
    for (heading, ways) in cx.lang.opening_groups(openings) {
        widgets::caption(ui, heading);
        for way in ways {
            if draw_way(ui, cx, meld, level, way) {
                tapped = Some(way);
            }
        }
    }
    if let Some(remark) = cx.lang.openings_remark(openings) {
        widgets::note(ui, remark);
    }
    tapped
}

/// Draws the new meld as a button, with the added cards lit. Returns true if it was tapped.
fn draw_way(ui: &mut Ui, cx: &Cx, meld: &Cards, level: Level, way: &Move) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width() - GAP, THUMB), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, way.cards.to_string()));
    let painter = ui.painter();
    painter.rect_filled(rect, RADIUS, cx.palette().raised);
    let old_places = find_meld(&way.cards, meld).unwrap_or_default();
    let step = ((rect.width() - BALLS_WIDTH) / way.cards.len() as f32).min(CARD_WIDTH + 2.0);
    for (place, &card) in way.cards.iter().enumerate() {
        let centre = rect.left_center() + vec2(GAP / 2.0 + step * (place as f32 + 0.5), 0.0);
        let mark = if old_places.contains(&place) {
            Mark::Old
        } else {
            Mark::Lit
        };
        cards::paint_card(
            painter,
            Rect::from_center_size(centre, vec2(step - 2.0, CARD_ASPECT * CARD_WIDTH)),
            card,
            mark,
            Some(level),
        );
    }
    let balls = cx.lang.balls(way.thrown.balls());
    painter.text(
        rect.right_center() - vec2(GAP, 0.0),
        egui::Align2::RIGHT_CENTER,
        balls,
        regular(SMALL),
        cx.palette().muted,
    );
    widgets::outline(ui, &response, rect);
    response.clicked()
}
