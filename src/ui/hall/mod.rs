//! The big screen, which is read from the back of a hall. It is drawn from the public view alone.

mod game;
mod lettering;
mod melds;
mod show;

#[cfg(test)]
mod tests;

use super::player::Player;
use super::show::Role;
use super::stage::{self, Secrecy};
use super::theme::{GAP, HALL_LEAST, MARGIN, bold};
use super::widgets::{self, Cut};
use super::{Cx, Intent, chrome};
use crate::evening::Evening;
use crate::rummy::game::{Phase, PublicView};
use crate::siteswap::{Numbers, Variation};
use crate::store::lists::Entry;
use crate::text::tr;
use crate::ui::intents::TableRequest;
use crate::ui::theme::THUMB;
use crate::ui::{Form, Shape};
use egui::{Align2, Button, CursorIcon, Key, Rect, RichText, Ui, Vec2};

/// Eight numbers at their full size.
const TEXT_WIDTH: f32 = 720.0;
const TEXT_HEIGHT: f32 = 696.0;
/// Then the show takes over.
const WINNER_SECONDS: f64 = 25.0;
/// After the pointer last moved.
const CONTROLS_SECONDS: f32 = 3.0;

pub struct Spectacle<'a> {
    pub game: Option<&'a PublicView>,
    /// What the figure is performing for a player. It is never shown as numbers.
    pub on_stage: Option<&'a (Numbers, Variation)>,
    pub evening: &'a Evening,
    pub repertoire: &'a [Entry],
}

#[derive(Default)]
pub struct Hall {
    game: game::Broadcast,
    show: show::RunningShow,
    /// When the game was first seen to be over.
    over_since: Option<f64>,
}

impl Hall {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, spectacle: &Spectacle) {
        (cx.for_a_hall, cx.is_moving, cx.title) = (true, true, tr!(cx.lang, "big-screen"));
        let now = ui.input(|input| input.time);
        let is_over = spectacle.game.is_some_and(|view| view.table.winners().is_some());
        self.over_since = is_over.then(|| self.over_since.unwrap_or(now));
        let mut stage = chrome::page(ui);
        let text = if Form::of(ui).shape == Shape::Upright {
            stage.cut_bottom(TEXT_HEIGHT)
        } else {
            stage.cut_left(TEXT_WIDTH)
        };
        stage = stage.with_min_x(stage.left() + GAP);
        match spectacle.game.filter(|_| self.over_since.is_none_or(|since| now < since + WINNER_SECONDS)) {
            Some(view) => self.game.draw(ui, cx, [text, stage], view, spectacle.on_stage),
            None => self.show.draw(ui, cx, [text, stage], spectacle),
        }
    }

    /// The few keys that a referee needs here, and a way out for the pointer.
    pub fn controls(ui: &mut Ui, cx: &mut Cx, game: Option<&PublicView>, leave: Intent) {
        let pointer_moved = ui.input(|input| {
            input.pointer.has_pointer() && input.pointer.time_since_last_movement() < CONTROLS_SECONDS
                || input.pointer.time_since_last_click() < CONTROLS_SECONDS
        });
        let mut leaves =
            widgets::hotkey(ui, Key::Escape) || widgets::hotkey(ui, Key::F5) || widgets::browser_went_back(ui);
        if pointer_moved {
            let label = if Form::of(ui).by_touch { tr!(cx.lang, "back") } else { tr!(cx.lang, "big-screen-leave") };
            // This screen is scaled down on a phone, and a thumb is not.
            let scale = ui.ctx().zoom_factor().recip().max(1.0);
            let button =
                Button::new(RichText::new(label).font(bold(HALL_LEAST * scale))).min_size(Vec2::splat(THUMB * scale));
            leaves |= widgets::row_from_right(ui, chrome::page(ui).cut_top(THUMB * scale)).add(button).clicked();
        } else {
            ui.ctx().set_cursor_icon(CursorIcon::None);
        }
        cx.ask_all(leaves.then_some(leave));
        cx.ask_all(widgets::hotkey(ui, Key::Enter).then_some(TableRequest::Hurry));
        let is_performing = game.is_some_and(|view| matches!(view.table.phase, Phase::Performing { .. }));
        for (key, change) in [(Key::Space, 1), (Key::Backspace, -1)] {
            cx.ask_all((is_performing && widgets::hotkey(ui, key)).then_some(TableRequest::CountOn(change)));
        }
    }
}

/// The stage, with a word under each figure if there are two.
fn figures(ui: &mut Ui, cx: &mut Cx, mut rect: Rect, player: &mut Player, secrecy: Secrecy) {
    let acts = &player.show.acts;
    if acts.len() > 1 {
        for (act, rect) in acts.iter().zip(stage::columns(rect.cut_bottom(2.0 * MARGIN), acts.len())) {
            let role = if act.role == Role::Laid { tr!(cx.lang, "role-laid") } else { tr!(cx.lang, "role-thrown") };
            lettering::write(ui, rect, &role, bold(28.0), cx.palette().muted, Align2::CENTER_CENTER);
        }
    }
    stage::stage(ui, cx, rect, player, secrecy);
}
