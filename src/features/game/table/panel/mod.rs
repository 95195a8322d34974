//! The panel that always says who must do what now, with one obvious button.

pub mod counter;
pub mod performance;
pub mod trick;

use super::kept_draft::KeptDraft;
use super::screen::{is_on_a_phone, lone_human, offered, play};
use crate::rummy::game::{Action, Draft, Notes, Offer, PublicView, Refusal, Seat, Slot, Views};
use crate::shell::intents::Intent;
use crate::shell::intents::{GameRequest, Navigation, ReplayRequest, TableRequest};
use crate::shell::screen::Screen;
use crate::text::{name_of, tr};
use crate::widgets;
use crate::widgets::cards;
use crate::widgets::cards::{Mark, TALL};
use crate::widgets::context::Cx;
use crate::widgets::theme::THUMB;
use crate::widgets::theme::{BODY, LARGE, SMALL, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{command, say};
use egui::Rect;
use egui::WidgetInfo;
use egui::WidgetType;
use egui::{Key, Sense, Ui, vec2};

#[derive(Default)]
pub struct PromptPanel {
    guess: (Draft, KeptDraft),
    hidden_lay: (Draft, KeptDraft),
    /// With the version of the view that it was made on.
    mistake: Option<(usize, String)>,
    guesser: Option<Seat>,
    /// The list of tricks, or the pad for a guess, is open.
    is_picking: bool,
}

impl PromptPanel {
    pub fn is_guessing(&self) -> bool {
        self.is_picking || !self.guess.0.text.trim().is_empty()
    }

    /// Returns the seat whose curtain is to open.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, views: &Views, notes: &Notes) -> Option<Seat> {
        let (view, lang, palette) = (&views.public, cx.lang, cx.palette());
        let (news, headline) = if is_compact(ui) { (SMALL, BODY + 1.0) } else { (BODY, LARGE + 2.0) };
        say(ui, lang.news(view), regular(news), palette.text);
        lang.clues(&view.table).map(|clues| say(ui, clues, bold(news), palette.good));
        say(ui, lang.headline(view), bold(headline), palette.highlight);
        cx.announcement = format!("{} {}", lang.news(view), lang.headline(view));
        self.keep(cx, view, notes);
        let mut opens = self.controls(ui, cx, view);
        self.keep(cx, view, notes);
        performance::shouted_first(ui, cx, view);
        let mistake = self.mistake.clone().filter(|(version, _)| *version == view.version).map(|(_, mistake)| mistake);
        mistake
            .or(views
                .refusal
                .as_ref()
                .filter(|refusal| !matches!(refusal, Refusal::Misfit(_)))
                .map(|refusal| lang.refusal(refusal)))
            .map(|mistake| say(ui, mistake, regular(news), palette.bad));
        // A locked phone cannot be told anything.
        let actor = view.table.player(view.table.actor());
        if view.table.winners().is_none() && cx.venue.away.contains(&actor.identity()) {
            say(ui, tr!(lang, "phone-is-away", name = &actor.name), bold(news), palette.bad);
        }
        // While a phone's user guesses, the figure needs the room.
        let is_crowded = is_compact(ui) && (view.table.guessing().is_some() || view.table.naming().is_some());
        if let Some(own) = lone_human(cx, view).filter(|_| view.table.winners().is_none() && !is_crowded) {
            opens = opens.or(own_hand(ui, cx, views, own).then_some(own));
        }
        opens
    }

    fn keep(&mut self, cx: &mut Cx, view: &PublicView, notes: &Notes) {
        self.hidden_lay.1.follow(cx, notes, Slot::HiddenLay(view.table.turns), None, &mut self.hidden_lay.0);
        match view.performance {
            Some(performance) => self.guess.1.follow(cx, notes, Slot::Guess(performance), None, &mut self.guess.0),
            None => self.guess = Default::default(),
        }
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut Cx, view: &PublicView) -> Option<Seat> {
        let (table, lang, actor) = (&view.table, cx.lang, view.table.actor());
        self.is_picking = false;
        if table.naming().is_some() {
            self.trick(ui, cx, view);
            return None;
        }
        if let Some(guessing) = table.guessing() {
            self.performance(ui, cx, view, guessing);
            return None;
        }
        let row = |ui: &mut Ui| {
            if table.winners().is_some() {
                after_the_game(ui, cx, view);
                return false;
            }
            if !table.player(actor).is_human() {
                cx.ask_all(command(ui, tr!(lang, "go-on"), Key::Enter).then_some(TableRequest::Hurry));
                return false;
            }
            let offers = table.offers(actor);
            let needs_the_hand = |offer: &Offer| {
                !table.real_cards && matches!(offer, Offer::Lay | Offer::Discard(_) | Offer::Do(Action::Take(_)))
            };
            let mut opens = offers.iter().any(needs_the_hand) && open_hand(ui, cx, view);
            buttons(ui, cx, view, offers.iter().filter(|offer| !needs_the_hand(offer)));
            self.declare_trick(ui, cx, view);
            if table.real_cards && offers.contains(&Offer::Lay) {
                opens = command(ui, tr!(lang, "behind-curtain"), Key::V);
                self.masked_lay(ui, cx, view);
            }
            opens
        };
        ui.horizontal_wrapped(row).inner.then_some(actor)
    }
}

/// Recognisers have a row of their own, and R18's draw is with the player.
fn buttons<'a>(ui: &mut Ui, cx: &mut Cx, view: &PublicView, offers: impl IntoIterator<Item = &'a Offer>) {
    for offer in offers {
        match offer {
            Offer::Do(Action::RecognisedBy(_) | Action::DrawOne(_)) => {}
            Offer::Do(action) if offered(ui, cx, &view.table, action) => play(cx, view, action.clone()),
            _ => {}
        }
    }
}

fn open_hand(ui: &mut Ui, cx: &Cx, view: &PublicView) -> bool {
    let (lang, name) = (cx.lang, name_of(&view.table, view.table.actor()));
    if is_on_a_phone(cx, view, view.table.actor()) {
        widgets::note(ui, tr!(lang, "plays-on-phone", name = name));
        return false;
    }
    match lone_human(cx, view) {
        Some(_) => command(ui, tr!(lang, "choose-cards"), Key::Enter),
        // Not Enter, which the last player may still be pressing.
        None => command(ui, tr!(lang, "open-hand", name = name), Key::O),
    }
}

fn after_the_game(ui: &mut Ui, cx: &mut Cx, view: &PublicView) {
    let table = &view.table;
    // Not on Enter, which the last turn may have been pressing.
    if table.present().count() > 1 && command(ui, cx.lang.next_game(table), Key::M) {
        cx.ask(GameRequest::Next);
    }
    for (intent, name) in [
        (Intent::from(Navigation::Go(Screen::Setup)), tr!(cx.lang, "other-table")),
        (ReplayRequest::Open(None).into(), tr!(cx.lang, "screen-replay")),
    ] {
        cx.ask_all(ui.button(name).clicked().then_some(intent));
    }
    if !table.played.is_empty() && ui.button(tr!(cx.lang, "learn-take-home")).clicked() {
        cx.ask(Navigation::Learn(crate::lesson::of_game(view)));
    }
}

/// True if it was tapped, as people do when they want to play a card.
fn own_hand(ui: &mut Ui, cx: &mut Cx, views: &Views, seat: Seat) -> bool {
    let Some(hand) = views.seats[seat.0].hand.as_ref().filter(|hand| !hand.is_empty()) else { return false };
    let (name, mut held) = (tr!(cx.lang, "your-hand"), Rect::NOTHING);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        if !is_compact(ui) {
            widgets::note(ui, &name);
            ui.add_space(6.0);
        }
        for &card in hand.iter() {
            let (rect, _) = ui.allocate_exact_size(vec2(1.0 / TALL, 1.0) * THUMB, Sense::hover());
            cards::paint_card(ui.painter(), rect, card, Mark::Plain, None);
            held |= rect;
        }
        // A phone has it in the menu of the hand's own page.
        let (table, draw) = (&views.public.table, Action::DrawOne(seat));
        if table.is_offered(seat, &draw) && !is_compact(ui) && ui.button(cx.lang.action(&draw, table)).clicked() {
            play(cx, &views.public, draw);
        }
    });
    let response = ui.interact(held, ui.id().with("own hand"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
    response.clicked()
}
