//! The organiser's desk: phones, guests, and the big screen.

mod guests;
mod phones;
mod projector;

use super::Screen;
use crate::evening::{Evening, GuestNumber};
use crate::phones::Network;
use crate::rummy::game::PublicView;
use crate::text::tr;
use crate::ui::theme::{GAP, LARGE, MARGIN, TOUCH, bold};
use crate::ui::widgets::{self, Cut, say};
use crate::ui::{Cx, Intent, Switches, chrome};
use egui::{Key, Ui};

/// What the lobby shows beside the evening.
pub struct Equipment<'a> {
    pub networks: &'a [Network],
    pub online: &'a [GuestNumber],
    /// By name, with the one that the big screen would take.
    pub monitors: (&'a [String], Option<&'a String>),
    /// The system did not promise to keep the display awake.
    pub may_sleep: bool,
    /// The open game, unless it is over.
    pub running: Option<&'a PublicView>,
}

#[derive(Default)]
pub struct Lobby {
    shows_help: bool,
    shows_spectators: bool,
    asks_to_begin_anew: bool,
    /// The path of a list, while it is being typed.
    list: Option<String>,
}

impl Lobby {
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        evening: &mut Evening,
        switches: &mut Switches,
        equipment: &Equipment,
    ) {
        let lang = cx.lang;
        chrome::heading(ui, cx, &tr!(lang, "screen-lobby"));
        let mut page = chrome::page(ui);
        page.cut_top(chrome::BAR + GAP);
        let (left, right) = (page.cut_left(330.0), page.cut_right(370.0));
        let mut middle = page.shrink2(egui::vec2(1.5 * MARGIN, 0.0));
        let mut bottom = widgets::row(ui, middle.cut_bottom(TOUCH + GAP));
        widgets::scrolling(ui, left, "phones", |ui| self.phones(ui, cx, evening, switches, equipment));
        widgets::scrolling(ui, middle, "guests", |ui| self.guests(ui, cx, evening, equipment));
        widgets::scrolling(ui, right, "projector", |ui| self.projector(ui, cx, evening, switches, equipment));

        let new_game = tr!(lang, "screen-setup");
        if equipment.running.is_some() {
            cx.intents.extend(
                widgets::command(&mut bottom, tr!(lang, "to-the-table"), Key::Enter)
                    .then_some(Intent::Go(Screen::Table)),
            );
            cx.intents.extend(bottom.button(new_game).clicked().then_some(Intent::Go(Screen::Setup)));
        } else if widgets::command(&mut bottom, new_game, Key::Enter) {
            cx.intents.push(Intent::Go(Screen::Setup));
        }
        if self.asks_to_begin_anew {
            let answered = chrome::dialog(ui, cx, "new evening", 560.0, |ui, cx| begin_anew(ui, cx, evening));
            self.asks_to_begin_anew = answered == Some(false);
        }
        chrome::corner(ui, cx);
    }
}

fn heading(ui: &mut Ui, cx: &Cx, text: String) {
    say(ui, text, bold(LARGE), cx.palette().text);
}

/// True when the question is answered.
fn begin_anew(ui: &mut Ui, cx: &Cx, evening: &mut Evening) -> bool {
    heading(ui, cx, tr!(cx.lang, "new-evening"));
    ui.label(tr!(cx.lang, "about-new-evening"));
    let buttons = |ui: &mut Ui| {
        let agreed = ui.add(widgets::primary(tr!(cx.lang, "new-evening-really"))).clicked();
        if agreed {
            evening.begin_anew();
        }
        ui.button(tr!(cx.lang, "cancel")).clicked() || agreed
    };
    ui.horizontal(buttons).inner
}
