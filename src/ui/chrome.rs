//! What surrounds every screen: the top bar, the list of keys, and notices.

use super::icons::{self, Icon};

use super::theme::{BODY, GAP, LARGE, MARGIN, TOUCH, bold, regular};
use super::widgets::{self, Cut, say};
use super::{Cx, Intent};
use crate::store::Theme;
use crate::text::{Lang, tr};
use egui::{Align2, Id, Key, Rect, Ui, vec2};

/// The width that the buttons in the top right corner take.
pub const CORNER: f32 = 230.0;
pub const BAR: f32 = TOUCH + 12.0;

/// The whole screen within its margins.
pub fn page(ui: &Ui) -> Rect {
    ui.max_rect().shrink2(vec2(MARGIN, 12.0))
}

pub fn heading(ui: &mut Ui, cx: &mut Cx, name: &str) {
    if way_back(ui, cx, name) {
        cx.intents.push(Intent::Back);
    }
}

/// The screen's name, and whether to go back. Escape does too, unless it is leaving a widget.
pub fn way_back(ui: &mut Ui, cx: &mut Cx, name: &str) -> bool {
    let mut bar = widgets::row(ui, page(ui).cut_top(TOUCH));
    let was_busy = Id::new("escape was for something else");
    let escape =
        ui.input(|input| input.key_pressed(Key::Escape)) && ui.data(|data| data.get_temp(was_busy)) != Some(true);
    let busy = ui.memory(|memory| memory.focused().is_some() || memory.top_modal_layer().is_some())
        || egui::Popup::is_any_open(ui.ctx());
    ui.data_mut(|data| data.insert_temp(was_busy, busy));
    let clicked = icons::button(&mut bar, Icon::Back, &tr!(cx.lang, "back")).clicked();
    say(&mut bar, name, bold(LARGE), cx.palette().text);
    name.clone_into(&mut cx.title);
    clicked || escape
}

/// Language, theme, full screen and help.
pub fn corner(ui: &mut Ui, cx: &mut Cx) {
    let (lang, mut bar) = (cx.lang, widgets::row_from_right(ui, page(ui).cut_top(TOUCH)));
    bar.spacing_mut().item_spacing.x = 4.0;
    let typed_help =
        !ui.ctx().text_edit_focused() && ui.input(|input| input.events.contains(&egui::Event::Text("?".into())));
    let asked = icons::button(&mut bar, Icon::Help, &tr!(lang, "keys")).clicked() || typed_help;
    if icons::button(&mut bar, Icon::Fullscreen, &tr!(lang, "fullscreen")).clicked()
        || ui.input(|input| input.key_pressed(Key::F11))
    {
        cx.intents.push(Intent::ToggleFullscreen);
    }
    if ui.input(|input| input.key_pressed(Key::F5)) {
        cx.intents.push(Intent::Go(super::screens::Screen::Hall));
    }
    if icons::button(&mut bar, Icon::Theme, &tr!(lang, "theme")).clicked() {
        cx.settings.look.theme = if cx.look().theme == Theme::Dark { Theme::Light } else { Theme::Dark };
    }
    bar.add_space(GAP);
    for option in Lang::ALL.into_iter().rev() {
        if widgets::toggle(&mut bar, vec2(TOUCH + 4.0, TOUCH), &option.tag().to_uppercase(), option == lang).clicked() {
            cx.settings.language = Some(option);
        }
    }

    let id = Id::new("keys");
    let mut open =
        ui.data(|data| data.get_temp(id)).unwrap_or(false) ^ (asked || ui.input(|input| input.key_pressed(Key::F1)));
    if open {
        open = !dialog(ui, cx, "keys", super::keys::WIDTH, super::keys::keys).unwrap_or(true);
    }
    ui.data_mut(|data| data.insert_temp(id, open));
    widgets::remember_typing(ui);
}

/// A box in front of everything. None if it was dismissed by Escape or a click outside.
pub fn dialog<R>(
    ui: &Ui,
    cx: &mut Cx,
    name: &str,
    width: f32,
    content: impl FnOnce(&mut Ui, &mut Cx) -> R,
) -> Option<R> {
    let modal =
        egui::Modal::new(Id::new(("dialog", name))).frame(egui::Frame::window(ui.style())).show(ui.ctx(), |ui| {
            ui.set_width(width);
            content(ui, cx)
        });
    (!modal.should_close()).then_some(modal.inner)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Done(String),
    Trouble(String),
}

/// Troubles stay until they are dismissed. `export` is the progress of a running export.
pub fn notices(ui: &Ui, cx: &mut Cx, notices: &mut Vec<Notice>, export: Option<f32>) {
    const WIDTH: f32 = 440.0;
    if notices.is_empty() && export.is_none() {
        return;
    }
    let (lang, palette) = (cx.lang, cx.palette());
    let area = egui::Area::new(Id::new("notices")).anchor(Align2::RIGHT_BOTTOM, vec2(-MARGIN, -BAR - MARGIN));
    area.order(egui::Order::Foreground).show(ui.ctx(), |ui| {
        let card = |ui: &mut Ui, colour, close: &str, content: &dyn Fn(&mut Ui)| {
            let inside = |ui: &mut Ui| {
                ui.vertical(|ui| {
                    ui.set_width(WIDTH);
                    content(ui);
                });
                icons::button(ui, Icon::Cross, close).clicked()
            };
            widgets::panel(palette).stroke((2.0, colour)).show(ui, |ui| ui.horizontal(inside).inner).inner
        };
        // Good news goes with the next click or key.
        let moved_on = ui.input(|input| input.pointer.any_pressed() || !input.keys_down.is_empty());
        notices.retain(|notice| !(moved_on && matches!(notice, Notice::Done(_))));
        notices.retain(|notice| {
            let (text, colour) = match notice {
                Notice::Done(text) => (text, palette.good),
                Notice::Trouble(text) => (text, palette.bad),
            };
            !card(ui, colour, &tr!(lang, "close"), &|ui| drop(say(ui, text, regular(BODY), palette.text)))
        });
        let progress = |ui: &mut Ui| {
            ui.label(tr!(lang, "exporting"));
            ui.add(egui::ProgressBar::new(export.unwrap_or(0.0)).fill(super::theme::ACCENT).desired_height(GAP));
        };
        if export.is_some() && card(ui, palette.line, &tr!(lang, "cancel"), &progress) {
            cx.intents.push(Intent::CancelExport);
        }
    });
}
