//! One player's own page. It covers the table, and closes when their part is done.

use super::builder::{LayBuilder, Purpose};
use crate::features::game::choices;
use crate::features::game::kept_draft::KeptDraft;
use crate::prompt::{LayMoment, Prompt};
use crate::rummy::Cards;
use crate::rummy::game::{Action, Event, Notes, Phase, PublicView, Seat, Views};
use crate::text::{name_of, tr};
use crate::widgets;
use crate::widgets::cards::{Grid, Mark, TALL};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, LARGE, THUMB, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{cards, frame};
use crate::widgets::{command, say};
use egui::{Key, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

pub struct PrivatePage {
    pub seat: Seat,
    builder: Box<LayBuilder>,
    kept: KeptDraft,
    /// The turn that it was opened in, and whether the player was due.
    opened_for: (usize, bool),
    /// Places in the hand, of cards to discard.
    picked: Vec<usize>,
    /// The hand before the last step, which tells the new cards.
    before: Option<Cards>,
    now: Option<Cards>,
}

impl PrivatePage {
    pub fn open(seat: Seat, views: &Views) -> Self {
        let (builder, kept, picked, before) = Default::default();
        Self {
            seat,
            builder,
            kept,
            picked,
            before,
            opened_for: Self::part(seat, views),
            now: views.seats[seat.0].hand.clone(),
        }
    }

    fn part(seat: Seat, views: &Views) -> (usize, bool) {
        let table = &views.public.table;
        (table.turns, table.actor() == seat && table.guessing().is_none())
    }

    /// It stays open through the steps of others, and after one that brought this player a card.
    pub fn follow(mut self, views: &Views) -> Option<Self> {
        let got_cards =
            |event: &Event| matches!(*event, Event::Drew(seat, _) | Event::Took { seat, .. } if seat == self.seat);
        let (table, hand) = (&views.public.table, views.seats.get(self.seat.0)?.hand.clone());
        let is_undisturbed = self.opened_for == Self::part(self.seat, views) && hand == self.now;
        if !is_undisturbed {
            (hand.is_some() && views.public.last_step.iter().any(got_cards)).then_some(())?;
            (self.before, self.opened_for) = (std::mem::replace(&mut self.now, hand), Self::part(self.seat, views));
            self.picked.clear();
        }
        Some(self).filter(|_| table.winners().is_none())
    }

    /// False when it is closed.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, views: &Views, notes: &Notes) -> bool {
        let (view, own, lang) = (&views.public, &views.seats[self.seat.0], cx.lang);
        let mut closed = frame::way_back(ui, cx, &tr!(lang, "curtain-of", name = name_of(&view.table, self.seat)));
        let prompt = Prompt::for_seat(lang, view, self.seat);
        if let Some(field) = prompt.lay.as_ref().filter(|field| field.moment == LayMoment::BeforeJuggling) {
            self.kept.load(notes, field.slot, field.start.as_ref(), &mut self.builder.draft);
            let action = self.builder.draw(ui, cx, &view.table, Purpose::Private(own.hand.as_ref()), |_, _| {});
            self.kept.save(cx, &self.builder.draft);
            if let Some(action) = action {
                choices::play(cx, view, action);
            }
            return !closed;
        }
        let content = |ui: &mut Ui| {
            widgets::note(ui, lang.news(view));
            if let Some(record) = &own.face_down {
                say(
                    ui,
                    tr!(lang, "face-down", cards = record.lay.cards.faces(), thrown = record.thrown.to_string()),
                    bold(LARGE),
                    cx.palette().text,
                );
            }
            closed |= self.task(ui, cx, view, &prompt, &own.hand.clone().unwrap_or_default());
            ui.add_space(GAP);
            let melds: Vec<String> = view.table.melds.iter().map(|meld| meld.lay.cards.faces()).collect();
            if !melds.is_empty() {
                say(ui, tr!(lang, "melds-are", melds = melds.join("   ·   ")), regular(BODY), cx.palette().muted);
            }
        };
        if is_compact(ui) {
            widgets::at_the_bottom(ui, frame::body(ui), "hand", content);
        } else {
            let page = frame::page(ui);
            widgets::scrolling(ui, page.shrink2(vec2(page.width() * 0.12, 70.0)), "hand", content);
        }
        !closed
    }

    /// The hand, and what there is to do with it. True when the player has seen enough.
    fn task(&mut self, ui: &mut Ui, cx: &mut Cx, view: &PublicView, prompt: &Prompt, hand: &Cards) -> bool {
        let (table, lang) = (&view.table, cx.lang);
        let to_discard = prompt.discard;
        let is_swapping =
            table.actor() == self.seat && matches!(table.phase, Phase::Swapping { .. } | Phase::TrickSwap);
        let task = match to_discard {
            Some(count) => tr!(lang, "task-discard", cards = lang.cards(count)),
            None if is_swapping => tr!(lang, "task-take"),
            None => tr!(lang, "your-hand"),
        };
        say(ui, task, bold(LARGE + 2.0), cx.palette().highlight);
        self.hand(ui, cx, hand, to_discard.unwrap_or_default());
        if !is_swapping {
            return command(ui, tr!(lang, "close-curtain"), Key::Enter);
        }
        ui.horizontal_wrapped(|ui| {
            if let Some(count) = to_discard
                && widgets::command_if(ui, self.picked.len() == count, tr!(lang, "discard"), Key::Enter)
            {
                let cards = self.picked.iter().map(|&place| hand.get(place).copied()).collect();
                choices::play(cx, view, Action::Discard(cards));
            }
            // The swap comes before going without it.
            let mut ordered = prompt.choices.clone();
            ordered.sort_by_key(|choice| choice.action() == Some(&Action::Decline));
            choices::buttons(ui, cx, view, &ordered);
        });
        false
    }

    fn hand(&mut self, ui: &mut Ui, cx: &Cx, hand: &Cards, to_pick: usize) {
        const LIFT: f32 = 18.0;
        let typed: Cards =
            widgets::stray_typing(ui).filter(|_| to_pick > 0).and_then(|typed| typed.parse().ok()).unwrap_or_default();
        let mut chosen = typed
            .first()
            .and_then(|card| (0..hand.len()).find(|place| hand[*place] == *card && !self.picked.contains(place)));
        let mut old = self.before.clone().unwrap_or_else(|| hand.clone());
        let cell = |width: f32| vec2(1.1 * width, TALL * width + LIFT + GAP);
        let room = vec2(ui.available_width(), 300.0);
        let grid = if is_compact(ui) {
            Grid::at(THUMB + 8.0, hand.len(), room, cell).even(hand.len())
        } else {
            Grid::fit(hand.len(), room, 92.0, cell)
        };
        let area = grid.allocate(ui, hand.len());
        for (place, &card) in hand.iter().enumerate() {
            let picked = self.picked.contains(&place);
            let rect = Rect::from_min_size(
                grid.cell(area.min, place).min + vec2(0.0, if picked { 0.0 } else { LIFT }),
                vec2(1.0, TALL) * grid.width,
            );
            cards::paint_card(ui.painter(), rect, card, if picked { Mark::Lit } else { Mark::Plain }, None);
            match old.without(&[card]) {
                Ok(rest) => old = rest,
                Err(_) => {
                    _ = ui.painter().text(
                        rect.center_top(),
                        egui::Align2::CENTER_BOTTOM,
                        tr!(cx.lang, "new-card"),
                        bold(BODY - 2.0),
                        cx.palette().good,
                    )
                }
            }
            if to_pick > 0 {
                let response = ui.interact(rect, ui.id().with(("pick", place)), Sense::click());
                response.widget_info(|| {
                    WidgetInfo::selected(
                        WidgetType::Button,
                        true,
                        picked,
                        tr!(cx.lang, "card-name", face = card.face()),
                    )
                });
                widgets::outline(ui, &response, rect);
                chosen = chosen.or(response.clicked().then_some(place));
            }
        }
        match chosen {
            Some(place) if self.picked.contains(&place) => self.picked.retain(|&own| own != place),
            Some(place) => self.picked.push(place),
            None => {}
        }
        self.picked.drain(..self.picked.len().saturating_sub(to_pick));
    }
}
