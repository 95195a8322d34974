//! Seats, piles, melds and played patterns.

use super::{Flight, Place, Showcase};
use crate::rummy::game::{Event, LayRecord, PublicView, Seat, Table};
use crate::text::{name_of, tr};
use crate::ui::Cx;
use crate::ui::cards::{self, Mark, TALL};
use crate::ui::icons::{self, Icon};
use crate::ui::theme::{ACCENT, BODY, GAP, HEADING, INK, LARGE, RADIUS, SMALL, TITLE, bold, regular};
use crate::ui::widgets::{self, Cut, say};
use egui::{Align2, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

const SEAT_HEIGHT: f32 = 74.0;
const PILE_WIDTH: f32 = 104.0;

/// Where things were drawn, and which of them was tapped.
#[derive(Default)]
pub struct Board {
    places: Vec<(Place, Pos2)>,
    /// Cards are still on their way to these.
    awaiting: Vec<Place>,
    pub tapped: Option<Place>,
}

impl Board {
    pub fn draw(
        ui: &mut Ui,
        cx: &mut Cx,
        mut rect: Rect,
        view: &PublicView,
        showcase: &mut Showcase,
        flights: &[Flight],
    ) -> Self {
        let (mut board, table) =
            (Self { awaiting: flights.iter().map(|flight| flight.to).collect(), ..Self::default() }, &view.table);
        let seats = rect.cut_top(SEAT_HEIGHT);
        for (seat, rect) in table
            .present()
            .zip(crate::ui::stage::columns(seats.with_max_x(seats.right() + GAP), table.present().count().max(3)))
        {
            board.seat(ui, cx, rect.with_max_x(rect.right() - GAP), table, seat);
        }
        rect.cut_top(GAP * 1.5);
        if let Some(winners) = table.winners() {
            widgets::scrolling(ui, rect, "winner", |ui| winner(ui, cx, view, winners, showcase));
            return board;
        }
        board.piles(ui, cx, rect.cut_left(PILE_WIDTH), table);
        rect.cut_left(GAP);
        widgets::scrolling(ui, rect, "melds", |ui| {
            board.melds(ui, cx, table, showcase, rect.height());
            played(ui, cx, view, showcase);
        });
        board
    }

    pub fn centre(&self, place: Place) -> Option<Pos2> {
        self.places.iter().find(|(own, _)| *own == place).map(|&(_, centre)| centre)
    }

    fn touch(&mut self, ui: &mut Ui, rect: Rect, place: Place, name: &str) -> bool {
        let response = ui.interact(rect, ui.id().with(place), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
        widgets::outline(ui, &response, rect);
        self.places.push((place, rect.center()));
        self.tapped = self.tapped.or(response.clicked().then_some(place));
        response.clicked()
    }

    fn seat(&mut self, ui: &mut Ui, cx: &Cx, rect: Rect, table: &Table, seat: Seat) {
        let (palette, name, player) = (cx.palette(), name_of(table, seat), table.player(seat));
        let label = if player.is_human() { name.clone() } else { format!("⚙ {name}") };
        let lit = table.is_lit(seat);
        let (fill, strong, weak) =
            if lit { (ACCENT, INK, INK) } else { (palette.surface, palette.text, palette.muted) };
        let stroke = if table.actor() == seat && !lit && table.winners().is_none() {
            Stroke::new(3.0, palette.highlight)
        } else {
            Stroke::NONE
        };
        ui.painter().rect(rect, RADIUS, fill, stroke, StrokeKind::Inside);
        let inside = rect.shrink2(vec2(10.0, 7.0));
        let mut first_line = inside;
        if cx.venue.has_phone(player) {
            icons::paint(
                ui.painter(),
                Icon::Phone,
                first_line.cut_right(14.0).right_top() + vec2(-4.0, 11.0),
                8.0,
                weak,
            );
        }
        let size = widgets::fitted(ui, &label, bold(LARGE - 2.0), first_line.width()).size.max(SMALL);
        ui.painter().galley(inside.min, widgets::one_line(ui, &label, bold(size), strong, first_line.width()), strong);
        let count = ui.painter().text(
            inside.right_bottom() + vec2(0.0, 3.0),
            Align2::RIGHT_BOTTOM,
            table.cards_of(seat),
            bold(HEADING - 2.0),
            strong,
        );
        cards::paint_back(
            ui.painter(),
            Rect::from_center_size(count.left_center() - vec2(12.0, 0.0), vec2(1.0, TALL) * 16.0),
        );
        let level = tr!(cx.lang, "level", level = player.level.balls());
        let font = widgets::fitted(ui, &level, regular(SMALL), count.left() - 24.0 - inside.left());
        ui.painter().text(inside.left_bottom() - vec2(0.0, 2.0), Align2::LEFT_BOTTOM, level, font, weak);
        self.touch(ui, rect, Place::Hand(seat), &name);
    }

    fn piles(&mut self, ui: &mut Ui, cx: &Cx, mut rect: Rect, table: &Table) {
        let height = (rect.height() / 2.0).min(140.0);
        let piles = [
            (Place::Stock, tr!(cx.lang, "stock"), table.stock, None),
            (Place::Discards, tr!(cx.lang, "discards"), table.discards, table.top_discard),
        ];
        for (place, name, count, top) in piles {
            let mut cell = rect.cut_top(height);
            let label = cell.cut_bottom(44.0);
            let card = Rect::from_center_size(cell.center(), vec2(1.0 / TALL, 1.0) * cell.height());
            match top {
                _ if count == 0 => {
                    _ = ui.painter().rect_stroke(card, RADIUS, (2.0, cx.palette().line), StrokeKind::Inside)
                }
                Some(top) => cards::paint_card(ui.painter(), card, top, Mark::Plain, None),
                None => cards::paint_back(ui.painter(), card),
            }
            ui.painter().text(
                label.center_top() + vec2(0.0, 2.0),
                Align2::CENTER_TOP,
                &name,
                regular(SMALL),
                cx.palette().muted,
            );
            ui.painter().text(
                label.center_top() + vec2(0.0, 18.0),
                Align2::CENTER_TOP,
                count,
                bold(BODY),
                cx.palette().text,
            );
            self.touch(ui, card, place, &name);
        }
    }

    /// As large as lets all of them be seen at once; below a readable size they scroll.
    fn melds(&mut self, ui: &mut Ui, cx: &Cx, table: &Table, showcase: &mut Showcase, height: f32) {
        if table.melds.is_empty() {
            widgets::note(ui, tr!(cx.lang, "no-melds"));
            return;
        }
        let room = ui.available_width() - 2.0 * GAP;
        let cards_and_gaps: f32 = table.melds.iter().map(|meld| meld.lay.cards.len() as f32 + 1.0).sum();
        let width =
            (0.62 * room * (height - 60.0).max(0.0) / cards_and_gaps / (TALL + 0.3)).sqrt().clamp(26.0, 52.0).floor();
        let (step, per_row) = (vec2(1.04, TALL + 0.04) * width, ((room / 1.04 / width) as usize).max(1));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(2.0 * GAP, GAP);
            for (index, meld) in table.melds.iter().enumerate() {
                let count = meld.lay.cards.len();
                let (rect, _) = ui.allocate_exact_size(
                    step * vec2(count.min(per_row) as f32, count.div_ceil(per_row) as f32),
                    Sense::hover(),
                );
                let (lit, mut painter) = (showcase.lit_card(meld), ui.painter().clone());
                painter.set_opacity(if self.awaiting.contains(&Place::Meld(index)) { 0.25 } else { 1.0 });
                for (place, &card) in meld.lay.cards.iter().enumerate() {
                    let corner = rect.min + step * vec2((place % per_row) as f32, (place / per_row) as f32);
                    let mark = if lit == Some(place) { Mark::Lit } else { Mark::Plain };
                    cards::paint_card(&painter, Rect::from_min_size(corner, vec2(1.0, TALL) * width), card, mark, None);
                }
                if self.touch(ui, rect, Place::Meld(index), &meld.lay.cards.faces()) {
                    showcase.show(Event::Laid(Box::new(meld.clone())));
                }
            }
        });
    }
}

fn pattern_name(cx: &Cx, record: &LayRecord) -> String {
    [record.thrown.to_string()]
        .into_iter()
        .chain(cx.lang.modification(&record.modification))
        .collect::<Vec<_>>()
        .join(" ")
}

fn played(ui: &mut Ui, cx: &Cx, view: &PublicView, showcase: &mut Showcase) {
    if view.table.played.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        widgets::note(ui, tr!(cx.lang, "played"));
        for (event, record) in view.laid() {
            if widgets::chip(ui, &pattern_name(cx, record), showcase.is_showing(record)).clicked() {
                showcase.show(event.clone());
            }
        }
    });
}

fn winner(ui: &mut Ui, cx: &Cx, view: &PublicView, winners: &[Seat], showcase: &mut Showcase) {
    let (table, text) = (&view.table, cx.lang.event(&Event::Won(winners.to_vec()), &view.table));
    let size = widgets::fitted(ui, &text, bold(TITLE), ui.available_width() - GAP).size.max(HEADING);
    say(ui, text, bold(size), cx.palette().highlight);
    widgets::note(ui, tr!(cx.lang, "winner-patterns", turns = table.turns));
    for seat in (0..table.seats.len()).map(Seat).filter(|&seat| view.laid().any(|(_, record)| record.seat == seat)) {
        ui.horizontal_wrapped(|ui| {
            say(ui, name_of(table, seat), bold(BODY), cx.palette().text);
            for (event, record) in view.laid().filter(|(_, record)| record.seat == seat) {
                if widgets::chip(ui, &pattern_name(cx, record), showcase.is_showing(record)).clicked() {
                    showcase.show(event.clone());
                }
            }
        });
    }
}
