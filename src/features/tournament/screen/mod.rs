//! The host's screen for a tournament: the roster until the draw, and then the rounds.

mod roster;
mod rounds;

use super::TournamentRequest;
use super::dialogs::TournamentDialog;
use super::name_field::NameField;
use crate::shell::menu::{self, MenuCommand};
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::text::tr;
use crate::tournament::{PlayerNumber, Tournament, WallTime};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, MARGIN, RADIUS, SIDEBAR, bold, regular};
use crate::widgets::window::{control_height, is_compact};
use crate::widgets::{self, Cut, frame, tap_areas};
use egui::{Sense, Ui, WidgetInfo, WidgetType, vec2};

/// Players are listed in as many columns of this width as fit.
const COLUMN_WIDTH: f32 = 205.0;

#[derive(Default)]
pub struct TournamentScreen {
    names: NameField,
    /// The typed path of a roster's file.
    path: String,
    /// The earlier round that the host is looking at, and the number of rounds when it was chosen.
    viewed_round: Option<(usize, usize)>,
    dialog: Option<TournamentDialog>,
}

enum TournamentCommand {
    Go(Screen),
    Discard,
}

impl TournamentScreen {
    /// `new_phones` is the number of phones whose owners want to play and are not on the roster.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        tournament: &Tournament,
        new_phones: usize,
        now: WallTime,
    ) {
        let lang = cx.lang;
        menu::heading(ui, cx, &tr!(lang, "screen-tournament"));
        tap_areas::buttons_are_about(
            ui,
            (
                tournament.rounds().len(),
                tournament.begun_rounds(),
                tournament.seating_question().map(|question| question.round),
            ),
        );
        TournamentDialog::draw(&mut self.dialog, ui, cx, tournament);

        let controls = |screen: &mut Self, ui: &mut Ui, cx: &mut Cx| {
            if tournament.rounds().is_empty() {
                screen.draw_roster_controls(ui, cx, tournament, new_phones);
            } else {
                screen.draw_round_controls(ui, cx, tournament, new_phones, now);
            }
        };
        let players = |screen: &mut Self, ui: &mut Ui, cx: &mut Cx| {
            if tournament.rounds().is_empty() {
                screen.draw_roster(ui, cx, tournament);
            } else {
                screen.draw_tables(ui, cx, tournament);
            }
        };
        let mut page = frame::body(ui);
        if is_compact(ui) {
            widgets::scrolling(ui, page, "tournament", |ui| {
                controls(self, ui, cx);
                players(self, ui, cx);
            });
        } else {
            widgets::scrolling(ui, page.cut_left(SIDEBAR), "tournament", |ui| {
                controls(self, ui, cx)
            });
            page.cut_left(MARGIN);
            widgets::scrolling(ui, page, "tables", |ui| players(self, ui, cx));
        }

        let mut commands = vec![
            (
                MenuCommand::new(tr!(lang, "big-screen")),
                TournamentCommand::Go(Screen::BigScreen),
            ),
            (
                MenuCommand::new(tr!(lang, "lobby")),
                TournamentCommand::Go(Screen::Lobby),
            ),
        ];
        if !tournament.roster().is_empty() {
            commands.push((
                MenuCommand::folded(tr!(lang, "tournament-new")),
                TournamentCommand::Discard,
            ));
        }
        match menu::corner_with(ui, cx, commands) {
            Some(TournamentCommand::Go(screen)) => cx.send(Navigation::Go(screen)),
            Some(TournamentCommand::Discard) => self.dialog = Some(TournamentDialog::Discard),
            None => {}
        }
    }

    /// Draws a player as a button that opens their dialog, with `detail` at its right end.
    fn draw_player(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        tournament: &Tournament,
        player: PlayerNumber,
        (detail, is_lit): (String, bool),
    ) {
        let palette = cx.palette();
        let entrant = &tournament.roster()[player];
        let (rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width(), control_height(ui)),
            Sense::click(),
        );
        response.widget_info(|| {
            WidgetInfo::labeled(
                WidgetType::Button,
                true,
                format!("{}: {detail}", entrant.name),
            )
        });
        let (fill, colour) = match (is_lit, entrant.has_left()) {
            (true, _) => (palette.raised, palette.good),
            (false, true) => (palette.surface, palette.muted),
            (false, false) => (palette.surface, palette.text),
        };
        ui.painter().rect_filled(rect, RADIUS, fill);
        widgets::outline(ui, &response, rect);
        let inner = rect.shrink2(vec2(GAP, 0.0));
        let detail = widgets::one_line(
            ui,
            &detail,
            regular(BODY - 3.0),
            palette.muted,
            inner.width() / 2.0,
        );
        let name = widgets::one_line(
            ui,
            &entrant.name,
            bold(BODY - 1.0),
            colour,
            inner.width() - detail.size().x - GAP,
        );
        ui.painter().galley(
            inner.left_center() - vec2(0.0, name.size().y / 2.0),
            name,
            colour,
        );
        ui.painter().galley(
            inner.right_center() - vec2(detail.size().x, detail.size().y / 2.0),
            detail,
            colour,
        );
        if response.clicked() {
            self.dialog = Some(TournamentDialog::player(tournament, player));
        }
    }
}

/// Draws `count` items in rows of equal columns.
fn draw_grid(ui: &mut Ui, count: usize, mut draw_item: impl FnMut(&mut Ui, usize)) {
    let columns = ((ui.available_width() / COLUMN_WIDTH) as usize).max(1);
    for first in (0..count).step_by(columns) {
        ui.columns(columns, |cells| {
            for (index, cell) in (first..count).zip(cells) {
                draw_item(cell, index);
            }
        });
    }
}

fn draw_phones_button(ui: &mut Ui, cx: &mut Cx, new_phones: usize) {
    if new_phones > 0
        && widgets::wide_button(ui, &tr!(cx.lang, "roster-from-phones", count = new_phones))
            .clicked()
    {
        cx.send(TournamentRequest::EnterPhones);
    }
}
