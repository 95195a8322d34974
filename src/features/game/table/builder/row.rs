//! The row of a lay and the hand, between which cards are tapped or dragged.

use super::{LayBuilder, Purpose};
use crate::prompt::LayPrompt;
use crate::rummy::game::Table;
use crate::rummy::{Card, Cards};
use crate::stage::lay_view;
use crate::text::tr;
use crate::widgets;
use crate::widgets::cards;
use crate::widgets::cards::{Grid, Mark, TALL};
use crate::widgets::context::Cx;
use crate::widgets::theme::{GAP, RADIUS, THUMB};
use crate::widgets::window::is_compact;
use egui::{Id, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, vec2};

const ROW_HEIGHT: f32 = 128.0;

impl LayBuilder {
    pub(super) fn card_row(&mut self, ui: &mut Ui, cx: &Cx, purpose: Purpose) {
        let (inset, least) = if is_compact(ui) { (2.0, 70.0) } else { (GAP, ROW_HEIGHT) };
        let frame = egui::Frame::new().fill(cx.palette().surface).corner_radius(RADIUS).inner_margin(inset);
        let drawn = frame.show(ui, |ui| {
            let room = vec2(ui.available_width(), least);
            ui.set_min_size(room);
            let Some((_, judged)) = self.current() else {
                let text =
                    if !purpose.is_private() { tr!(cx.lang, "row-empty-shown") } else { tr!(cx.lang, "row-empty") };
                widgets::note(&mut widgets::row(ui, Rect::from_min_size(ui.max_rect().min, room).shrink(GAP)), text);
                return None;
            };
            Some(lay_view::card_row(ui, cx, judged, self.playback.lit(cx), room))
        });
        self.row = (Some(drawn.response.rect), Vec::new());
        let Some((row, (LayPrompt { assessed, .. }, judged))) = drawn.inner.zip(self.current()) else { return };
        let (cards, added) = (assessed.proposal.cards.clone(), judged.added.clone());
        self.draft.thrown = row.thrown.map(|thrown| (cards.clone(), thrown)).or(self.draft.thrown.take());
        self.row.1 = row.places.clone();
        for place in added {
            let response = ui.interact(row.places[place], ui.id().with(("row", place)), Sense::click_and_drag());
            response.widget_info(|| {
                WidgetInfo::labeled(WidgetType::Button, true, tr!(cx.lang, "take-out", face = cards[place].face()))
            });
            widgets::outline(ui, &response, row.places[place]);
            let to = self.drag(ui, cx, &response, cards[place]);
            if response.clicked() || response.drag_stopped() {
                self.draft.rearrange(Some(place), to.map(|to| (to, cards[place])));
            }
        }
    }

    pub(super) fn hand(&mut self, ui: &mut Ui, cx: &Cx, hand: &Cards, table: &Table) {
        let mut used = self.current().map(|(prompt, _)| prompt.assessed.record.added()).unwrap_or_default();
        let (room, cell) = (vec2(ui.available_width(), 130.0), |width| vec2(1.1, TALL + 0.1) * width);
        let grid = if is_compact(ui) {
            Grid::at(THUMB, hand.len(), room, cell).even(hand.len())
        } else {
            widgets::caption(ui, tr!(cx.lang, "your-hand-tap"));
            Grid::fit(hand.len(), room, 58.0, cell)
        };
        let area = grid.allocate(ui, hand.len());
        for (index, &card) in hand.iter().enumerate() {
            let rect = Rect::from_min_size(grid.cell(area.min, index).min, vec2(1.0, TALL) * grid.width);
            if let Ok(rest) = used.without(&[card]) {
                used = rest;
                ui.painter().rect_stroke(rect, RADIUS, (1.5, cx.palette().line), egui::StrokeKind::Inside);
                continue;
            }
            // A hand that needs scrolling is scrolled by a drag.
            let sense = if is_compact(ui) && area.height() > 200.0 { Sense::click() } else { Sense::click_and_drag() };
            let response = ui.interact(rect, ui.id().with(("hand", index)), sense);
            response.widget_info(|| {
                WidgetInfo::labeled(WidgetType::Button, true, tr!(cx.lang, "card-name", face = card.face()))
            });
            cards::paint_card(ui.painter(), rect, card, Mark::Plain, Some(table.player(table.turn).level));
            widgets::outline(ui, &response, rect);
            if let Some(to) = self
                .drag(ui, cx, &response, card)
                .filter(|_| response.drag_stopped())
                .or(response.clicked().then_some(usize::MAX))
            {
                self.draft.rearrange(None, Some((to, card)));
            }
        }
    }

    /// Draws a card that is being dragged. Returns its place in the row, if it is over the row.
    fn drag(&self, ui: &Ui, cx: &Cx, response: &Response, card: Card) -> Option<usize> {
        let pointer = response.interact_pointer_pos().filter(|_| response.dragged() || response.drag_stopped())?;
        let painter = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, Id::new("dragged card")));
        cards::paint_card(&painter, Rect::from_center_size(pointer, vec2(1.0, TALL) * 46.0), card, Mark::Lit, None);
        self.row.0.filter(|area| area.expand(GAP).contains(pointer))?;
        let nearest = self
            .row
            .1
            .iter()
            .enumerate()
            .min_by(|a, b| a.1.center().distance(pointer).total_cmp(&b.1.center().distance(pointer)));
        let Some((place, rect)) = nearest else { return Some(0) };
        let after = pointer.x > rect.center().x;
        painter.vline(
            if after { rect.right() + 3.0 } else { rect.left() - 3.0 },
            rect.y_range().expand(6.0),
            (4.0, cx.palette().highlight),
        );
        Some(place + usize::from(after))
    }
}
