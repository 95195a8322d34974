//! A player's private page, which shows their hand. It covers the table, and closes when their part
//! is done.

use super::builder::{BuilderPurpose, LayBuilder};
use crate::features::game::choices;
use crate::features::game::guide;
use crate::features::game::kept_draft::KeptDraft;
use crate::features::game::status::GameStatus;
use crate::prompt::{LayMoment, Prompt};
use crate::rummy::Cards;
use crate::rummy::game::{Action, Event, Notes, Phase, PublicView, Seat, Views};
use crate::text::{name_of, tr};
use crate::widgets::cards::{CARD_ASPECT, Grid, Mark};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, LARGE, THUMB, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{self, cards, command, frame, say};
use egui::{Key, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

pub struct PrivatePage {
    pub seat: Seat,
    builder: Box<LayBuilder>,
    kept_draft: KeptDraft,
    /// The turn that the page was opened in, and whether the player was due then.
    opened_for: (usize, bool),
    /// The places in the hand of the cards that have been picked for discarding.
    picked: Vec<usize>,
    /// The hand before the last step. Cards that are not in it are marked as new.
    previous_hand: Option<Cards>,
    current_hand: Option<Cards>,
}

impl PrivatePage {
    pub fn open(seat: Seat, views: &Views) -> Self {
        Self {
            seat,
            builder: Box::default(),
            kept_draft: KeptDraft::default(),
            opened_for: Self::turn_and_is_due(seat, views),
            picked: Vec::new(),
            previous_hand: None,
            current_hand: views.seats[seat.0].hand.clone(),
        }
    }

    fn turn_and_is_due(seat: Seat, views: &Views) -> (usize, bool) {
        let table = &views.public.table;
        (
            table.turns,
            table.actor() == seat && table.guessing().is_none(),
        )
    }

    /// Updates the page after a step of the game, or returns `None` if it is to close. It stays
    /// open through the steps of others, and after a step that brought this player a card.
    pub fn follow(mut self, views: &Views) -> Option<Self> {
        let hand = views.seats.get(self.seat.0)?.hand.clone();
        let turn_and_is_due = Self::turn_and_is_due(self.seat, views);
        if self.opened_for != turn_and_is_due || hand != self.current_hand {
            let brought_cards = |event: &Event| matches!(*event, Event::Drew(seat, _) | Event::Took { seat, .. } if seat == self.seat);
            if hand.is_none() || !views.public.last_step.iter().any(brought_cards) {
                return None;
            }
            self.previous_hand = std::mem::replace(&mut self.current_hand, hand);
            self.opened_for = turn_and_is_due;
            self.picked.clear();
        }
        views.public.table.winners().is_none().then_some(self)
    }

    /// Draws the page. Returns false when it is to close.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        views: &Views,
        status: &GameStatus,
        notes: &Notes,
    ) -> bool {
        let lang = cx.lang;
        let view = &views.public;
        let seat_view = &views.seats[self.seat.0];
        let is_alone = status.event.lone_human(view).is_some();
        let title = if is_alone {
            tr!(lang, "your-hand")
        } else {
            tr!(lang, "curtain-of", name = name_of(&view.table, self.seat))
        };
        let mut closed = frame::back_button_and_title(ui, cx, &title);
        let prompt = Prompt::for_seat(lang, view, self.seat);
        if let Some(field) = prompt
            .lay
            .as_ref()
            .filter(|field| field.moment == LayMoment::BeforeJuggling)
        {
            self.kept_draft.load(
                notes,
                field.slot,
                field.start.as_ref(),
                &mut self.builder.draft,
            );
            let action = self.builder.draw(
                ui,
                cx,
                &view.table,
                BuilderPurpose::Private(seat_view.hand.as_ref()),
                |ui, cx| {
                    if let Some(explanation) = &status.explanation {
                        guide::draw_text(ui, cx, explanation);
                    }
                },
            );
            self.kept_draft.save(cx, &self.builder.draft);
            if let Some(action) = action {
                choices::play(cx, view, action);
            }
            return !closed;
        }
        let content = |ui: &mut Ui| {
            widgets::note(ui, lang.news(view));
            if let Some(record) = &seat_view.face_down {
                say(
                    ui,
                    tr!(
                        lang,
                        "face-down",
                        cards = record.lay.cards.to_string(),
                        thrown = record.thrown.to_string()
                    ),
                    bold(LARGE),
                    cx.palette().text,
                );
            }
            closed |= self.draw_task(
                ui,
                cx,
                view,
                &prompt,
                &seat_view.hand.clone().unwrap_or_default(),
                is_alone,
            );
            ui.add_space(GAP);
            let melds: Vec<String> = view
                .table
                .melds
                .iter()
                .map(|meld| meld.lay.cards.to_string())
                .collect();
            if !melds.is_empty() {
                say(
                    ui,
                    tr!(lang, "melds-are", melds = melds.join("   ·   ")),
                    regular(BODY),
                    cx.palette().muted,
                );
            }
        };
        if is_compact(ui) {
            widgets::at_the_bottom(ui, frame::body(ui), "hand", content);
        } else {
            let page = frame::page(ui);
            widgets::scrolling(
                ui,
                page.shrink2(vec2(page.width() * 0.12, 70.0)),
                "hand",
                content,
            );
        }
        !closed
    }

    /// Draws the hand and what there is to do with it. Returns true if the player closes the page.
    fn draw_task(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        view: &PublicView,
        prompt: &Prompt,
        hand: &Cards,
        is_alone: bool,
    ) -> bool {
        let lang = cx.lang;
        let table = &view.table;
        let to_discard = prompt.discard;
        let is_swapping = table.actor() == self.seat
            && matches!(table.phase, Phase::Swapping { .. } | Phase::TrickSwap);
        let task = match to_discard {
            Some(count) => tr!(lang, "task-discard", cards = lang.cards(count)),
            None if is_swapping => tr!(lang, "task-take"),
            None => tr!(lang, "your-hand"),
        };
        say(ui, task, bold(LARGE + 2.0), cx.palette().highlight);
        self.draw_hand(ui, cx, hand, to_discard.unwrap_or_default());
        if !is_swapping {
            return command(
                ui,
                if is_alone {
                    tr!(lang, "close")
                } else {
                    tr!(lang, "close-curtain")
                },
                Key::Enter,
            );
        }
        ui.horizontal_wrapped(|ui| {
            if let Some(count) = to_discard
                && widgets::command_if(
                    ui,
                    self.picked.len() == count,
                    tr!(lang, "discard"),
                    Key::Enter,
                )
            {
                let cards = self
                    .picked
                    .iter()
                    .map(|&place| hand.get(place).copied())
                    .collect();
                choices::play(cx, view, Action::Discard(cards));
            }
            // The button that declines the swap comes last.
            let mut ordered = prompt.choices.clone();
            ordered.sort_by_key(|choice| choice.action() == Some(&Action::Decline));
            choices::buttons(ui, cx, view, &ordered);
        });
        false
    }

    /// Draws the hand, from which up to `to_pick` cards can be picked by tapping or typing them.
    fn draw_hand(&mut self, ui: &mut Ui, cx: &Cx, hand: &Cards, to_pick: usize) {
        /// A picked card is raised by this much.
        const LIFT: f32 = 18.0;
        let typed: Cards = match widgets::stray_typing(ui) {
            Some(text) if to_pick > 0 => text.parse().unwrap_or_default(),
            _ => Cards::default(),
        };
        let mut chosen = typed.first().and_then(|card| {
            (0..hand.len()).find(|place| hand[*place] == *card && !self.picked.contains(place))
        });
        let mut old_cards = self.previous_hand.clone().unwrap_or_else(|| hand.clone());
        let cell = |width: f32| vec2(1.1 * width, CARD_ASPECT * width + LIFT + GAP);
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
                vec2(1.0, CARD_ASPECT) * grid.width,
            );
            cards::paint_card(
                ui.painter(),
                rect,
                card,
                if picked { Mark::Lit } else { Mark::Plain },
                None,
            );
            if let Ok(rest) = old_cards.without(&[card]) {
                old_cards = rest;
            } else {
                ui.painter().text(
                    rect.center_top(),
                    egui::Align2::CENTER_BOTTOM,
                    tr!(cx.lang, "new-card"),
                    bold(BODY - 2.0),
                    cx.palette().good,
                );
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
                if response.clicked() && chosen.is_none() {
                    chosen = Some(place);
                }
            }
        }
        match chosen {
            Some(place) if self.picked.contains(&place) => {
                self.picked.retain(|&picked| picked != place)
            }
            Some(place) => self.picked.push(place),
            None => {}
        }
        // If too many cards are picked, the ones that were picked first are put back.
        self.picked
            .drain(..self.picked.len().saturating_sub(to_pick));
    }
}
