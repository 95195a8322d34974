//! The organiser's desk: phones, guests, and the big screen.

pub mod guests;
pub mod phones;
pub mod projector;
pub mod questions;

use crate::evening::People;
use crate::evening::{Evening, GuestRole, Network};
use crate::features::event::PhoneAccess;
use crate::features::event::switches::EventSwitches;
use crate::features::event::switches::SwitchChange;
use crate::rummy::game::PublicView;
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::theme::{GAP, LARGE, MARGIN, TOUCH, bold};
use crate::widgets::window::{is_compact, touch};
use crate::widgets::{Cut, say};
use crate::widgets::{frame, tap_areas};
use egui::{Key, Ui, vec2};
use questions::LobbyQuestion;

/// What the lobby shows beside the evening.
pub struct Equipment<'a> {
    /// It is there while phones can join.
    pub access: Option<&'a PhoneAccess>,
    pub people: &'a People,
    pub networks: &'a [Network],
    /// By name, with the one that the big screen would take.
    pub monitors: (&'a [String], Option<&'a String>),
    /// The system did not promise to keep the display awake.
    pub may_sleep: bool,
    /// The open game, unless it is over.
    pub running: Option<&'a PublicView>,
}

#[derive(Default)]
pub struct LobbyScreen {
    shows_help: bool,
    shows_spectators: bool,
    question: Option<LobbyQuestion>,
    /// A list is wanted for the show, and its file is still to be chosen.
    wants_a_list: bool,
    path: String,
    /// It has been changed, and not opened yet.
    path_is_new: bool,
}

impl LobbyScreen {
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        evening: &Evening,
        switches: &EventSwitches,
        equipment: &Equipment,
    ) {
        let lang = cx.lang;
        menu::heading(ui, cx, &tr!(lang, "screen-lobby"));
        let (mut page, mut wanted) = (frame::body(ui), switches.clone());
        let mut bottom = if is_compact(ui) || !cx.device.is_desktop {
            page = page.shrink2(vec2((page.width() - 620.0).max(0.0) / 2.0, 0.0));
            let bottom = widgets::row(ui, page.cut_bottom(touch(ui)));
            page.cut_bottom(GAP);
            widgets::scrolling(ui, page, "lobby", |ui| {
                if cx.device.is_desktop {
                    self.phones(ui, cx, &mut wanted, equipment);
                    self.guests(ui, cx, evening, equipment);
                }
                self.projector(ui, cx, evening, &mut wanted, equipment);
                self.standings(ui, cx, evening);
                if !cx.device.is_desktop {
                    widgets::note(ui, tr!(lang, "phones-need-the-desktop"));
                }
            });
            bottom
        } else {
            page.cut_top(GAP);
            let (left, right) = (page.cut_left(330.0), page.cut_right(370.0));
            let mut middle = page.shrink2(vec2(1.5 * MARGIN, 0.0));
            let bottom = widgets::row(ui, middle.cut_bottom(TOUCH + GAP));
            widgets::scrolling(ui, left, "phones", |ui| self.phones(ui, cx, &mut wanted, equipment));
            widgets::scrolling(ui, middle, "guests", |ui| {
                self.guests(ui, cx, evening, equipment);
                self.standings(ui, cx, evening);
            });
            widgets::scrolling(ui, right, "projector", |ui| self.projector(ui, cx, evening, &mut wanted, equipment));
            bottom
        };
        cx.send_all((wanted != *switches).then_some(SwitchChange::Switch(wanted)));

        let new_game = tr!(lang, "screen-setup");
        if equipment.running.is_some() {
            cx.send_all(
                widgets::command(&mut bottom, tr!(lang, "to-the-table"), Key::Enter)
                    .then_some(Navigation::Go(Screen::Table)),
            );
            cx.send_all(bottom.button(new_game).clicked().then_some(Navigation::Go(Screen::Setup)));
        } else if widgets::command(&mut bottom, new_game, Key::Enter) {
            cx.send(Navigation::Go(Screen::Setup));
        }
        let rows = evening.guests.iter().filter(|guest| self.shows_spectators || guest.role != GuestRole::Spectator);
        tap_areas::buttons_are_about(ui, Vec::from_iter(rows.map(|guest| (guest.number, guest.role))));
        self.question.take_if(|question| question.is_answered(ui, cx, evening, equipment));
        menu::corner(ui, cx);
    }
}

fn heading(ui: &mut Ui, cx: &Cx, text: String) {
    say(ui, text, bold(LARGE), cx.palette().text);
}
