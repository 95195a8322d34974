//! The lay's row of cards and the player's hand. Cards move between them by a tap or a drag.

use super::{BuilderPurpose, LayBuilder};
use crate::prompt::LayPrompt;
use crate::rummy::game::Table;
use crate::rummy::{Card, Cards};
use crate::stage::lay_view;
use crate::text::tr;
use crate::widgets::cards::{CARD_ASPECT, Grid, Mark};
use crate::widgets::context::Cx;
use crate::widgets::theme::{GAP, RADIUS, THUMB};
use crate::widgets::window::is_compact;
use crate::widgets::{self, cards};
use egui::{Id, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, vec2};

const ROW_HEIGHT: f32 = 128.0;
/// On a phone, a hand that is taller than this needs scrolling.
const MAX_UNSCROLLED_HAND_HEIGHT: f32 = 200.0;
/// Inserting a card at this place appends it to the row.
const END_OF_ROW: usize = usize::MAX;

impl LayBuilder {
    pub(super) fn draw_card_row(&mut self, ui: &mut Ui, cx: &Cx, purpose: BuilderPurpose) {
        let (inset, min_height) = if is_compact(ui) {
            (2.0, 70.0)
        } else {
            (GAP, ROW_HEIGHT)
        };
        let frame = egui::Frame::new()
            .fill(cx.palette().surface)
            .corner_radius(RADIUS)
            .inner_margin(inset);
        let drawn = frame.show(ui, |ui| {
            let room = vec2(ui.available_width(), min_height);
            ui.set_min_size(room);
            let Some((_, judged)) = self.assessment() else {
                let text = if purpose.is_private() {
                    tr!(cx.lang, "row-empty")
                } else {
                    tr!(cx.lang, "row-empty-shown")
                };
                widgets::note(
                    &mut widgets::row(ui, Rect::from_min_size(ui.max_rect().min, room).shrink(GAP)),
                    text,
                );
                return None;
            };
            Some(lay_view::card_row(
                ui,
                cx,
                judged,
                self.playback.highlighted_beat(cx),
                room,
            ))
        });
        self.row_area = Some(drawn.response.rect);
        self.row_cards.clear();
        let Some((row, (LayPrompt { assessed, .. }, judged))) = drawn.inner.zip(self.assessment())
        else {
            return;
        };
        let cards = assessed.proposal.cards.clone();
        let added = judged.added.clone();
        if let Some(thrown) = row.thrown {
            self.draft.thrown = Some((cards.clone(), thrown));
        }
        self.row_cards = row.places.clone();
        for place in added {
            let response = ui.interact(
                row.places[place],
                ui.id().with(("row", place)),
                Sense::click_and_drag(),
            );
            response.widget_info(|| {
                WidgetInfo::labeled(
                    WidgetType::Button,
                    true,
                    tr!(cx.lang, "take-out", face = cards[place].face()),
                )
            });
            widgets::outline(ui, &response, row.places[place]);
            let to = self.drag(ui, cx, &response, cards[place]);
            if response.clicked() || response.drag_stopped() {
                self.draft
                    .rearrange(Some(place), to.map(|to| (to, cards[place])));
            }
        }
    }

    /// Draws the hand. A card that is in the lay leaves only its outline there.
    pub(super) fn draw_hand(&mut self, ui: &mut Ui, cx: &Cx, hand: &Cards, table: &Table) {
        let mut used = self
            .assessment()
            .map(|(prompt, _)| prompt.assessed.record.added())
            .unwrap_or_default();
        let room = vec2(ui.available_width(), 130.0);
        let cell = |width: f32| vec2(1.1, CARD_ASPECT + 0.1) * width;
        let grid = if is_compact(ui) {
            Grid::at(THUMB, hand.len(), room, cell).even(hand.len())
        } else {
            widgets::caption(ui, tr!(cx.lang, "your-hand-tap"));
            Grid::fit(hand.len(), room, 58.0, cell)
        };
        let area = grid.allocate(ui, hand.len());
        for (index, &card) in hand.iter().enumerate() {
            let rect = Rect::from_min_size(
                grid.cell(area.min, index).min,
                vec2(1.0, CARD_ASPECT) * grid.width,
            );
            if let Ok(rest) = used.without(&[card]) {
                used = rest;
                ui.painter().rect_stroke(
                    rect,
                    RADIUS,
                    (1.5, cx.palette().line),
                    egui::StrokeKind::Inside,
                );
                continue;
            }
            // If the hand needs scrolling, a drag scrolls it and moves no card.
            let needs_scrolling = is_compact(ui) && area.height() > MAX_UNSCROLLED_HAND_HEIGHT;
            let sense = if needs_scrolling {
                Sense::click()
            } else {
                Sense::click_and_drag()
            };
            let response = ui.interact(rect, ui.id().with(("hand", index)), sense);
            response.widget_info(|| {
                WidgetInfo::labeled(
                    WidgetType::Button,
                    true,
                    tr!(cx.lang, "card-name", face = card.face()),
                )
            });
            cards::paint_card(
                ui.painter(),
                rect,
                card,
                Mark::Plain,
                Some(table.player(table.turn).level),
            );
            widgets::outline(ui, &response, rect);
            let place_in_row = self.drag(ui, cx, &response, card);
            if response.drag_stopped()
                && let Some(to) = place_in_row
            {
                self.draft.rearrange(None, Some((to, card)));
            } else if response.clicked() {
                self.draft.rearrange(None, Some((END_OF_ROW, card)));
            }
        }
    }

    /// Draws a card that is being dragged. Returns its place in the row, if it is over the row.
    fn drag(&self, ui: &Ui, cx: &Cx, response: &Response, card: Card) -> Option<usize> {
        if !response.dragged() && !response.drag_stopped() {
            return None;
        }
        let pointer = response.interact_pointer_pos()?;
        let painter = ui.ctx().layer_painter(egui::LayerId::new(
            egui::Order::Tooltip,
            Id::new("dragged card"),
        ));
        cards::paint_card(
            &painter,
            Rect::from_center_size(pointer, vec2(1.0, CARD_ASPECT) * 46.0),
            card,
            Mark::Lit,
            None,
        );
        if !self.row_area?.expand(GAP).contains(pointer) {
            return None;
        }
        let distance = |rect: &Rect| rect.center().distance(pointer);
        let nearest = self
            .row_cards
            .iter()
            .enumerate()
            .min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
        let Some((place, rect)) = nearest else {
            return Some(0);
        };
        let after = pointer.x > rect.center().x;
        painter.vline(
            if after {
                rect.right() + 3.0
            } else {
                rect.left() - 3.0
            },
            rect.y_range().expand(6.0),
            (4.0, cx.palette().highlight),
        );
        Some(if after { place + 1 } else { place })
    }
}
