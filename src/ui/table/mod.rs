//! The table: a game as its players see it. It is drawn from views, and answers with intents.

mod board;
mod builder;
mod curtain;
mod dialogs;
mod flights;
mod prompt;
mod showcase;

pub use board::Board;
pub use flights::{Flight, Place};
pub use showcase::{Showcase, style_of};

use super::screens::Screen;
use super::theme::{GAP, MARGIN, TOUCH};
use super::widgets::{self, Cut};
use super::{Cx, Intent, chrome};
use crate::rummy::game::{Action, Entry, Event, Phase, PublicView, Seat, Views};
use crate::text::tr;
use builder::Builder;
use curtain::Curtain;
use dialogs::Dialog;
use egui::{Key, Rect, Ui};
use prompt::Prompt;

#[derive(Default)]
pub struct TableScreen {
    /// The version of the view that was last drawn.
    seen: Option<usize>,
    /// Someone's own page, in place of the table.
    curtain: Option<Curtain>,
    /// Real cards that are being shown.
    showing: Option<Builder>,
    dialog: Option<Dialog>,
    prompt: Prompt,
    showcase: Showcase,
    /// Why the last action was refused.
    pub refusal: Option<String>,
}

/// The table and its prompt on the left, the stage on the right.
pub fn layout(ui: &Ui) -> (Rect, Rect) {
    let mut page = chrome::page(ui);
    page.cut_top(chrome::BAR);
    let stage = page.cut_right(page.width() * 0.37);
    page.cut_right(MARGIN);
    (page, stage)
}

fn play(cx: &mut Cx, view: &PublicView, action: Action) {
    cx.intents.push(Intent::Play(Entry::Do(action), view.version));
}

impl TableScreen {
    /// True while people are busy with something that computer players should wait for.
    pub fn is_busy(&self) -> bool {
        self.curtain.is_some() || self.dialog.is_some() || self.prompt.is_guessing() || self.showcase.is_paused()
    }

    /// Whoever looks when the table comes back may be someone else.
    pub fn close_curtain(&mut self) {
        self.curtain = None;
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, views: &Views, flights: &[Flight]) {
        let view = &views.public;
        self.follow(views);
        self.curtain.take_if(|curtain| is_on_a_phone(cx, view, curtain.seat));
        if let Some(curtain) = &mut self.curtain {
            if !curtain.draw(ui, cx, views) {
                self.curtain = None;
            }
        } else if let Some(builder) = &mut self.showing {
            if chrome::way_back(
                ui,
                cx,
                &tr!(cx.lang, "showing", name = crate::text::name_of(&view.table, view.table.turn)),
            ) {
                cx.intents.push(Intent::Play(Entry::Undo, view.version));
            }
            builder.draw(ui, cx, view, None);
        } else {
            self.table(ui, cx, views, flights);
        }
        if let Some(mut dialog) = self.dialog.take() {
            match dialog.draw(ui, cx, view) {
                dialogs::Outcome::Stays => self.dialog = Some(dialog),
                dialogs::Outcome::Closed => {}
                dialogs::Outcome::AsksForHand(seat) => self.ask_for_hand(cx, seat, views),
                dialogs::Outcome::OpensHand(seat) => self.curtain = Some(Curtain::open(seat, views)),
            }
        }
        chrome::corner(ui, cx);
    }

    fn ask_for_hand(&mut self, cx: &Cx, seat: Seat, views: &Views) {
        if cx.venue.laptop_is_public {
            self.dialog = Some(Dialog::Exposed(seat));
        } else {
            self.curtain = Some(Curtain::open(seat, views));
        }
    }

    /// Brings what is open in line with a game that has moved on.
    fn follow(&mut self, views: &Views) {
        let view = &views.public;
        self.showcase.follow(view, views.on_stage.as_ref());
        if self.seen.replace(view.version) == Some(view.version) {
            return;
        }
        self.refusal = None;
        self.prompt.follow(view);
        self.curtain = self.curtain.take().and_then(|curtain| curtain.follow(views));
        self.showing = match &view.table.phase {
            Phase::Showing { typed, .. } => Some(Builder::for_showing(typed.as_ref())),
            _ => None,
        };
    }

    fn table(&mut self, ui: &mut Ui, cx: &mut Cx, views: &Views, flights: &[Flight]) {
        let view = &views.public;
        let name = if view.table.winners().is_some() {
            tr!(cx.lang, "game-over")
        } else {
            tr!(cx.lang, "turn-number", turn = view.table.turns)
        };
        // Escape is pressed too easily to take a table out of its game.
        if chrome::way_back(ui, cx, &name) && !ui.input(|input| input.key_pressed(Key::Escape)) {
            cx.intents.push(Intent::Back);
        }
        self.toolbar(ui, cx, view);
        let (mut left, right) = layout(ui);
        let prompt = left.cut_bottom(self.prompt.height);
        left.cut_bottom(GAP);
        let board = Board::draw(ui, cx, left, view, &mut self.showcase, flights);
        self.showcase.draw(ui, cx, right, view);
        if let Some(seat) = self.prompt.draw(ui, cx, prompt, views, self.refusal.as_deref()) {
            self.ask_for_hand(cx, seat, views);
        }
        flights::paint(ui, &board, flights);
        match board.tapped.filter(|_| view.table.winners().is_none()) {
            Some(Place::Hand(seat)) => self.dialog = Some(Dialog::Player(seat)),
            Some(Place::Stock) if view.table.real_cards => self.dialog = Some(Dialog::Stock),
            _ => {}
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx, view: &PublicView) {
        let mut bar = chrome::page(ui).cut_top(TOUCH);
        bar.cut_right(chrome::CORNER + GAP);
        let (lang, mut bar) = (cx.lang, widgets::row_from_right(ui, bar));
        bar.spacing_mut().item_spacing.x = 4.0;
        if bar.button(tr!(lang, "screen-rules")).clicked() {
            cx.intents.push(Intent::Go(Screen::Rules));
        }
        let lobby = match cx.venue.waiting {
            0 => egui::Button::new(tr!(lang, "lobby")),
            count => widgets::primary(tr!(lang, "lobby-waiting", count = count)),
        };
        if bar.add(lobby).clicked() {
            cx.intents.push(Intent::Go(Screen::Lobby));
        }
        if view.table.winners().is_none() && bar.button(tr!(lang, "join")).clicked() {
            self.dialog = Some(Dialog::Join(Default::default()));
        }
        if widgets::command(&mut bar, tr!(lang, "log"), Key::L) {
            self.dialog = Some(Dialog::Log);
        }
        if bar.add_enabled_ui(view.can_redo, |ui| widgets::command(ui, tr!(lang, "redo"), Key::Y)).inner {
            cx.intents.push(Intent::Play(Entry::Redo, view.version));
        }
        if bar.add_enabled_ui(!view.last_step.is_empty(), |ui| widgets::command(ui, tr!(lang, "undo"), Key::Z)).inner {
            if view.last_step.iter().any(Event::shows_hidden_card) {
                self.dialog = Some(Dialog::Undo);
            } else {
                cx.intents.push(Intent::Play(Entry::Undo, view.version));
            }
        }
    }
}

/// Then the laptop does not show that hand.
fn is_on_a_phone(cx: &Cx, view: &PublicView, seat: Seat) -> bool {
    view.table.seats.get(seat.0).is_some_and(|seated| !view.table.real_cards && cx.venue.has_phone(&seated.player))
}

/// The one human among computer players, who needs no curtain. Once another has sat at this
/// table, even in a step that was undone, they may still be looking.
fn lone_human(cx: &Cx, view: &PublicView) -> Option<Seat> {
    let table = &view.table;
    let has_had_company = table.seats.iter().filter(|seated| seated.player.is_human()).count() > 1
        || view.log.iter().any(|event| matches!(event, Event::Joined(_, player) if player.is_human()));
    table.humans().next().filter(|&seat| {
        !has_had_company && !table.real_cards && !cx.venue.laptop_is_public && !is_on_a_phone(cx, view, seat)
    })
}
