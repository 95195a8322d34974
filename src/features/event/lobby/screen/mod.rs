//! The lobby, in which the organiser manages phones, guests and the big screen.

mod guests;
mod phones;
mod projector;
mod questions;

use crate::evening::{Evening, GuestRole, Network, People};
use crate::features::event::PhoneAccess;
use crate::features::event::switches::{EventSwitches, SwitchChange};
use crate::rummy::game::PublicView;
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::store::lists::OwnLists;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{GAP, LARGE, MARGIN, TOUCH, bold};
use crate::widgets::window::{control_height, is_compact};
use crate::widgets::{self, Cut, frame, say, tap_areas};
use egui::{Key, Ui, vec2};
use questions::LobbyQuestion;

/// What the lobby is drawn from, apart from the evening and the switches.
pub struct LobbyView<'a> {
    /// How phones can join, or `None` while they are switched off.
    pub access: Option<&'a PhoneAccess>,
    pub people: &'a People,
    pub lists: &'a OwnLists,
    pub networks: &'a [Network],
    /// The names of all monitors, and the name of the one on which the big screen would open.
    pub monitors: (&'a [String], Option<&'a String>),
    /// Whether the system has refused to keep the display awake.
    pub may_sleep: bool,
    /// The open game, unless it is over.
    pub running: Option<&'a PublicView>,
}

#[derive(Default)]
pub struct LobbyScreen {
    shows_help: bool,
    shows_spectators: bool,
    question: Option<LobbyQuestion>,
    /// Whether "A list" is selected for the show, even if no file has been chosen yet.
    is_list_selected: bool,
    /// The typed path of the show's list.
    list_path: String,
    /// Whether `list_path` has been edited since its file was last opened.
    is_list_path_edited: bool,
}

impl LobbyScreen {
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        evening: &Evening,
        switches: &EventSwitches,
        lobby_view: &LobbyView,
    ) {
        let lang = cx.lang;
        menu::heading(ui, cx, &tr!(lang, "screen-lobby"));
        let mut page = frame::body(ui);
        let mut wanted = switches.clone();
        let mut bottom = if is_compact(ui) || !cx.device.is_desktop {
            page = page.shrink2(vec2((page.width() - 620.0).max(0.0) / 2.0, 0.0));
            let bottom = widgets::row(ui, page.cut_bottom(control_height(ui)));
            page.cut_bottom(GAP);
            widgets::scrolling(ui, page, "lobby", |ui| {
                if cx.device.is_desktop {
                    self.draw_phones(ui, cx, &mut wanted, lobby_view);
                    self.draw_guests(ui, cx, evening, lobby_view);
                }
                self.draw_projector(ui, cx, evening, &mut wanted, lobby_view);
                self.draw_standings(ui, cx, evening);
                if !cx.device.is_desktop {
                    widgets::note(ui, tr!(lang, "phones-need-the-desktop"));
                }
            });
            bottom
        } else {
            page.cut_top(GAP);
            let left = page.cut_left(330.0);
            let right = page.cut_right(370.0);
            let mut middle = page.shrink2(vec2(1.5 * MARGIN, 0.0));
            let bottom = widgets::row(ui, middle.cut_bottom(TOUCH + GAP));
            widgets::scrolling(ui, left, "phones", |ui| {
                self.draw_phones(ui, cx, &mut wanted, lobby_view)
            });
            widgets::scrolling(ui, middle, "guests", |ui| {
                self.draw_guests(ui, cx, evening, lobby_view);
                self.draw_standings(ui, cx, evening);
            });
            widgets::scrolling(ui, right, "projector", |ui| {
                self.draw_projector(ui, cx, evening, &mut wanted, lobby_view)
            });
            bottom
        };
        if wanted != *switches {
            cx.send(SwitchChange::Switch(wanted));
        }

        let new_game = tr!(lang, "screen-setup");
        if lobby_view.running.is_some() {
            if widgets::command(&mut bottom, tr!(lang, "to-the-table"), Key::Enter) {
                cx.send(Navigation::Go(Screen::Table));
            }
            if bottom.button(new_game).clicked() {
                cx.send(Navigation::Go(Screen::Setup));
            }
        } else if widgets::command(&mut bottom, new_game, Key::Enter) {
            cx.send(Navigation::Go(Screen::Setup));
        }
        if bottom.button(tr!(lang, "screen-tournament")).clicked() {
            cx.send(Navigation::Go(Screen::Tournament));
        }
        let rows = evening
            .guests
            .iter()
            .filter(|guest| self.shows_spectators || guest.role != GuestRole::Spectator);
        tap_areas::buttons_are_about(
            ui,
            Vec::from_iter(rows.map(|guest| (guest.number, guest.role))),
        );
        if let Some(question) = &mut self.question {
            let is_closed = question.draw_dialog(ui, cx, evening, lobby_view);
            if is_closed {
                self.question = None;
            }
        }
        menu::corner(ui, cx);
    }
}

fn draw_heading(ui: &mut Ui, cx: &Cx, text: String) {
    say(ui, text, bold(LARGE), cx.palette().text);
}
