//! Draws the seats, piles, melds and played patterns of the table, and the cards that fly between
//! them.

use super::areas::Areas;
use super::flights::{FlyingCard, TablePlace};
use super::table_stage::TableStage;
use crate::features::game::status::EventStatus;
use crate::rummy::Card;
use crate::rummy::game::{Event, LayRecord, PublicView, Seat, Table};
use crate::stage::portraits;
use crate::text::{name_of, tr};
use crate::widgets::cards::{CARD_ASPECT, Mark};
use crate::widgets::context::Cx;
use crate::widgets::icons::Icon;
use crate::widgets::theme::{
    BODY, GAP, HEADING, INK, LARGE, RADIUS, SMALL, THUMB, TITLE, bold, regular,
};
use crate::widgets::window::is_compact;
use crate::widgets::{self, Cut, cards, icons, say, theme};
use egui::{
    Align2, Pos2, Rect, RichText, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};

const PILE_WIDTH: f32 = 104.0;
/// A meld is drawn this faintly until the cards that fly to it have arrived.
const AWAITING_OPACITY: f32 = 0.25;
/// A seat with less room than this for the portrait shows a stripe in the figure's colour instead.
const MIN_PORTRAIT_SIDE: f32 = 34.0;
/// The cards of melds are not drawn narrower than this, so that they stay readable.
const MIN_MELD_CARD_WIDTH: f32 = 26.0;
const MAX_MELD_CARD_WIDTH: f32 = 52.0;

#[derive(Clone, Copy)]
struct MeldLayout {
    card_width: f32,
    cards_per_row: usize,
}

/// The result of drawing the board: where each seat, pile and meld is, and which was tapped.
#[derive(Default)]
pub struct Board {
    places: Vec<(TablePlace, Pos2)>,
    /// Cards are still flying to these places.
    awaiting_cards: Vec<TablePlace>,
    pub tapped: Option<TablePlace>,
}

impl Board {
    pub fn draw(
        ui: &mut Ui,
        cx: &mut Cx,
        areas: &Areas,
        view: &PublicView,
        event: &EventStatus,
        table_stage: &mut TableStage,
        flights: &[FlyingCard],
    ) -> Self {
        let table = &view.table;
        let mut board = Self {
            awaiting_cards: flights.iter().map(|flight| flight.to).collect(),
            ..Self::default()
        };
        for (seat, &rect) in table.present().zip(&areas.seats) {
            board.draw_seat(
                ui,
                cx,
                rect,
                table,
                seat,
                event.has_phone(table.player(seat)),
            );
        }
        let mut rect = areas.middle;
        if let Some(winners) = table.winners() {
            widgets::scrolling(ui, rect, "winner", |ui| {
                draw_winner(ui, cx, view, winners, table_stage)
            });
            return board;
        }
        if is_compact(ui) {
            widgets::strip(&mut widgets::column(ui, rect), "melds", |ui| {
                board.draw_strip(ui, cx, view, table_stage)
            });
            return board;
        }
        board.draw_piles(ui, cx, rect.cut_left(PILE_WIDTH), table);
        rect.cut_left(GAP);
        widgets::scrolling(ui, rect, "melds", |ui| {
            board.draw_melds(ui, cx, table, table_stage, rect.height());
            ui.horizontal_wrapped(|ui| {
                draw_played(ui, cx, Vec::from_iter(&table.played), table_stage)
            });
        });
        board
    }

    fn centre(&self, place: TablePlace) -> Option<Pos2> {
        self.places
            .iter()
            .find(|(drawn, _)| *drawn == place)
            .map(|&(_, centre)| centre)
    }

    /// Makes `rect` a button and records where the place is. Returns true if it was tapped.
    fn make_tappable(&mut self, ui: &mut Ui, rect: Rect, place: TablePlace, name: &str) -> bool {
        let response = ui.interact(rect, ui.id().with(place), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
        widgets::outline(ui, &response, rect);
        self.places.push((place, rect.center()));
        if response.clicked() && self.tapped.is_none() {
            self.tapped = Some(place);
        }
        response.clicked()
    }

    fn draw_seat(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        rect: Rect,
        table: &Table,
        seat: Seat,
        has_phone: bool,
    ) {
        let palette = cx.palette();
        let name = name_of(table, seat);
        let player = table.player(seat);
        let label = if player.is_human() {
            name.clone()
        } else {
            format!("⚙ {name}")
        };
        let is_highlighted = table.is_highlighted(seat);
        let figure = cx.settings.cast.seat(table, seat);
        let (fill, strong, weak) = if is_highlighted {
            (theme::colour_of(figure), INK, INK)
        } else {
            (palette.surface, palette.text, palette.muted)
        };
        let stroke = if table.actor() == seat && !is_highlighted && table.winners().is_none() {
            Stroke::new(3.0, palette.highlight)
        } else {
            Stroke::NONE
        };
        ui.painter()
            .rect(rect, RADIUS, fill, stroke, StrokeKind::Inside);
        let (inset, name_size, count_size, back_width) = if is_compact(ui) {
            (vec2(7.0, 3.0), SMALL + 1.0, BODY + 1.0, 11.0)
        } else {
            (vec2(10.0, 7.0), LARGE - 2.0, HEADING - 2.0, 16.0)
        };
        let mut inside = rect.shrink2(inset);
        // The portrait only gets the room that the name does not need.
        let side = (rect.width() - 138.0).min(rect.height() - 10.0);
        if side >= MIN_PORTRAIT_SIDE {
            portraits::badge(
                ui.painter(),
                Align2::LEFT_CENTER.align_size_within_rect(vec2(side, side), rect.shrink(5.0)),
                figure,
            );
            inside.min.x += side + 2.0;
        } else {
            ui.painter().rect_filled(
                rect.shrink2(vec2(0.0, 5.0)).with_max_x(rect.left() + 4.0),
                2.0,
                theme::colour_of(figure),
            );
        }
        let mut first_line = inside;
        if has_phone {
            icons::paint(
                ui.painter(),
                Icon::Phone,
                first_line.cut_right(14.0).right_top() + vec2(-4.0, 11.0),
                8.0,
                weak,
            );
        }
        let size = widgets::fitted(ui, &label, bold(name_size), first_line.width())
            .size
            .max(SMALL);
        ui.painter().galley(
            inside.min,
            widgets::one_line(ui, &label, bold(size), strong, first_line.width()),
            strong,
        );
        let count = ui.painter().text(
            inside.right_bottom() + vec2(0.0, 3.0),
            Align2::RIGHT_BOTTOM,
            table.cards_of(seat),
            bold(count_size),
            strong,
        );
        cards::paint_back(
            ui.painter(),
            Rect::from_center_size(
                count.left_center() - vec2(0.75 * back_width, 0.0),
                vec2(1.0, CARD_ASPECT) * back_width,
            ),
        );
        let mut level = if player.is_human() {
            tr!(cx.lang, "level", level = player.level.balls())
        } else {
            cx.lang.skill(player.skill)
        };
        if let wins @ 1.. = table.match_wins(seat) {
            level = format!("{} {level}", "★".repeat(wins));
        }
        let font = widgets::fitted(
            ui,
            &level,
            regular(SMALL),
            count.left() - 1.5 * back_width - inside.left(),
        );
        ui.painter().text(
            inside.left_bottom() - vec2(0.0, 2.0),
            Align2::LEFT_BOTTOM,
            level,
            font,
            weak,
        );
        self.make_tappable(ui, rect, TablePlace::Hand(seat), &name);
    }

    fn draw_piles(&mut self, ui: &mut Ui, cx: &Cx, mut rect: Rect, table: &Table) {
        let height = (rect.height() / 2.0).min(140.0);
        for (place, name, count, top) in piles(cx, table) {
            let mut cell = rect.cut_top(height);
            let label = cell.cut_bottom(44.0);
            let card =
                Rect::from_center_size(cell.center(), vec2(1.0 / CARD_ASPECT, 1.0) * cell.height());
            paint_pile(ui, cx, card, count, top);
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
            self.make_tappable(ui, card, place, &name);
        }
    }

    /// Draws the melds as large as possible with all of them in sight. If that would make them too
    /// small to read, they scroll instead.
    fn draw_melds(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        table: &Table,
        table_stage: &mut TableStage,
        height: f32,
    ) {
        if table.melds.is_empty() {
            widgets::note(ui, tr!(cx.lang, "no-melds"));
            return;
        }
        let room = ui.available_width() - 2.0 * GAP;
        let cards_and_gaps: f32 = table
            .melds
            .iter()
            .map(|meld| meld.lay.cards.len() as f32 + 1.0)
            .sum();
        let fitting_width =
            (0.62 * room * (height - 60.0).max(0.0) / cards_and_gaps / (CARD_ASPECT + 0.3)).sqrt();
        let card_width = fitting_width
            .clamp(MIN_MELD_CARD_WIDTH, MAX_MELD_CARD_WIDTH)
            .floor();
        let layout = MeldLayout {
            card_width,
            cards_per_row: ((room / 1.04 / card_width) as usize).max(1),
        };
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(2.0 * GAP, GAP);
            for index in 0..table.melds.len() {
                self.draw_meld(ui, cx, table, index, table_stage, layout);
            }
        });
    }

    fn draw_meld(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        table: &Table,
        index: usize,
        table_stage: &mut TableStage,
        layout: MeldLayout,
    ) {
        let MeldLayout {
            card_width: width,
            cards_per_row: per_row,
        } = layout;
        let meld = &table.melds[index];
        let figure = cx.settings.cast.seat(table, meld.seat);
        let is_newest = table.played.last() == Some(meld);
        let count = meld.lay.cards.len();
        let step = vec2(1.04, CARD_ASPECT + 0.04) * width;
        let size = step * vec2(count.min(per_row) as f32, count.div_ceil(per_row) as f32);
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        let lit = table_stage.lit_card(cx, meld);
        let mut painter = ui.painter().clone();
        painter.set_opacity(if self.awaiting_cards.contains(&TablePlace::Meld(index)) {
            AWAITING_OPACITY
        } else {
            1.0
        });
        for (place, &card) in meld.lay.cards.iter().enumerate() {
            let corner = rect.min + step * vec2((place % per_row) as f32, (place / per_row) as f32);
            let mark = if lit == Some(place) {
                Mark::Lit
            } else {
                Mark::Plain
            };
            cards::paint_card(
                &painter,
                Rect::from_min_size(corner, vec2(1.0, CARD_ASPECT) * width),
                card,
                mark,
                None,
            );
        }
        let underline = Rect::from_min_max(
            rect.left_bottom() + vec2(1.0, 0.0),
            rect.right_bottom() + vec2(-3.0, 3.0),
        );
        painter.rect_filled(underline, 0.0, theme::colour_of(figure));
        // A meld that has just been laid or extended is scrolled into sight, once.
        let newest = egui::Id::new("newest meld");
        if is_newest
            && ui.data(|data| data.get_temp(newest)) != Some((index, meld.lay.cards.clone()))
        {
            ui.data_mut(|data| data.insert_temp(newest, (index, meld.lay.cards.clone())));
            ui.scroll_to_rect(rect.expand2(vec2(THUMB, 0.0)), None);
        }
        if self.make_tappable(
            ui,
            rect,
            TablePlace::Meld(index),
            &meld.lay.cards.to_string(),
        ) {
            table_stage.show(Event::Laid(Box::new(meld.clone())));
        }
    }

    /// Draws the piles, melds and played patterns in a single row, for a phone.
    fn draw_strip(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        view: &PublicView,
        table_stage: &mut TableStage,
    ) {
        let table = &view.table;
        let width = THUMB / (CARD_ASPECT + 0.04);
        for (place, name, count, top) in piles(cx, table) {
            let (mut rect, _) = ui.allocate_exact_size(vec2(width + 22.0, THUMB), Sense::hover());
            self.make_tappable(ui, rect, place, &name);
            paint_pile(ui, cx, rect.cut_left(width), count, top);
            ui.painter().text(
                rect.left_bottom() + vec2(3.0, 0.0),
                Align2::LEFT_BOTTOM,
                count,
                bold(SMALL),
                cx.palette().muted,
            );
        }
        if table.melds.is_empty() {
            let text = tr!(cx.lang, "no-melds");
            ui.label(
                RichText::new(&text)
                    .font(widgets::fitted(
                        ui,
                        &text,
                        regular(SMALL),
                        ui.available_width() - GAP,
                    ))
                    .weak(),
            );
        }
        for index in 0..table.melds.len() {
            self.draw_meld(
                ui,
                cx,
                table,
                index,
                table_stage,
                MeldLayout {
                    card_width: width,
                    cards_per_row: usize::MAX,
                },
            );
            ui.add_space(4.0);
        }
        // A phone has no room to repeat what a meld's cards say already.
        let lies_on_the_table = |record: &LayRecord| {
            table.melds.contains(record) && cx.lang.played(record) == record.lay.cards.to_string()
        };
        let others = table
            .played
            .iter()
            .filter(|record| !lies_on_the_table(record));
        draw_played(ui, cx, others.collect(), table_stage);
    }
}

/// Returns the place, name, number of cards and face-up card of the stock and the discard pile.
fn piles(cx: &Cx, table: &Table) -> [(TablePlace, String, usize, Option<Card>); 2] {
    [
        (TablePlace::Stock, tr!(cx.lang, "stock"), table.stock, None),
        (
            TablePlace::Discards,
            tr!(cx.lang, "discards"),
            table.discards,
            table.top_discard,
        ),
    ]
}

fn paint_pile(ui: &Ui, cx: &Cx, card: Rect, count: usize, top: Option<Card>) {
    if count == 0 {
        ui.painter()
            .rect_stroke(card, RADIUS, (2.0, cx.palette().line), StrokeKind::Inside);
    } else if let Some(top) = top {
        cards::paint_card(ui.painter(), card, top, Mark::Plain, None);
    } else {
        cards::paint_back(ui.painter(), card);
    }
}

/// Draws a chip for a played pattern. A tap on it puts the pattern on stage.
fn draw_chip(ui: &mut Ui, cx: &Cx, record: &LayRecord, table_stage: &mut TableStage) {
    if widgets::chip(ui, &cx.lang.played(record), table_stage.is_showing(record)).clicked() {
        table_stage.show(Event::Laid(Box::new(record.clone())));
    }
}

fn draw_played(ui: &mut Ui, cx: &Cx, played: Vec<&LayRecord>, table_stage: &mut TableStage) {
    if played.is_empty() {
        return;
    }
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.label(
        RichText::new(tr!(cx.lang, "played"))
            .font(regular(SMALL))
            .weak(),
    );
    for record in played {
        draw_chip(ui, cx, record, table_stage);
    }
}

fn draw_winner(
    ui: &mut Ui,
    cx: &Cx,
    view: &PublicView,
    winners: &[Seat],
    table_stage: &mut TableStage,
) {
    let table = &view.table;
    let text = cx.lang.event(&Event::Won(winners.to_vec()), table);
    let font = bold(if is_compact(ui) { HEADING } else { TITLE });
    let size = widgets::fitted(ui, &text, font, ui.available_width() - GAP)
        .size
        .max(LARGE);
    say(ui, text, bold(size), cx.palette().highlight);
    if !is_compact(ui) {
        widgets::note(ui, tr!(cx.lang, "winner-patterns", turns = table.turns));
    }
    for seat in (0..table.seats.len())
        .map(Seat)
        .filter(|&seat| table.played.iter().any(|record| record.seat == seat))
    {
        ui.horizontal_wrapped(|ui| {
            say(ui, name_of(table, seat), bold(BODY), cx.palette().text);
            for record in table.played.iter().filter(|record| record.seat == seat) {
                draw_chip(ui, cx, record, table_stage);
            }
        });
    }
}

pub fn paint_flying_cards(ui: &Ui, board: &Board, flights: &[FlyingCard]) {
    for flight in flights.iter().filter(|flight| flight.progress > 0.0) {
        let Some((from, to)) = board.centre(flight.from).zip(board.centre(flight.to)) else {
            continue;
        };
        let done = egui::emath::easing::cubic_in_out(flight.progress);
        // A card is largest halfway through its flight.
        let width = (36.0 + 64.0 * done * (1.0 - done)).round();
        let rect = Rect::from_center_size(from.lerp(to, done), vec2(1.0, CARD_ASPECT) * width);
        match flight.card {
            Some(card) => cards::paint_card(ui.painter(), rect, card, Mark::Plain, None),
            None => cards::paint_back(ui.painter(), rect),
        }
    }
}
