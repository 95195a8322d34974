//! Putting a lay together, with its verdict and its figure: behind the curtain, or when real
//! cards are shown.

use super::play;
use super::showcase::style_of;
use crate::rummy::game::{Action, Assessed, Draft, LayRefusal, Modification, Proposal, PublicView, Table, Target};
use crate::rummy::{Card, Cards, CardsError, Hints, Position};
use crate::text::tr;
use crate::ui::cards::{self, Grid, Mark, TALL};
use crate::ui::lay_view::{self, Judged};
use crate::ui::player::Player;
use crate::ui::theme::{BODY, GAP, LARGE, MARGIN, RADIUS, TOUCH, bold, regular};
use crate::ui::widgets::{self, Cut, command, say};
use crate::ui::{Cx, chrome, screens, transport};
use egui::{Id, Key, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, vec2};

const ROW_HEIGHT: f32 = 128.0;

#[derive(Default)]
pub struct Builder {
    draft: Draft,
    /// The draft that `assessed` is about.
    assessed_draft: Option<Draft>,
    assessed: Option<Result<(Assessed, Judged), CardsError>>,
    /// The cards are face up already: the lay is judged, not declared.
    showing: bool,
    /// N was typed in this frame.
    sent_back: bool,
    hints: Option<(Position, Hints)>,
    /// The row's area and its cards, as last drawn.
    row: (Option<Rect>, Vec<Rect>),
    player: Player,
}

impl Builder {
    pub fn for_showing(typed: Option<&Proposal>) -> Self {
        Self { showing: true, draft: typed.map(Draft::of).unwrap_or_default(), ..Self::default() }
    }

    /// Keeps the draft, but looks at a changed table anew.
    pub fn refresh(&mut self) {
        (self.assessed_draft, self.hints) = (None, None);
    }

    /// `hand` is None with real cards.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, view: &PublicView, hand: Option<&Cards>) {
        let mut page = chrome::page(ui);
        page.cut_top(chrome::BAR);
        let mut stage = page.cut_right(page.width() * 0.35);
        page.cut_right(MARGIN);
        let side = page.cut_left(250.0);
        page.cut_left(MARGIN);
        let buttons = page.cut_bottom(TOUCH);
        page.cut_bottom(GAP);

        let entered = widgets::scrolling(ui, side, "builder side", |ui| self.side(ui, cx, &view.table, hand));
        self.assess(&view.table, hand);
        widgets::scrolling(ui, page, "builder", |ui| {
            self.targets(ui, cx, &view.table);
            self.card_row(ui, cx);
            if let Some(hand) = hand {
                self.hand(ui, cx, hand, &view.table);
            }
            self.verdict(ui, cx, &view.table);
        });
        self.buttons(&mut widgets::row(ui, buttons), cx, view, entered);
        self.sent_back = false;
        if !self.player.show.acts.is_empty() {
            let controls = stage.cut_bottom(transport::HEIGHT);
            lay_view::figures(ui, cx, stage, &mut self.player);
            transport::transport(ui, cx, controls, &mut self.player, false);
        }
    }

    fn assess(&mut self, table: &Table, hand: Option<&Cards>) {
        if self.assessed_draft.as_ref() == Some(&self.draft) {
            return;
        }
        let assessed =
            self.draft.assess(table, hand).map(|assessed| (Judged::new(assessed.record.lay.clone(), None), assessed));
        let (parts, variation) = assessed
            .as_ref()
            .map(|(judged, assessed)| (judged.parts(), assessed.record.modification.shown))
            .unwrap_or_default();
        self.player.present(parts, &style_of(variation));
        (self.assessed, self.assessed_draft) =
            (Some(assessed.map(|(judged, assessed)| (assessed, judged))), Some(self.draft.clone()));
    }

    fn current(&self) -> Option<&(Assessed, Judged)> {
        self.assessed.as_ref()?.as_ref().ok()
    }

    /// The field, and the keypad or the hints. True if Enter was pressed in the field.
    fn side(&mut self, ui: &mut Ui, cx: &mut Cx, table: &Table, hand: Option<&Cards>) -> bool {
        let (lang, id) = (cx.lang, Id::new("lay"));
        if widgets::stray_typing(ui).is_some_and(|typed| typed.parse::<Cards>().is_ok()) {
            self.draft = Draft::default();
            widgets::focus_at_end(ui, id, "");
        }
        let field =
            widgets::field(ui, id, &tr!(lang, "field-cards"), &mut self.draft.text, &tr!(lang, "hint-lay"), LARGE);
        // N is no card, so it can keep its meaning while the field has the keyboard.
        if self.showing && self.draft.text.ends_with(['n', 'N']) {
            self.draft.text.pop();
            self.sent_back = true;
        }
        match hand {
            None => screens::keypad(ui, cx, &mut self.draft.text),
            Some(hand) if table.rules.hints => self.hints(ui, cx, table, hand),
            Some(_) => {}
        }
        widgets::entered(ui, &field)
    }

    fn hints(&mut self, ui: &mut Ui, cx: &Cx, table: &Table, hand: &Cards) {
        let Some((position, hints)) = &self.hints else {
            if command(ui, tr!(cx.lang, "show-hints"), Key::H) {
                let position = table.position(table.turn, hand);
                self.hints = Some((position.clone(), position.hints(Position::QUICK)));
            }
            return;
        };
        for (heading, moves) in cx.lang.hint_groups(hints, position.level) {
            widgets::caption(ui, heading);
            for found in moves {
                let text = egui::RichText::new(cx.lang.hint(found, position).replacen(" · ", "\n", 1))
                    .font(regular(BODY - 2.0));
                if ui.add(egui::Button::new(text).wrap().min_size(vec2(ui.available_width() - GAP, 0.0))).clicked() {
                    self.draft = Draft::of(&found.clone().into());
                }
            }
        }
        cx.lang.hints_remark(hints).map(|remark| widgets::note(ui, remark));
    }

    fn targets(&mut self, ui: &mut Ui, cx: &Cx, table: &Table) {
        if table.melds.is_empty() {
            return;
        }
        let meld = self.current().and_then(|(assessed, _)| assessed.proposal.meld);
        widgets::caption(ui, tr!(cx.lang, "new-or-extend"));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            if widgets::chip(ui, &tr!(cx.lang, "new-lay"), meld.is_none()).clicked() {
                // Shown cards are what they are; only their meaning changes.
                let text = if self.showing || meld.is_none() { self.draft.text.clone() } else { String::new() };
                self.draft = Draft { target: Target::NewLay, text, ..self.draft.clone() };
            }
            for (index, record) in table.melds.iter().enumerate() {
                if widgets::chip(ui, &format!("+ {}", record.lay.cards.faces()), meld == Some(index)).clicked() {
                    let keeps = (self.showing && !self.draft.cards().is_empty())
                        || table.melds_within(&self.draft.cards()).contains(&index);
                    let text = if keeps { self.draft.text.clone() } else { record.lay.cards.faces() };
                    self.draft = Draft { target: Target::Meld(index), text, ..self.draft.clone() };
                }
            }
        });
    }

    fn card_row(&mut self, ui: &mut Ui, cx: &Cx) {
        let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT + 2.0 * GAP), Sense::hover());
        ui.painter().rect_filled(area, RADIUS, cx.palette().surface);
        self.row = (Some(area), Vec::new());
        let Some((assessed, judged)) = self.current() else {
            widgets::note(
                &mut widgets::row(ui, area.shrink(MARGIN)),
                if self.showing { tr!(cx.lang, "row-empty-shown") } else { tr!(cx.lang, "row-empty") },
            );
            return;
        };
        let (cards, added) = (assessed.proposal.cards.clone(), judged.added.clone());
        let lit = self.player.lit();
        let row =
            lay_view::card_row(&mut widgets::column(ui, area.shrink(GAP)), cx, judged, lit, area.shrink(GAP).size());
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

    fn hand(&mut self, ui: &mut Ui, cx: &Cx, hand: &Cards, table: &Table) {
        let mut used = self.current().map(|(assessed, _)| assessed.record.added()).unwrap_or_default();
        widgets::caption(ui, tr!(cx.lang, "your-hand-tap"));
        let grid =
            Grid::fit(hand.len(), vec2(ui.available_width(), 130.0), 58.0, |width| vec2(1.1, TALL + 0.1) * width);
        let (area, _) = ui.allocate_exact_size(grid.size(hand.len()), Sense::hover());
        for (index, &card) in hand.iter().enumerate() {
            let rect = Rect::from_min_size(grid.cell(area.min, index).min, vec2(1.0, TALL) * grid.width);
            if let Ok(rest) = used.without(&[card]) {
                used = rest;
                ui.painter().rect_stroke(rect, RADIUS, (1.5, cx.palette().line), egui::StrokeKind::Inside);
                continue;
            }
            let response = ui.interact(rect, ui.id().with(("hand", index)), Sense::click_and_drag());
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

    fn verdict(&mut self, ui: &mut Ui, cx: &Cx, table: &Table) {
        let (lang, palette) = (cx.lang, cx.palette());
        let (assessed, judged) = match &self.assessed {
            Some(Ok(current)) => current,
            Some(Err(error)) if *error != CardsError::Empty => {
                return drop(widgets::complaint(ui, palette, &lang.cards_error(error, &self.draft.text)));
            }
            _ => return,
        };
        let sentence = lang.assessment(assessed);
        ui.horizontal_top(|ui| {
            let colour = lay_view::badge(ui, cx, assessed.verdict.is_ok(), 13.0);
            say(ui, sentence, bold(BODY + 1.0), colour);
        });
        lang.remarks(&judged.lay).into_iter().for_each(|(remark, _)| drop(widgets::note(ui, remark)));
        match &assessed.verdict {
            // Shown cards cannot be put right, and with hints off nobody is helped.
            Err(LayRefusal::Illegal(_)) if !self.showing && table.rules.hints => {
                if let Some(order) = judged
                    .other_order
                    .as_ref()
                    .filter(|order| ui.button(tr!(lang, "lay-other-order", order = order.faces())).clicked())
                {
                    self.draft.text = order.faces();
                }
            }
            Err(LayRefusal::FreshMoveExists(fresh))
                if table.rules.hints && ui.button(tr!(lang, "show-fresh")).clicked() =>
            {
                self.draft = Draft::of(&fresh.clone().into());
            }
            _ if assessed.takes_modification(table) => {
                let Modification { shown, other } = &mut self.draft.modification;
                transport::variation_options(ui, lang, shown);
                let field = egui::TextEdit::singleline(other)
                    .char_limit(Modification::LONGEST_TEXT)
                    .hint_text(tr!(lang, "other-modification"));
                ui.add(field.margin(vec2(10.0, 7.0)).desired_width(f32::INFINITY));
            }
            _ => {}
        }
    }

    fn buttons(&self, ui: &mut Ui, cx: &mut Cx, view: &PublicView, entered: bool) {
        let (lang, current) = (cx.lang, self.current().map(|(assessed, _)| assessed));
        let legal = current.is_some_and(|assessed| assessed.verdict.is_ok());
        let text = if self.showing { tr!(lang, "lay-down") } else { tr!(lang, "declare") };
        let confirmed = ui.add_enabled_ui(legal, |ui| command(ui, text, Key::Enter)).inner || (entered && legal);
        let proposal = || current.map(|assessed| assessed.proposal.clone()).unwrap_or_default();
        if confirmed {
            play(cx, view, if self.showing { Action::Show(proposal()) } else { Action::Declare(proposal()) });
        }
        if !self.showing && command(ui, tr!(lang, "pass"), Key::P) {
            play(cx, view, Action::Pass);
        }
        let Some(assessed) = current.filter(|_| self.showing && !legal) else { return };
        if command(ui, tr!(lang, "goes-back"), Key::N) || self.sent_back {
            play(cx, view, Action::Show(proposal()));
        }
        let adds_up = (1..=view.table.cards_of(view.table.turn)).contains(&assessed.record.added().len());
        if adds_up && ui.button(tr!(lang, "overrule")).clicked() {
            play(cx, view, Action::Overrule(proposal()));
        }
    }
}
